// Records the whole page while each level is played, and gives the recording to the flash audit.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { openGame, pass, pointAtLead, start, wallAt } from './player.js';

const FLAK = resolve(process.env.FLAK ?? 'target/debug/flak');
const RATE = 30;
const { folder, play, close } = await openGame();
after(close);

/** Records so many seconds, in which `act` is told the time before each frame. */
async function audit(context, page, name, seconds, act) {
  const frames = join(folder, name);
  mkdirSync(frames);
  const session = await page.context().newCDPSession(page);
  const score = async () => Number(await page.textContent('#score'));
  const before = await score();
  for (let frame = 0; frame < seconds * RATE; frame++) {
    await act(frame / RATE);
    await pass(page, 1 / RATE, { rate: RATE, draws: true });
    const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
    writeFileSync(join(frames, `${frame}.png`), data, 'base64');
  }
  assert.ok((await score()) > before, 'nothing was hit');
  const run = spawnSync(FLAK, ['audit', frames, '--fps', String(RATE), '--json'], { encoding: 'utf8' });
  assert.equal(run.status, 0, `${run.error ?? ''}${run.stdout}${run.stderr}`);
  const { luminance, red } = JSON.parse(run.stdout).peak;
  assert.ok(luminance.flashes > 0, 'nothing moved');
  context.diagnostic(`the fullest field was ${Math.max(luminance.field_share, red.field_share)}`);
}

test('each gun on the range, and a drum, pass the flash audit', (context) =>
  play(async (page) => {
    await start(page, 'range');
    await page.mouse.move(...wallAt(page, 1));
    await page.mouse.down();
    await audit(context, page, 'range', 9, async (time) => {
      if (time % 3 === 0) await page.keyboard.press(String(1 + time / 3));
      // The middle drum is between the middle walls.
      const [x, y] = wallAt(page, time < 3 ? 1 : time < 4.5 ? 1.5 : time < 6 ? 2 : 3);
      await page.mouse.move(x, time >= 3 && time < 4.5 ? y - 10 : y);
    });
  }));

test("the ship's thickest wave passes the flash audit", (context) =>
  play(async (page) => {
    await start(page, 'ship');
    await page.mouse.move(320, 120);
    await page.mouse.down();
    for (let turn = 0; turn < 250 && !/Wave 4/.test(await page.textContent('#status')); turn++) {
      await pointAtLead(page);
      await pass(page, 0.4);
    }
    // The guns follow the drones at first, and then let the rest strike the ship.
    await audit(context, page, 'ship', 14, (time) => time < 4 && pointAtLead(page));
    assert.ok((await page.locator('#health').evaluate((meter) => meter.value)) < 1, 'the ship was not hit');
  }));
