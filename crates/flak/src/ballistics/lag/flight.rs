//! Takes the rewound projectiles through a step.

use super::rewound::{Phase, Rewound};
use crate::ballistics::{Flying, Job, LONGEST_STEP, Launch, Output, Simulation, Solver, State};
use crate::base::{ALLOWANCE, BodyId, Hashed, Motion, Substep, limits, max, min};
use crate::collision::{Bodies, PastTick, Rewind, Scene};
use crate::model::{Event, Travel};

/// Kept for its memory.
#[derive(Default)]
pub(crate) struct LagScratch {
    /// This step is in the history.
    pub(super) is_open: bool,
    pub(super) spare: Vec<Hashed<PastTick>>,
    pub(super) alive: Vec<bool>,
    /// The shots that leave in this step, each with its lag, in order of time.
    leaving: Vec<(Launch, f64)>,
    /// How the sources of beams move in this step. A beam starts where its source is now.
    sources: Vec<(BodyId, Motion)>,
    rewind: Rewind,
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
        leaving.sort_unstable_by(|(a, _), (b, _)| a.time.total_cmp(&b.time).then(a.round.tag.id.cmp(&b.round.tag.id)));
    }

    pub(super) fn fly_rewound(&mut self, tick: &Substep) {
        let mut all = std::mem::take(&mut self.state.lag.rewound);
        all.retain(|rewound| !rewound.round().is_removed());
        if !all.is_empty() || !self.past.leaving.is_empty() {
            self.go_back(tick, &mut all);
            self.broad_phase.displaced.set(self.past.rewind.displaced());
            self.state.fuzes.fastest = max(self.state.fuzes.fastest, self.past.rewind.fastest);
            loop {
                self.fly_past_tick(tick, &mut all);
                if !self.past.rewind.forward(&mut self.state.bodies, &self.state.lag.history) {
                    break;
                }
            }
            self.broad_phase.displaced.clear();
            self.state.hand_back(tick, &mut all);
            // What was done in catching up is reported as the step begins.
            let events = self.past.out.events.drain(..);
            let events = events.map(|event| Event { time: max(event.time, tick.clock.0), ..event });
            self.workers.first().events.extend(events);
        }
        self.state.lag.rewound = all;
    }

    /// Puts the bodies back as far as any projectile needs. On the way, each shot leaves its source as that then moved.
    fn go_back(&mut self, tick: &Substep, all: &mut Vec<Rewound>) {
        let (state, LagScratch { leaving, sources, rewind, out, .. }) = (&mut self.state, &mut self.past);
        let first = state.lag.history.numbers().start;
        let reach = tick.clock.0 - state.lag.history.tick(first).start;
        for rewound in all.iter_mut() {
            rewound.begin_step();
            if rewound.tick < first {
                rewound.move_to(first);
                rewound.lag = reach.clamp(0.0, rewound.lag);
            }
        }
        let rounds = all.iter().map(|rewound| *rewound.round()).chain(leaving.iter().map(|(launch, _)| launch.round));
        let beams = rounds.filter(|round| matches!(state.library.version(round.version).ammo.travel, Travel::Beam(_)));
        sources.clear();
        sources.extend(beams.filter_map(|round| state.bodies.get(round.tag.source?).ok().map(|it| (it.id, it.motion))));
        sources.sort_unstable_by_key(|&(body, _)| body);

        rewind.start(&state.lag.history);
        let mut oldest = all.iter().map(|rewound| rewound.tick).fold(rewind.tick, u64::min);
        loop {
            let start = state.lag.history.tick(rewind.tick).start;
            let is_due = |(launch, _): &mut (Launch, f64)| launch.time >= start - ALLOWANCE || rewind.tick == first;
            while let Some((launch, lag)) = leaving.pop_if(is_due) {
                let lag = (launch.time - (tick.clock.0 - reach)).clamp(0.0, lag);
                let place = state.lag.history.find(launch.time - lag);
                oldest = oldest.min(place.0);
                let stage = state.start_rewound(&launch, start, tick, out);
                all.extend(stage.map(|stage| Rewound::new(stage, lag, place)));
            }
            if leaving.is_empty() && rewind.tick <= oldest {
                break;
            }
            rewind.back(&mut state.bodies, &state.lag.history);
        }
        state.projectile_ticks += all.len() as u64;
    }

    /// Flies those that have come to the tick that the bodies are in, as far as they get in it by the end of the step.
    fn fly_past_tick(&mut self, step: &Substep, all: &mut Vec<Rewound>) {
        let number = self.past.rewind.tick;
        let &PastTick { start, dt, .. } = self.state.lag.history.tick(number);
        let mut index = 0;
        while let Some(rewound) = all.get_mut(index) {
            let seen = step.clock.1 - rewound.lag - start;
            let (end, lag) = (if seen > dt - ALLOWANCE { dt } else { max(seen, min(rewound.at, dt)) }, rewound.lag);
            let mut is_alive = true;
            while is_alive && rewound.tick == number {
                let (from, clock) = (min(rewound.at, end), (start + lag, step.clock.1));
                let slice = Substep { start: from, end: min(end, from + LONGEST_STEP), clock };
                is_alive = self.walk_rewound(rewound, &slice, step);
                rewound.at = slice.end;
                if slice.end == dt && dt > 0.0 {
                    rewound.move_to(number + 1);
                } else if slice.end == end {
                    break;
                }
            }
            if is_alive {
                index += 1;
            } else {
                all.swap_remove(index);
            }
            let room = limits::PROJECTILES.saturating_sub(self.state.held() + all.len());
            for job in self.past.out.jobs.drain(..).take(room) {
                all.extend(self.state.stage_of(job).map(|(stage, at)| Rewound::new(stage, lag, (number, at))));
                self.state.projectile_ticks += 1;
            }
        }
    }

    /// Takes one through a slice of a past tick, and says whether anything is left of it.
    fn walk_rewound(&mut self, rewound: &mut Rewound, slice: &Substep, step: &Substep) -> bool {
        let State { bodies, library, medium, fuzes, lag, seed, .. } = &mut self.state;
        let (broad_phase, level, LagScratch { sources, out, .. }) = (&self.broad_phase, self.level, &mut self.past);
        let job = match &mut rewound.stage {
            Phase::Flying(flying) => Job::Fly(*flying),
            Phase::Passing(passage) => Job::Pass(*passage),
            Phase::Lodged(lodged) => Job::Rest(*lodged),
            Phase::Beam(beam) => {
                let place = sources.binary_search_by_key(&beam.round.tag.source, |&(body, _)| Some(body));
                let mut source = place.ok().map(|place| sources[place]);
                source.iter_mut().for_each(|(_, now)| now.start = now.pose(slice.clock.0 - step.clock.0));
                let mut swap = |bodies: &mut Bodies| {
                    let pair = source.as_mut().and_then(|(body, motion)| Some((bodies.get_mut(*body).ok()?, motion)));
                    pair.into_iter().for_each(|(body, motion)| std::mem::swap(&mut body.motion, motion));
                };
                swap(bodies);
                let ledger = &mut self.ordered.ledger;
                ledger.for_show = lag.marks.is_for_show(beam.round.tag.id);
                beam.shine(&Scene { bodies, library, broad_phase, level }, slice, out, ledger, f64::INFINITY);
                swap(bodies);
                return !beam.round.is_removed();
            }
        };
        std::mem::swap(&mut fuzes.watches, &mut rewound.watches);
        let scene = Scene { bodies, library, broad_phase, level };
        let mut solver = Solver::new(&scene, medium, fuzes, slice, *seed, out);
        solver.work(&job, &rewound.insides);
        // It finds breakable parts as the rest of the step has left them.
        self.ordered.take(&mut solver, &mut [], None, |shot| lag.marks.is_for_show(shot));
        std::mem::swap(&mut fuzes.watches, &mut rewound.watches);

        rewound.insides.clear();
        rewound.insides.append(&mut out.insides);
        if slice.end > slice.start {
            rewound.watches.clone_from(&out.shells.watches);
        }
        out.shells.watches.clear();
        fuzes.corners.append(&mut out.shells.corners);
        out.shells.settings.drain(..).for_each(|(shell, setting)| fuzes.set(shell, setting));
        let flying = out.flying.pop().map(Phase::Flying);
        let stage = flying.or(out.passages.pop().map(Phase::Passing)).or(out.lodged.pop().map(Phase::Lodged));
        stage.map(|stage| rewound.stage = stage).is_some()
    }
}

impl State {
    /// Starts a shot, with the bodies in the tick that began at `start`.
    fn start_rewound(&mut self, launch: &Launch, start: f64, step: &Substep, out: &mut Output) -> Option<Phase> {
        // A slice that starts at no time has every projectile made a job.
        let slice = Substep { start: f64::NAN, end: step.end, clock: (start, step.clock.1) };
        self.start(launch, max(launch.time - start, 0.0), &slice, &mut out.jobs, &mut out.events);
        match out.jobs.pop() {
            Some(job) => self.stage_of(job).map(|(stage, _)| stage),
            None => self.beams.pop().map(Phase::Beam),
        }
    }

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
                Phase::Flying(flying) if rewound.lag == 0.0 => self.flying.push(&flying),
                Phase::Beam(beam) if rewound.lag == 0.0 => self.beams.push(beam),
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
            self.fuzes.watches.sort_unstable_by_key(|watch| (watch.shell, watch.body));
        }
    }
}
