//! Weapons, their attachments and those who shoot them.

mod action;
mod aim;
mod attachments;
mod heat;
mod inputs;
mod recoil;
mod turrets;

use crate::rig::*;
use flak::*;

/// A shot as it left a weapon.
#[derive(Clone, Copy, Debug)]
struct Fired {
    time: f64,
    ammo: AmmoId,
    velocity: Vec3,
    discharge: Discharge,
}

impl Fired {
    fn pitch(&self) -> f64 {
        self.velocity.y.atan2(self.velocity.x)
    }

    fn yaw(&self) -> f64 {
        (-self.velocity.z).atan2(self.velocity.x)
    }
}

impl Log {
    fn shots(&self) -> Vec<Fired> {
        let fired = |event: &Event| match event.kind {
            EventKind::Fire { velocity, discharge: Some(discharge), .. } => {
                Some(Fired { time: event.time, ammo: event.projectile?.ammo, velocity, discharge })
            }
            _ => None,
        };
        self.0.iter().filter_map(fired).collect()
    }

    /// The kinds in order, without what befalls the bullets.
    fn handling(&self) -> String {
        let own = self.0.iter().filter(|event| event.projectile.is_none() || event.kind.name() == "fire");
        own.map(|event| event.kind.name()).collect::<Vec<_>>().join(" ")
    }
}

impl Rig {
    /// A submachine gun of 2.5 kg, whose bullets are gone in a moment.
    fn smg(&mut self) -> Weapon {
        Weapon::new(self.world.add_ammo(ball().lifetime(0.2)).unwrap(), Action::Automatic, 13.3)
            .mass(2.5)
            .magazine(1000)
    }

    /// A shooter at the origin who aims along X.
    fn arm(&mut self, weapon: Weapon, change: impl FnOnce(Shooter) -> Shooter) -> ShooterId {
        let weapon = self.world.add_weapon(weapon).unwrap();
        self.world.add_shooter(change(Shooter::new(weapon, Aim::default()))).unwrap()
    }

    /// Runs for `seconds`, and gives each input only in the tick that it falls in, as a game would.
    fn play(&mut self, shooter: ShooterId, inputs: &[(f64, Input)], seconds: f64, rate: f64) -> Log {
        let (start, mut inputs, mut events) = (self.world.time(), inputs.iter().peekable(), Vec::new());
        for _ in 0..(seconds * rate).round() as u64 {
            let now = self.world.time() - start;
            while let Some(&(time, input)) = inputs.next_if(|(time, _)| *time < now + 1.0 / rate) {
                self.world.operate(shooter, input, (time - now).max(0.0)).unwrap();
            }
            self.world.step(1.0 / rate).unwrap();
            assert!(self.world.events().is_sorted_by_key(|event| (event.time, event.id)));
            events.extend_from_slice(self.world.events());
        }
        Log(events)
    }

    fn view(&self, shooter: ShooterId) -> ShooterView {
        self.world.shooter(shooter).unwrap()
    }
}

fn held(seconds: f64) -> [(f64, Input); 2] {
    [(0.0, Input::Pull), (seconds, Input::Release)]
}

/// What a submachine gun, so changed, does with these inputs in five seconds.
fn outcome(change: impl FnOnce(Weapon) -> Weapon, inputs: &[(f64, Input)], rate: f64) -> (Log, ShooterView) {
    let mut rig = Rig::space();
    let weapon = change(rig.smg());
    let shooter = rig.arm(weapon, |shooter| shooter);
    (rig.play(shooter, inputs, 5.0, rate), rig.view(shooter))
}

fn with_action(mut weapon: Weapon, action: Action, rate: f64) -> Weapon {
    (weapon.action, weapon.rate) = (action, rate);
    weapon
}
