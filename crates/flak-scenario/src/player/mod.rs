//! A host that plays a scenario, through flak's public API alone.

mod arms;
pub(crate) mod clock;
mod edits;
mod gait;
mod physics;
mod reel;
mod rollback;
mod schedule;
mod shooters;

use std::collections::BTreeMap;
use std::sync::Arc;

use flak::{AmmoId, BodyId, Event, Pose, World};

use crate::scenario::Jump;
use crate::{Error, Handles, NamedBody, Scenario};
use clock::Clock;
pub use rollback::{Difference, RollbackCheck};
use schedule::Schedule;

/// Plays a [`Scenario`] tick by tick.
///
/// Shots, jumps and changes happen at their own times, inside a tick, and the last tick is cut short to end at the scenario's
/// duration. So the tick rate changes nothing but the integration of gravity and drag, and when damage takes effect.
///
/// ```
/// use flak_scenario::{Player, Scenario};
///
/// let mut player = Player::new(&Scenario::built_in("range")?)?;
/// while !player.done() {
///     player.step()?;
///     for target in player.events().iter().filter_map(|event| event.kind.target()) {
///         println!("{:?} was hit", player.body_name(target.part.body()));
///     }
/// }
/// # Ok::<(), flak_scenario::Error>(())
/// ```
pub struct Player {
    /// Its bodies and shots hold the handles of `world`, and its jumps are in the order of their times.
    scenario: Scenario,
    clock: Clock,
    /// In rising order, which is also that of the scenario's bodies.
    bodies: Vec<BodyId>,
    ammo: Vec<(AmmoId, String)>,
    shooters: Vec<flak::ShooterId>,
    handles: Handles,
    world: World,
    progress: Progress,
    events: Vec<Event>,
    /// The replay that it plays in place of the scenario, on a world of its own.
    reel: Option<Box<reel::Reel>>,
}

/// How far through its scenario a player is.
#[derive(Clone, Debug)]
struct Progress {
    ticks: u64,
    jumps: usize,
    edits: usize,
    pieces: Arc<BTreeMap<BodyId, Arc<NamedBody>>>,
    shots: Schedule,
    /// The ammunition of each projectile that has been hit, by the body that stood for it.
    hitboxes: Arc<BTreeMap<BodyId, AmmoId>>,
    launches: usize,
    inputs: usize,
    refits: usize,
    stage: physics::Stage,
    /// Every missile so far, with the place of its kind among the scenario's.
    missiles: Arc<BTreeMap<BodyId, (usize, Arc<NamedBody>)>>,
}

/// A [`Player`] between two ticks, to go back to.
#[derive(Clone)]
pub struct Snapshot {
    world: flak::Snapshot,
    progress: Progress,
}

impl Player {
    /// Builds the scenario's world, at time 0.
    ///
    /// One that [needs an engine](Scenario::needs_engine) is refused.
    pub fn new(scenario: &Scenario) -> Result<Self, Error> {
        Self::start(scenario, None)
    }

    /// The same, with a rigid-body engine for its dynamic bodies, items and units. It is not used if there are none.
    pub fn with_engine(scenario: &Scenario, engine: impl crate::Engine + 'static) -> Result<Self, Error> {
        Self::start(scenario, Some(Box::new(engine)))
    }

