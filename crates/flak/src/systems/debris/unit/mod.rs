//! The life of a unit: standing, a ragdoll, getting up, dead.

mod definition;
mod get_up;
mod ragdoll;
mod strike;

use super::DebrisContext;
use super::body_map::BodyMap;
use super::queries::Calm;
use crate::base::stored::bounds::VELOCITY;
use crate::base::{
    BodyId, Error, Pose, Read, Result, Vec3, digest_fields, digest_variants, enlist, error, flaw, limits,
};
use crate::collision::{Bodies, BodyState};
use crate::model::{Change, Request};

pub use definition::{LimbView, Unit, UnitStatus, UnitView};
pub(super) use strike::Blow;

/// A pelvis that stays within this many metres of a pose lies still.
const STILL: f64 = 0.04;
/// Seconds between two searches for room to stand.
const PATIENCE: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default)]
struct LimbState {
    /// In the world while the unit is down. While it gets up, where the limb lay in the body's frame.
    pose: Pose,
    velocity: Vec3,
    spin: Vec3,
    /// In the body's frame, while the unit does not stand.
    animated: Pose,
}
digest_fields!(LimbState: pose, velocity[VELOCITY], spin[VELOCITY], animated);

#[derive(Clone, Debug)]
pub(crate) struct UnitState {
    definition: Unit,
    status: UnitStatus,
    since: f64,
    limbs: Vec<LimbState>,
    calm: Calm,
    /// When it is dead, if it is defeated.
    dies: Option<f64>,
    /// When it may next look for room.
    looks: f64,
    /// It has gone down in this step.
    fell: bool,
    /// The host's limbs must be set as these are.
    stale: bool,
    /// The host has reported a limb that is not finite.
    blown: bool,
}
digest_fields!(UnitState: definition, status, since, limbs, calm, dies, looks, fell, stale, blown);
digest_variants!(UnitStatus: Standing, Ragdoll, GettingUp, Dead);

impl UnitState {
    fn is_upright(&self) -> bool {
        matches!(self.status, UnitStatus::Standing | UnitStatus::GettingUp)
    }

    /// How far it has blended into its animation, eased at both ends.
    fn animated(&self, now: f64) -> f64 {
        match self.status {
            UnitStatus::GettingUp if now - self.since < self.definition.blend => {
                let share = (now - self.since) / self.definition.blend;
                share * share * (3.0 - 2.0 * share)
            }
            _ => f64::from(self.is_upright()),
        }
    }

    pub fn view(&self, body: &BodyState, now: f64) -> UnitView<'_> {
        let (pose, animated) = (body.motion.start, self.animated(now));
        UnitView { body: body.id, unit: &self.definition, pose, status: self.status, since: self.since, animated }
    }

    pub fn limbs<'a>(&'a self, body: &'a BodyState) -> impl ExactSizeIterator<Item = LimbView<'a>> {
        self.definition.skeleton.limbs().iter().zip(&self.limbs).enumerate().map(|(index, (limb, state))| {
            let pose = body.pose_of(&body.parts.list[index]);
            let LimbState { velocity, spin, .. } = *state;
            LimbView { part: body.id.part(index), limb, pose, bone: pose * limb.bone, velocity, spin }
        })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Units {
    pub table: BodyMap<UnitState>,
    /// Those that are not dead, in order.
    living: Vec<BodyId>,
    /// The host's knockbacks since the last step.
    kicks: Vec<Blow>,
}
digest_fields!(Units: table, living, kicks);

impl Units {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.table.is_unused()
    }

    pub fn get(&self, body: BodyId) -> Result<&UnitState> {
        self.table.get(body).ok_or(Error::Stale { kind: "unit" })
    }

    fn get_mut(&mut self, body: BodyId) -> Result<&mut UnitState> {
        self.table.get_mut(body).ok_or(Error::Stale { kind: "unit" })
    }

    pub fn forget(&mut self, body: BodyId) {
        if self.table.remove(body).is_some() {
            enlist(&mut self.living, body, false);
        }
    }

    /// Has the next step look at a unit that may be dead.
    pub fn revive(&mut self, body: BodyId) {
        enlist(&mut self.living, body, self.table.get(body).is_some());
    }

    pub fn check(&self, bodies: &Bodies) -> Read {
        let fits = self.table.iter().all(|(body, unit)| {
            let limbs = unit.definition.skeleton.limbs().len();
            unit.limbs.len() == limbs && bodies.get(body).ok().is_none_or(|body| body.parts.list.len() >= limbs)
        });
        if fits { Ok(()) } else { Err(flaw("a unit lacks a limb")) }
    }

    pub fn shift(&mut self, by: Vec3) {
        for unit in self.table.iter_mut().filter(|unit| !unit.is_upright()) {
            unit.calm.pose.position += by;
            unit.limbs.iter_mut().for_each(|limb| limb.pose.position += by);
        }
        self.kicks.iter_mut().for_each(|kick| kick.position += by);
    }

    /// Takes the pose of each limb's bone, in the skeleton's frame.
    pub fn animate(&mut self, bodies: &mut Bodies, body: BodyId, bones: impl Iterator<Item = Pose>) -> Result {
        let (unit, mut poses, mut count) = (self.get_mut(body)?, [Pose::IDENTITY; limits::LIMBS], 0);
        let limbs = unit.definition.skeleton.limbs();
        for bone in bones.take(limbs.len() + 1) {
            if let Some(limb) = limbs.get(count) {
                let pose = unit.definition.feet() * bone.validated(limits::SIZE)? * limb.bone.inverse();
                poses[count] = Pose { rotation: pose.rotation.normalised(), ..pose };
            }
            count += 1;
        }
        if count != limbs.len() {
            return Err(error::invalid("bones", format_args!("must give one pose for each of {} limbs", limbs.len())));
        }
        unit.limbs.iter_mut().zip(poses).for_each(|(limb, pose)| limb.animated = pose);
        if unit.status == UnitStatus::Standing {
            sweep_limbs(bodies, body, &poses[..count]);
        }
        Ok(())
    }
}

