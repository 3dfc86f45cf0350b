// Numbers, choices and handles, as they lie in the module's memory.

import { expected } from './error.js';
import { memory } from './module.js';

/**
 * How the values of one type cross.
 * @typedef {object} Codec
 * @property {'f64' | 'f32' | 'u8' | 'u32' | 'u53' | 'u64' | 'bool' | 'choice' | 'handle' | 'tuple' | 'struct' | 'maybe'
 *   | 'pointer'} form
 * @property {number} size
 * @property {number} align
 * @property {(at: number) => any} read
 * @property {(at: number, value: any) => void} write What `value` leaves out stays as it is.
 * @property {(value: any) => number | bigint} [pass] It as an argument, if that is not an address.
 * @property {() => Uint8Array} [blank] The bytes of its defaults, if those are not zeros.
 * @property {(table: any) => void} [beforeStore] Refuses a table of them that lacks a column which it needs.
 * @property {(table: any, at: number) => void} [afterLoad] Amends a table that has been filled from those at `at`.
 * @property {Field[]} [fields]
 * @property {readonly string[]} [names] Those of a choice.
 * @property {string} [name]
 * @property {number} [room] How long a list of them has had to be.
 */

/** @typedef {{ name: string, codec: Codec, offset: number }} Field */

/** @param {unknown} value */
function number(value) {
  if (typeof value !== 'number') throw expected('a number', value);
  return value;
}

/**
 * @param {unknown} value
 * @param {number} most
 */
export function whole(value, most) {
  if (typeof value === 'number' && value >= 0 && value <= most && Math.floor(value) === value) return value;
  throw expected(`a whole number from 0 to ${most}`, value);
}

/** @param {unknown} value */
function big(value) {
  if (typeof value !== 'bigint') return BigInt(whole(value, Number.MAX_SAFE_INTEGER));
  if (BigInt.asUintN(64, value) !== value) throw expected('from 0 to 2⁶⁴ − 1', value);
  return value;
}

/** @param {unknown} value */
function bit(value) {
  if (typeof value !== 'boolean') throw expected('true or false', value);
  return value ? 1 : 0;
}

/**
 * @param {Codec['form']} form
 * @param {keyof ReturnType<typeof memory>} view
 * @param {(value: unknown) => any} pass
 * @param {(stored: any) => unknown} [show]
 * @returns {Codec & { pass: typeof pass }}
 */
function scalar(form, view, pass, show = (stored) => stored) {
  const size = Number(view.slice(1)) / 8;
  return {
    form,
    size,
    align: size,
    pass,
    read: (at) => show(memory()[view][at / size]),
    write: (at, value) => void (memory()[view][at / size] = pass(value)),
  };
}

export const f64 = scalar('f64', 'f64', number);
export const f32 = scalar('f32', 'f32', number);
export const u8 = scalar('u8', 'u8', (value) => whole(value, 0xff));
export const u32 = scalar('u32', 'u32', (value) => whole(value, 0xffff_ffff));
/** 64 bits that are a count or the game's own number. */
export const u53 = scalar('u53', 'u64', (value) => big(whole(value, Number.MAX_SAFE_INTEGER)), Number);
/** 64 bits that are all used, as in a hash. */
export const u64 = scalar('u64', 'u64', big);
export const bool = scalar('bool', 'u8', bit, Boolean);

/**
 * @param {readonly string[]} names
 * @returns {Codec}
 */
export function choice(names) {
  /** @type {Map<unknown, number>} */
  const numbers = new Map(names.map((name, index) => [name, index]));
  const pass = (/** @type {unknown} */ value) => {
    const found = numbers.get(value);
    if (found === undefined) throw expected(`one of ${names.join(', ')}`, value);
    return found;
  };
  return { ...scalar('choice', 'u32', pass, (index) => names[index] ?? 'Unknown'), names };
}

/** @param {Codec} codec A choice. */
export const named = (codec) => Object.freeze(Object.fromEntries((codec.names ?? []).map((name) => [name, name])));

const asNumber = new Float64Array(1);
const [asHalves, asBits] = [new Uint32Array(asNumber.buffer), new BigUint64Array(asNumber.buffer)];
/** An argument of 64 bits must be a BigInt, which is garbage. These are those of the handles that were last passed. */
const passed = { numbers: new Float64Array(4096), bits: Array.from({ length: 4096 }, () => 0n) };

/** @param {unknown} value */
function handleOrNone(value) {
  if (value === null) return 0;
  if (typeof value !== 'number' || !(value >= 0 && value < Infinity)) throw expected('a handle', value);
  return value;
}

/**
 * A handle is the number that has its 64 bits. Its kind, at the top, makes that a finite number that no other handle
 * equals, so it compares, keys a map, lies in a typed array and survives JSON.
 * @type {Codec}
 */
export const handle = {
  ...scalar('handle', 'f64', handleOrNone),
  pass(value) {
    asNumber[0] = handleOrNone(value);
    const slot = (asHalves[0] ^ (asHalves[1] >>> 17)) & (passed.bits.length - 1);
    if (passed.numbers[slot] !== asNumber[0]) {
      passed.numbers[slot] = asNumber[0];
      passed.bits[slot] = asBits[0];
    }
    return passed.bits[slot];
  },
};
