// The colliders of a marked body, and the parts that stand for them.

import { FROZEN, groups } from './groups.js';
import { ZERO } from './motion.js';
import { fromRapier } from './shapes.js';
import { unlessStale } from '../runtime/stale.js';

/** @import { Collider, Heightfield, RigidBody, World as Physics } from '@dimforge/rapier3d-compat' */
/** @import { BodyId, PartId, PartInit, World } from '../generated/core.js' */
/** @import { Link, Marking, Rapier } from './mirror.js' */

/**
 * @typedef {object} Source
 * @property {Collider} collider
 * @property {number} first The index of its first part.
 * @property {number[]} switched Those of its parts that go off and on with it: all that the game did not mark as off.
 * @property {boolean} isEnabled Its own setting, which Rapier hides while its rigid body is disabled.
 * @property {boolean} isOn As flak last heard.
 */

/**
 * A part for each piece of each collider that is no sensor.
 * @param {Rapier} R
 * @param {Collider[]} colliders
 * @param {Marking} marking
 */
export function partsOf(R, colliders, { material, part }) {
  /** @type {PartInit[]} */
  const parts = [];
  /** @type {Source[]} */
  const sources = [];
  for (const collider of colliders) {
    const given = part?.(collider);
    if (given === null || collider.isSensor()) continue;
    const pose = {
      position: collider.translationWrtParent() ?? ZERO,
      rotation: collider.rotationWrtParent() ?? undefined,
    };
    const [pieces, first] = [fromRapier(R, collider.shape, pose), parts.length];
    for (const placed of pieces) parts.push({ material, ...placed, ...given });
    const switched = given?.enabled === false ? [] : pieces.map((_, at) => first + at);
    sources.push({ collider, first, switched, isEnabled: true, isOn: true });
  }
  return { parts, sources };
}

/**
 * Switches parts off and on with their colliders. It returns false if all of those have been removed.
 * @param {World} world
 * @param {Link} link
 */
export function followColliders(world, { id, rigid, sources, isOut }) {
  if (sources.length === 0) return true;
  const isSimulated = !rigid || rigid.isEnabled();
  let isLeft = false;
  for (let at = 0; at < sources.length; at++) {
    const source = sources[at];
    const isValid = source.collider.isValid();
    if (isValid && isSimulated) source.isEnabled = source.collider.isEnabled();
    isLeft ||= isValid;
    if (source.isOn === (isValid && source.isEnabled && (isSimulated || isOut))) continue;
    source.isOn = !source.isOn;
    switchParts(world, id, source);
  }
  return isLeft;
}

/**
 * @param {World} world
 * @param {BodyId} body
 * @param {Source} source
 */
function switchParts(world, body, { switched, isOn }) {
  for (const index of switched) unlessStale(() => world.setPartEnabled({ body, index }, isOn));
}

/**
 * Gives Rapier a heightfield that flak has dug.
 * @param {Rapier} R
 * @param {World} world
 * @param {Link} link
 * @param {PartId} part
 */
export function reshape(R, world, { sources }, part) {
  const collider = sources.find(({ first }) => first === part.index)?.collider;
  if (!collider?.isValid() || collider.shape.type !== R.ShapeType.HeightField) return;
  const { nrows, ncols, scale, flags } = /** @type {Heightfield} */ (collider.shape);
  const shape = world.partShape(part);
  const { columns, heights } = shape.geometry();
  shape.free();
  // The game may have given the part a grid of its own.
  const rows = nrows + 1;
  if (columns !== ncols + 1 || heights.length !== rows * columns) return;
  // Rapier keeps its heights column by column. A flat field may have no vertical scale.
  const y = scale.y || 1;
  const byColumn = new Float32Array(heights.length);
  for (let at = 0; at < heights.length; at++) byColumn[at] = heights[(at % rows) * columns + Math.floor(at / rows)] / y;
  collider.setShape(new R.Heightfield(nrows, ncols, byColumn, { x: scale.x, y, z: scale.z }, flags));
}

/**
 * Rapier's JavaScript package cannot give a collider a parent. So a lone one that has become an item is disabled, and
 * a rigid body with a copy of it stands in.
 * @param {Rapier} R
 * @param {Physics} physics
 * @param {Source} source
 */
export function addStandIn(R, physics, source) {
  const lone = source.collider;
  const rigid = physics.createRigidBody(R.RigidBodyDesc.fixed());
  const copy = new R.ColliderDesc(lone.shape)
    .setEnabled(lone.isEnabled())
    .setDensity(lone.density())
    .setFriction(lone.friction())
    .setFrictionCombineRule(lone.frictionCombineRule())
    .setRestitution(lone.restitution())
    .setRestitutionCombineRule(lone.restitutionCombineRule())
    .setCollisionGroups(lone.collisionGroups())
    .setSolverGroups(lone.solverGroups())
    .setContactSkin(lone.contactSkin())
    .setActiveEvents(lone.activeEvents())
    .setActiveHooks(lone.activeHooks());
  source.collider = physics.createCollider(copy, rigid);
  lone.setEnabled(false);
  return rigid;
}

/**
 * Puts a lone collider back, where its stand-in has got to.
 * @param {Physics} physics
 * @param {Collider} lone
 * @param {RigidBody} standIn
 */
export function removeStandIn(physics, lone, standIn) {
  if (!standIn.isValid()) return;
  if (lone.isValid()) {
    lone.setTranslation(standIn.translation());
    lone.setRotation(standIn.rotation());
    lone.setEnabled(true);
  }
  physics.removeRigidBody(standIn);
}

/**
 * Moves a body's colliders to the group of frozen items, or back to their own.
 * @param {Link} link
 * @param {boolean} isWalkedThrough
 */
export function setWalkedThrough(link, isWalkedThrough) {
  if (!link.rigid || isWalkedThrough === link.groups.length > 0) return;
  const own = link.groups.splice(0);
  for (let at = 0; at < link.rigid.numColliders(); at++) {
    const collider = link.rigid.collider(at);
    const now = collider.collisionGroups();
    if (isWalkedThrough) link.groups.push(now);
    collider.setCollisionGroups(isWalkedThrough ? groups(FROZEN, now) : (own[at] ?? now));
  }
}
