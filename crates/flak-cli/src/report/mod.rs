//! `flak run --report`: records a run in bounded memory, and writes it as one page.

mod bodies;
mod curve;
mod damage;
mod data;
mod describe;
mod families;
mod fires;
mod flights;
mod limbs;
mod limits;
mod line_of_fire;
mod motion;
mod notes;
mod page;
mod quarry;
mod refits;
mod sample;
mod scene;
mod shapes;
mod shooters;
mod stories;
mod timelines;
mod track;
mod turrets;

use std::collections::BTreeMap;

use flak::EventKind;
use flak_scenario::Player;

use damage::Damage;
use fires::Fires;
use flights::Flights;
use motion::Motions;
use refits::Refits;
use scene::{Named, Scene};
use stories::Loss;
use turrets::Turrets;

use crate::kills::{Downing, Kill, Kills, Numbered, Numbering, causes_first};

/// Watches a [`Player`], and changes nothing in it.
pub struct Recorder {
    title: String,
    /// When the first tick began, which in a replay may be after 0, and when the last ended.
    start: f64,
    time: f64,
    numbering: Numbering,
    counts: BTreeMap<&'static str, u64>,
    /// Of bursts.
    causes: BTreeMap<&'static str, u64>,
    flights: Flights,
    /// The first projectiles to be shot down.
    downings: Vec<Downing>,
    motions: Motions,
    limbs: limbs::Limbs,
    damage: Damage,
    fires: Fires,
    refits: Refits,
    shooters: shooters::Shooters,
    turrets: Turrets,
}

impl Recorder {
    /// Starts on a player that has not yet stepped.
    pub fn new(title: &str, player: &Player) -> Self {
        Self {
            title: data::name(title),
            start: player.world().time(),
            time: player.world().time(),
            numbering: Numbering::default(),
            counts: BTreeMap::new(),
            causes: BTreeMap::new(),
            flights: Flights::new(player.scenario().duration.unwrap_or(1.0)),
            downings: Vec::new(),
            motions: Motions::new(player),
            limbs: limbs::Limbs::new(player),
            damage: Damage::new(player),
            fires: Fires::new(),
            refits: Refits::new(player),
            shooters: shooters::Shooters::default(),
            turrets: Turrets::new(player),
        }
    }

    /// Takes in the tick that was just played, and its kills.
    pub fn record(&mut self, player: &Player, kills: &Kills) {
        let world = player.world();
        self.damage.add_arrivals(player);
        let numbered = self.numbering.add(player);
        causes_first(player.events()).into_iter().for_each(|n| self.flights.add_event(numbered[n], world));
        for event in player.events() {
            *self.counts.entry(event.kind.name()).or_default() += 1;
            if let EventKind::Detonate { cause, .. } = event.kind {
                *self.causes.entry(cause.name()).or_default() += 1;
            }
            self.damage.add_event(event, player);
            self.fires.add_event(event);
        }
        kills.latest().iter().for_each(|kill| self.flights.add_chain(&kill.chain, world));
        for downing in kills.latest_downings().iter().take(limits::DOWNINGS - self.downings.len()) {
            self.flights.add_downing(downing, world);
            self.downings.push(downing.clone());
        }
        self.flights.add_tick(self.time, world, self.numbering.payloads());
        self.motions.add_tick(self.time, player);
        self.limbs.add_tick(player);
        self.damage.add_tick(player);
        self.fires.add_tick(world);
        self.refits.add_tick(world);
        self.shooters.add_tick(player);
        self.turrets.add_tick(self.time, player);
        self.time = world.time();
    }

    /// What the report leaves out, in sentences.
    fn notes(&self, scene: &Scene, events: &[&Numbered], kills: usize, player: &Player) -> Vec<String> {
        let mut notes = notes::left_out(&self.counts, &self.flights, scene, events, player);
        let more = [
            (kills > limits::STORIES).then(|| format!("{} of {kills} kills have their chain.", limits::STORIES)),
            self.counts.get("shot_down").filter(|&&all| all > limits::DOWNINGS as u64).map(|all| {
                format!("The first {} of {all} projectiles that were shot down have their chain.", limits::DOWNINGS)
            }),
            self.shooters.left_out(),
            self.refits.left_out(),
            (self.motions.thinned() || self.limbs.thinned())
                .then(|| "Bodies changed course too often for every change to be replayed.".to_owned()),
            (self.damage.thinned() || self.fires.thinned())
                .then(|| "Parts changed condition too often for every change to be replayed.".to_owned()),
        ];
        notes.extend(more.into_iter().flatten().chain(self.turrets.left_out()));
        notes
    }

    /// The whole report, as HTML.
    pub fn page(&self, player: &Player, kills: &[Kill]) -> String {
        let (tracks, told) = (self.flights.tracks(), stories::choose(kills, player));
        let downings = || self.downings.iter().map(Loss::of_shot);
        let losses = || told.iter().copied().map(Loss::of_body).chain(downings());
        let numbered = self.flights.events(losses().flat_map(Loss::events));
        let event_indices: BTreeMap<_, _> = numbered.iter().enumerate().map(|(i, kept)| (kept.number, i)).collect();
        let events: Vec<_> = numbered.iter().map(|kept| &kept.event).collect();
        let killers = losses().filter_map(|loss| loss.killer?.body());
        let named = Named::new(&events, self.turrets.parts(), killers);
        let scene = Scene::new(player, self, &named);
        let track_indices: BTreeMap<_, _> = tracks.iter().enumerate().map(|(i, track)| (track.id, i)).collect();
        let (mut ammo, mut ammo_indices) = (Vec::new(), BTreeMap::new());
        let mut describe_track = |track: &&track::Track| {
            let kind = data::index_of(&mut ammo_indices, track.ammo, || ammo.push(describe::ammo(track.ammo, player)));
            track.to_data(kind, track.parent.map(|parent| track_indices[&parent]), |quarry| {
                quarry.to_data(&scene, player)
            })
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
            notes: self.notes(&scene, &numbered, kills.len(), player),
            tracks: tracks.iter().map(&mut describe_track).collect(),
            events: numbered.iter().map(|kept| describe::event(kept, &scene, &track_indices, player)).collect(),
            kills: told
                .iter()
                .filter_map(|kill| stories::describe_kill(kill, &scene, &event_indices, player))
                .collect(),
            downings: downings().map(|loss| stories::describe(loss, &scene, &event_indices, player)).collect(),
            turrets: self.turrets.to_data(&scene, player),
            shooters: self.shooters.to_data(player),
            ammo,
            materials: scene.materials,
            shapes: scene.shapes,
            bodies: scene.bodies,
        })
    }
}
