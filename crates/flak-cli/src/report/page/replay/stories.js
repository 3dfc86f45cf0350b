// Why each body went out of action and each projectile was shot down, with the references resolved.
/** @import { Body, Link, Loss, Quarry, Recording } from './format.js' */
/** @import { Flight, Moment } from './model.js' */
/** @import { Target } from './targets.js' */
/** @import { Gun } from './turrets.js' */

/**
 * @typedef {object} Story
 * @property {Loss & { reason?: string }} kill
 * @property {Moment} end
 * @property {Body} [killer]
 * @property {Gun} [gun] The turret that fired.
 * @property {{ link: Link, moment: Moment, subject?: Target }[]} chain The subject is a payload or a reflector.
 */

/** @type {(recording: Recording, moments: Moment[], guns: Gun[], targetOf: (quarry?: Quarry) => Target | undefined) => Map<Body | Flight, Story>} */
export function storiesOf({ kills, downings, bodies }, moments, guns, targetOf) {
  /** @type {(kill: Story['kill']) => Story} */
  const resolve = (kill) => ({
    kill,
    end: moments[kill.event],
    killer: bodies[kill.killerBody ?? -1],
    gun: guns.find(({ turret }) => turret.body === kill.killerBody && turret.part === kill.turret),
    chain: kill.chain.map((link) => ({
      link,
      moment: moments[link.event],
      subject: targetOf(link.payload ?? link.reflector),
    })),
  });
  /** @type {Map<Body | Flight, Story>} */
  const stories = new Map(kills.map((kill) => [bodies[kill.body], resolve(kill)]));
  for (const story of downings.map(resolve)) if (story.end.flight) stories.set(story.end.flight, story);
  return stories;
}

/**
 * Choosing a body that was put out of action goes to that moment.
 * @type {(body: Body) => { body: Body, time?: number }}
 */
export const choiceOfBody = (body) => ({ body, time: body.outOfAction });

/** @type {(story: Story | undefined, flight: Flight | undefined) => boolean} */
export const isInChain = (story, flight) =>
  Boolean(flight && story?.chain.some(({ moment, subject }) => moment.flight === flight || subject?.flight === flight));
