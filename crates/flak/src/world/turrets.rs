//! Adding, ordering and reading turrets and umbrellas.

use super::World;
use super::replay::record;
use crate::base::{BodyId, Error, PartId, Result, UmbrellaId};
use crate::model::{Ammo, Orders, Projectile, Task, Turret, TurretView, Umbrella};
use crate::systems::{CloudView, TaskKind, TurretState, UmbrellaState, UmbrellaView};

const NO_TURRET: Error = Error::Stale { kind: "turret" };
const NO_UMBRELLA: Error = Error::Stale { kind: "umbrella" };

impl World {
    /// Makes a part a turret, in place of any that it was. The part is the turret's handle.
    pub fn add_turret(&mut self, part: PartId, turret: Turret) -> Result {
        record!(self.add_turret(part, turret));
        turret.validate()?;
        self.sim.state.bodies.part(part)?;
        let gun = self.systems.turret_gun(&self.sim.state, part, &turret)?;
        self.sim.state.library.latest(turret.ammo)?;
        let task = self.schedule(TaskKind::Turret(part), Task::every(0.1, 0.2))?;
        self.systems.firearms.serial += 1;
        if let Some(old) = self.systems.defence.turrets.insert(part, TurretState::new(part, turret, gun, task)) {
            self.systems.tasks.remove(old.task, TaskKind::Turret(part));
        }
        Ok(())
    }

    /// Makes a turret a plain part again.
    pub fn remove_turret(&mut self, part: PartId) -> Result {
        record!(self.remove_turret(part));
        self.turret(part)?;
        let turret = self.systems.defence.turrets.remove(part).ok_or(NO_TURRET)?;
        self.systems.tasks.remove(turret.task, TaskKind::Turret(part));
        Ok(())
    }

    /// Gives a turret orders, which stand until the next.
    pub fn order_turret(&mut self, part: PartId, orders: Orders) -> Result {
        record!(self.order_turret(part, orders));
        self.turret(part)?;
        let orders = orders.validated(&self.sim.state.bodies, part.body)?;
        let turret = self.systems.defence.turrets.get_mut(part).ok_or(NO_TURRET)?;
        (turret.undecided, turret.orders) = (turret.undecided || orders != turret.orders, orders);
        Ok(())
    }

    /// A turret as it is now.
    pub fn turret(&self, part: PartId) -> Result<TurretView> {
        Ok(self
            .systems
            .defence
            .turrets
            .get(part)
            .ok_or(NO_TURRET)?
            .view(self.sim.state.bodies.get(part.body)?, self.time()))
    }

    /// Every turret, in order of part.
    pub fn turrets(&self) -> impl Iterator<Item = TurretView> {
        let turrets = self.systems.defence.turrets.iter();
        turrets.filter_map(|turret| Some(turret.view(self.sim.state.bodies.get(turret.part.body).ok()?, self.time())))
    }

    /// Gives a body an umbrella. It may have several.
    pub fn add_umbrella(&mut self, body: BodyId, umbrella: Umbrella) -> Result<UmbrellaId> {
        record!(self.add_umbrella(body, umbrella));
        umbrella.validate()?;
        umbrella.check_parts(self.sim.state.bodies.get(body)?.parts.list.len())?;
        let ammo = match self.systems.defence.umbrella_ammo {
            Some(ammo) => ammo,
            None => self.add_ammo(Ammo::new(1.0, 0.05, 400.0).mask(0))?,
        };
        self.systems.defence.umbrella_ammo = Some(ammo);
        let (id, [shortest, longest]) = (UmbrellaId(self.systems.defence.umbrella_count + 1), umbrella.scan.every);
        let (task, team) = (self.schedule(TaskKind::Scan(id), Task::every(shortest, longest))?, self.body(body)?.team);
        let defence = &mut self.systems.defence;
        defence.umbrellas.insert(id, UmbrellaState::new(id, body, team, ammo, umbrella, task));
        defence.umbrella_count += 1;
        Ok(id)
    }

    /// Removes an umbrella, with its rounds and clouds. There are no events.
    pub fn remove_umbrella(&mut self, umbrella: UmbrellaId) -> Result {
        record!(self.remove_umbrella(umbrella));
        self.umbrella(umbrella)?;
        let removed = self.systems.defence.umbrellas.remove(umbrella).ok_or(NO_UMBRELLA)?;
        self.systems.tasks.remove(removed.task, TaskKind::Scan(umbrella));
        Ok(())
    }

    /// Gives an umbrella orders, which stand until the next. They steer its rounds: its clouds hurt all that is
    /// hostile and nothing else.
    pub fn order_umbrella(&mut self, umbrella: UmbrellaId, orders: Orders) -> Result {
        record!(self.order_umbrella(umbrella, orders));
        let orders = orders.validated(&self.sim.state.bodies, self.umbrella(umbrella)?.body)?;
        let umbrella = self.systems.defence.umbrellas.get_mut(umbrella).ok_or(NO_UMBRELLA)?;
        if std::mem::replace(&mut umbrella.orders, orders).mask != orders.mask {
            umbrella.listed_until = f64::NEG_INFINITY;
        }
        Ok(())
    }

    /// An umbrella as it is now.
    pub fn umbrella(&self, umbrella: UmbrellaId) -> Result<UmbrellaView> {
        let view = self.systems.defence.umbrellas.get(umbrella).map(UmbrellaState::view);
        view.filter(|view| self.sim.state.bodies.get(view.body).is_ok()).ok_or(NO_UMBRELLA)
    }

    /// Every umbrella, in the order in which they were added.
    pub fn umbrellas(&self) -> impl Iterator<Item = UmbrellaView> {
        let views = self.systems.defence.umbrellas.iter().map(UmbrellaState::view);
        views.filter(|view| self.sim.state.bodies.get(view.body).is_ok())
    }

    /// The rounds of umbrellas that have yet to burst. They are not among [`projectiles`](Self::projectiles).
    pub fn umbrella_rounds(&self) -> impl Iterator<Item = Projectile> {
        let defence = &self.systems.defence;
        defence.umbrellas.iter().flat_map(|umbrella| umbrella.flying(self.time(), defence.last_step))
    }

    /// Every cloud.
    pub fn clouds(&self) -> impl Iterator<Item = CloudView> {
        self.systems.defence.umbrellas.iter().flat_map(|umbrella| umbrella.clouds(self.time()))
    }
}
