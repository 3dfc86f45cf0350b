// Why a body died.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkChains } from './chains.js';
import { find, keys, press, report, testBothWidths, textOf, visit } from './harness.js';
import { ambush, body, common, shot } from './scenes.js';

const linksOf = (page) => page.locator('#chain .link').allTextContents();

test('a kill is put down to its own shell, though another burst just before it', () => checkChains('destroyer', [4]));

test('a fragment that went through something first is shown by the hit that killed', () =>
  checkChains('skirmish', [18]));

testBothWidths(
  'the keyboard goes from a kill to its story, and along its links',
  () => report(ambush()),
  async (page) => {
    await page.locator('#events button[tabindex="0"]').focus();
    await keys(page, 'End');
    assert.match(await textOf(page, '#events tr:focus-within'), /out of action.*ball #2.*truck.*by post/);
    await keys(page, 'Enter');
    assert.match(await textOf(page, '#gist'), /^Put out of action at .* by post, with ball #2\. It ran out of health/);
    assert.deepEqual(await linksOf(page), ['post', 'ball #2', 'truck']);
    // Back past the filter and the one line of damage taken.
    await keys(page, 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Enter');
    assert.match(await textOf(page, '#caption'), /out of action · truck/);
    await keys(page, 'Shift+Tab', 'Enter');
    assert.match(await textOf(page, '#caption'), /^ball #2 · shot/);
    await keys(page, 'Shift+Tab', 'Enter');
    assert.match(await textOf(page, '#caption'), /^post · firing · target truck/);
    assert.equal(await textOf(page, '#story-of'), 'truck');

    await find(page, 'post');
    assert.equal(await textOf(page, '#gist'), 'Never put out of action. It was not hit. It made 1 kill:');
    await press(page, '#chain button');
    assert.equal(await textOf(page, '#story-of'), 'truck');
    await keys(page, 'Escape');
    assert.ok(await page.locator('#story').isHidden());
  },
);

test('the shot that kills keeps its whole path in a barrage that the page only samples', () => {
  const barrage = shot([0, 9, 0], [1, 9, 0], 'count = 1900\ninterval = 0.000001');
  const drones = [0, 1, 2, 3, 4, 5].map(
    (z) => body(`drone ${z}`, [41, 0, 3 * z], 'sphere = 1', 'wall', 'health = 1') + shot([0, 0, 3 * z], [9, 0, 3 * z]),
  );
  return visit(report(common() + barrage + drones.join('')), async (page) => {
    assert.match(await textOf(page, '#sample'), /of 1,906 shots/);
    for (const z of drones.keys()) {
      await find(page, `drone ${z}`);
      await press(page, '#chain button');
      assert.equal(await textOf(page, '#speed-reading'), '400 m/s at 0 mm');
      assert.equal(await page.locator('#time').getAttribute('max'), '0.1');
    }
  });
});

test('names that look like markup stay text in a story, a strip, the search and the address', () => {
  const names = ['<img src=x onerror="window.ran = 1">', '</script><b>&amp;', '#t=9&body=%41 +~1'];
  return visit(report(ambush(names)), async (page) => {
    await find(page, names[2]);
    assert.deepEqual(await linksOf(page), [names[0], 'ball #2', names[2]]);
    assert.deepEqual(await page.locator('#harms .link').allTextContents(), [names[0]]);
    await page.waitForFunction(() => location.hash, null, { polling: 20 });
    assert.equal(new URLSearchParams(new URL(page.url()).hash.slice(1)).get('body'), names[2]);
    await find(page, '<img turret');
    await press(page, '#chain button:has-text("blocked")');
    assert.equal(await textOf(page, '#turrets td:last-child'), `blocked by ${names[1]} · target ${names[2]}`);
    const made = await page.evaluate(() => [window.ran, document.images.length, document.scripts.length]);
    assert.deepEqual(made, [undefined, 0, 2]);
  });
});
