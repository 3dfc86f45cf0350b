// Finds bodies, turrets, projectiles and events by the words that the page shows for them.
/** @import { Choice } from '../playback.js' */
/** @import { Model } from './model.js' */
import { kindOf } from '../palette.js';
import { describeMoment, partName } from '../wording.js';

/**
 * @typedef {object} Findable
 * @property {string} name
 * @property {string} note What it is, or when.
 * @property {string} text All that it is found by, in lower case.
 * @property {Choice} choice
 */

/**
 * Bodies come first, then turrets, projectiles and events.
 * @type {(model: Model) => Findable[]}
 */
export function findablesOf({ bodies, guns, flights, moments }) {
  /** @type {(name: string, note: string, choice: Choice, more?: string) => Findable} */
  const entry = (name, note, choice, more = '') => ({
    name,
    note,
    choice,
    text: `${name} ${note} ${more}`.toLowerCase(),
  });
  return [
    ...bodies.map((body) => entry(body.name, 'body', { body })),
    ...guns.map((gun) => entry(partName(gun), 'turret', { gun })),
    ...flights.map((flight) =>
      entry(flight.name, 'projectile', { flight, time: flight.points[0].time }, `#${flight.track.id}`),
    ),
    ...moments.map((moment) => {
      const { time, kind, untracked } = moment.event;
      const more = `${kind} ${kindOf(kind).many} ${untracked ? `#${untracked.id}` : ''}`;
      return entry(describeMoment(moment), `${time.toFixed(4)} s`, { moment }, more);
    }),
  ];
}

/**
 * A whole number must match whole, so that "red 4" is not red 14, nor red 1 at 4.2 s. One with a point starts a time.
 * @type {(word: string) => (text: string) => boolean}
 */
function matcherOf(word) {
  if (!/^#?\d+(\.\d*)?$/.test(word)) return (text) => text.includes(word);
  const pattern = new RegExp(
    word.includes('.') ? `(?<![\\d.])${word.replace('.', '\\.')}` : `(?<![\\d.])${word}(?![\\d.])`,
  );
  return (text) => pattern.test(text);
}

/**
 * Those that have every word. One of just that name is first, and then those that have the words together.
 * @type {(findables: Findable[], query: string) => Findable[]}
 */
export function search(findables, query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const [phrase, matchers] = [words.join(' '), words.map(matcherOf)];
  /** @type {Findable[][]} */
  const ranks = [[], [], []];
  for (const found of words.length ? findables : []) {
    if (!matchers.every((matches) => matches(found.text))) continue;
    ranks[found.name.toLowerCase() === phrase ? 0 : found.text.includes(phrase) ? 1 : 2].push(found);
  }
  return ranks.flat();
}
