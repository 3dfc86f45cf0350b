// How a call's arguments go in, and its results come out. The generated methods are made of these.

import { check, enter, leave, reserve } from './call.js';
import { expected, under, unfit } from './error.js';
import { memory } from './module.js';
import { asArray, putItems, readItems, reset } from './structs.js';
import { Table, checkTable, loadTable, storeTable } from './table.js';

/** @import { Codec } from './scalars.js' */

/**
 * The address of a copy of a struct, or of a table's only row.
 * @param {Codec} codec
 * @param {unknown} value
 * @param {string} name
 */
export function byAddress(codec, value, name) {
  try {
    if (value instanceof Table) {
      if (value.rows !== 1) throw unfit(`the table must have 1 row, not ${value.rows}`);
      return storeTable(value, codec);
    }
    const at = reserve(codec.size);
    reset(codec, at, 1);
    codec.write(at, value);
    return at;
  } catch (error) {
    throw under(error, name);
  }
}

/**
 * @param {Codec} codec
 * @param {unknown} value
 * @param {string} name
 */
export function byValue(codec, value, name) {
  if (!codec.pass) return byAddress(codec, value, name);
  try {
    return codec.pass(value);
  } catch (error) {
    throw under(error, name);
  }
}

/**
 * @param {Codec} codec
 * @param {unknown} items
 * @param {string} name
 */
export function countOf(codec, items, name) {
  try {
    return items instanceof Table ? items.rows : asArray(codec, items).length;
  } catch (error) {
    throw under(error, name);
  }
}

/**
 * The address of a copy of an array or a table.
 * @param {Codec} codec
 * @param {unknown} items
 * @param {number} count
 * @param {string} name
 */
export function many(codec, items, count, name) {
  try {
    return items instanceof Table ? storeTable(items, codec) : putItems(codec, asArray(codec, items), count);
  } catch (error) {
    throw under(error, name);
  }
}

/** What stands for an array that is left out. */
export const NONE = /** @type {readonly never[]} */ (Object.freeze([]));

/**
 * Gives the game what a call has changed in its array.
 * @param {Codec} codec
 * @param {any} items
 * @param {number} at
 * @param {number} count
 */
export function copyBack(codec, items, at, count) {
  if (items instanceof Table) loadTable(items, codec, at, count);
  else for (let index = 0; index < count; index++) items[index] = codec.read(at + index * codec.size);
}

/**
 * Refuses a place for results, if one is given, before the call has changed anything.
 * @param {Codec} codec
 * @param {unknown} into
 * @param {boolean} [isPacked]
 */
export function checkInto(codec, into, isPacked = false) {
  if (into === undefined) return;
  try {
    if (!isPacked) checkTable(codec, into);
    else if (!(into instanceof Float32Array)) throw expected('a Float32Array', into);
  } catch (error) {
    throw under(error, 'into');
  }
}

/**
 * @param {Codec} codec
 * @param {number} at
 * @param {Table} [into]
 */
export const take = (codec, at, into) => (into ? loadTable(into, codec, at, 1) : codec.read(at));

/**
 * A result that may be none, which leaves a table with no rows.
 * @param {Codec} codec
 * @param {number} at
 * @param {number} found
 * @param {Table} [into]
 */
export function takeIfFound(codec, at, found, into) {
  if (memory().u8[found]) return take(codec, at, into);
  return into ? loadTable(into, codec, at, 0) : null;
}

/** @param {Codec} codec */
export const roomFor = (codec) => codec.room ?? 64;

/**
 * Whether a call must be made again, since its list did not fit.
 * @param {readonly string[]} statuses
 * @param {number} status
 * @param {Codec} codec
 * @param {number} count The address of the list's length.
 */
export function overflowed(statuses, status, codec, count) {
  if (statuses[status] !== 'NoRoom') {
    check(statuses, status);
    return false;
  }
  codec.room = Math.ceil(1.25 * memory().u32[count >>> 2]);
  return true;
}

/**
 * @param {Codec} codec
 * @param {number} at
 * @param {number} count The address of the list's length.
 * @param {Table} [into]
 */
export function takeAll(codec, at, count, into) {
  const rows = memory().u32[count >>> 2];
  return into ? loadTable(into, codec, at, rows) : readItems(codec, at, rows);
}

/**
 * Structs of `f32` alone, as one array. With `into`, it copies those that fit and says how many there are.
 * @param {Codec} codec
 * @param {number} at
 * @param {number} count The address of the list's length.
 * @param {Float32Array} [into]
 */
export function takePacked(codec, at, count, into) {
  const { u32, f32 } = memory();
  const rows = u32[count >>> 2];
  const first = at >>> 2;
  const width = codec.size >>> 2;
  if (!into) return f32.slice(first, first + rows * width);
  // `set` would need a view of this length, which is garbage.
  const floats = width * Math.min(rows, Math.floor(into.length / width));
  for (let index = 0; index < floats; index++) into[index] = f32[first + index];
  return rows;
}

/** @param {Codec} codec */
export function defaults(codec) {
  enter();
  try {
    const at = reserve(codec.size);
    reset(codec, at, 1);
    return codec.read(at);
  } finally {
    leave();
  }
}
