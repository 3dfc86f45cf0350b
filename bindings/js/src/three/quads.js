// The mesh that tracers and glows are drawn with.

import { Float32BufferAttribute, InstancedBufferGeometry, Mesh } from 'three';

/** @import { ShaderMaterial } from 'three' */

/**
 * Instances of a square from -1 to 1. A shader places them, so the geometry itself is neither culled nor hit.
 * @extends {Mesh<InstancedBufferGeometry, ShaderMaterial>}
 */
export class Quads extends Mesh {
  /** @param {ShaderMaterial} material */
  constructor(material) {
    super(new InstancedBufferGeometry(), material);
    this.geometry.setAttribute('position', new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3));
    this.geometry.setIndex([0, 1, 2, 0, 2, 3]);
    this.geometry.instanceCount = 0;
    this.frustumCulled = false;
  }

  /** @override */
  raycast() {}
}
