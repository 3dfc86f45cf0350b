//! Reading, removing and redirecting live projectiles.

use super::World;
use super::state::State;
use crate::body::PartState;
use crate::error::{self, Error, Result};
use crate::flight::{Flying, Round, Tag};
use crate::lag::Stage;
use crate::math::Point;
use crate::replay::record;
use crate::{AmmoId, BodyId, Origin, PartId, Pose, ProjectileId, Target, Trail, Vec3, limits};
use std::collections::HashMap;

/// A live projectile, for drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Projectile {
    /// Its handle.
    pub id: ProjectileId,
    /// Its ammunition.
    pub ammo: AmmoId,
    /// Where it was when the last step began, or where it was fired in that step. It is good to about a micrometre.
    pub last_position: Vec3,
    /// Where it is.
    pub position: Vec3,
    /// Its velocity.
    pub velocity: Vec3,
    /// Where it is held, if it is stuck or lying still.
    pub lodged: Option<Lodging>,
    /// For a fragment, the projectile that threw it.
    pub parent: Option<ProjectileId>,
    /// The body that fired it.
    pub source: Option<BodyId>,
    /// The host's [`Shot::user`](crate::Shot::user).
    pub user: u64,
}

/// How a [`Projectile`] that is stuck or lying still is held.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lodging {
    /// The part that holds it.
    pub part: PartId,
    /// The unit vector along which it arrived.
    pub heading: Vec3,
}

/// A beam that is on, for drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Beam {
    /// Which beam, and where it came from.
    pub origin: Origin,
    /// Where it starts.
    pub from: Vec3,
    /// Where it ends.
    pub to: Vec3,
    /// The part that it falls on, if any.
    pub target: Option<Target>,
}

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

/// Finds projectiles by id. The first few searches after a step go through them all; more than that earn a table.
#[derive(Default)]
pub(super) struct Finder {
    searches: u32,
    places: HashMap<ProjectileId, Place>,
}

