//! The broad phase's proxies: each body's entry in the grid and the BVHs.
//!
//! A static body is inserted once, with a tight AABB. A moving one gets a padded AABB, and is reinserted only when it
//! leaves that. Stale stamps stay on the grid until there are enough to be worth wiping. Short paths query the grid.
//! Long ones, and those in crowded places, query the BVHs.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock};

use fearless_simd::{Fallback, Level, Simd};

use super::grid::{CandidateMask, Grid, GridLayout};
use super::height_cull::{Paths, Steps};
use super::packed::{PackedAabb, PackedSegment};
use super::pending;
use super::pending::Pending;
use super::retired::RetiredBoxes;
use super::static_proxy::StaticProxy;
use super::teams::Teams;
use crate::base::{Aabb, Real, Vec3, each_axis, limits, max, min, ones, prefetch, round_up};
use crate::collision::{Bodies, BodyState, Bvh, BvhBuilder, Geometry, Segment};

/// A moving body that covers more columns is cheaper to test each path against than to stamp.
const WIDE: u64 = 1024;
/// A body that has not moved for this many ticks may be reinserted as static.
const SETTLED: u32 = 60;
/// How many bodies may wait outside the moving BVH.
const LOOSE: usize = 32;
/// A moving body's box has room for this many ticks of its motion.
const FORESIGHT: f64 = 32.0;
/// A moving body counts as no larger than this, in metres, when the width of a column is chosen.
const COARSEST: f64 = 80.0;
/// So many planets are kept out of the grid, whose columns they would make too coarse for all else.
const HUGE_BODIES: usize = 8;
const SHORTEST_REACH: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum ProxyKind {
    #[default]
    Absent,
    Still,
    /// In the moving BVH, but stamped as closely as a still body.
    Fresh,
    Moving,
    Wide,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Proxy {
    bounds: Aabb,
    /// The tick after which it counts as settled.
    settles: u32,
    /// One more than its place in the moving BVH.
    leaf: Option<NonZeroU32>,
    /// It lies within this of its origin. Only a moving one that is about round has such a radius: the rest have 0.
    radius: f32,
    layer: ProxyKind,
    /// It is among the changed.
    changed: bool,
    /// It is among the movers.
    listed: bool,
}

impl Proxy {
    fn is_mover(&self) -> bool {
        matches!(self.layer, ProxyKind::Fresh | ProxyKind::Moving)
    }

    /// Gives a body that has changed its layer, and its box there.
    fn fit(&mut self, body: &BodyState, dt: f64, layout: &GridLayout, is_quiet: bool, wide: usize) {
        (self.bounds, self.radius) = (body.swept(dt), 0.0);
        let is_wide = is_endless(&self.bounds) || (wide < HUGE_BODIES && is_huge(body));
        if is_wide || !body.moves() {
            self.layer = if is_wide { ProxyKind::Wide } else { ProxyKind::Fresh };
            return;
        }
        if let Some(radius) = body.parts.ball().centred().filter(|_| !body.posed) {
            self.radius = round_up(radius);
            self.bounds = self.bounds.union(&body.track(dt).grown(radius));
        }
        let ahead = (body.motion.velocity * (dt * FORESIGHT)).map(|step| step.clamp(-layout.width, layout.width));
        let (ahead, Aabb { low, high }) = (ahead * if is_quiet { 4.0 } else { 1.0 }, self.bounds);
        self.bounds = self.bounds.union(&Aabb { low: low + ahead, high: high + ahead }).grown(0.25);
        self.layer = if layout.cells_under(&self.bounds) > WIDE { ProxyKind::Wide } else { ProxyKind::Moving };
    }
}

/// A body too large for the grid, such as a plane. It lies in `bounds`, and no farther than `top` along `normal`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    slot: u32,
    bounds: Aabb,
    normal: Vec3,
    top: f64,
    /// If it is a sphere that stands still: its centre and radius.
    ball: Option<([f64; 3], f64)>,
}

