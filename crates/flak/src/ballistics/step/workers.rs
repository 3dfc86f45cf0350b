//! Parallel flight: shares out the pages and jobs of one wave among the workers.
//!
//! A projectile's outcome depends on no other's, and what workers report is sorted afterwards. So it does not matter
//! who takes which share.

use std::sync::{Arc, Mutex, PoisonError};

use super::sort::Run;
use crate::ballistics::{
    Arrival, Batch, Candidate, Flying, Forces, Fuzes, Inside, Job, Kernel, Known, Lookout, Output, Page, Solver,
    StaticHit, Store,
};
use crate::base::{Executor, Substep, limits, max};
use crate::collision::{Bodies, BroadPhase, Precasts, QueryFilter, Scene};
use crate::model::Event;

/// How much a worker takes at a time.
const PAGES_A_SHARE: usize = 16;
const JOBS_A_SHARE: usize = 128;
/// The grid's reach may shrink once in this many ticks.
const PATIENCE: u32 = 512;

/// What every worker of a wave reads.
pub(super) struct Wave<'a> {
    pub scene: Scene<'a>,
    pub forces: Forces<'a>,
    pub slice: &'a Substep,
    pub insides: &'a [Inside],
    pub fuzes: &'a Fuzes,
    pub lookout: &'a Lookout,
    pub seed: u64,
}

/// Statistics of path length against the grid's reach, for tuning the grid.
#[derive(Clone, Copy, Default)]
struct Reaches {
    flown: usize,
    too_long: usize,
    too_long_sum: f64,
    longest: f64,
}

#[derive(Default)]
struct Worker {
    batch: Batch,
    /// Those of the present share.
    candidates: Vec<Candidate>,
    static_hits: Vec<StaticHit>,
    precasts: Precasts,
    out: Output,
    /// Of the events in that, found while they are still in cache.
    runs: Vec<Run>,
    reaches: Reaches,
}

#[derive(Default)]
pub(crate) struct Workers {
    pub executor: Option<Arc<dyn Executor>>,
    /// Scratch buffers, reused to avoid allocation.
    pub jobs: Vec<Job>,
    /// The store expects these. The next wave puts each in its page just before it flies that.
    pub arrivals: Vec<Arrival>,
    landing: Vec<Flying>,
    workers: Vec<Mutex<Worker>>,
    /// The longest reach lately, and over how many ticks.
    lately: (f64, u32),
}

enum Share<'a> {
    Pages(&'a mut [Page], &'a [Arrival]),
    Jobs(&'a [Job]),
}

/// A panic in a step leaves nothing that the next must not see.
fn unlocked(worker: &mut Mutex<Worker>) -> &mut Worker {
    worker.get_mut().unwrap_or_else(PoisonError::into_inner)
}

/// Calls `work` on each of the threads with its number, and with shares to take for as long as there are any.
pub(crate) fn share_out<T>(
    executor: Option<&dyn Executor>,
    threads: usize,
    mut shares: impl Iterator<Item = T> + Send,
    work: impl Fn(usize, &mut dyn Iterator<Item = T>) + Sync,
) {
    let Some(executor) = executor.filter(|_| threads > 1) else { return work(0, &mut shares) };
    let shares = Mutex::new(shares);
    let next = || shares.lock().unwrap_or_else(PoisonError::into_inner).next();
    executor.run(threads, &|index| work(index, &mut std::iter::from_fn(next)));
}

impl Workers {
    fn grow(&mut self, count: usize) {
        if self.workers.len() < count {
            self.workers.resize_with(count, Mutex::default);
        }
    }

    /// Where the serial parts of a step report.
    pub fn first(&mut self) -> &mut Output {
        self.grow(1);
        &mut unlocked(&mut self.workers[0]).out
    }

    /// Events may be added to these. Only [`Self::edit_events`] may change or remove any.
    pub fn outputs(&mut self) -> impl Iterator<Item = &mut Output> {
        self.workers.iter_mut().map(|worker| &mut unlocked(worker).out)
    }

    pub fn edit_events(&mut self, mut edit: impl FnMut(&mut Vec<Event>)) {
        for worker in self.workers.iter_mut().map(unlocked) {
            edit(&mut worker.out.events);
            worker.runs.clear();
        }
    }

    /// How many threads to use for work that is worth no more than `most`.
    pub fn threads(&self, most: usize) -> usize {
        self.executor.as_ref().map_or(1, |executor| executor.threads()).min(most).clamp(1, limits::THREADS)
    }

