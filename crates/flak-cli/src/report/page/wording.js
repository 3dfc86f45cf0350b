// Numbers and events in words.
/** @import { Body, Part } from './replay/format.js' */
/** @import { Moment } from './replay/model.js' */
/** @import { Gun, Stretch } from './replay/turrets.js' */
import { kindOf, statusOf } from './palette.js';

/** Shots count up from 1. Past this an id is a hash, as an umbrella's rounds have, and is not worth reading. */
const MOST_NUMBERED = 1e10;
const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const FIGURES = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/**
 * Three figures, or every digit of a larger number.
 * @type {(x: number) => string}
 */
export const figure = (x) => (Math.abs(x) >= 100 ? WHOLE : FIGURES).format(Math.abs(x) < 1e-6 ? 0 : x);

/** @type {(x: number) => string} */
export function metres(x) {
  const size = Math.abs(x);
  if (size >= 10_000) return `${figure(x / 1000)} km`;
  return size >= 1 ? `${figure(x)} m` : `${figure(Math.round(x * 1e4) / 10)} mm`;
}

/** @type {(time: number) => string} */
export const secondsOf = (time) => `${time.toFixed(3)} s`;

/** @type {(count: number, one: string) => string} */
export const counted = (count, one) => `${figure(count)} ${one}${count === 1 ? '' : 's'}`;

/** @type {(what: { body?: Body, part?: Part }) => string} */
export function partName({ body, part }) {
  if (!body) return '';
  return part && part.name !== body.name ? `${body.name} › ${part.name}` : body.name;
}

/**
 * A fragment goes by the name of the shot that threw it.
 * @type {(ammo: string, id: number, parent: number | undefined, isSpall: boolean) => string}
 */
export function projectileName(ammo, id, parent, isSpall) {
  const shot = (parent ?? id) < MOST_NUMBERED ? `${ammo} #${parent ?? id}` : ammo;
  return parent === undefined ? shot : `${isSpall ? 'spall' : 'fragment'} of ${shot}`;
}

/** @type {(moment: Moment) => string} */
export function projectileOf({ flight, event: { untracked } }) {
  if (flight || !untracked) return flight?.name ?? '';
  // Spall is ammunition of its own, which does not say what threw it.
  return untracked.ammo === 'spall' ? 'spall' : projectileName(untracked.ammo, untracked.id, untracked.parent, false);
}

/**
 * The body, the part or the projectile that an event befell.
 * @type {(moment: Moment) => string}
 */
export const struckIn = (moment) => (moment.event.inFlight ? `${moment.event.inFlight} in flight` : partName(moment));

/** @type {(moment: Moment) => string} */
export function describeMoment(moment) {
  const { kind, by } = moment.event;
  const words = [projectileOf(moment), kindOf(kind).one, struckIn(moment), measureOf(moment), by && `by ${by}`];
  return words.filter(Boolean).join(' · ');
}

/** @type {(stretch: Stretch | undefined) => string} */
export function describeStretch(stretch) {
  if (!stretch) return '';
  const { status, obstacle, target } = stretch;
  const by = obstacle ? ` by ${partName(obstacle)}` : '';
  return `${statusOf(status).name}${by}${target ? ` · target ${target.name}` : ''}`;
}

/**
 * The bodies that were in a turret's way while it had a status, as in "by shed, wall". Empty if there were none.
 * @type {(gun: Gun, status: string) => string}
 */
export function obstaclesOf({ stretches }, status) {
  const own = stretches.filter((stretch) => stretch.status === status);
  const names = [...new Set(own.flatMap(({ obstacle }) => (obstacle ? [obstacle.body.name] : [])))];
  const more = names.length > 3 ? ` and ${names.length - 3} more` : '';
  return names.length ? `by ${names.slice(0, 3).join(', ')}${more}` : '';
}

/** @type {(moment: Moment) => string} */
export function measureOf({ event: { speed, speedOut, amount, cause, radius, count, distance, lifetime }, flight }) {
  if (distance !== undefined) return metres(distance);
  if (cause) return cause.replace('_', ' ');
  if (count !== undefined) return `× ${figure(count)}`;
  if (radius !== undefined) return `r ${metres(radius)}`;
  if (amount !== undefined) return lifetime ? `${figure(amount)}/s for ${figure(lifetime)} s` : figure(amount);
  if (speed === undefined || flight?.track.rays) return '';
  return `${figure(speed)}${speedOut === undefined ? '' : ` → ${figure(speedOut)}`} m/s`;
}
