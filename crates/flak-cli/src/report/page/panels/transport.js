// Play, step, scrub and speed, their keys, and the caption that says what is followed.
/** @import { Panel, Playback } from '../playback.js' */
import { byId, element, freshPen, setText } from '../dom.js';
import { KINDS, css, kindOf } from '../palette.js';
import { SLOWDOWNS } from '../playback.js';
import { hasWholePath } from '../replay/model.js';
import { pointAt } from '../replay/path.js';
import { targetAt } from '../replay/targets.js';
import { stretchAt } from '../replay/turrets.js';
import { norm } from '../replay/vector.js';
import { describeMoment, describeStretch, figure, metres, partName } from '../wording.js';

/** The width of the slider's thumb in pixels, as in the style sheet. */
const THUMB = 14;

/** @type {(playback: Playback) => string} */
function captionOf({ flight, body, gun, moment, time }) {
  if (moment) return describeMoment(moment);
  if (gun) return `${partName(gun)} · ${describeStretch(stretchAt(gun, time))}`;
  if (!flight || !hasWholePath(flight)) return flight?.name ?? body?.name ?? '';
  const point = pointAt(flight.points, time);
  if (time < point.time) return `${flight.name} · not yet fired`;
  const target = targetAt(flight, time);
  const homing = target ? ` · homing on ${target.name}` : '';
  return `${flight.name} · ${figure(norm(point.velocity))} m/s · ${metres(point.distance)} flown${homing}`;
}

/** @type {(canvas: HTMLCanvasElement, playback: Playback) => void} */
function drawEventTicks(canvas, { listed, span: { start, end } }) {
  const { pen, width, height } = freshPen(canvas);
  // Each kind has a row of its own, in the order of the legend.
  const kinds = new Set(listed.map(({ event }) => event.kind));
  const rows = [...new Set([...KINDS.keys(), ...kinds])].filter(
    (kind) => kinds.has(kind) && (kindOf(kind).size || kindOf(kind).counted),
  );
  for (const { event } of listed) {
    const row = rows.indexOf(event.kind);
    if (row < 0 && rows.length) continue;
    const [top, tall] = row < 0 ? [0, height] : [(row * height) / rows.length, height / rows.length - 0.5];
    pen.fillStyle = css(kindOf(event.kind).colour, 0.8);
    pen.fillRect(THUMB / 2 + ((event.time - start) / (end - start || 1)) * (width - THUMB) - 0.75, top, 1.5, tall);
  }
}

/** @type {(playback: Playback) => Panel} */
export function transportPanel(playback) {
  const play = byId('play', HTMLButtonElement);
  const slider = byId('time', HTMLInputElement);
  const ticks = byId('ticks', HTMLCanvasElement);
  const controls = byId('controls', HTMLDetailsElement);
  const steps = [byId('previous', HTMLButtonElement), byId('next', HTMLButtonElement)];

  const speeds = SLOWDOWNS.map((slowdown) => {
    const button = element('button', '', slowdown === 1 ? '1×' : `1/${slowdown}`);
    button.addEventListener('click', () => playback.setSpeed(1 / slowdown));
    return button;
  });
  byId('speeds', HTMLElement).append(...speeds);
  play.addEventListener('click', () => playback.toggle());
  steps[0].addEventListener('click', () => playback.step(-1));
  steps[1].addEventListener('click', () => playback.step(1));
  slider.addEventListener('input', () => playback.seek(slider.valueAsNumber));
  byId('release', HTMLElement).addEventListener('click', () => playback.follow({}));
  document.addEventListener('visibilitychange', () => playback.playing && playback.toggle());
  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    const isTyping = target instanceof Element && target.matches('select, #search');
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
    const pressable = target instanceof Element && target.matches('button, summary, [type=checkbox]');
    const slowdown = SLOWDOWNS[Number(key) - 1];
    if (key === ' ' && !pressable) playback.toggle();
    else if (key === ',' || key === '.') playback.step(key === ',' ? -1 : 1);
    else if (key === 'Escape' && controls.open) controls.open = false;
    else if (key === 'Escape') playback.follow({});
    else if (slowdown) playback.setSpeed(1 / slowdown);
    else return;
    event.preventDefault();
  });

  let drawn = { listed: {}, width: 0 };
  return () => {
    const { time, playing, listed, flight, body, place, span } = playback;
    setText(play, playing ? 'Pause' : time >= span.end ? 'Replay' : 'Play');
    play.classList.toggle('playing', playing);
    [slider.min, slider.max, slider.value] = [span.start, span.end, time].map(String);
    slider.ariaValueText = `${time.toFixed(4)} seconds`;
    setText(byId('clock', HTMLElement), `${time.toFixed(4)} s`);
    speeds.forEach((button, i) => (button.ariaPressed = String(playback.speed === 1 / SLOWDOWNS[i])));
    for (const button of steps) button.disabled = !listed.length;
    const caption = captionOf(playback);
    setText(byId('caption', HTMLElement), caption);
    byId('following', HTMLElement).hidden = !caption;
    byId('release', HTMLElement).hidden = !flight && !body && !place;
    if (drawn.listed !== listed || drawn.width !== ticks.clientWidth) drawEventTicks(ticks, playback);
    drawn = { listed, width: ticks.clientWidth };
  };
}
