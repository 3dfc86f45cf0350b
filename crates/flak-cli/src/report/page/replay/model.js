// The recording with its references resolved, and what the panels derive from it.
/** @import { Ammo, Body, Incident, Part, Recording, Shape, Track, Vec } from './format.js' */
/** @import { Point } from './path.js' */
/** @import { Target } from './targets.js' */
import { ammoColour, kindOf } from '../palette.js';
import { projectileName } from '../wording.js';
import { findBattle } from './battle.js';
import { lastBy, markFrameAt } from './motion.js';
import { pointAt, pointsOf } from './path.js';
import { storiesOf } from './stories.js';
import { targetFinder } from './targets.js';
import { gunsOf } from './turrets.js';
import {
  IDENTITY,
  ZERO,
  addScaled,
  boundsOf,
  clamp,
  gap,
  norm,
  rotate,
  toLocal,
  toWorld,
  triples,
  unit,
} from './vector.js';

/**
 * @typedef {object} Flight
 * @property {Track} track
 * @property {Ammo} ammo
 * @property {string} name
 * @property {Vec} colour
 * @property {boolean} fragment A payload is not one.
 * @property {boolean} thrown It is a fragment of a burst, and not spall.
 * @property {Point[]} points
 * @property {Moment[]} moments
 * @property {{ since: number, target?: Target }[]} targets What it homes on.
 * @property {number} [over] When it ended, or the last of its cloud, its burst's hits or its payload did.
 */

/**
 * @typedef {object} Moment An event, resolved.
 * @property {number} index
 * @property {Incident} event
 * @property {Flight} [flight]
 * @property {Point} [point] Where on the flight.
 * @property {Body} [body]
 * @property {Part} [part]
 * @property {Vec} [local] Where in the body's frame, or its limb's.
 */

/** @typedef {ReturnType<typeof buildModel>} Model */

/** About how many points all paths may have between them. */
const POINT_BUDGET = 60_000;

/** @param {Recording} recording */
export function buildModel(recording) {
  const knots = recording.tracks.reduce((sum, track) => sum + track.knots.length, 1);
  const detail = clamp(Math.floor(POINT_BUDGET / knots), 2, 64);
  const burst = new Set(recording.events.filter(({ kind }) => kind === 'detonate').map(({ track }) => track));
  /** @type {Flight[]} */
  const flights = recording.tracks.map((track) => {
    const ammo = recording.ammo[track.ammo];
    const fragment = track.parent !== undefined && !track.payload;
    const points = pointsOf(track.knots, detail);
    const thrown = fragment && burst.has(track.parent);
    const name = nameOfTrack(track, recording, !thrown);
    const colour = thrown ? kindOf('detonate').colour : ammoColour(track.ammo);
    return { track, ammo, name, fragment, thrown, colour, points, moments: [], targets: [], over: track.end };
  });
  const targetOf = targetFinder(recording.bodies, flights);
  for (const { track, targets } of flights) {
    for (const [since, quarry] of track.targets ?? []) targets.push({ since, target: targetOf(quarry) });
  }

  /** @type {Map<Flight, number>} When the last fire that each lit is due to go out. */
  const lingers = new Map();
  const moments = recording.events.map((event, index) => {
    const flight = flights[event.track ?? -1];
    const body = recording.bodies[event.body ?? -1];
    /** @type {Moment} */
    const moment = { index, event, flight, body, part: body?.parts[event.part ?? -1] };
    if (body && !kindOf(event.kind).adrift)
      moment.local = toLocal(markFrameAt(body, moment.part, event.time), event.at);
    if (flight) {
      moment.point = pointOfEvent(flight.points, event);
      flight.moments.push(moment);
      if (flight.thrown) flights[flight.track.parent ?? -1].over = event.time;
      if (event.kind === 'ignite') lingers.set(flight, event.time + (event.lifetime ?? 0));
      if (flight.moments.some(({ event }) => event.kind === 'cloud')) flight.over = event.time;
    }
    return moment;
  });

  for (const flight of flights.toReversed()) {
    const [shell, fire] = [flights[flight.track.parent ?? -1], lingers.get(flight)];
    if (fire && flight.over !== undefined) flight.over = clamp(fire, flight.over, recording.duration);
    if (flight.track.payload) shell.over = Math.max(shell.over ?? 0, flight.over ?? recording.duration);
  }

  const boxes = recording.shapes.map(boxOf);
  /** The parts that everything else stands on. */
  const ground = new Set(
    recording.bodies.flatMap((body) =>
      body.parts.filter((part) => isGround(recording.shapes[part.shape], boxes[part.shape].size, body, part)),
    ),
  );
  /** @type {Vec} */
  const down = norm(recording.gravity) > 0 ? unit(recording.gravity) : [0, -1, 0];
  const lengths = new Map(recording.bodies.map((body) => [body, lengthOfBody(body, boxes, ground)]));
  const battle = findBattle(recording, (body) => lengths.get(body) ?? 0);
  const clouds = moments.filter(({ event }) => event.kind === 'cloud');
  const guns = gunsOf(recording, targetOf);
  const stories = storiesOf(recording, moments, guns, targetOf);
  return { ...recording, flights, moments, guns, stories, clouds, ground, down, lengths, battle };
}

