// What a struct means beyond its layout. Each function takes the codec of a plain struct, and gives a stricter one.

import { expected, under, unfit } from './error.js';
import { isRecord, readFields, writeField } from './structs.js';

/** @import { Codec, Field } from './scalars.js' */

/**
 * A struct with fields that cannot be left out.
 * @param {Codec} plain
 * @param {string[]} required
 * @returns {Codec}
 */
export const requiring = (plain, required) => ({
  ...plain,
  write(at, value) {
    // This comes first, so that a misspelt field is reported as that, and not as a missing one.
    plain.write(at, value);
    for (let index = 0; index < required.length; index++) {
      if (value[required[index]] === undefined) throw unfit(`${plain.name} needs \`${required[index]}\``);
    }
  },
  beforeStore: (table) => needColumns(table, required, plain.name),
});

/**
 * @param {object} table
 * @param {readonly string[]} required
 * @param {string | undefined} owner
 */
function needColumns(table, required, owner) {
  for (let index = 0; index < required.length; index++) {
    if (!(required[index] in table)) throw unfit(`a table of ${owner} needs the column \`${required[index]}\``);
  }
}

const KIND = ['kind'];

/**
 * A choice with fields. Its struct has the fields of every kind, but a value has only those of its own.
 * @param {Codec} plain Its first field is `kind`.
 * @param {[kind: string, fields: Record<string, 'required' | 'optional'>][]} list
 * @returns {Codec}
 */
export function variants(plain, list) {
  const all = /** @type {Field[]} */ (plain.fields);
  const [tag] = all;
  const byKind = new Map(
    list.map(([kind, own]) => {
      const fields = all.filter((field) => field === tag || field.name in own);
      const [names, required] = [fields.map((it) => it.name), Object.keys(own).filter((it) => own[it] === 'required')];
      return [kind, { title: `${plain.name} ${kind}`, fields, names, required }];
    }),
  );
  return {
    ...plain,
    read: (at) => readFields(byKind.get(tag.codec.read(at))?.fields ?? all, at),
    write(at, value) {
      const isName = typeof value === 'string';
      if (isName) tag.codec.write(at, value);
      else if (!isRecord(value)) throw expected(`a name or an object (${plain.name})`, value);
      else if (value.kind === undefined) throw unfit(`${plain.name} needs \`kind\`: ${[...byKind.keys()].join(', ')}`);
      else writeField(tag, at, value.kind);
      const variant = byKind.get(isName ? value : value.kind);
      if (!variant) throw unfit(`this kind of ${plain.name} cannot be given`);
      const { title, fields, names, required } = variant;
      if (!isName) {
        for (const key in value) {
          if (!names.includes(key)) throw unfit(`${title} has no field \`${key}\`: it has ${names.join(', ')}`);
        }
      }
      for (let index = 1; index < fields.length; index++) {
        const { name } = fields[index];
        const given = isName ? undefined : value[name];
        if (given !== undefined) writeField(fields[index], at, given);
        else if (required.includes(name)) throw unfit(`${title} needs \`${name}\``);
      }
    },
    beforeStore(table) {
      needColumns(table, KIND, plain.name);
      for (let row = 0; row < table.rows; row++) {
        const variant = byKind.get(table.kind[row]);
        try {
          if (variant) needColumns(table, variant.required, variant.title);
        } catch (error) {
          throw under(error, row);
        }
      }
    },
  };
}

const NO_PART = -1;

/**
 * An event or a request. Where its `target` is no single part, C gives 0 for the part's index and `user`, which would
 * pass for the body's first part.
 * @param {Codec} plain Its first field is `kind`.
 * @param {string[]} aboutAPart The kinds whose target is a part.
 * @returns {Codec}
 */
export function targeted(plain, aboutAPart) {
  const [tag] = /** @type {Field[]} */ (plain.fields);
  const kinds = new Set(aboutAPart);
  return {
    ...plain,
    read(at) {
      const value = plain.read(at);
      if (!kinds.has(value.kind)) value.target.part.index = value.target.partUser = NO_PART;
      return value;
    },
    afterLoad({ target, rows }, at) {
      if (!target) return;
      for (let row = 0; row < rows; row++) {
        // The table may have no column of kinds.
        if (!kinds.has(tag.codec.read(at + row * plain.size))) target.part.index[row] = target.partUser[row] = NO_PART;
      }
    },
  };
}

/**
 * Refuses options that are no object, or that have a key which nothing would read.
 * @param {string} name
 * @param {unknown} options
 * @param {string[]} known
 */
export function checkOptions(name, options, known) {
  if (!isRecord(options)) throw under(expected('an object', options), name);
  for (const key in options) {
    if (!known.includes(key)) throw under(unfit(`there is no option \`${key}\`: it has ${known.join(', ')}`), name);
  }
}
