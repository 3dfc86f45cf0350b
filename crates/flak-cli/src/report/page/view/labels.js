// The names of bodies, written over the 3D view where there is room for them.
/** @import { Body, Vec } from '../replay/format.js' */
/** @import { Playback } from '../playback.js' */
/** @import { Camera } from './camera.js' */
/** @import { Stage } from './stage.js' */
import { byConcern } from '../replay/model.js';
import { isPresent, poseAt } from '../replay/motion.js';
import { targetAt } from '../replay/targets.js';
import { stretchAt } from '../replay/turrets.js';
import { boundsOf, toLocal, toWorld } from '../replay/vector.js';

const MOST_LABELS = 40;
/** The view holds one label for each this many square pixels. */
const ROOM_FOR_LABEL = 26_000;

export class Labels {
  /** @type {{ body?: Body, box: number[] }[]} */
  #placed = [];
  /** @type {Map<Body, { middle: Vec, rise: number }>} */
  #anchors = new Map();

  /** @param {Stage} stage */
  constructor(stage) {
    const { bodies, ground } = stage.model;
    this.stage = stage;
    this.named = bodies
      .filter((body) => body.field || body.parts.some((part) => !ground.has(part)))
      .sort(byConcern(stage.model))
      .slice(0, MOST_LABELS);
  }

  /** @param {Body} body */
  #anchorOf(body) {
    let anchor = this.#anchors.get(body);
    if (!anchor) {
      const [pose, corners] = [poseAt(body, 0), this.stage.cornersOf(body, 0)];
      const { centre, size } = boundsOf(corners.length ? corners : [pose.at]);
      this.#anchors.set(
        body,
        (anchor = { middle: toLocal(pose, centre), rise: corners.length ? size[1] / 2 : (body.field?.radius ?? 0) }),
      );
    }
    return anchor;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {Playback} playback
   * @param {boolean} shown
   * @param {HTMLElement[]} covers What lies over the view, and would hide a name.
   */
  draw(pen, camera, { time, gun, flight, body: followed }, shown, covers) {
    const view = pen.canvas.getBoundingClientRect();
    this.#placed = covers.map((cover) => {
      const { left, top, right, bottom } = cover.getBoundingClientRect();
      return { box: [left - view.left, top - view.top, right - view.left, bottom - view.top] };
    });
    [pen.textAlign, pen.textBaseline] = ['center', 'middle'];
    const stretch = gun && stretchAt(gun, time);
    const obstacle = stretch?.obstacle && !this.stage.model.ground.has(stretch.obstacle.part) && stretch.obstacle.body;
    const target = stretch?.target ?? (flight && targetAt(flight, time));
    for (const body of new Set(shown ? [followed, obstacle, target?.body, ...this.named] : [])) {
      if (!body) continue;
      const { middle, rise } = this.#anchorOf(body);
      if ((this.#placed.length - covers.length) * ROOM_FOR_LABEL > camera.width * camera.height) break;
      if (!isPresent(body, time)) continue;
      // What topples is not as tall as it began.
      const now = body.dynamic ? boundsOf(this.stage.cornersOf(body, time)) : undefined;
      const top = now?.centre ?? toWorld(poseAt(body, time), middle);
      top[1] += now ? now.size[1] / 2 : rise;
      const [x, y, depth] = camera.project(top);
      const half = pen.measureText(body.name).width / 2 + 5;
      if (depth < camera.near || x < half || x > camera.width - half || y < 28 || y > camera.height) continue;
      const box = [12, 30]
        .map((lift) => [x - half, y - lift - 16, x + half, y - lift])
        .find((box) => box[1] >= 0 && !this.#overlapping(box));
      if (!box) continue;
      this.#placed.push({ body, box });
      pen.fillStyle = 'rgb(200 212 228 / 0.4)';
      pen.fillRect(x - 0.5, box[3], 1, y - box[3]);
      pen.fillStyle = 'rgb(13 17 23 / 0.66)';
      pen.beginPath();
      pen.roundRect(box[0], box[1], 2 * half, 16, 4);
      pen.fill();
      pen.fillStyle = time >= (body.outOfAction ?? Infinity) ? '#ff9a92' : '#d5deea';
      pen.fillText(body.name, x, box[1] + 8.5);
    }
  }

  /** @param {number[]} box Left, top, right and bottom. */
  #overlapping([left, top, right, bottom]) {
    return this.#placed.find(({ box }) => left <= box[2] && right >= box[0] && top <= box[3] && bottom >= box[1]);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  bodyAt(x, y) {
    return this.#overlapping([x, y, x, y])?.body;
  }
}
