// Payloads, fires, reflections, fields, homing and shots that are shot down, on the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildModel } from '../../src/report/page/replay/model.js';
import { pointAt } from '../../src/report/page/replay/path.js';
import { gap } from '../../src/report/page/replay/vector.js';
import { glowAt } from '../../src/report/page/view/fires.js';
import {
  difference,
  find,
  pictureAt,
  pixelsWhere,
  press,
  recordingIn,
  report,
  seek,
  testBothWidths,
  textOf,
  withoutWebGL,
} from './harness.js';
import { body, common, shot } from './scenes.js';

let made;
const arsenal = () => (made ??= report('arsenal'));
const textOnly = { setUp: withoutWebGL };
/** Each line of the open story, without its numbers. */
const linesOf = async (page) =>
  (await page.locator('#chain li > span').allTextContents()).map((line) => line.split(',')[0].replace(/ #\d+/, ''));

testBothWidths(
  'a story goes through a payload, a reflection and a fire, and each link leads to it',
  arsenal,
  async (page) => {
    await find(page, 'scout');
    assert.deepEqual((await linesOf(page)).slice(0, -1), [
      'swarm was fired',
      'swarm burst',
      'hornet from swarm was thrown',
      'hornet from swarm burst',
    ]);
    await press(page, '#chain li:has-text("thrown") button');
    assert.match(await textOf(page, '#caption'), /^hornet from swarm #\d+ · 45 m\/s · 0 mm flown/);
    assert.deepEqual([await textOf(page, '#clock'), await textOf(page, '#story-of')], ['0.6000 s', 'scout']);

    await find(page, 'duellist');
    assert.match(await textOf(page, '#gist'), /by knight, which reflected plasma #\d+\./);
    assert.deepEqual(await linesOf(page), [
      'duellist fired',
      'plasma was fired',
      'knight reflected it',
      'duellist took 40 damage',
    ]);
    await press(page, '#chain li:has-text("reflected") button');
    assert.match(await textOf(page, '#caption'), /ricochet · knight › shield/);

    await find(page, 'lurker');
    await press(page, '#chain li:has-text("reflected") button');
    assert.deepEqual([await textOf(page, '#caption'), await textOf(page, '#story-of')], ['mirror', 'lurker']);

    await find(page, 'haystack');
    assert.deepEqual(await linesOf(page), ['flame was fired', 'haystack was set alight', 'haystack took 4 damage']);
    await press(page, '#chain li:has-text("alight") button');
    assert.match(await textOf(page, '#caption'), /set alight · haystack · 40\/s for 3 s/);
  },
  textOnly,
);

testBothWidths(
  "a projectile is a turret's target, is hit in flight, and ends where it is shot down",
  arsenal,
  async (page) => {
    assert.match(await textOf(page, '#counts'), /30 ignitions1 shot down1 overheat/);
    await find(page, 'launcher turret');
    await press(page, '#chain button:has-text("firing")');
    assert.match(await textOf(page, '#caption'), /firing · target grenade_rocket #\d+$/);
    await find(page, 'entry in flight');
    assert.match(await textOf(page, '#caption'), /^12\.7x99 #\d+ · entry · grenade_rocket in flight/);
    await find(page, 'shot down');
    assert.match(await textOf(page, '#caption'), /^grenade_rocket #\d+ · shot down · by protected tank$/);
    const time = page.locator('#time');
    assert.ok(Math.abs((await time.getAttribute('max')) - (await time.inputValue())) < 1e-6);
  },
  textOnly,
);

testBothWidths('a followed shot shows what it homes on, until a flare draws it off', arsenal, async (page) => {
  const sights = async (time) => pixelsWhere(await pictureAt(page, time), (r, g, b) => r > 200 && g < 110 && b > 170);
  await find(page, 'wire_guided projectile');
  assert.equal((await sights(0.2)).length, 0);
  await find(page, 'heat_seeker projectile');
  assert.ok((await sights(0.2)).length > 20);
  assert.match(await textOf(page, '#caption'), /homing on helicopter$/);
  await seek(page, 1.2);
  assert.match(await textOf(page, '#caption'), /homing on flare #\d+$/);
});

test('payloads are ammunition of their own, start at their burst, and are not counted as fragments', () => {
  const { flights, moments, fragmentHits, notes, battle } = buildModel(recordingIn(arsenal()));
  const named = (name) => flights.filter((flight) => flight.ammo.name === name);
  const burst = named('swarm')[0].moments.at(-1).event;
  assert.deepEqual(
    ['hornet', 'bomblet', 'canister_ball', 'jet', 'sliver'].map((name) => named(name).length),
    [12, 30, 150, 2, 4],
  );
  for (const { fragment, points } of named('hornet')) {
    assert.deepEqual([fragment, points[0].time, points[0].at], [false, burst.time, burst.at]);
  }
  const hits = moments.filter(({ flight, event }) => flight?.fragment && ['enter', 'ricochet'].includes(event.kind));
  assert.deepEqual([fragmentHits, notes, battle], [hits.length, [], undefined]);
});

test('a reflected beam goes by way of its mirror', () => {
  const { track, points } = buildModel(recordingIn(arsenal())).flights.find(({ ammo }) => ammo.name === 'laser');
  const corners = (path) => path.map(([x, , z]) => `${x.toFixed()} ${z.toFixed()}`);
  const expected = ['0 480', '40 480', '40 490'];
  assert.deepEqual(
    [track.rays.map(([, path]) => corners(path)), corners(points.map(({ at }) => at))],
    [[expected], expected],
  );
});

test('a shot that circles twenty times is drawn on its orbit, and one in slowed time crawls', () => {
  const scenario =
    common({ duration: 20 }).replace('speed = 400', 'speed = 60') +
    '[[body]]\nfield = { radius = 20, pull = 360, at = 10 }\n' +
    '[[body]]\nat = [0, 100, 0]\nfield = { radius = 20, time = 0.01 }\n' +
    shot([0, 10, 0], [1, 10, 0]) +
    shot([0, 100, 0], [1, 100, 0]);
  const [orbit, crawl] = buildModel(recordingIn(report(scenario))).flights;
  for (let time = 0; time < 20; time += 0.013) {
    assert.ok(Math.abs(gap(pointAt(orbit.points, time).at, [0, 0, 0]) - 10) < 0.1, `${time}`);
    assert.ok(gap(pointAt(crawl.points, time).at, [0.6 * time, 100, 0]) < 0.01, `${time}`);
  }
});

const FIELDS = {
  pull: 'pull = 9',
  push: 'pull = -9',
  wind: 'wind = [9, 0, 0]',
  pool: 'density = 1000',
  slow: 'time = 0.5',
};
const fields = () =>
  report(
    common({ duration: 2 }) +
      Object.entries(FIELDS)
        .map(
          ([name, key], i) =>
            `[[body]]\nname = "${name}"\nat = [${1000 * i}, 0, 0]\ndefeat = 1\nfield = { radius = 5, ${key} }\n`,
        )
        .join(''),
  );

testBothWidths('each kind of field looks different, and goes when its body is out of action', fields, async (page) => {
  assert.equal(await textOf(page, '#materials'), 'pullrepulsionwindmediumslowed time');
  const pictures = [];
  for (const name of Object.keys(FIELDS)) {
    await find(page, name);
    const [on, off] = [await pictureAt(page, 0.5), await pictureAt(page, 1.5)];
    assert.ok(difference(on, off) > 500 && !difference(off, await pictureAt(page, 2)), name);
    for (const other of pictures) assert.ok(difference(on, other) > 500, name);
    pictures.push(on);
  }
  assert.match(await textOf(page, '#gist'), /Its field reaches 5 m, and slows time to × 0\.5\.$/);
});

const barn = () =>
  report(
    `${common({ duration: 5 })}[ammo.ember]\nbase = "ball"\ndamage = 0\nburn = { damage = 0.001, duration = 2 }\n` +
      body('barn', [5, 0, 0], 'sphere = 1', 'wall', 'team = 1') +
      shot([0, 0, 0], [1, 0, 0], 'time = 0.5', 'ember'),
  );

testBothWidths('a part glows steadily for as long as it burns', barn, async (page) => {
  const glowing = async (time) =>
    pixelsWhere(await pictureAt(page, time), (r, g, b) => r > 240 && g < 175 && g > 150 && b < 40);
  await find(page, 'barn');
  assert.deepEqual([(await glowing(0.4)).length, (await glowing(4.1)).length], [0, 0]);
  assert.ok((await glowing(1)).length > 50);
  assert.equal(difference(await pictureAt(page, 1), await pictureAt(page, 2.4)), 0);
});

test('a fire that is lit five times a second does not flicker', () => {
  const fires = Array.from({ length: 100 }, (_, i) => [i / 10, i % 2 === 0]);
  for (let time = 1; time < 9; time += 0.01) assert.ok(glowAt({ fires }, time) > 0.9, `${time}`);
});

test('a rocket that a fire brings down has its chain', () => {
  const { downings } = recordingIn(
    report(`duration = 2
      environment = { gravity = 0, air = 'vacuum' }
      ammo.rocket = { mass = 0.01, diameter = 0.01, speed = 20, integrity = 1, radius = 0.5 }
      ammo.flame = { mass = 0.01, diameter = 0.01, speed = 100, damage = 0, burn = { damage = 30, duration = 3 } }
      body = [{ name = 'a', team = 'red', at = [0, 50, 0] }, { name = 'b', team = 'blue', at = [0, 60, 0] }]
      shot = [
        { ammo = 'rocket', from = [0, 9, 0], direction = [1, 0, 0], source = 'a' },
        { ammo = 'flame', from = [41, 9, 0], direction = [-1, 0, 0], source = 'b' },
      ]`),
  );
  assert.deepEqual([downings[0].killer, downings[0].chain.map(({ kind }) => kind)], ['b', ['shot', 'fire']]);
});
