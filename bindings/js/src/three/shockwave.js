// The warp of the screen: `Feel.warp`, for each pixel.

import {
  BufferGeometry,
  Camera,
  Float32BufferAttribute,
  FramebufferTexture,
  LinearFilter,
  Mesh,
  ShaderMaterial,
  Vector2,
  Vector3,
} from 'three';
import { Wave } from '../generated/core.js';

/** @import { PerspectiveCamera, WebGLRenderer } from 'three' */
/** @import { Feel } from '../generated/core.js' */

/** Waves come strongest first, so the others are left out. */
const MOST = 16;

const vertexShader = /* glsl */ `
varying vec2 place;

void main() {
  place = 0.5 * position.xy;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}`;

const fragmentShader = /* glsl */ `
uniform sampler2D image;
uniform vec3 directions[${MOST}];
// Angle, width and push.
uniform vec3 bands[${MOST}];
// The focal length, the aspect, and how many waves there are.
uniform vec3 lens;
varying vec2 place;
const float BORDER = 0.2;

void main() {
  vec2 extent = vec2(lens.y, 1.0), point = place * extent, push = vec2(0.0);
  vec3 ray = vec3(point, -lens.x);
  for (int i = 0; i < int(lens.z); i++) {
    vec3 to = directions[i];
    float s = (atan(length(cross(ray, to)), dot(ray, to)) - bands[i].x) / bands[i].y;
    vec2 outward = -point * to.z - lens.x * to.xy;
    if (abs(s) < 1.0) push += outward * bands[i].z * (1.0 - s * s) * (1.0 - s * s) / max(length(outward), 1e-9);
  }
  push *= clamp((0.5 * extent - abs(point)) / BORDER, 0.0, 1.0);
  if (push == vec2(0.0)) discard;
  gl_FragColor = texture2D(image, (point - push) / extent + 0.5);
}`;

/** Warps what the canvas holds. It costs nothing while no wave is in sight. */
export class Shockwave {
  #waves = Wave.table('direction', 'angle', 'width', 'push');
  #size = new Vector2();
  #camera = new Camera();
  #uniforms = {
    image: { value: new FramebufferTexture(1, 1) },
    directions: { value: new Float32Array(3 * MOST) },
    bands: { value: new Float32Array(3 * MOST) },
    lens: { value: new Vector3() },
  };
  #screen = new Mesh(
    new BufferGeometry().setAttribute('position', new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3)),
    new ShaderMaterial({ uniforms: this.#uniforms, vertexShader, fragmentShader, depthTest: false, depthWrite: false }),
  );

  /**
   * @param {WebGLRenderer} renderer
   * @param {PerspectiveCamera} camera
   * @param {Feel} feel
   */
  draw(renderer, camera, feel) {
    const { rows, direction, angle, width, push } = feel.waves(this.#waves);
    if (rows === 0) return;
    const { image, directions, bands, lens } = this.#uniforms;
    const size = renderer.getDrawingBufferSize(this.#size);
    if (image.value.image.width !== size.x || image.value.image.height !== size.y) {
      image.value.dispose();
      image.value = new FramebufferTexture(size.x, size.y);
      image.value.minFilter = image.value.magFilter = LinearFilter;
    }
    const count = Math.min(rows, MOST);
    for (let row = 0; row < count; row++) {
      for (let axis = 0; axis < 3; axis++) directions.value[3 * row + axis] = direction[3 * row + axis];
      bands.value[3 * row] = angle[row];
      bands.value[3 * row + 1] = width[row];
      bands.value[3 * row + 2] = push[row];
    }
    lens.value.set(0.5 * camera.projectionMatrix.elements[5], size.x / size.y, count);
    renderer.copyFramebufferToTexture(image.value);
    const { autoClear } = renderer;
    renderer.autoClear = this.#screen.frustumCulled = false;
    renderer.render(this.#screen, this.#camera);
    renderer.autoClear = autoClear;
  }

  dispose() {
    this.#uniforms.image.value.dispose();
    this.#screen.geometry.dispose();
    this.#screen.material.dispose();
  }
}
