//! The scalar solver: takes one projectile through a substep, from contact to contact.

use super::fuze::{Detonation, Shells};
use super::inside::Inside;
use super::lodged::Lodged;
use super::ordered::Waiting;
use super::passage::{Leg, Passage};
use crate::ballistics::{Charge, Flying, Forces, Fuzes, Medium, Queued, Round, Setting, Thrown, Warhead, Watch};
use crate::base::{BodyId, PartId, Point, ProjectileId, Purpose, Random, Substep, Vec3, max, prefetch, travel};
use crate::collision::{Face, Hit, Path, Precast, Precasts, QueryFilter, Scene};
use crate::model::{Cause, Event, EventId, EventKind, Library, Travel, Version};

/// A smaller change of velocity, in m/s, is rounding and hurts nothing.
pub(super) const UNFELT: f64 = 1e-6;

/// How far past its end a list of events is asked for. A store that waits for memory holds up those after it.
const LINES_AHEAD: usize = 32;

/// A projectile that needs the scalar solver in this substep, because the vector kernel cannot fly it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Job {
    /// It starts to fly at this time in the tick.
    Launch {
        round: Round,
        point: Point,
        time: f64,
    },
    /// It is in a solid.
    Pass(Passage),
    /// It is in the air, and has a hitbox or is near a small field.
    Fly(Flying),
    /// It lies in a part, with a fuze.
    Rest(Lodged),
    Carry(Warhead),
    CookOff(Charge),
}

impl Job {
    pub fn id(&self) -> ProjectileId {
        let (Self::Launch { round, .. }
        | Self::Pass(Passage { round, .. })
        | Self::Fly(Flying { round, .. })
        | Self::Rest(Lodged { round, .. })
        | Self::Carry(Warhead { round, .. })
        | Self::CookOff(Charge { round, .. })) = self;
        round.tag.id
    }

    pub fn round_mut(&mut self) -> &mut Round {
        let (Self::Launch { round, .. }
        | Self::Pass(Passage { round, .. })
        | Self::Fly(Flying { round, .. })
        | Self::Rest(Lodged { round, .. })
        | Self::Carry(Warhead { round, .. })
        | Self::CookOff(Charge { round, .. })) = self;
        round
    }
}

/// One worker's output. The order of each list depends on the threads, so each is sorted before use.
#[derive(Default)]
pub(crate) struct Output {
    pub events: Vec<Event>,
    /// Projectiles that are in the air but not yet in the store.
    pub flying: Vec<Flying>,
    pub passages: Vec<Passage>,
    pub insides: Vec<Inside>,
    pub lodged: Vec<Lodged>,
    /// Spall, fragments and payloads, for the next wave.
    pub jobs: Vec<Job>,
    /// The same from rewound shots.
    pub thrown: Vec<Thrown>,
    /// The rewound shots that have come to wait.
    pub turns: Vec<Queued>,
    pub shells: Shells,
    pub waiting: Waiting,
    /// Scratch: the breakable parts that the present projectile has got past. They block until the step ends.
    pub(super) passed: Vec<(ProjectileId, PartId)>,
    /// Scratch: the parts that the present projectile is in.
    pub(super) inside: Vec<Inside>,
    pub(super) faces: Vec<Face>,
    /// Scratch: the parts near a burst, and the near misses along a path.
    pub(super) parts: Vec<PartId>,
    pub(super) misses: Vec<(f64, BodyId, f64)>,
    /// Scratch: the fields near a path.
    pub(super) fields: Vec<u32>,
    /// Scratch: for a share of rewound shots.
    pub precasts: Precasts,
}

/// What a projectile does next.
pub(super) enum Next {
    Fly(Point),
    Pass(Leg),
    /// It is in the air at the end of the substep.
    Airborne(Point),
    Done,
}

pub(crate) struct Solver<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) forces: Forces<'a>,
    pub(super) medium: &'a Medium,
    pub(super) fuzes: &'a Fuzes,
    /// The bodies that proximity fuzes have noticed, in order of shell.
    pub watches: &'a [Watch],
    /// Of the next path, perhaps.
    pub precast: Option<&'a Precast>,
    pub(super) slice: &'a Substep,
    pub(super) seed: u64,
    pub(super) out: &'a mut Output,
}

/// The solver's working state for one projectile.
pub(super) struct Trace<'a, 'w> {
    pub solver: &'w mut Solver<'a>,
    pub round: Round,
    pub version: Version<'a>,
    /// Where it was when the tick began.
    pub last: Vec3,
    /// The time in the tick. An instant shot has a time of its own, in which nothing else moves.
    pub now: f64,
    /// For an instant shot, the time in the tick at which it all happens.
    pub frozen: Option<f64>,
    /// When the substep or its life ends.
    pub until: f64,
    pub expires: bool,
    /// The drag rate of its last step, if it has been in the air since.
    pub rate: Option<f64>,
    /// The kernel found nothing near the path from here to the end of the substep that has this acceleration.
    cleared: Option<Vec3>,
    /// How much farther an instant shot may go.
    pub range: f64,
    /// Its fuze, until that is kept for the next substep or has ended.
    pub fuze: Option<Setting>,
    /// The body whose warhead it is.
    pub carrier: Option<BodyId>,
    /// It lies still in a part.
    pub rests: bool,
}

