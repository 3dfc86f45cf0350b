// Mouse, touch and keyboard on the 3D view.
/** @import { Director } from './director.js' */
import { onSingleClick } from '../dom.js';

/** A press that moves fewer pixels than this is a click. */
const CLICK_SLACK = 5;
const KEY_PIXELS = 24;
const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Director} director
 * @param {(x: number, y: number, reach: number) => void} click
 */
export function listenForGestures(canvas, director, click) {
  /** @type {Map<number, [number, number]>} */
  const pointers = new Map();
  let [travelled, reach] = [0, 0];

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    travelled = pointers.size > 1 || event.button !== 0 ? Infinity : 0;
  });
  canvas.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const [x, y] = [event.offsetX, event.offsetY];
    const [dx, dy] = [x - last[0], y - last[1]];
    pointers.set(event.pointerId, [x, y]);
    travelled += Math.hypot(dx, dy);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const [before, after] = [last, [x, y]].map(([u, v]) => Math.max(Math.hypot(u - other[0], v - other[1]), 1));
      director.pan(dx / 2, dy / 2);
      director.zoom(before / after, [(x + other[0]) / 2, (y + other[1]) / 2]);
    } else if (event.shiftKey || event.buttons > 1) {
      director.pan(dx, dy);
    } else if (travelled >= CLICK_SLACK) {
      director.orbit(dx, dy);
    }
  });
  canvas.addEventListener('pointerup', (event) => {
    pointers.delete(event.pointerId);
    reach = event.pointerType === 'touch' ? 22 : 10;
  });
  onSingleClick(canvas, (event) => travelled < CLICK_SLACK && click(event.offsetX, event.offsetY, reach));
  canvas.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      // A pinch on a trackpad arrives as a slow wheel with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 5 : 1);
      director.zoom(Math.exp(Math.max(-1, Math.min(pixels * 0.002, 1))), [event.offsetX, event.offsetY]);
    },
    { passive: false },
  );
  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = (ARROWS.get(event.key) ?? [0, 0]).map((way) => -way * KEY_PIXELS);
    if ((x || y) && event.shiftKey) director.pan(x, y);
    else if (x || y) director.orbit(x, y);
    else if (event.key === '+' || event.key === '=') director.zoom(0.8);
    else if (event.key === '-') director.zoom(1.25);
    else if (event.key === 'Home') director.reset();
    else return;
    event.preventDefault();
  });
}
