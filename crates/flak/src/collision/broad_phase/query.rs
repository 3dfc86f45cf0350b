//! The broad phase's queries. Short paths ask the grid. Long ones, and those in crowded places, ask the BVHs.

use std::sync::PoisonError;
use std::sync::atomic::Ordering;

use fearless_simd::{Fallback, Level, Simd};

use super::grid::CandidateMask;
use super::height_cull::{Paths, Steps};
use super::packed::{PackedAabb, PackedSegment};
use super::proxies::{BroadPhase, LARGE_MESHES, Proxy, ProxyKind};
use super::static_proxy::StaticProxy;
use crate::base::{Aabb, Vec3, each_axis, max, min, ones, prefetch, round_up};
use crate::collision::Segment;

impl BroadPhase {
    /// A box that holds the body in a slot all through this tick, if one is known without reading that.
    #[inline]
    pub fn bounds(&self, slot: u32) -> Option<&Aabb> {
        let proxy = self.proxies.get(slot as usize)?;
        (!proxy.changed && proxy.layer != ProxyKind::Wide).then_some(&proxy.bounds)
    }

    #[inline]
    pub fn prefetch_bounds(&self, slot: u32) {
        self.proxies.get(slot as usize).into_iter().for_each(|proxy| prefetch(proxy, 0));
    }

    /// Asks for the list that a short path about this point will read.
    #[inline]
    pub fn prefetch_column(&self, middle: Vec3) {
        self.grid.prefetch_list(self.grid.layout.cell_at(middle));
    }

    /// Then asks for the boxes of the bodies on that list.
    #[inline]
    pub fn prefetch_listed(&self, middle: Vec3) {
        let list = self.grid.cell_list(self.grid.layout.cell_at(middle));
        let slots = list.and_then(|list| list.bodies()).unwrap_or_default();
        slots.iter().filter_map(|&slot| self.swept_aabbs.get(slot as usize)).for_each(|aabb| prefetch(aabb, 0));
    }

    /// Asks for the boxes of the bodies in the chosen paths' columns.
    #[inline(always)]
    pub fn prefetch_aabbs(&self, paths: &Paths, chosen: u128) {
        let Some(first) = self.swept_aabbs.first() else { return };
        for cell_list in ones(chosen).filter_map(|lane| self.grid.cell_list(paths.cells[lane] as usize)) {
            cell_list.first_two().iter().for_each(|&slot| prefetch(first, slot as usize * size_of::<PackedAabb>()));
        }
    }

    /// Prefetches the static proxies of the candidates, for a path whose middle is at a point.
    #[inline(always)]
    pub fn prefetch_statics(&self, cell: usize, marks: CandidateMask, middle: impl Fn() -> Vec3) {
        for slot in self.shortlisted(cell, marks).into_iter().flatten() {
            if marks.is_ground() {
                self.static_proxy(slot).prefetch_heights(middle());
            } else {
                self.static_proxy(slot).prefetch();
            }
        }
    }

    #[inline]
    pub fn static_proxy(&self, slot: u32) -> &StaticProxy {
        &self.static_proxies[slot as usize]
    }

    /// Which of the bodies stamped on `cell` a path may touch, if it is within the grid's reach and its middle is there.
    #[inline(always)]
    fn cull_by_bounds<S: Simd>(&self, cell: usize, packed: &PackedSegment<S>, aabbs: &[PackedAabb]) -> CandidateMask {
        match self.grid.cell_list(cell) {
            Some(cell_list) => cell_list.cull_by_bounds(packed, aabbs),
            None => CandidateMask::UNKNOWN,
        }
    }

    /// Gives each chosen path its shortlist, and returns a bit for each that is not empty.
    #[inline(always)]
    pub fn cull_all_by_bounds<S: Simd>(
        &self,
        simd: S,
        paths: &mut Paths,
        steps: &Steps,
        chosen: u128,
        pad: f64,
    ) -> u128 {
        let (mut kept, pad) = ([0; 2], round_up(pad));
        for lane in ones(chosen) {
            let (middle, step) = (each_axis!(|axis| paths.middle[axis][lane]), each_axis!(|axis| steps[axis][lane]));
            paths.shortlists[lane] = self.cull_by_bounds(
                paths.cells[lane] as usize,
                &PackedSegment::new(simd, middle, step, pad),
                &self.swept_aabbs,
            );
            kept[lane / 64] |= u64::from(paths.shortlists[lane] != CandidateMask::EMPTY) << (lane % 64);
        }
        u128::from(kept[1]) << 64 | u128::from(kept[0])
    }

    /// The bodies that `cull_by_bounds` left of `cell`, if it had an answer.
    #[inline]
    pub fn shortlisted(&self, cell: usize, marks: CandidateMask) -> Option<impl Iterator<Item = u32>> {
        self.grid.cell_list(cell).filter(|_| marks != CandidateMask::UNKNOWN).map(|cell_list| cell_list.marked(marks))
    }

