// One go at a level: its fixed ticks, its frames and its sounds.

import { BlastCue, GunEvent } from 'flak-combat';
import { Effects } from 'flak-combat/three';
import { MathUtils } from 'three';
import { TICK } from './level.js';

/** @import { WebGLRenderer } from 'three' */
/** @import { Level } from './level.js' */
/** @import { Pointer } from './pointer.js' */
/** @import { Sound } from './sound.js' */

export class Session {
  #effects;
  #sound;
  #fov;
  /** How far the world is ahead of the frame, in seconds. */
  #ahead = 0;
  #shots = GunEvent.table('kind', 'loudness');
  #cues = BlastCue.table('size');

  /**
   * @param {Level} level
   * @param {WebGLRenderer} renderer
   * @param {Sound} sound
   */
  constructor(level, renderer, sound) {
    this.level = level;
    this.#sound = sound;
    this.#fov = level.camera.fov;
    // The scenery has no fine, bold stripes for a kick to move.
    this.#effects = new Effects(renderer, level.camera, {
      limiter: { pattern: 0.15 },
      fire: { brightness: 0.9 },
      muzzle: { radius: level.camera.near },
    });
    level.scene.add(level.tracers, this.#effects.glows);
  }

  /** @param {boolean} reduceFlashes */
  setComfort(reduceFlashes) {
    const { feel } = this.#effects;
    feel.setSettings({ ...feel.settings(), comfort: { reduceFlashes } });
  }

  /**
   * @param {Pointer} pointer
   * @param {number} realDt 0 only draws.
   */
  frame(pointer, realDt) {
    const { world, scene, camera, tracers, span, tick, draw } = this.level;
    const { feel, frame } = this.#effects;
    camera.aspect = innerWidth / innerHeight;
    camera.fov = MathUtils.clamp(MathUtils.radToDeg(2 * Math.atan(span / camera.aspect)), this.#fov, 100);
    camera.updateProjectionMatrix();

    const dt = feel.gameDt(realDt);
    for (this.#ahead -= dt; this.#ahead < 0; this.#ahead += TICK) {
      tick(pointer);
      this.#effects.notice(world);
      const { rows, kind, loudness } = world.gunEvents(this.#shots);
      for (let row = 0; row < rows; row++) {
        const loud = Math.min(loudness[row], 3);
        if (kind[row] === 'Fire') this.#sound.bang(0.12 * loud * frame.duck[0], 4000 / loud, 0.12 + 0.1 * loud);
      }
    }
    draw(pointer, dt, this.#ahead / TICK);
    tracers.update(world, this.#ahead / TICK);
    this.#effects.update(realDt, Math.max(world.time() - this.#ahead, 0));
    const { rows, size } = feel.cues(this.#cues);
    for (let row = 0; row < rows; row++) this.#sound.bang(Math.min(0.3 + 0.2 * size[row], 0.7), 700, 1.4);
    this.#effects.render(scene);
  }

  dispose() {
    this.#effects.dispose();
    this.level.world.free();
    this.level.scene.traverse((/** @type {any} */ object) => {
      for (const owned of [object.geometry, object.material, object.material?.map, object.shadow]) owned?.dispose();
    });
  }
}
