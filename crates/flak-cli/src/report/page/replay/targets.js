// What a turret aims at or a shot homes on: a body, or a projectile that can be shot down or is a decoy.
/** @import { Body, Quarry, Vec } from './format.js' */
/** @import { Flight } from './model.js' */
import { projectileName } from '../wording.js';
import { lastBy, poseAt } from './motion.js';
import { pointAt } from './path.js';

/** @typedef {{ name: string, body?: Body, flight?: Flight }} Target A projectile that is not followed has only a name. */

/**
 * Makes the function that resolves a target. It gives one object for each, so that they can be compared.
 * @type {(bodies: Body[], flights: Flight[]) => (quarry?: Quarry | null) => Target | undefined}
 */
export function targetFinder(bodies, flights) {
  const ofBodies = bodies.map((body) => ({ name: body.name, body }));
  /** @type {Map<number, Target>} */
  const shots = new Map(flights.map((flight) => [flight.track.id, { name: flight.name, flight }]));
  return (quarry) => {
    if (typeof quarry === 'number') return ofBodies[quarry];
    if (!quarry) return undefined;
    if (!shots.has(quarry.id)) shots.set(quarry.id, { name: projectileName(quarry.ammo, quarry.id, undefined, false) });
    return shots.get(quarry.id);
  };
}

/** @type {(target: Target | undefined, time: number) => Vec | undefined} */
export const placeOfTarget = (target, time) =>
  target?.body ? poseAt(target.body, time).at : target?.flight && pointAt(target.flight.points, time).at;

/**
 * What a projectile homes on at a time, while it flies.
 * @type {(flight: Flight, time: number) => Target | undefined}
 */
export const targetAt = ({ targets, track }, time) =>
  time > (track.end ?? Infinity) ? undefined : targets[lastBy(targets, time, ({ since }) => since)]?.target;
