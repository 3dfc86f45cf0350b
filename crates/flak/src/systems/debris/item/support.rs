//! What frozen items lie on, and waking them when it goes.
//!
//! An item reports when it leaves its place. Other supporting parts are polled, a few in each step.

use super::super::DebrisContext;
use crate::base::stored::bounds::{AMOUNT, POSITION};
use crate::base::{Aabb, BodyId, PartId, Pose, TotalSort, Vec3, digest_fields};
use crate::collision::BodyState;
use crate::systems::debris::queries;
use crate::systems::debris::queries::Solid;

/// Things that are this near touch, in metres.
pub(super) const GAP: f64 = 0.03;
/// How many bearers a step looks at.
const WATCHED: usize = 256;

/// A bounding sphere.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub centre: Vec3,
    pub radius: f64,
}
digest_fields!(Room: centre[POSITION], radius[AMOUNT]);

impl Room {
    fn round(bounds: &Aabb) -> Self {
        Self { centre: bounds.centre(), radius: 0.5 * bounds.size().length() + 2.0 * GAP }
    }

    fn of(body: &BodyState) -> Self {
        Self::round(&queries::bounds(body))
    }

    fn meets(&self, other: &Self) -> bool {
        (self.centre - other.centre).length() <= self.radius + other.radius
    }
}

/// How an item lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lying {
    pub room: Room,
    on: [Option<PartId>; 4],
    /// It lies on more than those.
    crowded: bool,
    /// One of them is under it, and not only beside it.
    pub has_floor: bool,
}
digest_fields!(Lying: room, on, crowded, has_floor);

impl Lying {
    fn add(&mut self, part: PartId) {
        match self.on.iter_mut().find(|place| place.is_none_or(|other| other == part)) {
            Some(place) => *place = Some(part),
            None => self.crowded = true,
        }
    }
}

/// A supporting part that is not a frozen item's, as it was when something froze on it.
#[derive(Clone, Copy, Debug)]
struct Bearer {
    part: PartId,
    pose: Pose,
    room: Room,
}
digest_fields!(Bearer: part, pose, room);

#[derive(Clone, Debug, Default)]
pub(super) struct Bearers {
    /// In order of part.
    watched: Vec<Bearer>,
    next: usize,
    /// Bodies that no longer hold up what they did, and where they were.
    vacated: Vec<(BodyId, Room)>,
}
digest_fields!(Bearers: watched, next, vacated);

impl Bearers {
    pub fn vacate(&mut self, body: BodyId, lying: Option<&Lying>) {
        self.vacated.extend(lying.map(|lying| (body, lying.room)));
    }

    pub fn shift(&mut self, by: Vec3) {
        for bearer in &mut self.watched {
            bearer.pose.position += by;
            bearer.room.centre += by;
        }
        self.vacated.iter_mut().for_each(|(_, room)| room.centre += by);
    }
}

impl DebrisContext<'_> {
    /// Finds what an item touches: any scenery, and the items that are under it.
    pub(super) fn lie(&mut self, body: BodyId) -> Option<Lying> {
        let (room, up) = (Room::of(self.bodies.get(body).ok()?), self.up());
        self.find_parts(room.centre, room.radius, |_, other| other != body);
        let state = self.bodies.get(body).ok()?;
        let mut lying = Lying { room, on: [None; 4], crowded: false, has_floor: false };
        let is_unit = |part: &&PartId| self.debris.units.table.get(part.body).is_some();
        for own in (0..state.parts.list.len()).map(|index| Solid::new(state, index)) {
            let lowest = own.farthest(-up);
            for &part in self.scratch.parts.iter().filter(|part| !is_unit(part)) {
                let Some(other) = Solid::of(self.bodies, part) else { continue };
                let touch = own.touch(&other, lowest, GAP).or_else(|| own.touch(&other, own.centre(), GAP));
                let is_floor = touch.is_some_and(|point| other.is_under(point, up));
                if is_floor || touch.is_some() && self.is_scenery(part.body) {
                    lying.add(part);
                }
                lying.has_floor |= is_floor;
            }
        }
        // It may be a unit's capsule that holds it up, which is wider than the limbs.
        if !lying.has_floor {
            self.find_parts(room.centre, room.radius + 0.5, |debris, other| {
                debris.debris.units.table.get(other).is_some()
            });
            self.scratch.parts.iter().for_each(|part| lying.add(part.body.part(0)));
        }
        Some(lying)
    }

    /// Begins to watch what an item has been frozen on.
    pub(super) fn watch_bearers(&mut self, lying: &Lying) {
        let items = &mut self.debris.items;
        for part in lying.on.into_iter().flatten() {
            if items.table.get(part.body).is_none_or(|item| item.lying.is_none())
                && let Err(place) = items.bearers.watched.binary_search_by_key(&part, |bearer| bearer.part)
                && let Some(Solid { shape, pose }) = Solid::of(self.bodies, part)
            {
                let mut room = Room::round(&shape.bounds().placed(pose));
                room.radius += if self.debris.units.table.get(part.body).is_some() { 2.0 } else { 0.0 };
                items.bearers.watched.insert(place, Bearer { part, pose, room });
            }
        }
    }

    pub(super) fn wake_the_unsupported(&mut self) {
        let items = &mut self.debris.items;
        let Bearers { watched, next, vacated } = &mut items.bearers;
        for _ in 0..watched.len().min(WATCHED) {
            *next %= watched.len();
            let Bearer { part, pose, room } = watched[*next];
            let gone = Solid::of(self.bodies, part).is_none_or(|now| queries::has_moved(pose, now.pose, GAP))
                || self.bodies.get(part.body).is_ok_and(|body| body.layers & self.debris.settings.solid == 0);
            vacated.extend(gone.then_some((part.body, room)));
            if gone || items.table.get(part.body).is_some_and(|item| item.lying.is_some()) {
                watched.remove(*next);
            } else {
                *next += 1;
            }
        }

        let mut riders = std::mem::take(&mut self.scratch.bodies);
        while let Some((gone, room)) = self.debris.items.bearers.vacated.pop() {
            let table = &self.debris.items.table;
            let lay_on_it = |body: BodyId| {
                table.get(body).and_then(|item| item.lying.as_ref()).is_some_and(|lying| {
                    (lying.crowded && lying.room.meets(&room)) || lying.on.iter().flatten().any(|on| on.body == gone)
                })
            };
            riders.clear();
            if room.radius < 1e3 {
                // A cache may offer more than it must, so the same test decides for all that it offers.
                let is_near = |body: &BodyState| {
                    let parts = (0..body.parts.list.len()).map(|index| Solid::new(body, index));
                    { parts }.any(|part| part.distance(room.centre, 2.0 * room.radius) <= room.radius)
                };
                self.each_near(room.centre, room.radius, |body| {
                    riders.extend((lay_on_it(body.id) && is_near(body)).then_some(body.id));
                });
                riders.sort_total();
            } else {
                riders.extend(table.iter().map(|(body, _)| body).filter(|&body| lay_on_it(body)));
            }
            riders.iter().for_each(|&body| self.disturb(body));
        }
        self.scratch.bodies = riders;
    }
}