impl Wide {
    /// Whether a path within `pad` of the line between two points, on each axis, may touch it.
    #[inline(always)]
    pub fn is_near<R: Real>(&self, from: [R; 3], to: [R; 3], pad: R) -> R::Mask {
        let (low, high, normal) = (self.bounds.low.to_array(), self.bounds.high.to_array(), self.normal.to_array());
        let [x, y, z] = each_axis!(|axis| {
            (from[axis].lesser(to[axis]) - high[axis]).greater(pad.splat(low[axis]) - from[axis].greater(to[axis]))
        });
        let [start, end] = [each_axis!(|axis| from[axis] * normal[axis]), each_axis!(|axis| to[axis] * normal[axis])];
        let height = (start[0] + start[1] + start[2]).lesser(end[0] + end[1] + end[2]) - self.top;
        let is_near = x.greater(y).greater(z).at_most(pad) & height.at_most(pad * 2.0);
        let Some((centre, radius)) = self.ball else { return is_near };
        // Along a chord of length l, the square of the distance dips at most l²/4 under that at its nearer end.
        let [start, end, chord] = [
            each_axis!(|axis| from[axis] - centre[axis]),
            each_axis!(|axis| to[axis] - centre[axis]),
            each_axis!(|axis| to[axis] - from[axis]),
        ];
        let (room, least) =
            (pad * 2.0 + radius * (1.0 + 1e-12), squared(start).lesser(squared(end)) - squared(chord) * 0.25);
        is_near & least.at_most(room * room)
    }
}

#[derive(Default)]
pub(crate) struct BroadPhase {
    pub grid: Grid,
    pub wide: Vec<Wide>,
    pub retired: RetiredBoxes,
    pending: RwLock<Pending>,
    /// A ray has been cast since there were too many changes to test one by one.
    is_pending: AtomicBool,
    pub teams: Teams,
    proxies: Vec<Proxy>,
    /// The same AABBs, packed for `cull_by_bounds`.
    packed_aabbs: Vec<PackedAabb>,
    static_proxies: Vec<StaticProxy>,
    still: Bvh,
    moving: Bvh,
    /// The first `in_tree` are in the moving BVH.
    movers: Vec<u32>,
    in_tree: usize,
    /// Bodies whose proxies are out of date.
    changed: Vec<u32>,
    builder: BvhBuilder,
    tick: u32,
    /// The reach to lay the grid out with, if it is not the present one.
    wanted_reach: Option<f64>,
    /// What the still layer took to stamp, and how much of that is of bodies that have left it.
    still_cost: u64,
    stale_cost: u64,
    /// At this many loose stamps the moving layer is built again.
    stamp_budget: usize,
    /// With so few projectiles, false positives cost less than stamps, so moving bodies get more padding.
    is_quiet: bool,
}

impl BroadPhase {
    /// Notes that a body has been added, removed or put somewhere else.
    #[inline]
    pub fn touch(&mut self, slot: u32) {
        if self.proxies.len() <= slot as usize {
            self.proxies.resize(slot as usize + 1, Proxy::default());
            self.packed_aabbs.resize(slot as usize + 1, PackedAabb::NONE);
            self.static_proxies.resize(slot as usize + 1, StaticProxy::default());
        }
        self.teams.touch(slot);
        if *self.is_pending.get_mut() {
            self.pending.get_mut().unwrap_or_else(PoisonError::into_inner).add(slot);
        }
        if !std::mem::replace(&mut self.proxies[slot as usize].changed, true) {
            self.static_proxies[slot as usize].shape = None;
            self.changed.push(slot);
        }
    }

    /// Notes that a body has lost some of its solid, so that all that is stamped of it still holds.
    pub fn shrink(&mut self, body: &BodyState) {
        let proxy = &mut self.static_proxies[body.id.index()];
        if proxy.shape.is_some() {
            *proxy = StaticProxy::new(body);
        }
    }

    /// Notes that a body moves in this tick.
    #[inline]
    pub fn follow(&mut self, body: &BodyState, dt: f64) {
        let proxy = &mut self.proxies[body.id.index()];
        proxy.settles = self.tick.saturating_add(SETTLED);
        if body.posed {
            proxy.radius = 0.0;
        }
        let is_held = |bounds: Aabb| proxy.layer == ProxyKind::Moving && proxy.bounds.contains(&bounds);
        if !(proxy.radius > 0.0 && is_held(body.track(dt).grown(proxy.radius.into())) || is_held(body.swept(dt))) {
            self.touch(body.id.slot);
        }
    }

    /// Notes that a body is on the move, though it stands still in this tick.
    pub fn keep_moving(&mut self, slot: u32) {
        let proxy = &mut self.proxies[slot as usize];
        proxy.settles = self.tick.saturating_add(SETTLED);
        if proxy.layer == ProxyKind::Still {
            self.touch(slot);
        }
    }

    /// Brings the [`Teams`] up to date. Between steps bodies come one by one, so their BVHs are built less often.
    pub fn update_teams(&mut self, bodies: &Bodies, with_scenery: bool, between_steps: bool) {
        let slots = bodies.slots().len();
        let loose = if between_steps { LOOSE + 4 * slots.isqrt() } else { LOOSE };
        self.teams.update(slots as u32, with_scenery, loose, |slot| {
            let (body, proxy) = (bodies.at(slot)?, &self.proxies[slot as usize]);
            let bounds = match proxy.layer {
                _ if proxy.changed => body.swept(0.0),
                ProxyKind::Wide => self.wide.iter().find(|wide| wide.slot == slot)?.bounds,
                _ => proxy.bounds,
            };
            Some((body, bounds))
        });
    }

