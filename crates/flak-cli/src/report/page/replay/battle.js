// A run in which ships fight: which ship it is about, and the moment that shows it best.
/** @import { Body, Incident, Recording, Vec } from './format.js' */
import { isPresent, poseAt } from './motion.js';
import { add, gap } from './vector.js';

/** In a battle, paths and marks fade away over this many seconds of the run. */
export const RECENT_SECONDS = 2;
/** Bursts and clouds up to this old decide the opening view. */
const FRESH_SECONDS = 0.8;
/** In a battle, at least this share of the shots come from bodies that take sides. */
const LEAST_FOUGHT = 0.2;

/**
 * @typedef {object} Battle
 * @property {Body} flagship The largest body with a turret or an umbrella, or else the largest of all.
 * @property {number} reach How far from it the close fight goes on.
 * @property {number} climax The time to open on.
 */

/**
 * A body with no team is scenery, unless it fights.
 * @type {(body: Body) => boolean}
 */
export const takesSides = (body) =>
  body.team !== 0 || Boolean(body.armed) || (body.added !== undefined && !body.dynamic);

/** @type {(event: Incident) => boolean} */
const isFlak = ({ kind }) => kind === 'cloud' || kind === 'detonate';

/**
 * @param {Recording} recording
 * @param {(body: Body) => number} lengthOf 0 for the ground.
 * @returns {Battle | undefined}
 */
export function findBattle({ bodies, events, start, duration }, lengthOf) {
  if (!bodies.some((body) => body.armed || (body.added !== undefined && !body.dynamic))) return undefined;
  // A firing range with a turret in one of its lanes is no battle.
  const fighters = new Set(bodies.filter(takesSides).map(({ name }) => name));
  const shots = events.filter(({ kind }) => kind === 'fire' || kind === 'launch');
  const fought = shots.filter(({ kind, by }) => kind === 'launch' || fighters.has(by ?? '')).length;
  if (fought < LEAST_FOUGHT * shots.length) return undefined;
  const [flagship] = bodies
    .filter((body) => body.added === undefined && lengthOf(body) > 0)
    .sort((a, b) => Number(!a.armed) - Number(!b.armed) || lengthOf(b) - lengthOf(a));
  if (!flagship) return undefined;

  // It takes in the nearest quarter of the bursts and clouds, but leaves the ship large enough to make out.
  const length = lengthOf(flagship);
  const flak = events.filter(isFlak).map((event) => ({ event, away: gap(event.at, poseAt(flagship, event.time).at) }));
  const quartile = flak.map(({ away }) => away).sort((a, b) => a - b)[flak.length >> 2] ?? 0;
  const reach = Math.max(2 * length, 1.4 * quartile);
  const close = flak.filter(({ away }) => away <= reach);

  // Later is better, since more damage shows. Roots favour a little of everything over a lot of one thing.
  let [climax, best] = [duration, 0];
  for (let step = 1; step <= 200; step++) {
    const time = start + ((duration - start) * step) / 200;
    const { at } = poseAt(flagship, time);
    /** @param {string} kind */
    const fresh = (kind) =>
      close.filter(({ event }) => event.kind === kind && event.time <= time && event.time > time - FRESH_SECONDS)
        .length;
    const foes = bodies.filter(
      (body) =>
        takesSides(body) &&
        body.team !== flagship.team &&
        isPresent(body, time) &&
        time < (body.outOfAction ?? Infinity) + 0.3 &&
        gap(poseAt(body, time).at, at) <= reach,
    );
    const action = 0.5 * Math.sqrt(fresh('cloud')) + Math.sqrt(fresh('detonate')) + 1.5 * Math.sqrt(foes.length);
    if (action * (200 + step) > best) [climax, best] = [time, action * (200 + step)];
  }
  return { flagship, reach, climax };
}

/**
 * Where the flak and the other bodies are that are within reach of the flagship at the climax.
 * @type {(recording: Pick<Recording, 'bodies' | 'events'>, battle: Battle) => Vec[]}
 */
export function closeFight({ bodies, events }, { flagship, reach, climax }) {
  const flak = events.filter((event) => isFlak(event) && event.time <= climax && event.time > climax - FRESH_SECONDS);
  const others = bodies.filter((body) => isPresent(body, climax)).map((body) => poseAt(body, climax));
  const centre = poseAt(flagship, climax).at;
  return [...flak, ...others]
    .filter(({ at }) => gap(at, centre) <= reach)
    .flatMap((thing) => {
      const radius = ('radius' in thing && thing.radius) || 0;
      return [-radius, radius].flatMap((x) => [
        add(thing.at, [x, 0, 0]),
        add(thing.at, [0, x, 0]),
        add(thing.at, [0, 0, x]),
      ]);
    });
}
