//! Takes the rewound projectiles through a step.

use fearless_simd::Level;

use super::Lag;
use super::rewound::{Phase, Progress, Rewound};
use crate::ballistics::{
    Fields, Flying, Job, LONGEST_STEP, Launch, OrderedHits, Output, PathCorner, Simulation, Solver, State,
};
use crate::base::{ALLOWANCE, Aabb, Hashed, Motion, ProjectileId, Substep, TotalSort, limits, max, min};
use crate::collision::{BodiesAt, BroadPhase, Past, PastBodies, PastTick, Precast, Scene, Upcoming};
use crate::model::{Event, Travel};

/// How many rewound shots a worker takes at a time.
const SHARE: usize = 64;

/// Spall or a fragment of a rewound shot, with that shot's lag and the step that it was in.
pub(crate) type Thrown = (Job, f64, u64);

/// What a rewound shot flies through.
struct Flight<'a> {
    state: &'a State,
    broad_phase: &'a BroadPhase,
    bodies: &'a PastBodies,
    fields: &'a Fields,
    level: Level,
    /// The present step.
    step: &'a Substep,
}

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
    /// The places of the rewound shots that must be flown one at a time, each after its time and its id.
    serial: Vec<(u64, ProjectileId, usize)>,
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
    /// Each round flies one substep of each, on all threads. Beams, and shots that reach a breakable part, depend on what
    /// came before them, so they are then flown one at a time, in order of time.
    #[inline(never)]
    pub(super) fn fly_rewound(&mut self, tick: &Substep) {
        let mut all = std::mem::take(&mut self.state.lag.rewound);
        all.retain(|rewound| !rewound.round().is_removed());
        if !all.is_empty() || !self.past.leaving.is_empty() {
            self.ready_past();
            self.start_rewound(tick, &mut all);
            while all.iter().any(|rewound| rewound.progress == Progress::Due) {
                self.fly_round(tick, &mut all);
                self.take_up_round(&mut all);
            }
            self.past.bodies.release();
            self.state.hand_back(tick, &mut all);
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

    /// Readies those that are in flight, and starts the new ones. Each leaves its source as that moved when it was fired.
    fn start_rewound(&mut self, tick: &Substep, all: &mut Vec<Rewound>) {
        let (state, LagScratch { leaving, bodies: cache, out, .. }) = (&mut self.state, &mut self.past);
        let numbers = state.lag.history.numbers();
        let reach = tick.clock.0 - state.lag.history.tick(numbers.start).start;
        for rewound in all.iter_mut() {
            rewound.begin_step();
            if rewound.tick < numbers.start {
                rewound.move_to(numbers.start);
                rewound.lag = reach.clamp(0.0, rewound.lag);
            }
        }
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
        report_late(&mut out.events, tick);
        state.projectile_ticks += all.len() as u64;
    }

    fn fly_round(&mut self, step: &Substep, all: &mut [Rewound]) {
        let LagScratch { bodies, serial, thrown, out, .. } = &mut self.past;
        let flight = Flight {
            state: &self.state,
            broad_phase: &self.broad_phase,
            bodies,
            fields: &self.fields,
            level: self.level,
            step,
        };
        self.workers.share(all.len().div_ceil(2 * SHARE), all.chunks_mut(SHARE), |out, share| {
            flight.fly_share(share, out);
        });
        let time = |it: &Rewound| (self.state.lag.history.tick(it.tick).start + it.at + 0.0).to_bits();
        let waiting = all.iter().enumerate().filter(|(_, it)| it.progress == Progress::Serial);
        serial.extend(waiting.map(|(place, it)| (time(it), it.round().tag.id, place)));
        serial.sort_total();
        serial.drain(..).for_each(|(.., place)| flight.substep(&mut all[place], None, out, Some(&mut self.ordered)));
        self.workers.outputs().chain([out]).for_each(|out| thrown.append(&mut out.thrown));
    }

    /// Takes in what a round has done to fuzes, and what it has thrown.
    fn take_up_round(&mut self, all: &mut Vec<Rewound>) {
        let (state, LagScratch { thrown, out, .. }) = (&mut self.state, &mut self.past);
        let corners = state.fuzes.corners.len();
        state.take_births(self.workers.outputs().chain([&mut *out]));
        for shells in self.workers.outputs().chain([out]).map(|out| &mut out.shells) {
            state.fuzes.corners.append(&mut shells.corners);
            shells.settings.drain(..).for_each(|(shell, setting)| state.fuzes.set(shell, setting));
        }
        state.fuzes.corners[corners..].sort_unstable_by_key(PathCorner::order);
        // From the last to the first, so that each that fills a gap has been looked at.
        for place in (0..all.len()).rev() {
            if all[place].progress == Progress::Gone {
                all.swap_remove(place);
            }
        }
        thrown.sort_total_by_key(|(job, ..)| job.id());
        let room = limits::PROJECTILES.saturating_sub(state.held() + all.len());
        for (job, lag, number) in thrown.drain(..).take(room) {
            all.extend(state.stage_of(job).map(|(phase, at)| Rewound::new(phase, lag, (number, at))));
            state.projectile_ticks += 1;
        }
    }
}

/// What was done in catching up is reported as the step begins.
fn report_late(events: &mut [Event], step: &Substep) {
    events.iter_mut().for_each(|event| event.time = max(event.time, step.clock.0));
}

impl Flight<'_> {
    /// Flies one substep of each that is due.
    fn fly_share(&self, share: &mut [Rewound], out: &mut Output) {
        let mut precasts = std::mem::take(&mut out.precasts);
        self.scene().precast(share.len(), |place| self.next_path(&share[place]), &mut precasts);
        for (place, rewound) in share.iter_mut().enumerate().filter(|(_, it)| it.progress == Progress::Due) {
            self.substep(rewound, precasts.get(place), out, None);
        }
        out.precasts = precasts;
    }

    fn scene(&self) -> Scene<'_> {
        Scene::new(&self.state.bodies, &self.state.library, &self.state.hostility, self.broad_phase, self.level)
    }

    /// Its next substep, and the time in that past step that it is to reach. There is none if it has caught up.
    #[inline]
    fn next_slice(&self, rewound: &Rewound) -> Option<(Substep, f64)> {
        let history = &self.state.lag.history;
        let &PastTick { start, dt, .. } = (rewound.tick < history.numbers().end).then(|| history.tick(rewound.tick))?;
        let seen = self.step.clock.1 - rewound.lag - start;
        let end = if seen > dt - ALLOWANCE { dt } else { max(seen, min(rewound.at, dt)) };
        let from = min(rewound.at, end);
        Some((
            Substep {
                start: from,
                end: min(end, from + LONGEST_STEP),
                clock: (start + rewound.lag, self.step.clock.1),
            },
            end,
        ))
    }

    /// The path that it will fly in that, if it is a plain bullet in the air.
    #[inline]
    fn next_path(&self, rewound: &Rewound) -> Option<Upcoming> {
        let (Phase::Flying(flying), Progress::Due) = (&rewound.stage, rewound.progress) else { return None };
        let (version, (slice, _)) = (self.state.library.version(flying.round.version), self.next_slice(rewound)?);
        let seconds = Some(slice.end - slice.start).filter(|&seconds| seconds > 0.0 && version.ammo.radius == 0.0)?;
        let acceleration = self.state.medium.stride(version, flying.point, flying.rate, seconds).acceleration;
        Some(Upcoming { start: flying.point, acceleration, seconds, shortlist: None })
    }

    /// Flies one substep of a past step. Without `ordered`, one that needs it is left as it was, and marked.
    fn substep(
        &self,
        rewound: &mut Rewound,
        precast: Option<&Precast>,
        out: &mut Output,
        ordered: Option<&mut OrderedHits>,
    ) {
        let (State { bodies, lag: Lag { history, .. }, .. }, number) = (self.state, rewound.tick);
        let Some((slice, end)) = self.next_slice(rewound) else { return rewound.progress = Progress::Done };
        let &PastTick { start, dt, .. } = history.tick(number);
        let seen = self.step.clock.1 - rewound.lag - start;
        let (past, first) = (Past { history, cache: self.bodies, tick: number }, out.events.len());
        let scene = Scene { bodies: BodiesAt::then(bodies, &past), ..self.scene() };
        let Some(is_alive) = self.fly(rewound, &scene, &slice, precast, out, ordered) else {
            return rewound.progress = Progress::Serial;
        };
        report_late(&mut out.events[first..], self.step);
        out.thrown.extend(out.jobs.drain(..).map(|job| (job, rewound.lag, number)));

        rewound.at = slice.end;
        let has_left = slice.end == dt && dt > 0.0;
        if has_left {
            rewound.move_to(number + 1);
        }
        let is_through = slice.end == end && (!has_left || seen < dt + ALLOWANCE);
        rewound.progress = if !is_alive {
            Progress::Gone
        } else if is_through {
            Progress::Done
        } else {
            Progress::Due
        };
    }

    /// Says whether anything is left of it, or nothing if it needs `ordered`.
    fn fly(
        &self,
        rewound: &mut Rewound,
        scene: &Scene,
        slice: &Substep,
        precast: Option<&Precast>,
        out: &mut Output,
        ordered: Option<&mut OrderedHits>,
    ) -> Option<bool> {
        let State { bodies, fuzes, lag, seed, .. } = self.state;
        if let Phase::Beam(beam) = &mut rewound.stage {
            // A beam starts where its source is now.
            let source = beam.round.tag.source.and_then(|source| bodies.get(source).ok());
            let source =
                source.map(|it| Motion { start: it.motion.pose(slice.clock.0 - self.step.clock.0), ..it.motion });
            let ledger = &mut ordered?.ledger;
            ledger.for_show = lag.marks.is_for_show(beam.round.tag.id);
            beam.shine(scene, source, slice, out, ledger, f64::INFINITY);
            return Some(!beam.round.is_removed());
        }
        let before = [out.events.len(), out.shells.corners.len(), out.shells.settings.len(), out.shells.births.len()];
        let mut solver = Solver::new(scene, self.state.forces(self.fields), fuzes, slice, *seed, out);
        (solver.watches, solver.precast) = (&rewound.watches, precast);
        let mut airborne = None;
        match &rewound.stage {
            Phase::Flying(flying) => airborne = solver.fly(flying, None, None),
            Phase::Passing(passage) => solver.work(&Job::Pass(*passage), &rewound.insides),
            Phase::Lodged(lodged) => solver.work(&Job::Rest(*lodged), &rewound.insides),
            Phase::Beam(_) => {}
        }
        match ordered {
            // It finds breakable parts as the rest of the step has left them.
            Some(ordered) => ordered.take(&mut solver, &mut [], None, |shot| lag.marks.is_for_show(shot)),
            None if out.waiting.is_empty() => {}
            None => {
                out.events.truncate(before[0]);
                out.shells.corners.truncate(before[1]);
                out.shells.settings.truncate(before[2]);
                out.shells.births.truncate(before[3]);
                out.jobs.clear();
                out.waiting.clear();
                return None;
            }
        }
        rewound.insides.clear();
        rewound.insides.append(&mut out.insides);
        if slice.end > slice.start {
            rewound.watches.clone_from(&out.shells.watches);
        }
        out.shells.watches.clear();
        if let Some(flying) = airborne.or_else(|| out.flying.pop()) {
            rewound.stage = Phase::Flying(flying);
        } else if let Some(passage) = out.passages.pop() {
            rewound.stage = Phase::Passing(passage);
        } else if let Some(lodged) = out.lodged.pop() {
            rewound.stage = Phase::Lodged(lodged);
        } else {
            return Some(false);
        }
        Some(true)
    }
}

