// docs/web.md, which the package carries as its manual.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { init } from '../src/index.js';
import { yard } from './common.js';

await init();
const PACKAGE = new URL('..', import.meta.url);
const MANUAL = readFileSync(new URL('../../docs/web.md', PACKAGE), 'utf8');
const exampleUnder = (heading) => MANUAL.slice(MANUAL.indexOf(`# ${heading}\n`)).match(/```js\n(.*?)```/s)[1];

test('the rocket and the grenade each kill an enemy, and the rocket needs its homing', () => {
  const run = (code) =>
    execFileSync(process.execPath, ['--input-type=module', '-e', code], { cwd: PACKAGE, encoding: 'utf8' });
  const code = exampleUnder('A grenade and a homing rocket');
  assert.equal(run(code), '3\n2\n');
  assert.equal(run(code.replace(/homing: .*/, '')), '2\n');
});

test('an update replaces a definition, unless it is made as the manual shows', () => {
  const { world } = yard();
  const rocket = world.addAmmo({ mass: 2, fuze: { trigger: 'Contact' }, blast: { radius: 3, damage: 50 } });
  const before = world.ammo(rocket);
  new Function('world', 'rocket', exampleUnder('Changing a definition'))(world, rocket);
  assert.deepEqual(world.ammo(rocket), { ...before, speed: 40 });
  world.updateAmmo(rocket, { speed: 40 });
  assert.equal(world.ammo(rocket).blast, null);
});

test('the types of every update say that it replaces', () => {
  const types = readFileSync(new URL('src/generated/api.d.ts', PACKAGE), 'utf8');
  const updates = [...types.matchAll(/\/\*\*((?:(?!\*\/).)*)\*\/\n {2}(update[A-Z]\w*)\(/gs)];
  assert.ok(updates.length >= 6);
  for (const [, doc, name] of updates) assert.match(doc.replaceAll(/\s+\*? +/g, ' '), /It replaces.*changes/, name);
});

test('no body with health in the manual dies in a blast', () => {
  for (const [line] of MANUAL.matchAll(/^.*health: .*$/gm)) assert.match(line, /size: 0/);
});

test('the guide links only to its own headings, since the package has no other page', () => {
  const anchorOf = (title) => `#${title.toLowerCase().replaceAll('.', '').replaceAll(' ', '-')}`;
  const anchors = [...MANUAL.matchAll(/^#+ (.*)$/gm)].map(([, title]) => anchorOf(title));
  const guide = MANUAL.slice(0, MANUAL.indexOf('## Measured'));
  for (const [, link] of guide.matchAll(/\]\((.*?)\)/g)) assert.ok(anchors.includes(link), link);
});
