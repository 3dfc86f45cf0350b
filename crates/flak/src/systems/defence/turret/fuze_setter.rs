//! Sets each shell's fuze as it leaves. One that is fired by hand keeps its ammunition's setting.

use super::aim::Gunner;
use crate::base::{Point, ProjectileId, Purpose, Random, Vec3, limits, max, min, mix};
use crate::collision::BodyState;
use crate::model::{Ammo, Fuze, Shot, Solution, Trigger};
use crate::systems::defence::intercept::{FINE, TrialLeg};
use crate::systems::defence::line_of_fire::{Forecast, LineOfFire};

/// Whatever the shell has yet to pass, its fuze is live this many seconds before it should burst.
const LEAST_MARGIN: f64 = 0.01;
/// A timed payload opens short of its target by at least this share of the flight, and by so many standard errors of
/// the range more, so that a late one is still in the air. But it is set for no less than half of the flight.
const STANDOFF: f64 = 0.02;
const STANDOFF_ERRORS: f64 = 3.0;
/// A barometric payload is set so that it still opens if it strays low by this many times the mean angle: five
/// standard deviations.
const LOW_STRAY: f64 = 4.0;
/// It opens under the top of that path by at least this share of the drop to the target, so that it surely crosses.
const HEADROOM: f64 = 0.02;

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
    /// The share of the flight by which a timed payload opens short.
    standoff: f64,
    /// For a barometric payload that comes down on its target.
    descent: Option<Descent>,
}

/// Where a barometric fuze opens a payload on its way down.
#[derive(Clone, Copy)]
struct Descent {
    /// Seconds until the shell is over that altitude, so that it next crosses it downward.
    live_after: f64,
    altitude: f64,
}

impl Descent {
    /// `height` over the aim point. A shell that never gets so high opens past the top of its arc, and past half way.
    fn new(gunner: &Gunner, line: &LineOfFire, solution: &Solution, height: f64) -> Self {
        // Spread is drawn after the fuze is set. At any one time, every shell is higher than the one that strays lowest.
        let (stray, mut start) = (min(LOW_STRAY * gunner.spread(), 1.0), line.start);
        let level = Vec3 { y: 0.0, ..start.velocity }.length();
        start.velocity.y = start.velocity.y * libm::cos(stray) - level * libm::sin(stray);

        let (mut top, mut half_way) = ((0.0, start.position.y), (0.0, start.position.y));
        for leg in line.legs(0.0, start, solution.time, FINE) {
            let after = |seconds: f64| {
                let seconds = min(max(seconds, 0.0), leg.seconds);
                (leg.time + seconds, leg.at(seconds).position.y)
            };
            let rises_for =
                if leg.acceleration.y < 0.0 { -leg.start.velocity.y / leg.acceleration.y } else { leg.seconds };
            top = Some(after(rises_for)).filter(|highest| highest.1 > top.1).unwrap_or(top);
            if leg.time <= 0.5 * solution.time {
                half_way = after(0.5 * solution.time - leg.time);
            }
        }
        let room = |(_, y): (f64, f64)| (1.0 - HEADROOM) * (y - solution.position.y);
        let from = if room(top) >= height || top.0 > half_way.0 { top } else { half_way };
        let aim = solution.position.y - gunner.field.medium.environment.sea_level;
        Self { live_after: from.0, altitude: aim + max(min(height, room(from)), 0.0) }
    }

    fn set(self, shot: Shot, fuze: &Fuze) -> Shot {
        let [earliest, latest] = fuze.window.unwrap_or([0.0, limits::TIME]);
        // A timer that runs out before the window opens would be lost.
        let timer = if let Trigger::Timed { after } = fuze.trigger { Some(after) } else { fuze.or_timed };
        let opens = min(self.live_after, timer.unwrap_or(limits::TIME));
        shot.altitude(self.altitude).window([min(max(opens, earliest), latest), latest])
    }
}

/// How far over its target a barometric fuze should open a payload. A proximity fuze has a window of its own to keep.
fn opening_height(ammo: &Ammo) -> Option<f64> {
    let fuze = ammo.payload.and(ammo.fuze)?;
    match fuze.trigger {
        Trigger::Barometric { altitude } => Some(altitude),
        Trigger::Proximity { .. } => None,
        Trigger::Contact { .. } | Trigger::Timed { .. } => fuze.or_barometric,
    }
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
        let is_steered = gunner.version.ammo.homing.is_some() && forecast.strike.is_some();
        let whole = if is_steered { max(forecast.seconds, solution.time) } else { solution.time };
        // A timer runs in the shell's own time, but a window in the world's.
        let flight = [min(forecast.seconds, whole), whole]
            .map(|seconds| if is_set { line.own_seconds(seconds) } else { seconds });
        Self {
            flight,
            altitude: solution.position.y - gunner.field.medium.environment.sea_level,
            climb: velocity.y,
            pace,
            passing: target.length() * pace,
            margins: [early_margin(line, forecast, pace, turret.fuze_margin), turret.fuze_margin],
            late: if is_set { flight[1] * max(turret.range_error * random().normal(), -1.0) } else { 0.0 },
            standoff: min(STANDOFF + STANDOFF_ERRORS * turret.range_error, 0.5),
            descent: opening_height(gunner.version.ammo)
                .filter(|_| velocity.y < 0.0 && gunner.flies())
                .map(|height| Descent::new(gunner, line, solution, height)),
        }
    }

    pub fn set(&self, shot: Shot, ammo: &Ammo) -> Shot {
        let (Some(fuze), [surface, flight]) = (ammo.fuze, self.flight) else { return shot };
        if let Some(descent) = self.descent {
            return descent.set(shot, &fuze);
        }
        match fuze.trigger {
            Trigger::Contact { .. } => shot,
            // A payload needs room to spread, and canister must open when it says, and no later.
            Trigger::Timed { after } if ammo.payload.is_some() => {
                let short = max(surface * (1.0 - self.standoff) + self.late, 0.0);
                shot.after(min(min(short, surface * (1.0 - STANDOFF)), after))
            }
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
        if !line.is_target(body) && body.hitbox.is_none() && body.triggers_fuzes.unwrap_or(body.is_craft()) {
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
