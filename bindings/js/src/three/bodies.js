// A marked object as the definition of a body.

import { Matrix4 } from 'three';
import { Shape } from '../generated/core.js';
import { FlakError } from '../runtime/error.js';
import { Quads } from './quads.js';
import { pointsByBone, shapeOf, split } from './shapes.js';
import { hasChanged, sourceOf, worldMatrix } from './sources.js';

/** @import { Mesh, Object3D, SkinnedMesh, Vector3 } from 'three' */
/** @import { Marking } from './hittables.js' */
/** @import { Source, WorldMatrices } from './sources.js' */

/**
 * What one body is made from.
 * @typedef {object} Plan
 * @property {Source} root
 * @property {Source[]} sources
 * @property {Map<Object3D, Vector3[]>} skins The vertices that follow each bone.
 * @property {Map<Object3D, Object3D[]>} skinsOfBone The meshes that those are from.
 * @property {Map<string, Shape>} shapes Those that have been made, so that instances share them.
 */

const [whole, inverse, own] = Array.from({ length: 3 }, () => new Matrix4());

/**
 * One source for each instance that is drawn. An instance that is scaled to nothing is hidden.
 * @param {any} mesh
 */
const instancesOf = (mesh) =>
  Array.from({ length: mesh.count }, (_, at) => sourceOf(mesh, at)).filter((it) => worldMatrix(it, own).determinant());

/**
 * One body for all that is under an object.
 * @param {Object3D} object
 * @param {Marking} marking
 * @param {WorldMatrices} matrices
 * @returns {Plan}
 */
export function planWhole(object, marking, matrices) {
  /** @type {Source[]} */
  const sources = [];
  /** @type {Map<Object3D, Vector3[]>} */
  const skins = new Map();
  /** @type {Map<Object3D, Object3D[]>} */
  const skinsOfBone = new Map();
  object.traverse((/** @type {any} */ child) => {
    matrices.update(child);
    if (!child.isMesh || child instanceof Quads) return;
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
  for (const bone of skins.keys()) {
    matrices.update(bone);
    sources.push(sourceOf(bone));
  }
  return { root: sourceOf(object), sources, skins, skinsOfBone, shapes: new Map() };
}

/**
 * A body for each instance.
 * @param {Object3D} mesh
 * @returns {Plan[]}
 */
export function planInstances(mesh) {
  const common = { skins: new Map(), skinsOfBone: new Map(), shapes: new Map() };
  return instancesOf(mesh).map((root) => ({ root, sources: [sourceOf(mesh, root.instance)], ...common }));
}

/**
 * A body's pose, and its parts with the source of each.
 * @param {Plan} plan
 * @param {Marking} marking
 */
export function define({ root, sources, skins, shapes }, { material, part, skin }) {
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
  if (made.length === 0) throw new FlakError('Invalid', `${root.object.name || 'this object'} has no mesh to hit`);
  return { pose, parts: made.map((it) => it.part), sources: made.map((it) => it.source) };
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
 * @param {Vector3[]} points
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
