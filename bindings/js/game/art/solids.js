// Flat-shaded meshes, which all the scenery is built from.

import { BoxGeometry, CylinderGeometry, Mesh, MeshLambertMaterial } from 'three';

/** @import { BufferGeometry, Object3D } from 'three' */
/** @typedef {[number, number, number]} Triple */

/**
 * @param {Object3D} parent
 * @param {BufferGeometry} geometry
 * @param {number} color
 * @param {Triple} at
 */
export function solid(parent, geometry, color, at = [0, 0, 0]) {
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color, flatShading: true }));
  mesh.position.set(...at);
  mesh.castShadow = mesh.receiveShadow = true;
  parent.add(mesh);
  return mesh;
}

/** @type {(parent: Object3D, size: Triple, color: number, at: Triple) => ReturnType<typeof solid>} */
export const box = (parent, size, color, at) => solid(parent, new BoxGeometry(...size), color, at);

/**
 * A tube that runs toward -Z from a point.
 * @type {(parent: Object3D, radius: number, length: number, color: number, at: Triple) => ReturnType<typeof solid>}
 */
export const barrel = (parent, radius, length, color, at) =>
  solid(
    parent,
    new CylinderGeometry(radius, radius, length, 10).rotateX(Math.PI / 2).translate(0, 0, -length / 2),
    color,
    at,
  );
