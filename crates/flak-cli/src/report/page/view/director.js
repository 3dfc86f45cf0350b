// Points the camera: at the whole scene, or at what is followed, and glides from one to the other.
/** @import { Battle } from '../replay/battle.js' */
/** @import { Vec } from '../replay/format.js' */
/** @import { Gun } from '../replay/turrets.js' */
/** @import { Playback } from '../playback.js' */
/** @import { Camera } from './camera.js' */
/** @import { Stage } from './stage.js' */
import { placeOf, restOf } from '../replay/model.js';
import { poseAt } from '../replay/motion.js';
import { pointAt } from '../replay/path.js';
import { placeOfTarget } from '../replay/targets.js';
import { lineOfFireAt, stretchAt } from '../replay/turrets.js';
import { ZERO, add, boundsOf, clamp, dot, mix, norm, rotate, sub, toLocal, toWorld, unit } from '../replay/vector.js';

const GLIDE_SECONDS = 0.5;

export class Director {
  /** How far the user has panned from the subject. */
  #offset = ZERO;
  /** The subject: in the followed body's frame, or in the world's. */
  #subject = ZERO;
  #distance = 10;
  /** @type {{ target: Vec, distance: number, done: number } | undefined} */
  #glide;
  #cuts = -1;
  #size = '';
  /** Until the user moves the camera, a new window size frames the scene again. */
  #untouched = true;

  /**
   * @param {Camera} camera
   * @param {Playback} playback
   * @param {Stage} stage
   */
  constructor(camera, playback, stage) {
    this.camera = camera;
    this.playback = playback;
    this.stage = stage;
    this.#faceDownrange();
  }

