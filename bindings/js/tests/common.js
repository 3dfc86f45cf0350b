// What the tests share.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { FlakError, Material, Shape, World } from '../src/index.js';

export const GOLDEN = readFileSync(new URL('../../../crates/flak-scenario/tests/golden.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');

export const EAST = { from: [0, 0, 0], direction: [1, 0, 0] };

export function refuses(call, status, message) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof FlakError, error.stack);
    assert.match(error.message, message);
    assert.equal(error.status, status);
    return true;
  });
}

export function near(actual, expected, tolerance = 1e-6) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** A world with no gravity or air, and a fence at x = 20. */
export function yard() {
  const world = new World(7);
  world.setEnvironment({ gravity: [0, 0, 0], air: { vacuum: true } });
  const pine = world.addMaterial(Material.poncelet(600, 25e6));
  const material = world.addMaterial({ response: 'Absorb' });
  const ammo = world.addAmmo({ mass: 0.008, diameter: 0.009, speed: 360 });
  const fence = world.addSolid(Shape.cuboid([0.05, 2, 4]), pine, [20, 0, 0], 41);
  return { world, pine, material, ammo, fence };
}
