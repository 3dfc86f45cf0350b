//! What is kept of one projectile or beam.

use flak::{AmmoId, Event, EventKind, Projectile, ProjectileId, Vec3, World};

use super::curve::{Curve, Knot};
use super::quarry::Quarry;
use super::timelines::{Timed, thin};
use super::{data, limits};
use crate::kills::Numbered;

/// The most places that one beam is drawn in.
const RAYS: usize = 400;
/// The most changes of target that are kept for one projectile.
const TARGETS: usize = 64;

pub struct Ray {
    pub time: f64,
    /// Its start, its reflections and its end.
    pub path: Vec<Vec3>,
    /// It is only the straight line to the beam's first event.
    pub is_guess: bool,
}

/// What a projectile homes on, from a time on.
type Chase = (f64, Option<Quarry>);

impl Timed for Chase {
    fn time(&self) -> f64 {
        self.0
    }
}

impl Timed for Ray {
    fn time(&self) -> f64 {
        self.time
    }
}

pub struct Track {
    pub id: ProjectileId,
    pub parent: Option<ProjectileId>,
    /// A fragment goes by that of the shot that it came from. A payload has its own.
    pub ammo: AmmoId,
    is_payload: bool,
    targets: Vec<Chase>,
    pub events: Vec<Numbered>,
    /// It had more events than are kept.
    pub cut: bool,
    curve: Curve,
    last: Knot,
    /// Only a beam has them.
    rays: Option<Vec<Ray>>,
    end: Option<f64>,
    /// Where it was last seen stuck or lying still. It flies on from there if the part falls off.
    rest: Option<Knot>,
    /// How many parts it is in.
    depth: u32,
}

impl Track {
    pub fn new(id: ProjectileId, ammo: AmmoId, time: f64, position: Vec3, velocity: Vec3, beam: bool) -> Self {
        let last = Knot { time, position, velocity, inside: false, corner: true };
        let mut curve = Curve::default();
        curve.push(last);
        let rays = beam.then(Vec::new);
        Self {
            id,
            parent: None,
            ammo,
            is_payload: false,
            targets: Vec::new(),
            events: Vec::new(),
            cut: false,
            curve,
            last,
            rays,
            end: None,
            rest: None,
            depth: 0,
        }
    }

    /// A fragment of this track's burst, from its first hit.
    pub fn thrown(&self, id: ProjectileId, hit: &Event, velocity: Vec3) -> Option<Self> {
        let burst = self.burst()?;
        let velocity = other_end(hit.position - burst.position, hit.time - burst.time, velocity);
        Some(Self { parent: Some(self.id), ..Self::new(id, self.ammo, burst.time, burst.position, velocity, false) })
    }

    /// A payload of this track's burst, that was first seen at a place.
    pub fn payload(
        &self,
        id: ProjectileId,
        ammo: AmmoId,
        time: f64,
        position: Vec3,
        velocity: Option<Vec3>,
    ) -> Option<Self> {
        let burst = self.burst()?;
        let velocity = start_velocity(position - burst.position, time - burst.time, velocity);
        let track = Self::new(id, ammo, burst.time, burst.position, velocity, false);
        Some(Self { parent: Some(self.id), is_payload: true, ..track })
    }

    fn burst(&self) -> Option<Event> {
        self.events.iter().map(|kept| kept.event).find(|event| matches!(event.kind, EventKind::Detonate { .. }))
    }

    /// Spall that was first seen at a place. It came from the exit of this track that best accounts for that.
    pub fn spall(&self, id: ProjectileId, time: f64, position: Vec3, velocity: Option<Vec3>) -> Option<Self> {
        let miss =
            |exit: &Event| (exit.position + velocity.unwrap_or(Vec3::ZERO) * (time - exit.time) - position).length();
        let exits =
            self.events.iter().map(|kept| kept.event).filter(|event| matches!(event.kind, EventKind::Exit { .. }));
        let exit = exits.min_by(|a, b| miss(a).total_cmp(&miss(b))).filter(|_| !self.cut)?;
        let velocity = start_velocity(position - exit.position, time - exit.time, velocity);
        Some(Self { parent: Some(self.id), ..Self::new(id, self.ammo, exit.time, exit.position, velocity, false) })
    }

    /// Whether it has stopped, burst, expired or been shot down.
    pub fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    /// What it counts toward [`limits::PATH_DETAIL`].
    pub fn detail(&self) -> usize {
        self.curve.knots().len() + self.events.len() + self.targets.len() + self.rays.as_ref().map_or(0, Vec::len)
    }

    pub fn add_event(&mut self, numbered: Numbered, world: &World) {
        let Event { time, position, kind, .. } = numbered.event;
        if self.rays.is_some() {
            return self.add_beam_event(numbered);
        }
        if self.events.len() >= limits::TRACK_EVENTS {
            self.cut = true;
            self.end.get_or_insert(self.last.time);
            return;
        }
        self.events.push(numbered);
        if let EventKind::Enter { .. } | EventKind::Ricochet { .. } = kind {
            self.release();
        }
        if self.end.is_some() {
            return;
        }
        match kind {
            EventKind::Enter { contact, .. } => {
                self.depth += 1;
                self.add_knot(time, position, contact.velocity, true);
            }
            EventKind::Exit { contact, .. } => {
                self.depth = self.depth.saturating_sub(1);
                self.add_knot(time, position, contact.velocity, true);
            }
            EventKind::Ricochet { contact, velocity_out, .. } => {
                self.add_knot(time, position, contact.velocity, true);
                self.add_knot(time, position, velocity_out, true);
            }
            EventKind::Stop { target, .. } => {
                let carried = world
                    .body(target.part.body())
                    .map(|body| body.velocity + body.spin.cross(position - body.pose.position));
                self.depth = 0;
                self.finish(time, position, carried.unwrap_or(Vec3::ZERO));
            }
            EventKind::Detonate { velocity, .. } => self.finish(time, position, velocity),
            EventKind::Expire { .. } | EventKind::ShotDown { .. } | EventKind::Cloud { .. } => {
                self.finish(
                    time,
                    position,
                    other_end(position - self.last.position, time - self.last.time, self.last.velocity),
                );
            }
            _ => {}
        }
    }

