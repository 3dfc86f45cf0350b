// The ship, whose bow is toward -Z, and the drones, whose noses are toward +X as flak flies them.

import { ConeGeometry, CylinderGeometry, ExtrudeGeometry, Group, Shape, SphereGeometry, Vector2 } from 'three';
import { barrel, box, solid } from '../art/solids.js';

/** @import { Object3D } from 'three' */
/** @import { Triple } from '../art/solids.js' */

const [GREY, PALE, DARK] = [0x8793a1, 0xaab3bd, 0x39414c];

/**
 * A level slab, from half of its outline.
 * @param {number[][]} half Pairs of X and Z, with X at least 0.
 * @param {number} depth
 */
function slab(half, depth) {
  const points = [
    ...half,
    ...half
      .filter(([x]) => x > 0)
      .map(([x, z]) => [-x, z])
      .reverse(),
  ];
  const outline = new Shape(points.map(([x, z]) => new Vector2(x, -z)));
  return new ExtrudeGeometry(outline, { depth, bevelEnabled: false }).rotateX(-Math.PI / 2);
}

/**
 * @param {Object3D} ship
 * @param {Triple} at
 * @param {number} scale
 */
function turret(ship, at, scale) {
  const [mount, guns] = [new Group(), new Group()];
  const base = solid(ship, new CylinderGeometry(2 * scale, 2.3 * scale, 1.2 * scale, 12), DARK, at);
  mount.position.set(at[0], at[1] + 0.5 * scale, at[2]);
  mount.scale.setScalar(scale);
  solid(
    mount,
    slab(
      [
        [1.3, -2.2],
        [2.1, -0.8],
        [2, 2.2],
      ],
      2,
    ),
    PALE,
  ).name = 'show';
  guns.position.y = 1.1;
  for (const x of [-0.6, 0.6]) barrel(guns, 0.2, 7, DARK, [x, 0, 0]).name = 'show';
  ship.add(mount.add(guns));
  return { base, mount, guns };
}

export function destroyer() {
  const ship = new Group();
  const outline = [
    [0, -62],
    [3.6, -50],
    [6.4, -32],
    [7.5, -10],
    [7.5, 24],
    [5.8, 44],
  ];
  solid(ship, slab(outline, 5), GREY, [0, -0.5, 0]);
  solid(ship, slab(outline, 0.6).scale(1.015, 1, 1.004), DARK, [0, -0.1, 0]);
  solid(ship, slab(outline, 0.15).scale(0.93, 1, 0.98), 0x5f666d, [0, 4.5, 0]);
  solid(
    ship,
    slab(
      [
        [3, -27],
        [4.8, -20],
        [4.8, 22],
      ],
      2.8,
    ),
    GREY,
    [0, 4.6, 0],
  );
  solid(
    ship,
    slab(
      [
        [2.6, -14],
        [4.2, -11],
        [4.2, -3],
      ],
      5.4,
    ),
    PALE,
    [0, 7.4, 0],
  );
  solid(
    ship,
    slab(
      [
        [2.7, -14.1],
        [4.3, -11.05],
        [4.3, -6],
      ],
      0.9,
    ),
    0x1d2a38,
    [0, 11, 0],
  );
  box(ship, [12, 0.4, 2.6], GREY, [0, 10.4, -8]);
  solid(ship, new CylinderGeometry(0.25, 1, 11, 4), GREY, [0, 18, -5]);
  box(ship, [7, 0.25, 0.25], DARK, [0, 20, -5]);
  solid(ship, new SphereGeometry(1.4, 10, 6), 0xd8dde2, [0, 14, -10]);
  const radar = box(ship, [4, 1, 0.3], DARK, [0, 23.8, -5]);
  for (const z of [4, 14]) {
    solid(ship, new CylinderGeometry(1.7, 2.2, 5, 8).scale(1, 1, 1.4), PALE, [0, 9.9, z]);
    solid(ship, new CylinderGeometry(1.6, 1.75, 0.8, 8).scale(1, 1, 1.4), DARK, [0, 12.8, z]);
    for (const x of [-6, 6]) box(ship, [1.5, 1.1, 5], z > 5 ? 0xd9823b : DARK, [x, 5.3, z]);
  }
  solid(ship, new CylinderGeometry(4.4, 4.4, 0.1, 20), 0x7d858c, [0, 4.7, 33]);
  const main = [turret(ship, [0, 5, -37], 1.15), turret(ship, [0, 7.8, -21], 1.15)];
  const light = [-5.9, 5.9].map((x) => turret(ship, [x, 5, -3], 0.55));
  return { ship, radar, main, light };
}

export function drone() {
  const group = new Group();
  solid(group, new ConeGeometry(1.3, 13, 6).rotateZ(-Math.PI / 2), 0x30343c, [1, 0, 0]);
  solid(
    group,
    slab(
      [
        [0, -4],
        [8, 3],
        [8, 5],
        [0, 3.5],
      ],
      0.4,
    ).rotateY(-Math.PI / 2),
    0x3c414b,
  );
  for (const z of [-7.8, 7.8]) box(group, [2.4, 2.2, 0.3], 0xd9823b, [-4, 0.6, z]);
  group.scale.setScalar(1.45);
  return group;
}
