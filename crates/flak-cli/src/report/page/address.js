// Keeps the moment and the choice in the page's address, so that a link opens on them.
/** @import { Panel, Playback } from './playback.js' */

/** Browsers limit how often an address may change, so it waits for scrubbing to pause. In milliseconds. */
const SETTLE = 150;

/** @type {(playback: Playback) => Panel} */
export function addressPanel(playback) {
  const { bodies, flights, guns, moments } = playback.model;
  // A body goes by its name, unless an earlier one has that too.
  const bodiesByKey = new Map();
  bodies.forEach((body, i) => bodiesByKey.set(bodiesByKey.has(body.name) ? `${body.name}~${i}` : body.name, body));
  const keys = new Map([...bodiesByKey].map(([key, body]) => [body, key]));

  const current = () => {
    const { time, flight, body, gun, story, moment, filter, usualFilter } = playback;
    const fields = {
      t: time,
      body: gun ? undefined : keys.get(body),
      turret: gun?.index,
      projectile: flight?.track.id,
      event: moment?.index,
      story: story === body ? undefined : keys.get(story),
      downed: story && story !== flight && 'track' in story ? story.track.id : undefined,
      list: filter === usualFilter ? undefined : filter,
    };
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    return new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  };

  const opening = playback.time;
  let [written, timer] = [current(), 0];
  /** What the address names but the run lacks is passed over. */
  const restore = () => {
    const fields = new URLSearchParams(location.hash.slice(1));
    /** @param {string} key */
    const number = (key) => Number.parseFloat(fields.get(key) ?? '');
    const [body, victim] = ['body', 'story'].map((key) => bodiesByKey.get(fields.get(key)));
    const [flight, downed] = ['projectile', 'downed']
      .map(number)
      .map((id) => flights.find(({ track }) => track.id === id));
    const story = victim ?? (downed && playback.model.stories.has(downed) ? downed : undefined);
    const [gun, moment] = [guns[number('turret')], moments[number('event')]];
    const time = Number.isFinite(number('t')) ? number('t') : (moment?.event.time ?? body?.outOfAction);
    playback.follow({});
    playback.seek(opening);
    playback.setFilter(playback.usualFilter);
    if (body || flight || gun || story) playback.follow({ body, flight, gun, story: story ?? body, moment, time });
    else if (time !== undefined) playback.seek(time, moment);
    const filter = fields.get('list');
    if (filter !== null && playback.filters.includes(filter)) playback.setFilter(filter);
    clearTimeout(timer);
    written = current();
  };
  addEventListener('hashchange', restore);
  if (location.hash) restore();

  return () => {
    if (playback.playing || current() === written) return;
    written = current();
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, '', `#${written}`), SETTLE);
  };
}