/**
 * A payload goes by its own ammunition and the shot that was fired, as do its fragments.
 * @type {(track: Track, recording: Recording, isSpall: boolean) => string}
 */
function nameOfTrack(track, { tracks, ammo }, isSpall) {
  const parent = tracks[track.parent ?? -1];
  const name = projectileName(ammo[track.ammo].name, track.id, track.payload ? undefined : parent?.id, isSpall);
  let [shot, isCarried] = [track, false];
  while (shot.parent !== undefined) [shot, isCarried] = [tracks[shot.parent], isCarried || Boolean(shot.payload)];
  return isCarried ? `${name} from ${projectileName(ammo[shot.ammo].name, shot.id, undefined, false)}` : name;
}

/** @type {(shape: Shape) => { centre: Vec, size: Vec }} */
function boxOf(shape) {
  if (shape.kind === 'mesh' && shape.vertices.length) return boundsOf(triples(shape.vertices));
  if (!('radius' in shape)) return { centre: ZERO, size: shape.kind === 'box' ? shape.size : ZERO };
  const across = 2 * shape.radius;
  return { centre: ZERO, size: [across, 'height' in shape ? shape.height : across, across] };
}

/**
 * Roughly a body's longest side, leaving out the ground and planes.
 * @type {(body: Body, boxes: ReturnType<typeof boxOf>[], ground: Set<Part>) => number}
 */
function lengthOfBody({ parts }, boxes, ground) {
  const points = parts.flatMap((part) => {
    const { centre, size } = boxes[part.shape];
    if (ground.has(part) || !norm(size)) return [];
    return [-0.5, 0.5].map((side) => toWorld(part.pose ?? IDENTITY, addScaled(centre, size, side)));
  });
  return points.length ? Math.max(...boundsOf(points).size) : 0;
}

/**
 * A hitscan's points all have one time, so the place settles it.
 * @type {(points: Point[], event: Incident) => Point}
 */
function pointOfEvent(points, { kind, time, at }) {
  // Arming leaves no corner in the path.
  if (kind === 'arm') return pointAt(points, time);
  let index = Math.max(
    lastBy(points, time, (point) => point.time),
    0,
  );
  let best = points[index];
  while (--index >= 0 && points[index].time === time) {
    if (gap(points[index].at, at) <= gap(best.at, at)) best = points[index];
  }
  return best;
}

/** @type {(shape: Shape, size: Vec, body: Body, part: Part) => boolean} */
function isGround(shape, size, body, part) {
  if (part.shield) return false;
  /** @param {Vec} normal */
  const facesUp = (normal) =>
    rotate(body.motion[0].rotation, rotate((part.pose ?? IDENTITY).rotation, normal))[1] > 0.7;
  if (shape.kind === 'plane') return facesUp(shape.normal);
  if (shape.kind === 'terrain') return true;
  // A wide, flat slab or mesh that stays put is a floor.
  const [x, y, z] = size;
  return (
    !('radius' in shape) && !body.motion[0].velocity && Math.min(x, z) >= Math.max(20, 20 * y) && facesUp([0, 1, 0])
  );
}

/**
 * Where an event's mark is at a time: it rides with the body, as a bullet hole does.
 * @type {(moment: Moment, time: number) => Vec}
 */
export const placeOf = ({ body, part, local, event }, time) =>
  body && local ? toWorld(markFrameAt(body, part, time), local) : event.at;

/**
 * Sorts the worst hurt first. What can be lost matters more than the wall or the ground that soaked up the most.
 * @type {(model: Pick<Model, 'ground' | 'battle'>) => (a: Body, b: Body) => number}
 */
export function byConcern({ ground, battle }) {
  /** @param {Body} body */
  const concern = (body) => {
    if (body === battle?.flagship) return 4;
    if (body.added !== undefined) return body.dynamic ? 0.5 : 1.5;
    if (body.outOfAction !== undefined) return 3;
    if (body.health.length || body.parts.some((part) => part.conditions.length)) return 2;
    return body.parts.some((part) => ground.has(part)) ? 0 : 1;
  };
  return (a, b) => concern(b) - concern(a) || b.damage - a.damage;
}

/**
 * The stop at which a projectile rests at a time, if it does. One that is stuck in a part flies on when that falls off.
 * @type {(flight: Flight, time: number) => Moment | undefined}
 */
export function restOf({ moments, track }, time) {
  const stop = moments.findLast(({ event }) => event.kind === 'stop' && event.time <= time);
  return stop && !track.knots.some(([since]) => since > stop.event.time && since <= time) ? stop : undefined;
}

/** @type {(moment: Moment) => boolean} */
export const isFragmentHit = ({ flight, event: { kind } }) =>
  Boolean(flight?.fragment) && (kind === 'enter' || kind === 'ricochet');

/**
 * A warhead, or a shell that the sample took up at its burst, has no path from a muzzle. Nor has a beam.
 * @type {(flight: Flight) => boolean}
 */
export const hasWholePath = ({ track, moments }) =>
  !track.rays && (track.parent !== undefined || moments[0]?.event.kind === 'fire');
