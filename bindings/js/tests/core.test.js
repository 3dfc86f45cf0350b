// The core module, as a game uses it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as flak from '../src/index.js';
import { EAST, near, refuses, yard } from './common.js';

const { Ammo, BodyId, Event, EventKind, Move, Part, Ray, RayHit, Shape, Shot, World, init } = flak;
const PACKAGE = new URL('..', import.meta.url);

test('a call before `init`, or a module that is not there, is an error, and loading can be tried again', async () => {
  refuses(() => new World(0), 'Null', /await init\(\)/);
  await assert.rejects(init('no-such.wasm'), { status: 'Unreadable', message: /did not load.*no-such/ });
  await assert.rejects(init(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])), /some other module/);
  await Promise.all([init(), init()]);
  assert.equal(flak.Library.version(), JSON.parse(readFileSync(new URL('package.json', PACKAGE))).version);
});

test("the README's example fires through the fence", () => {
  const [, code] = readFileSync(new URL('README.md', PACKAGE), 'utf8').match(/```js\n(.*?)```/s);
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: PACKAGE,
    encoding: 'utf8',
  });
  assert.deepEqual(printed.trim().split('\n'), ['Fire', 'Enter', 'Exit', 'Damage', 'Enter', 'Stop', 'Damage']);
});

test('events are plain objects, whose handles compare and survive JSON', () => {
  const { world, ammo, fence } = yard();
  const id = world.fire({ ammo, from: { x: 0, y: 0, z: 0 }, direction: [1, 0, 0], user: 2 ** 53 - 1 });
  world.step(0.1);
  const [enter] = world.eventsOf([EventKind.Enter]);
  assert.deepEqual(structuredClone(enter), enter);
  assert.deepEqual(enter.target, { part: { body: fence, index: 0 }, bodyUser: 41, partUser: 0 });
  assert.deepEqual(enter.projectile, { id, parent: 0, ammo, source: 0, user: 2 ** 53 - 1 });
  near(enter.position.x, 19.975);
  assert.equal(world.body(JSON.parse(JSON.stringify(fence))).user, 41);
  assert.equal(BodyId.fromNumber(BodyId.number(fence)), fence);
});

test('optional fields, lists and text go in and come back', () => {
  const { world } = yard();
  const drag = { kind: 'Table', table: [[0, 0.2], { x: 2, y: 0.4 }] };
  const fuze = { trigger: { kind: 'Timed', after: 2 }, window: [0.1, 3] };
  const ammo = world.addAmmo({ drag, fuze, fragments: { count: 9 }, hardness: 4e8 });
  const read = world.ammo(ammo);
  assert.deepEqual(read.drag.table[1], { x: 2, y: 0.4 });
  assert.deepEqual([read.fuze.window, read.fuze.selfDestruct, read.hardness], [{ low: 0.1, high: 3 }, null, 4e8]);
  assert.deepEqual(read.fragments, { ...flak.Fragments.default(), count: 9 });
  world.updateAmmo(ammo, { ...read, fuze: null, fragments: null });
  assert.deepEqual(world.ammo(ammo), { ...read, fuze: null, fragments: null });
  const weapon = world.weapon(world.addWeapon({ ammo, sound: 'пиф-паф 💥' }));
  assert.deepEqual([weapon.sound, weapon.flash], ['пиф-паф 💥', null]);
});

test('a snapshot rolls a world back', () => {
  const { world, ammo } = yard();
  world.fire(Shot.toward(ammo, [0, 0, 0], [20, 0, 0]));
  const snapshot = world.snapshot();
  const play = () => (world.step(0.1), [world.stateHash(), world.events()]);
  const first = play();
  world.restore(snapshot);
  assert.deepEqual(play(), first);
});

test('tables give and take what objects do', () => {
  const [plain, packed] = [yard(), yard()];
  const shots = Array.from({ length: 300 }, (_, user) => ({
    ammo: plain.ammo,
    from: [0, user / 200, 0],
    direction: [1, 0, 0],
    speed: 300 + user,
    user,
  }));
  const table = Shot.table('ammo', 'from', 'direction', 'speed', 'user');
  for (const { ammo, from, speed, user } of shots) {
    const row = table.rows++;
    [table.ammo[row], table.speed.value[row], table.user[row]] = [ammo, speed, user];
    table.from.set(from, 3 * row);
  }
  const [ids, idColumn] = [new Array(300).fill(0), new Float64Array(300)];
  plain.world.fireAll(shots, ids);
  packed.world.fireAll(table, idColumn);
  assert.deepEqual([...idColumn], ids);
  assert.equal(new Set(ids).size, 300);
  const moves = Object.assign(Move.table('body', 'pose'), { rows: 1 });
  [moves.body[0], moves.pose.position[0]] = [packed.fence, 19];
  packed.world.moveBodies(moves);
  plain.world.moveBodies([{ body: plain.fence, pose: [19, 0, 0] }]);
  for (const { world } of [plain, packed]) world.step(0.1);
  assert.equal(packed.world.stateHash(), plain.world.stateHash());

  const [events, columns] = [plain.world.events(), packed.world.events(Event.table())];
  assert.ok(events.length > 600 && columns.rows === events.length);
  const rowOf = (column, row, like) => {
    if (!('length' in column))
      return Object.fromEntries(Object.keys(like).map((key) => [key, rowOf(column[key], row, like[key])]));
    if (typeof like === 'object') return { x: column[3 * row], y: column[3 * row + 1], z: column[3 * row + 2] };
    return typeof like === 'boolean' ? column[row] === 1 : column[row];
  };
  events.forEach((event, row) => assert.deepEqual(rowOf(columns, row, event), event));
});

