// Rapier's shapes as flak's, and back.

import { Pose, Shape } from '../generated/core.js';
import { FlakError } from '../runtime/error.js';

/** @import { PoseInit } from '../generated/core.js' */
/** @import { Rapier } from './mirror.js' */

/** The corners of a circle of radius 1, for a cone's base and for rounding. */
const CIRCLE = Array.from({ length: 24 }, (_, at) => [Math.cos((at * Math.PI) / 12), Math.sin((at * Math.PI) / 12)]);
/** Unit vectors toward a cube's faces, edges and corners. */
const AROUND = Array.from({ length: 27 }, (_, at) => [
  (at % 3) - 1,
  (Math.floor(at / 3) % 3) - 1,
  Math.floor(at / 9) - 1,
])
  .filter((way) => way.some(Boolean))
  .map((way) => way.map((along) => along / Math.hypot(...way)));

/** @type {(radius: number, y: number) => number[][]} */
const ring = (radius, y) => CIRCLE.map(([x, z]) => [radius * x, y, radius * z]);

/**
 * The corners of a convex shape, before any rounding.
 * @param {string} type
 * @param {any} shape
 * @returns {number[][] | undefined}
 */
function corners(type, { halfExtents: half, radius, halfHeight, vertices, a, b, c }) {
  switch (type.replace('Round', '')) {
    case 'Cuboid':
      return [0, 1, 2, 3, 4, 5, 6, 7].map((at) =>
        [half.x, half.y, half.z].map((it, axis) => (at & (1 << axis) ? it : -it)),
      );
    case 'Cylinder':
      return [...ring(radius, halfHeight), ...ring(radius, -halfHeight)];
    case 'Cone':
      return [[0, halfHeight, 0], ...ring(radius, -halfHeight)];
    case 'Triangle':
      return [a, b, c].map(({ x, y, z }) => [x, y, z]);
    case 'ConvexPolyhedron':
      return Array.from({ length: vertices.length / 3 }, (_, at) => [...vertices.slice(3 * at, 3 * at + 3)]);
  }
  return undefined;
}

/**
 * @param {string} type
 * @param {any} shape
 */
function single(type, shape) {
  const { halfExtents: half, radius, halfHeight, borderRadius } = shape;
  switch (type) {
    case 'Ball':
      return Shape.sphere(radius);
    case 'Cuboid':
      return Shape.cuboid([2 * half.x, 2 * half.y, 2 * half.z]);
    case 'Capsule':
      return Shape.capsule(radius, 2 * (halfHeight + radius));
    case 'Cylinder':
      return Shape.cylinder(radius, 2 * halfHeight);
    case 'HalfSpace':
      return Shape.plane(shape.normal);
    case 'TriMesh':
      return Shape.mesh(shape.vertices, shape.indices);
    case 'Triangle':
      return Shape.meshOfDoubles(corners(type, shape)?.flat() ?? [], [0, 1, 2]);
    case 'HeightField': {
      // Rapier counts squares, and keeps its heights column by column.
      const [rows, columns, { heights, scale }] = [shape.nrows + 1, shape.ncols + 1, shape];
      const height = (/** @type {number} */ at) => scale.y * heights[(at % columns) * rows + Math.floor(at / columns)];
      const byRow = Float64Array.from({ length: rows * columns }, (_, at) => height(at));
      return Shape.heightfieldOfDoubles(columns, byRow, [scale.x, scale.z]);
    }
  }
  const points = corners(type, shape);
  if (!points)
    throw new FlakError('Invalid', `a Rapier ${type} cannot be marked: add a body yourself, and \`link\` it`);
  const round = (/** @type {number[]} */ point) =>
    AROUND.flatMap((way) => point.map((it, axis) => it + borderRadius * way[axis]));
  return Shape.hullOfDoubles(borderRadius ? points.flatMap(round) : points.flat());
}

/**
 * A shape, or those of a compound, each with its pose.
 * @param {Rapier} R
 * @param {any} shape
 * @param {PoseInit} pose
 * @returns {{ shape: Shape, pose: PoseInit }[]}
 */
export function fromRapier(R, shape, pose) {
  const type = R.ShapeType[shape.type];
  if (type !== 'Compound') return [{ shape: single(type, shape), pose }];
  return shape.shapes.flatMap((/** @type {unknown} */ inner, /** @type {number} */ at) =>
    fromRapier(R, inner, Pose.place(pose, { position: shape.positions[at], rotation: shape.rotations[at] })),
  );
}

/**
 * A collider for a log or the like. A mesh becomes its hull.
 * @param {Rapier} R
 * @param {Shape} shape
 */
export function toRapier({ ColliderDesc }, shape) {
  const { kind, radius, height, size, vertices } = shape.geometry();
  if (kind === 'Sphere') return ColliderDesc.ball(radius);
  if (kind === 'Cuboid') return ColliderDesc.cuboid(size.x / 2, size.y / 2, size.z / 2);
  if (kind === 'Capsule') return ColliderDesc.capsule(Math.max(height / 2 - radius, 0), radius);
  if (kind === 'Cylinder') return ColliderDesc.cylinder(height / 2, radius);
  const hull = ColliderDesc.convexHull(Float32Array.from(vertices.flatMap(({ x, y, z }) => [x, y, z])));
  if (!hull) throw new FlakError('Invalid', `a ${kind} cannot be a dynamic body`);
  return hull;
}
