//! Knocking a unit down, and sharing a blow among its limbs.

use super::super::DebrisContext;
use super::UnitState;
use super::definition::UnitStatus;
use crate::base::stored::bounds::POSITION;
use crate::base::{BodyId, HUGE, PartId, Point, Result, TotalSort, Vec3, digest_fields, error, limits};
use crate::collision::BodyState;
use crate::model::{EventKind, Request};
use crate::systems::debris::queries::Calm;

/// No limb leaves faster than this from the rest of the body, in m/s, or spins faster, in rad/s.
/// An engine's joints hold that much.
const JOLT: f64 = 8.0;
const WHIRL: f64 = 15.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    part: PartId,
    pub position: Vec3,
    impulse: Vec3,
}
digest_fields!(Blow: part, position[POSITION], impulse[-HUGE..=HUGE]);

impl UnitState {
    /// The velocity of its centre of mass.
    pub(super) fn velocity(&self) -> Vec3 {
        let (skeleton, mut momentum) = (&self.definition.skeleton, Vec3::ZERO);
        skeleton.limbs().iter().zip(&self.limbs).for_each(|(limb, state)| momentum += state.velocity * limb.mass);
        momentum / skeleton.mass()
    }

    /// Makes it a ragdoll, from its pose and velocity at the end of a tick of `dt`.
    fn go_limp(&mut self, body: &BodyState, dt: f64, now: f64) {
        if self.status == UnitStatus::Ragdoll {
            return;
        }
        let frame = body.next.map_or_else(|| body.motion.pose(dt), |next| next.pose);
        for (limb, part) in self.limbs.iter_mut().zip(&body.parts.list) {
            let (pose, motion) = (body.parts.next_poses()[part.index as usize], body.parts.motion(part));
            if self.status == UnitStatus::Standing {
                limb.animated = pose;
            }
            limb.pose = frame * pose;
            let own = Point::new(limb.pose.position - frame.position, frame.rotation * motion.velocity);
            limb.velocity = body.velocity + body.spin.cross(own.position) + own.velocity;
            limb.spin = body.spin + frame.rotation * motion.spin;
        }
        super::ragdoll::connect(&self.definition.skeleton, &mut self.limbs);
        (self.status, self.since, self.fell) = (UnitStatus::Ragdoll, now, true);
        self.take(&[], now);
    }

    /// Each blow goes to the limb that it struck. What would tear that limb off is spread over the others, so the
    /// whole gains all the momentum, up to its highest speed.
    fn take(&mut self, blows: &[(usize, Blow)], now: f64) {
        let fastest = self.definition.fastest.max(self.velocity().length());
        for (_, blow) in blows {
            let index = Some(blow.part.index()).filter(|&index| index < self.limbs.len()).unwrap_or(0);
            let (limb, state) = (&self.definition.skeleton.limbs()[index], &mut self.limbs[index]);
            let arm = (blow.position - state.pose.position).at_most(limb.shape.radius());
            state.velocity += blow.impulse / limb.mass;
            state.spin += arm.cross(blow.impulse) / limb.inertia;
        }
        let mean = self.velocity();
        let jolt = self.limbs.iter().map(|limb| (limb.velocity - mean).length()).fold(JOLT, f64::max);
        for limb in &mut self.limbs {
            limb.velocity = mean.at_most(fastest) + (limb.velocity - mean) * (JOLT / jolt);
            limb.spin = limb.spin.at_most(WHIRL);
        }
        (self.stale, self.calm) = (true, Calm { pose: self.limbs[0].pose, since: now });
    }
}

impl DebrisContext<'_> {
    pub fn knock_back(&mut self, part: PartId, position: Vec3, impulse: Vec3) -> Result {
        error::vector("position", position, limits::COORDINATE)?;
        error::vector("impulse", impulse, HUGE)?;
        self.bodies.part(part)?;
        self.debris.units.get(part.body)?;
        self.debris.units.kicks.push(Blow { part, position, impulse });
        Ok(())
    }

    /// Acts on the tick's defeats, knockbacks and hits. A unit that is down takes its impulses here, not from the host.
    pub(in crate::systems::debris) fn strike_units(&mut self, dt: f64) {
        if self.debris.units.is_idle() {
            return;
        }
        for place in 0..self.debris.units.living.len() {
            _ = self.heed_defeat(self.debris.units.living[place], dt);
        }
        let (units, blows) = (&mut self.debris.units, &mut self.scratch.blows);
        let kicks = units.kicks.len();
        let hits = self.requests.iter().filter_map(|request| match *request {
            Request::Impulse { target, position, impulse } if units.table.get(target.part.body).is_some() => {
                Some(Blow { part: target.part, position, impulse })
            }
            _ => None,
        });
        blows.clear();
        blows.extend(units.kicks.drain(..).chain(hits).enumerate());
        blows.sort_total_by_key(|&(order, blow)| (blow.part.body, order));
        for blows in blows.chunk_by(|a, b| a.1.part.body == b.1.part.body) {
            let (first, body) = (blows[0].0, blows[0].1.part.body);
            let (Some(unit), Ok(state)) = (units.table.get_mut(body), self.bodies.get(body)) else { continue };
            let total = blows.iter().fold(Vec3::ZERO, |total, (_, blow)| total + blow.impulse);
            let floors = first < kicks || total.length() >= unit.definition.threshold;
            if unit.status == UnitStatus::Ragdoll || floors && unit.is_upright() {
                unit.go_limp(state, dt, self.now);
                unit.take(blows, self.now);
                unit.since = if floors { self.now } else { unit.since };
            }
        }
        if !blows.is_empty() {
            let is_down = |body| units.table.get(body).is_some_and(|unit| !unit.is_upright());
            self.requests
                .retain(|request| !matches!(request, Request::Impulse { target, .. } if is_down(target.part.body)));
        }
    }

    /// Starts the time of a unit that has been defeated, or stops that of one that has been revived.
    fn heed_defeat(&mut self, body: BodyId, dt: f64) -> Result {
        let state = self.bodies.get(body)?;
        if state.out_of_action == self.debris.units.get(body)?.dies.is_some() {
            return Ok(());
        }
        let is_defeat = |kind: EventKind| matches!(kind, EventKind::OutOfAction { body: fallen, .. } if fallen == body);
        let time = self.events.iter().rfind(|event| is_defeat(event.kind)).map_or(self.start, |event| event.time);
        let unit = self.debris.units.get_mut(body)?;
        unit.dies = state.out_of_action.then_some(time + unit.definition.limp);
        unit.go_limp(state, dt, self.now);
        Ok(())
    }
}
