//! The player as the host of turrets, umbrellas, pilots and missiles.

use std::sync::Arc;

use flak::{BodyId, Missile, Orders, Pose, Request, Rotation, Vec3, World};

use super::Player;
use crate::arms::{Launch, NamedOrders};
use crate::{Error, Handles, NamedBody, Scenario};

/// Gives the scenario's bodies, which are all in the world, what they fight with.
pub(super) fn arm(
    world: &mut World,
    scenario: &mut Scenario,
    bodies: &[BodyId],
    handles: &Handles,
) -> Result<(), Error> {
    scenario.teams.pairs.iter().for_each(|&([a, b], hostile)| world.set_hostile(a, b, hostile));
    world.set_friendly_fire(scenario.teams.friendly_fire);
    scenario.teams.neutral.iter().for_each(|&team| world.set_neutral(team, true));
    let orders = |named_orders: &NamedOrders| -> Orders {
        named_orders.target.map_or(named_orders.orders, |target| named_orders.orders.target(bodies[target]))
    };
    for (&body, arms) in bodies.iter().zip(&scenario.arms) {
        for mounted in &arms.turrets {
            let mut turret = mounted.turret.clone();
            match &mut turret.weapon {
                Some(weapon) => *weapon = handles.weapon(&mounted.fires)?,
                None => turret.ammo = handles.ammo(&mounted.fires)?,
            }
            world.add_turret(body.part(mounted.part), turret)?;
            world.order_turret(body.part(mounted.part), orders(&mounted.named_orders))?;
        }
        for (umbrella, named_orders) in &arms.umbrellas {
            let umbrella = world.add_umbrella(body, umbrella.clone())?;
            world.order_umbrella(umbrella, orders(named_orders))?;
        }
        if let Some((pilot, named_orders)) = &arms.pilot {
            world.add_pilot(body, pilot.clone())?;
            world.order_pilot(body, orders(named_orders))?;
        }
    }
    for kind in &mut scenario.missiles {
        kind.airframe.body = handles.body(&kind.airframe)?;
        kind.missile.warhead = kind.warhead.as_deref().map(|name| handles.ammo(name)).transpose()?;
    }
    Ok(())
}

/// The shortest turn from +X to a unit vector: the quaternion (X × d, 1 + X·d), which the world makes a unit.
fn facing(direction: Vec3) -> Rotation {
    let Vec3 { x, y, z } = direction;
    if x > -1.0 + 1e-9 { [0.0, -z, y, 1.0 + x] } else { [0.0, 1.0, 0.0, 0.0] }.into()
}

/// A missile as it leaves.
struct Leaving {
    kind: usize,
    pose: Pose,
    velocity: Vec3,
    team: u32,
    source: Option<BodyId>,
    target: Option<BodyId>,
}

impl Player {
    /// The missiles that have been launched so far, whether or not they are still in the world. Each is named after
    /// its kind, with a number.
    pub fn missiles(&self) -> impl ExactSizeIterator<Item = (BodyId, &NamedBody)> {
        self.progress.missiles.iter().map(|(&id, (_, named))| (id, &**named))
    }

    /// The name of the kind of a missile that has been launched.
    pub fn missile_kind(&self, missile: BodyId) -> Option<&str> {
        let (kind, named) = self.progress.missiles.get(&missile)?;
        // A replay has only each missile's own name, which ends in its number.
        let unnumbered = named.name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
        Some(self.scenario.missiles.get(*kind).map_or(unnumbered, |kind| &kind.airframe.name))
    }

    pub(super) fn launch_on_time(&mut self, launch: Launch) -> Result<(), flak::Error> {
        let [source, target] = [launch.source, launch.target].map(|body| body.map(|body| self.bodies[body]));
        let [carrier, quarry] = [source, target].map(|body| body.and_then(|body| self.world.body(body).ok()));
        if source.is_some() && carrier.is_none_or(|carrier| carrier.out_of_action) {
            return Ok(());
        }
        let start = carrier.map_or(Pose::IDENTITY, |carrier| carrier.pose);
        let from = launch.from.or_else(|| self.middle(source?)).unwrap_or(start.position);
        let at_target = || (self.middle(quarry?.id)? - from).unit();
        let direction = launch.direction.or_else(at_target).unwrap_or(start.rotation * Vec3::X);
        let velocity = direction * launch.speed + carrier.map_or(Vec3::ZERO, |carrier| carrier.velocity);
        let (pose, target) = (Pose::new(from, facing(direction)), quarry.map(|quarry| quarry.id));
        self.launch(Leaving { kind: launch.kind, pose, velocity, team: launch.team, source, target })
    }

    /// The mean of where a body's parts are. Its origin may be on the ground.
    fn middle(&self, body: BodyId) -> Option<Vec3> {
        let parts = (0..).map_while(|index| self.world.part(body.part(index)).ok());
        let (sum, count) = parts.fold((Vec3::ZERO, 0.0), |(sum, count), part| (sum + part.pose.position, count + 1.0));
        if count > 0.0 { Some(sum / count) } else { Some(self.world.body(body).ok()?.pose.position) }
    }

    /// Makes the missiles that pilots let go in the last step.
    pub(super) fn launch_on_request(&mut self) -> Result<(), flak::Error> {
        for index in 0..self.world.requests().len() {
            if let Request::Launch { body, target, .. } = self.world.requests()[index]
                && let Some((kind, from)) =
                    self.bodies.binary_search(&body).ok().and_then(|at| self.scenario.arms[at].rack)
            {
                let ship = self.world.body(body)?;
                let (pose, velocity) = (ship.pose * Pose::from(from), ship.velocity);
                self.launch(Leaving {
                    kind,
                    pose,
                    velocity,
                    team: ship.team,
                    source: Some(body),
                    target: Some(target),
                })?;
            }
        }
        Ok(())
    }

    fn launch(&mut self, leaving: Leaving) -> Result<(), flak::Error> {
        let kind = &self.scenario.missiles[leaving.kind];
        let (mut named, mut missile): (NamedBody, Missile) = (kind.airframe.clone(), kind.missile.clone());
        named.name = format!("{} {}", named.name, self.progress.missiles.len() + 1);
        named.body = named.body.pose(leaving.pose).velocity(leaving.velocity).team(leaving.team);
        (missile.source, missile.target) = (leaving.source, leaving.target);
        let id = self.world.launch_missile(named.body.clone(), missile)?;
        Arc::make_mut(&mut self.progress.missiles).insert(id, (leaving.kind, Arc::new(named)));
        Ok(())
    }
}