  /** Looks over the shooters' shoulders, from far enough aside to see behind cover. */
  #faceDownrange() {
    const { battle } = this.playback.model;
    if (battle) return this.#faceFlagship(battle);
    const shots = this.playback.model.flights.filter(({ track }) => track.parent === undefined);
    const [x, , z] = shots.reduce(
      (sum, { points }) => add(sum, unit(points[0].velocity)),
      /** @type {Vec} */ ([1e-3, 0, 0]),
    );
    this.camera.yaw = Math.atan2(x, -z) + 0.85;
    this.camera.pitch = 0.48;
  }

  /**
   * Looks at the ship from the side, from where the least of the fight is in front of it or behind it.
   * @param {Battle} battle
   */
  #faceFlagship({ flagship, climax }) {
    const { camera, stage } = this;
    const [x, , z] = rotate(poseAt(flagship, climax).rotation, [1, 0, 0]);
    camera.pitch = 0.42;
    const { at } = poseAt(flagship, climax);
    const views = [-2.1, 2.1, -1.05, 1.05, -1.57, 1.57].map((aside) => {
      camera.yaw = Math.atan2(x, -z) + aside;
      camera.place();
      const depth = stage.landmarks.reduce((sum, point) => sum + dot(sub(point, at), camera.forward) ** 2, 0);
      return { yaw: camera.yaw, depth };
    });
    camera.yaw = views.reduce((best, view) => (view.depth < best.depth ? view : best)).yaw;
  }

  reset() {
    this.#faceDownrange();
    this.playback.follow({});
  }

  /**
   * @param {number} x Pixels dragged.
   * @param {number} y
   */
  orbit(x, y) {
    this.camera.orbit(x, y);
    this.#moved();
  }

  /**
   * @param {number} x Pixels dragged.
   * @param {number} y
   */
  pan(x, y) {
    this.#offset = add(this.#offset, this.camera.slide(x, y));
    this.#moved();
  }

  /**
   * @param {number} factor
   * @param {[number, number]} [pixel] Stays where it is, unless something is followed.
   */
  zoom(factor, pixel) {
    const before = this.#distance;
    this.#distance = clamp(before * factor, 0.02, 1e13);
    if (pixel && !this.playback.flight && !this.playback.body) {
      const k = this.#distance / before - 1;
      this.camera.distance = before;
      this.pan((pixel[0] - this.camera.width / 2) * k, (pixel[1] - this.camera.height / 2) * k);
    }
    this.#moved();
  }

  #moved() {
    this.#untouched = false;
    this.playback.redraw();
  }

  /**
   * Looks over a turret's shoulder, with its body and what is in its way in view.
   * @param {Gun} gun
   */
  #frameTurret(gun) {
    const { camera, stage } = this;
    const { time } = this.playback;
    const [pose, line, target] = [poseAt(gun.body, time), lineOfFireAt(gun, time), stretchAt(gun, time)?.target];
    const corners = stage.cornersOf(gun.body, time);
    const { centre, size } = boundsOf(corners.length ? corners : [pose.at]);
    const toward = line?.clear.at(-1) ?? placeOfTarget(target, time);
    if (toward) {
      const [x, , z] = sub(toward, line?.clear[0] ?? centre);
      [camera.yaw, camera.pitch] = [Math.atan2(x, -z) + 0.9, 0.4];
    }
    const framing = camera.framing([centre, ...corners, ...(line?.clear ?? [])]);
    this.#subject = toLocal(pose, framing.target);
    this.#distance = Math.max(1.5 * framing.distance, 2 * norm(size), 25);
  }

  /** Chooses the subject and the distance for a new selection. */
  #cut() {
    const { flight, body, gun, place, moment, time } = this.playback;
    this.#offset = ZERO;
    this.#untouched = !flight && !body && !place;
    if (gun) {
      this.#frameTurret(gun);
    } else if (place) {
      this.#distance = Math.min(this.#distance, 60);
    } else if (flight) {
      const around = moment?.body && this.playback.model.lengths.get(moment.body);
      const size = moment?.part
        ? clamp(this.stage.sizeOf(moment.part) * 3.5, 6, 60)
        : 8 * (moment?.event.radius ?? Math.min(around ?? 0, 20));
      this.#distance = Math.min(
        this.#distance,
        size || Math.max(flight.points[flight.points.length - 1].distance / 20, 12),
      );
    } else if (body) {
      const hits = this.playback.listed
        .filter((hit) => hit.local && hit.body === body)
        .map((hit) => placeOf(hit, time));
      const corners = this.stage.cornersOf(body, time);
      const { centre, size } = boundsOf([corners, hits, [poseAt(body, time).at]].find((list) => list.length) ?? []);
      this.#subject = toLocal(poseAt(body, time), centre);
      this.#distance = Math.max(norm(size) * 3.4, 5 * (body.field?.radius ?? 0)) || 10;
    } else {
      ({ target: this.#subject, distance: this.#distance } = this.camera.framing(this.stage.landmarks));
    }
  }

  /** @returns {Vec} */
  #subjectNow() {
    const { flight, body, place, moment, time } = this.playback;
    const { battle } = this.playback.model;
    if (place) return place;
    if (!flight && body) return toWorld(poseAt(body, time), this.#subject);
    // The camera keeps pace with the flagship, but does not turn with it.
    if (!flight && battle) {
      return add(this.#subject, sub(poseAt(battle.flagship, time).at, poseAt(battle.flagship, battle.climax).at));
    }
    if (!flight) return this.#subject;
    if (moment?.flight === flight) return moment.event.at;
    const stop = restOf(flight, time);
    return stop ? placeOf(stop, time) : pointAt(flight.points, time).at;
  }

  /**
   * Places the camera for this frame, and says whether it is still gliding.
   * @param {number} elapsed Seconds since the last frame.
   */
  update(elapsed) {
    const { camera, playback } = this;
    const size = `${camera.width} ${camera.height}`;
    if (playback.cuts !== this.#cuts) {
      const smooth = this.#cuts >= 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
      this.#glide = smooth ? { target: camera.target, distance: camera.distance, done: 0 } : undefined;
      this.#cut();
    } else if (size !== this.#size && this.#untouched) {
      this.#cut();
    }
    [this.#cuts, this.#size] = [playback.cuts, size];

    camera.target = add(this.#subjectNow(), this.#offset);
    camera.distance = this.#distance;
    const glide = this.#glide;
    if (glide && (glide.done += elapsed / GLIDE_SECONDS) < 1) {
      const eased = glide.done * glide.done * (3 - 2 * glide.done);
      camera.target = mix(glide.target, camera.target, eased);
      camera.distance = glide.distance + (camera.distance - glide.distance) * eased;
    } else {
      this.#glide = undefined;
    }
    camera.place();
    return this.#glide !== undefined;
  }
}
