// What a field does.
/** @import { Field } from './format.js' */
import { figure, metres } from '../wording.js';
import { norm } from './vector.js';

/** @typedef {'pull' | 'push' | 'wind' | 'medium' | 'time'} Effect */

/**
 * Each of its effects, and that in words.
 * @type {(field: Field) => { effect: Effect, words: string }[]}
 */
export function effectsOf({ pull, at, wind, density, time }) {
  const strength = `${figure(Math.abs(pull))} m/s² at ${metres(at)}`;
  /** @type {[boolean, Effect, string][]} */
  const all = [
    [pull > 0, 'pull', `pulls with ${strength}`],
    [pull < 0, 'push', `repels with ${strength}`],
    [time < 1, 'time', `slows time to × ${figure(time)}`],
    [density !== undefined, 'medium', `is a medium of ${figure(density ?? 0)} kg/m³`],
    [norm(wind) > 0, 'wind', `blows at ${figure(norm(wind))} m/s`],
  ];
  return all.filter(([has]) => has).map(([, effect, words]) => ({ effect, words }));
}

/** @type {(field: Field) => string} */
export function describeField(field) {
  const effects = effectsOf(field).map(({ words }) => words);
  return `Its field reaches ${metres(field.radius)}, and ${effects.join(' and ') || 'does nothing'}.`;
}
