// Hittable objects, beside three.js's own raycaster.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as THREE from 'three';
import { Event, World, init } from '../src/index.js';
import { Effects, Hittables, Tracers } from '../src/three/index.js';
import { EAST, near, refuses, yard } from './common.js';

const { Bone, BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, Scene, Vector3 } = THREE;
await init();

function setUp() {
  const world = new World(0);
  return { world, material: world.addMaterial({ response: 'Absorb' }), hittables: new Hittables(world) };
}

/** Casts a grid of rays along -Z in both, and says how many hit. */
function compare({ world, hittables }, object, tolerance = 1e-4) {
  let hits = 0;
  object.updateMatrixWorld(true);
  for (let ray = 0; ray < 900; ray++) {
    const [from, direction] = [
      new Vector3(0.4 * (ray % 30) - 5.93, 0.4 * Math.floor(ray / 30) - 5.87, 30),
      new Vector3(0, 0, -1),
    ];
    const [theirs] = new THREE.Raycaster(from, direction).intersectObject(object);
    const ours = world.castRay({ from, direction });
    assert.equal(ours !== null, theirs !== undefined, `ray ${ray}`);
    if (!ours) continue;
    near(ours.distance, theirs.distance, tolerance);
    const source = hittables.source(ours.target.part);
    if (!source.object.isBone)
      assert.ok(source.object === theirs.object && source.instance === (theirs.instanceId ?? -1));
    hits++;
  }
  return hits;
}

test('meshes and instances are hit where they are drawn, however they are scaled, mirrored and moved', () => {
  const own = setUp();
  const knot = new Mesh(new THREE.TorusKnotGeometry(1, 0.3, 24, 6).toNonIndexed()).translateX(2.5);
  knot.scale.x = -1;
  const [crate, shifted] = [
    new Mesh(new BoxGeometry(1, 2, 1)).rotateZ(0.6),
    new Mesh(new BoxGeometry().translate(-2, 2, 0)),
  ];
  const posts = new InstancedMesh(new BoxGeometry(), undefined, 3).translateY(-3);
  [1, 0, 1.5].forEach((scale, at) =>
    posts.setMatrixAt(at, new Matrix4().makeScale(scale, scale, scale).setPosition(2 * at - 2, 0, 0)),
  );
  const root = new Group().add(knot, crate, shifted, posts).rotateY(0.4);
  root.scale.set(1.3, 0.9, 1);
  const level = new Group().add(root).translateX(-0.5);
  const body = own.hittables.mark(root, { material: own.material, body: { team: 3 } });
  assert.deepEqual([own.world.body(body).parts, own.world.body(body).team, own.hittables.object(body)], [5, 3, root]);
  assert.ok(compare(own, level) > 80);

  level.rotateZ(0.3).translateY(0.4);
  crate.translateY(0.7);
  posts.setMatrixAt(0, new Matrix4().setPosition(-3.5, 1, 0));
  posts.computeBoundingSphere();
  own.hittables.follow();
  own.world.step(0.1);
  assert.ok(compare(own, level) > 80);
});

test('each instance can be a body', () => {
  const own = setUp();
  const forest = new InstancedMesh(new THREE.ConeGeometry(1, 4, 7), undefined, 3);
  for (let at = 0; at < 3; at++)
    forest.setMatrixAt(at, new Matrix4().makeRotationZ(0.2 * at).setPosition(3 * at - 3, 0, 0));
  assert.equal(new Set(own.hittables.markInstances(forest, { material: own.material })).size, 3);
  forest.setMatrixAt(1, new Matrix4().setPosition(0, 3, 0));
  own.hittables.follow();
  own.world.step(0.1);
  assert.ok(compare(own, forest) > 50);
  assert.deepEqual([own.hittables.unmark(forest), own.hittables.unmark(forest), own.world.bodies()], [true, false, []]);
});

