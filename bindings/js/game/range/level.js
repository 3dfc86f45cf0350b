// The range: a minute to down the dummies behind four walls.

import { Event, World } from 'flak-combat';
import { Hittables, Tracers } from 'flak-combat/three';
import { PerspectiveCamera, Raycaster, Scene, Vector3 } from 'three';
import { Holes } from '../art/holes.js';
import { Puffs } from '../art/puffs.js';
import { addSky } from '../art/sky.js';
import { Gun } from '../gun.js';
import { TICK } from '../level.js';
import { GUNS, WALLS, stuff } from './arsenal.js';
import { addLand, addWall, drum, dummy, rifle } from './scenery.js';

/** @import { Level, Standing } from '../level.js' */

const SECONDS = 60;
const FORWARD = new Vector3(0, 0, -1);

/** @returns {Level} */
export function range() {
  const [world, scene, camera] = [new World(1), new Scene(), new PerspectiveCamera(42, 1, 0.1, 900)];
  const [hittables, puffs, holes] = [new Hittables(world), new Puffs(), new Holes()];
  const weather = { zenith: 0x4f86c6, horizon: 0xcfd3c8, shadows: 22, haze: 620 };
  const clock = addSky(scene, { ...weather, sun: [-6, 5, 4], light: [-6, 5, 4] });
  camera.position.set(0, 1.9, 8);
  camera.rotation.x = -0.03;
  const breech = camera.localToWorld(new Vector3(0.24, -0.25, -0.85));
  scene.add(camera, puffs, holes);
  /** @type {Standing} */
  const standing = { score: 0, status: '', note: 'Shoot through the walls, below each flag.', gun: 0, leads: [] };

  const [earth, wood] = [stuff(1700, 3e6, 6), stuff(600, 25e6, 8)].map((it) => world.addMaterial(it));
  const padding = world.addMaterial({ response: 'Absorb' });
  const { ground, trees } = addLand(scene);
  hittables.mark(ground, { material: earth, moves: false });
  hittables.markInstances(trees, { material: wood, moves: false });

  // A wall's user number is its place in WALLS, from 1.
  const lanes = WALLS.map((wall, index) => {
    const [x, z] = [3.5 * (index - 1.5), -4];
    const material = world.addMaterial(stuff(wall.density, wall.strength, wall.glance));
    hittables.mark(addWall(scene, wall, x, z), { material, body: { user: index + 1 }, moves: false });
    return { object: dummy(), x, z: z - 1.2, sway: 0.8, points: wall.points, size: 0, health: 6, downAt: -9 };
  });
  const drums = [-5.8, 0, 5.8].map((x) => ({
    object: drum(),
    x,
    z: -12,
    sway: 0,
    points: 50,
    size: 0.04,
    health: 8,
    downAt: -9,
  }));
  const targets = [...lanes, ...drums];
  scene.add(...targets.map((target) => target.object));

  const guns = GUNS.map(({ rate, loudness, length, ammo }) => {
    const weapon = { ammo: world.addAmmo({ ...ammo, lifetime: 1.5 }), rate, loudness, barrel: length, accuracy: 0.002 };
    return { gun: new Gun(world, weapon), model: rifle(length) };
  });
  scene.add(...guns.map(({ model }) => model));
  const [caster, direction] = [new Raycaster(), FORWARD.clone()];
  const events = Event.table('kind', 'position', 'normal', 'velocity', 'target', 'wound');
  let recoil = 0;

  /** Stands up what has been down for long enough, and walks the dummies. */
  function moveTargets(now = world.time()) {
    targets.forEach(({ object, x, z, sway, size, health, downAt }, index) => {
      const [down, wait] = [now - downAt, sway ? 2.5 : 8];
      object.rotation.x = -1.5 * Math.max(Math.min(4 * down, 3 * (wait - down), 1), 0);
      object.visible = sway > 0 || down > wait - 0.3;
      object.position.set(x + sway * Math.sin(0.8 * now + 2 * index), 0, z);
      if (down < wait || hittables.body(object)) return;
      const part = (/** @type {{ name: string }} */ { name }) =>
        name === 'flag' ? null : { damage: name === 'head' ? 3 : 1 };
      hittables.mark(object, { material: padding, body: { health, size }, part });
    });
  }

  /** @param {number} row */
  function react(row) {
    const [kind, wall] = [events.kind[row], WALLS[events.target.bodyUser[row] - 1]];
    const [at, normal, velocity] = [events.position, events.normal, events.velocity].map((it) =>
      new Vector3().fromArray(it, 3 * row),
    );
    const target = targets.find(({ object }) => object === hittables.object(events.target.part.body[row]));
    if (kind === 'Fire') recoil = 1;
    if (kind === 'Enter' || kind === 'Exit' || kind === 'Ricochet') {
      const colour = wall?.colour ?? (target ? 0xe08a3c : 0xa8946f);
      puffs.burst(at, { colour, radius: 0.022, count: 5, speed: 2, life: 0.6, fall: 9 });
      if (!wall && !target) puffs.burst(at, { colour, radius: 0.17, count: 3, speed: 0.7, life: 0.7 });
      if (wall && kind !== 'Ricochet') holes.punch(at, normal, 0.012 + 1.4 * events.wound[row]);
    }
    if (wall && kind === 'Exit')
      standing.note = `Through the ${wall.name}, with ${Math.round(velocity.length())} m/s left`;
    if (wall && kind === 'Stop') standing.note = `Stopped by the ${wall.name}. Try a heavier gun.`;
    if (target && kind === 'OutOfAction') {
      standing.score += target.points;
      target.downAt = world.time();
      hittables.unmark(target.object);
      if (target.size)
        puffs.burst(at.setY(2.2), { colour: 0x8a847e, radius: 0.55, count: 10, speed: 4, life: 2.5, fall: -4 });
    }
  }

  return {
    world,
    scene,
    camera,
    standing,
    tracers: new Tracers({ width: 0.035, stretch: 0.7 }),
    span: 0.62,
    guns: GUNS.map((gun) => gun.name),
    tick(pointer) {
      caster.setFromCamera(pointer.at, camera);
      const seen = world.castRay({ from: caster.ray.origin, direction: caster.ray.direction, range: 200 });
      caster.ray
        .at(seen?.distance ?? 200, direction)
        .sub(breech)
        .normalize();
      const isPulled = pointer.takeTrigger();
      guns.forEach(({ gun }, index) => gun.hold(breech, direction, isPulled && index === standing.gun));
      moveTargets();
      hittables.follow();
      world.step(TICK);
      world.events(events);
      for (let row = 0; row < events.rows; row++) react(row);
      standing.status = `${Math.max(Math.ceil(SECONDS - world.time()), 0)} s`;
      if (world.time() >= SECONDS) standing.outcome = 'Time is up';
    },
    draw(_, dt) {
      recoil *= Math.exp(-14 * dt);
      guns.forEach(({ model }, index) => {
        model.visible = index === standing.gun;
        model.position.copy(breech).addScaledVector(direction, -0.012 * (1 + index) * recoil);
        model.quaternion.setFromUnitVectors(FORWARD, direction);
      });
      clock.value += dt;
      puffs.update(dt);
    },
  };
}
