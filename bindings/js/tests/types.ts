// What must compile, and what must not.

import { Event, EventKind, Input, Move, Shape, World, type BodyId } from 'flak-combat';

const world = new World(7);
const material = world.addMaterial({ response: { kind: 'Newton', density: 500 }, ricochet: { halfAngle: 0.2 } });
const ammo = world.addAmmo({ drag: { kind: 'G7', coefficient: 0.2 }, fuze: null });
const line = { from: [0, 0, 0], direction: [1, 0, 0] } as const;
world.fire({ ammo, ...line });
world.updateAmmo(ammo, { ...world.ammo(ammo), fuze: { trigger: 'Contact' } });
const { drag } = world.ammo(ammo);
export const coefficient: number = drag.kind === 'G7' ? drag.coefficient : 0;
export const rounds: Float64Array = Input.table('kind', 'mode').mode.rounds;
const wall: BodyId = world.addSolid(Shape.sphere(1), material, { x: 0, y: 0, z: 0 });
const events = world.events(Event.table('kind', 'position', 'target'));
export const kind: EventKind = events.kind[0];
export const places: Float64Array = events.position;
export const user: number = world.body(events.target.part.body[0]).user;
export const hash: bigint = world.stateHash();
const moves = Move.table('body', 'velocity');
moves.body[moves.rows++] = wall;
moves.velocity.value[0] = moves.velocity.set[0];

// @ts-expect-error A body is not ammunition.
world.fire({ ammo: wall, ...line });
// @ts-expect-error Nor is a number.
world.fire({ ammo: 1, ...line });
// @ts-expect-error There is no such field.
world.fire({ ammo, ...line, sped: 1 });
// @ts-expect-error A shot needs a direction.
world.fire({ ammo, from: [0, 0, 0] });
// @ts-expect-error A timer needs its time.
world.addAmmo({ fuze: { trigger: 'Timed' } });
// @ts-expect-error That field is of another kind.
world.addAmmo({ fuze: { trigger: { kind: 'Timed', after: 2, delay: 2 } } });
// @ts-expect-error It has no kind.
world.addAmmo({ fuze: { trigger: { after: 1 } } });
// @ts-expect-error An update needs its definition.
world.updateAmmo(ammo);
// @ts-expect-error There is no such kind.
world.eventsOf([EventKind.Enter, 'Entre']);
// @ts-expect-error A shape is not a snapshot.
world.restore(Shape.sphere(1));
// @ts-expect-error The table is of another struct.
world.events(moves);
// @ts-expect-error The table has no such column.
export const normals = events.normal;
// @ts-expect-error A ray may miss.
export const distance: number = world.castRay(line).distance;
