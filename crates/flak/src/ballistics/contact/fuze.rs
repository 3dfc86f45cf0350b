//! Running a fuze through a substep: in a shell that flies, penetrates or lies still, or in a body that carries it.

use super::breach::is_too_faint;
use super::lodged::Lodged;
use super::payload::Birth;
use super::solver::{Job, Next, Trace};
use super::surface::clearance;
use crate::ballistics::{
    Approach, ArmingState, Burst, BurstScratch, Ledger, PathCorner, Round, Sensing, Setting, Tag, Warhead, Watch,
    crossing,
};
use crate::base::{BodyId, PartId, Point, ProjectileId, Purpose, Random, TotalSort, Vec3, limits, max, min};
use crate::collision::{BodyState, Hit, PartState, Path, QueryFilter, Scene, Segment};
use crate::model::{Cause, EventKind, Trigger};

/// One worker's fuze output.
#[derive(Default)]
pub(crate) struct Shells {
    /// Fuzes that have changed or ended.
    pub settings: Vec<(ProjectileId, Option<Setting>)>,
    pub watches: Vec<Watch>,
    pub corners: Vec<PathCorner>,
    pub warheads: Vec<Warhead>,
    /// The bodies whose warheads have burst.
    pub blown: Vec<BodyId>,
    pub births: Vec<Birth>,
    /// Scratch: the present shell's watches, and what came of its last stretch.
    pub(super) watching: Vec<Watch>,
    outcomes: Vec<(BodyId, Sensing)>,
    burst: BurstScratch,
}

impl Shells {
    /// That of a payload which flies before its birth has been taken in.
    pub(super) fn birth(&self, id: ProjectileId) -> Option<&Birth> {
        self.births.iter().rfind(|birth| birth.round.tag.id == id)
    }
}

/// When and why a fuze fires.
#[derive(Clone, Copy, Debug)]
pub(super) struct Detonation {
    /// In the tick.
    pub time: f64,
    pub point: Point,
    pub cause: Cause,
    pub body: Option<BodyId>,
}

