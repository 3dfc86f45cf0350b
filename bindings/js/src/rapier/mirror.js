// Keeps a world in step with Rapier's.

import { Pose, Request } from '../generated/core.js';
import { FlakError } from '../runtime/error.js';
import { checkOptions } from '../runtime/rules.js';
import { addStandIn, followColliders, partsOf, removeStandIn, reshape, setWalkedThrough } from './colliders.js';
import { addMove, hasLeapt, launch, moveTable, trackOf } from './motion.js';
import { endRagdoll, setRagdoll } from './ragdoll.js';
import { toRapier } from './shapes.js';
import { isStale, unlessStale } from '../runtime/stale.js';

/** @import { Collider, RigidBody, World as Physics } from '@dimforge/rapier3d-compat' */
/** @import { BodyId, BodyInit, MaterialId, PartId, PartInit, Vec3, World } from '../generated/core.js' */
/** @import { Source } from './colliders.js' */

/**
 * Any build of Rapier's package, after its `init`.
 * @typedef {Pick<typeof import('@dimforge/rapier3d-compat'), 'ColliderDesc' | 'Heightfield' | 'JointAxis'
 *   | 'JointData' | 'RigidBodyDesc' | 'RigidBodyType' | 'ShapeType'>} Rapier
 */

/**
 * @typedef {object} Marking
 * @property {MaterialId} material
 * @property {BodyInit} [body]
 * @property {(collider: Collider) => PartInit | null | undefined} [part] Fields of a collider's part, or null to leave
 *   it out.
 */

