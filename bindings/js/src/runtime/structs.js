// Structs, options, text and lists, laid out as C lays them out with pointers of 32 bits.

import { reserve } from './call.js';
import { expected, under, unfit } from './error.js';
import { memory, textAt, wasm } from './module.js';
import { bool, u8 } from './scalars.js';

/** @import { Codec, Field } from './scalars.js' */

/** @param {Record<string, Codec>} members */
function layOut(members) {
  let [size, align] = [0, 1];
  const fields = Object.entries(members).map(([name, codec]) => {
    const offset = codec.align * Math.ceil(size / codec.align);
    [size, align] = [offset + codec.size, Math.max(align, codec.align)];
    return { name, codec, offset };
  });
  // The seal comes with the defaults, and the game never sees it.
  return { size: align * Math.ceil(size / align), align, fields: fields.filter(({ name }) => name !== 'seal') };
}

/**
 * @param {{ size: number, fields: Field[] }} layout
 * @param {string} [defaults] The function that gives them. Without it, they are those of each field.
 */
function blankOf({ size, fields }, defaults) {
  /** @type {Uint8Array | undefined} */
  let blank;
  const make = () => {
    if (defaults) {
      const at = reserve(size);
      wasm[defaults](at, size);
      return memory().u8.slice(at, at + size);
    }
    const own = new Uint8Array(size);
    for (const { codec, offset } of fields) own.set(codec.blank?.() ?? [], offset);
    return own;
  };
  return () => (blank ??= make());
}

/**
 * Sets values that follow each other to their defaults.
 * @param {Codec} codec
 * @param {number} at
 * @param {number} count
 */
export function reset(codec, at, count) {
  const blank = count > 0 ? codec.blank?.() : undefined;
  const heap = memory().u8;
  const all = count * codec.size;
  if (!blank) return void heap.fill(0, at, at + all);
  heap.set(blank, at);
  for (let done = codec.size; done < all; done *= 2) heap.copyWithin(at + done, at, at + Math.min(done, all - done));
}

/**
 * @param {Field[]} fields
 * @param {number} at
 */
export function readFields(fields, at) {
  /** @type {Record<string, unknown>} */
  const value = {};
  for (const { name, codec, offset } of fields) value[name] = codec.read(at + offset);
  return value;
}

/**
 * @param {Field} field
 * @param {number} at
 * @param {unknown} value
 */
