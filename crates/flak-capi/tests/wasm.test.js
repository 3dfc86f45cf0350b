// The C API in WebAssembly, under Node. FLAK_WASM names the module, which scripts/test-platforms builds.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const { instance } = await WebAssembly.instantiate(readFileSync(process.env.FLAK_WASM), {});
const flak = instance.exports;
const result = flak.flak_allocate(8);

// The memory moves when it grows, so each use takes a new view.
const view = () => new DataView(flak.memory.buffer);
const number = () => view().getUint32(result, true);

function lastError() {
  const bytes = new Uint8Array(flak.memory.buffer, flak.flak_last_error());
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

function call(name, ...values) {
  if (flak[`flak_${name}`](...values) !== 0) throw new Error(lastError());
}

function withText(name, text) {
  const bytes = new TextEncoder().encode(`${text}\0`);
  const place = flak.flak_allocate(bytes.length);
  new Uint8Array(flak.memory.buffer).set(bytes, place);
  call(name, place, result);
  flak.flak_release(place, bytes.length);
  return number();
}

const golden = readFileSync(new URL('../../flak-scenario/tests/golden.txt', import.meta.url), 'utf8');
for (const line of golden.trim().split('\n')) {
  const [name] = line.split(' ');
  test(`${name} gives the golden hash`, () => {
    call('scenario_play', withText('scenario_built_in', name), result);
    const [world, size] = [number(), withText('layout', 'Event')];
    let events = 0;
    for (call('world_play_tick', world, result); view().getUint8(result); call('world_play_tick', world, result)) {
      call('world_events_raw', world, 0, 0, result, size);
      events += number();
    }
    call('world_state_hash', world, result);
    assert.equal(`${name} ${view().getBigUint64(result, true).toString(16).padStart(16, '0')} ${events}`, line);
    call('world_destroy', world);
    assert.throws(() => call('world_step', world, 0.1), /destroyed/);
  });
}
