// What the game's loop needs of a level.

/** @import { World } from 'flak-combat' */
/** @import { Tracers } from 'flak-combat/three' */
/** @import { PerspectiveCamera, Scene, Vector3 } from 'three' */
/** @import { Pointer } from './pointer.js' */

/**
 * @typedef {object} Level
 * @property {World} world
 * @property {Scene} scene
 * @property {PerspectiveCamera} camera
 * @property {Tracers} tracers
 * @property {number} span The least width of its view, as the tangent of half the angle.
 * @property {string[]} guns Their names, if there is a choice.
 * @property {Standing} standing
 * @property {(pointer: Pointer) => void} tick Steps its world by `TICK`.
 * @property {(pointer: Pointer, dt: number, lag: number) => void} draw `lag` is the share of a tick to draw back by.
 */

/**
 * What the player is told.
 * @typedef {object} Standing
 * @property {number} score
 * @property {string} status
 * @property {string} note
 * @property {number} gun The one in hand, which the player sets.
 * @property {Vector3[]} leads Where to aim.
 * @property {number} [health]
 * @property {string} [outcome] How it ended.
 */

export const TICK = 1 / 60;

/**
 * The same numbers from 0 to 1 in every game.
 * @param {number} seed
 */
export const dice = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
