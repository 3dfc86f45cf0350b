//! Flies a page of projectiles one step, and finds the few that may have touched something.
//!
//! Each pass is written once, for a [`Real`] of any width, and calls the scalar path's own functions. A lane holds one
//! projectile, and nothing is summed across lanes. Table look-ups have passes of their own, so that the processor can
//! overlap many of them.

use super::integrator::{STIFFEST, travel_axis};
use super::store::{Columns, PAGE};
use super::{Bucket, Medium, Page, Suspect};
use crate::math::{Point, Real, Register, each_axis};
use crate::space::{Index, Shortlist, Wide};
use fearless_simd::{Level, Simd, dispatch};

/// What is the same for every page of a step.
#[derive(Clone, Copy)]
pub(crate) struct Kernel<'a> {
    pub level: Level,
    pub medium: &'a Medium,
    pub buckets: &'a [Bucket],
    pub index: &'a Index,
    pub seconds: f64,
    /// Those that expire before this time, on the world's clock, are left to the scalar path.
    pub deadline: f64,
    /// This is not the tick's first step.
    pub continues: bool,
    /// How near a path must come to something to be looked at.
    pub margin: f64,
}

/// A page's step: how each projectile began it, and where it went.
#[repr(C, align(64))]
pub(crate) struct Batch {
    position: Columns<f64>,
    velocity: Columns<f64>,
    /// First the velocity through the air at the midpoint, then the acceleration.
    acceleration: Columns<f64>,
    /// First the Mach number, then the last step's drag rate.
    last_rate: [f64; PAGE],
    /// The grid's lines along X and Z. Before that, the drag bucket, and ρ·|u| and then the drag rate.
    lines: [[f64; PAGE]; 2],
    /// The heights between which it flew. They are infinite if it must be looked at whatever the grid says.
    low: [f64; PAGE],
    high: [f64; PAGE],
    /// The heights between which its column of the grid is taken.
    taken: [[f64; PAGE]; 2],
    /// How far each had come in the tick's earlier steps.
    moved: Columns<f32>,
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            position: Columns::default(),
            velocity: Columns::default(),
            acceleration: Columns::default(),
            last_rate: [0.0; PAGE],
            lines: [[0.0; PAGE]; 2],
            low: [0.0; PAGE],
            high: [0.0; PAGE],
            taken: [[0.0; PAGE]; 2],
            moved: Columns::default(),
        }
    }
}

/// Every register's first lane, up to `len`. The lanes after the last projectile hold old ones, and fly too.
#[inline(always)]
fn registers<R: Real>(len: usize) -> impl Iterator<Item = usize> {
    (0..len.div_ceil(R::WIDTH).min(PAGE / R::WIDTH)).map(|register| register * R::WIDTH)
}

