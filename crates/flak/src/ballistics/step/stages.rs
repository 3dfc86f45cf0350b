//! The stages of a step that move bodies and projectiles. `World::tick` calls them in order.

use std::sync::Arc;

use super::Simulation;
use super::state::State;
use super::workers::Wave;
use crate::ballistics::{Flying, Forces, Job, Lodged, Solver};
use crate::base::{Clock, Hashed, Result, Substep, TotalSort, error, limits, max};
use crate::collision::Scene;
use crate::model::{Event, EventKind};

/// Fields are quickest to find for a projectile that goes no farther than this in a substep, in metres.
pub(super) const FIELD_MARGIN: f64 = 60.0;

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
        self.workers.outputs().for_each(|out| out.waiting.age());
        if self.state.library.lacks_spall() {
            Arc::make_mut(&mut self.state.library).mask_spall();
        }
        self.open_events();
        Ok((Substep { start: 0.0, end: dt, clock: (self.state.clock.now(), clock.now()) }, clock))
    }

    /// Works out how each body moves over the step, and brings the broad phase up to date with that.
    #[inline(never)]
    pub fn move_bodies(&mut self, dt: f64) {
        if self.state.library.has_hitboxes || !self.state.hitboxes.is_empty() {
            self.place_hitboxes(dt);
        }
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
        jumped.append(&mut self.hitboxes.added);
        jumped.sort_total();
        state.fuzes.fastest = fastest.sqrt();
        state.fuzes.volumes.update(&state.bodies);
        self.fields.update(&state.bodies, dt, FIELD_MARGIN);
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
        if self.state.library.can_home {
            self.broad_phase.update_teams(&self.state.bodies, self.state.hostility.threatens_scenery(), false);
        }
        self.begin_lag(tick);
        self.state.begin_resting();
    }

    /// Flies a substep in waves: first the projectiles, and then whatever the last wave has thrown.
    #[inline(never)]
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
        if has_fuzes {
            state.hand_over_fuzes(&mut jobs);
        }
        if slice.end == slice.start {
            state.take_in(&mut workers.arrivals);
        } else {
            let flight = state.forces(&self.fields).longest_flight(&state.library, slice.end - slice.start);
            self.lookout.post(&state.bodies, &state.library, &state.fuzes, dt, &flight);
            if state.library.has_hitboxes || self.fields.has_narrow() {
                state.take_in(&mut workers.arrivals);
                state.hand_over_bent(slice, &self.fields, &flight, &mut jobs);
            }
        }
        if !state.hitboxes.is_empty() {
            self.hitboxes.jobs.extend(jobs.extract_if(.., |job| state.hitbox(job.id()).is_some()));
        }

        // With no time to fly in, only what the host has removed needs looking at, and that can wait.
        self.run_wave(slice, &jobs, slice.end > slice.start);
        let mut flown = Flown { room, has_fuzes };
        self.forget_watches(slice, true);
        self.fly_thrown(slice, &mut flown, jobs);
        flown
    }

    fn run_wave(&mut self, slice: &Substep, jobs: &[Job], with_store: bool) {
        let State { bodies, library, hostility, medium, courses, insides, fuzes, flying, seed, .. } = &mut self.state;
        let scene = Scene::new(bodies, library, hostility, &self.broad_phase, self.level);
        let wave = Wave {
            scene,
            forces: Forces { medium, fields: &self.fields, courses },
            slice,
            insides,
            fuzes,
            lookout: &self.lookout,
            seed: *seed,
        };
        self.workers.run(&wave, if with_store { flying.pages_mut() } else { &mut [] }, jobs);
    }

    /// Drops the old watches of the shells that a wave has flown, which has listed them afresh. `is_first` is the wave
    /// that leaves out those with a hitbox.
    fn forget_watches(&mut self, slice: &Substep, is_first: bool) {
        let mut watches = std::mem::take(&mut self.state.fuzes.watches);
        watches.retain(|watch| slice.end == slice.start || self.state.hitbox(watch.shell).is_some() == is_first);
        self.state.fuzes.watches = watches;
    }

    /// Flies what a wave has thrown, and what that throws in turn. `jobs` is scratch.
    fn fly_thrown(&mut self, slice: &Substep, flown: &mut Flown, mut jobs: Vec<Job>) {
        loop {
            if flown.has_fuzes {
                self.state.collect_fuzes(slice, &mut self.workers);
            }
            jobs.clear();
            self.workers.outputs().for_each(|out| jobs.append(&mut out.jobs));
            if jobs.len() > flown.room {
                jobs.sort_total_by_key(Job::id);
                jobs.truncate(flown.room);
            }
            if jobs.is_empty() {
                return self.workers.jobs = jobs;
            }
            self.state.projectile_ticks += jobs.len() as u64;
            flown.room -= jobs.len();
            self.run_wave(slice, &jobs, false);
        }
    }

    /// Flies those that can be shot down, now that all else has had its chance at them.
    fn fly_hittable(&mut self, slice: &Substep, mut flown: Flown) {
        let mut jobs = std::mem::take(&mut self.hitboxes.jobs);
        self.shoot_down(&mut jobs);
        self.run_wave(slice, &jobs, false);
        jobs.clear();
        self.hitboxes.jobs = jobs;
        self.forget_watches(slice, false);
        let scratch = std::mem::take(&mut self.workers.jobs);
        self.fly_thrown(slice, &mut flown, scratch);
        self.resolve_ordered(slice, &flown, false);
    }

    /// Ends a substep: beams shine, breakable parts take their hits in order, and each projectile is filed by its state.
    #[inline(never)]
    pub fn finish_substep(&mut self, slice: &Substep, flown: Flown) {
        self.resolve_ordered(slice, &flown, true);
        if !self.state.hitboxes.is_empty() {
            self.fly_hittable(slice, flown);
        }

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

    /// Takes the hits on breakable parts in order of time, and those of the beams among them.
    fn resolve_ordered(&mut self, slice: &Substep, &Flown { room, has_fuzes }: &Flown, with_beams: bool) {
        let State { bodies, library, hostility, medium, courses, fuzes, beams: all_beams, lag, seed, .. } =
            &mut self.state;
        let (out, beams) = (self.workers.gather_waiting(), if with_beams { &mut all_beams[..] } else { &mut [] });
        if beams.is_empty() && out.waiting.is_empty() {
            return;
        }
        let scene = Scene::new(bodies, library, hostility, &self.broad_phase, self.level);
        let forces = Forces { medium, fields: &self.fields, courses };
        let (mut solver, mut left) = (Solver::new(&scene, forces, fuzes, slice, *seed, out), room);
        for (place, beam) in beams.iter_mut().enumerate() {
            solver.shine(beam, place, &mut self.ordered.ledger, f64::NEG_INFINITY);
        }
        self.ordered.take(&mut solver, beams, Some(&mut left), |shot| lag.marks.is_for_show(shot));
        all_beams.retain(|beam| !beam.round.is_removed());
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

    /// Adds the damage of fires to the step's events, with that of those which its hits have lit.
    pub fn burn(&mut self, tick: &Substep) {
        if self.state.library.can_burn || !self.state.fires.is_empty() {
            let is_ignition = |event: &&Event| matches!(event.kind, EventKind::Ignite { .. });
            self.workers.outputs().for_each(|out| self.ignitions.extend(out.events.iter().filter(is_ignition)));
            self.ignitions.sort_total_by_key(|event| (event.time.to_bits(), event.id));
            self.state.fires.burn(&self.ignitions, &self.state.bodies, tick, &mut self.workers.first().events);
            self.ignitions.clear();
        }
    }

    /// Acts on the finished list of events, and leaves everything as it is at the end of the step.
    pub fn end_step(&mut self, dt: f64, clock: Clock) {
        self.carve(self.state.clock.now());
        let state = &mut self.state;
        if self.merger.may_destroy {
            state.light_charges(&self.events);
            self.broad_phase.teams.note_wrecks(&self.events);
        }
        if state.courses.needs_weeding(state.held()) {
            state.courses = Hashed::new(state.courses.weeded(state.rounds().map(|round| round.tag.id)));
        }
        state.end_riders(clock.now());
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
    /// What is stuck in a missile or a rocket that has ended ends with it. It would otherwise fly on at that one's target.
    fn end_riders(&mut self, now: f64) {
        if self.fuzes.missiles.is_empty() && self.hitboxes.is_empty() {
            return;
        }
        for Lodged { round, part, .. } in &mut self.lodged {
            let Ok(body) = self.bodies.get(part.body) else { continue };
            if body.out_of_action && (body.hitbox.is_some() || self.fuzes.missiles.binary_search(&body.id).is_ok()) {
                self.fuzes.end_early(round, now);
            }
        }
    }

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
