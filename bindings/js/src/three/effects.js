// The feel of one camera.

import { Euler, Quaternion, Vector2 } from 'three';
import { Feel, FeelFrame, View } from '../generated/core.js';
import { Glows } from './glows.js';
import { writePose } from './poses.js';
import { Shockwave } from './shockwave.js';

/** @import { Object3D, PerspectiveCamera, WebGLRenderer } from 'three' */
/** @import { FeelSettingsInit, World } from '../generated/core.js' */

/** The camera's kick, shockwaves, and the glows of blasts and muzzles, all through the flash limiter. */
export class Effects {
  #renderer;
  #camera;
  #view = View.table('pose', 'fov', 'pixels');
  #size = new Vector2();
  #own = new Quaternion();
  #ownAngles = new Euler();
  #kick = new Quaternion();
  #glows = new Glows();
  #shockwave = new Shockwave();

  /**
   * @param {WebGLRenderer} renderer
   * @param {PerspectiveCamera} camera
   * @param {FeelSettingsInit} [settings]
   */
  constructor(renderer, camera, settings = {}) {
    this.#renderer = renderer;
    this.#camera = camera;
    this.#view.rows = 1;
    /** For `gameDt`, `explode`, `ask`, `cues`, the settings and the rest. */
    this.feel = new Feel(settings);
    /** One row, with what the last `update` gave. */
    this.frame = FeelFrame.table();
    /**
     * Add this to the scene.
     * @type {Object3D}
     */
    this.glows = this.#glows;
  }

  /**
   * Call it after each step.
   * @param {World} world
   */
  notice(world) {
    this.feel.notice(world);
  }

  /**
   * Call it for each frame, once the camera is in place.
   * @param {number} realDt The seconds since the last frame.
   * @param {number} now The time that the frame shows, on the world's clock.
   */
  update(realDt, now) {
    const view = this.#view;
    this.#camera.updateWorldMatrix(true, false);
    writePose(this.#camera.matrixWorld, view.pose, 0);
    view.fov[0] = 2 * Math.atan(1 / this.#camera.projectionMatrix.elements[5]);
    const size = this.#renderer.getDrawingBufferSize(this.#size);
    view.pixels[0] = Math.max(size.x, 1);
    view.pixels[1] = Math.max(size.y, 1);
    this.feel.update(view, realDt, now, this.frame);
    this.#kick.fromArray(this.frame.rotation);
    this.#glows.update(this.feel);
  }

  /**
   * Draws to the canvas in place of `renderer.render`. The camera is kicked only while it does.
   * @param {Object3D} scene
   */
  render(scene) {
    const { quaternion, rotation } = this.#camera;
    this.#ownAngles.copy(rotation);
    this.#own.copy(quaternion);
    quaternion.multiply(this.#kick);
    try {
      this.#renderer.render(scene, this.#camera);
    } finally {
      // Writing either derives the other. The angles give the same quaternion only if they are what the game set.
      rotation.copy(this.#ownAngles);
      if (!quaternion.equals(this.#own)) quaternion.copy(this.#own);
      this.#camera.updateMatrixWorld();
    }
    this.#shockwave.draw(this.#renderer, this.#camera, this.feel);
  }

  dispose() {
    this.feel.free();
    this.#glows.removeFromParent().geometry.dispose();
    this.#glows.material.dispose();
    this.#shockwave.dispose();
  }
}
