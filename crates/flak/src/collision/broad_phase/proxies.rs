//! The broad phase's proxies: each body's entry in the grid and the BVHs.
//!
//! A static body is inserted once, with a tight AABB. A moving one gets a padded AABB, and is reinserted only when it
//! leaves that. Stale stamps stay on the grid until there are enough to be worth wiping.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock};

use super::grid::{Grid, GridLayout};
use super::packed::PackedAabb;
use super::pending;
use super::pending::Pending;
use super::retired::RetiredBoxes;
use super::static_proxy::StaticProxy;
use super::teams::Teams;
use super::wide::{Wide, is_huge};
use crate::base::{Aabb, Vec3, limits, max, min, round_up};
use crate::collision::{Bodies, BodyState, Bvh, BvhBuilder};

/// A moving body that covers more columns is cheaper to test each path against than to stamp.
const WIDE: u64 = 1024;
/// A body that has not moved for this many ticks may be reinserted as static.
const SETTLED: u32 = 60;
/// How many bodies may wait outside the moving BVH.
const LOOSE: usize = 32;
/// A moving body's box has room for this many ticks of its motion.
const FORESIGHT: f64 = 32.0;
/// But for no more than a column's width, nor more than its own size or this many metres.
const FARTHEST_AHEAD: f64 = 8.0;
/// A moving body counts as no larger than this, in metres, when the width of a column is chosen.
const COARSEST: f64 = 80.0;
/// So many planets are kept out of the grid, whose columns they would make too coarse for all else.
const HUGE_BODIES: usize = 8;
/// Fewer large meshes than this are looked through without a BVH.
pub(super) const LARGE_MESHES: usize = 6;
const SHORTEST_REACH: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ProxyKind {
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
pub(super) struct Proxy {
    pub bounds: Aabb,
    /// The tick after which it counts as settled.
    settles: u32,
    /// One more than its place in the moving BVH.
    leaf: Option<NonZeroU32>,
    /// It lies within this of its origin. Only a moving one that is about round has such a radius: the rest have 0.
    radius: f32,
    pub layer: ProxyKind,
    /// It is among the changed.
    pub changed: bool,
    /// It is among the movers.
    listed: bool,
}

impl Proxy {
    pub(super) fn is_mover(&self) -> bool {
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
        let most = min(layout.width, max(self.bounds.size().largest(), FARTHEST_AHEAD));
        let ahead = (body.motion.velocity * (dt * FORESIGHT)).map(|step| step.clamp(-most, most));
        // Where stamps cost more than false positives, it also has room to swerve.
        let (ahead, swerve) = if is_quiet { (ahead * 2.0, max(ahead.x.abs(), ahead.z.abs())) } else { (ahead, 0.0) };
        let Aabb { low, high } =
            self.bounds.union(&Aabb { low: self.bounds.low + ahead, high: self.bounds.high + ahead });
        let room = Vec3::new(0.25 + swerve, 0.25, 0.25 + swerve);
        self.bounds = Aabb { low: low - room, high: high + room };
        self.layer = if layout.cells_under(&self.bounds) > WIDE { ProxyKind::Wide } else { ProxyKind::Moving };
    }
}

#[derive(Default)]
pub(crate) struct BroadPhase {
    pub grid: Grid,
    pub wide: Vec<Wide>,
    pub retired: RetiredBoxes,
    pub(super) pending: RwLock<Pending>,
    /// A ray has been cast since there were too many changes to test one by one.
    pub(super) is_pending: AtomicBool,
    pub teams: Teams,
    /// The slots of the first few large static meshes. Some may since have gone.
    pub(super) large_meshes: Vec<u32>,
    pub(super) proxies: Vec<Proxy>,
    /// The same AABBs, packed for the cull of rewound paths.
    pub(super) padded_aabbs: Vec<PackedAabb>,
    /// The box that each body swept in the last tick in which it moved. Most paths through a padded AABB miss that,
    /// and so need not read the body.
    pub(super) swept_aabbs: Vec<PackedAabb>,
    pub(super) static_proxies: Vec<StaticProxy>,
    pub(super) still: Bvh,
    pub(super) moving: Bvh,
    /// The first `in_tree` are in the moving BVH.
    pub(super) movers: Vec<u32>,
    pub(super) in_tree: usize,
    /// Bodies whose proxies are out of date.
    pub(super) changed: Vec<u32>,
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
            self.padded_aabbs.resize(slot as usize + 1, PackedAabb::NONE);
            self.swept_aabbs.resize(slot as usize + 1, PackedAabb::NONE);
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
        let is_held = |bounds: &Aabb| proxy.layer == ProxyKind::Moving && proxy.bounds.contains(bounds);
        let round = (proxy.radius > 0.0).then(|| body.track(dt).grown(proxy.radius.into()));
        match round.filter(is_held).or_else(|| Some(body.swept(dt)).filter(is_held)) {
            Some(swept) => self.swept_aabbs[body.id.index()] = PackedAabb::new(&self.grid.layout, &swept),
            None => self.touch(body.id.slot),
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
                self.pack(slot, bodies, dt);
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
        let fitting = layout.refitted(&self.grid.bounds);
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
        let Some(body) = body.filter(|body| !body.parts.rough_bounds().is_empty()) else {
            *proxy = Proxy { listed: proxy.listed, leaf: proxy.leaf, ..Proxy::default() };
            return;
        };
        proxy.fit(body, dt, &self.grid.layout, self.is_quiet, self.wide.len());
        self.static_proxies[slot as usize] = StaticProxy::new(body);
        note_large_mesh(&mut self.large_meshes, slot, &self.static_proxies);
        if proxy.layer == ProxyKind::Wide {
            self.wide.push(Wide::new(body, proxy.bounds, dt));
            proxy.bounds = Aabb::EMPTY;
            return;
        }
        if !std::mem::replace(&mut proxy.listed, true) {
            self.movers.push(slot);
        }
        stamp(&mut self.grid, body, proxy);
    }

    /// Packs the boxes of a body that has been placed.
    fn pack(&mut self, slot: u32, bodies: &Bodies, dt: f64) {
        let (layout, proxy) = (&self.grid.layout, &self.proxies[slot as usize]);
        let padded = PackedAabb::new(layout, &proxy.bounds);
        let moving = (proxy.layer == ProxyKind::Moving).then(|| bodies.at(slot)).flatten();
        self.swept_aabbs[slot as usize] = moving.map_or(padded, |body| PackedAabb::new(layout, &body.swept(dt)));
        self.padded_aabbs[slot as usize] = padded;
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
        let solid = || bodies.slots().iter().flatten().filter(|body| !body.parts.rough_bounds().is_empty());
        let are_few = solid().filter(|body| is_huge(body)).count() <= HUGE_BODIES;
        let bounded = solid()
            .filter(|body| !(are_few && is_huge(body)))
            .map(|body| body.swept(dt))
            .filter(|bounds| !is_endless(bounds));
        let sizes = solid().map(|body| if body.moves() { body.parts.bounds().size().largest() } else { 0.0 });
        let (count, bounds) = (solid().count(), bounded.fold(Aabb::EMPTY, |all, bounds| all.union(&bounds)));
        let grain = sizes.map(|size| min(size, COARSEST)).sum::<f64>() / count.max(1) as f64;
        self.grid.reset(GridLayout::new(&bounds, reach, grain, count));
        self.proxies.iter_mut().for_each(|proxy| *proxy = Proxy { settles: proxy.settles, ..Proxy::default() });
        self.movers.clear();
        self.large_meshes.clear();
        self.wide.clear();
        self.teams.forget();
        (self.still_cost, self.stale_cost) = (0, 0);
        for body in solid() {
            let proxy = &mut self.proxies[body.id.index()];
            proxy.fit(body, dt, &self.grid.layout, self.is_quiet, self.wide.len());
            self.static_proxies[body.id.index()] = StaticProxy::new(body);
            note_large_mesh(&mut self.large_meshes, body.id.slot, &self.static_proxies);
            if proxy.layer == ProxyKind::Wide {
                self.wide.push(Wide::new(body, std::mem::take(&mut proxy.bounds), dt));
            } else if proxy.layer == ProxyKind::Fresh && proxy.settles < self.tick {
                proxy.layer = ProxyKind::Still;
                stamp(&mut self.grid, body, proxy);
                self.still_cost += self.grid.layout.cells_under(&proxy.bounds);
            } else {
                self.movers.push(body.id.slot);
            }
        }
        self.grid.keep();
        (0..self.proxies.len() as u32).for_each(|slot| self.pack(slot, bodies, dt));
        let still = (0..).zip(&self.proxies).filter(|(_, proxy)| proxy.layer == ProxyKind::Still);
        self.builder.build(&mut self.still, still.map(|(slot, proxy)| (slot, proxy.bounds)));
        self.build_moving(bodies);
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
}

fn note_large_mesh(slots: &mut Vec<u32>, slot: u32, proxies: &[StaticProxy]) {
    if proxies[slot as usize].is_large_mesh() && slots.len() < LARGE_MESHES && !slots.contains(&slot) {
        slots.push(slot);
    }
}

pub(super) fn is_endless(bounds: &Aabb) -> bool {
    bounds.size().largest() > limits::COORDINATE
}

/// Stamps a large body that stands still piece by piece, so that the air over terrain and between towers stays clear.
fn stamp(grid: &mut Grid, body: &BodyState, proxy: &Proxy) {
    let (slot, width) = (body.id.slot, grid.layout.width);
    if proxy.layer == ProxyKind::Moving || proxy.bounds.size().largest() < 4.0 * width {
        return grid.stamp(slot, &proxy.bounds);
    }
    if let [part] = &body.parts.list[..]
        && let pose = body.pose_of(part)
        && let Some(terrain) = part.definition.shape.terrain().filter(|_| pose.rotation * Vec3::Y == Vec3::Y)
        && proxy.layer == ProxyKind::Still
        && !grid.layout.wraps(&proxy.bounds)
    {
        return grid.stamp_ground(slot, &proxy.bounds, |point, reach| terrain.ceiling(pose, point, reach));
    }
    grid.stamp_pieces(slot, |visit| {
        for part in body.parts.list.iter().filter(|part| !part.is_removed) {
            let (pose, shape) = (body.pose_of(part), &part.definition.shape);
            let piece = max(width, shape.bounds().size().largest() / 512.0);
            shape.cover(piece, &mut |bounds| visit(bounds.placed(pose)));
        }
    });
}
