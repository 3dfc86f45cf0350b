// The turrets with their references resolved, and what each was doing at a time.
/** @import { Body, Line, Part, Recording, Turret, Vec } from './format.js' */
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
 * @property {Body} [target]
 * @property {{ body: Body, part: Part }} [obstacle]
 * @property {Line[]} lines
 */

/** @type {(recording: Recording) => Gun[]} */
export function gunsOf({ turrets, bodies, duration }) {
  return turrets.map((turret, index) => {
    /** @type {Stretch[]} */
    const stretches = [];
    for (const { start, status, line, ...spell } of turret.spells) {
      const [last, target, blocker] = [
        stretches.at(-1),
        bodies[spell.target ?? -1],
        bodies[line?.obstacle?.body ?? -1],
      ];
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
