//! Events: what a step reports to the host.

use flak_derive::Variants;

use crate::base::{AmmoId, BodyId, PartId, ProjectileId, Vec3, digest_fields};
use crate::model::{Cause, Change, Discharge, Firearm, Input};

/// Something that happened in the last step. Events come sorted by `time`, then `id`.
///
/// ```
/// use flak::{Ammo, EventKind, Shot, World};
///
/// let mut world = World::new(0);
/// let ammo = world.add_ammo(Ammo::default())?;
/// world.fire(Shot::new(ammo, [0.0, 0.0, 0.0], [1.0, 0.0, 0.0]).delay(0.004))?;
/// world.step(1.0 / 60.0)?;
/// let event = world.events()[0];
/// assert!(matches!(event.kind, EventKind::Fire { .. }));
/// assert_eq!(event.time, 0.004);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// When, in seconds on the world's clock. It falls anywhere inside the step.
    pub time: f64,
    /// The same each time a tick is run again, so that a rollback need play no sound twice.
    pub id: EventId,
    /// Where, in world space.
    pub position: Vec3,
    /// The projectile or beam that caused it. `None` when the host or a gun did.
    pub projectile: Option<Origin>,
    /// What happened.
    pub kind: EventKind,
}

/// The identity of an [`Event`]: whose it is, and how many of theirs came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EventId {
    /// The projectile, or 0 for the host.
    pub(crate) owner: u64,
    pub(crate) sequence: u64,
}

impl EventId {
    /// The id as a number, to send or to store.
    pub fn to_bits(self) -> u128 {
        u128::from(self.owner) << 64 | u128::from(self.sequence)
    }

    /// The low two bits are left for what follows from an event: a part destroyed, a body put out of action.
    pub(crate) fn new(owner: u64, count: u64) -> Self {
        Self { owner, sequence: count << 2 }
    }

    /// For damage that goes on to another part. No projectile has so many events of its own.
    pub(crate) fn passed_on(self) -> Self {
        Self { sequence: self.sequence + (1 << 40), ..self }
    }

    /// For the `nth` damage of a fire that this event lit.
    pub(crate) fn burning(self, nth: u32) -> Self {
        let (lit, nth) = ((self.sequence >> 2) % (1 << 20), u64::from(nth) % (1 << 18));
        Self::new(self.owner, 1 << 60 | lit << 18 | nth)
    }

    pub(crate) fn consequence(self, nth: u64) -> Self {
        Self { sequence: self.sequence | nth, ..self }
    }
}

/// Which projectile, and where it came from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Origin {
    /// The projectile.
    pub id: ProjectileId,
    /// For a fragment or a payload, the projectile that threw it.
    pub parent: Option<ProjectileId>,
    /// Its ammunition. A shell's fragments have the shell's, and each material's spall is a kind of its own.
    pub ammo: AmmoId,
    /// The body that fired it or its parent, or that last reflected it.
    pub source: Option<BodyId>,
    /// The host's [`Shot::user`](crate::Shot::user).
    pub user: u64,
}

/// The part that an event or a request is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The part. [`PartId::body`] gives its body.
    pub part: PartId,
    /// The host's [`Body::user`](crate::Body::user).
    pub body_user: u64,
    /// The host's [`Part::user`](crate::Part::user).
    pub part_user: u64,
}

/// A projectile at a surface. Vectors are in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// Whose surface.
    pub target: Target,
    /// The surface's unit normal, toward the open side.
    pub normal: Vec3,
    /// The projectile's velocity on arrival, or on leaving for an exit.
    pub velocity: Vec3,
    /// The hole's diameter in metres: the projectile's own going in, and up to three times that coming out,
    /// by the share of its speed that it lost.
    pub wound: f64,
}

