// The heading, the counts, which double as the legend of the marks, the other legends, and what was left out.
/** @import { Model } from '../replay/model.js' */
import { byId, element, icon, swatch } from '../dom.js';
import { EFFECTS, FLAME, FOE, FRIEND, HURT, KINDS, SHIELD, ammoColour, kindOf, materialColour } from '../palette.js';
import { effectsOf } from '../replay/fields.js';
import { figure } from '../wording.js';

const ALWAYS_COUNTED = ['fire', 'enter', 'exit', 'ricochet', 'stop'];
const LEGEND_ENTRIES = 24;

/** @type {(list: HTMLElement, entries: [Element, string][]) => void} */
function fillLegend(list, entries) {
  list.append(
    ...entries.slice(0, LEGEND_ENTRIES).map(([key, name]) => element('li', '', key, element('bdi', '', name))),
  );
  if (entries.length > LEGEND_ENTRIES)
    list.append(element('li', '', `and ${figure(entries.length - LEGEND_ENTRIES)} more`));
}

/** @param {Model} model */
export function writeSummary(model) {
  document.title = `${model.title} · flak`;
  byId('title', HTMLElement).textContent = model.title;
  byId('facts', HTMLElement).textContent =
    `${figure(model.duration - model.start)} s at ${figure(model.tickRate)} Hz · seed ${model.seed} · flak ${model.version}`;

  for (const name of new Set([...KINDS.keys(), ...Object.keys(model.counts)])) {
    const [{ one, each = one, many, glyph, colour, size, counted }, count] = [kindOf(name), model.counts[name] ?? 0];
    if (!(ALWAYS_COUNTED.includes(name) && !model.battle) && !((size || counted) && count)) continue;
    const entry = element(
      'li',
      '',
      icon(glyph, colour),
      element('b', '', figure(count)),
      ` ${count === 1 ? each : many}`,
    );
    byId('counts', HTMLElement).append(entry);
    if (name !== 'detonate') continue;
    const causes = Object.entries(model.causes).map(([cause, count]) => `${figure(count)} ${cause.replace('_', ' ')}`);
    entry.append(` (${causes.join(', ')})`);
    const hits = ` fragment ${model.fragmentHits === 1 ? 'hit' : 'hits'}`;
    byId('counts', HTMLElement).append(
      element('li', '', swatch('line', colour), element('b', '', figure(model.fragmentHits)), hits),
    );
  }

  fillLegend(
    byId('ammo', HTMLElement),
    model.ammo.map(({ name }, i) => [swatch('line', ammoColour(i)), name]),
  );
  for (const name of ['cloud', 'bomblets'].filter((name) => model.counts[name])) {
    fillLegend(byId('ammo', HTMLElement), [[icon(kindOf(name).glyph, kindOf(name).colour), name]]);
  }
  if (model.battle) {
    fillLegend(byId('materials', HTMLElement), [
      [icon('halo', FRIEND), `with ${model.battle.flagship.name}`],
      [icon('halo', FOE), 'other teams'],
    ]);
  }
  const parts = model.bodies.flatMap((body) => body.parts);
  const materials = [
    ...new Set(
      parts
        .filter((part) => !part.shield && !model.ground.has(part))
        .flatMap((part) => [part.material, ...(part.refits ?? []).map(([, , material]) => material)]),
    ),
  ];
  const list = byId('materials', HTMLElement);
  fillLegend(
    list,
    materials.map((i) => [
      swatch('block', materialColour(model.materials[i], i)),
      model.materials[i] || 'default material',
    ]),
  );
  if (parts.some((part) => part.shield)) fillLegend(list, [[swatch('block', SHIELD), 'shield']]);
  if (parts.some((part) => part.conditions.length) || model.bodies.some((body) => body.health.length)) {
    fillLegend(list, [[swatch('block', HURT), 'damaged']]);
  }
  if (parts.some((part) => part.fires)) fillLegend(list, [[icon('flame', FLAME), 'burning']]);
  const effects = model.bodies
    .flatMap(({ field }) => (field ? effectsOf(field) : []))
    .map(({ effect }) => EFFECTS[effect]);
  fillLegend(
    list,
    [...new Set(effects)].map(({ name, colour }) => [icon('halo', colour), name]),
  );

  const sample = byId('sample', HTMLElement);
  sample.hidden = !model.notes.length;
  sample.append(model.notes.join(' '));
}