impl Finder {
    pub fn forget(&mut self) {
        self.searches = 0;
        self.places.clear();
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

impl State {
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

impl World {
    /// Every projectile that is in the air, in a solid, stuck or lying still. The order is the same on every machine,
    /// but changes from step to step.
    pub fn projectiles(&self) -> impl Iterator<Item = Projectile> {
        let State { flying, library, .. } = &self.state;
        let flying = flying.iter().map(|flying| (flying.round, flying.point, flying.last, None));
        let live = flying.chain(self.outside_store()).filter(|(round, ..)| !round.is_removed());
        live.map(|(round, Point { position, velocity }, last_position, lodged)| {
            let Origin { id, parent, ammo, source, user } = library.origin(&round);
            Projectile { id, ammo, last_position, position, velocity, lodged, parent, source, user }
        })
    }

    /// The projectiles that are in a solid, lodged or rewound, each with its position when the last step began.
    pub(super) fn outside_store(&self) -> impl Iterator<Item = (Round, Point, Vec3, Option<Lodging>)> {
        let State { passing, lodged, lag, .. } = &self.state;
        let passing = passing.iter().map(|passage| (passage.round, passage.point, passage.last, None));
        let lodged = lodged.iter().map(|lodged| {
            (lodged.round, lodged.point, lodged.last, Some(Lodging { part: lodged.part, heading: lodged.heading }))
        });
        let rewound =
            lag.rewound.iter().filter_map(|it| it.place().map(|(point, last)| (*it.round(), point, last, None)));
        passing.chain(lodged).chain(rewound)
    }

    /// How many projectiles were live at the end of the last step.
    pub fn projectile_count(&self) -> usize {
        self.state.flying.len()
            + self.state.passing.len()
            + self.state.lodged.len()
            + self.state.lag.rewound.iter().filter(|rewound| rewound.beam().is_none()).count()
    }

    /// Every beam that is on.
    pub fn beams(&self) -> impl Iterator<Item = Beam> {
        let rewound = self.state.lag.rewound.iter().filter_map(|rewound| rewound.beam());
        self.state.beams.iter().chain(rewound).filter(|beam| !beam.round.is_removed()).map(|beam| {
            let [from, to] = beam.ends;
            Beam { origin: self.state.library.origin(&beam.round), from, to, target: beam.target() }
        })
    }

    /// Every trail, in order of projectile.
    pub fn trails(&self) -> &[Trail] {
        self.state.trails.live()
    }

    fn find(&mut self, id: ProjectileId) -> Result<Place> {
        let place = self.finder.find(&self.state, id).ok_or(STALE)?;
        if self.state.with_round(place, |round| round.is_removed()) { Err(STALE) } else { Ok(place) }
    }

    /// Takes a projectile out of the world, puts out a beam, or calls off a shot that has yet to leave.
    /// There is no event.
    pub fn remove_projectile(&mut self, id: ProjectileId) -> Result {
        record!(self.remove_projectile(id));
        let place = self.find(id)?;
        self.state.with_round(place, |round| round.expires = Round::REMOVED);
        self.state.fuzes.set(id, None);
        Ok(())
    }

    /// Gives a projectile a new velocity: a homing round, a parried bolt, a grenade kicked back.
    /// One that is passing through a solid is refused.
    ///
    /// From then on it can hit the body that fired it, unless it has yet to get clear of that body.
    pub fn redirect_projectile(&mut self, id: ProjectileId, velocity: impl Into<Vec3>) -> Result {
        record!(self.redirect_projectile(id, velocity));
        let velocity = velocity.into();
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
            _ if matches!(version.ammo.travel, crate::Travel::Beam(_)) => {
                return Err(error::invalid("id", "is a beam: turn it with `aim_beam`"));
            }
            Place::Flying(place) => flying.change(place, |flying| {
                fuzes.redirected(&round, clock.now(), flying.point);
                *flying = redirected(flying.point.position, flying.last)
            }),
            Place::Waiting(index) => {
                (waiting[index].round, waiting[index].velocity) = (freed(waiting[index].from), velocity)
            }
            Place::Lodged(index) if version.ammo.travel == crate::Travel::Ballistic => {
                let lodged = lodged.remove(index);
                flying.push(&redirected(lodged.point.position, lodged.last));
                self.finder.forget();
            }
            Place::Rewound(index) if matches!(lag.rewound[index].stage, Stage::Flying(_)) => {
                if let Stage::Flying(flying) = &mut lag.rewound[index].stage {
                    fuzes.redirected(&round, clock.now(), flying.point);
                    *flying = redirected(flying.point.position, flying.last);
                }
            }
            _ => return Err(error::invalid("id", "is inside a part, and cannot be redirected until it is out")),
        }
        Ok(())
    }

    /// Points a beam from somewhere else, or another way. One with a source goes on moving with it from there.
    pub fn aim_beam(&mut self, id: ProjectileId, from: impl Into<Vec3>, direction: impl Into<Vec3>) -> Result {
        record!(self.aim_beam(id, from, direction));
        let (from, direction) = (from.into(), error::direction("direction", direction.into())?);
        error::vector("from", from, limits::COORDINATE)?;
        let place = self.find(id)?;
        let round = self.state.with_round(place, |round| *round);
        let source =
            round.tag.source.and_then(|source| self.body(source).ok()).map_or(Pose::IDENTITY, |body| body.pose);
        match (place, self.state.library.version(round.version).ammo.travel) {
            (Place::Beam(index), _) => self.state.beams[index].point_at(from, direction, source),
            (Place::Rewound(index), crate::Travel::Beam(_)) => {
                if let Stage::Beam(beam) = &mut self.state.lag.rewound[index].stage {
                    beam.point_at(from, direction, source);
                }
            }
            (Place::Waiting(index), crate::Travel::Beam(_)) => {
                let launch = &mut self.state.waiting[index];
                (launch.from, launch.velocity) = (from, direction);
            }
            _ => return Err(error::invalid("id", "is not a beam")),
        }
        Ok(())
    }
}
