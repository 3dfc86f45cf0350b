//! What a step asks of the host's engine, as one flat struct for every kind.

use super::*;

/// What a request asks, and which of its fields then count.
#[choice(flak::Request)]
#[by_hand]
pub enum RequestKind {
    /// Push the part `target` with `impulse` at `position`.
    Impulse,
    /// Push and turn the hosted body `target` with `force` and `torque`, all through the next step.
    Steer,
    /// The pilot of `target` lets go of a missile at `other`. Make it with `launch_missile`.
    Launch,
    /// Make a dynamic body for the log `target`, which was part of `other`, in the shape of its one part and with `mass`
    /// and `damping`. A `Wake` or a `Freeze` for it follows.
    Spawn,
    /// Make the item `target` dynamic and colliding, at `pose` with `velocity` and `spin`.
    Wake,
    /// Make the item `target` fixed at `pose`. Items and limbs collide with it, and units do if it `blocks`.
    Freeze,
    /// Put `target` at `pose`, colliding with nothing and not simulated: a carried item, or a unit that is down.
    Follow,
    /// Give the unit `target` a dynamic body and a joint for each of its limbs, with `damping`, and report them with
    /// `move_limbs`. Limbs collide with all but limbs. If it has them already, set their poses and velocities again.
    Ragdoll,
    /// Remove the limbs and joints of the unit `target`, if it has any. It is dead, unless a `Stand` follows.
    EndRagdoll,
    /// Put the capsule of the unit `target` at `pose`, at rest and colliding again.
    Stand,
    /// Remove `target`, which flak has removed: a tree that has split, or an item that is lost.
    Remove,
    /// Do `task` now. It has the host's `user`.
    TaskDue,
    /// A patch of the heightfield `target` has changed: `columns` by `rows` samples from `column` and `row`. Read them with `terrain_heights`.
    Reshape,
}

/// Something for the host's own engine to do in its next step. Vectors are in world space.
#[view]
pub struct Request {
    /// What.
    kind: RequestKind,
    /// Units' capsules collide with the frozen item.
    blocks: Bool,
    /// To what.
    target: Target,
    /// Where to push.
    position: Vec3,
    /// In N·s.
    impulse: Vec3,
    /// Through the body's origin, in newtons.
    force: Vec3,
    /// In N·m.
    torque: Vec3,
    /// Where to put it.
    pose: Pose,
    /// The velocity of its origin.
    velocity: Vec3,
    /// In rad/s.
    spin: Vec3,
    /// In kg.
    mass: f64,
    /// The share of its spin that it loses in a second.
    damping: f64,
    /// A second body.
    other: BodyId,
    /// Which task.
    task: TaskId,
    /// The task's own number.
    user: u64,
    /// A patch's first column.
    column: u32,
    /// Its first row.
    row: u32,
    /// How many columns it has.
    columns: u32,
    /// How many rows.
    rows: u32,
}

impl Give for Request {
    type Core<'a> = flak::Request;

    #[inline]
    fn give(core: &flak::Request) -> Self {
        let mut request = Self::default();
        macro_rules! kinds {
            ($($kind:ident $(($body:ident, $user:ident))? { $($field:ident $(as $own:ident)?),* })*) => {
                match *core {
                    $(flak::Request::$kind { $($body, $user,)? $($field,)* .. } => {
                        request.kind = RequestKind::$kind;
                        $(request.target = Target::body($body, $user);)?
                        $(set!(request: $($own =)? $field);)*
                    })*
                    _ => request.kind = RequestKind(u32::MAX),
                }
            };
        }
        kinds! {
            Impulse { target, position, impulse }
            Steer(body, body_user) { force, torque }
            Launch(body, body_user) { target as other }
            Spawn(body, body_user) { from as other, mass, damping }
            Wake(body, body_user) { pose, velocity, spin }
            Freeze(body, body_user) { pose, blocks }
            Follow(body, body_user) { pose }
            Ragdoll(body, body_user) { damping }
            EndRagdoll(body, body_user) {}
            Stand(body, body_user) { pose }
            Remove(body, body_user) {}
            TaskDue { task, user }
            Reshape { target, column, row, columns, rows }
        }
        request
    }
}

#[export]
impl World {
    fn requests(&self, requests: Out<Request>);
}
