// Fields: a faint ball of the true radius, and a still figure in it for each thing that it does.
/** @import { Effect } from '../replay/fields.js' */
/** @import { Field, Vec } from '../replay/format.js' */
/** @import { Playback } from '../playback.js' */
/** @import { Painter } from './painter.js' */
import { EFFECTS, WHITE } from '../palette.js';
import { effectsOf } from '../replay/fields.js';
import { isPresent, poseAt } from '../replay/motion.js';
import { IDENTITY, addScaled, clamp, cross, dot, gap, mix, scale, sub, unit } from '../replay/vector.js';
import { BALL } from './meshes.js';

/** A field fades over this long once its body is out of action. */
const FIELD_FADE_SECONDS = 0.3;
/** A ball of a smaller radius than this, in pixels, has no room for a figure. */
const SMALLEST_FIGURE = 9;

/** @typedef {[Vec, Vec]} Dash */
/** @typedef {{ forward: Vec, right: Vec, up: Vec }} Facing */

/** @type {(from: Vec, to: Vec, forward: Vec) => Dash[]} */
function arrow(from, to, forward) {
  const [back, side] = [addScaled(to, unit(sub(from, to)), 0.12), unit(cross(sub(to, from), forward))];
  return [
    [from, to],
    [addScaled(back, side, 0.07), to],
    [addScaled(back, side, -0.07), to],
  ];
}

/**
 * The figure of an effect, in a ball of radius 1 about the origin. All but the wind's face the camera.
 * @type {(effect: Effect, field: Field, facing: Facing) => Dash[]}
 */
function figureOf(effect, { wind }, { forward, right, up }) {
  /** @type {(x: number, y: number) => Vec} */
  const flat = (x, y) => addScaled(scale(right, x), up, y);
  /** @type {(turns: number, out: number) => Vec} */
  const round = (turns, out) => flat(out * Math.sin(2 * Math.PI * turns), out * Math.cos(2 * Math.PI * turns));
  /** @type {(count: number) => number[]} */
  const steps = (count) => Array.from({ length: count }, (_, i) => i / count);
  switch (effect) {
    case 'pull':
      return steps(8).flatMap((turns) => arrow(round(turns, 0.92), round(turns, 0.55), forward));
    case 'push':
      return steps(8).flatMap((turns) => arrow(round(turns, 0.55), round(turns, 0.92), forward));
    case 'wind': {
      const way = unit(wind);
      const side = Math.abs(dot(way, forward)) > 0.99 ? up : unit(cross(way, forward));
      const rows = [-0.45, 0, 0.45].map((aside) => scale(side, aside));
      return rows.flatMap((row) => arrow(addScaled(row, way, -0.6), addScaled(row, way, 0.6), forward));
    }
    case 'medium': {
      /** @type {(share: number, y: number) => Vec} */
      const wave = (share, y) => flat(1.2 * share - 0.6, y + 0.05 * Math.sin(6 * Math.PI * share));
      return [-0.35, -0.6].flatMap((y) => steps(24).map((share) => [wave(share, y), wave(share + 1 / 24, y)]));
    }
    case 'time':
      return steps(12).map((turns) => [round(turns, turns % 0.25 ? 0.82 : 0.66), round(turns, 0.94)]);
  }
}

/** @type {(painter: Painter, playback: Playback) => void} */
export function paintFields({ solids, strokes, camera }, { model, time }) {
  for (const body of model.bodies) {
    const { field, outOfAction = Infinity } = body;
    const strength = clamp(1 - (time - outOfAction) / FIELD_FADE_SECONDS, 0, 1);
    if (!field || !strength || !isPresent(body, time)) continue;
    const [{ at }, { radius }, effects] = [poseAt(body, time), field, effectsOf(field)];
    const away = gap(at, camera.eye);
    solids.add({
      mesh: BALL,
      pose: { ...IDENTITY, at },
      stretch: [radius, radius, radius],
      colour: effects.length ? EFFECTS[effects[0].effect].colour : WHITE,
      // From inside, a field lies over the whole view.
      alpha: (away < radius ? 0.02 : 0.07) * strength,
      outline: 0.6 * strength,
      layer: 'veil',
    });
    if (away < radius || radius * camera.focal < SMALLEST_FIGURE * away) continue;
    for (const { effect } of effects) {
      const brush = { colour: mix(EFFECTS[effect].colour, WHITE, 0.2), width: 1.4, behind: 0.5 };
      for (const [from, to] of figureOf(effect, field, camera)) {
        strokes.add(addScaled(at, from, radius), addScaled(at, to, radius), brush, 0.6 * strength);
      }
    }
  }
}
