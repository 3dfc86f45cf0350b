//! The player as the host of dynamic bodies, items, trees and units.

use std::collections::BTreeMap;
use std::sync::Arc;

use flak::{Body, BodyId, ItemStatus, Part, Pose, Request, Rotation, UnitStatus, Vec3, World};

use super::Player;
use super::gait::{sidestep, stride};
use crate::physics::{Cue, Engine, Rigid, ScriptedAction};
use crate::{Error, NamedBody, Scenario};

/// How far through its cues a player is.
#[derive(Clone, Default)]
pub(super) struct Stage {
    engine: Option<Box<dyn Engine>>,
    cues: usize,
    /// Each unit's place among the bodies, and the velocity at which it means to walk.
    walks: Vec<(usize, Vec3)>,
    /// The trees that stand, and fall when they are destroyed.
    standing: Vec<usize>,
    /// Every log so far, with its tree.
    logs: Arc<BTreeMap<BodyId, (BodyId, Arc<NamedBody>)>>,
    /// The pieces of dynamic bodies.
    falling: Vec<BodyId>,
}

impl std::fmt::Debug for Stage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Stage").field("cues", &self.cues).finish_non_exhaustive()
    }
}

impl Stage {
    pub fn new(
        world: &mut World,
        scenario: &Scenario,
        bodies: &[BodyId],
        engine: Option<Box<dyn Engine>>,
    ) -> Result<Self, Error> {
        let mut stage = Self::default();
        world.set_debris(scenario.physics.debris);
        if !scenario.needs_engine() {
            return Ok(stage);
        }
        let no_engine = || {
            let hint = "play it with `flak run`, or give one to `Player::with_engine`".to_owned();
            Error::new("it has dynamic bodies, and so needs a rigid-body engine")
                .with_hint(hint)
                .in_file(&scenario.path)
        };
        let engine = stage.engine.insert(engine.ok_or_else(no_engine)?);
        for (index, (&body, nature)) in bodies.iter().zip(&scenario.physics.body_physics).enumerate() {
            if let Some(unit) = &nature.unit {
                world.add_unit(body, unit.clone())?;
                stage.walks.push((index, Vec3::ZERO));
            }
            nature.item.filter(|_| nature.felling.is_none()).map(|item| world.add_item(body, item)).transpose()?;
            stage.standing.extend(nature.felling.map(|_| index));
            engine.add(world, body, nature.rigid.as_ref())?;
            if nature.rigid.is_some() {
                world.set_velocity(body, Vec3::ZERO, Vec3::ZERO)?;
            }
        }
        Ok(stage)
    }

    pub fn refit(&mut self, world: &World, body: BodyId) {
        self.engine.iter_mut().for_each(|engine| engine.refit(world, body));
    }

    /// A piece of a dynamic body is dynamic too, and weighs what its shape and density make it.
    pub fn add_piece(&mut self, world: &mut World, piece: BodyId, rigid: Option<Rigid>) -> Result<(), Error> {
        let Some(engine) = &mut self.engine else { return Ok(()) };
        engine.add(world, piece, rigid.map(|rigid| Rigid { mass: None, rooted: false, ..rigid }).as_ref())?;
        if rigid.is_some() {
            self.falling.push(piece);
            world.set_velocity(piece, Vec3::ZERO, Vec3::ZERO)?;
        }
        Ok(())
    }

    pub fn log(&self, body: BodyId) -> Option<&NamedBody> {
        self.logs.get(&body).map(|(_, named)| &**named)
    }
}

impl Player {
    /// The logs that trees have split into so far, each with its tree. They are named after it, as `pine log 2`.
    pub fn logs(&self) -> impl ExactSizeIterator<Item = (BodyId, &NamedBody, BodyId)> {
        self.progress.stage.logs.iter().map(|(&id, (tree, named))| (id, &**named, *tree))
    }

    /// Whether the engine moves a body.
    pub fn is_dynamic(&self, body: BodyId) -> bool {
        if let Some(reel) = &self.reel {
            return reel.dynamic.contains(&body);
        }
        let place = self.bodies.binary_search(&body).ok();
        place
            .map_or(self.progress.stage.logs.contains_key(&body) || self.progress.stage.falling.contains(&body), |at| {
                self.scenario.physics.body_physics[at].rigid.is_some()
            })
    }

