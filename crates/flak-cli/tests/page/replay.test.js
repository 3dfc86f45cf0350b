// The page as a user meets it, in a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  difference,
  frames,
  picture,
  pixelsWhere,
  press,
  report,
  seek,
  textOf,
  timeOf,
  visit,
  withoutWebGL,
} from './harness.js';
import { body, common, fence, shot } from './scenes.js';

const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);
const vivid = (r, g, b) => Math.max(r, g, b) - Math.min(r, g, b) > 60;
const exitGreen = (r, g, b) => g > 200 && r < 130 && b < 190;

/** Asserts that an action changes many pixels of the 3D view. */
async function changesView(page, what, action, least = 500) {
  const before = await picture(page);
  await action();
  assert.ok(difference(before, await picture(page)) >= least, `${what} left the view as it was`);
}

test('the range draws its scene, plots and tables, and fits wide and narrow windows', async () => {
  const file = report('range');
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 360, height: 700 },
  ]) {
    const look = async (page) => {
      assert.ok(pixelsWhere(await picture(page), vivid).length > 500);
      for (const plot of ['speed', 'drop']) assert.ok(pixelsWhere(await picture(page, plot), vivid).length > 100, plot);
      for (const table of ['damage', 'events'])
        assert.ok((await page.locator(`#${table} tbody tr`).count()) > 3, table);
      assert.equal(await textOf(page, '#notice'), '');
      assert.ok(await page.locator('#sample').isHidden());
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    };
    await visit(file, look, { viewport });
  }
});

test('mouse and keyboard each orbit, pan and zoom, and a reset undoes them', () =>
  visit(report(fence()), async (page) => {
    const opening = await picture(page);
    const drag = async (button) => {
      await page.mouse.move(200, 200);
      await page.mouse.down({ button });
      await page.mouse.move(260, 220, { steps: 3 });
      await page.mouse.up({ button });
    };
    await changesView(page, 'a drag', () => drag('left'));
    await changesView(page, 'a right drag', () => drag('right'));
    await changesView(page, 'the wheel', async () => {
      await page.mouse.wheel(0, 200);
      await page.waitForFunction(() => window.waiting.length, null, { polling: 20 });
    });
    for (const key of ['ArrowLeft', 'Shift+ArrowUp', '+']) await changesView(page, key, () => page.keyboard.press(key));
    await press(page, '#reset');
    assert.equal(difference(opening, await picture(page)), 0);
  }));

test('one finger orbits and two pinch', () => {
  const touch = async (page) => {
    const session = await page.context().newCDPSession(page);
    const swipe = async (...stages) => {
      for (const [i, xs] of [...stages, []].entries()) {
        const type = i === 0 ? 'touchStart' : xs.length ? 'touchMove' : 'touchEnd';
        await session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 250, id })) });
      }
    };
    await changesView(page, 'a swipe', () => swipe([200], [230], [260]));
    const before = pixelsWhere(await picture(page), vivid).length;
    await swipe([200, 440], [250, 390], [290, 350]);
    assert.ok(pixelsWhere(await picture(page), vivid).length < before / 2);
  };
  return visit(report(fence()), touch, { hasTouch: true });
});

test('scrubbing inside one tick shows a mark from the time of its event on', () =>
  visit(report(fence()), async (page) => {
    // The ball reaches the fence at 0.01 s and is through it 0.135 ms later.
    await seek(page, 0.0101);
    assert.equal(pixelsWhere(await picture(page), exitGreen).length, 0);
    await seek(page, 0.0102);
    assert.ok(pixelsWhere(await picture(page), exitGreen).length > 10);
  }));

test('at 1/100 a second of playback is 10 ms of the run, whatever the frame rate', () =>
  visit(report(fence()), async (page) => {
    await press(page, '#speeds >> text="1/100"');
    await press(page, '#play');
    assert.equal(await timeOf(page), 0);
    await frames(page, [16, 17, 300, 167, 500]);
    near(await timeOf(page), 0.01, 1e-9);
    await changesView(page, 'playing', () => frames(page, [400]), 20);
    await press(page, '#play');
    const paused = await timeOf(page);
    await frames(page, [1000]);
    assert.equal(await timeOf(page), paused);
  }));

