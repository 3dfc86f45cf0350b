// Why a turret did not fire.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  find,
  frames,
  keys,
  picture,
  pixelsWhere,
  recordingIn,
  report,
  testBothWidths,
  textOf,
  timeOf,
  withoutWebGL,
  write,
} from './harness.js';
import { ambush, body, common, raid } from './scenes.js';

const red = (r, g, b) => r > 230 && g < 100 && b < 100;
const green = (r, g, b) => r < 100 && g > 200 && b < 160;

testBothWidths(
  'a strip shows a turret blocked and then firing, and the view shows what is in the way',
  () => report(ambush()),
  async (page) => {
    await page.locator('#turret-drawer summary').focus();
    await keys(page, 'Enter', 'Tab', 'Enter');
    assert.match(await textOf(page, '#gist'), /^Fired 2 rounds/);
    assert.match(await textOf(page, '#chain'), /blocked by shed/);

    // The line to where the truck will be a quarter of a second later clears the shed at z = 20.8, so at 1.83 s,
    // or 0.1 s sooner for the truck's near side.
    await page.locator('#turrets canvas').evaluate((canvas) => (canvas.id = 'strip'));
    const strip = await picture(page, 'strip');
    const [blocked, firing] = [red, green].map((colour) =>
      pixelsWhere(strip, colour).map(([x]) => (4 * x) / strip.width),
    );
    const freed = Math.max(...blocked);
    // It first looks along its line when its first round is due, which is within 0.2 s.
    const opened = Math.min(...firing.filter((time) => time > 0.2));
    assert.ok(freed > 1.7 && freed < 1.95 && Math.abs(opened - freed) < 0.05, `${freed}`);

    const seen = new Map();
    for (let i = 0; i < 8; i++) {
      await keys(page, 'ArrowLeft');
      seen.set(await textOf(page, '#caption'), pixelsWhere(await picture(page), red).length);
    }
    assert.ok(seen.get('post · blocked by shed · target truck') > 300, String([...seen]));
    assert.equal(seen.get('post · firing · target truck'), 0);

    await page.locator('#strip').click({ position: { x: strip.width / 4, y: 5 }, force: true });
    await frames(page);
    assert.ok(Math.abs((await timeOf(page)) - 1) < 0.03);
    assert.equal(await textOf(page, '#turrets td:last-child'), 'blocked by shed · target truck');
  },
);

test('the obstacle is the wall that stops the round, and not the hedge that it would pass', () => {
  const { turrets, bodies } = recordingIn(report(raid()));
  const obstacles = turrets[0].spells.flatMap(({ line }) => line?.obstacle ?? []);
  assert.ok(obstacles.length > 0);
  for (const { body, at } of obstacles) assert.deepEqual([bodies[body].name, at[0]], ['stone wall', 19.5]);
});

testBothWidths(
  'a turret that has overheated is shown so until it has cooled',
  () =>
    report(
      `${common({ duration: 2 })}[weapon.gun]\nammo = "ball"\naction = "automatic"\nrate = 10\n` +
        'heat = { per_shot = 0.5, cooling = 0.1 }\n' +
        body('post', [0, 0, 0], 'sphere = 1', 'wall', 'team = 1\nturret = [{ weapon = "gun" }]') +
        body('truck', [100, 0, 0], 'sphere = 1', 'wall', 'team = 2\nhealth = 1000'),
    ),
  async (page) => {
    await find(page, 'overheated');
    assert.equal(await textOf(page, '#caption'), 'post · overheated · target truck');
    assert.equal(await textOf(page, '#gist'), 'Fired 3 rounds. Its time went to:');
    assert.match(await textOf(page, '#chain li'), /^1\.[5-8]\d* soverheated until it has cooled$/);
    assert.match(await textOf(page, '#statuses'), /overheated/);
  },
  { setUp: withoutWebGL },
);

