//! The store of projectiles in open air: pages, each a structure of arrays.
//!
//! A page fits the first-level cache, is the unit of parallel work, and closes its own gaps. Memory grows a page at a
//! time, so there is never a copy of it all, nor half of it unused.

use std::mem::offset_of;
use std::ops::{Deref, DerefMut, Range};
use std::sync::Arc;

use super::integrator::Medium;
use super::round::{Arrival, Flying, Round, Tag};
use crate::ballistics::{Job, Lock};
use crate::base::{
    Digest, Hasher, Point, ProjectileId, Read, Real, Stored, Substep, Value, Vec3, Writer, each_axis, layout, limits,
    prefetch, prefetch_lines,
};
use crate::collision::PATHS;
use crate::model::Library;

pub(super) const PAGE: usize = PATHS;

/// A vector for each projectile of a page.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Columns<T>(pub [[T; PAGE]; 3]);

impl<T: Copy + Default> Default for Columns<T> {
    fn default() -> Self {
        Self([[T::default(); PAGE]; 3])
    }
}

impl<T: Copy> Columns<T>
where
    Vec3: From<[T; 3]> + Into<[T; 3]>,
{
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Vec3 {
        Vec3::from([self.0[0][lane], self.0[1][lane], self.0[2][lane]])
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, value: Vec3) {
        [self.0[0][lane], self.0[1][lane], self.0[2][lane]] = value.into();
    }
}

impl Columns<f64> {
    #[inline(always)]
    pub fn load<R: Real>(&self, like: R, lane: usize) -> [R; 3] {
        each_axis!(|axis| like.load(&self.0[axis], lane))
    }

    #[inline(always)]
    pub fn store<R: Real>(&mut self, value: [R; 3], lane: usize) {
        each_axis!(|axis| value[axis].store(&mut self.0[axis], lane));
    }
}

#[derive(Clone)]
pub(crate) struct Page {
    flight: Box<PageColumns>,
    /// Snapshots share these until a projectile of the page comes, goes or hits something.
    tags: Arc<[Tag; PAGE]>,
    /// A copy of their targets, once any has had one. Homing reads these in every step, and the tags are nine times the size.
    targets: Option<Box<Targets>>,
    /// Each one's [lifetime](crate::ballistics::Start::lifetime), once any has had a motor. It is NaN until it is looked up.
    lifetimes: Option<Box<[f64; PAGE]>>,
}

type Targets = [Option<Lock>; PAGE];

#[inline(always)]
fn note_target(targets: &mut Option<Box<Targets>>, lane: usize, target: Option<Lock>) {
    if targets.is_some() || target.is_some() {
        targets.get_or_insert_with(|| Box::new([None; PAGE]))[lane] = target;
    }
}

/// All of a page but its tags. It is `Copy` so that a snapshot copies it directly, and not through the stack.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct PageColumns {
    pub(super) position: Columns<f64>,
    pub(super) velocity: Columns<f64>,
    pub(super) expires: [f64; PAGE],
    /// How far each has come in this tick. It is only for drawing, so `f32` will do.
    pub(super) moved: Columns<f32>,
    pub(super) len: usize,
    /// One of them may have a trail.
    trailed: bool,
    /// To the end of the cache line.
    _gap: [u64; 6],
    /// Only read in air.
    pub(super) rate: [f64; PAGE],
    pub(super) version: [u16; PAGE],
}

impl PageColumns {
    #[inline(always)]
    fn set_columns(&mut self, lane: usize, flying: &Flying) {
        self.position.set(lane, flying.point.position);
        self.velocity.set(lane, flying.point.velocity);
        self.moved.set(lane, flying.point.position - flying.last);
        self.rate[lane] = flying.rate;
        (self.version[lane], self.expires[lane]) = (flying.round.version, flying.round.expires);
    }
}

impl Deref for Page {
    type Target = PageColumns;

    #[inline(always)]
    fn deref(&self) -> &PageColumns {
        &self.flight
    }
}

impl DerefMut for Page {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut PageColumns {
        &mut self.flight
    }
}

impl Page {
    pub const SIZE: usize = PAGE;

    fn new() -> Self {
        let flight = Box::new(PageColumns {
            position: Columns::default(),
            velocity: Columns::default(),
            expires: [0.0; PAGE],
            moved: Columns::default(),
            rate: [0.0; PAGE],
            version: [0; PAGE],
            len: 0,
            trailed: false,
            _gap: [0; 6],
        });
        Self { flight, tags: Arc::new([Tag::UNUSED; PAGE]), targets: None, lifetimes: None }
    }

    fn copy_from(&mut self, other: &Self) {
        *self.flight = *other.flight;
        self.targets.clone_from(&other.targets);
        self.lifetimes.clone_from(&other.lifetimes);
        if !Arc::ptr_eq(&self.tags, &other.tags) {
            self.tags = other.tags.clone();
        }
    }

