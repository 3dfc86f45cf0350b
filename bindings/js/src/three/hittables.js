// Objects of a three.js scene as bodies that follow them.

import { Matrix4 } from 'three';
import { Move, PartPose, Shape } from '../generated/core.js';
import { FlakError } from '../runtime/error.js';
import { checkOptions } from '../runtime/rules.js';
import { writePose } from './poses.js';
import { pointsByBone, shapeOf, split } from './shapes.js';

/** @import { InstancedMesh, Mesh, Object3D, SkinnedMesh } from 'three' */
/** @import { BodyId, BodyInit, MaterialId, PartInit, World } from '../generated/core.js' */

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
 * What a part stands for.
 * @typedef {object} Source
 * @property {Object3D} object A mesh or a bone.
 * @property {number} instance Which of an instanced mesh's instances, or -1.
 * @property {Float64Array} last Its matrix in its body's frame, as last sent.
 */

/**
 * @typedef {object} Link
 * @property {BodyId} id
 * @property {Object3D} marked
 * @property {Source} root
 * @property {Source[]} parts
 * @property {boolean} jumps
 */

/**
 * Meshes under a marked object, and the parts that are switched off while none of them is in its scene.
 * @typedef {{ meshes: Object3D[], parts: number[], isPresent: boolean }} Piece
 */

/** @typedef {{ object: Object3D, pieces: Piece[], wasInScene: boolean }} Watch */

const [whole, inverse, own, ofInstance] = Array.from({ length: 4 }, () => new Matrix4());

/**
 * @param {Source} source
 * @param {Matrix4} into
 */
function worldMatrix({ object, instance }, into) {
  if (instance < 0) return into.copy(object.matrixWorld);
  /** @type {InstancedMesh} */ (object).getMatrixAt(instance, ofInstance);
  return into.multiplyMatrices(object.matrixWorld, ofInstance);
}

/**
 * Whether a matrix differs from the last by more than rounding. If so, it becomes the last.
 * @param {Float64Array} last
 * @param {Matrix4} matrix
 */
function hasChanged(last, { elements }) {
  for (let at = 0; at < 16; at++) {
    if (Math.abs(last[at] - elements[at]) <= 1e-9) continue;
    for (; at < 16; at++) last[at] = elements[at];
    return true;
  }
  return false;
}

/**
 * @param {Object3D} object
 * @returns {Source}
 */
const sourceOf = (object, instance = -1) => ({ object, instance, last: new Float64Array(16) });

/**
 * One source for each instance that is drawn. An instance that is scaled to nothing is hidden.
 * @param {any} mesh
 */
const instancesOf = (mesh) =>
  Array.from({ length: mesh.count }, (_, at) => sourceOf(mesh, at)).filter((it) => worldMatrix(it, own).determinant());

/** @param {Object3D} object */
function topOf(object) {
  while (object.parent) object = object.parent;
  return object;
}

/** @param {any} object */
const isScene = (object) => object.isScene === true;

/**
 * Groups a body's parts by the meshes that draw them. A bone need not be in the scene, so its skins stand for it.
 * @param {Link} link
 * @param {Map<Object3D, Object3D[]>} skinsOfBone
 * @returns {Piece[]}
 */
