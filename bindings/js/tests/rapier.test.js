// The mirror, on Rapier's JavaScript package.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import R from '@dimforge/rapier3d-compat';
import { Shape, Skeleton, World, init } from '../src/index.js';
import { FROZEN, Mirror } from '../src/rapier/index.js';
import { EAST, near, refuses } from './common.js';

await Promise.all([init(), R.init()]);
const { ColliderDesc, RigidBodyDesc } = R;

function setUp(hasGround = true) {
  const [world, physics] = [new World(3), new R.World({ x: 0, y: hasGround ? -9.81 : 0, z: 0 })];
  if (!hasGround) world.setEnvironment({ gravity: [0, 0, 0], air: { vacuum: true } });
  const [mirror, material] = [new Mirror(R, physics, world), world.addMaterial({ response: 'Absorb' })];
  if (hasGround)
    mirror.mark(physics.createCollider(ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0)), { material });
  const add = (body, collider) => physics.createCollider(collider, physics.createRigidBody(body)).parent();
  const run = (seconds, each) => {
    const kinds = [];
    for (let tick = 0; tick < 60 * seconds; tick++) {
      physics.step();
      mirror.step();
      kinds.push(...world.events().map((event) => event.kind));
      each?.();
    }
    return kinds;
  };
  return { world, physics, mirror, material, add, run };
}

test("each shape is hit where Rapier's own ray hits it", () => {
  const heights = Float32Array.from({ length: 12 }, (_, at) => 0.1 * ((at * 7) % 5));
  const corner = new Float32Array([-1, 0, -1, 1, 0, -1, 0, 0, 1.5, 0, 1, 0]);
  const upright = { x: 0, y: 0, z: 0, w: 1 };
  for (const [collider, tolerance] of [
    [ColliderDesc.ball(1), 1e-4],
    [ColliderDesc.cuboid(1, 0.5, 0.8), 1e-4],
    [ColliderDesc.capsule(0.5, 0.9), 2e-3],
    [ColliderDesc.cylinder(0.5, 1), 2e-3],
    [ColliderDesc.cone(0.5, 1.5), 0.02],
    [ColliderDesc.roundCuboid(1, 0.5, 1, 0.1), 0.01],
    [ColliderDesc.convexHull(corner), 2e-3],
    [ColliderDesc.trimesh(corner, new Uint32Array([0, 3, 1, 1, 3, 2, 2, 3, 0, 0, 1, 2])), 1e-4],
    [ColliderDesc.heightfield(2, 3, heights, { x: 3, y: 2, z: 2 }), 1e-4],
    [
      ColliderDesc.compound(
        [new R.Ball(0.9), new R.Cuboid(1, 0.1, 1)],
        [
          { x: 0.5, y: 0.2, z: 0 },
          { x: 0, y: 0.6, z: 0 },
        ],
        [upright, upright],
      ),
      1e-4,
    ],
  ]) {
    const { world, physics, mirror, material, add } = setUp(false);
    const tilted = RigidBodyDesc.fixed().setTranslation(0, 2, 0).setRotation({ x: 0, y: 0.28, z: 0, w: 0.96 });
    mirror.mark(add(tilted, collider.setTranslation(0.1, 0.3, 0)), { material });
    physics.step();
    for (const [x, z] of [
      [0.05, 0.1],
      [0.35, -0.2],
      [-0.2, -0.3],
      [0.1, 0.45],
    ]) {
      const [from, direction] = [
        { x, y: 9, z },
        { x: 0, y: -1, z: 0 },
      ];
      near(
        world.castRay({ from, direction }).distance,
        physics.castRay(new R.Ray(from, direction), 20, true).timeOfImpact,
        tolerance,
      );
    }
  }
});

test("a crate takes a bullet's momentum, and flak follows it until it is removed", () => {
  const { world, physics, mirror, material, add, run } = setUp(false);
  const crate = add(RigidBodyDesc.dynamic().setTranslation(10, 0, 0), ColliderDesc.cuboid(0.5, 0.5, 0.5).setMass(2));
  const body = mirror.mark(crate, { material });
  refuses(() => mirror.mark(crate, { material }), 'Invalid', /marked already/);
  world.fire({ ammo: world.addAmmo({ mass: 0.01, speed: 400 }), ...EAST, from: [0, 0.2, 0] });
  run(0.5);
  near(crate.linvel().x, 2, 1e-3);
  assert.ok(crate.angvel().z < -1);
  near(world.body(body).pose.position.x, crate.translation().x);
  physics.removeRigidBody(crate);
  run(1 / 60);
  assert.deepEqual([world.bodies(), mirror.rigidBody(body)], [[], undefined]);
});

test('a hosted missile is steered onto its target', () => {
  const { world, mirror, material, add, run } = setUp(false);
  const target = world.addBody({ pose: [150, 40, 30], health: 10, team: 2 }, [{ shape: Shape.sphere(4), material }]);
  const warhead = world.addAmmo({ fuze: { trigger: 'Contact' }, blast: { radius: 10, damage: 100 } });
  const helm = { mass: 20, inertia: 0.72, hosted: true };
  const missile = world.launchMissile({ speed: 80, target, warhead, helm }, { team: 1 }, [
    { shape: Shape.sphere(0.3), material },
  ]);
  mirror.link(add(RigidBodyDesc.dynamic().setLinvel(40, 0, 0), ColliderDesc.ball(0.3).setMass(20)), missile);
  assert.ok(run(4).includes('Detonate') && world.body(target).outOfAction);
});

