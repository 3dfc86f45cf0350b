//! Whether a round whose line is clear could still hurt a friend: by straying, by going on past its target, or by
//! its burst.

use crate::base::{Point, max, min};
use crate::collision::{BodyState, Hit, Side};
use crate::model::{Ammo, Response, Trigger};
use crate::systems::defence::intercept::{ROUGH, TrialLeg};
use crate::systems::defence::line_of_fire::{Forecast, LineOfFire};

/// All but one round in a hundred stray by less than this many times the mean angle.
const STRAY: f64 = 2.42;
/// A burst reaches a body that can expect this many of its fragments.
const FRAGMENTS: f64 = 0.1;

pub(super) struct Clearance<'a, 'b> {
    pub line: &'b LineOfFire<'a>,
    pub forecast: &'b Forecast<'a>,
    /// In metres.
    pub distance: f64,
    /// The mean angle by which the round strays.
    pub spread: f64,
    /// The round cannot miss.
    pub is_sure: bool,
}

impl Clearance<'_, '_> {
    pub fn is_breached(&self) -> bool {
        self.path_endangers() || self.burst_endangers()
    }

    /// Seconds until the round has ended, whatever it meets.
    fn longest_flight(&self) -> f64 {
        let (line, ammo) = (self.line, self.line.version.ammo);
        match ammo.fuze.map(|fuze| (fuze.trigger, fuze.self_destruct)) {
            _ if line.departure.is_instant => ammo.range / line.start.velocity.length(),
            Some((Trigger::Timed { .. } | Trigger::Barometric { .. }, _)) if line.target.is_some() => line.until,
            Some((_, Some(seconds))) => min(seconds, ammo.lifetime),
            _ => ammo.lifetime,
        }
    }

    /// Follows the round as if it missed or pierced every enemy, until cover stops it.
    fn path_endangers(&self) -> bool {
        let (line, field, ammo) = (self.line, self.line.field, self.line.version.ammo);
        let until =
            if self.is_sure && self.forecast.is_stopped { self.forecast.seconds } else { self.longest_flight() };
        let is_cover =
            |body: &BodyState| body.id != line.own.id && !line.is_enemy(body) && !field.is_friend(line.own, body);
        // The cone stops widening at twice the target's range, or it would take in a whole fleet.
        let radius = |time: f64| {
            self.distance
                + ammo.radius
                + STRAY * self.spread * line.start.velocity.length() * min(time, 2.0 * line.until)
        };
        for leg in line.legs(0.0, line.start, until, ROUGH) {
            let backstop = (leg.time + leg.seconds >= self.forecast.seconds)
                .then(|| line.first_crossing(&leg, &[], is_cover))
                .flatten();
            let backstop = backstop
                .filter(|crossing| crossing.time >= 0.99 * self.forecast.seconds && self.is_backstop(&crossing.hit));
            let leg = TrialLeg { seconds: backstop.map_or(leg.seconds, |crossing| crossing.time - leg.time), ..leg };
            let mut endangers = false;
            field.each_near(&line.departure, &leg, radius(leg.time + leg.seconds), 0.0, |body| {
                if !endangers && body.id != line.own.id && !line.is_enemy(body) && field.is_friend(line.own, body) {
                    let seen = line.seen_by(body, &leg);
                    let radius = radius(leg.time + seen.nearest(body.origin_at(line.departure.time)));
                    // One that stands beside the muzzle is behind the round at once.
                    let counts = |hit: &Hit| leg.time > 0.0 || hit.toi.side != Side::Inside;
                    endangers = field.cross(body, &line.departure, &seen, radius, counts).is_some();
                }
            });
            if endangers || backstop.is_some() {
                return endangers;
            }
        }
        false
    }

    fn is_backstop(&self, hit: &Hit) -> bool {
        let (line, speed) = (self.line, hit.toi.point.velocity.length());
        // A mesh needs scratch to be measured, so it is taken for no backstop unless it absorbs.
        let is_mesh = hit.part().definition.shape.is_mesh();
        let response = line.field.library.material(hit.part().definition.material).material.response;
        response == Response::Absorb
            || (!is_mesh && line.field.scene().penetration(hit, line.version.ammo, speed, &mut Vec::new()).kept == 0.0)
    }

    /// How far from a burst a body of this length is in danger.
    fn burst_reach(&self, ammo: &Ammo, length: f64) -> f64 {
        // A ball of radius r at a distance d can expect count·r²/(4·d²) fragments.
        let fragments = ammo.fragments.as_ref().map_or(0.0, |fragments| {
            min(fragments.range, 0.25 * length * (f64::from(fragments.count) / FRAGMENTS).sqrt())
        });
        max(max(self.distance, fragments), ammo.blast.map_or(0.0, |blast| blast.radius))
    }

    fn burst_endangers(&self) -> bool {
        let (line, field, ammo) = (self.line, self.line.field, self.line.version.ammo);
        let Some(fuze) = ammo.fuze.filter(|_| ammo.blast.is_some() || ammo.fragments.is_some()) else { return false };
        if line.target.is_none() && self.forecast.strike.is_none() && !self.forecast.is_stopped {
            return false;
        }
        let Point { position, velocity } = self.forecast.arrival;
        let short = if let Trigger::Proximity { detonate_at, .. } = fuze.trigger { detonate_at } else { 0.0 };
        let time = self.forecast.seconds;
        let burst =
            TrialLeg::straight(time, Point::new(position - velocity.unit().unwrap_or_default() * short, velocity), 0.0);
        let stray = STRAY * self.spread * line.start.velocity.length() * time;
        let reaches = |body: &BodyState| {
            let seen = line.seen_by(body, &burst).start.position;
            body.surface_distance(seen, line.departure.time) <= self.burst_reach(ammo, body.length()) + stray
        };
        let mut endangers = !line.own.parts.list.is_empty() && reaches(line.own);
        field.each_near(&line.departure, &burst, self.burst_reach(ammo, f64::INFINITY) + stray, 0.0, |body| {
            endangers = endangers || (!line.is_enemy(body) && field.is_friend(line.own, body) && reaches(body));
        });
        endangers
    }
}
