//! A fuze, as the host describes it.

use flak_derive::{Definition, Variants};

use crate::base::{Result, TINY, digest_variants, error, limits};

/// What makes a shell burst. Bursts are solved inside the tick, on the path as flown.
///
/// ```
/// use flak::{Ammo, Body, Cause, Environment, EventKind, Fuze, Material, Shape, Shot, World};
///
/// let mut world = World::new(0);
/// world.set_environment(Environment::SPACE)?;
/// let steel = world.add_material(Material::absorb())?;
/// world.add_body(Body::solid(Shape::sphere(1.0)?, steel).pose([100.0, 0.0, 0.0]))?;
/// let shell = world.add_ammo(Ammo::new(1.0, 0.04, 800.0).fuze(Fuze::proximity(3.0, 50.0).window([0.05, 4.0])))?;
/// world.fire(Shot::new(shell, [0.0, 0.0, 0.0], [1.0, 0.0, 0.0]))?;
/// world.step(0.2)?;
/// let burst = world.events().last().unwrap();
/// assert!(matches!(burst.kind, EventKind::Detonate { cause: Cause::Proximity, .. }));
/// assert!((burst.position.x - 96.0).abs() < 1e-6);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[flak(prefix = "fuze", check)]
#[non_exhaustive]
pub struct Fuze {
    /// What sets it off.
    #[flak(default = Trigger::Contact { delay: 0.0 })]
    pub trigger: Trigger,
    /// The seconds from firing between which it is live. By default it always is.
    #[flak(Time)]
    pub window: Option<[f64; 2]>,
    /// It bursts this many seconds from firing if nothing has set it off, whatever its window.
    #[flak(Time, TINY..=limits::TIME)]
    pub self_destruct: Option<f64>,
    /// It is also a contact fuze, with this delay in seconds.
    #[flak(Time, 0.0..=limits::TIME)]
    pub or_contact: Option<f64>,
    /// It is also a timed fuze, of this many seconds.
    #[flak(Time, 0.0..=limits::TIME)]
    pub or_timed: Option<f64>,
    /// It is also a barometric fuze, at this altitude in metres.
    #[flak(Length, -limits::COORDINATE..=limits::COORDINATE)]
    pub or_barometric: Option<f64>,
    /// Neither touching nor nearing the body that fired it, or a friend of that, sets it off.
    #[flak(default = false)]
    #[cfg_attr(feature = "serde", serde(default))]
    pub ignore_friends: bool,
}

/// What sets a [`Fuze`] off. Its variants may gain fields, so the fuze's constructors make them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Trigger {
    /// Entering a part. A ricochet is not enough, but a grenade's bounce is.
    #[non_exhaustive]
    Contact {
        /// Seconds from then until it bursts.
        delay: f64,
    },
    /// A timer.
    #[non_exhaustive]
    Timed {
        /// Seconds from firing.
        after: f64,
    },
    /// Crossing a height, up or down.
    #[non_exhaustive]
    Barometric {
        /// Metres over [sea level](crate::Environment::sea_level).
        altitude: f64,
    },
    /// Coming near any body that [triggers fuzes](crate::Body::triggers_fuzes): friend, foe or wreck.
    #[non_exhaustive]
    Proximity {
        /// It bursts this far from a body's nearest surface, in metres.
        detonate_at: f64,
        /// Within this distance it also bursts when its distance to a body stops falling.
        arm_at: f64,
    },
}

/// Why something burst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Variants)]
#[non_exhaustive]
pub enum Cause {
    /// A contact fuze entered a part.
    Contact,
    /// A timed fuze ran out.
    Timed,
    /// A barometric fuze crossed its altitude.
    Barometric,
    /// A proximity fuze came to its `detonate_at`.
    Proximity,
    /// A proximity fuze came as near as it would.
    Closest,
    /// A fuze reached its `self_destruct` time.
    SelfDestruct,
    /// A part with a [`burst`](crate::Part::burst) was destroyed.
    Destroyed,
    /// The host [set it off](crate::World::explode).
    Host,
}

impl Fuze {
    /// A fuze that is always live.
    pub fn new(trigger: Trigger) -> Self {
        Self { trigger, ..Self::from_required() }
    }

    /// See [`Trigger::Contact`].
    pub fn contact(delay: f64) -> Self {
        Self::new(Trigger::Contact { delay })
    }

    /// See [`Trigger::Timed`].
    pub fn timed(after: f64) -> Self {
        Self::new(Trigger::Timed { after })
    }

    /// See [`Trigger::Barometric`].
    pub fn barometric(altitude: f64) -> Self {
        Self::new(Trigger::Barometric { altitude })
    }

    /// See [`Trigger::Proximity`].
    pub fn proximity(detonate_at: f64, arm_at: f64) -> Self {
        Self::new(Trigger::Proximity { detonate_at, arm_at })
    }

    /// The delay of its contact trigger, if it has one.
    pub fn contact_delay(&self) -> Option<f64> {
        if let Trigger::Contact { delay } = self.trigger { Some(delay) } else { self.or_contact }
    }

    fn check(&self) -> Result {
        let twice = match self.trigger {
            Trigger::Contact { .. } => self.or_contact.and(Some("fuze.or_contact")),
            Trigger::Timed { .. } => self.or_timed.and(Some("fuze.or_timed")),
            Trigger::Barometric { .. } => self.or_barometric.and(Some("fuze.or_barometric")),
            Trigger::Proximity { .. } => None,
        };
        twice.map_or(Ok(()), |field| Err(error::invalid(field, "is the kind of trigger that it has already")))?;
        match self.trigger {
            Trigger::Contact { delay } => error::within("fuze.delay", delay, 0.0, limits::TIME)?,
            Trigger::Timed { after } => error::within("fuze.after", after, 0.0, limits::TIME)?,
            Trigger::Barometric { altitude } => check_altitude("fuze.altitude", altitude)?,
            Trigger::Proximity { detonate_at, arm_at } => {
                error::within("fuze.detonate_at", detonate_at, 0.0, limits::BURST_RANGE)?;
                error::within("fuze.arm_at", arm_at, 0.0, limits::BURST_RANGE)?;
                if arm_at < detonate_at {
                    let problem = format_args!("must be at least `detonate_at`, {detonate_at} m, not {arm_at} m");
                    return Err(error::invalid("fuze.arm_at", problem));
                }
            }
        }
        self.window.map_or(Ok(()), |window| check_window("fuze.window", window))
    }
}

pub(crate) fn check_altitude(field: &'static str, altitude: f64) -> Result {
    error::within(field, altitude, -limits::COORDINATE, limits::COORDINATE)
}

pub(crate) fn check_window(field: &'static str, [opens, closes]: [f64; 2]) -> Result {
    error::within(field, opens, 0.0, limits::TIME)?;
    error::within(field, closes, 0.0, error::HUGE)?;
    if closes < opens {
        return Err(error::invalid(field, format_args!("ends at {closes} s, before it starts at {opens} s")));
    }
    Ok(())
}

digest_variants!(Trigger: Contact { delay }, Timed { after }, Barometric { altitude }, Proximity { detonate_at, arm_at }
    => |trigger, _| Ok(Fuze::new(*trigger).validate()?));
