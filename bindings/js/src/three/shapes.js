// three.js geometry as flak's shapes.

import { Matrix4, Quaternion, Vector3 } from 'three';
import { Shape } from '../generated/core.js';

/** @import { BufferGeometry, SkinnedMesh } from 'three' */
/** @import { PoseInit } from '../generated/core.js' */

/** How much a box, a ball or a capsule may be sheared or squashed, as a share of its size, and stay exact. */
const TOLERANCE = 1e-4;

/**
 * A matrix as a pose, and what is left of it: its scale, mirror and shear, which go into a shape's vertices.
 * @param {Matrix4} matrix
 */
export function split(matrix) {
  const [position, rotation, scale] = [new Vector3(), new Quaternion(), new Vector3()];
  matrix.decompose(position, rotation, scale);
  const rest = new Matrix4().compose(position, rotation.normalize(), scale.setScalar(1)).invert().multiply(matrix);
  return { pose: /** @type {PoseInit} */ ({ position, rotation }), rest };
}

/**
 * An exact shape for a geometry that is still the box or the ball that it was made as.
 * @param {BufferGeometry} geometry
 * @param {Matrix4} rest
 */
function primitive(geometry, { elements }) {
  const [x, y, z] = [0, 5, 10].map((at) => Math.abs(elements[at]));
  const slack = TOLERANCE * Math.min(x, y, z);
  if ([1, 2, 4, 6, 8, 9].some((at) => Math.abs(elements[at]) > slack)) return undefined;
  const { width, height, depth, radius, phiLength, thetaLength } = /** @type {any} */ (geometry).parameters ?? {};
  const { position } = geometry.attributes;
  const point = new Vector3();
  /** `translate`, `scale` and the like change the vertices, and leave `parameters` as they were. */
  const everyVertex = (/** @type {(point: Vector3) => number} */ share) =>
    Array.from({ length: position.count }, (_, at) => share(point.fromBufferAttribute(position, at))).every(
      (reach) => Math.abs(reach - 1) < TOLERANCE,
    );
  if (geometry.type === 'BoxGeometry') {
    const isBox = everyVertex(
      (it) => 2 * Math.max(Math.abs(it.x / width), Math.abs(it.y / height), Math.abs(it.z / depth)),
    );
    geometry.computeBoundingBox();
    const isWhole = geometry.boundingBox?.getSize(point).distanceTo({ x: width, y: height, z: depth }) ?? 1;
    if (isBox && isWhole < TOLERANCE * Math.min(width, height, depth))
      return Shape.cuboid([x * width, y * height, z * depth]);
  }
  const isRound = Math.abs(x - y) <= slack && Math.abs(x - z) <= slack;
  const isBall = geometry.type === 'SphereGeometry' && isRound && phiLength >= 2 * Math.PI && thetaLength >= Math.PI;
  return isBall && everyVertex((it) => it.length() / radius) ? Shape.sphere(x * radius) : undefined;
}

/**
 * The shape of the triangles that a geometry draws.
 * @param {BufferGeometry} geometry
 * @param {Matrix4} rest From `split`.
 * @param {number} [skin] The thickness of each face, if the mesh is hollow.
 */
export function shapeOf(geometry, rest, skin) {
  const { position } = geometry.attributes;
  const all = geometry.index?.count ?? position.count;
  const start = Math.min(geometry.drawRange.start, all);
  const count = 3 * Math.floor(Math.min(geometry.drawRange.count, all - start) / 3);
  const exact = skin === undefined && count === all ? primitive(geometry, rest) : undefined;
  if (exact) return exact;

  const [vertices, point] = [new Float64Array(3 * position.count), new Vector3()];
  for (let at = 0; at < position.count; at++) {
    point
      .fromBufferAttribute(position, at)
      .applyMatrix4(rest)
      .toArray(vertices, 3 * at);
  }
  const indices = Uint32Array.from({ length: count }, (_, at) => geometry.index?.getX(start + at) ?? start + at);
  return Shape.meshOfDoubles(vertices, indices, { clockwise: rest.determinant() < 0, skin });
}

/**
 * For each bone, the vertices that follow it most, in its own frame.
 * @param {SkinnedMesh} mesh
 */
export function pointsByBone({ geometry, skeleton, bindMatrix }) {
  const { position, skinIndex, skinWeight } = geometry.attributes;
  /** @type {Vector3[][]} */
  const points = skeleton.bones.map(() => []);
  for (let at = 0; at < position.count; at++) {
    const weights = [0, 1, 2, 3].map((slot) => skinWeight.getComponent(at, slot));
    const bone = skinIndex.getComponent(at, weights.indexOf(Math.max(...weights)));
    const point = new Vector3().fromBufferAttribute(position, at).applyMatrix4(bindMatrix);
    points[bone]?.push(point.applyMatrix4(skeleton.boneInverses[bone]));
  }
  return points;
}
