// Records the whole page as it plays each built-in scenario, and gives the recording to the flash audit.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FLAK, frames, press, report, seek, timeOf, visit } from './harness.js';

const RATE = 30;
// The audit fits this to 1920 × 1080, as if the page were zoomed to 150%. That is stricter than the page's own size.
const viewport = { width: 1280, height: 720 };

/** Plays from the start to the end, and saves each frame in a folder. Returns how many there were. */
async function record(page, folder) {
  const session = await page.context().newCDPSession(page);
  await seek(page, 0);
  await press(page, '#play');
  let count = 0;
  for (let before = -1, now = 0; now > before; [before, now] = [now, await timeOf(page)]) {
    const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
    writeFileSync(join(folder, `${count++}.png`), data, 'base64');
    await frames(page, [1000 / RATE]);
  }
  return count;
}

for (const scenario of [
  'arsenal',
  'destroyer',
  'duel',
  'gunsmith',
  'knockback',
  'lumber',
  'range',
  'skirmish',
  'umbrella',
]) {
  test(`the replay of ${scenario} passes the flash audit`, async (context) => {
    const file = report(scenario);
    const folder = `${file}.frames`;
    mkdirSync(folder);
    const count = await visit(file, (page) => record(page, folder), { viewport, reducedMotion: 'no-preference' });
    assert.ok(count > 5 * RATE, `only ${count} frames were played`);
    const audit = spawnSync(FLAK, ['audit', folder, '--fps', String(RATE), '--json'], { encoding: 'utf8' });
    rmSync(folder, { recursive: true });
    assert.equal(audit.status, 0, audit.stdout + audit.stderr);
    const { luminance, red } = JSON.parse(audit.stdout).peak;
    assert.ok(luminance.flashes > 0, 'nothing moved');
    context.diagnostic(`${count} frames; the fullest field was ${Math.max(luminance.field_share, red.field_share)}`);
  });
}
