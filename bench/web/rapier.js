// What games do without flak: integrate each projectile in a typed array, and cast one ray along its step.
// The flight is that of bench/src/methods/rays.rs. Rapier's own step, which gives it the new poses, is not timed.

/** @import { Method, Part, Scene } from './main.js' */
/** @typedef {typeof import('@dimforge/rapier3d-compat')} Rapier */

/** @param {ArrayLike<number>} from */
const vector = (from, at = 0) => ({ x: from[at], y: from[at + 1], z: from[at + 2] });
/** @param {ArrayLike<number>} from */
const rotation = (from, at = 3) => ({ ...vector(from, at), w: from[at + 3] });

/**
 * @param {Rapier} R
 * @param {Part} part
 * @param {boolean} flat Terrain is a mesh.
 */
function shapeOf(R, { size, columns = 0, heights }, flat) {
  if (!heights) return new R.Cuboid(size[0] / 2, size[1] / 2, size[2] / 2);
  const rows = heights.length / columns;
  if (!flat) {
    const byColumn = Float32Array.from(heights, (_, at) => heights[(at % rows) * columns + Math.floor(at / rows)]);
    return new R.Heightfield(rows - 1, columns - 1, byColumn, { x: size[0], y: 1, z: size[1] });
  }
  const vertices = heights.flatMap((y, at) => {
    const [x, z] = [(at % columns) / (columns - 1), Math.floor(at / columns) / (rows - 1)];
    return [(x - 0.5) * size[0], y, (z - 0.5) * size[1]];
  });
  const indices = heights.flatMap((_, at) => {
    const isSquare = at % columns < columns - 1 && at < columns * (rows - 1);
    return isSquare ? [at, at + columns, at + 1, at + 1, at + columns, at + columns + 1] : [];
  });
  return new R.TriMesh(Float32Array.from(vertices), Uint32Array.from(indices));
}

/**
 * @param {Scene} scene
 * @param {boolean} simd
 * @param {boolean} flat Terrain is a mesh, and each part a collider of its own.
 * @returns {Promise<Method>}
 */
export async function rapier({ things, gravity, drag, dragStep, dt, lifeTicks, projectiles }, simd, flat) {
  /** @type {Rapier} */
  const R = await import(`@dimforge/rapier3d${simd ? '-simd' : ''}-compat`);
  await R.init();
  const world = new R.World(vector(gravity));
  const bodies = things.map(({ pose, moves, parts }) => {
    const kind = moves ? R.RigidBodyDesc.kinematicPositionBased() : R.RigidBodyDesc.fixed();
    const body = world.createRigidBody(kind.setTranslation(pose[0], pose[1], pose[2]).setRotation(rotation(pose)));
    const shapes = parts.map((part) => shapeOf(R, part, flat));
    const [places, turns] = [parts.map((part) => vector(part.pose)), parts.map((part) => rotation(part.pose))];
    const colliders =
      flat || parts.length === 1
        ? shapes.map((shape, at) =>
            Object.assign(new R.ColliderDesc(shape), { translation: places[at], rotation: turns[at] }),
          )
        : [R.ColliderDesc.compound(shapes, places, turns)];
    for (const collider of colliders) world.createCollider(collider, body);
    return body;
  });

  const table = Float64Array.from(drag ?? []);
  /** @type {(height: number, speed: number) => number} */
  const dragAt = (height, speed) => {
    if (table.length === 0) return 0;
    const place = Math.min((speed * (1 + 1.128e-5 * height)) / dragStep, 254);
    const row = place | 0;
    return (table[row] + (table[row + 1] - table[row]) * (place - row)) * (1 - 1.073e-4 * height);
  };
  /** Position, velocity, drag and the ticks that are left. */
  const bullets = new Float64Array(8 * projectiles);
  const ray = new R.Ray({ x: 0.5, y: 0.5, z: 0.5 }, { x: 0.5, y: 0.5, z: 0.5 });
  const [gx, gy, gz] = gravity;
  let used = 0;
  return {
    prepare(poses) {
      for (let at = 0; at < poses.length; at += 8) {
        bodies[poses[at]].setNextKinematicTranslation(vector(poses, at + 1));
        bodies[poses[at]].setNextKinematicRotation(rotation(poses, at + 4));
      }
      world.step();
    },
    tick(_, shots, answer) {
      for (let at = 0; at < shots.length; at += 8) {
        const [own, speed] = [8 * shots[at], shots[at + 1]];
        for (let axis = 0; axis < 3; axis++) {
          bullets[own + axis] = shots[at + 2 + axis];
          bullets[own + 3 + axis] = shots[at + 5 + axis] * speed;
        }
        bullets[own + 6] = dragAt(shots[at + 3], speed);
        bullets[own + 7] = lifeTicks;
        used = Math.max(used, own + 8);
      }
      answer[1] = answer[2] = 0;
      for (let at = 0; at < used; at += 8) {
        const vx = bullets[at + 3];
        const vy = bullets[at + 4];
        const vz = bullets[at + 5];
        const mx = vx + (gx - vx * bullets[at + 6]) * (0.5 * dt);
        const my = vy + (gy - vy * bullets[at + 6]) * (0.5 * dt);
        const mz = vz + (gz - vz * bullets[at + 6]) * (0.5 * dt);
        const rate = (bullets[at + 6] = dragAt(bullets[at + 1], Math.sqrt(mx * mx + my * my + mz * mz)));
        ray.origin.x = bullets[at];
        ray.origin.y = bullets[at + 1];
        ray.origin.z = bullets[at + 2];
        bullets[at] += ray.dir.x = (vx + (gx - mx * rate) * (0.5 * dt)) * dt;
        bullets[at + 1] += ray.dir.y = (vy + (gy - my * rate) * (0.5 * dt)) * dt;
        bullets[at + 2] += ray.dir.z = (vz + (gz - mz * rate) * (0.5 * dt)) * dt;
        bullets[at + 3] += (gx - mx * rate) * dt;
        bullets[at + 4] += (gy - my * rate) * dt;
        bullets[at + 5] += (gz - mz * rate) * dt;
        // The cheapest query, which finds no normal.
        const hit = world.castRay(ray, 1, true) !== null;
        if (hit) answer[1]++;
        if (--bullets[at + 7] === 0 || hit) answer[3 + answer[2]++] = at / 8;
      }
    },
  };
}
