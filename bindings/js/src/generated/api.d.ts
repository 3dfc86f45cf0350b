// Generated from crates/flak-capi/src/api by scripts/bindings.

import { FlakObject } from '../runtime/objects.js';
import type { Column, Flat, Handle, TableOf } from '../runtime/types.js';

/** The columns of a table that has these fields of a struct. */
export type Columns<T, Field extends keyof T> = {
  readonly [Own in Field as Own extends 'rows' ? 'rows_' : Own]: Column<T[Own], Vec3 | Vec2 | Interval | Pixels | Rotation | Colour | Three>;
};

/** How a call went. After any but `Ok`, `flakLastError` says why. */
export type Status =
  | 'Ok' | 'Null' | 'Stale' | 'Invalid' | 'Full' | 'Unreadable' | 'NoRoom' | 'Busy' | 'NewerHeader' | 'Panic';
export declare const Status: {
  /** It was done. */
  readonly Ok: 'Ok';
  /** A pointer that is needed is null. */
  readonly Null: 'Null';
  /** A handle names nothing, or an object has been destroyed. */
  readonly Stale: 'Stale';
  /** A value makes no sense or is past a limit, or a file of definitions has a fault. */
  readonly Invalid: 'Invalid';
  /** The world holds as many of something as it can. */
  readonly Full: 'Full';
  /** Bytes are not the snapshot or the replay that they were given as. */
  readonly Unreadable: 'Unreadable';
  /** The array is too short. It has the first items, and the count says how many there are. */
  readonly NoRoom: 'NoRoom';
  /** Another thread, or a call that has not returned, is using the object. */
  readonly Busy: 'Busy';
  /** The program was built with the header of another version than this library. */
  readonly NewerHeader: 'NewerHeader';
  /** flak has a bug. The object can still be read and destroyed, but not changed. */
  readonly Panic: 'Panic';
};

/** A point or a vector. */
export interface Vec3 {
  /** Along X. */
  x: number;
  /** Along Y, which is up. */
  y: number;
  /** Along Z. */
  z: number;
}
export type Vec3Init = Readonly<Vec3> | readonly [x: number, y: number, z: number];
export declare const Vec3: {
  /** A new object with the default of every field. */
  default(): Vec3;
};

/** Two numbers. */
export interface Vec2 {
  /** The first. */
  x: number;
  /** The second. */
  y: number;
}
export type Vec2Init = Readonly<Vec2> | readonly [x: number, y: number];
export declare const Vec2: {
  /** A new object with the default of every field. */
  default(): Vec2;
};

/** The least and the most of something. */
export interface Interval {
  /** The least. */
  low: number;
  /** The most. */
  high: number;
}
export type IntervalInit = Readonly<Interval> | readonly [low: number, high: number];
export declare const Interval: {
  /** A new object with the default of every field. */
  default(): Interval;
};

/** A width and a height. */
export interface Pixels {
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
}
export type PixelsInit = Readonly<Pixels> | readonly [width: number, height: number];
export declare const Pixels: {
  /** A new object with the default of every field. */
  default(): Pixels;
};

/** A quaternion. With none, `w` is 1. */
export interface Rotation {
  /** The axis's X, times the sine of half the angle. */
  x: number;
  /** The same for Y. */
  y: number;
  /** The same for Z. */
  z: number;
  /** The cosine of half the angle. */
  w: number;
}
export type RotationInit = Readonly<Rotation> | readonly [x: number, y: number, z: number, w: number];
export declare const Rotation: {
  /** A new object with the default of every field. */
  default(): Rotation;
  /** A turn about a vector, by its length in radians. It has the same bits on every machine. */
  about(turn: Vec3Init): Rotation;
};

/** A position and a rotation. */
export interface Pose {
  /** Where its origin is. */
  position: Vec3;
  /** How it is turned about that origin. */
  rotation: Rotation;
}
/** What to give for a {@link Pose}. A field that is left out has its default. */
export type PoseInit = Vec3Init | {
  /** Where its origin is. */
  position?: Vec3Init;
  /** How it is turned about that origin. */
  rotation?: RotationInit;
};
export declare const Pose: {
  /** A new object with the default of every field. */
  default(): Pose;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Pose = keyof Pose>(...fields: F[]): TableOf<'Pose'> & Columns<Pose, F>;
  /** At a position, not turned. */
  at(position: Vec3Init): Pose;
  /** The same into the rows of a table, with no garbage. */
  at<T extends TableOf<'Pose'>>(position: Vec3Init, into: T): T;
  /** A pose in this one's frame, as seen from outside. */
  place(pose: PoseInit, inner: PoseInit | TableOf<'Pose'>): Pose;
  /** The same into the rows of a table, with no garbage. */
  place<T extends TableOf<'Pose'>>(pose: PoseInit, inner: PoseInit | TableOf<'Pose'>, into: T): T;
  /** The pose that undoes it. */
  inverse(pose: PoseInit): Pose;
  /** The same into the rows of a table, with no garbage. */
  inverse<T extends TableOf<'Pose'>>(pose: PoseInit, into: T): T;
};

/**
 * An engine's axes and unit of length. "In" is toward flak, which has Y up, right-handed axes and metres. X is the
 * same in both, and up stays up.
 */
export interface Axes {
  /** How many of the engine's units make a metre. By default 1. */
  unitsPerMetre: number;
  /** Z is up. Otherwise Y is. */
  zUp: boolean;
  /** The axes are left-handed. */
  leftHanded: boolean;
}
/** What to give for a {@link Axes}. A field that is left out has its default. */
export type AxesInit = {
  /** How many of the engine's units make a metre. By default 1. */
  unitsPerMetre?: number;
  /** Z is up. Otherwise Y is. */
  zUp?: boolean;
  /** The axes are left-handed. */
  leftHanded?: boolean;
};
export declare const Axes: {
  /** A new object with the default of every field. */
  default(): Axes;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Axes = keyof Axes>(...fields: F[]): TableOf<'Axes'> & Columns<Axes, F>;
  /** Unity's: Y up, left-handed, metres. Godot's are the default. */
  unity(): Axes;
  /** The same into the rows of a table, with no garbage. */
  unity<T extends TableOf<'Axes'>>(into: T): T;
  /** Unreal's: Z up, left-handed, centimetres. */
  unreal(): Axes;
  /** The same into the rows of a table, with no garbage. */
  unreal<T extends TableOf<'Axes'>>(into: T): T;
  /** A position, a velocity, an impulse or a force. */
  vectorIn(axes: AxesInit, vector: Vec3Init): Vec3;
  /** A position, a velocity, an impulse or a force. */
  vectorOut(axes: AxesInit, vector: Vec3Init): Vec3;
  /** A direction or a normal, which keeps its length. */
  directionIn(axes: AxesInit, direction: Vec3Init): Vec3;
  /** A direction or a normal, which keeps its length. */
  directionOut(axes: AxesInit, direction: Vec3Init): Vec3;
  /** The sizes of a box. */
  sizeIn(axes: AxesInit, size: Vec3Init): Vec3;
  /** The sizes of a box. */
  sizeOut(axes: AxesInit, size: Vec3Init): Vec3;
  /** A spin, in radians a second. */
  spinIn(axes: AxesInit, spin: Vec3Init): Vec3;
  /** A spin, in radians a second. */
  spinOut(axes: AxesInit, spin: Vec3Init): Vec3;
  /** A torque, which has the unit of length twice. */
  torqueOut(axes: AxesInit, torque: Vec3Init): Vec3;
  /** A pose, in the world or in a body. */
  poseIn(axes: AxesInit, pose: PoseInit | TableOf<'Pose'>): Pose;
  /** The same into the rows of a table, with no garbage. */
  poseIn<T extends TableOf<'Pose'>>(axes: AxesInit, pose: PoseInit | TableOf<'Pose'>, into: T): T;
  /** A pose, in the world or in a body. */
  poseOut(axes: AxesInit, pose: PoseInit | TableOf<'Pose'>): Pose;
  /** The same into the rows of a table, with no garbage. */
  poseOut<T extends TableOf<'Pose'>>(axes: AxesInit, pose: PoseInit | TableOf<'Pose'>, into: T): T;
  /** A frame's moves, in place. */
  movesIn(axes: AxesInit, moves: Array<MoveInit> | TableOf<'Move'>): void;
};

/**
 * Bodies, the projectiles among them, and a clock. Each tick, step your own physics, move the bodies, fire, step,
 * and read the events and the requests. Any number of threads may read a world at once, while none changes it.
 */
export declare class World extends FlakObject {
  #private;
  /**
   * An empty world at time 0, with Earth's gravity and air, on the caller's thread. `seed` decides every random
   * outcome.
   */
  constructor(seed: bigint | number);
  /**
   * Runs the world for `dt` seconds, which may be 0 and may differ from step to step. Projectiles fly against the
   * parts as they were when the step began, each in its own motion. Damage is then applied in order of time. A
   * shield, or a part that falls off, lets shots by from the moment that it breaks.
   */
  step(dt: number): void;
  /**
   * As `step`, with the host's own load in this tick, in the unit of `Task.cost`. When that is above its usual, the
   * tasks that can wait are put off. A lockstep game must give the same load on every machine.
   */
  stepWithLoad(dt: number, load: number): void;
  /** Seconds since the world began: the end of the last step. */
  time(): number;
  /**
   * A hash of all that decides what happens next. Two machines that run one version of flak and have made the same
   * calls have the same hash. It is for finding a desync, and is not cryptographic.
   */
  stateHash(): bigint;
  /** The sum, over every step so far, of the projectiles that moved in it: a measure of the work done. */
  projectileTicks(): number;
  /** Gravity, air and wind. */
  environment(): Surroundings;
  /** The same into the rows of a table, with no garbage. */
  environment<T extends TableOf<'Surroundings'>>(into: T): T;
  /**
   * Sets gravity, air and wind, from the next step. **It replaces, and does not merge:** a field that is left out
   * goes back to its default. To change some fields, give `{ ...world.environment(), ...changes }`.
   */
  setEnvironment(environment: SurroundingsInit | TableOf<'Surroundings'>): void;
  /**
   * Follows a host that moves its origin to `origin`: everything in the world, and sea level, moves by minus that.
   * flak itself has no need of this, since it holds a millimetre across a solar system.
   */
  shiftOrigin(origin: Vec3Init): void;
  /** The vector instructions in use. */
  lanes(): Lanes;
  /** Chooses the vector instructions. The processor must have them. */
  setLanes(lanes: Lanes): void;
  /** Steps on at most this many threads, counting the caller's. 0 means one for each core. */
  setThreads(threads: number): void;
  /** Adds a task of the host's, which comes back as a `Request.TaskDue`. */
  addTask(task: ScheduledTaskInit | TableOf<'ScheduledTask'>): TaskId;
  /** Removes a task of the host's. */
  removeTask(task: TaskId): void;
  /** Defines a kind of ammunition. */
  addAmmo(ammo: AmmoInit | TableOf<'Ammo'>): AmmoId;
  /**
   * Changes a kind of ammunition for later shots. Those already fired keep the old definition. **It replaces, and
   * does not merge:** a field that is left out goes back to its default. To change some fields, give `{
   * ...world.ammo(id), ...changes }`.
   */
  updateAmmo(id: AmmoId, ammo: AmmoInit | TableOf<'Ammo'>): void;
  /** The latest definition of a kind of ammunition. */
  ammo(id: AmmoId): Ammo;
  /** The same into the rows of a table, with no garbage. */
  ammo<T extends TableOf<'Ammo'>>(id: AmmoId, into: T): T;
  /** Defines a material. */
  addMaterial(material: MaterialInit | TableOf<'Material'>): MaterialId;
  /**
   * Changes a material, for every part made of it. **It replaces, and does not merge:** a field that is left out
   * goes back to its default. To change some fields, give `{ ...world.material(id), ...changes }`.
   */
  updateMaterial(id: MaterialId, material: MaterialInit | TableOf<'Material'>): void;
  /** A material's definition. */
  material(id: MaterialId): Material;
  /** The same into the rows of a table, with no garbage. */
  material<T extends TableOf<'Material'>>(id: MaterialId, into: T): T;
  /** Adds a body. It can be hit from the next step, and found by rays at once. */
  addBody(body: BodyInit | TableOf<'Body'>, parts: ReadonlyArray<PartInit> | TableOf<'Part'>): BodyId;
  /** Adds a body of one part, with the host's own number. */
  addSolid(shape: Shape, material: MaterialId, pose: PoseInit | TableOf<'Pose'>, user?: number): BodyId;
  /** Removes a body. Projectiles that are in it or stuck to it fly on. */
  removeBody(body: BodyId): void;
  /**
   * Says where bodies are at the end of the next step. Each sweeps there at constant velocity and spin, and then
   * stays until it is moved again. A move that is refused does not stop the others.
   */
  moveBodies(moves: ReadonlyArray<MoveInit> | TableOf<'Move'>): void;
  /**
   * Says where parts are at the end of the next step: animated limbs, turrets, doors. Each sweeps there, as a body
   * does. A pose that is refused does not stop the others.
   */
  poseParts(poses: ReadonlyArray<PartPoseInit> | TableOf<'PartPose'>): void;
  /**
   * Puts a body somewhere else now, without passing what lies between. If it coasts, it goes on from there. An
   * earlier `moveBody` for the next step is dropped.
   */
  teleport(body: BodyId, to: PoseInit | TableOf<'Pose'>): void;
  /** Lets a body coast at this velocity and spin, until the host next moves it. */
  setVelocity(body: BodyId, velocity: Vec3Init, spin: Vec3Init): void;
  /** Changes the layers that a body is on. */
  setLayers(body: BodyId, layers: number): void;
  /** Switches a part on or off. One that is off blocks nothing. */
  setPartEnabled(part: PartIdInit | TableOf<'PartId'>, enabled: boolean): void;
  /** A body as it is now. */
  body(body: BodyId): BodyView;
  /** The same into the rows of a table, with no garbage. */
  body<T extends TableOf<'BodyView'>>(body: BodyId, into: T): T;
  /** Every body. */
  bodies(): Array<BodyView>;
  /** The same into the rows of a table, with no garbage. */
  bodies<T extends TableOf<'BodyView'>>(into: T): T;
  /** A part as it is now. */
  part(part: PartIdInit | TableOf<'PartId'>): PartView;
  /** The same into the rows of a table, with no garbage. */
  part<T extends TableOf<'PartView'>>(part: PartIdInit | TableOf<'PartId'>, into: T): T;
  /**
   * A body's definition, with the pose, motion and health that it has now. A player who joins late can build
   * entities from these.
   */
  bodyDefinition(body: BodyId): Body;
  /** The same into the rows of a table, with no garbage. */
  bodyDefinition<T extends TableOf<'Body'>>(body: BodyId, into: T): T;
  /** A part's definition, with its full integrity. You own its shape. */
  partDefinition(part: PartIdInit | TableOf<'PartId'>): Part;
  /** The same into the rows of a table, with no garbage. */
  partDefinition<T extends TableOf<'Part'>>(part: PartIdInit | TableOf<'PartId'>, into: T): T;
  /** A part's shape, which you own. */
  partShape(part: PartIdInit | TableOf<'PartId'>): Shape;
  /**
   * How well a body can still do something, from 0 to 1: the mean condition of its parts of that role, but no more
   * than that of its power parts. None if it has no such part, except that its power is then full.
   */
  ability(body: BodyId, role: RoleInit | TableOf<'Role'>): number | null;
  /**
   * How well a body can still turn anticlockwise about an axis of its own frame, from 0 to 1. It is worked out from
   * where each steering part sits and points, and limited by power. None if none turns it so.
   */
  turnAbility(body: BodyId, axis: Vec3Init): number | null;
  /**
   * Takes `amount` from a part's integrity, and the share that it `drains` from its body's health. No other part
   * takes what is left over.
   */
  damagePart(part: PartIdInit | TableOf<'PartId'>, amount: number): void;
  /**
   * Deals damage as a hit would: by its kind, the part's `damage`, and the rule for friendly fire. Its source is
   * the killer. Returns the amount after all that.
   */
  harm(harm: HarmInit | TableOf<'Harm'>): number;
  /** The damage a second of the fires on a body, or 0. */
  burning(body: BodyId): number;
  /** Puts out the fires on a body. */
  extinguish(body: BodyId): void;
  /** Gives a part back up to `amount` of its integrity. A wreck stays one until it is revived. */
  repairPart(part: PartIdInit | TableOf<'PartId'>, amount: number): void;
  /** Sets a part's integrity, up to its full value. At 0 it is destroyed. The part must have an integrity. */
  setIntegrity(part: PartIdInit | TableOf<'PartId'>, integrity: number): void;
  /** Sets a body's health pool, or gives it one. At 0 it is out of action. */
  setHealth(body: BodyId, health: number): void;
  /** Puts a body out of action, if it is not already. */
  defeat(body: BodyId): void;
  /**
   * Puts a wreck back in action, with every part whole. Its health is the most that it has had, unless you have set
   * that since it fell. Shots that rewind to before now pass through it. A body that is in action stays as it is.
   */
  revive(body: BodyId): void;
  /**
   * Has ammunition burst at a point as the next step begins, with its fragments, blast and crater. It needs no
   * fuze.
   */
  explode(at: Vec3Init, ammo: AmmoId, source: BodyId | null): ProjectileId;
  /**
   * Sweeps a blade through the bodies as they are now, and hurts each that it meets once. Read the hits as `Damage`
   * events after the next step, or here: `hits` gets as many as it has room for, and the result is how many there
   * were.
   */
  melee(melee: MeleeInit | TableOf<'Melee'>, hits: Array<RayHitInit> | TableOf<'RayHit'>): number;
  /**
   * Gives a body the team, layers, health, vital roles, size, `triggersFuzes`, `nearMiss` and user number of this
   * definition. Its parts, pose and motion stay as they are. Start from `bodyDefinition`. **It replaces, and does
   * not merge:** a field that is left out goes back to its default. To change some fields, give `{
   * ...world.bodyDefinition(id), ...changes }`.
   */
  updateBody(id: BodyId, body: BodyInit | TableOf<'Body'>): void;
  /** Has a body change sides. Its turrets, umbrellas and pilot choose their targets afresh, and so do all others. */
  setTeam(body: BodyId, team: number): void;
  /** Gives a body another part, such as a helmet. It can be hit at once. */
  addPart(body: BodyId, part: PartInit | TableOf<'Part'>): PartId;
  /** The same into the rows of a table, with no garbage. */
  addPart<T extends TableOf<'PartId'>>(body: BodyId, part: PartInit | TableOf<'Part'>, into: T): T;
  /**
   * Gives a part another definition, at once. It keeps its handle, its turret and its riders, the share of its
   * integrity that it has left, and its holes if the shape is the same. **It replaces, and does not merge:** a
   * field that is left out goes back to its default. To change some fields, give `{ ...world.partDefinition(id),
   * ...changes }`.
   */
  updatePart(id: PartIdInit | TableOf<'PartId'>, part: PartInit | TableOf<'Part'>): void;
  /**
   * Removes a part and all that rides on it, with their turrets. Their handles go stale, and the other parts keep
   * theirs.
   */
  removePart(part: PartIdInit | TableOf<'PartId'>): void;
  /**
   * Makes a body of a part and all that rides on it, with their damage and their holes. It is scenery, with the old
   * body's layers and user number, and coasts on from where the part was. Its origin is the part's. The old body
   * has lost those parts, as if they were destroyed, and their turrets are gone.
   */
  detachPart(part: PartIdInit | TableOf<'PartId'>): BodyId;
  /** A part's holes, in its own frame. */
  holes(part: PartIdInit | TableOf<'PartId'>): Array<Hole>;
  /** The same into the rows of a table, with no garbage. */
  holes<T extends TableOf<'Hole'>>(part: PartIdInit | TableOf<'PartId'>, into: T): T;
  /**
   * Sets a patch of a heightfield's samples: rows of `columns` heights, from the sample at `column` and `row`. Rows
   * and heights are flak's own, along +Z and in metres.
   */
  editTerrain(part: PartIdInit | TableOf<'PartId'>, column: number, row: number, columns: number, heights: ArrayLike<number>): void;
  /** The heights of such a patch, row by row, as after a `Reshape` request. */
  terrainHeights(part: PartIdInit | TableOf<'PartId'>, column: number, row: number, columns: number, rows: number): Float64Array<ArrayBuffer>;
  /** Fires a shot. It leaves in the next step, or in a later one if its delay is longer. */
  fire(shot: ShotInit | TableOf<'Shot'>): ProjectileId;
  /**
   * Fires shots in order. `ids` takes as many of their handles as it has room for, and may be empty. A shot that is
   * refused has the handle 0, and does not stop the others.
   */
  fireAll(shots: ReadonlyArray<ShotInit> | TableOf<'Shot'>, ids?: Array<ProjectileId | 0> | Float64Array): void;
  /**
   * Every projectile that is in the air, in a solid, stuck or lying still. The order is the same on every machine,
   * but changes from step to step.
   */
  projectiles(): Array<Projectile>;
  /** The same into the rows of a table, with no garbage. */
  projectiles<T extends TableOf<'Projectile'>>(into: T): T;
  /**
   * The same projectiles as `projectiles`, in the same order, at a fraction of the cost. Positions are measured
   * from `origin`: give a point near the camera, so that `f32` is precise enough.
   */
  tracers(origin: Vec3Init): Float32Array<ArrayBuffer>;
  /** The same into your own array, with no garbage. It says how many there are, which may be more than fit. */
  tracers(origin: Vec3Init, into: Float32Array): number;
  /** How many projectiles were live at the end of the last step. */
  projectileCount(): number;
  /** Every beam that is on. */
  beams(): Array<Beam>;
  /** The same into the rows of a table, with no garbage. */
  beams<T extends TableOf<'Beam'>>(into: T): T;
  /** The points of every trail, in order of projectile and then of time. */
  trails(): Array<TrailPoint>;
  /** The same into the rows of a table, with no garbage. */
  trails<T extends TableOf<'TrailPoint'>>(into: T): T;
  /**
   * Takes a projectile out of the world, puts out a beam, or calls off a shot that has yet to leave. There is no
   * event.
   */
  removeProjectile(id: ProjectileId): void;
  /**
   * Gives a projectile a new velocity: a parried bolt, or a grenade kicked back. One that is passing through a
   * solid is refused. From then on it can hit the body that fired it, unless it has yet to get clear of that body.
   */
  redirectProjectile(id: ProjectileId, velocity: Vec3Init): void;
  /**
   * Has a homing projectile fly to a point in the world, as a wire or a laser would. Call it again as the point
   * moves. No decoy draws it off.
   */
  steerProjectile(id: ProjectileId, point: Vec3Init): void;
  /** Gives a homing projectile another target. With none, it looks for one in its cone. */
  retargetProjectile(id: ProjectileId, target: BodyId | null): void;
  /**
   * The body that stands for a projectile with an `integrity` or a `signature`, from the step after the one in
   * which it is fired. Give it to a turret or a homing shot as a target. Flak moves it and removes it, and `bodies`
   * leaves it out.
   */
  hitbox(id: ProjectileId): BodyId;
  /** Points a beam from somewhere else, or another way. One with a source goes on moving with it from there. */
  aimBeam(id: ProjectileId, from: Vec3Init, direction: Vec3Init): void;
  /**
   * Gives a body a warhead: the fuze, fragments and blast of `ammo`, at its origin. The fuze counts from now, and
   * takes no notice of its carrier. Its events name `source` as the body that fired it. When it bursts, the carrier
   * is put out of action and leaves every layer, so that nothing hits it any more. A carrier that is removed or out
   * of action first loses its warhead, and one whose warhead outlives the ammunition's `lifetime` has it expire.
   */
  armWarhead(carrier: BodyId, ammo: AmmoId, source: BodyId | null): ProjectileId;
  /** What happened in the last step, sorted by time and then by id. */
  events(): Array<Event>;
  /** The same into the rows of a table, with no garbage. */
  events<T extends TableOf<'Event'>>(into: T): T;
  /** The events of these kinds alone, which is quicker than copying all and skipping most. */
  eventsOf(kinds: ReadonlyArray<EventKind>): Array<Event>;
  /** The same into the rows of a table, with no garbage. */
  eventsOf<T extends TableOf<'Event'>>(kinds: ReadonlyArray<EventKind>, into: T): T;
  /** What the last step asks of the host's own engine, in order of time. */
  requests(): Array<Request>;
  /** The same into the rows of a table, with no garbage. */
  requests<T extends TableOf<'Request'>>(into: T): T;
  /** The first surface that a ray meets. */
  castRay(ray: RayInit | TableOf<'Ray'>): RayHit | null;
  /** The same into the rows of a table, with no garbage. */
  castRay<T extends TableOf<'RayHit'>>(ray: RayInit | TableOf<'Ray'>, into: T): T;
  /** The same for a ray that also passes through these bodies, and through every body of these teams. */
  castRayIgnoring(ray: RayInit | TableOf<'Ray'>, bodies: ReadonlyArray<BodyId>, teams: ArrayLike<number>): RayHit | null;
  /** The same into the rows of a table, with no garbage. */
  castRayIgnoring<T extends TableOf<'RayHit'>>(ray: RayInit | TableOf<'Ray'>, bodies: ReadonlyArray<BodyId>, teams: ArrayLike<number>, into: T): T;
  /**
   * Casts many rays, on all of the world's threads, and gives one answer for each. That of a ray that meets nothing
   * has no body and an infinite `distance`.
   */
  castRays(rays: ReadonlyArray<RayInit> | TableOf<'Ray'>): Array<RayHit>;
  /** The same into the rows of a table, with no garbage. */
  castRays<T extends TableOf<'RayHit'>>(rays: ReadonlyArray<RayInit> | TableOf<'Ray'>, into: T): T;
  /** The parts that overlap a ball, of the bodies on the layers in `mask`. */
  overlapSphere(centre: Vec3Init, radius: number, mask: number): Array<Target>;
  /** The same into the rows of a table, with no garbage. */
  overlapSphere<T extends TableOf<'Target'>>(centre: Vec3Init, radius: number, mask: number, into: T): T;
  /** The same for a box of this full size. */
  overlapBox(pose: PoseInit | TableOf<'Pose'>, size: Vec3Init, mask: number): Array<Target>;
  /** The same into the rows of a table, with no garbage. */
  overlapBox<T extends TableOf<'Target'>>(pose: PoseInit | TableOf<'Pose'>, size: Vec3Init, mask: number, into: T): T;
  /** The same for all that is within a ray's range, and within `halfAngle` radians of it. The ray gives the mask. */
  overlapCone(ray: RayInit | TableOf<'Ray'>, halfAngle: number): Array<Target>;
  /** The same into the rows of a table, with no garbage. */
  overlapCone<T extends TableOf<'Target'>>(ray: RayInit | TableOf<'Ray'>, halfAngle: number, into: T): T;
  /** Every passage of a ray through a part, nearest first. A mesh may be crossed many times. */
  rayCrossings(ray: RayInit | TableOf<'Ray'>): Array<RayCrossing>;
  /** The same into the rows of a table, with no garbage. */
  rayCrossings<T extends TableOf<'RayCrossing'>>(ray: RayInit | TableOf<'Ray'>, into: T): T;
  /** Which way to fire to meet a target, through this world's gravity, air and wind. None if there is no way. */
  intercept(asked: InterceptInit | TableOf<'Intercept'>): Solution | null;
  /** The same into the rows of a table, with no garbage. */
  intercept<T extends TableOf<'Solution'>>(asked: InterceptInit | TableOf<'Intercept'>, into: T): T;
  /** Defines a kind of weapon. */
  addWeapon(weapon: WeaponInit | TableOf<'Weapon'>): WeaponId;
  /**
   * Changes a kind of weapon, in the hands of all who hold it. Attachments that no longer fit come off, and rounds
   * that no longer fit go back to the reserve. **It replaces, and does not merge:** a field that is left out goes
   * back to its default. To change some fields, give `{ ...world.weapon(id), ...changes }`.
   */
  updateWeapon(id: WeaponId, weapon: WeaponInit | TableOf<'Weapon'>): void;
  /** A weapon's definition. */
  weapon(id: WeaponId): Weapon;
  /** The same into the rows of a table, with no garbage. */
  weapon<T extends TableOf<'Weapon'>>(id: WeaponId, into: T): T;
  /** Defines a kind of attachment. */
  addAttachment(attachment: AttachmentInit | TableOf<'Attachment'>): AttachmentId;
  /**
   * Changes a kind of attachment on every gun, as `updateWeapon` does. **It replaces, and does not merge:** a field
   * that is left out goes back to its default. To change some fields, give `{ ...world.attachment(id), ...changes
   * }`.
   */
  updateAttachment(id: AttachmentId, attachment: AttachmentInit | TableOf<'Attachment'>): void;
  /** An attachment's definition. */
  attachment(id: AttachmentId): Attachment;
  /** The same into the rows of a table, with no garbage. */
  attachment<T extends TableOf<'Attachment'>>(id: AttachmentId, into: T): T;
  /** The name of a muzzle flash or a sound. */
  cue(id: CueId): string;
  /** Puts a weapon in someone's hands. While it has no input, it costs a step nothing. */
  addShooter(shooter: ShooterInit | TableOf<'Shooter'>): ShooterId;
  /** Removes a shooter, with the inputs that wait for it. Its shots fly on. */
  removeShooter(shooter: ShooterId): void;
  /**
   * Gives a shooter an input, `delay` seconds from the start of the next step. That may be longer than the step.
   * Inputs at one time are taken in the order given.
   */
  operate(shooter: ShooterId, input: InputInit | TableOf<'Input'>, delay?: number): void;
  /**
   * Points a shooter's gun, from `delay` seconds into the next step, or at once if that is 0. Recoil is an offset
   * from this.
   */
  aim(shooter: ShooterId, aim: AimInit | TableOf<'Aim'>, delay?: number): void;
  /**
   * Changes how a shooter's gun is built or held, at once, also in the middle of a burst. Its sight is zeroed
   * afresh.
   */
  refit(shooter: ShooterId, refit: RefitInit | TableOf<'Refit'>): void;
  /** A shooter as it is now. */
  shooter(shooter: ShooterId): ShooterView;
  /** The same into the rows of a table, with no garbage. */
  shooter<T extends TableOf<'ShooterView'>>(shooter: ShooterId, into: T): T;
  /** Every shooter. */
  shooters(): Array<ShooterView>;
  /** The same into the rows of a table, with no garbage. */
  shooters<T extends TableOf<'ShooterView'>>(into: T): T;
  /** The mounts of a shooter's gun and what is on them: the weapon's own, and then those of each attachment. */
  mounts(shooter: ShooterId): Array<MountView>;
  /** The same into the rows of a table, with no garbage. */
  mounts<T extends TableOf<'MountView'>>(shooter: ShooterId, into: T): T;
  /** The contact points of a shooter's gun, in the same order. */
  grips(shooter: ShooterId): Array<GripView>;
  /** The same into the rows of a table, with no garbage. */
  grips<T extends TableOf<'GripView'>>(shooter: ShooterId, into: T): T;
  /** What guns did in the last step, in order: what to animate, and which flashes and sounds to play. */
  gunEvents(): Array<GunEvent>;
  /** The same into the rows of a table, with no garbage. */
  gunEvents<T extends TableOf<'GunEvent'>>(into: T): T;
  /**
   * Whether turrets, umbrellas, pilots and missiles of `team` attack the `other`. By default they attack every team
   * but their own and team 0, which is scenery.
   */
  isHostile(team: number, other: number): boolean;
  /**
   * Sets two teams at war or at peace with each other. A team may be at war with itself, for a free-for-all. One
   * that is at war with team 0 attacks scenery.
   */
  setHostile(team: number, other: number, hostile: boolean): void;
  /** Sets a team at peace with every other, whatever else is said, such as bystanders. */
  setNeutral(team: number, neutral: boolean): void;
  /** What shots do to their own side. A shot's side is its source's team at the time that it is fired. */
  friendlyFire(): FriendlyFire;
  /** Sets that, from the next step. */
  setFriendlyFire(rule: FriendlyFire): void;
  /** Makes a part a turret, in place of any that it was. The part is the turret's handle. */
  addTurret(part: PartIdInit | TableOf<'PartId'>, turret: TurretInit | TableOf<'Turret'>): void;
  /** Makes a turret a plain part again. */
  removeTurret(part: PartIdInit | TableOf<'PartId'>): void;
  /** Gives a turret orders, which stand until the next. */
  orderTurret(part: PartIdInit | TableOf<'PartId'>, orders: OrdersInit | TableOf<'Orders'>): void;
  /** A turret's orders. */
  turretOrders(part: PartIdInit | TableOf<'PartId'>): Orders;
  /** The same into the rows of a table, with no garbage. */
  turretOrders<T extends TableOf<'Orders'>>(part: PartIdInit | TableOf<'PartId'>, into: T): T;
  /** A turret as it is now. */
  turret(part: PartIdInit | TableOf<'PartId'>): TurretView;
  /** The same into the rows of a table, with no garbage. */
  turret<T extends TableOf<'TurretView'>>(part: PartIdInit | TableOf<'PartId'>, into: T): T;
  /** Every turret, in order of part. */
  turrets(): Array<TurretView>;
  /** The same into the rows of a table, with no garbage. */
  turrets<T extends TableOf<'TurretView'>>(into: T): T;
  /** Gives a body an umbrella. It may have several. */
  addUmbrella(body: BodyId, umbrella?: UmbrellaInit | TableOf<'Umbrella'>): UmbrellaId;
  /** Removes an umbrella, with its rounds and clouds. There are no events. */
  removeUmbrella(umbrella: UmbrellaId): void;
  /**
   * Gives an umbrella orders, which stand until the next. They steer its rounds: its clouds hurt all that is
   * hostile and nothing else.
   */
  orderUmbrella(umbrella: UmbrellaId, orders: OrdersInit | TableOf<'Orders'>): void;
  /** An umbrella's orders. */
  umbrellaOrders(umbrella: UmbrellaId): Orders;
  /** The same into the rows of a table, with no garbage. */
  umbrellaOrders<T extends TableOf<'Orders'>>(umbrella: UmbrellaId, into: T): T;
  /** An umbrella as it is now. */
  umbrella(umbrella: UmbrellaId): UmbrellaView;
  /** The same into the rows of a table, with no garbage. */
  umbrella<T extends TableOf<'UmbrellaView'>>(umbrella: UmbrellaId, into: T): T;
  /** Every umbrella, in the order in which they were added. */
  umbrellas(): Array<UmbrellaView>;
  /** The same into the rows of a table, with no garbage. */
  umbrellas<T extends TableOf<'UmbrellaView'>>(into: T): T;
  /** The rounds of umbrellas that have yet to burst. They are not among `projectiles`. */
  umbrellaRounds(): Array<Projectile>;
  /** The same into the rows of a table, with no garbage. */
  umbrellaRounds<T extends TableOf<'Projectile'>>(into: T): T;
  /** Every cloud. */
  clouds(): Array<CloudView>;
  /** The same into the rows of a table, with no garbage. */
  clouds<T extends TableOf<'CloudView'>>(into: T): T;
  /**
   * Adds a body as a missile, with the pose, velocity and team that it has been given. If it has no health and no
   * vital part, it is shot down by as much damage as its frailest part can take.
   */
  launchMissile(missile: MissileInit | TableOf<'Missile'>, body: BodyInit | TableOf<'Body'>, parts: ReadonlyArray<PartInit> | TableOf<'Part'>): BodyId;
  /** Gives a missile another target, such as a decoy, or none, so that it flies straight on. */
  retargetMissile(missile: BodyId, target: BodyId | null): void;
  /** Every missile that is still flying, in order of body. */
  missiles(): Array<MissileView>;
  /** The same into the rows of a table, with no garbage. */
  missiles<T extends TableOf<'MissileView'>>(into: T): T;
  /** Gives a body a pilot, in place of any that it had. The body is the pilot's handle. */
  addPilot(body: BodyId, pilot?: PilotInit | TableOf<'Pilot'>): void;
  /** Takes a body's pilot away. It coasts on. */
  removePilot(body: BodyId): void;
  /** Gives a pilot orders, which stand until the next. */
  orderPilot(body: BodyId, orders: OrdersInit | TableOf<'Orders'>): void;
  /** A pilot's orders. */
  pilotOrders(body: BodyId): Orders;
  /** The same into the rows of a table, with no garbage. */
  pilotOrders<T extends TableOf<'Orders'>>(body: BodyId, into: T): T;
  /** A pilot as it is now. */
  pilot(body: BodyId): PilotView;
  /** The same into the rows of a table, with no garbage. */
  pilot<T extends TableOf<'PilotView'>>(body: BodyId, into: T): T;
  /** The budget of items that are awake, and what counts as solid ground. */
  debris(): Debris;
  /** The same into the rows of a table, with no garbage. */
  debris<T extends TableOf<'Debris'>>(into: T): T;
  /**
   * Sets the budget of items that are awake, and what counts as solid ground, from the next step. **It replaces,
   * and does not merge:** a field that is left out goes back to its default. To change some fields, give `{
   * ...world.debris(), ...changes }`.
   */
  setDebris(debris: DebrisInit | TableOf<'Debris'>): void;
  /**
   * Makes a body that the host's engine simulates a loose item, which is awake from now. Called for an item, it
   * wakes it with this definition.
   */
  addItem(body: BodyId, item?: ItemInit | TableOf<'Item'>): void;
  /**
   * Topples a body, which splits into logs when its trunk meets the ground. The host's engine may hold it as fixed:
   * a `Wake` request sets it falling. The logs are items like `logs`, laid along the trunk, with its material,
   * layers, team and user number. A tree that is caught on something splits when such an item would freeze.
   */
  fell(body: BodyId, felling?: FellingInit | TableOf<'Felling'>, logs?: ItemInit | TableOf<'Item'>): void;
  /**
   * Has an item follow a carrier, `at` a pose in the carrier's frame. It collides with nothing, cannot be hit and
   * never wakes. Call it again to move it in the hand. If the carrier is removed, the item is dropped.
   */
  pickUp(item: BodyId, carrier: BodyId, at: PoseInit | TableOf<'Pose'>): void;
  /** Lets go of a carried item, with its carrier's velocity plus `toss`. Its time of physics starts afresh. */
  dropItem(item: BodyId, toss: Vec3Init): void;
  /** An item as it is now. */
  item(body: BodyId): ItemView;
  /** The same into the rows of a table, with no garbage. */
  item<T extends TableOf<'ItemView'>>(body: BodyId, into: T): T;
  /** Every item. */
  items(): Array<ItemView>;
  /** The same into the rows of a table, with no garbage. */
  items<T extends TableOf<'ItemView'>>(into: T): T;
  /**
   * Makes a body a unit, which stands. Its first parts must be the skeleton's `part` for each limb. When it is out
   * of action it goes limp, and is then dead. Revived, it gets up.
   */
  addUnit(body: BodyId, skeleton: Skeleton, unit?: UnitInit | TableOf<'Unit'>): void;
  /** Adds a body with a part of this material for each limb, and makes it a unit. */
  spawnUnit(body: BodyInit | TableOf<'Body'>, skeleton: Skeleton, unit: UnitInit | TableOf<'Unit'>, material: MaterialId): BodyId;
  /**
   * Gives a unit's animation at the end of the next step: the pose of each limb's bone, in the skeleton's frame. It
   * may be called at any time. A ragdoll takes no notice, and a unit that gets up blends into it.
   */
  animate(unit: BodyId, bones: ReadonlyArray<PoseInit> | TableOf<'Pose'>): void;
  /**
   * Makes a unit a ragdoll in the next step, with an impulse in N·s on one limb, at a position in the world. A
   * ragdoll is struck again, and a dead unit is not.
   */
  knockBack(limb: PartIdInit | TableOf<'PartId'>, position: Vec3Init, impulse: Vec3Init): void;
  /**
   * Says where the host's engine has ragdolls' limbs at the end of the next step, in the world, with their
   * velocities and spins. A move that is refused does not stop the others.
   */
  moveLimbs(moves: ReadonlyArray<MoveInit> | TableOf<'Move'>): void;
  /** A unit as it is now. */
  unit(body: BodyId): UnitView;
  /** The same into the rows of a table, with no garbage. */
  unit<T extends TableOf<'UnitView'>>(body: BodyId, into: T): T;
  /** A unit's definition. */
  unitDefinition(unit: BodyId): Unit;
  /** The same into the rows of a table, with no garbage. */
  unitDefinition<T extends TableOf<'Unit'>>(unit: BodyId, into: T): T;
  /** A unit's skeleton, which you own. */
  unitSkeleton(unit: BodyId): Skeleton;
  /** A unit's limbs as they are now: what to draw, and what a `Request.Ragdoll` asks for. */
  limbs(unit: BodyId): Array<LimbView>;
  /** The same into the rows of a table, with no garbage. */
  limbs<T extends TableOf<'LimbView'>>(unit: BodyId, into: T): T;
  /** Saves the world in memory. */
  snapshot(): Snapshot;
  /**
   * Puts the world back as it was, with no events or requests. Handles mean what they meant then, and the same
   * calls will give out the same handles again. Threads and lanes stay as they are.
   */
  restore(snapshot: Snapshot): void;
  /**
   * Starts to record, from the world as it is now, and drops any earlier recording. See `Replay`. It holds each
   * call that changes the world, and the events of each step, and grows until it is stopped. A rollback cuts it
   * back, so it holds each tick as that was last played. It needs `flak-combat/full`.
   */
  startRecording(): void;
  /**
   * The recording so far, as the bytes of a file. It goes on. After a panic in a call, it ends with that call. It
   * needs `flak-combat/full`.
   */
  recording(): Uint8Array<ArrayBuffer>;
  /** Ends the recording, and gives it as the bytes of a file. It needs `flak-combat/full`. */
  stopRecording(): Uint8Array<ArrayBuffer>;
  /** How many bytes the recording holds, besides its shapes, or None if there is no recording. */
  recordingSize(): number | null;
  /** Gives the recording, if there is one, a name to show for a body. */
  labelBody(body: BodyId, name: string): void;
  /** The same for a part. */
  labelPart(part: PartIdInit | TableOf<'PartId'>, name: string): void;
  /** The same for ammunition. */
  labelAmmo(ammo: AmmoId, name: string): void;
  /** The same for a material. */
  labelMaterial(material: MaterialId, name: string): void;
  /** The same for a shooter. */
  labelShooter(shooter: ShooterId, name: string): void;
  /** The same for a weapon. */
  labelWeapon(weapon: WeaponId, name: string): void;
  /**
   * Plays the next tick of the scenario or the replay that made this world. It gives false if there is none left.
   * It needs `flak-combat/full`.
   */
  playTick(): boolean;
  /** The first way in which a world that plays a replay has not done what was recorded. It needs `flak-combat/full`. */
  divergence(): Divergence | null;
  /** The same into the rows of a table, with no garbage. */
  divergence<T extends TableOf<'Divergence'>>(into: T): T;
  /**
   * Keeps how every body and part has moved for this many seconds, so that shots can `rewind` and `catchUp` by as
   * much. By default 0, which costs nothing. A body that stands still takes no room.
   */
  keepHistory(seconds: number): void;
  /** How many seconds a shot that is fired now can go back: what is kept, once that has passed. */
  history(): number;
  /**
   * Makes a shooter one that a client and a server share. Call it again whenever the latency changes. Each of its
   * shots gets a `key` from the shooter's and its count of rounds, so it has the same id, spread and ricochets on
   * both. `operate` and `aim` take a negative delay for an input that came late, and what it then fires catches up.
   * **It replaces, and does not merge:** a field that is left out goes back to its default.
   */
  setNetplay(shooter: ShooterId, netplay?: NetplayInit | TableOf<'Netplay'>): void;
  /** Saves one shooter's gun. */
  saveWeapon(shooter: ShooterId): SavedWeapon;
  /**
   * Puts one shooter's gun back as it was saved, in this world or one with the same definitions and clock. Nothing
   * else changes, and the shooter keeps its handle, source, user number and `Netplay`. Give it again the inputs and
   * aims since then, with negative delays. The next step takes it from then to now with no shots and no events,
   * since it has had those. A trigger that was held over `limits.HISTORY` ago is let go.
   */
  restoreWeapon(shooter: ShooterId, saved: SavedWeapon): void;
  /** What the scenario that this world plays calls a body. */
  bodyName(body: BodyId): string | null;
  /** The same for a part. */
  partName(part: PartIdInit | TableOf<'PartId'>): string | null;
  /** The same for ammunition. */
  ammoName(ammo: AmmoId): string | null;
}

