// The projectiles: their paths so far, trails, beams and stuck arrows, and the marks that their events leave.
/** @import { Body } from '../replay/format.js' */
/** @import { Flight } from '../replay/model.js' */
/** @import { Point } from '../replay/path.js' */
/** @import { Playback } from '../playback.js' */
/** @import { Painter } from './painter.js' */
import { WHITE, kindOf } from '../palette.js';
import { RECENT_SECONDS } from '../replay/battle.js';
import { placeOf, restOf } from '../replay/model.js';
import { isPresent, lastBy, markFrameAt } from '../replay/motion.js';
import { pointAt } from '../replay/path.js';
import { IDENTITY, addScaled, clamp, mix, norm, toLocal, toWorld, unit } from '../replay/vector.js';
import { BALL } from './meshes.js';

/** Ammunition with no trail of its own gets a streak as long as it flies in this many seconds of playback. */
const STREAK_SECONDS = 0.08;
const SHAFT_METRES = 0.7;
/** In pixels. */
const SMALLEST_MARKED = 60;

/**
 * The path up to a time.
 * @type {(flight: Flight, time: number) => Point[]}
 */
export function flownBy({ points }, time) {
  const count = lastBy(points, time, (point) => point.time) + 1;
  if (count === points.length) return points;
  return count ? [...points.slice(0, count), pointAt(points, time)] : [];
}

/**
 * How strongly something that happened at a time still shows. It only ever fades, and what is followed does not.
 * @type {(playback: Playback, when: number, flight?: Flight) => number}
 */
export function freshness({ history, time, flight: followed, model }, when, flight) {
  if (history || (followed && (flight === followed || model.flights[flight?.track.parent ?? -1] === followed)))
    return 1;
  return clamp(1 - (time - when) / RECENT_SECONDS, 0, 1);
}

/**
 * @param {Painter} painter
 * @param {Playback} playback
 * @param {number} closeness How many thousand pixels wide the whole scene would be at this zoom.
 */
export function paintTracers(painter, playback, closeness) {
  const { model, time, flight: followed, moment: current } = playback;
  // The more there is in view, the fainter and smaller each is.
  const shown = playback.history ? 1 : Math.min(RECENT_SECONDS / model.duration, 1);
  const sparse = clamp(Math.sqrt((60 * closeness) / (model.flights.length * shown)), 0.3, 1);
  const roomy = clamp(painter.camera.width / 500, 0.75, 1);
  /** @param {Flight} [flight] */
  const emphasis = (flight) => {
    if (!followed || flight === followed) return 1;
    return model.flights[flight?.track.parent ?? -1] === followed ? 0.9 : 0.3;
  };

  /** @param {Body} body */
  const tooSmall = (body) =>
    (model.lengths.get(body) || Infinity) * painter.camera.focal < SMALLEST_MARKED * painter.camera.distance;

  // An umbrella throws round after round down one line, where bright streaks would flicker.
  const screens = new Set(model.clouds.map(({ flight }) => flight?.ammo));

  // The followed projectile's way ahead shows faintly.
  if (followed) paintPath(painter, followed, followed.points, () => 0.3, false);
  for (const flight of model.flights) {
    if (!freshness(playback, flight.ammo.sticks ? time : (flight.track.end ?? time), flight)) continue;
    const flown = flownBy(flight, time);
    if (!flown.length) continue;
    const strength = emphasis(flight);
    const alpha = flight === followed ? 1 : strength * (flight.thrown ? 0.6 : sparse * (flight.fragment ? 0.45 : 0.8));
    paintPath(painter, flight, flown, (when) => alpha * freshness(playback, when, flight) ** 2, flight === followed);
    if (flight.track.rays) paintBeam(painter, flight, time, strength);
    else if (!screens.has(flight.ammo) || flight === followed)
      paintProjectile(painter, flight, flown, playback, strength);
  }

  for (const moment of model.moments) {
    if (moment.event.time > time) break;
    const { glyph, colour, size, adrift } = kindOf(moment.event.kind);
    const fresh = freshness(playback, moment.event.time, moment.flight);
    if (!size || !fresh || (moment.body && moment.local && !isPresent(moment.body, time))) continue;
    const full = moment.flight === followed && followed;
    const shrunk = full ? 1.25 : roomy * (0.45 + 0.55 * sparse ** 2) * (moment.flight?.fragment ? 0.65 : 1);
    // In a battle the marks of hits would hide the ships, so they are small, and left off a ship that is far away.
    const minor =
      model.battle &&
      !(followed && emphasis(moment.flight) > 0.5) &&
      !['destroy', 'shot_down'].includes(moment.event.kind);
    if (minor && moment.part && moment.body && tooSmall(moment.body)) continue;
    const pixels = size * (adrift && !full ? Math.max(shrunk, 0.5 + 0.4 * sparse) : shrunk * (minor ? 0.6 : 1));
    painter.marks.add(placeOf(moment, time), glyph, colour, pixels, emphasis(moment.flight) * fresh);
  }
  if (current) painter.marks.add(current.event.at, 'halo', WHITE, 38);
}