impl State {
    /// A projectile that starts to fly, and when in the tick it does.
    fn stage_of(&self, job: Job) -> Option<(Phase, f64)> {
        let Job::Launch { round, point, time } = job else { return None };
        let rate = self.medium.first_rate(self.library.version(round.version), point);
        Some((Phase::Flying(Flying { round, point, rate, last: point.position }), time))
    }

    /// Gives the plain path those that have caught up with the present, and those that have come to rest.
    fn hand_back(&mut self, tick: &Substep, all: &mut Vec<Rewound>) {
        let watched = self.fuzes.watches.len();
        all.retain_mut(|rewound| {
            if let Some((point, _)) = rewound.place().filter(|_| rewound.round().tag.trailed) {
                self.trails.mark(rewound.round().tag.id, tick.clock.1, point.position);
            }
            match rewound.stage {
                Phase::Flying(flying) if rewound.lag == 0.0 => _ = self.flying.push(&flying),
                Phase::Beam(ref beam) if rewound.lag == 0.0 => self.beams.push(**beam),
                Phase::Lodged(mut lodged) => {
                    lodged.follow(&self.bodies, tick.end);
                    self.lodged.push(lodged);
                }
                _ => return true,
            }
            self.fuzes.watches.append(&mut rewound.watches);
            false
        });
        if self.fuzes.watches.len() > watched {
            self.fuzes.watches.sort_total_by_key(|watch| (watch.shell, watch.body));
        }
    }
}
