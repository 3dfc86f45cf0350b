// Building the page. Text only ever becomes a text node, so no name in a scenario can become markup.
/** @import { Vec } from './replay/format.js' */
/** @import { Glyph } from './palette.js' */
import { GLYPHS, css } from './palette.js';

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @type {(glyph: Glyph, colour: Vec) => SVGElement} */
export function icon(glyph, colour) {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, 'path'));
  svg.setAttribute('viewBox', '-8 -8 16 16');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('aria-hidden', 'true');
  path.setAttribute('d', GLYPHS[glyph]);
  path.setAttribute('fill', css(colour));
  return svg;
}

/** @type {(shape: 'line' | 'block', colour: Vec) => HTMLElement} */
export function swatch(shape, colour) {
  const made = element('i', `swatch ${shape}`);
  made.style.background = css(colour);
  return made;
}

/** @type {(target: HTMLElement, text: string) => void} */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * The first click of a double click may change what is under the pointer, so the second is ignored.
 * @type {(target: HTMLElement, act: (event: MouseEvent) => void) => void}
 */
export function onSingleClick(target, act) {
  target.addEventListener('click', (event) => event.detail > 1 || act(event));
}

/**
 * Gives a canvas one pixel for each of the screen's, up to two to a CSS pixel.
 * @param {HTMLCanvasElement} canvas
 */
export function fitCanvas(canvas) {
  const ratio = Math.min(devicePixelRatio, 2);
  const [width, height] = [Math.max(canvas.clientWidth, 1), Math.max(canvas.clientHeight, 1)];
  const [across, down] = [Math.ceil(width * ratio), Math.ceil(height * ratio)];
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  return { width, height, ratio };
}

/**
 * A cleared 2D canvas that draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLCanvasElement} [like] Takes its size from this one, for a canvas that is not in the page.
 */
export function freshPen(canvas, like = canvas) {
  const { width, height, ratio } = fitCanvas(like);
  if (like !== canvas) [canvas.width, canvas.height] = [like.width, like.height];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  pen.clearRect(0, 0, width + 1, height + 1);
  pen.font = `11px ${getComputedStyle(like).fontFamily}`;
  return { pen, width, height };
}

/** @type {(pen: CanvasRenderingContext2D, glyph: Glyph, fill: string, x: number, y: number, size: number) => void} */
export function stamp(pen, glyph, fill, x, y, size) {
  const path = new Path2D(GLYPHS[glyph]);
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 16, size / 16);
  [pen.strokeStyle, pen.lineWidth, pen.lineJoin] = ['#000', glyph === 'halo' ? 0.8 : 2, 'round'];
  pen.stroke(path);
  pen.fillStyle = fill;
  pen.fill(path, 'evenodd');
  pen.restore();
}