    pub(super) fn run(&mut self, wave: &Wave, pages: &mut [Page], jobs: &[Job]) {
        let threads = self.threads((pages.len().div_ceil(PAGES_A_SHARE) + jobs.len().div_ceil(JOBS_A_SHARE)) / 2);
        self.grow(threads);
        let mut all_arrivals = std::mem::take(&mut self.arrivals);
        let mut arrivals = &all_arrivals[..];
        let pages = pages.chunks_mut(PAGES_A_SHARE).map(move |pages| {
            let gaps = if arrivals.is_empty() { 0 } else { pages.iter().map(|page| Page::SIZE - page.len()).sum() };
            Share::Pages(pages, arrivals.split_off(..gaps.min(arrivals.len())).unwrap_or_default())
        });
        let shares = jobs.chunks(JOBS_A_SHARE).map(Share::Jobs).chain(pages);
        share_out(self.executor.as_deref(), threads, shares, |index, shares| {
            let worker = &mut *self.workers[index].lock().unwrap_or_else(PoisonError::into_inner);
            worker.batch.bending.gathered.beacons.clear();
            for share in shares {
                worker.take(wave, share);
                Run::find(&mut worker.runs, &worker.out.events, index, wave.scene.bodies.now);
            }
        });
        all_arrivals.clear();
        self.arrivals = all_arrivals;
    }

    /// Shares other work out among at most so many threads, each with its own output.
    pub fn share<T>(
        &mut self,
        most: usize,
        shares: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut Output, T) + Sync,
    ) {
        let threads = self.threads(most);
        self.grow(threads);
        share_out(self.executor.as_deref(), threads, shares, |index, shares| {
            let worker = &mut *self.workers[index].lock().unwrap_or_else(PoisonError::into_inner);
            shares.for_each(|share| work(&mut worker.out, share));
        });
    }

    /// The runs of every worker's events. The list must be cleared before there are any more.
    pub(super) fn runs(&mut self, bodies: &Bodies) -> &mut Vec<Run> {
        self.grow(1);
        for (index, worker) in self.workers.iter_mut().map(unlocked).enumerate() {
            Run::find(&mut worker.runs, &worker.out.events, index, bodies);
        }
        let mut workers = self.workers.iter_mut().map(unlocked);
        let first = workers.next().expect("one is hired");
        workers.for_each(|worker| first.runs.append(&mut worker.runs));
        &mut first.runs
    }

    /// Moves one list of every worker's onto the end of `into`, in order of `key`.
    pub fn collect<T, K: Ord>(
        &mut self,
        into: &mut Vec<T>,
        list: fn(&mut Output) -> &mut Vec<T>,
        key: impl Fn(&T) -> K,
    ) {
        let first = into.len();
        self.outputs().for_each(|out| into.append(list(out)));
        into[first..].sort_unstable_by_key(key);
    }

    /// Gathers all that waits for its turn into the first worker's output.
    pub fn gather_waiting(&mut self) -> &mut Output {
        self.grow(1);
        let mut outputs = self.outputs();
        let first = outputs.next().expect("one is hired");
        outputs.for_each(|out| first.waiting.append(&mut out.waiting));
        first
    }

    /// Puts the projectiles that jobs have left in the air into the store.
    pub fn land(&mut self, store: &mut Store) {
        let mut landing = std::mem::take(&mut self.landing);
        self.collect(&mut landing, |out| &mut out.flying, |flying| flying.round.tag.id);
        landing.drain(..).for_each(|flying| _ = store.push(&flying));
        self.landing = landing;
    }

    /// Fits the grid's reach to the paths of the last tick.
    pub fn tune(&mut self, index: &mut BroadPhase) {
        let mut all = Reaches::default();
        for one in self.workers.iter_mut().map(|worker| std::mem::take(&mut unlocked(worker).reaches)) {
            (all.flown, all.too_long) = (all.flown + one.flown, all.too_long + one.too_long);
            (all.too_long_sum, all.longest) = (all.too_long_sum + one.too_long_sum, max(all.longest, one.longest));
        }
        index.set_traffic(all.flown);
        let reach = index.grid.layout.reach;
        self.lately = (max(self.lately.0, all.longest), self.lately.1 + 1);
        if all.too_long > 8 + all.flown / 200 {
            let mean = all.too_long_sum / all.too_long as f64;
            index.set_reach(max(1.1 * reach, 1.02 * all.longest.min(1.6 * mean)));
        } else if self.lately.1 >= PATIENCE {
            let (longest, _) = std::mem::take(&mut self.lately);
            if longest > 0.0 && longest < 0.5 * reach {
                index.set_reach(1.1 * longest);
            }
        }
    }
}

