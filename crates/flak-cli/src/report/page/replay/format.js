// The recording, as `data.rs` writes it. SI units, world space, Y up. Whatever refers to something else does so by
// its index in the recording's own lists.

/** @typedef {[number, number, number]} Vec */
/** @typedef {[number, number, number, number]} Quat x, y, z, w */
/** @typedef {{ at: Vec, rotation: Quat }} Pose */

/**
 * @typedef {object} Recording
 * @property {string} title
 * @property {string} version Of flak.
 * @property {string} seed Text, since it may not fit in a double.
 * @property {number} tickRate
 * @property {number} start When it begins, which for a recording may be after 0.
 * @property {number} duration When it ends.
 * @property {Vec} gravity
 * @property {Record<string, number>} counts Events of each kind in the whole run, drawn or not.
 * @property {Record<string, number>} causes Of the bursts in the whole run.
 * @property {number} fragmentHits In the whole run.
 * @property {string[]} notes What was left out, in sentences.
 * @property {string[]} materials The default has no name.
 * @property {Ammo[]} ammo
 * @property {Shape[]} shapes
 * @property {Body[]} bodies
 * @property {Track[]} tracks
 * @property {Incident[]} events In time order.
 * @property {Kill[]} kills
 * @property {Loss[]} downings The projectiles that were shot down.
 * @property {Turret[]} turrets
 * @property {Shooter[]} shooters
 */

/** @typedef {Loss & { body: number, reason: string }} Kill */

/**
 * @typedef {object} Loss
 * @property {number} event Its `out_of_action` or its `shot_down`.
 * @property {string} [killer] The name of a body or a shooter.
 * @property {number} [killerBody]
 * @property {number} [turret] Among the killer's parts.
 * @property {Link[]} chain First cause first.
 */

/**
 * @typedef {object} Link
 * @property {string} kind
 * @property {number} event The event that shows it, which has its projectile and its body.
 * @property {number} [part] Among that body's.
 * @property {number} [damage] Of the last blow to the part.
 * @property {boolean} [destroyed]
 * @property {number} [count] Of the parts that are skipped.
 * @property {Untracked} [payload] What the event's burst threw.
 * @property {number} [reflector] The body that turned the projectile back.
 */

/**
 * @typedef {object} Turret
 * @property {number} body
 * @property {number} part
 * @property {number} fired
 * @property {Record<string, number>} seconds In each status, over the whole run.
 * @property {{ start: number, status: string, target?: Quarry, line?: Line }[]} spells Each lasts until the next.
 */

/** @typedef {number | { ammo: string, id: number }} Quarry A body, or a projectile, which may have no track. */

/**
 * A line of fire, from the muzzle to the target.
 * @typedef {object} Line
 * @property {number} time When it was traced.
 * @property {Vec[]} path
 * @property {{ body: number, part: number, at: Vec, after: number }} [obstacle] It is met `after` so many points.
 */

/**
 * Its places are measured from its line of sight, and its angles are degrees.
 * @typedef {object} Shooter
 * @property {string} name
 * @property {string} weapon
 * @property {number} hits
 * @property {number | null} range The mean distance to its hits.
 * @property {[right: number, up: number] | null} centre Of its group.
 * @property {number | null} radius The root mean square distance of its hits from that.
 * @property {number | null} climb The mean pitch of its first second's shots.
 * @property {[time: number, right: number, up: number][]} holes
 * @property {[time: number, pitch: number][]} shots
 * @property {[time: number, pitch: number][]} pitch After ticks.
 */

/** @typedef {{ name: string, trail: number, radius: number, diameter: number, length: number, sticks: boolean }} Ammo */

/**
 * Capsules and cylinders stand along Y, and `height` is that of the straight side.
 * @typedef {{ kind: 'sphere', radius: number }
 *   | { kind: 'box', size: Vec }
 *   | { kind: 'capsule' | 'cylinder', radius: number, height: number }
 *   | { kind: 'plane', normal: Vec }
 *   | { kind: 'mesh' | 'terrain', vertices: number[], triangles: number[] }} Shape
 */