test("a skinned mesh's parts follow its bones", () => {
  const own = setUp();
  const [upper, lower] = [new Bone(), Object.assign(new Bone(), { name: 'hand' }).translateY(2)];
  const limbs = [0.9, 3].map((y) => [
    ...new BoxGeometry(1, 1.6, 1).translate(0, y, 0).toNonIndexed().attributes.position.array,
  ]);
  const geometry = new THREE.BufferGeometry().setAttribute(
    'position',
    new THREE.Float32BufferAttribute(limbs.flat(), 3),
  );
  const each = (value) => Array.from({ length: 72 }, (_, at) => [0, value(at), 0, 0]).flat();
  geometry.setAttribute(
    'skinIndex',
    new THREE.Uint16BufferAttribute(
      each((at) => Math.floor(at / 36)),
      4,
    ),
  );
  geometry.setAttribute(
    'skinWeight',
    new THREE.Float32BufferAttribute(
      each(() => 1),
      4,
    ),
  );
  const arm = new THREE.SkinnedMesh(geometry).add(upper.add(lower));
  arm.updateMatrixWorld(true);
  arm.bind(new THREE.Skeleton([upper, lower]));
  const root = new Group().add(arm);
  root.scale.setScalar(1.4);
  const body = own.hittables.mark(root, {
    material: own.material,
    part: ({ name }) => ({ damage: name === 'hand' ? 4 : 1 }),
  });
  assert.equal(own.world.partDefinition({ body, index: 1 }).damage, 4);

  upper.rotateZ(0.5);
  lower.rotateZ(0.9);
  own.hittables.follow();
  own.world.step(0.1);
  assert.ok(compare(own, root) > 25);

  root.remove(arm);
  own.hittables.follow();
  own.world.step(0.1);
  assert.equal(compare(own, root), 0);
});

test('a moved object sweeps through a shot, and a teleported one does not', () => {
  const isHit = (jumps) => {
    const { world, ammo, material } = yard();
    const [hittables, ball] = [
      new Hittables(world),
      new Mesh(new THREE.SphereGeometry(0.5)).translateX(3.6).translateZ(-4),
    ];
    const body = hittables.mark(ball, { material });
    assert.equal(world.partShape({ body, index: 0 }).geometry().kind, 'Sphere');
    ball.translateZ(8);
    if (jumps) hittables.teleported(ball);
    hittables.follow();
    world.fire({ ammo, ...EAST });
    world.step(0.02);
    return world.eventsOf(['Stop']).length;
  };
  assert.deepEqual([isHit(false), isHit(true)], [1, 0]);
});

test('misuse is an error, and a body that has gone is forgotten', () => {
  const { world, material, hittables } = setUp();
  const [first, second] = [new Mesh(new BoxGeometry()), new Mesh(new BoxGeometry())];
  const [gone, kept] = [first, second].map((mesh) => hittables.mark(mesh, { material }));
  refuses(() => hittables.mark(new Group(), { material }), 'Invalid', /no mesh/);
  refuses(() => hittables.mark({}, { material }), 'Invalid', /Object3D/);
  world.removeBody(gone);
  first.position.x = second.position.x = 2;
  hittables.follow();
  world.step(0.1);
  near(world.body(kept).pose.position.x, 2);
  world.free();
  refuses(() => hittables.follow(), 'Stale', /freed/);
});

test('tracers grow to hold every projectile', () => {
  const { world, ammo } = yard();
  world.fireAll(Array.from({ length: 3000 }, (_, y) => ({ ammo, ...EAST, from: [0, y, 0] })));
  world.step(0.01);
  const tracers = new Tracers();
  tracers.update(world);
  assert.deepEqual([tracers.geometry.instanceCount, tracers.geometry.attributes.head.getY(2999)], [3000, 2999]);
});

