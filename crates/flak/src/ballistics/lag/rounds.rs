//! Takes the rewound projectiles through a step: starts them, shares them out, and takes in what they did.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Lag;
use super::flight::{Flight, Progress, Queued, SHARE, report_late};
use super::rewound::{Phase, Rewound};
use crate::ballistics::{Flying, Job, Launch, Output, PathCorner, Simulation, State};
use crate::base::{ALLOWANCE, Aabb, Hashed, Substep, TotalSort, limits, max};
use crate::collision::{BodiesAt, Past, PastBodies, PastTick};
use crate::model::Travel;

/// The turns of so many seconds are taken together, before those shots and what they throw fly on.
const TOGETHER: f64 = 0.01;

/// Spall or a fragment of a rewound shot, with that shot's lag and the step that it was in.
pub(crate) type Thrown = (Job, f64, u64);

/// Kept for its memory.
#[derive(Default)]
pub(crate) struct LagScratch {
    /// This step is in the history.
    pub(super) is_open: bool,
    pub(super) spare: Vec<Hashed<PastTick>>,
    pub(super) alive: Vec<bool>,
    /// The shots that leave in this step, each with its lag, in order of time.
    leaving: Vec<(Launch, f64)>,
    pub(super) bodies: PastBodies,
    /// Of each rewound shot.
    progress: Vec<Progress>,
    turns: BinaryHeap<Reverse<Queued>>,
    thrown: Vec<Thrown>,
    boxes: Vec<Aabb>,
    out: Output,
}

impl Simulation {
    /// Keeps from the plain path the shots that are rewound or late, and leave in this tick.
    pub(super) fn hold_back(&mut self, tick: &Substep) {
        let (State { waiting, lag, .. }, leaving) = (&mut self.state, &mut self.past.leaving);
        if lag.marks.is_empty() {
            return;
        }
        waiting.retain(|launch| {
            let time = max(launch.time - tick.clock.0, 0.0);
            let mark = lag.marks.get(launch.round.tag.id).filter(|_| time < tick.end || time == 0.0);
            let mark = mark.filter(|mark| (mark.rewind > 0.0 || mark.is_late) && !launch.round.is_removed());
            mark.inspect(|mark| leaving.push((*launch, mark.rewind))).is_none()
        });
        leaving.sort_total_by(|(a, _), (b, _)| a.time.total_cmp(&b.time).then(a.round.tag.id.cmp(&b.round.tag.id)));
    }

    /// Takes every rewound shot as far through the past as this step lasts.
    ///
    /// Each round flies them on all threads. Beams, and shots that reach a breakable part, depend on what came before them,
    /// so they wait until no other can go on, and then take turns in order of time.
    #[inline(never)]
    pub(super) fn fly_rewound(&mut self, tick: &Substep) {
        let mut all = std::mem::take(&mut self.state.lag.rewound);
        if !all.is_empty() || !self.past.leaving.is_empty() {
            self.ready_past();
            self.past.progress.clear();
            self.past.progress.resize(all.len(), Progress::Carried);
            self.start_rewound(tick, &mut all);
            loop {
                self.fly_round(tick, &mut all);
                self.take_up_round(&mut all);
                if self.past.turns.is_empty() && !self.past.progress.contains(&Progress::Due) {
                    break;
                }
            }
            self.past.bodies.release();
            self.state.hand_back(tick, &mut all, &self.past.progress);
            self.workers.first().events.append(&mut self.past.out.events);
        }
        self.state.lag.rewound = all;
    }

