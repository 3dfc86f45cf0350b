// The one instance of the WebAssembly module that a thread has, and its memory.

import { FlakError, expected } from './error.js';

/**
 * The module, or where to get it.
 * @typedef {URL | string | Response | PromiseLike<Response> | BufferSource | WebAssembly.Module} Source
 */

/** @type {Record<string, (...values: (number | bigint)[]) => number>} */
export let wasm;
/** @type {WebAssembly.Memory} */
let store;
/** @type {Promise<void> | undefined} */
let loading;
/** A trap leaves the module's stack as deep as it was. This empties it. */
export let resetStack = () => {};

/** @param {ArrayBuffer} buffer */
const viewsOf = (buffer) => ({
  u8: new Uint8Array(buffer),
  u32: new Uint32Array(buffer),
  f32: new Float32Array(buffer),
  f64: new Float64Array(buffer),
  u64: new BigUint64Array(buffer),
});
let views = viewsOf(new ArrayBuffer(0));

/** Memory that grows leaves its old views empty. So never keep these across a call, nor across the game's own code. */
export function memory() {
  if (views.u8.length === 0) views = viewsOf(store.buffer);
  return views;
}

const decoder = new TextDecoder();

/** @param {number} at Text that ends in a zero. */
export function textAt(at) {
  const { u8 } = memory();
  return decoder.decode(u8.subarray(at, u8.indexOf(0, at)));
}

export const lastError = () => textAt(wasm.flak_last_error() >>> 0);

/** @param {Source} source */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) return WebAssembly.compile(source);
  // Node cannot fetch a file. Asking for its module in this way keeps bundlers from looking for it.
  const files = /** @type {any} */ (globalThis).process?.getBuiltinModule?.('node:fs/promises');
  const isPlace = typeof source === 'string' || source instanceof URL;
  if (isPlace && files && !/^(https?|data|blob):/.test(String(source))) {
    return WebAssembly.compile(await files.readFile(String(source).startsWith('file:') ? new URL(source) : source));
  }
  const response = await (isPlace ? fetch(source) : source);
  if (!(response instanceof Response)) throw expected('a URL, a response, bytes or a module', response);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  if (response.headers.get('content-type') === 'application/wasm') return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {Source} source */
async function start(source) {
  try {
    const { exports } = await WebAssembly.instantiate(await compile(source));
    if (!exports.flak_report_panics) throw new Error('it is some other module');
    store = /** @type {WebAssembly.Memory} */ (exports.memory);
    wasm = /** @type {typeof wasm} */ (exports);
    const stack = /** @type {WebAssembly.Global} */ (exports.__stack_pointer);
    const empty = stack.value;
    resetStack = () => void (stack.value = empty);
    wasm.flak_report_panics();
  } catch (cause) {
    loading = undefined;
    const why = cause instanceof Error ? cause.message : cause;
    throw new FlakError('Unreadable', `flak's WebAssembly module did not load: ${why}`, { cause });
  }
}

/**
 * Loads the module, unless one has been asked for already.
 * @param {Source} source
 */
export const load = (source) => (loading ??= start(source));

/** @param {string} symbol One that only the full module has. */
export function needFull(symbol) {
  if (wasm[symbol]) return;
  throw new FlakError('Invalid', "this needs the full module: the first `init` must be that of 'flak-combat/full'");
}
