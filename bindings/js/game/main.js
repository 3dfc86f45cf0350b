// The warning, the menu and the loop.

import { Library, init } from 'flak-combat';
import { WebGLRenderer } from 'three';
import { element, showGuns, updateHud } from './hud.js';
import { Pointer } from './pointer.js';
import { range } from './range/level.js';
import { Session } from './session.js';
import { ship } from './ship/level.js';
import { Sound } from './sound.js';

/** After a stall the game slows, and does not jump. */
const LONGEST_FRAME = 0.1;

const [warning, menu] = /** @type {HTMLDialogElement[]} */ (['warning', 'menu'].map(element));
const reducers = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll('.reduce'));
const [pointer, sound] = [new Pointer(element('view')), new Sound()];
/** @type {Session | undefined} */
let session;

/** @param {boolean} checked */
function setReduced(checked) {
  for (const box of reducers) box.checked = checked;
  session?.setComfort(checked);
}

function openMenu() {
  if (menu.open || warning.open) return;
  const { outcome, score } = session?.level.standing ?? {};
  if (session) {
    element('title').textContent = outcome ?? 'Paused';
    element('result').textContent = `Your score is ${score}.`;
  }
  element('resume').hidden = !session || outcome !== undefined;
  pointer.release();
  menu.showModal();
}

/** @param {WebGLRenderer} renderer */
function run(renderer) {
  for (const button of menu.querySelectorAll('[data-level]')) {
    button.addEventListener('click', () => {
      sound.start();
      session?.dispose();
      session = new Session((button.getAttribute('data-level') === 'range' ? range : ship)(), renderer, sound);
      session.setComfort(reducers[0].checked);
      showGuns(session.level);
      element('hud').hidden = false;
      menu.close();
    });
  }

  let [last, size] = [0, ''];
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    const dt = Math.min(Math.max(now - last, 0) / 1000, LONGEST_FRAME);
    last = now;
    const wanted = `${innerWidth} ${innerHeight} ${devicePixelRatio}`;
    if (!session || session.level.standing.outcome !== undefined) openMenu();
    if (!session || (menu.open && size === wanted)) return;
    if (size !== wanted) renderer.setDrawingBufferSize(innerWidth, innerHeight, Math.min(devicePixelRatio, 2));
    size = wanted;
    session.frame(pointer, menu.open ? 0 : dt);
    updateHud(session.level, pointer);
  });
}

warning.showModal();
// Escape closes a dialog, but only its button may close this one.
warning.addEventListener('close', () => warning.returnValue || warning.showModal());
setReduced(matchMedia('(prefers-reduced-motion: reduce)').matches);
for (const box of reducers) box.addEventListener('change', () => setReduced(box.checked));
element('sound').addEventListener('change', () => (sound.isOn = !sound.isOn));
element('pause').addEventListener('click', openMenu);
element('resume').addEventListener('click', () => menu.close());
addEventListener('blur', () => session && openMenu());
addEventListener('keydown', (event) => {
  if (!session || menu.open) return;
  if (event.key === 'Escape') {
    event.preventDefault();
    openMenu();
  } else if (session.level.guns[Number(event.key) - 1]) session.level.standing.gun = Number(event.key) - 1;
});

try {
  await init();
  const renderer = new WebGLRenderer({ canvas: element('view'), antialias: true });
  renderer.shadowMap.enabled = true;
  element('warning-text').textContent = Library.flashWarning();
  element('accept').removeAttribute('disabled');
  element('accept').addEventListener('click', () => {
    warning.close('accepted');
    openMenu();
    run(renderer);
  });
} catch (error) {
  element('warning-text').textContent = `The game cannot start. It needs WebGL 2 and WebAssembly. ${error}`;
}