impl<'a> Solver<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        forces: Forces<'a>,
        fuzes: &'a Fuzes,
        slice: &'a Substep,
        seed: u64,
        out: &'a mut Output,
    ) -> Self {
        Self { scene, forces, medium: forces.medium, fuzes, watches: &fuzes.watches, precast: None, slice, seed, out }
    }

    #[inline(always)]
    pub(super) fn walk<'w>(&'w mut self, round: Round, last: Vec3, now: f64) -> Trace<'a, 'w> {
        let version = self.scene.library.version(round.version);
        let frozen = (version.ammo.travel == Travel::Instant).then_some(now);
        let expiry = self.slice.expiry(round.expires);
        let until = if frozen.is_some() { f64::INFINITY } else { max(expiry.unwrap_or(self.slice.end), now) };
        let (expires, range) = (expiry.is_some(), version.ammo.range);
        let (rate, cleared, fuze, carrier, rests) = (None, None, None, None, false);
        let mut walk = Trace {
            solver: self,
            round,
            version,
            last,
            now,
            frozen,
            until,
            expires,
            rate,
            cleared,
            range,
            fuze,
            carrier,
            rests,
        };
        if version.ammo.fuze.is_some() {
            walk.load_fuze();
        }
        walk
    }

    /// Takes a projectile of the store from the start of the substep, or from its first `hit` in it.
    /// Returns it if it is still in the air. `cleared` is the acceleration of a path that is known to meet nothing.
    pub fn fly(&mut self, flying: &Flying, hit: Option<&Hit<'a>>, cleared: Option<Vec3>) -> Option<Flying> {
        if flying.round.is_removed() {
            return None;
        }
        let mut walk = self.walk(flying.round, flying.last, self.slice.start);
        (walk.rate, walk.cleared) = (Some(flying.rate), cleared);
        let next = hit.map_or(Next::Fly(flying.point), |hit| walk.arrive(hit));
        walk.run(next)
    }

    /// `insides` holds the parts that each projectile in a solid is in, in order of projectile.
    pub fn work(&mut self, job: &Job, insides: &[Inside]) {
        let flying = match *job {
            Job::Launch { round, point, time } => {
                let mut walk = self.walk(round, point.position, time);
                if round.tag.target.is_none() {
                    walk.look(point);
                }
                walk.run(Next::Fly(point))
            }
            Job::Pass(passage) if passage.round.is_removed() => None,
            Job::Pass(passage) => {
                let mut walk = self.walk(passage.round, passage.last, self.slice.start);
                let next = walk.resume(&passage, insides);
                walk.run(next)
            }
            Job::Fly(flying) => self.fly(&flying, None, None),
            Job::Rest(lodged) => self.stay(lodged.round, |walk| walk.rest(lodged)),
            Job::Carry(Warhead { round, carrier }) => self.stay(round, |walk| walk.carry(carrier)),
            Job::CookOff(Charge { round, part: Some(part), .. }) => self.stay(round, |walk| walk.cook_off(part)),
            Job::CookOff(Charge { round, at, .. }) => self.stay(round, |walk| {
                let point = Point::new(at.unwrap_or_default(), Vec3::ZERO);
                walk.detonate(Detonation { time: walk.now, point, cause: Cause::Host, body: None })
            }),
        };
        self.out.flying.extend(flying);
    }

    /// Sees to one that does not move by itself.
    fn stay(&mut self, round: Round, see_to: impl FnOnce(&mut Trace<'a, '_>) -> Next) -> Option<Flying> {
        let mut walk = self.walk(round, Vec3::ZERO, self.slice.start);
        let next = see_to(&mut walk);
        walk.run(next)
    }
}

