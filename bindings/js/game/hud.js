// The score, the crosshair and the rest, as elements over the view.

import { Vector3 } from 'three';

/** @import { Level } from './level.js' */
/** @import { Pointer } from './pointer.js' */

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} id
 * @param {string} text
 */
function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * @param {Element} mark
 * @param {{ x: number, y: number }} at From -1 to 1.
 */
function place(mark, { x, y }) {
  /** @type {HTMLElement} */ (mark).style.translate = `${50 + 50 * x}vw ${50 - 50 * y}dvh`;
}

/** @param {Level} level */
export function showGuns({ guns, standing }) {
  const button = (/** @type {string} */ name, /** @type {number} */ index) =>
    Object.assign(document.createElement('button'), { textContent: name, onclick: () => (standing.gun = index) });
  element('guns').replaceChildren(...guns.map(button));
}

const point = new Vector3();

/**
 * @param {Level} level
 * @param {Pointer} pointer
 */
export function updateHud({ standing, camera }, pointer) {
  for (const id of /** @type {const} */ (['score', 'status', 'note'])) say(id, String(standing[id]));
  Object.assign(element('health'), { hidden: standing.health === undefined, value: standing.health ?? 0 });
  [...element('guns').children].forEach((button, index) => (button.ariaPressed = String(index === standing.gun)));
  place(element('crosshair'), pointer.at);

  const leads = element('leads');
  let shown = 0;
  for (const lead of standing.leads) {
    if (point.copy(lead).project(camera).z > 1) continue;
    const mark =
      leads.children[shown++] ?? leads.appendChild(Object.assign(document.createElement('div'), { className: 'lead' }));
    place(mark, point);
  }
  while (leads.children.length > shown) leads.lastElementChild?.remove();
}
