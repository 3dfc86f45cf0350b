// The table of damage up to each kill, by body and part, worst first.
/** @import { Body, Part } from '../replay/format.js' */
/** @import { Playback } from '../playback.js' */
import { element, swatch } from '../dom.js';
import { SHIELD, materialColour } from '../palette.js';
import { byConcern } from '../replay/model.js';
import { choiceOfBody } from '../replay/stories.js';
import { figure } from '../wording.js';
import { PagedTable, choosableRow } from './pages.js';

/** @type {(left: number) => (Node | string)[]} */
function gauge(left) {
  const fill = element('i', left < 0.5 ? 'low' : '');
  fill.style.width = `${left * 100}%`;
  return [element('span', 'gauge', fill), `${Math.min(Math.ceil(left * 100), left < 1 ? 99 : 100)}%`];
}

/**
 * What a body or a part was left with.
 * @type {(body: Body, part: Part | undefined, heading: boolean) => (Node | string)[]}
 */
function outcomeOf(body, part, heading) {
  if (heading && body.outOfAction !== undefined) return [element('span', 'lost', 'out of action')];
  const health = body.health.at(-1);
  if (heading && health) return gauge(health[1]);
  if (part?.integrity === undefined) return [];
  const [, left, there] = part.conditions.at(-1) ?? [0, 1, true];
  if (left > 0) return gauge(left);
  return [element('span', 'lost', part.shield ? 'down' : there ? 'destroyed' : 'fell off')];
}

/** @param {Playback} playback */
export function writeDamage(playback) {
  const { bodies, materials } = playback.model;
  /** @param {Body | Part} thing */
  const wasHit = ({ hits, damage }) => hits > 0 || damage > 0;
  /** @param {Body} body */
  const hitParts = (body) => body.parts.filter(wasHit).sort((a, b) => b.damage - a.damage);
  /** @type {{ body: Body, part?: Part, heading: boolean }[]} */
  const lines = bodies
    .filter(wasHit)
    .sort(byConcern(playback.model))
    .flatMap((body) =>
      body.parts.length === 1 && body.parts[0].name === body.name
        ? [{ body, part: body.parts[0], heading: true }]
        : [{ body, heading: true }, ...hitParts(body).map((part) => ({ body, part, heading: false }))],
    );

  /** @param {typeof lines[0]} line */
  const rowOf = ({ body, part, heading }) => {
    const { name, hits, damage } = heading || !part ? body : part;
    const material = part ? materials[part.material] : '';
    const cells = [
      [element('bdi', '', name)],
      part
        ? [
            swatch('block', part.shield ? SHIELD : materialColour(material, part.material)),
            element('bdi', '', material || 'default'),
          ]
        : [],
      [figure(hits)],
      [figure(damage)],
      outcomeOf(body, part, heading),
    ];
    const row = choosableRow(cells, () => playback.follow(choiceOfBody(body)));
    row.className = heading ? 'body' : 'part';
    return row;
  };
  new PagedTable('damage', rowOf, 'Nothing was hit.').show(lines);
}
