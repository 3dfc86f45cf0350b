//! [`flak`] on [Rapier](rapier3d): bullets that push crates, trees that fall into logs, and units that are knocked down
//! and get up again.
//!
//! A [`Mirror`] copies the colliders that you mark into a [`flak::World`], follows their motion and removal, and
//! carries out what that world asks. It holds no rules of its own.
//!
//! ```
#![doc = include_str!("../examples/existing_loop.rs")]
//! ```
//!
//! | to | see |
//! |---|---|
//! | let a collider or a whole rigid body be hit | [`Mirror::mark`], [`Mirror::mark_with`] |
//! | have it freeze when it lies still | [`World::add_item`](flak::World::add_item) |
//! | fell it | [`World::fell`](flak::World::fell) |
//! | make a capsule a unit | [`Mirror::link`], [`flak::Unit`] |
//! | use your own sets in place of a `PhysicsWorld` | [`Sets`] |
//! | keep your own collision groups | [`FROZEN`], [`LIMBS`] |

pub mod convert;
mod error;
mod follow;
mod link;
mod mirror;
mod ragdoll;
mod requests;
mod sets;
mod shapes;

pub use error::Error;
pub use mirror::{Marked, Mirror};
pub use rapier3d;
pub use sets::Sets;

use rapier3d::geometry::Group;

/// The only collision group of a frozen item that units walk through. Units' capsules leave it out of their filters.
///
/// If you set filters of your own, add it for whatever should land on frozen items, and leave it out of a character
/// controller's.
pub const FROZEN: Group = Group::GROUP_32;

/// The only collision group of a ragdoll's limbs. If you set filters of your own, add it for the ground.
pub const LIMBS: Group = Group::GROUP_31;
