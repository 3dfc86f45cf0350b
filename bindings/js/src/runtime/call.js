// What surrounds every call: scratch memory for its arguments and results, and its error.

import { FlakError } from './error.js';
import { lastError, resetStack, wasm } from './module.js';

/** @import { Status } from '../generated/api.js' */

const SMALLEST_BLOCK = 1 << 16;
/** A larger block, such as that for a level's mesh, is given back after its call. */
const LARGEST_KEPT = 1 << 25;
const LARGEST = 2 ** 31 - 8;

/** The calls under way. A getter of one call's argument may make another. */
let depth = 0;
let [block, size, used] = [0, 0, 0];
/** @type {[block: number, size: number][]} Those that are full, and that the calls under way still point into. */
const outgrown = [];

export function enter() {
  if (!wasm) throw new FlakError('Null', 'flak is not loaded: `await init()` first');
  depth++;
}

export function leave() {
  if (--depth > 0) return;
  used = 0;
  if (size > LARGEST_KEPT) {
    outgrown.push([block, size]);
    block = size = 0;
  }
  for (let old = outgrown.pop(); old; old = outgrown.pop()) wasm.flak_release(old[0], old[1]);
}

/**
 * The address of bytes that last until the call ends. They are aligned for any type, and may hold anything.
 * @param {number} bytes
 */
export function reserve(bytes) {
  const padded = 8 * Math.ceil(bytes / 8);
  if (used + padded > size) {
    const larger = Math.max(SMALLEST_BLOCK, padded, Math.min(2 * size, LARGEST_KEPT));
    const next = larger <= LARGEST ? wasm.flak_allocate(larger) >>> 0 : 0;
    if (next === 0) throw new FlakError('Full', `there is no memory for ${bytes} bytes`);
    outgrown.push([block, size]);
    [block, size, used] = [next, larger, 0];
  }
  used += padded;
  return block + used - padded;
}

/**
 * @param {readonly string[]} statuses By their numbers.
 * @param {number} status
 */
export function check(statuses, status) {
  if (status !== 0) throw new FlakError(/** @type {Status} */ (statuses[status]), lastError());
}

/**
 * Turns a trap into an error that says what happened.
 * @param {unknown} cause
 */
export function explain(cause) {
  if (!(cause instanceof WebAssembly.RuntimeError)) return cause;
  resetStack();
  const said = lastError();
  const message = said.startsWith('this is a bug') ? said : 'flak has run out of memory, or has a bug';
  return new FlakError('Panic', message, { cause });
}
