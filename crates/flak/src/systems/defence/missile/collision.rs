//! A missile's collision with whatever is in its way, whatever its fuze.

use super::super::DefenceContext;
use super::MissileState;
use crate::ballistics::Fuzes;
use crate::base::{PartId, Point, Substep, Vec3, max, min};
use crate::collision::{BodyState, Face, Hit, Path, QueryFilter, Side, Stage};
use crate::model::Cause;

/// It bursts this far short of a surface, in metres, so that the burst is on the near side.
const STAND_OFF: f64 = 0.001;
/// In one tick it goes through at most so many parts.
const PARTS: usize = 8;

impl MissileState {
    /// Asks for what [`Self::collide`] reads in a tick of `dt`.
    #[inline]
    pub fn prefetch(&self, field: &DefenceContext, stage: Stage, dt: f64) {
        let middle = || field.bodies.at(self.body.slot).map(|body| body.origin_at(0.5 * dt)).unwrap_or_default();
        match stage {
            Stage::First => field.bodies.prefetch_whole(self.body.slot),
            Stage::Second => field.broad_phase.prefetch_column(middle()),
            Stage::Third => field.broad_phase.prefetch_listed(middle()),
        }
    }

    /// Ends it where it runs into something in this tick. A warhead that is live bursts there, and any other is lost.
    pub fn collide(
        &mut self,
        field: &DefenceContext,
        body: &BodyState,
        fuzes: &mut Fuzes,
        tick: &Substep,
        faces: &mut Vec<Face>,
    ) {
        let speed = body.motion.velocity.length();
        let warhead = self.warhead.and_then(|id| fuzes.warhead(id));
        let ammo = warhead.map(|(round, _)| field.library.version(round.version).ammo);
        let mask = ammo.map_or(u32::MAX, |ammo| ammo.mask);
        let spares = field.hostility.passed_by(body.team);
        let probe = QueryFilter { immune: Some(body.id), spares, ..QueryFilter::ray(mask, None) };
        let path = Path::free(Point::new(body.motion.start.position, body.motion.velocity), Vec3::ZERO, 0.0, tick.end);
        let mut passed = [body.id.part(0); PARTS];
        for count in 0..if speed > 0.0 && tick.end > 0.0 { PARTS } else { 0 } {
            let skip = |part: PartId| {
                let is_spared = |other| fuzes.spares(body, self.definition.source, other);
                passed[..count].contains(&part) || field.bodies.get(part.body).is_ok_and(is_spared)
            };
            let Some(hit) = field.scene().first_hit(&path, &probe, skip) else { return };
            passed[count] = hit.target().part;
            let clock = tick.on_clock(hit.toi.time);
            let live = warhead.zip(ammo).filter(|((round, fuze), ammo)| {
                let is_open = clock >= fuze.window[0] - 1e-9 && clock <= fuze.window[1];
                is_open && !round.tag.fuze_ignores(ammo, field.hostility, hit.body)
            });
            let delay = live.and_then(|((_, fuze), ammo)| Some((fuze.contact_delay()?, ammo)));
            let inside = match delay {
                // It flies out of what it was launched in.
                _ if hit.toi.side == Side::Inside => continue,
                Some((delay, ammo)) => {
                    // Its fuze sees to the burst, unless the part stops it before the delay is over.
                    let through = field.scene().penetration(&hit, ammo, hit.toi.point.velocity.length(), faces);
                    match through.depth / speed {
                        _ if delay == 0.0 => return,
                        seconds if through.kept == 0.0 => min(seconds, delay),
                        _ => continue,
                    }
                }
                _ if field.is_thin(hit.part()) => continue,
                _ => 0.0,
            };
            let ends = tick.clock.0 + max(hit.toi.time + inside - STAND_OFF / speed, 0.0);
            return self.end(fuzes, ends, live.is_some().then_some(&hit));
        }
    }

    /// Ends it at a time on the world's clock: with a burst if it has `struck` something, and otherwise as if spent.
    fn end(&mut self, fuzes: &mut Fuzes, time: f64, struck: Option<&Hit>) {
        self.expires = min(self.expires, time);
        if let Some(warhead) = self.warhead {
            fuzes.end_warhead(warhead, time, struck.map(|hit| (Cause::Contact, Some(hit.body.id))));
        }
    }
}
