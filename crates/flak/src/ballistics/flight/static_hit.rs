//! A fast path that tests only the broad phase's [`StaticProxy`]s, and settles most paths without reading a body.
//!
//! It does the same arithmetic as the narrow phase, so the result is the same whichever of the two finds it.

use super::cull::Candidate;
use super::round::Tag;
use crate::base::{Frame, Substep, Vec3, prefetch_lines, travel};
use crate::collision::{
    CastResult, FaceHit, Hit, LocalPath, Path, Precast, QueryFilter, Scene, StaticProxy, TOUCH, TimeOfImpact, overlap,
};

#[derive(Clone, Copy)]
pub(crate) enum StaticHit {
    Clear,
    /// It meets the body in this slot first, this share of the way along, if that body can be hit.
    Meets {
        slot: u32,
        share: f64,
        toi: TimeOfImpact,
    },
    /// It needs the full narrow phase, which will probably start at this slot.
    Unsure(Option<u32>),
}

/// What else there is to know of a candidate. Its tag is cold, and is read only if a body that moves is near.
#[derive(Clone, Copy)]
pub(crate) struct Known<'a> {
    pub precast: Option<&'a Precast>,
    pub tag: &'a Tag,
}

impl StaticHit {
    /// Ties go to the lower slot.
    #[inline(always)]
    fn precedes(&self, time: f64, other: u32) -> bool {
        matches!(*self, Self::Meets { slot, ref toi, .. } if (toi.time, slot) <= (time, other))
    }
}

impl<'a> Scene<'a> {
    /// For one with no radius that the kernel has flown through the substep.
    #[inline(always)]
    pub fn static_hit(&self, candidate: &Candidate, slice: &Substep, known: Known, static_hit: &mut StaticHit) {
        let (cell, marks) = candidate.shortlist();
        *static_hit = StaticHit::Clear;
        if let Some(slots) = self.broad_phase.shortlisted(cell, marks) {
            return slots.for_each(|slot| _ = self.try_static(candidate, slice, known, slot, static_hit));
        }
        let segment = candidate.path(slice).segment();
        self.broad_phase.near(self.level, &segment, |slot| self.try_static(candidate, slice, known, slot, static_hit));
    }

    /// Returns the share of the path that is still of use.
    #[inline(always)]
    fn try_static(
        &self,
        candidate: &Candidate,
        slice: &Substep,
        Known { precast, tag }: Known,
        slot: u32,
        static_hit: &mut StaticHit,
    ) -> f64 {
        let StaticProxy { pose, shape } = self.broad_phase.static_proxy(slot);
        let seen = LocalPath::new(&candidate.start, &candidate.acceleration, slice.end - slice.start, pose, Vec3::ZERO);
        let overlap = overlap(candidate.start.position, TOUCH);
        let verdict = match shape {
            Some(shape) if !matches!(static_hit, StaticHit::Unsure(_)) => {
                match precast.and_then(|precast| precast.answer(slot, &seen.curve, overlap)) {
                    Some(known) => known,
                    None => shape.meet(&seen.curve, overlap, self.level),
                }
            }
            // Nearly every shot starts in its shooter's box.
            _ if self.is_in_slot(tag.immune(), slot) => CastResult::Clear,
            _ => CastResult::Unsure,
        };
        match verdict {
            CastResult::Clear => {}
            CastResult::Unsure => *static_hit = StaticHit::Unsure(Some(slot)),
            CastResult::Meets(landing @ FaceHit { share, .. }) => {
                let toi = seen.toi(slice.start, &landing);
                if !static_hit.precedes(toi.time, slot) {
                    *static_hit = StaticHit::Meets { slot, share, toi };
                }
            }
        }
        match *static_hit {
            StaticHit::Clear => 1.0,
            StaticHit::Meets { share, .. } => share,
            StaticHit::Unsure(_) => 0.0,
        }
    }

    /// Asks for the memory that these will go on to read. A body leads to its parts, and a part to its shape.
    /// Following each link for all of them at once waits for memory four times, not four times for each.
    pub fn prefetch(&self, static_hits: &[StaticHit]) {
        let bodies = static_hits.iter().filter_map(|static_hit| match *static_hit {
            StaticHit::Meets { slot, .. } => Some((self.bodies.now.slots().get(slot as usize)?, false)),
            StaticHit::Unsure(slot) => Some((self.bodies.now.slots().get(slot? as usize)?, true)),
            StaticHit::Clear => None,
        });
        let mut wanted = [None; Self::STATIC_BATCH];
        for (wanted, (body, is_searched)) in wanted.iter_mut().zip(bodies) {
            prefetch_lines(body, if is_searched { 3 } else { 2 });
            *wanted = Some((body, is_searched));
        }
        let bodies = wanted.iter().map_while(|body| *body).filter_map(|(body, all)| Some((body.as_ref()?, all)));
        bodies.clone().for_each(|(body, _)| body.parts.prefetch());
        let parts = bodies.filter_map(|(body, all)| Some((body.parts.list.first()?, all)));
        parts.clone().for_each(|(part, is_searched)| part.prefetch(is_searched));
        parts.filter(|&(_, is_searched)| is_searched).for_each(|(part, _)| part.definition.shape.prefetch());
    }

    /// The first hit of a path, given its [`StaticHit`]. A hit is large, so it is written to `first`.
    #[inline]
    pub fn confirm(
        &self,
        candidate: &Candidate,
        slice: &Substep,
        probe: &QueryFilter,
        static_hit: &StaticHit,
        first: &mut Option<Hit<'a>>,
    ) {
        if let &StaticHit::Meets { slot, share, toi } = static_hit
            && let Some(body) =
                self.bodies.at(slot).filter(|body| self.may_hit(probe, body) && body.parts.list[0].blocks)
        {
            let pose = self.broad_phase.static_proxy(slot).pose;
            let arrival = travel(candidate.start, candidate.acceleration, (slice.end - slice.start) * share);
            let normal = pose.rotation * toi.normal;
            *first = Some(Hit { body, index: 0, frame: Frame::Still(pose), toi, arrival, normal });
        } else {
            let path = Path::free(candidate.start, candidate.acceleration, slice.start, slice.end);
            self.first_hit_among(&path, probe, candidate.shortlist(), first);
        }
    }
}
