// What a designer asks of a body: who hurt it, why it did not fire, and where to find such bodies.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { find, frames, keys, press, recordingIn, report } from './harness.js';
import { testBothWidths, textOf, timeOf, visit, withoutWebGL } from './harness.js';
import { body, common, raid, shot } from './scenes.js';

const textOnly = { setUp: withoutWebGL };
const desktop = { viewport: { width: 1280, height: 800 }, ...textOnly };
const textsOf = (page, selector) => page.locator(selector).allInnerTexts();
const linesOf = async (page, list) => (await textsOf(page, `${list} li`)).map((line) => line.replace(/\s+/g, ' '));
let made;
const raided = () => (made ??= report(raid()));

test('hits and damage are counted up to the kill, and not on the wreck', () => {
  const { bodies, events } = recordingIn(raided());
  const truck = bodies.find(({ name }) => name === 'truck');
  assert.equal(events.filter(({ kind, time }) => kind === 'enter' && time > 2).length, 2);
  assert.deepEqual([truck.hits, truck.parts[0].hits], [4, 4]);
  assert.ok(truck.damage >= 10 && truck.damage <= 10.2 && truck.parts[0].damage === truck.damage, `${truck.damage}`);
});

testBothWidths(
  "a body's story gives its damage by attacker and weapon, each a link",
  raided,
  async (page) => {
    await find(page, 'truck');
    const [most, last, ...more] = await linesOf(page, '#harms');
    assert.match(most, /^9\.6 sniper with ball \(9\d(\.\d)?%\)$/);
    assert.match(last, /^0\.\d+ arsonist with ember/);
    assert.deepEqual(more, []);
    await press(page, '#harms button');
    assert.deepEqual([await textOf(page, '#caption'), await textOf(page, '#story-of')], ['sniper', 'truck']);
    assert.ok(Math.abs((await timeOf(page)) - 0.25) < 0.001);
  },
  textOnly,
);

test('past eight sources of damage, the rest are summed', () => {
  const guns = Array.from(
    { length: 10 },
    (_, i) =>
      body(`gun ${i}`, [0, 0, 2 * i], 'sphere = 0.1') + shot([0, 0, 2 * i], [9, 0, 2 * i], `source = "gun ${i}"`),
  );
  const check = async (page) => {
    await find(page, 'barn');
    const lines = await linesOf(page, '#harms');
    assert.deepEqual([lines.length, lines.at(-1)], [9, '6.4 all others (20%)']);
  };
  return visit(report(common() + body('barn', [20, 0, 0], 'box = [1, 9, 99]') + guns.join('')), check, textOnly);
});

test('a word is not found inside another, unless it starts none', () => {
  const check = async (page) => {
    const found = (words) => page.fill('#search', words).then(() => textsOf(page, '#found bdi'));
    assert.deepEqual([await found('red body'), await found('ship body')], [['red (1)'], ['armoured gunship']]);
    assert.deepEqual(await found('(1) body'), ['red (1)']);
  };
  const bodies = body('red (1)', [9, 0, 0], 'sphere = 1') + body('armoured gunship', [20, 0, 0], 'sphere = 1');
  return visit(report(common() + bodies), check, textOnly);
});

testBothWidths(
  "the search finds bodies and turrets by what befell them, and by their team's name",
  raided,
  async (page) => {
    const found = (words) => page.fill('#search', words).then(() => textsOf(page, '#found bdi'));
    for (const words of ['blocked', 'never fired', 'raiders blocked'])
      assert.deepEqual(await found(words), ['gunner'], words);
    for (const words of ['burning', 'killed', 'convoy']) assert.deepEqual(await found(words), ['truck'], words);
    assert.deepEqual(await found('raiders body'), ['gunner', 'sniper', 'arsonist']);
    assert.deepEqual(await found('gunner'), ['gunner', 'gunner']);
    await page.locator('#search').blur();
    await find(page, 'blocked');
    assert.equal(await textOf(page, '#caption'), 'gunner · blocked by stone wall · target truck');
    await find(page, 'burning');
    assert.ok(Math.abs((await timeOf(page)) - 1.25) < 0.001);
  },
  textOnly,
);

