// Plays the built-in scenarios. It runs in Node, in a page and in a worker.

/**
 * The line of golden.txt for a scenario, as these lanes give it.
 * @param {typeof import('../src/full.js')} flak
 * @param {string} name
 * @param {import('../src/full.js').Lanes} lanes
 */
export function goldenLine({ Event, Scenario }, name, lanes) {
  const world = Scenario.builtIn(name).play();
  world.setLanes(lanes);
  const events = Event.table('kind');
  let count = 0;
  while (world.playTick()) count += world.events(events).rows;
  const line = `${name} ${world.stateHash().toString(16).padStart(16, '0')} ${count}`;
  world.free();
  return line;
}
