// Craters, and parts that change their shape, on the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildModel } from '../../src/report/page/replay/model.js';
import { Craters, dug } from '../../src/report/page/view/craters.js';
import { difference, find, pictureAt, recordingIn, report, testBothWidths, textOf } from './harness.js';
import { body, common, shot } from './scenes.js';

const change = 'change = [{ time = 1, part = "crate", material = "pine", shape = { box = [3, 3, 3] } }]';
const crate = () => report(common({ duration: 2 }) + body('crate', [0, 0, 0], 'sphere = 1', 'wall', change));

testBothWidths('a part is drawn in its new shape and material from when it changes', crate, async (page) => {
  const [first, before, after] = [await pictureAt(page, 0), await pictureAt(page, 0.9), await pictureAt(page, 1.1)];
  assert.deepEqual([difference(first, before), await textOf(page, '#materials')], [0, 'wallpine']);
  assert.ok(difference(before, after) > 2000);
});

let made;
const ground = `heightfield = { size = [20, 20], columns = 41, heights = [${Array(41 * 41).fill(0)}] }`;
const pit = () =>
  (made ??= report(
    `${common({ duration: 2 })}[ammo.bomb]\nbase = "ball"\nfuze = { kind = "contact" }\nblast = { radius = 4, crater = 3 }\n` +
      body('field', [0, 0, 0], ground, 'sand') +
      shot([0, 4, 0], [0, 0, 0], 'time = 0.5', 'bomb') +
      shot([1, 4, 0], [1, 0, 0], 'time = 1'),
  ));

test('the ground is dug as the world digs it, so a later shot stops on the floor that is drawn', () => {
  const { shapes, events } = recordingIn(pit());
  const { at, radius } = events.find(({ kind }) => kind === 'crater');
  const vertices = dug(shapes[0].vertices, [{ centre: at, radius }]);
  const floor = vertices[3 * (20 * 41 + 22) + 1];
  assert.ok(Math.abs(floor + Math.sqrt(8)) < 1e-3, `${floor}`);
  assert.ok(Math.abs(events.findLast(({ kind }) => kind === 'enter').at[1] - floor) < 1e-3);
});

test('the mesh of the ground has its pit only from the time of the crater', () => {
  const model = buildModel(recordingIn(pit()));
  const [craters, freed] = [new Craters(model), []];
  const depthAt = (time) =>
    craters.meshAt(model.bodies[0].parts[0], time, { release: (mesh) => freed.push(mesh) })?.size[1];
  assert.deepEqual([[0.4, 0.9, 1.5, 0.4].map(depthAt), freed.length], [[undefined, 3, 3, undefined], 1]);
});

testBothWidths('a crater shows from its time on, and is gone again before it', pit, async (page) => {
  await find(page, 'field');
  const [whole, cratered] = [await pictureAt(page, 0.4), await pictureAt(page, 0.9)];
  assert.ok(difference(whole, cratered) > 200);
  assert.equal(difference(whole, await pictureAt(page, 0.4)), 0);
});
