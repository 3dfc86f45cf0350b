//! The bodies, the projectiles and the clock, as plain data: what is hashed, saved and restored.

use std::sync::Arc;

use super::hitboxes::Hitbox;
use super::launch::Launch;
use crate::ballistics::{BeamState, Courses, Fires, Fuzes, Inside, Lag, Lodged, Medium, Passage, Round, Store, Trails};
use crate::base::stored::bounds::COUNT;
use crate::base::{Clock, Hashed, PartId, Read, Reader, Vec3, digest_fields, error, flaw, limits};
use crate::collision::Bodies;
use crate::model::{Environment, Event, EventId, EventKind, Hostility, Library};

#[derive(Clone)]
pub(crate) struct State {
    pub seed: u64,
    pub clock: Clock,
    pub medium: Medium,
    pub library: Arc<Library>,
    pub bodies: Bodies,
    pub hostility: Hashed<Hostility>,
    /// Shots that have yet to leave, in the order they were fired.
    pub waiting: Vec<Launch>,
    pub flying: Store,
    /// Projectiles in solids, and the parts that they are in, both in order of projectile.
    pub passing: Vec<Passage>,
    pub insides: Vec<Inside>,
    pub lodged: Vec<Lodged>,
    pub beams: Vec<BeamState>,
    pub trails: Trails,
    pub fuzes: Fuzes,
    pub lag: Lag,
    pub courses: Hashed<Courses>,
    /// In order of projectile.
    pub hitboxes: Vec<Hitbox>,
    pub fires: Fires,
    /// How many shots have been fired.
    pub shots: u64,
    /// Events that the host has caused since the last step, and how many it has caused in all.
    pub caused: Vec<Event>,
    pub causes: u64,
    pub projectile_ticks: u64,
}

digest_fields!(State: seed, clock, medium, library, bodies, waiting, flying, passing, insides, lodged, beams, trails,
shots[COUNT], fuzes, lag, caused, causes[COUNT], hostility, courses = { Hashed::default() }, hitboxes, fires = { Fires::default() }; projectile_ticks[0.0..=1e18]
);

impl State {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            clock: Clock::default(),
            medium: Medium::new(Environment::default()),
            library: Arc::default(),
            bodies: Bodies::default(),
            hostility: Hashed::default(),
            waiting: Vec::new(),
            flying: Store::default(),
            passing: Vec::new(),
            insides: Vec::new(),
            lodged: Vec::new(),
            beams: Vec::new(),
            trails: Trails::default(),
            fuzes: Fuzes::default(),
            lag: Lag::default(),
            courses: Hashed::default(),
            hitboxes: Vec::new(),
            fires: Fires::default(),
            shots: 0,
            caused: Vec::new(),
            causes: 0,
            projectile_ticks: 0,
        }
    }

    /// How many projectiles and beams it holds, with those that wait and those that the next step will drop.
    #[inline]
    pub fn held(&self) -> usize {
        self.waiting.len()
            + self.flying.len()
            + self.passing.len()
            + self.lodged.len()
            + self.beams.len()
            + self.lag.rewound.len()
    }

    /// Whether it has every definition and part that the handles read so far name.
    pub fn provides(&self, reader: &Reader) -> Read {
        let needs = reader.needs.take();
        self.library.provides(&needs)?;

        let lacks = |part: &PartId| self.bodies.get(part.body).is_ok_and(|body| part.index() >= body.parts.list.len());
        if let Some(part) = needs.parts.iter().find(|part| lacks(part)) {
            return Err(flaw(format_args!("body {} has no part {}", part.body.slot, part.index)));
        }
        Ok(error::room("projectiles", self.held(), 2 * limits::PROJECTILES)?)
    }

    /// Becomes a copy of `other`, and keeps the memory that it has. The pattern names every field, so none is forgotten.
    pub fn copy_from(&mut self, other: &Self) {
        macro_rules! copy {
        ($($field:ident)*) => {
            let Self { $($field),* } = other;
            $(self.$field.clone_from($field);)*
        };
    }
        copy!(seed clock medium library bodies hostility waiting flying passing insides lodged beams trails fuzes lag courses hitboxes fires shots caused causes projectile_ticks);
    }

    /// Moves everything in it by a vector. The pattern names every field, so none is forgotten.
    pub fn shift(&mut self, by: Vec3) {
        #[rustfmt::skip]
        let Self {
            medium, bodies, waiting, flying, passing, lodged, beams, trails, fuzes, lag, courses, caused,
            hitboxes: _, fires: _, seed: _, clock: _, library: _, hostility: _, insides: _, shots: _, causes: _,
            projectile_ticks: _,
        } = self;
        medium.environment.sea_level += by.y;
        for body in bodies.iter_mut() {
            body.motion.start.position += by;
            body.next.iter_mut().for_each(|next| next.pose.position += by);
        }
        let shift = |position: &mut Vec3, last: &mut Vec3| (*position, *last) = (*position + by, *last + by);
        flying.change_all(|flying| shift(&mut flying.point.position, &mut flying.last));
        passing.iter_mut().for_each(|passage| shift(&mut passage.point.position, &mut passage.last));
        lodged.iter_mut().for_each(|lodged| shift(&mut lodged.point.position, &mut lodged.last));
        waiting.iter_mut().for_each(|launch| launch.from += by);
        beams.iter_mut().for_each(|beam| beam.shift(by));
        caused.iter_mut().for_each(|event| event.position += by);
        trails.shift(by);
        fuzes.shift(by);
        lag.shift(by);
        courses.edit().shift(by);
    }

    /// An event that no projectile caused, at the present time.
    pub fn host_event(&self, position: Vec3, kind: EventKind) -> Event {
        Event { time: self.clock.now(), id: EventId::new(0, self.causes), position, projectile: None, kind }
    }

    /// Reports such an event with the next step's.
    pub fn report(&mut self, position: Vec3, kind: EventKind) {
        self.caused.push(self.host_event(position, kind));
        self.causes += 1;
    }

    /// Every projectile and beam that it holds.
    pub fn rounds(&self) -> impl Iterator<Item = Round> {
        (self.flying.iter().map(|flying| flying.round))
            .chain(self.waiting.iter().map(|launch| launch.round))
            .chain(self.passing.iter().map(|passage| passage.round))
            .chain(self.lodged.iter().map(|lodged| lodged.round))
            .chain(self.beams.iter().map(|beam| beam.round))
            .chain(self.lag.rewound.iter().map(|rewound| *rewound.round()))
    }
}
