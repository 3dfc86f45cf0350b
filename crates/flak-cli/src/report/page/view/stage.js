// The bodies: where each part is and how it looks at a time.
/** @import { Body, Part, Pose, Vec } from '../replay/format.js' */
/** @import { Model } from '../replay/model.js' */
/** @import { Playback } from '../playback.js' */
/** @import { Painter } from './painter.js' */
/** @import { Solid } from './solids.js' */
import { FLAME, HURT, INK, SHIELD, WHITE, materialColour } from '../palette.js';
import { closeFight } from '../replay/battle.js';
import { conditionAt, fittingAt, isPresent, partPoseAt, poseAt } from '../replay/motion.js';
import {
  IDENTITY,
  UP,
  ZERO,
  addScaled,
  boundsOf,
  dot,
  mix,
  norm,
  rotate,
  sub,
  toWorld,
  uprightTo,
} from '../replay/vector.js';
import { Craters } from './craters.js';
import { glowAt } from './fires.js';
import { paintHoles } from './holes.js';
import { DISC, cubeCorner, meshOf } from './meshes.js';

/** While playing, a part takes this many seconds to look whole again, so a shield under fire cannot flicker. */
const RECOVERY_SECONDS = 2;

/**
 * How much of a part to show as left, given what the last frame showed. It falls at once and rises slowly.
 * @type {(shown: number, actual: number, elapsed: number) => number}
 */
export const steadied = (shown, actual, elapsed) => Math.min(actual, shown + elapsed / RECOVERY_SECONDS);

/** @type {(a: Vec, b: Vec) => Vec} */
const stretched = (a, b) => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];

