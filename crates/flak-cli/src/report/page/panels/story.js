// The card that says why the chosen body died or projectile was shot down, or why the chosen turret did not fire.
// Each line of it is a link.
/** @import { Body } from '../replay/format.js' */
/** @import { Flight, Model } from '../replay/model.js' */
/** @import { Story } from '../replay/stories.js' */
/** @import { Gun } from '../replay/turrets.js' */
/** @import { Choice, Panel, Playback } from '../playback.js' */
import { byId, element, icon, onSingleClick, setText, swatch } from '../dom.js';
import { WHITE, kindOf, statusOf } from '../palette.js';
import { describeField } from '../replay/fields.js';
import { reasonForSilence, timeInStatus } from '../replay/turrets.js';
import { counted, figure, measureOf, obstaclesOf, partName, projectileOf, secondsOf } from '../wording.js';

/**
 * @typedef {object} StoryLine
 * @property {string} when Its time, or in a list of sums its figure.
 * @property {Element} mark
 * @property {string} name
 * @property {string} words
 * @property {Choice} [choice]
 */

/** @typedef {{ title: string, gist: string, lines: StoryLine[], silent?: StoryLine[], harms?: StoryLine[] }} Told */

const MOST_VICTIMS = 20;

/** @type {Record<string, string>} */
const REASONS = {
  vital: 'It lost a vital part.',
  health: 'It ran out of health.',
  warhead: 'Its own warhead burst.',
  spent: 'It ran out of time, or flew into something.',
  declared: 'The scenario or the game declared it defeated.',
};

/** @param {string} kind */
const markOf = (kind) => icon(kindOf(kind).glyph, kindOf(kind).colour);

/**
 * A new kind of link needs a case here. Until then it is named and leads to its event.
 * @type {(step: Story['chain'][0]) => StoryLine}
 */
function lineOfLink({ link, moment, subject }) {
  const { event, flight, body } = moment;
  const plain = {
    when: secondsOf(event.time),
    mark: markOf(event.kind),
    name: projectileOf(moment),
    choice: { moment },
  };
  const measure = measureOf(moment) && `, ${measureOf(moment)}`;
  switch (link.kind) {
    case 'missile':
      return { ...plain, name: body?.name ?? 'a missile', words: 'was launched' };
    case 'shot':
      return { ...plain, mark: markOf('fire'), words: event.kind === 'fire' ? `was fired${measure}` : 'was in flight' };
    case 'burst':
      return { ...plain, words: `burst${measure}` };
    case 'cloud':
      return { ...plain, words: `became a cloud${measure}` };
    case 'payload': {
      const choice = subject?.flight ? { flight: subject.flight, time: event.time } : { moment };
      return { ...plain, mark: markOf('bomblets'), name: subject?.name ?? 'a payload', words: 'was thrown', choice };
    }
    case 'reflection': {
      // A beam's reflection has no event, so its link leads to the mirror.
      const choice = event.kind === 'ricochet' ? { moment } : { body: subject?.body, time: event.time };
      return { ...plain, mark: markOf('ricochet'), name: subject?.name ?? 'a body', words: 'reflected it', choice };
    }
    case 'fire':
      return { ...plain, name: partName(moment) || 'it', words: `was set alight${measure}`, choice: { moment, body } };
    case 'fragment':
    case 'spall': {
      const hit = flight?.moments.findLast(
        (own) => ['enter', 'ricochet'].includes(own.event.kind) && own.index < moment.index,
      );
      const words = hit ? `hit, ${measureOf(hit)}` : 'hit';
      return { ...plain, mark: markOf('enter'), words, choice: { moment: hit ?? moment } };
    }
    case 'part': {
      const name = body ? partName({ body, part: body.parts[link.part ?? -1] }) : 'a part';
      const took = `took ${figure(link.damage ?? 0)} damage`;
      const [mark, words] = link.destroyed ? [markOf('destroy'), `${took}, destroyed`] : [markOf('damage'), took];
      return { ...plain, mark, name, words, choice: { moment, body } };
    }
    case 'skipped':
      return { ...plain, name: counted(link.count ?? 0, 'more part'), words: 'burst in turn' };
    default:
      return { ...plain, words: link.kind };
  }
}

/**
 * The lines of a chain from whoever fired, and the words for who that was and with what.
 * @type {(story: Story) => { lines: StoryLine[], cause: string }}
 */