/** What projectiles fly through. The default is a still day at sea level on Earth. */
export interface Surroundings {
  /** In m/s². */
  gravity: Vec3;
  /** The air at `seaLevel`. */
  air: Air;
  /** In m/s. */
  wind: Vec3;
  /** The Y at which `air` holds. By default 0. */
  seaLevel: number;
}
/** What to give for a {@link Surroundings}. A field that is left out has its default. */
export type SurroundingsInit = {
  /** In m/s². */
  gravity?: Vec3Init;
  /** The air at `seaLevel`. */
  air?: AirInit;
  /** In m/s. */
  wind?: Vec3Init;
  /** The Y at which `air` holds. By default 0. */
  seaLevel?: number;
};
export declare const Surroundings: {
  /** A new object with the default of every field. */
  default(): Surroundings;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Surroundings = keyof Surroundings>(...fields: F[]): TableOf<'Surroundings'> & Columns<Surroundings, F>;
  /** No gravity and no air. */
  space(): Surroundings;
  /** The same into the rows of a table, with no garbage. */
  space<T extends TableOf<'Surroundings'>>(into: T): T;
};

/** The air at sea level. It cools by 6.5 K a kilometre up to 11 km, and follows the standard atmosphere above that. */
export interface Air {
  /** In kelvin. */
  temperature: number;
  /** In Pa. */
  pressure: number;
  /** There is no air. */
  vacuum: boolean;
}
/** What to give for a {@link Air}. A field that is left out has its default. */
export type AirInit = {
  /** In kelvin. */
  temperature?: number;
  /** In Pa. */
  pressure?: number;
  /** There is no air. */
  vacuum?: boolean;
};
export declare const Air: {
  /** A new object with the default of every field. */
  default(): Air;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Air = keyof Air>(...fields: F[]): TableOf<'Air'> & Columns<Air, F>;
};

/** A set of vector instructions. Each gives the same bits, so this only matters for speed and for testing. */
export type Lanes =
  | 'Scalar' | 'Sse2' | 'Sse42' | 'Avx2' | 'Avx512' | 'Neon' | 'Simd128';
export declare const Lanes: {
  /** One projectile at a time. */
  readonly Scalar: 'Scalar';
  /** Two at a time, on any x86-64. */
  readonly Sse2: 'Sse2';
  /** Two at a time, on x86-64-v2. */
  readonly Sse42: 'Sse42';
  /** Four at a time, on x86-64-v3. */
  readonly Avx2: 'Avx2';
  /** Eight at a time, on Ice Lake, Zen 4 and later. */
  readonly Avx512: 'Avx512';
  /** Two at a time, on aarch64. */
  readonly Neon: 'Neon';
  /** Two at a time, in WebAssembly that is built with the target feature `simd128`. */
  readonly Simd128: 'Simd128';
};

/** A `Task` in a world. It goes stale when the task is removed, or has run for the last time. */
export type TaskId = Handle<'TaskId'>;
export declare const TaskId: {
  /** Its number without its kind, as Rust's `toBits` gives it. None is 0. */
  number(taskId: TaskId): bigint;
  /** The handle that has this number. */
  fromNumber(number: bigint | number): TaskId;
};

/**
 * Work of the host's that can wait. It comes back as a `Request.TaskDue` at the end of a tick in its window, chosen
 * so that no tick carries much more than another.
 */
export interface ScheduledTask {
  /** The least and the most seconds until it runs, or between its runs. */
  window: Interval;
  /** It runs again and again. Its first run may then come at any time before the window's end. */
  repeats: boolean;
  /** Its cost, in the unit of `stepWithLoad`. By default 1, which is what an umbrella's scan costs. */
  cost: number;
  /** The host's own number, returned in the request. */
  user: number;
}
/** What to give for a {@link ScheduledTask}. A field that is left out has its default. */
export type ScheduledTaskInit = {
  /** The least and the most seconds until it runs, or between its runs. */
  window?: IntervalInit;
  /** It runs again and again. Its first run may then come at any time before the window's end. */
  repeats?: boolean;
  /** Its cost, in the unit of `stepWithLoad`. By default 1, which is what an umbrella's scan costs. */
  cost?: number;
  /** The host's own number, returned in the request. */
  user?: number;
};
export declare const ScheduledTask: {
  /** A new object with the default of every field. */
  default(): ScheduledTask;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof ScheduledTask = keyof ScheduledTask>(...fields: F[]): TableOf<'ScheduledTask'> & Columns<ScheduledTask, F>;
};

/** A kind of ammunition in a world. */
export type AmmoId = Handle<'AmmoId'>;
export declare const AmmoId: {
  /** Its number without its kind, as Rust's `toBits` gives it. None is 0. */
  number(ammoId: AmmoId): bigint;
  /** The handle that has this number. */
  fromNumber(number: bigint | number): AmmoId;
};

/**
 * A kind of projectile: a bullet, an arrow, a grenade, a bolt of plasma, a laser. The default is a 9 mm slug of 8 g
 * at 360 m/s.
 */
export interface Ammo {
  /** Mass, in kg. */
  mass: number;
  /** Diameter, in metres. It sets drag, penetration and wounds. What is hit depends on `radius` instead. */
  diameter: number;
  /** Speed at the muzzle, in m/s. */
  speed: number;
  /** Length, in metres. By default, that of a cylinder of its mass, diameter and density. */
  length: number | null;
  /** Density, in kg/m³. By default 7,850, which is steel. */
  density: number;
  /** The drag coefficient of its nose in a Poncelet material. By default 1. */
  nose: number;
  /** Damage for each N·s of momentum that it loses to a part. By default 1. */
  damage: number;
  /** Seconds until it expires, or that a beam stays on. By default 30. */
  lifetime: number;
  /** How far an instant shot or a beam reaches, in metres. By default 10,000. */
  range: number;
  /** How the air slows it. By default it does not. */
  drag: Drag;
  /** It hits as a ball of this radius, in metres, as an arcade bolt does. By default 0, a point. */
  radius: number;
  /** It hits only bodies whose `layers` share a bit with this. By default all. */
  mask: number;
  /** Whether it takes time to arrive. */
  travel: Travel;
  /** It bounces until it lies still, as a grenade does. It sinks in a liquid, and goes on through what it breaks. */
  bounce: Bounce | null;
  /** It stays where it stops and moves with that part until it expires, as an arrow does. */
  sticks: boolean;
  /** How many seconds of its path to keep as a `Trail`. By default 0, no trail. */
  trail: number;
  /** What makes it burst. By default nothing does. */
  fuze: Fuze | null;
  /** What it throws when it bursts. */
  fragments: Fragments | null;
  /** Its pressure wave when it bursts. */
  blast: Blast | null;
  /** A `Weapon` fires several of it as one round. A `Shot` is always one projectile. */
  pellets: Pellets | null;
  /** It opens as it goes into a part, as a hollow point does. */
  expands: Expansion | null;
  /**
   * The pressure that flattens it, in Pa. In a stronger Poncelet material its cross-section is multiplied by the
   * strength over this, up to four times. By default nothing flattens it.
   */
  hardness: number | null;
  /**
   * The mass of powder in its cartridge, in kg. The gas adds to a `Weapon`'s recoil. By default, in a weapon with
   * `cases`, it is a gram for each kJ at the muzzle, and in any other there is none.
   */
  powder: number | null;
  /** The kind of its damage: any word that a part or a material `takes`. By default `"kinetic"`. */
  kind: string | null;
  /**
   * A flat damage for each body that it hits, in place of that by momentum. It counts by the most tender part that
   * it meets there, and armour and shields on the way each take it too.
   */
  hitDamage: number | null;
  /** How the damage of its hits falls with distance. By default it does not. */
  falloff: Falloff | null;
  /** It sets alight what it hits, and so do its fragments and its blast. */
  burn: Burn | null;
  /** The world's gravity on it is multiplied by this. By default 1. */
  gravity: number;
  /** It speeds up in flight. */
  motor: Motor | null;
  /** It steers itself. */
  homing: Homing | null;
  /** Other ammunition that it throws when it bursts. */
  payload: Payload | null;
  /** The damage that shoots it down. With this it can be hit, as a ball of its `radius`. */
  integrity: number | null;
  /** With this it is a decoy, as a body of that `signature` is. */
  signature: number | null;
  /** The layers that it is on, if it can be hit. By default 1. */
  layers: number;
}
/** What to give for a {@link Ammo}. A field that is left out has its default. */
export type AmmoInit = {
  /** Mass, in kg. */
  mass?: number;
  /** Diameter, in metres. It sets drag, penetration and wounds. What is hit depends on `radius` instead. */
  diameter?: number;
  /** Speed at the muzzle, in m/s. */
  speed?: number;
  /** Length, in metres. By default, that of a cylinder of its mass, diameter and density. */
  length?: number | null;
  /** Density, in kg/m³. By default 7,850, which is steel. */
  density?: number;
  /** The drag coefficient of its nose in a Poncelet material. By default 1. */
  nose?: number;
  /** Damage for each N·s of momentum that it loses to a part. By default 1. */
  damage?: number;
  /** Seconds until it expires, or that a beam stays on. By default 30. */
  lifetime?: number;
  /** How far an instant shot or a beam reaches, in metres. By default 10,000. */
  range?: number;
  /** How the air slows it. By default it does not. */
  drag?: DragInit;
  /** It hits as a ball of this radius, in metres, as an arcade bolt does. By default 0, a point. */
  radius?: number;
  /** It hits only bodies whose `layers` share a bit with this. By default all. */
  mask?: number;
  /** Whether it takes time to arrive. */
  travel?: TravelInit;
  /** It bounces until it lies still, as a grenade does. It sinks in a liquid, and goes on through what it breaks. */
  bounce?: BounceInit | null;
  /** It stays where it stops and moves with that part until it expires, as an arrow does. */
  sticks?: boolean;
  /** How many seconds of its path to keep as a `Trail`. By default 0, no trail. */
  trail?: number;
  /** What makes it burst. By default nothing does. */
  fuze?: FuzeInit | null;
  /** What it throws when it bursts. */
  fragments?: FragmentsInit | null;
  /** Its pressure wave when it bursts. */
  blast?: BlastInit | null;
  /** A `Weapon` fires several of it as one round. A `Shot` is always one projectile. */
  pellets?: PelletsInit | null;
  /** It opens as it goes into a part, as a hollow point does. */
  expands?: ExpansionInit | null;
  /**
   * The pressure that flattens it, in Pa. In a stronger Poncelet material its cross-section is multiplied by the
   * strength over this, up to four times. By default nothing flattens it.
   */
  hardness?: number | null;
  /**
   * The mass of powder in its cartridge, in kg. The gas adds to a `Weapon`'s recoil. By default, in a weapon with
   * `cases`, it is a gram for each kJ at the muzzle, and in any other there is none.
   */
  powder?: number | null;
  /** The kind of its damage: any word that a part or a material `takes`. By default `"kinetic"`. */
  kind?: string | null;
  /**
   * A flat damage for each body that it hits, in place of that by momentum. It counts by the most tender part that
   * it meets there, and armour and shields on the way each take it too.
   */
  hitDamage?: number | null;
  /** How the damage of its hits falls with distance. By default it does not. */
  falloff?: FalloffInit | null;
  /** It sets alight what it hits, and so do its fragments and its blast. */
  burn?: BurnInit | null;
  /** The world's gravity on it is multiplied by this. By default 1. */
  gravity?: number;
  /** It speeds up in flight. */
  motor?: MotorInit | null;
  /** It steers itself. */
  homing?: HomingInit | null;
  /** Other ammunition that it throws when it bursts. */
  payload?: PayloadInit | null;
  /** The damage that shoots it down. With this it can be hit, as a ball of its `radius`. */
  integrity?: number | null;
  /** With this it is a decoy, as a body of that `signature` is. */
  signature?: number | null;
  /** The layers that it is on, if it can be hit. By default 1. */
  layers?: number;
};
export declare const Ammo: {
  /** A new object with the default of every field. */
  default(): Ammo;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Ammo = keyof Ammo>(...fields: F[]): TableOf<'Ammo'> & Columns<Ammo, F>;
  /** A steel projectile with no drag, of `mass` kg and `diameter` metres, that leaves at `speed` m/s. */
  'new'(mass: number, diameter: number, speed: number): Ammo;
  /** The same into the rows of a table, with no garbage. */
  'new'<T extends TableOf<'Ammo'>>(mass: number, diameter: number, speed: number, into: T): T;
};

/** How a bullet opens. It does so on entering the first part that it meets fast enough, and stays open. */
export interface Expansion {
  /** Its diameter from then on, in metres. */
  to: number;
  /** It opens only if it meets the part faster than this, in m/s. */
  above: number;
}
/** What to give for a {@link Expansion}. A field that is left out has its default. */
export type ExpansionInit = {
  /** Its diameter from then on, in metres. */
  to?: number;
  /** It opens only if it meets the part faster than this, in m/s. */
  above?: number;
};
export declare const Expansion: {
  /** A new object with the default of every field. */
  default(): Expansion;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Expansion = keyof Expansion>(...fields: F[]): TableOf<'Expansion'> & Columns<Expansion, F>;
};

/** How the air slows a projectile. */
export type DragKind =
  | 'None' | 'G1' | 'G7' | 'Constant' | 'Table';
export declare const DragKind: {
  /** Not at all. */
  readonly None: 'None';
  /** As the standard flat-based bullet, with this ballistic coefficient in lb/in². */
  readonly G1: 'G1';
  /** As the standard boat-tailed bullet, with this ballistic coefficient in lb/in². */
  readonly G7: 'G7';
  /** With this drag coefficient at every speed, on its own mass and diameter. */
  readonly Constant: 'Constant';
  /**
   * With rows of `[mach, drag coefficient]` in rising Mach, on its own mass and diameter. The table is linear
   * between rows and level past its ends.
   */
  readonly Table: 'Table';
};

/** How the air slows a projectile. */
export type Drag =
  | {
    kind: 'None';
  }
  | {
    kind: 'G1';
    /** The ballistic coefficient, or the constant drag coefficient. */
    coefficient: number;
  }
  | {
    kind: 'G7';
    /** The ballistic coefficient, or the constant drag coefficient. */
    coefficient: number;
  }
  | {
    kind: 'Constant';
    /** The ballistic coefficient, or the constant drag coefficient. */
    coefficient: number;
  }
  | {
    kind: 'Table';
    /** The rows of a table: `x` is the Mach number, and `y` the drag coefficient. */
    table: Array<Vec2>;
  };
/** What to give for a {@link Drag}. A kind that needs no field may be its name alone. */
export type DragInit =
  | 'None'
  | {
    kind: 'None';
  }
  | {
    kind: 'G1';
    /** The ballistic coefficient, or the constant drag coefficient. */
    coefficient: number;
  }
  | {
    kind: 'G7';
    /** The ballistic coefficient, or the constant drag coefficient. */
    coefficient: number;
  }
  | {
    kind: 'Constant';
    /** The ballistic coefficient, or the constant drag coefficient. */
    coefficient: number;
  }
  | {
    kind: 'Table';
    /** The rows of a table: `x` is the Mach number, and `y` the drag coefficient. */
    table: ReadonlyArray<Vec2Init>;
  };
export declare const Drag: {
  /** A new object with the default of every field. */
  default(): Drag;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<Drag> = keyof Flat<Drag>>(...fields: F[]): TableOf<'Drag'> & Columns<Flat<Drag>, F>;
};

/** How a shot gets to where it is going. */
export type TravelKind =
  | 'Ballistic' | 'Instant' | 'Beam';
export declare const TravelKind: {
  /** It flies, under gravity and drag. */
  readonly Ballistic: 'Ballistic';
  /**
   * Hitscan. It pierces and ricochets as any projectile does, but in straight lines and all at the time it is
   * fired.
   */
  readonly Instant: 'Instant';
  /** A steady ray that does this much damage a second to the first part in its way. */
  readonly Beam: 'Beam';
};

/** How a shot gets to where it is going. */
export type Travel =
  | {
    kind: 'Ballistic';
  }
  | {
    kind: 'Instant';
  }
  | {
    kind: 'Beam';
    /** A beam's damage a second. */
    power: number;
  };
/** What to give for a {@link Travel}. A kind that needs no field may be its name alone. */
export type TravelInit =
  | 'Ballistic'
  | 'Instant'
  | {
    kind: 'Ballistic';
  }
  | {
    kind: 'Instant';
  }
  | {
    kind: 'Beam';
    /** A beam's damage a second. */
    power: number;
  };
export declare const Travel: {
  /** A new object with the default of every field. */
  default(): Travel;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<Travel> = keyof Flat<Travel>>(...fields: F[]): TableOf<'Travel'> & Columns<Flat<Travel>, F>;
};

/** How a grenade bounces. */
export interface Bounce {
  /** The share of its speed into a surface that it gets back, from 0 to 1. By default 0.4. */
  restitution: number;
  /** Coulomb's coefficient of friction. By default 0.5. */
  friction: number;
}
/** What to give for a {@link Bounce}. A field that is left out has its default. */
export type BounceInit = {
  /** The share of its speed into a surface that it gets back, from 0 to 1. By default 0.4. */
  restitution?: number;
  /** Coulomb's coefficient of friction. By default 0.5. */
  friction?: number;
};
export declare const Bounce: {
  /** A new object with the default of every field. */
  default(): Bounce;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Bounce = keyof Bounce>(...fields: F[]): TableOf<'Bounce'> & Columns<Bounce, F>;
};

/** The shot in a cartridge. The `Ammo` then describes one pellet. */
export interface Pellets {
  /** How many. */
  count: number;
  /** The mean angle between a pellet and the middle of the pattern, in radians. */
  spread: number;
}
/** What to give for a {@link Pellets}. A field that is left out has its default. */
export type PelletsInit = {
  /** How many. */
  count?: number;
  /** The mean angle between a pellet and the middle of the pattern, in radians. */
  spread?: number;
};
export declare const Pellets: {
  /** A new object with the default of every field. */
  default(): Pellets;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Pellets = keyof Pellets>(...fields: F[]): TableOf<'Pellets'> & Columns<Pellets, F>;
};

/** What makes a shell burst. Bursts are solved inside the tick, on the path as flown. */
export interface Fuze {
  /** What sets it off. */
  trigger: Trigger;
  /** The seconds from firing between which it is live. By default it always is. */
  window: Interval | null;
  /** It bursts this many seconds from firing if nothing has set it off, whatever its window. */
  selfDestruct: number | null;
  /** It is also a contact fuze, with this delay in seconds. */
  orContact: number | null;
  /** It is also a timed fuze, of this many seconds. */
  orTimed: number | null;
  /** It is also a barometric fuze, at this altitude in metres. */
  orBarometric: number | null;
  /** Neither touching nor nearing the body that fired it, or a friend of that, sets it off. */
  ignoreFriends: boolean;
}
/** What to give for a {@link Fuze}. A field that is left out has its default. */
export type FuzeInit = {
  /** What sets it off. */
  trigger?: TriggerInit;
  /** The seconds from firing between which it is live. By default it always is. */
  window?: IntervalInit | null;
  /** It bursts this many seconds from firing if nothing has set it off, whatever its window. */
  selfDestruct?: number | null;
  /** It is also a contact fuze, with this delay in seconds. */
  orContact?: number | null;
  /** It is also a timed fuze, of this many seconds. */
  orTimed?: number | null;
  /** It is also a barometric fuze, at this altitude in metres. */
  orBarometric?: number | null;
  /** Neither touching nor nearing the body that fired it, or a friend of that, sets it off. */
  ignoreFriends?: boolean;
};
export declare const Fuze: {
  /** A new object with the default of every field. */
  default(): Fuze;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Fuze = keyof Fuze>(...fields: F[]): TableOf<'Fuze'> & Columns<Fuze, F>;
};

/** What sets a `Fuze` off. Its variants may gain fields, so the fuze's constructors make them. */
export type TriggerKind =
  | 'Contact' | 'Timed' | 'Barometric' | 'Proximity';
export declare const TriggerKind: {
  /** Entering a part. A ricochet is not enough, but a grenade's bounce is. */
  readonly Contact: 'Contact';
  /** A timer. */
  readonly Timed: 'Timed';
  /** Crossing a height, up or down. */
  readonly Barometric: 'Barometric';
  /** Coming near any body that triggers fuzes: friend, foe or wreck. */
  readonly Proximity: 'Proximity';
};

/** What sets a `Fuze` off. Its variants may gain fields, so the fuze's constructors make them. */
export type Trigger =
  | {
    kind: 'Contact';
    /** Seconds from contact until it bursts. */
    delay: number;
  }
  | {
    kind: 'Timed';
    /** Seconds from firing, for a timer. */
    after: number;
  }
  | {
    kind: 'Barometric';
    /** Metres over sea level. */
    altitude: number;
  }
  | {
    kind: 'Proximity';
    /** It bursts this far from a body's nearest surface, in metres. */
    detonateAt: number;
    /** Within this distance it also bursts when its distance to a body stops falling. */
    armAt: number;
  };
/** What to give for a {@link Trigger}. A kind that needs no field may be its name alone. */
export type TriggerInit =
  | 'Contact'
  | {
    kind: 'Contact';
    /** Seconds from contact until it bursts. */
    delay?: number;
  }
  | {
    kind: 'Timed';
    /** Seconds from firing, for a timer. */
    after: number;
  }
  | {
    kind: 'Barometric';
    /** Metres over sea level. */
    altitude: number;
  }
  | {
    kind: 'Proximity';
    /** It bursts this far from a body's nearest surface, in metres. */
    detonateAt: number;
    /** Within this distance it also bursts when its distance to a body stops falling. */
    armAt: number;
  };
export declare const Trigger: {
  /** A new object with the default of every field. */
  default(): Trigger;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<Trigger> = keyof Flat<Trigger>>(...fields: F[]): TableOf<'Trigger'> & Columns<Flat<Trigger>, F>;
};

/**
 * The steel balls that a burst throws, each in its own random direction. Each hits as a bullet does. Only those
 * that could hit something are made, and their hits are distributed as if all had been.
 */
export interface Fragments {
  /** How many. */
  count: number;
  /** The mass of each, in kg. */
  mass: number;
  /** Their speed, in m/s. */
  speed: number;
  /** The share of the shell's velocity that is added to theirs, from 0 to 1. By default 0. */
  inherit: number;
  /** How the air slows them. By default it does not. */
  drag: Drag;
  /** How far they fly, in metres. By default 150. */
  range: number;
}
/** What to give for a {@link Fragments}. A field that is left out has its default. */
export type FragmentsInit = {
  /** How many. */
  count?: number;
  /** The mass of each, in kg. */
  mass?: number;
  /** Their speed, in m/s. */
  speed?: number;
  /** The share of the shell's velocity that is added to theirs, from 0 to 1. By default 0. */
  inherit?: number;
  /** How the air slows them. By default it does not. */
  drag?: DragInit;
  /** How far they fly, in metres. By default 150. */
  range?: number;
};
export declare const Fragments: {
  /** A new object with the default of every field. */
  default(): Fragments;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Fragments = keyof Fragments>(...fields: F[]): TableOf<'Fragments'> & Columns<Fragments, F>;
};

/**
 * The pressure wave of a burst. At a distance d from a body's nearest surface it has (1 − d/radius)² of its
 * strength. The body takes the share of that to which it is exposed, divided among its parts by how much of each
 * is.
 */
export interface Blast {
  /** How far it reaches, in metres. */
  radius: number;
  /** The impulse on a body that it touches, in N·s. */
  impulse: number;
  /** The damage to a body that it touches, however many parts that has. */
  damage: number;
  /**
   * The radius of the bowl that it digs in a heightfield, and of the hole that it opens in a material that has
   * holes.
   */
  crater: number | null;
}
/** What to give for a {@link Blast}. A field that is left out has its default. */
export type BlastInit = {
  /** How far it reaches, in metres. */
  radius?: number;
  /** The impulse on a body that it touches, in N·s. */
  impulse?: number;
  /** The damage to a body that it touches, however many parts that has. */
  damage?: number;
  /**
   * The radius of the bowl that it digs in a heightfield, and of the hole that it opens in a material that has
   * holes.
   */
  crater?: number | null;
};
export declare const Blast: {
  /** A new object with the default of every field. */
  default(): Blast;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Blast = keyof Blast>(...fields: F[]): TableOf<'Blast'> & Columns<Blast, F>;
};

/**
 * Other ammunition that a burst throws along the shell's path: bomblets, canister, or a shaped charge's jet. Each
 * is a whole projectile, with its own fuze, homing and payload.
 */
export interface Payload {
  /** What it throws, as that is defined at the moment of the burst. It cannot be a beam. */
  ammo: AmmoId;
  /** How many. By default 1. */
  count: number;
  /** The half-angle of the cone that they fill, about the shell's path, in radians. By default 0. */
  cone: number;
  /** Their speed, in m/s. By default, that of their own ammunition. */
  speed: number | null;
  /** The share of the shell's velocity that is added to theirs, from 0 to 1. By default 0. */
  inherit: number;
}
/** What to give for a {@link Payload}. A field that is left out has its default. */
export type PayloadInit = {
  /** What it throws, as that is defined at the moment of the burst. It cannot be a beam. */
  ammo?: AmmoId | null;
  /** How many. By default 1. */
  count?: number;
  /** The half-angle of the cone that they fill, about the shell's path, in radians. By default 0. */
  cone?: number;
  /** Their speed, in m/s. By default, that of their own ammunition. */
  speed?: number | null;
  /** The share of the shell's velocity that is added to theirs, from 0 to 1. By default 0. */
  inherit?: number;
};
export declare const Payload: {
  /** A new object with the default of every field. */
  default(): Payload;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Payload = keyof Payload>(...fields: F[]): TableOf<'Payload'> & Columns<Payload, F>;
};

/** How the damage of a hit falls with the distance from the muzzle, in a straight line. */
export interface Falloff {
  /** It does full damage up to this many metres. By default 0. */
  start: number;
  /** From there it falls evenly, until this many metres. */
  end: number;
  /** The share of its damage that it does there and beyond, from 0 to 1. By default 0. */
  keep: number;
}
/** What to give for a {@link Falloff}. A field that is left out has its default. */
export type FalloffInit = {
  /** It does full damage up to this many metres. By default 0. */
  start?: number;
  /** From there it falls evenly, until this many metres. */
  end?: number;
  /** The share of its damage that it does there and beyond, from 0 to 1. By default 0. */
  keep?: number;
};
export declare const Falloff: {
  /** A new object with the default of every field. */
  default(): Falloff;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Falloff = keyof Falloff>(...fields: F[]): TableOf<'Falloff'> & Columns<Falloff, F>;
};

/**
 * Damage that goes on after a hit: fire, acid or poison. Another hit by the same ammunition starts it afresh, and
 * other ammunition adds to it.
 */
export interface Burn {
  /** Damage a second, to the part that was hit. */
  damage: number;
  /** For how many seconds. */
  duration: number;
}
/** What to give for a {@link Burn}. A field that is left out has its default. */
export type BurnInit = {
  /** Damage a second, to the part that was hit. */
  damage?: number;
  /** For how many seconds. */
  duration?: number;
};
export declare const Burn: {
  /** A new object with the default of every field. */
  default(): Burn;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Burn = keyof Burn>(...fields: F[]): TableOf<'Burn'> & Columns<Burn, F>;
};

/** A rocket motor. It pushes a projectile along its own path. */
export interface Motor {
  /** In m/s². */
  acceleration: number;
  /** The seconds for which it burns. */
  duration: number;
  /** Seconds from firing until it lights. By default 0. */
  delay: number;
}
/** What to give for a {@link Motor}. A field that is left out has its default. */
export type MotorInit = {
  /** In m/s². */
  acceleration?: number;
  /** The seconds for which it burns. */
  duration?: number;
  /** Seconds from firing until it lights. By default 0. */
  delay?: number;
};
export declare const Motor: {
  /** A new object with the default of every field. */
  default(): Motor;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Motor = keyof Motor>(...fields: F[]): TableOf<'Motor'> & Columns<Motor, F>;
};

/**
 * How a projectile steers. It goes for its shot's `target`, or else for the best hostile body that it sees in its
 * cone, and leads that. Turning costs it no speed.
 */
