//! What a damaged body can still do.

use crate::base::Vec3;
use crate::collision::{BodyState, PartState, Role};

impl PartState {
    /// The share of its work that it can do, given power: its condition, or none while it is switched off.
    pub fn working(&self) -> f64 {
        if self.definition.enabled { self.condition() } else { 0.0 }
    }
}

impl BodyState {
    fn parts_for(&self, role: Role) -> impl Iterator<Item = &PartState> {
        self.parts.list.iter().filter(move |part| part.definition.role == Some(role))
    }

    /// The weighted mean condition of its parts of a role, if they have any weight.
    fn condition(&self, role: Role, weight: impl Fn(&PartState) -> f64) -> Option<f64> {
        let add = |(working, all): (f64, f64), part: &PartState| {
            (working + weight(part) * part.condition(), all + weight(part))
        };
        let (working, all) = self.parts_for(role).fold((0.0, 0.0), add);
        (all > 0.0).then(|| working / all)
    }

    pub fn power(&self) -> f64 {
        let powering = &self.parts.powering;
        let working: f64 = powering.iter().map(|&index| self.parts.list[index as usize].condition()).sum();
        if powering.is_empty() { 1.0 } else { working / powering.len() as f64 }
    }

    pub fn ability(&self, role: Role) -> Option<f64> {
        let own = self.condition(role, |_| 1.0).or((role == Role::Power).then_some(1.0));
        own.map(|own| own.min(self.power()))
    }

    /// Each steering thruster counts by the torque that it gives about `axis`, (r × F)·axis, if that is positive.
    pub fn turn_ability(&self, axis: Vec3) -> Option<f64> {
        let torque = |part: &PartState| {
            let pose = self.parts.pose(part);
            let torque = pose.position.cross(pose.rotation * part.definition.thrust);
            // A thruster at right angles to the turn gives none, not a rounding error's worth.
            Some(torque.dot(axis)).filter(|&about| about > 1e-9 * torque.length()).unwrap_or(0.0)
        };
        self.condition(Role::Steering, torque).map(|own| own.min(self.power()))
    }
}
