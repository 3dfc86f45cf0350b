// Logs and ragdolls on the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildModel, restOf } from '../../src/report/page/replay/model.js';
import { partPoseAt } from '../../src/report/page/replay/motion.js';
import { gap } from '../../src/report/page/replay/vector.js';
import { paintArrow } from '../../src/report/page/view/tracers.js';
import { difference, pictureAt, report, visit } from './harness.js';

const recordingOf = (page) => page.evaluate(() => JSON.parse(document.getElementById('recording').textContent));

test('a tree gives way to its logs at the moment that it splits', () =>
  visit(report('lumber'), async (page) => {
    assert.match(await page.locator('#counts').textContent(), /3 splits/);
    const { bodies, events } = await recordingOf(page);
    const split = events.find(({ kind }) => kind === 'split');
    const logs = bodies.filter(({ name }) => name.startsWith(`${bodies[split.body].name} log`));
    assert.equal(logs.length, split.count);
    assert.ok([bodies[split.body].removed, ...logs.map(({ added }) => added)].every((time) => time === split.time));
    assert.ok(difference(await pictureAt(page, 0), await pictureAt(page, 8)) > 1000);
  }));

test('a ragdoll is drawn limb by limb, down and up again', () =>
  visit(report('knockback'), async (page) => {
    const { bodies, events } = await recordingOf(page);
    const index = bodies.findIndex(({ name }) => name === 'kicked');
    const { time } = events.find(({ kind, body }) => kind === 'get_up' && body === index);
    const head = bodies[index].parts.find(({ name }) => name === 'head');
    const [before, down, after] = [0, time, time + 1].map((when) => partPoseAt(undefined, head, when).at[1]);
    assert.ok(Math.abs(before - 1.66) < 0.01 && down < 0.4 && Math.abs(after - 1.66) < 0.02);
    assert.ok(difference(await pictureAt(page, 0), await pictureAt(page, 1.2)) > 200);
  }));

test('an arrow stays in the limb that it struck when the unit falls', () =>
  visit(report('knockback'), async (page) => {
    const { flights, duration } = buildModel(await recordingOf(page));
    const flight = flights.find((flight) => restOf(flight, duration)?.body.name === 'sentry');
    const { part, event } = restOf(flight, duration);
    const [struck, fallen] = [event.time, duration].map((time) => partPoseAt(undefined, part, time).at);
    const ends = [];
    paintArrow({ strokes: { add: (from) => ends.push(from) } }, flight, flight.points, duration, 1);
    assert.ok(gap(struck, fallen) > 0.5);
    assert.ok(Math.abs(gap(ends[0], fallen) - gap(event.at, struck)) < 1e-6);
  }));
