// Every projectile in one draw.

import {
  AdditiveBlending,
  Color,
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  ShaderMaterial,
  Vector2,
  Vector4,
} from 'three';
import { AmmoId } from '../generated/core.js';
import { FlakError } from '../runtime/error.js';
import { checkOptions } from '../runtime/rules.js';
import { Quads } from './quads.js';
import { LOOKS, fragmentShader, vertexShader } from './streaks.js';

/** @import { ColorRepresentation, WebGLRenderer } from 'three' */
/** @import { World } from '../generated/core.js' */

/** The floats of one of `World.tracers`. */
const STRIDE = 7;

/** @typedef {{ colour?: ColorRepresentation, width?: number }} Look A width is in metres, and 0 hides it. */

/**
 * One instanced mesh that draws each projectile as a streak. Add it to the scene itself, and `update` it after stepping.
 * Positions go to the GPU as offsets from its own, so keep it near the camera in a very large world.
 */
export class Tracers extends Quads {
  #buffer = new InstancedInterleavedBuffer(new Float32Array(0), STRIDE);
  #range = { start: 0, count: 0 };

  /** @param {Look & { stretch?: number }} [look] `stretch` is the length of a streak, in steps. */
  constructor(look = {}) {
    checkOptions('look', look, ['colour', 'width', 'stretch']);
    const { colour = 0xffc070, width = 0.03, stretch = 1 } = look;
    const { r, g, b } = new Color(colour);
    const uniforms = {
      looks: { value: Array.from({ length: LOOKS }, () => new Vector4(r, g, b, width)) },
      stretch: { value: stretch },
      lag: { value: 0 },
      pixels: { value: new Vector2(1, 1) },
    };
    const blend = { transparent: true, depthWrite: false, blending: AdditiveBlending };
    super(new ShaderMaterial({ uniforms, vertexShader, fragmentShader, ...blend }));
    this.#makeRoom(1024);
  }

  /**
   * Gives one of a world's first 63 kinds of ammunition a look of its own.
   * @param {AmmoId} ammo
   * @param {Look} look
   */
  setLook(ammo, look) {
    checkOptions('look', look, ['colour', 'width']);
    const { colour, width } = look;
    const slot = this.material.uniforms.looks.value[Number(AmmoId.number(ammo))];
    if (!slot) throw new FlakError('Full', `only the first ${LOOKS - 1} kinds of ammunition can have a look`);
    const { r, g, b } = colour === undefined ? new Color(slot.x, slot.y, slot.z) : new Color(colour);
    slot.set(r, g, b, width ?? slot.w);
  }

  /**
   * @param {World} world
   * @param {number} [lag] How far the frame is behind the world, as a share of the last step.
   */
  update(world, lag = 0) {
    const count = world.tracers(this.position, /** @type {Float32Array} */ (this.#buffer.array));
    if (count > this.#buffer.count) {
      this.#makeRoom(2 * count);
      world.tracers(this.position, /** @type {Float32Array} */ (this.#buffer.array));
    }
    this.geometry.instanceCount = count;
    this.material.uniforms.lag.value = lag;
    this.#range.count = STRIDE * count;
    this.#buffer.updateRanges[0] = this.#range;
    this.#buffer.needsUpdate = count > 0;
  }

  /** @param {number} room */
  #makeRoom(room) {
    // This frees the old buffer on the GPU, and has the renderer count the instances again.
    this.geometry.dispose();
    const buffer = (this.#buffer = new InstancedInterleavedBuffer(new Float32Array(STRIDE * room), STRIDE));
    buffer.setUsage(DynamicDrawUsage);
    this.geometry.setAttribute('head', new InterleavedBufferAttribute(buffer, 3, 0));
    this.geometry.setAttribute('moved', new InterleavedBufferAttribute(buffer, 3, 3));
    this.geometry.setAttribute('ammo', new InterleavedBufferAttribute(buffer, 1, 6));
  }

  /**
   * @override
   * @param {WebGLRenderer} renderer
   */
  onBeforeRender(renderer) {
    renderer.getDrawingBufferSize(this.material.uniforms.pixels.value);
  }
}
