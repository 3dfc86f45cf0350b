// A choice opens and closes cards. This scrolls the page so that the card that was clicked stays where it was.
/** @import { Panel, Playback } from '../playback.js' */

/**
 * It must be drawn after every panel that changes the page's layout.
 * @type {(playback: Playback) => Panel}
 */
export function scrollingPanel(playback) {
  /** @type {{ card: Element, top: number, row: Element | null } | undefined} */
  let held;
  document.addEventListener('click', ({ target }) => {
    const card = target instanceof Element && !target.closest('#view') && target.closest('.card, details');
    if (!card) return;
    held = { card, top: card.getBoundingClientRect().top, row: target.closest('#damage tbody tr') };
    playback.redraw();
  });
  return () => {
    if (held?.card.clientHeight) scrollBy(0, held.card.getBoundingClientRect().top - held.top);
    // The table of damage gives some of its room to a story, and that must not hide the row.
    const list = held?.row?.closest('.scroll');
    if (list && held?.row)
      list.scrollTop += Math.max(held.row.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom, 0);
    held = undefined;
  };
}
