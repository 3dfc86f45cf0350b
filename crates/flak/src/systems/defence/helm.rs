//! Turns the accelerations that a pilot or a missile wants into its body's motion, or a request to the host.

use crate::base::{Vec3, limits, max, min};
use crate::collision::{BodyState, Role};
use crate::model::{Helm, Request};

/// Accelerations in world space, in m/s² and rad/s².
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Steering {
    pub linear: Vec3,
    pub angular: Vec3,
}

impl Helm {
    /// I = ⅖·m·r²
    pub(super) fn inertia_of(&self, body: &BodyState) -> f64 {
        let bounds = body.parts.bounds();
        let radius = if bounds.is_empty() { 1.0 } else { max(0.5 * bounds.size().largest(), 1e-3) };
        self.inertia.unwrap_or(0.4 * self.mass * radius * radius)
    }

    pub(crate) fn request(&self, body: &BodyState, steering: Steering) -> Request {
        let (force, torque) = (steering.linear * self.mass, steering.angular * self.inertia_of(body));
        Request::Steer { body: body.id, body_user: body.user, force, torque }
    }
}

impl Steering {
    /// Sets a body coasting through a tick of `dt` at the velocity and spin that this brings it to.
    pub fn apply(self, body: &mut BodyState, dt: f64) {
        let within = |vector: Vec3, most: f64| vector.map(|value| min(max(value, -most), most));
        body.velocity = within(body.velocity + self.linear * dt, limits::SPEED);
        body.spin = within(body.spin + self.angular * dt, limits::SPIN);
        (body.motion.velocity, body.motion.spin) = (body.velocity, body.spin);
    }
}

/// How far a quantity can go each way along each axis of a body's frame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Envelope {
    pub low: Vec3,
    pub high: Vec3,
}

impl Envelope {
    fn add(&mut self, vector: Vec3) {
        (self.low, self.high) = (self.low + vector.min(Vec3::ZERO), self.high + vector.max(Vec3::ZERO));
    }

    pub fn clamp(&self, wanted: Vec3) -> Vec3 {
        wanted.max(self.low).min(self.high)
    }
}

/// The accelerations that a body's thrusters can still give. Force and torque are treated as independent.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Thrusters {
    pub linear: Envelope,
    pub angular: Envelope,
    /// `angular` as it was with no damage.
    pub whole: Envelope,
}

impl Thrusters {
    pub fn of(body: &BodyState, helm: &Helm) -> Self {
        let (mut all, power, inertia) = (Self::default(), body.power(), helm.inertia_of(body));
        for part in body.parts.list.iter().filter(|part| part.definition.thrust != Vec3::ZERO) {
            let (pose, working) = (body.parts.pose(part), min(part.working(), power));
            let force = pose.rotation * part.definition.thrust;
            all.linear.add(force * (working / helm.mass));
            if part.definition.role == Some(Role::Steering) {
                let turn = pose.position.cross(force) / inertia;
                all.angular.add(turn * working);
                all.whole.add(turn);
            }
        }
        all
    }
}

/// The shortest turn from one unit vector to another, as an axis times an angle. Dead astern, it goes about `up`.
pub(crate) fn turn_between(from: Vec3, to: Vec3, up: Vec3) -> Vec3 {
    let axis = from.cross(to);
    let angle = libm::atan2(axis.length(), from.dot(to));
    (if axis.length() > 1e-9 { axis / axis.length() } else { up }) * angle
}
