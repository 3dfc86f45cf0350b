//! The SIMD kernel: integrates a page of projectiles over one substep.
//!
//! Each pass is written once, for a [`Real`] of any width, and calls the scalar path's own functions. A lane holds one
//! projectile, and nothing is summed across lanes. Table look-ups have passes of their own, so that the processor can
//! overlap many of them.

use fearless_simd::{Simd, dispatch};

use super::bending::Bending;
use super::cull::Candidate;
use super::integrator::{Medium, STIFFEST};
use super::lookout::Lookout;
use super::store::{Columns, PAGE, Page};
use crate::ballistics::{Forces, Fuzes};
use crate::base::{Flags, Real, Register, Substep, each_axis, max, travel_axis};
use crate::collision::{BroadPhase, Paths, Scene};
use crate::model::Bucket;

/// What is the same for every page of a step.
#[derive(Clone, Copy)]
pub(crate) struct Kernel<'a> {
    pub scene: &'a Scene<'a>,
    pub forces: Forces<'a>,
    pub slice: &'a Substep,
    pub medium: &'a Medium,
    pub buckets: &'a [Bucket],
    pub broad_phase: &'a BroadPhase,
    pub fuzes: &'a Fuzes,
    pub lookout: &'a Lookout,
    pub seconds: f64,
    /// Those that expire before this time, on the world's clock, are left to the scalar path.
    pub deadline: f64,
    /// This is not the tick's first step.
    pub continues: bool,
    /// How near the straight line between a path's ends must come to something to be looked at, on each axis.
    pub pad: f64,
    /// The hit radius of each version of ammunition, up to the last that has one. The greatest in a page adds to `pad`.
    pub radii: &'a [f64],
}

/// The start and end of a substep for each projectile of a page.
#[derive(Default)]
#[repr(C, align(64))]
pub(crate) struct Batch {
    pub(super) position: Columns<f64>,
    pub(super) velocity: Columns<f64>,
    pub(super) acceleration: Columns<f64>,
    /// The velocity through the air at the midpoint.
    through: Columns<f64>,
    /// The Mach number, its bucket, and ρ·|u| and then the drag rate. The first two then take the grid's lines.
    scratch: Columns<f64>,
    pub(super) last_rate: Column,
    /// How far each had come in the tick's earlier steps.
    pub(super) moved: Columns<f32>,
    pub(super) paths: Paths,
    pub bending: Bending,
}

impl Batch {
    /// Notes a register's velocities through the air, with their Mach numbers and ρ·|u|.
    #[inline(always)]
    pub(super) fn set_flow<R: Real>(&mut self, through: [R; 3], (mach, flux): (R, R), lane: usize) {
        self.through.store(through, lane);
        self.scratch.store([mach, Bucket::place(mach), flux], lane);
    }
}

pub(super) struct Column(pub [f64; PAGE]);

impl Default for Column {
    fn default() -> Self {
        Self([0.0; PAGE])
    }
}

/// Every register's first lane, up to `len`. The lanes after the last projectile hold old ones, and fly too.
#[inline(always)]
pub(super) fn registers<R: Real>(len: usize) -> impl Iterator<Item = usize> {
    (0..len.div_ceil(R::WIDTH).min(PAGE / R::WIDTH)).map(|register| register * R::WIDTH)
}