test('an event about a whole body names no mesh', () => {
  const { world, material } = yard();
  const hittables = new Hittables(world);
  const [head, legs] = [2, 0].map((y) => new Mesh(new BoxGeometry()).translateX(5).translateY(y));
  const soldier = new Group().add(head, legs);
  hittables.mark(soldier, { material, body: { health: 1 } });
  const ammo = world.addAmmo({ speed: 300, fuze: { trigger: 'Contact' }, blast: { radius: 0.5, damage: 50 } });
  world.fire({ ammo, ...EAST });
  world.step(0.1);
  const targetOf = (kind) => world.eventsOf([kind])[0].target;
  assert.equal(hittables.source(targetOf('Damage').part).object, legs);
  for (const { part, partUser } of ['OutOfAction', 'Detonate'].map(targetOf)) {
    assert.deepEqual([hittables.source(part), hittables.object(part.body), partUser], [undefined, soldier, -1]);
    refuses(() => world.part(part), 'Invalid', /`part.index`.*not -1/);
  }
  const { rows, target } = world.events(Event.table('target'));
  assert.deepEqual(
    [...target.part.index.slice(0, rows)],
    world.events().map((event) => event.target.part.index),
  );
});

test('an option that does not exist is an error', () => {
  const { world, ammo, material } = yard();
  const [hittables, mesh] = [new Hittables(world), new InstancedMesh(new BoxGeometry(), undefined, 1)];
  refuses(() => hittables.mark(mesh, { material, health: 10 }), 'Invalid', /no option `health`: it has .*body/);
  refuses(() => hittables.markInstances(mesh, { material, move: false }), 'Invalid', /no option `move`/);
  refuses(() => hittables.mark(mesh), 'Invalid', /`marking`: must be an object/);
  refuses(() => new Tracers({ color: 'red' }), 'Invalid', /no option `color`: it has colour/);
  refuses(() => new Tracers().setLook(ammo, { stretch: 2 }), 'Invalid', /no option `stretch`/);
  assert.equal(hittables.body(mesh), undefined);
});

test('what leaves the scene is hit no more, and what is only hidden still is', () => {
  for (const moves of [true, false]) {
    const { world, material, hittables } = setUp();
    const [crate, barrel, helmet, torso, ghost, proxy] = [2, 4, 6, 8, 10, 12].map((x) =>
      new Mesh(new BoxGeometry()).translateX(x),
    );
    const [room, soldier] = [new Group().add(barrel), new Group().add(helmet, torso)];
    const scene = new Scene().add(crate, soldier, ghost);
    for (const object of [crate, barrel, soldier, ghost, proxy]) hittables.mark(object, { material, moves });
    const firstHit = () => {
      hittables.follow();
      world.step(0.1);
      return hittables.source(world.castRay(EAST).target.part).object;
    };
    scene.add(room);
    ghost.visible = false;
    assert.equal(firstHit(), crate);
    for (const [change, expected] of [
      [() => scene.remove(crate), barrel],
      [() => scene.remove(room), helmet],
      [() => soldier.remove(helmet), torso],
      [() => soldier.add(helmet), helmet],
      [() => new Scene().add(soldier), helmet],
      [() => soldier.removeFromParent(), ghost],
      [() => scene.clear(), proxy],
    ]) {
      change();
      assert.ok(firstHit() === expected, String(change));
    }
    assert.deepEqual([world.bodies().length, hittables.body(crate)], [1, undefined]);
    scene.add(crate);
    hittables.mark(crate, { material, moves });
    assert.equal(firstHit(), crate);
  }
});

test('a mesh may be removed after its part or its body has been', () => {
  const { world, material, hittables } = setUp();
  const meshes = [2, 4, 6].map((x) => new Mesh(new BoxGeometry()).translateX(x));
  const body = hittables.mark(new Group().add(...meshes), { material });
  world.removePart({ body, index: 0 });
  meshes[0].removeFromParent();
  hittables.follow();
  world.step(0.1);
  assert.equal(hittables.source(world.castRay(EAST).target.part).object, meshes[1]);
  world.removeBody(body);
  meshes[1].removeFromParent();
  hittables.follow();
});

