// The full module, and the whole interface.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as flak from '../src/full.js';
import { init as initCore } from '../src/index.js';
import * as rt from '../src/runtime/index.js';
import { EAST, refuses, yard } from './common.js';

const { Audit, Definitions, FlakError, Library, Replay, Scenario, Snapshot } = flak;
await flak.init();
await initCore();
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const [header, code] = [read('../../../crates/flak-capi/include/flak.h'), read('../src/generated/api.js')];

test('every function of the header is called, but for the host pool', () => {
  const declared = new Set(
    [...header.matchAll(/FlakStatus (flak_\w+)\(/g)].map(([, name]) => name.replace(/_raw$/, '')),
  );
  assert.ok(declared.size > 300);
  const missing = [...declared].filter((name) => !new RegExp(`\\b${name}(_raw)?\\b`).test(code));
  assert.deepEqual(missing, ['flak_bytes_free', 'flak_world_set_executor']);
});

test("every struct's size and offsets are the library's", () => {
  const definitions = code.slice(code.indexOf('const $'), code.indexOf('\nexport '));
  const names = [...definitions.matchAll(/const (\$\w+) = rt\.(?:struct|tuple)/g)].map(([, name]) => name);
  const codecs = new Function('rt', `${definitions}; return [${names}];`)(rt);
  assert.ok(codecs.length > 100);
  for (const { name, size, fields } of codecs) {
    assert.equal(size, Library.layout(name), name);
    for (const field of fields) {
      const path = `${name}.${field.name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`;
      assert.equal(field.offset, Library.layout(path), path);
    }
  }
});

test('definitions and meshes come from files in memory', () => {
  const toml = `[ammo.ball]\nbase = "9mm"\nspeed = "300 m/s"\n[[body]]\nname = "wall"\nshape.mesh = "wall.obj"\nmaterial = "pine"`;
  const obj = 'v 0 -1 -1\nv 0 1 -1\nv 0 0 2\nf 1 3 2\n';
  const files = Object.entries({ 'level.toml': toml, 'wall.obj': obj });
  const scenario = Scenario.fromFiles(files.map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) })));
  const world = new flak.World(1);
  const names = scenario.definitions().addTo(world);
  const wall = scenario.addBody('wall', names, world, { pose: [5, 0, 0] });
  assert.equal(world.ammo(names.ammo('ball')).speed, 300);
  assert.equal(world.castRay(EAST).target.part.body, wall);
  assert.ok(Definitions.catalogue().ammoNames().includes('9mm'));
  refuses(() => Definitions.parse('[ammo.ball]\nmas = 1'), 'Invalid', /mas/);
  refuses(() => Definitions.load('level.toml'), 'Invalid', /level\.toml/);
});

test('a save and a replay go through bytes', () => {
  const { world, ammo } = yard();
  world.startRecording();
  world.fire({ ammo, ...EAST });
  world.step(0.1);
  assert.equal(Snapshot.fromBytes(world.snapshot().toBytes().buffer).stateHash(), world.stateHash());
  const again = Replay.fromBytes(world.stopRecording()).play();
  while (again.playTick());
  assert.deepEqual([again.stateHash(), again.divergence()], [world.stateHash(), null]);
  refuses(() => Snapshot.fromBytes([1, 2, 3]), 'Unreadable', /snapshot/);
});

test("the audit takes a canvas's pixels, and fails a strobe", () => {
  const failures = (framesToAFlash) => {
    const audit = new Audit(64, 36);
    for (let frame = 0; frame < 60; frame++) {
      const pixels = new Uint8ClampedArray(4 * 64 * 36).fill(frame % framesToAFlash < framesToAFlash / 2 ? 255 : 0);
      audit.push(frame / 30, { size: [64, 36], channels: 'Rgba' }, pixels);
    }
    return audit.verdict().failures.map((failure) => failure.kind);
  };
  assert.deepEqual([failures(4), failures(30)], [['Luminance'], []]);
});

test('any value in any place of any method works, or is a FlakError that is no panic', () => {
  const { world, ammo, fence, material } = yard();
  const [shape, freed] = [flak.Shape.sphere(1), flak.Shape.sphere(1)];
  freed.free();
  const shooter = world.addShooter({ weapon: world.addWeapon({ ammo }) });
  const catalogue = Definitions.catalogue();
  const objects = [world, shape, world.snapshot(), new flak.Feel(), flak.Skeleton.humanoid(1.8, 80), catalogue];
  objects.push(catalogue.addTo(world), world.saveWeapon(shooter), new Audit(8, 8), Scenario.builtIn('duel'));
  const values = [
    undefined,
    null,
    NaN,
    -1,
    0,
    1,
    0.5,
    1e300,
    2n ** 64n,
    true,
    '',
    '\0',
    'Pull',
    Symbol(),
    () => {},
    {},
  ];
  values.push([], [null], [{}], [1, 2, 3], new Float32Array(9), new DataView(new ArrayBuffer(4)), flak.Event.table());
  values.push(ammo, fence, material, shooter, { body: fence, index: 9 }, { ammo }, freed, ...objects);

  let [seed, worked, refused] = [1, 0, 0];
  const any = () => values[(seed = (seed * 48271) % 2147483647) % values.length];
  const owners = [...objects, ...Object.values(flak).filter((it) => ![flak.init, FlakError, flak.Table].includes(it))];
  for (const owner of owners) {
    const holder = objects.includes(owner) ? Object.getPrototypeOf(owner) : owner;
    const methods = Object.getOwnPropertyNames(holder).filter(
      (name) => name !== 'constructor' && typeof holder[name] === 'function',
    );
    for (const name of methods) {
      for (let attempt = 0; attempt < 80; attempt++) {
        try {
          owner[name](...Array.from({ length: Math.max(owner[name].length - (attempt % 2), 0) }, any));
          worked++;
        } catch (error) {
          assert.ok(error instanceof FlakError && error.status !== 'Panic', `${name}: ${error.stack}`);
          refused++;
        }
      }
    }
  }
  assert.ok(worked > 5000 && refused > 5000, `${worked} worked, and ${refused} were refused`);
  world.step(0.01);
});
