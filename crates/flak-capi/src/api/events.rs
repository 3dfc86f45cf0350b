//! What happened in a step, as one flat struct for every kind.

use std::any::Any;

use super::*;

/// What an event is, and which of its fields then count besides `time`, `id`, `position` and `projectile`.
#[choice(flak::EventKind)]
#[by_hand]
#[without(Change)]
pub enum EventKind {
    /// A shot starts, with `velocity`. If it left a weapon, it is also among the gun events.
    Fire,
    /// It meets the part `target` and does not bounce, with `normal`, `velocity` and `wound`.
    Enter,
    /// It leaves the part `target`, with `normal`, `velocity` and `wound`.
    Exit,
    /// It bounces off the part `target`, with `normal`, `velocity`, `velocity_out` and `wound`.
    Ricochet,
    /// It comes to rest in or on the part `target`.
    Stop,
    /// Its lifetime ends, or an instant shot reaches its range.
    Expire,
    /// A proximity fuze is within its `arm_at` of the body `target`, and closing.
    Arm,
    /// It bursts, with `cause` and `velocity`. `target` is the body that set it off, if any.
    Detonate,
    /// The part `target` is hurt, with `amount`, `momentum` and `energy`.
    Damage,
    /// The part `target` has no integrity left. `other` is its killer.
    Destroy,
    /// The body `target` becomes a wreck. `amount` is the size of its blast, and `other` its killer.
    OutOfAction,
    /// An umbrella's round bursts into a cloud, with `velocity`, `radius` and `seconds`.
    Cloud,
    /// A cloud's bomblets go off, with `count` and `radius`.
    Bomblets,
    /// The missile `target` is launched by `other` at `quarry`, with `velocity`.
    Launch,
    /// A shooter starts to cock or load a gun. The gun events have the details of this and the next five.
    Begin,
    /// A gun has been cocked.
    Cock,
    /// A case or a live round leaves a chamber.
    Eject,
    /// The trigger of an empty or uncocked gun is pulled.
    DryFire,
    /// Rounds have gone from the reserve into a gun.
    Reload,
    /// A magazine is taken out.
    Unload,
    /// The felled tree `target` has become `count` logs, and is gone.
    Split,
    /// The item `target` has no more physics.
    Freeze,
    /// The item `target` has physics again.
    Wake,
    /// The item `target` is picked up by `other`.
    PickUp,
    /// The item `target` is dropped.
    Drop,
    /// The item `target` had to freeze with no ground below it, and is gone.
    Lost,
    /// The unit `target` becomes a ragdoll.
    Ragdoll,
    /// The unit `target` stands again, with `face_up`.
    GetUp,
    /// The defeated unit `target` is frozen where it lies.
    Dead,
    /// A shot asked to go back by `amount` seconds, which is past the history, and goes back by `seconds`.
    Clamped,
    /// A hole opens in the part `target`: all within `radius` of the line between `from` and `to`, in the part's frame.
    Hole,
    /// A crater of this `radius` is dug in the heightfield `target`.
    Crater,
    /// A projectile passes the body `target` at `amount` metres, with `velocity`.
    NearMiss,
    /// The part `target`, with all that rides on it, has become the body `other`.
    Detach,
    /// The part `target` is set alight, and takes `amount` a second for `seconds`.
    Ignite,
    /// It is shot down by `other`.
    ShotDown,
    /// A gun overheats, and cannot fire for `seconds`. It is also among the gun events.
    Overheat,
}

impl EventKind {
    #[inline]
    pub(super) fn of(kind: &flak::EventKind) -> Self {
        let flak::EventKind::Change { change, .. } = kind else { return Self::same(kind) };
        macro_rules! same {
            ($($name:ident)*) => { match change { $(flak::Change::$name { .. } => Self::$name,)* _ => Self(u32::MAX) } };
        }
        same!(Split Freeze Wake PickUp Drop Lost Ragdoll GetUp Dead)
    }
}

#[choice(flak::Cause)]
pub enum Cause {}

/// The identity of an event. It is the same each time a tick is run again, so that a rollback plays no sound twice.
#[view]
pub struct EventId {
    /// Whose event it is.
    owner: u64,
    /// Which of theirs.
    sequence: u64,
}

impl Give for EventId {
    type Core<'a> = flak::EventId;

    #[inline]
    fn give(id: &flak::EventId) -> Self {
        Self { owner: (id.to_bits() >> 64) as u64, sequence: id.to_bits() as u64 }
    }
}

/// The body or the part that something is about. For a whole body, `part.index` and `part_user` are 0.
#[view(flak::Target)]
pub struct Target {
    /// The part, and its body.
    part: PartId,
}

