// What a frame leaves for the garbage collector, once the engine has compiled it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GCProfiler, getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { BoxGeometry, Group, Mesh, PerspectiveCamera, Scene, Vector3 } from 'three';
import { Event, Move, Request, Shot, init } from '../src/index.js';
import { Effects, Hittables, Tracers } from '../src/three/index.js';
import { yard } from './common.js';

await init();
setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');
const young = () => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;

/** The least of several runs, since the engine compiles on another thread and in its own time. */
function bytesPerFrame(frame) {
  const run = (frames) => {
    collect({ type: 'minor' });
    const profiler = new GCProfiler();
    profiler.start();
    const before = young();
    for (let done = 0; done < frames; done++) frame();
    const bytes = young() - before;
    return profiler.stop().statistics.length > 0 ? Infinity : bytes;
  };
  let least = Infinity;
  for (let turn = 0; turn < 24 && least > 0; turn++) least = Math.min(least, (run(500) - run(0)) / 500);
  return least;
}

/** On each tick, a world has some shots that stop in its moving targets, and one that flies on. */
function gallery() {
  const own = yard();
  const shots = Object.assign(Shot.table('ammo', 'from', 'direction', 'lifetime'), { rows: 3 });
  for (let row = 0; row < shots.rows; row++) {
    [shots.ammo[row], shots.from[3 * row + 1], shots.lifetime.value[row]] = [own.ammo, 10 + 5 * row, 0.05];
  }
  const targets = [10, 15].map((y) => new Mesh(new BoxGeometry(1, 2, 2)).translateX(4).translateY(y));
  const hittables = new Hittables(own.world);
  const scenery = new Group().add(new Mesh(new BoxGeometry()).translateY(-9));
  new Scene().add(scenery, ...targets);
  hittables.mark(scenery, { material: own.material, moves: false });
  const bodies = targets.map((target) => hittables.mark(target, { material: own.material }));
  return { ...own, shots, targets, hittables, bodies };
}

test('a frame of tables makes no garbage', (context) => {
  const { world, shots, bodies } = gallery();
  const moves = Object.assign(Move.table('body', 'pose'), { rows: bodies.length });
  bodies.forEach((body, row) => (moves.body[row] = body));
  moves.pose.position.set([4, 10, 0, 4, 15, 0]);
  const [events, requests, tracers, origin] = [Event.table(), Request.table(), new Float32Array(700), [0, 0, 0]];
  const frame = () => {
    moves.pose.position[2] = 0.25 - moves.pose.position[2];
    world.moveBodies(moves);
    world.fireAll(shots);
    world.step(1 / 60);
    world.events(events);
    world.requests(requests);
    return world.tracers(origin, tracers);
  };
  const bytes = bytesPerFrame(frame);
  context.diagnostic(`${bytes} bytes a frame`);
  assert.ok(frame() > 0 && events.kind.includes('Stop') && requests.rows === 2);
  // The smallest object is 16 bytes, so this is none in most frames.
  assert.ok(bytes < 2, `${bytes} bytes a frame`);
  assert.ok(bytesPerFrame(() => world.events()) > 1000, 'the measure sees no garbage where there is some');
});

test('a frame of the three.js glue boxes a few numbers at most', (context) => {
  const { world, shots, targets, hittables } = gallery();
  const camera = new PerspectiveCamera();
  camera.lookAt(new Vector3(1, 0, 0));
  const [tracers, effects] = [
    new Tracers(),
    new Effects({ getDrawingBufferSize: (size) => size.set(640, 480) }, camera),
  ];
  const bytes = bytesPerFrame(() => {
    targets[0].position.z = 0.25 - targets[0].position.z;
    hittables.follow();
    world.fireAll(shots);
    world.step(1 / 60);
    effects.notice(world);
    tracers.update(world);
    effects.update(1 / 60, world.time());
  });
  context.diagnostic(`${bytes} bytes a frame`);
  assert.ok(tracers.geometry.instanceCount > 0 && effects.glows.geometry.instanceCount > 0);
  assert.ok(bytes < 200, `${bytes} bytes a frame`);
});
