// Finding things, linking to them, and getting about by keyboard and by touch.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difference, find, frames, keys, picture, pixelsWhere, press, report, seek } from './harness.js';
import { testBothWidths, textOf, timeOf, visit, withoutWebGL } from './harness.js';
import { ambush, body, common, shot } from './scenes.js';

let made;
const destroyer = () => (made ??= report('destroyer', '--seed', '4'));
const textOnly = { setUp: withoutWebGL };
const foundOf = (page) => page.locator('#found bdi').allTextContents();
const focusOf = (page) => page.evaluate(() => document.activeElement.closest('[id]')?.id);

testBothWidths(
  'the search finds a body, a projectile and an event',
  destroyer,
  async (page) => {
    await keys(page, '/');
    await page.keyboard.type('lance 1');
    const found = await foundOf(page);
    assert.ok(found[0] === 'lance 1' && !found.includes('lance 10'), String(found));
    await keys(page, 'Escape');
    assert.ok(await page.locator('#results').isHidden());
    await keys(page, 'Escape');

    // Its digits and spaces are not the keys for speed and play.
    await find(page, 'RED 4');
    assert.deepEqual([await textOf(page, '#caption'), await textOf(page, '#play')], ['red 4', 'Play']);
    const shell = await textOf(page, '#chain li:nth-child(2) button');
    const when = parseFloat(await textOf(page, '#chain li:last-child time'));
    await find(page, shell);
    assert.equal(await textOf(page, '#events-of'), `of ${shell}`);
    await find(page, 'red 4 out of action');
    assert.ok(Math.abs((await timeOf(page)) - when) < 0.001);

    await keys(page, '/');
    await page.keyboard.type('burst 8.');
    const second = (await foundOf(page))[1];
    await keys(page, 'ArrowDown', 'Enter');
    assert.deepEqual([await textOf(page, '#caption'), Math.floor(await timeOf(page))], [second, 8]);
    await page.fill('#search', 'escort');
    await press(page, '#found li');
    assert.equal(await textOf(page, '#caption'), 'escort');
    await page.fill('#search', 'zeppelin (');
    assert.match(await textOf(page, '#found-status'), /^Nothing found/);
  },
  textOnly,
);

testBothWidths(
  'the address opens on the same moment and choice',
  () => report(ambush()),
  async (page) => {
    const stateOf = async (page) => [
      await timeOf(page),
      await page.locator('#filter').inputValue(),
      ...(await Promise.all(['#caption', '#story-of', '#events tbody'].map((part) => textOf(page, part)))),
    ];
    for (const act of [
      () => seek(page, 1.2345),
      () => find(page, 'truck').then(() => page.selectOption('#filter', 'enter')),
      () => press(page, '#chain li:nth-child(2) button'),
      () => find(page, 'post turret').then(() => seek(page, 0.5)),
    ]) {
      await act();
      await frames(page);
      // This timer is set after the page's own, and is longer.
      const url = await page.evaluate(() => new Promise((done) => setTimeout(() => done(location.href), 200)));
      const { pathname, hash } = new URL(url);
      assert.deepEqual(await visit(decodeURIComponent(pathname), stateOf, { hash, ...textOnly }), await stateOf(page));
    }
  },
  textOnly,
);

test('an address that names nothing of the run opens on the whole scene', () =>
  visit(
    report(ambush()),
    async (page) => {
      assert.ok(await page.locator('#following').isHidden());
      assert.doesNotMatch(await page.locator('body').innerText(), /NaN|undefined|Infinity/);
    },
    { hash: '#t=soon&body=%&turret=-1&event=1e9&projectile=0.5&list=constructor&story=length' },
  ));

testBothWidths(
  'each table is one Tab stop, and the arrows go through its rows and pages',
  destroyer,
  async (page) => {
    await press(page, '#turret-drawer summary');
    const stops = [];
    for (let i = 0; i < 4; i++) stops.push(await keys(page, 'Tab').then(() => focusOf(page)));
    assert.deepEqual(stops, ['turrets', 'damage', 'filter', 'events']);

    const rowOf = () => page.evaluate(() => document.activeElement.closest('tr').sectionRowIndex);
    await keys(page, 'Home', 'ArrowUp', 'ArrowDown', 'PageDown');
    assert.equal(await rowOf(), 11);
    await keys(page, 'Shift+Tab', 'Tab');
    assert.equal(await rowOf(), 11);
    await keys(page, ...Array(19).fill('PageDown'));
    assert.match(await textOf(page, '#events-pages'), /^201 to 400/);
    assert.equal(await rowOf(), 1);
    const isSeen = await page.evaluate(() => {
      const { left, top } = document.activeElement.getBoundingClientRect();
      return document.elementFromPoint(left + 3, top + 3) === document.activeElement;
    });
    assert.ok(isSeen);
    const time = Number(await textOf(page, '#events button:focus'));
    await keys(page, 'Enter');
    assert.ok(Math.abs((await timeOf(page)) - time) < 1e-4 && (await focusOf(page)) === 'events');
  },
  textOnly,
);

testBothWidths(
  'Esc closes Controls before it lets go',
  () => report(ambush()),
  async (page) => {
    await find(page, 'truck');
    await page.locator('#controls summary').focus();
    await keys(page, 'Enter');
    assert.ok(await page.locator('#controls dl').isVisible());
    await keys(page, 'Escape');
    assert.ok((await page.locator('#controls dl').isHidden()) && (await page.locator('#following').isVisible()));
    await keys(page, 'Escape');
    assert.ok(await page.locator('#following').isHidden());
  },
);