impl Worker {
    fn take(&mut self, wave: &Wave, share: Share) {
        let (Wave { scene, forces, slice, .. }, medium) = (wave, wave.forces.medium);
        let mut solver = Solver::new(scene, *forces, wave.fuzes, slice, wave.seed, &mut self.out);
        let mut pages = match share {
            Share::Jobs(jobs) => return jobs.iter().for_each(|job| solver.work(job, wave.insides)),
            Share::Pages(pages, arrivals) => {
                Page::fill(pages, arrivals, medium, scene.library);
                pages
            }
        };
        let kernel = Kernel {
            scene,
            forces: *forces,
            slice,
            medium: &forces.kernel_medium(),
            buckets: scene.library.buckets(),
            broad_phase: scene.broad_phase,
            fuzes: wave.fuzes,
            lookout: wave.lookout,
            seconds: slice.end - slice.start,
            deadline: slice.deadline(),
            continues: slice.start > 0.0,
            pad: medium.sag(slice.end - slice.start) + Scene::MARGIN,
            radii: scene.library.radii(),
        };
        self.candidates.clear();
        self.candidates.reserve(pages.len() * Page::SIZE);
        kernel.run(pages, &mut self.batch, &mut self.candidates);
        self.reaches.flown += pages.iter().map(|page| page.len()).sum::<usize>();

        // These will fill the gaps.
        if let Some(last) = pages.iter().rfind(|page| page.len() > 0) {
            (0..last.len()).rev().take(self.candidates.len() / 2).for_each(|lane| last.prefetch_tag(lane));
        }
        // Going from the last to the first, one that fills a gap has had its turn.
        self.static_hits.resize(Scene::STATIC_BATCH, StaticHit::Clear);
        for candidates in self.candidates.rchunks(Scene::STATIC_BATCH) {
            let static_hits = &mut self.static_hits[..candidates.len()];
            let is_cast = |it: &Candidate| {
                it.stands && kernel.radius(pages[usize::from(it.page)].version(usize::from(it.lane))) == 0.0
            };
            scene.precast(
                candidates.len(),
                |place| is_cast(&candidates[place]).then(|| candidates[place].path(slice)),
                &mut self.precasts,
            );

            for (place, (candidate, static_hit)) in candidates.iter().zip(&mut *static_hits).enumerate() {
                let (page, lane) = (&pages[usize::from(candidate.page)], usize::from(candidate.lane));
                *static_hit = StaticHit::Unsure(None);
                if candidate.stands {
                    let radius = kernel.radius(page.version(lane));
                    self.reaches.note(kernel.reach(candidate) + radius, scene.broad_phase.grid.layout.reach);
                    if radius == 0.0 {
                        scene.static_hit(
                            candidate,
                            slice,
                            Known { precast: self.precasts.get(place), tag: page.tag(lane) },
                            static_hit,
                        );
                    }
                }
                if !matches!(static_hit, StaticHit::Clear) {
                    page.prefetch_tag(lane);
                }
            }
            scene.prefetch(static_hits);
            for (place, (candidate, static_hit)) in candidates.iter().zip(&*static_hits).enumerate().rev() {
                if matches!(static_hit, StaticHit::Clear) {
                    continue;
                }
                let (page, lane, mut hit) =
                    (&mut pages[usize::from(candidate.page)], usize::from(candidate.lane), None);
                if candidate.stands {
                    let probe = QueryFilter::of(scene, scene.library.version(page.version(lane)), page.tag(lane), None);
                    scene.confirm(
                        candidate,
                        slice,
                        &QueryFilter { precast: self.precasts.get(place), ..probe },
                        static_hit,
                        &mut hit,
                    );
                    if hit.is_none() {
                        continue;
                    }
                }
                let mut flying = kernel.rewound(candidate, page);
                // The solver finds a hit in slowed time again, with the projectile's own velocity.
                let was_slowed = kernel.unslow(&mut flying);
                let hit = hit.as_ref().filter(|_| !was_slowed);
                match solver.fly(&flying, hit, candidate.cleared()) {
                    Some(flying) => page.set(lane, &flying),
                    None => Page::remove_among(&mut pages, candidate.page.into(), lane),
                }
            }
        }
    }
}

impl Reaches {
    #[inline]
    fn note(&mut self, reach: f64, limit: f64) {
        self.longest = max(self.longest, reach);
        if reach > limit {
            (self.too_long, self.too_long_sum) = (self.too_long + 1, self.too_long_sum + reach);
        }
    }
}
