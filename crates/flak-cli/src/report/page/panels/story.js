// The card that says why the chosen body died, or why the chosen turret did not fire. Each line of it is a link.
/** @import { Body } from '../replay/format.js' */
/** @import { Model } from '../replay/model.js' */
/** @import { Story } from '../replay/stories.js' */
/** @import { Gun } from '../replay/turrets.js' */
/** @import { Choice, Panel, Playback } from '../playback.js' */
import { byId, element, icon, onSingleClick, setText, swatch } from '../dom.js';
import { WHITE, kindOf, statusOf } from '../palette.js';
import { counted, figure, measureOf, partName, projectileOf, secondsOf } from '../wording.js';

/**
 * @typedef {object} StoryLine
 * @property {string} when
 * @property {Element} mark
 * @property {string} name
 * @property {string} words
 * @property {Choice} [choice]
 */

/** @typedef {{ title: string, gist: string, lines: StoryLine[] }} Told */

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
function lineOfLink({ link, moment }) {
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

/** @type {(body: Body, story: Story) => Told} */
function deathOf(body, { kill, end, killer, gun, chain }) {
  const lines = chain.map(lineOfLink);
  const first = chain.find(({ link }) => link.kind !== 'part')?.moment;
  if (kill.killer !== undefined && first) {
    const { time } = first.event;
    lines.unshift({
      when: secondsOf(time),
      mark: icon('ring', WHITE),
      name: gun ? partName(gun) : kill.killer,
      words: 'fired',
      choice: killer ? { body: killer, gun, time } : { moment: first },
    });
  }
  if (!lines.length) {
    const [when, mark] = [secondsOf(end.event.time), markOf('out_of_action')];
    lines.push({ when, mark, name: body.name, words: 'went out of action', choice: { moment: end, body } });
  }
  const means = chain[0]?.link.kind === 'missile' ? first?.body?.name : first && projectileOf(first);
  const by = kill.killer === undefined ? '' : ` by ${kill.killer}`;
  const cause = kill.reason === 'warhead' ? '' : `${by}${means ? `, with ${means}` : ''}`;
  const gist = `Put out of action at ${secondsOf(end.event.time)}${cause}. ${REASONS[kill.reason] ?? ''}`;
  return { title: body.name, gist, lines };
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
  const victims = [...stories].filter(([, { killer, kill }]) => killer === body && kill.reason !== 'warhead');
  const some = victims.length > MOST_VICTIMS ? `, of which these are the first ${MOST_VICTIMS}` : '';
  const kills = victims.length ? ` It made ${counted(victims.length, 'kill')}${some}:` : '';
  return {
    title: body.name,
    gist: `${state}. It ${took}${lost ? `, and lost ${counted(lost, 'part')}` : ''}.${kills}`,
    lines: victims.slice(0, MOST_VICTIMS).map(([victim, { end }]) => ({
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
      const own = gun.stretches.filter((stretch) => stretch.status === status);
      const longest = own.sort((a, b) => b.end - b.start - (a.end - a.start))[0];
      const obstacles = [...new Set(own.flatMap(({ obstacle }) => (obstacle ? [obstacle.body.name] : [])))];
      const more = obstacles.length > 3 ? ` and ${obstacles.length - 3} more` : '';
      const { name, meaning, colour } = statusOf(status);
      return {
        when: `${figure(sum)} s`,
        mark: swatch('block', colour),
        name,
        words: obstacles.length ? `by ${obstacles.slice(0, 3).join(', ')}${more}` : meaning,
        choice: longest && { gun, time: (longest.start + longest.end) / 2 },
      };
    });
  const gist = `${fired ? `Fired ${counted(fired, 'round')}` : 'Never fired'}. Its time went to:`;
  return { title: partName(gun), gist, lines };
}

/** @type {(playback: Playback) => Panel} */
export function storyPanel(playback) {
  const [card, list] = [byId('story', HTMLElement), byId('chain', HTMLElement)];
  byId('why', HTMLElement).addEventListener('click', () => {
    card.scrollIntoView({ block: 'nearest' });
    list.querySelector('button')?.focus({ preventScroll: true });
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
      for (const other of list.children) other.ariaCurrent = other === item ? 'true' : null;
      playback.follow({ story: playback.story, ...choice });
    });
    return item;
  };

  /** @type {Body | Gun | undefined} */
  let shown;
  return () => {
    const { story: body, gun, model } = playback;
    if ((body ?? gun) === shown) return;
    shown = body ?? gun;
    card.hidden = byId('why', HTMLElement).hidden = !shown;
    const story = body && model.stories.get(body);
    const told = body ? (story ? deathOf(body, story) : survivalOf(body, model)) : gun && conductOf(gun);
    const focused = list.contains(document.activeElement);
    setText(byId('story-of', HTMLElement), told?.title ?? '');
    setText(byId('gist', HTMLElement), told?.gist ?? '');
    list.replaceChildren(...(told?.lines ?? []).map(itemOf));
    if (focused) list.querySelector('button')?.focus({ preventScroll: true });
  };
}
