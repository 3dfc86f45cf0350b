// The meshes, instances and bones that parts stand for, and where they are.

import { Matrix4 } from 'three';

/** @import { InstancedMesh, Object3D } from 'three' */

/**
 * What a part stands for.
 * @typedef {object} Source
 * @property {Object3D} object A mesh or a bone.
 * @property {number} instance Which of an instanced mesh's instances, or -1.
 * @property {Float64Array} last Its matrix in its body's frame, as last sent.
 */

const ofInstance = new Matrix4();

/**
 * @param {Object3D} object
 * @returns {Source}
 */
export const sourceOf = (object, instance = -1) => ({ object, instance, last: new Float64Array(16) });

/**
 * @param {Source} source
 * @param {Matrix4} into
 */
export function worldMatrix({ object, instance }, into) {
  if (instance < 0) return into.copy(object.matrixWorld);
  /** @type {InstancedMesh} */ (object).getMatrixAt(instance, ofInstance);
  return into.multiplyMatrices(object.matrixWorld, ofInstance);
}

/**
 * Whether a matrix differs from the last by more than rounding. If so, it becomes the last.
 * @param {Float64Array} last
 * @param {Matrix4} matrix
 */
export function hasChanged(last, { elements }) {
  for (let at = 0; at < 16; at++) {
    if (Math.abs(last[at] - elements[at]) <= 1e-9) continue;
    for (; at < 16; at++) last[at] = elements[at];
    return true;
  }
  return false;
}

/** Updates world matrices, each at most once in a round, wherever in the scene their objects are. */
export class WorldMatrices {
  /** @type {WeakMap<Object3D, number>} */
  #updatedIn = new WeakMap();
  #round = 0;

  /** Call it when objects may have moved. */
  startRound() {
    this.#round++;
  }

  /**
   * Updates an object and its ancestors, even those whose `matrix` the game writes itself.
   * @param {Object3D} object
   */
  update(object) {
    if (this.#updatedIn.get(object) === this.#round) return;
    this.#updatedIn.set(object, this.#round);
    if (object.parent) this.update(object.parent);
    // The flag forces the update. It is put back, since the renderer needs it to update the other children.
    const { matrixWorldNeedsUpdate } = object;
    object.matrixWorldNeedsUpdate = true;
    object.updateWorldMatrix(false, false);
    object.matrixWorldNeedsUpdate = matrixWorldNeedsUpdate;
  }
}