test('a felled tree becomes logs that freeze on the ground, and one is carried and dropped', () => {
  const { world, physics, mirror, material, add, run } = setUp();
  const tree = add(RigidBodyDesc.fixed().setTranslation(0, 3, 0), ColliderDesc.cylinder(3, 0.25).setDensity(600));
  world.fell(mirror.mark(tree, { material }), { toward: [1, 0, 0] });
  assert.ok(run(14).includes('Split') && !tree.isValid());
  const logs = world.items();
  assert.deepEqual([logs.length, physics.bodies.len()], [4, 4]);
  for (const { body, status, pose } of logs) {
    const rigid = mirror.rigidBody(body);
    assert.deepEqual([status, rigid.isFixed(), rigid.collider(0).collisionGroups() >>> 16], ['Frozen', true, FROZEN]);
    near(rigid.translation().x, pose.position.x, 1e-4);
    near(rigid.translation().y, 0.25, 0.3);
  }

  const [{ body }] = logs;
  const carrier = world.addSolid(Shape.sphere(0.3), material, [-9, 2, 0]);
  world.pickUp(body, carrier, [0, 1, 0]);
  run(0.1);
  assert.deepEqual([mirror.rigidBody(body).isEnabled(), mirror.rigidBody(body).translation().y], [false, 3]);
  world.dropItem(body, [-2, 0, 0]);
  run(1.5);
  assert.ok(mirror.rigidBody(body).translation().y < 1 && mirror.rigidBody(body).translation().x < -10);
});

test('a unit is knocked down as a ragdoll that holds together, and stands up again', () => {
  const { world, physics, mirror, material, add, run } = setUp();
  const skeleton = Skeleton.humanoid(1.8, 80);
  const unit = skeleton.unit();
  const body = world.spawnUnit({ pose: [0, unit.height / 2, 0] }, skeleton, unit, material);
  const upright = RigidBodyDesc.dynamic()
    .setTranslation(0, unit.height / 2, 0)
    .lockRotations();
  const capsule = add(upright, ColliderDesc.capsule(unit.height / 2 - unit.radius, unit.radius).setMass(80));
  mirror.link(capsule, body);
  run(0.2);
  world.knockBack({ body, index: 1 }, [0, 1.3, 0], [450, 0, 0]);
  let [most, lowest, widest] = [0, Infinity, 0];
  const kinds = run(10, () => {
    const limbs = mirror.limbs(body).map((limb) => limb.translation());
    most = Math.max(most, limbs.length);
    for (const { x, y, z } of limbs) {
      lowest = Math.min(lowest, y);
      widest = Math.max(widest, Math.hypot(x - limbs[0].x, y - limbs[0].y, z - limbs[0].z));
    }
  });
  assert.deepEqual(
    kinds.filter((kind) => ['Ragdoll', 'GetUp'].includes(kind)),
    ['Ragdoll', 'GetUp'],
  );
  assert.ok(
    most === skeleton.limbs().length && lowest > -0.02 && lowest < 0.15 && widest < 1.2,
    `${[most, lowest, widest]}`,
  );
  assert.deepEqual([physics.bodies.len(), capsule.isEnabled(), world.unit(body).status], [1, true, 'Standing']);
  assert.ok(capsule.translation().x > 1);
  near(capsule.translation().y, unit.height / 2, 0.05);
});

test('an option that does not exist is an error', () => {
  const { physics, mirror, material } = setUp();
  const ball = physics.createCollider(R.ColliderDesc.ball(1));
  refuses(() => mirror.mark(ball, { material, health: 10 }), 'Invalid', /no option `health`/);
});

/** Steps once, and gives the x of the centre of the first ball of radius 0.5 east of the origin. */
function firstBall({ world, run }) {
  run(1 / 60);
  const hit = world.castRay(EAST);
  return hit && Math.round(hit.distance + 0.5);
}

const ballAt = (x) => ColliderDesc.ball(0.5).setTranslation(x, 0, 0);

test('a collider or a rigid body that is disabled or removed stops no shots', () => {
  for (const type of ['fixed', 'dynamic']) {
    const own = setUp(false);
    const { world, physics, mirror, material } = own;
    const rigid = physics.createRigidBody(RigidBodyDesc[type]());
    const [lone, spare] = [2, 8].map((x) => physics.createCollider(ballAt(x)));
    const [front, back] = [4, 6].map((x) => physics.createCollider(ballAt(x), rigid));
    lone.setEnabled(false);
    for (const target of [lone, spare, rigid]) mirror.mark(target, { material });
    near(world.castRay(EAST).distance, 3.5);
    for (const [change, expected] of [
      [() => lone.setEnabled(true), 2],
      [() => lone.setEnabled(false), 4],
      [() => front.setEnabled(false), 6],
      [() => rigid.setEnabled(false), 8],
      [() => rigid.setEnabled(true), 6],
      [() => front.setEnabled(true), 4],
      [() => lone.setEnabled(true), 2],
      [() => physics.removeCollider(lone, true), 4],
      [() => physics.removeCollider(front, true), 6],
      [() => physics.removeCollider(back, true), 8],
    ]) {
      change();
      assert.equal(firstBall(own), expected, `${type}: ${change}`);
    }
    assert.deepEqual(
      world.bodies().map(({ id }) => id),
      [mirror.body(spare)],
    );
  }
});

