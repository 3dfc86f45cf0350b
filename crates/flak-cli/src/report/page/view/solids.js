// Paints meshes: the ground with its grid and shadows, then everything on it from back to front.
/** @import { Pose, Vec } from '../replay/format.js' */
/** @import { Camera } from './camera.js' */
/** @import { Mesh } from './meshes.js' */
import { UP, cross, dot, gap, scale, sub, unit } from '../replay/vector.js';
import { Instances, Program } from './gl.js';
import { DISC } from './meshes.js';
import { DEPTH_FRAGMENT, EDGE_FRAGMENT, FACE_FRAGMENT, GROUND_FRAGMENT, SOLID_VERTEX } from './shading.js';

/**
 * @typedef {object} Solid
 * @property {Mesh} mesh
 * @property {Pose} pose Of the mesh's centre.
 * @property {Vec} stretch
 * @property {Vec} colour
 * @property {number} alpha
 * @property {number} outline How strongly its edges show.
 * @property {'ground' | 'matter' | 'veil'} layer Matter casts shadows and dims the paths behind it. A veil does not.
 */

const SUN = unit([-0.35, 0.85, 0.4]);
const SHADOW_PIXELS = 2048;
/** Past this many solids, those of one mesh are drawn together even if that puts them out of order. */
const SORTED_SOLIDS = 400;