export interface Homing {
  /** The fastest that its course turns, in rad/s. By default a quarter turn a second. */
  turnRate: number;
  /** It sees targets and decoys within this angle of its course, in radians. By default 30°. */
  cone: number;
  /** And within this many metres. By default 2,000. */
  range: number;
}
/** What to give for a {@link Homing}. A field that is left out has its default. */
export type HomingInit = {
  /** The fastest that its course turns, in rad/s. By default a quarter turn a second. */
  turnRate?: number;
  /** It sees targets and decoys within this angle of its course, in radians. By default 30°. */
  cone?: number;
  /** And within this many metres. By default 2,000. */
  range?: number;
};
export declare const Homing: {
  /** A new object with the default of every field. */
  default(): Homing;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Homing = keyof Homing>(...fields: F[]): TableOf<'Homing'> & Columns<Homing, F>;
};

/** A material in a world. */
export type MaterialId = Handle<'MaterialId'>;
export declare const MaterialId: {
  /** Its number without its kind, as Rust's `toBits` gives it. None is 0. */
  number(materialId: MaterialId): bigint;
  /** The handle that has this number. */
  fromNumber(number: bigint | number): MaterialId;
};

/** What a part does to a projectile that meets it. The default stops everything at the surface. */
export interface Material {
  /** What happens to a projectile that does not bounce off. */
  response: Response;
  /** When projectiles glance off. Without it they never do. */
  ricochet: Ricochet | null;
  /** The fragments thrown behind an exit. */
  spall: Spall | null;
  /**
   * For Poncelet, it multiplies a projectile's `nose`. By default 1. Gel parts round a bullet and has less, and
   * sand packs ahead of one and has more.
   */
  drag: number;
  /**
   * Nothing bounces on it, a denser projectile that outlasts its stop sinks in it, and it gives no shelter from
   * blast. Its response must have a density.
   */
  liquid: boolean;
  /** A round that goes right through leaves a hole of this many times its diameter. By default it leaves none. */
  hole: number | null;
  /** Each part of it resists in proportion to the integrity that it has left. */
  wears: boolean;
  /** How much it takes of each kind of damage. It takes all of a kind that is not listed. */
  takes: Array<Takes>;
  /** It turns back shots and beams, which then belong to its body. */
  reflects: Reflection | null;
}
/** What to give for a {@link Material}. A field that is left out has its default. */
export type MaterialInit = {
  /** What happens to a projectile that does not bounce off. */
  response?: ResponseInit;
  /** When projectiles glance off. Without it they never do. */
  ricochet?: RicochetInit | null;
  /** The fragments thrown behind an exit. */
  spall?: SpallInit | null;
  /**
   * For Poncelet, it multiplies a projectile's `nose`. By default 1. Gel parts round a bullet and has less, and
   * sand packs ahead of one and has more.
   */
  drag?: number;
  /**
   * Nothing bounces on it, a denser projectile that outlasts its stop sinks in it, and it gives no shelter from
   * blast. Its response must have a density.
   */
  liquid?: boolean;
  /** A round that goes right through leaves a hole of this many times its diameter. By default it leaves none. */
  hole?: number | null;
  /** Each part of it resists in proportion to the integrity that it has left. */
  wears?: boolean;
  /** How much it takes of each kind of damage. It takes all of a kind that is not listed. */
  takes?: ReadonlyArray<TakesInit>;
  /** It turns back shots and beams, which then belong to its body. */
  reflects?: ReflectionInit | null;
};
export declare const Material: {
  /** A new object with the default of every field. */
  default(): Material;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Material = keyof Material>(...fields: F[]): TableOf<'Material'> & Columns<Material, F>;
  /** Foliage or cloth, which a projectile passes with this chance, keeping this share of its speed. */
  thin(chance: number, keep: number): Material;
  /** The same into the rows of a table, with no garbage. */
  thin<T extends TableOf<'Material'>>(chance: number, keep: number, into: T): T;
  /** A solid of this density in kg/m³, into which a projectile goes as deep at any speed. */
  newton(density: number): Material;
  /** The same into the rows of a table, with no garbage. */
  newton<T extends TableOf<'Material'>>(density: number, into: T): T;
  /** A solid of this density in kg/m³ and strength in Pa, into which a faster projectile goes deeper. */
  poncelet(density: number, strength: number): Material;
  /** The same into the rows of a table, with no garbage. */
  poncelet<T extends TableOf<'Material'>>(density: number, strength: number, into: T): T;
};

/** How a material slows a projectile. Its variants may gain fields, so `Material`'s constructors make them. */
export type ResponseKind =
  | 'Absorb' | 'Thin' | 'Newton' | 'Poncelet';
export declare const ResponseKind: {
  /** It stops at the surface. */
  readonly Absorb: 'Absorb';
  /** Foliage, cloth, a chain-link fence: thickness does not matter. */
  readonly Thin: 'Thin';
  /** It goes its length × its density ÷ this density deep, whatever its speed. */
  readonly Newton: 'Newton';
  /** It is slowed by the material's strength and inertia, so speed matters. */
  readonly Poncelet: 'Poncelet';
};

/** How a material slows a projectile. Its variants may gain fields, so `Material`'s constructors make them. */
export type Response =
  | {
    kind: 'Absorb';
  }
  | {
    kind: 'Thin';
    /** The probability that it passes. Otherwise it stops at the surface. */
    chance: number;
    /** The share of its speed that it keeps. */
    keep: number;
  }
  | {
    kind: 'Newton';
    /** The material's density, in kg/m³. */
    density: number;
  }
  | {
    kind: 'Poncelet';
    /** The material's density, in kg/m³. */
    density: number;
    /** The pressure with which the material resists, in Pa. */
    strength: number;
  };
/** What to give for a {@link Response}. A kind that needs no field may be its name alone. */
export type ResponseInit =
  | 'Absorb'
  | {
    kind: 'Absorb';
  }
  | {
    kind: 'Thin';
    /** The probability that it passes. Otherwise it stops at the surface. */
    chance: number;
    /** The share of its speed that it keeps. */
    keep: number;
  }
  | {
    kind: 'Newton';
    /** The material's density, in kg/m³. */
    density: number;
  }
  | {
    kind: 'Poncelet';
    /** The material's density, in kg/m³. */
    density: number;
    /** The pressure with which the material resists, in Pa. */
    strength: number;
  };
export declare const Response: {
  /** A new object with the default of every field. */
  default(): Response;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<Response> = keyof Flat<Response>>(...fields: F[]): TableOf<'Response'> & Columns<Flat<Response>, F>;
};

/**
 * When a projectile from open air glances off. At the angle θ between its path and the surface, it does with the
 * probability p = 1 / (1 + exp((θ − `halfAngle`) / `dropOff`)). A projectile that could go through the part is less
 * likely to, and one that could go twice as deep never does.
 */
export interface Ricochet {
  /** The angle at which half bounce, in radians. By default 10°. */
  halfAngle: number;
  /** How gradually the odds change about that angle, in radians. By default 2°. At 0 they change at once. */
  dropOff: number;
  /** The bounce is turned at random, with σ = `scatter`·(1 − p) on each axis, in radians. By default 0. */
  scatter: number;
  /** It keeps `keep`·cos θ of its speed. By default 0.9. */
  keep: number;
}
/** What to give for a {@link Ricochet}. A field that is left out has its default. */
export type RicochetInit = {
  /** The angle at which half bounce, in radians. By default 10°. */
  halfAngle?: number;
  /** How gradually the odds change about that angle, in radians. By default 2°. At 0 they change at once. */
  dropOff?: number;
  /** The bounce is turned at random, with σ = `scatter`·(1 − p) on each axis, in radians. By default 0. */
  scatter?: number;
  /** It keeps `keep`·cos θ of its speed. By default 0.9. */
  keep?: number;
};
export declare const Ricochet: {
  /** A new object with the default of every field. */
  default(): Ricochet;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Ricochet = keyof Ricochet>(...fields: F[]): TableOf<'Ricochet'> & Columns<Ricochet, F>;
};

/**
 * Fragments that a projectile knocks out of the far side of a part. They have its mask, together never carry more
 * energy than it lost there, and throw no spall of their own. The default is eight of half a gram.
 */
export interface Spall {
  /**
   * How many, behind a part that all but stops the projectile. A thinner part throws the share of this that the
   * projectile lost of its energy.
   */
  count: number;
  /** The mass of each, in kg. It is a ball of the material's density, or of steel if the material has none. */
  mass: number;
  /** The half-angle of their cone about the projectile's path, in radians. By default 25°. */
  cone: number;
  /** Their speed, as a share of the projectile's on leaving. By default 0.6. */
  speed: number;
  /** Seconds until they expire. By default 0.25. */
  lifetime: number;
}
/** What to give for a {@link Spall}. A field that is left out has its default. */
export type SpallInit = {
  /**
   * How many, behind a part that all but stops the projectile. A thinner part throws the share of this that the
   * projectile lost of its energy.
   */
  count?: number;
  /** The mass of each, in kg. It is a ball of the material's density, or of steel if the material has none. */
  mass?: number;
  /** The half-angle of their cone about the projectile's path, in radians. By default 25°. */
  cone?: number;
  /** Their speed, as a share of the projectile's on leaving. By default 0.6. */
  speed?: number;
  /** Seconds until they expire. By default 0.25. */
  lifetime?: number;
};
export declare const Spall: {
  /** A new object with the default of every field. */
  default(): Spall;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Spall = keyof Spall>(...fields: F[]): TableOf<'Spall'> & Columns<Spall, F>;
};

/** How much of one kind of damage a part or a material takes. */
export interface Takes {
  /** The `kind` of damage. */
  kind: string | null;
  /** What damage of that kind is multiplied by. */
  factor: number;
}
/** What to give for a {@link Takes}. A field that is left out has its default. */
export type TakesInit = {
  /** The `kind` of damage. */
  kind?: string | null;
  /** What damage of that kind is multiplied by. */
  factor?: number;
};
export declare const Takes: {
  /** A new object with the default of every field. */
  default(): Takes;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Takes = keyof Takes>(...fields: F[]): TableOf<'Takes'> & Columns<Takes, F>;
};

/**
 * How a material reflects. What it reflects does it no damage, unless it is a shield or falls off: such a part is
 * charged as if it had stopped the shot, and lets through one that it cannot pay for.
 */
export interface Reflection {
  /** It reflects only ammunition of this `kind`. By default it reflects all. */
  kind: string | null;
  /** The share of a shot's speed, or of a beam's damage, that is left. By default 1. */
  keep: number;
  /** It sends them back the way that they came, and not as a mirror would. */
  back: boolean;
}
/** What to give for a {@link Reflection}. A field that is left out has its default. */
export type ReflectionInit = {
  /** It reflects only ammunition of this `kind`. By default it reflects all. */
  kind?: string | null;
  /** The share of a shot's speed, or of a beam's damage, that is left. By default 1. */
  keep?: number;
  /** It sends them back the way that they came, and not as a mirror would. */
  back?: boolean;
};
export declare const Reflection: {
  /** A new object with the default of every field. */
  default(): Reflection;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Reflection = keyof Reflection>(...fields: F[]): TableOf<'Reflection'> & Columns<Reflection, F>;
};

/** The shape of a part. It never changes, and parts share it. It may be destroyed as soon as they have been added. */
export declare class Shape extends FlakObject {
  #private;
  private constructor();
  /** A ball about the origin. */
  static sphere(radius: number): Shape;
  /** A box about the origin, with these full sizes along X, Y and Z. */
  static cuboid(size: Vec3Init): Shape;
  /** A capsule about the origin, along Y. `height` is from tip to tip; under twice the radius, it is a ball. */
  static capsule(radius: number, height: number): Shape;
  /** A cylinder about the origin, along Y. */
  static cylinder(radius: number, height: number): Shape;
  /** A plane through the origin that faces along `normal`, with all behind it solid. */
  static plane(normal: Vec3Init): Shape;
  /** The convex hull of points, three numbers each, that do not all lie in one plane. */
  static hull(vertices: ArrayLike<number>, options?: MeshOptionsInit | TableOf<'MeshOptions'>): Shape;
  /** `hull`, from doubles. */
  static hullOfDoubles(vertices: ArrayLike<number>, options?: MeshOptionsInit | TableOf<'MeshOptions'>): Shape;
  /**
   * A mesh, from three numbers for each vertex and three for each triangle. It need not be closed: it is solid from
   * a front face to the back face that matches it along a path, and a face with no match is a plate 2 cm thick.
   */
  static mesh(vertices: ArrayLike<number>, indices: ArrayLike<number>, options?: MeshOptionsInit | TableOf<'MeshOptions'>): Shape;
  /** `mesh`, from doubles. */
  static meshOfDoubles(vertices: ArrayLike<number>, indices: ArrayLike<number>, options?: MeshOptionsInit | TableOf<'MeshOptions'>): Shape;
  /**
   * Terrain, centred on the origin, of this `size` along the engine's two level axes. `heights` holds rows of
   * `columns` samples. A row runs along +X, and the rows follow each other along the engine's other level axis.
   */
  static heightfield(columns: number, heights: ArrayLike<number>, size: Vec2Init, options?: MeshOptionsInit | TableOf<'MeshOptions'>): Shape;
  /** `heightfield`, from doubles. */
  static heightfieldOfDoubles(columns: number, heights: ArrayLike<number>, size: Vec2Init, options?: MeshOptionsInit | TableOf<'MeshOptions'>): Shape;
  /** What it is, for drawing. */
  geometry(): Geometry;
  /** The same into the rows of a table, with no garbage. */
  geometry<T extends TableOf<'Geometry'>>(into: T): T;
  /** Whether it is a mesh with a hole or a loose edge. */
  isOpen(): boolean;
  /**
   * Whether it is a closed mesh whose fronts face inward, or both ways. That is a hollow room, whose walls are
   * plates.
   */
  isWoundInward(): boolean;
}

/** How to read an engine's vertices or heights. */
export interface MeshOptions {
  /** The engine's axes and unit. */
  axes: Axes;
  /** What each coordinate is multiplied by, along the engine's axes. By default 1. A mesh may be mirrored. */
  scale: Vec3;
  /** Triangles go clockwise when seen from outside, as in Unity and Godot. */
  clockwise: boolean;
  /** Each face of a mesh is a plate this many metres thick. By default the mesh is solid. */
  skin: number | null;
}
/** What to give for a {@link MeshOptions}. A field that is left out has its default. */
export type MeshOptionsInit = {
  /** The engine's axes and unit. */
  axes?: AxesInit;
  /** What each coordinate is multiplied by, along the engine's axes. By default 1. A mesh may be mirrored. */
  scale?: Vec3Init;
  /** Triangles go clockwise when seen from outside, as in Unity and Godot. */
  clockwise?: boolean;
  /** Each face of a mesh is a plate this many metres thick. By default the mesh is solid. */
  skin?: number | null;
};
export declare const MeshOptions: {
  /** A new object with the default of every field. */
  default(): MeshOptions;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof MeshOptions = keyof MeshOptions>(...fields: F[]): TableOf<'MeshOptions'> & Columns<MeshOptions, F>;
};

/** Which shape. */
export type ShapeKind =
  | 'Sphere' | 'Cuboid' | 'Capsule' | 'Cylinder' | 'Hull' | 'Plane' | 'Heightfield' | 'Mesh';
export declare const ShapeKind: {
  /** It has a `radius`. */
  readonly Sphere: 'Sphere';
  /** It has a `size`. */
  readonly Cuboid: 'Cuboid';
  /** It has a `radius` and a `height`. */
  readonly Capsule: 'Capsule';
  /** It has a `radius` and a `height`. */
  readonly Cylinder: 'Cylinder';
  /** It has `vertices` and `indices`. */
  readonly Hull: 'Hull';
  /** It has a `normal`. */
  readonly Plane: 'Plane';
  /** It has `columns`, `heights`, and a `size` along X and Z. */
  readonly Heightfield: 'Heightfield';
  /** It has `vertices` and `indices`, and may have a `skin`. */
  readonly Mesh: 'Mesh';
};

/** A shape read back, for drawing it or giving it to an engine. */
export interface Geometry {
  /** Which, and so which of the other fields count. */
  kind: ShapeKind;
  /** In metres. */
  radius: number;
  /** From tip to tip, along Y. */
  height: number;
  /** The full sizes. */
  size: Vec3;
  /** Which way a plane faces. */
  normal: Vec3;
  /** The corners. */
  vertices: Array<Vec3>;
  /** Three for each triangle, anticlockwise from outside. */
  indices: Uint32Array<ArrayBuffer>;
  /** How many heights make a row. */
  columns: number;
  /** Row by row. */
  heights: Float64Array<ArrayBuffer>;
  /** The thickness of a hollow mesh's faces. */
  skin: number | null;
}
/** What to give for a {@link Geometry}. A field that is left out has its default. */
export type GeometryInit = ShapeKind | {
  /** Which, and so which of the other fields count. */
  kind?: ShapeKind;
  /** In metres. */
  radius?: number;
  /** From tip to tip, along Y. */
  height?: number;
  /** The full sizes. */
  size?: Vec3Init;
  /** Which way a plane faces. */
  normal?: Vec3Init;
  /** The corners. */
  vertices?: ReadonlyArray<Vec3Init>;
  /** Three for each triangle, anticlockwise from outside. */
  indices?: ArrayLike<number>;
  /** How many heights make a row. */
  columns?: number;
  /** Row by row. */
  heights?: ArrayLike<number>;
  /** The thickness of a hollow mesh's faces. */
  skin?: number | null;
};
export declare const Geometry: {
  /** A new object with the default of every field. */
  default(): Geometry;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Geometry = keyof Geometry>(...fields: F[]): TableOf<'Geometry'> & Columns<Geometry, F>;
};

/** A body. It goes stale when the body is removed, even if another takes its slot. */
export type BodyId = Handle<'BodyId'>;
export declare const BodyId: {
  /** Its number without its kind, as Rust's `toBits` gives it. None is 0. */
  number(bodyId: BodyId): bigint;
  /** The handle that has this number. */
  fromNumber(number: bigint | number): BodyId;
};

/** One part of a body. */
export interface PartId {
  /** The body that it belongs to. */
  body: BodyId;
  /** Its place among the body's parts, in the order that they were added. */
  index: number;
}
/** What to give for a {@link PartId}. A field that is left out has its default. */
export type PartIdInit = {
  /** The body that it belongs to. */
  body: BodyId;
  /** Its place among the body's parts, in the order that they were added. */
  index: number;
};
export declare const PartId: {
  /** A new object with the default of every field. */
  default(): PartId;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof PartId = keyof PartId>(...fields: F[]): TableOf<'PartId'> & Columns<PartId, F>;
};

/** Something that can be hit: a wall, a soldier, a ship. Its parts are given beside it. */
export interface Body {
  /** Where it starts. */
  pose: Pose;
  /** The velocity at which it coasts, in m/s, until the host moves it. */
  velocity: Vec3;
  /** Its spin about its origin, in rad/s about the world's axes, until the host moves it. */
  spin: Vec3;
  /** Whose side it is on. Projectiles hit friend and foe alike. */
  team: number;
  /** The layers it is on, matched against `Ammo.mask`. By default 1. */
  layers: number;
  /**
   * A pool that damage to its parts drains, other than to armour and shields. At 0 it is out of action. By default
   * it has none.
   */
  health: number | null;
  /** It is out of action when its last part of one of these roles is destroyed. By default, power. */
  vital: Array<Role>;
  /** The size of its blast when it goes out of action. By default 1, a fighter's reactor. */
  size: number;
  /** Whether proximity fuzes sense it. By default they sense every part but planes and heightfields. */
  triggersFuzes: boolean | null;
  /** The host's own number, returned in events. */
  user: number;
  /** Each projectile that passes within this many metres of it, and misses, gives one event. */
  nearMiss: number | null;
  /** What it does to the projectiles round it. */
  field: ForceField | null;
  /**
   * How strongly it draws homing shots. With more than 1 it is a decoy: it takes a homing shot or a missile off a
   * target of less, when its signature over the square of its distance is the greater. By default 1.
   */
  signature: number;
}
/** What to give for a {@link Body}. A field that is left out has its default. */
export type BodyInit = {
  /** Where it starts. */
  pose?: PoseInit;
  /** The velocity at which it coasts, in m/s, until the host moves it. */
  velocity?: Vec3Init;
  /** Its spin about its origin, in rad/s about the world's axes, until the host moves it. */
  spin?: Vec3Init;
  /** Whose side it is on. Projectiles hit friend and foe alike. */
  team?: number;
  /** The layers it is on, matched against `Ammo.mask`. By default 1. */
  layers?: number;
  /**
   * A pool that damage to its parts drains, other than to armour and shields. At 0 it is out of action. By default
   * it has none.
   */
  health?: number | null;
  /** It is out of action when its last part of one of these roles is destroyed. By default, power. */
  vital?: ReadonlyArray<RoleInit>;
  /** The size of its blast when it goes out of action. By default 1, a fighter's reactor. */
  size?: number;
  /** Whether proximity fuzes sense it. By default they sense every part but planes and heightfields. */
  triggersFuzes?: boolean | null;
  /** The host's own number, returned in events. */
  user?: number;
  /** Each projectile that passes within this many metres of it, and misses, gives one event. */
  nearMiss?: number | null;
  /** What it does to the projectiles round it. */
  field?: ForceFieldInit | null;
  /**
   * How strongly it draws homing shots. With more than 1 it is a decoy: it takes a homing shot or a missile off a
   * target of less, when its signature over the square of its distance is the greater. By default 1.
   */
  signature?: number;
};
export declare const Body: {
  /** A new object with the default of every field. */
  default(): Body;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Body = keyof Body>(...fields: F[]): TableOf<'Body'> & Columns<Body, F>;
};

/** One shape of one material in a `Body`. */
export interface Part {
  /** Its shape. */
  shape: Shape;
  /** What it is made of. */
  material: MaterialId;
  /** Where it sits in its body's frame. */
  pose: Pose;
  /** What it does for its body. */
  role: Role | null;
  /** The damage that destroys it. By default nothing does. */
  integrity: number | null;
  /** Damage to it is multiplied by this. By default 1; a head might have 4. */
  damage: number;
  /** For a thruster, the force on the body at full power, in newtons in the part's frame. */
  thrust: Vec3;
  /**
   * It no longer blocks shots while it is destroyed. So it takes only what it has left, and the projectile, beam or
   * blast that destroys it goes on with the rest.
   */
  fallsOff: boolean;
  /** A part that is switched off blocks nothing. By default it is on. */
  enabled: boolean;
  /** Which shots pass through it untouched. */
  oneWay: OneWay | null;
  /**
   * Its integrity comes back by itself, which makes it a shield. It takes only what it has left, all at its
   * surface, and is down while that is 0.
   */
  recharge: Recharge | null;
  /**
   * When it is destroyed it falls off, and bursts at the start of the next step with this ammunition's fragments
   * and blast.
   */
  burst: AmmoId;
  /** The host's own number, returned in events. */
  user: number;
  /**
   * The share of its damage that drains its body's health, from 0 to 1. By default 0 for armour and for a shield,
   * and 1 for any other part.
   */
  drains: number | null;
  /**
   * The part of the same body that it rides on. Its `pose` is then in that part's frame. It moves with that part,
   * turns with it if it is a turret, and falls off with it.
   */
  parent: number | null;
  /** What it stops. By default everything. */
  blocks: Blocks;
  /** It resists projectiles in proportion to the integrity that it has left. */
  wears: boolean;
  /** How much it takes of each kind of damage. For a kind that is not listed, its material says. */
  takes: Array<Takes>;
}
/** What to give for a {@link Part}. A field that is left out has its default. */
export type PartInit = {
  /** Its shape. */
  shape?: Shape;
  /** What it is made of. */
  material?: MaterialId | null;
  /** Where it sits in its body's frame. */
  pose?: PoseInit;
  /** What it does for its body. */
  role?: RoleInit | null;
  /** The damage that destroys it. By default nothing does. */
  integrity?: number | null;
  /** Damage to it is multiplied by this. By default 1; a head might have 4. */
  damage?: number;
  /** For a thruster, the force on the body at full power, in newtons in the part's frame. */
  thrust?: Vec3Init;
  /**
   * It no longer blocks shots while it is destroyed. So it takes only what it has left, and the projectile, beam or
   * blast that destroys it goes on with the rest.
   */
  fallsOff?: boolean;
  /** A part that is switched off blocks nothing. By default it is on. */
  enabled?: boolean;
  /** Which shots pass through it untouched. */
  oneWay?: OneWayInit | null;
  /**
   * Its integrity comes back by itself, which makes it a shield. It takes only what it has left, all at its
   * surface, and is down while that is 0.
   */
  recharge?: RechargeInit | null;
  /**
   * When it is destroyed it falls off, and bursts at the start of the next step with this ammunition's fragments
   * and blast.
   */
  burst?: AmmoId | null;
  /** The host's own number, returned in events. */
  user?: number;
  /**
   * The share of its damage that drains its body's health, from 0 to 1. By default 0 for armour and for a shield,
   * and 1 for any other part.
   */
  drains?: number | null;
  /**
   * The part of the same body that it rides on. Its `pose` is then in that part's frame. It moves with that part,
   * turns with it if it is a turret, and falls off with it.
   */
  parent?: number | null;
  /** What it stops. By default everything. */
  blocks?: BlocksInit;
  /** It resists projectiles in proportion to the integrity that it has left. */
  wears?: boolean;
  /** How much it takes of each kind of damage. For a kind that is not listed, its material says. */
  takes?: ReadonlyArray<TakesInit>;
};
export declare const Part: {
  /** A new object with the default of every field. */
  default(): Part;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Part = keyof Part>(...fields: F[]): TableOf<'Part'> & Columns<Part, F>;
  /** A part at its body's origin that has no role and cannot be destroyed. */
  'new'(shape: Shape, material: MaterialId): Part;
  /** The same into the rows of a table, with no garbage. */
  'new'<T extends TableOf<'Part'>>(shape: Shape, material: MaterialId, into: T): T;
};

/**
 * A ball round a body's origin that acts on the projectiles in it, until that body is out of action. Instant shots,
 * beams and bodies feel nothing of it.
 */
export interface ForceField {
  /** In metres. */
  radius: number;
  /**
   * The acceleration toward its centre at the distance `at`, in m/s². It goes by the inverse square of the
   * distance. A negative one repels. By default 0.
   */
  pull: number;
  /** The distance at which `pull` holds, in metres. By default, `radius`. */
  at: number | null;
  /** A wind that is added to any other, in m/s along the world's axes. It acts through a projectile's drag. */
  wind: Vec3;
  /**
   * A medium of this density, in kg/m³, takes the place of the air and moves with the body. Ammunition with no
   * `drag` has a drag coefficient of 0.5 in it.
   */
  density: number | null;
  /** The seconds that pass for a projectile in each second, from 0.001 to 1. By default 1. */
  time: number;
}
/** What to give for a {@link ForceField}. A field that is left out has its default. */
export type ForceFieldInit = {
  /** In metres. */
  radius?: number;
  /**
   * The acceleration toward its centre at the distance `at`, in m/s². It goes by the inverse square of the
   * distance. A negative one repels. By default 0.
   */
  pull?: number;
  /** The distance at which `pull` holds, in metres. By default, `radius`. */
  at?: number | null;
  /** A wind that is added to any other, in m/s along the world's axes. It acts through a projectile's drag. */
  wind?: Vec3Init;
  /**
   * A medium of this density, in kg/m³, takes the place of the air and moves with the body. Ammunition with no
   * `drag` has a drag coefficient of 0.5 in it.
   */
  density?: number | null;
  /** The seconds that pass for a projectile in each second, from 0.001 to 1. By default 1. */
  time?: number;
};
export declare const ForceField: {
  /** A new object with the default of every field. */
  default(): ForceField;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof ForceField = keyof ForceField>(...fields: F[]): TableOf<'ForceField'> & Columns<ForceField, F>;
};

/** Which shots a one-way part lets through. */
export type OneWayKind =
  | 'Outward' | 'Along';
export declare const OneWayKind: {
  /** Those on their way out of it, as a bubble does. */
  readonly Outward: 'Outward';
  /** Those going this way in the part's frame, as a barrier does. */
  readonly Along: 'Along';
};

/** Which shots a one-way part lets through. */
export type OneWay =
  | {
    kind: 'Outward';
  }
  | {
    kind: 'Along';
    /** The way, for `Along`. */
    direction: Vec3;
  };
/** What to give for a {@link OneWay}. A kind that needs no field may be its name alone. */
export type OneWayInit =
  | 'Outward'
  | {
    kind: 'Outward';
  }
  | {
    kind: 'Along';
    /** The way, for `Along`. */
    direction: Vec3Init;
  };
export declare const OneWay: {
  /** A new object with the default of every field. */
  default(): OneWay;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<OneWay> = keyof Flat<OneWay>>(...fields: F[]): TableOf<'OneWay'> & Columns<Flat<OneWay>, F>;
};

/** How a shield comes back. */
export interface Recharge {
  /** Integrity regained a second. */
  rate: number;
  /** Seconds after the last damage before it starts. */
  delay: number;
}
/** What to give for a {@link Recharge}. A field that is left out has its default. */
export type RechargeInit = {
  /** Integrity regained a second. */
  rate?: number;
  /** Seconds after the last damage before it starts. */
  delay?: number;
};
export declare const Recharge: {
  /** A new object with the default of every field. */
  default(): Recharge;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Recharge = keyof Recharge>(...fields: F[]): TableOf<'Recharge'> & Columns<Recharge, F>;
};

/** Where the host's engine has put a body, or a limb of a ragdoll, by the end of the tick. */
export interface Move {
  /** Which. */
  body: BodyId;
  /** Its pose at the end of the tick. */
  pose: Pose;
  /** Its velocity, which its shots inherit. By default, that of its sweep from the last pose. */
  velocity: Vec3 | null;
  /** Its spin. It tells which way round it turned, and how often, when that is more than half a turn in a tick. */
  spin: Vec3 | null;
  /** Which limb. Only `moveLimbs` reads it. */
  limb: number;
  /** It did not come from its last pose. It arrives with `velocity` and `spin`, or is there all tick. */
  teleport: boolean;
  /** It touches the ground. */
  grounded: boolean;
  /** The host's engine has put it to sleep. */
  resting: boolean;
}
/** What to give for a {@link Move}. A field that is left out has its default. */
export type MoveInit = {
  /** Which. */
  body: BodyId;
  /** Its pose at the end of the tick. */
  pose: PoseInit;
  /** Its velocity, which its shots inherit. By default, that of its sweep from the last pose. */
  velocity?: Vec3Init | null;
  /** Its spin. It tells which way round it turned, and how often, when that is more than half a turn in a tick. */
  spin?: Vec3Init | null;
  /** Which limb. Only `moveLimbs` reads it. */
  limb?: number;
  /** It did not come from its last pose. It arrives with `velocity` and `spin`, or is there all tick. */
  teleport?: boolean;
  /** It touches the ground. */
  grounded?: boolean;
  /** The host's engine has put it to sleep. */
  resting?: boolean;
};
export declare const Move: {
  /** A new object with the default of every field. */
  default(): Move;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Move = keyof Move>(...fields: F[]): TableOf<'Move'> & Columns<Move, F>;
  /** A sweep to `pose`. */
  'new'(body: BodyId, pose: PoseInit | TableOf<'Pose'>): Move;
  /** The same into the rows of a table, with no garbage. */
  'new'<T extends TableOf<'Move'>>(body: BodyId, pose: PoseInit | TableOf<'Pose'>, into: T): T;
};

/** Where a part is in its body's frame at the end of the tick. */
export interface PartPose {
  /** Which. */
  part: PartId;
  /** Where. */
  pose: Pose;
}
/** What to give for a {@link PartPose}. A field that is left out has its default. */
export type PartPoseInit = {
  /** Which. */
  part: PartIdInit;
  /** Where. */
  pose: PoseInit;
};
export declare const PartPose: {
  /** A new object with the default of every field. */
  default(): PartPose;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof PartPose = keyof PartPose>(...fields: F[]): TableOf<'PartPose'> & Columns<PartPose, F>;
};

/** A body as it is now: at the end of the last step, or where it has since been teleported. */
export interface BodyView {
  /** Its handle. */
  id: BodyId;
  /** Its pose in the world. */
  pose: Pose;
  /** Its velocity in the last step. */
  velocity: Vec3;
  /** Its spin in the last step. */
  spin: Vec3;
  /** How many parts it has had. The handle of one that has been removed is stale. */
  parts: number;
  /** Whose side it is on. */
  team: number;
  /** The layers it is on. */
  layers: number;
  /** What is left of its health pool, if it has one. */
  health: number | null;
  /** It is a wreck. */
  outOfAction: boolean;
  /** The host's last `Move.grounded`. */
  grounded: boolean;
  /** The host's last `Move.resting`. */
  resting: boolean;
  /** The host's own number. */
  user: number;
  /** What it does to the projectiles round it. */
  field: ForceField | null;
  /** The projectile that it stands for, if it is a hitbox. */
  projectile: Origin | null;
}
/** What to give for a {@link BodyView}. A field that is left out has its default. */
export type BodyViewInit = {
  /** Its handle. */
  id?: BodyId | null;
  /** Its pose in the world. */
  pose?: PoseInit;
  /** Its velocity in the last step. */
  velocity?: Vec3Init;
  /** Its spin in the last step. */
  spin?: Vec3Init;
  /** How many parts it has had. The handle of one that has been removed is stale. */
  parts?: number;
  /** Whose side it is on. */
  team?: number;
  /** The layers it is on. */
  layers?: number;
  /** What is left of its health pool, if it has one. */
  health?: number | null;
  /** It is a wreck. */
  outOfAction?: boolean;
  /** The host's last `Move.grounded`. */
  grounded?: boolean;
  /** The host's last `Move.resting`. */
  resting?: boolean;
  /** The host's own number. */
  user?: number;
  /** What it does to the projectiles round it. */
  field?: ForceFieldInit | null;
  /** The projectile that it stands for, if it is a hitbox. */
  projectile?: OriginInit | null;
};
export declare const BodyView: {
  /** A new object with the default of every field. */
  default(): BodyView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof BodyView = keyof BodyView>(...fields: F[]): TableOf<'BodyView'> & Columns<BodyView, F>;
};

/** A part as it is now. */
export interface PartView {
  /** What it is made of. */
  material: MaterialId;
  /** Its pose in the world. */
  pose: Pose;
  /** What it does for its body. */
  role: Role | null;
  /** The integrity that it has left, if it can be destroyed. */
  integrity: number | null;
  /** That as a share of its full integrity, or 1. It works in proportion to this, and is destroyed at 0. */
  condition: number;
  /** It stops shots: it is switched on, and has not fallen off. */
  blocks: boolean;
  /** It lets shots through one way. */
  oneWay: boolean;
  /** The host's own number. */
  user: number;
}
/** What to give for a {@link PartView}. A field that is left out has its default. */
export type PartViewInit = {
  /** What it is made of. */
  material?: MaterialId | null;
  /** Its pose in the world. */
  pose?: PoseInit;
  /** What it does for its body. */
  role?: RoleInit | null;
  /** The integrity that it has left, if it can be destroyed. */
  integrity?: number | null;
  /** That as a share of its full integrity, or 1. It works in proportion to this, and is destroyed at 0. */
  condition?: number;
  /** It stops shots: it is switched on, and has not fallen off. */
  blocks?: boolean;
  /** It lets shots through one way. */
  oneWay?: boolean;
  /** The host's own number. */
  user?: number;
};
export declare const PartView: {
  /** A new object with the default of every field. */
  default(): PartView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof PartView = keyof PartView>(...fields: F[]): TableOf<'PartView'> & Columns<PartView, F>;
};

/** What a part does for its body. */
export type RoleKind =
  | 'Power' | 'Weapon' | 'Propulsion' | 'Steering' | 'Sensor' | 'Armour' | 'Custom';
export declare const RoleKind: {
  /** It limits every other role. */
  readonly Power: 'Power';
  /** A gun. */
  readonly Weapon: 'Weapon';
  /** An engine. */
  readonly Propulsion: 'Propulsion';
  /** A thruster that turns the body. */
  readonly Steering: 'Steering';
  /** Eyes or radar. */
  readonly Sensor: 'Sensor';
  /** Plating. What it takes does not drain health. */
  readonly Armour: 'Armour';
  /** A role of the game's own. */
  readonly Custom: 'Custom';
};

