// Poses and velocities, between a rigid body and flak. Rapier's velocity is that of the centre of mass, and flak's that
// of the origin.

import { Move } from '../generated/core.js';

/** @import { RigidBody } from '@dimforge/rapier3d-compat' */
/** @import { BodyId, Pose, Vec3 } from '../generated/core.js' */

export const ZERO = Object.freeze({ x: 0, y: 0, z: 0 });
/** A body that is this many metres farther than its speed took it has been teleported. */
const LEAP = 1;
const [origin, vector] = [
  { x: 0.5, y: 0.5, z: 0.5 },
  { x: 0.5, y: 0.5, z: 0.5 },
];
const turn = { x: 0.5, y: 0.5, z: 0.5, w: 0.5 };

export const moveTable = () => Move.table('body', 'pose', 'velocity', 'spin', 'limb', 'teleport', 'resting');

/**
 * @param {Float64Array} column
 * @param {number} at
 * @param {Vec3} value
 */
function write(column, at, value) {
  column[at] = value.x;
  column[at + 1] = value.y;
  column[at + 2] = value.z;
}

/**
 * Adds a row with a rigid body's motion, and gives its number.
 * @param {ReturnType<typeof moveTable>} moves
 * @param {BodyId} id
 * @param {RigidBody} rigid
 */
export function addMove(moves, id, rigid) {
  const row = moves.rows++;
  moves.body[row] = id;
  write(moves.pose.position, 3 * row, rigid.translation(origin));
  write(moves.pose.rotation, 4 * row, rigid.rotation(turn));
  moves.pose.rotation[4 * row + 3] = turn.w;
  write(moves.velocity.value, 3 * row, rigid.velocityAtPoint(origin, vector));
  write(moves.spin.value, 3 * row, rigid.angvel(vector));
  moves.resting[row] = rigid.isSleeping() ? 1 : 0;
  return row;
}

/**
 * A position and a speed, for `hasLeapt`.
 * @param {Pose} pose
 * @param {Vec3} velocity
 * @param {Float64Array} [track]
 */
export function trackOf({ position }, { x, y, z }, track = new Float64Array(4)) {
  write(track, 0, position);
  track[3] = Math.sqrt(x * x + y * y + z * z);
  return track;
}

/**
 * Whether a move goes farther than the body's speed explains. The move then becomes its track.
 * @param {Float64Array} track
 * @param {ReturnType<typeof moveTable>} moves
 * @param {number} row
 * @param {Float64Array} dt It is in an array, since a number would be boxed for each call.
 */
export function hasLeapt(track, { pose, velocity }, row, dt) {
  let distanceSquared = 0;
  let speedSquared = 0;
  for (let axis = 0; axis < 3; axis++) {
    distanceSquared += (pose.position[3 * row + axis] - track[axis]) ** 2;
    speedSquared += velocity.value[3 * row + axis] ** 2;
    track[axis] = pose.position[3 * row + axis];
  }
  // The last speed counts too, since a fast body may have been stopped within the step.
  const speed = Math.sqrt(speedSquared);
  const reach = Math.max(LEAP + 2 * speed * dt[0], 0.1 * track[3]);
  track[3] = speed;
  return distanceSquared > reach * reach;
}

/**
 * @param {RigidBody} rigid
 * @param {Pose} pose
 * @param {Vec3} velocity That of its origin.
 * @param {Vec3} spin
 */
export function launch(rigid, { position, rotation }, velocity = ZERO, spin = ZERO) {
  rigid.setTranslation(position, false);
  rigid.setRotation(rotation, false);
  rigid.recomputeMassPropertiesFromColliders();
  const centre = rigid.worldCom();
  const [x, y, z] = [centre.x - position.x, centre.y - position.y, centre.z - position.z];
  const around = { x: spin.y * z - spin.z * y, y: spin.z * x - spin.x * z, z: spin.x * y - spin.y * x };
  rigid.setLinvel({ x: velocity.x + around.x, y: velocity.y + around.y, z: velocity.z + around.z }, true);
  rigid.setAngvel(spin, true);
}
