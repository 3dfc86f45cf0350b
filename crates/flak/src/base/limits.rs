//! What flak refuses. Each limit is far above real use, and keeps a step finite in time, memory and arithmetic.
//! A later version may raise any of them.
//!
//! ```
//! let mut world = flak::World::new(0);
//! assert!(world.step(2.0 * flak::limits::TIME).is_err());
//! ```

/// The largest coordinate, in metres: about the width of the solar system.
pub const COORDINATE: f64 = 1e13;
/// The largest size of a shape, and the longest ray, in metres.
pub const SIZE: f64 = 1e9;
/// The highest speed, in m/s.
pub const SPEED: f64 = 3e8;
/// The fastest spin, in rad/s.
pub const SPIN: f64 = 1e4;
/// The strongest gravity, in m/s².
pub const GRAVITY: f64 = 1e4;
/// The longest step, lifetime, trail or delay, in seconds.
pub const TIME: f64 = 3600.0;
/// The most seconds that a world runs for: three centuries.
pub const AGE: f64 = 9.5e9;
/// The most projectiles in a world. A shot past it is refused, and spall and fragments past it are not thrown.
pub const PROJECTILES: usize = 20_000_000;
/// The most contacts of one projectile. It stops at the next, so that no trap of mirrors holds up a step.
pub const CONTACTS: u16 = 10_000;
/// The most bodies in a world.
pub const BODIES: usize = 4_000_000;
/// The most parts in a body.
pub const PARTS: usize = 100_000;
/// The most triangles in a mesh, and samples in a heightfield.
pub const TRIANGLES: usize = 20_000_000;
/// The most points given for a hull.
pub const HULL_POINTS: usize = 10_000;
/// The most fragments of spall from one exit.
pub const SPALL: u32 = 1000;
/// A projectile throws spall only within its first so many contacts.
pub const SPALLING_CONTACTS: u16 = 100;
/// The most fragments from one burst.
pub const FRAGMENTS: u32 = 1_000_000;
/// The farthest that a fuze senses, a fragment flies and a blast reaches, in metres.
pub const BURST_RANGE: f64 = 1e6;
/// The most rows in a Mach table.
pub const DRAG_ROWS: usize = 1000;
/// The most materials, weapons and attachments, and the most ammunition definitions. Those count each kind of fragment,
/// each expanded form, each material's spall once for each mask, and each earlier version that a projectile still has.
pub const DEFINITIONS: usize = 65_535;
/// The most logs from one tree.
pub const LOGS: usize = 1000;
/// The most bones that a skeleton is made from.
pub const BONES: usize = 2000;
/// The most limbs in a skeleton. A creature's smaller bones become part of the larger.
pub const LIMBS: usize = 32;
/// The most threads.
pub const THREADS: usize = 1024;
/// The highest rate of fire of a weapon, a turret or an umbrella, in rounds a second.
pub const RATE: f64 = 10_000.0;
/// The most shooters in a world.
pub const SHOOTERS: usize = 1_000_000;
/// The most inputs and aims that wait for one shooter.
pub const INPUTS: usize = 1_000_000;
/// The most projectiles that all guns fire in one step. Past it, triggers are let go.
pub const VOLLEY: usize = 2_000_000;
/// The most pellets in a cartridge.
pub const PELLETS: u32 = 10_000;
/// The most chambers of a weapon.
pub const CHAMBERS: u32 = 1000;
/// The most attachments on a gun, and the most mounts, grips and modes in one definition.
pub const FITTINGS: usize = 32;
/// The longest name of an attachment, a kind of mount, a flash or a sound, in bytes.
pub const NAME: usize = 256;
/// The most rounds and clouds that one umbrella keeps alive, and that it fires in one step.
pub const CLOUDS: usize = 100_000;
/// The most bomblets from one cloud.
pub const BOMBLETS: u32 = 10_000;
/// The most tasks in a world, counting one for each turret, umbrella and pilot.
pub const TASKS: usize = 1_000_000;
/// The longest history of poses, in seconds.
pub const HISTORY: f64 = 10.0;
/// The most ticks in it. With shorter ticks than that allows, it reaches back less far.
pub const HISTORY_TICKS: usize = 10_000;
/// The most holes in one part. Past it, the closest are merged in pairs.
pub const HOLES: usize = 20_000;
/// The strongest motor, in m/s².
pub const THRUST: f64 = 5e4;
/// The most kinds of damage that one part or material lists.
pub const KINDS: usize = 64;
/// The most projectiles that one shot throws as payloads, counting those that they throw. All their fragments together
/// count toward [`FRAGMENTS`].
pub const PAYLOAD: u32 = 10_000;
/// The most payloads, one inside another.
pub const PAYLOAD_DEPTH: usize = 8;
/// The most times that a beam is reflected. It ends on the next mirror.
pub const REFLECTIONS: usize = 4;
