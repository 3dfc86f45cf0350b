// Each shooter's group, side by side at one scale, and the climb of their muzzles. Both fill in as the replay runs.
/** @import { Shooter } from '../replay/format.js' */
/** @import { Panel, Playback } from '../playback.js' */
import { byId, element, freshPen, swatch } from '../dom.js';
import { ammoColour, css } from '../palette.js';
import { figure, metres } from '../wording.js';
import { drawAxes, ticksFor } from './axes.js';

/** Shooters that fire less than this share of a run's shots get less room. The page has only so many of each one's. */
const MAIN_SHARE = 0.75;
const MOST_MARKS = 1000;

/**
 * It is not that of the first ammunition, which all the shooters may share.
 * @type {(index: number) => string}
 */
const shooterColour = (index) => css(ammoColour(index + 1));

/** @type {(x: number) => string} */
const lengthInWords = (x) => (x >= 0.01 && x < 1 ? `${figure(x * 100)} cm` : metres(x));

/**
 * The part of the target that holds the aim and every hole of every group.
 * @param {Shooter[]} shooters
 */
function extentOf(shooters) {
  let [half, low, high] = [0.005, -0.005, 0.005];
  for (const [, right, up] of shooters.flatMap(({ holes }) => holes)) {
    [half, low, high] = [Math.max(half, Math.abs(right)), Math.min(low, up), Math.max(high, up)];
  }
  return { half, low, high };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Shooter} shooter
 * @param {{ colour: string, extent: ReturnType<typeof extentOf>, time: number }} how
 */
function drawGroup(canvas, { holes, centre, radius }, { colour, extent: { half, low, high }, time }) {
  const { pen, width, height } = freshPen(canvas);
  const scale = Math.max(Math.min((width - 16) / (2 * half), (height - 16) / (high - low)), 1e-12);
  const [x, y] = [width / 2, height / 2 + ((high + low) / 2) * scale];
  /** @type {(right: number, up: number, pixels: number) => void} */
  const circle = (right, up, pixels) => {
    pen.beginPath();
    pen.arc(x + right * scale, y - up * scale, pixels, 0, 2 * Math.PI);
  };

  const [, step] = ticksFor(0, Math.max(half, high, -low), 5);
  [pen.strokeStyle, pen.fillStyle, pen.textAlign] = ['#273140', '#4a5668', 'left'];
  for (let ring = 1; ring <= 12; ring++) {
    circle(0, 0, ring * step * scale);
    pen.stroke();
  }
  pen.fillRect(Math.round(x), 0, 1, height);
  pen.fillRect(0, Math.round(y), width, 1);
  pen.fillStyle = '#93a1b5';
  pen.fillText(`rings ${lengthInWords(step)}`, 6, 14);

  if (centre && radius !== null) {
    circle(...centre, radius * scale);
    pen.strokeStyle = colour;
    pen.setLineDash([3, 3]);
    pen.stroke();
    pen.setLineDash([]);
  }
  [pen.fillStyle, pen.strokeStyle] = [colour, '#0d1117'];
  for (const [hit, right, up] of holes) {
    pen.globalAlpha = hit <= time ? 1 : 0.15;
    circle(right, up, holes.length > 200 ? 1.8 : 3);
    pen.fill();
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

/** @type {(canvas: HTMLCanvasElement, playback: Playback) => (x: number, y: number) => [number, number]} */
function drawClimb(canvas, { model: { shooters, start, duration }, time }) {
  const surface = freshPen(canvas);
  const curves = shooters.map(({ shots, pitch }) => [...shots, ...pitch].sort((a, b) => a[0] - b[0]));
  let [low, high] = [0, 0.01];
  for (const [, pitch] of curves.flat()) [low, high] = [Math.min(low, pitch), Math.max(high, pitch)];
  const { pen, height } = surface;
  pen.save();
  const times = { low: start, high: duration, title: 'time (s)' };
  const toPixel = drawAxes(surface, times, { low, high, title: 'pitch (°)' });
  shooters.forEach(({ shots }, index) => {
    pen.strokeStyle = pen.fillStyle = shooterColour(index);
    [pen.globalAlpha, pen.lineJoin] = [0.55, 'round'];
    pen.beginPath();
    for (const point of curves[index]) pen.lineTo(...toPixel(...point));
    pen.stroke();
    pen.globalAlpha = 1;
    for (const point of shots) {
      pen.beginPath();
      pen.arc(...toPixel(...point), shots.length > 200 ? 1.2 : 2.5, 0, 2 * Math.PI);
      pen.fill();
    }
  });
  pen.fillStyle = '#ffb454';
  if (time < duration) pen.fillRect(toPixel(time, 0)[0], 0, 1, height);
  pen.restore();
  return toPixel;
}

/** @type {(playback: Playback) => Panel} */
export function shootersPanel(playback) {
  const { shooters, counts, start: first, duration } = playback.model;
  const extent = extentOf(shooters);
  const targets = shooters.map(({ name, weapon, hits, range, radius, climb }, index) => {
    const canvas = element('canvas', '');
    const size = radius === null ? 'no hits' : `radius ${lengthInWords(radius)} at ${metres(range ?? 0)}`;
    const rise = climb === null ? 'no shots' : `climb ${climb.toFixed(2)}°`;
    const title = element('b', '', swatch('block', ammoColour(index + 1)), element('bdi', '', name));
    const caption = element('figcaption', '', title, element('span', '', size), element('span', '', rise));
    caption.title = `${name}: ${weapon}, ${figure(hits)} hits, ${size}, ${rise}`;
    [canvas.role, canvas.ariaLabel] = ['img', caption.title];
    byId('groups', HTMLElement).append(element('figure', '', element('div', 'plot', canvas), caption));
    return canvas;
  });

  const climb = byId('climb', HTMLCanvasElement);
  /** @type {ReturnType<typeof drawClimb> | undefined} */
  let toPixel;
  /** @param {PointerEvent} event */
  const scrub = ({ buttons, offsetX }) => {
    if (buttons !== 1 || !toPixel) return;
    const [start, end] = [toPixel(first, 0)[0], toPixel(duration, 0)[0]];
    playback.seek(first + ((offsetX - start) / (end - start)) * (duration - first));
  };
  climb.addEventListener('pointerdown', scrub);
  climb.addEventListener('pointermove', scrub);

  const fired = shooters.reduce((sum, { shots }) => sum + shots.length, 0);
  document.body.classList.toggle('mixed', fired < MAIN_SHARE * Math.min(counts.fire ?? 0, MOST_MARKS));

  return () => {
    // They have the plots' room, until there is a projectile to plot or a story to tell.
    if (!document.body.classList.toggle('grouped', shooters.length > 0 && !playback.flight && !playback.body)) return;
    targets.forEach((canvas, index) =>
      drawGroup(canvas, shooters[index], { colour: shooterColour(index), extent, time: playback.time }),
    );
    toPixel = drawClimb(climb, playback);
  };
}
