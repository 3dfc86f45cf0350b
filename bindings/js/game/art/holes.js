// The marks that bullets leave on what does not move.

import { CircleGeometry, InstancedMesh, MeshBasicMaterial, Object3D } from 'three';

/** @import { Vector3Like } from 'three' */

const MOST = 600;
const stand = new Object3D();

export class Holes extends InstancedMesh {
  #made = 0;

  constructor() {
    super(new CircleGeometry(1, 7), new MeshBasicMaterial({ color: 0x1c1815 }), MOST);
    this.frustumCulled = false;
    this.count = 0;
  }

  /**
   * @param {Vector3Like} at
   * @param {Vector3Like} normal
   * @param {number} radius
   */
  punch(at, normal, radius) {
    stand.position.copy(at).addScaledVector(/** @type {import('three').Vector3} */ (normal), 0.006);
    stand.lookAt(at.x + normal.x, at.y + normal.y, at.z + normal.z);
    stand.scale.setScalar(radius);
    stand.updateMatrix();
    this.setMatrixAt(this.#made++ % MOST, stand.matrix);
    this.count = Math.min(this.#made, MOST);
    this.instanceMatrix.needsUpdate = true;
  }
}