    /// Has the next update start afresh.
    pub fn forget(&mut self) {
        self.wanted_reach = Some(self.grid.layout.reach);
    }

    /// Notes how many projectiles flew in the last tick.
    pub fn set_traffic(&mut self, projectiles: usize) {
        self.is_quiet = projectiles < 4 * self.movers.len();
    }

    pub fn set_reach(&mut self, reach: f64) {
        self.wanted_reach = Some(reach.clamp(SHORTEST_REACH, 1e4)).filter(|&reach| reach != self.grid.layout.reach);
    }

    /// Reinserts the changed bodies, with AABBs that cover their motion over the tick.
    pub fn update(&mut self, bodies: &Bodies, dt: f64) {
        let mut whole =
            self.tick == 0 || self.wanted_reach.is_some() || self.changed.len() > 1000 + self.proxies.len() / 2;
        self.tick = self.tick.checked_add(1).unwrap_or(1);
        while let Some(slot) = self.changed.pop() {
            self.proxies[slot as usize].changed = false;
            self.retire(slot);
            if !whole {
                self.place(slot, bodies.at(slot), dt);
                self.teams.touch(slot);
                let Proxy { bounds, leaf, .. } = self.proxies[slot as usize];
                self.packed_aabbs[slot as usize] = PackedAabb::new(&self.grid.layout, &bounds);
                leaf.into_iter().for_each(|leaf| self.moving.grow(leaf.get() - 1, &bounds));
            }
        }
        whole |= self.stale_cost > 4096 + self.still_cost / 4;
        if !whole && (self.movers.len() > self.in_tree + LOOSE || self.grid.loose_stamps() > self.stamp_budget) {
            whole = self.is_outgrown();
            if !whole {
                self.build_moving(bodies);
            }
        }
        if whole {
            for slot in 0..self.proxies.len() as u32 {
                if !matches!(self.proxies[slot as usize].layer, ProxyKind::Absent | ProxyKind::Still) {
                    self.retire(slot);
                }
            }
            self.build_all(bodies, dt);
        }
        self.retired.build(&mut self.builder);
    }

    /// Whether many movers have settled, or they have spread far past what the grid was laid out for.
    fn is_outgrown(&self) -> bool {
        let layout = &self.grid.layout;
        let fitting = GridLayout::new(&self.grid.bounds, layout.reach, layout.grain);
        let settled = self.movers.iter().map(|&slot| &self.proxies[slot as usize]);
        let settled = settled.filter(|proxy| proxy.is_mover() && proxy.settles < self.tick);
        settled.map(|proxy| layout.cells_under(&proxy.bounds)).sum::<u64>() > 4096 + self.still_cost / 4
            || fitting.extent() > 1.9 * layout.extent()
            || fitting.fineness < 0.5 * layout.fineness
    }

    fn place(&mut self, slot: u32, body: Option<&BodyState>, dt: f64) {
        let proxy = &mut self.proxies[slot as usize];
        match proxy.layer {
            ProxyKind::Still => self.stale_cost += self.grid.layout.cells_under(&proxy.bounds),
            ProxyKind::Wide => self.wide.retain(|wide| wide.slot != slot),
            _ => {}
        }
        let Some(body) = body.filter(|body| !body.parts.bounds().is_empty()) else {
            *proxy = Proxy { listed: proxy.listed, leaf: proxy.leaf, ..Proxy::default() };
            return;
        };
        proxy.fit(body, dt, &self.grid.layout, self.is_quiet, self.wide.len());
        self.static_proxies[slot as usize] = StaticProxy::new(body);
        if proxy.layer == ProxyKind::Wide {
            self.wide.push(wide(body, proxy.bounds, dt));
            proxy.bounds = Aabb::EMPTY;
            return;
        }
        if !std::mem::replace(&mut proxy.listed, true) {
            self.movers.push(slot);
        }
        stamp(&mut self.grid, body, proxy);
    }

