// Installs the tarball in a copy of `consumer`, checks its types, and runs it from Vite's server and as built.
// scripts/test-packages gives it the copy and the tarball.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch, visit } from './chromium.js';

const [root, tarball] = process.argv.slice(2);
function run(program, ...options) {
  const { status, stdout, stderr } = spawnSync(program, options, { cwd: root, encoding: 'utf8' });
  if (status !== 0) assert.fail(`${program} ${options[0]} failed:\n${stdout}${stderr}`);
  return stdout;
}

const locked = JSON.parse(readFileSync(new URL('../../../package-lock.json', import.meta.url))).packages;
const others = ['vite', 'typescript', 'three', '@types/three', '@dimforge/rapier3d-compat'];
writeFileSync(join(root, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
run(
  'npm',
  'install',
  '--no-audit',
  '--no-fund',
  tarball,
  ...others.map((name) => `${name}@${locked[`node_modules/${name}`].version}`),
);
run('npx', 'tsc', '--strict');
run(
  'npx',
  'tsc',
  '--strict',
  '--module',
  'nodenext',
  '--moduleResolution',
  'nodenext',
  '--ignoreConfig',
  '--noEmit',
  'types.ts',
);

const [, example] = readFileSync(join(root, 'node_modules/flak-combat/README.md'), 'utf8').match(/```js\n(.*?)```/s);
const KINDS = 'Fire Enter Exit Damage Enter Stop Damage';
assert.equal(run('node', '--input-type=module', '-e', example).trim().replaceAll('\n', ' '), KINDS);

const vite = await import(pathToFileURL(join(root, 'node_modules/vite/dist/node/index.js')));
const config = { root, logLevel: 'error', server: { port: 0 }, preview: { port: 0 } };
const browser = await launch();
for (const serve of [
  async () => (await vite.createServer(config)).listen(),
  () => vite.build(config).then(() => vite.preview(config)),
]) {
  const server = await serve();
  const shown = await visit(browser, server.resolvedUrls.local[0], (page) => page.getByText('m/s').innerText());
  assert.equal(shown, `${KINDS}, and 370 m/s`);
  await server.close();
}
await browser.close();
