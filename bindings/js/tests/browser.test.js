// The package in Chromium, through Vite's server. FLAK_NO_SIMD names a module with no vector instructions.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { launch, visit } from './chromium.js';
import { GOLDEN, near } from './common.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const quiet = { logLevel: 'error', optimizeDeps: { noDiscovery: true } };
const server = await (await createServer({ root, ...quiet, server: { port: 0, watch: null } })).listen();
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

const run = (check, argument) =>
  visit(browser, `${server.resolvedUrls.local[0]}tests/page/`, (page) =>
    page.evaluate(async ([check, argument]) => (await import('./checks.js'))[check](argument), [check, argument]),
  );
const names = GOLDEN.map((line) => line.split(' ')[0]);

test('a page gives the golden hashes without lanes', async () => {
  const bytes = process.env.FLAK_NO_SIMD && readFileSync(process.env.FLAK_NO_SIMD, 'base64');
  assert.deepEqual(await run('golden', { names, lanes: 'Scalar', bytes }), GOLDEN);
});

test('a worker gives the golden hashes with lanes', async () => {
  assert.deepEqual(await run('goldenInWorker', names), GOLDEN);
});

test("the shockwave's shader agrees with the reference", async () => {
  const { moved, strayed } = await run('warp');
  assert.ok(moved >= 2 && strayed < 0.8, `it moved ${moved} pixels, and strayed by ${strayed}`);
});

test('a tracer is drawn along its last step, and a kick moves it but leaves the camera', async () => {
  const { still, kicked, turned } = await run('tracer');
  [128, 192, 128, 128].forEach((expected, at) => near(still[at], expected, 2));
  assert.ok(kicked[2] < still[2] - 1, `${kicked} is not below ${still}`);
  assert.equal(turned, 0);
});
