// Bursts, clouds and missiles on the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { poseAt } from '../../src/report/page/replay/motion.js';
import { difference, frames, picture, pixelsWhere, press, report, seek, textOf, timeOf, visit } from './harness.js';
import { body, common, shot } from './scenes.js';

const pictureAt = (page, time) => seek(page, time).then(() => picture(page));
const spanOf = (pixels) =>
  pixels.reduce((most, [x]) => Math.max(most, x), 0) - pixels.reduce((least, [x]) => Math.min(least, x), Infinity);
const violet = (r, g, b) => b > 70 && r > g + 3 && b > r + 15;

/** The raider comes within the scan's radius at 1 s, and crosses the perimeter at 3 s. */
const umbrella =
  common({ duration: 8 }) +
  body('ship', [0, 0, 0], 'box = [40, 6, 6]', 'pine', 'team = 1') +
  `[[body.umbrella]]
perimeter = 60
rate = 20
speed = 400
cloud = { radius = 15, lifetime = 0.8, damage = 40 }
scan = { radius = 460, every = [0.25, 0.33] }
` +
  body('raider', [660, 20, 0], 'sphere = 2', 'wall', 'team = 2\nvelocity = [-200, 0, 0]\nhealth = 1');

test('a shell arms, bursts with its cause, and its fragments are listed with it', () => {
  const shell = `[ammo.shell]
base = "ball"
fuze = { kind = "proximity", detonate_at = 2, arm_at = 6 }
fragments = { count = 200, mass = "3 g", speed = 1000 }
`;
  const scenario = common() + shell + body('drone', [23, 0, 0], 'sphere = 1') + shot([0, 0, 0], [1, 0, 0], '', 'shell');
  return visit(report(scenario), async (page) => {
    const counts = await textOf(page, '#counts');
    assert.match(counts, /1 armed1 burst \(1 proximity\)/);
    await page.selectOption('#filter', 'fragment');
    await frames(page);
    const hits = await page.locator('#events tbody tr').count();
    assert.ok(hits > 0 && counts.includes(`${hits} fragment hit`), counts);
    for (const [kind, time, caption] of [
      ['arm', 16 / 400, 'shell #1 · armed · drone'],
      ['detonate', 20 / 400, 'shell #1 · burst · drone · proximity'],
    ]) {
      await page.selectOption('#filter', kind);
      await frames(page);
      await press(page, '#events tbody tr');
      assert.equal(await textOf(page, '#caption'), caption);
      assert.ok(Math.abs((await timeOf(page)) - time) < 1e-5);
      assert.equal(await textOf(page, '#speed-reading'), `400 m/s at ${400 * time} m`);
    }
    await page.selectOption('#filter', 'fragment');
    await frames(page);
    assert.equal(await page.locator('#events tbody tr').count(), hits);
  });
});

test('clouds show while they last, and History keeps the paths that have faded', () =>
  visit(report(umbrella), async (page) => {
    const seen = [];
    for (const time of [0.5, 3, 7.9]) seen.push(pixelsWhere(await pictureAt(page, time), violet).length);
    assert.ok(seen[1] > 3000 && seen[0] < 50 && seen[2] < 50, String(seen));
    const faded = await picture(page);
    await press(page, '#history');
    assert.ok(difference(faded, await picture(page)) > 300);
  }));

test('a screen of clouds does not flash', () =>
  visit(
    report(umbrella),
    async (page) => {
      // A flash is a pair of opposite changes of 0.1 in relative luminance. Three a second are allowed.
      const linear = (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4;
      let [turns, ways, peaks, area] = [];
      for (let frame = 0; frame <= 20; frame++) {
        const { data } = await pictureAt(page, (2200 + 50 * frame) / 1000);
        area = data.length / 4;
        turns ??= new Uint8Array(area);
        ways ??= new Int8Array(area);
        peaks ??= new Float32Array(area);
        for (let i = 0; i < area; i++) {
          const light =
            0.2126 * linear(data[4 * i]) + 0.7152 * linear(data[4 * i + 1]) + 0.0722 * linear(data[4 * i + 2]);
          const change = light - peaks[i];
          if (!frame || change * ways[i] > 0) peaks[i] = light;
          else if (Math.abs(change) >= 0.1) [turns[i], ways[i], peaks[i]] = [turns[i] + 1, Math.sign(change), light];
        }
      }
      assert.ok(turns.some((count) => count > 0));
      const flashing = turns.filter((count) => count > 6).length;
      assert.ok(flashing < area / 1000, `${flashing} of ${area} pixels`);
    },
    { viewport: { width: 600, height: 600 } },
  ));

test('a missile is drawn only from its launch to its end', () => {
  const missile = `[missile.dart]
shape = { sphere = 3 }
material = "pine"
speed = 20
lifetime = 1
[[launch]]
missile = "dart"
from = [0, 12, 0]
time = 1
`;
  return visit(
    report(common({ duration: 3 }) + body('ship', [0, 0, 0], 'box = [40, 6, 6]') + missile),
    async (page) => {
      const seen = [];
      for (const time of [0.99, 1.1, 2.1])
        seen.push(pixelsWhere(await pictureAt(page, time), (r, g, b) => r > g && g > b + 20).length);
      assert.ok(seen[1] > 300 && seen[0] === 0 && seen[2] === 0, String(seen));
    },
  );
});

test('the destroyer opens large, in the thick of the fight, and fits a narrow window', async () => {
  const file = report('destroyer');
  await visit(file, async (page) => {
    const opening = await picture(page);
    assert.ok(pixelsWhere(opening, violet).length > 1000);
    assert.match(await textOf(page, '#counts'), /missiles.*armed.*bursts.*fragment hits.*clouds/);
    assert.equal(await textOf(page, '#damage td'), 'destroyer');
    // Nothing else is in view as the run starts, and the camera keeps pace with the ship.
    const hull = pixelsWhere(await pictureAt(page, 0), (r, g, b, i) => b > 120 && g > r && i > opening.data.length / 5);
    assert.ok(spanOf(hull) > opening.width / 6 && hull.length > 1500, `${spanOf(hull)} ${hull.length}`);
    assert.ok(await page.locator('#speed').isHidden());
    await press(page, '#events tbody tr');
    assert.ok(await page.locator('#events-of').isVisible());
  });
  const fits = async (page) => assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await visit(file, fits, { viewport: { width: 360, height: 700 } });
});

test('between two keys a steered body follows constant acceleration exactly', () => {
  // x = t + t², and it turns about Y by 0.2·t² radians.
  const key = (time) => ({
    time,
    at: [time + time ** 2, 0, 0],
    velocity: [1 + 2 * time, 0, 0],
    rotation: [0, Math.sin(0.1 * time ** 2), 0, Math.cos(0.1 * time ** 2)],
    spin: [0, 0.4 * time, 0],
    steered: true,
  });
  for (const time of [1.25, 1.5, 1.99]) {
    const [{ at, rotation }, exact] = [poseAt({ motion: [key(1), key(2)] }, time), key(time)];
    assert.ok(Math.abs(at[0] - exact.at[0]) < 1e-12 && Math.abs(rotation[1] - exact.rotation[1]) < 1e-12);
  }
});
