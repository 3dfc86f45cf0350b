// flak as a game uses it. Filling its tables, moving, firing, stepping and reading its events are all timed.

import { Event, Move, Shape, Shot, World, init } from '../../bindings/js/src/index.js';

/** @import { EventKind, PoseInit } from '../../bindings/js/src/index.js' */
/** @import { Method, Part, Scene } from './main.js' */

/** @type {(numbers: number[]) => PoseInit} */
const poseOf = ([x, y, z, i, j, k, w]) => ({ position: [x, y, z], rotation: [i, j, k, w] });

/** @param {Part} part */
const shapeOf = ({ size: [a, b, c], columns, heights }) =>
  columns && heights ? Shape.heightfieldOfDoubles(columns, heights, [a, b]) : Shape.cuboid([a, b, c]);

/** @type {EventKind[]} */
const ENDS = ['Stop', 'Expire'];

/**
 * @param {Scene} scene
 * @returns {Promise<Method>}
 */
export async function flak({ things, gravity, drag, coefficient, dt, lifeTicks }) {
  await init();
  const world = new World(0);
  world.setEnvironment({ gravity, air: { vacuum: !drag } });
  const material = world.addMaterial({ response: 'Absorb' });
  const bullet = { mass: 0.0095, diameter: 0.0078, speed: 800, lifetime: lifeTicks * dt };
  const ammo = world.addAmmo({ ...bullet, drag: { kind: 'G7', coefficient } });
  const bodies = things.map(({ pose, parts }) =>
    world.addBody(
      { pose: poseOf(pose) },
      parts.map((part) => ({ shape: shapeOf(part), material, pose: poseOf(part.pose) })),
    ),
  );
  const moves = Move.table('body', 'pose');
  const fired = Shot.table('ammo', 'from', 'direction', 'speed', 'user');
  const events = Event.table('kind', 'projectile');
  return {
    tick(poses, shots, answer) {
      moves.rows = poses.length / 8;
      const { position, rotation } = moves.pose;
      for (let row = 0; row < moves.rows; row++) {
        moves.body[row] = bodies[poses[8 * row]];
        for (let axis = 0; axis < 3; axis++) position[3 * row + axis] = poses[8 * row + 1 + axis];
        for (let axis = 0; axis < 4; axis++) rotation[4 * row + axis] = poses[8 * row + 4 + axis];
      }
      world.moveBodies(moves);

      fired.rows = shots.length / 8;
      for (let row = 0; row < fired.rows; row++) {
        fired.ammo[row] = ammo;
        fired.user[row] = shots[8 * row];
        fired.speed.value[row] = shots[8 * row + 1];
        for (let axis = 0; axis < 3; axis++) {
          fired.from[3 * row + axis] = shots[8 * row + 2 + axis];
          fired.direction[3 * row + axis] = shots[8 * row + 5 + axis];
        }
      }
      world.fireAll(fired);
      world.step(dt);

      world.eventsOf(ENDS, events);
      answer[1] = 0;
      answer[2] = events.rows;
      for (let row = 0; row < events.rows; row++) {
        if (events.kind[row] === 'Stop') answer[1]++;
        answer[3 + row] = events.projectile.user[row];
      }
    },
  };
}
