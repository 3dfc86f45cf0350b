//! The client fires at once, for show, and draws the runner a little in the past.

use crate::messages::{Command, Effect, RUNNER, ToClient, ToServer, VIEW_DELAY};
use flak::{Netplay, SavedWeapon, Snapshot, Vec3, World};
use flak_examples::{DT, Link, Result};
use std::collections::{BTreeMap, BTreeSet};

pub struct Client {
    pub world: World,
    link: Link,
    dice: fastrand::Rng,
    commands: Vec<Command>,
    /// The latest tick that it has heard of, and how many commands the server had by then.
    heard: (u32, usize),
    runner: BTreeMap<u32, Vec3>,
    played_ids: BTreeSet<u128>,
    /// Every effect that the player has seen and heard, whether predicted or told by the server.
    pub played: Vec<Effect>,
    pub predicted: Vec<Effect>,
}

impl Client {
    pub fn new(link: Link, seed: u64) -> Self {
        let (commands, runner, played_ids, played, predicted) = Default::default();
        let (world, dice) = (World::new(0), fastrand::Rng::with_seed(seed));
        Self { world, link, dice, commands, heard: (0, 0), runner, played_ids, played, predicted }
    }

    /// A shot has the same event ids here as on the server, so what was predicted is not played again.
    fn play(&mut self, effects: impl IntoIterator<Item = Effect>) {
        self.played.extend(effects.into_iter().filter(|effect| self.played_ids.insert(effect.id)));
    }

    /// Where it draws the runner at a time of its own.
    fn runner_at(&self, time: f64) -> Option<Vec3> {
        let tick = (time - VIEW_DELAY) / DT;
        let (&before, &from) = self.runner.range(..=tick as u32).next_back()?;
        let (&after, &to) = self.runner.range(tick as u32 + 1..).next()?;
        Some(from + (to - from) * ((tick - f64::from(before)) / f64::from(after - before)))
    }

    fn listen(&mut self, tick: u32) -> Result {
        for message in self.link.receive() {
            let gun = self.world.shooters().next().map(|shooter| shooter.id);
            match (message, gun) {
                (ToClient::Welcome(bytes), None) => {
                    self.world.restore(&Snapshot::from_bytes(&bytes)?);
                    let gun = self.world.shooters().next().ok_or("the server gave no gun")?.id;
                    self.world.set_netplay(gun, Netplay::default().for_show(true))?;
                    self.world.keep_history(0.0)?;
                    self.world.step(f64::from(tick - 1) * DT - self.world.time())?;
                }
                (ToClient::State { tick, runner, taken, weapon, effects }, Some(gun)) => {
                    self.runner.insert(tick, runner.into());
                    self.play(effects);
                    if tick > self.heard.0 {
                        self.heard = (tick, taken);
                        self.world.restore_weapon(gun, SavedWeapon::from_bytes(&weapon)?)?;
                        self.commands[taken..].iter().try_for_each(|command| command.give(&mut self.world, gun))?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// What the player does in this tick: now and then a shot, at the runner or along a wall.
    fn choose(&mut self, is_loaded: bool) -> Option<Command> {
        let time = self.world.time() + self.dice.f64() * DT;
        let (runner, earlier) = (self.runner_at(time)?, self.runner_at(time - DT)?);
        // A bullet takes a little over four ticks to get there.
        let direction = if self.dice.bool() { runner + (runner - earlier) * 4.3 } else { Vec3::new(1.0, 0.0, 0.25) };
        let command =
            if is_loaded { Command::Shoot { time, direction: direction.to_array() } } else { Command::Reload { time } };
        (self.dice.u8(..12) == 0).then_some(command)
    }

    /// Plays the tick that ends at `tick`. The example's clocks agree, where a game would have to set its own.
    pub fn tick(&mut self, tick: u32, is_playing: bool) -> Result {
        self.listen(tick)?;
        let Some(gun) = self.world.shooters().next() else { return Ok(()) };
        if let Some(command) = self.choose(gun.magazine != Some(0)).filter(|_| is_playing) {
            command.give(&mut self.world, gun.id)?;
            self.commands.push(command);
        }
        self.link.send(&ToServer { first: self.heard.1, commands: self.commands[self.heard.1..].to_vec() });

        let runner = self.world.bodies().find(|body| body.user == RUNNER).ok_or("the server gave no runner")?.id;
        self.runner_at(self.world.time() + DT).map(|seen| self.world.move_body(runner, seen)).transpose()?;
        self.world.step(DT)?;
        let effects: Vec<_> = self.world.events().iter().filter_map(Effect::of).collect();
        self.predicted.extend_from_slice(&effects);
        self.play(effects);
        Ok(())
    }
}