function piecesOf({ marked, parts }, skinsOfBone) {
  /** @type {Map<Object3D, Piece>} */
  const pieces = new Map();
  parts.forEach(({ object }, index) => {
    if (object === marked) return;
    const piece = pieces.get(object) ?? { meshes: skinsOfBone.get(object) ?? [object], parts: [], isPresent: true };
    pieces.set(object, piece);
    piece.parts.push(index);
  });
  return [...pieces.values()];
}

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
  /** @type {Watch[]} */
  #watched = [];
  #moves = Move.table('body', 'pose', 'teleport');
  #poses = PartPose.table();

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /**
   * Adds an object as one body, with a part for each of its meshes, each instance of those, and each bone that has skin.
   * @param {Object3D} object
   * @param {Marking} marking
   * @returns {BodyId}
   */
  mark(object, marking) {
    this.#start(object, marking);
    /** @type {Source[]} */
    const sources = [];
    /** @type {Map<Object3D, import('three').Vector3[]>} */
    const skins = new Map();
    /** @type {Map<Object3D, Object3D[]>} */
    const skinsOfBone = new Map();
    object.traverse((/** @type {any} */ child) => {
      if (!child.isMesh) return;
      if (child.isInstancedMesh) instancesOf(child).forEach((source) => sources.push(source));
      else if (!child.isSkinnedMesh) sources.push(sourceOf(child));
      else if (marking.part?.(child) !== null) {
        const { bones } = /** @type {SkinnedMesh} */ (child).skeleton;
        pointsByBone(child).forEach((points, at) => {
          skins.set(bones[at], points.concat(skins.get(bones[at]) ?? []));
          skinsOfBone.set(bones[at], [child, ...(skinsOfBone.get(bones[at]) ?? [])]);
        });
      }
    });
    for (const bone of skins.keys()) sources.push(sourceOf(bone));
    return this.#add(object, sourceOf(object), sources, marking, skins, new Map(), skinsOfBone);
  }

  /**
   * Adds each instance of a mesh as a body of its own, such as the trees of a forest.
   * @param {InstancedMesh} mesh
   * @param {Marking} marking
   * @returns {BodyId[]}
   */
  markInstances(mesh, marking) {
    this.#start(mesh, marking);
    const shapes = new Map();
    return instancesOf(mesh).map((it) =>
      this.#add(mesh, it, [sourceOf(mesh, it.instance)], marking, new Map(), shapes, new Map()),
    );
  }

  /**
   * @param {Object3D} object
   * @param {Marking} marking
   */
  #start(object, marking) {
    checkOptions('marking', marking, ['material', 'body', 'part', 'moves', 'skin']);
    if (!object?.isObject3D) throw new FlakError('Invalid', 'only an Object3D can be marked');
    if (this.#byObject.has(object)) throw new FlakError('Invalid', 'this object is marked already');
    object.updateWorldMatrix(true, true);
  }

  /**
   * @param {Object3D} marked
   * @param {Source} root
   * @param {Source[]} sources
   * @param {Marking} marking
   * @param {Map<Object3D, import('three').Vector3[]>} skins
   * @param {Map<string, Shape>} shapes Those that have been made, so that instances share them.
   * @param {Map<Object3D, Object3D[]>} skinsOfBone
   */
  #add(marked, root, sources, { material, body, part, moves = true, skin }, skins, shapes, skinsOfBone) {
    const { pose, rest } = split(worldMatrix(root, whole));
    hasChanged(root.last, whole);
    inverse.copy(whole).invert().premultiply(rest);
    const made = sources.flatMap((source) => {
      const given = part?.(source.object);
      const placed = split(worldMatrix(source, own).premultiply(inverse));
      if (given === null || own.determinant() === 0) return [];
      hasChanged(source.last, own);
      const points = skins.get(source.object);
      const shape = given?.shape ?? (points ? hullOf(points, placed.rest) : shared(source, placed.rest, skin, shapes));
      return shape ? [{ source, part: { material, ...given, shape, pose: placed.pose } }] : [];
    });
    if (made.length === 0) throw new FlakError('Invalid', `${marked.name || 'this object'} has no mesh to hit`);
    const id = this.#world.addBody(
      { ...body, pose },
      made.map((it) => it.part),
    );
    const link = { id, marked, root, parts: made.map((it) => it.source), jumps: false };
    this.#byId.set(id, link);
    if (!this.#byObject.has(marked)) {
      this.#byObject.set(marked, []);
      this.#watched.push({ object: marked, pieces: piecesOf(link, skinsOfBone), wasInScene: isScene(topOf(marked)) });
    }
    this.#byObject.get(marked)?.push(link);
    if (moves) this.#moving.push(link);
    return id;
  }

  /**
   * Takes an object's bodies out of the world, and says whether it was marked. `follow` does this to an object
   * that has left its scene.
   * @param {Object3D} object
   */
  unmark(object) {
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
   * Sends the pose of each body and part that has moved, and drops what has left the scene. Call it before each step,
   * after your animation.
   */
  follow() {
    this.#dropRemoved();
    const moves = this.#moves;
    const poses = this.#poses;
    moves.rows = poses.rows = 0;
    for (let index = 0; index < this.#moving.length; index++) {
      const link = this.#moving[index];
      const { id, marked, root, parts } = link;
      if (marked !== this.#moving[index - 1]?.marked) marked.updateWorldMatrix(true, true);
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
      if (!(error instanceof FlakError && error.status === 'Stale')) throw error;
      this.#world.time(); // This throws if it is the world that has gone.
      this.#moving = this.#moving.filter((link) => this.#isLive(link.id));
    }
  }

  /** three.js does not tell an object that its ancestor has been removed, so this looks at each. */
  #dropRemoved() {
    // `unmark` replaces the array, and leaves this one as it is.
    const watched = this.#watched;
    for (let index = 0; index < watched.length; index++) {
      const watch = watched[index];
      const top = topOf(watch.object);
      if (watch.wasInScene && !isScene(top)) {
        this.unmark(watch.object);
        continue;
      }
      watch.wasInScene = isScene(top);
      for (let at = 0; at < watch.pieces.length; at++) {
        const piece = watch.pieces[at];
        let isPresent = false;
        for (let mesh = 0; mesh < piece.meshes.length; mesh++) isPresent ||= topOf(piece.meshes[mesh]) === top;
        if (isPresent !== piece.isPresent) this.#setPresent(watch.object, piece, isPresent);
      }
    }
  }

  /**
   * @param {Object3D} marked
   * @param {Piece} piece
   * @param {boolean} isPresent
   */
  #setPresent(marked, piece, isPresent) {
    const body = /** @type {BodyId} */ (this.body(marked));
    piece.isPresent = isPresent;
    try {
      for (const index of piece.parts) this.#world.setPartEnabled({ body, index }, isPresent);
    } catch (error) {
      // The body or the part may have left the world already.
      if (!(error instanceof FlakError && error.status === 'Stale')) throw error;
    }
  }

  /** @param {BodyId} id */
  #isLive(id) {
    try {
      return Boolean(this.#world.body(id));
    } catch (error) {
      if (error instanceof FlakError && error.status === 'Stale') return false;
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

/**
 * @param {Source} source
 * @param {Matrix4} rest
 * @param {number | undefined} skin
 * @param {Map<string, Shape>} shapes
 */
function shared({ object }, rest, skin, shapes) {
  const { geometry } = /** @type {Mesh} */ (object);
  if (!(geometry.attributes.position?.count >= 3)) return undefined;
  const key = `${geometry.uuid} ${rest.elements.map((value) => Math.round(value * 1e5))}`;
  if (!shapes.has(key)) shapes.set(key, shapeOf(geometry, rest, skin));
  return shapes.get(key);
}

/**
 * The hull of a bone's skin, unless that is too little or too flat to have one.
 * @param {import('three').Vector3[]} points
 * @param {Matrix4} rest
 */
function hullOf(points, rest) {
  try {
    return Shape.hullOfDoubles(points.flatMap((point) => point.clone().applyMatrix4(rest).toArray()));
  } catch (error) {
    if (error instanceof FlakError && error.status === 'Invalid') return undefined;
    throw error;
  }
}
