// Starts the page.
import { addressPanel } from './address.js';
import { writeDamage } from './panels/damage.js';
import { eventsPanel } from './panels/events.js';
import { DROP, SPEED, plotPanel } from './panels/plots.js';
import { scrollingPanel } from './panels/scrolling.js';
import { listenForSearch } from './panels/search.js';
import { shootersPanel } from './panels/shooters.js';
import { storyPanel } from './panels/story.js';
import { writeSummary } from './panels/summary.js';
import { transportPanel } from './panels/transport.js';
import { turretsPanel } from './panels/turrets.js';
import { Playback } from './playback.js';
import { readRecording } from './replay/format.js';
import { buildModel, hasWholePath } from './replay/model.js';
import { viewPanel } from './view/view.js';

function main() {
  const playback = new Playback(buildModel(readRecording()));
  writeSummary(playback.model);
  writeDamage(playback);
  listenForSearch(playback);
  playback.panels.push(
    addressPanel(playback),
    // The replay has the plots' room in a battle until a projectile is followed, and while that is one with no path.
    () => {
      const { flight, model } = playback;
      document.body.classList.toggle('unplotted', flight ? !hasWholePath(flight) : Boolean(model.battle));
    },
    shootersPanel(playback),
    storyPanel(playback),
    turretsPanel(playback),
    transportPanel(playback),
    viewPanel(playback),
    plotPanel(playback, SPEED),
    plotPanel(playback, DROP),
    eventsPanel(playback),
    scrollingPanel(playback),
  );
  const resizes = new ResizeObserver(() => playback.redraw());
  for (const canvas of document.querySelectorAll('canvas')) resizes.observe(canvas);
}

main();