function causesOf({ kill, killer, gun, chain }) {
  const lines = chain.map(lineOfLink);
  const first = chain.find(({ link }) => link.kind !== 'part')?.moment;
  // A reflected shot's killer is the reflector, and not the one who fired.
  const isReflected = chain.some(({ link }) => link.kind === 'reflection');
  const firer = isReflected ? first?.event.by : kill.killer;
  if (firer !== undefined && first) {
    const { time } = first.event;
    lines.unshift({
      when: secondsOf(time),
      mark: icon('ring', WHITE),
      name: gun ? partName(gun) : firer,
      words: 'fired',
      choice: killer && !isReflected ? { body: killer, gun, time } : { moment: first },
    });
  }
  const means = chain[0]?.link.kind === 'missile' ? first?.body?.name : first && projectileOf(first);
  const by = kill.killer === undefined ? '' : ` by ${kill.killer}`;
  const cause =
    kill.reason === 'warhead' ? '' : `${by}${means ? `, ${isReflected ? 'which reflected' : 'with'} ${means}` : ''}`;
  return { lines, cause };
}

/** @type {(flight: Flight, story: Story) => Told} */
function downingOf({ name }, story) {
  const [{ lines, cause }, when] = [causesOf(story), secondsOf(story.end.event.time)];
  lines.push({ when, mark: markOf('shot_down'), name, words: 'was shot down', choice: { moment: story.end } });
  return { title: name, gist: `Shot down at ${when}${cause}.`, lines };
}

/** @type {(body: Body, story: Story) => Told} */
function deathOf(body, story) {
  const [{ kill, end }, { lines, cause }] = [story, causesOf(story)];
  if (!lines.length) {
    const [when, mark] = [secondsOf(end.event.time), markOf('out_of_action')];
    lines.push({ when, mark, name: body.name, words: 'went out of action', choice: { moment: end, body } });
  }
  const gist = `Put out of action at ${secondsOf(end.event.time)}${cause}. ${REASONS[kill.reason ?? ''] ?? ''}`;
  return { title: body.name, gist: body.field ? `${gist} ${describeField(body.field)}` : gist, lines };
}

/**
 * A body with no chain: what it took, and whom it put out of action.
 * @type {(body: Body, model: Model) => Told}
 */
function survivalOf(body, { stories }) {
  const lost = body.parts.filter((part) => part.conditions.at(-1)?.[1] === 0).length;
  const state =
    body.outOfAction === undefined ? 'Never put out of action' : `Put out of action at ${secondsOf(body.outOfAction)}`;
  const took =
    body.hits || body.damage ? `took ${counted(body.hits, 'hit')} and ${figure(body.damage)} damage` : 'was not hit';
  const victims = [...stories].flatMap(([victim, { killer, kill, end }]) =>
    killer === body && kill.reason !== 'warhead' && 'parts' in victim ? [{ victim, end }] : [],
  );
  const some = victims.length > MOST_VICTIMS ? `, of which these are the first ${MOST_VICTIMS}` : '';
  const kills = victims.length ? ` It made ${counted(victims.length, 'kill')}${some}:` : '';
  const field = body.field ? ` ${describeField(body.field)}` : '';
  return {
    title: body.name,
    gist: `${state}. It ${took}${lost ? `, and lost ${counted(lost, 'part')}` : ''}.${field}${kills}`,
    lines: victims.slice(0, MOST_VICTIMS).map(({ victim, end }) => ({
      when: secondsOf(end.event.time),
      mark: markOf('out_of_action'),
      name: victim.name,
      words: '',
      choice: { body: victim, moment: end, story: victim },
    })),
  };
}

/**
 * How long a turret spent in each status, longest first. Each leads to the middle of its longest stretch.
 * @type {(gun: Gun) => Told}
 */
function conductOf(gun) {
  const { fired, seconds } = gun.turret;
  const lines = Object.entries(seconds)
    .sort((a, b) => b[1] - a[1])
    .map(([status, sum]) => {
      const [{ name, meaning, colour }, time] = [statusOf(status), timeInStatus(gun, status)];
      return {
        when: `${figure(sum)} s`,
        mark: swatch('block', colour),
        name,
        words: obstaclesOf(gun, status) || meaning,
        choice: time === undefined ? undefined : { gun, time },
      };
    });
  const gist = `${fired ? `Fired ${counted(fired, 'round')}` : 'Never fired'}. Its time went to:`;
  return { title: partName(gun), gist, lines };
}

