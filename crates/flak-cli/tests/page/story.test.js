// Why a body died.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { find, keys, press, report, testBothWidths, textOf, visit, withoutWebGL, write } from './harness.js';
import { ambush, body, common, shot } from './scenes.js';

const linksOf = (page) => page.locator('#chain .link').allTextContents();

/** The chain of a kill as `--events` has it: the time, the name and some words of each link. */
function chainIn(events, kill) {
  const root = kill.parent ?? kill.projectile;
  const before = events.slice(0, events.indexOf(kill));
  const own = (kind) => events.find((event) => event.kind === kind && event.projectile === root);
  const [fire, burst, cloud] = ['fire', 'detonate', 'cloud'].map(own);
  if (root === null) return [[kill.time, kill.body, 'out of action']];

  const carrier = fire ? undefined : events[events.indexOf(burst) + 1].body;
  const start = fire ?? events.find(({ kind, body }) => kind === 'launch' && body === carrier);
  const name = start.ammo === 'umbrella' ? 'umbrella' : `${(fire ?? burst).ammo} #${root}`;
  const chain = [
    [start.time, start.source, 'fired'],
    fire ? [fire.time, name, 'fired'] : [start.time, carrier, 'launched'],
  ];
  if (cloud) chain.push([cloud.time, name, 'cloud']);
  const isSpall = kill.ammo === 'spall';
  if (kill.parent ? !isSpall : before.includes(burst)) chain.push([burst.time, name, burst.cause.replace('_', ' ')]);
  if (kill.parent) chain.push([kill.time, `${isSpall ? 'spall' : 'fragment'} of ${name}`, 'hit']);
  const blows = before.filter((event) => ['projectile', 'body', 'time'].every((key) => event[key] === kill[key]));
  const blow = blows.findLast(({ kind }) => kind === 'damage' || kind === 'destroy');
  if (blow) chain.push([kill.time, blow.part === kill.body ? kill.body : `${kill.body} › ${blow.part}`, blow.kind]);
  return chain;
}

/** Opens each body's story by its address, and follows each of its links. */
function readStories(names) {
  const text = (selector, within = document) => within.querySelector(selector).textContent;
  return names.map((name) => {
    history.replaceState(null, '', `#${new URLSearchParams({ body: name })}`);
    dispatchEvent(new Event('hashchange'));
    window.runFrame(16);
    const lines = [...document.querySelectorAll('#chain li')].map((line) => {
      line.querySelector('button').click();
      window.runFrame(16);
      const after = { clock: text('#clock'), caption: text('#caption'), story: text('#story-of') };
      return { when: text('time', line), name: text('.link', line), all: line.textContent, ...after };
    });
    return { gist: text('#gist'), lines };
  });
}

for (const scenario of ['destroyer', 'skirmish']) {
  test(`for every kill in 20 seeds of ${scenario}, the page's chain agrees with the events and the JSON`, async (t) => {
    let count = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const { page, stdout, stderr } = write('run', scenario, ['--seed', `${seed}`, '--events', '-', '--json']);
      const events = stdout.trim().split('\n').map(JSON.parse);
      const kills = events.filter(({ kind }) => kind === 'out_of_action');
      const summary = JSON.parse(stderr).kills;
      const names = kills.map(({ body }) => body);
      const stories = await visit(page, (page) => page.evaluate(readStories, names), { setUp: withoutWebGL });
      assert.ok(kills.length > 0 && summary.length === kills.length);
      kills.forEach((kill, k) => {
        const [chain, { gist, lines }, json] = [chainIn(events, kill), stories[k], summary[k]];
        const where = `seed ${seed}, ${kill.body}: ${JSON.stringify([chain, lines, json])}`;
        assert.ok(gist.includes(`${kill.time.toFixed(3)} s`) && lines.length === chain.length, where);
        assert.deepEqual([json.body, json.time, json.killer], [kill.body, kill.time, kill.killer], where);
        assert.deepEqual(
          json.chain.map(({ time }) => time),
          chain.slice(1).map(([time]) => time),
          where,
        );
        assert.equal(json.chain.findLast((link) => link.projectile)?.projectile ?? null, kill.projectile, where);
        chain.forEach(([time, name, words], i) => {
          const line = lines[i];
          assert.equal(line.name, i || !json.turret ? name : `${name} › ${json.turret}`, where);
          assert.ok(Math.abs(parseFloat(line.when) - time) < 0.000501 && line.all.includes(words), where);
          // A fragment's link leads to its entry, which is a moment before the harm is done.
          assert.ok(Math.abs(parseFloat(line.clock) - time) < (words === 'hit' ? 0.01 : 0.000051), where);
          assert.ok(line.caption.includes(name.split(' › ')[0]) && line.story === kill.body, where);
        });
      });
      count += kills.length;
    }
    t.diagnostic(`${count} kills`);
  });
}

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
    await keys(page, 'Shift+Tab', 'Shift+Tab', 'Enter');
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
    await page.waitForFunction(() => location.hash, null, { polling: 20 });
    assert.equal(new URLSearchParams(new URL(page.url()).hash.slice(1)).get('body'), names[2]);
    await find(page, '<img turret');
    await press(page, '#chain button:text("blocked")');
    assert.equal(await textOf(page, '#turrets td:last-child'), `blocked by ${names[1]} · target ${names[2]}`);
    const made = await page.evaluate(() => [window.ran, document.images.length, document.scripts.length]);
    assert.deepEqual(made, [undefined, 0, 2]);
  });
});
