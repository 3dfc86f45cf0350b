//! The stages of a step that move bodies and projectiles. `World::tick` calls them in order.

use std::sync::Arc;

use super::Simulation;
use super::state::State;
use super::workers::{Wave, Workers};
use crate::ballistics::{Flying, Job, Solver};
use crate::base::{Clock, Result, Substep, error, limits, max};
use crate::collision::{BodiesAt, Scene};
use crate::model::EventKind;

/// What [`Simulation::fly`] leaves for [`Simulation::finish_substep`].
pub(crate) struct Flown {
    /// How many more projectiles the world has room for.
    room: usize,
    has_fuzes: bool,
}

impl Simulation {
    /// Clears the last step's output. Returns the whole step as one [`Substep`], and the clock at its end.
    pub fn begin_step(&mut self, dt: f64) -> Result<(Substep, Clock)> {
        error::within("dt", dt, 0.0, limits::TIME)?;
        let clock = self.state.clock.after(dt);
        if clock.now() > limits::AGE {
            return Err(error::invalid("dt", "would take the world's clock past its limit of three centuries"));
        }
        self.lookup.forget();
        self.broad_phase.drop_pending();
        self.ordered.ledger.clear();
        if self.state.library.lacks_spall() {
            Arc::make_mut(&mut self.state.library).mask_spall();
        }
        self.open_events();
        Ok((Substep { start: 0.0, end: dt, clock: (self.state.clock.now(), clock.now()) }, clock))
    }

    /// Works out how each body moves over the step, and brings the broad phase up to date with that.
    pub fn move_bodies(&mut self, dt: f64) {
        self.note_jumps(dt);
        let Self { state, broad_phase, jumped, workers, .. } = self;
        let mut fastest = 0.0;
        jumped.clear();
        state.bodies.each_active(|body| {
            if body.begin(dt) {
                broad_phase.touch(body.id.slot);
                jumped.push(body.id);
            }
            if body.moves() {
                broad_phase.follow(body, dt);
                fastest = max(fastest, body.motion.velocity.dot(body.motion.velocity));
            }
            true
        });
        jumped.sort_unstable();
        state.fuzes.fastest = fastest.sqrt();
        state.fuzes.volumes.update(&state.bodies);
        workers.tune(broad_phase);
        if state.lag.history.is_kept() {
            broad_phase.retired.begin_step(state.lag.history.numbers());
        } else {
            broad_phase.retired.forget();
        }
        broad_phase.update(&state.bodies, dt);
    }

    /// Readies the projectiles that need it before any flies: rewound shots, and those that are not in the air.
    pub fn begin_flight(&mut self, tick: &Substep) {
        self.begin_lag(tick);
        self.state.begin_resting();
    }

    /// Flies a substep in two waves: first the projectiles, then the spall and the fragments that they throw.
    pub fn fly(&mut self, slice: &Substep, dt: f64) -> Flown {
        let (state, workers) = (&mut self.state, &mut self.workers);
        let mut jobs = std::mem::take(&mut workers.jobs);
        let flying = state.flying.len();
        state.launch(slice, &mut jobs, workers);
        let carried_over = if slice.start == 0.0 { flying + state.passing.len() } else { 0 };
        state.projectile_ticks += (carried_over + jobs.len() + state.flying.len() - flying) as u64;
        jobs.extend(state.passing.drain(..).map(Job::Pass));
        let room = limits::PROJECTILES.saturating_sub(state.held() + jobs.len());
        let has_fuzes = !state.fuzes.is_idle();
        let has_volumes = !state.fuzes.volumes.is_empty() && slice.end > slice.start;
        if has_fuzes || has_volumes || slice.end == slice.start {
            state.take_in(&mut workers.arrivals);
        }
        if has_fuzes {
            state.hand_over_fuzes(slice, dt, &mut self.fuze_grid, &mut jobs);
        }

        if has_volumes {
            state.hand_over_volumes(slice, dt, &mut self.fuze_grid, &mut jobs);
        }
        let run_wave = |state: &mut State, workers: &mut Workers, jobs: &[Job], with_store: bool| {
            let State { bodies, library, hostility, medium, insides, fuzes, flying, seed, .. } = state;
            let scene = Scene {
                bodies: BodiesAt::now(bodies),
                library,
                teams: hostility,
                broad_phase: &self.broad_phase,
                level: self.level,
            };
            let wave = Wave { scene, medium, slice, insides, fuzes, seed: *seed };
            workers.run(&wave, if with_store { flying.pages_mut() } else { &mut [] }, jobs);
        };
        // With no time to fly in, only what the host has removed needs looking at, and that can wait.
        run_wave(state, workers, &jobs, slice.end > slice.start);
        if has_fuzes {
            if slice.end > slice.start {
                state.fuzes.watches.clear();
            }
            state.collect_fuzes(slice, workers);
        }
        jobs.clear();
        workers.outputs().for_each(|out| jobs.append(&mut out.jobs));
        if jobs.len() > room {
            jobs.sort_unstable_by_key(Job::id);
            jobs.truncate(room);
        }
        state.projectile_ticks += jobs.len() as u64;
        run_wave(state, workers, &jobs, false);
        let room = room - jobs.len();
        jobs.clear();
        workers.jobs = jobs;
        Flown { room, has_fuzes }
    }