export class Stage {
  /** @type {Map<Part, { left: number, there: number }>} */
  #shown = new Map();
  #shownAt = 0;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.forms = model.shapes.map(meshOf);
    this.colours = model.materials.map(materialColour);
    this.craters = new Craters(model);
    /** What the opening view must hold. */
    this.landmarks = this.#findLandmarks();
    this.bounds = boundsOf(this.landmarks);
  }

  /**
   * A battle's flagship and the fight round it. Otherwise muzzles, targets and hits on them, and a path only if it
   * meets nothing but the ground.
   */
  #findLandmarks() {
    const { bodies, flights, ground, battle } = this.model;
    if (battle) {
      // The ship has some room even if nothing comes near it.
      const { centre, size } = boundsOf(this.cornersOf(battle.flagship, battle.climax));
      const room = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => addScaled(centre, stretched(cubeCorner(i), size), 1.5));
      return room.concat(closeFight(this.model, battle));
    }
    /** @param {Body} body */
    const isTarget = (body) => body.parts.some((part) => !ground.has(part));
    const targets = bodies.filter(isTarget).flatMap((body) => this.cornersOf(body, 0));
    const shots = flights.flatMap(({ fragment, points, moments }) => {
      if (fragment) return [];
      const hits = moments
        .filter(({ part, event }) => (part ? !ground.has(part) : event.kind === 'detonate'))
        .map(({ event }) => event.at);
      return targets.length || hits.length ? [points[0].at, ...hits] : points.map(({ at }) => at);
    });
    const scenery = () => bodies.flatMap((body) => [body.motion[0].at, ...this.cornersOf(body, 0)]);
    const found = targets.length || shots.length ? targets.concat(shots) : scenery();
    if (!found.length) return [ZERO];
    // Where the targets end up counts too, unless that is so far that the action would shrink to a speck.
    const all = found.concat(bodies.filter(isTarget).flatMap((body) => this.cornersOf(body, this.model.duration)));
    return norm(boundsOf(all).size) < 5 * norm(boundsOf(found).size) ? all : found;
  }

  /** @param {Part} part */
  sizeOf(part) {
    const { mesh, stretch } = this.forms[part.shape];
    return norm(stretched(mesh.size, stretch));
  }

  /**
   * The corners of a box around each part that has an end.
   * @param {Body} body
   * @param {number} time
   */
  cornersOf(body, time) {
    const pose = poseAt(body, time);
    return body.parts.flatMap((part) => {
      const { mesh, stretch } = this.forms[fittingAt(part, time).shape];
      if (mesh === DISC) return [];
      const [middle, size] = [this.#middleOf(pose, part, time), stretched(mesh.size, stretch)];
      return [0, 1, 2, 3, 4, 5, 6, 7].map((i) => toWorld(middle, stretched(cubeCorner(i), size)));
    });
  }

  /**
   * @param {Pose} bodyPose
   * @param {Part} part
   * @param {number} time
   * @returns {Pose}
   */
  #middleOf(bodyPose, part, time, mesh = this.forms[fittingAt(part, time).shape].mesh) {
    const pose = partPoseAt(bodyPose, part, time);
    return { at: toWorld(pose, mesh.centre), rotation: pose.rotation };
  }

  /**
   * @param {Painter} painter
   * @param {Playback} playback
   * @param {number} elapsed Seconds since the last frame.
   * @param {boolean} seeThrough
   */
  paint({ solids, marks, camera }, { time, playing, body: followed }, elapsed, seeThrough) {
    const { bodies, shapes, ground } = this.model;
    /** @type {(pose: Pose, normal: Vec, around: Vec, radius: number) => Pick<Solid, 'pose' | 'stretch'>} */
    const disc = ({ at, rotation }, normal, around, radius) => {
      const facing = rotate(rotation, normal);
      const centre = addScaled(around, facing, -dot(sub(around, at), facing));
      return { pose: { at: centre, rotation: uprightTo(facing) }, stretch: [radius, 1, radius] };
    };
    const horizon = camera.distance * 60;
    if (!playing || time < this.#shownAt) this.#shown.clear();
    this.#shownAt = time;

    for (const body of bodies) {
      if (!isPresent(body, time) && body !== followed) continue;
      const bodyPose = poseAt(body, time);
      const wreck = time >= (body.outOfAction ?? Infinity);
      for (const part of body.parts) {
        // A followed body that has left the world is an outline where it was last.
        const actual = conditionAt(body, part, time);
        actual.there &&= isPresent(body, time);
        const last = this.#shown.get(part) ?? { left: 1, there: 1 };
        const left = steadied(last.left, actual.left, elapsed);
        const there = steadied(last.there, Number(actual.there), elapsed);
        if (part.conditions.length || body.health.length) this.#shown.set(part, { left, there });

        const fitting = fittingAt(part, time);
        const { mesh: whole, stretch } = this.forms[fitting.shape];
        const mesh = this.craters.meshAt(part, time, solids) ?? whole;
        const pose = this.#middleOf(bodyPose, part, time, mesh);
        const glow = there * glowAt(part, time);
        if (glow) marks.add(addScaled(pose.at, UP, 0.5 * mesh.size[1] * stretch[1]), 'flame', FLAME, 24, glow);
        const hurt = left < 1 ? 0.25 + 0.7 * (1 - left) : 0;
        const worn = mix(mix(this.colours[fitting.material], HURT, hurt), INK, wreck ? 0.25 : 0);
        const colour = mix(worn, FLAME, 0.7 * glow);
        const alpha = Math.max(there * (seeThrough ? 0.44 : 1), 0.04);
        /** @type {Solid} */
        const solid = { mesh, stretch, pose, colour, alpha, outline: 0.3 + 0.35 * there, layer: 'matter' };
        if (there < 0.5) solid.layer = 'veil';
        if (part.shield) {
          const strength = there * left;
          Object.assign(solid, {
            colour: SHIELD,
            alpha: 0.02 + 0.2 * strength,
            outline: 0.2 + 0.8 * strength,
            layer: 'veil',
          });
        } else if (ground.has(part)) {
          Object.assign(solid, { alpha: there < 0.5 ? 0 : 1, layer: 'ground' });
        }
        const shape = shapes[fitting.shape];
        if (shape.kind === 'plane' && solid.layer === 'ground') {
          Object.assign(solid, disc(pose, shape.normal, camera.eye, horizon));
        } else if (shape.kind === 'plane') {
          const radius = norm(this.bounds.size) / 2 || 3;
          Object.assign(solid, disc(pose, shape.normal, this.bounds.centre, radius), {
            alpha: alpha * 0.4,
            layer: 'veil',
          });
        }
        solids.add(solid);
      }
    }

    paintHoles(solids, this.model, time, this.craters);

    // A scene with no ground gets a bare grid beneath it, for a sense of scale and of motion.
    if (!ground.size) {
      const floor = { ...IDENTITY, at: addScaled(this.bounds.centre, UP, -this.bounds.size[1] / 2) };
      solids.add({
        mesh: DISC,
        ...disc(floor, UP, camera.eye, horizon),
        colour: WHITE,
        alpha: 0,
        outline: 0,
        layer: 'ground',
      });
    }
  }
}
