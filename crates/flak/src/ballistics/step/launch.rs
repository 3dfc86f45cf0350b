//! Firing: from the host's call to the moment a shot leaves.

use std::num::NonZeroU64;

use super::Simulation;
use super::control::check_homes;
use super::merge::with_headroom;
use super::state::State;
use super::workers::Workers;
use crate::ballistics::{Arrival, BeamState, Job, Lock, Page, Round, Setting, Start, Tag};
use crate::base::stored::bounds::{POSITION, TIME, VELOCITY};
use crate::base::{
    Point, Pose, ProjectileId, Purpose, Random, Result, Substep, Vec3, digest_fields, error, limits, max,
};
use crate::collision::BodiesAt;
use crate::model::{Event, EventKind, SCENERY, Shot, Travel};

/// No more shots than this are left for a wave to put in the store, so that one great volley keeps no memory.
const ARRIVALS: usize = 1 << 15;

/// A shot that has yet to leave.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Launch {
    pub round: Round,
    /// When it leaves, on the world's clock.
    pub time: f64,
    pub from: Vec3,
    /// Before what it inherits. For a beam, its unit direction.
    pub velocity: Vec3,
    trail: f64,
}
digest_fields!(Launch: round, time[TIME], from[POSITION], velocity[VELOCITY], trail[0.0..=limits::TIME]);

/// A shot's source at the moment that the shot leaves: its pose, and its velocity at the muzzle.
#[derive(Clone, Copy)]
pub(crate) struct Launcher {
    pose: Pose,
    velocity: Vec3,
}

impl Launch {
    #[inline(always)]
    pub fn source_at(&self, bodies: BodiesAt, time: f64) -> Option<Launcher> {
        let source = bodies.get(self.round.tag.source?).ok()?;
        Some(Launcher { pose: source.motion.pose(time), velocity: source.velocity_at(self.from, time) })
    }
}

impl Simulation {
    /// Fires a shot. It leaves in the next step, or in a later one if its delay is longer.
    #[inline]
    pub fn fire(&mut self, shot: Shot) -> Result<ProjectileId> {
        let state = &mut self.state;
        shot.validate()?;
        let mut direction = error::direction("direction", shot.direction)?;
        let version = state.library.latest(shot.ammo)?;
        let team = shot.source.map_or(Ok(SCENERY), |source| state.bodies.get(source).map(|source| source.team))?;
        error::room("projectiles", state.held(), limits::PROJECTILES)?;

        let ammo = state.library.version(version).ammo;
        if shot.target.is_some() || shot.steer_to.is_some() {
            check_homes(ammo, if shot.target.is_some() { "target" } else { "steer_to" })?;
            shot.target.map(|target| state.bodies.get(target)).transpose()?;
        }
        let id = shot.key.map_or(ProjectileId(NonZeroU64::MIN.saturating_add(state.shots)), ProjectileId::keyed);
        let lag = if shot.is_marked() { Some(state.admit(&shot, id)?) } else { None };
        if shot.spread > 0.0 {
            // A Gaussian of σ on each of two axes has a mean angle of σ·√(π/2).
            let sigma = shot.spread / std::f64::consts::FRAC_PI_2.sqrt();
            direction = Random::new(state.seed, id, 0, Purpose::Spread).stray(direction, sigma);
        }
        let (speed, trail) = match ammo.travel {
            Travel::Beam(_) => (1.0, 0.0),
            _ => (shot.speed.unwrap_or(ammo.speed), shot.trail.unwrap_or(ammo.trail)),
        };
        let time = state.clock.now() + shot.delay - lag.map_or(0.0, |[catch_up, _]| catch_up);
        let (scale, target) = (shot.scale as f32, shot.target.filter(|_| shot.steer_to.is_none()).map(Lock::on));
        let tag = Tag { trailed: trail > 0.0, team, scale, target, ..Tag::new(id, shot.source, shot.user) };
        let mut expires = time + shot.lifetime.unwrap_or(ammo.lifetime);
        if (ammo.fuze.is_some() || shot.sets_fuze())
            && let Some(setting) = Setting::new(ammo.fuze.as_ref(), &shot, time, &mut expires)?
        {
            state.fuzes.add(id, setting);
        }
        let round = Round { tag, version, expires };
        if let Some(start) = Start::new(ammo, &round, shot.from, direction, time) {
            state.courses.edit().starts.insert(id, start);
        }
        // A shot with a key may have the id of an earlier one that was steered.
        if ammo.homing.is_some() {
            state.steer(id, shot.steer_to);
        }
        if let Some(lag) = lag {
            state.mark(&shot, &round, lag);
        }
        state.shots += u64::from(shot.key.is_none());
        let waiting = state.waiting.len();
        if waiting == state.waiting.capacity() {
            state.waiting.reserve_exact(with_headroom(waiting) - waiting);
        }
        state.waiting.push(Launch { round, time, from: shot.from, velocity: direction * speed, trail });
        Ok(id)
    }
}

