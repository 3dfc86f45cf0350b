// Worlds, shapes and the like, which live in the module until they are freed.

import { FlakError, expected, unfit } from './error.js';
import { wasm } from './module.js';
import { pointer } from './structs.js';

/** @type {WeakMap<object, number>} The module's number for each object. It never gives one twice. */
const numbers = new WeakMap();
/** @type {Map<number, { object: WeakRef<FlakObject>, destroy: string }>} Those that have not been freed. */
const live = new Map();

/** @param {number} number */
function destroy(number) {
  const entry = live.get(number);
  if (entry && live.delete(number)) wasm[entry.destroy](number);
}

const collected = new FinalizationRegistry(destroy);

/** Something that lives in the WebAssembly module. Using it after `free` throws a `FlakError`. */
export class FlakObject {
  /** Frees it now. Otherwise that happens some time after the garbage collector takes it. */
  free() {
    destroy(numbers.get(this) ?? 0);
  }
}

// For `using`, where the engine has it.
if ('dispose' in Symbol)
  Reflect.set(FlakObject.prototype, /** @type {symbol} */ (Symbol.dispose), FlakObject.prototype.free);

/**
 * @param {string} name
 * @param {() => Function} getClass
 * @param {string} destroy
 */
export function object(name, getClass, destroy) {
  /**
   * @param {FlakObject} wrapper
   * @param {number} number
   */
  function adopt(wrapper, number) {
    numbers.set(wrapper, number);
    live.set(number, { object: new WeakRef(wrapper), destroy });
    collected.register(wrapper, number);
    return wrapper;
  }

  /** @param {any} value */
  function pass(value) {
    const number = value instanceof getClass() ? numbers.get(value) : undefined;
    if (number === undefined) throw expected(`an instance of ${name}`, value);
    if (!live.has(number)) throw unfit(`this ${name} has been freed`, 'Stale');
    return number;
  }

  // A call may give back an object that it was given, which must not get a second owner.
  const show = (/** @type {number} */ number) =>
    live.get(number)?.object.deref() ?? adopt(Object.create(getClass().prototype), number);
  return { ...pointer(pass, show), adopt };
}

/** @param {string} name */
export const noConstructor = (name) =>
  new FlakError('Invalid', `${name} has no constructor: it comes from a static method, or from another object`);