/** @type {(painter: Painter, flight: Flight, flown: Point[], alphaAt: (time: number) => number, bold: boolean) => void} */
function paintPath({ strokes }, { colour, fragment }, flown, alphaAt, bold) {
  const air = { colour, width: bold ? 2.2 : fragment ? 1 : 1.4, behind: 0.5 };
  const inside = { colour: mix(colour, WHITE, 0.45), width: air.width * 2.4, behind: 1 };
  for (let i = 1; i < flown.length; i++) {
    const [a, b] = [flown[i - 1], flown[i]];
    strokes.add(a.at, b.at, a.inside ? inside : air, alphaAt(a.time), alphaAt(b.time));
  }
}

/** @type {(painter: Painter, flight: Flight, time: number, strength: number) => void} */
function paintBeam({ strokes, marks }, { track: { rays = [], end = Infinity }, colour }, time, strength) {
  const ray = rays[lastBy(rays, time, ([from]) => from)];
  if (!ray || time > end) return;
  const [, path] = ray;
  for (let i = 1; i < path.length; i++) {
    strokes.add(path[i - 1], path[i], { colour, width: 7, behind: 0.6 }, 0.35 * strength);
    strokes.add(path[i - 1], path[i], { colour: mix(colour, WHITE, 0.6), width: 2, behind: 0.6 }, strength);
    if (i > 1) marks.add(path[i - 1], kindOf('ricochet').glyph, kindOf('ricochet').colour, 13, strength);
  }
}

/** @type {(painter: Painter, flight: Flight, flown: Point[], playback: Playback, strength: number) => void} */
function paintProjectile(painter, flight, flown, { time, speed }, strength) {
  const { ammo, colour, fragment, points, track } = flight;
  const head = flown[flown.length - 1];
  const span = (!fragment && ammo.trail) || STREAK_SECONDS * speed;
  const brush = { colour: mix(colour, WHITE, 0.25), width: fragment ? 1.6 : 3.2, behind: 0.7 };
  for (let i = flown.length - 1; i > 0 && flown[i].time > time - span; i--) {
    const [a, b] = [flown[i - 1].time < time - span ? pointAt(points, time - span) : flown[i - 1], flown[i]];
    painter.strokes.add(
      a.at,
      b.at,
      brush,
      strength * (1 - (time - a.time) / span),
      strength * (1 - (time - b.time) / span),
    );
  }

  const ended = time > (track.end ?? Infinity);
  if (ammo.sticks && !fragment) paintArrow(painter, flight, flown, time, strength);
  if (ended || time > head.time + 1e-6 || restOf(flight, time)) return;
  painter.marks.add(head.at, 'dot', mix(colour, WHITE, 0.6), fragment ? 6 : 11, strength);
  if (ammo.radius > 0 && !fragment) {
    const pose = { ...IDENTITY, at: head.at };
    painter.solids.add({
      mesh: BALL,
      pose,
      stretch: [ammo.radius, ammo.radius, ammo.radius],
      colour,
      alpha: 0.25,
      outline: 1,
      layer: 'veil',
    });
  }
}

/** @type {(painter: Painter, flight: Flight, flown: Point[], time: number, strength: number) => void} */
export function paintArrow({ strokes }, flight, flown, time, strength) {
  const { ammo, colour, moments } = flight;
  const stop = restOf(flight, time);
  if (moments.some(({ event }) => event.kind === 'expire' && event.time < time)) return;
  const arrival = stop && moments.findLast(({ event }) => event.kind === 'enter' && event.time <= time)?.point;
  const heading = unit((arrival ?? flown.findLast(({ velocity }) => norm(velocity) > 0) ?? flown[0]).velocity);
  const tip = stop?.event.at ?? flown[flown.length - 1].at;
  // A slender arrow's `length` is often that of its head alone, so it is given a shaft.
  const length = Math.max(ammo.length, ammo.diameter < 0.025 ? SHAFT_METRES : ammo.diameter);
  const [head, vanes, tail] = [0, 0.8, 1].map((share) => {
    const at = addScaled(tip, heading, -share * length);
    if (!stop?.body) return at;
    const local = toLocal(markFrameAt(stop.body, stop.part, stop.event.time), at);
    return toWorld(markFrameAt(stop.body, stop.part, time), local);
  });
  strokes.add(head, tail, { colour: mix(colour, WHITE, 0.5), width: 2.4, behind: 0.7 }, strength);
  strokes.add(vanes, tail, { colour, width: 6, behind: 0.7 }, strength);
}