/**
 * @typedef {object} Body
 * @property {string} name
 * @property {Motion[]} motion
 * @property {Part[]} parts
 * @property {number} hits These and the damage are counted only while it is in action, as its parts' are.
 * @property {number} damage
 * @property {Harm[]} [harms] The greatest sources of that damage, worst first.
 * @property {Condition[]} health Empty unless the body has a health pool and lost some of it.
 * @property {number} [outOfAction] When.
 * @property {number} team
 * @property {string} [teamName]
 * @property {boolean} [armed] It has a turret or an umbrella.
 * @property {boolean} [dynamic] The rigid-body engine moves it.
 * @property {number} [added] When a missile was launched, or a log split off.
 * @property {number} [removed] When it left the world.
 * @property {Field} [field]
 */

/**
 * What one attacker did to a body with one kind of ammunition.
 * @typedef {object} Harm
 * @property {string} [by] The name of a body or a shooter.
 * @property {number} [body] That body.
 * @property {string} [ammo]
 * @property {number} damage
 * @property {number} since The time of the first of it.
 */

/** @typedef {{ radius: number, pull: number, at: number, wind: Vec, density?: number, time: number }} Field */

/**
 * The body coasts from here to the next. If that one is `steered` it curves into it, and otherwise it jumps.
 * @typedef {Pose & { time: number, velocity?: Vec, spin?: Vec, steered?: boolean }} Motion
 */

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {number} shape
 * @property {number} material
 * @property {Pose} [pose] In the body's frame.
 * @property {Sample[]} [path] Where a limb was in the world, in place of `pose`.
 * @property {boolean} [shield]
 * @property {number} [integrity]
 * @property {number} hits
 * @property {number} damage
 * @property {Condition[]} conditions It is whole and there until the first.
 * @property {[time: number, burns: boolean][]} [fires] Each holds until the next.
 * @property {[time: number, shape: number, material: number][]} [refits] What it becomes.
 */

/** @typedef {[time: number, ...Vec, ...Quat]} Sample */

/** @typedef {[time: number, left: number, there: boolean]} Condition `left` runs from 1, whole, to 0. */

/**
 * @typedef {object} Track
 * @property {number} id
 * @property {number} ammo
 * @property {number} [parent] The track that threw this fragment or payload.
 * @property {boolean} [payload]
 * @property {[time: number, target: Quarry | null][]} [targets] What it homes on from each time on.
 * @property {Knot[]} knots A corner is two knots at one time and place.
 * @property {Ray[]} [rays] Only a beam has them.
 * @property {number} [end] When it stopped, burst, expired or was shot down.
 */

/** @typedef {[time: number, at: Vec, velocity: Vec, inside: 0 | 1]} Knot `inside` holds until the next knot. */
/** @typedef {[time: number, path: Vec[]]} Ray A beam's start, its reflections and its end. */

/** @typedef {{ ammo: string, id: number, parent?: number }} Untracked Only a fragment has a `parent`. */

/**
 * An event. The browser has taken that name.
 * @typedef {object} Incident
 * @property {number} time
 * @property {string} kind
 * @property {Vec} at
 * @property {number} [track]
 * @property {number} [body]
 * @property {number} [part] Among the body's.
 * @property {number} [speed]
 * @property {number} [speedOut]
 * @property {number} [amount] Of damage, or of a fire's in a second.
 * @property {string} [cause] Of a burst.
 * @property {number} [radius] Of a cloud, its bomblets, a hole or a crater.
 * @property {[Vec, Vec]} [axis] Of a hole, in its part's frame.
 * @property {number} [distance] Of a near miss.
 * @property {Vec} [drift] Of a cloud.
 * @property {number} [lifetime] Of a cloud or a fire.
 * @property {number} [count] Of bomblets.
 * @property {string} [by] Who fired or launched, or destroyed a part, a body or a projectile.
 * @property {string} [inFlight] In place of a body, the ammunition of a projectile that was hit.
 * @property {Untracked} [untracked] Its projectile, if that has no track.
 */

/** @returns {Recording} */
export function readRecording() {
  return JSON.parse(document.getElementById('recording')?.textContent ?? '');
}