/** What a part does for its body. */
export type Role =
  | {
    kind: 'Power';
  }
  | {
    kind: 'Weapon';
  }
  | {
    kind: 'Propulsion';
  }
  | {
    kind: 'Steering';
  }
  | {
    kind: 'Sensor';
  }
  | {
    kind: 'Armour';
  }
  | {
    kind: 'Custom';
    /** The game's own number, for `Custom`. */
    custom: number;
  };
/** What to give for a {@link Role}. A kind that needs no field may be its name alone. */
export type RoleInit =
  | 'Power'
  | 'Weapon'
  | 'Propulsion'
  | 'Steering'
  | 'Sensor'
  | 'Armour'
  | {
    kind: 'Power';
  }
  | {
    kind: 'Weapon';
  }
  | {
    kind: 'Propulsion';
  }
  | {
    kind: 'Steering';
  }
  | {
    kind: 'Sensor';
  }
  | {
    kind: 'Armour';
  }
  | {
    kind: 'Custom';
    /** The game's own number, for `Custom`. */
    custom: number;
  };
export declare const Role: {
  /** A new object with the default of every field. */
  default(): Role;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<Role> = keyof Flat<Role>>(...fields: F[]): TableOf<'Role'> & Columns<Flat<Role>, F>;
  /** One of flak's own roles. */
  'new'(kind: RoleKind): Role;
  /** The same into the rows of a table, with no garbage. */
  'new'<T extends TableOf<'Role'>>(kind: RoleKind, into: T): T;
};

/** A blade's sweep through one step, for `melee`. */
export interface Melee {
  /** Who swings it. It is not hit, and is the killer. */
  source: BodyId;
  /** Where the blade's hilt was. */
  hiltFrom: Vec3;
  /** Where its tip was. */
  tipFrom: Vec3;
  /** Where its hilt is now. */
  hilt: Vec3;
  /** Where its tip is now. */
  tip: Vec3;
  /** Half its thickness, in metres. By default 0.05. */
  radius: number;
  /** The damage to each body that it hits. By default 0. */
  damage: number;
  /** The impulse on each, in N·s along the sweep. By default 0. */
  impulse: number;
  /** It hits only bodies on these layers. By default all. */
  mask: number;
  /** It goes on with its source's last sweep, and spares the bodies that that swing has hit already. */
  continues: boolean;
  /** The kind of its damage. By default `"kinetic"`. */
  kind: string | null;
}
/** What to give for a {@link Melee}. A field that is left out has its default. */
export type MeleeInit = {
  /** Who swings it. It is not hit, and is the killer. */
  source: BodyId;
  /** Where the blade's hilt was. */
  hiltFrom: Vec3Init;
  /** Where its tip was. */
  tipFrom: Vec3Init;
  /** Where its hilt is now. */
  hilt: Vec3Init;
  /** Where its tip is now. */
  tip: Vec3Init;
  /** Half its thickness, in metres. By default 0.05. */
  radius?: number;
  /** The damage to each body that it hits. By default 0. */
  damage?: number;
  /** The impulse on each, in N·s along the sweep. By default 0. */
  impulse?: number;
  /** It hits only bodies on these layers. By default all. */
  mask?: number;
  /** It goes on with its source's last sweep, and spares the bodies that that swing has hit already. */
  continues?: boolean;
  /** The kind of its damage. By default `"kinetic"`. */
  kind?: string | null;
};
export declare const Melee: {
  /** A new object with the default of every field. */
  default(): Melee;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Melee = keyof Melee>(...fields: F[]): TableOf<'Melee'> & Columns<Melee, F>;
};

/** Damage from the host, for `harm`: a fall, a trap, a spell. */
export interface Harm {
  /** The part that it falls on. */
  part: PartId;
  /** How much, before the part's `damage` and `takes`. */
  amount: number;
  /** Its kind. By default `"kinetic"`. */
  kind: string | null;
  /** Who deals it, and is the killer. The rule for friendly fire goes by its team. */
  source: BodyId;
}
/** What to give for a {@link Harm}. A field that is left out has its default. */
export type HarmInit = {
  /** The part that it falls on. */
  part: PartIdInit;
  /** How much, before the part's `damage` and `takes`. */
  amount: number;
  /** Its kind. By default `"kinetic"`. */
  kind?: string | null;
  /** Who deals it, and is the killer. The rule for friendly fire goes by its team. */
  source?: BodyId | null;
};
export declare const Harm: {
  /** A new object with the default of every field. */
  default(): Harm;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Harm = keyof Harm>(...fields: F[]): TableOf<'Harm'> & Columns<Harm, F>;
};

/** What a part stops. Smoke is `Blocks.NOTHING.sight(true)`, and a window `Blocks.ALL.sight(false)`. */
export interface Blocks {
  /** Projectiles, beams, and rays other than lines of sight. */
  shots: boolean;
  /** Lines of sight, and so the eyes of turrets. */
  sight: boolean;
  /** Blast. A part that does not stop it is not hurt by it. */
  blast: boolean;
  /** Proximity fuzes sense it. */
  fuzes: boolean;
}
/** What to give for a {@link Blocks}. A field that is left out has its default. */
export type BlocksInit = {
  /** Projectiles, beams, and rays other than lines of sight. */
  shots?: boolean;
  /** Lines of sight, and so the eyes of turrets. */
  sight?: boolean;
  /** Blast. A part that does not stop it is not hurt by it. */
  blast?: boolean;
  /** Proximity fuzes sense it. */
  fuzes?: boolean;
};
export declare const Blocks: {
  /** A new object with the default of every field. */
  default(): Blocks;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Blocks = keyof Blocks>(...fields: F[]): TableOf<'Blocks'> & Columns<Blocks, F>;
};

/** A hole in a part: all that is within `radius` of the line between two points in the part's frame. */
export interface Hole {
  /** Where its axis starts, a little outside the face that the round went in by. */
  from: Vec3;
  /** Where its axis ends. For a crater it is the same point. */
  to: Vec3;
  /** In metres. */
  radius: number;
}
/** What to give for a {@link Hole}. A field that is left out has its default. */
export type HoleInit = {
  /** Where its axis starts, a little outside the face that the round went in by. */
  from?: Vec3Init;
  /** Where its axis ends. For a crater it is the same point. */
  to?: Vec3Init;
  /** In metres. */
  radius?: number;
};
export declare const Hole: {
  /** A new object with the default of every field. */
  default(): Hole;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Hole = keyof Hole>(...fields: F[]): TableOf<'Hole'> & Columns<Hole, F>;
};

/**
 * A projectile or a beam. Shots count up from 1 in the order they are fired, unless they have a `key`. A fragment's
 * id is drawn from its parent's, so it is the same at any tick rate. Its bits are under 2⁵³, which JSON and
 * JavaScript hold exactly.
 */
export type ProjectileId = Handle<'ProjectileId'>;
export declare const ProjectileId: {
  /** Its number without its kind, as Rust's `toBits` gives it. None is 0. */
  number(projectileId: ProjectileId): bigint;
  /** The handle that has this number. */
  fromNumber(number: bigint | number): ProjectileId;
};

/** A projectile to `fire`. */
export interface Shot {
  /** What is fired. */
  ammo: AmmoId;
  /** From where, in world space. */
  from: Vec3;
  /** Which way. It need not be a unit vector. */
  direction: Vec3;
  /** Seconds from the start of the next step until it leaves. It may be longer than that step. By default 0. */
  delay: number;
  /** Its speed in m/s, in place of the ammunition's. */
  speed: number | null;
  /** The mean angle by which it strays from `direction`, in radians. By default 0. */
  spread: number;
  /**
   * The body that fires it. A projectile inherits that body's velocity at `from`, and cannot hit it before a
   * ricochet or a redirection. A beam moves with it.
   */
  source: BodyId;
  /** Its lifetime in seconds, in place of the ammunition's. */
  lifetime: number | null;
  /** The seconds of trail to keep, in place of the ammunition's. */
  trail: number | null;
  /** Seconds from firing until a timed fuze bursts, in place of the ammunition's. */
  after: number | null;
  /** The altitude of a barometric fuze, in place of the ammunition's. */
  altitude: number | null;
  /** The window of its fuze, in place of the ammunition's. */
  window: Interval | null;
  /**
   * Its random key, in place of its number among the world's shots. In worlds of one seed, shots of one key have
   * the same id, spread, ricochets, fragments and event ids. It is refused while another of that key is in the
   * world.
   */
  key: bigint | null;
  /**
   * Until it comes to rest, it and its fragments meet bodies and parts where they were this many seconds earlier:
   * where its shooter saw them. It needs a history. By default 0.
   */
  rewind: number;
  /**
   * It was fired this many seconds ago. The next step flies it from then on, among the bodies as they moved, and
   * reports all that at its start. The history must reach back by this and `rewind` together. By default 0.
   */
  catchUp: number;
  /** It flies, bounces and bursts, but neither it nor its fragments do damage or push anything. */
  forShow: boolean;
  /** The host's own number, returned in its events. */
  user: number;
  /** All its damage is multiplied by this, and so is that of what it throws. By default 1. */
  scale: number;
  /** The body that a homing shot goes for, in its cone or not. */
  target: BodyId;
  /** A point that a homing shot flies to instead, in world space. */
  steerTo: Vec3 | null;
}
/** What to give for a {@link Shot}. A field that is left out has its default. */
export type ShotInit = {
  /** What is fired. */
  ammo: AmmoId;
  /** From where, in world space. */
  from: Vec3Init;
  /** Which way. It need not be a unit vector. */
  direction: Vec3Init;
  /** Seconds from the start of the next step until it leaves. It may be longer than that step. By default 0. */
  delay?: number;
  /** Its speed in m/s, in place of the ammunition's. */
  speed?: number | null;
  /** The mean angle by which it strays from `direction`, in radians. By default 0. */
  spread?: number;
  /**
   * The body that fires it. A projectile inherits that body's velocity at `from`, and cannot hit it before a
   * ricochet or a redirection. A beam moves with it.
   */
  source?: BodyId | null;
  /** Its lifetime in seconds, in place of the ammunition's. */
  lifetime?: number | null;
  /** The seconds of trail to keep, in place of the ammunition's. */
  trail?: number | null;
  /** Seconds from firing until a timed fuze bursts, in place of the ammunition's. */
  after?: number | null;
  /** The altitude of a barometric fuze, in place of the ammunition's. */
  altitude?: number | null;
  /** The window of its fuze, in place of the ammunition's. */
  window?: IntervalInit | null;
  /**
   * Its random key, in place of its number among the world's shots. In worlds of one seed, shots of one key have
   * the same id, spread, ricochets, fragments and event ids. It is refused while another of that key is in the
   * world.
   */
  key?: bigint | number | null;
  /**
   * Until it comes to rest, it and its fragments meet bodies and parts where they were this many seconds earlier:
   * where its shooter saw them. It needs a history. By default 0.
   */
  rewind?: number;
  /**
   * It was fired this many seconds ago. The next step flies it from then on, among the bodies as they moved, and
   * reports all that at its start. The history must reach back by this and `rewind` together. By default 0.
   */
  catchUp?: number;
  /** It flies, bounces and bursts, but neither it nor its fragments do damage or push anything. */
  forShow?: boolean;
  /** The host's own number, returned in its events. */
  user?: number;
  /** All its damage is multiplied by this, and so is that of what it throws. By default 1. */
  scale?: number;
  /** The body that a homing shot goes for, in its cone or not. */
  target?: BodyId | null;
  /** A point that a homing shot flies to instead, in world space. */
  steerTo?: Vec3Init | null;
};
export declare const Shot: {
  /** A new object with the default of every field. */
  default(): Shot;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Shot = keyof Shot>(...fields: F[]): TableOf<'Shot'> & Columns<Shot, F>;
  /** A shot from a point along a direction. */
  'new'(ammo: AmmoId, from: Vec3Init, direction: Vec3Init): Shot;
  /** The same into the rows of a table, with no garbage. */
  'new'<T extends TableOf<'Shot'>>(ammo: AmmoId, from: Vec3Init, direction: Vec3Init, into: T): T;
  /** A shot from one point toward another, with no allowance for drop. */
  toward(ammo: AmmoId, from: Vec3Init, toward: Vec3Init): Shot;
  /** The same into the rows of a table, with no garbage. */
  toward<T extends TableOf<'Shot'>>(ammo: AmmoId, from: Vec3Init, toward: Vec3Init, into: T): T;
};

/** Which projectile, and where it came from. */
export interface Origin {
  /** The projectile. */
  id: ProjectileId;
  /** For a fragment or a payload, the projectile that threw it. */
  parent: ProjectileId;
  /** Its ammunition. A shell's fragments have the shell's, and each material's spall is a kind of its own. */
  ammo: AmmoId;
  /** The body that fired it or its parent, or that last reflected it. */
  source: BodyId;
  /** The host's `Shot.user`. */
  user: number;
}
/** What to give for a {@link Origin}. A field that is left out has its default. */
export type OriginInit = {
  /** The projectile. */
  id?: ProjectileId | null;
  /** For a fragment or a payload, the projectile that threw it. */
  parent?: ProjectileId | null;
  /** Its ammunition. A shell's fragments have the shell's, and each material's spall is a kind of its own. */
  ammo?: AmmoId | null;
  /** The body that fired it or its parent, or that last reflected it. */
  source?: BodyId | null;
  /** The host's `Shot.user`. */
  user?: number;
};
export declare const Origin: {
  /** A new object with the default of every field. */
  default(): Origin;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Origin = keyof Origin>(...fields: F[]): TableOf<'Origin'> & Columns<Origin, F>;
};

/** A live projectile, for drawing. */
export interface Projectile {
  /** Its handle. */
  id: ProjectileId;
  /** Its ammunition. */
  ammo: AmmoId;
  /** Where it was when the last step began, or where it was fired in that step. It is good to about a micrometre. */
  lastPosition: Vec3;
  /** Where it is. */
  position: Vec3;
  /** Its velocity. */
  velocity: Vec3;
  /** If it is stuck or lying still, the part that holds it. Otherwise its `body` is 0. */
  lodged: PartId;
  /** The unit vector along which it came to that part. */
  heading: Vec3;
  /** For a fragment or a payload, the projectile that threw it. */
  parent: ProjectileId;
  /** The body that fired it. */
  source: BodyId;
  /** The host's `Shot.user`. */
  user: number;
  /** The body that it homes on. */
  target: BodyId;
}
/** What to give for a {@link Projectile}. A field that is left out has its default. */
export type ProjectileInit = {
  /** Its handle. */
  id?: ProjectileId | null;
  /** Its ammunition. */
  ammo?: AmmoId | null;
  /** Where it was when the last step began, or where it was fired in that step. It is good to about a micrometre. */
  lastPosition?: Vec3Init;
  /** Where it is. */
  position?: Vec3Init;
  /** Its velocity. */
  velocity?: Vec3Init;
  /** If it is stuck or lying still, the part that holds it. Otherwise its `body` is 0. */
  lodged?: PartIdInit | null;
  /** The unit vector along which it came to that part. */
  heading?: Vec3Init;
  /** For a fragment or a payload, the projectile that threw it. */
  parent?: ProjectileId | null;
  /** The body that fired it. */
  source?: BodyId | null;
  /** The host's `Shot.user`. */
  user?: number;
  /** The body that it homes on. */
  target?: BodyId | null;
};
export declare const Projectile: {
  /** A new object with the default of every field. */
  default(): Projectile;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Projectile = keyof Projectile>(...fields: F[]): TableOf<'Projectile'> & Columns<Projectile, F>;
};

/** A beam that is on, for drawing. One that is reflected is a `Beam` for each straight stretch. */
export interface Beam {
  /** Which beam, and where it came from. */
  origin: Origin;
  /** Where it starts. */
  from: Vec3;
  /** Where it ends. */
  to: Vec3;
  /** The part that it falls on, if any. */
  target: Target | null;
}
/** What to give for a {@link Beam}. A field that is left out has its default. */
export type BeamInit = {
  /** Which beam, and where it came from. */
  origin?: OriginInit;
  /** Where it starts. */
  from?: Vec3Init;
  /** Where it ends. */
  to?: Vec3Init;
  /** The part that it falls on, if any. */
  target?: TargetInit | null;
};
export declare const Beam: {
  /** A new object with the default of every field. */
  default(): Beam;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Beam = keyof Beam>(...fields: F[]): TableOf<'Beam'> & Columns<Beam, F>;
};

/** A point on the recent path of a projectile whose ammunition or shot asked for a trail. */
export interface TrailPoint {
  /** Whose trail. */
  projectile: ProjectileId;
  /** That projectile's ammunition. */
  ammo: AmmoId;
  /** When the projectile was there. */
  time: number;
  /** Where, in world space. */
  position: Vec3;
}
/** What to give for a {@link TrailPoint}. A field that is left out has its default. */
export type TrailPointInit = {
  /** Whose trail. */
  projectile?: ProjectileId | null;
  /** That projectile's ammunition. */
  ammo?: AmmoId | null;
  /** When the projectile was there. */
  time?: number;
  /** Where, in world space. */
  position?: Vec3Init;
};
export declare const TrailPoint: {
  /** A new object with the default of every field. */
  default(): TrailPoint;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof TrailPoint = keyof TrailPoint>(...fields: F[]): TableOf<'TrailPoint'> & Columns<TrailPoint, F>;
};

/** What it takes to draw one projectile: seven floats with no padding, ready for an instance buffer. */
export interface Tracer {
  /** Where it is along X, from the origin that you gave. */
  x: number;
  /** The same along Y. */
  y: number;
  /** The same along Z. */
  z: number;
  /** How far it moved along X in the last step. */
  movedX: number;
  /** The same along Y. */
  movedY: number;
  /** The same along Z. */
  movedZ: number;
  /** The number of its ammunition. */
  ammo: number;
}
/** What to give for a {@link Tracer}. A field that is left out has its default. */
export type TracerInit = {
  /** Where it is along X, from the origin that you gave. */
  x?: number;
  /** The same along Y. */
  y?: number;
  /** The same along Z. */
  z?: number;
  /** How far it moved along X in the last step. */
  movedX?: number;
  /** The same along Y. */
  movedY?: number;
  /** The same along Z. */
  movedZ?: number;
  /** The number of its ammunition. */
  ammo?: number;
};
export declare const Tracer: {
  /** A new object with the default of every field. */
  default(): Tracer;
};

/** What an event is, and which of its fields then count besides `time`, `id`, `position` and `projectile`. */
export type EventKind =
  | 'Fire' | 'Enter' | 'Exit' | 'Ricochet' | 'Stop' | 'Expire' | 'Arm' | 'Detonate' | 'Damage' | 'Destroy'
  | 'OutOfAction' | 'Cloud' | 'Bomblets' | 'Launch' | 'Begin' | 'Cock' | 'Eject' | 'DryFire' | 'Reload' | 'Unload'
  | 'Split' | 'Freeze' | 'Wake' | 'PickUp' | 'Drop' | 'Lost' | 'Ragdoll' | 'GetUp' | 'Dead' | 'Clamped' | 'Hole'
  | 'Crater' | 'NearMiss' | 'Detach' | 'Ignite' | 'ShotDown' | 'Overheat';
export declare const EventKind: {
  /** A shot starts, with `velocity`. If it left a weapon, it is also among the gun events. */
  readonly Fire: 'Fire';
  /** It meets the part `target` and does not bounce, with `normal`, `velocity` and `wound`. */
  readonly Enter: 'Enter';
  /** It leaves the part `target`, with `normal`, `velocity` and `wound`. */
  readonly Exit: 'Exit';
  /** It bounces off the part `target`, with `normal`, `velocity`, `velocityOut` and `wound`. */
  readonly Ricochet: 'Ricochet';
  /** It comes to rest in or on the part `target`. */
  readonly Stop: 'Stop';
  /** Its lifetime ends, or an instant shot reaches its range. */
  readonly Expire: 'Expire';
  /** A proximity fuze is within its `armAt` of the body `target`, and closing. */
  readonly Arm: 'Arm';
  /** It bursts, with `cause` and `velocity`. `target` is the body that set it off, if any. */
  readonly Detonate: 'Detonate';
  /** The part `target` is hurt, with `amount`, `momentum` and `energy`. */
  readonly Damage: 'Damage';
  /** The part `target` has no integrity left. `other` is its killer. */
  readonly Destroy: 'Destroy';
  /** The body `target` becomes a wreck. `amount` is the size of its blast, and `other` its killer. */
  readonly OutOfAction: 'OutOfAction';
  /** An umbrella's round bursts into a cloud, with `velocity`, `radius` and `seconds`. */
  readonly Cloud: 'Cloud';
  /** A cloud's bomblets go off, with `count` and `radius`. */
  readonly Bomblets: 'Bomblets';
  /** The missile `target` is launched by `other` at `quarry`, with `velocity`. */
  readonly Launch: 'Launch';
  /** A shooter starts to cock or load a gun. The gun events have the details of this and the next five. */
  readonly Begin: 'Begin';
  /** A gun has been cocked. */
  readonly Cock: 'Cock';
  /** A case or a live round leaves a chamber. */
  readonly Eject: 'Eject';
  /** The trigger of an empty or uncocked gun is pulled. */
  readonly DryFire: 'DryFire';
  /** Rounds have gone from the reserve into a gun. */
  readonly Reload: 'Reload';
  /** A magazine is taken out. */
  readonly Unload: 'Unload';
  /** The felled tree `target` has become `count` logs, and is gone. */
  readonly Split: 'Split';
  /** The item `target` has no more physics. */
  readonly Freeze: 'Freeze';
  /** The item `target` has physics again. */
  readonly Wake: 'Wake';
  /** The item `target` is picked up by `other`. */
  readonly PickUp: 'PickUp';
  /** The item `target` is dropped. */
  readonly Drop: 'Drop';
  /** The item `target` had to freeze with no ground below it, and is gone. */
  readonly Lost: 'Lost';
  /** The unit `target` becomes a ragdoll. */
  readonly Ragdoll: 'Ragdoll';
  /** The unit `target` stands again, with `faceUp`. */
  readonly GetUp: 'GetUp';
  /** The defeated unit `target` is frozen where it lies. */
  readonly Dead: 'Dead';
  /** A shot asked to go back by `amount` seconds, which is past the history, and goes back by `seconds`. */
  readonly Clamped: 'Clamped';
  /**
   * A hole opens in the part `target`: all within `radius` of the line between `from` and `to`, in the part's
   * frame.
   */
  readonly Hole: 'Hole';
  /** A crater of this `radius` is dug in the heightfield `target`. */
  readonly Crater: 'Crater';
  /** A projectile passes the body `target` at `amount` metres, with `velocity`. */
  readonly NearMiss: 'NearMiss';
  /** The part `target`, with all that rides on it, has become the body `other`. */
  readonly Detach: 'Detach';
  /** The part `target` is set alight, and takes `amount` a second for `seconds`. */
  readonly Ignite: 'Ignite';
  /** It is shot down by `other`. */
  readonly ShotDown: 'ShotDown';
  /** A gun overheats, and cannot fire for `seconds`. It is also among the gun events. */
  readonly Overheat: 'Overheat';
};

/** Why something burst. */
export type Cause =
  | 'Contact' | 'Timed' | 'Barometric' | 'Proximity' | 'Closest' | 'SelfDestruct' | 'Destroyed' | 'Host';
export declare const Cause: {
  /** A contact fuze entered a part. */
  readonly Contact: 'Contact';
  /** A timed fuze ran out. */
  readonly Timed: 'Timed';
  /** A barometric fuze crossed its altitude. */
  readonly Barometric: 'Barometric';
  /** A proximity fuze came to its `detonateAt`. */
  readonly Proximity: 'Proximity';
  /** A proximity fuze came as near as it would. */
  readonly Closest: 'Closest';
  /** A fuze reached its `selfDestruct` time. */
  readonly SelfDestruct: 'SelfDestruct';
  /** A part with a `burst` was destroyed. */
  readonly Destroyed: 'Destroyed';
  /** The host set it off. */
  readonly Host: 'Host';
};

/** The identity of an event. It is the same each time a tick is run again, so that a rollback plays no sound twice. */
export interface EventId {
  /** Whose event it is. */
  owner: bigint;
  /** Which of theirs. */
  sequence: bigint;
}
/** What to give for a {@link EventId}. A field that is left out has its default. */
export type EventIdInit = {
  /** Whose event it is. */
  owner?: bigint | number;
  /** Which of theirs. */
  sequence?: bigint | number;
};
export declare const EventId: {
  /** A new object with the default of every field. */
  default(): EventId;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof EventId = keyof EventId>(...fields: F[]): TableOf<'EventId'> & Columns<EventId, F>;
};

/**
 * The body or the part that something is about. In an event or a request that is not about one part, such as
 * `OutOfAction` or `Detonate`, `part.index` and `partUser` are -1.
 */
export interface Target {
  /** The part, and its body. */
  part: PartId;
  /** The host's `Body.user`. */
  bodyUser: number;
  /** The host's `Part.user`. */
  partUser: number;
}
/** What to give for a {@link Target}. A field that is left out has its default. */
export type TargetInit = {
  /** The part, and its body. */
  part?: PartIdInit | null;
  /** The host's `Body.user`. */
  bodyUser?: number;
  /** The host's `Part.user`. */
  partUser?: number;
};
export declare const Target: {
  /** A new object with the default of every field. */
  default(): Target;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Target = keyof Target>(...fields: F[]): TableOf<'Target'> & Columns<Target, F>;
};

/** Something that happened in the last step. The fields that its kind does not have are 0. */
export interface Event {
  /** What happened. */
  kind: EventKind;
  /** Why it burst. */
  cause: Cause;
  /** When, in seconds on the world's clock. It falls anywhere inside the step. */
  time: number;
  /** The same each time a tick is run again, so that a rollback need play no sound twice. */
  id: EventId;
  /** Where, in world space. */
  position: Vec3;
  /** The projectile or beam that caused it. Its `id` is 0 when the host or a gun did. */
  projectile: Origin;
  /** What it is about. */
  target: Target;
  /** The surface's unit normal, toward the open side. */
  normal: Vec3;
  /** The velocity on arrival, or on leaving for an exit or a shot. */
  velocity: Vec3;
  /** The velocity after a ricochet. */
  velocityOut: Vec3;
  /** The momentum that the projectile lost to the part, in N·s. */
  momentum: Vec3;
  /** The damage. */
  amount: number;
  /** The kinetic energy that the projectile lost to the part, in joules. */
  energy: number;
  /** The hole's diameter, in metres. */
  wound: number;
  /** In metres. */
  radius: number;
  /** How long it lasts. */
  seconds: number;
  /** The body that launched, picked up or killed `target`, or that it has become. */
  other: BodyId;
  /** What a missile chases. */
  quarry: BodyId;
  /** How many. */
  count: number;
  /** The unit lay on its back. */
  faceUp: boolean;
  /** Where a hole's axis starts. */
  from: Vec3;
  /** Where it ends. */
  to: Vec3;
}
/** What to give for a {@link Event}. A field that is left out has its default. */
export type EventInit = EventKind | {
  /** What happened. */
  kind?: EventKind;
  /** Why it burst. */
  cause?: Cause;
  /** When, in seconds on the world's clock. It falls anywhere inside the step. */
  time?: number;
  /** The same each time a tick is run again, so that a rollback need play no sound twice. */
  id?: EventIdInit | null;
  /** Where, in world space. */
  position?: Vec3Init;
  /** The projectile or beam that caused it. Its `id` is 0 when the host or a gun did. */
  projectile?: OriginInit;
  /** What it is about. */
  target?: TargetInit;
  /** The surface's unit normal, toward the open side. */
  normal?: Vec3Init;
  /** The velocity on arrival, or on leaving for an exit or a shot. */
  velocity?: Vec3Init;
  /** The velocity after a ricochet. */
  velocityOut?: Vec3Init;
  /** The momentum that the projectile lost to the part, in N·s. */
  momentum?: Vec3Init;
  /** The damage. */
  amount?: number;
  /** The kinetic energy that the projectile lost to the part, in joules. */
  energy?: number;
  /** The hole's diameter, in metres. */
  wound?: number;
  /** In metres. */
  radius?: number;
  /** How long it lasts. */
  seconds?: number;
  /** The body that launched, picked up or killed `target`, or that it has become. */
  other?: BodyId | null;
  /** What a missile chases. */
  quarry?: BodyId | null;
  /** How many. */
  count?: number;
  /** The unit lay on its back. */
  faceUp?: boolean;
  /** Where a hole's axis starts. */
  from?: Vec3Init;
  /** Where it ends. */
  to?: Vec3Init;
};
export declare const Event: {
  /** A new object with the default of every field. */
  default(): Event;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Event = keyof Event>(...fields: F[]): TableOf<'Event'> & Columns<Event, F>;
};

/** What a request asks, and which of its fields then count. */
export type RequestKind =
  | 'Impulse' | 'Steer' | 'Launch' | 'Spawn' | 'Wake' | 'Freeze' | 'Follow' | 'Ragdoll' | 'EndRagdoll' | 'Stand'
  | 'Remove' | 'TaskDue' | 'Reshape';
export declare const RequestKind: {
  /** Push the part `target` with `impulse` at `position`. */
  readonly Impulse: 'Impulse';
  /** Push and turn the hosted body `target` with `force` and `torque`, all through the next step. */
  readonly Steer: 'Steer';
  /** The pilot of `target` lets go of a missile at `other`. Make it with `launchMissile`. */
  readonly Launch: 'Launch';
  /**
   * Make a dynamic body for the log `target`, which was part of `other`, in the shape of its one part and with
   * `mass` and `damping`. A `Wake` or a `Freeze` for it follows.
   */
  readonly Spawn: 'Spawn';
  /** Make the item `target` dynamic and colliding, at `pose` with `velocity` and `spin`. */
  readonly Wake: 'Wake';
  /** Make the item `target` fixed at `pose`. Items and limbs collide with it, and units do if it `blocks`. */
  readonly Freeze: 'Freeze';
  /** Put `target` at `pose`, colliding with nothing and not simulated: a carried item, or a unit that is down. */
  readonly Follow: 'Follow';
  /**
   * Give the unit `target` a dynamic body and a joint for each of its limbs, with `damping`, and report them with
   * `moveLimbs`. Limbs collide with all but limbs. If it has them already, set their poses and velocities again.
   */
  readonly Ragdoll: 'Ragdoll';
  /** Remove the limbs and joints of the unit `target`, if it has any. It is dead, unless a `Stand` follows. */
  readonly EndRagdoll: 'EndRagdoll';
  /** Put the capsule of the unit `target` at `pose`, at rest and colliding again. */
  readonly Stand: 'Stand';
  /** Remove `target`, which flak has removed: a tree that has split, or an item that is lost. */
  readonly Remove: 'Remove';
  /** Do `task` now. It has the host's `user`. */
  readonly TaskDue: 'TaskDue';
  /**
   * A patch of the heightfield `target` has changed: `columns` by `rows` samples from `column` and `row`. Read them
   * with `terrainHeights`.
   */
  readonly Reshape: 'Reshape';
};

/** Something for the host's own engine to do in its next step. Vectors are in world space. */
export interface Request {
  /** What. */
  kind: RequestKind;
  /** Units' capsules collide with the frozen item. */
  blocks: boolean;
  /** To what. */
  target: Target;
  /** Where to push. */
  position: Vec3;
  /** In N·s. */
  impulse: Vec3;
  /** Through the body's origin, in newtons. */
  force: Vec3;
  /** In N·m. */
  torque: Vec3;
  /** Where to put it. */
  pose: Pose;
  /** The velocity of its origin. */
  velocity: Vec3;
  /** In rad/s. */
  spin: Vec3;
  /** In kg. */
  mass: number;
  /** The share of its spin that it loses in a second. */
  damping: number;
  /** A second body. */
  other: BodyId;
  /** Which task. */
  task: TaskId;
  /** The task's own number. */
  user: number;
  /** A patch's first column. */
  column: number;
  /** Its first row. */
  row: number;
  /** How many columns it has. */
  columns: number;
  /** How many rows. */
  rows: number;
}
/** What to give for a {@link Request}. A field that is left out has its default. */
export type RequestInit = RequestKind | {
  /** What. */
  kind?: RequestKind;
  /** Units' capsules collide with the frozen item. */
  blocks?: boolean;
  /** To what. */
  target?: TargetInit;
  /** Where to push. */
  position?: Vec3Init;
  /** In N·s. */
  impulse?: Vec3Init;
  /** Through the body's origin, in newtons. */
  force?: Vec3Init;
  /** In N·m. */
  torque?: Vec3Init;
  /** Where to put it. */
  pose?: PoseInit;
  /** The velocity of its origin. */
  velocity?: Vec3Init;
  /** In rad/s. */
  spin?: Vec3Init;
  /** In kg. */
  mass?: number;
  /** The share of its spin that it loses in a second. */
  damping?: number;
  /** A second body. */
  other?: BodyId | null;
  /** Which task. */
  task?: TaskId | null;
  /** The task's own number. */
  user?: number;
  /** A patch's first column. */
  column?: number;
  /** Its first row. */
  row?: number;
  /** How many columns it has. */
  columns?: number;
  /** How many rows. */
  rows?: number;
};
export declare const Request: {
  /** A new object with the default of every field. */
  default(): Request;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Request = keyof Request>(...fields: F[]): TableOf<'Request'> & Columns<Request, F>;
};

/** A straight line to ask about. It meets what a projectile would, and changes nothing. */
export interface Ray {
  /** Where it starts. */
  from: Vec3;
  /** Which way it goes. It need not be a unit vector. */
  direction: Vec3;
  /** How far it goes, in metres. It may be infinite. */
  range: number;
  /** It sweeps a ball of this radius. By default 0. */
  radius: number;
  /** It meets only bodies on these layers. By default all. */
  mask: number;
  /** It passes through this body. */
  ignore: BodyId;
  /** It is a line of sight: it meets the parts that block sight, and not those that block shots. */
  sight: boolean;
}
/** What to give for a {@link Ray}. A field that is left out has its default. */
export type RayInit = {
  /** Where it starts. */
  from: Vec3Init;
  /** Which way it goes. It need not be a unit vector. */
  direction: Vec3Init;
  /** How far it goes, in metres. It may be infinite. */
  range?: number;
  /** It sweeps a ball of this radius. By default 0. */
  radius?: number;
  /** It meets only bodies on these layers. By default all. */
  mask?: number;
  /** It passes through this body. */
  ignore?: BodyId | null;
  /** It is a line of sight: it meets the parts that block sight, and not those that block shots. */
  sight?: boolean;
};
export declare const Ray: {
  /** A new object with the default of every field. */
  default(): Ray;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Ray = keyof Ray>(...fields: F[]): TableOf<'Ray'> & Columns<Ray, F>;
  /** A ray from a point along a direction. */
  'new'(from: Vec3Init, direction: Vec3Init, range: number): Ray;
  /** The same into the rows of a table, with no garbage. */
  'new'<T extends TableOf<'Ray'>>(from: Vec3Init, direction: Vec3Init, range: number, into: T): T;
  /** A ray from one point to another: a line of sight. */
  between(from: Vec3Init, to: Vec3Init): Ray;
  /** The same into the rows of a table, with no garbage. */
  between<T extends TableOf<'Ray'>>(from: Vec3Init, to: Vec3Init, into: T): T;
};

/** Where a `Ray` meets a surface. One that starts inside a solid meets it at distance 0. */
export interface RayHit {
  /** Whose surface. */
  target: Target;
  /** How far along the ray, in metres. */
  distance: number;
  /** That point of the ray, in world space. */
  position: Vec3;
  /** The surface's unit normal, toward the open side. */
  normal: Vec3;
}
/** What to give for a {@link RayHit}. A field that is left out has its default. */
export type RayHitInit = {
  /** Whose surface. */
  target?: TargetInit;
  /** How far along the ray, in metres. */
  distance?: number;
  /** That point of the ray, in world space. */
  position?: Vec3Init;
  /** The surface's unit normal, toward the open side. */
  normal?: Vec3Init;
};
export declare const RayHit: {
  /** A new object with the default of every field. */
  default(): RayHit;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof RayHit = keyof RayHit>(...fields: F[]): TableOf<'RayHit'> & Columns<RayHit, F>;
};

