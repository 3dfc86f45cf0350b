// Which parts of a marked object are there to be hit. This reads no world matrix, so it is cheap enough for scenery.

/** @import { InstancedMesh, Object3D } from 'three' */
/** @import { Link } from './hittables.js' */

/**
 * @typedef {object} Slot One part.
 * @property {Link} link
 * @property {number} index
 * @property {number} instance
 * @property {boolean} isPresent
 * @property {boolean} wasEnabled Its own setting, which it gets back when it returns.
 */

/**
 * The parts of one mesh or bone.
 * @typedef {object} Piece
 * @property {Object3D} object
 * @property {Object3D[]} meshes Those that draw it. A bone need not be in the scene, so its skins stand for it.
 * @property {Slot[]} slots
 * @property {boolean} isPresent
 * @property {number} count That of an instanced mesh, as last seen.
 * @property {number} version That of its `instanceMatrix`.
 */

/** @param {Object3D} object */
function topOf(object) {
  while (object.parent) object = object.parent;
  return object;
}

/** @param {any} object */
const isScene = (object) => object.isScene === true;

/**
 * Whether the matrix that starts at `at` is scaled to nothing: its determinant is 0.
 * @param {ArrayLike<number>} m
 * @param {number} at
 */
function isSingular(m, at) {
  const x = m[at + 5] * m[at + 10] - m[at + 6] * m[at + 9];
  const y = m[at + 6] * m[at + 8] - m[at + 4] * m[at + 10];
  const z = m[at + 4] * m[at + 9] - m[at + 5] * m[at + 8];
  return m[at] * x + m[at + 1] * y + m[at + 2] * z === 0;
}

/**
 * Whether an object or an ancestor is scaled to nothing.
 * @param {Object3D | null} object
 */
function isCollapsed(object) {
  for (; object; object = object.parent) {
    const { scale } = object;
    if (object.matrixAutoUpdate ? scale.x * scale.y * scale.z === 0 : isSingular(object.matrix.elements, 0))
      return true;
  }
  return false;
}

/** Watches one marked object. three.js does not tell it that an ancestor has been removed, so this looks each time. */
export class Presence {
  #pieces;
  #moves;
  #wasInScene;

  /**
   * @param {Object3D} object
   * @param {Link[]} links
   * @param {Map<Object3D, Object3D[]>} skinsOfBone
   * @param {boolean} moves
   */
  constructor(object, links, skinsOfBone, moves) {
    /** @type {Map<Object3D, Piece>} */
    const pieces = new Map();
    for (const link of links) {
      link.parts.forEach(({ object, instance }, index) => {
        const meshes = skinsOfBone.get(object) ?? [object];
        const piece = pieces.get(object) ?? { object, meshes, slots: [], isPresent: true, count: -1, version: -1 };
        pieces.set(object, piece);
        piece.slots.push({ link, index, instance, isPresent: true, wasEnabled: true });
      });
    }
    this.object = object;
    this.#pieces = [...pieces.values()];
    this.#moves = moves;
    this.#wasInScene = isScene(topOf(object));
  }

  /**
   * Lists the parts that have gone or come back. It returns false if the object itself has left its scene.
   * @param {Slot[]} changed
   */
  update(changed) {
    const top = topOf(this.object);
    if (this.#wasInScene && !isScene(top)) return false;
    this.#wasInScene = isScene(top);
    const isWholeThere = !isCollapsed(this.object);
    for (let index = 0; index < this.#pieces.length; index++) {
      const piece = this.#pieces[index];
      const isPresent = isWholeThere && (piece.object === this.object || isDrawn(piece, top));
      // Scenery's instances are looked at only when the renderer would upload them again.
      const mayDiffer = piece.slots[0].instance >= 0 && (haveInstancesChanged(piece) || this.#moves);
      if (mayDiffer || isPresent !== piece.isPresent) setPresent(piece, isPresent, changed);
    }
    return true;
  }
}

/**
 * @param {Piece} piece
 * @param {Object3D} top
 */
function isDrawn({ object, meshes }, top) {
  for (let at = 0; at < meshes.length; at++) {
    if (topOf(meshes[at]) === top && !isCollapsed(meshes[at])) return meshes[at] === object || !isCollapsed(object);
  }
  return false;
}

/** @param {Piece} piece */
function haveInstancesChanged(piece) {
  const { count, instanceMatrix } = /** @type {InstancedMesh} */ (piece.object);
  if (count === piece.count && instanceMatrix.version === piece.version) return false;
  piece.count = count;
  piece.version = instanceMatrix.version;
  return true;
}

/**
 * @param {Piece} piece
 * @param {boolean} isPresent
 * @param {Slot[]} changed
 */
function setPresent(piece, isPresent, changed) {
  const mesh = /** @type {InstancedMesh} */ (piece.object);
  piece.isPresent = isPresent;
  for (let at = 0; at < piece.slots.length; at++) {
    const slot = piece.slots[at];
    const { instance } = slot;
    const isHidden = instance >= 0 && (instance >= mesh.count || isSingular(mesh.instanceMatrix.array, 16 * instance));
    if (slot.isPresent === (isPresent && !isHidden)) continue;
    slot.isPresent = !slot.isPresent;
    changed.push(slot);
  }
}
