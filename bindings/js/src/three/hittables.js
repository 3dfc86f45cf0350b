// Objects of a three.js scene as bodies that follow them.

import { Matrix4 } from 'three';
import { Move, PartPose } from '../generated/core.js';
import { FlakError } from '../runtime/error.js';
import { checkOptions } from '../runtime/rules.js';
import { isStale } from '../runtime/stale.js';
import { define, planInstances, planWhole } from './bodies.js';
import { writePose } from './poses.js';
import { Presence } from './presence.js';
import { split } from './shapes.js';
import { WorldMatrices, hasChanged, worldMatrix } from './sources.js';

/** @import { InstancedMesh, Object3D } from 'three' */
/** @import { BodyId, BodyInit, MaterialId, PartInit, World } from '../generated/core.js' */
/** @import { Plan } from './bodies.js' */
/** @import { Slot } from './presence.js' */
/** @import { Source } from './sources.js' */

/**
 * @typedef {object} Marking
 * @property {MaterialId} material That of every part, unless `part` gives another.
 * @property {BodyInit} [body] Its health, team and the like. Its pose is the object's.
 * @property {(source: Object3D) => PartInit | null | undefined} [part] For each mesh or bone: fields of its part, such
 *   as `damage` or a `shape` of your own, or null to leave it out.
 * @property {boolean} [moves] Whether its pose is followed, as it is by default. Scenery is cheaper without.
 * @property {number} [skin] Meshes are hollow, with faces this many metres thick. By default they are solid.
 */

/**
 * @typedef {object} Link
 * @property {BodyId} id
 * @property {Object3D} marked
 * @property {Source} root
 * @property {Source[]} parts
 * @property {boolean} moves
 * @property {number} present How many of its parts are there to be hit.
 * @property {boolean} jumps
 */

const [whole, inverse, own] = Array.from({ length: 3 }, () => new Matrix4());
const poseScratch = { position: new Float64Array(3), rotation: new Float64Array(4) };

/**
 * Makes objects hittable, and keeps their bodies where they are. A shape is read when it is marked, with its scale.
 */
export class Hittables {
  #world;
  /** @type {Map<BodyId, Link>} */
  #byId = new Map();
  /** @type {Map<Object3D, Link[]>} */
  #byObject = new Map();
  /** @type {Link[]} */
  #moving = [];
  /** @type {Presence[]} */
  #watched = [];
  /** @type {Slot[]} */
  #changed = [];
  #matrices = new WorldMatrices();
  #moves = Move.table('body', 'pose', 'teleport');
  #poses = PartPose.table();

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /**
   * Adds an object as one body, with a part for each of its meshes, each instance of those, and each bone that has skin.
   * It replaces an earlier marking of the object, unless it fails.
   * @param {Object3D} object
   * @param {Marking} marking
   * @returns {BodyId}
   */
  mark(object, marking) {
    this.#start(object, marking);
    return this.#add(object, [planWhole(object, marking, this.#matrices)], marking)[0];
  }

  /**
   * Adds each instance of a mesh as a body of its own, such as the trees of a forest. It replaces as `mark` does.
   * @param {InstancedMesh} mesh
   * @param {Marking} marking
   * @returns {BodyId[]}
   */
  markInstances(mesh, marking) {
    this.#start(mesh, marking);
    return this.#add(mesh, planInstances(mesh), marking);
  }