/** One passage of a ray through a part. */
export interface RayCrossing {
  /** Which part. */
  target: Target;
  /** How far along the ray it goes in, in metres. */
  entryDistance: number;
  /** That point, in world space. */
  entryPosition: Vec3;
  /** The surface's unit normal there, toward the open side. */
  entryNormal: Vec3;
  /** How far along the ray it comes out, which may be past the ray's range. */
  exitDistance: number;
  /** That point, in world space. */
  exitPosition: Vec3;
  /** The surface's unit normal there, toward the open side. */
  exitNormal: Vec3;
}
/** What to give for a {@link RayCrossing}. A field that is left out has its default. */
export type RayCrossingInit = {
  /** Which part. */
  target?: TargetInit;
  /** How far along the ray it goes in, in metres. */
  entryDistance?: number;
  /** That point, in world space. */
  entryPosition?: Vec3Init;
  /** The surface's unit normal there, toward the open side. */
  entryNormal?: Vec3Init;
  /** How far along the ray it comes out, which may be past the ray's range. */
  exitDistance?: number;
  /** That point, in world space. */
  exitPosition?: Vec3Init;
  /** The surface's unit normal there, toward the open side. */
  exitNormal?: Vec3Init;
};
export declare const RayCrossing: {
  /** A new object with the default of every field. */
  default(): RayCrossing;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof RayCrossing = keyof RayCrossing>(...fields: F[]): TableOf<'RayCrossing'> & Columns<RayCrossing, F>;
};

/** A question for `intercept`: which way must this be fired to meet that? */
export interface Intercept {
  /** What is fired. It must arrive within its lifetime. */
  ammo: AmmoId;
  /** From where, in world space. */
  from: Vec3;
  /** The shooter's own velocity, which the shot inherits. */
  velocity: Vec3;
  /** Where the target is when the shot leaves. */
  target: Vec3;
  /** Its velocity then. */
  targetVelocity: Vec3;
  /** Its acceleration, taken as steady. Gravity is not added to it. */
  targetAcceleration: Vec3;
  /** The shot's speed in m/s, in place of the ammunition's. For a throw, the most that it may be. */
  speed: number | null;
  /** Which of the ways there. */
  trajectory: Trajectory;
}
/** What to give for a {@link Intercept}. A field that is left out has its default. */
export type InterceptInit = {
  /** What is fired. It must arrive within its lifetime. */
  ammo: AmmoId;
  /** From where, in world space. */
  from: Vec3Init;
  /** The shooter's own velocity, which the shot inherits. */
  velocity?: Vec3Init;
  /** Where the target is when the shot leaves. */
  target: Vec3Init;
  /** Its velocity then. */
  targetVelocity?: Vec3Init;
  /** Its acceleration, taken as steady. Gravity is not added to it. */
  targetAcceleration?: Vec3Init;
  /** The shot's speed in m/s, in place of the ammunition's. For a throw, the most that it may be. */
  speed?: number | null;
  /** Which of the ways there. */
  trajectory?: TrajectoryInit;
};
export declare const Intercept: {
  /** A new object with the default of every field. */
  default(): Intercept;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Intercept = keyof Intercept>(...fields: F[]): TableOf<'Intercept'> & Columns<Intercept, F>;
};

/** Which of the paths to a target. */
export type TrajectoryKind =
  | 'Low' | 'High' | 'Throw' | 'ThrowIn';
export declare const TrajectoryKind: {
  /** At full speed, the one that gets there first. */
  readonly Low: 'Low';
  /** At full speed, the later one: a mortar's. Without gravity there is usually none. */
  readonly High: 'High';
  /** The throw that needs the least speed. */
  readonly Throw: 'Throw';
  /** The throw that takes this many seconds, such as the time on a grenade's fuze. */
  readonly ThrowIn: 'ThrowIn';
};

/** Which of the paths to a target. */
export type Trajectory =
  | {
    kind: 'Low';
  }
  | {
    kind: 'High';
  }
  | {
    kind: 'Throw';
  }
  | {
    kind: 'ThrowIn';
    /** How long a `ThrowIn` takes. */
    seconds: number;
  };
/** What to give for a {@link Trajectory}. A kind that needs no field may be its name alone. */
export type TrajectoryInit =
  | 'Low'
  | 'High'
  | 'Throw'
  | {
    kind: 'Low';
  }
  | {
    kind: 'High';
  }
  | {
    kind: 'Throw';
  }
  | {
    kind: 'ThrowIn';
    /** How long a `ThrowIn` takes. */
    seconds: number;
  };
export declare const Trajectory: {
  /** A new object with the default of every field. */
  default(): Trajectory;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<Trajectory> = keyof Flat<Trajectory>>(...fields: F[]): TableOf<'Trajectory'> & Columns<Flat<Trajectory>, F>;
};

/** How to meet a target. */
export interface Solution {
  /** The unit vector to fire along. */
  direction: Vec3;
  /** The speed to fire at, before what is inherited. It differs from the one asked with only for a throw. */
  speed: number;
  /** The time of flight, in seconds. It is 0 for an instant shot or a beam. */
  time: number;
  /** Where they meet. */
  position: Vec3;
}
/** What to give for a {@link Solution}. A field that is left out has its default. */
export type SolutionInit = {
  /** The unit vector to fire along. */
  direction?: Vec3Init;
  /** The speed to fire at, before what is inherited. It differs from the one asked with only for a throw. */
  speed?: number;
  /** The time of flight, in seconds. It is 0 for an instant shot or a beam. */
  time?: number;
  /** Where they meet. */
  position?: Vec3Init;
};
export declare const Solution: {
  /** A new object with the default of every field. */
  default(): Solution;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Solution = keyof Solution>(...fields: F[]): TableOf<'Solution'> & Columns<Solution, F>;
};

/** A kind of weapon in a world. */
export type WeaponId = Handle<'WeaponId'>;
export declare const WeaponId: {
  /** Its number without its kind, as Rust's `toBits` gives it. None is 0. */
  number(weaponId: WeaponId): bigint;
  /** The handle that has this number. */
  fromNumber(number: bigint | number): WeaponId;
};

/** A kind of attachment in a world. */
export type AttachmentId = Handle<'AttachmentId'>;
export declare const AttachmentId: {
  /** Its number without its kind, as Rust's `toBits` gives it. None is 0. */
  number(attachmentId: AttachmentId): bigint;
  /** The handle that has this number. */
  fromNumber(number: bigint | number): AttachmentId;
};

/** The name of a muzzle flash or a sound, small enough for an event. `cue` spells it out. */
export type CueId = Handle<'CueId'>;
export declare const CueId: {
  /** Its number without its kind, as Rust's `toBits` gives it. None is 0. */
  number(cueId: CueId): bigint;
  /** The handle that has this number. */
  fromNumber(number: bigint | number): CueId;
};

/** What readies a weapon for its next shot. */
export type GunAction =
  | 'Manual' | 'Semi' | 'Automatic';
export declare const GunAction: {
  /** A pull fires one loaded chamber. `Input.Cock` ejects the case and loads the next round. */
  readonly Manual: 'Manual';
  /** A pull fires once, and the shot loads the next round. */
  readonly Semi: 'Semi';
  /** It fires until the trigger is let go. */
  readonly Automatic: 'Automatic';
};

/** What one pull of the trigger fires. */
export type FireModeKind =
  | 'Single' | 'Burst' | 'Automatic';
export declare const FireModeKind: {
  /** One round. */
  readonly Single: 'Single';
  /** This many. Once begun, a burst goes on when the trigger is let go. */
  readonly Burst: 'Burst';
  /** Rounds until the trigger is let go. */
  readonly Automatic: 'Automatic';
};

/** What one pull of the trigger fires. */
export type FireMode =
  | {
    kind: 'Single';
  }
  | {
    kind: 'Burst';
    /** How many make a burst. */
    rounds: number;
  }
  | {
    kind: 'Automatic';
  };
/** What to give for a {@link FireMode}. A kind that needs no field may be its name alone. */
export type FireModeInit =
  | 'Single'
  | 'Automatic'
  | {
    kind: 'Single';
  }
  | {
    kind: 'Burst';
    /** How many make a burst. */
    rounds: number;
  }
  | {
    kind: 'Automatic';
  };
export declare const FireMode: {
  /** A new object with the default of every field. */
  default(): FireMode;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<FireMode> = keyof Flat<FireMode>>(...fields: F[]): TableOf<'FireMode'> & Columns<Flat<FireMode>, F>;
};

/**
 * A kind of gun or bow. A `Shooter` holds one. Places are in the weapon's own frame, in metres from the breech: +X
 * is along the bore, +Y is up and +Z is to the right.
 */
export interface Weapon {
  /** What it starts loaded with, and what its sights are zeroed for. */
  ammo: AmmoId;
  /** What readies it. */
  action: GunAction;
  /** The most rounds a second. No input beats it. */
  rate: number;
  /** What its selector offers. It starts on the first. By default, the one that goes with its action. */
  modes: Array<FireMode>;
  /** How many rounds its magazine holds. With 0, rounds are loaded straight into the chambers. By default 30. */
  magazine: number;
  /** How many chambers it has. By default 1. */
  chambers: number;
  /** It must be cocked at the start and after running dry. With a magazine, its chambers start empty. */
  needsCocking: boolean;
  /** Seconds to cock it. By default 0. */
  cockTime: number;
  /** Seconds to reload it, unless it has a tube. By default 0. */
  reloadTime: number;
  /** Seconds to load one round. By default 0. */
  loadTime: number;
  /** A reload goes round by round, and a pull cuts it short. */
  tube: boolean;
  /** A fired round leaves a case to eject. By default true. A bow's does not. */
  cases: boolean;
  /** The mean angle between a shot and the bore, in radians. By default 0. */
  accuracy: number;
  /**
   * The momentum that it gives a round, in N·s, so that a heavier one leaves slower. By default the ammunition's
   * speed holds.
   */
  impulse: number | null;
  /** Its mass, in kg. By default 3. */
  mass: number;
  /** Its length, in metres. Its mass is spread evenly along that. By default 0.6. */
  length: number;
  /** Its centre of mass. By default 5 cm ahead of the breech and 2 cm under it. */
  centre: Vec3;
  /** Metres from the breech to the muzzle. By default 0.3. */
  barrel: number;
  /** The firing hand. By default 5 cm behind the breech and 8 cm under it, with a randomness of 2 cm. */
  hand: Grip;
  /** The other contact points that are part of it, such as a fixed stock. */
  grips: Array<Grip>;
  /** The share of a shot's momentum, with its powder's, that kicks it. By default 1. With 0 it does not move. */
  recoil: number;
  /**
   * The share of each shot's climb that the shooter foresees and takes out before the next, from 0 to 1. By default
   * 0.
   */
  compensation: number;
  /** Its own sight. With none, it is aimed along its bore. */
  sight: Sight | null;
  /** Where attachments can go. */
  mounts: Array<Mount>;
  /** The attachments that it comes with. */
  attachments: Array<AttachmentId>;
  /** The host's name for its muzzle flash. */
  flash: string | null;
  /** The host's name for its sound. */
  sound: string | null;
  /** How loud it is, in the host's own measure. By default 1. */
  loudness: number;
  /** How it heats up. By default it does not. */
  heat: Heat | null;
  /** It charges while the trigger is held, and fires when that is let go. */
  charge: Charging | null;
  /** Seconds for which the trigger must be held before it fires. It runs down again as fast. By default 0. */
  spinUp: number;
}
/** What to give for a {@link Weapon}. A field that is left out has its default. */
export type WeaponInit = {
  /** What it starts loaded with, and what its sights are zeroed for. */
  ammo?: AmmoId | null;
  /** What readies it. */
  action?: GunAction;
  /** The most rounds a second. No input beats it. */
  rate?: number;
  /** What its selector offers. It starts on the first. By default, the one that goes with its action. */
  modes?: ReadonlyArray<FireModeInit>;
  /** How many rounds its magazine holds. With 0, rounds are loaded straight into the chambers. By default 30. */
  magazine?: number;
  /** How many chambers it has. By default 1. */
  chambers?: number;
  /** It must be cocked at the start and after running dry. With a magazine, its chambers start empty. */
  needsCocking?: boolean;
  /** Seconds to cock it. By default 0. */
  cockTime?: number;
  /** Seconds to reload it, unless it has a tube. By default 0. */
  reloadTime?: number;
  /** Seconds to load one round. By default 0. */
  loadTime?: number;
  /** A reload goes round by round, and a pull cuts it short. */
  tube?: boolean;
  /** A fired round leaves a case to eject. By default true. A bow's does not. */
  cases?: boolean;
  /** The mean angle between a shot and the bore, in radians. By default 0. */
  accuracy?: number;
  /**
   * The momentum that it gives a round, in N·s, so that a heavier one leaves slower. By default the ammunition's
   * speed holds.
   */
  impulse?: number | null;
  /** Its mass, in kg. By default 3. */
  mass?: number;
  /** Its length, in metres. Its mass is spread evenly along that. By default 0.6. */
  length?: number;
  /** Its centre of mass. By default 5 cm ahead of the breech and 2 cm under it. */
  centre?: Vec3Init;
  /** Metres from the breech to the muzzle. By default 0.3. */
  barrel?: number;
  /** The firing hand. By default 5 cm behind the breech and 8 cm under it, with a randomness of 2 cm. */
  hand?: GripInit;
  /** The other contact points that are part of it, such as a fixed stock. */
  grips?: ReadonlyArray<GripInit>;
  /** The share of a shot's momentum, with its powder's, that kicks it. By default 1. With 0 it does not move. */
  recoil?: number;
  /**
   * The share of each shot's climb that the shooter foresees and takes out before the next, from 0 to 1. By default
   * 0.
   */
  compensation?: number;
  /** Its own sight. With none, it is aimed along its bore. */
  sight?: SightInit | null;
  /** Where attachments can go. */
  mounts?: ReadonlyArray<MountInit>;
  /** The attachments that it comes with. */
  attachments?: ReadonlyArray<AttachmentId>;
  /** The host's name for its muzzle flash. */
  flash?: string | null;
  /** The host's name for its sound. */
  sound?: string | null;
  /** How loud it is, in the host's own measure. By default 1. */
  loudness?: number;
  /** How it heats up. By default it does not. */
  heat?: HeatInit | null;
  /** It charges while the trigger is held, and fires when that is let go. */
  charge?: ChargingInit | null;
  /** Seconds for which the trigger must be held before it fires. It runs down again as fast. By default 0. */
  spinUp?: number;
};
export declare const Weapon: {
  /** A new object with the default of every field. */
  default(): Weapon;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Weapon = keyof Weapon>(...fields: F[]): TableOf<'Weapon'> & Columns<Weapon, F>;
  /** A weapon of 3 kg that holds 30 rounds and one more in its chamber, and fires at most `rate` of them a second. */
  'new'(ammo: AmmoId, action: GunAction, rate: number): Weapon;
  /** The same into the rows of a table, with no garbage. */
  'new'<T extends TableOf<'Weapon'>>(ammo: AmmoId, action: GunAction, rate: number, into: T): T;
};

/** A part that goes on a `Mount`. Its places are measured from that mount, along the weapon's axes. */
export interface Attachment {
  /** What errors call it. */
  name: string | null;
  /** The kind of mount that it goes on. */
  fits: string | null;
  /** The mounts that it offers in turn. One that has any is an adapter. */
  mounts: Array<Mount>;
  /** Its mass, in kg. By default 0. */
  mass: number;
  /** Its centre of mass. */
  at: Vec3;
  /** It multiplies the weapon's accuracy, so less than 1 is tighter. By default 1. */
  accuracy: number;
  /** It multiplies the round's momentum, and so its speed. By default 1. */
  impulse: number;
  /** It multiplies the kick alone, as a muzzle brake does. By default 1. */
  recoil: number;
  /** It multiplies the weapon's loudness. By default 1. */
  loudness: number;
  /** How many metres it adds to the barrel. By default 0. */
  barrel: number;
  /** How many rounds the magazine holds with it. */
  magazine: number | null;
  /** A muzzle flash in place of the weapon's. */
  flash: string | null;
  /** A sound in place of the weapon's. */
  sound: string | null;
  /** A sight in place of the weapon's, and of those that were fitted before it. */
  sight: Sight | null;
  /** A contact point. */
  grip: Grip | null;
}
/** What to give for a {@link Attachment}. A field that is left out has its default. */
export type AttachmentInit = {
  /** What errors call it. */
  name?: string | null;
  /** The kind of mount that it goes on. */
  fits?: string | null;
  /** The mounts that it offers in turn. One that has any is an adapter. */
  mounts?: ReadonlyArray<MountInit>;
  /** Its mass, in kg. By default 0. */
  mass?: number;
  /** Its centre of mass. */
  at?: Vec3Init;
  /** It multiplies the weapon's accuracy, so less than 1 is tighter. By default 1. */
  accuracy?: number;
  /** It multiplies the round's momentum, and so its speed. By default 1. */
  impulse?: number;
  /** It multiplies the kick alone, as a muzzle brake does. By default 1. */
  recoil?: number;
  /** It multiplies the weapon's loudness. By default 1. */
  loudness?: number;
  /** How many metres it adds to the barrel. By default 0. */
  barrel?: number;
  /** How many rounds the magazine holds with it. */
  magazine?: number | null;
  /** A muzzle flash in place of the weapon's. */
  flash?: string | null;
  /** A sound in place of the weapon's. */
  sound?: string | null;
  /** A sight in place of the weapon's, and of those that were fitted before it. */
  sight?: SightInit | null;
  /** A contact point. */
  grip?: GripInit | null;
};
export declare const Attachment: {
  /** A new object with the default of every field. */
  default(): Attachment;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Attachment = keyof Attachment>(...fields: F[]): TableOf<'Attachment'> & Columns<Attachment, F>;
};

/** A place on a weapon or an attachment that takes one attachment. */
export interface Mount {
  /** Its kind, such as `"rail"`. An attachment that `fits` the same word can go on it. */
  kind: string | null;
  /** Where it is. */
  at: Vec3;
}
/** What to give for a {@link Mount}. A field that is left out has its default. */
export type MountInit = {
  /** Its kind, such as `"rail"`. An attachment that `fits` the same word can go on it. */
  kind?: string | null;
  /** Where it is. */
  at?: Vec3Init;
};
export declare const Mount: {
  /** A new object with the default of every field. */
  default(): Mount;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Mount = keyof Mount>(...fields: F[]): TableOf<'Mount'> & Columns<Mount, F>;
};

/**
 * A contact point: a hand, a stock, a foregrip or a bipod. The gains and the randomness of those that are held add
 * up. A gain that is left out grows with the mass of the whole weapon and with the grip's weight, since a heavier
 * gun is held harder.
 */
export interface Grip {
  /** Where it is. */
  at: Vec3;
  /** Its share in the pivot, which is the weighted mean of the contact points. By default 1. */
  weight: number;
  /** The proportional gain, in N·m/rad. By default 8 for each kg. */
  kp: number | null;
  /**
   * The integral gain, in N·m/(rad·s). By default 16 for each kg if the weapon has an automatic mode, and otherwise
   * 0, since after a single shot it only pulls the gun under the aim.
   */
  ki: number | null;
  /** The derivative gain, in N·m·s/rad. By default 1 for each kg. */
  kd: number | null;
  /**
   * The standard deviation, in metres, of a random lever on which each shot kicks in pitch and in yaw. A negative
   * one steadies the gun. By default 0.
   */
  randomness: number;
  /** It is held to begin with. By default true. */
  held: boolean;
}
/** What to give for a {@link Grip}. A field that is left out has its default. */
export type GripInit = {
  /** Where it is. */
  at?: Vec3Init;
  /** Its share in the pivot, which is the weighted mean of the contact points. By default 1. */
  weight?: number;
  /** The proportional gain, in N·m/rad. By default 8 for each kg. */
  kp?: number | null;
  /**
   * The integral gain, in N·m/(rad·s). By default 16 for each kg if the weapon has an automatic mode, and otherwise
   * 0, since after a single shot it only pulls the gun under the aim.
   */
  ki?: number | null;
  /** The derivative gain, in N·m·s/rad. By default 1 for each kg. */
  kd?: number | null;
  /**
   * The standard deviation, in metres, of a random lever on which each shot kicks in pitch and in yaw. A negative
   * one steadies the gun. By default 0.
   */
  randomness?: number;
  /** It is held to begin with. By default true. */
  held?: boolean;
};
export declare const Grip: {
  /** A new object with the default of every field. */
  default(): Grip;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Grip = keyof Grip>(...fields: F[]): TableOf<'Grip'> & Columns<Grip, F>;
};

/** What a weapon is aimed through. The `Aim` is then the line of sight, and the bore lies under it. */
export interface Sight {
  /** Metres over the bore. */
  height: number;
  /**
   * The range in metres at which a level shot in still air crosses the line of sight. By default the bore is
   * parallel to that.
   */
  zero: number | null;
  /** Its magnification, for the host's camera. By default 1. */
  zoom: number;
}
/** What to give for a {@link Sight}. A field that is left out has its default. */
export type SightInit = {
  /** Metres over the bore. */
  height?: number;
  /**
   * The range in metres at which a level shot in still air crosses the line of sight. By default the bore is
   * parallel to that.
   */
  zero?: number | null;
  /** Its magnification, for the host's camera. By default 1. */
  zoom?: number;
};
export declare const Sight: {
  /** A new object with the default of every field. */
  default(): Sight;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Sight = keyof Sight>(...fields: F[]): TableOf<'Sight'> & Columns<Sight, F>;
};

/** How a gun heats up. One whose heat reaches 1 does not fire again until that is down to `resume`. */
export interface Heat {
  /** What each shot adds, from 0 to 1. */
  perShot: number;
  /** What it loses in a second, firing or not. */
  cooling: number;
  /** The heat at which it fires again, from 0 to 1. By default 0. */
  resume: number;
}
/** What to give for a {@link Heat}. A field that is left out has its default. */
export type HeatInit = {
  /** What each shot adds, from 0 to 1. */
  perShot?: number;
  /** What it loses in a second, firing or not. */
  cooling?: number;
  /** The heat at which it fires again, from 0 to 1. By default 0. */
  resume?: number;
};
export declare const Heat: {
  /** A new object with the default of every field. */
  default(): Heat;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Heat = keyof Heat>(...fields: F[]): TableOf<'Heat'> & Columns<Heat, F>;
};

/**
 * A gun that charges while its trigger is held, and fires when that is let go. Its damage and speed rise evenly
 * with the charge. A turret always waits for a full one.
 */
export interface Charging {
  /** Seconds to a full charge. */
  time: number;
  /** What a full charge multiplies the shot's damage by, as `Shot.scale` does. By default 1. */
  damage: number;
  /** What it multiplies the shot's speed by. By default 1. */
  speed: number;
  /** With less than this share of a full charge, letting go fires nothing. By default 0. */
  least: number;
}
/** What to give for a {@link Charging}. A field that is left out has its default. */
export type ChargingInit = {
  /** Seconds to a full charge. */
  time?: number;
  /** What a full charge multiplies the shot's damage by, as `Shot.scale` does. By default 1. */
  damage?: number;
  /** What it multiplies the shot's speed by. By default 1. */
  speed?: number;
  /** With less than this share of a full charge, letting go fires nothing. By default 0. */
  least?: number;
};
export declare const Charging: {
  /** A new object with the default of every field. */
  default(): Charging;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Charging = keyof Charging>(...fields: F[]): TableOf<'Charging'> & Columns<Charging, F>;
};

/** A shooter. It goes stale when the shooter is removed, even if another takes its slot. */
export type ShooterId = Handle<'ShooterId'>;
export declare const ShooterId: {
  /** Its number without its kind, as Rust's `toBits` gives it. None is 0. */
  number(shooterId: ShooterId): bigint;
  /** The handle that has this number. */
  fromNumber(number: bigint | number): ShooterId;
};

/** Where a gun is and what it is pointed at: the line of sight, from the point of it that is over the breech. */
export interface Aim {
  /** Where the line starts. In a first-person game, the eye. */
  from: Vec3;
  /** Which way it goes. It need not be a unit vector. */
  direction: Vec3;
  /** Which way the top of the gun faces, as nearly as it can. By default +Y. */
  up: Vec3;
}
/** What to give for a {@link Aim}. A field that is left out has its default. */
export type AimInit = {
  /** Where the line starts. In a first-person game, the eye. */
  from: Vec3Init;
  /** Which way it goes. It need not be a unit vector. */
  direction: Vec3Init;
  /** Which way the top of the gun faces, as nearly as it can. By default +Y. */
  up?: Vec3Init;
};
export declare const Aim: {
  /** A new object with the default of every field. */
  default(): Aim;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Aim = keyof Aim>(...fields: F[]): TableOf<'Aim'> & Columns<Aim, F>;
  /** From a point along a direction. */
  'new'(from: Vec3Init, direction: Vec3Init): Aim;
  /** The same into the rows of a table, with no garbage. */
  'new'<T extends TableOf<'Aim'>>(from: Vec3Init, direction: Vec3Init, into: T): T;
};

/** One `Weapon` in someone's hands, with its own rounds, attachments and recoil. */
export interface Shooter {
  /** What it holds. */
  weapon: WeaponId;
  /** Where it starts. */
  aim: Aim;
  /** Attachments besides those that the weapon comes with, in any order. */
  attachments: Array<AttachmentId>;
  /**
   * The body that holds it, which is the `source` of its shots. When that is out of action or gone, the trigger is
   * let go.
   */
  source: BodyId;
  /** Its aim is in the frame of `source` and moves with that, also inside a tick. Otherwise it is in world space. */
  rides: boolean;
  /** How many rounds it has to spare, besides those in the gun. By default there is no end of them. */
  reserve: number | null;
  /**
   * With the world's seed, this decides how each of its rounds strays and kicks. Give a client's copy of a shooter
   * the key of the server's. By default each has its own.
   */
  key: bigint | null;
  /** The host's own number, returned in its events and those of its shots. */
  user: number;
}
/** What to give for a {@link Shooter}. A field that is left out has its default. */
export type ShooterInit = {
  /** What it holds. */
  weapon?: WeaponId | null;
  /** Where it starts. */
  aim?: AimInit;
  /** Attachments besides those that the weapon comes with, in any order. */
  attachments?: ReadonlyArray<AttachmentId>;
  /**
   * The body that holds it, which is the `source` of its shots. When that is out of action or gone, the trigger is
   * let go.
   */
  source?: BodyId | null;
  /** Its aim is in the frame of `source` and moves with that, also inside a tick. Otherwise it is in world space. */
  rides?: boolean;
  /** How many rounds it has to spare, besides those in the gun. By default there is no end of them. */
  reserve?: number | null;
  /**
   * With the world's seed, this decides how each of its rounds strays and kicks. Give a client's copy of a shooter
   * the key of the server's. By default each has its own.
   */
  key?: bigint | number | null;
  /** The host's own number, returned in its events and those of its shots. */
  user?: number;
};
export declare const Shooter: {
  /** A new object with the default of every field. */
  default(): Shooter;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Shooter = keyof Shooter>(...fields: F[]): TableOf<'Shooter'> & Columns<Shooter, F>;
};

/**
 * Something that a shooter's hands do, for `operate`. Cocking and loading take their turns: each starts when the
 * one before it ends, and the gun does not fire meanwhile.
 */
export type InputKind =
  | 'Pull' | 'Release' | 'Cock' | 'Reload' | 'RemoveMagazine' | 'InsertMagazine' | 'LoadRound' | 'Cancel' | 'Mode'
  | 'SetReserve';
export declare const InputKind: {
  /** Pulls the trigger. If the gun is not ready, it fires when it is, unless the trigger has been let go by then. */
  readonly Pull: 'Pull';
  /** Lets the trigger go. */
  readonly Release: 'Release';
  /**
   * Works the action: ejects the spent cases and fills the chambers from the magazine. A gun that was ready loses a
   * live round.
   */
  readonly Cock: 'Cock';
  /** Fills the magazine from the reserve, with the kind of round that was last loaded. */
  readonly Reload: 'Reload';
  /** Takes the magazine out, at once. Its rounds go back to the reserve, and the chambers keep theirs. */
  readonly RemoveMagazine: 'RemoveMagazine';
  /** Puts in a magazine from the reserve, at once, in place of any that is there. */
  readonly InsertMagazine: 'InsertMagazine';
  /** Loads one round from the reserve, of this kind or else the last, to be the next out of the magazine. */
  readonly LoadRound: 'LoadRound';
  /** Stops the cocking or loading that is under way, and all that waits behind it. */
  readonly Cancel: 'Cancel';
  /** Turns the selector to one of the weapon's modes, and lets the trigger go. */
  readonly Mode: 'Mode';
  /** Sets how many rounds of a kind the shooter has to spare. */
  readonly SetReserve: 'SetReserve';
};

/**
 * Something that a shooter's hands do, for `operate`. Cocking and loading take their turns: each starts when the
 * one before it ends, and the gun does not fire meanwhile.
 */
export type Input =
  | {
    kind: 'Pull';
  }
  | {
    kind: 'Release';
  }
  | {
    kind: 'Cock';
  }
  | {
    kind: 'Reload';
  }
  | {
    kind: 'RemoveMagazine';
  }
  | {
    kind: 'InsertMagazine';
    /** The kind of round, for `InsertMagazine`, `LoadRound` and `SetReserve`. 0 is the kind that was last loaded. */
    ammo: AmmoId;
    /** How many an inserted magazine holds. By default as many as fit. */
    rounds: number | null;
  }
  | {
    kind: 'LoadRound';
    /** The kind of round, for `InsertMagazine`, `LoadRound` and `SetReserve`. 0 is the kind that was last loaded. */
    ammo: AmmoId;
  }
  | {
    kind: 'Cancel';
  }
  | {
    kind: 'Mode';
    /** For `Mode`. */
    mode: FireMode;
  }
  | {
    kind: 'SetReserve';
    /** The kind of round, for `InsertMagazine`, `LoadRound` and `SetReserve`. 0 is the kind that was last loaded. */
    ammo: AmmoId;
    /** How many there are to spare, for `SetReserve`. */
    reserve: number;
  };
/** What to give for a {@link Input}. A kind that needs no field may be its name alone. */
export type InputInit =
  | 'Pull'
  | 'Release'
  | 'Cock'
  | 'Reload'
  | 'RemoveMagazine'
  | 'InsertMagazine'
  | 'LoadRound'
  | 'Cancel'
  | {
    kind: 'Pull';
  }
  | {
    kind: 'Release';
  }
  | {
    kind: 'Cock';
  }
  | {
    kind: 'Reload';
  }
  | {
    kind: 'RemoveMagazine';
  }
  | {
    kind: 'InsertMagazine';
    /** The kind of round, for `InsertMagazine`, `LoadRound` and `SetReserve`. 0 is the kind that was last loaded. */
    ammo?: AmmoId | null;
    /** How many an inserted magazine holds. By default as many as fit. */
    rounds?: number | null;
  }
  | {
    kind: 'LoadRound';
    /** The kind of round, for `InsertMagazine`, `LoadRound` and `SetReserve`. 0 is the kind that was last loaded. */
    ammo?: AmmoId | null;
  }
  | {
    kind: 'Cancel';
  }
  | {
    kind: 'Mode';
    /** For `Mode`. */
    mode: FireModeInit;
  }
  | {
    kind: 'SetReserve';
    /** The kind of round, for `InsertMagazine`, `LoadRound` and `SetReserve`. 0 is the kind that was last loaded. */
    ammo?: AmmoId | null;
    /** How many there are to spare, for `SetReserve`. */
    reserve: number;
  };
export declare const Input: {
  /** A new object with the default of every field. */
  default(): Input;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<Input> = keyof Flat<Input>>(...fields: F[]): TableOf<'Input'> & Columns<Flat<Input>, F>;
  /** An input that needs no other field, or takes its default. */
  'new'(kind: InputKind): Input;
  /** The same into the rows of a table, with no garbage. */
  'new'<T extends TableOf<'Input'>>(kind: InputKind, into: T): T;
};

/** A change to how a gun is built or held, for `refit`. */
export type RefitKind =
  | 'Attach' | 'AttachAt' | 'Detach' | 'Clear' | 'Grip' | 'Zero' | 'Compensation';
export declare const RefitKind: {
  /** Puts an attachment on the first free mount that it fits. */
  readonly Attach: 'Attach';
  /** Puts an attachment on one mount. */
  readonly AttachAt: 'AttachAt';
  /** Takes off the attachment of this kind that was fitted last, with all that it carries. */
  readonly Detach: 'Detach';
  /** Takes off what is on the mount at this place among `mounts`, with all that it carries. */
  readonly Clear: 'Clear';
  /** Takes hold of a contact point, or lets it go. */
  readonly Grip: 'Grip';
  /** Zeroes the gun at this many metres, whatever its sights say. None goes back to theirs. */
  readonly Zero: 'Zero';
  /** Sets the shooter's `compensation`. None goes back to the weapon's. */
  readonly Compensation: 'Compensation';
};

/** A change to how a gun is built or held, for `refit`. */
export type Refit =
  | {
    kind: 'Attach';
    /** For `Attach`, `AttachAt` and `Detach`. */
    attachment: AttachmentId;
  }
  | {
    kind: 'AttachAt';
    /** For `Attach`, `AttachAt` and `Detach`. */
    attachment: AttachmentId;
    /** The mount's place among the gun's `mounts`, for `AttachAt` and `Clear`. */
    mount: number;
  }
  | {
    kind: 'Detach';
    /** For `Attach`, `AttachAt` and `Detach`. */
    attachment: AttachmentId;
  }
  | {
    kind: 'Clear';
    /** The mount's place among the gun's `mounts`, for `AttachAt` and `Clear`. */
    mount: number;
  }
  | {
    kind: 'Grip';
    /** The contact point's place among the gun's `grips`, for `Grip`. */
    grip: number;
    /** Whether it is held. */
    held: boolean;
  }
  | {
    kind: 'Zero';
    /** The range for `Zero`, or the share for `Compensation`. */
    figure: number | null;
  }
  | {
    kind: 'Compensation';
    /** The range for `Zero`, or the share for `Compensation`. */
    figure: number | null;
  };
/** What to give for a {@link Refit}. A kind that needs no field may be its name alone. */
export type RefitInit =
  | 'Zero'
  | 'Compensation'
  | {
    kind: 'Attach';
    /** For `Attach`, `AttachAt` and `Detach`. */
    attachment: AttachmentId;
  }
  | {
    kind: 'AttachAt';
    /** For `Attach`, `AttachAt` and `Detach`. */
    attachment: AttachmentId;
    /** The mount's place among the gun's `mounts`, for `AttachAt` and `Clear`. */
    mount: number;
  }
  | {
    kind: 'Detach';
    /** For `Attach`, `AttachAt` and `Detach`. */
    attachment: AttachmentId;
  }
  | {
    kind: 'Clear';
    /** The mount's place among the gun's `mounts`, for `AttachAt` and `Clear`. */
    mount: number;
  }
  | {
    kind: 'Grip';
    /** The contact point's place among the gun's `grips`, for `Grip`. */
    grip: number;
    /** Whether it is held. */
    held: boolean;
  }
  | {
    kind: 'Zero';
    /** The range for `Zero`, or the share for `Compensation`. */
    figure?: number | null;
  }
  | {
    kind: 'Compensation';
    /** The range for `Zero`, or the share for `Compensation`. */
    figure?: number | null;
  };
export declare const Refit: {
  /** A new object with the default of every field. */
  default(): Refit;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<Refit> = keyof Flat<Refit>>(...fields: F[]): TableOf<'Refit'> & Columns<Flat<Refit>, F>;
};