    /// Ends a substep: beams shine, breakable parts take their hits in order, and each projectile is filed by its state.
    pub fn finish_substep(&mut self, slice: &Substep, Flown { room, has_fuzes }: Flown) {
        self.resolve_ordered(slice, room, has_fuzes);

        let (state, workers) = (&mut self.state, &mut self.workers);
        state.flying.recount();
        state.insides.clear();
        workers.collect(&mut state.insides, |out| &mut out.insides, |inside| (inside.projectile, inside.contact));
        workers.collect(&mut state.passing, |out| &mut out.passages, |passage| passage.round.tag.id);
        workers.collect(&mut state.lodged, |out| &mut out.lodged, |lodged| lodged.round.tag.id);
        workers.land(&mut state.flying);
        if !state.trails.live().is_empty() {
            let (time, trails) = (slice.on_clock(slice.end), &mut state.trails);
            state.flying.each_trailed(|flying| trails.mark(flying.round.tag.id, time, flying.point.position));
            for passage in state.passing.iter().filter(|passage| passage.round.tag.trailed) {
                trails.mark(passage.round.tag.id, time, passage.point.position);
            }
        }
    }

    /// Shines the beams, and then takes the hits on breakable parts in order of time. There is `room` for so many more
    /// projectiles.
    fn resolve_ordered(&mut self, slice: &Substep, room: usize, has_fuzes: bool) {
        let State { bodies, library, hostility, medium, fuzes, beams, lag, seed, .. } = &mut self.state;
        let out = self.workers.gather_waiting();
        if beams.is_empty() && out.waiting.is_empty() {
            return;
        }
        let scene = Scene {
            bodies: BodiesAt::now(bodies),
            library,
            teams: hostility,
            broad_phase: &self.broad_phase,
            level: self.level,
        };
        let (mut solver, mut left) = (Solver::new(&scene, medium, fuzes, slice, *seed, out), room);
        for (place, beam) in beams.iter_mut().enumerate() {
            solver.shine(beam, place, &mut self.ordered.ledger, f64::NEG_INFINITY);
        }
        self.ordered.take(&mut solver, beams, Some(&mut left), |shot| lag.marks.is_for_show(shot));
        beams.retain(|beam| !beam.round.is_removed());
        self.state.projectile_ticks += (room - left) as u64;
        if has_fuzes {
            self.state.collect_fuzes(slice, &mut self.workers);
        }
    }

    /// Moves each lodged projectile with its part, or lets it expire.
    pub fn carry_lodged(&mut self, tick: &Substep) {
        let dt = tick.end;
        let State { bodies, library, lodged, .. } = &mut self.state;
        let events = &mut self.workers.first().events;
        lodged.retain_mut(|lodged| {
            let expiry = tick.expiry(lodged.round.expires);
            lodged.follow(bodies, expiry.unwrap_or(dt));
            let expire =
                |time| lodged.round.event(library, tick.on_clock(time), lodged.point.position, EventKind::Expire {});
            events.extend(expiry.map(expire));
            expiry.is_none()
        });
    }

    /// Acts on the finished list of events, and leaves everything as it is at the end of the step.
    pub fn end_step(&mut self, dt: f64, clock: Clock) {
        self.carve(self.state.clock.now());
        let state = &mut self.state;
        if self.merger.may_destroy {
            state.light_charges(&self.events);
            self.broad_phase.teams.note_wrecks(&self.events);
        }
        state.trails.finish(&self.events, clock.now());
        state.passing.iter_mut().for_each(|passage| passage.next_tick(dt));
        state.bodies.each_active(|body| {
            body.recharge(clock.now());
            body.end(dt)
        });
        state.clock = clock;
    }
}

impl State {
    /// Readies the projectiles that are not in the air. One whose part has gone is let fall.
    fn begin_resting(&mut self) {
        self.passing.iter_mut().for_each(|passage| passage.last = passage.point.position);
        self.lodged.retain_mut(|lodged| {
            lodged.last = lodged.point.position;
            let (round, point) = (lodged.round, lodged.point);
            let held = lodged.is_held(&self.bodies);
            if !held {
                let rate = self.medium.first_rate(self.library.version(round.version), point);
                self.flying.push(&Flying { round, point, rate, last: point.position });
            }
            held && !round.is_removed()
        });
    }
}