/// What an [`Event`] is. Match its variants with `..`, since they may gain fields.
#[derive(Clone, Copy, Debug, PartialEq, Variants)]
#[non_exhaustive]
pub enum EventKind {
    /// A shot starts. Fragments and payloads have no such event.
    #[non_exhaustive]
    Fire {
        /// Its velocity, with what it inherited from its source.
        velocity: Vec3,
        /// The weapon that it left, if any.
        discharge: Option<Discharge>,
    },
    /// A shooter starts to cock or load a gun, and that takes time. Its own event comes when it is done.
    #[non_exhaustive]
    Begin {
        /// Which.
        firearm: Firearm,
        /// What is done.
        input: Input,
        /// How long it takes.
        seconds: f64,
    },
    /// A gun has been cocked.
    #[non_exhaustive]
    Cock {
        /// Which.
        firearm: Firearm,
    },
    /// A case or a live round leaves a chamber.
    #[non_exhaustive]
    Eject {
        /// Whose.
        firearm: Firearm,
        /// Its kind.
        ammo: AmmoId,
        /// It was not fired.
        live: bool,
    },
    /// The trigger of an empty or uncocked gun is pulled, or is still held when the gun runs dry.
    #[non_exhaustive]
    DryFire {
        /// Which.
        firearm: Firearm,
    },
    /// Rounds have gone from the reserve into a gun: a reload, a magazine or one round.
    #[non_exhaustive]
    Reload {
        /// Which.
        firearm: Firearm,
        /// Their kind.
        ammo: AmmoId,
        /// How many. It is 0 if the gun was full or the reserve empty.
        rounds: u32,
    },
    /// A magazine is taken out.
    #[non_exhaustive]
    Unload {
        /// From which gun.
        firearm: Firearm,
        /// How many rounds go back to the reserve with it.
        rounds: u32,
    },
    /// It meets a part and does not bounce. That part's `Exit` follows, or the projectile's end.
    /// A beam enters a part when it comes onto it.
    #[non_exhaustive]
    Enter {
        /// The surface.
        contact: Contact,
    },
    /// It leaves a part. A beam leaves a part when it moves off it.
    #[non_exhaustive]
    Exit {
        /// The surface.
        contact: Contact,
    },
    /// It bounces, or is reflected.
    #[non_exhaustive]
    Ricochet {
        /// The surface.
        contact: Contact,
        /// Its velocity afterwards.
        velocity_out: Vec3,
    },
    /// It comes to rest in or on a part. That is its end, unless it sticks, bounces or has a timer running: those
    /// stay until they expire or burst.
    #[non_exhaustive]
    Stop {
        /// Where.
        target: Target,
    },
    /// A shot asked to [rewind](crate::Shot::rewind) or [catch up](crate::Shot::catch_up) past the history, and goes
    /// back only as far as that does.
    #[non_exhaustive]
    Clamped {
        /// The seconds that it asked for, both together.
        asked: f64,
        /// The seconds that it got.
        allowed: f64,
    },
    /// Its lifetime ends, or an instant shot reaches its range.
    #[non_exhaustive]
    Expire {},
    /// A proximity fuze is within its `arm_at` of a body, and closing.
    #[non_exhaustive]
    Arm {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
    },
    /// A shell, a warhead or a part bursts. That is its end.
    #[non_exhaustive]
    Detonate {
        /// Why.
        cause: Cause,
        /// The body that set it off, or whose part it was.
        body: Option<BodyId>,
        /// The host's [`Body::user`](crate::Body::user) of that body, or 0.
        body_user: u64,
        /// Its velocity.
        velocity: Vec3,
    },
    /// A part is hurt.
    #[non_exhaustive]
    Damage {
        /// Which.
        target: Target,
        /// The length of `momentum`, times the ammunition's and the part's `damage`. A shield, or a part that falls
        /// off, takes no more than it has left.
        amount: f64,
        /// The momentum that the projectile lost to it, in N·s.
        momentum: Vec3,
        /// The kinetic energy that the projectile lost to it, in the part's frame, in joules.
        energy: f64,
    },
    /// A part's integrity reaches 0. A shield reports that again only once it has regained a tenth.
    #[non_exhaustive]
    Destroy {
        /// Which.
        target: Target,
        /// The body whose shot, fire or blow did it.
        killer: Option<BodyId>,
    },
    /// A body loses its last part of a vital role, or runs out of health, or is declared defeated.
    /// It stays in the world as a wreck.
    #[non_exhaustive]
    OutOfAction {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// The [`size`](crate::Body::size) of its blast.
        size: f64,
        /// The body whose shot, fire or blow did it.
        killer: Option<BodyId>,
    },
    /// An umbrella's round bursts into a cloud. Its `Expire` comes when the cloud has gone.
    #[non_exhaustive]
    Cloud {
        /// The cloud's drift.
        velocity: Vec3,
        /// Its radius, in metres.
        radius: f64,
        /// How many seconds it lasts.
        lifetime: f64,
    },
    /// A cloud's bomblets go off round its centre. They are only for show.
    #[non_exhaustive]
    Bomblets {
        /// How many.
        count: u32,
        /// Within how many metres.
        radius: f64,
    },
    /// Something happens to a loose item or a unit.
    #[non_exhaustive]
    #[flak(named_by = change)]
    Change {
        /// Which.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// What. It gives the event its [name](Self::name).
        change: Change,
    },
    /// A missile is launched.
    #[non_exhaustive]
    Launch {
        /// The missile.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// The body that launched it.
        source: Option<BodyId>,
        /// What it chases.
        target: Option<BodyId>,
        /// Its velocity.
        velocity: Vec3,
    },
    /// A hole opens in a part, at the end of the step. It is all within `radius` of the line between two points.
    #[non_exhaustive]
    Hole {
        /// Which part.
        target: Target,
        /// One point, in the part's frame.
        from: Vec3,
        /// The other.
        to: Vec3,
        /// In metres.
        radius: f64,
    },
    /// A blast digs a crater in a heightfield, at the end of the step.
    #[non_exhaustive]
    Crater {
        /// Which part.
        target: Target,
        /// In metres.
        radius: f64,
    },
    /// A projectile that misses a body is at its closest to it, and within its [`near_miss`](crate::Body::near_miss).
    #[non_exhaustive]
    NearMiss {
        /// Which body.
        body: BodyId,
        /// The host's [`Body::user`](crate::Body::user).
        body_user: u64,
        /// From its surface, in metres.
        distance: f64,
        /// The projectile's velocity.
        velocity: Vec3,
    },
    /// A part, with all that rides on it, has been [made a body](crate::World::detach_part).
    #[non_exhaustive]
    Detach {
        /// The part that it was.
        target: Target,
        /// The new body.
        piece: BodyId,
    },
    /// A part is set alight, or alight again. `Damage` events follow ten times a second.
    #[non_exhaustive]
    Ignite {
        /// Which.
        target: Target,
        /// The damage a second.
        amount: f64,
        /// How long it burns.
        seconds: f64,
    },
    /// A projectile with an [`integrity`](crate::Ammo::integrity) is shot down. That is its end, and it does not burst.
    #[non_exhaustive]
    ShotDown {
        /// The body whose shot did it.
        killer: Option<BodyId>,
    },
    /// A gun's [heat](crate::Heat) reaches 1.
    #[non_exhaustive]
    Overheat {
        /// Which.
        firearm: Firearm,
        /// How long it is until it can fire again.
        seconds: f64,
    },
}

