// One method of `scripts/bench web`. bench/src/methods/node.rs sends it a scene, and then each tick's poses and shots.

import { readSync, writeSync } from 'node:fs';
import { flak } from './flak.js';
import { rapier } from './rapier.js';

/**
 * A pose is a position and a quaternion, as seven numbers.
 * @typedef {{ pose: number[], size: number[], columns?: number, heights?: number[] }} Part
 * @typedef {object} Scene
 * @property {{ pose: number[], moves: boolean, parts: Part[] }[]} things
 * @property {[number, number, number]} gravity
 * @property {number[] | null} drag Deceleration over speed, for each `dragStep` of speed. In a vacuum there is none.
 * @property {number} dragStep
 * @property {number} coefficient
 * @property {number} dt
 * @property {number} lifeTicks
 * @property {number} projectiles
 */

/**
 * Each pose is a thing's index and its seven numbers. Each shot is a slot, a speed, a place and a direction.
 * @typedef {object} Method
 * @property {(poses: Float64Array) => void} [prepare] Work that is not timed.
 * @property {(poses: Float64Array, shots: Float64Array, answer: Float64Array) => void} tick It writes how many hit at 1,
 *   how many ended at 2, and then their slots.
 */

let inbox = new ArrayBuffer(4);

/** @param {number} length */
function read(length) {
  if (inbox.byteLength < length) inbox = new ArrayBuffer(2 * length);
  const bytes = new Uint8Array(inbox, 0, length);
  for (let done = 0; done < length;) done += readSync(0, bytes, done, length - done, null) || process.exit();
  return bytes;
}

const receive = () => read(new DataView(read(4).buffer).getUint32(0, true));

const way = process.argv[2];
/** @type {Scene} */
const scene = JSON.parse(new TextDecoder().decode(receive()));
const method = await (way === 'flak' ? flak(scene) : rapier(scene, way.includes('simd'), way.includes('flat')));
const answer = new Float64Array(3 + scene.projectiles);
for (;;) {
  const { buffer, length } = receive();
  const message = new Float64Array(buffer, 0, length / 8);
  const [poses, shots] = [message.subarray(2, 2 + 8 * message[0]), message.subarray(2 + 8 * message[0])];
  method.prepare?.(poses);
  const start = performance.now();
  method.tick(poses, shots, answer);
  answer[0] = (performance.now() - start) / 1000;
  const bytes = new Uint8Array(answer.buffer, 0, 8 * (3 + answer[2]));
  for (let done = 0; done < bytes.length;) done += writeSync(1, bytes, done);
}