export class Solids {
  /** @type {Solid[]} */
  #list = [];
  /** @type {Map<Float32Array, WebGLBuffer>} */
  #buffers = new Map();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.instances = new Instances(gl, [3, 4, 3, 4, 1]);
    this.depth = new Program(gl, SOLID_VERTEX, DEPTH_FRAGMENT);
    this.ground = new Program(gl, SOLID_VERTEX, GROUND_FRAGMENT);
    this.face = new Program(gl, SOLID_VERTEX, FACE_FRAGMENT);
    this.edge = new Program(gl, SOLID_VERTEX, EDGE_FRAGMENT);
    this.shadows = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.shadows);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, SHADOW_PIXELS, SHADOW_PIXELS);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    this.shadowTarget = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowTarget);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, this.shadows, 0);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  /** @param {Solid} solid */
  add(solid) {
    this.#list.push(solid);
  }

  /**
   * Frees a mesh that will not be drawn again.
   * @param {Mesh} mesh
   */
  release({ faces, edges }) {
    for (const vertices of [faces, edges]) {
      this.gl.deleteBuffer(this.#buffers.get(vertices) ?? null);
      this.#buffers.delete(vertices);
    }
  }

  /**
   * Draws what was added since the last frame, and leaves its depth for the paths.
   * @param {Camera} camera
   */
  draw(camera) {
    const { gl } = this;
    this.#arrange(camera);
    const view = camera.matrix();
    const sunView = sunMatrix(camera);
    /** @param {Solid} solid */
    const blocks = (solid) => solid.layer === 'matter';
    /** @param {Solid} solid */
    const isFloor = (solid) => solid.layer === 'ground' && solid.alpha > 0;

    if (this.#list.some(isFloor)) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowTarget);
      gl.viewport(0, 0, SHADOW_PIXELS, SHADOW_PIXELS);
      gl.clear(gl.DEPTH_BUFFER_BIT);
      this.depth.use({ view: sunView });
      this.#runs('faces', blocks);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    }

    // The ground is pushed back a little, so that what lies on it wins. From below, a plane is not there.
    gl.enable(gl.POLYGON_OFFSET_FILL);
    gl.polygonOffset(2, 4);
    gl.bindTexture(gl.TEXTURE_2D, this.shadows);
    this.ground.use({ view, sunView, sun: SUN, reach: camera.distance * 6, ...gridFor(camera) });
    this.#runs('faces', (solid) => isFloor(solid) && solid.mesh !== DISC);
    gl.enable(gl.CULL_FACE);
    this.#runs('faces', (solid) => isFloor(solid) && solid.mesh === DISC);
    gl.depthMask(false);
    this.#runs('faces', (solid) => solid.layer === 'ground' && solid.alpha === 0);

    // Only the nearest face of matter is drawn whole. What it hides is drawn first, and shows through it.
    gl.polygonOffset(1, 1);
    this.face.use({ view, sun: SUN });
    this.#runs('faces', (solid) => blocks(solid) && solid.alpha < 1);
    gl.disable(gl.CULL_FACE);
    gl.depthMask(true);
    this.depth.use({ view });
    this.#runs('faces', blocks);
    gl.depthMask(false);
    this.face.use({});
    this.#runs('faces', (solid) => solid.layer !== 'ground');
    gl.disable(gl.POLYGON_OFFSET_FILL);
    this.edge.use({ view });
    this.#runs('edges', (solid) => solid.layer !== 'ground');
    this.#list = [];
  }

  /** @param {Camera} camera */
  #arrange({ eye }) {
    const batched = this.#list.length > SORTED_SOLIDS;
    this.#list = this.#list
      .map((solid) => ({
        solid,
        group: batched ? solid.mesh.id * 2 + Number(solid.layer === 'veil') : 0,
        away: gap(solid.pose.at, eye),
      }))
      .sort((a, b) => a.group - b.group || b.away - a.away)
      .map(({ solid }) => solid);
    this.instances.count = 0;
    for (const { pose, stretch, colour, alpha, outline } of this.#list) {
      this.instances.push(sub(pose.at, eye), pose.rotation, stretch, colour, [alpha, outline]);
    }
    this.instances.upload();
  }

  /**
   * Draws the solids that pass a test, with one call for each run that shares a mesh.
   * @param {'faces' | 'edges'} what
   * @param {(solid: Solid) => boolean} wanted
   */
  #runs(what, wanted) {
    const { gl } = this;
    const list = this.#list;
    for (let first = 0, end = 1; first < list.length; first = end++) {
      const vertices = list[first].mesh[what];
      if (!wanted(list[first]) || !vertices.length) continue;
      while (end < list.length && list[end].mesh === list[first].mesh && wanted(list[end])) end++;
      this.instances.bind(first);
      const known = this.#buffers.get(vertices);
      const buffer = known ?? gl.createBuffer();
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      if (!known) gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
      this.#buffers.set(vertices, buffer);
      for (const i of [0, 1]) {
        gl.enableVertexAttribArray(5 + i);
        gl.vertexAttribPointer(5 + i, 3, gl.FLOAT, false, 24, 12 * i);
      }
      gl.drawArraysInstanced(what === 'faces' ? gl.TRIANGLES : gl.LINES, 0, vertices.length / 6, end - first);
    }
  }
}

/**
 * The sun's view of what is around the camera's target, in whole shadow pixels so that shadows do not crawl.
 * @param {Camera} camera
 */
function sunMatrix({ target, eye, distance }) {
  const half = 2 ** Math.ceil(Math.log2(distance * 0.6));
  const right = unit(cross(UP, SUN));
  const axes = [scale(right, 1 / half), scale(cross(SUN, right), 1 / half), scale(SUN, -1 / (8 * half))];
  const shifts = axes.map(
    (axis) => dot(eye, axis) - Math.round((dot(target, axis) * SHADOW_PIXELS) / 2) / (SHADOW_PIXELS / 2),
  );
  return [0, 1, 2].flatMap((i) => [...axes.map((axis) => axis[i]), 0]).concat(shifts, 1);
}

/**
 * The grid's finest spacing, a power of ten, and how far it has faded in.
 * @param {Camera} camera
 */
export function gridFor({ eye, distance }) {
  const level = Math.log10(distance / 12);
  const cell = 10 ** Math.floor(level);
  return {
    cell,
    fine: 1 - (level - Math.floor(level)) ** 3,
    gridStart: [eye[0] % (cell * 100), eye[2] % (cell * 100)],
  };
}
