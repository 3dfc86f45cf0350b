// The time cursor and the selection, which every panel shares, and the loop that redraws when they change.
/** @import { Body, Vec } from './replay/format.js' */
/** @import { Flight, Model, Moment } from './replay/model.js' */
/** @import { Gun } from './replay/turrets.js' */
import { isFragmentHit } from './replay/model.js';
import { lastBy } from './replay/motion.js';
import { isInChain } from './replay/stories.js';
import { clamp } from './replay/vector.js';

/** @typedef {(elapsed: number) => boolean | void} Panel Draws itself, and says if it wants another frame. */

/**
 * @typedef {object} Choice What to follow. With none of these, it is the whole scene.
 * @property {Flight} [flight]
 * @property {Body} [body]
 * @property {Gun} [gun]
 * @property {Moment} [moment] With nothing else, its projectile is followed, or else its body.
 * @property {number} [time]
 * @property {Body | Flight} [story] Whose story to keep open.
 */

export const SLOWDOWNS = [1, 10, 100, 1000];
/** What tells the story of a battle. */
const MAIN_EVENTS = ['launch', 'arm', 'detonate', 'cloud', 'shot_down', 'destroy', 'out_of_action'];

export class Playback {
  playing = false;
  /** @type {number | undefined} */
  #chosenSpeed;
  /** @type {Flight | undefined} The projectile that is followed. */
  flight;
  /** @type {Body | undefined} The body that is followed. */
  body;
  /** @type {Gun | undefined} The turret of that body that is followed. */
  gun;
  /** @type {Vec | undefined} The place of a chosen event that has neither a projectile nor a body to follow. */
  place;
  /** @type {Body | Flight | undefined} Whose story is open. It stays open while its links are followed. */
  story;
  /** @type {Moment | undefined} The event that the cursor was put on. */
  moment;
  /** Counts the requests for the camera to go to the selection, or to the whole scene if there is none. */
  cuts = 0;
  /** What to list and step through: a kind of event, `fragment` hits, `main`, `all`, or nothing for all but damage. */
  filter = '';
  /** The filter to go back to on letting go. */
  #sceneFilter = '';
  /** @type {Moment[]} What the filter and the selection leave. */
  listed = [];
  /** @type {Panel[]} */
  panels = [];
  #waiting = false;
  /** @type {number | undefined} */
  #lastFrame;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    /** The page opens on the outcome, or at the height of a battle. */
    this.time = model.battle?.climax ?? model.duration;
    /** Every path and mark so far is shown, and not only the recent ones. */
    this.history = !model.battle;
    /** Every filter that leaves something. */
    this.filters = [...(model.battle ? ['main'] : []), '', 'all', ...new Set(model.events.map(({ kind }) => kind))];
    if (model.moments.some(isFragmentHit)) this.filters.push('fragment');
    this.filter = this.usualFilter;
    this.#list();
  }

  get usualFilter() {
    return this.model.battle && !this.flight && !this.body ? 'main' : '';
  }

  /** The times that the time line covers: the life of the followed projectile or missile, or the whole run. */
  get span() {
    const { start: first, duration } = this.model;
    const start = this.flight?.points[0].time ?? this.body?.added ?? first;
    const end = this.flight?.over ?? this.body?.removed ?? duration;
    return end > start ? { start, end } : { start: first, end: duration };
  }

  /** Until the user chooses one, the highest that leaves time to watch. */
  get speed() {
    const { start, end } = this.span;
    const least = this.flight ? 2 : 6;
    return this.#chosenSpeed ?? 1 / (SLOWDOWNS.find((slowdown) => (end - start) * slowdown >= least) ?? 1000);
  }

  redraw() {
    if (this.#waiting) return;
    this.#waiting = true;
    requestAnimationFrame((now) => this.#frame(now));
  }

  /** @param {number} now In milliseconds. */
  #frame(now) {
    const elapsed = (now - (this.#lastFrame ?? now)) / 1000;
    this.#waiting = false;
    if (this.playing) {
      this.time = Math.min(this.time + elapsed * this.speed, this.span.end);
      this.playing = this.time < this.span.end;
    }
    const busy = this.panels.map((draw) => draw(elapsed)).includes(true) || this.playing;
    this.#lastFrame = busy ? now : undefined;
    if (busy) this.redraw();
  }

  /** Plays or pauses. From the end, it starts again. */
  toggle() {
    this.playing = !this.playing;
    if (this.playing) {
      const { start, end } = this.span;
      if (this.time < start || this.time >= end) this.time = start;
      this.moment = this.#lastFrame = undefined;
    }
    this.redraw();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#chosenSpeed = speed;
    this.redraw();
  }

  /** @param {string} filter */
  setFilter(filter) {
    this.filter = filter;
    this.#list();
    this.redraw();
  }

  /**
   * @param {number} time
   * @param {Moment} [moment]
   */
  seek(time, moment) {
    this.time = clamp(time, this.model.start, this.model.duration);
    this.moment = moment;
    this.playing = false;
    this.redraw();
  }

  /** The index in `listed` of the last event that the cursor has reached. Several may have one time. */
  reached() {
    return this.moment
      ? lastBy(this.listed, this.moment.index, ({ index }) => index)
      : lastBy(this.listed, this.time, ({ event }) => event.time);
  }

  /**
   * Goes to the next or the previous listed event, round and round.
   * @param {1 | -1} way
   */
  step(way) {
    const reached = this.reached();
    const onIt = this.moment !== undefined && this.listed[reached] === this.moment;
    const moment = this.listed.at((way < 0 && !onIt ? reached : reached + way) % this.listed.length);
    if (moment) this.seek(moment.event.time, moment);
  }

  /** @param {Choice} choice */
  follow({
    moment,
    gun,
    body = gun?.body,
    flight = body ? undefined : moment?.flight,
    time = moment?.event.time,
    story,
  }) {
    body ??= flight ? undefined : moment?.body;
    const [before, after] = [this.flight ?? this.body, flight ?? body];
    // A filter would hide most of what is followed, so it is put aside until that is let go.
    if (!before) this.#sceneFilter = this.filter;
    if (after !== before) this.filter = after ? '' : this.#sceneFilter;

    const open = this.story && isInChain(this.model.stories.get(this.story), flight) ? this.story : undefined;
    const victim = moment?.event.kind === 'out_of_action' ? moment.body : undefined;
    const downed = flight && this.model.stories.has(flight) ? flight : undefined;
    this.story = story ?? victim ?? (gun ? undefined : (body ?? open ?? downed));
    [this.flight, this.body, this.gun, this.moment] = [flight, body, gun, moment];
    this.place = after ? undefined : moment?.event.at;

    // A missile can be seen only from its launch to its end.
    const seen = clamp(this.time, body?.added ?? -Infinity, body?.removed ?? Infinity);
    if (time !== undefined || seen !== this.time) this.seek(time ?? seen, moment);
    this.cuts++;
    this.#list();
    this.redraw();
  }

  #list() {
    const { flight, body, filter } = this;
    /** @param {Moment} moment */
    const passes = (moment) => {
      if (filter === 'fragment') return isFragmentHit(moment);
      if (filter === 'main') return flight ? moment.event.kind !== 'damage' : MAIN_EVENTS.includes(moment.event.kind);
      return filter ? filter === 'all' || moment.event.kind === filter : moment.event.kind !== 'damage';
    };
    // A shell's story goes on in its fragments and its payload.
    const { moments, flights } = this.model;
    const burst = flight?.moments.some(({ event }) => event.kind === 'detonate');
    const own = burst
      ? moments.filter((moment) => moment.flight === flight || flights[moment.flight?.track.parent ?? -1] === flight)
      : flight?.moments;
    /** @param {Moment} moment */
    const concerns = (moment) => !body || moment.body === body || moment.event.by === body.name;
    this.listed = (own ?? moments).filter((moment) => concerns(moment) && passes(moment));
  }
}
