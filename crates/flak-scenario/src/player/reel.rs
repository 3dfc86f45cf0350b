//! Recording a run, and playing one back from a replay.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use flak::{BodyId, Divergence, Event, EventKind, Holder, Playback, Replay, Shooter, ShooterId, Subject, WeaponId};

use super::Player;
use super::clock::Clock;
use crate::{Error, NamedBody, NamedPart, NamedShooter, Scenario};

pub(super) struct Reel {
    pub playback: Playback,
    /// Every body that has been an item or a unit.
    pub dynamic: BTreeSet<BodyId>,
    /// The place of each shooter, and of the first that has each user number.
    places: BTreeMap<ShooterId, usize>,
    users: BTreeMap<u64, usize>,
    weapons: BTreeMap<WeaponId, String>,
}

impl Reel {
    fn name(&self, subject: impl Into<Subject>, default: impl FnOnce() -> String) -> String {
        self.playback.replay().label(subject).map_or_else(default, str::to_owned)
    }

    /// One with no label is named by its user number, or else by its handle.
    fn named(&self, id: BodyId) -> Result<NamedBody, flak::Error> {
        let body = self.playback.world().body_definition(id)?;
        let name = self.name(id, || match body.user {
            0 => format!("body {}", id.index()),
            user => format!("#{user}"),
        });
        let part = |(index, part): (usize, &flak::Part)| NamedPart {
            name: self
                .name(id.part(index), || if body.parts.len() == 1 { name.clone() } else { format!("part {index}") }),
            material: self.playback.replay().label(part.material).map(str::to_owned),
            mesh: None,
            burst: None,
        };
        let parts = body.parts.iter().enumerate().map(part).collect();
        Ok(NamedBody { name, body, parts })
    }

    pub fn weapon_name(&self, weapon: WeaponId) -> Option<&str> {
        self.playback.replay().label(weapon).or(self.weapons.get(&weapon).map(String::as_str))
    }

    /// A gun's own events name it. What its bullets do is told by their user number, unless that is 0.
    pub fn shooter_of(&self, event: &Event, user: u64) -> Option<usize> {
        let holder = match event.kind {
            EventKind::Fire { discharge, .. } => Some(discharge?.holder),
            kind => kind.firearm().map(|firearm| firearm.holder),
        };
        match holder {
            Some(Holder::Shooter(shooter)) => self.places.get(&shooter).copied(),
            Some(_) => None,
            None => self.users.get(&user).copied().filter(|_| user != 0),
        }
    }
}

impl Player {
    /// Plays a [`Replay`] in place of a scenario. Each step of the world is a tick, and the events are the recorded
    /// ones. Bodies and shooters join its lists as they appear. It cannot be [restored](Self::restore).
    ///
    /// ```
    /// use flak_scenario::{Player, Scenario};
    ///
    /// let mut player = Player::new(&Scenario::built_in("range")?)?;
    /// player.world_mut().start_recording();
    /// player.step()?;
    /// let replay = flak::Replay::from_bytes(player.stop_recording().expect("it was recording"))?;
    ///
    /// let mut again = Player::replay(&replay)?;
    /// again.step()?;
    /// assert!(again.done() && again.events() == player.events());
    /// assert!(again.bodies().any(|(_, body)| body.name == "fence"));
    /// # Ok::<(), flak_scenario::Error>(())
    /// ```
    pub fn replay(replay: &Replay) -> Result<Self, Error> {
        let mut player =
            Self::new(&Scenario::from_bytes("replay", b"format = 1\nduration = 1", crate::built_in::read)?)?;
        let (playback, duration) = (replay.play(), replay.end_time() - replay.start().time());
        let rate = if duration > 0.0 { (replay.ticks() as f64 / duration * 1e3).round() / 1e3 } else { 0.0 };
        let scenario = &mut player.scenario;
        (scenario.seed, scenario.environment) = (replay.start().seed(), playback.world().environment());
        (scenario.duration, scenario.tick_rate) = (Some((duration.max(0.0) * 1e9).round() / 1e9), rate);
        player.clock = Clock::of(replay.ticks());
        let ammo = |(subject, name): (Subject, &str)| match subject {
            Subject::Ammo(ammo) => Some((ammo, name.to_owned())),
            _ => None,
        };
        player.ammo = replay.labels().filter_map(ammo).collect();
        let (dynamic, places, users, weapons) = Default::default();
        player.reel = Some(Box::new(Reel { playback, dynamic, places, users, weapons }));
        player.meet_arrivals()?;
        Ok(player)
    }

    /// For a replay, the first way in which the simulation has not done what was recorded.
    pub fn divergence(&self) -> Option<&Divergence> {
        self.reel.as_ref()?.playback.divergence()
    }