testBothWidths(
  "a body's story says that its turret never fired, and one Tab from the search leads to why",
  raided,
  async (page) => {
    await find(page, 'gunner');
    assert.deepEqual(await textsOf(page, '#story h3:visible'), ['Never fired']);
    assert.match((await linesOf(page, '#silent'))[0], /s its turret blocked by stone wall$/);
    await keys(page, 'Space');
    assert.equal(await textOf(page, '#play'), 'Pause');
    await keys(page, 'Tab', 'Enter');
    assert.equal(await textOf(page, '#gist'), 'Never fired. Its time went to:');
    assert.equal(await textOf(page, '#caption'), 'gunner · blocked by stone wall · target truck');
  },
  textOnly,
);

test('choosing a dead body goes to its death: by the search, its row or its address', async () => {
  const death = recordingIn(raided()).bodies.find(({ name }) => name === 'truck').outOfAction;
  for (const [hash, choose] of [
    ['#t=0', (page) => find(page, 'truck')],
    ['#t=3', (page) => press(page, '#damage tr:has-text("truck")')],
    ['#body=truck', frames],
  ]) {
    const time = await visit(raided(), (page) => choose(page).then(() => timeOf(page)), { hash, ...textOnly });
    assert.ok(Math.abs(time - death) < 1e-6, hash);
  }
});

test('a long story leaves the table of events a third of its column, and the chosen row of damage in sight', () =>
  visit(
    report('destroyer', '--seed', '4'),
    async (page) => {
      const box = (selector) => page.locator(selector).boundingBox();
      const card = await box('#damage-card .scroll');
      const place = [card.x + 100, card.y + card.height - 15];
      await page.evaluate((place) => (document.elementFromPoint(...place).closest('tr').id = 'chosen'), place);
      await page.mouse.click(...place);
      await frames(page);
      const [row, list] = [await box('#chosen'), await box('#damage-card .scroll')];
      assert.ok(list.height < card.height && row.y + row.height <= list.y + list.height + 1);
      await find(page, 'destroyer');
      assert.ok(await page.locator('#told').evaluate((told) => told.scrollHeight > told.clientHeight));
      assert.ok((await box('#events-card')).height > (await box('.tables')).height / 3);
    },
    desktop,
  ));

test('following a part that bursts plots no other projectile', () => {
  const fuel = '[ammo.fuel]\nbase = "ball"\nblast = { radius = 5, damage = 9 }\n';
  const tank = body('tank', [20, 0, 0], 'sphere = 1', 'wall', 'integrity = 1\nburst = "fuel"');
  const check = async (page) => {
    await find(page, 'fuel projectile');
    assert.ok(await page.locator('#speed').isHidden());
    await find(page, 'ball projectile');
    assert.ok(await page.locator('#speed').isVisible());
  };
  return visit(report(common() + fuel + tank + shot([0, 0, 0], [1, 0, 0])), check, desktop);
});

testBothWidths(
  'a rocket that is shot down has a story of the gun and the round, which its address keeps',
  () => report('arsenal'),
  async (page) => {
    await find(page, 'grenade_rocket projectile');
    const [rocket, gist] = [await textOf(page, '#story-of'), await textOf(page, '#gist')];
    const [, round] = gist.match(/^Shot down at \d\.\d+ s by protected tank, with (12\.7x99 #\d+)\.$/);
    assert.deepEqual(await textsOf(page, '#chain .link'), ['protected tank › launcher', round, rocket]);
    await press(page, '#chain button');
    assert.match(await textOf(page, '#caption'), /launcher · firing · target grenade_rocket/);
    await page.waitForFunction(() => location.hash.includes('downed'), null, { polling: 20 });
    const { pathname, hash } = new URL(page.url());
    assert.equal(
      await visit(decodeURIComponent(pathname), (page) => textOf(page, '#gist'), { hash, ...textOnly }),
      gist,
    );
  },
  textOnly,
);
