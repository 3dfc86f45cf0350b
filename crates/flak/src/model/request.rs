//! Requests: what a step asks the host to do.

use crate::base::{BodyId, Pose, TaskId, Vec3};
use crate::model::Target;

/// Something for the host's own engine to do in its next step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Request {
    /// Push a body with the momentum that a projectile lost to it.
    #[non_exhaustive]
    Impulse {
        /// The part that was hit.
        target: Target,
        /// Where to push, in world space.
        position: Vec3,
        /// The impulse, in N·s.
        impulse: Vec3,
    },
    /// Push and turn a [hosted](crate::Helm::hosted) body all through the next step, as its pilot or guidance wants.
    #[non_exhaustive]
    Steer {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// The force through its origin, in newtons in world space.
        force: Vec3,
        /// The torque, in N·m in world space.
        torque: Vec3,
    },
    /// A pilot lets go of a missile. Make it with [`World::launch_missile`](crate::World::launch_missile).
    #[non_exhaustive]
    Launch {
        /// The pilot's body.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// What the missile is for.
        target: BodyId,
    },
    /// Make a dynamic body for a log that flak has added, in the shape of its one [part](crate::World::part).
    /// A `Wake` or a `Freeze` for it follows.
    #[non_exhaustive]
    Spawn {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// The tree that it was part of.
        from: BodyId,
        /// Its mass, in kg.
        mass: f64,
        /// The share of its spin that it loses in a second.
        damping: f64,
    },
    /// Simulate an item: make it dynamic and colliding, and put it here with this motion.
    #[non_exhaustive]
    Wake {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// Where, in the world.
        pose: Pose,
        /// The velocity of its origin.
        velocity: Vec3,
        /// Its spin.
        spin: Vec3,
    },
    /// Make an item fixed, here. Other items and limbs still collide with it.
    #[non_exhaustive]
    Freeze {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// Where, in the world.
        pose: Pose,
        /// Units' capsules collide with it too.
        blocks: bool,
    },
    /// Put a body here, colliding with nothing and not simulated: a carried item, or the capsule of a unit that is
    /// down. It comes again in each step that moves the body.
    #[non_exhaustive]
    Follow {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// Where, in the world.
        pose: Pose,
    },
    /// Give a unit a dynamic body and a joint for each of its [limbs](crate::World::limbs), with the poses and
    /// velocities found there, and report them with [`move_limb`](crate::World::move_limb). Limbs collide with all
    /// but limbs. If it has them already, set their poses and velocities again: it was struck, or has been mended.
    #[non_exhaustive]
    Ragdoll {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// The share of its spin that a limb loses in a second.
        damping: f64,
    },
    /// Remove a unit's limbs and joints, if it has any. It is dead, unless a `Stand` follows.
    #[non_exhaustive]
    EndRagdoll {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
    },
    /// Put a unit's capsule here, at rest and colliding again.
    #[non_exhaustive]
    Stand {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// Where, in the world.
        pose: Pose,
    },
    /// Remove a body that flak has removed: a tree that has split, or an item that is lost.
    #[non_exhaustive]
    Remove {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
    },
    /// Do a [`Task`](crate::Task) now.
    #[non_exhaustive]
    TaskDue {
        /// Which.
        task: TaskId,
        /// The host's [`Task::user`](crate::Task::user).
        user: u64,
    },
    /// A patch of a heightfield has changed. Read its samples with [`Shape::height`](crate::Shape::height).
    #[non_exhaustive]
    Reshape {
        /// Which part.
        target: Target,
        /// The patch's first column.
        column: u32,
        /// Its first row.
        row: u32,
        /// How many columns it has.
        columns: u32,
        /// How many rows.
        rows: u32,
    },
}