impl State {
    /// Starts the shots that leave in this substep. Those that fly all of it become the workers' arrivals.
    pub fn launch(&mut self, slice: &Substep, jobs: &mut Vec<Job>, workers: &mut Workers) {
        let (mut waiting, mut arrivals) = (std::mem::take(&mut self.waiting), std::mem::take(&mut workers.arrivals));
        arrivals.reserve_exact(waiting.capacity().min(ARRIVALS));
        let events = &mut workers.first().events;
        waiting.retain(|launch| {
            let time = max(launch.time - slice.clock.0, slice.start);
            let due = time < slice.end || time == slice.start;
            if due && !launch.round.is_removed() {
                if arrivals.len() == ARRIVALS {
                    self.flying.expect(ARRIVALS);
                    self.take_in(&mut arrivals);
                }
                let source = launch.source_at(BodiesAt::now(&self.bodies), time);
                arrivals.extend(self.start(launch, source, time, slice, jobs, events));
            }
            !due && !launch.round.is_removed()
        });
        self.flying.expect(arrivals.len());
        (self.waiting, workers.arrivals) = (waiting, arrivals);
    }

    /// Puts those that the store expects into it now, as a wave would.
    pub fn take_in(&mut self, arrivals: &mut Vec<Arrival>) {
        Page::fill(self.flying.pages_mut(), arrivals, &self.medium, &self.library);
        arrivals.clear();
    }

    /// Returns it if it is to fly the whole substep.
    #[inline(always)]
    pub fn start(
        &mut self,
        launch: &Launch,
        source: Option<Launcher>,
        time: f64,
        slice: &Substep,
        jobs: &mut Vec<Job>,
        events: &mut Vec<Event>,
    ) -> Option<Arrival> {
        let Launch { mut round, from, mut velocity, .. } = *launch;
        let version = self.library.version(round.version);

        if let Some(source) = source.filter(|_| version.ammo.travel == Travel::Ballistic) {
            velocity += source.velocity;
        }
        round.report(&self.library, slice.on_clock(time), from, events).kind =
            EventKind::Fire { velocity, discharge: None };
        if round.tag.trailed {
            self.trails.start(round.tag.id, version.id, launch.trail);
        }
        let point = Point::new(from, velocity);
        match version.ammo.travel {
            Travel::Beam(power) => {
                let pose = source.map_or(Pose::IDENTITY, |source| source.pose);
                self.beams.push(BeamState::new(round, power, launch.time, from, velocity, pose));
            }
            // One that must find a target takes its first look in the solver.
            Travel::Ballistic
                if time == slice.start && (round.tag.target.is_some() || version.ammo.homing.is_none()) =>
            {
                return Some(Arrival { round, point });
            }
            _ => jobs.push(Job::Launch { round, point, time }),
        }
        None
    }
}
