// The core: the simulation, snapshots and the feel.

import { load } from './runtime/module.js';

export * from './generated/core.js';
export { FlakError } from './runtime/error.js';
export { FlakObject } from './runtime/objects.js';
export { Table } from './runtime/table.js';

/**
 * Loads flak into this thread. Await it before any other call. Calling it again does nothing.
 * @param {import('./runtime/module.js').Source} [source] The module, if it is not where the package keeps it.
 * @returns {Promise<void>}
 */
export function init(source = new URL('../wasm/core.wasm', import.meta.url)) {
  return load(source);
}
