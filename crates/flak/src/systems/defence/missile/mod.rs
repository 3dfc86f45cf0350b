//! Missiles: bodies that steer by proportional navigation.

mod collision;

use super::DefenceContext;
use super::aim_point::AimPoint;
use super::helm::{Steering, turn_between};
use crate::ballistics::{Seeker, is_time_to_look};
use crate::base::{BodyId, ProjectileId, Rotation, Vec3, digest_fields, max, min};
use crate::collision::{Body, BodyState, Part, Role};
use crate::model::{Missile, MissileView, Orders};

/// With its target farther off its course than the angle of this cosine, a missile first turns straight toward it.
const SEEKER: f64 = 0.35;
/// One that has flown on to open the range turns back when it could do so in a circle this many times its tightest.
const ROOM: f64 = 1.3;
/// One that has no target looks for one this often, in seconds.
const SEARCH: f64 = 0.25;

#[derive(Clone, Debug)]
pub(crate) struct MissileState {
    pub body: BodyId,
    pub definition: Missile,
    pub warhead: Option<ProjectileId>,
    /// On the world's clock.
    pub expires: f64,
    /// The point of its target that it flies at, once it has chosen one.
    point: Option<AimPoint>,
    /// When it next looks for a target, on the world's clock, if it wants one.
    searches: Option<f64>,
    /// Its target was inside its turning circle, so it flies straight on until it has room to turn.
    extends: bool,
    pub last: Vec3,
}
digest_fields!(MissileState: body, definition, warhead, expires, point, searches, extends = false; last);

impl MissileState {
    /// It takes the nearest threat if it has no target.
    pub fn new(field: &DefenceContext, body: &BodyState, definition: Missile, warhead: Option<ProjectileId>) -> Self {
        let (expires, searches) = (field.now + definition.lifetime, definition.target.is_none().then_some(field.now));
        let last = body.motion.start.position;
        let mut missile =
            Self { body: body.id, definition, warhead, expires, point: None, searches, extends: false, last };
        missile.search(field, body);
        missile
    }

    pub fn view(&self, body: &BodyState) -> MissileView {
        let (&Missile { target, source, .. }, position) = (&self.definition, body.motion.start.position);
        let (warhead, last_position, velocity) = (self.warhead, self.last, body.velocity);
        MissileView { body: body.id, warhead, last_position, position, velocity, target, source }
    }

    /// With no target it flies straight on, and looks for none.
    pub fn retarget(&mut self, target: Option<BodyId>) {
        if target != self.definition.target {
            (self.point, self.extends) = (None, false);
        }
        (self.definition.target, self.searches) = (target, None);
    }

    fn search(&mut self, field: &DefenceContext, body: &BodyState) {
        if self.searches.is_some_and(|time| time <= field.now) {
            self.retarget(field.nearest_threat(body, &Orders::default()).map(|target| target.id));
            self.searches = self.definition.target.is_none().then_some(field.now + SEARCH);
        }
    }

    /// Its own body, and its target.
    pub fn bodies(&self) -> [Option<BodyId>; 2] {
        [Some(self.body), self.definition.target]
    }

    /// Chooses the point of its target to fly at, unless it has one.
    pub fn choose_point(&mut self, field: &DefenceContext, body: &BodyState) {
        if let Some(target) = self.point.is_none().then(|| field.in_action(self.definition.target)).flatten() {
            self.point = Some(field.best_point(body, target));
        }
    }

