// Smoke, dust and chips, as lumps that swell, drift and shrink away.

import { Color, IcosahedronGeometry, InstancedMesh, MeshLambertMaterial, Object3D, Vector3 } from 'three';
import { dice } from '../level.js';

/** @import { Vector3Like } from 'three' */

const MOST = 900;
const [stand, tint] = [new Object3D(), new Color()];

export class Puffs extends InstancedMesh {
  #all = Array.from({ length: MOST }, () => ({
    at: new Vector3(),
    velocity: new Vector3(),
    radius: 0,
    age: 1,
    life: 1,
    fall: 0,
  }));
  #next = 0;
  #roll = dice(5);

  constructor() {
    super(new IcosahedronGeometry(1, 1), new MeshLambertMaterial({ flatShading: true }), MOST);
    this.frustumCulled = false;
    this.setColorAt(0, tint);
    this.count = 0;
  }

  /**
   * @param {Vector3Like} at
   * @param {{ colour: number, radius: number, count?: number, speed?: number, life?: number, fall?: number }} look
   */
  burst(at, { colour, radius, count = 1, speed = 0, life = 1, fall = 0 }) {
    const roll = this.#roll;
    for (let made = 0; made < count; made++, this.#next = (this.#next + 1) % MOST) {
      const puff = this.#all[this.#next];
      puff.at.copy(at);
      puff.velocity.set(roll() - 0.5, roll() - (fall > 0 ? 0.1 : 0.5), roll() - 0.5).multiplyScalar(2 * speed);
      Object.assign(puff, { radius: radius * (0.6 + 0.6 * roll()), age: 0, life: life * (0.7 + 0.6 * roll()), fall });
      this.setColorAt(this.#next, tint.set(colour).multiplyScalar(0.8 + 0.4 * roll()));
      this.count = Math.max(this.count, this.#next + 1);
    }
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }

  /** @param {number} dt */
  update(dt) {
    for (let index = 0; index < this.count; index++) {
      const puff = this.#all[index];
      const share = Math.min((puff.age += dt) / puff.life, 1);
      puff.velocity.multiplyScalar(puff.fall > 0 ? 1 : Math.exp(-3 * dt)).y -= puff.fall * dt;
      stand.position.copy(puff.at.addScaledVector(puff.velocity, dt));
      stand.rotation.set(index, 2 * index + share, 0);
      stand.scale.setScalar(puff.radius * (1 - Math.exp(-14 * share)) * (1 - share ** 2));
      stand.updateMatrix();
      this.setMatrixAt(index, stand.matrix);
    }
    this.instanceMatrix.needsUpdate = true;
  }
}
