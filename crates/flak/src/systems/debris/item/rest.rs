//! When an item's physics ends, and where that leaves it.

use super::super::DebrisContext;
use super::support::Lying;
use crate::base::{ALLOWANCE, BodyId, Pose, Rotation, TotalSort, Vec3, enlist, limits};
use crate::collision::Geometry;
use crate::model::{Change, Item};
use crate::systems::debris::queries::Solid;

/// One that stays within this many metres of a pose lies still.
const STILL: f64 = 0.01;
/// One that rises or sinks faster, in m/s, is in the air, whatever it touches.
const AIRBORNE: f64 = 0.5;

impl DebrisContext<'_> {
    pub(super) fn tend_item(&mut self, body: BodyId) {
        let (Some(item), Ok(state)) = (self.debris.items.table.get_mut(body), self.bodies.get(body)) else { return };
        if item.launch.is_some() {
            // The host has yet to move it.
            item.calm.since = self.now;
            return;
        }
        let (Item { awake, limit, rest, .. }, since, felling) = (item.definition, item.since, item.felling);
        // Near the top of a flight in low gravity, a thing stays as still for as long as this.
        let hover = 4.0 * (2.0 * STILL / self.gravity.length()).sqrt();
        let rest = if hover.is_finite() { rest.max(hover) } else { rest };
        let at_rest = item.calm.watch(state.motion.start, STILL, self.now) >= rest;
        let (end, limit) = (since + awake, since + limit.max(awake));
        if let Some(felling) = felling {
            let is_caught = at_rest || state.velocity.length() < AIRBORNE && self.is_due(end);
            if is_caught || self.is_due(limit) || self.has_landed(body, &felling) {
                self.split(body, &felling);
            }
        } else if self.is_due(end) && end > self.start - ALLOWANCE && self.freeze_if_down(body, end) {
        } else if at_rest {
            let lying = self.lie(body);
            self.freeze(body, lying, self.now);
        } else if self.is_due(limit) {
            self.force_to_rest(body, limit);
        }
    }

    fn freeze(&mut self, body: BodyId, lying: Option<Lying>, time: f64) {
        let (Some(lying), Ok(state)) = (lying, self.bodies.get(body)) else { return };
        self.put(body, state.motion.start);
        self.watch_bearers(&lying);
        self.report(body, Change::Freeze, time);
        let items = &mut self.debris.items;
        items.table.get_mut(body).into_iter().for_each(|item| (item.lying, item.since) = (Some(lying), self.now));
        enlist(&mut items.awake, body, false);
        items.changed.push(body);
    }

    /// Freezes it if something is under it, or nothing falls.
    fn freeze_if_down(&mut self, body: BodyId, time: f64) -> bool {
        let climb = self.bodies.get(body).map_or(0.0, |state| state.velocity.dot(self.up()));
        let weightless = self.gravity == Vec3::ZERO;
        let lying = self.lie(body).filter(|lying| weightless || lying.has_floor && climb.abs() < AIRBORNE);
        self.freeze(body, lying, time);
        lying.is_some()
    }

    fn force_to_rest(&mut self, body: BodyId, time: f64) {
        if self.freeze_if_down(body, time) {
        } else if self.lay_down(body).is_some() {
            let lying = self.lie(body);
            self.freeze(body, lying, time);
        } else {
            self.report(body, Change::Lost, time);
            self.remove_item(body);
        }
    }

    /// Puts it on its flattest side, on the ground below it.
    fn lay_down(&mut self, body: BodyId) -> Option<()> {
        let (state, up) = (self.bodies.get(body).ok()?, self.up());
        let is_ground = |other| {
            self.is_scenery(other) || self.debris.items.table.get(other).is_some_and(|item| item.lying.is_some())
        };
        let main = Solid::new(state, 0);
        let (centre, size) = (main.centre(), main.shape.bounds().size());
        let ground = self.cast(centre, -up, limits::SIZE, is_ground).filter(|ground| ground.distance > 0.0)?;
        let normal = if ground.normal.dot(up) > 0.7 { ground.normal } else { up };

        let thinnest = size.x.min(size.y).min(size.z);
        let thin = size.map(|side| if side < 1.1 * thinnest { 1.0 } else { 0.0 });
        let facing = (main.pose.rotation.inverse() * normal).zip(thin, |along, thin| along * thin + 1e-9 * thin);
        let is_round = matches!(main.shape.geometry(), Geometry::Cylinder { .. } | Geometry::Capsule { .. });
        let side = if is_round && thin.y == 0.0 {
            facing
        } else {
            facing.map(|x| if x.abs() == facing.largest() { x } else { 0.0 })
        };
        let turn = Rotation::between((main.pose.rotation * side).unit()?, normal);
        let turned =
            Pose::new(centre + turn * (state.motion.start.position - centre), turn * state.motion.start.rotation);

        // Each of its lowest points falls from the height of its middle, or from its own if that is higher.
        let mut fall = ground.distance;
        for part in &state.parts.list {
            let solid = Solid { shape: &part.definition.shape, pose: turned * state.parts.pose(part) };
            let (u, v) = normal.basis();
            for lean in [Vec3::ZERO, u, v, -u, -v, u + v, u - v, v - u, -u - v] {
                let point = solid.farthest((lean * 0.1 - normal).unit()?);
                let lift = (centre - point).dot(up).max(0.0);
                let below = self.cast(point + up * lift, -up, ground.distance + size.length(), is_ground);
                fall = below.filter(|below| below.distance > 0.0).map_or(fall, |below| fall.min(below.distance - lift));
            }
        }
        self.put(body, Pose::new(turned.position - up * fall, turned.rotation.normalised()));
        Some(())
    }

    /// Freezes the calmest and oldest of those that are awake, until no more are than the budget allows.
    pub(super) fn keep_to_budget(&mut self) {
        let excess = self.debris.items.awake.len().saturating_sub(self.debris.settings.budget);
        if excess == 0 {
            return;
        }
        let (mut ranked, items) = (std::mem::take(&mut self.scratch.ranked), &self.debris.items);
        ranked.clear();
        ranked.extend(items.awake.iter().filter_map(|&body| {
            let (item, state) = (items.table.get(body)?, self.bodies.get(body).ok()?);
            let speed = state.velocity.length() + 0.25 * state.spin.length();
            item.felling.is_none().then_some(((speed + 0.1) / (self.now - item.since + 1e-3), body))
        }));
        ranked.sort_total_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        ranked.truncate(excess);
        // The lowest go first, so that the others come down on them.
        let (up, bodies) = (self.up(), &self.bodies);
        let height = |body| bodies.get(body).map_or(0.0, |state| state.motion.start.position.dot(up));
        ranked.sort_total_by(|a, b| height(a.1).total_cmp(&height(b.1)).then(a.1.cmp(&b.1)));
        ranked.iter().for_each(|&(_, body)| self.force_to_rest(body, self.now));
        self.scratch.ranked = ranked;
    }
}