impl Kernel<'_> {
    /// Flies the pages, and lists those that may have touched something or that it could not fly, in order.
    pub fn run(&self, pages: &mut [Box<Page>], batch: &mut Batch, suspects: &mut Vec<Suspect>) {
        dispatch!(self.level, simd => {
            for index in 0..pages.len() {
                let [page, later @ ..] = &mut pages[index..] else { break };
                let next = later.first().map(|next| &**next);
                let lanes = if simd.level().is_fallback() {
                    self.passes(0.0, page, batch, next)
                } else {
                    self.passes(Register::zero(simd), page, batch, next)
                };
                self.list(lanes, index, page, batch, suspects);
            }
        });
    }

    /// `lanes` has a bit for each suspect. Their columns are asked for now, and read when all the pages have flown.
    #[inline(always)]
    fn list(&self, mut lanes: u128, index: usize, page: &Page, batch: &Batch, suspects: &mut Vec<Suspect>) {
        let (grid, air) = (&self.index.grid, self.medium.atmosphere.is_some());
        suspects.extend((0..lanes.count_ones()).map(
            #[inline(always)]
            |_| {
                let lane = lanes.trailing_zeros() as usize % PAGE;
                lanes &= lanes - 1;
                let cell = grid.layout.cell(batch.lines[0][lane], batch.lines[1][lane]);
                grid.prefetch(cell);
                let rate = if air { batch.last_rate[lane] } else { 0.0 };
                let trusted = batch.low[lane] > f64::NEG_INFINITY;
                Suspect {
                    start: Point::new(batch.position.get(lane), batch.velocity.get(lane)),
                    acceleration: if air { batch.acceleration.get(lane) } else { self.medium.environment.gravity },
                    rate,
                    moved: if self.continues { batch.moved.0.each_ref().map(|axis| axis[lane]) } else { [0.0; 3] },
                    cell: cell as u32,
                    shortlist: if trusted { Shortlist::EMPTY } else { Shortlist::UNKNOWN },
                    page: index as u8,
                    lane: lane as u8,
                    flew: trusted
                        || (self.deadline <= page.expires[lane] && (!air || self.is_gentle(rate, page.rate[lane]))),
                }
            },
        ));
    }

    #[inline(always)]
    fn is_gentle<R: Real>(&self, last_rate: R, rate: R) -> R::Mask {
        let stiffest = rate.splat(STIFFEST);
        (last_rate * self.seconds).at_most(stiffest) & (rate * self.seconds).at_most(stiffest)
    }

    /// Returns a bit for each suspect. A list would be written at places that depend on each look-up, and hold up the
    /// next.
    #[inline(always)]
    fn passes<R: Real>(&self, zero: R, page: &mut Page, batch: &mut Batch, next: Option<&Page>) -> u128 {
        // A copy on the stack cannot alias the columns, so its fields need not be read again after each store.
        let (medium, len) = (*self.medium, page.len.min(PAGE));
        let kernel = Kernel { medium: &medium, ..*self };
        if medium.atmosphere.is_some() {
            kernel.drag(zero, page, batch, len);
            kernel.advance::<R, true>(zero, page, batch, len, next);
        } else {
            kernel.advance::<R, false>(zero, page, batch, len, next);
        }
        for wide in &self.index.wide {
            kernel.check_wide(zero, *wide, page, batch, len);
        }

        let grid = &self.index.grid;
        let layout = grid.layout;
        for lane in 0..len.next_multiple_of(R::WIDTH).min(PAGE) {
            let cell = layout.cell(batch.lines[0][lane], batch.lines[1][lane]);
            [batch.taken[0][lane], batch.taken[1][lane]] = grid.heights(cell);
        }
        let mut suspects = 0;
        for lane in registers::<R>(len) {
            let (low, high) = (zero.load(&batch.low, lane), zero.load(&batch.high, lane));
            let meets = low.at_most(zero.load(&batch.taken[1], lane)) & zero.load(&batch.taken[0], lane).at_most(high);
            suspects |= u128::from(R::bits(meets)) << lane;
        }
        self.note_moves(page, batch);
        suspects & u128::MAX.checked_shr((PAGE - len) as u32).unwrap_or(0)
    }

    #[inline(always)]
    fn drag<R: Real>(&self, zero: R, page: &Page, batch: &mut Batch, len: usize) {
        let Some(atmosphere) = self.medium.atmosphere else { return };
        let [places, rates] = &mut batch.lines;
        for lane in registers::<R>(len) {
            let (y, rate) = (zero.load(&page.position.0[1], lane), zero.load(&page.rate, lane));
            let (height, through) = self.medium.midpoint(y, page.velocity.load(zero, lane), rate, self.seconds);
            let (mach, flux) = atmosphere.low(height).flow(through);
            batch.acceleration.store(through, lane);
            mach.store(&mut batch.last_rate, lane);
            Bucket::place(mach).store(places, lane);
            flux.store(rates, lane);
        }
        for lane in 0..len {
            let bucket = usize::from(page.version[lane]) * Bucket::COUNT + Bucket::index(places[lane]);
            rates[lane] *= self.buckets[bucket].at(batch.last_rate[lane]);
        }
    }

    /// How far the path may be from the straight line between its ends, on any axis, with the margin.
    #[inline(always)]
    pub(super) fn pad<R: Real>(&self, [x, y, z]: [R; 3]) -> R {
        x.abs().greater(y.abs()).greater(z.abs()) * (0.125 * self.seconds * self.seconds) + self.margin
    }

    #[inline(always)]
    fn advance<R: Real, const AIR: bool>(
        &self,
        zero: R,
        page: &mut Page,
        batch: &mut Batch,
        len: usize,
        next: Option<&Page>,
    ) {
        let (layout, bounds) = (self.index.grid.layout, self.index.grid.bounds);
        let (centre, extent) = (bounds.centre().to_array(), (bounds.size() * 0.5).to_array());
        let gravity = self.medium.environment.gravity.to_array();
        let (never, always) = (zero.splat(f64::INFINITY), zero.splat(f64::NEG_INFINITY));
        for lane in registers::<R>(len) {
            if let Some(next) = next {
                next.prefetch(lane..lane + R::WIDTH, AIR);
            }
            let mut flew = zero.splat(self.deadline).at_most(zero.load(&page.expires, lane));
            let mut acceleration = each_axis!(|axis| zero.splat(gravity[axis]));
            if AIR {
                let (last_rate, rate) = (zero.load(&page.rate, lane), zero.load(&batch.lines[1], lane));
                flew = flew & self.is_gentle(last_rate, rate);
                acceleration = self.medium.acceleration(batch.acceleration.load(zero, lane), rate);
                batch.acceleration.store(acceleration, lane);
                last_rate.store(&mut batch.last_rate, lane);
                rate.store(&mut page.rate, lane);
            }
            let pad = self.pad(acceleration);
            let (mut gap, mut middle, mut half) = (always, [zero; 3], [zero; 3]);
            each_axis!(|axis| {
                let (from, velocity) =
                    (zero.load(&page.position.0[axis], lane), zero.load(&page.velocity.0[axis], lane));
                let (to, new_velocity) = travel_axis(from, velocity, acceleration[axis], self.seconds);
                from.store(&mut batch.position.0[axis], lane);
                velocity.store(&mut batch.velocity.0[axis], lane);
                to.store(&mut page.position.0[axis], lane);
                new_velocity.store(&mut page.velocity.0[axis], lane);
                let half_step = (to - from) * 0.5;
                (middle[axis], half[axis]) = (from + half_step, half_step.abs() + pad);
                gap = gap.greater((middle[axis] - centre[axis]).abs() - half[axis] - extent[axis]);
            });

            layout.line(middle[0], 0).store(&mut batch.lines[0], lane);
            layout.line(middle[2], 2).store(&mut batch.lines[1], lane);
            let (outside, short) = (zero.at_most(gap), half[0].greater(half[2]).at_most(zero.splat(layout.reach)));
            let (trusted, [low, high]) =
                (flew & (outside | short), layout.heights(middle[1] - half[1], middle[1] + half[1]));
            R::select(trusted, R::select(outside, never, low), always).store(&mut batch.low, lane);
            R::select(trusted, high, never).store(&mut batch.high, lane);
        }
    }

    #[inline(always)]
    fn note_moves(&self, page: &mut Page, batch: &mut Batch) {
        if self.continues {
            batch.moved = page.moved;
        }
        for axis in 0..3 {
            for lane in 0..PAGE {
                page.moved.0[axis][lane] = (page.position.0[axis][lane] - batch.position.0[axis][lane]) as f32;
            }
            for lane in 0..if self.continues { PAGE } else { 0 } {
                page.moved.0[axis][lane] += batch.moved.0[axis][lane];
            }
        }
    }

    #[inline(always)]
    fn check_wide<R: Real>(&self, zero: R, wide: Wide, page: &Page, batch: &mut Batch, len: usize) {
        let steady = zero.splat(self.pad(self.medium.environment.gravity.to_array()));
        for lane in registers::<R>(len) {
            let pad =
                if self.medium.atmosphere.is_some() { self.pad(batch.acceleration.load(zero, lane)) } else { steady };
            let near = wide.is_near(batch.position.load(zero, lane), page.position.load(zero, lane), pad);
            R::select(near, zero.splat(f64::NEG_INFINITY), zero.load(&batch.low, lane)).store(&mut batch.low, lane);
            R::select(near, zero.splat(f64::INFINITY), zero.load(&batch.high, lane)).store(&mut batch.high, lane);
        }
    }
}