    /// After a rollback, the caches of the past are worked out again from the history.
    fn ready_past(&mut self) {
        let (State { bodies, lag: Lag { history, .. }, fuzes, .. }, cache) = (&mut self.state, &mut self.past.bodies);
        let fastest = history.numbers().map(|number| history.tick(number).fastest).fold(0.0, max);
        fuzes.fastest = max(fuzes.fastest, fastest.sqrt());
        if self.broad_phase.retired.is_complete() {
            return;
        }
        let (now, boxes) = (history.numbers().end - 1, &mut self.past.boxes);
        cache.reset(history, bodies.slots().len());
        boxes.clear();
        boxes.resize(bodies.slots().len(), Aabb::EMPTY);
        for number in history.numbers() {
            // A body is somewhere else only in the steps in which it moves, and in the step before it moves or jumps.
            for tick in [number.max(history.numbers().start + 1) - 1, number] {
                let past = Past { history, cache, tick };
                for body in history.tick(number).slots().filter_map(|slot| BodiesAt::then(bodies, &past).at(slot)) {
                    boxes[body.id.index()] = boxes[body.id.index()].union(&body.swept(history.tick(tick).dt));
                }
            }
            cache.release();
        }
        let boxes = (0..).zip(boxes.iter()).filter(|(_, bounds)| !bounds.is_empty());
        let with_present = |(slot, bounds): (u32, &Aabb)| Some((slot, bounds.union(&bodies.at(slot)?.swept(0.0))));
        self.broad_phase.restart_retired(now, boxes.filter_map(with_present));
    }

    /// Starts the new ones. Each leaves its source as that moved when it was fired.
    fn start_rewound(&mut self, tick: &Substep, all: &mut Vec<Rewound>) {
        let (state, LagScratch { leaving, bodies: cache, progress, out, .. }) = (&mut self.state, &mut self.past);
        let numbers = state.lag.history.numbers();
        let reach = tick.clock.0 - state.lag.history.tick(numbers.start).start;

        for (launch, lag) in leaving.drain(..) {
            let history = &state.lag.history;
            let lag = (launch.time - (tick.clock.0 - reach)).clamp(0.0, lag);
            let fired = numbers
                .clone()
                .rfind(|&number| launch.time >= history.tick(number).start - ALLOWANCE)
                .unwrap_or(numbers.start);
            let (place, start, past) =
                (history.find(launch.time - lag), history.tick(fired).start, Past { history, cache, tick: fired });
            let time = max(launch.time - start, 0.0);
            let source = launch.source_at(BodiesAt::then(&state.bodies, &past), time);
            // A substep that starts at no time has every projectile made a job.
            let slice = Substep { start: f64::NAN, end: tick.end, clock: (start, tick.clock.1) };
            state.start(&launch, source, time, &slice, &mut out.jobs, &mut out.events);
            let phase = match out.jobs.pop() {
                Some(job) => state.stage_of(job).map(|(phase, _)| phase),
                None => state.beams.pop().map(|beam| Phase::Beam(Box::new(beam))),
            };
            // Only a shot that takes no time can meet anything in what is left of a tick that has ended.
            let ammo = state.library.version(launch.round.version).ammo;
            let ended = state.lag.history.tick(place.0).dt;
            let moves_on = ammo.travel == Travel::Ballistic && place.1 == ended && place.0 + 1 < numbers.end;
            let place = if moves_on && ammo.fuze.is_none() { (place.0 + 1, 0.0) } else { place };
            all.extend(phase.map(|phase| Rewound::new(phase, lag, place)));
        }
        progress.resize(all.len(), Progress::Due);
        report_late(&mut out.events, tick);
        state.projectile_ticks += all.len() as u64;
    }

