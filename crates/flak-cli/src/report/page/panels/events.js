// The table of events, which keeps up with the time cursor.
/** @import { Moment } from '../replay/model.js' */
/** @import { Panel, Playback } from '../playback.js' */
import { byId, element, icon, setText, swatch } from '../dom.js';
import { kindOf } from '../palette.js';
import { measureOf, projectileOf, struckIn } from '../wording.js';
import { PagedTable, choosableRow } from './pages.js';

const FILTER_NAMES = new Map([
  ['main', 'main events'],
  ['', 'all but damage'],
  ['all', 'all'],
  ['fragment', 'fragment hits'],
]);

/** @type {(playback: Playback) => Panel} */
export function eventsPanel(playback) {
  const filter = byId('filter', HTMLSelectElement);
  for (const name of playback.filters) filter.add(new Option(FILTER_NAMES.get(name) ?? kindOf(name).many, name));
  filter.addEventListener('change', () => playback.setFilter(filter.value));

  /** @param {Moment} moment */
  const rowOf = (moment) => {
    const { event, flight } = moment;
    const { one, glyph, colour } = kindOf(event.kind);
    const cells = [
      [event.time.toFixed(4)],
      [icon(glyph, colour), element('span', '', one)],
      [...(flight ? [swatch('line', flight.colour)] : []), element('bdi', '', projectileOf(moment))],
      [element('bdi', '', struckIn(moment))],
      [element('bdi', '', measureOf(moment).replace(' m', '\u00a0m') || (event.by ? `by ${event.by}` : ''))],
    ];
    return choosableRow(cells, () => playback.follow({ moment }));
  };
  const table = new PagedTable('events', rowOf, 'No events.');

  let shown = { listed: {}, reached: -1 };
  return () => {
    const { listed, flight, body, moment, time, model } = playback;
    // At the end of the run the table stays at its top, where a reader starts.
    const reached = moment || time < model.duration ? playback.reached() : -1;
    if (listed !== shown.listed) {
      const focused = table.rows.contains(document.activeElement);
      table.show(listed);
      table.reveal(reached);
      if (focused) table.focus(Math.max(reached, 0));
      filter.value = playback.filter;
      const subject = flight ?? body;
      setText(byId('events-of', HTMLElement), subject ? `of ${subject.name}` : '');
    } else if (reached !== shown.reached) {
      table.reveal(reached);
    }
    shown = { listed, reached };
  };
}