impl<'a> Trace<'a, '_> {
    /// Ends, because each turn uses up time or one of a bounded number of contacts.
    pub fn run(&mut self, mut next: Next) -> Option<Flying> {
        loop {
            next = match next {
                Next::Fly(point) => self.fly(point),
                Next::Pass(leg) => self.pass(&leg),
                Next::Airborne(point) => {
                    let rate = self.rate.unwrap_or_else(|| self.solver.medium.first_rate(self.version, point));
                    self.keep_fuze();
                    return Some(Flying { round: self.round, point, rate, last: self.last });
                }
                Next::Done => {
                    self.end_fuze();
                    return None;
                }
            };
        }
    }

    fn fly(&mut self, mut point: Point) -> Next {
        if self.frozen.is_some() {
            return self.flash(point);
        }
        if !self.solver.forces.fields.is_empty() || self.solver.scene.library.flight(self.round.version).bends() {
            return self.fly_bent(point);
        }
        let medium = self.solver.medium;
        while self.now < self.until {
            let rate = self.rate.unwrap_or_else(|| medium.first_rate(self.version, point));
            let stride = medium.stride(self.version, point, rate, self.until - self.now);
            let end = if stride.seconds < self.until - self.now { self.now + stride.seconds } else { self.until };
            let path = Path::free(point, stride.acceleration, self.now, end);
            if let Some(next) = self.fly_along(&path, 1.0) {
                return next;
            }
            (point, self.now, self.rate) = (travel(point, stride.acceleration, stride.seconds), end, Some(stride.rate));
        }
        if self.expires { self.run_out(point) } else { Next::Airborne(point) }
    }

    /// Flies one step, in which its own time goes at this `pace`. Returns what comes next if it hits or bursts.
    #[inline(always)]
    pub fn fly_along(&mut self, path: &Path, pace: f64) -> Option<Next> {
        let seconds = path.end - path.start;
        let strays = |known: Vec3| (known - path.acceleration).largest() * 0.5 * seconds * seconds;
        let is_clear = self.cleared.take().is_some_and(|known| strays(known) < 0.5 * Scene::MARGIN);
        let mut hit = if is_clear { None } else { self.first_hit(path) };
        let mut detonation = self.watch(path, hit.as_ref());
        self.pass_by(path, detonation.map(|it| it.time).or(hit.map(|hit| hit.toi.time)).unwrap_or(path.end));
        if pace < 1.0 {
            self.leave_slowed_time(path, pace, &mut hit, &mut detonation);
        }
        match (detonation, &hit) {
            (Some(detonation), _) => Some(self.detonate(detonation)),
            (None, Some(hit)) => Some(self.arrive(hit)),
            (None, None) => None,
        }
    }

    /// It meets a part, from open air.
    #[inline]
    fn arrive(&mut self, hit: &Hit<'a>) -> Next {
        (self.now, self.rate) = (hit.toi.time, None);
        self.corner(|| hit.arrival, false);
        self.meet(hit)
    }

    /// An instant shot's flight: straight to the next part, or to the end of its range.
    fn flash(&mut self, point: Point) -> Next {
        let speed = point.velocity.length();
        let seconds = if speed > 1e-9 { max(self.range, 0.0) / speed } else { 0.0 };
        let path = Path::free(point, Vec3::ZERO, 0.0, seconds);
        let hit = self.first_hit(&path);
        self.pass_by(&path, hit.map_or(seconds, |hit| hit.toi.time));
        match hit {
            Some(hit) => {
                self.range -= hit.toi.time * speed;
                self.arrive(&hit)
            }
            None => self.expire(point.position + point.velocity * seconds),
        }
    }

    pub fn first_hit(&self, path: &Path) -> Option<Hit<'a>> {
        let Output { inside, passed, .. } = &*self.solver.out;
        let mut probe = QueryFilter::of(self.solver.scene, self.version, &self.round.tag, self.frozen);
        probe.precast = self.solver.precast;
        probe.touch = inside.iter().fold(probe.touch, |touch, inside| max(touch, inside.slack));
        self.solver.scene.first_hit(path, &probe, |part| {
            inside.iter().any(|inside| inside.target.part == part) || passed.contains(&(self.round.tag.id, part))
        })
    }

    pub fn expire(&mut self, position: Vec3) -> Next {
        self.emit(position, EventKind::Expire {});
        Next::Done
    }

    /// The time in the tick, as the rest of the world sees it.
    pub fn time(&self) -> f64 {
        self.frozen.unwrap_or(self.now)
    }

    pub fn random(&self, purpose: Purpose) -> Random {
        Random::new(self.solver.seed, self.round.tag.id, self.round.tag.contacts.into(), purpose)
    }

    pub fn gravity(&self) -> Vec3 {
        self.solver.medium.environment.gravity * self.version.ammo.gravity
    }

    #[inline(always)]
    pub fn emit(&mut self, position: Vec3, kind: EventKind) {
        let time = self.solver.slice.on_clock(self.time());
        self.round.report(self.solver.scene.library, time, position, &mut self.solver.out.events).kind = kind;
    }
}

impl Round {
    /// Its next event.
    #[inline(always)]
    pub fn event(&mut self, library: &Library, time: f64, position: Vec3, kind: EventKind) -> Event {
        let id = EventId::new(self.tag.id.to_bits(), self.tag.events.into());
        self.tag.events += 1;
        Event { time, id, position, projectile: Some(library.origin(self)), kind }
    }

    /// Adds its next event to a list, for the caller to give a kind. That spares a copy of the whole.
    #[inline(always)]
    pub fn report<'e>(
        &mut self,
        library: &Library,
        time: f64,
        position: Vec3,
        events: &'e mut Vec<Event>,
    ) -> &'e mut Event {
        let place = events.len();
        events.push(self.event(library, time, position, EventKind::Expire {}));
        (0..size_of::<Event>().div_ceil(64)).for_each(|line| prefetch(&events[place], 64 * (line + LINES_AHEAD)));
        &mut events[place]
    }
}
