// What browser.test.js has a page do.

import * as flak from 'flak-combat/full';
import { Effects, Tracers } from 'flak-combat/three';
import * as THREE from 'three';
import { goldenLine } from '../golden.js';

export async function golden({ names, lanes, bytes }) {
  await flak.init(bytes && Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)));
  return names.map((name) => goldenLine(flak, name, lanes));
}

export function goldenInWorker(names) {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.postMessage(names);
  return new Promise((resolve, reject) =>
    Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }),
  );
}

const SIDE = 256;

async function stage(settings) {
  await flak.init();
  const [renderer, camera] = [new THREE.WebGLRenderer({ antialias: true }), new THREE.PerspectiveCamera(60, 1)];
  renderer.setSize(SIDE, SIDE);
  const [scene, effects, gl] = [new THREE.Scene(), new Effects(renderer, camera, settings), renderer.getContext()];
  const draw = () => {
    effects.render(scene);
    const pixels = new Uint8Array(4 * SIDE * SIDE);
    gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
  return { scene, camera, effects, draw };
}

/** Over an image whose red and green are each pixel's own place: the most that it moves, and strays from `Feel.warp`. */
export async function warp() {
  const { scene, effects, draw } = await stage({ limiter: { enabled: false } });
  const vertexShader = 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }';
  const fragmentShader = 'void main() { gl_FragColor = vec4(floor(gl_FragCoord.xy) / 255.0, 0.0, 1.0); }';
  const screen = new THREE.Mesh(
    new THREE.PlaneGeometry(2, 2),
    new THREE.ShaderMaterial({ vertexShader, fragmentShader }),
  );
  scene.add(Object.assign(screen, { frustumCulled: false }));
  effects.feel.explode({ position: [4, 2, -40] });
  effects.update(0.05, 0.05);
  const pixels = draw();
  let [moved, strayed] = [0, 0];
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [x, y, red, green] = [at % SIDE, Math.floor(at / SIDE), pixels[4 * at], pixels[4 * at + 1]];
    const shown = effects.feel.warp([(x + 0.5) / SIDE - 0.5, (y + 0.5) / SIDE - 0.5]);
    moved = Math.max(moved, Math.hypot(red - x, green - y));
    strayed = Math.max(strayed, Math.hypot((shown.x + 0.5) * SIDE - 0.5 - red, (shown.y + 0.5) * SIDE - 0.5 - green));
  }
  return { moved, strayed };
}

/** The box of pixels that a red tracer lights, before and during a kick, and how far the camera is left turned. */
export async function tracer() {
  const { scene, camera, effects, draw } = await stage({ wave: { enabled: false }, limiter: { enabled: false } });
  const [world, tracers] = [new flak.World(0), new Tracers({ colour: 0x00ff00 })];
  const ammo = world.addAmmo({ speed: 500 });
  tracers.setLook(ammo, { colour: 0xff0000, width: 0.2 });
  world.fire({ ammo, from: [0, 0, -10 * Math.sqrt(3)], direction: [1, 0, 0] });
  world.step(0.01);
  tracers.update(world);
  scene.add(tracers);
  const box = () => {
    const lit = [...draw()].flatMap((value, at) => (at % 4 === 0 && value > 8 ? [at / 4] : []));
    const [xs, ys] = [lit.map((at) => at % SIDE), lit.map((at) => Math.floor(at / SIDE))];
    return [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  };
  const still = box();
  effects.feel.explode({ position: [0, -8, -4] });
  effects.update(0.1, 0.1);
  return { still, kicked: box(), turned: camera.quaternion.angleTo(new THREE.Quaternion()) };
}
