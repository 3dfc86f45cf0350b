//! Projectiles that can be shot down or chased. Each has a body that follows it, so that hits, fuzes, blast, turrets and
//! umbrellas need nothing of their own for it.
//!
//! In each substep such a projectile flies after all the others, once it is known whether and when they brought it down.

use super::Simulation;
use super::stages::FIELD_MARGIN;
use super::state::State;
use crate::ballistics::{BentFlight, Fields, Fuzes, Job, LONGEST_STEP, Round, Tag};
use crate::base::{
    ALLOWANCE, BodyId, Error, HUGE, Motion, Point, ProjectileId, Result, TotalSort, Vec3, digest_fields, limits, max,
    min,
};
use crate::collision::{Blocks, BodiesAt, Body, HitboxOf, Part, Shape};
use crate::model::{Event, EventKind, Origin, Request};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hitbox {
    pub shot: ProjectileId,
    pub body: BodyId,
    /// When it was shot down, on the world's clock, and by whom.
    downed: Option<(f64, Option<BodyId>)>,
}

digest_fields!(Hitbox: shot, body, downed);

/// Scratch buffers, reused to avoid allocation.
#[derive(Default)]
pub(super) struct HitboxScratch {
    /// Each projectile that has one, with whether it is in open air.
    rounds: Vec<(Round, Point, bool)>,
    old: Vec<Hitbox>,
    fields: Vec<u32>,
    hits: Vec<Event>,
    /// The jobs that wait for the others' hits.
    pub jobs: Vec<Job>,
    /// The bodies that are new in this tick.
    pub added: Vec<BodyId>,
}

impl State {
    fn hitbox_place(&self, shot: ProjectileId) -> Option<usize> {
        self.hitboxes.binary_search_by_key(&shot, |hitbox| hitbox.shot).ok()
    }

    pub fn hitbox(&self, shot: ProjectileId) -> Option<BodyId> {
        self.hitbox_place(shot).map(|place| self.hitboxes[place].body)
    }

    /// The projectile that a body stands for.
    #[inline]
    pub fn shot_of(&self, body: BodyId) -> Option<ProjectileId> {
        self.bodies.get(body).ok()?.hitbox.map(|of| of.shot)
    }

    fn list_hittable(&self, rounds: &mut Vec<(Round, Point, bool)>) {
        let has_hitbox = |version: u16| self.library.flight(version).has_hitbox;
        for page in self.flying.pages().iter().filter(|page| page.has_any(has_hitbox)) {
            let lanes = (0..page.len()).filter(|&lane| has_hitbox(page.version(lane)));
            rounds.extend(lanes.map(|lane| (page.round(lane), page.point(lane), true)));
        }
        let others = (self.passing.iter().map(|it| (it.round, it.point, false)))
            .chain(self.lodged.iter().map(|it| (it.round, it.point, false)))
            .chain(self.lag.rewound.iter().filter_map(|it| Some((*it.round(), it.place()?.0, true))));
        rounds.extend(others.filter(|(round, ..)| has_hitbox(round.version)));
        let is_for_show = |tag: &Tag| self.lag.marks.is_for_show(tag.id);
        rounds.retain(|(round, ..)| !round.is_removed() && !is_for_show(&round.tag));
        rounds.sort_total_by_key(|(round, ..)| round.tag.id);
    }

    fn add_hitbox(&mut self, round: &Round) -> Result<Hitbox> {
        let (ammo, material) = (self.library.version(round.version).ammo, self.library.hitbox_material);
        let (material, is_solid) = (material.ok_or(Error::Stale { kind: "material" })?, ammo.integrity.is_some());
        let ball = Part::new(Shape::sphere(max(ammo.radius, 0.01))?, material).blocks(Blocks::ALL.sight(false));
        let mut body = Body::new([ball.enabled(is_solid)]).layers(if is_solid { ammo.layers } else { 0 }).size(0.0);
        (body.health, body.user, body.signature) = (ammo.integrity, round.tag.user, ammo.signature.unwrap_or(1.0));
        Ok(Hitbox { shot: round.tag.id, body: self.bodies.add(body)?, downed: None })
    }

    /// Has a round end when it was shot down, if it was.
    fn cut_short(fuzes: &mut Fuzes, hitboxes: &[Hitbox], round: &mut Round) {
        let place = hitboxes.binary_search_by_key(&round.tag.id, |hitbox| hitbox.shot).ok();
        if let Some((time, _)) = place.and_then(|place| hitboxes[place].downed) {
            fuzes.end_early(round, time);
        }
    }

    /// The same for those that are not flown as jobs.
    fn cut_short_resting(&mut self) {
        let rewound = self.lag.rewound.iter_mut().map(|rewound| rewound.round_mut());
        for round in self.lodged.iter_mut().map(|lodged| &mut lodged.round).chain(rewound) {
            Self::cut_short(&mut self.fuzes, &self.hitboxes, round);
        }
    }
}

