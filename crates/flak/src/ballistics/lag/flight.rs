//! One worker's flight of rewound projectiles, among the bodies as they were.

use fearless_simd::Level;

use super::Lag;
use super::rewound::{Phase, Rewound};
use crate::ballistics::{AirStep, Fields, Flying, Job, LONGEST_STEP, OrderedHits, Output, Solver, State};
use crate::base::{ALLOWANCE, Motion, ProjectileId, Substep, max, min, travel};
use crate::collision::{BodiesAt, BroadPhase, Past, PastBodies, PastTick, Path, Precast, QueryFilter, Scene, Upcoming};
use crate::model::{Event, Travel};

/// How many rewound shots a worker takes at a time.
pub(super) const SHARE: usize = 64;

/// How far a rewound shot has got in the present step. These lie apart from the shots, so that the serial stages read
/// only the few shots that they must.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    /// It is as the last step left it.
    Carried,
    Due,
    /// It has reached a breakable part or is a beam, and waits for its turn.
    Waiting,
    Done,
    /// It is done, and has a trail or is to be handed back.
    Notable,
    Gone,
}

/// The bits of the time at which a rewound shot waits, its id, and its place among them all.
pub(crate) type Queued = (u64, ProjectileId, usize);

/// What a rewound shot flies through.
pub(super) struct Flight<'a> {
    pub state: &'a State,
    pub broad_phase: &'a BroadPhase,
    pub bodies: &'a PastBodies,
    pub fields: &'a Fields,
    pub level: Level,
    /// The present step.
    pub step: &'a Substep,
}

/// What has been worked out of a shot's next substep, for its whole share at once.
#[derive(Clone, Copy, Default)]
struct Ahead<'a> {
    stride: Option<AirStep>,
    precast: Option<&'a Precast>,
}

/// What was done in catching up is reported as the step begins.
pub(super) fn report_late(events: &mut [Event], step: &Substep) {
    events.iter_mut().for_each(|event| event.time = max(event.time, step.clock.0));
}

