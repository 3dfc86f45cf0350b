//! Missiles: bodies that steer by proportional navigation.

use super::helm::{Steering, turn_between};
use super::{Field, Helm};
use crate::body::BodyState;
use crate::digest::digest_fields;
use crate::error::{self, Result};
use crate::math::{max, min};
use crate::setters::setters;
use crate::{AmmoId, BodyId, ProjectileId, Role, Rotation, Vec3, limits};

/// With its target farther off its course than the angle of this cosine, a missile first turns straight toward it.
const SEEKER: f64 = 0.35;

/// What makes a body a missile, whose nose is its +X. It is hit as any body is, and flak removes it in the step after
/// it bursts, is shot down or runs out of time.
///
/// ```
/// use flak::{Ammo, Blast, Body, Fuze, Material, Missile, Shape, World};
///
/// let mut world = World::new(0);
/// let steel = world.add_material(Material::absorb())?;
/// let ship = Body::solid(Shape::sphere(5.0)?, steel).team(1).health(100.0);
/// let ship = world.add_body(ship.pose([2000.0, 0.0, 0.0]).velocity([0.0, 0.0, 80.0]))?;
/// let warhead = Ammo::new(10.0, 0.2, 0.0).fuze(Fuze::proximity(1.0, 20.0)).blast(Blast::new(10.0, 0.0, 500.0));
/// let warhead = world.add_ammo(warhead)?;
/// let airframe = Body::solid(Shape::sphere(0.3)?, steel).team(2).health(5.0);
/// world.launch_missile(airframe, Missile::new(500.0).warhead(warhead).target(ship))?;
/// for _ in 0..400 {
///     world.step(1.0 / 60.0)?;
/// }
/// assert!(world.body(ship)?.out_of_action && world.missiles().count() == 0);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Missile {
    /// The speed that its motor brings it to, in m/s.
    pub speed: f64,
    /// How fast it gains that speed, in m/s². By default 300.
    pub acceleration: f64,
    /// The fastest that its course turns, in rad/s. By default 1.
    pub turn_rate: f64,
    /// Its course turns this many times as fast as its line of sight does. By default 4.
    pub navigation: f64,
    /// Seconds until it is spent. By default 30.
    pub lifetime: f64,
    /// The ammunition whose fuze, fragments and blast it carries at its origin.
    pub warhead: Option<AmmoId>,
    /// What it chases. With none, it takes the nearest hostile body at launch.
    pub target: Option<BodyId>,
    /// The body that launched it, which gets the credit for its warhead.
    pub source: Option<BodyId>,
    /// Its mass and who moves it. By default flak does, and its mass then changes nothing.
    pub helm: Helm,
}
digest_fields!(Missile: speed, acceleration, turn_rate, navigation, lifetime, warhead, target, source, helm => |it, _| Ok(it.validate()?));

/// A missile as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissileView {
    /// Its body, which is its handle.
    pub body: BodyId,
    /// Its warhead, in events.
    pub warhead: Option<ProjectileId>,
    /// Where it was when the last step began.
    pub last_position: Vec3,
    /// Where it is.
    pub position: Vec3,
    /// Its velocity.
    pub velocity: Vec3,
    /// What it chases.
    pub target: Option<BodyId>,
    /// The body that launched it.
    pub source: Option<BodyId>,
}

impl Missile {
    /// A missile with no warhead that flies at `speed` m/s.
    pub fn new(speed: f64) -> Self {
        Self {
            speed,
            acceleration: 300.0,
            turn_rate: 1.0,
            navigation: 4.0,
            lifetime: 30.0,
            warhead: None,
            target: None,
            source: None,
            helm: Helm::new(100.0),
        }
    }

    setters! {
        set acceleration: f64, set turn_rate: f64, set navigation: f64, set lifetime: f64, some warhead: AmmoId,
        some target: BodyId, some source: BodyId, set helm: Helm,
    }

    pub(crate) fn validate(&self) -> Result {
        error::positive("speed", self.speed, limits::SPEED)?;
        error::within("acceleration", self.acceleration, 0.0, limits::SPEED)?;
        error::within("turn_rate", self.turn_rate, 0.0, limits::SPIN)?;
        error::within("navigation", self.navigation, 0.0, 100.0)?;
        error::positive("lifetime", self.lifetime, limits::TIME)?;
        self.helm.validate()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct MissileState {
    pub body: BodyId,
    pub definition: Missile,
    pub warhead: Option<ProjectileId>,
    /// On the world's clock.
    pub expires: f64,
    pub last: Vec3,
}
digest_fields!(MissileState: body, definition, warhead, expires; last);

impl MissileState {
    pub fn view(&self, body: &BodyState) -> MissileView {
        let (&Missile { target, source, .. }, position) = (&self.definition, body.motion.start.position);
        let (warhead, last_position, velocity) = (self.warhead, self.last, body.velocity);
        MissileView { body: body.id, warhead, last_position, position, velocity, target, source }
    }

    /// What it does in the next `dt`. With the target at r and moving at v, as the missile sees it, the line of sight
    /// turns at Ω = r × v / |r|², and the course is turned at N·Ω, or more if they close faster than it flies.
    pub fn steer(&self, field: &Field, body: &BodyState, dt: f64) -> Steering {
        let (missile, rotation) = (&self.definition, body.motion.start.rotation);
        let (nose, up, speed) = (rotation * Vec3::X, rotation * Vec3::Y, body.velocity.length());
        let able = |role| body.ability(role).unwrap_or(body.power());
        let course = body.velocity.unit().unwrap_or(nose);
        let target = missile.target.and_then(|target| field.bodies.get(target).ok());
        let sight = target.and_then(|target| {
            let gap = target.motion.start.position - body.motion.start.position;
            Some((gap.unit()?, gap.length(), target.velocity - body.velocity))
        });
        let turn = sight.map_or(Vec3::ZERO, |(way, range, drift)| {
            let (closing, straight) = (-way.dot(drift), turn_between(course, way, up));
            if way.dot(course) < SEEKER || closing <= 0.0 || speed < 0.25 * missile.speed {
                return straight;
            }
            // Within a few ticks of the end, the full gain would overshoot.
            let gain = min(missile.navigation * dt, range / closing) * max(closing / speed, 1.0);
            way.cross(drift) * (gain / range)
        });
        let turn = turn - course * turn.dot(course);
        let most = missile.turn_rate * able(Role::Steering) * dt;
        let course = Rotation::from_scaled_axis(turn * min(most / turn.length(), 1.0)) * course;
        let gain = min(max(missile.speed - speed, 0.0), missile.acceleration * able(Role::Propulsion) * dt);
        let swing = turn_between(nose, course, up) / if missile.helm.hosted { max(dt, 0.1) } else { dt };
        let spin = swing * min(2.0 * missile.turn_rate * body.power() / swing.length(), 1.0);
        Steering { linear: (course * (speed + gain) - body.velocity) / dt, angular: (spin - body.spin) / dt }
    }
}