    /// Ends its [world's recording](flak::World::start_recording), and gives it with the scenario's names in it.
    pub fn stop_recording(&mut self) -> Option<Vec<u8>> {
        self.world().recording_size()?;
        let mut labels: Vec<(Subject, &str)> = Vec::new();
        for (id, named) in self.bodies().chain(self.arrivals()) {
            labels.push((id.into(), named.name.as_str()));
            for (index, (part, names)) in named.body.parts.iter().zip(&named.parts).enumerate() {
                labels.push((id.part(index).into(), names.name.as_str()));
                labels.extend(names.material.as_deref().map(|name| (part.material.into(), name)));
            }
        }
        labels.extend(self.ammo.iter().map(|(id, name)| ((*id).into(), name.as_str())));
        labels.extend(self.handles.weapons.iter().map(|(name, &id)| (id.into(), name.as_str())));
        labels.extend(self.shooters().map(|(id, named)| (id.into(), named.name.as_str())));
        let labels: BTreeMap<_, _> = labels.into_iter().map(|(subject, name)| (subject, name.to_owned())).collect();
        labels.into_iter().for_each(|(subject, name)| self.world_mut().label(subject, &name));
        self.world_mut().stop_recording()
    }

    fn arrivals(&self) -> impl Iterator<Item = (BodyId, &NamedBody)> {
        self.missiles().chain(self.pieces()).chain(self.logs().map(|(id, named, _)| (id, named)))
    }

    pub(super) fn step_reel(&mut self) -> Result<(), Error> {
        let Some(reel) = &mut self.reel else { return Ok(()) };
        reel.playback.step();
        self.events.extend_from_slice(reel.playback.events());
        self.progress.ticks += 1;
        self.meet_arrivals()?;
        // The calls after the last step.
        let Some(reel) = self.reel.as_mut().filter(|_| self.progress.ticks == self.clock.ticks) else { return Ok(()) };
        reel.playback.step();
        self.meet_arrivals()
    }

    /// Names the bodies, shooters and ammunition that are new.
    fn meet_arrivals(&mut self) -> Result<(), Error> {
        let Some(reel) = &mut self.reel else { return Ok(()) };
        let is_new = |id: &BodyId| self.bodies.binary_search(id).is_err() && !self.progress.missiles.contains_key(id);
        let world = reel.playback.world();
        let arrivals: Vec<_> = world.bodies().map(|body| body.id).filter(is_new).collect();
        let launched = self.events.iter().filter_map(|event| match event.kind {
            EventKind::Launch { body, .. } => Some(body),
            _ => None,
        });
        let missiles: BTreeSet<_> = world.missiles().map(|missile| missile.body).chain(launched).collect();
        for id in arrivals {
            let named = reel.named(id)?;
            if missiles.contains(&id) {
                Arc::make_mut(&mut self.progress.missiles).insert(id, (usize::MAX, Arc::new(named)));
                continue;
            }
            reel.dynamic.extend(world.unit(id).is_ok().then_some(id));
            let place = self.bodies.partition_point(|&other| other < id);
            self.bodies.insert(place, id);
            self.scenario.bodies.insert(place, named);
        }

        // Parts that a body has gained.
        for (&id, named) in self.bodies.iter().zip(&mut self.scenario.bodies) {
            if world.body(id).is_ok_and(|body| body.parts > named.parts.len()) {
                let (mut now, known) = (reel.named(id)?, named.parts.len());
                named.body.parts.extend(now.body.parts.drain(known..));
                named.parts.extend(now.parts.drain(known..));
            }
        }

        reel.dynamic.extend(world.items().map(|item| item.body));

        let arrivals: Vec<_> = world.shooters().filter(|view| !reel.places.contains_key(&view.id)).collect();
        for view in arrivals {
            let (place, kinds) = (self.shooters.len(), reel.weapons.len());
            let name = reel.name(view.id, || format!("shooter {}", place + 1));
            reel.weapons.entry(view.weapon).or_insert_with(|| format!("weapon {}", kinds + 1));
            reel.users.entry(view.user).or_insert(place);
            reel.places.insert(view.id, place);
            self.shooters.push(view.id);
            self.scenario.shooter_script.shooters.push(NamedShooter {
                name,
                weapon: reel.weapon_name(view.weapon).unwrap_or_default().to_owned(),
                attachments: Vec::new(),
                shooter: Shooter::new(
                    view.weapon,
                    flak::Aim::new(view.aim.position, view.aim.rotation * flak::Vec3::X),
                ),
                source: None,
                settings: Vec::new(),
            });
        }

        // Only spall is never fired, and has no name.
        for origin in self.events.iter().filter_map(|event| event.projectile).filter(|it| it.parent.is_none()) {
            if let Err(place) = self.ammo.binary_search_by_key(&origin.ammo, |&(id, _)| id) {
                self.ammo.insert(place, (origin.ammo, format!("ammo {}", self.ammo.len() + 1)));
            }
        }
        Ok(())
    }
}