export function writeField(field, at, value) {
  try {
    field.codec.write(at + field.offset, value);
  } catch (error) {
    throw under(error, field.name);
  }
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export const isArray = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isRecord = (value) => Object.prototype.toString.call(value) === '[object Object]';

/**
 * A few numbers that are all needed, such as a vector. It takes an array, or any object that has them.
 * @param {string} name
 * @param {Record<string, Codec>} members
 * @param {string} [defaults]
 * @returns {Codec}
 */
export function tuple(name, members, defaults) {
  const layout = layOut(members);
  const { fields } = layout;
  const wanted = `{ ${Object.keys(members).join(', ')} } or an array of ${fields.length} numbers`;
  return {
    ...layout,
    form: 'tuple',
    name,
    blank: blankOf(layout, defaults),
    read: (at) => readFields(fields, at),
    write(at, value) {
      const listed = isArray(value);
      const fits = listed ? value.length === fields.length : typeof value === 'object' && value !== null;
      if (!fits) throw expected(wanted, value);
      for (let index = 0; index < fields.length; index++) {
        writeField(fields[index], at, listed ? value[index] : value[fields[index].name]);
      }
    },
  };
}

/**
 * @param {string} name
 * @param {Record<string, Codec>} members
 * @param {string} [defaults]
 * @returns {Codec}
 */
export function struct(name, members, defaults) {
  const layout = layOut(members);
  const { fields } = layout;
  const [first] = fields;
  const known = new Set(fields.map((field) => field.name));
  /** A kind stands for the struct that has only that, and a position for a pose. */
  const isFirstField = (/** @type {any} */ value) =>
    name === 'Pose' ? isArray(value) || value?.x !== undefined : first.name === 'kind' && typeof value === 'string';
  const isScalar = Object.keys(members).length === 1 && first?.codec.pass;
  return {
    ...layout,
    form: 'struct',
    name,
    blank: blankOf(layout, defaults),
    read: (at) => readFields(fields, at),
    // C passes a struct of one number as that number.
    pass: isScalar ? (value) => isScalar(value?.[first.name]) : undefined,
    write(at, value) {
      if (isFirstField(value)) return first.codec.write(at, value);
      if (!isRecord(value)) throw expected(`an object (${name})`, value);
      for (const key in value) {
        if (!known.has(key)) throw unfit(`${name} has no field \`${key}\`: it has ${[...known].join(', ')}`);
      }
      for (const field of fields) {
        const given = value[field.name];
        if (given !== undefined) writeField(field, at, given);
      }
    },
  };
}

/**
 * A value, or null.
 * @param {Codec} inner
 * @returns {Codec}
 */
export function maybe(inner) {
  const layout = layOut({ value: inner, set: bool });
  const flag = layout.fields[1].offset;
  return {
    ...layout,
    form: 'maybe',
    blank: blankOf(layout),
    read: (at) => (bool.read(at + flag) ? inner.read(at) : null),
    write(at, value) {
      bool.write(at + flag, value !== null);
      if (value !== null) inner.write(at, value);
    },
  };
}

const encoder = new TextEncoder();

/** @param {unknown} value */
function putText(value) {
  if (value === null) return 0;
  if (typeof value !== 'string' || value.includes('\0')) throw expected('a string with no zero in it', value);
  const encoded = encoder.encode(`${value}\0`);
  const at = reserve(encoded.length);
  memory().u8.set(encoded, at);
  return at;
}

/**
 * Something that crosses as an address, or as the number of an object. 0 is null.
 * @param {(value: unknown) => number} pass
 * @param {(address: number) => unknown} show
 * @returns {Codec}
 */
export const pointer = (pass, show) => ({
  form: 'pointer',
  size: 4,
  align: 4,
  pass,
  read: (at) => (memory().u32[at / 4] === 0 ? null : show(memory().u32[at / 4])),
  write(at, value) {
    const address = pass(value);
    memory().u32[at / 4] = address;
  },
});

export const text = pointer(putText, textAt);

/** @type {Partial<Record<Codec['form'], Function>>} */
const TYPED = { f64: Float64Array, f32: Float32Array, u8: Uint8Array, u32: Uint32Array };

/**
 * @param {Codec} codec
 * @param {unknown} items
 * @returns {ArrayLike<unknown>}
 */
export function asArray(codec, items) {
  if (codec.form === 'u8' && items instanceof ArrayBuffer) return new Uint8Array(items);
  if (!isArray(items)) throw expected('an array', items);
  return items;
}

/**
 * Copies items into scratch memory, and gives their address.
 * @param {Codec} codec
 * @param {ArrayLike<any>} items
 * @param {number} count
 */
export function putItems(codec, items, count) {
  const at = reserve(count * codec.size);
  const typed = TYPED[codec.form];
  if (typed && (items instanceof typed || (codec.form === 'u8' && items instanceof Uint8ClampedArray))) {
    memory()[/** @type {'f64'} */ (codec.form)].set(items, at / codec.size);
    return at;
  }
  reset(codec, at, count);
  let index = 0;
  try {
    for (; index < count; index++) codec.write(at + index * codec.size, items[index]);
  } catch (error) {
    throw under(error, index);
  }
  return at;
}

/**
 * A copy of items: a typed array of numbers, or an array of anything else.
 * @param {Codec} codec
 * @param {number} at
 * @param {number} count
 */
export function readItems(codec, at, count) {
  const first = at / codec.size;
  if (TYPED[codec.form]) return memory()[/** @type {'f64'} */ (codec.form)].slice(first, first + count);
  return Array.from({ length: count }, (_, index) => codec.read(at + index * codec.size));
}

/**
 * @param {Codec} item
 * @returns {Codec}
 */
export const list = (item) => ({
  form: 'pointer',
  size: 8,
  align: 4,
  read: (at) => readItems(item, memory().u32[at / 4], memory().u32[at / 4 + 1]),
  write(at, value) {
    const items = asArray(item, value);
    const count = items.length;
    const first = putItems(item, items, count);
    memory().u32.set([first, count], at / 4);
  },
});

/**
 * Bytes that flak has made, and that are freed once they are copied.
 * @type {Codec}
 */
export const bytes = {
  ...list(u8),
  read(at) {
    const [first, count] = memory().u32.subarray(at / 4, at / 4 + 2);
    const copy = memory().u8.slice(first, first + count);
    wasm.flak_bytes_free(at);
    return copy;
  },
};