/**
 * @typedef {object} Link
 * @property {BodyId} id
 * @property {RigidBody | Collider} marked What the game gave.
 * @property {RigidBody | undefined} rigid A lone collider has none, until it needs a stand-in.
 * @property {Collider | undefined} lone
 * @property {Source[]} sources With none, flak's parts are its own, and only the rigid body is followed.
 * @property {Float64Array} track Its position and speed, as flak last heard.
 * @property {boolean} isOut flak moves it, and the mirror has disabled its rigid body.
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

/** Sends flak the poses of Rapier's bodies, steps it, and carries out its requests. */
export class Mirror {
  #R;
  #physics;
  #world;
  /** @type {Link[]} */
  #links = [];
  /** @type {Map<BodyId, Link>} */
  #byId = new Map();
  /** @type {Map<RigidBody | Collider, Link>} */
  #byTarget = new Map();
  #moves = moveTable();
  #limbMoves = moveTable();
  #dt = new Float64Array(1);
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
   * rigid body becomes scenery, whose pose is not followed.
   * @param {RigidBody | Collider} target
   * @param {Marking} marking
   * @returns {BodyId}
   */
  mark(target, marking) {
    checkOptions('marking', marking, ['material', 'body', 'part']);
    if (!target?.isValid?.()) throw new FlakError('Invalid', 'only a live rigid body or collider can be marked');
    const rigid = 'numColliders' in target ? target : (target.parent() ?? undefined);
    const anchor = rigid ?? target;
    if (this.#byTarget.has(anchor))
      throw new FlakError('Invalid', `this ${rigid ? 'rigid body' : 'collider'} is marked already`);
    const all = (/** @type {RigidBody} */ of) => Array.from({ length: of.numColliders() }, (_, at) => of.collider(at));
    const { parts, sources } = partsOf(this.#R, 'numColliders' in target ? all(target) : [target], marking);
    const pose = { position: anchor.translation(), rotation: anchor.rotation() };
    const id = this.#world.addBody({ ...marking.body, pose }, parts);
    followColliders(this.#world, this.#add(id, target, rigid, sources));
    return id;
  }

  /**
   * Ties a rigid body to a body that the world has already, such as a unit or a hosted missile.
   * @param {RigidBody} rigid
   * @param {BodyId} id
   */
  link(rigid, id) {
    if (this.#byTarget.has(rigid) || this.#byId.has(id))
      throw new FlakError('Invalid', 'one of these is linked already');
    this.#add(id, rigid, rigid, []);
  }

  /**
   * @param {BodyId} id
   * @param {RigidBody | Collider} marked
   * @param {RigidBody | undefined} rigid
   * @param {Source[]} sources
   */
  #add(id, marked, rigid, sources) {
    const { pose, velocity } = this.#world.body(id);
    const [lone, track] = [rigid ? undefined : /** @type {Collider} */ (marked), trackOf(pose, velocity)];
    const link = {
      id,
      marked,
      rigid,
      lone,
      sources,
      track,
      limbs: [],
      groups: [],
      isOut: false,
      isAwake: true,
      jumps: false,
    };
    this.#links.push(link);
    this.#byId.set(id, link);
    this.#byTarget.set(marked, link).set(rigid ?? marked, link);
    return /** @type {Link} */ (link);
  }

  /**
   * Takes a rigid body or a collider that was marked out of flak, and says whether it was there. Removing it from
   * Rapier does this too.
   * @param {RigidBody | Collider} target
   */
  unmark(target) {
    const link = this.#byTarget.get(target);
    if (!link) return false;
    this.#forget(link);
    // flak removes a spent missile itself.
    unlessStale(() => this.#world.removeBody(link.id));
    return true;
  }

  /**
   * Drops a link, and undoes what the mirror has done to its rigid body.
   * @param {Link} link
   */
  #forget(link) {
    const { id, marked, rigid, lone } = link;
    endRagdoll(this.#physics, link);
    this.#links.splice(this.#links.lastIndexOf(link), 1);
    this.#byId.delete(id);
    this.#byTarget.delete(marked);
    if (!rigid) return;
    this.#byTarget.delete(rigid);
    if (lone) removeStandIn(this.#physics, lone, rigid);
    if (!rigid.isValid()) return;
    setWalkedThrough(link, false);
    if (link.isOut) rigid.setEnabled(true);
  }

  /**
   * Says that the game has put a body elsewhere, so that it sweeps nothing on the way. A long leap is noticed without
   * it, unless the body is fixed or asleep.
   * @param {RigidBody} rigid
   */
  teleported(rigid) {
    const link = this.#byTarget.get(rigid);
    if (link) link.jumps = link.isAwake = true;
  }

  /** @param {RigidBody | Collider} target */
  body(target) {
    return this.#byTarget.get(target)?.id;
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
    this.#dt[0] = this.#physics.timestep;
    moves.rows = limbMoves.rows = 0;
    for (let index = this.#links.length - 1; index >= 0; index--) {
      const link = this.#links[index];
      const { id, marked, rigid, lone, limbs } = link;
      const isRemoved = rigid && (!rigid.isValid() || (lone && !lone.isValid()));
      if (isRemoved || !followColliders(this.#world, link)) {
        this.unmark(marked);
        continue;
      }
      if (!rigid) continue;
      for (let limb = 0; limb < limbs.length; limb++) {
        const row = limbs[limb].isValid() ? addMove(limbMoves, id, limbs[limb]) : -1;
        if (row >= 0) limbMoves.limb[row] = limb;
      }
      const isAwake = !rigid.isFixed() && !rigid.isSleeping();
      if (!rigid.isEnabled()) {
        // The game may put it anywhere before it enables it again.
        if (!link.isOut) link.jumps = link.isAwake = true;
        continue;
      }
      if (isAwake || link.isAwake) {
        const row = addMove(moves, id, rigid);
        moves.teleport[row] = hasLeapt(link.track, moves, row, this.#dt) || link.jumps ? 1 : 0;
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
    /** @type {Map<string, PartId> | undefined} A heightfield is rebuilt once, however many craters it has got. */
    let dug;
    for (let row = 0; row < rows; row++) {
      if (kind[row] !== 'Impulse' && kind[row] !== 'Steer') {
        const request = (whole ??= this.#world.requests())[row];
        const { part } = request.target;
        if (request.kind === 'Reshape') (dug ??= new Map()).set(`${part.body} ${part.index}`, part);
        else this.#change(request);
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
    if (dug) for (const part of dug.values()) this.#reshape(part);
  }

  /** @param {PartId} part */
  #reshape(part) {
    const link = this.#byId.get(part.body);
    if (link) unlessStale(() => reshape(this.#R, this.#world, link, part));
  }

  /** @param {Request} request */
  #change(request) {
    const { kind, target, pose, velocity, spin } = request;
    const link = this.#byId.get(kind === 'Spawn' ? request.other : target.part.body);
    if (!link?.marked.isValid() || link.rigid?.isValid() === false) return;
    const { Dynamic, Fixed } = this.#R.RigidBodyType;
    if (kind === 'Spawn') this.#addLog(link, request);
    else if (kind === 'Ragdoll') setRagdoll(this.#R, this.#physics, this.#world, link, request.damping);
    else if (kind === 'EndRagdoll') endRagdoll(this.#physics, link);
    else if (kind === 'Remove') {
      this.#forget(link);
      if (link.lone) this.#physics.removeCollider(link.lone, true);
      else if (link.rigid) this.#physics.removeRigidBody(link.rigid);
    } else if (kind === 'Wake' || kind === 'Stand' || kind === 'Freeze' || kind === 'Follow') {
      const rigid = (link.rigid ??= addStandIn(this.#R, this.#physics, link.sources[0]));
      this.#byTarget.set(rigid, link);
      link.isOut = kind === 'Follow';
      rigid.setEnabled(!link.isOut);
      if (kind === 'Wake' || kind === 'Freeze') {
        rigid.setBodyType(kind === 'Wake' ? Dynamic : Fixed, kind === 'Wake');
        setWalkedThrough(link, kind === 'Freeze' && !request.blocks);
      }
      launch(rigid, pose, velocity, spin);
      trackOf(pose, velocity, link.track);
      link.isAwake = link.jumps = false;
    }
  }

  /**
   * @param {Link} tree
   * @param {Request} request
   */
  #addLog(tree, { target, mass, damping }) {
    const part = { body: target.part.body, index: 0 }; // A log has one part.
    const [world, shape] = [this.#world, this.#world.partShape(part)];
    const { position, rotation } = Pose.place(Pose.inverse(world.body(part.body).pose), world.part(part).pose);
    const collider = toRapier(this.#R, shape).setTranslation(position.x, position.y, position.z).setRotation(rotation);
    shape.free();
    const bark = tree.lone ?? (tree.rigid?.numColliders() ? tree.rigid.collider(0) : undefined);
    if (bark) {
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