/**
 * A body's turrets that never fired, each with what held it longest. Each leads to the turret's own story.
 * @type {(body: Body, model: Model) => StoryLine[]}
 */
function silentGunsOf(body, { guns }) {
  return guns
    .filter((gun) => gun.body === body && !gun.turret.fired)
    .map((gun) => {
      const status = reasonForSilence(gun);
      const { name, meaning, colour } = statusOf(status);
      return {
        when: `${figure(gun.turret.seconds[status] ?? 0)} s`,
        mark: swatch('block', colour),
        name: gun.part.name === body.name ? 'its turret' : gun.part.name,
        words: `${name} ${obstaclesOf(gun, status) || meaning}`.trim(),
        choice: { gun, time: timeInStatus(gun, status), story: undefined },
      };
    });
}

/**
 * The damage that a body took while it was in action. Each line leads to its attacker, as the first of that lands.
 * @type {(body: Body, model: Model) => StoryLine[]}
 */
function harmsOf(body, { bodies }) {
  const harms = body.harms ?? [];
  /** @type {(damage: number, name: string, words: string, choice?: Choice) => StoryLine} */
  const lineOf = (damage, name, words, choice) => {
    const share = `${figure(Math.round((1000 * damage) / body.damage) / 10)}%`;
    return { when: figure(damage), mark: markOf('damage'), name, words: `${words} (${share})`.trim(), choice };
  };
  const lines = harms.map(({ by, ammo, damage, since, body: attacker }) => {
    const choice = { body: bodies[attacker ?? -1] ?? body, time: since };
    return lineOf(damage, by ?? ammo ?? 'the scenario or the game', by && ammo ? `with ${ammo}` : '', choice);
  });
  // Each figure is rounded to a millionth.
  const rest = harms.reduce((left, { damage }) => left - damage, body.damage);
  return rest > 1e-5 + 1e-9 * body.damage ? [...lines, lineOf(rest, 'all others', '')] : lines;
}

/** @type {(subject: Body | Flight | Gun, model: Model) => Told | undefined} */
function tell(subject, model) {
  if ('turret' in subject) return conductOf(subject);
  const story = model.stories.get(subject);
  if ('track' in subject) return story && downingOf(subject, story);
  const told = story ? deathOf(subject, story) : survivalOf(subject, model);
  return { ...told, silent: silentGunsOf(subject, model), harms: harmsOf(subject, model) };
}

/** @type {(playback: Playback) => Panel} */
export function storyPanel(playback) {
  const [card, scroll] = [byId('story', HTMLElement), byId('told', HTMLElement)];
  byId('why', HTMLElement).addEventListener('click', () => {
    card.scrollIntoView({ block: 'nearest' });
    scroll.querySelector('button')?.focus({ preventScroll: true });
  });

  /** @param {StoryLine} line */
  const itemOf = ({ when, mark, name, words, choice }) => {
    const link = element(choice ? 'button' : 'span', 'link', element('bdi', '', name));
    const item = element(
      'li',
      '',
      element('time', '', when),
      mark,
      element('span', '', link, ' ', element('bdi', '', words)),
    );
    onSingleClick(item, () => {
      if (!choice) return;
      for (const other of scroll.querySelectorAll('li')) other.ariaCurrent = other === item ? 'true' : null;
      playback.follow({ story: playback.story, ...choice });
    });
    return item;
  };

  /** @type {Body | Flight | Gun | undefined} */
  let shown;
  return () => {
    const { story, gun, model } = playback;
    if ((story ?? gun) === shown) return;
    shown = story ?? gun;
    card.hidden = byId('why', HTMLElement).hidden = !shown;
    const told = shown && tell(shown, model);
    const focused = scroll.querySelector('button:focus');
    setText(byId('story-of', HTMLElement), told?.title ?? '');
    setText(byId('gist', HTMLElement), told?.gist ?? '');
    for (const [id, lines] of Object.entries({ chain: told?.lines, silent: told?.silent, harms: told?.harms })) {
      byId(id, HTMLElement).replaceChildren(...(lines ?? []).map(itemOf));
    }
    scroll.scrollTop = 0;
    if (focused) scroll.querySelector('button')?.focus({ preventScroll: true });
  };
}