    fn build_moving(&mut self, bodies: &Bodies) {
        let proxies = &mut self.proxies;
        self.movers.retain(|&slot| {
            let proxy = &mut proxies[slot as usize];
            (proxy.listed, proxy.leaf) = (proxy.is_mover(), None);
            proxy.listed
        });
        self.in_tree = self.movers.len();
        self.builder.build(&mut self.moving, self.movers.iter().map(|&slot| (slot, proxies[slot as usize].bounds)));
        self.moving.each_leaf(|slot, leaf| proxies[slot as usize].leaf = NonZeroU32::new(leaf + 1));
        self.grid.wipe();
        for body in self.movers.iter().filter_map(|&slot| bodies.at(slot)) {
            stamp(&mut self.grid, body, &proxies[body.id.index()]);
        }
        self.stamp_budget = 4 * self.grid.loose_stamps() + 1024;
        self.grid.reserve_stamps(self.stamp_budget + self.grid.loose_stamps());
    }

    fn build_all(&mut self, bodies: &Bodies, dt: f64) {
        let reach = self.wanted_reach.take().unwrap_or(self.grid.layout.reach).max(SHORTEST_REACH);
        let solid = || bodies.slots().iter().flatten().filter(|body| !body.parts.bounds().is_empty());
        let are_few = solid().filter(|body| is_huge(body)).count() <= HUGE_BODIES;
        let bounded = solid()
            .filter(|body| !(are_few && is_huge(body)))
            .map(|body| body.swept(dt))
            .filter(|bounds| !is_endless(bounds));
        let sizes = solid().map(|body| if body.moves() { body.parts.bounds().size().largest() } else { 0.0 });
        let grain = sizes.map(|size| min(size, COARSEST)).sum::<f64>() / solid().count().max(1) as f64;
        self.grid.reset(GridLayout::new(&bounded.fold(Aabb::EMPTY, |all, bounds| all.union(&bounds)), reach, grain));
        self.proxies.iter_mut().for_each(|proxy| *proxy = Proxy { settles: proxy.settles, ..Proxy::default() });
        self.movers.clear();
        self.wide.clear();
        self.teams.forget();
        (self.still_cost, self.stale_cost) = (0, 0);
        for body in solid() {
            let proxy = &mut self.proxies[body.id.index()];
            proxy.fit(body, dt, &self.grid.layout, self.is_quiet, self.wide.len());
            self.static_proxies[body.id.index()] = StaticProxy::new(body);
            if proxy.layer == ProxyKind::Wide {
                self.wide.push(wide(body, std::mem::take(&mut proxy.bounds), dt));
            } else if proxy.layer == ProxyKind::Fresh && proxy.settles < self.tick {
                proxy.layer = ProxyKind::Still;
                stamp(&mut self.grid, body, proxy);
                self.still_cost += self.grid.layout.cells_under(&proxy.bounds);
            } else {
                self.movers.push(body.id.slot);
            }
        }
        self.grid.keep();
        for (packed_aabb, proxy) in self.packed_aabbs.iter_mut().zip(&self.proxies) {
            *packed_aabb = PackedAabb::new(&self.grid.layout, &proxy.bounds);
        }
        let still = (0..).zip(&self.proxies).filter(|(_, proxy)| proxy.layer == ProxyKind::Still);
        self.builder.build(&mut self.still, still.map(|(slot, proxy)| (slot, proxy.bounds)));
        self.build_moving(bodies);
    }

