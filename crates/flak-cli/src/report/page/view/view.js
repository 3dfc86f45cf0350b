// The 3D view as a panel of the page, and what it says when it cannot draw.
/** @import { Panel, Playback } from '../playback.js' */
import { byId, fitCanvas, freshPen, setText } from '../dom.js';
import { choiceOfBody } from '../replay/stories.js';
import { norm } from '../replay/vector.js';
import { metres } from '../wording.js';
import { Camera } from './camera.js';
import { paintClouds } from './clouds.js';
import { paintCraft } from './craft.js';
import { Director } from './director.js';
import { paintFields } from './fields.js';
import { listenForGestures } from './gestures.js';
import { paintHoming } from './homing.js';
import { Labels } from './labels.js';
import { paintLinesOfFire } from './lines-of-fire.js';
import { Painter } from './painter.js';
import { pick } from './pick.js';
import { gridFor } from './solids.js';
import { Stage } from './stage.js';
import { paintTracers } from './tracers.js';

/** @type {(playback: Playback) => Panel} */
export function viewPanel(playback) {
  const { model } = playback;
  const canvas = byId('scene', HTMLCanvasElement);
  const overlay = byId('names', HTMLCanvasElement);
  const seeThrough = byId('see-through', HTMLInputElement);
  const showNames = byId('show-names', HTMLInputElement);
  const history = byId('history', HTMLInputElement);
  if (model.battle) {
    seeThrough.checked = false;
    history.parentElement?.removeAttribute('hidden');
  }
  const covers = ['tools', 'following'].map((id) => byId(id, HTMLElement));
  const camera = new Camera();
  /** @type {Painter | undefined} */
  let painter;

  /** @param {string} why */
  const giveUp = (why) => {
    painter = undefined;
    byId('view', HTMLElement).classList.add('blind');
    setText(byId('notice', HTMLElement), `The 3D replay cannot be drawn: ${why}. The plots and tables still work.`);
  };
  const start = () => {
    const gl = canvas.getContext('webgl2', { alpha: false });
    if (!gl) return giveUp('this browser has no WebGL 2, or has it turned off');
    try {
      painter = new Painter(gl, camera);
    } catch (error) {
      return giveUp(error instanceof Error ? error.message : String(error));
    }
    const empty = !model.bodies.length && !model.flights.length;
    byId('view', HTMLElement).classList.remove('blind');
    setText(
      byId('notice', HTMLElement),
      empty ? 'This scenario is empty. Add a [[body]] and a [[shot]] to see them here.' : '',
    );
    playback.redraw();
  };
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    giveUp('the browser took its WebGL context away');
  });
  canvas.addEventListener('webglcontextrestored', start);
  start();
  if (!painter) return () => {};

  const stage = new Stage(model);
  const labels = new Labels(stage);
  const director = new Director(camera, playback, stage);
  listenForGestures(canvas, director, (x, y, reach) => {
    const body = labels.bodyAt(x, y);
    // A click on a body that is still in action should not skip the rest of its fight.
    const isWreck = (body?.outOfAction ?? Infinity) <= playback.time;
    const picked = body ? (isWreck ? choiceOfBody(body) : { body }) : pick(playback, camera, { x, y, reach });
    if (picked) playback.follow(picked);
  });
  byId('reset', HTMLElement).addEventListener('click', () => director.reset());
  for (const box of [seeThrough, showNames]) box.addEventListener('change', () => playback.redraw());
  history.addEventListener('change', () => {
    playback.history = history.checked;
    playback.redraw();
  });

  return (elapsed) => {
    if (!painter) return false;
    ({ width: camera.width, height: camera.height } = fitCanvas(canvas));
    const gliding = director.update(elapsed);
    stage.paint(painter, playback, elapsed, seeThrough.checked);
    const closeness = Math.min(
      ((norm(stage.bounds.size) || camera.distance) * camera.focal) / camera.distance / 1000,
      10,
    );
    paintTracers(painter, playback, closeness);
    paintClouds(painter, playback);
    paintFields(painter, playback);
    paintCraft(painter, playback);
    paintHoming(painter, playback);
    paintLinesOfFire(painter, playback);
    painter.draw();
    labels.draw(freshPen(overlay).pen, camera, playback, showNames.checked, covers);
    const { cell, fine } = gridFor(camera);
    setText(byId('grid', HTMLElement), `grid ${metres(fine > 0.6 ? cell : 10 * cell)}`);
    return gliding;
  };
}
