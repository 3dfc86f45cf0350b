//! `flak run --report`: records a run in bounded memory, and writes it as one page.

mod curve;
mod damage;
mod data;
mod families;
mod flights;
mod limbs;
mod limits;
mod motion;
mod notes;
mod page;
mod sample;
mod scene;
mod shapes;
mod shooters;
mod timelines;
mod track;

use std::collections::BTreeMap;

use flak::{AmmoId, BodyId, Change, Event, EventKind, ProjectileId};
use flak_scenario::{NamedBody, Player};

use damage::Damage;
use flights::Flights;
use motion::Motions;
use scene::Scene;
use track::Numbered;

/// Watches a [`Player`], and changes nothing in it.
pub struct Recorder {
    title: String,
    /// When the first tick began, which in a replay may be after 0, and when the last ended.
    start: f64,
    time: f64,
    events_seen: u64,
    counts: BTreeMap<&'static str, u64>,
    /// Of bursts.
    causes: BTreeMap<&'static str, u64>,
    flights: Flights,
    motions: Motions,
    limbs: limbs::Limbs,
    damage: Damage,
    shooters: shooters::Shooters,
}

impl Recorder {
    /// Starts on a player that has not yet stepped.
    pub fn new(title: &str, player: &Player) -> Self {
        Self {
            title: data::name(title),
            start: player.world().time(),
            time: player.world().time(),
            events_seen: 0,
            counts: BTreeMap::new(),
            causes: BTreeMap::new(),
            flights: Flights::new(player.scenario().duration.unwrap_or(1.0)),
            motions: Motions::new(player),
            limbs: limbs::Limbs::new(player),
            damage: Damage::new(player),
            shooters: shooters::Shooters::default(),
        }
    }

    /// Takes in the tick that was just played.
    pub fn record(&mut self, player: &Player) {
        let world = player.world();
        self.damage.add_arrivals(player);
        for &event in player.events() {
            self.events_seen += 1;
            *self.counts.entry(event.kind.name()).or_default() += 1;
            if let EventKind::Detonate { cause, .. } = event.kind {
                *self.causes.entry(cause.name()).or_default() += 1;
            }
            self.flights.add_event(Numbered { number: self.events_seen, event }, world);
            self.damage.add_event(&event);
        }
        self.flights.add_tick(self.time, world);
        self.motions.add_tick(self.time, player);
        self.limbs.add_tick(player);
        self.damage.add_tick(player);
        self.shooters.add_tick(player);
        self.time = world.time();
    }

    /// The whole report, as HTML.
    pub fn page(&self, player: &Player) -> String {
        let (tracks, events) = (self.flights.tracks(), self.flights.events());
        let scene = Scene::new(player, &self.motions, &self.limbs, &self.damage, &events);
        let track_indices: BTreeMap<_, _> = tracks.iter().enumerate().map(|(i, track)| (track.id, i)).collect();
        let (mut ammo, mut ammo_indices) = (Vec::new(), BTreeMap::new());
        let mut describe = |track: &&track::Track| {
            let kind = data::index_of(&mut ammo_indices, track.ammo, || ammo.push(describe_ammo(track.ammo, player)));
            track.to_data(kind, track.parent.map(|parent| track_indices[&parent]))
        };
        let scenario = player.scenario();
        page::write(&data::Recording {
            title: self.title.clone(),
            version: env!("CARGO_PKG_VERSION"),
            seed: scenario.seed.to_string(),
            tick_rate: scenario.tick_rate,
            start: data::seconds(self.start.min(self.time)),
            duration: data::seconds(self.time),
            gravity: scenario.environment.gravity.to_array(),
            counts: self.counts.clone(),
            causes: self.causes.clone(),
            fragment_hits: self.flights.fragment_hits,
            notes: notes::left_out(self, &scene, &events, player),
            tracks: tracks.iter().map(&mut describe).collect(),
            events: events.iter().map(|event| describe_event(event, &scene, &track_indices)).collect(),
            shooters: self.shooters.to_data(player),
            ammo,
            materials: scene.materials,
            shapes: scene.shapes,
            bodies: scene.bodies,
        })
    }
}

/// The scenario's bodies, then every missile and log so far.
fn all_bodies(player: &Player) -> impl Iterator<Item = (BodyId, &NamedBody)> {
    player.bodies().chain(player.missiles()).chain(player.logs().map(|(id, named, _)| (id, named)))
}

fn body_count(player: &Player) -> usize {
    player.bodies().len() + player.missiles().len() + player.logs().len()
}

/// The body that an event is about.
fn body_of(event: &Event) -> Option<BodyId> {
    match event.kind {
        EventKind::OutOfAction { body, .. } | EventKind::Arm { body, .. } | EventKind::Launch { body, .. } => {
            Some(body)
        }
        EventKind::Change { body, .. } => Some(body),
        EventKind::Detonate { body, .. } => body,
        _ => event.kind.target().map(|target| target.part.body()),
    }
}

fn describe_ammo(id: AmmoId, player: &Player) -> data::Ammo {
    let ammo = player.world().ammo(id).cloned().unwrap_or_default();
    data::Ammo {
        name: data::name(player.ammo_name(id).unwrap_or_default()),
        trail: ammo.trail,
        radius: ammo.radius,
        diameter: ammo.diameter,
        length: ammo.length.unwrap_or(0.0),
        sticks: ammo.sticks,
    }
}

fn describe_event(event: &Event, scene: &Scene, tracks: &BTreeMap<ProjectileId, usize>) -> data::Event {
    let part = event.kind.target().map(|target| target.part);
    let mut described = data::Event {
        time: data::seconds(event.time),
        kind: event.kind.name(),
        at: data::vector(event.position),
        track: event.projectile.and_then(|origin| tracks.get(&origin.id).copied()),
        body: body_of(event).and_then(|body| scene.body_indices.get(&body).copied()),
        part: part.and_then(|part| scene.part_indices.get(&part).copied()),
        ..data::Event::default()
    };
    let speed = |velocity: flak::Vec3| Some(data::rounded(velocity.length(), 1e3));
    match event.kind {
        EventKind::Fire { velocity, .. } | EventKind::Launch { velocity, .. } => described.speed = speed(velocity),
        EventKind::Enter { contact, .. } | EventKind::Exit { contact, .. } => described.speed = speed(contact.velocity),
        EventKind::Ricochet { contact, velocity_out, .. } => {
            (described.speed, described.speed_out) = (speed(contact.velocity), speed(velocity_out));
        }
        EventKind::Damage { amount, .. } => described.amount = Some(data::rounded(amount, 1e6)),
        EventKind::Detonate { cause, .. } => described.cause = Some(cause.name()),
        EventKind::Cloud { velocity, radius, lifetime, .. } => {
            (described.radius, described.lifetime) = (Some(radius), Some(lifetime));
            described.drift = Some(data::vector(velocity));
        }
        EventKind::Change { change: Change::Split { logs, .. }, .. } => described.count = Some(logs),
        EventKind::Change { change: Change::GetUp { face_up, .. }, .. } => {
            described.cause = Some(if face_up { "face_up" } else { "face_down" });
        }
        EventKind::Bomblets { count, radius, .. } => (described.count, described.radius) = (Some(count), Some(radius)),
        _ => {}
    }
    described
}