    /// Flies all that are due, or if none is, gives the earliest that wait their turns.
    fn fly_round(&mut self, step: &Substep, all: &mut [Rewound]) {
        let LagScratch { bodies, progress, turns, thrown, out, .. } = &mut self.past;
        let flight = Flight {
            state: &self.state,
            broad_phase: &self.broad_phase,
            bodies,
            fields: &self.fields,
            level: self.level,
            step,
        };
        if progress.iter().any(|progress| matches!(progress, Progress::Carried | Progress::Due)) {
            let most = all.len().div_ceil(2 * SHARE);
            let shares = all.chunks_mut(SHARE).zip(progress.chunks_mut(SHARE)).zip((0..).step_by(SHARE));
            self.workers
                .share(most, shares, |out, ((share, progress), first)| flight.fly_share(first, share, progress, out));
            self.workers.outputs().for_each(|out| turns.extend(out.turns.drain(..).map(Reverse)));
        } else if let Some(&Reverse((first, ..))) = turns.peek() {
            // The first is always taken, even at a time that only a damaged save could hold.
            let last = (f64::from_bits(first) + TOGETHER).to_bits().max(first);
            while let Some(&Reverse((_, _, place))) = turns.peek().filter(|Reverse((time, ..))| *time <= last) {
                turns.pop();
                progress[place] = flight.take_turn(&mut all[place], out, &mut self.ordered);
            }
        }
        self.workers.outputs().chain([out]).for_each(|out| thrown.append(&mut out.thrown));
    }

    /// Takes in what a round has done to fuzes, and what it has thrown.
    fn take_up_round(&mut self, all: &mut Vec<Rewound>) {
        let (state, LagScratch { progress, thrown, out, .. }) = (&mut self.state, &mut self.past);
        let corners = state.fuzes.corners.len();
        state.take_births(self.workers.outputs().chain([&mut *out]));
        for shells in self.workers.outputs().chain([out]).map(|out| &mut out.shells) {
            state.fuzes.corners.append(&mut shells.corners);
            shells.settings.drain(..).for_each(|(shell, setting)| state.fuzes.set(shell, setting));
        }
        state.fuzes.corners[corners..].sort_unstable_by_key(PathCorner::order);
        thrown.sort_total_by_key(|(job, ..)| job.id());
        let flying = if thrown.is_empty() { 0 } else { progress.iter().filter(|&&it| it != Progress::Gone).count() };
        let room = limits::PROJECTILES.saturating_sub(state.held() + flying);
        for (job, lag, number) in thrown.drain(..).take(room) {
            all.extend(state.stage_of(job).map(|(phase, at)| Rewound::new(phase, lag, (number, at))));
            state.projectile_ticks += 1;
        }
        progress.resize(all.len(), Progress::Due);
    }
}

impl State {
    /// A projectile that starts to fly, and when in the tick it does.
    fn stage_of(&self, job: Job) -> Option<(Phase, f64)> {
        let Job::Launch { round, point, time } = job else { return None };
        let rate = self.medium.first_rate(self.library.version(round.version), point);
        Some((Phase::Flying(Flying { round, point, rate, last: point.position }), time))
    }

    /// Drops those that are gone, marks trails, and gives the plain path those that it takes over.
    fn hand_back(&mut self, tick: &Substep, all: &mut Vec<Rewound>, progress: &[Progress]) {
        let watched = self.fuzes.watches.len();
        // From the last to the first, so that each that fills a gap has been looked at.
        for place in (0..all.len()).rev().filter(|&place| progress[place] != Progress::Done) {
            if progress[place] == Progress::Gone {
                all.swap_remove(place);
                continue;
            }
            let tag = &all[place].round().tag;
            if let Some((point, _)) = all[place].place().filter(|_| tag.trailed) {
                self.trails.mark(tag.id, tick.clock.1, point.position);
            }
            if all[place].is_handed_back() {
                let mut rewound = all.swap_remove(place);
                self.fuzes.watches.append(&mut rewound.watches);
                match rewound.stage {
                    Phase::Flying(flying) => _ = self.flying.push(&flying),
                    Phase::Beam(beam) => self.beams.push(*beam),
                    Phase::Lodged(mut lodged) => {
                        lodged.follow(&self.bodies, tick.end);
                        self.lodged.push(lodged);
                    }
                    Phase::Passing(_) => unreachable!("one in a solid stays rewound"),
                }
            }
        }
        if self.fuzes.watches.len() > watched {
            self.fuzes.watches.sort_total_by_key(|watch| (watch.shell, watch.body));
        }
    }
}
