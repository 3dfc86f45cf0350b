// The line of fire of a followed turret that is held, and what is in its way.
/** @import { Vec } from '../replay/format.js' */
/** @import { Playback } from '../playback.js' */
/** @import { Painter } from './painter.js' */
import { WHITE, statusOf } from '../palette.js';
import { partPoseAt, poseAt } from '../replay/motion.js';
import { placeOfTarget } from '../replay/targets.js';
import { lineOfFireAt, stretchAt } from '../replay/turrets.js';

/** @type {(painter: Painter, playback: Playback) => void} */
export function paintLinesOfFire({ strokes, marks }, { model, time, body, gun: followed }) {
  for (const gun of followed ? [followed] : model.guns.filter((gun) => gun.body === body)) {
    const [stretch, line] = [stretchAt(gun, time), lineOfFireAt(gun, time)];
    const { colour } = statusOf(stretch?.status ?? 'idle');
    /** @type {(points: Vec[], width: number, alpha: number) => void} */
    const draw = (points, width, alpha) => {
      for (let i = 1; i < points.length; i++)
        strokes.add(points[i - 1], points[i], { colour, width, behind: 0.7 }, alpha);
    };
    const { at } = partPoseAt(poseAt(gun.body, time), gun.part, time);
    const target = placeOfTarget(stretch?.target, time);
    if (followed) marks.add(at, 'halo', WHITE, 26);
    if (line) {
      draw(line.clear, 3.5, 1);
      draw(line.beyond, 1.4, 0.6);
      if (line.beyond.length) marks.add(line.beyond[0], 'cross', colour, 22);
    } else if (followed && target) {
      draw([at, target], 1.4, 0.6);
    }
  }
}
