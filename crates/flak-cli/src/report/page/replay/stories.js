// Why each body went out of action, with the references resolved.
/** @import { Body, Kill, Link, Recording } from './format.js' */
/** @import { Flight, Moment } from './model.js' */
/** @import { Gun } from './turrets.js' */

/**
 * @typedef {object} Story
 * @property {Kill} kill
 * @property {Moment} end
 * @property {Body} [killer]
 * @property {Gun} [gun] The turret that fired.
 * @property {{ link: Link, moment: Moment }[]} chain
 */

/** @type {(recording: Recording, moments: Moment[], guns: Gun[]) => Map<Body, Story>} */
export function storiesOf({ kills, bodies }, moments, guns) {
  return new Map(
    kills.map((kill) => [
      bodies[kill.body],
      {
        kill,
        end: moments[kill.event],
        killer: bodies[kill.killerBody ?? -1],
        gun: guns.find(({ turret }) => turret.body === kill.killerBody && turret.part === kill.turret),
        chain: kill.chain.map((link) => ({ link, moment: moments[link.event] })),
      },
    ]),
  );
}

/** @type {(story: Story | undefined, flight: Flight | undefined) => boolean} */
export const isInChain = (story, flight) =>
  Boolean(flight && story?.chain.some(({ moment }) => moment.flight === flight));
