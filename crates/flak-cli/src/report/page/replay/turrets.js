// The turrets with their references resolved, and what each was doing at a time.
/** @import { Body, Line, Part, Quarry, Recording, Turret, Vec } from './format.js' */
/** @import { Target } from './targets.js' */
import { lastBy, poseAt } from './motion.js';
import { add, sub } from './vector.js';

/**
 * @typedef {object} Gun A turret, resolved.
 * @property {number} index
 * @property {Turret} turret
 * @property {Body} body
 * @property {Part} part
 * @property {Stretch[]} stretches
 */

/**
 * @typedef {object} Stretch A time in which a turret keeps its status, its target and its obstacle.
 * @property {number} start
 * @property {number} end
 * @property {string} status
 * @property {Target} [target]
 * @property {{ body: Body, part: Part }} [obstacle]
 * @property {Line[]} lines
 */

/** @type {(recording: Recording, targetOf: (quarry?: Quarry) => Target | undefined) => Gun[]} */
export function gunsOf({ turrets, bodies, duration }, targetOf) {
  return turrets.map((turret, index) => {
    /** @type {Stretch[]} */
    const stretches = [];
    for (const { start, status, line, ...spell } of turret.spells) {
      const [last, target, blocker] = [stretches.at(-1), targetOf(spell.target), bodies[line?.obstacle?.body ?? -1]];
      const obstacle = line?.obstacle && { body: blocker, part: blocker.parts[line.obstacle.part] };
      const lines = line ? [line] : [];
      if (last?.status === status && last.target === target && last.obstacle?.part === obstacle?.part) {
        last.lines.push(...lines);
        continue;
      }
      if (last) last.end = start;
      stretches.push({ start, end: duration, status, target, obstacle, lines });
    }
    const body = bodies[turret.body];
    return { index, turret, body, part: body.parts[turret.part], stretches };
  });
}

/** @type {(gun: Gun, time: number) => Stretch | undefined} */
export const stretchAt = ({ stretches }, time) => stretches[lastBy(stretches, time, ({ start }) => start)];

/**
 * The middle of the longest stretch that a turret spent in a status.
 * @type {(gun: Gun, status: string) => number | undefined}
 */
export function timeInStatus({ stretches }, status) {
  const own = stretches.filter((stretch) => stretch.status === status);
  const longest = own.sort((a, b) => b.end - b.start - (a.end - a.start))[0];
  return longest && (longest.start + longest.end) / 2;
}

/**
 * What held a turret's fire for longest. Having no target counts for least, and slewing onto one for little more.
 * @type {(gun: Gun) => string}
 */
export function reasonForSilence({ turret }) {
  /** @param {string} status */
  const weight = (status) => (['idle', 'silenced', 'firing'].includes(status) ? 0 : status === 'slewing' ? 1 : 2);
  return Object.entries(turret.seconds).sort((a, b) => weight(b[0]) - weight(a[0]) || b[1] - a[1])[0]?.[0] ?? 'idle';
}

/**
 * The line of fire of a turret that is held at a time. Between tracings it is carried along with the turret's body.
 * @type {(gun: Gun, time: number) => { clear: Vec[], beyond: Vec[] } | undefined}
 */
export function lineOfFireAt(gun, time) {
  const lines = stretchAt(gun, time)?.lines ?? [];
  const line = lines[lastBy(lines, time, (line) => line.time)] ?? lines[0];
  if (!line) return undefined;
  const moved = sub(poseAt(gun.body, time).at, poseAt(gun.body, line.time).at);
  const path = line.path.map((at) => add(at, moved));
  if (!line.obstacle) return { clear: path, beyond: [] };
  const [at, after] = [add(line.obstacle.at, moved), line.obstacle.after];
  return { clear: [...path.slice(0, after), at], beyond: [at, ...path.slice(after)] };
}
