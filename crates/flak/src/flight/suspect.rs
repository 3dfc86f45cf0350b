//! The projectiles that the kernel's look at the grid did not clear, and a closer look at them.

use super::{Flying, Kernel, Page};
use crate::Vec3;
use crate::math::{Point, max};
use crate::space::{Segment, Shortlist};
use fearless_simd::dispatch;

/// How many suspects ahead of the sift the boxes of their bodies are asked for.
const AHEAD: usize = 16;

/// A projectile that may have touched something, or that the kernel could not fly, as it began the step.
#[derive(Clone, Copy)]
pub(crate) struct Suspect {
    pub start: Point,
    pub acceleration: Vec3,
    /// Its last drag rate, in air.
    pub(super) rate: f64,
    /// How far it had come in the tick's earlier steps.
    pub(super) moved: [f32; 3],
    /// Its column of the grid, and which bodies there it may touch.
    pub(super) cell: u32,
    pub(super) shortlist: Shortlist,
    pub page: u8,
    pub lane: u8,
    /// The kernel's step stands if it hits nothing. If not, the scalar path must take it.
    pub flew: bool,
}

impl Suspect {
    #[inline]
    pub fn shortlist(&self) -> (usize, Shortlist) {
        (self.cell as usize, self.shortlist)
    }
}

impl Kernel<'_> {
    #[inline(always)]
    pub fn segment(&self, Suspect { start, acceleration, .. }: &Suspect) -> Segment {
        let along = (start.velocity + *acceleration * (0.5 * self.seconds)) * self.seconds;
        Segment { from: start.position, along, end: 1.0, pad: self.pad(acceleration.to_array()) }
    }

    /// How far its path reached from its middle, along X or Z.
    #[inline]
    pub fn reach(&self, suspect: &Suspect) -> f64 {
        let Segment { along, pad, .. } = self.segment(suspect);
        0.5 * max(along.x.abs(), along.z.abs()) + pad
    }

    /// Lists the places of the suspects that the bodies and the terrain of their columns do not clear.
    pub fn sift(&self, suspects: &mut [Suspect], kept: &mut Vec<u16>) {
        dispatch!(self.level, simd => {
            for first in (0..suspects.len()).step_by(64) {
                let mut bits = 0u64;
                for place in first..suspects.len().min(first + 64) {
                    if let Some(later) = suspects.get(place + AHEAD) {
                        self.index.prefetch_outlines(later.cell as usize);
                    }
                    let suspect = &mut suspects[place];
                    if suspect.shortlist != Shortlist::UNKNOWN {
                        suspect.shortlist = self.index.sift(simd, suspect.cell as usize, &self.segment(suspect));
                    }
                    bits |= u64::from(suspect.shortlist != Shortlist::EMPTY) << (place - first);
                }
                kept.extend((0..bits.count_ones()).map(|_| {
                    let place = first as u16 + bits.trailing_zeros() as u16;
                    bits &= bits - 1;
                    place
                }));
            }
        });
    }

    /// It, as it was before the step.
    #[inline(always)]
    pub fn rewound(&self, suspect: &Suspect, page: &Page) -> Flying {
        let lane = usize::from(suspect.lane);
        let rate = if self.medium.atmosphere.is_some() { suspect.rate } else { page.rate[lane] };
        Flying {
            round: page.round(lane),
            point: suspect.start,
            rate,
            last: suspect.start.position - suspect.moved.into(),
        }
    }
}
