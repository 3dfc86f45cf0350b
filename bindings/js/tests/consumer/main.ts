import RAPIER from '@dimforge/rapier3d-compat';
import { Material, World, init, type EventKind } from 'flak-combat';
import { Mirror } from 'flak-combat/rapier';
import { Hittables, Tracers } from 'flak-combat/three';
import { BoxGeometry, Mesh, Scene, Vector3 } from 'three';

await Promise.all([init(), RAPIER.init()]);
const [world, physics] = [new World(7), new RAPIER.World({ x: 0, y: 0, z: 0 })];
const material = world.addMaterial(Material.poncelet(600, 25e6));
const [fence, tracers] = [new Mesh(new BoxGeometry(0.05, 2, 4)).translateX(20), new Tracers()];
new Scene().add(fence, tracers);
new Hittables(world).mark(fence, { material });
const mirror = new Mirror(RAPIER, physics, world);
mirror.mark(physics.createCollider(RAPIER.ColliderDesc.ball(1).setTranslation(25, 0, 0)), { material });

const ammo = world.addAmmo({ mass: 0.008, diameter: 0.009, speed: 360 });
world.fire({ ammo, from: new Vector3(), direction: new Vector3(1, 0, 0) });
const kinds: EventKind[] = [];
for (let tick = 0; tick < 10; tick++) {
  mirror.step();
  tracers.update(world);
  kinds.push(...world.events().map((event) => event.kind));
}

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
worker.onmessage = ({ data }) => (document.body.innerText = `${kinds.join(' ')}, and ${data} m/s`);
