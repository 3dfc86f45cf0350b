//! Sets each shell's fuze as it leaves. One that is fired by hand keeps its ammunition's setting.

use super::aim::Gunner;
use crate::base::{Point, ProjectileId, Purpose, Random, limits, max, min, mix};
use crate::collision::BodyState;
use crate::model::{Ammo, Shot, Solution, Trigger};
use crate::systems::defence::intercept::TrialLeg;
use crate::systems::defence::line_of_fire::{Forecast, LineOfFire};

/// Whatever the shell has yet to pass, its fuze is live this many seconds before it should burst.
const LEAST_MARGIN: f64 = 0.01;

/// The intercept that a shell is aimed for.
pub(super) struct FuzeSetter {
    /// Seconds to the target's surface, and to the aim point.
    flight: [f64; 2],
    /// The aim point's altitude, and how fast the shell climbs there.
    altitude: f64,
    climb: f64,
    /// Seconds that the shell takes to go a metre there, and to pass the target.
    pace: f64,
    passing: f64,
    /// Seconds for which a proximity fuze is live before the intercept, and after.
    margins: [f64; 2],
    /// Seconds by which the range-finder is out.
    late: f64,
}

impl FuzeSetter {
    pub fn new(
        gunner: &Gunner,
        line: &LineOfFire,
        target: &BodyState,
        solution: &Solution,
        forecast: &Forecast,
    ) -> Self {
        let (turret, velocity) = (&gunner.turret.definition, forecast.arrival.velocity);
        let pace = 1.0 / max(velocity.length(), 1e-3);
        let (gun, fuze) = (&gunner.turret.gun, gunner.version.ammo.fuze);
        let is_set =
            fuze.is_some_and(|fuze| matches!(fuze.trigger, Trigger::Timed { .. } | Trigger::Barometric { .. }));
        let random =
            || Random::new(gunner.field.seed, ProjectileId::fragment(mix(gun.key)), gun.fired(), Purpose::RangeFinder);
        Self {
            flight: [min(forecast.seconds, solution.time), solution.time],
            altitude: solution.position.y - gunner.field.medium.environment.sea_level,
            climb: velocity.y,
            pace,
            passing: target.length() * pace,
            margins: [early_margin(line, forecast, pace, turret.fuze_margin), turret.fuze_margin],
            late: if is_set { solution.time * max(turret.range_error * random().normal(), -1.0) } else { 0.0 },
        }
    }

    pub fn set(&self, shot: Shot, ammo: &Ammo) -> Shot {
        let (Some(fuze), [surface, flight]) = (ammo.fuze, self.flight) else { return shot };
        match fuze.trigger {
            Trigger::Contact { .. } => shot,
            Trigger::Timed { .. } => shot.after(min(flight + self.late, limits::TIME)),
            Trigger::Barometric { .. } => shot.altitude(self.altitude + self.climb * self.late),
            Trigger::Proximity { detonate_at, .. } => {
                let [before, after] = self.margins.map(|margin| margin + detonate_at * self.pace);
                let [earliest, latest] = fuze.window.unwrap_or([0.0, limits::TIME]);
                shot.window(
                    [surface - before, flight + self.passing + after].map(|time| min(max(time, earliest), latest)),
                )
            }
        }
    }
}

/// The `margin` before the intercept, shortened so that a proximity fuze stays off past the bodies beside its path.
fn early_margin(line: &LineOfFire, forecast: &Forecast, pace: f64, margin: f64) -> f64 {
    let Some(Trigger::Proximity { detonate_at, arm_at }) = line.version.ammo.fuze.map(|fuze| fuze.trigger) else {
        return margin;
    };
    let Point { position, velocity } = forecast.arrival;
    let seconds = min(margin + detonate_at * pace, forecast.seconds);
    let leg =
        TrialLeg::straight(forecast.seconds - seconds, Point::new(position - velocity * seconds, velocity), seconds);
    let mut free = margin;
    line.field.each_near(&line.departure, &leg, arm_at, 0.0, |body| {
        if !line.is_target(body) && body.triggers_fuzes.unwrap_or(body.is_craft()) {
            let (seen, origin) = (line.seen_by(body, &leg), body.origin_at(line.departure.time));
            let (abreast, reach) = (seen.nearest(origin), body.reach());
            let is_sensed = (seen.at(abreast).position - origin).length() < arm_at + reach;
            // One beyond the intercept comes too late to matter.
            if is_sensed && (origin - seen.at(seconds).position).dot(velocity) * pace < reach {
                free = min(free, seconds - abreast - (reach + 2.0 * detonate_at) * pace);
            }
        }
    });
    max(free, min(margin, LEAST_MARGIN))
}
