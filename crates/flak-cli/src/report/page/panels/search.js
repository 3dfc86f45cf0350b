// The search box, and its list of what it finds.
/** @import { Findable } from '../replay/search.js' */
/** @import { Playback } from '../playback.js' */
import { byId, element } from '../dom.js';
import { findablesOf, search } from '../replay/search.js';
import { figure } from '../wording.js';

const MOST_FOUND = 50;

/** @param {Playback} playback */
export function listenForSearch(playback) {
  const [box, list] = [byId('search', HTMLInputElement), byId('found', HTMLElement)];
  const [popup, status] = [byId('results', HTMLElement), byId('found-status', HTMLElement)];
  /** @type {Findable[] | undefined} Made at the first search, since a large run has a great many. */
  let findables;
  /** @type {Findable[]} */
  let shown = [];
  let active = 0;

  /** @param {boolean} open */
  const setOpen = (open) => {
    popup.hidden = !open;
    box.ariaExpanded = String(open);
    if (!open) box.removeAttribute('aria-activedescendant');
  };
  /** @param {number} index */
  const activate = (index) => {
    active = index;
    [...list.children].forEach((option, i) => (option.ariaSelected = String(i === index)));
    list.children[index]?.scrollIntoView({ block: 'nearest' });
    box.setAttribute('aria-activedescendant', list.children[index]?.id ?? '');
  };
  /** @param {Findable} found */
  const choose = (found) => {
    setOpen(false);
    playback.follow(found.choice);
    // From either the keys play and step, and from a story Tab goes to its links. That opens in the next frame.
    const play = byId('play', HTMLElement);
    play.focus({ preventScroll: true });
    requestAnimationFrame(() => {
      if (document.activeElement === play) byId('told', HTMLElement).focus({ preventScroll: true });
    });
  };
  const update = () => {
    const all = search((findables ??= findablesOf(playback.model)), box.value);
    shown = all.slice(0, MOST_FOUND);
    list.replaceChildren(
      ...shown.map((found, i) => {
        const option = element('li', '', element('bdi', '', found.name), element('small', '', found.note));
        [option.id, option.role] = [`found-${i}`, 'option'];
        option.addEventListener('click', () => choose(found));
        return option;
      }),
    );
    const none = playback.model.notes.length ? 'Nothing found in what this page holds of the run.' : 'Nothing found.';
    const some = `The first ${MOST_FOUND} of ${figure(all.length)}. Add a word, or a time such as 4.2.`;
    status.textContent = !all.length ? none : all.length > MOST_FOUND ? some : `${all.length} found`;
    setOpen(box.value.trim() !== '');
    if (!popup.hidden) activate(0);
  };

  box.addEventListener('input', update);
  box.addEventListener('focus', () => {
    box.select();
    if (box.value) update();
  });
  box.addEventListener('blur', () => setOpen(false));
  popup.addEventListener('mousedown', (event) => event.preventDefault());
  box.addEventListener('keydown', (event) => {
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (way && popup.hidden) update();
    else if (way) activate((active + way + shown.length) % (shown.length || 1));
    else if (event.key === 'Enter' && !popup.hidden && shown[active]) choose(shown[active]);
    else if (event.key === 'Escape' && !popup.hidden) setOpen(false);
    else if (event.key === 'Escape') box.blur();
    else return;
    event.preventDefault();
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === box || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    box.focus();
  });
}
