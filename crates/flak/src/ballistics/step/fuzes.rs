//! Fuzes in a step: handing the solver those that do not fly, and collecting its results.

use std::num::NonZeroU64;

use super::state::State;
use super::workers::Workers;
use crate::ballistics::{Birth, Charge, Job, Mark, Output, PathCorner, Round, Setting, Tag, Warhead};
use crate::base::{
    AmmoId, BodyId, HUGE, ProjectileId, Purpose, Random, Result, Substep, TotalSort, Vec3, error, limits,
};
use crate::model::{Event, EventKind, SCENERY, Shot, Version};

impl State {
    /// `lifetime` takes the place of the ammunition's.
    pub fn arm_warhead(
        &mut self,
        carrier: BodyId,
        ammo: AmmoId,
        source: Option<BodyId>,
        lifetime: Option<f64>,
    ) -> Result<ProjectileId> {
        let (version, user) = (self.library.warhead(ammo)?, self.bodies.get(carrier)?.user);
        source.map(|source| self.bodies.get(source)).transpose()?;
        error::room("warheads", self.fuzes.warheads.len(), limits::BODIES)?;
        let (definition, now) = (self.library.version(version).ammo, self.clock.now());
        let (shot, mut expires) = (Shot::new(ammo, Vec3::ZERO, Vec3::X), now + lifetime.unwrap_or(definition.lifetime));
        let setting = Setting::new(definition.fuze.as_ref(), &shot, now, &mut expires)?;
        let id = ProjectileId(NonZeroU64::MIN.saturating_add(self.shots));
        self.shots += 1;
        setting.into_iter().for_each(|setting| self.fuzes.add(id, setting));
        self.fuzes.warheads.push(Warhead {
            round: Round {
                tag: Tag { team: self.bodies.get(carrier)?.team, ..Tag::new(id, source, user) },
                version,
                expires,
            },
            carrier,
        });
        Ok(id)
    }

    /// Makes solver jobs of the fuzes that do not fly.
    pub fn hand_over_fuzes(&mut self, jobs: &mut Vec<Job>) {
        let Self { fuzes, library, lodged, .. } = self;
        let has_fuze = |round: &Round| library.version(round.version).ammo.fuze.is_some();
        jobs.extend(lodged.extract_if(.., |lodged| has_fuze(&lodged.round)).map(Job::Rest));
        jobs.extend(fuzes.warheads.drain(..).map(Job::Carry));
        jobs.extend(fuzes.charges.drain(..).map(Job::CookOff));
    }

    /// Takes in what must be kept of the payloads that workers have thrown.
    pub fn take_births<'a>(&mut self, outputs: impl Iterator<Item = &'a mut Output>) {
        let mut births: Vec<Birth> = outputs.flat_map(|out| out.shells.births.drain(..)).collect();
        births.sort_total_by_key(|birth| (birth.time.to_bits(), birth.round.tag.id));
        self.fuzes.add_all(births.iter().filter_map(|birth| Some((birth.round.tag.id, birth.fuze?))));
        for Birth { round: Round { tag, version, .. }, time, position, start, .. } in births {
            start.into_iter().for_each(|start| _ = self.courses.edit().starts.insert(tag.id, start));
            if let Some(mark) = tag.parent.and_then(|parent| self.lag.marks.get(parent)).filter(|mark| mark.for_show) {
                self.lag.marks.set(Mark { id: tag.id, ..mark });
            }
            if tag.trailed {
                let Version { id, ammo, .. } = self.library.version(version);
                self.trails.start(tag.id, id, ammo.trail);
                self.trails.mark(tag.id, time, position);
            }
        }
    }

    /// Takes in what the workers have done to fuzes.
    pub fn collect_fuzes(&mut self, slice: &Substep, workers: &mut Workers) {
        self.take_births(workers.outputs());
        let fuzes = &mut self.fuzes;
        if slice.end > slice.start {
            workers.outputs().for_each(|out| fuzes.watches.append(&mut out.shells.watches));
            fuzes.watches.sort_total_by_key(|watch| (watch.shell, watch.body));
        }
        workers.collect(&mut fuzes.corners, |out| &mut out.shells.corners, PathCorner::order);
        workers.collect(&mut fuzes.warheads, |out| &mut out.shells.warheads, |warhead| warhead.round.tag.id);
        for shells in workers.outputs().map(|out| &mut out.shells) {
            shells.watches.clear();
            shells.settings.drain(..).for_each(|(shell, setting)| fuzes.set(shell, setting));
            for carrier in shells.blown.drain(..) {
                if let Ok(body) = self.bodies.get_mut(carrier) {
                    (body.out_of_action, body.layers) = (true, 0);
                }
            }
        }
        fuzes.tidy();
    }

    /// Readies each part with a `burst` that these events destroyed, to burst in the next step.
    pub fn light_charges(&mut self, events: &[Event]) {
        for event in if self.library.can_burst() { events } else { &[] } {
            if let EventKind::Destroy { target, killer } = event.kind
                && let Ok((_, part)) = self.bodies.part(target.part)
                && let Some(Ok(version)) = part.definition.burst.map(|ammo| self.library.latest(ammo))
            {
                let cause = ProjectileId(NonZeroU64::MIN.saturating_add(event.id.owner));
                let id =
                    ProjectileId::fragment(Random::new(self.seed, cause, event.id.sequence, Purpose::Charge).bits());
                let user = event.projectile.map_or(0, |origin| origin.user);
                let round = Round { tag: Tag::new(id, killer, user), version, expires: error::HUGE };
                self.fuzes.charges.push(Charge { round, part: Some(target.part), at: None });
            }
        }
    }

    /// Has ammunition burst at a point as the next step begins.
    pub fn explode(&mut self, at: Vec3, ammo: AmmoId, source: Option<BodyId>) -> Result<ProjectileId> {
        error::vector("at", at, limits::COORDINATE)?;
        self.library.check_burst(ammo)?;
        error::room("explosions", self.fuzes.charges.len(), limits::BODIES)?;
        let team = source.map_or(Ok(SCENERY), |source| self.bodies.get(source).map(|source| source.team))?;
        let (id, version) = (ProjectileId(NonZeroU64::MIN.saturating_add(self.shots)), self.library.latest(ammo)?);
        self.shots += 1;
        let round = Round { tag: Tag { team, ..Tag::new(id, source, 0) }, version, expires: HUGE };
        self.fuzes.charges.push(Charge { round, part: None, at: Some(at) });
        Ok(id)
    }
}