    #[inline(always)]
    pub(super) fn set_tag(&mut self, lane: usize, tag: &Tag) {
        self.trailed |= tag.trailed;
        note_target(&mut self.targets, lane, tag.target);
        self.lifetimes.iter_mut().for_each(|lifetimes| lifetimes[lane] = f64::NAN);
        Arc::make_mut(&mut self.tags)[lane] = *tag;
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn tag(&self, lane: usize) -> &Tag {
        &self.tags[lane]
    }

    #[inline(always)]
    pub(super) fn prefetch_targets(&self) {
        self.targets.iter().for_each(|targets| prefetch_lines(&**targets, size_of::<Targets>() / 64));
    }

    #[inline(always)]
    pub(super) fn targets(&self) -> &Targets {
        self.targets.as_deref().unwrap_or(&[None; PAGE])
    }

    /// When each of these lanes was fired, in its own time. `look_up` gives the lifetime of one whose is not known.
    #[inline(always)]
    pub(super) fn births(&mut self, lanes: Range<usize>, look_up: impl Fn(&Round) -> f64) -> impl Iterator<Item = f64> {
        let Self { flight, tags, lifetimes, .. } = self;
        let lifetimes = &mut lifetimes.get_or_insert_with(|| Box::new([f64::NAN; PAGE]))[lanes.clone()];
        if lifetimes.iter().fold(false, |any, lifetime| any | lifetime.is_nan()) {
            for (lane, lifetime) in lanes.clone().zip(&mut *lifetimes).filter(|(_, lifetime)| lifetime.is_nan()) {
                *lifetime =
                    look_up(&Round { tag: tags[lane], version: flight.version[lane], expires: flight.expires[lane] });
            }
        }
        flight.expires[lanes].iter().zip(&*lifetimes).map(|(expires, lifetime)| expires - lifetime)
    }

    #[inline]
    pub fn version(&self, lane: usize) -> u16 {
        self.version[lane]
    }

    /// Asks for these lanes' share of the memory that the kernel reads.
    #[inline(always)]
    pub(super) fn prefetch(&self, mut lanes: Range<usize>, air: bool) {
        // In WebAssembly a prefetch is a load, and loads overlap best when they come together.
        if cfg!(target_arch = "wasm32") {
            lanes = 0..if lanes.start == 0 { PAGE } else { 0 };
        }
        let bytes_a_lane =
            if air { size_of::<PageColumns>() } else { offset_of!(PageColumns, rate) }.div_ceil(16 * PAGE) * 16;
        (0..(lanes.len() * bytes_a_lane).div_ceil(64))
            .for_each(|line| prefetch(&*self.flight, lanes.start * bytes_a_lane + 64 * line));
    }

    #[inline(always)]
    pub fn prefetch_tag(&self, lane: usize) {
        [0, size_of::<Tag>() - 1].into_iter().for_each(|offset| prefetch(&self.tags[lane], offset));
        prefetch(&self.version[lane], 0);
    }

    #[inline]
    pub fn round(&self, lane: usize) -> Round {
        Round { tag: self.tags[lane], version: self.version[lane], expires: self.expires[lane] }
    }

    #[inline]
    pub fn get(&self, lane: usize) -> Flying {
        let position = self.position.get(lane);
        Flying {
            round: self.round(lane),
            point: Point::new(position, self.velocity.get(lane)),
            rate: self.rate[lane],
            last: position - self.moved.get(lane),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, flying: &Flying) {
        self.set_tag(lane, &flying.round.tag);
        self.flight.set_columns(lane, flying);
    }

    /// Fills the gaps of these pages in order.
    pub fn fill(pages: &mut [Self], mut arrivals: &[Arrival], medium: &Medium, library: &Library) {
        for Self { flight, tags, targets, lifetimes } in pages {
            if arrivals.is_empty() {
                break;
            }
            let first = flight.len;
            let Some(own @ [_, ..]) = arrivals.split_off(..arrivals.len().min(PAGE - first)) else { continue };
            let tags = Arc::make_mut(tags);
            lifetimes.iter_mut().for_each(|lifetimes| lifetimes[first..].fill(f64::NAN));
            for (lane, &Arrival { round, point }) in (first..PAGE).zip(own) {
                (tags[lane], flight.trailed) = (round.tag, flight.trailed | round.tag.trailed);
                note_target(targets, lane, round.tag.target);
                let rate = medium.first_rate(library.version(round.version), point);
                flight.set_columns(lane, &Flying { round, point, rate, last: point.position });
            }
            flight.len += own.len();
        }
    }

    /// The last one takes its place.
    #[inline]
    pub fn remove(&mut self, lane: usize) {
        self.len -= 1;
        let (lane, last) = (lane % PAGE, self.len % PAGE);
        if lane == last {
            return;
        }
        Arc::make_mut(&mut self.tags).copy_within(last..=last, lane);
        self.targets.iter_mut().for_each(|targets| targets[lane] = targets[last]);
        self.lifetimes.iter_mut().for_each(|lifetimes| lifetimes[lane] = lifetimes[last]);
        let PageColumns { position, velocity, expires, moved, rate, version, .. } = &mut *self.flight;
        let columns = position.0.iter_mut().chain(&mut velocity.0).chain([expires, rate]);
        columns.for_each(|column| column[lane] = column[last]);
        moved.0.iter_mut().for_each(|column| column[lane] = column[last]);
        version[lane] = version[last];
    }

    /// The last of all these pages takes its place, so that their gaps are all at the end, and are cheap to fill.
    #[inline]
    pub fn remove_among(pages: &mut &mut [Self], page: usize, lane: usize) {
        while pages.last().is_some_and(|last| last.len == 0) {
            pages.split_off_last_mut();
        }
        let [page, .., last] = &mut pages[page..] else { return pages[page].remove(lane) };
        last.len -= 1;
        let (lane, from) = (lane % PAGE, last.len % PAGE);
        page.set_tag(lane, &last.tags[from]);
        page.position.set(lane, last.position.get(from));
        page.velocity.set(lane, last.velocity.get(from));
        (0..3).for_each(|axis| page.moved.0[axis][lane] = last.moved.0[axis][from]);
        (page.expires[lane], page.rate[lane]) = (last.expires[from], last.rate[from]);
        page.version[lane] = last.version[from];
    }

    /// The lanes of the projectiles that the host has not removed.
    #[inline]
    pub fn live_lanes(&self) -> impl Iterator<Item = usize> {
        (0..self.len.min(PAGE)).filter(|&lane| self.expires[lane] != Round::REMOVED)
    }

    /// Asks for one lane's share of the memory that drawing reads, which is nearly all but the velocities.
    #[inline(always)]
    pub fn prefetch_drawn(&self, lane: usize) {
        let (offset, skipped) = (64 * lane, offset_of!(PageColumns, velocity)..offset_of!(PageColumns, expires));
        prefetch(&*self.flight, offset + if offset < skipped.start { 0 } else { skipped.len() });
    }

    /// A projectile's position, and how far it has moved in this tick.
    #[inline]
    pub fn drawn(&self, lane: usize) -> (Vec3, [f32; 3]) {
        (self.position.get(lane), each_axis!(|axis| self.moved.0[axis][lane]))
    }

    pub fn iter(&self) -> impl Iterator<Item = Flying> {
        (0..self.len).map(|lane| self.get(lane))
    }

    #[inline]
    pub fn point(&self, lane: usize) -> Point {
        Point::new(self.position.get(lane), self.velocity.get(lane))
    }

    /// Whether any of its projectiles is of a `wanted` version of ammunition.
    #[inline]
    pub fn has_any(&self, wanted: impl Fn(u16) -> bool) -> bool {
        self.only_version().map_or_else(|| self.version[..self.len.min(PAGE)].iter().copied().any(&wanted), &wanted)
    }

    /// The version of all its projectiles, if they have the same. Most pages hold one kind.
    #[inline(always)]
    pub fn only_version(&self) -> Option<u16> {
        let (&first, others) = self.version[..self.len.min(PAGE)].split_first()?;
        (others.iter().fold(0, |differ, version| differ | (version ^ first)) == 0).then_some(first)
    }
}

#[derive(Default)]
pub(crate) struct Store {
    pages: Vec<Page>,
    /// How many pages are in use. The rest are empty, and kept for later.
    used: usize,
    /// Every page before this one is full.
    first_gap: usize,
    len: usize,
}

impl Store {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages[..self.used]
    }

    /// [`Self::recount`] must follow any removal.
    pub fn pages_mut(&mut self) -> &mut [Page] {
        &mut self.pages[..self.used]
    }

    pub fn recount(&mut self) {
        self.used = self.pages().iter().rposition(|page| page.len > 0).map_or(0, |last| last + 1);
        self.len = self.pages().iter().map(|page| page.len).sum();
        self.first_gap = 0;
    }

    /// Counts so many more, and opens pages until there are gaps for them. They must then be [filled](Page::fill).
    pub fn expect(&mut self, count: usize) {
        self.len += count;
        self.used = self.used.max(self.len.div_ceil(PAGE));
        self.pages.resize_with(self.pages.len().max(self.used), Page::new);
    }

    /// Puts it in the first gap, and returns its [place](Self::places).
    #[inline(always)]
    pub fn push(&mut self, flying: &Flying) -> usize {
        while self.first_gap < self.used && self.pages[self.first_gap].len == PAGE {
            self.first_gap += 1;
        }
        if self.first_gap == self.pages.len() {
            self.pages.push(Page::new());
        }
        self.used = self.used.max(self.first_gap + 1);
        let page = &mut self.pages[self.first_gap];
        let lane = page.len;
        page.set(lane, flying);
        page.len += 1;
        self.len += 1;
        self.first_gap * PAGE + lane
    }

    pub fn iter(&self) -> impl Iterator<Item = Flying> {
        self.pages().iter().flat_map(|page| page.iter())
    }

    /// Each one's id, with a number for [`Self::change`] that holds until the next step.
    pub fn places(&self) -> impl Iterator<Item = (ProjectileId, usize)> {
        let pages = self.pages().iter().enumerate();
        pages.flat_map(|(index, page)| (0..page.len).map(move |lane| (page.tags[lane].id, index * PAGE + lane)))
    }

    pub fn change<T>(&mut self, place: usize, change: impl FnOnce(&mut Flying) -> T) -> T {
        let page = &mut self.pages[place / PAGE];
        let mut flying = page.get(place % PAGE);
        let result = change(&mut flying);
        page.set(place % PAGE, &flying);
        result
    }

    pub fn change_all(&mut self, mut change: impl FnMut(&mut Flying)) {
        for index in 0..self.used {
            (0..self.pages[index].len).for_each(|lane| self.change(index * PAGE + lane, &mut change));
        }
    }

    /// The kernel reads lanes past the end, so none may name a version of ammunition that has been freed.
    pub fn clear_spare_lanes(&mut self) {
        for page in &mut self.pages {
            let len = page.len;
            page.version[len..].fill(0);
        }
    }

    /// Visits those that have a trail.
    pub fn each_trailed(&mut self, mut visit: impl FnMut(&Flying)) {
        for page in self.pages_mut().iter_mut().filter(|page| page.trailed) {
            page.trailed = page.iter().filter(|flying| flying.round.tag.trailed).inspect(&mut visit).count() > 0;
        }
    }

    /// Takes those that are `wanted` out of the pages that may have any, as jobs for the solver. [`Self::recount`] must follow.
    #[inline]
    pub fn hand_over(
        &mut self,
        may_have: impl Fn(&Page) -> bool,
        slice: &Substep,
        jobs: &mut Vec<Job>,
        mut wanted: impl FnMut(&Page, usize) -> bool,
    ) {
        for page in self.pages_mut().iter_mut().filter(|page| may_have(page)) {
            for lane in (0..page.len()).rev() {
                if wanted(page, lane) {
                    let flying = page.get(lane);
                    jobs.push(Job::Fly(Flying {
                        last: if slice.start > 0.0 { flying.last } else { flying.point.position },
                        ..flying
                    }));
                    page.remove(lane);
                }
            }
        }
    }
}

impl Clone for Store {
    fn clone(&self) -> Self {
        Self { pages: self.pages().to_vec(), ..*self }
    }

