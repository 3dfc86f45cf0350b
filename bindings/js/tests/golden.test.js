// The golden hashes under Node. FLAK_NO_SIMD names a module that was built with no vector instructions.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as flak from '../src/full.js';
import { GOLDEN } from './common.js';
import { goldenLine } from './golden.js';

await flak.init(process.env.FLAK_NO_SIMD);
const lanes = process.env.FLAK_NO_SIMD ? ['Scalar'] : ['Simd128', 'Scalar'];

test('a new world has the widest lanes', () => assert.equal(new flak.World(0).lanes(), lanes[0]));

for (const line of GOLDEN) {
  const [name] = line.split(' ');
  for (const own of lanes) {
    test(`${name} gives the golden hash in ${own}`, () => assert.equal(goldenLine(flak, name, own), line));
  }
}
