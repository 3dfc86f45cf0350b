//! Finding a live projectile by its id, to remove it or to steer it.

use std::collections::HashMap;

use super::Simulation;
use super::state::State;
use crate::ballistics::{Flying, Lock, Phase, Round, Tag};
use crate::base::{BodyId, Error, Point, Pose, ProjectileId, Result, Vec3, error, limits};
use crate::collision::PartState;
use crate::model::{Ammo, Travel};

/// Where a projectile is kept until the next step.
#[derive(Clone, Copy, Debug)]
enum Place {
    Flying(usize),
    Passing(usize),
    Lodged(usize),
    Beam(usize),
    Waiting(usize),
    Rewound(usize),
}

/// Finds projectiles by id. The first few look-ups after a step are linear scans, and then a table is built.
#[derive(Default)]
pub(super) struct ProjectileLookup {
    searches: u32,
    places: HashMap<ProjectileId, Place>,
}

impl ProjectileLookup {
    pub fn forget(&mut self) {
        self.searches = 0;
        self.places.clear();
    }

    fn moved(&mut self, id: ProjectileId, to: Place) {
        self.places.entry(id).and_modify(|place| *place = to);
    }

    fn find(&mut self, state: &State, id: ProjectileId) -> Option<Place> {
        if let Ok(index) = state.waiting.binary_search_by_key(&id, |launch| launch.round.tag.id) {
            return Some(Place::Waiting(index));
        }
        // Shots with keys are out of order.
        let keyed = if state.lag.marks.is_empty() { &[] } else { &state.waiting[..] };
        if let Some(index) = keyed.iter().position(|launch| launch.round.tag.id == id) {
            return Some(Place::Waiting(index));
        }
        let mut places = (state.flying.places().map(|(id, place)| (id, Place::Flying(place))))
            .chain(state.passing.iter().enumerate().map(|(i, passage)| (passage.round.tag.id, Place::Passing(i))))
            .chain(state.lodged.iter().enumerate().map(|(i, lodged)| (lodged.round.tag.id, Place::Lodged(i))))
            .chain(state.beams.iter().enumerate().map(|(i, beam)| (beam.round.tag.id, Place::Beam(i))))
            .chain(state.lag.rewound.iter().enumerate().map(|(i, it)| (it.round().tag.id, Place::Rewound(i))));
        self.searches = self.searches.saturating_add(1);
        if self.searches <= 16 {
            return places.find(|&(other, _)| other == id).map(|(_, place)| place);
        }
        if self.places.is_empty() {
            self.places.extend(places);
        }
        self.places.get(&id).copied()
    }
}

const STALE: Error = Error::Stale { kind: "projectile" };

pub(super) fn check_homes(ammo: &Ammo, field: &'static str) -> Result {
    ammo.homing.map(drop).ok_or_else(|| error::invalid(field, "needs ammunition with `homing`"))
}

impl State {
    /// Sets or clears the point that a homing projectile flies to.
    pub(super) fn steer(&mut self, id: ProjectileId, point: Option<Vec3>) {
        match point {
            Some(point) => _ = self.courses.edit().points.insert(id, point),
            None if self.courses.points.contains_key(&id) => _ = self.courses.edit().points.remove(&id),
            None => {}
        }
    }

    fn with_round<T>(&mut self, place: Place, change: impl FnOnce(&mut Round) -> T) -> T {
        match place {
            Place::Flying(place) => self.flying.change(place, |flying| change(&mut flying.round)),
            Place::Passing(index) => change(&mut self.passing[index].round),
            Place::Lodged(index) => change(&mut self.lodged[index].round),
            Place::Beam(index) => change(&mut self.beams[index].round),
            Place::Waiting(index) => change(&mut self.waiting[index].round),
            Place::Rewound(index) => change(self.lag.rewound[index].round_mut()),
        }
    }
}

impl Simulation {
    fn find(&mut self, id: ProjectileId) -> Result<Place> {
        let place = self.lookup.find(&self.state, id).ok_or(STALE)?;
        if self.state.with_round(place, |round| round.is_removed()) { Err(STALE) } else { Ok(place) }
    }

    pub fn remove_projectile(&mut self, id: ProjectileId) -> Result {
        let place = self.find(id)?;
        self.state.with_round(place, |round| round.expires = Round::REMOVED);
        self.state.fuzes.set(id, None);
        Ok(())
    }