    /// Visits at least the still bodies that one segment may touch, and the others that a `wider` one may.
    pub fn near_apart(&self, level: Level, segment: &Segment, wider: &Segment, visit: &mut dyn FnMut(u32) -> f64) {
        let Segment { from, along, end, pad } = *wider;
        let is_still = |slot: u32| self.proxies[slot as usize].layer == ProxyKind::Still;
        self.still.walk(level, segment, &mut |slot| if is_still(slot) { visit(slot) } else { end });
        self.moving.walk(level, wider, visit);
        let step = along * end;
        let loose = self.movers[self.in_tree..].iter().copied();
        let loose =
            loose.filter(|&slot| self.proxies[slot as usize].bounds.is_near(from + step * 0.5, step * 0.5, pad));
        let wide = self.wide.iter().map(|wide| wide.slot);
        loose.chain(wide).chain(self.changed.iter().copied()).for_each(|slot| _ = visit(slot));
    }

    pub fn has_large_mesh(&self) -> bool {
        !self.large_meshes.is_empty()
    }

    /// The slot of a large static mesh that a segment may touch. It may miss one that is new. [`Self::near`] is
    /// likely to follow, so it also asks for what that reads.
    pub fn find_large_mesh(&self, level: Level, segment: &Segment) -> Option<u32> {
        let half = segment.along * (0.5 * segment.end);
        let (middle, mut found) = (segment.from + half, None);
        self.prefetch_column(middle);
        if self.large_meshes.len() < LARGE_MESHES {
            let is_near = |slot: &u32| self.proxies[*slot as usize].bounds.is_near(middle, half, segment.pad);
            return self.large_meshes.iter().copied().find(is_near);
        }
        self.still.walk(level, segment, &mut |slot| {
            found = found.or(self.static_proxy(slot).is_large_mesh().then_some(slot));
            if found.is_some() { 0.0 } else { segment.end }
        });
        found
    }

    /// As [`Self::near`], among the bodies as they were in a past step.
    pub fn near_in_past(&self, level: Level, step: u64, segment: &Segment, visit: &mut dyn FnMut(u32) -> f64) {
        let mut end = segment.end;
        self.near_among(&self.padded_aabbs, level, segment, |slot| {
            if self.retired.is_present_box(slot, step) {
                end = min(end, visit(slot));
            }
            end
        });
        self.retired.near(level, step, &Segment { end, ..*segment }, visit);
    }

    /// Visits once each the slots of the bodies that the segment may touch.
    /// Each visit returns the s past which no more are wanted.
    #[inline]
    pub fn near(&self, level: Level, segment: &Segment, visit: impl FnMut(u32) -> f64) {
        self.near_among(&self.swept_aabbs, level, segment, visit);
    }

    fn near_among(&self, aabbs: &[PackedAabb], level: Level, segment: &Segment, mut visit: impl FnMut(u32) -> f64) {
        let Segment { from, along, end, pad } = *segment;
        let (layout, step) = (&self.grid.layout, along * end);
        let middle = from + step * 0.5;
        let cell = layout.cell_at(middle);
        let short = 0.5 * max(step.x.abs(), step.z.abs()) + pad <= layout.reach;
        let packed = || PackedSegment::new(Fallback::new(), layout.relative(middle).into(), step.into(), round_up(pad));
        let marks = if short { self.cull_by_bounds(cell, &packed(), aabbs) } else { CandidateMask::UNKNOWN };
        let mut offer = |slot: u32, wanted: fn(&Proxy) -> bool| {
            let proxy = &self.proxies[slot as usize];
            if wanted(proxy) && !proxy.changed { visit(slot) } else { end }
        };
        if let Some(slots) = self.shortlisted(cell, marks) {
            slots.for_each(|slot| _ = offer(slot, |proxy| !matches!(proxy.layer, ProxyKind::Absent | ProxyKind::Wide)));
        } else {
            let mut limit = end;
            self.still.walk(level, segment, &mut |slot| {
                limit = min(limit, offer(slot, |proxy| proxy.layer == ProxyKind::Still));
                limit
            });
            let packed = short.then(packed);
            self.moving.walk(level, &Segment { end: limit, ..*segment }, &mut |slot| {
                let is_near = packed.as_ref().is_none_or(|packed| packed.is_near(&aabbs[slot as usize]));
                if is_near { offer(slot, Proxy::is_mover) } else { end }
            });
            for &slot in &self.movers[self.in_tree..] {
                if self.proxies[slot as usize].bounds.is_near(middle, step * 0.5, pad) {
                    offer(slot, Proxy::is_mover);
                }
            }
        }
        let wide = self
            .wide
            .iter()
            .filter(|wide| wide.is_near(from.to_array(), (from + step).to_array(), pad))
            .map(|wide| wide.slot);
        wide.filter(|&slot| !self.proxies[slot as usize].changed).for_each(|slot| _ = visit(slot));
        if self.is_pending.load(Ordering::Relaxed) {
            self.pending.read().unwrap_or_else(PoisonError::into_inner).near(level, segment, &mut visit);
        } else {
            self.changed.iter().for_each(|&slot| _ = visit(slot));
        }
    }
}