/** A shooter as it is now. */
export interface ShooterView {
  /** Its handle. */
  id: ShooterId;
  /** What it holds. */
  weapon: WeaponId;
  /** The line of sight, along this pose's +X, in world space. */
  aim: Pose;
  /** How far above the aim recoil has thrown the gun, in radians. */
  pitch: number;
  /** How far to the left of it, in radians. */
  yaw: number;
  /** The weapon's frame in world space, with the sight's height, the zero and the recoil: where to draw it. */
  pose: Pose;
  /** Where its muzzle is, in world space. */
  muzzle: Vec3;
  /** The selector. */
  mode: FireMode;
  /** The trigger asks for a shot that has yet to leave. */
  firing: boolean;
  /** It is cocked and has a round in a chamber. */
  loaded: boolean;
  /** The cocking or loading that is under way. */
  busy: InputKind | null;
  /** When that ends, on the world's clock. */
  busyUntil: number;
  /** The kind of the round that it fires next. */
  ammo: AmmoId;
  /** The rounds in its magazine. None while that is out. */
  magazine: number | null;
  /** The live rounds in its chambers. */
  chambered: number;
  /** The empty cases in its chambers. */
  spent: number;
  /** The spare rounds of the kind that was last loaded. None if there is no end of them. */
  reserve: number | null;
  /** How many rounds it has fired. */
  fired: number;
  /** How many it has ejected unfired. */
  ejected: number;
  /** What the weapon and its attachments add up to. */
  assembly: Assembly;
  /** Its `Shooter.source`. */
  source: BodyId;
  /** Its `Shooter.key`. */
  key: bigint;
  /** Its `Shooter.user`. */
  user: number;
  /** Its heat. */
  heat: number;
  /** It has overheated, and waits to cool. */
  overheated: boolean;
  /** The share of a full charge that it has. */
  charge: number;
  /** The share of its full spin that it has. */
  spin: number;
}
/** What to give for a {@link ShooterView}. A field that is left out has its default. */
export type ShooterViewInit = {
  /** Its handle. */
  id?: ShooterId | null;
  /** What it holds. */
  weapon?: WeaponId | null;
  /** The line of sight, along this pose's +X, in world space. */
  aim?: PoseInit;
  /** How far above the aim recoil has thrown the gun, in radians. */
  pitch?: number;
  /** How far to the left of it, in radians. */
  yaw?: number;
  /** The weapon's frame in world space, with the sight's height, the zero and the recoil: where to draw it. */
  pose?: PoseInit;
  /** Where its muzzle is, in world space. */
  muzzle?: Vec3Init;
  /** The selector. */
  mode?: FireModeInit;
  /** The trigger asks for a shot that has yet to leave. */
  firing?: boolean;
  /** It is cocked and has a round in a chamber. */
  loaded?: boolean;
  /** The cocking or loading that is under way. */
  busy?: InputKind | null;
  /** When that ends, on the world's clock. */
  busyUntil?: number;
  /** The kind of the round that it fires next. */
  ammo?: AmmoId | null;
  /** The rounds in its magazine. None while that is out. */
  magazine?: number | null;
  /** The live rounds in its chambers. */
  chambered?: number;
  /** The empty cases in its chambers. */
  spent?: number;
  /** The spare rounds of the kind that was last loaded. None if there is no end of them. */
  reserve?: number | null;
  /** How many rounds it has fired. */
  fired?: number;
  /** How many it has ejected unfired. */
  ejected?: number;
  /** What the weapon and its attachments add up to. */
  assembly?: AssemblyInit;
  /** Its `Shooter.source`. */
  source?: BodyId | null;
  /** Its `Shooter.key`. */
  key?: bigint | number;
  /** Its `Shooter.user`. */
  user?: number;
  /** Its heat. */
  heat?: number;
  /** It has overheated, and waits to cool. */
  overheated?: boolean;
  /** The share of a full charge that it has. */
  charge?: number;
  /** The share of its full spin that it has. */
  spin?: number;
};
export declare const ShooterView: {
  /** A new object with the default of every field. */
  default(): ShooterView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof ShooterView = keyof ShooterView>(...fields: F[]): TableOf<'ShooterView'> & Columns<ShooterView, F>;
};

/** A weapon's figures with its attachments on and its grips as they are held. Places are in the weapon's frame. */
export interface Assembly {
  /** Its mass, in kg. */
  mass: number;
  /** The point that it turns about. */
  pivot: Vec3;
  /** Its moment of inertia about that in pitch and in yaw, in kg·m². */
  inertia: number;
  /** The sum of the proportional gains. */
  kp: number;
  /** The sum of the integral gains, but no more than Kp·Kd/(2·inertia), which is half of what would be unstable. */
  ki: number;
  /** That sum before it was capped. */
  kiAsked: number;
  /** The sum of the derivative gains. */
  kd: number;
  /** The sum of the randomness, in metres, or 0 if that is negative. */
  randomness: number;
  /** The share of a shot's momentum that kicks it. */
  recoil: number;
  /** The share of the climb that is foreseen. */
  compensation: number;
  /** The mean angle between a shot and the bore, in radians. */
  accuracy: number;
  /** The speed of the weapon's own ammunition when it was put together, in m/s. */
  speed: number;
  /** How many rounds its magazine holds. */
  magazine: number;
  /** Metres from the breech to the muzzle. */
  barrel: number;
  /** The sight in use, with the zero in use. */
  sight: Sight | null;
  /** How far the bore points above the line of sight to make that zero, in radians. */
  elevation: number;
  /** Its muzzle flash. */
  flash: CueId;
  /** Its sound. */
  sound: CueId;
  /** How loud it is. */
  loudness: number;
}
/** What to give for a {@link Assembly}. A field that is left out has its default. */
export type AssemblyInit = {
  /** Its mass, in kg. */
  mass?: number;
  /** The point that it turns about. */
  pivot?: Vec3Init;
  /** Its moment of inertia about that in pitch and in yaw, in kg·m². */
  inertia?: number;
  /** The sum of the proportional gains. */
  kp?: number;
  /** The sum of the integral gains, but no more than Kp·Kd/(2·inertia), which is half of what would be unstable. */
  ki?: number;
  /** That sum before it was capped. */
  kiAsked?: number;
  /** The sum of the derivative gains. */
  kd?: number;
  /** The sum of the randomness, in metres, or 0 if that is negative. */
  randomness?: number;
  /** The share of a shot's momentum that kicks it. */
  recoil?: number;
  /** The share of the climb that is foreseen. */
  compensation?: number;
  /** The mean angle between a shot and the bore, in radians. */
  accuracy?: number;
  /** The speed of the weapon's own ammunition when it was put together, in m/s. */
  speed?: number;
  /** How many rounds its magazine holds. */
  magazine?: number;
  /** Metres from the breech to the muzzle. */
  barrel?: number;
  /** The sight in use, with the zero in use. */
  sight?: SightInit | null;
  /** How far the bore points above the line of sight to make that zero, in radians. */
  elevation?: number;
  /** Its muzzle flash. */
  flash?: CueId | null;
  /** Its sound. */
  sound?: CueId | null;
  /** How loud it is. */
  loudness?: number;
};
export declare const Assembly: {
  /** A new object with the default of every field. */
  default(): Assembly;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Assembly = keyof Assembly>(...fields: F[]): TableOf<'Assembly'> & Columns<Assembly, F>;
};

/** A mount of a gun as it is built now. */
export interface MountView {
  /** Its kind. */
  kind: string;
  /** Where it is, in the weapon's frame. */
  at: Vec3;
  /** The attachment that offers it. None for one of the weapon's own. */
  owner: AttachmentId;
  /** What is on it. */
  attachment: AttachmentId;
}
/** What to give for a {@link MountView}. A field that is left out has its default. */
export type MountViewInit = {
  /** Its kind. */
  kind?: string | null;
  /** Where it is, in the weapon's frame. */
  at?: Vec3Init;
  /** The attachment that offers it. None for one of the weapon's own. */
  owner?: AttachmentId | null;
  /** What is on it. */
  attachment?: AttachmentId | null;
};
export declare const MountView: {
  /** A new object with the default of every field. */
  default(): MountView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof MountView = keyof MountView>(...fields: F[]): TableOf<'MountView'> & Columns<MountView, F>;
};

/** A contact point of a gun as it is built now, other than the firing hand. */
export interface GripView {
  /** The attachment that offers it. None for one of the weapon's own. */
  owner: AttachmentId;
  /** Its definition, with its place in the weapon's frame and whether it is held now. */
  grip: Grip;
}
/** What to give for a {@link GripView}. A field that is left out has its default. */
export type GripViewInit = {
  /** The attachment that offers it. None for one of the weapon's own. */
  owner?: AttachmentId | null;
  /** Its definition, with its place in the weapon's frame and whether it is held now. */
  grip?: GripInit;
};
export declare const GripView: {
  /** A new object with the default of every field. */
  default(): GripView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof GripView = keyof GripView>(...fields: F[]): TableOf<'GripView'> & Columns<GripView, F>;
};

/** A shot from a weapon, or a gun being cocked, loaded or fired dry. The fields that its kind does not have are 0. */
export interface GunEvent {
  /** `Fire`, `Begin`, `Cock`, `Eject`, `DryFire`, `Reload` or `Unload`. */
  kind: EventKind;
  /** When, on the world's clock. */
  time: number;
  /** That of the same event among all the others. */
  id: EventId;
  /** The breech, in world space. */
  position: Vec3;
  /** Who has the gun, or 0 if a turret does. */
  shooter: ShooterId;
  /** The turret that has it, or else its `body` is 0. */
  turret: PartId;
  /** Its kind. */
  weapon: WeaponId;
  /** The host's own number for the shooter or the turret. */
  user: number;
  /** The kind of round that is fired, ejected or loaded, or that an input which has begun names. */
  ammo: AmmoId;
  /** How many are loaded or unloaded. */
  rounds: number;
  /** The ejected round was not fired. */
  live: boolean;
  /** What has begun. */
  input: InputKind;
  /** How long that takes, or how long an overheated gun must wait. */
  seconds: number;
  /** What is fired. */
  projectile: ProjectileId;
  /** Which pellet of its cartridge it is, from 0. Only the first has a flash, a sound and a kick. */
  pellet: number;
  /** Where to draw the flash and start a tracer, in world space. */
  muzzle: Vec3;
  /** The muzzle flash. */
  flash: CueId;
  /** The sound. */
  sound: CueId;
  /** How loud it is. */
  loudness: number;
  /** The momentum that kicks the gun, in N·s. */
  kick: number;
  /** How far above the aim the earlier shots had thrown the gun, in radians. */
  pitch: number;
  /** How far to the left of it, in radians. */
  yaw: number;
}
/** What to give for a {@link GunEvent}. A field that is left out has its default. */
export type GunEventInit = EventKind | {
  /** `Fire`, `Begin`, `Cock`, `Eject`, `DryFire`, `Reload` or `Unload`. */
  kind?: EventKind;
  /** When, on the world's clock. */
  time?: number;
  /** That of the same event among all the others. */
  id?: EventIdInit | null;
  /** The breech, in world space. */
  position?: Vec3Init;
  /** Who has the gun, or 0 if a turret does. */
  shooter?: ShooterId | null;
  /** The turret that has it, or else its `body` is 0. */
  turret?: PartIdInit | null;
  /** Its kind. */
  weapon?: WeaponId | null;
  /** The host's own number for the shooter or the turret. */
  user?: number;
  /** The kind of round that is fired, ejected or loaded, or that an input which has begun names. */
  ammo?: AmmoId | null;
  /** How many are loaded or unloaded. */
  rounds?: number;
  /** The ejected round was not fired. */
  live?: boolean;
  /** What has begun. */
  input?: InputKind;
  /** How long that takes, or how long an overheated gun must wait. */
  seconds?: number;
  /** What is fired. */
  projectile?: ProjectileId | null;
  /** Which pellet of its cartridge it is, from 0. Only the first has a flash, a sound and a kick. */
  pellet?: number;
  /** Where to draw the flash and start a tracer, in world space. */
  muzzle?: Vec3Init;
  /** The muzzle flash. */
  flash?: CueId | null;
  /** The sound. */
  sound?: CueId | null;
  /** How loud it is. */
  loudness?: number;
  /** The momentum that kicks the gun, in N·s. */
  kick?: number;
  /** How far above the aim the earlier shots had thrown the gun, in radians. */
  pitch?: number;
  /** How far to the left of it, in radians. */
  yaw?: number;
};
export declare const GunEvent: {
  /** A new object with the default of every field. */
  default(): GunEvent;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof GunEvent = keyof GunEvent>(...fields: F[]): TableOf<'GunEvent'> & Columns<GunEvent, F>;
};

/** What shots, fragments, spall and blast do to the team that they come from, and to its allies. */
export type FriendlyFire =
  | 'Hurt' | 'Block' | 'Pass';
export declare const FriendlyFire: {
  /** The same as to anyone. */
  readonly Hurt: 'Hurt';
  /** They hit and push, but do no damage. */
  readonly Block: 'Block';
  /** They go through as if nothing were there. */
  readonly Pass: 'Pass';
};

/** Orders for a turret, an umbrella or a pilot. With the default ones, it chooses its own targets and fires at will. */
export interface Orders {
  /** The body to attack, whatever its team. When that is out of action or gone, it chooses for itself again. */
  target: BodyId;
  /** It chooses only among bodies whose `layers` share a bit with this. By default all. */
  mask: number;
  /** Manual aim: a direction in world space to fire along, or for a pilot to fly along, in place of any target. */
  aim: Vec3 | null;
  /** It follows its target but does not fire. A pilot launches no missiles. */
  holdFire: boolean;
}
/** What to give for a {@link Orders}. A field that is left out has its default. */
export type OrdersInit = {
  /** The body to attack, whatever its team. When that is out of action or gone, it chooses for itself again. */
  target?: BodyId | null;
  /** It chooses only among bodies whose `layers` share a bit with this. By default all. */
  mask?: number;
  /** Manual aim: a direction in world space to fire along, or for a pilot to fly along, in place of any target. */
  aim?: Vec3Init | null;
  /** It follows its target but does not fire. A pilot launches no missiles. */
  holdFire?: boolean;
};
export declare const Orders: {
  /** A new object with the default of every field. */
  default(): Orders;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Orders = keyof Orders>(...fields: F[]): TableOf<'Orders'> & Columns<Orders, F>;
};

/** A gun that aims itself. It turns about the origin of its part, whose +X is straight ahead and whose +Y is up. */
export interface Turret {
  /**
   * The weapon that it fires, which its crew cocks and reloads. It takes the place of `ammo`, `rate` and `spread`.
   * With none, those make a plain gun that never runs dry and does not kick.
   */
  weapon: WeaponId;
  /** How many rounds it has to spare for that weapon. By default there is no end of them. */
  reserve: number | null;
  /** What it fires. */
  ammo: AmmoId;
  /** Rounds a second. */
  rate: number;
  /** The mean angle by which a round strays, in radians. By default 0. */
  spread: number;
  /** It fires when the round will meet its target's surface within this many metres. By default 2,000. */
  range: number;
  /** How fast it turns on each axis, in rad/s. By default a quarter turn a second. */
  slew: number;
  /**
   * The least and the most that it turns about +Y from straight ahead, in radians. Positive is to port, which is
   * toward −Z. By default it goes all round.
   */
  traverse: Interval;
  /** The least and the most that it points up, in radians. By default from straight down to straight up. */
  elevation: Interval;
  /** Metres from the part's origin to the muzzle. By default 0. */
  barrel: number;
  /** It fires when it points within this angle of the solution, in radians. By default 0.002. */
  tolerance: number;
  /**
   * Above 0, it also holds fire for a friend within this many metres of where a round could stray or go on to, and
   * for a friend or its own body that the burst would reach. By default 0.
   */
  clearance: number;
  /**
   * A proximity fuze is live from this many seconds before it nears the target until as many after. By default
   * 0.25.
   */
  fuzeMargin: number;
  /** It fires on the high path, as a mortar does. */
  highArc: boolean;
  /** The host's own number, returned in the events of its rounds. */
  user: number;
  /**
   * The standard error of the range for which it sets a timed or barometric fuze, as a share of that range. By
   * default 0.02.
   */
  rangeError: number;
}
/** What to give for a {@link Turret}. A field that is left out has its default. */
export type TurretInit = {
  /**
   * The weapon that it fires, which its crew cocks and reloads. It takes the place of `ammo`, `rate` and `spread`.
   * With none, those make a plain gun that never runs dry and does not kick.
   */
  weapon?: WeaponId | null;
  /** How many rounds it has to spare for that weapon. By default there is no end of them. */
  reserve?: number | null;
  /** What it fires. */
  ammo?: AmmoId | null;
  /** Rounds a second. */
  rate?: number;
  /** The mean angle by which a round strays, in radians. By default 0. */
  spread?: number;
  /** It fires when the round will meet its target's surface within this many metres. By default 2,000. */
  range?: number;
  /** How fast it turns on each axis, in rad/s. By default a quarter turn a second. */
  slew?: number;
  /**
   * The least and the most that it turns about +Y from straight ahead, in radians. Positive is to port, which is
   * toward −Z. By default it goes all round.
   */
  traverse?: IntervalInit;
  /** The least and the most that it points up, in radians. By default from straight down to straight up. */
  elevation?: IntervalInit;
  /** Metres from the part's origin to the muzzle. By default 0. */
  barrel?: number;
  /** It fires when it points within this angle of the solution, in radians. By default 0.002. */
  tolerance?: number;
  /**
   * Above 0, it also holds fire for a friend within this many metres of where a round could stray or go on to, and
   * for a friend or its own body that the burst would reach. By default 0.
   */
  clearance?: number;
  /**
   * A proximity fuze is live from this many seconds before it nears the target until as many after. By default
   * 0.25.
   */
  fuzeMargin?: number;
  /** It fires on the high path, as a mortar does. */
  highArc?: boolean;
  /** The host's own number, returned in the events of its rounds. */
  user?: number;
  /**
   * The standard error of the range for which it sets a timed or barometric fuze, as a share of that range. By
   * default 0.02.
   */
  rangeError?: number;
};
export declare const Turret: {
  /** A new object with the default of every field. */
  default(): Turret;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Turret = keyof Turret>(...fields: F[]): TableOf<'Turret'> & Columns<Turret, F>;
};

/** What a turret is doing, or why it is not firing. */
export type TurretStatus =
  | 'Idle' | 'Silenced' | 'NoSolution' | 'OutOfArc' | 'OutOfRange' | 'Slewing' | 'Holding' | 'Blocked' | 'Firing'
  | 'Reloading' | 'Empty' | 'Waiting' | 'LifetimeTooShort' | 'NoClearance' | 'Overheated' | 'Charging';
export declare const TurretStatus: {
  /** It has no target: no enemy is within one and a half times its range. */
  readonly Idle: 'Idle';
  /** Its part is destroyed or switched off, or its body has no power or is out of action. */
  readonly Silenced: 'Silenced';
  /** No round can meet its target. */
  readonly NoSolution: 'NoSolution';
  /** The solution lies outside its arcs. */
  readonly OutOfArc: 'OutOfArc';
  /** The round would meet its target's surface beyond the turret's range. */
  readonly OutOfRange: 'OutOfRange';
  /** It is turning onto the solution. */
  readonly Slewing: 'Slewing';
  /** It has orders to hold fire. */
  readonly Holding: 'Holding';
  /** Its own body, a friend, a wreck, scenery or the ground is in the way. */
  readonly Blocked: 'Blocked';
  /** It fires as fast as it can. */
  readonly Firing: 'Firing';
  /** It is on its target, and its weapon is being cocked or reloaded. */
  readonly Reloading: 'Reloading';
  /** It is on its target, and has no rounds left. */
  readonly Empty: 'Empty';
  /** The rounds that are in flight will put its target out of action. */
  readonly Waiting: 'Waiting';
  /** A round would expire or destroy itself before it met its target. */
  readonly LifetimeTooShort: 'LifetimeTooShort';
  /** Its line is clear, but a friend or its own body is within its `clearance`. */
  readonly NoClearance: 'NoClearance';
  /** It is on its target, and its weapon is cooling down. */
  readonly Overheated: 'Overheated';
  /** It is on its target, and its weapon is spinning up or charging. */
  readonly Charging: 'Charging';
};

/** A turret as it is now. */
export interface TurretView {
  /** Its part, which is its handle. */
  part: PartId;
  /** Where its muzzle is, in world space. */
  muzzle: Vec3;
  /** The unit vector along its bore, in world space. */
  aim: Vec3;
  /** Its angle about its part's +Y, in radians, for posing a model. */
  traverse: number;
  /** Its angle upward, in radians. */
  elevation: number;
  /** The body that it follows. */
  target: BodyId;
  /** What it is doing. */
  status: TurretStatus;
  /** How many rounds it has fired. */
  fired: number;
  /** The live rounds in its weapon. None if it names none, and so never runs dry. */
  rounds: number | null;
  /** Its weapon's heat. */
  heat: number;
  /**
   * While it is blocked, the part that it holds its fire for: never foliage or a pane that it would fire through.
   * None until it has looked along the line to a new target, or if the round would just miss.
   */
  obstacle: PartId | null;
}
/** What to give for a {@link TurretView}. A field that is left out has its default. */
export type TurretViewInit = {
  /** Its part, which is its handle. */
  part?: PartIdInit | null;
  /** Where its muzzle is, in world space. */
  muzzle?: Vec3Init;
  /** The unit vector along its bore, in world space. */
  aim?: Vec3Init;
  /** Its angle about its part's +Y, in radians, for posing a model. */
  traverse?: number;
  /** Its angle upward, in radians. */
  elevation?: number;
  /** The body that it follows. */
  target?: BodyId | null;
  /** What it is doing. */
  status?: TurretStatus;
  /** How many rounds it has fired. */
  fired?: number;
  /** The live rounds in its weapon. None if it names none, and so never runs dry. */
  rounds?: number | null;
  /** Its weapon's heat. */
  heat?: number;
  /**
   * While it is blocked, the part that it holds its fire for: never foliage or a pane that it would fire through.
   * None until it has looked along the line to a new target, or if the round would just miss.
   */
  obstacle?: PartIdInit | null;
};
export declare const TurretView: {
  /** A new object with the default of every field. */
  default(): TurretView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof TurretView = keyof TurretView>(...fields: F[]): TableOf<'TurretView'> & Columns<TurretView, F>;
};

/** An umbrella in a world. It goes stale when the umbrella or its body is removed. */
export type UmbrellaId = Handle<'UmbrellaId'>;
export declare const UmbrellaId: {
  /** Its number without its kind, as Rust's `toBits` gives it. None is 0. */
  number(umbrellaId: UmbrellaId): bigint;
  /** The handle that has this number. */
  fromNumber(number: bigint | number): UmbrellaId;
};

/**
 * Point defence that needs no aiming. While a hostile body is near, it throws rounds that burst into clouds where
 * that body will cross its perimeter. The rounds fly straight and burst early at cover: only the clouds do harm.
 */
export interface Umbrella {
  /** Metres from its body's origin at which its rounds burst. By default 120. */
  perimeter: number;
  /** Rounds a second, while there is a threat. By default 20. */
  rate: number;
  /** Their speed in m/s, on top of the body's. By default 400. */
  speed: number;
  /** How far a round may burst from its mark, as a share of the cloud's radius. By default 0.3. */
  scatter: number;
  /** What each round bursts into. */
  cloud: Cloud;
  /** The show that follows. */
  bomblets: Bomblets;
  /** How it looks for threats. */
  scan: Scan;
  /**
   * The places in `Body.parts` of the parts that it fires from, in turn. It slows as they are damaged and stops
   * with the last. With none, it fires from the body's origin.
   */
  parts: Uint32Array<ArrayBuffer>;
  /** The host's own number, returned in the events of its rounds. */
  user: number;
  /** The kind of its clouds' damage. By default `"kinetic"`. */
  kind: string | null;
}
/** What to give for a {@link Umbrella}. A field that is left out has its default. */
export type UmbrellaInit = {
  /** Metres from its body's origin at which its rounds burst. By default 120. */
  perimeter?: number;
  /** Rounds a second, while there is a threat. By default 20. */
  rate?: number;
  /** Their speed in m/s, on top of the body's. By default 400. */
  speed?: number;
  /** How far a round may burst from its mark, as a share of the cloud's radius. By default 0.3. */
  scatter?: number;
  /** What each round bursts into. */
  cloud?: CloudInit;
  /** The show that follows. */
  bomblets?: BombletsInit;
  /** How it looks for threats. */
  scan?: ScanInit;
  /**
   * The places in `Body.parts` of the parts that it fires from, in turn. It slows as they are damaged and stops
   * with the last. With none, it fires from the body's origin.
   */
  parts?: ArrayLike<number>;
  /** The host's own number, returned in the events of its rounds. */
  user?: number;
  /** The kind of its clouds' damage. By default `"kinetic"`. */
  kind?: string | null;
};
export declare const Umbrella: {
  /** A new object with the default of every field. */
  default(): Umbrella;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Umbrella = keyof Umbrella>(...fields: F[]): TableOf<'Umbrella'> & Columns<Umbrella, F>;
};

/** A ball that hurts each hostile body for the time that any part of the body is inside it, and not behind cover. */
export interface Cloud {
  /** In metres. By default 15. */
  radius: number;
  /** In seconds. By default 0.8. */
  lifetime: number;
  /** The least and the most damage a second. Each cloud draws its own between them. By default both are 40. */
  damage: Interval;
  /** The share of its round's velocity that it drifts with. By default 0.05. */
  inherit: number;
}
/** What to give for a {@link Cloud}. A field that is left out has its default. */
export type CloudInit = {
  /** In metres. By default 15. */
  radius?: number;
  /** In seconds. By default 0.8. */
  lifetime?: number;
  /** The least and the most damage a second. Each cloud draws its own between them. By default both are 40. */
  damage?: IntervalInit;
  /** The share of its round's velocity that it drifts with. By default 0.05. */
  inherit?: number;
};
export declare const Cloud: {
  /** A new object with the default of every field. */
  default(): Cloud;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Cloud = keyof Cloud>(...fields: F[]): TableOf<'Cloud'> & Columns<Cloud, F>;
};

/** Small bursts for a game to draw. They are one event, and do nothing. */
export interface Bomblets {
  /** Seconds after the cloud. By default 0.15. */
  delay: number;
  /** How many. By default 8. */
  count: number;
  /** How far from the cloud's centre, in metres. By default, the cloud's radius. */
  radius: number | null;
}
/** What to give for a {@link Bomblets}. A field that is left out has its default. */
export type BombletsInit = {
  /** Seconds after the cloud. By default 0.15. */
  delay?: number;
  /** How many. By default 8. */
  count?: number;
  /** How far from the cloud's centre, in metres. By default, the cloud's radius. */
  radius?: number | null;
};
export declare const Bomblets: {
  /** A new object with the default of every field. */
  default(): Bomblets;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Bomblets = keyof Bomblets>(...fields: F[]): TableOf<'Bomblets'> & Columns<Bomblets, F>;
};

/** How an umbrella looks for threats. */
export interface Scan {
  /** It fires while a threat's surface is within this many metres of its body's origin. By default 1,500. */
  radius: number;
  /** The least and the most seconds between scans. By default 0.25 and 0.33. */
  every: Interval;
}
/** What to give for a {@link Scan}. A field that is left out has its default. */
export type ScanInit = {
  /** It fires while a threat's surface is within this many metres of its body's origin. By default 1,500. */
  radius?: number;
  /** The least and the most seconds between scans. By default 0.25 and 0.33. */
  every?: IntervalInit;
};
export declare const Scan: {
  /** A new object with the default of every field. */
  default(): Scan;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Scan = keyof Scan>(...fields: F[]): TableOf<'Scan'> & Columns<Scan, F>;
};

/** An umbrella as it is now. */
export interface UmbrellaView {
  /** Its handle. */
  id: UmbrellaId;
  /** The body that it guards. */
  body: BodyId;
  /** The ammunition in the events of its rounds. All of a world's umbrellas share one kind. */
  ammo: AmmoId;
  /** How many rounds it has fired. */
  fired: number;
  /** How many times it has scanned, counting once when it was added. */
  scans: number;
}
/** What to give for a {@link UmbrellaView}. A field that is left out has its default. */
export type UmbrellaViewInit = {
  /** Its handle. */
  id?: UmbrellaId | null;
  /** The body that it guards. */
  body?: BodyId | null;
  /** The ammunition in the events of its rounds. All of a world's umbrellas share one kind. */
  ammo?: AmmoId | null;
  /** How many rounds it has fired. */
  fired?: number;
  /** How many times it has scanned, counting once when it was added. */
  scans?: number;
};
export declare const UmbrellaView: {
  /** A new object with the default of every field. */
  default(): UmbrellaView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof UmbrellaView = keyof UmbrellaView>(...fields: F[]): TableOf<'UmbrellaView'> & Columns<UmbrellaView, F>;
};

/** A cloud, for drawing. */
export interface CloudView {
  /** The round that it was, and whose. */
  origin: Origin;
  /** Where its centre is. */
  position: Vec3;
  /** Its drift. */
  velocity: Vec3;
  /** Its radius, in metres. */
  radius: number;
  /** Seconds since it burst. */
  age: number;
  /** The age at which it goes. */
  lifetime: number;
  /** Its damage a second. */
  damage: number;
}
/** What to give for a {@link CloudView}. A field that is left out has its default. */
export type CloudViewInit = {
  /** The round that it was, and whose. */
  origin?: OriginInit;
  /** Where its centre is. */
  position?: Vec3Init;
  /** Its drift. */
  velocity?: Vec3Init;
  /** Its radius, in metres. */
  radius?: number;
  /** Seconds since it burst. */
  age?: number;
  /** The age at which it goes. */
  lifetime?: number;
  /** Its damage a second. */
  damage?: number;
};
export declare const CloudView: {
  /** A new object with the default of every field. */
  default(): CloudView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof CloudView = keyof CloudView>(...fields: F[]): TableOf<'CloudView'> & Columns<CloudView, F>;
};

/** The mass of a body that steers itself, and who moves it. */
export interface Helm {
  /** In kg. */
  mass: number;
  /** Its moment of inertia about any axis, in kg·m². By default, that of a solid ball as long as the body. */
  inertia: number | null;
  /**
   * The host's engine moves the body, and each step gives a `Request.Steer` for it. By default flak moves it, with
   * no gravity or drag.
   */
  hosted: boolean;
}
/** What to give for a {@link Helm}. A field that is left out has its default. */
export type HelmInit = {
  /** In kg. */
  mass?: number;
  /** Its moment of inertia about any axis, in kg·m². By default, that of a solid ball as long as the body. */
  inertia?: number | null;
  /**
   * The host's engine moves the body, and each step gives a `Request.Steer` for it. By default flak moves it, with
   * no gravity or drag.
   */
  hosted?: boolean;
};
export declare const Helm: {
  /** A new object with the default of every field. */
  default(): Helm;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Helm = keyof Helm>(...fields: F[]): TableOf<'Helm'> & Columns<Helm, F>;
};

/**
 * What makes a body a missile, whose nose is its +X. It is hit as any body is, and flak removes it in the step
 * after it bursts, runs into something, is shot down or runs out of time.
 */
export interface Missile {
  /** The speed that its motor brings it to, in m/s. */
  speed: number;
  /** How fast it gains that speed, in m/s². By default 300. */
  acceleration: number;
  /** The fastest that its course turns, in rad/s. By default 1. */
  turnRate: number;
  /** Its course turns this many times as fast as its line of sight does. By default 4. */
  navigation: number;
  /** Seconds until it is spent. By default 30. */
  lifetime: number;
  /** The ammunition whose fuze, fragments and blast it carries at its origin, for as long as it flies. */
  warhead: AmmoId;
  /** What it chases. With none, or once that is out of action, it takes the nearest hostile body. */
  target: BodyId;
  /** The body that launched it, which gets the credit for its warhead and does not set that off. */
  source: BodyId;
  /** Its mass and who moves it. By default flak does, and its mass then changes nothing. */
  helm: Helm;
}
/** What to give for a {@link Missile}. A field that is left out has its default. */
export type MissileInit = {
  /** The speed that its motor brings it to, in m/s. */
  speed?: number;
  /** How fast it gains that speed, in m/s². By default 300. */
  acceleration?: number;
  /** The fastest that its course turns, in rad/s. By default 1. */
  turnRate?: number;
  /** Its course turns this many times as fast as its line of sight does. By default 4. */
  navigation?: number;
  /** Seconds until it is spent. By default 30. */
  lifetime?: number;
  /** The ammunition whose fuze, fragments and blast it carries at its origin, for as long as it flies. */
  warhead?: AmmoId | null;
  /** What it chases. With none, or once that is out of action, it takes the nearest hostile body. */
  target?: BodyId | null;
  /** The body that launched it, which gets the credit for its warhead and does not set that off. */
  source?: BodyId | null;
  /** Its mass and who moves it. By default flak does, and its mass then changes nothing. */
  helm?: HelmInit;
};
export declare const Missile: {
  /** A new object with the default of every field. */
  default(): Missile;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Missile = keyof Missile>(...fields: F[]): TableOf<'Missile'> & Columns<Missile, F>;
};

/** A missile as it is now. */
export interface MissileView {
  /** Its body, which is its handle. */
  body: BodyId;
  /** Its warhead, in events. */
  warhead: ProjectileId;
  /** Where it was when the last step began. */
  lastPosition: Vec3;
  /** Where it is. */
  position: Vec3;
  /** Its velocity. */
  velocity: Vec3;
  /** What it chases. */
  target: BodyId;
  /** The body that launched it. */
  source: BodyId;
}
/** What to give for a {@link MissileView}. A field that is left out has its default. */
export type MissileViewInit = {
  /** Its body, which is its handle. */
  body?: BodyId | null;
  /** Its warhead, in events. */
  warhead?: ProjectileId | null;
  /** Where it was when the last step began. */
  lastPosition?: Vec3Init;
  /** Where it is. */
  position?: Vec3Init;
  /** Its velocity. */
  velocity?: Vec3Init;
  /** What it chases. */
  target?: BodyId | null;
  /** The body that launched it. */
  source?: BodyId | null;
};
export declare const MissileView: {
  /** A new object with the default of every field. */
  default(): MissileView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof MissileView = keyof MissileView>(...fields: F[]): TableOf<'MissileView'> & Columns<MissileView, F>;
};

/**
 * Flies a body, whose nose is its +X, in attack runs: in at its target, aside when it is close, out, and in again.
 * It keeps clear of the ground and of bodies that are much larger than its own. It has only the `thrust` that its
 * parts still give, and turns by those that steer. Its guns are turrets with narrow arcs, which fire as they bear.
 */
export interface Pilot {
  /** The body's mass, and who moves it. */
  helm: Helm;
  /**
   * The speed of its runs in m/s, as its target sees it. Against another pilot that attacks, it is as the world
   * does.
   */
  speed: number;
  /** The fastest that it turns with all its thrusters whole, in rad/s. By default 1. */
  turnRate: number;
  /** It turns aside this many metres from its target's surface. By default 300. */
  breakOff: number;
  /** It turns in again this many metres from that surface. By default 1,000. */
  turnBack: number;
  /** How hard it jinks from side to side, from 0 to 1. By default 0, not at all. */
  evade: number;
  /** The missiles that it carries. */
  missiles: Rack | null;
}
/** What to give for a {@link Pilot}. A field that is left out has its default. */
export type PilotInit = {
  /** The body's mass, and who moves it. */
  helm?: HelmInit;
  /**
   * The speed of its runs in m/s, as its target sees it. Against another pilot that attacks, it is as the world
   * does.
   */
  speed?: number;
  /** The fastest that it turns with all its thrusters whole, in rad/s. By default 1. */
  turnRate?: number;
  /** It turns aside this many metres from its target's surface. By default 300. */
  breakOff?: number;
  /** It turns in again this many metres from that surface. By default 1,000. */
  turnBack?: number;
  /** How hard it jinks from side to side, from 0 to 1. By default 0, not at all. */
  evade?: number;
  /** The missiles that it carries. */
  missiles?: RackInit | null;
};
export declare const Pilot: {
  /** A new object with the default of every field. */
  default(): Pilot;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Pilot = keyof Pilot>(...fields: F[]): TableOf<'Pilot'> & Columns<Pilot, F>;
};

/** When a pilot launches missiles. Each launch is a `Request.Launch`. */
export interface Rack {
  /** How many it starts with. */
  count: number;
  /** It launches on a run, with its nose on the target, within this many metres. By default 2,000. */
  range: number;
  /** The least seconds between launches. By default 2. */
  interval: number;
}
/** What to give for a {@link Rack}. A field that is left out has its default. */
export type RackInit = {
  /** How many it starts with. */
  count?: number;
  /** It launches on a run, with its nose on the target, within this many metres. By default 2,000. */
  range?: number;
  /** The least seconds between launches. By default 2. */
  interval?: number;
};
export declare const Rack: {
  /** A new object with the default of every field. */
  default(): Rack;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Rack = keyof Rack>(...fields: F[]): TableOf<'Rack'> & Columns<Rack, F>;
};

/** A pilot as it is now. */
export interface PilotView {
  /** The body that it flies, which is its handle. */
  body: BodyId;
  /** The body that it attacks. */
  target: BodyId;
  /** It is on its way out from a run. */
  breaking: boolean;
  /** How many runs it has broken off. */
  runs: number;
  /** How many missiles it has left. */
  missiles: number;
}
/** What to give for a {@link PilotView}. A field that is left out has its default. */
export type PilotViewInit = {
  /** The body that it flies, which is its handle. */
  body?: BodyId | null;
  /** The body that it attacks. */
  target?: BodyId | null;
  /** It is on its way out from a run. */
  breaking?: boolean;
  /** How many runs it has broken off. */
  runs?: number;
  /** How many missiles it has left. */
  missiles?: number;
};
export declare const PilotView: {
  /** A new object with the default of every field. */
  default(): PilotView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof PilotView = keyof PilotView>(...fields: F[]): TableOf<'PilotView'> & Columns<PilotView, F>;
};

