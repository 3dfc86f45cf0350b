// The weapons of docs/arsenal.md, on the core module.

import assert from 'node:assert/strict';
import { before, test } from 'node:test';
import { Shape, init } from '../src/index.js';
import { EAST, near, refuses, yard } from './common.js';

before(() => init());

/** The yard with no fence, and a gunner on team 1. `enemy` adds a ball on team 2, and `play` gives the events. */
function field() {
  const { world, material, ammo, fence } = yard();
  world.removeBody(fence);
  const gunner = world.addBody({ team: 1 }, []);
  const enemy = (position, body = {}, part = {}) =>
    world.addBody({ pose: position, team: 2, health: 100, ...body }, [{ shape: Shape.sphere(1), material, ...part }]);
  const fire = (definition, shot = {}) =>
    world.fire({ ammo: world.addAmmo({ speed: 100, ...definition }), source: gunner, ...EAST, ...shot });
  const play = (seconds, ...kinds) =>
    Array.from({ length: Math.round(60 * seconds) }, () => (world.step(1 / 60), world.eventsOf(kinds))).flat();
  return { world, ammo, gunner, enemy, fire, play };
}

test('a flat damage goes by its kind, its falloff and the scale of its shot', () => {
  const { world, enemy, fire, play } = field();
  const target = enemy([30, 0, 0], {}, { takes: [{ kind: 'energy', factor: 1.5 }] });
  fire({ kind: 'energy', hitDamage: 20, falloff: { start: 5, end: 10, keep: 0.5 } }, { scale: 2 });
  play(0.5);
  near(world.body(target).health, 100 - 20 * 1.5 * 0.5 * 2);
});

test("the game's own harm goes by its kind, and names the killer", () => {
  const { world, gunner, enemy, play } = field();
  const body = enemy([30, 0, 0], {}, { takes: [{ kind: 'acid', factor: 4 }] });
  world.harm({ part: { body, index: 0 }, amount: 30, kind: 'acid', source: gunner });
  assert.equal(play(0.1, 'OutOfAction')[0].other, gunner);
});

test('a fire burns until it is put out', () => {
  const { world, enemy, fire, play } = field();
  const target = enemy([10, 0, 0]);
  fire({ hitDamage: 1, burn: { damage: 10, duration: 4 } });
  assert.equal(play(1, 'Ignite').length, 1);
  assert.equal(world.burning(target), 10);
  world.extinguish(target);
  const { health } = world.body(target);
  near(health, 90, 1.5);
  play(1);
  assert.deepEqual([world.burning(target), world.body(target).health], [0, health]);
});

test('a motor pushes, and gravity is scaled', () => {
  const { world, fire, play } = field();
  world.setEnvironment({ gravity: [0, -10, 0], air: { vacuum: true } });
  fire({ gravity: 0, motor: { acceleration: 50, duration: 0.5 } }, { user: 0 });
  fire({ gravity: 0.5 }, { user: 1 });
  play(1);
  const [rocket, floater] = world.projectiles().sort((a, b) => a.user - b.user);
  near(rocket.velocity.x, 125);
  near(rocket.velocity.y, 0);
  near(floater.velocity.y, -5);
});

test('a homing shot finds an enemy, prefers a decoy, and can be given a target or a point', () => {
  const hitBy = (order, signature = 1) => {
    const { world, enemy, fire, play } = field();
    enemy([150, 10, 0], { user: 1 });
    const aside = enemy([150, -40, 0], { user: 2, signature });
    order(world, fire({ homing: {} }), aside);
    return play(3, 'Stop').map(({ target }) => target.bodyUser);
  };
  const leave = () => {};
  const retarget = (world, id, aside) => world.retargetProjectile(id, aside);
  const steer = (world, id) => world.steerProjectile(id, [150, -40, 0]);
  assert.deepEqual([hitBy(leave), hitBy(leave, 100), hitBy(retarget), hitBy(steer)], [[1], [2], [2], [2]]);
});

test('a payload is thrown on the first of several triggers, and cannot hold itself', () => {
  const { world, ammo, fire, play } = field();
  const fuze = { trigger: { kind: 'Contact' }, orTimed: 0.25 };
  const shell = fire({ fuze, payload: { ammo, count: 5, cone: 0.2 } }, { user: 9 });
  near(play(0.5, 'Detonate')[0].time, 0.25);
  const thrown = world.projectiles().map((it) => [it.ammo, it.parent, it.user]);
  assert.deepEqual(thrown, Array(5).fill([ammo, shell, 9]));
  refuses(() => world.updateAmmo(ammo, { fuze, payload: { ammo } }), 'Invalid', /payload/);
});

test('a field slows time, and another pulls', () => {
  const flown = (forceField) => {
    const { world, fire, play } = field();
    world.addBody({ pose: [0, 50, 0], field: { radius: 500, ...forceField } }, []);
    fire({});
    play(1);
    return world.projectiles()[0].position;
  };
  near(flown({ time: 0.25 }).x, 25);
  assert.ok(flown({ pull: 20, at: 50 }).y > 1);
});

test('a reflected shot belongs to the reflector', () => {
  const { world, enemy, fire, play } = field();
  const material = world.addMaterial({ response: 'Absorb', reflects: { keep: 0.5, back: true } });
  const mirror = enemy([10, 0.5, 0], {}, { material });
  fire({});
  assert.equal(play(0.2, 'Ricochet').length, 1);
  const [{ source, velocity }] = world.projectiles();
  assert.equal(source, mirror);
  near(velocity.x, -50);
});

test('a rocket is shot down', () => {
  const { world, gunner, enemy, fire, play } = field();
  const incoming = { from: [100, 0, 0], direction: [-1, 0, 0], source: enemy([200, 0, 0]) };
  const rocket = fire({ integrity: 5, radius: 0.3 }, incoming);
  play(0.1);
  assert.equal(world.body(world.hitbox(rocket)).projectile.id, rocket);
  fire({ hitDamage: 10 });
  const [down] = play(1, 'ShotDown');
  assert.deepEqual([down.projectile.id, down.other], [rocket, gunner]);
});

test('guns overheat, spin up and charge', () => {
  const held = (weapon) => {
    const { world, ammo, play } = field();
    const automatic = { ammo, rate: 10, modes: ['Automatic'], magazine: 50 };
    const shooter = world.addShooter({ weapon: world.addWeapon({ ...automatic, ...weapon }), aim: EAST });
    world.operate(shooter, 'Pull');
    return { world, shooter, play };
  };
  const hot = held({ heat: { perShot: 0.3, cooling: 0.1 } });
  assert.equal(hot.play(1, 'Overheat').length, 1);
  const { overheated, fired } = hot.world.shooter(hot.shooter);
  assert.deepEqual([overheated, fired], [true, 4]);

  near(held({ spinUp: 0.5 }).play(1, 'Fire')[0].time, 0.5);

  const { world, shooter, play } = held({ charge: { time: 0.5, speed: 2 } });
  assert.deepEqual([play(1, 'Fire'), world.shooter(shooter).charge], [[], 1]);
  world.operate(shooter, 'Release');
  play(0.1);
  near(world.projectiles()[0].velocity.x, 720, 1e-3);
});
