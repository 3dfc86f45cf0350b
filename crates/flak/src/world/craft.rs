//! Adding, ordering and reading missiles and pilots.

use super::World;
use super::replay::record;
use crate::base::{BodyId, Error, Result, Vec3, error};
use crate::collision::Body;
use crate::model::{Missile, MissileView, Orders, Pilot, Task};
use crate::systems::{PilotState, PilotView, TaskKind, make_mortal};

const NO_PILOT: Error = Error::Stale { kind: "pilot" };

impl World {
    /// Adds a body as a missile, with the pose, velocity and team that it has been given.
    ///
    /// If it has no health and no vital part, it is shot down by as much damage as its frailest part can take.
    pub fn launch_missile(&mut self, mut body: Body, missile: Missile) -> Result<BodyId> {
        record!(self.launch_missile(body, missile));
        missile.validate()?;
        missile.target.into_iter().chain(missile.source).try_for_each(|body| self.body(body).map(drop))?;
        missile.warhead.map(|ammo| self.sim.state.library.warhead(ammo)).transpose()?;
        body = body.validated()?;
        make_mortal(&mut body);

        let id = self.add_body(body)?;
        let warhead =
            missile.warhead.map(|ammo| self.sim.state.arm_warhead(id, ammo, missile.source, Some(missile.lifetime)));
        let warhead = warhead.transpose().or_else(|error| self.remove_body(id).and(Err(error)))?;
        self.systems.defence.launch(&mut self.sim, &self.scratch.defence, id, missile, warhead)?;
        Ok(id)
    }

    /// Gives a missile another target, such as a decoy, or none, so that it flies straight on.
    pub fn retarget_missile(&mut self, missile: BodyId, target: Option<BodyId>) -> Result {
        record!(self.retarget_missile(missile, target));
        Orders { target, ..Orders::default() }.validated(&self.sim.state.bodies, missile)?;
        self.body(missile)?;
        self.systems.defence.missiles.get_mut(missile).ok_or(Error::Stale { kind: "missile" })?.retarget(target);
        Ok(())
    }

    /// Every missile that is still flying, in order of body.
    pub fn missiles(&self) -> impl Iterator<Item = MissileView> {
        self.systems.defence.missiles.iter().filter_map(|missile| {
            self.sim
                .state
                .bodies
                .get(missile.body)
                .ok()
                .filter(|body| !body.out_of_action)
                .map(|body| missile.view(body))
        })
    }

    /// Gives a body a pilot, in place of any that it had. The body is the pilot's handle.
    pub fn add_pilot(&mut self, body: BodyId, pilot: Pilot) -> Result {
        record!(self.add_pilot(body, pilot));
        pilot.validate()?;
        if self.sim.state.bodies.get(body)?.parts.list.iter().all(|part| part.definition.thrust == Vec3::ZERO) {
            return Err(error::invalid("pilot", "needs a body that has a part with `thrust`"));
        }
        let task = self.schedule(TaskKind::Pilot(body), Task::every(0.25, 0.5))?;
        if let Some(old) = self.systems.defence.pilots.insert(body, PilotState::new(body, pilot, task)) {
            self.systems.tasks.remove(old.task, TaskKind::Pilot(body));
        }
        Ok(())
    }

    /// Takes a body's pilot away. It coasts on.
    pub fn remove_pilot(&mut self, body: BodyId) -> Result {
        record!(self.remove_pilot(body));
        self.pilot(body)?;
        let pilot = self.systems.defence.pilots.remove(body).ok_or(NO_PILOT)?;
        self.systems.tasks.remove(pilot.task, TaskKind::Pilot(body));
        Ok(())
    }

    /// Gives a pilot orders, which stand until the next.
    pub fn order_pilot(&mut self, body: BodyId, orders: Orders) -> Result {
        record!(self.order_pilot(body, orders));
        self.pilot(body)?;
        let orders = orders.validated(&self.sim.state.bodies, body)?;
        let pilot = self.systems.defence.pilots.get_mut(body).ok_or(NO_PILOT)?;
        (pilot.undecided, pilot.orders) = (pilot.undecided || orders != pilot.orders, orders);
        Ok(())
    }

    /// A pilot as it is now.
    pub fn pilot(&self, body: BodyId) -> Result<PilotView> {
        self.body(body)?;
        self.systems.defence.pilots.get(body).map(PilotState::view).ok_or(NO_PILOT)
    }
}