impl Target {
    #[inline]
    pub(super) fn body(body: impl Into<Option<flak::BodyId>>, body_user: u64) -> Self {
        Self { part: PartId { body: OrNone::give(&body.into()).0, index: Count(0) }, body_user, part_user: 0 }
    }
}

/// Something that happened in the last step. The fields that its kind does not have are 0.
#[view(flak::Event)]
#[by_hand]
pub struct Event {
    kind: EventKind,
    /// Why it burst.
    cause: Cause,
    time: f64,
    id: EventId,
    position: Vec3,
    /// The projectile or beam that caused it. Its `id` is 0 when the host or a gun did.
    projectile: Origin,
    /// What it is about.
    target: Target,
    /// The surface's unit normal, toward the open side.
    normal: Vec3,
    /// The velocity on arrival, or on leaving for an exit or a shot.
    velocity: Vec3,
    /// The velocity after a ricochet.
    velocity_out: Vec3,
    /// The momentum that the projectile lost to the part, in N·s.
    momentum: Vec3,
    /// The damage.
    amount: f64,
    /// The kinetic energy that the projectile lost to the part, in joules.
    energy: f64,
    /// The hole's diameter, in metres.
    wound: f64,
    /// In metres.
    radius: f64,
    /// How long it lasts.
    seconds: f64,
    /// The body that launched, picked up or killed `target`, or that it has become.
    other: BodyId,
    /// What a missile chases.
    quarry: BodyId,
    /// How many.
    count: Count,
    /// The unit lay on its back.
    face_up: Bool,
    /// Where a hole's axis starts.
    from: Vec3,
    /// Where it ends.
    to: Vec3,
}

impl Give for Event {
    type Core<'a> = flak::Event;

    #[inline]
    fn give(core: &flak::Event) -> Self {
        use flak::EventKind as Kind;
        let (kind, projectile) = (EventKind::of(&core.kind), Maybe::give(&core.projectile).value);
        let mut event = fields!(core: time, id, position; kind, projectile, ..Self::default());
        core.kind.each_field(
            #[inline(always)]
            |name, value| event.set(name, value),
        );
        match core.kind {
            Kind::Enter { contact, .. } | Kind::Exit { contact, .. } | Kind::Ricochet { contact, .. } => {
                let flak::Contact { target, normal, velocity, wound, .. } = contact;
                set!(event: target, normal, velocity, wound);
            }
            Kind::Launch { target, .. } => event.quarry = OrNone::give(&target).0,
            Kind::Change { change, .. } => change.each_field(|name, value| event.set(name, value)),
            _ => {}
        }
        if let Some(body_user) = core.kind.field("body_user") {
            event.target = Target::body(core.kind.body(), body_user);
        }
        event
    }
}

impl Event {
    /// Takes a field of a kind of event, by its name and type.
    #[inline(always)]
    fn set(&mut self, name: &str, value: &dyn Any) {
        #[inline(always)]
        fn put<T: Give<Core<'static>: Sized + 'static>>(place: &mut T, value: &dyn Any) {
            let some = || value.downcast_ref::<Option<T::Core<'static>>>()?.as_ref();
            if let Some(value) = value.downcast_ref().or_else(some) {
                *place = T::give(value);
            }
        }
        match name {
            "target" => put(&mut self.target, value),
            "cause" => put(&mut self.cause, value),
            "normal" => put(&mut self.normal, value),
            "velocity" => put(&mut self.velocity, value),
            "velocity_out" => put(&mut self.velocity_out, value),
            "momentum" => put(&mut self.momentum, value),
            "from" => put(&mut self.from, value),
            "to" => put(&mut self.to, value),
            "amount" | "size" | "asked" | "distance" => put(&mut self.amount, value),
            "energy" => put(&mut self.energy, value),
            "radius" => put(&mut self.radius, value),
            "lifetime" | "allowed" | "seconds" => put(&mut self.seconds, value),
            "source" | "carrier" | "killer" | "piece" => put(&mut self.other, value),
            "count" | "logs" => put(&mut self.count.0, value),
            "face_up" => put(&mut self.face_up, value),
            _ => {}
        }
    }
}

#[export]
impl World {
    fn events(&self, events: Out<Event>) -> Result {
        events.fill(self.core_events())
    }

    /// The events of these kinds alone, which is quicker than copying all and skipping most.
    fn events_of(&self, kinds: Many<EventKind>, events: Out<Event>) -> Result {
        let bit = |kind: EventKind| 1u64.checked_shl(kind.0).unwrap_or(0);
        let wanted = kinds.iter().fold(0, |wanted, kind| wanted | bit(kind));
        events.fill(self.core_events().iter().filter(|event| wanted & bit(EventKind::of(&event.kind)) != 0))
    }
}
