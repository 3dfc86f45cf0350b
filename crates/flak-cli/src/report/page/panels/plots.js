// Speed and drop against distance. A dot on each curve follows the time cursor, and a click on one moves it.
/** @import { Flight, Model } from '../replay/model.js' */
/** @import { Point } from '../replay/path.js' */
/** @import { Panel, Playback } from '../playback.js' */
import { byId, freshPen, setText, stamp } from '../dom.js';
import { INK, WHITE, css, kindOf } from '../palette.js';
import { hasWholePath } from '../replay/model.js';
import { dropOf, pointAt } from '../replay/path.js';
import { clamp, mix, norm } from '../replay/vector.js';
import { nearestOnLine } from '../view/pick.js';
import { figure, metres } from '../wording.js';
import { drawAxes } from './axes.js';

/**
 * @typedef {object} Quantity
 * @property {string} id Of its canvas.
 * @property {(flight: Flight) => Point[]} points The part of a flight that it means something for.
 * @property {(flight: Flight, point: Point, model: Model) => number} value
 * @property {(value: number) => string} words
 * @property {(largest: number) => { title: string, per: number }} units `per` is how many make the SI unit.
 * @property {boolean} [downward]
 */

/** @type {Quantity} */
export const SPEED = {
  id: 'speed',
  points: (flight) => flight.points,
  value: (_, point) => norm(point.velocity),
  words: (value) => `${figure(value)} m/s`,
  units: () => ({ title: 'speed (m/s)', per: 1 }),
};

/** @type {Quantity} */
export const DROP = {
  id: 'drop',
  points: ({ points, moments }) => {
    const turned = moments.find(({ event }) => event.kind === 'ricochet')?.point;
    return turned ? points.slice(0, points.indexOf(turned) + 1) : points;
  },
  value: (flight, point, model) => dropOf(flight.points[0], point.at, model.down),
  words: metres,
  units: (largest) => (largest < 1 ? { title: 'drop (mm)', per: 1000 } : { title: 'drop (m)', per: 1 }),
  downward: true,
};

/**
 * How far to plot a flight among others: to its last target, so that a stray ricochet does not squash the rest.
 * @type {(flight: Flight, model: Model) => number}
 */
function reachOf({ moments, points }, { ground }) {
  const last = moments.findLast(({ part }) => part && !ground.has(part))?.point;
  return Math.min((last?.distance || Infinity) * 1.1, points[points.length - 1].distance);
}

/**
 * Draws the axes and the curves, which change only with the selection and the window.
 * @param {ReturnType<typeof freshPen>} surface
 * @param {Quantity} quantity
 * @param {Playback} playback
 */
