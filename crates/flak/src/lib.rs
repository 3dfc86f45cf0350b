//! The combat layer for games: projectiles that really fly, pierce and ricochet, the same on every machine.
//!
//! A game keeps its own renderer and its own rigid-body engine. It tells a [`World`] where things are, steps it, and
//! reads what happened.
//!
//! ```
//! use flak::{Ammo, Body, Drag, EventKind, Material, Shape, Shot, World};
//!
//! let mut world = World::new(7);
//! let pine = world.add_material(Material::poncelet(600.0, 25e6))?;
//! let ball = world.add_ammo(Ammo::new(0.008, 0.009, 360.0).drag(Drag::G1(0.15)))?;
//! world.add_body(Body::solid(Shape::cuboid([0.05, 2.0, 4.0])?, pine).pose([20.0, 0.0, 0.0]))?;
//! world.fire(Shot::toward(ball, [0.0, 0.0, 0.0], [20.0, 0.0, 0.0]))?;
//!
//! let mut through = false;
//! for _ in 0..10 {
//!     world.step(1.0 / 60.0)?;
//!     through |= world.events().iter().any(|event| matches!(event.kind, EventKind::Exit { .. }));
//! }
//! assert!(through);
//! # Ok::<(), flak::Error>(())
//! ```
//!
//! | to | see |
//! |---|---|
//! | say what is fired, and through what air | [`Ammo`], [`Shot`], [`Environment`] |
//! | put a gun in someone's hands | [`Weapon`], [`Attachment`], [`Shooter`], [`Input`], [`Refit`] |
//! | make it burst | [`Fuze`], [`Fragments`], [`Blast`] |
//! | say what can be hit | [`Body`], [`Part`], [`Shape`], [`Material`] |
//! | follow your own physics | [`World::move_body`], [`World::pose_part`], [`Request`] |
//! | draw and hear it | [`Event`], [`World::tracers`], [`World::projectiles`], [`Trail`], [`Beam`] |
//! | ask what is in the way | [`Ray`] |
//! | let it fight by itself | [`Turret`], [`Umbrella`], [`Missile`], [`Pilot`], [`Orders`], [`Intercept`] |
//! | fell trees, leave things lying, knock units down | [`Item`], [`Felling`], [`Unit`], [`Skeleton`] |
//! | spread your own work over ticks | [`Task`] |
//! | roll back, or find a desync | [`Snapshot`], [`World::state_hash`] |
//! | save, record and play back | [`Snapshot::to_bytes`], [`Replay`] |
//! | compensate for lag, and predict | [`World::keep_history`], [`Shot::rewind`], [`Shot::key`], [`Netplay`] |
//! | use more cores | [`World::set_threads`], [`Executor`] |
//!
//! Numbers are `f64` in SI units, with angles in radians. Y is up, and the axes are right-handed.
//! Definitions may gain fields, so make them with `new` and their chained setters.

mod ammo;
mod bits;
mod body;
mod burst;
mod clock;
mod damage;
mod debris;
mod defence;
mod digest;
mod error;
mod event;
mod executor;
mod firearm;
mod flight;
mod fuze;
mod handle;
mod hashed;
mod hostility;
mod impact;
mod lag;
mod lanes;
mod library;
pub mod limits;
mod material;
mod math;
mod random;
mod replay;
mod request;
mod schedule;
mod setters;
mod shape;
mod shot;
mod slots;
mod sorted;
mod space;
mod stored;
mod world;

pub use ammo::{Ammo, Bounce, Drag, Expansion, Travel};
pub use body::{Body, Move, OneWay, Part, Recharge, Role};
pub use burst::{Blast, Fragments};
pub use debris::{
    Bone, Change, Debris, Felling, Item, ItemStatus, ItemView, Joint, Limb, LimbView, Skeleton, Unit, UnitStatus,
    UnitView,
};
pub use defence::{
    Bomblets, Cloud, CloudView, Helm, Intercept, Missile, MissileView, Orders, Pilot, PilotView, Rack, Scan, Solution,
    Trajectory, Turret, TurretStatus, TurretView, Umbrella, UmbrellaId, UmbrellaView,
};
pub use error::{Error, Fault};
pub use event::{Contact, Event, EventId, EventKind, Origin, Target};
pub use executor::Executor;
pub use firearm::{
    Action, Aim, Assembly, Attachment, AttachmentId, CueId, Discharge, FireMode, Firearm, Grip, GripView, Handling,
    Holder, Input, Mount, MountView, Netplay, Pellets, Refit, SavedWeapon, Shooter, ShooterId, ShooterView, Sight,
    Weapon, WeaponId,
};
pub use flight::{Air, Environment, Trail, TrailPoint};
pub use fuze::{Cause, Fuze, Trigger};
pub use handle::{AmmoId, BodyId, MaterialId, PartId, ProjectileId};
pub use lanes::Lanes;
pub use material::{Material, Response, Ricochet, Spall};
pub use math::{Pose, Rotation, Vec3};
pub use replay::{Divergence, Playback, Replay, Subject};
pub use request::Request;
pub use schedule::{Task, TaskId};
pub use shape::{Geometry, Shape};
pub use shot::Shot;
pub use world::{Beam, BodyView, Lodging, PartView, Projectile, Ray, RayCrossing, RayHit, Snapshot, Tracer, World};