    pub fn redirect_projectile(&mut self, id: ProjectileId, velocity: Vec3) -> Result {
        error::vector("velocity", velocity, limits::SPEED)?;
        let place = self.find(id)?;
        let round = self.state.with_round(place, |round| *round);
        let State { flying, lodged, waiting, medium, library, fuzes, clock, lag, bodies, .. } = &mut self.state;
        let version = library.version(round.version);
        // A round that is steered from its first tick may still be in its own gun.
        let freed = |position: Vec3| {
            let (point, radius) = (Point::new(position, velocity), version.ammo.radius);
            let stops = |part: &PartState| part.blocks && part.definition.one_way.is_none();
            let source = round.tag.immune().and_then(|source| bodies.get(source).ok());
            let bounced = source.is_none_or(|source| source.nearest(0.0, None, point, radius, stops).is_none());
            Round { tag: Tag { bounced, ..round.tag }, ..round }
        };
        let redirected = |position: Vec3, last: Vec3| {
            let point = Point::new(position, velocity);
            Flying { round: freed(position), point, rate: medium.first_rate(version, point), last }
        };
        match place {
            _ if matches!(version.ammo.travel, Travel::Beam(_)) => {
                return Err(error::invalid("id", "is a beam: turn it with `aim_beam`"));
            }
            Place::Flying(place) => flying.change(place, |flying| {
                fuzes.redirected(&round, clock.now(), flying.point);
                *flying = redirected(flying.point.position, flying.last)
            }),
            Place::Waiting(index) => {
                (waiting[index].round, waiting[index].velocity) = (freed(waiting[index].from), velocity)
            }
            Place::Lodged(index) if version.ammo.travel == Travel::Ballistic => {
                let freed = lodged.swap_remove(index);
                self.lookup.moved(id, Place::Flying(flying.push(&redirected(freed.point.position, freed.last))));
                lodged
                    .get(index)
                    .into_iter()
                    .for_each(|other| self.lookup.moved(other.round.tag.id, Place::Lodged(index)));
            }
            Place::Rewound(index) if matches!(lag.rewound[index].stage, Phase::Flying(_)) => {
                if let Phase::Flying(flying) = &mut lag.rewound[index].stage {
                    fuzes.redirected(&round, clock.now(), flying.point);
                    *flying = redirected(flying.point.position, flying.last);
                }
            }
            _ => return Err(error::invalid("id", "is inside a part, and cannot be redirected until it is out")),
        }
        Ok(())
    }

    /// Has a homing projectile go for a body or to a point. With neither, it looks for a target by itself.
    pub fn guide_projectile(&mut self, id: ProjectileId, target: Option<BodyId>, point: Option<Vec3>) -> Result {
        point.map_or(Ok(()), |point| error::vector("point", point, limits::COORDINATE))?;
        target.map(|target| self.state.bodies.get(target)).transpose()?;
        let place = self.find(id)?;
        let version = self.state.with_round(place, |round| round.version);
        check_homes(self.state.library.version(version).ammo, "id")?;
        self.state.with_round(place, |round| round.tag.target = target.map(Lock::on));
        self.state.steer(id, point);
        Ok(())
    }

    pub fn aim_beam(&mut self, id: ProjectileId, from: Vec3, direction: Vec3) -> Result {
        let direction = error::direction("direction", direction)?;
        error::vector("from", from, limits::COORDINATE)?;
        let place = self.find(id)?;
        let round = self.state.with_round(place, |round| *round);
        let source = round
            .tag
            .source
            .and_then(|source| self.state.bodies.get(source).ok())
            .map_or(Pose::IDENTITY, |body| body.motion.start);
        match (place, self.state.library.version(round.version).ammo.travel) {
            (Place::Beam(index), _) => self.state.beams[index].point_at(from, direction, source),
            (Place::Rewound(index), Travel::Beam(_)) => {
                if let Phase::Beam(beam) = &mut self.state.lag.rewound[index].stage {
                    beam.point_at(from, direction, source);
                }
            }
            (Place::Waiting(index), Travel::Beam(_)) => {
                let launch = &mut self.state.waiting[index];
                (launch.from, launch.velocity) = (from, direction);
            }
            _ => return Err(error::invalid("id", "is not a beam")),
        }
        Ok(())
    }
}