test('the line of fire of a lobbed round is its arc, which clears a wall and meets a roof', () => {
  const mortar = 'team = 1\nturret = [{ ammo = "ball", rate = 1, range = 500, high_arc = true, elevation = [0, 89] }]';
  const scenario =
    common({ duration: 3, gravity: 10 }).replace('speed = 400', 'speed = 50') +
    body('mortar', [0, 0, 0], 'sphere = 1', 'wall', mortar) +
    body('wall', [50, 0, 0], 'box = [1, 20, 20]') +
    body('roof', [200, 10, 0], 'box = [40, 1, 40]') +
    body('truck', [200, 0, 0], 'sphere = 1', 'wall', 'team = 2\nhealth = 5');
  const { turrets, bodies } = recordingIn(report(scenario));
  const { path, obstacle } = turrets[0].spells.findLast(({ line }) => line).line;
  assert.deepEqual([turrets[0].fired, bodies[obstacle.body].name, obstacle.at[1]], [0, 'roof', 10.5]);
  // sin 2θ = 0.8, so y = 2x − x²/100.
  for (const [x, y] of path) assert.ok(Math.abs(y - (2 * x - x ** 2 / 100)) < 2.5, `${x} ${y}`);
  assert.ok(Math.abs(path.at(-1)[0] - 200) < 0.1);
});

/** The last line of fire of a gun at the origin, which a wall at x = 100 keeps from its enemy at x = 200. */
function blockedLine(ammo, more = '') {
  const scenario =
    `${common({ duration: 3, gravity: 10 })}[ammo.round]\nbase = "ball"\n${ammo}\n` +
    body('post', [0, 0, 0], 'sphere = 1', 'wall', 'team = 1\nturret = [{ ammo = "round", rate = 1, range = 500 }]') +
    body('wall', [100, 0, 0], 'box = [1, 200, 200]') +
    body('truck', [200, 0, 0], 'sphere = 1', 'wall', 'team = 2\nhealth = 5');
  const { turrets, bodies } = recordingIn(report(scenario + more));
  const { path, obstacle } = turrets[0].spells.findLast(({ line }) => line).line;
  assert.equal(bodies[obstacle.body].name, 'wall');
  assert.ok(path.length > 10 && Math.hypot(path.at(-1)[0] - 200, path.at(-1)[1], path.at(-1)[2]) < 1, `${path}`);
  return obstacle.at;
}

test("a line of fire allows for its round's gravity, motor and payload, and for fields", () => {
  // A flat arc rises by g·t²/8.
  const shell = 'speed = 100\ngravity = 0.5\nfuze = { kind = "contact" }\npayload = { ammo = "ball" }';
  assert.ok(Math.abs(blockedLine(shell)[1] - 2.5) < 0.1);
  assert.ok(blockedLine('speed = 30\nmotor = { acceleration = 200, duration = 1 }')[1] > 1);
  const well = '[[body]]\nat = [100, 0, 1000]\nfield = { radius = 5000, pull = 10, at = 1000 }';
  assert.ok(Math.abs(blockedLine('speed = 100\ngravity = 0', well)[2] + 5) < 0.2);
});

test('in the built-in battles the strips agree with the summary, and an obstacle is found for a blocked turret', (t) => {
  const found = [];
  for (const scenario of ['destroyer', 'skirmish']) {
    for (const seed of ['1', '2', '3']) {
      const { page, stdout } = write('run', scenario, ['--seed', seed, '--json']);
      const [{ turrets, bodies, duration }, summary] = [recordingIn(page), JSON.parse(stdout)];
      assert.deepEqual(
        turrets.map(({ body, part, fired, spells }) => [bodies[body].parts[part].name, fired, spells.at(-1).status]),
        summary.bodies.flatMap(({ turrets }) => turrets.map(({ part, fired, status }) => [part, fired, status])),
      );
      for (const { seconds, spells } of turrets) {
        assert.ok(Math.abs(Object.values(seconds).reduce((a, b) => a + b) - duration) < 1e-4);
        found.push(...spells.filter(({ status }) => status === 'blocked').map(({ line }) => Boolean(line.obstacle)));
      }
    }
  }
  const count = found.filter(Boolean).length;
  t.diagnostic(`an obstacle on ${count} of ${found.length} lines`);
  assert.ok(found.length > 100 && count > 0.95 * found.length);
});