impl<'a> Trace<'a, '_> {
    /// Takes up its fuze where the last substep left it.
    pub fn load_fuze(&mut self) {
        let (fuzes, id) = (self.solver.fuzes, self.round.tag.id);
        self.fuze = fuzes.get(id).or_else(|| self.solver.out.shells.birth(id)?.fuze);
        let own = self.solver.watches[self.solver.watches.partition_point(|watch| watch.shell < id)..].iter();
        let watching = &mut self.solver.out.shells.watching;
        watching.clear();
        watching.extend(own.take_while(|watch| watch.shell == id));
    }

    /// Keeps its fuze for the next substep.
    #[inline]
    pub fn keep_fuze(&mut self) {
        if self.fuze.is_some() {
            self.fuze = None;
            let shells = &mut self.solver.out.shells;
            shells.watches.append(&mut shells.watching);
        }
    }

    /// Ends its fuze, unless that has been kept.
    #[inline]
    pub fn end_fuze(&mut self) {
        if self.fuze.is_some() {
            self.fuze = None;
            self.solver.out.shells.settings.push((self.round.tag.id, None));
        }
    }

    /// Notes that its path changes here.
    pub fn corner(&mut self, point: impl FnOnce() -> Point, solid: bool) {
        if let Some(Setting { trigger: Trigger::Proximity { .. }, .. }) = self.fuze {
            let (tag, time) = (&self.round.tag, self.solver.slice.on_clock(self.now));
            let corner = PathCorner { shell: tag.id, contacts: tag.contacts, time, point: point(), solid };
            self.solver.out.shells.corners.push(corner);
        }
    }

    fn ignores(&self, body: &BodyState) -> bool {
        self.round.tag.fuze_ignores(self.version.ammo, self.solver.scene.teams, body)
    }

    /// Whether it has a contact fuze that is live, has yet to strike, and would be set off by this hit.
    #[inline]
    pub fn awaits_contact(&self, hit: &Hit) -> bool {
        self.fuze.as_ref().is_some_and(|setting @ &Setting { window: [opens, closes], timer, .. }| {
            let time = self.solver.slice.on_clock(self.time());
            let is_open = time >= opens - 1e-9 && time <= closes;
            let has_struck = matches!(timer, Some((Cause::Contact, _)));
            setting.contact_delay().is_some() && is_open && !has_struck && !self.ignores(hit.body)
        })
    }

    /// Whether it has such a fuze with no delay.
    #[inline]
    pub fn bursts_on_touch(&self, hit: &Hit) -> bool {
        self.fuze.as_ref().is_some_and(|setting| setting.contact_delay() == Some(0.0)) && self.awaits_contact(hit)
    }

    /// Its contact fuze strikes a part. It bursts there, or starts its delay.
    pub fn strike(&mut self, hit: &Hit) -> Option<Detonation> {
        let (setting, slice, body) = (self.fuze.as_mut()?, self.solver.slice, Some(hit.body.id));
        let delay = setting.contact_delay()?;
        if delay == 0.0 {
            self.land_bursting(hit);
            let (arrival, normal) = hit.in_world();
            let point = Point { position: arrival.position + normal * clearance(arrival.position), ..arrival };
            return Some(Detonation { time: self.now, point, cause: Cause::Contact, body });
        }
        setting.set_timer(slice.on_clock(self.now) + delay, Cause::Contact, body, &mut self.round.expires);
        self.solver.out.shells.settings.push((self.round.tag.id, self.fuze));
        if let Some(expiry) = slice.expiry(self.round.expires) {
            (self.until, self.expires) = (max(expiry, self.now), true);
        }
        None
    }

    /// Whether its fuze fires along a path, up to any `hit`.
    #[inline]
    pub fn watch(&mut self, path: &Path, hit: Option<&Hit>) -> Option<Detonation> {
        self.fuze.as_ref()?;
        self.watch_until(path, hit.map_or(path.end, |hit| hit.toi.time))
    }

    fn watch_until(&mut self, path: &Path, end: f64) -> Option<Detonation> {
        let (setting @ Setting { trigger, window, .. }, slice) = (self.fuze?, self.solver.slice);
        let [opens, closes] = window.map(|time| time - slice.clock.0);
        let path = Path { start: max(path.start, opens), end: min(end, closes), ..*path };
        if path.start > path.end || slice.start == slice.end {
            self.solver.out.shells.watching.retain(|_| closes >= end);
            return None;
        }
        let fresh = path.start <= opens + 1e-9 + 1e-15 * slice.clock.0;
        let sea_level = self.solver.medium.environment.sea_level;
        let crosses = setting.altitude().and_then(|altitude| crossing(&path, altitude + sea_level, fresh));
        let sensed = match trigger {
            Trigger::Proximity { detonate_at, arm_at } => {
                self.sense(&Path { end: crosses.unwrap_or(path.end), ..path }, detonate_at, arm_at, fresh)
            }
            _ => None,
        };
        sensed.or(crosses.map(|time| Detonation { time, point: path.at(time), cause: Cause::Barometric, body: None }))
    }

    /// Each body is followed by itself over the whole stretch, so the order in which they are found changes nothing.
    fn sense(&mut self, path: &Path, detonate_at: f64, arm_at: f64, fresh: bool) -> Option<Detonation> {
        let (scene, shell) = (self.solver.scene, self.round.tag.id);
        let mut outcomes = std::mem::take(&mut self.solver.out.shells.outcomes);
        let (fuzes, carrier) = (self.solver.fuzes, self.carrier.and_then(|carrier| scene.bodies.get(carrier).ok()));
        let (mut watching, firer) =
            (std::mem::take(&mut self.solver.out.shells.watching), self.round.tag.firer(self.version.id));
        let piece = path.piece();
        let pad = arm_at + piece.stray(path.turning()) + Scene::MARGIN;
        scene.near(&Segment { from: piece.from.position, along: piece.chord(), end: 1.0, pad }, |slot| {
            if let Some(body) = scene.bodies.at(slot)
                && body.layers & self.version.ammo.mask != 0
                && Some(body.id) != self.carrier
                && body.triggers_fuzes != Some(false)
                && !self.ignores(body)
                && !scene.passes_hitbox(Some(&firer), body)
                && !carrier.is_some_and(|carrier| fuzes.spares(carrier, self.round.tag.source, body))
            {
                let watch = watching.binary_search_by_key(&body.id, |watch| watch.body);
                let regard = watch.map_or(ArmingState::Idle, |index| watching[index].regard);
                let outcome = Approach::new(body, path, None).watch(detonate_at, arm_at, regard, fresh);
                if outcome.regard != ArmingState::Idle || outcome.burst.is_some() {
                    outcomes.push((body.id, outcome));
                }
            }
            1.0
        });
        watching.clear();
        watching.extend(outcomes.iter().map(|&(body, Sensing { regard, .. })| Watch { shell, body, regard }));
        watching.sort_total_by_key(|watch| watch.body);
        self.solver.out.shells.watching = watching;

        let bursts = outcomes.iter().filter_map(|&(body, outcome)| Some((outcome.burst?, !outcome.sudden, body)));
        let first = bursts.min_by_key(|&((time, _), gradual, body)| (time.to_bits(), gradual, body));
        let end = first.map_or(path.end, |((time, _), ..)| time);
        outcomes.sort_total_by_key(|&(body, outcome)| (outcome.armed.map(f64::to_bits), body));
        let now = self.now;
        for (body, outcome) in outcomes.drain(..) {
            if let Some(time) = outcome.armed.filter(|&time| time <= end) {
                self.now = time;
                self.emit(path.at(time).position, EventKind::Arm { body, body_user: self.user_of(Some(body)) });
            }
        }
        (self.now, self.solver.out.shells.outcomes) = (now, outcomes);
        let ((time, cause), gradual, body) = first?;
        let point = if gradual || self.rests { path.at(time) } else { self.put_back(path, body, detonate_at) };
        Some(Detonation { time, point, cause, body: Some(body) })
    }

    fn user_of(&self, body: Option<BodyId>) -> u64 {
        body.and_then(|body| self.solver.scene.bodies.get(body).ok()).map_or(0, |body| body.user)
    }

    /// Its life ends at `point`: it bursts if it has a timer.
    pub fn run_out(&mut self, point: Point) -> Next {
        match self.fuze.and_then(|setting| setting.timer) {
            Some((cause, body)) => self.detonate(Detonation { time: self.now, point, cause, body }),
            None => self.expire(point.position),
        }
    }

    /// It lies in a part for the rest of the substep.
    pub fn rest(&mut self, mut lodged: Lodged) -> Next {
        if self.fuze.is_some() && !self.solver.forces.fields.is_empty() {
            self.hold_up_at_rest(lodged.point.position);
        }
        if self.fuze.is_some()
            && let Some(path) = lodged.path(self.solver.scene.bodies, self.now, self.until)
        {
            self.rests = true;
            if let Some(end) = self.ride(&path) {
                return end;
            }
        }
        lodged.round = self.round;
        self.solver.out.lodged.push(lodged);
        self.keep_fuze();
        Next::Done
    }

    /// It is carried along a path to the end of the substep. Returns its end, if that comes first.
    fn ride(&mut self, path: &Path) -> Option<Next> {
        if let Some(detonation) = self.watch(path, None) {
            return Some(self.detonate(detonation));
        }
        self.now = path.end;
        self.expires.then(|| self.run_out(path.at(path.end)))
    }

    /// It is the warhead of a body, unless that is gone or out of action.
    pub fn carry(&mut self, carrier: BodyId) -> Next {
        let scene = self.solver.scene;
        let Some(body) = scene.bodies.get(carrier).ok().filter(|body| !body.out_of_action) else { return Next::Done };
        self.carrier = Some(carrier);
        let origin = Point::new(body.motion.start.position, body.motion.velocity);
        let path = Path { epoch: 0.0, ..Path::free(origin, Vec3::ZERO, self.now, self.until) };
        if let Some(Setting { window: [opens, _], .. }) = self.fuze.filter(|fuze| fuze.contact_delay().is_some()) {
            let live = Path { start: max(path.start, opens - self.solver.slice.clock.0), ..path };
            let (spares, source) = (scene.teams.passed_by(body.team), self.round.tag.source);
            let probe = QueryFilter { spares, ..QueryFilter::new(self.version.ammo, self.carrier, None) };
            let blow = self.version.ammo.mass * self.version.ammo.damage * origin.velocity.length();
            let is_passed = |id: PartId| {
                let passes = |(other, PartState { definition, integrity, .. }): (_, &PartState)| {
                    self.solver.fuzes.spares(body, source, other)
                        || is_too_faint(definition, integrity.unwrap_or_default(), blow * definition.damage)
                };
                Some(id.body) == source || scene.bodies.part(id).is_ok_and(passes)
            };
            if live.start < live.end
                && let Some(hit) = scene.first_hit(&live, &probe, is_passed)
            {
                self.now = hit.toi.time;
                if let Some(detonation) = self.awaits_contact(&hit).then(|| self.strike(&hit)).flatten() {
                    return self.detonate(detonation);
                }
            }
        }
        self.ride(&Path { end: self.until, ..path }).unwrap_or_else(|| {
            self.solver.out.shells.warheads.push(Warhead { round: self.round, carrier });
            self.keep_fuze();
            Next::Done
        })
    }

    /// It is what was in a destroyed part, and bursts from its middle.
    pub fn cook_off(&mut self, part: PartId) -> Next {
        let Ok((body, state)) = self.solver.scene.bodies.part(part) else { return Next::Done };
        let frame = body.frame(state, None);
        let point = frame.to_world(self.now, Point::new(state.definition.shape.bounds().centre(), Vec3::ZERO));
        self.detonate(Detonation { time: self.now, point, cause: Cause::Destroyed, body: Some(part.body) })
    }

    fn burst(&self, point: Point) -> Burst<'a> {
        let (scene, medium, mask) = (self.solver.scene, self.solver.medium, self.version.ammo.mask);
        Burst {
            scene,
            medium,
            time: self.time(),
            point,
            mask,
            version: self.version,
            tag: self.round.tag,
            carrier: self.carrier,
            fuzes: self.solver.fuzes,
        }
    }

    /// Reports what its blast does, from `point`.
    pub fn blast(&mut self, point: Point, ledger: &mut Ledger) {
        let Some(blast) = &self.version.ammo.blast else { return };
        let (burst, clock) = (self.burst(point), self.solver.slice.on_clock(self.time()));
        let out = &mut *self.solver.out;
        burst.blast(blast, ledger, clock, &mut out.shells.burst, |position, kind| {
            out.events.push(self.round.event(burst.scene.library, clock, position, kind));
        });
    }

    pub fn detonate(&mut self, Detonation { time, point, cause, body }: Detonation) -> Next {
        self.now = time;
        self.settle_insides(point.position);
        let body_user = self.user_of(body);
        self.emit(point.position, EventKind::Detonate { cause, body, body_user, velocity: point.velocity });
        let (scene, ammo, time) = (self.solver.scene, self.version.ammo, self.time());
        if let Some(carrier) = self.carrier.and_then(|carrier| scene.bodies.get(carrier).ok()) {
            self.emit(point.position, carrier.defeat_event(None));
            self.solver.out.shells.blown.push(carrier.id);
        }

        let burst = self.burst(point);
        if let Some(radius) = ammo.blast.and_then(|blast| blast.crater) {
            self.dig(point.position, radius);
        }
        match &ammo.blast {
            Some(blast) if burst.may_break(blast, &mut self.solver.out.shells.burst) => self.wait_to_blast(point),
            Some(_) => self.blast(point, &mut Ledger::default()),
            None => {}
        }
        if let Some(payload) = &ammo.payload {
            self.throw_payload(payload, point);
        }
        let fields = self.solver.forces.fields;
        let (out, shell, clock) = (&mut *self.solver.out, self.round.tag, self.solver.slice.on_clock(time));
        if let Some((fragments, version)) = ammo.fragments.as_ref().zip(scene.library.fragment(self.round.version)) {
            let random = Random::new(self.solver.seed, shell.id, 0, Purpose::Fragments);
            let launch = |id, point, lifetime: f64| {
                // They hit the body that fired as they do any other.
                let tag = Tag { bounced: true, ..shell.child(id) };
                if out.jobs.len() < limits::PROJECTILES {
                    out.jobs.push(Job::Launch {
                        round: Round { tag, version, expires: clock + lifetime },
                        point,
                        time,
                    });
                }
            };
            let (version, fastest) = (scene.library.version(version), self.solver.fuzes.fastest);
            burst.throw(fragments, version, (fastest, fields), random, &mut out.shells.burst, launch);
        }
        Next::Done
    }
}