    /// Asks for the boxes of the bodies in the chosen paths' columns.
    #[inline(always)]
    pub fn prefetch_aabbs(&self, paths: &Paths, chosen: u128) {
        let Some(first) = self.packed_aabbs.first() else { return };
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
    fn cull_by_bounds<S: Simd>(&self, cell: usize, packed: &PackedSegment<S>) -> CandidateMask {
        match self.grid.cell_list(cell) {
            Some(cell_list) => cell_list.cull_by_bounds(packed, &self.packed_aabbs),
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
            paths.shortlists[lane] =
                self.cull_by_bounds(paths.cells[lane] as usize, &PackedSegment::new(simd, middle, step, pad));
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

    /// The same among the bodies as they were in a past step.
    pub fn near_in_past(&self, level: Level, step: u64, segment: &Segment, visit: &mut dyn FnMut(u32) -> f64) {
        let mut end = segment.end;
        self.near(level, segment, |slot| {
            if self.retired.is_present_box(slot, step) {
                end = min(end, visit(slot));
            }
            end
        });
        self.retired.near(level, step, &Segment { end, ..*segment }, visit);
    }

    /// Readies the bodies that have changed since the last step for a ray.
    #[inline]
    pub fn prepare_for_ray(&self, bodies: &Bodies) {
        if self.changed.len() <= pending::LOOSE {
            return;
        }
        let is_ready = |pending: &Pending| pending.is_used() && !pending.is_due();
        if !is_ready(&self.pending.read().unwrap_or_else(PoisonError::into_inner)) {
            let mut pending = self.pending.write().unwrap_or_else(PoisonError::into_inner);
            if !pending.is_used() {
                self.changed.iter().for_each(|&slot| pending.add(slot));
            }
            if pending.is_due() {
                pending.build(bodies);
            }
            self.is_pending.store(true, Ordering::Relaxed);
        }
    }

    /// Drops those BVHs. They hold the bodies as they stand, which is no use once a step has begun.
    pub fn drop_pending(&mut self) {
        if std::mem::take(self.is_pending.get_mut()) {
            self.pending = RwLock::default();
        }
    }

    /// Retires the box that a body has had until now.
    fn retire(&mut self, slot: u32) {
        let wide = || self.wide.iter().find(|wide| wide.slot == slot).map_or(Aabb::EMPTY, |wide| wide.bounds);
        let proxy = &self.proxies[slot as usize];
        self.retired.add(slot, if proxy.layer == ProxyKind::Wide { wide() } else { proxy.bounds });
    }

    /// Works the retired boxes out again, from a box for each body that holds it all through the history.
    pub fn restart_retired(&mut self, now: u64, boxes: impl Iterator<Item = (u32, Aabb)>) {
        self.retired.restart(now);
        boxes.for_each(|(slot, bounds)| self.retired.add(slot, bounds));
        self.retired.build(&mut self.builder);
    }

    /// Visits once each the slots of the bodies that the segment may touch.
    /// Each visit returns the s past which no more are wanted.
    pub fn near(&self, level: Level, segment: &Segment, mut visit: impl FnMut(u32) -> f64) {
        let Segment { from, along, end, pad } = *segment;
        let (layout, step) = (&self.grid.layout, along * end);
        let middle = from + step * 0.5;
        let cell = layout.cell(layout.line(middle.x, 0), layout.line(middle.z, 2));
        let short = 0.5 * max(step.x.abs(), step.z.abs()) + pad <= layout.reach;
        let packed = || PackedSegment::new(Fallback::new(), layout.relative(middle).into(), step.into(), round_up(pad));
        let marks = if short { self.cull_by_bounds(cell, &packed()) } else { CandidateMask::UNKNOWN };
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
            self.moving.walk(level, &Segment { end: limit, ..*segment }, &mut |slot| offer(slot, Proxy::is_mover));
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

/// Whether it is one convex part, a kilometre across every way.
fn is_huge(body: &BodyState) -> bool {
    let [only] = &body.parts.list[..] else { return false };
    let Vec3 { x, y, z } = only.definition.shape.bounds().size();
    min(min(x, y), z) >= 1000.0 && only.definition.shape.is_convex()
}

pub(super) fn is_endless(bounds: &Aabb) -> bool {
    bounds.size().largest() > limits::COORDINATE
}

fn wide(body: &BodyState, bounds: Aabb, dt: f64) -> Wide {
    let (normal, top) = body.half_space(dt).unwrap_or_default();
    let is_ball = !body.moves()
        && matches!(&body.parts.list[..], [only] if matches!(only.definition.shape.geometry(), Geometry::Sphere { .. }));
    let ball = is_ball.then(|| (bounds.centre().to_array(), body.parts.list[0].definition.shape.radius()));
    Wide { slot: body.id.slot, bounds, normal, top, ball }
}

#[inline(always)]
fn squared<R: Real>([x, y, z]: [R; 3]) -> R {
    x * x + y * y + z * z
}

/// Stamps a large body that stands still piece by piece, so that the air over terrain and between towers stays clear.
fn stamp(grid: &mut Grid, body: &BodyState, proxy: &Proxy) {
    let (slot, width) = (body.id.slot, grid.layout.width);
    if proxy.layer == ProxyKind::Moving || proxy.bounds.size().largest() < 4.0 * width {
        return grid.stamp(slot, &proxy.bounds);
    }
    if let [part] = &body.parts.list[..]
        && let pose = body.motion.start * part.motion.start
        && let Some(terrain) = part.definition.shape.terrain().filter(|_| pose.rotation * Vec3::Y == Vec3::Y)
        && proxy.layer == ProxyKind::Still
        && !grid.layout.wraps(&proxy.bounds)
    {
        return grid.stamp_ground(slot, &proxy.bounds, |point, reach| terrain.ceiling(pose, point, reach));
    }
    for part in body.parts.list.iter().filter(|part| !part.is_removed) {
        let (pose, shape) = (body.motion.start * part.motion.start, &part.definition.shape);
        let piece = max(width, shape.bounds().size().largest() / 512.0);
        shape.cover(piece, &mut |bounds| grid.stamp(slot, &bounds.placed(pose)));
    }
}