  /**
   * @param {Object3D} object
   * @param {Marking} marking
   */
  #start(object, marking) {
    checkOptions('marking', marking, ['material', 'body', 'part', 'moves', 'skin']);
    if (!object?.isObject3D) throw new FlakError('Invalid', 'only an Object3D can be marked');
    this.#matrices.startRound();
    this.#matrices.update(object);
  }

  /**
   * @param {Object3D} marked
   * @param {Plan[]} plans
   * @param {Marking} marking
   */
  #add(marked, plans, marking) {
    const { body, moves = true } = marking;
    /** @type {Link[]} */
    const links = [];
    try {
      for (const plan of plans) {
        const { pose, parts, sources } = define(plan, marking);
        const id = this.#world.addBody({ ...body, pose }, parts);
        links.push({ id, marked, root: plan.root, parts: sources, moves, present: parts.length, jumps: false });
      }
    } catch (error) {
      for (const { id } of links) this.#world.removeBody(id);
      throw error;
    }
    this.unmark(marked);
    if (links.length === 0) return [];
    this.#byObject.set(marked, links);
    this.#watched.push(new Presence(marked, links, plans[0].skinsOfBone, moves));
    for (const link of links) {
      this.#byId.set(link.id, link);
      if (moves) this.#moving.push(link);
    }
    return links.map((link) => link.id);
  }

  /**
   * Takes an object's bodies out of the world, and says whether it was marked. `follow` does this to an object
   * that has left its scene.
   * @param {Object3D} object
   */
  unmark(object) {
    if (!this.#byObject.has(object)) return false;
    for (const { id } of this.#byObject.get(object) ?? []) {
      this.#byId.delete(id);
      if (this.#isLive(id)) this.#world.removeBody(id);
    }
    this.#moving = this.#moving.filter((link) => link.marked !== object);
    this.#watched = this.#watched.filter((watch) => watch.object !== object);
    return this.#byObject.delete(object);
  }

  /**
   * Says that an object has jumped, so that the next `follow` does not sweep it through what lies between.
   * @param {Object3D} object
   */
  teleported(object) {
    for (const link of this.#byObject.get(object) ?? []) link.jumps = true;
  }

  /**
   * Sends the pose of each body and part that has moved, and drops what has left the scene or is scaled to nothing.
   * Call it before each step, after your animation.
   */
  follow() {
    const matrices = this.#matrices;
    matrices.startRound();
    this.#followPresence();
    const moves = this.#moves;
    const poses = this.#poses;
    moves.rows = poses.rows = 0;
    for (let index = 0; index < this.#moving.length; index++) {
      const link = this.#moving[index];
      const { id, marked, root, parts } = link;
      if (link.present === 0) continue;
      matrices.update(marked);
      if (!writePose(worldMatrix(root, whole), poseScratch, 0, inverse)) continue;
      if (hasChanged(root.last, whole)) {
        const row = moves.rows++;
        moves.body[row] = id;
        moves.teleport[row] = link.jumps ? 1 : 0;
        writePose(whole, moves.pose, row);
      }
      link.jumps = false;
      for (let part = 0; part < parts.length; part++) {
        if (parts[part].object === marked && root.instance >= 0) continue;
        matrices.update(parts[part].object);
        if (!hasChanged(parts[part].last, worldMatrix(parts[part], own).premultiply(inverse))) continue;
        const row = poses.rows++;
        poses.part.body[row] = id;
        poses.part.index[row] = part;
        if (!writePose(own, poses.pose, row)) poses.rows--;
      }
    }
    try {
      try {
        this.#world.moveBodies(moves);
      } finally {
        this.#world.poseParts(poses);
      }
    } catch (error) {
      // The others have been moved. Bodies that flak itself has removed are followed no more.
      if (!isStale(error)) throw error;
      this.#world.time(); // This throws if it is the world that has gone.
      this.#moving = this.#moving.filter((link) => this.#isLive(link.id));
    }
  }

  #followPresence() {
    // `unmark` replaces the array, and leaves this one as it is.
    const watched = this.#watched;
    for (let index = 0; index < watched.length; index++) {
      if (!watched[index].update(this.#changed)) this.unmark(watched[index].object);
    }
    for (let slot; (slot = this.#changed.pop());) {
      try {
        if (slot.isPresent) this.#switchOn(slot);
        else this.#switchOff(slot);
      } catch (error) {
        // The body or the part may have left the world already.
        if (!isStale(error)) throw error;
      }
    }
  }

  /** @param {Slot} slot */
  #switchOff(slot) {
    const part = { body: slot.link.id, index: slot.index };
    slot.link.present--;
    const { enabled, shape } = this.#world.partDefinition(part);
    shape.free();
    slot.wasEnabled = enabled;
    this.#world.setPartEnabled(part, false);
  }

  /**
   * What comes back elsewhere must not sweep there from where it was last seen.
   * @param {Slot} slot
   */
  #switchOn({ link, index, wasEnabled }) {
    const part = { body: link.id, index };
    if (link.present++ === 0) link.jumps = true;
    if (wasEnabled) this.#world.setPartEnabled(part, true);
    if (!link.moves || link.root.instance >= 0) return;
    const source = link.parts[index];
    this.#matrices.update(link.marked);
    this.#matrices.update(source.object);
    if (!writePose(worldMatrix(link.root, whole), poseScratch, 0, inverse)) return;
    if (!hasChanged(source.last, worldMatrix(source, own).premultiply(inverse))) return;
    // `poseParts` always sweeps, and `updatePart` does not.
    const definition = this.#world.partDefinition(part);
    this.#world.updatePart(part, { ...definition, pose: split(own).pose });
    definition.shape.free();
  }

  /** @param {BodyId} id */
  #isLive(id) {
    try {
      return Boolean(this.#world.body(id));
    } catch (error) {
      if (isStale(error)) return false;
      throw error;
    }
  }

  /**
   * The object that was marked as a body, such as an event's target.
   * @param {BodyId} body
   */
  object(body) {
    return this.#byId.get(body)?.marked;
  }

  /**
   * The mesh or the bone of a part, and which instance it is, or -1. An event about a whole body, such as
   * `OutOfAction`, has no part, and gives undefined: use `object` for that.
   * @param {{ body: BodyId, index: number }} part
   * @returns {{ object: Object3D, instance: number } | undefined}
   */
  source({ body, index }) {
    return this.#byId.get(body)?.parts[index];
  }

  /**
   * The body of an object that was given to `mark`.
   * @param {Object3D} object
   */
  body(object) {
    return this.#byObject.get(object)?.[0].id;
  }
}
