// The lights that the flash limiter has let through, in one draw.

import { DynamicDrawUsage, InstancedInterleavedBuffer, InterleavedBufferAttribute, ShaderMaterial } from 'three';
import { Glow } from '../generated/core.js';
import { Quads } from './quads.js';

/** @import { Feel } from '../generated/core.js' */

/** Position and radius, colour and brightness, and then form, progress and seed. */
const STRIDE = 11;
/** As many as a `Feel` holds. */
const MOST = 16_384;

const vertexShader = /* glsl */ `
#include <common>
#include <logdepthbuf_pars_vertex>
attribute vec4 ball;
attribute vec4 light;
attribute vec3 form;
varying vec2 place;
varying vec4 tint;
varying vec3 look;

void main() {
  vec3 centre = (modelViewMatrix * vec4(ball.xyz, 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(centre + vec3(position.xy * ball.w, 0.0), 1.0);
  // It stands for a ball, so it is as deep as that ball's front, and thins as the eye comes into it.
  vec4 front = projectionMatrix * vec4(centre.xy, min(centre.z + 0.6 * ball.w, 0.3 * centre.z), 1.0);
  gl_Position.z = centre.z < 0.0 ? front.z / front.w * gl_Position.w : 2.0 * abs(gl_Position.w);
  place = position.xy;
  tint = vec4(light.rgb, light.a * smoothstep(0.15, 1.0, -centre.z / ball.w));
  look = form;
  #include <logdepthbuf_vertex>
}`;

const fragmentShader = /* glsl */ `
#include <logdepthbuf_pars_fragment>
varying vec2 place;
varying vec4 tint;
varying vec3 look;

// Lumps that drift and never flicker.
float lumps(vec2 at) {
  at += 0.45 * sin(at.yx * 1.7 + look.z);
  return 0.5 + 0.3 * sin(at.x * 2.1 + look.z) * sin(at.y * 2.3 - look.z) + 0.2 * sin(at.x * 4.9 - at.y * 3.7 + 2.0 * look.z);
}

void main() {
  #include <logdepthbuf_fragment>
  float r = length(place), edge = max(1.0 - r * r, 0.0);
  float heat = edge * edge * edge / (1.0 + 5.0 * r * r);
  if (look.x > 1.5) {
    heat = smoothstep(0.0, 0.9, edge * (0.3 + lumps(place * (2.6 - look.y))) - 0.2 - 0.25 * look.y);
  } else if (look.x > 0.5) {
    float turn = atan(place.y, place.x) * 28.0 / 6.2832, reach = 0.55 + 0.4 * fract(sin(floor(turn) + look.z) * 437.5);
    heat = smoothstep(0.16, 0.0, abs(fract(turn) - 0.5)) * smoothstep(reach - 0.2, reach, r) * step(r, reach);
  }
  vec3 colour = mix(tint.rgb * mix(tint.rgb, vec3(1.0), heat), vec3(1.0), 0.6 * heat * heat * heat);
  // Blending toward a colour, unlike adding it, keeps lights that overlap within the brightness of one.
  gl_FragColor = vec4(colour, min(1.6 * heat, 1.0) * tint.a);
  #include <colorspace_fragment>
}`;

export class Glows extends Quads {
  #table = Glow.table('kind', 'position', 'radius', 'brightness', 'colour', 'progress');
  #buffer = new InstancedInterleavedBuffer(new Float32Array(STRIDE * MOST), STRIDE).setUsage(DynamicDrawUsage);
  #range = { start: 0, count: 0 };

  constructor() {
    super(new ShaderMaterial({ vertexShader, fragmentShader, transparent: true, depthWrite: false }));
    this.geometry.setAttribute('ball', new InterleavedBufferAttribute(this.#buffer, 4, 0));
    this.geometry.setAttribute('light', new InterleavedBufferAttribute(this.#buffer, 4, 4));
    this.geometry.setAttribute('form', new InterleavedBufferAttribute(this.#buffer, 3, 8));
  }

  /** @param {Feel} feel */
  update(feel) {
    const { rows, kind, position, radius, brightness, colour, progress } = feel.glows(this.#table);
    const floats = this.#buffer.array;
    const count = Math.min(rows, MOST);
    for (let row = 0, at = 0; row < count; row++, at += STRIDE) {
      for (let axis = 0; axis < 3; axis++) {
        floats[at + axis] = position[3 * row + axis];
        floats[at + 4 + axis] = colour[3 * row + axis];
      }
      floats[at + 3] = radius[row];
      floats[at + 7] = brightness[row];
      floats[at + 8] = kind[row] === 'Sparks' ? 1 : kind[row] === 'Fire' || kind[row] === 'Burst' ? 2 : 0;
      floats[at + 9] = progress[row];
      floats[at + 10] = (position[3 * row] + position[3 * row + 2]) % 50;
    }
    this.geometry.instanceCount = count;
    this.#range.count = STRIDE * count;
    this.#buffer.updateRanges[0] = this.#range;
    this.#buffer.needsUpdate = count > 0;
  }
}
