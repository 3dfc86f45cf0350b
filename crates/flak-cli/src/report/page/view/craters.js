// Heightfields as their craters have left them.
/** @import { Part, Shape, Vec } from '../replay/format.js' */
/** @import { Model } from '../replay/model.js' */
/** @import { Mesh } from './meshes.js' */
/** @import { Solids } from './solids.js' */
import { lastBy, partPoseAt, poseAt } from '../replay/motion.js';
import { toLocal } from '../replay/vector.js';
import { meshOf } from './meshes.js';

/** Each crater makes the whole mesh again, so a terrain of more triangles is left as it was. */
const MOST_DUG_TRIANGLES = 40_000;

/**
 * Lowers vertices to the underside of each ball, as the world does.
 * @type {(vertices: number[], balls: { centre: Vec, radius: number }[]) => number[]}
 */
export function dug(vertices, balls) {
  const lowered = [...vertices];
  for (const { centre, radius } of balls) {
    for (let i = 0; i < lowered.length; i += 3) {
      const squared = radius ** 2 - (lowered[i] - centre[0]) ** 2 - (lowered[i + 2] - centre[2]) ** 2;
      if (squared > 0) lowered[i + 1] = Math.min(lowered[i + 1], centre[1] - Math.sqrt(squared));
    }
  }
  return lowered;
}

export class Craters {
  /** @type {Map<Part, { shape: Extract<Shape, { vertices: number[] }>, balls: { time: number, centre: Vec, radius: number }[], count: number, mesh?: Mesh }>} */
  #grounds = new Map();

  /** @param {Model} model */
  constructor({ moments, shapes }) {
    for (const { event, body, part } of moments) {
      const shape = part && shapes[part.shape];
      if (event.kind !== 'crater' || !body || !part || shape?.kind !== 'terrain') continue;
      if (shape.triangles.length > 3 * MOST_DUG_TRIANGLES) continue;
      const { time, at, radius = 0 } = event;
      const ground = this.#grounds.get(part) ?? { shape, balls: [], count: 0 };
      ground.balls.push({ time, centre: toLocal(partPoseAt(poseAt(body, time), part, time), at), radius });
      this.#grounds.set(part, ground);
    }
  }

  /** @param {Part} part */
  digs(part) {
    return this.#grounds.has(part);
  }

  /**
   * A part's mesh at a time, if it has been dug by then.
   * @param {Part} part
   * @param {number} time
   * @param {Solids} solids
   */
  meshAt(part, time, solids) {
    const ground = this.#grounds.get(part);
    if (!ground) return undefined;
    const count = lastBy(ground.balls, time, (ball) => ball.time) + 1;
    if (count !== ground.count) {
      if (ground.mesh) solids.release(ground.mesh);
      const vertices = dug(ground.shape.vertices, ground.balls.slice(0, count));
      [ground.count, ground.mesh] = [count, count ? meshOf({ ...ground.shape, vertices }).mesh : undefined];
    }
    return ground.mesh;
  }
}