/// Has the first parts of a body sweep to these poses in its frame.
fn sweep_limbs(bodies: &mut Bodies, body: BodyId, poses: &[Pose]) {
    let differs = |state: &BodyState| state.parts.next_poses().iter().zip(poses).any(|(next, pose)| next != pose);
    if bodies.get(body).is_ok_and(differs)
        && let Ok(state) = bodies.wake(body)
    {
        state.posed = true;
        let [_, next] = state.parts.place().1;
        next.iter_mut().zip(poses).for_each(|(next, pose)| *next = *pose);
    }
}

/// A pose in the world, seen from `frame`.
fn within(frame: Pose, pose: Pose) -> Pose {
    Pose::new(frame.to_local(pose.position), (frame.rotation.inverse() * pose.rotation).normalised())
}

impl DebrisContext<'_> {
    pub fn add_unit(&mut self, body: BodyId, definition: Unit) -> Result {
        definition.validate()?;
        let (parts, count) = (&self.bodies.get(body)?.parts.list, definition.skeleton.limbs().len());
        if !self.is_scenery(body) {
            return Err(error::invalid("body", "is a unit or an item already"));
        } else if parts.len() < count {
            let problem = format_args!("must have a part for each of {count} limbs, as `Unit::body` gives it");
            return Err(error::invalid("body", problem));
        }
        let unit = UnitState {
            definition,
            status: UnitStatus::Standing,
            since: self.now,
            limbs: vec![LimbState::default(); count],
            calm: Calm::default(),
            dies: None,
            looks: 0.0,
            fell: false,
            stale: false,
            blown: false,
        };
        self.debris.units.table.insert(body, unit);
        enlist(&mut self.debris.units.living, body, true);
        Ok(())
    }

    /// Gives each unit that does not stand its motion in the tick.
    pub(super) fn pose_units(&mut self) {
        for place in 0..self.debris.units.living.len() {
            let body = self.debris.units.living[place];
            match self.debris.units.table.get(body).map(|unit| unit.status) {
                Some(UnitStatus::Ragdoll) => self.follow_limbs(body),
                Some(UnitStatus::GettingUp) => self.blend_limbs(body),
                _ => {}
            }
        }
    }

    pub(super) fn tend_units(&mut self) {
        let mut down = std::mem::take(&mut self.scratch.bodies);
        let units = &self.debris.units;
        down.clear();
        down.extend(units.living.iter().filter(|&&body| units.table.get(body).is_some_and(|unit| !unit.is_upright())));
        down.iter().for_each(|&body| _ = self.tend_ragdoll(body));
        self.scratch.bodies = down;
    }

    fn tend_ragdoll(&mut self, body: BodyId) -> Result {
        let (state, now) = (self.bodies.get(body)?, self.now);
        let (body_user, rotation) = (state.user, state.motion.start.rotation);
        let unit = self.debris.units.get_mut(body)?;
        if unit.status == UnitStatus::Dead {
            enlist(&mut self.debris.units.living, body, false);
            return Ok(());
        }
        let (fell, stale) = (std::mem::take(&mut unit.fell), std::mem::take(&mut unit.stale));
        let (pelvis, dies) = (unit.limbs[0].pose, unit.dies);
        let Unit { rest, longest, damping, .. } = unit.definition;
        let settled = unit.calm.watch(pelvis, STILL, now) >= rest || now - unit.since >= longest;
        let looks = settled && dies.is_none() && !stale && now >= unit.looks;
        unit.looks = if looks { now + PATIENCE } else { unit.looks };
        if fell {
            self.put_unit(body, Pose::new(pelvis.position, rotation));
            self.report(body, Change::Ragdoll, now);
        }

        let dead = dies.filter(|&dies| self.is_due(dies));
        if let Some(time) = dead {
            self.lay_out(body)?;
            let unit = self.debris.units.get_mut(body)?;
            (unit.status, unit.since) = (UnitStatus::Dead, time);
            enlist(&mut self.debris.units.living, body, false);
            self.report(body, Change::Dead, time.max(if fell { now } else { time }));
        } else if looks && let Some(pose) = self.get_up(body) {
            self.requests.extend([Request::EndRagdoll { body, body_user }, Request::Stand { body, body_user, pose }]);
            return Ok(());
        }
        self.requests.push(Request::Follow { body, body_user, pose: self.bodies.get(body)?.motion.start });
        if dead.is_some() {
            self.requests.push(Request::EndRagdoll { body, body_user });
        } else if stale {
            self.requests.push(Request::Ragdoll { body, body_user, damping });
        }
        Ok(())
    }

    /// Puts a unit's capsule somewhere at once, and its limbs where their states have them in the world.
    fn put_unit(&mut self, body: BodyId, pose: Pose) {
        self.put(body, pose);
        self.broad_phase.touch(body.slot);
        if let (Some(unit), Ok(state)) = (self.debris.units.table.get(body), self.bodies.get_mut(body)) {
            self.history.note_part_jumps(state);
            for poses in state.parts.place().1 {
                poses.iter_mut().zip(&unit.limbs).for_each(|(own, limb)| *own = within(pose, limb.pose));
            }
            state.parts.refit(0.0);
        }
    }
}
