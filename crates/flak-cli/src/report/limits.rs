//! What bounds the recorder's memory and the page's size. `docs/report.md` states each of these.

/// The most shots followed, besides those that arm, burst or make a cloud.
pub const SHOTS: usize = 1000;
/// The most bursts followed that hit something, and again the most that do not.
pub const BURSTS: usize = 500;
/// How many of the latest bursts are remembered, in case a fragment of one hits.
pub const WAITING_BURSTS: usize = 50_000;
/// The most clouds followed.
pub const CLOUDS: usize = 1000;
/// The most shots and bursts followed that are in the chain of a kill.
pub const KILLERS: usize = 500;
/// The most shots in flight that are followed in case they kill, and the most knots and events of each.
pub const FLYING: usize = 2000;
pub const FLYING_DETAIL: usize = 200;
/// The most kills whose chains are told.
pub const STORIES: usize = 2000;
/// The most projectiles whose shooting down is told.
pub const DOWNINGS: usize = 500;
/// The most sources of damage that a body's story names.
pub const HARMS: usize = 8;
/// The most turrets that have a strip.
pub const TURRETS: usize = 1000;
/// The most lines of fire traced.
pub const LINES: usize = 4000;
/// The most knots and events in the paths of those shots and their fragments. Eventful shots make the sample smaller.
pub const PATH_DETAIL: usize = 60_000;
/// The most fragments and payloads followed for one shot.
pub const FRAGMENTS: usize = 300;
/// The most events of one projectile. Its path ends at the last.
pub const TRACK_EVENTS: usize = 500;
/// The most events that launch a missile, end a part or a body, or change an item or a unit. They are kept whether
/// or not the projectile that did it is followed.
pub const LOSSES: usize = 2000;
/// The run is cut into this many slices of time, which share a sample equally.
pub const SLICES: u32 = 32;
/// The most bodies drawn.
pub const BODIES: usize = 4000;
/// The most parts drawn.
pub const PARTS: usize = 10_000;
/// The most triangles in all meshes, hulls and terrain. A mesh that is used many times counts once.
pub const TRIANGLES: usize = 150_000;
/// The most triangles in view, counting each use of a mesh.
pub const TRIANGLES_IN_VIEW: usize = 1_000_000;
/// The most changes of motion, of condition, of burning and of a turret's status, beyond two for each body or part.
pub const CHANGES: usize = 20_000;
/// The most changes of a part's shape or material.
pub const REFITS: usize = 1000;
/// The most shooters whose groups are drawn, and the most shots, hits and readings of the pitch of each.
pub const SHOOTERS: usize = 8;
pub const MARKS: usize = 1000;
/// The most samples of the poses of limbs.
pub const LIMB_SAMPLES: usize = 60_000;
/// The most characters of a name.
pub const NAME: usize = 80;