    fn start(scenario: &Scenario, engine: Option<Box<dyn crate::Engine>>) -> Result<Self, Error> {
        let no_duration = || Error::no_duration("it has no `duration`, so it cannot be played");
        let clock =
            scenario.duration.ok_or_else(no_duration).and_then(|duration| Clock::new(duration, scenario.tick_rate));
        let clock = clock.map_err(|error| error.in_file(&scenario.path))?;

        let mut scenario = scenario.clone();
        let mut world = World::new(scenario.seed);
        world.set_environment(scenario.environment)?;
        world.set_threads(scenario.threads)?;
        let handles = scenario.definitions.add_to(&mut world)?;
        let mut bodies = Vec::new();
        for (place, named) in scenario.bodies.iter_mut().enumerate() {
            named.body = handles.body(named)?;
            bodies.push(world.add_body(edits::at_start(named.body.clone(), place, &scenario.edits))?);
        }
        for volley in &mut scenario.volleys {
            volley.shot.ammo = handles.ammo(&volley.ammo)?;
            [volley.shot.source, volley.shot.target] =
                [volley.source, volley.target].map(|body| body.map(|it| bodies[it]));
        }
        arms::arm(&mut world, &mut scenario, &bodies, &handles)?;
        let shooters = shooters::add(&mut world, &scenario.shooter_script, &bodies, &handles)?;
        let stage = physics::Stage::new(&mut world, &scenario, &bodies, engine)?;
        scenario.jumps.sort_by(|a, b| a.time.total_cmp(&b.time));
        let umbrella = world.umbrellas().next().map(|umbrella| (umbrella.ammo, "umbrella".to_owned()));
        let ammo = handles.ammo.iter().map(|(name, &id)| (id, name.clone())).chain(umbrella).collect();
        let shots = Schedule::new(&scenario.volleys);
        let progress = Progress {
            ticks: 0,
            jumps: 0,
            edits: 0,
            pieces: Arc::default(),
            hitboxes: Arc::default(),
            shots,
            launches: 0,
            inputs: 0,
            refits: 0,
            stage,
            missiles: Arc::default(),
        };
        Ok(Self { scenario, clock, bodies, ammo, shooters, handles, world, progress, events: Vec::new(), reel: None })
    }

    /// Plays one tick, or none if it is [`done`](Self::done).
    pub fn step(&mut self) -> Result<(), Error> {
        self.events.clear();
        if self.done() {
            return Ok(());
        } else if self.reel.is_some() {
            return self.step_reel().map(|()| self.note_hitboxes());
        }
        let end = self.clock.time_after(self.progress.ticks + 1);
        loop {
            let edit = self.scenario.edits.get(self.progress.edits).filter(|edit| edit.time < end).cloned();
            let before = edit.as_ref().map_or(end, |edit| edit.time);
            let jump = self.scenario.jumps.get(self.progress.jumps).filter(|jump| jump.time < before).cloned();
            let before = jump.as_ref().map_or(before, |jump| jump.time);
            let launch = self.scenario.launches.get(self.progress.launches).filter(|next| next.time < before).copied();
            let time = launch.map_or(before, |launch| launch.time);
            if time == end {
                break;
            }
            if time > self.world.time() {
                self.play_until(time)?;
            }
            if let Some(launch) = launch {
                self.launch_on_time(launch)?;
                self.progress.launches += 1;
            } else if let Some(jump) = jump {
                self.jump(&jump)?;
                self.progress.jumps += 1;
            } else if let Some(edit) = edit {
                self.edit(edit)?;
                self.progress.edits += 1;
            }
        }
        self.play_until(end)?;
        self.progress.ticks += 1;
        Ok(())
    }

    fn play_until(&mut self, end: f64) -> Result<(), Error> {
        self.refit_before(end)?;
        self.operate_before(end)?;
        let start = self.world.time();
        while let Some((time, volley)) = self.progress.shots.next_before(end, &self.scenario.volleys) {
            // A tree that has split fires nothing.
            if volley.shot.source.is_none_or(|source| self.world.body(source).is_ok()) {
                let mut shot = volley.shot.delay((time - start).max(0.0));
                shot.target = shot.target.filter(|&target| self.world.body(target).is_ok());
                self.world.fire(shot)?;
            }
        }
        self.advance_engine((end - start).max(0.0))?;
        self.world.step((end - start).max(0.0))?;
        self.serve_engine()?;
        self.events.extend_from_slice(self.world.events());
        self.note_hitboxes();
        Ok(self.launch_on_request()?)
    }

    /// Remembers what the projectiles in the last step's events were, since their bodies soon go.
    fn note_hitboxes(&mut self) {
        let world = self.reel.as_ref().map_or(&self.world, |reel| reel.playback.world());
        for body in world.events().iter().filter_map(|event| event.kind.body()) {
            if let Some(origin) = world.body(body).ok().and_then(|body| body.projectile) {
                Arc::make_mut(&mut self.progress.hitboxes).insert(body, origin.ammo);
            }
        }
    }