test('a collider is marked once, and can be unmarked', () => {
  const { world, physics, mirror, material, add } = setUp(false);
  for (const collider of [physics.createCollider(ballAt(2)), add(RigidBodyDesc.fixed(), ballAt(4)).collider(0)]) {
    mirror.mark(collider, { material });
    refuses(() => mirror.mark(collider, { material }), 'Invalid', /marked already/);
    assert.deepEqual([mirror.unmark(collider), mirror.unmark(collider), world.bodies()], [true, false, []]);
  }
});

test('a carried item is hit again once it is dropped, and goes back to Rapier when it is unmarked', () => {
  const own = setUp(false);
  const { world, mirror, material, add, run } = own;
  const rigid = add(RigidBodyDesc.dynamic(), ballAt(0));
  const body = mirror.mark(rigid, { material });
  world.addItem(body);
  const carrier = world.addSolid(Shape.sphere(0.3), material, [5, -2, 0]);
  world.pickUp(body, carrier, [0, 2, 0]);
  run(0.1);
  assert.deepEqual([rigid.isEnabled(), firstBall(own)], [false, null]);
  world.dropItem(body, [0, 0, 0]);
  run(0.1);
  assert.deepEqual([rigid.isEnabled(), firstBall(own)], [true, 5]);
  world.pickUp(body, carrier, [0, 2, 0]);
  run(0.1);
  mirror.unmark(rigid);
  assert.ok(rigid.isEnabled());
});

test('a fast body sweeps through a shot, and one that is put elsewhere does not', () => {
  const stops = (change) => {
    const { world, mirror, material, add, run } = setUp(false);
    const rigid = add(RigidBodyDesc.dynamic().setTranslation(3, 0, -2), ballAt(0));
    mirror.mark(rigid, { material });
    run(0.1);
    change(rigid);
    world.fire({ ammo: world.addAmmo({ speed: 360 }), ...EAST });
    return run(1 / 60).includes('Stop');
  };
  assert.ok(stops((rigid) => rigid.setLinvel({ x: 0, y: 0, z: 240 }, true)));
  assert.ok(!stops((rigid) => rigid.setTranslation({ x: 3, y: 0, z: 2 }, true)));
});

test("Rapier's heightfield gets the crater too", () => {
  const { world, physics, mirror, material, run } = setUp(false);
  const heights = new Float32Array(21 * 31).fill(0.5);
  mirror.mark(physics.createCollider(ColliderDesc.heightfield(20, 30, heights, { x: 30, y: 2, z: 20 })), { material });
  const bomb = world.addAmmo({ blast: { radius: 1, damage: 0, crater: 3 } });
  const craters = [
    [2, -4],
    [-8, 5],
  ];
  for (const [x, z] of craters) world.explode([x, 1, z], bomb, null);
  run(0.1);
  for (const [x, z, depth] of [...craters.map((at) => [...at, 7]), [-4, 2, 4]]) {
    const [from, direction] = [
      { x: x + 0.001, y: 5, z: z + 0.002 },
      { x: 0, y: -1, z: 0 },
    ];
    near(world.castRay({ from, direction }).distance, depth, 0.01);
    near(physics.castRay(new R.Ray(from, direction), 20, true).timeOfImpact, depth, 0.01);
  }
  assert.ok(
    heights.every((height) => height === 0.5),
    "the game's own array has changed",
  );
});

test('a lone collider is felled as a rigid body is, and may be unmarked or removed as it falls', () => {
  const fell = (seconds) => {
    const own = setUp();
    const tree = own.physics.createCollider(ColliderDesc.cylinder(3, 0.25).setTranslation(0, 3, 0).setDensity(600));
    own.world.fell(own.mirror.mark(tree, { material: own.material }), { toward: [1, 0, 0] });
    return { ...own, tree, kinds: own.run(seconds) };
  };
  const split = fell(14);
  assert.ok(split.kinds.includes('Split') && !split.tree.isValid());
  assert.deepEqual([split.world.items().length, split.physics.bodies.len(), split.physics.colliders.len()], [4, 4, 5]);

  const unmarked = fell(1);
  unmarked.mirror.unmark(unmarked.tree);
  assert.ok(unmarked.physics.bodies.len() === 0 && unmarked.tree.isEnabled() && unmarked.tree.translation().x > 0.1);

  const removed = fell(1);
  removed.physics.removeCollider(removed.tree, true);
  removed.run(1 / 60);
  assert.deepEqual([removed.physics.bodies.len(), removed.world.bodies().length], [0, 1]);
});
