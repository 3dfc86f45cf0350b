// Choices with fields, required fields, and targets that are no part.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as flak from '../src/index.js';
import { EAST, refuses, yard } from './common.js';

await flak.init();
const generated = (name) => readFileSync(new URL(`../src/generated/${name}`, import.meta.url), 'utf8');
const [CODE, TYPES] = ['api.js', 'api.d.ts'].map(generated);

test('a trigger is refused unless it is wholly of one kind', () => {
  const { world } = yard();
  for (const [trigger, message] of [
    [{ kind: 'Timed', delay: 2 }, /`ammo.fuze.trigger`: Trigger Timed has no field `delay`: it has kind, after/],
    [{ kind: 'Timed', after: 2, delay: 0 }, /has no field `delay`/],
    ['Timed', /Trigger Timed needs `after`/],
    [{ kind: 'Proximity', detonateAt: 2 }, /needs `armAt`/],
    [{ after: 1 }, /Trigger needs `kind`: Contact, Timed/],
    [{ kind: 'timed', after: 1 }, /`ammo.fuze.trigger.kind`: must be one of/],
    [3, /must be a name or an object/],
  ]) {
    refuses(() => world.addAmmo({ fuze: { trigger } }), 'Invalid', message);
  }
  const read = (trigger) => world.ammo(world.addAmmo({ fuze: { trigger } })).fuze.trigger;
  assert.deepEqual(read('Contact'), { kind: 'Contact', delay: 0 });
  assert.deepEqual(read({ kind: 'Timed', after: 2 }), { kind: 'Timed', after: 2 });
});

test('so is every other choice with fields', () => {
  const { world, ammo, material } = yard();
  const shooter = world.addShooter({ weapon: world.addWeapon({ ammo }) });
  const part = (fields) => world.addBody({}, [{ shape: flak.Shape.sphere(1), material, ...fields }]);
  const asked = { ammo, from: [0, 0, 0], target: [9, 0, 0] };
  const cases = {
    Drag: [(drag) => world.addAmmo({ drag }), 'G7', 'coefficient', 'None'],
    FireMode: [(mode) => world.operate(shooter, { kind: 'Mode', mode }), 'Burst', 'rounds', 'Single'],
    Input: [(input) => world.operate(shooter, input), 'SetReserve', 'reserve', 'Pull'],
    OneWay: [(oneWay) => part({ oneWay }), 'Along', 'direction', 'Outward'],
    Place: [(place) => new flak.Feel().ask({ place }), 'World', 'position', 'Everywhere'],
    Refit: [(refit) => world.refit(shooter, refit), 'Clear', 'mount', 'Zero'],
    Response: [(response) => world.addMaterial({ response }), 'Newton', 'density', 'Absorb'],
    Role: [(role) => part({ role }), 'Custom', 'custom', 'Power'],
    Trajectory: [(trajectory) => world.intercept({ ...asked, trajectory }), 'ThrowIn', 'seconds', 'Low'],
    Travel: [(travel) => world.addAmmo({ travel }), 'Beam', 'power', 'Instant'],
    Trigger: [(trigger) => world.addAmmo({ fuze: { trigger } }), 'Barometric', 'altitude', 'Contact'],
  };
  for (const [name, [give, kind, field, otherKind]] of Object.entries(cases)) {
    refuses(() => give(kind), 'Invalid', RegExp(`${name} ${kind} needs .${field}.`));
    refuses(() => give({ kind }), 'Invalid', RegExp(`${name} ${kind} needs .${field}.`));
    refuses(() => give({ [field]: 1 }), 'Invalid', RegExp(`${name} needs .kind.`));
    refuses(() => give({ kind: otherKind, [field]: 1 }), 'Invalid', RegExp(`has no field .${field}.`));
  }
  // Any other struct that begins with a choice of kinds is one that flak only gives.
  const tagged = [...CODE.matchAll(/struct\('(\w+)', \{\n {2}kind: \$/g)].map(([, name]) => name);
  const unchecked = tagged.filter((name) => !(name in cases)).sort();
  assert.deepEqual(unchecked, ['Event', 'Failure', 'Geometry', 'Glow', 'GunEvent', 'Request']);

  const inputs = Object.assign(flak.Input.table('kind'), { rows: 1 });
  inputs.kind[0] = 'Pull';
  world.operate(shooter, inputs);
  inputs.kind[0] = 'SetReserve';
  refuses(() => world.operate(shooter, inputs), 'Invalid', /Input SetReserve needs the column `reserve`/);
});

test('a field that says where has no default', () => {
  const { world, ammo, fence } = yard();
  const shooter = world.addShooter({ weapon: world.addWeapon({ ammo }) });
  const [part, here] = [{ body: fence, index: 0 }, [0, 0, 0]];
  for (const [give, whole] of [
    [(it) => world.fire(it), { ammo, ...EAST }],
    [(it) => world.fireAll([it]), { ammo, ...EAST }],
    [(it) => world.castRay(it), EAST],
    [(it) => world.aim(shooter, it), EAST],
    [(it) => world.intercept(it), { ammo, from: here, target: [9, 0, 0] }],
    [(it) => world.moveBodies([it]), { body: fence, pose: here }],
    [(it) => world.poseParts([it]), { part, pose: here }],
    [(it) => world.part(it), part],
    [(it) => world.harm(it), { part, amount: 1 }],
    [(it) => world.melee(it, []), { source: fence, hiltFrom: here, tipFrom: here, hilt: here, tip: [1, 0, 0] }],
    [(it) => new flak.Feel().explode(it), { position: here }],
  ]) {
    give(whole);
    for (const key in whole) refuses(() => give({ ...whole, [key]: undefined }), 'Invalid', RegExp(`needs .${key}.`));
  }
  refuses(() => world.fireAll(flak.Shot.table('ammo', 'from')), 'Invalid', /Shot needs the column `direction`/);
});

test('the kinds that keep their part are those whose docs give them one', () => {
  for (const name of ['Event', 'Request']) {
    const [docs] = TYPES.match(RegExp(`^export declare const ${name}Kind: .*?^};`, 'ms'));
    const kinds = [...docs.matchAll(/\/\*\*(.*?)\*\/\s+readonly (\w+)/gs)];
    const documented = kinds.filter(([, doc]) => /(part|heightfield) `target`/.test(doc)).map(([, , kind]) => kind);
    const [, listed] = CODE.match(RegExp(`targeted\\(rt.struct\\('${name}'.*?\\[(.*?)\\]`, 's'));
    assert.deepEqual(listed.match(/\w+/g), documented);
  }
});
