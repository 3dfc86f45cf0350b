//! The last check along the bore before a round is fired.

use super::aim::Gunner;
use super::fuze_setter::FuzeSetter;
use super::ledger::{Inbound, TargetLedger};
use crate::base::{PartId, Vec3};
use crate::collision::{BodyState, Face};
use crate::model::{Solution, Travel, TurretStatus};
use crate::systems::defence::line_of_fire::Forecast;

/// A turret whose line is blocked looks again after this many seconds: if anything moves, and if nothing does.
const HOLD: (f64, f64) = (0.04, 0.2);
/// A round counts as in flight for this many seconds after it should have struck.
const GRACE: f64 = 0.01;

/// Permission to fire a round.
pub(super) struct Release {
    pub muzzle: Vec3,
    pub hold_over: Vec3,
    /// What can be counted on of it.
    pub inbound: Option<Inbound>,
    pub setter: Option<FuzeSetter>,
    /// It will not hit its target where that does harm, so another point may be better.
    pub is_poor: bool,
}

/// Why a round may not be fired, and for how many seconds.
pub(super) struct HoldReason {
    pub status: TurretStatus,
    pub seconds: f64,
    pub obstacle: Option<PartId>,
}

impl<'a> Gunner<'a> {
    /// Whether a round could hit this body at all.
    pub fn can_hit(&self, body: &BodyState) -> bool {
        body.layers & self.version.ammo.mask != 0 && body.parts.list.iter().any(|part| part.blocks)
    }

    /// Whether a round does what can be done to a body that it strikes in a forecast.
    pub fn is_effective(&self, forecast: &Forecast, body: &BodyState) -> bool {
        forecast.harms || self.version.ammo.fuze.is_some() || !body.can_be_hurt()
    }

    /// On a round that is laid for a `toi`, or by hand. The turret `closes` if it is all but on that solution.
    pub fn verdict(
        &self,
        toi: Option<(&'a BodyState, &Solution)>,
        closes: bool,
        ledger: &TargetLedger,
        faces: &mut Vec<Face>,
    ) -> Result<Release, HoldReason> {
        let bore = self.turret.bore(self.pose).velocity;
        let line = self.line(bore, toi);
        let forecast = line.forecast(faces);
        let (target, struck) = (toi.map(|(target, _)| target), forecast.strike.map(|strike| strike.body));
        let misses =
            target.is_some_and(|target| self.can_hit(target) && struck.is_none_or(|body| body.id != target.id));
        // A wide tolerance asks for rounds that are merely near, so only a miss by the solution itself is held.
        let is_exact = toi.is_some_and(|(_, solution)| (bore - solution.direction).length() < 1e-6);
        let is_still = |body: &BodyState| self.field.estimate(body, self.time).velocity.is_zero();
        let is_settled = forecast
            .obstacle
            .zip(target)
            .is_some_and(|(it, target)| [it.body, target, self.ship].into_iter().all(is_still));
        let obstacle = forecast.obstacle.map(|obstacle| obstacle.part);
        let hold = |status| Err(HoldReason { status, seconds: if is_settled { HOLD.1 } else { HOLD.0 }, obstacle });
        let is_poor = misses || target.is_some_and(|it| it.parts.list.len() > 1 && !self.is_effective(&forecast, it));
        match self.objection(&line, &forecast) {
            _ if is_poor && closes => Err(HoldReason { status: TurretStatus::Slewing, seconds: 0.0, obstacle: None }),
            Some(objection) => hold(objection),
            None if misses && is_exact && struck.is_none() => hold(TurretStatus::Blocked),
            None if misses && struck.is_some_and(|body| self.turret.may_leave(self.field, ledger, body)) => {
                hold(TurretStatus::Waiting)
            }
            None => Ok(Release {
                muzzle: line.start.position,
                hold_over: forecast.hold_over,
                inbound: self.inbound(&forecast),
                setter: toi.map(|(target, solution)| FuzeSetter::new(self, &line, target, solution, &forecast)),
                is_poor,
            }),
        }
    }

    fn inbound(&self, forecast: &Forecast) -> Option<Inbound> {
        let strike = forecast.strike.filter(|_| !matches!(self.version.ammo.travel, Travel::Beam(_)))?;
        let ((part, to_part), confidence) =
            (forecast.to_vital.unwrap_or((strike.part, 0.0)), self.confidence(forecast));
        let (to_health, to_part) = (forecast.to_health * confidence, to_part * confidence);
        let arrives = self.field.now + self.time + if self.flies() { forecast.seconds + GRACE } else { 0.0 };
        (to_health + to_part > 0.0).then_some(Inbound {
            part: strike.body.id.part(part as usize),
            to_health,
            to_part,
            arrives,
        })
    }
}