    /// A beam does damage on every tick, and a run of that on one part is kept as one event.
    fn add_beam_event(&mut self, numbered: Numbered) {
        let Event { time, position, kind, .. } = numbered.event;
        if let Some(rays) = self.rays.as_mut().filter(|rays| rays.is_empty() && kind.target().is_some()) {
            rays.push(Ray { time, path: vec![self.last.position, position], is_guess: true });
        }
        match (kind, self.events.last_mut().map(|last| &mut last.event.kind)) {
            (EventKind::Damage { target, amount, .. }, Some(EventKind::Damage { target: same, amount: sum, .. }))
                if target == *same && !self.cut =>
            {
                *sum += amount;
                return;
            }
            (EventKind::Expire { .. }, _) => self.end = Some(time),
            _ => {}
        }
        self.cut |= self.events.len() >= limits::TRACK_EVENTS;
        self.events.extend((!self.cut).then_some(numbered));
    }

    /// Where it is at the end of a tick.
    pub fn add_tick(&mut self, time: f64, &Projectile { position, velocity, lodged, .. }: &Projectile) {
        if lodged.is_some() {
            self.rest = Some(Knot { time, position, velocity, inside: false, corner: true });
            return;
        }
        self.release();
        if self.end.is_none() && time > self.last.time {
            self.add_knot(time, position, velocity, false);
        }
    }

    /// What it homes on from `time` on.
    pub fn add_target(&mut self, time: f64, target: Option<Quarry>) {
        if self.targets.last().and_then(|&(_, last)| last) != target {
            self.targets.push((time, target));
        }
        if self.targets.len() > TARGETS {
            thin(&mut self.targets, TARGETS / 2);
        }
    }

    fn release(&mut self) {
        if let Some(rest) = self.rest.take().filter(|_| !self.cut) {
            (self.end, self.depth) = (None, 0);
            self.add_knot(rest.time, rest.position, rest.velocity, true);
        }
    }

    /// Where a beam lies from `time` on.
    pub fn add_ray(&mut self, time: f64, path: &[Vec3]) {
        let Some(rays) = &mut self.rays else { return };
        // A reflection has no event, so the guess may have cut its corner.
        rays.pop_if(|last| last.is_guess && path.len() > 2);
        rays.last_mut().into_iter().for_each(|last| last.is_guess = false);
        let moved = |last: &Ray| last.path.iter().zip(path).map(|(&a, &b)| (a - b).length()).sum::<f64>();
        if rays.last().is_none_or(|last| last.path.len() != path.len() || moved(last) > 1e-3) {
            let time = time.max(rays.last().map_or(self.last.time, |last| last.time));
            rays.push(Ray { time, path: path.to_vec(), is_guess: false });
        }
        if rays.len() > RAYS {
            thin(rays, RAYS / 2);
        }
    }

    fn add_knot(&mut self, time: f64, position: Vec3, velocity: Vec3, corner: bool) {
        self.last = Knot { time, position, velocity, inside: self.depth > 0, corner };
        self.curve.push(self.last);
    }

    fn finish(&mut self, time: f64, position: Vec3, velocity: Vec3) {
        self.add_knot(time, position, velocity, true);
        self.curve.simplify();
        self.end = Some(time);
    }

    pub fn to_data(
        &self,
        ammo: usize,
        parent: Option<usize>,
        quarry: impl Fn(Quarry) -> Option<data::Quarry>,
    ) -> data::Track {
        let mut curve = self.curve.clone();
        curve.simplify();
        // The path that a beam leaves behind is where it first lay.
        for &position in self.rays.iter().flatten().take(1).flat_map(|ray| &ray.path[1..]) {
            curve.push(Knot { position, ..self.last });
        }
        let knot = |knot: &Knot| {
            (data::seconds(knot.time), data::vector(knot.position), data::vector(knot.velocity), u8::from(knot.inside))
        };
        let ray = |ray: &Ray| (data::seconds(ray.time), ray.path.iter().copied().map(data::vector).collect());
        data::Track {
            id: self.id.to_bits(),
            ammo,
            parent,
            payload: self.is_payload,
            targets: self
                .targets
                .iter()
                .map(|&(time, target)| (data::seconds(time), target.and_then(&quarry)))
                .collect(),
            knots: curve.knots().iter().map(knot).collect(),
            rays: self.rays.as_ref().map(|rays| rays.iter().map(ray).collect()),
            end: self.end.map(data::seconds),
        }
    }
}

/// The velocity at the start of a short span, from that at its end if that is known.
fn start_velocity(chord: Vec3, span: f64, at_end: Option<Vec3>) -> Vec3 {
    at_end.map_or(chord * span.max(1e-9).recip(), |velocity| other_end(chord, span, velocity))
}

/// The velocity at one end of a short span, from that at the other: under constant acceleration, v₀ + v₁ = 2·chord/span.
fn other_end(chord: Vec3, span: f64, velocity: Vec3) -> Vec3 {
    if span > 1e-6 { chord * (2.0 / span) - velocity } else { velocity }
}
