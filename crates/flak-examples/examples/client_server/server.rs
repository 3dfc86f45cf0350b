//! The server has the last word. It fires each shot from when the client did, at the runner where the client saw it.

use crate::messages::{Effect, RUNNER, ToClient, ToServer, VIEW_DELAY};
use flak::{Action, Aim, Body, BodyId, Input, Netplay, Shape, Shooter, ShooterId, Vec3, World};
use flak_examples::{DT, Link, Result, Yard};

pub struct Server {
    pub world: World,
    pub gun: ShooterId,
    link: Link,
    runner: BodyId,
    has_client: bool,
    taken: usize,
    /// Every effect so far.
    pub effects: Vec<Effect>,
}

impl Server {
    pub fn new(link: Link, seed: u64) -> Result<Self> {
        let yard = Yard::new(seed)?;
        let (weapon, Yard { mut world, flesh, .. }) = (yard.gun(Action::Semi), yard);
        world.keep_history(0.6)?;
        let runner =
            world.add_body(Body::solid(Shape::capsule(0.25, 1.8)?, flesh).pose([25.0, 0.0, -4.0]).user(RUNNER))?;
        let weapon = world.add_weapon(weapon)?;
        let gun = world.add_shooter(Shooter::new(weapon, Aim::new(Vec3::ZERO, Vec3::X)))?;
        world.set_netplay(gun, Netplay::default().rewind(VIEW_DELAY))?;
        Ok(Self { world, gun, link, runner, has_client: false, taken: 0, effects: Vec::new() })
    }

    /// Plays the tick that ends at `tick`.
    pub fn tick(&mut self, tick: u32) -> Result {
        for ToServer { first, commands } in self.link.receive() {
            self.has_client = true;
            for command in commands.into_iter().skip(self.taken.saturating_sub(first)) {
                // A real server would drop a client whose command is refused.
                command.give(&mut self.world, self.gun)?;
                self.taken += 1;
            }
        }
        if tick == 300 {
            // The client cannot foresee this, and learns of it from its gun's state.
            self.world.operate(self.gun, Input::SetReserve { ammo: None, rounds: 100_000 }, 0.0)?;
        }
        // To and fro at 6 m/s.
        let runner = [25.0, 0.0, 4.0 - 0.1 * f64::from((tick % 160).abs_diff(80))];
        self.world.move_body(self.runner, runner)?;
        self.world.step(DT)?;

        let effects: Vec<_> = self.world.events().iter().filter_map(Effect::of).collect();
        self.effects.extend_from_slice(&effects);
        let message = match self.has_client {
            false => ToClient::Welcome(self.world.snapshot().to_bytes()),
            true => {
                let weapon = self.world.save_weapon(self.gun)?.to_bytes();
                ToClient::State { tick, runner, taken: self.taken, weapon, effects }
            }
        };
        self.link.send(&message);
        Ok(())
    }
}
