// The range's meshes.

import {
  CanvasTexture,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
  SRGBColorSpace,
  SphereGeometry,
} from 'three';
import { barrel, box, solid } from '../art/solids.js';
import { dice } from '../level.js';

/** @import { WALLS } from './arsenal.js' */

export const [WALL_WIDTH, WALL_HEIGHT] = [2.7, 1.55];

/** @param {Object3D} scene */
export function addLand(scene) {
  const roll = dice(3);
  const ground = new Group();
  box(ground, [900, 1, 900], 0x8da05a, [0, -0.52, 0]);
  box(ground, [19, 0.1, 44], 0xcdb98f, [0, -0.05, -6]);
  solid(
    ground,
    new CylinderGeometry(3.4, 3.4, 34, 3)
      .rotateZ(Math.PI / 2)
      .rotateX(-Math.PI / 2)
      .scale(1, 0.62, 1.6),
    0x74884c,
    [0, 1, -19],
  );
  for (let hill = 0; hill < 16; hill++) {
    const [radius, x] = [50 + 50 * roll(), 48 * (hill - 7.5)];
    solid(scene, new IcosahedronGeometry(radius, 1).scale(1, 0.3 + 0.3 * roll(), 1), 0x5d7565, [
      x,
      0,
      -260 - 90 * roll(),
    ]).castShadow = false;
  }
  const trees = new InstancedMesh(
    new ConeGeometry(1.9, 7, 6).translate(0, 3.5, 0),
    new MeshLambertMaterial({ color: 0x3f6545, flatShading: true }),
    150,
  );
  const stand = new Object3D();
  for (let tree = 0; tree < trees.count; tree++) {
    const [turn, far] = [2.8 * (roll() - 0.5), 34 + 70 * roll()];
    stand.position.set(far * Math.sin(turn), 0, -far * Math.cos(turn));
    stand.scale.setScalar(0.6 + 0.7 * roll());
    stand.updateMatrix();
    trees.setMatrixAt(tree, stand.matrix);
  }
  const stones = new InstancedMesh(new IcosahedronGeometry(0.035), new MeshLambertMaterial({ color: 0xb0a184 }), 500);
  for (let stone = 0; stone < stones.count; stone++) {
    stand.position.set(19 * (roll() - 0.5), 0, 5 - 20 * roll());
    stand.scale.set(0.4 + roll(), 0.5, 0.4 + roll());
    stand.updateMatrix();
    stones.setMatrixAt(stone, stand.matrix);
  }
  for (let lane = -2; lane <= 2; lane++) box(scene, [0.06, 0.01, 12], 0xece4cf, [3.5 * lane, 0, 2]).castShadow = false;
  scene.add(ground, trees, stones);
  return { ground, trees };
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(pen: CanvasRenderingContext2D) => void} paint
 */
function picture(width, height, paint) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')));
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

/** Planks, bricks or plates, as how many go across and down. @type {Record<string, number[]>} */
const COURSES = { glass: [1, 1], pine: [12, 1], brick: [9, 12], steel: [3, 1] };

/**
 * @param {Object3D} scene
 * @param {(typeof WALLS)[number]} wall
 * @param {number} x
 * @param {number} z
 */
export function addWall(scene, { name, thickness, colour }, x, z) {
  const wall = box(scene, [WALL_WIDTH, WALL_HEIGHT, thickness], colour, [x, WALL_HEIGHT / 2, z]);
  const [roll, [across, down]] = [dice(9), COURSES[name]];
  wall.material.map = picture(512, 256, (pen) => {
    const [width, height] = [512 / across, 256 / down];
    pen.fillStyle = '#c4c4c4';
    pen.fillRect(0, 0, 512, 256);
    for (let piece = 0; piece < (across + 1) * down; piece++) {
      const row = Math.floor(piece / (across + 1));
      pen.fillStyle = `hsl(0 0% ${88 + 12 * roll()}%)`;
      pen.fillRect(width * ((piece % (across + 1)) - (row % 2) / 2) + 1, height * row + 1, width - 2, height - 2);
    }
  });
  if (name === 'glass') Object.assign(wall.material, { transparent: true, opacity: 0.4, depthWrite: false });
  wall.castShadow = name !== 'glass';
  for (const side of [-1, 1]) box(scene, [0.1, 2.9, 0.1], 0x55493d, [x + side * (WALL_WIDTH / 2 + 0.05), 1.45, z]);

  const map = picture(512, 96, (pen) => {
    pen.fillStyle = '#2a303a';
    pen.fillRect(0, 0, 512, 96);
    Object.assign(pen, { fillStyle: '#e8dfca', font: '600 50px system-ui, sans-serif', textAlign: 'center' });
    pen.fillText(`${name.toUpperCase()}  ${1000 * thickness} mm`, 256, 66);
  });
  const sign = new Mesh(new PlaneGeometry(WALL_WIDTH, 0.5), new MeshBasicMaterial({ map }));
  sign.position.set(x, 2.65, z);
  scene.add(sign);
  return wall;
}

/** A dummy that is shorter than a wall, with a flag that shows where it is. */
export function dummy() {
  const group = new Group();
  solid(group, new CapsuleGeometry(0.26, 0.5, 3, 8), 0xe08a3c, [0, 0.6, 0]);
  solid(group, new SphereGeometry(0.16, 10, 6), 0xf0d9b0, [0, 1.26, 0]).name = 'head';
  box(group, [0.7, 0.1, 0.4], 0x4a4f57, [0, 0.05, 0]);
  box(group, [0.025, 2.1, 0.025], 0x4a4f57, [0, 1.05, -0.3]).name = 'flag';
  solid(group, new ConeGeometry(0.17, 0.3, 4).rotateX(Math.PI), 0xffd34d, [0, 2.1, -0.3]).name = 'flag';
  return group;
}

export function drum() {
  const group = new Group();
  solid(group, new CylinderGeometry(0.36, 0.36, 1.05, 12), 0x3f78a8, [0, 0.525, 0]);
  solid(group, new CylinderGeometry(0.37, 0.37, 0.22, 12), 0xe7c14a, [0, 0.55, 0]);
  return group;
}

/**
 * It points along -Z from its breech.
 * @param {number} length
 */
export function rifle(length) {
  const group = new Group();
  box(group, [0.05, 0.075, 0.42], 0x4b535e, [0, -0.012, 0.2]);
  box(group, [0.04, 0.09, 0.3], 0x80694a, [0, -0.025, 0.56]);
  box(group, [0.022, 0.016, 0.3], 0x2f343b, [0, 0.033, 0.16]);
  box(group, [0.035, 0.16, 0.06], 0x2f343b, [0, -0.11, 0.1]);
  barrel(group, 0.03, 0.55 * length, 0x80694a, [0, 0, 0]);
  barrel(group, 0.008 + 0.01 * length, length, 0x2f343b, [0, 0, 0]);
  box(group, [0.008, 0.04, 0.012], 0x2f343b, [0, 0.025, 0.02 - length]);
  return group;
}