impl Kernel<'_> {
    /// Flies the pages, and lists the [candidates](Candidate) in order.
    pub fn run(&self, pages: &mut [Page], batch: &mut Batch, candidates: &mut Vec<Candidate>) {
        dispatch!(self.scene.level, simd => {
            if simd.level().is_fallback() {
                self.passes(simd, 0.0, pages, batch, candidates)
            } else {
                self.passes(simd, Register::zero(simd), pages, batch, candidates)
            }
        });
    }

    /// A page's drag is computed while the page before it waits for the memory that its AABB cull has prefetched.
    #[inline(always)]
    fn passes<S: Simd, R: Real>(
        &self,
        simd: S,
        zero: R,
        pages: &mut [Page],
        batch: &mut Batch,
        candidates: &mut Vec<Candidate>,
    ) {
        // A copy on the stack cannot alias the columns, so its fields need not be read again after each store.
        let medium = *self.medium;
        let (kernel, air) = (Kernel { medium: &medium, ..*self }, medium.atmosphere.is_some());
        let mut is_bent = pages.first().is_some_and(|first| kernel.bends(first));
        if let Some(first) = pages.first().filter(|_| air && !is_bent) {
            kernel.flow(zero, first, batch);
            kernel.drag(first, batch);
        }
        for index in 0..pages.len() {
            let [page, later @ ..] = &mut pages[index..] else { break };
            let (next, mut kernel) = (later.first(), Kernel { pad: kernel.pad + self.widest(page), ..kernel });
            if self.continues {
                batch.moved = page.moved;
            }
            let mut lost = 0;
            let mut stand = if is_bent {
                next.inspect(|next| next.prefetch_targets());
                let (unsound, sag) = kernel.bend(zero, page, batch);
                (lost, kernel.pad) = (unsound, kernel.pad + sag);
                let stand = if air {
                    kernel.drag(page, batch);
                    kernel.add_blunt_drag(&batch.bending, &mut batch.scratch.0[2]);
                    kernel.advance::<R, true, true>(zero, page, batch, next)
                } else {
                    kernel.advance::<R, false, true>(zero, page, batch, next)
                };
                kernel.restore_pace(zero, page, &batch.bending);
                stand
            } else if air {
                kernel.advance::<R, true, false>(zero, page, batch, next)
            } else {
                kernel.advance::<R, false, false>(zero, page, batch, next)
            };
            if self.fuzes.watching() > 0 || !self.fuzes.volumes.is_empty() {
                stand &= !self.watched(page, batch);
            }
            let was_bent = std::mem::replace(&mut is_bent, next.is_some_and(|next| kernel.bends(next)));
            let [x, z, _] = &batch.scratch.0;
            self.broad_phase.grid.locate([x, z], &mut batch.paths, page.len);
            let masks = kernel.cull_by_height(simd, zero, page, batch, [stand, lost]);
            if let Some(next) = next.filter(|_| air && !is_bent) {
                kernel.flow(zero, next, batch);
                self.broad_phase.prefetch_aabbs(&batch.paths, masks.near);
                kernel.drag(next, batch);
            }
            kernel.cull_by_bounds(simd, masks, (index, page), air || was_bent, batch, candidates);
            if self.continues {
                let earlier = batch.moved.0.as_flattened();
                page.moved.0.as_flattened_mut().iter_mut().zip(earlier).for_each(|(moved, earlier)| *moved += earlier);
            }
        }
    }

    #[inline(always)]
    fn widest(&self, page: &Page) -> f64 {
        let versions = if self.radii.is_empty() { &[] } else { &page.version[..page.len] };
        let last = versions.iter().copied().max().unwrap_or(0);
        let lowest = versions.iter().copied().min().unwrap_or(0);
        // Most pages hold one kind, and then need no look-up for each lane.
        let versions = if lowest == last { &versions[..versions.len().min(1)] } else { versions };
        versions.iter().filter_map(|&version| self.radii.get(usize::from(version)).copied()).fold(0.0, max)
    }

    #[inline(always)]
    fn flow<R: Real>(&self, zero: R, page: &Page, batch: &mut Batch) {
        let Some(atmosphere) = self.medium.atmosphere else { return };
        for lane in registers::<R>(page.len) {
            let (y, rate) = (zero.load(&page.position.0[1], lane), zero.load(&page.rate, lane));
            let (height, through) =
                self.medium.midpoint(self.medium.weather(zero), y, page.velocity.load(zero, lane), rate, self.seconds);
            batch.set_flow(through, atmosphere.low(height).flow(through), lane);
        }
    }

    #[inline(always)]
    fn drag(&self, page: &Page, batch: &mut Batch) {
        let ([mach, places, rates], curves) = (&mut batch.scratch.0, self.buckets.as_chunks::<{ Bucket::COUNT }>().0);
        // In fours, the sums are done in vectors.
        for first in (0..page.len.div_ceil(4).min(PAGE / 4)).map(|four| 4 * four) {
            let mut four = [Bucket::default(); 4];
            for (lane, bucket) in (first..).zip(&mut four) {
                *bucket = curves[usize::from(page.version[lane])][Bucket::index(places[lane])];
            }
            for (lane, bucket) in (first..).zip(four) {
                rates[lane] *= bucket.at(mach[lane]);
            }
        }
    }

    /// Returns a bit for each projectile whose step stands if it hits nothing.
    #[inline(always)]
    fn advance<R: Real, const AIR: bool, const BENT: bool>(
        &self,
        zero: R,
        page: &mut Page,
        batch: &mut Batch,
        next: Option<&Page>,
    ) -> u128 {
        let (layout, gravity) = (self.broad_phase.grid.layout, self.medium.environment.gravity.to_array());
        let mut all_stand = Flags::default();
        for lane in registers::<R>(page.len) {
            if let Some(next) = next {
                next.prefetch(lane..lane + R::WIDTH, AIR);
            }
            let mut stands = zero.splat(self.deadline).at_most(zero.load(&page.expires, lane));
            // Columns lie a multiple of 4 kB apart, where a load after a store looks to the processor like the same place.
            let (position, velocity) = (page.position.load(zero, lane), page.velocity.load(zero, lane));
            let mut acceleration = if BENT {
                batch.bending.gravity.load(zero, lane)
            } else {
                each_axis!(|axis| zero.splat(gravity[axis]))
            };
            if AIR {
                let (last_rate, rate) = (zero.load(&page.rate, lane), zero.load(&batch.scratch.0[2], lane));
                stands = stands & self.is_mild(last_rate, rate);
                acceleration = Medium::acceleration(acceleration, batch.through.load(zero, lane), rate);
                last_rate.store(&mut batch.last_rate.0, lane);
                rate.store(&mut page.rate, lane);
            }
            if AIR || BENT {
                batch.acceleration.store(acceleration, lane);
            }
            all_stand.push(R::bits(stands), R::WIDTH);
            each_axis!(|axis| {
                let (from, velocity) = (position[axis], velocity[axis]);
                let (to, new_velocity) = travel_axis(from, velocity, acceleration[axis], self.seconds);
                from.store(&mut batch.position.0[axis], lane);
                velocity.store(&mut batch.velocity.0[axis], lane);
                to.store(&mut page.position.0[axis], lane);
                // A column that has not changed need not go back to memory.
                if AIR || BENT || gravity[axis] != 0.0 {
                    new_velocity.store(&mut page.velocity.0[axis], lane);
                }
                (to - from).store_rounded(&mut page.moved.0[axis], lane);
                let middle = (from + to) * 0.5;
                layout.offset(middle, axis).store_rounded(&mut batch.paths.middle[axis], lane);
                if axis != 1 {
                    layout.line(middle, axis).store(&mut batch.scratch.0[axis / 2], lane);
                }
            });
        }
        all_stand.finish()
    }

    /// Whether one step will do, with these drag rates before it and in it.
    #[inline(always)]
    pub(super) fn is_mild<R: Real>(&self, last_rate: R, rate: R) -> R::Mask {
        let stiffest = rate.splat(STIFFEST);
        (last_rate * self.seconds).at_most(stiffest) & (rate * self.seconds).at_most(stiffest)
    }

    #[inline]
    pub fn radius(&self, version: u16) -> f64 {
        self.radii.get(usize::from(version)).copied().unwrap_or(0.0)
    }
}
