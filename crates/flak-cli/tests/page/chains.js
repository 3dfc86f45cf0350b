// Compares the story of every kill with the events and the summary of its run.
import assert from 'node:assert/strict';
import { visit, withoutWebGL, write } from './harness.js';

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

/** Returns how many kills it has checked. */
export async function checkChains(scenario, seeds) {
  let count = 0;
  for (const seed of seeds) {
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
  return count;
}
