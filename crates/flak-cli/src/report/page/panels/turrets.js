// A strip for each turret: its status over the whole run, and under that its target.
/** @import { Model } from '../replay/model.js' */
/** @import { Gun } from '../replay/turrets.js' */
/** @import { Panel, Playback } from '../playback.js' */
import { byId, element, freshPen, setText, swatch } from '../dom.js';
import { STATUSES, css, statusOf } from '../palette.js';
import { stretchAt } from '../replay/turrets.js';
import { describeStretch, figure, partName } from '../wording.js';
import { PagedTable, choosableRow } from './pages.js';

/** The height of the status in a strip, in pixels. */
const BAR = 11;

/** @type {(canvas: HTMLCanvasElement, gun: Gun, model: Model) => void} */
function drawStrip(canvas, { stretches }, { start: first, duration }) {
  const { pen, width, height } = freshPen(canvas);
  /** @param {number} time */
  const across = (time) => ((time - first) / (duration - first || 1)) * width;
  for (const { start, end, status } of stretches) {
    pen.fillStyle = css(statusOf(status).colour);
    pen.fillRect(across(start), 0, Math.max(across(end) - across(start), 1) + 0.5, BAR);
  }
  const changes = stretches.filter(({ target }, i) => !i || target !== stretches[i - 1].target);
  changes.forEach(({ start, target }, i) => {
    if (!target) return;
    const [left, room] = [across(start), across(changes[i + 1]?.start ?? duration) - across(start)];
    pen.fillStyle = '#2a3547';
    pen.fillRect(left, BAR + 1, Math.max(room - 1, 1), height);
    pen.fillStyle = '#c5d0de';
    if (pen.measureText(target.name).width + 5 < room) pen.fillText(target.name, left + 2, height - 3);
  });
}

/** @type {(playback: Playback) => Panel} */
export function turretsPanel(playback) {
  const { model } = playback;
  const drawer = byId('turret-drawer', HTMLDetailsElement);
  drawer.hidden = !model.guns.length;
  const guns = model.guns.toSorted((a, b) => Math.sign(a.turret.fired) - Math.sign(b.turret.fired));
  const silent = guns.filter(({ turret }) => !turret.fired).length;
  byId('turret-count', HTMLElement).append(
    `${figure(guns.length)}: `,
    silent ? element('span', 'lost', `${figure(silent)} never fired`) : 'all fired',
  );
  const seen = new Set(guns.flatMap(({ turret }) => Object.keys(turret.seconds)));
  for (const status of new Set([...STATUSES.keys(), ...seen])) {
    const { name, colour, meaning } = statusOf(status);
    const entry = element('li', '', swatch('block', colour), name);
    entry.title = meaning;
    if (seen.has(status)) byId('statuses', HTMLElement).append(entry);
  }
  byId('strip-span', HTMLElement).append(
    `Status and target, from ${figure(model.start)} to ${figure(model.duration)} s`,
  );

  /** @type {WeakMap<Element, { gun: Gun, canvas: HTMLCanvasElement, now: HTMLElement, width: number }>} */
  const strips = new WeakMap();
  /** @param {Gun} gun */
  const rowOf = (gun) => {
    const [canvas, now] = [element('canvas', ''), element('bdi', '')];
    const fired = gun.turret.fired ? figure(gun.turret.fired) : element('span', 'lost', '0');
    const cells = [[element('bdi', '', partName(gun))], [fired], [element('div', 'strip', canvas)], [now]];
    const row = choosableRow(cells, ({ target, offsetX }) => {
      const share = offsetX / canvas.clientWidth;
      playback.follow({
        gun,
        time: target === canvas ? model.start + share * (model.duration - model.start) : undefined,
      });
    });
    row.addEventListener('keydown', (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!way || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next = gun.stretches[gun.stretches.findLastIndex(({ start }) => start <= playback.time) + way];
      if (next) playback.follow({ gun, time: next.start });
    });
    strips.set(row, { gun, canvas, now, width: 0 });
    playback.redraw();
    return row;
  };
  const table = new PagedTable('turrets', rowOf, '');
  table.show(guns);
  drawer.addEventListener('toggle', () => playback.redraw());

  let cuts = playback.cuts - 1;
  return () => {
    const { time, gun: followed, body, story } = playback;
    if (playback.cuts !== cuts) {
      if (followed && !story) drawer.open = true;
      table.reveal(guns.findIndex((gun) => (followed ? gun === followed : gun.body === body)));
    }
    cuts = playback.cuts;
    if (!drawer.open) return;
    table.rows.style.setProperty('--cursor', `${(100 * (time - model.start)) / (model.duration - model.start || 1)}%`);
    const shown = [...table.rows.rows].flatMap((row) => strips.get(row) ?? []);
    const width = shown[0]?.canvas.clientWidth;
    for (const strip of shown) {
      if (strip.width !== width) drawStrip(strip.canvas, strip.gun, model);
      strip.width = width;
    }
    for (const { gun, now } of shown) setText(now, describeStretch(stretchAt(gun, time)));
  };
}
