// A ragdoll's rigid bodies and joints.

import { LIMBS, groups } from './groups.js';
import { launch } from './motion.js';

/** @import { RigidBody, World as Physics } from '@dimforge/rapier3d-compat' */
/** @import { Joint, World } from '../generated/core.js' */
/** @import { Link, Rapier } from './mirror.js' */

/** Limbs look this many metres ahead for contacts, so that the joints feel a blow in the step in which it lands. */
const FORESIGHT = 1;
/** Without more iterations, a light limb under a heavy body sags through its limits. */
const ITERATIONS = 12;

/**
 * Rapier's JavaScript package has no cone limit, so a ball joint's swing is limited about each axis.
 * @param {Rapier} R
 * @param {Physics} physics
 * @param {RigidBody} parent
 * @param {RigidBody} limb
 * @param {Joint} joint
 */
function join({ JointAxis, JointData }, physics, parent, limb, { inParent, inLimb, swing, twist }) {
  const [first, second] = [inParent.position, inLimb.position];
  const data = swing > 0 ? JointData.spherical(first, second) : JointData.revolute(first, second, { x: 1, y: 0, z: 0 });
  const joint = physics.createImpulseJoint(data, parent, limb, false);
  joint.setLocalFrame1(first, inParent.rotation);
  joint.setLocalFrame2(second, inLimb.rotation);
  joint.setContactsEnabled(false);
  const limit = (/** @type {number} */ axis, /** @type {number} */ most) =>
    physics.impulseJoints.raw.jointSetLimits(joint.handle, axis, -most, most);
  limit(JointAxis.AngX, twist);
  if (swing > 0) for (const axis of [JointAxis.AngY, JointAxis.AngZ]) limit(axis, swing);
}

/**
 * Gives a unit its limbs, unless it has them, and sets their poses and velocities.
 * @param {Rapier} R
 * @param {Physics} physics
 * @param {World} world
 * @param {Link} link
 * @param {number} damping
 */
export function setRagdoll(R, physics, world, link, damping) {
  const { id, rigid, limbs } = link;
  if (limbs.length === 0) {
    const skeleton = world.unitSkeleton(id);
    const filter = rigid?.numColliders() ? rigid.collider(0).collisionGroups() : 0xffff;
    for (const { radius, height, mass, inertia, joint } of skeleton.limbs()) {
      const body = R.RigidBodyDesc.dynamic().setAngularDamping(damping).setSoftCcdPrediction(FORESIGHT);
      const limb = physics.createRigidBody(body.setAdditionalSolverIterations(ITERATIONS).setUserData(rigid?.userData));
      const capsule = R.ColliderDesc.capsule(Math.max(height / 2 - radius, 0), radius).setFriction(0.8);
      const [centre, upright] = [
        { x: 0, y: 0, z: 0 },
        { x: 0, y: 0, z: 0, w: 1 },
      ];
      capsule.setMassProperties(mass, centre, { x: inertia, y: inertia, z: inertia }, upright);
      physics.createCollider(capsule.setCollisionGroups(groups(LIMBS, filter & ~LIMBS)), limb);
      if (joint) join(R, physics, limbs[joint.parent], limb, joint);
      limbs.push(limb);
    }
    skeleton.free();
  }
  for (const { part, pose, velocity, spin } of world.limbs(id)) launch(limbs[part.index], pose, velocity, spin);
}

/**
 * @param {Physics} physics
 * @param {Link} link
 */
export function endRagdoll(physics, { limbs }) {
  for (const limb of limbs.splice(0)) if (limb.isValid()) physics.removeRigidBody(limb);
}