impl Flight<'_> {
    /// Flies those that are due as far as they can go by themselves. A shell goes one substep, since what that does to
    /// its fuze must then be taken in. `first` is the share's place among them all.
    pub fn fly_share(&self, first: usize, share: &mut [Rewound], progress: &mut [Progress], out: &mut Output) {
        let (mut precasts, mut places, mut due) = (std::mem::take(&mut out.precasts), [0; SHARE], 0);
        for (place, progress) in progress.iter_mut().enumerate() {
            if *progress == Progress::Carried {
                *progress = self.resume(&mut share[place]);
            }
            (places[due], due) = (place, due + usize::from(*progress == Progress::Due));
        }
        while due > 0 {
            let mut paths = [None; SHARE];
            paths.iter_mut().zip(&places[..due]).for_each(|(path, &place)| *path = self.next_path(&share[place]));
            self.scene().precast(due, |index| paths[index].map(|(path, _)| path), &mut precasts);
            for index in 0..std::mem::take(&mut due) {
                let (place, stride) = (places[index], paths[index].map(|(_, stride)| stride));
                let flown = self.substep(&mut share[place], Ahead { stride, precast: precasts.get(index) }, out, None);
                progress[place] = flown.unwrap_or_else(|time| {
                    out.turns.push(((time + 0.0).to_bits(), share[place].round().tag.id, first + place));
                    Progress::Waiting
                });
                let ammo = self.state.library.version(share[place].round().version).ammo;
                (places[due], due) =
                    (place, due + usize::from(progress[place] == Progress::Due && ammo.fuze.is_none()));
            }
        }
        out.precasts = precasts;
    }

    /// Readies one that the last step has left. The history may no longer reach back to it.
    fn resume(&self, rewound: &mut Rewound) -> Progress {
        let history = &self.state.lag.history;
        let oldest = history.numbers().start;
        rewound.begin_step();
        if rewound.tick < oldest {
            rewound.move_to(oldest);
            rewound.lag = (self.step.clock.0 - history.tick(oldest).start).clamp(0.0, rewound.lag);
        }
        if rewound.round().is_removed() { Progress::Gone } else { Progress::Due }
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

    /// The path that it will fly in that, if it is in the air with no radius, and one stride will do.
    #[inline]
    fn next_path(&self, rewound: &Rewound) -> Option<(Upcoming, AirStep)> {
        let Phase::Flying(Flying { round, point, rate, .. }) = &rewound.stage else { return None };
        let (version, (slice, _)) = (self.state.library.version(round.version), self.next_slice(rewound)?);
        let seconds = Some(slice.end - slice.start).filter(|&seconds| seconds > 0.0 && version.ammo.radius == 0.0)?;
        self.broad_phase.prefetch_column(point.position + point.velocity * (0.5 * seconds));
        let stride = self.state.medium.stride(version, *point, *rate, seconds);
        let path = Upcoming { start: *point, acceleration: stride.acceleration, seconds, shortlist: None };
        (stride.seconds == seconds).then_some((path, stride))
    }

    /// Whether only a hit can change its flight in a substep.
    #[inline]
    fn is_plain(&self, Flying { round, .. }: &Flying, slice: &Substep) -> bool {
        let State { library, fuzes, .. } = self.state;
        let ammo = library.version(round.version).ammo;
        let is_bent = !self.fields.is_empty() || library.flight(round.version).bends();
        let is_watched = ammo.fuze.is_some() || !fuzes.volumes.is_empty();
        ammo.travel == Travel::Ballistic && !is_bent && !is_watched && slice.expiry(round.expires).is_none()
    }

    /// Flies the substep at which one has waited.
    pub fn take_turn(&self, rewound: &mut Rewound, out: &mut Output, ordered: &mut OrderedHits) -> Progress {
        self.substep(rewound, Ahead::default(), out, Some(ordered)).expect("none waits in its own turn")
    }

    /// Flies one substep of a past step. Without `ordered`, one that needs it is left as it was, and the error is the time
    /// of that need, on the world's clock.
    fn substep(
        &self,
        rewound: &mut Rewound,
        ahead: Ahead,
        out: &mut Output,
        ordered: Option<&mut OrderedHits>,
    ) -> Result<Progress, f64> {
        let done = |it: &Rewound| {
            if it.is_handed_back() || it.round().tag.trailed { Progress::Notable } else { Progress::Done }
        };
        let (State { bodies, lag: Lag { history, .. }, .. }, number) = (self.state, rewound.tick);
        let Some((slice, end)) = self.next_slice(rewound) else { return Ok(done(rewound)) };
        let &PastTick { start, dt, .. } = history.tick(number);
        let seen = self.step.clock.1 - rewound.lag - start;
        let (past, first) = (Past { history, cache: self.bodies, tick: number }, out.events.len());
        let scene = Scene { bodies: BodiesAt::then(bodies, &past), ..self.scene() };
        let is_alive = self.fly(rewound, &scene, &slice, ahead, out, ordered).map_err(|time| slice.on_clock(time))?;
        report_late(&mut out.events[first..], self.step);
        if !out.jobs.is_empty() {
            out.thrown.extend(out.jobs.drain(..).map(|job| (job, rewound.lag, number)));
        }

        rewound.at = slice.end;
        let has_left = slice.end == dt && dt > 0.0;
        if has_left {
            rewound.move_to(number + 1);
        }
        let is_through = slice.end == end && (!has_left || seen < dt + ALLOWANCE);
        Ok(match (is_alive, is_through) {
            (false, _) => Progress::Gone,
            (true, true) => done(rewound),
            (true, false) => Progress::Due,
        })
    }

    /// Says whether anything is left of it, or else when in the past step it needs `ordered`.
    fn fly(
        &self,
        rewound: &mut Rewound,
        scene: &Scene,
        slice: &Substep,
        Ahead { stride, precast }: Ahead,
        out: &mut Output,
        ordered: Option<&mut OrderedHits>,
    ) -> Result<bool, f64> {
        // Most bullets hit nothing in most substeps, and need no solver.
        let mut hit = None;
        if let (Phase::Flying(flying), Some(AirStep { seconds, acceleration, rate })) = (&mut rewound.stage, stride)
            && self.is_plain(flying, slice)
        {
            let probe = QueryFilter::of(scene, scene.library.version(flying.round.version), &flying.round.tag, None);
            let path = Path::free(flying.point, acceleration, slice.start, slice.end);
            hit = scene.first_hit(&path, &QueryFilter { precast, ..probe }, |_| false);
            if hit.is_none() {
                (flying.point, flying.rate) = (travel(flying.point, acceleration, seconds), rate);
                return Ok(true);
            }
        }
        let State { bodies, fuzes, lag, seed, .. } = self.state;
        if let Phase::Beam(beam) = &mut rewound.stage {
            // A beam starts where its source is now.
            let source = beam.round.tag.source.and_then(|source| bodies.get(source).ok());
            let source =
                source.map(|it| Motion { start: it.motion.pose(slice.clock.0 - self.step.clock.0), ..it.motion });
            let ledger = &mut ordered.ok_or(slice.start)?.ledger;
            ledger.for_show = lag.marks.is_for_show(beam.round.tag.id);
            beam.shine(scene, source, slice, out, ledger, f64::INFINITY);
            return Ok(!beam.round.is_removed());
        }
        let before = [out.events.len(), out.shells.corners.len(), out.shells.settings.len(), out.shells.births.len()];
        let mut solver = Solver::new(scene, self.state.forces(self.fields), fuzes, slice, *seed, out);
        (solver.watches, solver.precast) = (&rewound.watches, precast);
        let mut airborne = None;
        match &rewound.stage {
            Phase::Flying(flying) => airborne = solver.fly(flying, hit.as_ref(), None),
            Phase::Passing(passage) => solver.work(&Job::Pass(*passage), &rewound.insides),
            Phase::Lodged(lodged) => solver.work(&Job::Rest(*lodged), &rewound.insides),
            Phase::Beam(_) => {}
        }
        if let Some(ordered) = ordered {
            // It finds breakable parts as the rest of the step has left them.
            ordered.take(&mut solver, &mut [], None, |shot| lag.marks.is_for_show(shot));
        } else if let Some(time) = out.waiting.first_time() {
            out.events.truncate(before[0]);
            out.shells.corners.truncate(before[1]);
            out.shells.settings.truncate(before[2]);
            out.shells.births.truncate(before[3]);
            out.jobs.clear();
            out.waiting.clear();
            return Err(time);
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
            return Ok(false);
        }
        Ok(true)
    }
}