/** Follows, steps, and gives the x of the centre of the first unit box east of the origin. */
function firstBox({ world, hittables }) {
  hittables.follow();
  world.step(0.1);
  const hit = world.castRay(EAST);
  return hit && Math.round(hit.distance + 0.5);
}

const boxAt = (x) => new Mesh(new BoxGeometry()).translateX(x);

function rowOf(...places) {
  const mesh = new InstancedMesh(new BoxGeometry(), undefined, places.length);
  places.forEach((x, at) => mesh.setMatrixAt(at, new Matrix4().setPosition(x, 0, 0)));
  return mesh;
}

function setInstance(mesh, at, matrix) {
  mesh.setMatrixAt(at, matrix);
  mesh.instanceMatrix.needsUpdate = true;
}

test("drawing leaves the camera's angles and its quaternion as the game set them", () => {
  const camera = new THREE.PerspectiveCamera();
  const effects = new Effects({ render() {}, getDrawingBufferSize: (size) => size.set(640, 480) }, camera);
  const draw = () => {
    const state = () => [...camera.rotation.toArray(), ...camera.quaternion.toArray()];
    const before = state();
    effects.update(1 / 60, 0);
    effects.render(new Scene());
    assert.deepEqual(state(), before);
  };
  for (let frame = 0; frame < 80; frame++) {
    camera.rotation.y += 0.1;
    draw();
  }
  near(camera.rotation.y, 8);
  for (let frame = 0; frame < 80; frame++) {
    camera.rotateOnAxis(new Vector3(0.6, 0.8, 0), 0.1);
    draw();
  }
});

test('an instance that is scaled to nothing or past the count is not hit until it is back', () => {
  for (const method of ['mark', 'markInstances']) {
    for (const moves of [true, false]) {
      const [own, row] = [setUp(), rowOf(6, 4, 2)];
      own.hittables[method](row, { material: own.material, moves });
      for (const [change, expected] of [
        [() => (row.count = 2), 4],
        [() => setInstance(row, 1, new Matrix4().makeScale(0, 0, 0)), 6],
        [() => row.scale.setScalar(0), null],
        [() => row.scale.setScalar(1), 6],
        [() => setInstance(row, 1, new Matrix4().setPosition(4, 0, 0)), 4],
        [() => (row.count = 3), 2],
      ]) {
        change();
        assert.equal(firstBox(own), expected, `${method}, ${moves}: ${change}`);
      }
    }
  }
});

test('what is scaled to nothing is not hit until it is back, and a part that the game switched off stays off', () => {
  for (const moves of [true, false]) {
    const [own, [off, helmet, torso]] = [setUp(), [2, 4, 6].map(boxAt)];
    const soldier = new Group().add(off, helmet, torso);
    const room = new Group().add(soldier);
    const body = own.hittables.mark(soldier, { material: own.material, moves });
    own.world.setPartEnabled({ body, index: 0 }, false);
    for (const [object, scale, expected] of [
      [helmet, 0, 6],
      [soldier, 0, null],
      [soldier, 1, 6],
      [room, 0, null],
      [helmet, 1, null],
      [room, 1, 4],
    ]) {
      object.scale.setScalar(scale);
      assert.equal(firstBox(own), expected);
    }
  }
});

test('an instance that comes back elsewhere is there at once, and sweeps nothing on the way', () => {
  for (const method of ['mark', 'markInstances']) {
    const { world, ammo, material } = yard();
    const [hittables, row] = [new Hittables(world), rowOf(0)];
    setInstance(row, 0, new Matrix4().setPosition(3.6, 0, -4));
    hittables[method](row, { material });
    row.count = 0;
    hittables.follow();
    world.step(0.02);
    row.count = 1;
    setInstance(row, 0, new Matrix4().setPosition(3.6, 0, 4));
    hittables.follow();
    for (const z of [0, 4]) world.fire({ ammo, ...EAST, from: [0, 0, z] });
    world.step(0.02);
    assert.deepEqual(
      world.eventsOf(['Stop']).map(({ position }) => Math.round(position.z)),
      [4],
      method,
    );
  }
});