    /// The point that it chases and that point's velocity, as it sees them. It gives up a wreck for another enemy.
    fn sight(&mut self, field: &DefenceContext, body: &BodyState, dt: f64) -> Option<[Vec3; 2]> {
        if self.definition.target.is_some() && field.in_action(self.definition.target).is_none() {
            self.searches = Some(field.now);
        }
        self.search(field, body);
        if let Some(target) =
            field.in_action(self.definition.target).filter(|_| is_time_to_look(field.now, field.now + dt))
        {
            let (from, course) = (body.origin_at(0.0), body.velocity.unit());
            let seeker = Seeker { from, course, cone: SEEKER, range: f64::INFINITY, team: body.team, time: 0.0 };
            seeker.decoy(&field.scene(), target).into_iter().for_each(|decoy| self.retarget(Some(decoy)));
        }
        let target = field.in_action(self.definition.target)?;
        self.point = self.point.filter(|point| point.is_solid(target));
        let point = field.point_or_best(self.point, target);
        let (estimate, position) = (field.estimate(target, 0.0), point.at(target, 0.0));
        let velocity = estimate.velocity + target.motion.spin.cross(position - target.origin_at(0.0));
        Some([position + estimate.offset - body.motion.start.position, velocity - body.velocity])
    }

    /// What it does in the next `dt`. With the target at r and moving at v, as the missile sees it, the line of sight
    /// turns at Ω = r × v / |r|², and the course is turned at N·Ω, or more if they close faster than it flies.
    pub fn steer(&mut self, field: &DefenceContext, body: &BodyState, dt: f64) -> Steering {
        let sight = self.sight(field, body, dt).and_then(|[gap, drift]| Some((gap.unit()?, gap.length(), drift)));
        let (missile, rotation) = (&self.definition, body.motion.start.rotation);
        let (nose, up, speed) = (rotation * Vec3::X, rotation * Vec3::Y, body.velocity.length());
        let able = |role| body.ability(role).unwrap_or(body.power());
        let (course, turn_rate) = (body.velocity.unit().unwrap_or(nose), missile.turn_rate * able(Role::Steering));
        let turn = sight.map_or(Vec3::ZERO, |(way, range, drift)| {
            // To reach a point at an angle θ off its course, it flies through 2θ of a circle of radius distance / (2·sin θ).
            // The target moves on meanwhile.
            let (cos, radius) = (way.dot(course), speed / turn_rate * if self.extends { ROOM } else { 1.0 });
            let is_inside = || {
                let gap = way * range + (drift + body.velocity) * (2.0 * libm::acos(max(cos, -1.0)) / turn_rate);
                gap.dot(gap) < 2.0 * radius * gap.cross(course).length()
            };
            let is_aside = cos < SEEKER;
            self.extends = is_aside && is_inside();
            let (closing, straight) = (-way.dot(drift), turn_between(course, way, up));
            if self.extends {
                return Vec3::ZERO;
            } else if is_aside || closing <= 0.0 || speed < 0.25 * missile.speed {
                return straight;
            }
            // Within a few ticks of the end, the full gain would overshoot.
            let gain = min(missile.navigation * dt, range / closing) * max(closing / speed, 1.0);
            way.cross(drift) * (gain / range)
        });
        let turn = turn - course * turn.dot(course);
        let course = Rotation::from_scaled_axis(turn.at_most(turn_rate * dt)) * course;
        let gain = min(max(missile.speed - speed, 0.0), missile.acceleration * able(Role::Propulsion) * dt);
        let swing = turn_between(nose, course, up) / if missile.helm.hosted { max(dt, 0.1) } else { dt };
        let spin = swing.at_most(2.0 * missile.turn_rate * body.power());
        Steering { linear: (course * (speed + gain) - body.velocity) / dt, angular: (spin - body.spin) / dt }
    }
}

/// Gives a missile that nothing would put out of action the health of its weakest part. Armour and shields do not
/// count, unless no other part has an integrity.
pub(crate) fn make_mortal(body: &mut Body) {
    if body.health.is_some() || body.parts.iter().any(|part| part.role.is_some_and(|role| body.vital.contains(&role))) {
        return;
    }
    let weakest = |parts: &[Part]| {
        parts.iter().filter(|part| part.drains_or_default() > 0.0).filter_map(|part| part.integrity).reduce(f64::min)
    };
    if weakest(&body.parts).is_none() {
        body.parts.iter_mut().filter(|part| !part.is_shield()).for_each(|part| _ = part.drains.get_or_insert(1.0));
    }
    body.health = weakest(&body.parts);
}