/** What holds for all of a world's loose items and units. */
export interface Debris {
  /** The most items that are awake. Past it the calmest and oldest are laid down and frozen. By default 256. */
  budget: number;
  /**
   * The layers of the bodies that items lie on and units stand on: those that the host's engine collides with. By
   * default all.
   */
  solid: number;
}
/** What to give for a {@link Debris}. A field that is left out has its default. */
export type DebrisInit = {
  /** The most items that are awake. Past it the calmest and oldest are laid down and frozen. By default 256. */
  budget?: number;
  /**
   * The layers of the bodies that items lie on and units stand on: those that the host's engine collides with. By
   * default all.
   */
  solid?: number;
};
export declare const Debris: {
  /** A new object with the default of every field. */
  default(): Debris;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Debris = keyof Debris>(...fields: F[]): TableOf<'Debris'> & Columns<Debris, F>;
};

/**
 * Something that lies about: a log, a crate, a dropped helmet. It has physics for a while, and is then frozen.
 * Frozen, it costs a step nothing and can still be hit. A hit, a blast or losing what it lies on wakes it.
 */
export interface Item {
  /** Seconds of physics after it appears, is dropped or wakes. By default 10. */
  awake: number;
  /**
   * If it is still falling then, it goes on until it is at rest, or at most until so many seconds in all. It is
   * then put on the ground below it, or lost. By default 30.
   */
  limit: number;
  /** It freezes early when it has lain still for so many seconds. By default 0.5. */
  rest: number;
  /** It blocks units while it is frozen. By default they walk through it. */
  blocks: boolean;
}
/** What to give for a {@link Item}. A field that is left out has its default. */
export type ItemInit = {
  /** Seconds of physics after it appears, is dropped or wakes. By default 10. */
  awake?: number;
  /**
   * If it is still falling then, it goes on until it is at rest, or at most until so many seconds in all. It is
   * then put on the ground below it, or lost. By default 30.
   */
  limit?: number;
  /** It freezes early when it has lain still for so many seconds. By default 0.5. */
  rest?: number;
  /** It blocks units while it is frozen. By default they walk through it. */
  blocks?: boolean;
};
export declare const Item: {
  /** A new object with the default of every field. */
  default(): Item;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Item = keyof Item>(...fields: F[]): TableOf<'Item'> & Columns<Item, F>;
};

/** How something long falls, and splits when it meets the ground. See `fell`. */
export interface Felling {
  /** Which way it falls. With zero it is not pushed. */
  toward: Vec3;
  /** Its spin as it tips past its foot, in rad/s. By default 0.4. */
  push: number;
  /** The part that splits, along its longest side. By default the first. The others go with the tree. */
  trunk: number;
  /** It yields ⌊height / `logLength`⌋ logs, and at least one. By default 1.5 m. */
  logLength: number;
  /** The upward speed that each log gains, in m/s. By default 2. */
  pop: number;
  /** The logs' density, in kg/m³. By default that of the trunk's material, or 600 if that has none. */
  density: number | null;
  /** The share of its spin that a log loses in a second, so that it does not roll for ever. By default 4. */
  damping: number;
}
/** What to give for a {@link Felling}. A field that is left out has its default. */
export type FellingInit = {
  /** Which way it falls. With zero it is not pushed. */
  toward?: Vec3Init;
  /** Its spin as it tips past its foot, in rad/s. By default 0.4. */
  push?: number;
  /** The part that splits, along its longest side. By default the first. The others go with the tree. */
  trunk?: number;
  /** It yields ⌊height / `logLength`⌋ logs, and at least one. By default 1.5 m. */
  logLength?: number;
  /** The upward speed that each log gains, in m/s. By default 2. */
  pop?: number;
  /** The logs' density, in kg/m³. By default that of the trunk's material, or 600 if that has none. */
  density?: number | null;
  /** The share of its spin that a log loses in a second, so that it does not roll for ever. By default 4. */
  damping?: number;
};
export declare const Felling: {
  /** A new object with the default of every field. */
  default(): Felling;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Felling = keyof Felling>(...fields: F[]): TableOf<'Felling'> & Columns<Felling, F>;
};

/** What an item is doing. */
export type ItemStatus =
  | 'Awake' | 'Frozen' | 'Carried' | 'Falling';
export declare const ItemStatus: {
  /** The host's engine simulates it. */
  readonly Awake: 'Awake';
  /** It lies still, and costs nothing. */
  readonly Frozen: 'Frozen';
  /** It follows its carrier. */
  readonly Carried: 'Carried';
  /** It is a felled tree that has yet to split. */
  readonly Falling: 'Falling';
};

/** An item as it is now. */
export interface ItemView {
  /** Its body. */
  body: BodyId;
  /** Its pose in the world. */
  pose: Pose;
  /** What it is doing. */
  status: ItemStatus;
  /** Since when, on the world's clock. */
  since: number;
  /** Who carries it. */
  carrier: BodyId;
}
/** What to give for a {@link ItemView}. A field that is left out has its default. */
export type ItemViewInit = {
  /** Its body. */
  body?: BodyId | null;
  /** Its pose in the world. */
  pose?: PoseInit;
  /** What it is doing. */
  status?: ItemStatus;
  /** Since when, on the world's clock. */
  since?: number;
  /** Who carries it. */
  carrier?: BodyId | null;
};
export declare const ItemView: {
  /** A new object with the default of every field. */
  default(): ItemView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof ItemView = keyof ItemView>(...fields: F[]): TableOf<'ItemView'> & Columns<ItemView, F>;
};

/**
 * The limbs and joints of a `Unit`. It never changes, and a clone shares it. It stands on y = 0 with its face
 * toward +Z, as a glTF model does.
 */
export declare class Skeleton extends FlakObject {
  #private;
  private constructor();
  /**
   * A person with their arms at their sides, in eleven limbs: `pelvis`, `chest`, `head`, and then `upperArm`,
   * `forearm`, `thigh` and `shin` with `left` and with `right` before them. No bone is turned at rest.
   */
  static humanoid(height: number, mass: number): Skeleton;
  /**
   * A skeleton for a skinned model. Helper bones are left out: IK targets, controls, sockets, and any that move no
   * skin. Bones whose names give two arms, two legs and a head make a person of eleven limbs, with a person's
   * joints. Anything else gets a limb for each of its larger bones, and a ball joint for each limb.
   */
  static fromBones(bones: ReadonlyArray<BoneInit> | TableOf<'Bone'>, mass: number): Skeleton;
  /** Its limbs. The first is the pelvis, and each comes after its parent. */
  limbs(): Array<Limb>;
  /** The same into the rows of a table, with no garbage. */
  limbs<T extends TableOf<'Limb'>>(into: T): T;
  /** Its height at rest, in metres. */
  height(): number;
  /** The mass of all its limbs, in kg. */
  mass(): number;
  /** A unit with a capsule to fit it. */
  unit(): Unit;
  /** The same into the rows of a table, with no garbage. */
  unit<T extends TableOf<'Unit'>>(into: T): T;
  /** The part for one limb of a unit, to change before its body is added. You own its shape. */
  part(unit: UnitInit | TableOf<'Unit'>, limb: number, material: MaterialId): Part;
  /** The same into the rows of a table, with no garbage. */
  part<T extends TableOf<'Part'>>(unit: UnitInit | TableOf<'Unit'>, limb: number, material: MaterialId, into: T): T;
}

/** One bone of a skinned model, at rest. See `Skeleton.fromBones`. */
export interface Bone {
  /** Its name. */
  name: string | null;
  /** The bone above it, which comes earlier. */
  parent: number | null;
  /** Its pose in the model's frame, not in its parent's. */
  pose: Pose;
  /**
   * The vertices that follow it more than any other bone, in the model's frame. Its capsule is fitted to them. If
   * no bone has any, capsules are made from the bones' lengths.
   */
  skin: Array<Vec3>;
}
/** What to give for a {@link Bone}. A field that is left out has its default. */
export type BoneInit = {
  /** Its name. */
  name?: string | null;
  /** The bone above it, which comes earlier. */
  parent?: number | null;
  /** Its pose in the model's frame, not in its parent's. */
  pose?: PoseInit;
  /**
   * The vertices that follow it more than any other bone, in the model's frame. Its capsule is fitted to them. If
   * no bone has any, capsules are made from the bones' lengths.
   */
  skin?: ReadonlyArray<Vec3Init>;
};
export declare const Bone: {
  /** A new object with the default of every field. */
  default(): Bone;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Bone = keyof Bone>(...fields: F[]): TableOf<'Bone'> & Columns<Bone, F>;
};

/** One rigid body of a ragdoll. */
export interface Limb {
  /** Its name, which is its bone's. */
  name: string;
  /** The place of its bone among those that the skeleton was made from. */
  source: number;
  /** The radius of its capsule, which lies about its origin along Y. */
  radius: number;
  /** The capsule's height, from tip to tip. */
  height: number;
  /** Its pose at rest, in the skeleton's frame. */
  pose: Pose;
  /** Its bone's pose in the limb's frame. */
  bone: Pose;
  /** Its mass in kg, centred on its origin. */
  mass: number;
  /** Its moment of inertia about every axis, in kg·m². It is more than the capsule's own, to keep joints calm. */
  inertia: number;
  /** What holds it to its parent. The pelvis has none. */
  joint: Joint | null;
}
/** What to give for a {@link Limb}. A field that is left out has its default. */
export type LimbInit = {
  /** Its name, which is its bone's. */
  name?: string | null;
  /** The place of its bone among those that the skeleton was made from. */
  source?: number;
  /** The radius of its capsule, which lies about its origin along Y. */
  radius?: number;
  /** The capsule's height, from tip to tip. */
  height?: number;
  /** Its pose at rest, in the skeleton's frame. */
  pose?: PoseInit;
  /** Its bone's pose in the limb's frame. */
  bone?: PoseInit;
  /** Its mass in kg, centred on its origin. */
  mass?: number;
  /** Its moment of inertia about every axis, in kg·m². It is more than the capsule's own, to keep joints calm. */
  inertia?: number;
  /** What holds it to its parent. The pelvis has none. */
  joint?: JointInit | null;
};
export declare const Limb: {
  /** A new object with the default of every field. */
  default(): Limb;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Limb = keyof Limb>(...fields: F[]): TableOf<'Limb'> & Columns<Limb, F>;
};

/** A joint: two frames whose origins stay together. Its limits are the same to either side. */
export interface Joint {
  /** The limb that it hangs from, which comes earlier. */
  parent: number;
  /** One frame, in the parent's. */
  inParent: Pose;
  /** The other, in the limb's own. */
  inLimb: Pose;
  /** The widest angle between the two X axes. At 0 the joint is a hinge. */
  swing: number;
  /** How far one frame turns from the other about X, to either side. */
  twist: number;
}
/** What to give for a {@link Joint}. A field that is left out has its default. */
export type JointInit = {
  /** The limb that it hangs from, which comes earlier. */
  parent?: number;
  /** One frame, in the parent's. */
  inParent?: PoseInit;
  /** The other, in the limb's own. */
  inLimb?: PoseInit;
  /** The widest angle between the two X axes. At 0 the joint is a hinge. */
  swing?: number;
  /** How far one frame turns from the other about X, to either side. */
  twist?: number;
};
export declare const Joint: {
  /** A new object with the default of every field. */
  default(): Joint;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Joint = keyof Joint>(...fields: F[]): TableOf<'Joint'> & Columns<Joint, F>;
};

/**
 * A person or a creature: one capsule to the host's engine while it stands, and a ragdoll when it is knocked down.
 * Its body's origin is the middle of the capsule, with Y up and its face toward +Z. The defaults fit a person, and
 * a skeleton's `unit` gives those that fit it.
 */
export interface Unit {
  /** The capsule's radius. By default a sixth of the skeleton's height. */
  radius: number;
  /** The capsule's height, from tip to tip. By default the skeleton's. */
  height: number;
  /** Hits and blasts that give it this much momentum in one step knock it down. By default 100 N·s. */
  threshold: number;
  /** No impulse throws it faster, in m/s. By default 30. */
  fastest: number;
  /** The share of its spin that a limb loses in a second, in place of friction in the joints. By default 3. */
  damping: number;
  /** Seconds from its defeat until it is dead. By default 5. */
  limp: number;
  /** It gets up when it has lain still for so many seconds. By default 0.5. */
  rest: number;
  /** After so many seconds down it gets up though it has not settled, as on a deck that moves. By default 10. */
  longest: number;
  /** How far from where it lies it looks for room to stand, in metres. By default 1.5. */
  reach: number;
  /** Seconds in which its limbs blend from where they lay into its animation. By default 0.6. */
  blend: number;
}
/** What to give for a {@link Unit}. A field that is left out has its default. */
export type UnitInit = {
  /** The capsule's radius. By default a sixth of the skeleton's height. */
  radius?: number;
  /** The capsule's height, from tip to tip. By default the skeleton's. */
  height?: number;
  /** Hits and blasts that give it this much momentum in one step knock it down. By default 100 N·s. */
  threshold?: number;
  /** No impulse throws it faster, in m/s. By default 30. */
  fastest?: number;
  /** The share of its spin that a limb loses in a second, in place of friction in the joints. By default 3. */
  damping?: number;
  /** Seconds from its defeat until it is dead. By default 5. */
  limp?: number;
  /** It gets up when it has lain still for so many seconds. By default 0.5. */
  rest?: number;
  /** After so many seconds down it gets up though it has not settled, as on a deck that moves. By default 10. */
  longest?: number;
  /** How far from where it lies it looks for room to stand, in metres. By default 1.5. */
  reach?: number;
  /** Seconds in which its limbs blend from where they lay into its animation. By default 0.6. */
  blend?: number;
};
export declare const Unit: {
  /** A new object with the default of every field. */
  default(): Unit;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Unit = keyof Unit>(...fields: F[]): TableOf<'Unit'> & Columns<Unit, F>;
};

/** What a unit is doing. */
export type UnitStatus =
  | 'Standing' | 'Ragdoll' | 'GettingUp' | 'Dead';
export declare const UnitStatus: {
  /** Its capsule collides, and its limbs follow its animation. */
  readonly Standing: 'Standing';
  /** Its limbs collide, and its capsule follows its pelvis. */
  readonly Ragdoll: 'Ragdoll';
  /** Its capsule collides, and its limbs blend from where they lay into its animation. */
  readonly GettingUp: 'GettingUp';
  /** Nothing of it collides or moves. */
  readonly Dead: 'Dead';
};

/** A unit as it is now. */
export interface UnitView {
  /** Its body. */
  body: BodyId;
  /** Its capsule's pose in the world. */
  pose: Pose;
  /** What it is doing. */
  status: UnitStatus;
  /** Since when, on the world's clock. */
  since: number;
  /** How much of its limbs' pose is its animation's: 1 while it stands, 0 while it is down. */
  animated: number;
}
/** What to give for a {@link UnitView}. A field that is left out has its default. */
export type UnitViewInit = {
  /** Its body. */
  body?: BodyId | null;
  /** Its capsule's pose in the world. */
  pose?: PoseInit;
  /** What it is doing. */
  status?: UnitStatus;
  /** Since when, on the world's clock. */
  since?: number;
  /** How much of its limbs' pose is its animation's: 1 while it stands, 0 while it is down. */
  animated?: number;
};
export declare const UnitView: {
  /** A new object with the default of every field. */
  default(): UnitView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof UnitView = keyof UnitView>(...fields: F[]): TableOf<'UnitView'> & Columns<UnitView, F>;
};

/** A limb as it is now, in world space. */
export interface LimbView {
  /** Its part. */
  part: PartId;
  /** The pose of its shape, and of its rigid body in a ragdoll. */
  pose: Pose;
  /** The pose of its bone, for drawing a skin. */
  bone: Pose;
  /** Its velocity in a ragdoll. */
  velocity: Vec3;
  /** Its spin in a ragdoll. */
  spin: Vec3;
}
/** What to give for a {@link LimbView}. A field that is left out has its default. */
export type LimbViewInit = {
  /** Its part. */
  part?: PartIdInit | null;
  /** The pose of its shape, and of its rigid body in a ragdoll. */
  pose?: PoseInit;
  /** The pose of its bone, for drawing a skin. */
  bone?: PoseInit;
  /** Its velocity in a ragdoll. */
  velocity?: Vec3Init;
  /** Its spin in a ragdoll. */
  spin?: Vec3Init;
};
export declare const LimbView: {
  /** A new object with the default of every field. */
  default(): LimbView;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof LimbView = keyof LimbView>(...fields: F[]): TableOf<'LimbView'> & Columns<LimbView, F>;
};

/** A world as it was at one moment. It shares shapes, definitions and unchanged parts with the world. */
export declare class Snapshot extends FlakObject {
  #private;
  private constructor();
  /**
   * Reads `toBytes` of this version of flak or an earlier one. Any other bytes are refused with `Error.Unreadable`.
   * No world changes until you `restore`. It needs `flak-combat/full`.
   */
  static fromBytes(bytes: ArrayLike<number> | ArrayBuffer): Snapshot;
  /**
   * Reads bytes that may leave out shapes of `level`. The new snapshot shares them with it. It needs
   * `flak-combat/full`.
   */
  static fromBytesSharing(bytes: ArrayLike<number> | ArrayBuffer, level: Snapshot): Snapshot;
  /**
   * The snapshot as bytes, for a saved game or a player who joins late. Every later version of flak reads them.
   * Each shape is in them once, however many parts have it. It needs `flak-combat/full`.
   */
  toBytes(): Uint8Array<ArrayBuffer>;
  /**
   * The same without the meshes and heightfields that `level` has: a snapshot that the reader can also take, once
   * it has loaded the level. Read them with `fromBytesSharing`. It needs `flak-combat/full`.
   */
  toBytesSharing(level: Snapshot): Uint8Array<ArrayBuffer>;
  /** The world's `stateHash` when it was taken. */
  stateHash(): bigint;
  /** The seed of its world. */
  seed(): bigint;
  /** The world's time when it was taken. */
  time(): number;
  /**
   * The first thing in which two snapshots differ, in words, or None if their hashes are the same. When two peers'
   * hashes disagree, have one send its snapshot of that tick, and log this. It needs `flak-combat/full`.
   */
  difference(other: Snapshot): string | null;
}

/**
 * A world's state at one moment, every call that its host made from then on, and the events of every step. It is
 * all that a bug report needs: `flak replay` plays the file and shows it. A clone shares it.
 */
export declare class Replay extends FlakObject {
  #private;
  private constructor();
  /** Reads a replay of this version of flak or an earlier one. Any other bytes are refused with `Error.Unreadable`. */
  static fromBytes(bytes: ArrayLike<number> | ArrayBuffer): Replay;
  /** How many steps it holds. */
  ticks(): number;
  /** The world's time after the last step. */
  endTime(): number;
  /**
   * The first tick at which two recordings differ in their events or their state, or at which one has ended. If one
   * began earlier, it is taken up where the other begins. Recordings from two versions of flak are compared by
   * their events alone.
   */
  compare(other: Replay): Divergence | null;
  /** The same into the rows of a table, with no garbage. */
  compare<T extends TableOf<'Divergence'>>(other: Replay, into: T): T;
  /** A new world in which to play it, with `playTick`. It can be read as any other, but not changed. */
  play(): World;
}

/** Where two runs first differ. */
export interface Divergence {
  /** In which step of the replay, from 1. It is 0 if they start differently. */
  tick: number;
  /** The world's time then. */
  time: number;
  /**
   * In what, in words, which may change from version to version: one line for each of a call, an event and the
   * state.
   */
  what: string;
}
/** What to give for a {@link Divergence}. A field that is left out has its default. */
export type DivergenceInit = {
  /** In which step of the replay, from 1. It is 0 if they start differently. */
  tick?: number;
  /** The world's time then. */
  time?: number;
  /**
   * In what, in words, which may change from version to version: one line for each of a call, an event and the
   * state.
   */
  what?: string | null;
};
export declare const Divergence: {
  /** A new object with the default of every field. */
  default(): Divergence;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Divergence = keyof Divergence>(...fields: F[]): TableOf<'Divergence'> & Columns<Divergence, F>;
};

/** How the shots of a shooter that two machines share are fired. See `setNetplay`. */
export interface Netplay {
  /** The `rewind` of each. */
  rewind: number;
  /** Each is only `forShow`. */
  forShow: boolean;
}
/** What to give for a {@link Netplay}. A field that is left out has its default. */
export type NetplayInit = {
  /** The `rewind` of each. */
  rewind?: number;
  /** Each is only `forShow`. */
  forShow?: boolean;
};
export declare const Netplay: {
  /** A new object with the default of every field. */
  default(): Netplay;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Netplay = keyof Netplay>(...fields: F[]): TableOf<'Netplay'> & Columns<Netplay, F>;
};

/**
 * One shooter's gun at one moment: its rounds, action, attachments, recoil and aim, and the inputs that wait for
 * it. See `restoreWeapon`.
 */
export declare class SavedWeapon extends FlakObject {
  #private;
  private constructor();
  /** Reads the bytes of one, from this version of flak or an earlier one. It needs `flak-combat/full`. */
  static fromBytes(bytes: ArrayLike<number> | ArrayBuffer): SavedWeapon;
  /** As bytes, which every later version of flak reads. It needs `flak-combat/full`. */
  toBytes(): Uint8Array<ArrayBuffer>;
  /** The world's time when it was saved. */
  time(): number;
}

/** Materials, ammunition, weapons and attachments by name. */
export declare class Definitions extends FlakObject {
  #private;
  private constructor();
  /** Reads the definitions of a file and its includes. Bodies and shots are skipped, with their meshes. */
  static load(path: string): Definitions;
  /** Reads the definitions of the first file. The others are for it to include. */
  static fromFiles(files: ReadonlyArray<MemoryFileInit> | TableOf<'MemoryFile'>): Definitions;
  /** Reads the definitions in a string of TOML, which can include nothing. */
  static parse(toml: string): Definitions;
  /** The built-in definitions, which every file can name. */
  static catalogue(): Definitions;
  /** The material of this name. */
  material(name: string): Material;
  /** The same into the rows of a table, with no garbage. */
  material<T extends TableOf<'Material'>>(name: string, into: T): T;
  /** The ammunition of this name. A payload in it names ammunition of no world: see `boundAmmo`. */
  ammo(name: string): Ammo;
  /** The same into the rows of a table, with no garbage. */
  ammo<T extends TableOf<'Ammo'>>(name: string, into: T): T;
  /** The attachment of this name. */
  attachment(name: string): Attachment;
  /** The same into the rows of a table, with no garbage. */
  attachment<T extends TableOf<'Attachment'>>(name: string, into: T): T;
  /**
   * The weapon of this name, with the ammunition and attachments of the world that `handles` are from. With
   * `updateWeapon` and the like, a game can take in a file again while it runs.
   */
  weapon(name: string, handles: Handles): Weapon;
  /** The same into the rows of a table, with no garbage. */
  weapon<T extends TableOf<'Weapon'>>(name: string, handles: Handles, into: T): T;
  /** The names of the materials, in order. */
  materialNames(): Array<string>;
  /** The names of the kinds of ammunition, in order. */
  ammoNames(): Array<string>;
  /** The names of the weapons, in order. */
  weaponNames(): Array<string>;
  /** The names of the attachments, in order. */
  attachmentNames(): Array<string>;
  /** The bit of a layer that the file names, for `Body.layers`. */
  layer(name: string): number | null;
  /** What the file calls a team, if it gave a name and not a number. */
  teamName(team: number): string | null;
  /** What the file calls a role. */
  roleName(role: RoleInit | TableOf<'Role'>): string | null;
  /** Adds them all to a world. */
  addTo(world: World): Handles;
}

/** What a file's definitions are called in one world. */
export declare class Handles extends FlakObject {
  #private;
  private constructor();
  /** The material of this name. */
  material(name: string): MaterialId;
  /** The ammunition of this name. */
  ammo(name: string): AmmoId;
  /** The weapon of this name. */
  weapon(name: string): WeaponId;
  /** The attachment of this name. */
  attachment(name: string): AttachmentId;
}

/** A scenario file, read and checked: definitions, bodies with their meshes, and what is fired at them. */
export declare class Scenario extends FlakObject {
  #private;
  private constructor();
  /** Reads a file, with its includes and meshes. */
  static load(path: string): Scenario;
  /** Reads the first file. The others are its includes and meshes. */
  static fromFiles(files: ReadonlyArray<MemoryFileInit> | TableOf<'MemoryFile'>): Scenario;
  /** One of the scenarios that are compiled in. */
  static builtIn(name: string): Scenario;
  /** Its own definitions, and those that it uses from the catalogue. */
  definitions(): Definitions;
  /** What is allowed but probably not meant, such as a shot that is due after the end. */
  warnings(): Array<string>;
  /** The names of its bodies, in the order of the file. */
  bodyNames(): Array<string>;
  /** One of its bodies, to change and give to its `addBody`. */
  body(name: string): Body;
  /** The same into the rows of a table, with no garbage. */
  body<T extends TableOf<'Body'>>(name: string, into: T): T;
  /**
   * Adds the parts, turrets, umbrellas and pilot of one of its bodies to a world, as `body`. This is how a game
   * takes a model from TOML or glTF. `handles` are those of its definitions in that world.
   */
  addBody(name: string, handles: Handles, world: World, body?: BodyInit | TableOf<'Body'>): BodyId;
  /** A new world that plays it, with `playTick`. One that needs a rigid-body engine is refused. */
  play(): World;
}

/** A file that the game has read itself, such as from its own archive. */
export interface MemoryFile {
  /** What errors and other files call it, with `/` between folders. */
  path: string;
  /** What is in it. */
  bytes: Uint8Array<ArrayBuffer>;
}
/** What to give for a {@link MemoryFile}. A field that is left out has its default. */
export type MemoryFileInit = {
  /** What errors and other files call it, with `/` between folders. */
  path?: string | null;
  /** What is in it. */
  bytes?: ArrayLike<number> | ArrayBuffer;
};
export declare const MemoryFile: {
  /** A new object with the default of every field. */
  default(): MemoryFile;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof MemoryFile = keyof MemoryFile>(...fields: F[]): TableOf<'MemoryFile'> & Columns<MemoryFile, F>;
};

/** The effects of one view. Have it `notice` each step, `update` it for each frame, and draw and play what it gives. */
export declare class Feel extends FlakObject {
  #private;
  /** A view in which nothing has happened yet. */
  constructor(settings?: FeelSettingsInit | TableOf<'FeelSettings'>);
  /** The settings in force. */
  settings(): FeelSettings;
  /** The same into the rows of a table, with no garbage. */
  settings<T extends TableOf<'FeelSettings'>>(into: T): T;
  /**
   * Changes the settings. Lights that are already burning keep theirs. **It replaces, and does not merge:** a field
   * that is left out goes back to its default. To change some fields, give `{ ...feel.settings(), ...changes }`.
   */
  setSettings(settings: FeelSettingsInit | TableOf<'FeelSettings'>): void;
  /** Names the player's own ship, whose death has `Stakes.Player`. */
  setPlayer(body: BodyId | null): void;
  /** Names the level's last enemy, whose death has `Stakes.LastEnemy`. Call it before that event is noticed. */
  setLastEnemy(body: BodyId | null): void;
  /**
   * Takes a step's events. Deaths become explosions, and shots, bursts and bomblets become glows, each when the
   * view's clock reaches it. An event that comes again after a rollback of up to 2 s is not felt twice.
   */
  notice(world: World): void;
  /** Sets off an explosion of your own, when the view's clock reaches its time. */
  explode(explosion: ExplosionInit | TableOf<'Explosion'>): void;
  /**
   * Asks the limiter how strong an effect of your own may be. It starts now, in the view of the last frame. Ask
   * once, and keep to the answer all its life.
   */
  ask(flash: FlashInit | TableOf<'Flash'>): Grant;
  /** The same into the rows of a table, with no garbage. */
  ask<T extends TableOf<'Grant'>>(flash: FlashInit | TableOf<'Flash'>, into: T): T;
  /** How much game time passes in the next `realDt` seconds. Step the world by this. */
  gameDt(realDt: number): number;
  /**
   * Moves on by `realDt` seconds of real time, to the game time `now` that is about to be drawn. `now` is on the
   * world's clock, and may lie between ticks. If it goes back, effects wait for it. After a seek or on a new level,
   * call `clear`.
   */
  update(view: ViewInit | TableOf<'View'>, realDt: number, now: number): FeelFrame;
  /** The same into the rows of a table, with no garbage. */
  update<T extends TableOf<'FeelFrame'>>(view: ViewInit | TableOf<'View'>, realDt: number, now: number, into: T): T;
  /** The blasts whose sounds start on this frame. */
  cues(): Array<BlastCue>;
  /** The same into the rows of a table, with no garbage. */
  cues<T extends TableOf<'BlastCue'>>(into: T): T;
  /** The waves in sight, strongest first. A shader may take only the first few. */
  waves(): Array<Wave>;
  /** The same into the rows of a table, with no garbage. */
  waves<T extends TableOf<'Wave'>>(into: T): T;
  /** The lights to draw, oldest first. */
  glows(): Array<Glow>;
  /** The same into the rows of a table, with no garbage. */
  glows<T extends TableOf<'Glow'>>(into: T): T;
  /**
   * The point of the unwarped image that this frame's waves show at `point`, to check a shader against. Both are in
   * screen heights from the middle, with Y up.
   */
  warp(point: Vec2Init): Vec2;
  /** Gives the camera back after the last kill. */
  releaseCamera(): void;
  /** Ends every effect, and forgets the clock, the player and the last enemy. The limiter remembers its last second. */
  clear(): void;
  /** Follows `shiftOrigin`: `origin` is the point that becomes zero. */
  shiftOrigin(origin: Vec3Init): void;
}

/**
 * A perspective camera. It looks along its own −Z, with +Y up. **Screen points** are in screen heights from the
 * centre, with X to the right and Y up. The top edge is at Y = 0.5, and the right edge at X = `aspect / 2`.
 */
export interface View {
  /** Where the game puts the camera, before `Frame.rotation` is applied. */
  pose: Pose;
  /** The vertical field of view, in radians. */
  fov: number;
  /** The width and height, in pixels. */
  pixels: Pixels;
}
/** What to give for a {@link View}. A field that is left out has its default. */
export type ViewInit = {
  /** Where the game puts the camera, before `Frame.rotation` is applied. */
  pose?: PoseInit;
  /** The vertical field of view, in radians. */
  fov?: number;
  /** The width and height, in pixels. */
  pixels?: PixelsInit;
};
export declare const View: {
  /** A new object with the default of every field. */
  default(): View;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof View = keyof View>(...fields: F[]): TableOf<'View'> & Columns<View, F>;
};

/** What an explosion means to the player. */
export type Stakes =
  | 'Ordinary' | 'Player' | 'LastEnemy';
export declare const Stakes: {
  /** Nothing special. */
  readonly Ordinary: 'Ordinary';
  /** The player's own ship: slow motion. */
  readonly Player: 'Player';
  /** The level's last enemy: slow motion, and the camera turns onto it. */
  readonly LastEnemy: 'LastEnemy';
};

/** Something that blows up. `Feel.notice` makes one of each body that goes out of action. */
export interface Explosion {
  /** When, in seconds of game time. */
  time: number;
  /** Where, in world space. */
  position: Vec3;
  /** 1 is a fighter's reactor. Lengths grow as its cube root, and one of size 0 has only its `stakes`. */
  size: number;
  /** What it means to the player. */
  stakes: Stakes;
}
/** What to give for a {@link Explosion}. A field that is left out has its default. */
export type ExplosionInit = {
  /** When, in seconds of game time. */
  time?: number;
  /** Where, in world space. */
  position: Vec3Init;
  /** 1 is a fighter's reactor. Lengths grow as its cube root, and one of size 0 has only its `stakes`. */
  size?: number;
  /** What it means to the player. */
  stakes?: Stakes;
};
export declare const Explosion: {
  /** A new object with the default of every field. */
  default(): Explosion;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Explosion = keyof Explosion>(...fields: F[]): TableOf<'Explosion'> & Columns<Explosion, F>;
};

/**
 * An effect that asks the flash limiter for its strength: one that brightens or moves part of the image, and lets
 * it go again, once. A light that flickers is a new flash each time.
 */
export interface Flash {
  /** All that it will ever touch. For a lamp, that is all that it lights. */
  place: Place;
  /** The most relative luminance that it adds to a pixel as displayed, from 0 to 1. By default 1. */
  brightness: number;
  /** The furthest that it moves the image, in screen heights. By default 0. */
  shift: number;
  /** How long it lasts, in seconds of game time. By default 0.25. */
  duration: number;
  /** The share of its place that it ever lights: small for sparks. By default 1. */
  fill: number;
  /** Whether it is a saturated red. That flashes however dim it is, so it is shrunk or dropped, but never dimmed. */
  red: boolean;
  /** Whether it may use the room that is kept for explosions. By default it may not. */
  major: boolean;
}
/** What to give for a {@link Flash}. A field that is left out has its default. */
export type FlashInit = {
  /** All that it will ever touch. For a lamp, that is all that it lights. */
  place?: PlaceInit;
  /** The most relative luminance that it adds to a pixel as displayed, from 0 to 1. By default 1. */
  brightness?: number;
  /** The furthest that it moves the image, in screen heights. By default 0. */
  shift?: number;
  /** How long it lasts, in seconds of game time. By default 0.25. */
  duration?: number;
  /** The share of its place that it ever lights: small for sparks. By default 1. */
  fill?: number;
  /** Whether it is a saturated red. That flashes however dim it is, so it is shrunk or dropped, but never dimmed. */
  red?: boolean;
  /** Whether it may use the room that is kept for explosions. By default it may not. */
  major?: boolean;
};
export declare const Flash: {
  /** A new object with the default of every field. */
  default(): Flash;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flash = keyof Flash>(...fields: F[]): TableOf<'Flash'> & Columns<Flash, F>;
};

/** Where a `Flash` falls. */
export type PlaceKind =
  | 'Everywhere' | 'World' | 'Screen';
export declare const PlaceKind: {
  /** All of the screen. */
  readonly Everywhere: 'Everywhere';
  /** A sphere in the world. */
  readonly World: 'World';
  /** A patch of the screen. */
  readonly Screen: 'Screen';
};

/** Where a flash falls. By default, everywhere. */
export type Place =
  | {
    kind: 'Everywhere';
  }
  | {
    kind: 'World';
    /** Its centre, in the world. On the screen, X and Y are in screen heights from the middle, with Y up. */
    position: Vec3;
    /** Its radius, in metres or screen heights. */
    radius: number;
  }
  | {
    kind: 'Screen';
    /** Its centre, in the world. On the screen, X and Y are in screen heights from the middle, with Y up. */
    position: Vec3;
    /** Its radius, in metres or screen heights. */
    radius: number;
  };
/** What to give for a {@link Place}. A kind that needs no field may be its name alone. */
export type PlaceInit =
  | 'Everywhere'
  | {
    kind: 'Everywhere';
  }
  | {
    kind: 'World';
    /** Its centre, in the world. On the screen, X and Y are in screen heights from the middle, with Y up. */
    position: Vec3Init;
    /** Its radius, in metres or screen heights. */
    radius: number;
  }
  | {
    kind: 'Screen';
    /** Its centre, in the world. On the screen, X and Y are in screen heights from the middle, with Y up. */
    position: Vec3Init;
    /** Its radius, in metres or screen heights. */
    radius: number;
  };
export declare const Place: {
  /** A new object with the default of every field. */
  default(): Place;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flat<Place> = keyof Flat<Place>>(...fields: F[]): TableOf<'Place'> & Columns<Flat<Place>, F>;
};

