// Groups and muzzle climb on the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difference, find, picture, pixelsWhere, press, report, seek, timeOf, visit } from './harness.js';
import { fence } from './scenes.js';

/** The colours of the first three shooters. */
const COLOURS = [
  [0x5c, 0xcf, 0xff],
  [0xb8, 0xe9, 0x5c],
  [0xff, 0x85, 0xb3],
];
const rowsOf = (image, colour) =>
  pixelsWhere(image, (...pixel) => colour.every((c, k) => Math.abs(pixel[k] - c) < 8)).map(([, y]) => y);
const spanOf = (rows) => Math.max(...rows) - Math.min(...rows);

test("the gunsmith's groups stand side by side and shrink, and so does the climb", () =>
  visit(report('gunsmith'), async (page) => {
    assert.deepEqual(await page.locator('#groups b').allTextContents(), ['bare', 'stock', 'stock and foregrip']);
    await page.locator('#groups canvas').evaluateAll((all) => all.forEach((canvas, i) => (canvas.id = `group-${i}`)));
    await seek(page, 3.5);
    const [groups, peaks] = [[], []];
    for (const [i, colour] of COLOURS.entries()) {
      groups.push(spanOf(rowsOf(await picture(page, `group-${i}`), colour)));
      peaks.push(Math.min(...rowsOf(await picture(page, 'climb'), colour)));
    }
    assert.ok(groups[0] > groups[1] && groups[1] > groups[2] && groups[2] > 0, `${groups}`);
    assert.ok(peaks[0] < peaks[1] && peaks[1] < peaks[2], `${peaks}`);

    const whole = await picture(page, 'group-0');
    await press(page, '#climb');
    assert.ok(Math.abs((await timeOf(page)) - 1.75) < 0.5);
    assert.ok(difference(whole, await picture(page, 'group-0')) > 50);

    await press(page, '#events tbody tr');
    assert.ok((await page.locator('#speed').isVisible()) && !(await page.locator('#climb').isVisible()));
  }));

test('groups leave room for the replay where others shoot too, and give way to a story', () =>
  visit(
    report('arsenal'),
    async (page) => {
      const [view, climb] = [await page.locator('#view').boundingBox(), await page.locator('#climb').boundingBox()];
      assert.ok(view.height > 1.5 * climb.height, `${view.height} ${climb.height}`);
      assert.ok(await page.locator('#groups').evaluate((groups) => groups.scrollHeight <= groups.clientHeight));
      await find(page, 'haystack');
      assert.ok(await page.locator('#climb').isHidden());
    },
    { viewport: { width: 1280, height: 800 } },
  ));

test('a run with no shooters shows no groups', () =>
  visit(report(fence()), async (page) => assert.ok(!(await page.locator('#climb').isVisible()))));