test('stepping visits each event at its own time, forward and back', () =>
  visit(report(fence()), async (page) => {
    const out = 400 * (1 - 0.05 / 0.3402);
    const left = 0.01 + 0.05 / ((400 + out) / 2);
    const events = [
      [0, 'shot'],
      [0.01, 'entry · fence'],
      [left, 'exit · fence · 341 m/s'],
    ];
    events.push([left + 1.95 / out, 'entry · backstop'], [left + 1.95 / out, 'stop · backstop']);
    for (const [button, visited] of [
      ['#next', events],
      ['#previous', events.slice(0, -1).reverse()],
    ]) {
      for (const [time, words] of visited) {
        await press(page, button);
        near(await timeOf(page), time, 1e-8);
        assert.match(await textOf(page, '#caption'), new RegExp(words));
      }
    }
  }));

test('a click on a mark follows its projectile, and Escape lets go', () =>
  visit(report(fence()), async (page) => {
    const opening = await picture(page);
    const [x, y] = pixelsWhere(opening, exitGreen)[0];
    const box = await page.locator('#scene').boundingBox();
    await changesView(page, 'the click', () => page.mouse.click(box.x + x, box.y + y));
    assert.match(await textOf(page, '#caption'), /^ball #1 · (entry|exit) · fence/);
    await page.keyboard.press('Escape');
    await frames(page);
    await seek(page, 0.2);
    assert.equal(difference(opening, await picture(page)), 0);
  }));

test('the plots read speed and drop at the cursor, and a click on one moves the cursor', () =>
  visit(report(common({ duration: 1, gravity: 10 }) + shot([0, 0, 0], [1, 0, 0])), async (page) => {
    await press(page, '#events tbody tr');
    await seek(page, 0.51);
    assert.equal(await textOf(page, '#speed-reading'), '400 m/s at 204 m');
    assert.equal(await textOf(page, '#drop-reading'), `${(5 * 0.51 ** 2).toFixed(1)} m at 204 m`);
    const box = await page.locator('#speed').boundingBox();
    await page.mouse.click(box.x + box.width - 2, box.y + 20);
    await frames(page);
    near(await timeOf(page), 1, 1e-9);
  }));

test('every kind of shape is drawn', async () => {
  // The sky, the grid and level ground are all blue.
  const pine = (r, g, b) => r > b;
  const shapes = [
    'sphere = 1',
    'box = [1, 2, 3]',
    'capsule = { radius = 0.5, height = 3 }',
    'cylinder = { radius = 1, height = 2 }',
    'hull = [[0, 0, 0], [2, 0, 0], [0, 2, 0], [0, 0, 2]]',
    'plane = [1, 0, 0]',
    'heightfield = { size = [9, 9], heights = [[0, 1, 0], [1, 2, 0], [0, 0, 1]] }',
  ];
  for (const shape of shapes) {
    const drawn = await visit(report(common() + body('thing', [0, 0, 0], shape, 'pine')), picture);
    assert.ok(pixelsWhere(drawn, pine).length > 5000, shape);
  }
});

test('a body is drawn where its velocity, spin or jump has taken it', async () => {
  const plank = (more) => report(common({ duration: 1 }) + body('plank', [0, 0, 0], 'box = [4, 1, 0.2]', 'pine', more));
  const at = (file, ...times) =>
    visit(file, async (page) => {
      const pictures = [];
      for (const time of times) pictures.push(await seek(page, time).then(() => picture(page)));
      return pictures;
    });
  const [moved] = await at(plank('velocity = [0, 0, 2]'), 0.5);
  const jumps = 'jump = [{ time = 0.705, at = [0, 0, 1] }, { time = 0.9, at = [0, 0, 2] }]';
  const [start, before, jumped] = await at(plank(jumps), 0, 0.704, 0.706);
  const [unturned, quarter, half] = await at(plank('spin = [0, 360, 0]'), 0, 0.25, 0.5);
  assert.ok(difference(start, moved) > 5000 && difference(unturned, quarter) > 5000);
  assert.ok(difference(start, before) < 50 && difference(moved, jumped) < 50 && difference(unturned, half) < 50);
});

test('a part reddens as it is damaged, and leaves only an outline when it falls off', () => {
  const crate = body('crate', [4.5, 0, 0], 'box = [1, 1, 1]', 'wall', 'integrity = 6\nfalls_off = true');
  return visit(report(common() + crate + shot([0, 0, 0], [1, 0, 0], 'count = 2\ninterval = 0.1')), async (page) => {
    const red = [];
    for (const time of [0.005, 0.1, 0.2]) {
      await seek(page, time);
      red.push(pixelsWhere(await picture(page), (r, g, b) => r > 1.4 * g && r > 1.4 * b).length);
    }
    assert.ok(red[1] > 5000 && red[0] < red[1] / 4 && red[2] < red[1] / 4, String(red));
    assert.match(await textOf(page, '#damage tbody'), /fell off/);
  });
});

test('a scene 10,000 km from the origin looks as it does at the origin, even from close up', async () => {
  const closeUp = async (page) => {
    await press(page, '#events tbody tr:has-text("exit")');
    await page.locator('#scene').focus();
    for (let i = 0; i < 10; i++) await page.keyboard.press('+');
    return picture(page);
  };
  const [here, there] = [await visit(report(fence()), closeUp), await visit(report(fence(1e7)), closeUp)];
  assert.ok(pixelsWhere(here, vivid).length > 1000);
  assert.ok(difference(here, there) < 50);
});

test('names that look like markup stay text', () => {
  const names = [
    '</script><script>window.ran = 1</script>',
    '<img src=x onerror="window.ran = 1">',
    `<!--<script>'"&amp;\\`,
  ];
  const scenario = `${common()}
[material.${JSON.stringify(names[1])}]
response = "absorb"
[ammo.${JSON.stringify(names[2])}]
mass = 0.01
diameter = 0.01
speed = 400
${body(names[0], [5, 0, 0], 'sphere = 1', names[1])}${shot([0, 0, 0], [5, 0, 0], '', names[2])}`;
  return visit(report(scenario), async (page) => {
    await press(page, '#events tbody tr:has-text("entry")');
    assert.deepEqual((await page.locator('#damage td').allTextContents()).slice(0, 2), names.slice(0, 2));
    assert.ok((await textOf(page, '#caption')).startsWith(`${names[2]} #1 · entry · ${names[0]}`));
    assert.deepEqual(await page.evaluate(() => [window.ran, document.images.length, document.scripts.length]), [
      undefined,
      0,
      2,
    ]);
  });
});

test('a large battle says how much of it is drawn', () => {
  const volley = shot([0, 0, 0], [50, 0, 0], 'count = 100000\ninterval = 0.000001\nspread = 3');
  return visit(
    report(common({ duration: 0.3 }) + body('wall', [50, 0, 0], 'box = [1, 90, 90]') + volley),
    async (page) => {
      assert.ok(await page.locator('#sample').isVisible());
      assert.match(await textOf(page, '#sample'), /1,000 of 100,000 shots/);
      assert.match(await textOf(page, '#counts'), /100,000 shots/);
      assert.match(await textOf(page, '#damage tbody'), /100,000/);
      assert.match(await textOf(page, '#events-pages'), /1 to 200 of 3,000/);
      await press(page, '#previous');
      assert.match(await textOf(page, '#events-pages'), /2,801 to 3,000 of 3,000/);
    },
  );
});

test('an empty scenario says so, and its controls do no harm', () =>
  visit(report('format = 1\nduration = 1\n'), async (page) => {
    assert.match(await textOf(page, '#notice'), /empty/);
    for (const control of ['#play', '#next', '#reset', '#speed', '#scene']) await press(page, control);
    await page.keyboard.press('.');
    await frames(page);
    assert.doesNotMatch(await page.locator('body').innerText(), /NaN|undefined|Infinity/);
  }));

test('with no WebGL the page says why, and its plots and tables work', () => {
  const look = async (page) => {
    assert.match(await textOf(page, '#notice'), /no WebGL/);
    assert.ok(pixelsWhere(await picture(page, 'speed'), vivid).length > 100);
    await press(page, '#events tbody tr:has-text("exit")');
    assert.equal(await textOf(page, '#speed-reading'), '341 m/s at 4.05 m');
  };
  return visit(report(fence()), look, { setUp: withoutWebGL });
});