function drawCurves(surface, quantity, { model, flight: followed }) {
  const flights = model.flights.filter(
    (flight) => hasWholePath(flight) && (flight.track.parent === undefined || flight === followed),
  );
  const curves = flights.map((flight) => ({ flight, points: quantity.points(flight) }));
  const chosen = curves.filter(({ flight }) => flight === followed);
  const fitted = chosen.length ? chosen : curves;
  const reach = Math.max(
    0,
    ...fitted.map(({ flight, points }) =>
      Math.min(chosen.length ? Infinity : reachOf(flight, model), points[points.length - 1].distance),
    ),
  );
  let [low, high] = [0, 1e-3];
  for (const { flight, points } of fitted) {
    for (const point of points.filter(({ distance }) => distance <= reach)) {
      const value = quantity.value(flight, point, model);
      [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
  }
  const { title, per } = quantity.units(Math.max(high, -low));
  const toPixel = drawAxes(
    surface,
    { low: 0, high: reach || 1, title: 'distance flown (m)' },
    { low: low * per, high: Math.max(high * per, 1), title, downward: quantity.downward },
  );
  /** @type {(flight: Flight, point: Point) => [number, number]} */
  const pixelOf = (flight, point) => toPixel(point.distance, quantity.value(flight, point, model) * per);

  const { pen } = surface;
  const faint = clamp(Math.sqrt(30 / curves.length), 0.25, 0.9);
  pen.lineJoin = 'round';
  for (const { flight, points } of [...curves, ...chosen]) {
    const other = chosen.length ? css(mix(flight.colour, INK, 0.78)) : css(flight.colour, faint);
    [pen.strokeStyle, pen.lineWidth] = flight === followed ? [css(flight.colour), 2] : [other, 1.25];
    pen.beginPath();
    for (const point of points) pen.lineTo(...pixelOf(flight, point));
    pen.stroke();
  }
  for (const { flight, points } of chosen) {
    for (const { event, point } of flight.moments) {
      const { glyph, colour, size } = kindOf(event.kind);
      if (!size || !point || point.distance > points[points.length - 1].distance) continue;
      stamp(pen, glyph, css(colour), ...pixelOf(flight, point), size);
    }
  }
  return { curves, fitted, pixelOf };
}

/** @type {(playback: Playback, quantity: Quantity) => Panel} */
export function plotPanel(playback, quantity) {
  const canvas = byId(quantity.id, HTMLCanvasElement);
  const backdrop = document.createElement('canvas');
  /** @type {ReturnType<typeof drawCurves> & { key: string } | undefined} */
  let plot;

  /** @type {(event: PointerEvent, curves: { flight: Flight, points: Point[] }[]) => { flight?: Flight, time: number, miss: number }} */
  const nearest = ({ offsetX, offsetY }, curves) => {
    /** @type {ReturnType<typeof nearest>} */
    let best = { time: playback.time, miss: Infinity };
    for (const { flight, points } of curves) {
      const pixels = points.map((point) => plot?.pixelOf(flight, point) ?? []);
      for (let i = 1; i < points.length; i++) {
        const { miss, along } = nearestOnLine(offsetX, offsetY, pixels[i - 1], pixels[i]);
        if (miss < best.miss)
          best = { flight, miss, time: points[i - 1].time + (points[i].time - points[i - 1].time) * along };
      }
    }
    return best;
  };
  let scrubbing = false;
  canvas.addEventListener('pointerdown', (event) => {
    scrubbing = playback.flight !== undefined;
    const { flight, time, miss } = nearest(event, plot?.fitted ?? []);
    if (scrubbing) playback.seek(time);
    else if (miss < 16) playback.follow({ flight, time });
  });
  canvas.addEventListener('pointermove', (event) => {
    if (scrubbing && event.buttons === 1) playback.seek(nearest(event, plot?.fitted ?? []).time);
  });

  return () => {
    const { time, model, moment, flight: followed } = playback;
    if (!canvas.clientWidth) return;
    const { pen, width, height } = freshPen(canvas);
    const key = `${playback.cuts} ${canvas.width} ${canvas.height}`;
    if (plot?.key !== key) plot = { key, ...drawCurves(freshPen(backdrop, canvas), quantity, playback) };
    pen.drawImage(backdrop, 0, 0, width, height);

    let reading = plot.curves.length ? '' : 'nothing flew';
    for (const { flight, points } of plot.fitted) {
      const point = (moment?.flight === flight && moment.point) || pointAt(flight.points, time);
      const last = points[points.length - 1];
      if (time < points[0].time || point.distance > last.distance || (time > last.time && flight !== followed))
        continue;
      const [x, y] = plot.pixelOf(flight, point);
      if (flight === followed) {
        stamp(pen, 'halo', css(WHITE), x, y, 22);
        reading = `${quantity.words(quantity.value(flight, point, model))} at ${metres(point.distance)}`;
      } else if (x < width - 12) {
        pen.fillStyle = css(flight.colour);
        pen.beginPath();
        pen.arc(x, y, 3, 0, 2 * Math.PI);
        pen.fill();
      }
    }
    setText(byId(`${quantity.id}-reading`, HTMLElement), reading);
  };
}
