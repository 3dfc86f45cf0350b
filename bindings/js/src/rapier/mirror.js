// Keeps a world in step with Rapier's.

import { Pose, Request } from '../generated/core.js';
import { FlakError } from '../runtime/error.js';
import { checkOptions } from '../runtime/rules.js';
import { FROZEN, groups } from './groups.js';
import { ZERO, addMove, launch, moveTable } from './motion.js';
import { endRagdoll, setRagdoll } from './ragdoll.js';
import { fromRapier, toRapier } from './shapes.js';

/** @import { Collider, RigidBody, World as Physics } from '@dimforge/rapier3d-compat' */
/** @import { BodyId, BodyInit, MaterialId, PartInit, Vec3, World } from '../generated/core.js' */

/**
 * Any build of Rapier's package, after its `init`.
 * @typedef {Pick<typeof import('@dimforge/rapier3d-compat'), 'ColliderDesc' | 'JointAxis' | 'JointData' | 'RigidBodyDesc'
 *   | 'RigidBodyType' | 'ShapeType'>} Rapier
 */

/**
 * @typedef {object} Link
 * @property {BodyId} id
 * @property {RigidBody} rigid
 * @property {RigidBody[]} limbs
 * @property {number[]} groups Its colliders' own, while it is walked through.
 * @property {boolean} isAwake It was at the last step, so its pose must be sent once more.
 * @property {boolean} jumps
 */

const [first, second] = [
  { x: 0.5, y: 0.5, z: 0.5 },
  { x: 0.5, y: 0.5, z: 0.5 },
];

/**
 * @param {Float64Array} column
 * @param {number} row
 * @param {Vec3} into
 */
function vectorAt(column, row, into, scale = 1) {
  into.x = scale * column[3 * row];
  into.y = scale * column[3 * row + 1];
  into.z = scale * column[3 * row + 2];
  return into;
}

/** @param {unknown} error */
const isStale = (error) => error instanceof FlakError && error.status === 'Stale';

/** Sends flak the poses of Rapier's bodies, steps it, and carries out its requests. */
export class Mirror {
  #R;
  #physics;
  #world;
  /** @type {Link[]} */
  #links = [];
  /** @type {Map<BodyId, Link>} */
  #byId = new Map();
  /** @type {Map<RigidBody, Link>} */
  #byRigid = new Map();
  #moves = moveTable();
  #limbMoves = moveTable();
  #requests = Request.table('kind', 'target', 'position', 'impulse', 'force', 'torque');

  /**
   * @param {Rapier} rapier
   * @param {Physics} physics
   * @param {World} world
   */
  constructor(rapier, physics, world) {
    this.#R = rapier;
    this.#physics = physics;
    this.#world = world;
  }

