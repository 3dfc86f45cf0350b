//! Broad-phase culling for a page: finds the few projectiles that may have hit something.

use fearless_simd::Simd;

use super::kernel::{Batch, Kernel, registers};
use super::round::Flying;
use super::store::{PAGE, Page};
use crate::base::{Flags, Point, Real, Substep, Vec3, max, ones};
use crate::collision::{CandidateMask, Upcoming};

/// A projectile, as it began the step, that needs a closer look: it may hit something, expires, could not be
/// flown, or has been picked by the lookout.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub start: Point,
    pub acceleration: Vec3,
    /// Its last drag rate, in air.
    rate: f64,
    /// How far it had come in the tick's earlier steps.
    moved: [f32; 3],
    /// Its column of the grid, and which bodies there it may touch.
    cell: u32,
    shortlist: CandidateMask,
    pub page: u8,
    pub lane: u8,
    /// The kernel's step stands if it hits nothing. If not, the scalar path must take it.
    pub stands: bool,
}

impl Candidate {
    /// The acceleration of its path, if nothing is near that.
    #[inline]
    pub fn cleared(&self) -> Option<Vec3> {
        (self.shortlist == CandidateMask::EMPTY).then_some(self.acceleration)
    }

    #[inline]
    pub fn shortlist(&self) -> (usize, CandidateMask) {
        (self.cell as usize, self.shortlist)
    }

    #[inline]
    pub fn path(&self, slice: &Substep) -> Upcoming {
        Upcoming {
            start: self.start,
            acceleration: self.acceleration,
            seconds: slice.end - slice.start,
            shortlist: Some(self.shortlist()),
        }
    }
}

/// A bit for each projectile of a page. Appending to a list would make each look-up wait for the one before.
#[derive(Clone, Copy)]
pub(super) struct CullMasks {
    /// It passes between the heights of its column.
    pub near: u128,
    /// Its column cannot speak for it.
    unknown: u128,
    /// The scalar path must take it, whatever is near.
    taken: u128,
}

impl Kernel<'_> {
    /// The first look: at the heights of the grid's columns, and at the bodies that the grid cannot hold. The step of one
    /// that is `lost` is no guide to where it goes.
    #[inline(always)]
    pub(super) fn cull_by_height<S: Simd, R: Real>(
        &self,
        simd: S,
        zero: R,
        page: &Page,
        batch: &Batch,
        [stand, lost]: [u128; 2],
    ) -> CullMasks {
        let (near, long) = self.broad_phase.grid.cull_by_height(simd, &batch.paths, &page.moved.0, page.len, self.pad);
        let live = u128::MAX.checked_shr((PAGE - page.len) as u32).unwrap_or(0);
        let (mut unknown, taken) = (long | lost, (!stand | lost) & live);
        // One that only expires or is watched has flown, so the grid can still speak for it.
        if self.medium.atmosphere.is_some() {
            for lane in ones(taken).filter(|&lane| !self.is_mild(batch.last_rate.0[lane], page.rate[lane])) {
                unknown |= 1 << lane;
            }
        }
        for &wide in &self.broad_phase.wide {
            let mut near = Flags::default();
            for lane in registers::<R>(page.len) {
                let (from, to) = (batch.position.load(zero, lane), page.position.load(zero, lane));
                near.push(R::bits(wide.is_near(from, to, zero.splat(self.pad))), R::WIDTH);
            }
            unknown |= near.finish();
        }
        let masks = CullMasks { near: near & !unknown & live, unknown: unknown & live, taken };
        self.broad_phase.grid.prefetch(&batch.paths, masks.near | masks.unknown);
        masks
    }

    /// The second look: at the bodies and the terrain of each one's column. It lists those that are left.
    #[inline(always)]
    pub(super) fn cull_by_bounds<S: Simd>(
        &self,
        simd: S,
        CullMasks { near, unknown, taken }: CullMasks,
        (index, page): (usize, &Page),
        has_accelerations: bool,
        batch: &mut Batch,
        candidates: &mut Vec<Candidate>,
    ) {
        let kept = self.broad_phase.cull_all_by_bounds(simd, &mut batch.paths, &page.moved.0, near, self.pad);

        for lane in ones(kept | unknown | taken) {
            let has = |bits: u128| bits >> lane & 1 != 0;
            let culled = if has(kept) { batch.paths.shortlists[lane] } else { CandidateMask::EMPTY };
            let (cell, shortlist) =
                (batch.paths.cells[lane], if has(unknown) { CandidateMask::UNKNOWN } else { culled });
            if has(kept) {
                let middle = || (batch.position.get(lane) + page.position.get(lane)) * 0.5;
                self.broad_phase.prefetch_statics(cell as usize, shortlist, middle);
            }
            candidates.push(Candidate {
                start: Point::new(batch.position.get(lane), batch.velocity.get(lane)),
                acceleration: if has_accelerations {
                    batch.acceleration.get(lane)
                } else {
                    self.medium.environment.gravity
                },
                rate: batch.last_rate.0[lane],
                moved: if self.continues { batch.moved.0.each_ref().map(|axis| axis[lane]) } else { [0.0; 3] },
                cell,
                shortlist,
                page: index as u8,
                lane: lane as u8,
                stands: !has(taken),
            });
        }
    }

    /// How far its path reached from its middle, along X or Z.
    #[inline]
    pub fn reach(&self, Candidate { start, acceleration, .. }: &Candidate) -> f64 {
        let along = (start.velocity + *acceleration * (0.5 * self.seconds)) * self.seconds;
        0.5 * max(along.x.abs(), along.z.abs()) + self.pad
    }

    /// It, as it was before the step.
    #[inline(always)]
    pub fn rewound(&self, candidate: &Candidate, page: &Page) -> Flying {
        let lane = usize::from(candidate.lane);
        let rate = if self.medium.atmosphere.is_some() { candidate.rate } else { page.rate[lane] };
        Flying {
            round: page.round(lane),
            point: candidate.start,
            rate,
            last: candidate.start.position - candidate.moved.into(),
        }
    }
}
