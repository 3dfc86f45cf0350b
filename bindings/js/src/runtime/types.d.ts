// The types that the generated declarations are made of.

import type { Table } from './table.js';

/** A number that names something in one world. Compare it with `===`, and do no arithmetic on it. None is 0. */
export type Handle<Kind extends string> = number & { readonly __handle: Kind };

/** A `Float64Array` of handles. */
export interface Handles<H> {
  readonly length: number;
  [row: number]: H;
}

/** How a table holds a field of type `T`. A vector's numbers follow each other, so row 2's Y is at `3 * 2 + 1`. */
export type Column<T, Tuple> = null extends T
  ? { readonly set: Uint8Array; readonly value: Column<NonNullable<T>, Tuple> }
  : [T] extends [Handle<string>]
    ? Handles<T>
    : [T] extends [number]
      ? Float64Array
      : [T] extends [boolean]
        ? Uint8Array
        : [T] extends [bigint]
          ? BigUint64Array
          : [T] extends [string]
            ? T[]
            : true extends Is<T, Tuple>
              ? Float64Array
              : { readonly [Field in keyof Flat<T>]: Column<Flat<T>[Field], Tuple> };

/** A choice with fields as a table holds it, with the fields of every kind. */
export type Flat<T> = { [Field in KeyOfAny<T>]: FieldOfAny<T, Field> };

type KeyOfAny<T> = T extends unknown ? keyof T : never;
type FieldOfAny<T, Field> = T extends unknown ? (Field extends keyof T ? T[Field] : never) : never;

type Is<T, Any> = Any extends unknown ? ([T, Any] extends [Any, T] ? true : never) : never;

/** A table of any fields of the struct of this name. */
export type TableOf<Name extends string> = Table & { readonly __struct: Name };