    /// The ammunition of the projectile that a body stands for, or stood for when it was hit.
    pub fn hitbox_ammo(&self, body: BodyId) -> Option<AmmoId> {
        let live = || self.world().body(body).ok()?.projectile.map(|origin| origin.ammo);
        self.progress.hitboxes.get(&body).copied().or_else(live)
    }

    fn jump(&mut self, jump: &Jump) -> Result<(), flak::Error> {
        let id = self.bodies[jump.body];
        let Ok(body) = self.world.body(id) else { return Ok(()) };
        let pose = Pose::new(jump.at.unwrap_or(body.pose.position), jump.rotation.unwrap_or(body.pose.rotation));
        let (velocity, spin) = (jump.velocity.unwrap_or(body.velocity), jump.spin.unwrap_or(body.spin));
        self.world.teleport(id, pose)?;
        self.world.set_velocity(id, velocity, spin)?;
        self.jump_in_engine(id)
    }

    /// Whether it has reached the scenario's duration.
    pub fn done(&self) -> bool {
        self.progress.ticks >= self.clock.ticks
    }

    /// How many ticks it has played.
    pub fn tick(&self) -> u64 {
        self.progress.ticks
    }

    /// How many ticks there are in all.
    pub fn tick_count(&self) -> u64 {
        self.clock.ticks
    }

    /// The events of the last tick, in the order of their times. A jump splits a tick into several steps of the world,
    /// whose own events are only those of the last.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Which bodies jumped in the last tick, and when, in the order of those times.
    pub fn jumps(&self) -> impl Iterator<Item = (BodyId, f64)> {
        let start = self.clock.time_after(self.progress.ticks.saturating_sub(1));
        let played = &self.scenario.jumps[..self.progress.jumps];
        played[played.partition_point(|jump| jump.time < start)..]
            .iter()
            .map(|jump| (self.bodies[jump.body], jump.time))
    }

    /// The world.
    pub fn world(&self) -> &World {
        self.reel.as_ref().map_or(&self.world, |reel| reel.playback.world())
    }

    /// The world, to act on between ticks. Leave the stepping to the player.
    pub fn world_mut(&mut self) -> &mut World {
        self.reel.as_mut().map_or(&mut self.world, |reel| reel.playback.world_mut())
    }

    /// What it plays.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The scenario's bodies, in the order of the file.
    pub fn bodies(&self) -> impl ExactSizeIterator<Item = (BodyId, &NamedBody)> {
        self.bodies.iter().copied().zip(&self.scenario.bodies)
    }

    /// The name of one of the scenario's bodies or missiles. A projectile that can be hit has its ammunition's.
    pub fn body_name(&self, body: BodyId) -> Option<&str> {
        self.named(body).map(|named| named.name.as_str()).or_else(|| self.ammo_name(self.hitbox_ammo(body)?))
    }

    /// The name of a part of one of the scenario's bodies or missiles.
    pub fn part_name(&self, part: flak::PartId) -> Option<&str> {
        let Some(named) = self.named(part.body()) else { return self.ammo_name(self.hitbox_ammo(part.body())?) };
        named.parts.get(part.index()).map(|named| named.name.as_str())
    }

    /// The name of the scenario's ammunition. An umbrella's rounds are `umbrella`, and spall has none.
    pub fn ammo_name(&self, ammo: AmmoId) -> Option<&str> {
        self.ammo.binary_search_by_key(&ammo, |&(id, _)| id).ok().map(|index| self.ammo[index].1.as_str())
    }

    fn named(&self, body: BodyId) -> Option<&NamedBody> {
        let missile = || self.progress.missiles.get(&body).map(|(_, named)| &**named);
        let missile =
            || missile().or(self.progress.stage.log(body)).or(self.progress.pieces.get(&body).map(|named| &**named));
        self.bodies.binary_search(&body).ok().map(|index| &self.scenario.bodies[index]).or_else(missile)
    }

    /// Saves the world and the player's place in the scenario.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { world: self.world.snapshot(), progress: self.progress.clone() }
    }

    /// Goes back to one of its own snapshots.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.world.restore(&snapshot.world);
        self.progress.clone_from(&snapshot.progress);
        self.events.clear();
    }
}