  /**
   * Lets a rigid body be hit and pushed, with a part for each collider that is no sensor. A collider that has no
   * rigid body becomes scenery, which is never followed.
   * @param {RigidBody | Collider} target
   * @param {{ material: MaterialId, body?: BodyInit, part?: (collider: Collider) => PartInit | null | undefined }} marking
   *   `part` gives fields of a collider's part, or null to leave it out.
   * @returns {BodyId}
   */
  mark(target, marking) {
    checkOptions('marking', marking, ['material', 'body', 'part']);
    const { material, body, part } = marking;
    if (!target?.isValid?.()) throw new FlakError('Invalid', 'only a live rigid body or collider can be marked');
    const rigid = 'numColliders' in target ? target : target.parent();
    if (rigid && this.#byRigid.has(rigid)) throw new FlakError('Invalid', 'this rigid body is marked already');
    const all = (/** @type {RigidBody} */ of) => Array.from({ length: of.numColliders() }, (_, at) => of.collider(at));
    const parts = ('numColliders' in target ? all(target) : [target]).flatMap((collider) => {
      const given = part?.(collider);
      if (given === null || collider.isSensor()) return [];
      const pose = {
        position: collider.translationWrtParent() ?? ZERO,
        rotation: collider.rotationWrtParent() ?? undefined,
      };
      return fromRapier(this.#R, collider.shape, pose).map((placed) => ({ material, ...placed, ...given }));
    });
    const anchor = rigid ?? target;
    const id = this.#world.addBody(
      { ...body, pose: { position: anchor.translation(), rotation: anchor.rotation() } },
      parts,
    );
    if (rigid) this.link(rigid, id);
    return id;
  }

  /**
   * Ties a rigid body to a body that the world has already, such as a unit or a hosted missile.
   * @param {RigidBody} rigid
   * @param {BodyId} id
   */
  link(rigid, id) {
    this.#world.body(id);
    if (this.#byRigid.has(rigid) || this.#byId.has(id))
      throw new FlakError('Invalid', 'one of these is linked already');
    const link = { id, rigid, limbs: [], groups: [], isAwake: true, jumps: false };
    this.#links.push(link);
    this.#byId.set(id, link);
    this.#byRigid.set(rigid, link);
  }

  /**
   * Takes a rigid body out of flak, and says whether it was there. Removing it from Rapier does this too.
   * @param {RigidBody} rigid
   */
  unmark(rigid) {
    const link = this.#byRigid.get(rigid);
    if (!link) return false;
    this.#forget(link);
    try {
      this.#world.removeBody(link.id);
    } catch (error) {
      // flak removes a spent missile itself.
      if (!isStale(error)) throw error;
    }
    return true;
  }

  /** @param {Link} link */
  #forget(link) {
    endRagdoll(this.#physics, link);
    this.#links.splice(this.#links.lastIndexOf(link), 1);
    this.#byId.delete(link.id);
    this.#byRigid.delete(link.rigid);
  }

  /**
   * Says that the game has put a body elsewhere, so that it sweeps nothing on the way. A fixed body moves only so.
   * @param {RigidBody} rigid
   */
  teleported(rigid) {
    const link = this.#byRigid.get(rigid);
    if (link) link.jumps = link.isAwake = true;
  }

  /** @param {RigidBody} rigid */
  body(rigid) {
    return this.#byRigid.get(rigid)?.id;
  }

  /**
   * That of an event's target, or of a new log.
   * @param {BodyId} id
   */
  rigidBody(id) {
    return this.#byId.get(id)?.rigid;
  }

  /**
   * Those of a unit, while it is a ragdoll.
   * @param {BodyId} id
   * @returns {readonly RigidBody[]}
   */
  limbs(id) {
    return this.#byId.get(id)?.limbs ?? [];
  }

  /** Call it after each of Rapier's steps, and then read the world's events. */
  step() {
    this.follow();
    this.#world.step(this.#physics.timestep);
    this.carryOut();
  }

  /** The first part of `step`, for a game that steps flak itself. */
  follow() {
    const moves = this.#moves;
    const limbMoves = this.#limbMoves;
    moves.rows = limbMoves.rows = 0;
    for (let index = this.#links.length - 1; index >= 0; index--) {
      const link = this.#links[index];
      const { id, rigid, limbs } = link;
      if (!rigid.isValid()) {
        this.unmark(rigid);
        continue;
      }
      for (let limb = 0; limb < limbs.length; limb++) {
        const row = limbs[limb].isValid() ? addMove(limbMoves, id, limbs[limb]) : -1;
        if (row >= 0) limbMoves.limb[row] = limb;
      }
      const isAwake = !rigid.isFixed() && !rigid.isSleeping();
      if ((isAwake || link.isAwake) && rigid.isEnabled()) {
        const row = addMove(moves, id, rigid);
        moves.teleport[row] = link.jumps ? 1 : 0;
      }
      link.isAwake = isAwake;
      link.jumps = false;
    }
    try {
      try {
        this.#world.moveBodies(moves);
      } finally {
        this.#world.moveLimbs(limbMoves);
      }
    } catch (error) {
      // The others have been moved. Bodies that have left the world some other way are forgotten.
      if (!isStale(error)) throw error;
      const live = new Set(this.#world.bodies().map((body) => body.id));
      for (const link of this.#links.filter(({ id }) => !live.has(id))) this.#forget(link);
    }
  }

  /** The last part of `step`. Requests about other bodies, and the game's own, such as tasks, are left alone. */
  carryOut() {
    const { rows, kind, target, position, impulse, force, torque } = this.#world.requests(this.#requests);
    /** @type {Request[] | undefined} Only pushes come on every tick, so only they are read without garbage. */
    let whole;
    for (let row = 0; row < rows; row++) {
      if (kind[row] !== 'Impulse' && kind[row] !== 'Steer') {
        this.#change((whole ??= this.#world.requests())[row]);
        continue;
      }
      const rigid = this.#byId.get(target.part.body[row])?.rigid;
      if (!rigid?.isValid() || !rigid.isDynamic() || !rigid.isEnabled()) continue;
      if (kind[row] === 'Impulse') {
        rigid.applyImpulseAtPoint(vectorAt(impulse, row, first), vectorAt(position, row, second), true);
      } else {
        rigid.applyImpulse(vectorAt(force, row, first, this.#physics.timestep), true);
        rigid.applyTorqueImpulse(vectorAt(torque, row, first, this.#physics.timestep), true);
      }
    }
  }

  /** @param {Request} request */
  #change(request) {
    const { kind, target, pose, velocity, spin } = request;
    const link = this.#byId.get(kind === 'Spawn' ? request.other : target.part.body);
    if (!link?.rigid.isValid()) return;
    const { rigid } = link;
    const { Dynamic, Fixed } = this.#R.RigidBodyType;
    if (kind === 'Spawn') this.#addLog(rigid, request);
    else if (kind === 'Ragdoll') setRagdoll(this.#R, this.#physics, this.#world, link, request.damping);
    else if (kind === 'EndRagdoll') endRagdoll(this.#physics, link);
    else if (kind === 'Remove') {
      this.#forget(link);
      this.#physics.removeRigidBody(rigid);
    } else if (kind === 'Wake' || kind === 'Stand' || kind === 'Freeze' || kind === 'Follow') {
      rigid.setEnabled(kind !== 'Follow');
      if (kind === 'Wake' || kind === 'Freeze') {
        rigid.setBodyType(kind === 'Wake' ? Dynamic : Fixed, kind === 'Wake');
        setWalkedThrough(link, kind === 'Freeze' && !request.blocks);
      }
      launch(rigid, pose, velocity, spin);
      link.isAwake = false;
    }
  }

  /**
   * @param {RigidBody} tree
   * @param {Request} request
   */
  #addLog(tree, { target, mass, damping }) {
    const part = { body: target.part.body, index: 0 }; // A log has one part.
    const [world, shape] = [this.#world, this.#world.partShape(part)];
    const { position, rotation } = Pose.place(Pose.inverse(world.body(part.body).pose), world.part(part).pose);
    const collider = toRapier(this.#R, shape).setTranslation(position.x, position.y, position.z).setRotation(rotation);
    shape.free();
    if (tree.numColliders() > 0) {
      const bark = tree.collider(0);
      collider
        .setFriction(bark.friction())
        .setRestitution(bark.restitution())
        .setCollisionGroups(bark.collisionGroups());
    }
    const rigid = this.#physics.createRigidBody(this.#R.RigidBodyDesc.dynamic().setAngularDamping(damping));
    this.#physics.createCollider(collider.setMass(mass), rigid);
    this.link(rigid, part.body);
  }
}

/**
 * Moves a body's colliders to the group of frozen items, or back to their own.
 * @param {Link} link
 * @param {boolean} isWalkedThrough
 */
function setWalkedThrough(link, isWalkedThrough) {
  if (isWalkedThrough === link.groups.length > 0) return;
  const own = link.groups.splice(0);
  for (let at = 0; at < link.rigid.numColliders(); at++) {
    const collider = link.rigid.collider(at);
    const now = collider.collisionGroups();
    if (isWalkedThrough) link.groups.push(now);
    collider.setCollisionGroups(isWalkedThrough ? groups(FROZEN, now) : (own[at] ?? now));
  }
}
