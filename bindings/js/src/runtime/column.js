import { expected, under } from './error.js';
import { memory } from './module.js';
import { whole } from './scalars.js';

/** @import { Codec } from './scalars.js' */

const TWO_32 = 2 ** 32;
/** @type {readonly string[]} */
const NO_NAMES = [];

/** One field of a table's rows. Its array belongs to JavaScript, so the module's memory may grow under it. */
export class Column {
  /** @type {any} What the game sees. */
  values = [];
  /** @type {Uint32Array} The same bytes, for a column of 64 bits. */
  halves = new Uint32Array(0);

  /**
   * @param {Record<string, unknown>} owner What has it as a property.
   * @param {string[]} path
   * @param {Codec} codec
   * @param {number} offset
   * @param {unknown} start What a new row holds.
   */
  constructor(owner, path, codec, offset, start) {
    const isTuple = codec.form === 'tuple';
    this.owner = owner;
    this.path = path;
    this.codec = isTuple && codec.fields ? codec.fields[0].codec : codec;
    this.offset = offset;
    this.start = isTuple ? Object.values(/** @type {object} */ (start)) : [start];
    this.width = this.start.length;
  }

  /** @param {number} rows */
  grow(rows) {
    const { form } = this.codec;
    const Kind = { choice: Array, bool: Uint8Array, u64: BigUint64Array }[/** @type {string} */ (form)] ?? Float64Array;
    const old = this.values;
    this.values = new Kind(rows * this.width);
    for (let index = 0; index < this.values.length; index++) {
      this.values[index] = index < old.length ? old[index] : this.start[index % this.width];
    }
    if (form === 'u64') this.halves = new Uint32Array(this.values.buffer);
    Object.defineProperty(this.owner, this.path[this.path.length - 1], {
      value: this.values,
      enumerable: true,
      configurable: true,
    });
  }

  /**
   * Each form has a loop of its own, so that the engine sees one type of array in each and boxes no number.
   * @param {number} first The address of the first struct.
   * @param {number} stride
   * @param {number} rows
   */
  load(first, stride, rows) {
    const { values, halves, width } = this;
    const { u8, u32, f32, f64 } = memory();
    const { form, names = NO_NAMES } = this.codec;
    const start = first + this.offset;
    if (form === 'f64' || form === 'handle') {
      for (let row = 0, at = start >>> 3; row < rows; row++, at += stride >>> 3) {
        for (let lane = 0; lane < width; lane++) values[row * width + lane] = f64[at + lane];
      }
    } else if (form === 'choice') {
      for (let row = 0; row < rows; row++) values[row] = names[u32[(start + row * stride) >>> 2]] ?? 'Unknown';
    } else if (form === 'bool') {
      for (let row = 0; row < rows; row++) values[row] = u8[start + row * stride];
    } else if (form === 'u64') {
      for (let half = 0; half < 2 * rows; half++)
        halves[half] = u32[((start + (half >>> 1) * stride) >>> 2) + (half & 1)];
    } else if (form === 'u53') {
      for (let row = 0, at = start >>> 2; row < rows; row++, at += stride >>> 2)
        values[row] = u32[at] + u32[at + 1] * TWO_32;
    } else {
      for (let row = 0, at = start; row < rows; row++, at += stride) {
        for (let lane = 0; lane < width; lane++) {
          if (form === 'u32') values[row * width + lane] = u32[(at >>> 2) + lane];
          else if (form === 'f32') values[row * width + lane] = f32[(at >>> 2) + lane];
          else values[row * width + lane] = u8[at + lane];
        }
      }
    }
  }

  /**
   * @param {number} first
   * @param {number} stride
   * @param {number} rows
   */
  store(first, stride, rows) {
    const { values, halves, width, codec } = this;
    const { u8, u32, f32, f64 } = memory();
    const { form } = codec;
    const start = first + this.offset;
    let row = 0;
    try {
      if (values.length < rows * width) throw expected(`an array of ${rows * width}`, values);
      if (form === 'f64' || form === 'handle') {
        for (let at = start >>> 3; row < rows; row++, at += stride >>> 3) {
          for (let lane = 0; lane < width; lane++) f64[at + lane] = values[row * width + lane];
        }
      } else if (form === 'choice') {
        for (; row < rows; row++) u32[(start + row * stride) >>> 2] = /** @type {number} */ (codec.pass?.(values[row]));
      } else if (form === 'bool') {
        for (; row < rows; row++) u8[start + row * stride] = values[row];
      } else if (form === 'u64') {
        for (let half = 0; half < 2 * rows; half++)
          u32[((start + (half >>> 1) * stride) >>> 2) + (half & 1)] = halves[half];
      } else {
        const most = form === 'u53' ? Number.MAX_SAFE_INTEGER : form === 'u32' ? TWO_32 - 1 : 0xff;
        for (let at = start; row < rows; row++, at += stride) {
          for (let lane = 0; lane < width; lane++) {
            const value = values[row * width + lane];
            if (form === 'f32') f32[(at >>> 2) + lane] = value;
            else if (!(value >= 0 && value <= most && Math.floor(value) === value)) whole(value, most);
            else if (form === 'u8') u8[at + lane] = value;
            else u32[(at >>> 2) + lane] = value;
            if (form === 'u53') u32[(at >>> 2) + 1] = value / TWO_32;
          }
        }
      }
    } catch (error) {
      throw under(under(error, this.path.join('.')), row);
    }
  }
}
