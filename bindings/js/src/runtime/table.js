// Lists of structs as columns of typed arrays, which cross without making garbage.

import { enter, leave, reserve } from './call.js';
import { Column } from './column.js';
import { FlakError, expected, under, unfit } from './error.js';
import { memory } from './module.js';
import { whole } from './scalars.js';
import { reset } from './structs.js';

/** @import { Codec } from './scalars.js' */

/** @type {(table: Table, codec: Codec) => Column[]} */
let columnsOf;

/**
 * Rows of some fields of a struct, with a typed array for each field. Any call that takes or gives that struct, or a
 * list of them, takes a table in its place. The arrays are replaced when it grows, so read them from the table each time.
 */
export class Table {
  /** @type {Column[]} */
  #columns = [];
  #codec;
  #rows = 0;
  #room = 0;

  static {
    columnsOf = (table, codec) => {
      if (table.#codec === codec) return table.#columns;
      throw unfit(`must be ${codec.name ? `of ${codec.name}` : 'an array'}, not a table of ${table.#codec.name}`);
    };
  }

  /**
   * Use the struct's own `table`, such as `Event.table('kind', 'position')`.
   * @param {Codec} codec
   * @param {string[]} names
   */
  constructor(codec, names) {
    this.#codec = codec;
    const fields = codec.fields ?? [];
    enter();
    try {
      const at = reserve(codec.size);
      reset(codec, at, 1);
      for (const name of new Set(names.length > 0 ? names : fields.map((field) => field.name))) {
        const field = fields.find((field) => field.name === name);
        if (!field) throw expected(`one of ${fields.map((field) => field.name).join(', ')}`, name);
        // To name an optional field is to give it.
        if (names.length > 0 && field.codec.form === 'maybe')
          memory().u8[at + field.offset + field.codec.size - field.codec.align] = 1;
        this.#addColumns(/** @type {any} */ (this), [name === 'rows' ? 'rows_' : name], field.codec, field.offset, at);
      }
    } catch (error) {
      throw under(error, 'fields');
    } finally {
      leave();
    }
    this.#grow(16);
  }

  /**
   * @param {Record<string, unknown>} owner
   * @param {string[]} path
   * @param {Codec} codec
   * @param {number} offset
   * @param {number} defaults The address of a struct that has them.
   */
  #addColumns(owner, path, codec, offset, defaults) {
    const name = path[path.length - 1];
    if (codec.form === 'pointer') {
      throw new FlakError('Invalid', `a table cannot hold \`${path.join('.')}\`: name only the fields that you need`);
    }
    if (codec.form !== 'struct' && codec.form !== 'maybe') {
      this.#columns.push(new Column(owner, path, codec, offset, codec.read(defaults + offset)));
      return;
    }
    const group = (owner[name] = {});
    for (const field of codec.fields ?? []) {
      this.#addColumns(group, [...path, field.name], field.codec, offset + field.offset, defaults);
    }
  }

  /** @param {number} room */
  #grow(room) {
    for (const column of this.#columns) column.grow(room);
    this.#room = room;
  }

  /** How many rows are in use. Setting it makes room for them. A row keeps what it last held, at first the defaults. */
  get rows() {
    return this.#rows;
  }

  set rows(rows) {
    if (whole(rows, 1 << 26) > this.#room) this.#grow(Math.max(rows, 2 * this.#room));
    this.#rows = rows;
  }
}

/**
 * @param {Table} table
 * @param {Codec} codec
 * @param {number} at
 * @param {number} rows
 */
export function loadTable(table, codec, at, rows) {
  const columns = columnsOf(table, codec);
  table.rows = rows;
  for (let index = 0; index < columns.length; index++) columns[index].load(at, codec.size, rows);
  codec.afterLoad?.(table, at);
  return table;
}

/**
 * Copies a table into scratch memory, and gives its address.
 * @param {Table} table
 * @param {Codec} codec
 */
export function storeTable(table, codec) {
  const columns = columnsOf(table, codec);
  codec.beforeStore?.(table);
  const at = reserve(table.rows * codec.size);
  reset(codec, at, table.rows);
  for (let index = 0; index < columns.length; index++) columns[index].store(at, codec.size, table.rows);
  return at;
}

/**
 * @param {Codec} codec
 * @param {unknown} into
 */
export function checkTable(codec, into) {
  if (!(into instanceof Table)) throw expected(`a table of ${codec.name}`, into);
  columnsOf(into, codec);
}
