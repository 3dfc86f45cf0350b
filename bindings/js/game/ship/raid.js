// The drones: flak guides them at the ship as missiles, and they can be shot down.

import { MissileView, Shape } from 'flak-combat';
import { Vector3 } from 'three';
import { dice } from '../level.js';
import { drone } from './models.js';

/** @import { BodyId, MaterialId, World } from 'flak-combat' */
/** @import { Group, Scene } from 'three' */

/** How many drones come in each. */
export const WAVES = [4, 7, 10, 14];

export class Raid {
  /** @type {Map<BodyId, { model: Group, at: Vector3, velocity: Vector3 }>} */
  drones = new Map();
  /** From 1. */
  wave = 0;
  #left = 0;
  #nextAt = 0;
  #roll = dice(11);
  #missiles = MissileView.table('body', 'position', 'velocity');
  #model = drone();
  #world;
  #scene;
  #plan;
  #parts;

  /**
   * @param {World} world
   * @param {Scene} scene
   * @param {BodyId} target
   * @param {MaterialId} material
   */
  constructor(world, scene, target, material) {
    this.#world = world;
    this.#scene = scene;
    const blast = { radius: 25, impulse: 0, damage: 170 };
    const warhead = world.addAmmo({ mass: 30, diameter: 0.3, speed: 0, fuze: { trigger: 'Contact' }, blast });
    this.#plan = { target, warhead, acceleration: 30, turnRate: 0.5, lifetime: 40 };
    this.#parts = [{ shape: Shape.cuboid([17, 3.4, 20]), material }];
  }

  get isOver() {
    return this.wave === WAVES.length && this.#left === 0 && this.drones.size === 0;
  }

  /** Before a step. */
  launch() {
    const [now, roll] = [this.#world.time(), this.#roll];
    if (now < this.#nextAt) return;
    if (this.#left === 0) {
      if (this.drones.size === 0 && this.wave < WAVES.length)
        [this.#left, this.#nextAt] = [WAVES[this.wave++], now + 0.8];
      return;
    }
    [this.#left, this.#nextAt] = [this.#left - 1, now + 1.1 - 0.17 * this.wave];
    const [bearing, speed] = [0.25 - 0.85 * roll(), 52 + 11 * this.wave];
    const at = new Vector3(640 * Math.sin(bearing), 70 + 130 * roll(), -640 * Math.cos(bearing));
    const velocity = new Vector3(500 * (roll() - 0.5), 60, 0).sub(at).setLength(speed);
    const body = { pose: at, velocity, team: 2, health: 24, size: 24 };
    const id = this.#world.launchMissile({ ...this.#plan, speed }, body, this.#parts);
    this.drones.set(id, { model: this.#model.clone(), at, velocity });
  }

  /** After a step. */
  follow() {
    const { rows, body, position, velocity } = this.#world.missiles(this.#missiles);
    const flying = new Set();
    for (let row = 0; row < rows; row++) {
      const own = this.drones.get(body[row]);
      own?.at.fromArray(position, 3 * row);
      own?.velocity.fromArray(velocity, 3 * row);
      flying.add(own);
    }
    for (const [id, own] of this.drones) {
      if (flying.has(own)) continue;
      own.model.removeFromParent();
      this.drones.delete(id);
    }
  }

  /** @param {number} behind Seconds. */
  draw(behind) {
    for (const { model, at, velocity } of this.drones.values()) {
      if (!model.parent) this.#scene.add(model);
      model.position.copy(at).addScaledVector(velocity, -behind);
      model.rotation.set(
        0.3 * Math.sin(at.z / 40),
        Math.atan2(-velocity.z, velocity.x),
        Math.asin(velocity.y / velocity.length()),
        'YZX',
      );
    }
  }
}
