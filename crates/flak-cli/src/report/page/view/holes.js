// Holes as dark plugs, and as a dark disc each crater in ground that is too large to dig.
/** @import { Model } from '../replay/model.js' */
/** @import { Craters } from './craters.js' */
/** @import { Solids } from './solids.js' */
import { INK } from '../palette.js';
import { conditionAt, isPresent, partPoseAt, poseAt } from '../replay/motion.js';
import { UP, gap, mix, sub, toWorld, unit, uprightTo } from '../replay/vector.js';
import { BALL, meshOf } from './meshes.js';

const { mesh: PLUG } = meshOf({ kind: 'cylinder', radius: 1, height: 1 });

/**
 * @param {Solids} solids
 * @param {Model} model
 * @param {number} time
 * @param {Craters} craters
 */
export function paintHoles(solids, { moments }, time, craters) {
  const look = /** @type {const} */ ({ colour: INK, alpha: 1, outline: 0.8, layer: 'matter' });
  for (const { event, body, part } of moments) {
    if (event.time > time) break;
    const { kind, axis, radius = 0 } = event;
    if (kind === 'crater' && !(part && craters.digs(part))) {
      const pose = { at: event.at, rotation: uprightTo(UP) };
      solids.add({ ...look, alpha: 0.7, layer: 'veil', mesh: PLUG, pose, stretch: [radius, 0.02 * radius, radius] });
    } else if (axis && body && part && isPresent(body, time) && conditionAt(body, part, time).there) {
      const frame = partPoseAt(poseAt(body, time), part, time);
      const [from, to] = axis.map((end) => toWorld(frame, end));
      // An axis ends a radius beyond each face. That of a blast's hole is a point.
      const depth = gap(from, to) - 1.8 * radius;
      const pose = { at: mix(from, to, 0.5), rotation: uprightTo(depth > 0 ? unit(sub(to, from)) : UP) };
      solids.add({
        ...look,
        mesh: depth > 0 ? PLUG : BALL,
        pose,
        stretch: [radius, depth > 0 ? depth : radius, radius],
      });
    }
  }
}
