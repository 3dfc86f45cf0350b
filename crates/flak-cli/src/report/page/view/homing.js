// What the followed projectile homes on: a dashed line to it, and a sight on it.
/** @import { Playback } from '../playback.js' */
/** @import { Painter } from './painter.js' */
import { HOMING } from '../palette.js';
import { pointAt } from '../replay/path.js';
import { placeOfTarget, targetAt } from '../replay/targets.js';
import { clamp, gap, mix } from '../replay/vector.js';

const DASH_PIXELS = 14;

/** @type {(painter: Painter, playback: Playback) => void} */
export function paintHoming({ strokes, marks, camera }, { flight, time }) {
  const to = flight && placeOfTarget(targetAt(flight, time), time);
  if (!flight || !to) return;
  const from = pointAt(flight.points, time).at;
  const dashes = clamp(Math.round((gap(from, to) * camera.focal) / camera.distance / DASH_PIXELS), 1, 400);
  const brush = { colour: HOMING, width: 1.5, behind: 0.6 };
  for (let i = 0; i < dashes; i++)
    strokes.add(mix(from, to, i / dashes), mix(from, to, (i + 0.55) / dashes), brush, 0.9);
  marks.add(to, 'sight', HOMING, 34);
}