impl Simulation {
    /// Gives each such projectile its body, and sets that moving as the projectile will in a tick of `dt`.
    pub(super) fn place_hitboxes(&mut self, dt: f64) {
        let Self {
            state, hitboxes: HitboxScratch { rounds, old, fields: near, added, .. }, broad_phase, fields, ..
        } = self;
        state.note_downed_by_host();
        state.cut_short_resting();
        state.list_hittable(rounds);
        std::mem::swap(old, &mut state.hitboxes);
        old.retain(|hitbox| {
            let stays = rounds.binary_search_by_key(&hitbox.shot, |(round, ..)| round.tag.id).is_ok();
            if !stays && state.bodies.remove(hitbox.body).is_ok() {
                broad_phase.touch(hitbox.body.slot);
            }
            stays && state.bodies.get(hitbox.body).is_ok()
        });

        fields.update(&state.bodies, dt, FIELD_MARGIN);
        for (round, point, flies) in rounds.drain(..) {
            let known = old.binary_search_by_key(&round.tag.id, |hitbox| hitbox.shot).map(|place| old[place]);
            let Ok(hitbox) = known.or_else(|_| state.add_hitbox(&round)) else { continue };
            let velocity =
                if flies && dt > 0.0 { state.mean_velocity(fields, &round, point, dt, near) } else { point.velocity };
            let Ok(body) = state.bodies.wake(hitbox.body) else { continue };
            let (Tag { id, source, team, .. }, velocity) = (round.tag, velocity.at_most(limits::SPEED));
            if known.is_err() || body.team != team || (velocity.is_zero() && body.origin_at(0.0) != point.position) {
                broad_phase.touch(body.id.slot);
            }
            (body.team, body.hitbox) =
                (team, Some(HitboxOf { shot: id, source, ammo: state.library.ammo_id(round.version) }));
            (body.motion, body.next) = (Motion { start: point.position.into(), velocity, spin: Vec3::ZERO }, None);
            if known.is_err() {
                state.bodies.note(hitbox.body);
                state.lag.history.note_added(hitbox.body);
                added.push(hitbox.body);
            }
            state.hitboxes.push(hitbox);
        }
        old.clear();
    }

    /// Finds those that this tick's hits have brought down so far, and cuts short their `jobs`.
    pub(super) fn shoot_down(&mut self, jobs: &mut [Job]) {
        let (state, hits) = (&mut self.state, &mut self.hitboxes.hits);
        let counts = |event: &&Event| {
            let is_real = |origin: Origin| !state.lag.marks.is_for_show(origin.parent.unwrap_or(origin.id));
            matches!(event.kind, EventKind::Damage { target, .. } if state.shot_of(target.part.body).is_some())
                && event.projectile.is_none_or(is_real)
        };
        self.workers.outputs().for_each(|out| hits.extend(out.events.iter().filter(counts)));
        hits.sort_total_by_key(|hit| (hit.kind.body(), hit.time.to_bits(), hit.id));
        for own in hits.chunk_by(|a, b| a.kind.body() == b.kind.body()) {
            let Some(Ok(body)) = own[0].kind.body().map(|body| state.bodies.get_mut(body)) else { continue };
            let mut left = body.health.unwrap_or(f64::INFINITY);
            let fatal = own.iter().find(|hit| {
                left -= hit.kind.field("amount").unwrap_or(0.0);
                left <= 0.0
            });
            if let Some((hit, of)) = fatal.zip(body.hitbox) {
                // Nothing need be spent on it for the rest of the tick.
                body.layers = 0;
                state.note_downed(of.shot, hit.time, hit.projectile.and_then(|origin| origin.source));
            }
        }
        hits.clear();
        jobs.iter_mut().for_each(|job| State::cut_short(&mut state.fuzes, &state.hitboxes, job.round_mut()));
        state.cut_short_resting();
    }

    /// Tells of a projectile that is shot down as that, and not as a body that is out of action or is pushed.
    pub(super) fn report_downed(&mut self) {
        let state = &mut self.state;
        self.events.retain_mut(|event| match event.kind {
            EventKind::OutOfAction { body, killer, .. } => {
                state.shot_of(body).map(|shot| state.note_downed(shot, event.time, killer)).is_none()
            }
            EventKind::Expire {} => {
                let downed = event.projectile.and_then(|origin| state.hitboxes[state.hitbox_place(origin.id)?].downed);
                if let Some((_, killer)) = downed.filter(|&(time, _)| time <= event.time + ALLOWANCE) {
                    event.kind = EventKind::ShotDown { killer };
                }
                true
            }
            _ => true,
        });
        let is_pushed = |request: &Request| matches!(request, Request::Impulse { target, .. } if state.shot_of(target.part.body).is_some());
        self.requests.retain(|request| !is_pushed(request));
    }
}

impl State {
    fn note_downed(&mut self, shot: ProjectileId, time: f64, killer: Option<BodyId>) {
        if let Some(place) = self.hitbox_place(shot) {
            self.hitboxes[place].downed.get_or_insert((time, killer));
        }
    }

    /// The host's harm, such as a blow, has come before the step.
    fn note_downed_by_host(&mut self) {
        for place in 0..self.caused.len() {
            if let Event { time, kind: EventKind::OutOfAction { body, killer, .. }, .. } = self.caused[place]
                && let Some(shot) = self.shot_of(body)
            {
                self.note_downed(shot, time, killer);
            }
        }
    }

    /// About how a projectile in open air moves over a tick of `dt`.
    fn mean_velocity(&self, fields: &Fields, round: &Round, point: Point, dt: f64, near: &mut Vec<u32>) -> Vec3 {
        let (version, start) = (self.library.version(round.version), self.courses.starts.get(&round.tag.id));
        let steered = || self.courses.points.get(&round.tag.id).map(|&point| Point::new(point, Vec3::ZERO));
        let mut flight = BentFlight::new(version, point, 0.0);
        (flight.age, flight.heading) =
            start.map_or((HUGE, Vec3::ZERO), |it| (it.age(round, self.clock.now()), it.heading));
        flight.beacon =
            round.tag.target.and_then(|lock| lock.beacon(BodiesAt::now(&self.bodies), 0.0)).or_else(steered);
        while flight.time < dt - ALLOWANCE && flight.steps < 32 {
            flight.advance(&self.forces(fields).stride(&flight, min(dt - flight.time, LONGEST_STEP), None, near));
        }
        if flight.time > 0.0 { (flight.point.position - point.position) / flight.time } else { point.velocity }
    }
}