/** What the limiter allows a `Flash`. */
export interface Grant {
  /** Multiply its brightness and its shift by this, from 0 to 1. */
  strength: number;
  /** Multiply its radius by this, from 0 to 1. It is 1 for what moves the image or fills the screen. */
  scale: number;
}
/** What to give for a {@link Grant}. A field that is left out has its default. */
export type GrantInit = {
  /** Multiply its brightness and its shift by this, from 0 to 1. */
  strength?: number;
  /** Multiply its radius by this, from 0 to 1. It is 1 for what moves the image or fills the screen. */
  scale?: number;
};
export declare const Grant: {
  /** A new object with the default of every field. */
  default(): Grant;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Grant = keyof Grant>(...fields: F[]): TableOf<'Grant'> & Columns<Grant, F>;
};

/** What to show and play on one frame, besides the `cues`, `waves` and `glows`. */
export interface FeelFrame {
  /** The camera to draw from: the one that you gave, turned by `rotation`. */
  pose: Pose;
  /**
   * The kick and the last kill's turn, in the camera's own frame. Multiply the camera's rotation by it, on the
   * right.
   */
  rotation: Rotation;
  /** The kick alone. */
  kick: Kick;
  /** The turn onto the last enemy, once it has died. */
  lastKill: LastKill | null;
  /** How hard to shake a controller, from 0 to 1. */
  haptic: number;
  /** How fast the game runs now. Step it by `Feel.gameDt`, which is exact at any frame rate. */
  timeScale: number;
  /** The gain for the ambient beds, and for sounds that start now. Never apply it to blasts or warnings. */
  duck: number;
}
/** What to give for a {@link FeelFrame}. A field that is left out has its default. */
export type FeelFrameInit = {
  /** The camera to draw from: the one that you gave, turned by `rotation`. */
  pose?: PoseInit;
  /**
   * The kick and the last kill's turn, in the camera's own frame. Multiply the camera's rotation by it, on the
   * right.
   */
  rotation?: RotationInit;
  /** The kick alone. */
  kick?: KickInit;
  /** The turn onto the last enemy, once it has died. */
  lastKill?: LastKillInit | null;
  /** How hard to shake a controller, from 0 to 1. */
  haptic?: number;
  /** How fast the game runs now. Step it by `Feel.gameDt`, which is exact at any frame rate. */
  timeScale?: number;
  /** The gain for the ambient beds, and for sounds that start now. Never apply it to blasts or warnings. */
  duck?: number;
};
export declare const FeelFrame: {
  /** A new object with the default of every field. */
  default(): FeelFrame;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof FeelFrame = keyof FeelFrame>(...fields: F[]): TableOf<'FeelFrame'> & Columns<FeelFrame, F>;
};

/** A turn of the camera in its own frame, in radians. */
export interface Kick {
  /** About its X: positive looks up. */
  pitch: number;
  /** About its Y: positive looks left. */
  yaw: number;
  /** About its Z: positive leans left. */
  roll: number;
}
/** What to give for a {@link Kick}. A field that is left out has its default. */
export type KickInit = {
  /** About its X: positive looks up. */
  pitch?: number;
  /** About its Y: positive looks left. */
  yaw?: number;
  /** About its Z: positive leans left. */
  roll?: number;
};
export declare const Kick: {
  /** A new object with the default of every field. */
  default(): Kick;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Kick = keyof Kick>(...fields: F[]): TableOf<'Kick'> & Columns<Kick, F>;
};

/** The camera's turn onto the last enemy. */
export interface LastKill {
  /** The blast, in world space. */
  target: Vec3;
  /** How far the camera has turned onto it, from 0 to 1. `Frame.rotation` includes this. */
  blend: number;
  /** Whether the hold is over. The camera stays until `Feel.releaseCamera`. */
  done: boolean;
}
/** What to give for a {@link LastKill}. A field that is left out has its default. */
export type LastKillInit = {
  /** The blast, in world space. */
  target?: Vec3Init;
  /** How far the camera has turned onto it, from 0 to 1. `Frame.rotation` includes this. */
  blend?: number;
  /** Whether the hold is over. The camera stays until `Feel.releaseCamera`. */
  done?: boolean;
};
export declare const LastKill: {
  /** A new object with the default of every field. */
  default(): LastKill;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof LastKill = keyof LastKill>(...fields: F[]): TableOf<'LastKill'> & Columns<LastKill, F>;
};

/** A blast's sound, and the moment for its smoke and wreckage. The limiter never drops one. */
export interface BlastCue {
  /** When it went off, in seconds of game time. */
  time: number;
  /** Where, in world space. */
  position: Vec3;
  /** Its `size`. */
  size: number;
  /** Whether it is one of the smaller blasts that follow an explosion. */
  trailing: boolean;
}
/** What to give for a {@link BlastCue}. A field that is left out has its default. */
export type BlastCueInit = {
  /** When it went off, in seconds of game time. */
  time?: number;
  /** Where, in world space. */
  position?: Vec3Init;
  /** Its `size`. */
  size?: number;
  /** Whether it is one of the smaller blasts that follow an explosion. */
  trailing?: boolean;
};
export declare const BlastCue: {
  /** A new object with the default of every field. */
  default(): BlastCue;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof BlastCue = keyof BlastCue>(...fields: F[]): TableOf<'BlastCue'> & Columns<BlastCue, F>;
};

/**
 * A band of the view that is pushed outward: a shell's edge, or the ring that it becomes when it passes the camera.
 * `warp` says how to draw both.
 */
export interface Wave {
  /** The unit vector to the blast, in the frame of `Frame.view`. */
  direction: Vec3;
  /** The angle from `direction` to the middle of the band, in radians. */
  angle: number;
  /** The angle from the middle of the band to either edge. */
  width: number;
  /** How far the middle of the band is pushed, in screen heights. */
  push: number;
  /** How far away the shell's edge is, in metres, or 0 for a ring. What is nearer is not behind the wave. */
  distance: number;
  /** The blast, in world space. */
  position: Vec3;
  /** The shell's radius, in metres. */
  radius: number;
  /** The shell's thickness, in metres. */
  thickness: number;
  /** Whether it has passed the camera, and is now a ring across the screen. */
  ring: boolean;
}
/** What to give for a {@link Wave}. A field that is left out has its default. */
export type WaveInit = {
  /** The unit vector to the blast, in the frame of `Frame.view`. */
  direction?: Vec3Init;
  /** The angle from `direction` to the middle of the band, in radians. */
  angle?: number;
  /** The angle from the middle of the band to either edge. */
  width?: number;
  /** How far the middle of the band is pushed, in screen heights. */
  push?: number;
  /** How far away the shell's edge is, in metres, or 0 for a ring. What is nearer is not behind the wave. */
  distance?: number;
  /** The blast, in world space. */
  position?: Vec3Init;
  /** The shell's radius, in metres. */
  radius?: number;
  /** The shell's thickness, in metres. */
  thickness?: number;
  /** Whether it has passed the camera, and is now a ring across the screen. */
  ring?: boolean;
};
export declare const Wave: {
  /** A new object with the default of every field. */
  default(): Wave;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Wave = keyof Wave>(...fields: F[]): TableOf<'Wave'> & Columns<Wave, F>;
};

/** What a `Glow` is. */
export type GlowKind =
  | 'Flash' | 'Sparks' | 'Fire' | 'Muzzle' | 'Burst' | 'Bomblets';
export declare const GlowKind: {
  /** The first flash of an explosion or of a trailing blast. */
  readonly Flash: 'Flash';
  /** An explosion's sparks, on a ring of the glow's radius. They are `SPARSE`. */
  readonly Sparks: 'Sparks';
  /** The fire that comes up as a flash fades. */
  readonly Fire: 'Fire';
  /** A shot's flash. */
  readonly Muzzle: 'Muzzle';
  /** The burst of a shell, a warhead or an umbrella's round. */
  readonly Burst: 'Burst';
  /** A cloud's bomblets, anywhere within the glow's radius. They are `SPARSE`. */
  readonly Bomblets: 'Bomblets';
};

/**
 * A light to draw on this frame, as the limiter has left it. Draw anything that stays inside its sphere, adds no
 * more than its `brightness`, and does not flicker.
 */
export interface Glow {
  /** What it is. */
  kind: GlowKind;
  /** Random bits that stay the same all its life, for turning a sprite or placing sparks. */
  seed: bigint;
  /** Its centre, in world space. */
  position: Vec3;
  /** Its radius, in metres. */
  radius: number;
  /** The most relative luminance that it may add to a pixel, as displayed: after exposure, bloom and tone mapping. */
  brightness: number;
  /** Its colour in linear RGB, each from 0 to 1. */
  colour: Colour;
  /** How much of its life has gone, from 0 to 1. */
  progress: number;
  /** The projectile that it came from, if any. */
  projectile: Origin | null;
  /** For a weapon's shot, the name of its `flash`. */
  flash: CueId;
}
/** What to give for a {@link Glow}. A field that is left out has its default. */
export type GlowInit = GlowKind | {
  /** What it is. */
  kind?: GlowKind;
  /** Random bits that stay the same all its life, for turning a sprite or placing sparks. */
  seed?: bigint | number;
  /** Its centre, in world space. */
  position?: Vec3Init;
  /** Its radius, in metres. */
  radius?: number;
  /** The most relative luminance that it may add to a pixel, as displayed: after exposure, bloom and tone mapping. */
  brightness?: number;
  /** Its colour in linear RGB, each from 0 to 1. */
  colour?: ColourInit;
  /** How much of its life has gone, from 0 to 1. */
  progress?: number;
  /** The projectile that it came from, if any. */
  projectile?: OriginInit | null;
  /** For a weapon's shot, the name of its `flash`. */
  flash?: CueId | null;
};
export declare const Glow: {
  /** A new object with the default of every field. */
  default(): Glow;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Glow = keyof Glow>(...fields: F[]): TableOf<'Glow'> & Columns<Glow, F>;
};

/** A colour in linear RGB. */
export interface Colour {
  /** From 0 to 1. */
  red: number;
  /** From 0 to 1. */
  green: number;
  /** From 0 to 1. */
  blue: number;
}
export type ColourInit = Readonly<Colour> | readonly [red: number, green: number, blue: number];
export declare const Colour: {
  /** A new object with the default of every field. */
  default(): Colour;
};

/** A figure for each of the trailing blasts. */
export interface Three {
  /** For the first. */
  first: number;
  /** For the second. */
  second: number;
  /** For the third. */
  third: number;
}
export type ThreeInit = Readonly<Three> | readonly [first: number, second: number, third: number];
export declare const Three: {
  /** A new object with the default of every field. */
  default(): Three;
};

/**
 * Every effect's figures. Start from a preset, and change its fields. Lengths are metres for an explosion of size
 * 1, and grow as the cube root of its size. Angles are radians. Times are seconds of game time, except in slow
 * motion.
 */
export interface FeelSettings {
  /** The shockwave's shell, and its ring across the screen. */
  wave: WaveSettings;
  /** The camera's kick. */
  kick: KickSettings;
  /** The lowering of other sounds. */
  duck: DuckSettings;
  /** The smaller blasts that follow. */
  trailing: TrailingSettings;
  /** The stop and the slow motion of an explosion with `Stakes`. */
  slowMotion: SlowMotionSettings;
  /** The camera's turn onto the last enemy. */
  lastKill: LastKillSettings;
  /** An explosion's first flash. */
  flash: LightSettings;
  /** Its ring of sparks, with the radius at which they end. */
  sparks: LightSettings;
  /** Its fire, which comes up as the flash fades. */
  fire: LightSettings;
  /** The flash of each shot. */
  muzzle: LightSettings;
  /** The burst of a shell, a warhead or an umbrella's round. */
  burst: LightSettings;
  /** A cloud's bomblets, which take their radius from the event. */
  bomblets: LightSettings;
  /** The flash limiter. */
  limiter: LimiterSettings;
  /** The player's own choices. */
  comfort: Comfort;
}
/** What to give for a {@link FeelSettings}. A field that is left out has its default. */
export type FeelSettingsInit = {
  /** The shockwave's shell, and its ring across the screen. */
  wave?: WaveSettingsInit;
  /** The camera's kick. */
  kick?: KickSettingsInit;
  /** The lowering of other sounds. */
  duck?: DuckSettingsInit;
  /** The smaller blasts that follow. */
  trailing?: TrailingSettingsInit;
  /** The stop and the slow motion of an explosion with `Stakes`. */
  slowMotion?: SlowMotionSettingsInit;
  /** The camera's turn onto the last enemy. */
  lastKill?: LastKillSettingsInit;
  /** An explosion's first flash. */
  flash?: LightSettingsInit;
  /** Its ring of sparks, with the radius at which they end. */
  sparks?: LightSettingsInit;
  /** Its fire, which comes up as the flash fades. */
  fire?: LightSettingsInit;
  /** The flash of each shot. */
  muzzle?: LightSettingsInit;
  /** The burst of a shell, a warhead or an umbrella's round. */
  burst?: LightSettingsInit;
  /** A cloud's bomblets, which take their radius from the event. */
  bomblets?: LightSettingsInit;
  /** The flash limiter. */
  limiter?: LimiterSettingsInit;
  /** The player's own choices. */
  comfort?: ComfortInit;
};
export declare const FeelSettings: {
  /** A new object with the default of every field. */
  default(): FeelSettings;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof FeelSettings = keyof FeelSettings>(...fields: F[]): TableOf<'FeelSettings'> & Columns<FeelSettings, F>;
  /**
   * The defaults, less what does not suit. With `vr`, it never turns the camera or warps the screen. With
   * `multiplayer`, it never changes the time scale.
   */
  preset(vr: boolean, multiplayer: boolean): FeelSettings;
  /** The same into the rows of a table, with no garbage. */
  preset<T extends TableOf<'FeelSettings'>>(vr: boolean, multiplayer: boolean, into: T): T;
};

/** A shell of radius `radius · (t / duration)^exponent`, and the ring that it becomes when it passes the camera. */
export interface WaveSettings {
  /** Whether the screen is warped. */
  enabled: boolean;
  /** The shell's radius at its end. */
  radius: number;
  /** When it has faded to nothing. */
  duration: number;
  /** The power of time in its growth, from 0.1 to 1. */
  exponent: number;
  /** Its least thickness. It is three tenths of its radius where that is more. */
  thickness: number;
  /** How long the ring takes to cross the screen. */
  ringDuration: number;
  /** The furthest that one wave moves the image, in screen heights, up to 0.1. */
  push: number;
}
/** What to give for a {@link WaveSettings}. A field that is left out has its default. */
export type WaveSettingsInit = {
  /** Whether the screen is warped. */
  enabled?: boolean;
  /** The shell's radius at its end. */
  radius?: number;
  /** When it has faded to nothing. */
  duration?: number;
  /** The power of time in its growth, from 0.1 to 1. */
  exponent?: number;
  /** Its least thickness. It is three tenths of its radius where that is more. */
  thickness?: number;
  /** How long the ring takes to cross the screen. */
  ringDuration?: number;
  /** The furthest that one wave moves the image, in screen heights, up to 0.1. */
  push?: number;
};
export declare const WaveSettings: {
  /** A new object with the default of every field. */
  default(): WaveSettings;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof WaveSettings = keyof WaveSettings>(...fields: F[]): TableOf<'WaveSettings'> & Columns<WaveSettings, F>;
};

/** The view turns away from a blast at a distance `d` by `angle · max(0, 1 − d / range)²`. */
export interface KickSettings {
  /** Whether the camera is kicked. `Frame.haptic` is given either way. */
  enabled: boolean;
  /** The kick at no distance, and the most that kicks together turn the line of sight. */
  angle: number;
  /** The most that kicks together roll the view. */
  roll: number;
  /** How far away it is felt. */
  range: number;
  /** How long it takes to ease back. */
  duration: number;
}
/** What to give for a {@link KickSettings}. A field that is left out has its default. */
export type KickSettingsInit = {
  /** Whether the camera is kicked. `Frame.haptic` is given either way. */
  enabled?: boolean;
  /** The kick at no distance, and the most that kicks together turn the line of sight. */
  angle?: number;
  /** The most that kicks together roll the view. */
  roll?: number;
  /** How far away it is felt. */
  range?: number;
  /** How long it takes to ease back. */
  duration?: number;
};
export declare const KickSettings: {
  /** A new object with the default of every field. */
  default(): KickSettings;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof KickSettings = keyof KickSettings>(...fields: F[]): TableOf<'KickSettings'> & Columns<KickSettings, F>;
};

/** Other sounds drop under a near blast, and come back steadily. */
export interface DuckSettings {
  /** Whether they do. */
  enabled: boolean;
  /** How near the blast must be. */
  range: number;
  /** The gain that they drop to. */
  gain: number;
  /** How long they take to come back. */
  duration: number;
}
/** What to give for a {@link DuckSettings}. A field that is left out has its default. */
export type DuckSettingsInit = {
  /** Whether they do. */
  enabled?: boolean;
  /** How near the blast must be. */
  range?: number;
  /** The gain that they drop to. */
  gain?: number;
  /** How long they take to come back. */
  duration?: number;
};
export declare const DuckSettings: {
  /** A new object with the default of every field. */
  default(): DuckSettings;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof DuckSettings = keyof DuckSettings>(...fields: F[]): TableOf<'DuckSettings'> & Columns<DuckSettings, F>;
};

/** Smaller blasts, spread round the first as seen on screen. */
export interface TrailingSettings {
  /** How many, up to 3. */
  count: number;
  /** How long after the first each comes. */
  delays: Three;
  /** The lengths of each, as a share of the first's. */
  scales: Three;
  /** The least and the most distance from the first. */
  distance: Interval;
}
/** What to give for a {@link TrailingSettings}. A field that is left out has its default. */
export type TrailingSettingsInit = {
  /** How many, up to 3. */
  count?: number;
  /** How long after the first each comes. */
  delays?: ThreeInit;
  /** The lengths of each, as a share of the first's. */
  scales?: ThreeInit;
  /** The least and the most distance from the first. */
  distance?: IntervalInit;
};
export declare const TrailingSettings: {
  /** A new object with the default of every field. */
  default(): TrailingSettings;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof TrailingSettings = keyof TrailingSettings>(...fields: F[]): TableOf<'TrailingSettings'> & Columns<TrailingSettings, F>;
};

/** A stop, and then slow motion. Its times are real time. */
export interface SlowMotionSettings {
  /** Whether the time scale ever changes. */
  enabled: boolean;
  /** How long the game stands still. */
  stop: number;
  /** How long it then runs slowly. */
  duration: number;
  /** How fast it runs then, up to 1. */
  speed: number;
}
/** What to give for a {@link SlowMotionSettings}. A field that is left out has its default. */
export type SlowMotionSettingsInit = {
  /** Whether the time scale ever changes. */
  enabled?: boolean;
  /** How long the game stands still. */
  stop?: number;
  /** How long it then runs slowly. */
  duration?: number;
  /** How fast it runs then, up to 1. */
  speed?: number;
};
export declare const SlowMotionSettings: {
  /** A new object with the default of every field. */
  default(): SlowMotionSettings;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof SlowMotionSettings = keyof SlowMotionSettings>(...fields: F[]): TableOf<'SlowMotionSettings'> & Columns<SlowMotionSettings, F>;
};

/** The camera turns onto the last enemy's blast, and holds. */
export interface LastKillSettings {
  /** Whether the camera turns. `LastKill.done` comes at the same time either way. */
  enabled: boolean;
  /** How long the turn takes. */
  turn: number;
  /** How long it holds before it is done. */
  hold: number;
}
/** What to give for a {@link LastKillSettings}. A field that is left out has its default. */
export type LastKillSettingsInit = {
  /** Whether the camera turns. `LastKill.done` comes at the same time either way. */
  enabled?: boolean;
  /** How long the turn takes. */
  turn?: number;
  /** How long it holds before it is done. */
  hold?: number;
};
export declare const LastKillSettings: {
  /** A new object with the default of every field. */
  default(): LastKillSettings;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof LastKillSettings = keyof LastKillSettings>(...fields: F[]): TableOf<'LastKillSettings'> & Columns<LastKillSettings, F>;
};

/** One kind of `Glow`. */
export interface LightSettings {
  /** Whether it is shown. */
  enabled: boolean;
  /** Its radius. */
  radius: number;
  /** The most relative luminance that it adds to a pixel, up to 1. */
  brightness: number;
  /** How long it lasts. */
  duration: number;
  /** Its colour in linear RGB, each from 0 to 1. */
  colour: Colour;
}
/** What to give for a {@link LightSettings}. A field that is left out has its default. */
export type LightSettingsInit = {
  /** Whether it is shown. */
  enabled?: boolean;
  /** Its radius. */
  radius?: number;
  /** The most relative luminance that it adds to a pixel, up to 1. */
  brightness?: number;
  /** How long it lasts. */
  duration?: number;
  /** Its colour in linear RGB, each from 0 to 1. */
  colour?: ColourInit;
};
export declare const LightSettings: {
  /** A new object with the default of every field. */
  default(): LightSettings;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof LightSettings = keyof LightSettings>(...fields: F[]): TableOf<'LightSettings'> & Columns<LightSettings, F>;
};

/** The flash limiter. */
export interface LimiterSettings {
  /** Switch it off only to see what it prevents. */
  enabled: boolean;
  /**
   * The width of the finest bold stripes or squares that can fill a large part of the view, in screen heights.
   * Waves and kicks make those flash. A game with no such scenery may raise it, up to 1000, and keep more of them.
   */
  pattern: number;
}
/** What to give for a {@link LimiterSettings}. A field that is left out has its default. */
export type LimiterSettingsInit = {
  /** Switch it off only to see what it prevents. */
  enabled?: boolean;
  /**
   * The width of the finest bold stripes or squares that can fill a large part of the view, in screen heights.
   * Waves and kicks make those flash. A game with no such scenery may raise it, up to 1000, and keep more of them.
   */
  pattern?: number;
};
export declare const LimiterSettings: {
  /** A new object with the default of every field. */
  default(): LimiterSettings;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof LimiterSettings = keyof LimiterSettings>(...fields: F[]): TableOf<'LimiterSettings'> & Columns<LimiterSettings, F>;
};

/** What belongs in a game's options menu. */
export interface Comfort {
  /**
   * Goes further than the limiter: no waves or kicks, no light above 0.3, one large flash in a second, and half the
   * area for small ones. It works even when the limiter is off.
   */
  reduceFlashes: boolean;
  /** The strength of kicks, from 0 to 1. */
  kick: number;
  /** The strength of waves, from 0 to 1. */
  distortion: number;
}
/** What to give for a {@link Comfort}. A field that is left out has its default. */
export type ComfortInit = {
  /**
   * Goes further than the limiter: no waves or kicks, no light above 0.3, one large flash in a second, and half the
   * area for small ones. It works even when the limiter is off.
   */
  reduceFlashes?: boolean;
  /** The strength of kicks, from 0 to 1. */
  kick?: number;
  /** The strength of waves, from 0 to 1. */
  distortion?: number;
};
export declare const Comfort: {
  /** A new object with the default of every field. */
  default(): Comfort;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Comfort = keyof Comfort>(...fields: F[]): TableOf<'Comfort'> & Columns<Comfort, F>;
};

/** The check of one clip against the limits on flashes. A pass does not show that it is safe. */
export declare class Audit extends FlakObject {
  #private;
  /**
   * Begins a clip whose frames are `width` by `height` pixels. It uses the widest vector lanes that the processor
   * has, or narrower ones if the `FLAK_SIMD` environment variable names them. The results are the same with any
   * lanes and any number of threads.
   */
  constructor(width: number, height: number, options?: AuditOptionsInit | TableOf<'AuditOptions'>);
  /**
   * Takes the next frame, which appears at `time` seconds, and returns the flashing in the second that it ends.
   * Times may begin anywhere and need not be evenly spaced, but may not go back.
   */
  push(time: number, picture: PictureInit | TableOf<'Picture'>, pixels: ArrayLike<number> | ArrayBuffer): Reading;
  /** The same into the rows of a table, with no garbage. */
  push<T extends TableOf<'Reading'>>(time: number, picture: PictureInit | TableOf<'Picture'>, pixels: ArrayLike<number> | ArrayBuffer, into: T): T;
  /**
   * Whether a pixel flashed more than three times in the second that ends with the last frame. One in a fine,
   * balanced pattern or outside the frame did not.
   */
  offends(kind: FlashKind, x: number, y: number): boolean;
  /** All that was found in the frames so far. More frames may follow. */
  verdict(): Verdict;
  /** The same into the rows of a table, with no garbage. */
  verdict<T extends TableOf<'Verdict'>>(into: T): T;
}

/** The limits to check against. Each allows three flashes a second, and counts luminance and red apart. */
export type Standard =
  | 'Wcag' | 'Broadcast' | 'Trace24';
export declare const Standard: {
  /**
   * WCAG 2.2, success criterion 2.3.1. The field is 341 × 256 pixels of a 1920 × 1080 screen to which the frame is
   * fitted. The screen is turned for a frame that is taller than it is wide.
   */
  readonly Wcag: 'Wcag';
  /** ITU-R BT.1702, on a BT.1886 display of 200 cd/m². The field is the whole frame. */
  readonly Broadcast: 'Broadcast';
  /**
   * Jordan and Vanderheiden's 2024 proposal. The field is 416 × 416 at 1080p and scales with the frame's shorter
   * side. A change slower than 66 ms is no transition.
   */
  readonly Trace24: 'Trace24';
};

/** What an audit checks against. */
export interface AuditOptions {
  /** The limits. */
  standard: Standard;
  /** Width and height in pixels of 10° of view, in place of the standard's own field. */
  field: Pixels | null;
  /** A pixel's width over its height, from 0.01 to 100. By default 1. */
  pixelAspect: number;
}
/** What to give for a {@link AuditOptions}. A field that is left out has its default. */
export type AuditOptionsInit = {
  /** The limits. */
  standard?: Standard;
  /** Width and height in pixels of 10° of view, in place of the standard's own field. */
  field?: PixelsInit | null;
  /** A pixel's width over its height, from 0.01 to 100. By default 1. */
  pixelAspect?: number;
};
export declare const AuditOptions: {
  /** A new object with the default of every field. */
  default(): AuditOptions;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof AuditOptions = keyof AuditOptions>(...fields: F[]): TableOf<'AuditOptions'> & Columns<AuditOptions, F>;
};

/** The order of the bytes of a packed pixel. Alpha is ignored, as a screen ignores it. */
export type Channels =
  | 'Rgb' | 'Rgba' | 'Bgra' | 'Rgb10a2' | 'Rgba16';
export declare const Channels: {
  /** Red, green, blue. */
  readonly Rgb: 'Rgb';
  /** Red, green, blue, alpha. */
  readonly Rgba: 'Rgba';
  /** Blue, green, red, alpha. */
  readonly Bgra: 'Bgra';
  /**
   * A little-endian word of 32 bits: from the lowest, 10 each of red, green and blue, and 2 of alpha. HDR10 swap
   * chains have this.
   */
  readonly Rgb10a2: 'Rgb10a2';
  /** Red, green, blue and alpha, each a little-endian integer of 16 bits. */
  readonly Rgba16: 'Rgba16';
};

/** How a frame's values stand for light. */
export type Transfer =
  | 'Srgb' | 'Gamma22' | 'Gamma28' | 'Linear' | 'Bt1886' | 'Pq' | 'Hlg';
export declare const Transfer: {
  /** The sRGB curve, by which WCAG defines relative luminance. Use it for BT.709 captures of a game too. */
  readonly Srgb: 'Srgb';
  /** A power of 2.2. */
  readonly Gamma22: 'Gamma22';
  /** A power of 2.8. */
  readonly Gamma28: 'Gamma28';
  /** Values in proportion to light. */
  readonly Linear: 'Linear';
  /** Video on a television, by ITU-R BT.1886 with a true black: a power of 2.4. */
  readonly Bt1886: 'Bt1886';
  /** HDR by ITU-R BT.2100's perceptual quantiser, as in HDR10. It reaches 10,000 cd/m². */
  readonly Pq: 'Pq';
  /** HDR by ITU-R BT.2100's hybrid log-gamma, on a display of 1,000 cd/m². */
  readonly Hlg: 'Hlg';
};

/** The red, green and blue of a frame's values. Each has the white of D65. */
export type Primaries =
  | 'Srgb' | 'P3' | 'Bt2020';
export declare const Primaries: {
  /** Those of sRGB and ITU-R BT.709. */
  readonly Srgb: 'Srgb';
  /** Those of Display P3. */
  readonly P3: 'P3';
  /** Those of ITU-R BT.2020 and BT.2100. */
  readonly Bt2020: 'Bt2020';
};

/** How the bytes of a frame are laid out. The top row is first. */
export interface Picture {
  /** It must be that of the audit. */
  size: Pixels;
  /** By default RGB. */
  channels: Channels;
  /** By default sRGB. */
  transfer: Transfer;
  /** The bytes from one row to the next. By default there is no gap. */
  stride: number | null;
  /** By default BT.2020's in HDR, and else sRGB's. */
  primaries: Primaries | null;
}
/** What to give for a {@link Picture}. A field that is left out has its default. */
export type PictureInit = {
  /** It must be that of the audit. */
  size?: PixelsInit;
  /** By default RGB. */
  channels?: Channels;
  /** By default sRGB. */
  transfer?: Transfer;
  /** The bytes from one row to the next. By default there is no gap. */
  stride?: number | null;
  /** By default BT.2020's in HDR, and else sRGB's. */
  primaries?: Primaries | null;
};
export declare const Picture: {
  /** A new object with the default of every field. */
  default(): Picture;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Picture = keyof Picture>(...fields: F[]): TableOf<'Picture'> & Columns<Picture, F>;
};

/** How much flashing of one kind there was in a second. Fine, balanced patterns are left out. */
export interface Flashing {
  /** The most flashes of any pixel. A lone transition is half a flash. */
  flashes: number;
  /** The share of the frame that flashed more than three times. */
  frameShare: number;
  /** The share that flashed more than three times, of the field in which most did. Over 0.25 is a failure. */
  fieldShare: number;
}
/** What to give for a {@link Flashing}. A field that is left out has its default. */
export type FlashingInit = {
  /** The most flashes of any pixel. A lone transition is half a flash. */
  flashes?: number;
  /** The share of the frame that flashed more than three times. */
  frameShare?: number;
  /** The share that flashed more than three times, of the field in which most did. Over 0.25 is a failure. */
  fieldShare?: number;
};
export declare const Flashing: {
  /** A new object with the default of every field. */
  default(): Flashing;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Flashing = keyof Flashing>(...fields: F[]): TableOf<'Flashing'> & Columns<Flashing, F>;
};

/** The flashing in the second that ends with one frame. */
export interface Reading {
  /** Flashes of luminance. */
  luminance: Flashing;
  /** Flashes of saturated red. */
  red: Flashing;
}
/** What to give for a {@link Reading}. A field that is left out has its default. */
export type ReadingInit = {
  /** Flashes of luminance. */
  luminance?: FlashingInit;
  /** Flashes of saturated red. */
  red?: FlashingInit;
};
export declare const Reading: {
  /** A new object with the default of every field. */
  default(): Reading;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Reading = keyof Reading>(...fields: F[]): TableOf<'Reading'> & Columns<Reading, F>;
};

/** What flashes. The two kinds are counted apart. */
export type FlashKind =
  | 'Luminance' | 'Red';
export declare const FlashKind: {
  /** Changes of relative luminance. */
  readonly Luminance: 'Luminance';
  /** Changes to or from a saturated red. */
  readonly Red: 'Red';
};

/** A rectangle of pixels, measured from the frame's top left corner. */
export interface PixelRect {
  /** Its leftmost column. */
  x: number;
  /** Its top row. */
  y: number;
  /** Its width. */
  width: number;
  /** Its height. */
  height: number;
}
/** What to give for a {@link PixelRect}. A field that is left out has its default. */
export type PixelRectInit = {
  /** Its leftmost column. */
  x?: number;
  /** Its top row. */
  y?: number;
  /** Its width. */
  width?: number;
  /** Its height. */
  height?: number;
};
export declare const PixelRect: {
  /** A new object with the default of every field. */
  default(): PixelRect;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof PixelRect = keyof PixelRect>(...fields: F[]): TableOf<'PixelRect'> & Columns<PixelRect, F>;
};

/** One place on the screen, and a stretch of time in which it breaks the limits. */
export interface Failure {
  /** What flashed. */
  kind: FlashKind;
  /** The time in seconds of the first transition that led to it. */
  start: number;
  /** The time in seconds of its last transition. */
  end: number;
  /** The time in seconds at which it first filled the most of a field. */
  worstTime: number;
  /** The bounds of all that flashed there while it failed. */
  place: PixelRect;
  /** The most flashes in a second that over a quarter of the field made. The limit is 3. */
  flashes: number;
  /**
   * The greatest share of a field over it that flashed more than three times, neighbours included. The limit is
   * 0.25.
   */
  fieldShare: number;
  /** The greatest share of the frame that flashed more than three times in this place. */
  frameShare: number;
}
/** What to give for a {@link Failure}. A field that is left out has its default. */
export type FailureInit = FlashKind | {
  /** What flashed. */
  kind?: FlashKind;
  /** The time in seconds of the first transition that led to it. */
  start?: number;
  /** The time in seconds of its last transition. */
  end?: number;
  /** The time in seconds at which it first filled the most of a field. */
  worstTime?: number;
  /** The bounds of all that flashed there while it failed. */
  place?: PixelRectInit;
  /** The most flashes in a second that over a quarter of the field made. The limit is 3. */
  flashes?: number;
  /**
   * The greatest share of a field over it that flashed more than three times, neighbours included. The limit is
   * 0.25.
   */
  fieldShare?: number;
  /** The greatest share of the frame that flashed more than three times in this place. */
  frameShare?: number;
};
export declare const Failure: {
  /** A new object with the default of every field. */
  default(): Failure;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Failure = keyof Failure>(...fields: F[]): TableOf<'Failure'> & Columns<Failure, F>;
};

/** What a warning is about. */
export type Concern =
  | 'SustainedLuminance' | 'SustainedRed' | 'Stripes';
export declare const Concern: {
  /** Flashes of luminance stayed near the limit for over 5 s. */
  readonly SustainedLuminance: 'SustainedLuminance';
  /** Flashes of red did. */
  readonly SustainedRed: 'SustainedRed';
  /** More than five pairs of bold, regular stripes filled over a quarter of the frame for 0.5 s or more. */
  readonly Stripes: 'Stripes';
};

/** A stretch of time that deserves a look, but breaks no limit. */
export interface Warning {
  /** What it is about. */
  concern: Concern;
  /** When it began, in seconds. */
  start: number;
  /** When it ended, in seconds. */
  end: number;
}
/** What to give for a {@link Warning}. A field that is left out has its default. */
export type WarningInit = {
  /** What it is about. */
  concern?: Concern;
  /** When it began, in seconds. */
  start?: number;
  /** When it ended, in seconds. */
  end?: number;
};
export declare const Warning: {
  /** A new object with the default of every field. */
  default(): Warning;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Warning = keyof Warning>(...fields: F[]): TableOf<'Warning'> & Columns<Warning, F>;
};

/** All that was found in the frames so far. It has failed if there are `failures`. */
export interface Verdict {
  /** The failures, by start time. */
  failures: Array<Failure>;
  /** The warnings, by start time. */
  warnings: Array<Warning>;
  /** The greatest figures of any second, which say how near a pass came. */
  peak: Reading;
  /** The field's width and height in pixels. */
  field: Pixels;
  /** How many frames were checked. */
  frames: number;
}
/** What to give for a {@link Verdict}. A field that is left out has its default. */
export type VerdictInit = {
  /** The failures, by start time. */
  failures?: ReadonlyArray<FailureInit>;
  /** The warnings, by start time. */
  warnings?: ReadonlyArray<WarningInit>;
  /** The greatest figures of any second, which say how near a pass came. */
  peak?: ReadingInit;
  /** The field's width and height in pixels. */
  field?: PixelsInit;
  /** How many frames were checked. */
  frames?: number;
};
export declare const Verdict: {
  /** A new object with the default of every field. */
  default(): Verdict;
  /** An empty table with a column for each of these fields, or for all if none is named. */
  table<F extends keyof Verdict = keyof Verdict>(...fields: F[]): TableOf<'Verdict'> & Columns<Verdict, F>;
};

/** What belongs to no object. */
export declare const Library: {
  /** The library's version, such as "0.1.0". */
  version(): string;
  /**
   * The size of a struct, given as "Shot", or the offset of a field, given as "Shot.from". It is for bindings that
   * cannot read the header. It needs `flak-combat/full`.
   */
  layout(name: string): number;
  /** A photosensitivity warning, for a game to show at every launch. */
  flashWarning(): string;
};
