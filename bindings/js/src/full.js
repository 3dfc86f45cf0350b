// The core, with all that reads or writes a file: TOML, meshes, saves and replays, and the flash audit.

import { load, needFull } from './runtime/module.js';

export * from './generated/api.js';
export { FlakError } from './runtime/error.js';
export { FlakObject } from './runtime/objects.js';
export { Table } from './runtime/table.js';

/**
 * Loads all of flak into this thread, in place of the core. Await it before any other call, and before the core's
 * `init`, which then does nothing.
 * @param {import('./runtime/module.js').Source} [source] The module, if it is not where the package keeps it.
 * @returns {Promise<void>}
 */
export async function init(source = new URL('../wasm/full.wasm', import.meta.url)) {
  await load(source);
  needFull('flak_layout');
}