test('a result that may be none is null, or no rows', () => {
  const { world } = yard();
  const [hit, miss] = [Ray.between([0, 0, 0], [30, 0, 0]), Ray.between([0, 9, 0], [30, 9, 0])];
  const into = RayHit.table('distance');
  assert.equal(world.castRay(hit, into).distance[0], world.castRay(hit).distance);
  assert.deepEqual([into.rows, world.castRay(miss, into).rows, world.castRay(miss)], [1, 0, null]);
});

test('tracers are seven floats each, and an array that is too short takes whole ones', () => {
  const { world, ammo } = yard();
  world.fireAll([3, 4].map((y) => ({ ammo, ...EAST, from: [100, y, 0], speed: 8 })));
  world.step(0.25);
  assert.deepEqual([...world.tracers([100, 0, 0])], [2, 3, 0, 2, 0, 0, 1, 2, 4, 0, 2, 0, 0, 1]);
  const short = new Float32Array(9);
  assert.deepEqual([world.tracers([100, 0, 0], short), ...short], [2, 2, 3, 0, 2, 0, 0, 1, 0, 0]);
});

test('nothing that was read goes stale when memory grows, even in the middle of a call', () => {
  const { world, ammo } = yard();
  world.fire({ ammo, ...EAST });
  world.step(0.01);
  const [events, tracers, { indices }] = [
    world.events(Event.table()),
    world.tracers([0, 0, 0]),
    Shape.mesh([0, 0, 0, 1, 0, 0, 0, 1, 0], [0, 1, 2]).geometry(),
  ];
  const before = structuredClone([events.velocity, tracers, indices]);
  world.fire({
    ammo,
    from: [1, 2, 3],
    get direction() {
      Shape.heightfield(1024, new Float32Array(1024 * 1024), [100, 100]);
      return [0, 1, 0];
    },
  });
  assert.deepEqual([events.velocity, tracers, indices], before);
  world.step(0.01);
  const [{ position, velocity }] = world.eventsOf(['Fire']);
  assert.deepEqual([position, velocity.y], [{ x: 1, y: 2, z: 3 }, 360]);
});

test('what has been freed or removed is an error', () => {
  const { world, fence, material } = yard();
  world.removeBody(fence);
  refuses(() => world.body(fence), 'Stale', /body/);
  const shape = Shape.sphere(1);
  assert.equal(Part.new(shape, material).shape, shape);
  shape.free();
  refuses(() => world.addBody({}, [{ shape, material }]), 'Stale', /`parts\[0\].shape`: this Shape has been freed/);
  world.free();
  world.free();
  refuses(() => world.step(0.1), 'Stale', /World has been freed/);
});

test('a wrong value is an error that names its place', () => {
  const { world, ammo, fence } = yard();
  const before = world.stateHash();
  const shots = Object.assign(Shot.table('ammo', 'from', 'direction', 'user'), { rows: 2 });
  shots.user[1] = 0.5;
  for (const [call, message] of [
    [() => world.step('0.1'), /`dt`: must be a number, not "0.1"/],
    [() => world.step(NaN), /NaN/],
    [() => world.fire({ ammo: fence, ...EAST }), /the handle's kind is body, where ammo belongs/],
    [() => world.fire({ ammo, from: [1, 2] }), /`shot.from`: must be \{ x, y, z \} or an array of 3 numbers/],
    [() => world.fire({ ammo, from: { x: 1, y: 2 } }), /`shot.from.z`: must be a number, not undefined/],
    [() => world.fire({ ammo, sped: 3 }), /Shot has no field `sped`: it has .*speed/],
    [() => world.addAmmo({ drag: 'G8' }), /`ammo.drag`: must be one of None, G1, G7/],
    [() => world.addAmmo({ mask: -1 }), /`ammo.mask`: must be a whole number from 0/],
    [() => world.addAmmo({ ...Ammo.default(), mass: -1 }), /mass/],
    [() => world.addAmmo(Promise.resolve({})), /must be an object \(Ammo\), not an instance of Promise/],
    [() => world.restore(world), /`snapshot`: must be an instance of Snapshot, not an instance of World/],
    [() => world.events(shots), /`into`: must be of Event, not a table of Shot/],
    [() => world.fireAll(shots), /`shots\[1\].user`: must be a whole number/],
    [() => Event.table('knid'), /must be one of kind/],
    [() => Part.table(), /a table cannot hold `shape`/],
    [() => new Shape(), /Shape has no constructor/],
    [() => world.setThreads(2), /threads/],
  ]) {
    refuses(call, 'Invalid', message);
  }
  assert.equal(world.stateHash(), before);
});

test('the core has no files, and says where they are', async () => {
  assert.deepEqual([flak.Scenario, flak.Audit, flak.Replay], [undefined, undefined, undefined]);
  refuses(() => yard().world.snapshot().toBytes(), 'Invalid', /flak-combat\/full/);
  await assert.rejects((await import('../src/full.js')).init(), /the first `init`/);
});