/** Text that is wider than what holds it, and cells that are not shown. */
function cutOff() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const faults = [...document.querySelectorAll('td')].filter((cell) => !cell.checkVisibility());
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, new Range()];
    range.selectNode(text);
    const { left, right, width } = range.getBoundingClientRect();
    const holder = text.parentElement
      .closest('td, th, li, h2, p, figure, .card:not(#replay), body')
      .getBoundingClientRect();
    const card = (text.parentElement.closest('.scroll') ?? document.body).getBoundingClientRect();
    if (width && (left < holder.left - 1 || right > Math.min(holder.right, card.right) + 1)) faults.push(text);
  }
  const tooWide = document.documentElement.scrollWidth > innerWidth ? ['the page'] : [];
  return [...tooWide, ...faults.map(({ textContent }) => textContent)];
}

const long = (name) => `${name}_of_the_third_regiment_of_the_northern_coastal_defence_force`;
for (const [what, make, words] of [
  ['the destroyer', destroyer, ['red 4', 'destroyer turret']],
  ['the arsenal', () => report('arsenal'), ['scout', 'singularity', 'launcher turret', 'swarm projectile']],
  ['the gunsmith', () => report('gunsmith'), []],
  ['long names', () => report(ambush(['post', 'shed', 'truck'].map(long))), ['truck', 'post turret']],
]) {
  const check = async (page) => {
    if (words.length) await press(page, '#turret-drawer summary');
    assert.deepEqual(await page.evaluate(cutOff), []);
    for (const word of words) assert.deepEqual(await find(page, word).then(() => page.evaluate(cutOff)), []);
  };
  testBothWidths(`no number or name of ${what} is cut off or hidden`, make, check, textOnly);
}

testBothWidths('a tap on a row leaves its list where it was, and the view in sight', destroyer, async (page) => {
  for (const table of ['events', 'damage']) {
    const list = page.locator(`#${table}-card`);
    await list.evaluate((card) => card.scrollIntoView({ block: 'end' }));
    const before = await list.boundingBox();
    const place = [before.x + 150, before.y + before.height - 70];
    await (page.viewportSize().width < 500 ? page.touchscreen.tap(...place) : page.mouse.click(...place));
    await frames(page);
    const [after, view] = [await list.boundingBox(), await page.locator('#view').boundingBox()];
    assert.ok(await page.locator('#release').isVisible());
    assert.ok(Math.abs(after.y - before.y) < 2 && view.y >= 0, `${table}: ${before.y} ${after.y} ${view.y}`);
  }
});

testBothWidths(
  'following puts aside the filter and the last event, and the heading and legend say what they mean',
  destroyer,
  async (page) => {
    assert.match(await textOf(page, '#counts'), /\d parts destroyed\d+ bodies out of action/);
    assert.match(await textOf(page, '#materials'), /default material/);
    assert.doesNotMatch(await page.locator('body').innerText(), /\bnone\b/);
    await page.selectOption('#filter', 'detonate');
    await frames(page);
    await press(page, '#events tbody tr');
    assert.match(await textOf(page, '#caption'), /burst/);
    assert.equal(await page.locator('#filter').inputValue(), '');
    assert.match(await textOf(page, '#events tbody'), /shot.*armed.*burst/);
    await press(page, '#damage tbody tr');
    assert.equal(await textOf(page, '#caption'), 'destroyer');
    await keys(page, 'Escape');
    assert.equal(await page.locator('#filter').inputValue(), 'detonate');
  },
  textOnly,
);

testBothWidths(
  'following a missile that has ended goes back to its end',
  () => {
    const missile = '[missile.dart]\nshape = { sphere = 1 }\nmaterial = "pine"\nspeed = 90\nlifetime = 1\n';
    const launch = '[[launch]]\nmissile = "dart"\nfrom = [0, 12, 0]\ntime = 1\n';
    return report(common({ duration: 3 }) + body('ship', [0, 0, 0], 'box = [40, 6, 6]') + missile + launch);
  },
  async (page) => {
    await seek(page, 3);
    await find(page, 'dart 1');
    assert.ok(Math.abs((await timeOf(page)) - 2) < 1e-6);
    assert.ok(pixelsWhere(await picture(page), (r, g, b) => r > g && g > b + 20).length > 1000);
    assert.match(await textOf(page, '#gist'), /ran out of time/);
  },
);

testBothWidths(
  'a double click follows what its first click chose',
  () => {
    const wall = body('wall', [20, 0, 0], 'box = [1, 9, 9]');
    return report(common() + wall + shot([0, 0, 0], [1, 0, 0], 'count = 12\ninterval = 0.01\nspread = 5'));
  },
  async (page) => {
    const clickTwice = async (x, y) => {
      await page.mouse.move(x, y);
      const seen = [];
      for (const clickCount of [1, 2]) {
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
        await frames(page);
        seen.push([await textOf(page, '#caption'), await picture(page)]);
      }
      assert.match(seen[0][0], /^ball #/);
      assert.deepEqual([seen[1][0], difference(seen[0][1], seen[1][1])], [seen[0][0], 0]);
      await keys(page, 'Escape');
    };
    const [view, marks] = [
      await page.locator('#scene').boundingBox(),
      pixelsWhere(await picture(page), (r, g) => r > 240 && g < 120),
    ];
    await clickTwice(view.x + marks[0][0], view.y + marks[0][1]);
    const row = page.locator('#events tbody tr').nth(1);
    await row.evaluate((row) => row.scrollIntoView({ block: 'end' }));
    const { x, y } = await row.boundingBox();
    await clickTwice(x + 150, y + 8);
  },
);
