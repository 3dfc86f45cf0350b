//! A look at the index's [`Fixture`]s alone, which settles most paths before any body is read.
//!
//! It does the [search](super::search)'s own sums, so a path ends the same whichever of the two settles it.

use super::path::{Path, Seen, overlap};
use super::scene::{Hit, Probe, Scene};
use super::sweep::Meeting;
use super::walker::Slice;
use crate::Vec3;
use crate::flight::{Suspect, travel};
use crate::math::{Frame, prefetch, prefetch_lines};
use crate::shape::{Landing, TOUCH, Verdict};
use crate::space::{Fixture, Segment};

#[derive(Clone, Copy)]
pub(crate) enum Preview {
    Clear,
    /// It meets the body in this slot first, this share of the way along, if that body can be hit.
    Meets {
        slot: u32,
        share: f64,
        meeting: Meeting,
    },
    /// It takes a search, which may well start at this slot.
    Unsure(Option<u32>),
}

impl Preview {
    /// Ties go to the lower slot.
    #[inline(always)]
    fn precedes(&self, time: f64, other: u32) -> bool {
        matches!(*self, Self::Meets { slot, ref meeting, .. } if (meeting.time, slot) <= (time, other))
    }
}

impl<'a> Scene<'a> {
    /// For one with no radius that the kernel has flown through the slice.
    #[inline(always)]
    pub fn preview(&self, suspect: &Suspect, slice: &Slice, preview: &mut Preview) {
        let (cell, marks) = suspect.shortlist();
        *preview = Preview::Clear;
        if let Some(slots) = self.index.shortlisted(cell, marks) {
            return slots.for_each(|slot| _ = self.try_fixture(suspect, slice, slot, preview));
        }
        // A parabola is a quarter of its bend from a point that runs evenly along its chord.
        let (from, seconds) = (suspect.start.position, slice.end - slice.start);
        let bend = suspect.acceleration * (0.5 * seconds * seconds);
        let pad = 0.25 * bend.largest() + Self::MARGIN + overlap(from, TOUCH);
        let segment = Segment { from, along: suspect.start.velocity * seconds + bend, end: 1.0, pad };
        self.index.near(self.level, &segment, |slot| self.try_fixture(suspect, slice, slot, preview));
    }

    /// Returns the share of the path that is still of use.
    #[inline(always)]
    fn try_fixture(&self, suspect: &Suspect, slice: &Slice, slot: u32, preview: &mut Preview) -> f64 {
        let Fixture { pose, shape } = self.index.fixture(slot);
        let seen = Seen::new(&suspect.start, &suspect.acceleration, slice.end - slice.start, pose, Vec3::ZERO);
        let overlap = overlap(suspect.start.position, TOUCH);
        let verdict = match shape {
            Some(shape) if !matches!(preview, Preview::Unsure(_)) => shape.meet(&seen.curve, overlap, self.level),
            _ => Verdict::Unsure,
        };
        match verdict {
            Verdict::Clear => {}
            Verdict::Unsure => *preview = Preview::Unsure(Some(slot)),
            Verdict::Meets(landing @ Landing { share, .. }) => {
                let meeting = seen.meeting(slice.start, &landing);
                if !preview.precedes(meeting.time, slot) {
                    *preview = Preview::Meets { slot, share, meeting };
                }
            }
        }
        match *preview {
            Preview::Clear => 1.0,
            Preview::Meets { share, .. } => share,
            Preview::Unsure(_) => 0.0,
        }
    }

    /// Asks for the memory that these will go on to read. A body leads to its parts, and a part to its shape.
    /// Following each link for all of them at once waits for memory four times, not four times for each.
    pub fn prefetch(&self, previews: &[Preview]) {
        let bodies = previews.iter().filter_map(|preview| match *preview {
            Preview::Meets { slot, .. } => Some((self.bodies.slots().get(slot as usize)?, false)),
            Preview::Unsure(slot) => Some((self.bodies.slots().get(slot? as usize)?, true)),
            Preview::Clear => None,
        });
        let mut wanted = [None; Self::PREVIEWED];
        for (wanted, (body, is_searched)) in wanted.iter_mut().zip(bodies) {
            prefetch_lines(body, if is_searched { 3 } else { 2 });
            *wanted = Some((body, is_searched));
        }
        let bodies = wanted.iter().map_while(|body| *body).filter_map(|(body, all)| Some((body.as_ref()?, all)));
        bodies.clone().for_each(|(body, _)| prefetch(&*body.parts, 0));
        let parts = bodies.filter_map(|(body, all)| Some((body.parts.list.first()?, all)));
        parts.clone().for_each(|(part, is_searched)| part.prefetch(is_searched));
        parts.filter(|&(_, is_searched)| is_searched).for_each(|(part, _)| part.definition.shape.prefetch());
    }

    /// The first hit of a path that has been previewed. A hit is large, so it is left in `first`.
    #[inline]
    pub fn confirm(
        &self,
        suspect: &Suspect,
        slice: &Slice,
        probe: &Probe,
        preview: &Preview,
        first: &mut Option<Hit<'a>>,
    ) {
        if let &Preview::Meets { slot, share, meeting } = preview
            && let Some(body) = self.bodies.at(slot).filter(|body| probe.may_hit(body) && body.parts.list[0].blocks)
        {
            let pose = self.index.fixture(slot).pose;
            let arrival = travel(suspect.start, suspect.acceleration, (slice.end - slice.start) * share);
            let normal = pose.rotation * meeting.normal;
            *first = Some(Hit { body, index: 0, frame: Frame::Still(pose), meeting, arrival, normal });
        } else {
            let path = Path::free(suspect.start, suspect.acceleration, slice.start, slice.end);
            self.first_hit_among(&path, probe, suspect.shortlist(), first);
        }
    }
}
