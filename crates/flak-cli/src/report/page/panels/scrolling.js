// A choice opens and closes cards. This scrolls the page so that the card that was clicked stays where it was.
/** @import { Panel, Playback } from '../playback.js' */

/**
 * It must be drawn after every panel that changes the page's layout.
 * @type {(playback: Playback) => Panel}
 */
export function scrollingPanel(playback) {
  /** @type {{ card: Element, top: number } | undefined} */
  let held;
  document.addEventListener('click', ({ target }) => {
    const card = target instanceof Element && !target.closest('#view') && target.closest('.card, details');
    if (!card) return;
    held = { card, top: card.getBoundingClientRect().top };
    playback.redraw();
  });
  return () => {
    if (held?.card.clientHeight) scrollBy(0, held.card.getBoundingClientRect().top - held.top);
    held = undefined;
  };
}
