// Where a body is at any time, and what state its parts are in.
/** @import { Body, Condition, Motion, Part, Pose } from './format.js' */
import { ZERO, addScaled, clamp, compose, mix, nest, norm, scale, sub, turn, unit } from './vector.js';

/**
 * The index of the last item at or before a time, or -1.
 * @template T
 * @param {T[]} items In time order.
 * @param {number} time
 * @param {(item: T) => number} timeOf
 */
export function lastBy(items, time, timeOf) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items[middle]) <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** @type {(key: Motion, time: number) => Pose} */
function coasted(key, time) {
  if (!key.velocity && !key.spin) return key;
  const since = time - key.time;
  return {
    at: addScaled(key.at, key.velocity ?? ZERO, since),
    rotation: compose(turn(scale(key.spin ?? ZERO, since)), key.rotation),
  };
}

/** @type {(body: Body, time: number) => boolean} */
export const isPresent = ({ added = -Infinity, removed = Infinity }, time) => time >= added && time <= removed;

/**
 * A body waits where it was added, and where it was removed.
 * @type {(body: Pick<Body, 'motion' | 'added' | 'removed'>, when: number) => Pose}
 */
export function poseAt({ motion, added = -Infinity, removed = Infinity }, when) {
  const time = clamp(when, added, removed);
  const index = Math.max(
    lastBy(motion, time, (key) => key.time),
    0,
  );
  const [key, next] = [motion[index], motion[index + 1]];
  const pose = coasted(key, time);
  if (!next?.steered || next.time <= key.time) return pose;
  // Under constant acceleration, what coasting misses by grows as the square of the time.
  const share = ((time - key.time) / (next.time - key.time)) ** 2;
  const { at, rotation } = coasted(key, next.time);
  const [x, y, z, w] = compose(next.rotation, [-rotation[0], -rotation[1], -rotation[2], rotation[3]]);
  const angle = 2 * Math.atan(norm([x, y, z]) / w);
  return {
    at: addScaled(pose.at, sub(next.at, at), share),
    rotation: compose(turn(scale(unit([x, y, z]), angle * share)), pose.rotation),
  };
}

/**
 * A part's frame in the world.
 * @type {(bodyPose: Pose, part: Part, time: number) => Pose}
 */
export function partPoseAt(bodyPose, { pose, path }, time) {
  if (!path) return pose ? nest(bodyPose, pose) : bodyPose;
  const index = lastBy(path, time, (sample) => sample[0]);
  const [[from, x, y, z, ...first], [to, u, v, w, ...second]] = [index, index + 1].map(
    (i) => path[clamp(i, 0, path.length - 1)],
  );
  const share = to > from ? (time - from) / (to - from) : 0;
  const sign = first.reduce((sum, q, i) => sum + q * second[i], 0) < 0 ? -1 : 1;
  const [i, j, k, r] = first.map((q, n) => q + (sign * second[n] - q) * share);
  const size = Math.hypot(i, j, k, r);
  return { at: mix([x, y, z], [u, v, w], share), rotation: [i / size, j / size, k / size, r / size] };
}

/**
 * The frame that a mark rides with: its limb's, or else its body's.
 * @type {(body: Body, part: Part | undefined, time: number) => Pose}
 */
export const markFrameAt = (body, part, time) =>
  part?.path ? partPoseAt(poseAt(body, time), part, time) : poseAt(body, time);

/** @type {(part: Part, time: number) => { shape: number, material: number }} */
export function fittingAt(part, time) {
  const refit = part.refits?.[lastBy(part.refits, time, ([since]) => since)];
  return refit ? { shape: refit[1], material: refit[2] } : part;
}

/** @type {(conditions: Condition[], time: number) => Condition} */
const conditionIn = (conditions, time) => conditions[lastBy(conditions, time, (key) => key[0])] ?? [0, 1, true];

/**
 * A part that has no integrity of its own shows its body's health.
 * @type {(body: Body, part: Part, time: number) => { left: number, there: boolean }}
 */
export function conditionAt(body, part, time) {
  const [, left, there] = conditionIn(part.conditions, time);
  return { left: part.integrity === undefined ? conditionIn(body.health, time)[1] : left, there };
}
