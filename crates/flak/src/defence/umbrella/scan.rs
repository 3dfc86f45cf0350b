//! The lists of hostile bodies that might matter before the next scan.

use super::UmbrellaState;
use super::muster::{Lookout, Muster};
use crate::BodyId;
use crate::body::BodyState;
use crate::defence::Field;
use crate::impact::Slice;
use crate::math::max;
use crate::sorted::enlist;

impl UmbrellaState {
    fn lookout(&self, ship: &BodyState, now: f64) -> Lookout {
        let (position, velocity, umbrella) = (ship.motion.start.position, ship.velocity, &*self.definition);
        let (cloud, seconds) = (umbrella.cloud, self.listed_until - now);
        let squares = self.rounds.iter().map(|round| round.burst - position).map(|gap| gap.dot(gap));
        let farthest = max(squares.fold(0.0, max).sqrt(), umbrella.perimeter);
        let drift = (velocity.length() + cloud.inherit * umbrella.speed) * cloud.lifetime;
        let flight = (umbrella.perimeter + ship.reach()) / umbrella.speed;
        let reach = farthest + drift + cloud.radius;
        let zones = [(umbrella.scan.radius, seconds), (reach, seconds + flight + cloud.lifetime), (reach, seconds)];
        Lookout { position, velocity, zones }
    }

    /// Lists them afresh, for long enough that the next scan may come as late as it is allowed, with ticks of `dt`.
    pub fn scan(&mut self, field: &Field, muster: &mut Muster, ship: &BodyState, now: f64, dt: f64) {
        self.scans += 1;
        self.listed_until = now + self.definition.scan.every[1] + max(dt, 0.05);
        let lookout = self.lookout(ship, now);
        self.listed.clear();
        self.close.clear();
        self.exposed.clear();
        muster.scan(field.bodies, field.level, &lookout, |id, team, [listed, close, exposed]| {
            if !field.hostility.between(self.team, team) || id == self.body {
                return;
            }
            if listed {
                self.listed.push(id);
            }
            if close && field.bodies.get(id).is_ok_and(BodyState::is_craft) {
                self.close.push(id);
                self.exposed.extend(exposed.then_some(id));
            }
        });
        self.rounds.tighten(&self.definition);
    }

    /// Makes the lists hold through this tick, whoever has arrived and however long it is.
    pub(super) fn keep_lists(
        &mut self,
        field: &Field,
        muster: &mut Muster,
        ship: &BodyState,
        tick: &Slice,
        arrivals: &[BodyId],
    ) {
        if tick.clock.1 > self.listed_until || arrivals.binary_search(&self.body).is_ok() {
            return self.scan(field, muster, ship, tick.clock.0, tick.end);
        } else if arrivals.is_empty() {
            return;
        }
        let lookout = self.lookout(ship, tick.clock.0);
        for other in arrivals.iter().filter_map(|&id| field.bodies.get(id).ok()) {
            let hostile = field.hostility.between(self.team, other.team) && other.id != self.body;
            let zones = lookout.zones_of(other.motion.start.position.to_array(), other.velocity.to_array());
            for (list, inside) in [&mut self.listed, &mut self.close, &mut self.exposed].into_iter().zip(zones) {
                if hostile && inside == 1 && other.is_craft() {
                    enlist(list, other.id, true);
                }
            }
        }
    }
}
