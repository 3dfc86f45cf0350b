// The ship: four waves of drones, against the player's proximity shells and two light guns that aim themselves.

import { Event, World } from 'flak-combat';
import { Hittables, Tracers } from 'flak-combat/three';
import { PerspectiveCamera, Raycaster, Scene, Vector3 } from 'three';
import { Puffs } from '../art/puffs.js';
import { addSky } from '../art/sky.js';
import { Gun } from '../gun.js';
import { TICK } from '../level.js';
import { destroyer } from './models.js';
import { Raid, WAVES } from './raid.js';

/** @import { AmmoInit } from 'flak-combat' */
/** @import { Object3D, Vector3Like } from 'three' */
/** @import { Level, Standing } from '../level.js' */

const HEALTH = 1000;
/** The ship is on layer 2, so that its own guns never harm it. @type {AmmoInit} */
const SHELL = {
  mass: 2.8,
  diameter: 0.057,
  speed: 420,
  mask: 1,
  fuze: { trigger: { kind: 'Proximity', detonateAt: 11, armAt: 24 }, window: [0.12, 2], selfDestruct: 1.45 },
  fragments: { count: 60, mass: 0.01, speed: 500, range: 28 },
  blast: { radius: 22, impulse: 0, damage: 55 },
};

/**
 * @param {{ mount: Object3D, guns: Object3D }} turret
 * @param {Vector3Like} way
 */
function train({ mount, guns }, { x, y, z }) {
  mount.rotation.y = Math.atan2(-x, -z);
  guns.rotation.x = Math.atan2(y, Math.hypot(x, z));
}

/** @returns {Level} */
export function ship() {
  const [world, scene, camera] = [new World(2), new Scene(), new PerspectiveCamera(48, 1, 2.5, 4000)];
  const [hittables, puffs, tracers] = [new Hittables(world), new Puffs(), new Tracers({ width: 1.1, stretch: 2 })];
  const weather = { zenith: 0x27497e, horizon: 0xdc9a6c, shadows: 70, haze: 3200 };
  const clock = addSky(scene, { ...weather, sun: [-7, 0.55, -9], light: [-5, 5, 3] });
  const { ship, radar, main, light } = destroyer();
  scene.add(ship, puffs);
  camera.position.set(52, 30, 84);
  camera.lookAt(-85, 36, -400);
  camera.updateMatrixWorld();
  /** @type {Standing} */
  const standing = {
    score: 0,
    status: '',
    note: 'Fire at the green rings, which lead the drones.',
    gun: 0,
    leads: [],
    health: 1,
  };

  const material = world.addMaterial({ response: 'Absorb' });
  const part = (/** @type {Object3D} */ { name }) => (name === 'show' ? null : {});
  const body = hittables.mark(ship, {
    material,
    part,
    body: { team: 1, health: HEALTH, layers: 2, size: 30 },
    moves: false,
  });
  const raid = new Raid(world, scene, body, material);

  const shell = world.addAmmo(SHELL);
  const guns = main.map(
    () => new Gun(world, { ammo: shell, rate: 2.2, barrel: 8, accuracy: 0.006, loudness: 2.6 }, body),
  );
  const round = world.addAmmo({ mass: 0.1, diameter: 0.02, speed: 500, lifetime: 1.3, mask: 1, damage: 0.015 });
  tracers.setLook(round, { colour: 0xff9a55, width: 0.5 });
  const mounts = light.map(({ base }) => {
    const parts = Array.from({ length: world.body(body).parts }, (_, index) => ({ body, index }));
    const mount = parts.find((it) => hittables.source(it)?.object === base) ?? parts[0];
    world.addTurret(mount, { ammo: round, rate: 12, spread: 0.035, range: 420, barrel: 3.8, slew: 2 });
    return mount;
  });

  const [caster, mark, from, direction] = [new Raycaster(), new Vector3(), new Vector3(), new Vector3()];
  const events = Event.table('kind', 'position', 'projectile', 'target');
  let [ticks, heldFor, endAt] = [0, 0, Infinity];

  /** Where to fire for each drone. The guns converge as far away as the lead that the player points nearest to. */
  function findLeads() {
    main[0].guns.getWorldPosition(from);
    standing.leads = [...raid.drones.values()].flatMap(({ at, velocity }) => {
      const found = world.intercept({ ammo: shell, from, target: at, targetVelocity: velocity });
      return found ? [from.clone().addScaledVector(direction.copy(found.direction), found.speed * found.time)] : [];
    });
    const miss = (/** @type {Vector3} */ lead) => caster.ray.distanceToPoint(lead) / lead.distanceTo(camera.position);
    const [nearest] = standing.leads.toSorted((a, b) => miss(a) - miss(b));
    caster.ray.at(nearest?.distanceTo(camera.position) ?? 600, mark);
  }

  /** @param {number} row */
  function react(row) {
    const [kind, at] = [events.kind[row], new Vector3().fromArray(events.position, 3 * row)];
    if (kind === 'Detonate' && events.projectile.ammo[row] === shell) {
      puffs.burst(at, { colour: 0x77707c, radius: 3.6, count: 6, speed: 18, life: 4 });
    } else if (kind === 'Detonate') {
      puffs.burst(at, { colour: 0x35302e, radius: 3.5, count: 14, speed: 16, life: 3.5, fall: -9 });
      standing.note = 'The ship is hit!';
    } else if (kind === 'OutOfAction' && events.target.part.body[row] !== body) {
      puffs.burst(at, { colour: 0x26262b, radius: 1.3, count: 12, speed: 28, life: 3, fall: 22 });
      const isPlayers = events.projectile.ammo[row] === shell;
      standing.score += isPlayers ? 100 : 0;
      if (isPlayers) standing.note = '';
    }
  }

  return {
    world,
    scene,
    camera,
    standing,
    tracers,
    span: 0.52,
    guns: [],
    tick(pointer) {
      caster.setFromCamera(pointer.at, camera);
      findLeads();
      heldFor = pointer.takeTrigger() && endAt === Infinity ? heldFor + TICK : 0;
      main.forEach((turret, index) => {
        direction.subVectors(mark, turret.guns.getWorldPosition(from)).normalize();
        train(turret, direction);
        // The second gun fires between the first one's shots.
        guns[index].hold(from, direction, heldFor > 0.22 * index);
      });
      raid.launch();
      world.step(TICK);
      raid.follow();
      world.events(events);
      for (let row = 0; row < events.rows; row++) react(row);

      if (ticks++ % 5 === 0)
        for (const { at } of raid.drones.values()) puffs.burst(at, { colour: 0xe0d4d0, radius: 1.3, life: 2.2 });
      const { health, outOfAction } = world.body(body);
      standing.health = Math.max(health ?? 0, 0) / HEALTH;
      standing.status = `Wave ${Math.max(raid.wave, 1)} of ${WAVES.length}`;
      if (outOfAction || raid.isOver) endAt = Math.min(endAt, world.time() + 2.5);
      if (outOfAction) ship.position.y -= 2 * TICK;
      if (world.time() > endAt) standing.outcome = outOfAction ? 'The ship is lost' : 'The ship is saved';
    },
    draw(_, dt, lag) {
      light.forEach((turret, index) => train(turret, world.turret(mounts[index]).aim));
      radar.rotation.y += 1.5 * dt;
      raid.draw(lag * TICK);
      clock.value += dt;
      puffs.update(dt);
    },
  };
}