test('bones beside their skinned mesh are read where they are now', () => {
  const [own, bone, geometry] = [setUp(), new Bone(), new BoxGeometry()];
  const each = (...values) => new THREE.Float32BufferAttribute(Array(24).fill(values).flat(), 4);
  const skin = new THREE.SkinnedMesh(
    geometry.setAttribute('skinIndex', each(0, 0, 0, 0)).setAttribute('skinWeight', each(1, 0, 0, 0)),
  );
  const armature = new Group().add(bone);
  new Scene().add(skin, armature);
  skin.bind(new THREE.Skeleton([bone]));
  bone.position.x = 3;
  own.hittables.mark(skin, { material: own.material });
  near(own.world.castRay(EAST).distance, 2.5, 1e-3);
  armature.position.x = 2;
  assert.equal(firstBox(own), 5);
  bone.scale.setScalar(0);
  assert.equal(firstBox(own), null);
});

test('a mesh that is put elsewhere in the scene is followed there', () => {
  const [own, helmet, table] = [setUp(), boxAt(2), new Group().translateX(3)];
  const soldier = new Group().add(helmet);
  new Scene().add(soldier, table);
  own.hittables.mark(soldier, { material: own.material });
  table.add(helmet);
  assert.equal(firstBox(own), 5);
});

test('matrices that the game writes itself are followed, and the renderer still sees that they changed', () => {
  const [own, crate, other] = [setUp(), boxAt(0), boxAt(0)];
  const cart = new Group().add(crate, other);
  const scene = new Scene().add(cart);
  scene.traverse((object) => (object.matrixAutoUpdate = false));
  crate.matrix.setPosition(2, 0, 0);
  own.hittables.mark(crate, { material: own.material });
  assert.equal(firstBox(own), 2);
  cart.matrix.setPosition(3, 0, 0);
  assert.equal(firstBox(own), 5);
  cart.translateX(4).updateMatrix();
  assert.equal(firstBox(own), 6);
  scene.updateMatrixWorld();
  assert.equal(other.matrixWorld.elements[12], 4);
  crate.matrix.makeScale(0, 0, 0);
  assert.equal(firstBox(own), null);
});

test('marking again replaces the bodies, unless it fails', () => {
  for (const method of ['mark', 'markInstances']) {
    const [own, row] = [setUp(), rowOf(2, 4)];
    const { world, material, hittables } = own;
    const [scene, ids] = [new Scene().add(row), () => world.bodies().map(({ id }) => id)];
    const [old] = [hittables[method](row, { material })].flat();
    scene.remove(row).add(row.translateX(1));
    const made = [hittables[method](row, { material })].flat();
    assert.deepEqual([ids(), hittables.object(old), firstBox(own)], [made, undefined, 3]);
    let calls = 0;
    refuses(
      () => hittables[method](row, { material, part: () => ({ damage: calls++ ? NaN : 1 }) }),
      'Invalid',
      /damage/,
    );
    row.translateX(2);
    assert.deepEqual([ids(), hittables.body(row), firstBox(own)], [made, made[0], 5]);
  }
});

test('tracers and glows are hit by no ray, and are no parts of a marked scene', () => {
  const { world, material, hittables } = setUp();
  const scene = new Scene().add(new Tracers(), new Effects({}, new THREE.PerspectiveCamera()).glows, boxAt(5));
  scene.updateMatrixWorld();
  const caster = new THREE.Raycaster(new Vector3(0.2, 0.1, 5), new Vector3(0, 0, -1));
  assert.deepEqual(
    [caster.intersectObject(scene).length, world.body(hittables.mark(scene, { material })).parts],
    [0, 1],
  );
});
