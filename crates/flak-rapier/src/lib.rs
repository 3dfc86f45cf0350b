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
//! | keep your own collision groups | [`Mirror::with_groups`] |

pub mod convert;
mod error;
mod follow;
mod groups;
mod link;
mod mirror;
mod parts;
mod ragdoll;
mod requests;
mod sets;
mod shapes;

pub use error::Error;
pub use groups::{FROZEN, LIMBS};
pub use mirror::{Marked, Mirror};
pub use rapier3d;
pub use sets::Sets;
