// The built game, in Chromium.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openGame, pass, pointAtLead, start, wallAt } from './player.js';

const { play, close } = await openGame();
after(close);
const score = async (page) => Number(await page.textContent('#score'));

test('it opens on the flash warning, and downloads only the core', () =>
  play(async (page, requests) => {
    await page.waitForFunction(() => !document.getElementById('accept').disabled, null, { polling: 20 });
    await page.keyboard.press('Escape');
    assert.match(await page.innerText('dialog[open]'), /flashing lights.*seizures/s);
    assert.deepEqual([await page.isVisible('#menu'), await page.isVisible('#hud')], [false, false]);
    assert.deepEqual(
      requests.flatMap((url) => url.match(/(core|full)[^/]*\.wasm$/)?.[1] ?? []),
      ['core'],
    );
  }));

test('with a mouse, steel stops the light gun, and the heavy one downs the dummy behind it', () =>
  play(async (page) => {
    await start(page, 'range');
    await page.mouse.move(...wallAt(page, 3));
    await page.mouse.down();
    await pass(page, 8);
    assert.match(await page.textContent('#note'), /Stopped by the steel/);
    assert.equal(await score(page), 0);
    await page.keyboard.press('3');
    await pass(page, 8, { draws: true });
    assert.match(await page.textContent('#note'), /Through the steel/);
    assert.ok((await score(page)) >= 400);

    await page.keyboard.press('Escape');
    const left = await page.textContent('#status');
    await pass(page, 3);
    assert.deepEqual([await page.textContent('#title'), await page.textContent('#status')], ['Paused', left]);
    await page.locator('#resume').click({ force: true });
    await pass(page, 45);
    assert.equal(await page.innerText('dialog[open] h1'), 'Time is up');
  }));

test('on a phone, a finger chooses a gun, aims and fires', () =>
  play(
    async (page) => {
      await start(page, 'range', 'tap');
      await page.getByRole('button', { name: '5.56 mm' }).tap({ force: true });
      const [x, y] = wallAt(page, 2);
      const session = await page.context().newCDPSession(page);
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y: y + 56 }] });
      await pass(page, 8);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await pass(page, 0.5);
      const scored = await score(page);
      assert.match(await page.textContent('#note'), /Through the brick/);
      await pass(page, 8);
      assert.ok(scored >= 250 && scored === (await score(page)));
    },
    { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true },
  ));

test('the ship is lost if nobody fires, and saved by firing at the rings', () =>
  play(async (page) => {
    await start(page, 'ship');
    await pass(page, 90);
    assert.deepEqual([await page.innerText('dialog[open] h1'), await score(page)], ['The ship is lost', 0]);

    await page.locator('[data-level=ship]').click({ force: true });
    await page.mouse.move(320, 120);
    await page.mouse.down();
    for (let turn = 0; turn < 250 && !(await page.isVisible('#menu')); turn++) {
      await pointAtLead(page);
      await pass(page, 0.4, { draws: turn === 10 });
    }
    assert.equal(await page.innerText('dialog[open] h1'), 'The ship is saved');
    assert.ok((await score(page)) >= 2500);
  }));
