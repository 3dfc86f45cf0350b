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
//! | make it burst | [`Fuze`], [`Fragments`], [`Blast`], [`Payload`] |
//! | make it burn, home or bend | [`Takes`], [`Falloff`], [`Burn`], [`Motor`], [`Homing`], [`ForceField`], [`Reflection`] |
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

// The layers. Each imports only from those listed before it in `docs/internals.md`, and a test checks that.
mod ballistics;
mod base;
mod collision;
mod model;
mod systems;
mod world;

pub use ballistics::{Trail, TrailPoint};
#[doc(hidden)]
pub use base::fields;
pub use base::limits;
pub use base::{
    AmmoId, AttachmentId, BodyId, CueId, Error, Executor, Fault, Lanes, MaterialId, PartId, Pose, ProjectileId,
    Rotation, ShooterId, TaskId, UmbrellaId, Vec3, WeaponId,
};
pub use collision::{
    Blocks, Body, Geometry, Hole, Move, OneWay, Part, Ray, RayCrossing, RayHit, Recharge, Region, Role, Shape,
};
pub use model::{
    Action, Aim, Air, Ammo, Attachment, Beam, Blast, Bomblets, Bounce, Burn, Cause, Change, Charging, Cloud, Contact,
    Debris, Discharge, Drag, Environment, Event, EventId, EventKind, Expansion, Falloff, Felling, FireMode, Firearm,
    ForceField, Fragments, FriendlyFire, Fuze, Grip, Harm, Heat, Helm, Holder, Homing, Input, Intercept, Item,
    ItemStatus, ItemView, Lodging, Material, Melee, Missile, MissileView, Motor, Mount, Netplay, Orders, Origin,
    Payload, Pellets, Pilot, Projectile, Rack, Refit, Reflection, Request, Response, Ricochet, Scan, Shooter, Shot,
    Sight, Solution, Spall, Takes, Target, Task, Trajectory, Travel, Trigger, Turret, TurretStatus, TurretView,
    Umbrella, Weapon,
};
pub use systems::{
    Assembly, Bone, CloudView, GripView, Handling, Joint, Limb, LimbView, MountView, PilotView, SavedWeapon,
    ShooterView, Skeleton, UmbrellaView, Unit, UnitStatus, UnitView,
};
pub use world::{BodyView, Divergence, PartView, Playback, Replay, Snapshot, Subject, Tracer, World};
