// Builds the game, and plays it on a clock of the test's own, so that no result depends on the machine's speed.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { launch, visit } from './chromium.js';

function takeOverFrames() {
  let now = 0;
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count, milliseconds, draws) => {
    const gl = document.getElementById('view').getContext('webgl2');
    // Drawing in software is slow, so frames that nobody looks at draw nothing.
    const calls = [
      'drawArrays',
      'drawElements',
      'drawArraysInstanced',
      'drawElementsInstanced',
      'clear',
      'copyTexSubImage2D',
    ];
    for (const call of calls) gl[call] = () => {};
    for (let left = count; left > 0; left--) {
      if (left === 1 && draws) for (const call of calls) delete gl[call];
      now += milliseconds;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
}

export async function openGame() {
  const folder = mkdtempSync(join(tmpdir(), 'flak-game-'));
  const root = fileURLToPath(new URL('../game', import.meta.url));
  const config = { root, logLevel: 'error', build: { outDir: join(folder, 'site') }, preview: { port: 0 } };
  await build(config);
  const [server, browser] = await Promise.all([preview(config), launch()]);
  return {
    folder,
    play: (use, options) => visit(browser, server.resolvedUrls.local[0], use, { setUp: takeOverFrames, ...options }),
    async close() {
      await Promise.all([browser.close(), server.close()]);
      rmSync(folder, { recursive: true });
    },
  };
}

/** Lets so many seconds pass, and draws the last frame if asked to. */
export const pass = (page, seconds, { rate = 10, draws = false } = {}) =>
  page.evaluate((values) => window.runFrames(...values), [Math.round(seconds * rate), 1000 / rate, draws]);

export async function start(page, level, press = 'click') {
  await page.waitForFunction(() => !document.getElementById('accept').disabled, null, { polling: 20 });
  for (const button of ['#accept', `[data-level=${level}]`]) await page.locator(button)[press]({ force: true });
  await pass(page, 0.2);
}

/** The middle of a wall of the range, on the page. */
export function wallAt(page, index) {
  const { width, height } = page.viewportSize();
  const focal = Math.min(height / 2 / Math.tan((21 * Math.PI) / 180), width / 2 / 0.62);
  return [width / 2 + (focal * 3.5 * (index - 1.5)) / 12, height / 2 + 0.062 * focal];
}

/** Points at the first ring that leads a drone, if there is one. */
export async function pointAtLead(page) {
  const ring = await page.evaluate(() => document.querySelector('.lead')?.getBoundingClientRect().toJSON());
  if (ring) await page.mouse.move(ring.x + ring.width / 2, ring.y + ring.height / 2);
}