    /// Does what is due, and has the engine simulate the next `dt`.
    pub(super) fn advance_engine(&mut self, dt: f64) -> Result<(), flak::Error> {
        let now = self.world.time();
        while let Some(cue) =
            self.scenario.physics.cues.get(self.progress.stage.cues).filter(|cue| cue.time <= now + 1e-9)
        {
            self.progress.stage.cues += 1;
            // A body that is gone by then does nothing.
            if self.world.body(self.bodies[cue.body]).is_ok() {
                self.act(cue.clone())?;
            }
        }
        let (Stage { engine, walks, standing, .. }, world) = (&mut self.progress.stage, &mut self.world);
        let Some(engine) = engine else { return Ok(()) };
        standing.retain(|&tree| {
            let (body, felling) =
                (self.bodies[tree], self.scenario.physics.body_physics[tree].felling.unwrap_or_default().1);
            let is_cut = world.part(body.part(felling.trunk)).is_ok_and(|trunk| trunk.condition == 0.0);
            let falls = is_cut || world.body(body).is_ok_and(|body| body.out_of_action);
            !(falls && world.fell(body, felling).is_ok())
        });
        for &(index, walk) in walks.iter() {
            let (body, nature) = (self.bodies[index], &self.scenario.physics.body_physics[index]);
            let Ok(view) = world.unit(body) else { continue };
            let (status, is_grounded) = (view.status, world.body(body).is_ok_and(|body| body.grounded || body.resting));
            let aside = nature.dodge.and_then(|dodge| sidestep(world, &view, dodge));
            let velocity = if status == UnitStatus::Standing { aside.unwrap_or(walk) } else { Vec3::ZERO };
            let bones = stride(view.unit, velocity.length(), now + dt);
            world.animate(body, bones)?;
            if status == UnitStatus::Standing && (is_grounded || velocity != Vec3::ZERO) {
                engine.walk(body, velocity, walk.unit().filter(|_| aside.is_none()));
            }
        }
        engine.advance(world, dt);
        Ok(())
    }

    fn act(&mut self, Cue { body: index, action, .. }: Cue) -> Result<(), flak::Error> {
        let body = self.bodies[index];
        match action {
            ScriptedAction::Fell(felling) if self.progress.stage.standing.contains(&index) => {
                self.progress.stage.standing.retain(|&tree| tree != index);
                self.world.fell(body, felling)?;
            }
            ScriptedAction::Fell(_) => {}
            ScriptedAction::KnockBack { part, impulse } => {
                self.world.knock_back(body.part(part), self.world.part(body.part(part))?.pose.position, impulse)?;
            }
            ScriptedAction::Defeat => self.world.defeat(body)?,
            ScriptedAction::Walk(velocity) => {
                self.progress.stage.walks.iter_mut().filter(|walk| walk.0 == index).for_each(|walk| walk.1 = velocity);
            }
            ScriptedAction::PickUp { item, at } => self.pick_up(body, item.as_deref(), at)?,
            ScriptedAction::Drop(throw) => {
                let carried: Vec<_> = self.world.items().filter(|item| item.carrier == Some(body)).collect();
                carried.into_iter().try_for_each(|item| self.world.drop_item(item.body, throw))?;
            }
        }
        Ok(())
    }

    /// It holds the item in front of it, and a log crosswise. With no such item yet, it picks up nothing.
    fn pick_up(&mut self, carrier: BodyId, name: Option<&str>, at: Option<Vec3>) -> Result<(), flak::Error> {
        let from = self.world.body(carrier)?.pose.position;
        let free = self.world.items().filter(|item| matches!(item.status, ItemStatus::Awake | ItemStatus::Frozen));
        let wanted =
            free.filter(|item| item.body != carrier && name.is_none_or(|name| self.body_name(item.body) == Some(name)));
        let distance = |item: &flak::ItemView| (item.pose.position - from).length();
        let Some(item) = wanted.min_by(|a, b| distance(a).total_cmp(&distance(b))) else { return Ok(()) };
        let is_log = self.progress.stage.logs.contains_key(&item.body);
        let turn = Rotation::from_angles([0.0, 0.0, if is_log { std::f64::consts::FRAC_PI_2 } else { 0.0 }]);
        self.world.pick_up(item.body, carrier, Pose::new(at.unwrap_or(Vec3::new(0.0, 0.15, 0.6)), turn))
    }

    /// Names the logs of the world's last step, and hands its requests to the engine.
    pub(super) fn serve_engine(&mut self) -> Result<(), flak::Error> {
        let Stage { engine: Some(engine), logs, .. } = &mut self.progress.stage else { return Ok(()) };
        engine.carry_out(&self.world);
        let mut last = None;
        for request in self.world.requests() {
            let &Request::Spawn { body, from, .. } = request else { continue };
            let (Ok(tree), Ok(part)) = (self.bodies.binary_search(&from), self.world.part(body.part(0))) else {
                continue;
            };
            let number = last.filter(|&(other, _)| other == from).map_or(1, |(_, number)| number + 1);
            last = Some((from, number));
            let (trunk, tree) = (
                self.scenario.physics.body_physics[tree].felling.unwrap_or_default().1.trunk,
                &self.scenario.bodies[tree],
            );
            let name = format!("{} log {number}", tree.name);
            let parts =
                vec![crate::NamedPart { name: name.clone(), mesh: None, burst: None, ..tree.parts[trunk].clone() }];
            let log = Body::new([Part::new(part.shape.clone(), part.material)]).pose(part.pose).team(tree.body.team);
            Arc::make_mut(logs).insert(body, (from, Arc::new(NamedBody { name, body: log, parts })));
        }
        Ok(())
    }

    /// Tells the engine of a body that has jumped.
    pub(super) fn jump_in_engine(&mut self, body: BodyId) -> Result<(), flak::Error> {
        self.progress.stage.engine.iter_mut().for_each(|engine| engine.jump(&self.world, body));
        if self.is_dynamic(body) { self.world.set_velocity(body, Vec3::ZERO, Vec3::ZERO) } else { Ok(()) }
    }
}