    fn clone_from(&mut self, other: &Self) {
        let shared = self.pages.len().min(other.used);
        self.pages.iter_mut().zip(other.pages()).for_each(|(page, other)| page.copy_from(other));
        // The kernel reads lanes past the end, so none may name ammunition that the other world lacks.
        self.pages[shared..].iter_mut().for_each(|page| (page.len, page.version) = (0, [0; PAGE]));
        self.pages.extend_from_slice(&other.pages()[shared..]);
        (self.used, self.first_gap, self.len) = (other.used, other.first_gap, other.len);
    }
}

impl Digest for Store {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.len);
        // Hashing each by itself lets the processor overlap them.
        self.iter().for_each(|flying| Hasher::default().add(&flying).finish().digest(hasher));
    }
}

/// A list of projectiles. `runs` only keeps a loaded world's in the same order as the saved one's from then on:
/// it says how many each page held, and a version with other pages may pass over it.
impl Stored for Store {
    fn write(&self, out: &mut Writer) {
        out.record(layout!(Store: projectiles runs), |out| {
            out.list(|out| self.iter().for_each(|flying| flying.write(out)));
            out.each(self.pages().iter().map(|page| &page.len));
        });
    }

    fn read(value: Value) -> Read<Self> {
        let (mut record, mut store) = (value.record()?, Self::default());
        let (projectiles, runs): (Vec<Flying>, Vec<usize>) = (record.get("projectiles")?, record.get("runs")?);
        let mut projectiles = projectiles.iter();
        for run in runs.into_iter().take(limits::PROJECTILES / PAGE + 1) {
            store.pages.push(Page::new());
            (store.first_gap, store.used) = (store.pages.len() - 1, store.pages.len());
            projectiles.by_ref().take(run.min(PAGE)).for_each(|flying| _ = store.push(flying));
        }
        store.first_gap = 0;
        projectiles.for_each(|flying| _ = store.push(flying));
        Ok(store)
    }
}