impl EventKind {
    /// The part that it is about, if any.
    pub fn target(&self) -> Option<Target> {
        self.field("target").or_else(|| self.field("contact").map(|contact: Contact| contact.target))
    }

    /// The gun that it is about, if it is one of cocking, loading or dry firing.
    pub fn firearm(&self) -> Option<Firearm> {
        self.field("firearm")
    }

    /// The field of this name and type, if its variant has one.
    #[doc(hidden)]
    #[inline(always)]
    pub fn field<T: Copy + 'static>(&self, name: &str) -> Option<T> {
        let mut found = None;
        self.each_field(|own, value| {
            if own == name {
                found = value.downcast_ref().copied();
            }
        });
        found
    }

    /// The body that it is about: the one that was hit, passed, launched, knocked down or put out of action.
    #[inline]
    pub fn body(&self) -> Option<BodyId> {
        self.field("body").or_else(|| self.field("body").flatten()).or_else(|| Some(self.target()?.part.body()))
    }
}

digest_fields!(Event: time, id, position, projectile, kind);
digest_fields!(EventId: owner, sequence);
digest_fields!(Origin: id, parent, ammo, source, user);
digest_fields!(Target: part, body_user, part_user);
digest_fields!(Contact: target, normal, velocity, wound);

/// Adds an event to those that are in order of time and id.
pub(crate) fn insert_event(events: &mut Vec<Event>, event: Event) {
    events.insert(events.partition_point(|other| (other.time, other.id) < (event.time, event.id)), event);
}
