// The story of every kill, over many seeds.
import { test } from 'node:test';
import { checkChains } from './chains.js';

const SEEDS = Array.from({ length: 20 }, (_, i) => i + 1);

for (const scenario of ['destroyer', 'skirmish']) {
  test(`for every kill in 20 seeds of ${scenario}, the page's chain agrees with the events and the JSON`, async (t) =>
    t.diagnostic(`${await checkChains(scenario, SEEDS)} kills`));
}
