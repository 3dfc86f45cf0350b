// Finds bodies, turrets, projectiles and events by the words that the page shows for them.
/** @import { Choice } from '../playback.js' */
/** @import { Body } from './format.js' */
/** @import { Model } from './model.js' */
/** @import { Gun } from './turrets.js' */
import { kindOf, statusOf } from '../palette.js';
import { describeMoment, figure, obstaclesOf, partName, secondsOf } from '../wording.js';
import { choiceOfBody } from './stories.js';
import { reasonForSilence, timeInStatus } from './turrets.js';

/**
 * @typedef {object} Findable
 * @property {string} name
 * @property {string} note What it is, or when.
 * @property {string} text All that it is found by, in lower case.
 * @property {Choice} choice
 * @property {string} [needs] It is a state of something that has an entry already, and is found only by asking for this.
 */

/** @type {(name: string, note: string, choice: Choice, more?: string) => Findable} */
const findable = (name, note, choice, more = '') => ({
  name,
  note,
  choice,
  text: `${name} ${note} ${more}`.toLowerCase(),
});

/** @type {(...notes: (string | false | undefined)[]) => string} */
const noteOf = (...notes) => notes.filter(Boolean).join(' · ');

/**
 * A body, and its first fire.
 * @type {(body: Body) => Findable[]}
 */
function findablesOfBody(body) {
  const { name, teamName, outOfAction, parts } = body;
  const isDead = outOfAction !== undefined;
  const own = findable(name, noteOf('body', teamName, isDead && 'killed'), choiceOfBody(body), isDead ? 'dead' : '');
  const lit = Math.min(...parts.map(({ fires }) => fires?.find(([, burns]) => burns)?.[0] ?? Infinity));
  if (lit === Infinity) return [own];
  const note = noteOf('body', teamName, `burning from ${secondsOf(lit)}`);
  return [own, { ...findable(name, note, { body, time: lit }, 'burned burnt'), needs: 'burn' }];
}

/**
 * A turret, and each status that it had.
 * @type {(gun: Gun) => Findable[]}
 */
function findablesOfGun(gun) {
  const [name, { teamName }, { fired, seconds }] = [partName(gun), gun.body, gun.turret];
  const time = fired ? undefined : timeInStatus(gun, reasonForSilence(gun));
  const statuses = Object.entries(seconds).map(([status, sum]) => {
    const words = statusOf(status).name;
    const note = noteOf('turret', teamName, `${words} for ${figure(sum)} s ${obstaclesOf(gun, status)}`.trim());
    return { ...findable(name, note, { gun, time: timeInStatus(gun, status) }, status), needs: words };
  });
  return [findable(name, noteOf('turret', teamName, !fired && 'never fired'), { gun, time }), ...statuses];
}

/**
 * Bodies come first, then turrets, projectiles and events.
 * @type {(model: Model) => Findable[]}
 */
export function findablesOf({ bodies, guns, flights, moments }) {
  return [
    ...bodies.flatMap(findablesOfBody),
    ...guns.flatMap(findablesOfGun),
    ...flights.map((flight) =>
      findable(flight.name, 'projectile', { flight, time: flight.points[0].time }, `#${flight.track.id}`),
    ),
    ...moments.map((moment) => {
      const { time, kind, untracked } = moment.event;
      const more = `${kind} ${kindOf(kind).many} ${untracked ? `#${untracked.id}` : ''}`;
      return findable(describeMoment(moment), `${time.toFixed(4)} s`, { moment }, more);
    }),
  ];
}

/**
 * A whole number must match whole, so that "red 4" is not red 14, nor red 1 at 4.2 s. One with a point starts a time.
 * Any other must start a word, so that "red" is not "fired", unless it starts none anywhere.
 * @type {(word: string, findables: Findable[]) => (text: string) => boolean}
 */
function matcherOf(word, findables) {
  if (!/^#?\d+(\.\d*)?$/.test(word)) {
    const start = new RegExp(`(?<!\\p{L})${word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}`, 'u');
    return findables.some(({ text }) => start.test(text)) ? (text) => start.test(text) : (text) => text.includes(word);
  }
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
  const [phrase, matchers] = [words.join(' '), words.map((word) => matcherOf(word, findables))];
  /** @param {string} state */
  const asksFor = (state) =>
    phrase.replaceAll('_', ' ').includes(state) || words.some((word) => word.length > 3 && state.startsWith(word));
  /** @type {Findable[][]} */
  const ranks = [[], [], []];
  for (const found of words.length ? findables : []) {
    if (found.needs && !asksFor(found.needs)) continue;
    if (!matchers.every((matches) => matches(found.text))) continue;
    ranks[found.name.toLowerCase() === phrase ? 0 : found.text.includes(phrase) ? 1 : 2].push(found);
  }
  return ranks.flat();
}
