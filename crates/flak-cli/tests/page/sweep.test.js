// The page of a sweep.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testBothWidths, textOf, visit, write } from './harness.js';

let made;
const vary = ['--vary', 'ammo.aa.fuze.detonate_at=1..10', '--vary', 'ammo.aa.speed=500..900:50'];
const grid = () => (made ??= write('sweep', 'duel', ['--seeds', '2', ...vary]).page);

let sweep;
testBothWidths(
  'the best setting of each measure, and those as good, are those of the JSON',
  () => (sweep = write('sweep', 'duel', ['--seeds', '30', '--vary', 'ammo.aa.fuze.detonate_at=1,2,10', '--json'])).page,
  async (page) => {
    const { best, points } = JSON.parse(sweep.stdout);
    const setting = (point) => `${points[point].values['ammo.aa.fuze.detonate_at']} m`;
    for (const [column, measure] of ['kill_probability', 'time_to_kill', 'rounds_per_kill'].entries()) {
      const [tile, { point, tied }] = [`.best li:has-text("${measure.replaceAll('_', ' ')}")`, best[measure]];
      assert.ok(point < 2 && tied.length === 1);
      assert.equal(await textOf(page, `${tile} b`), setting(point));
      assert.equal(await textOf(page, `${tile} small`), `Cannot be told from it: ${setting(tied[0])}`);
      const marks = await page.locator(`td:nth-child(${column + 2}) mark`).allTextContents();
      assert.deepEqual(marks, point ? ['≈ best', 'best'] : ['best', '≈ best']);
    }
    assert.match(await textOf(page, '.plots > :has(h3:text("Time to kill"))'), /leaves out survivors: up to \d/);
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), 'Every point');
  },
);

testBothWidths('axes have units and a label at each end, and a plot says what it leaves out', grid, async (page) => {
  const plots = await page.locator('svg.plot').evaluateAll((plots) =>
    plots.map((plot) => {
      const texts = (selector) => [...plot.querySelectorAll(selector)];
      const [frame, ...boxes] = [plot, ...texts('text')].map((it) => it.getBoundingClientRect());
      const overlap = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
      return {
        units: texts('.unit').map((text) => text.textContent),
        across: texts('.middle:not(.unit)').map((text) => [text.textContent, Number(text.getAttribute('x'))]),
        isClear: boxes.every(
          (box) =>
            box.left >= frame.left - 1 && box.right <= frame.right + 1 && !boxes.some((other) => overlap(box, other)),
        ),
        ends: plot
          .querySelector('.grid')
          .getAttribute('d')
          .match(/M(\S+) .*H(\S+)/)
          .slice(1)
          .map(Number),
        note: plot.closest('.plots > *').querySelector('small').textContent,
      };
    }),
  );
  assert.deepEqual(plots[1].units, ['seconds', 'ammo.aa.fuze.detonate_at (m)']);
  assert.deepEqual([plots[1].across[0][0], plots[1].across.at(-1)[0]], ['1', '10']);
  for (const { units, across, ends, isClear, note } of plots) {
    assert.ok(isClear && units[0] && /\(\w\)$/.test(units[1]), String(units));
    assert.deepEqual([across[0][1], across.at(-1)[1]], ends);
    assert.match(note, units[1] === 'time (s)' ? /^Draws 6 of the 90 points/ : /^Draws 80 of the 90 points/);
  }
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

const fleet = [
  '--seeds',
  '3',
  '--set',
  'duration=10',
  '--vary',
  'ammo.flak.fuze.detonate_at=2,12',
  '--vary',
  'ammo.flak.speed=700,1100',
];
testBothWidths(
  'the table of every point fits the page, and each figure has its name in sight',
  () => write('sweep', 'destroyer', fleet).page,
  async (page) => {
    const { overflow, names, cells } = await page.getByLabel('Every point').evaluate((frame) => {
      const names = [...frame.querySelectorAll('th')];
      const cells = [...frame.querySelectorAll('td')].map((cell) => {
        const [own, above] = [getComputedStyle(cell, '::before').content, names[cell.cellIndex]];
        const isWhole = cell.checkVisibility() && cell.scrollWidth <= cell.clientWidth;
        return [isWhole, above.checkVisibility() ? above.textContent : JSON.parse(own)];
      });
      return { overflow: frame.scrollWidth - frame.clientWidth, names: names.map((it) => it.textContent), cells };
    });
    assert.ok(await page.locator('.wide').evaluateAll((all) => all.every((it) => it.scrollWidth <= it.clientWidth)));
    assert.ok(overflow === 0 && names.length >= 6, `${overflow} ${names}`);
    assert.deepEqual(
      cells,
      Array(4)
        .fill(names.map((name) => [true, name]))
        .flat(),
    );
  },
);

test('the lines of a plot differ in colour and in dashes, on a light page and a dark one', async () => {
  const stylesOf = (page) =>
    page
      .locator('svg.plot')
      .first()
      .locator('.line')
      .evaluateAll((lines) =>
        lines
          .map((line) => getComputedStyle(line))
          .map(({ stroke, strokeDasharray }) => [stroke.match(/\d+/g).map(Number), strokeDasharray]),
      );
  for (const colorScheme of ['light', 'dark']) {
    const styles = await visit(grid(), stylesOf, { colorScheme });
    assert.equal(new Set(styles.map(([, dashes]) => dashes)).size, 8);
    for (const [i, [a]] of styles.entries()) {
      for (const [b] of styles.slice(0, i)) assert.ok(Math.hypot(...a.map((c, k) => c - b[k])) > 75, `${a} and ${b}`);
    }
  }
});
