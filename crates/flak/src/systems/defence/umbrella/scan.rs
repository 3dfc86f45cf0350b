//! The lists of hostile bodies that might matter before the next scan.

use super::super::DefenceContext;
use super::UmbrellaState;
use crate::base::{BodyId, Substep, Vec3, enlist, max, min};
use crate::collision::{BodyState, Scope};

/// It fires at no more than so many threats, the nearest, and at any others that are at its clouds.
const THREATS: usize = 12;
/// A scan allows for a body to change its velocity by this share of its speed, and this many m/s more.
const SURGE: (f64, f64) = (0.25, 60.0);
/// With more new bodies than this in a tick, it is cheaper to scan than to look at each.
const ARRIVALS: usize = 24;

/// The distances within which a body matters to an umbrella, from one moment on.
struct Zones {
    position: Vec3,
    velocity: Vec3,
    /// For each list: how near is near, and within how many seconds.
    zones: [(f64, f64); 3],
}

impl Zones {
    /// Whether a body may enter each.
    fn entered_by(&self, field: &DefenceContext, body: &BodyState) -> [bool; 3] {
        let (gap, drift) = (body.origin_at(0.0) - self.position, field.estimate(body, 0.0).velocity - self.velocity);
        let nearest = max(-gap.dot(drift) / max(drift.dot(drift), 1e-18), 0.0);
        let (surge, reach) = (drift.length() * SURGE.0 + SURGE.1, body.reach());
        self.zones.map(|(radius, seconds)| {
            let (miss, room) = (gap + drift * min(nearest, seconds), radius + reach + surge * seconds);
            miss.dot(miss) <= room * room
        })
    }

    /// A body that is farther than this, even one that is as fast as any, does not enter a zone.
    fn reach(&self, zone: usize, fastest: f64) -> f64 {
        let (radius, seconds) = self.zones[zone];
        radius + ((1.0 + SURGE.0) * (fastest + self.velocity.length()) + SURGE.1) * seconds
    }
}

impl UmbrellaState {
    fn zones(&self, field: &DefenceContext, ship: &BodyState) -> Zones {
        let (position, velocity) = (ship.motion.start.position, field.estimate(ship, 0.0).velocity);
        let (umbrella, seconds) = (&*self.definition, self.listed_until - field.now);
        let squares = self.rounds.iter().map(|round| round.burst - position).map(|gap| gap.dot(gap));
        let (farthest, cloud) = (max(squares.fold(0.0, max).sqrt(), umbrella.perimeter), umbrella.cloud);
        let drift = (velocity.length() + cloud.inherit * umbrella.speed) * cloud.lifetime;
        let flight = (umbrella.perimeter + ship.reach()) / umbrella.speed;
        let reach = farthest + drift + cloud.radius;
        let zones = [(umbrella.scan.radius, seconds), (reach, seconds + flight + cloud.lifetime), (reach, seconds)];
        Zones { position, velocity, zones }
    }

    /// Puts a body in the lists whose zones it may enter.
    fn list(&mut self, field: &DefenceContext, zones: &Zones, other: &BodyState) {
        if field.hostility.attacks(self.team, other.team) && other.id != self.body && other.is_craft() {
            let lists = [&mut self.listed, &mut self.close, &mut self.exposed];
            for (list, enters) in lists.into_iter().zip(zones.entered_by(field, other)) {
                if enters {
                    enlist(list, other.id, true);
                }
            }
        }
    }

    /// Lists them afresh, for long enough that the next scan may come as late as it is allowed, with ticks of `dt`.
    pub fn scan(&mut self, field: &DefenceContext, ship: &BodyState, dt: f64) {
        self.scans += 1;
        self.listed_until = field.now + self.definition.scan.every[1] + max(dt, 0.05);
        let (zones, fastest) = (self.zones(field, ship), field.traffic.fastest());
        self.listed.clear();
        self.close.clear();
        self.exposed.clear();
        let threats =
            field.nearest_threats::<THREATS>(ship, &self.orders, zones.position, None, zones.reach(0, fastest));
        for threat in threats.found().iter().filter_map(|&(_, slot)| field.bodies.at(slot)) {
            self.list(field, &zones, threat);
        }
        self.list_all(field, &zones, zones.reach(2, fastest));
        self.rounds.tighten(&self.definition);
    }

    /// Clouds may outlast their ship, and must still know what comes into them in a tick of `dt`.
    pub(super) fn list_at_clouds(&mut self, field: &DefenceContext, dt: f64) {
        self.exposed.clear();
        self.rounds.tighten(&self.definition);
        if !self.rounds.is_empty() {
            let cover = self.rounds.cover();
            let zones =
                Zones { position: cover.centre(), velocity: Vec3::ZERO, zones: [(0.5 * cover.size().length(), dt); 3] };
            self.list_all(field, &zones, zones.reach(2, field.traffic.fastest()));
        }
    }

    /// Lists all that may be in a cloud, of those that are `within` so many metres.
    fn list_all(&mut self, field: &DefenceContext, zones: &Zones, within: f64) {
        let team = self.team;
        let mut visit = |slot| {
            // The BVHs may return bodies that are out of reach, and those must not affect the result.
            let is_near =
                |other: &&BodyState| other.box_distance(zones.position) <= within && zones.entered_by(field, other)[2];
            field.bodies.at(slot).filter(is_near).into_iter().for_each(|other| self.list(field, zones, other));
            within
        };
        field.broad_phase.teams.nearest(
            zones.position,
            Scope::default(),
            within,
            |other| field.hostility.attacks(team, other),
            &mut visit,
        );
        field.broad_phase.teams.wrecks(zones.position, within, &mut visit);
    }

    /// Makes the lists hold through this tick, whoever has arrived and however long it is.
    pub(super) fn keep_lists(&mut self, field: &DefenceContext, ship: &BodyState, tick: &Substep, arrivals: &[BodyId]) {
        if tick.clock.1 > self.listed_until || arrivals.len() > ARRIVALS || arrivals.contains(&self.body) {
            self.scan(field, ship, tick.end);
        } else if !arrivals.is_empty() {
            let zones = self.zones(field, ship);
            arrivals
                .iter()
                .filter_map(|&id| field.bodies.get(id).ok())
                .for_each(|other| self.list(field, &zones, other));
        }
    }
}
