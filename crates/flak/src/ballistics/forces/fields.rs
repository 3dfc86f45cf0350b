//! The fields that are on in a tick, and their pull.

use std::cmp::Reverse;

use crate::ballistics::ProximityGrid;
use crate::base::{ALLOWANCE, Aabb, BodyId, Point, Real, TotalSort, Vec3, dot, each_axis};
use crate::collision::{Bodies, BodyState};
use crate::model::ForceField;

/// So many fields, the largest, are applied in the kernel, to every projectile. Any others are looked up by place.
const WIDE: usize = 4;
/// Within this share of `at`, a pull falls evenly to nothing at the centre, as it does inside a planet.
const CORE: f64 = 0.01;
/// One step covers at most this share of the distance to the centre of a pull.
pub(super) const APPROACH: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedField {
    pub body: BodyId,
    /// As the tick begins.
    pub centre: Point,
    pub field: ForceField,
    /// `pull`·`at`², and the radius of its core.
    strength: f64,
    core: f64,
}

impl PlacedField {
    fn of(body: &BodyState) -> Option<Self> {
        let field = body.field.filter(|_| !body.out_of_action)?;
        let (at, centre) = (field.at.unwrap_or(field.radius), Point::new(body.origin_at(0.0), body.motion.velocity));
        Some(Self { body: body.id, centre, field, strength: field.pull * at * at, core: CORE * at })
    }

    #[inline]
    pub fn centre_at(&self, time: f64) -> Vec3 {
        self.centre.position + self.centre.velocity * time
    }

    /// From the square of a distance to its centre: that distance or its core's radius, and its pull over that.
    #[inline(always)]
    pub fn pull<R: Real>(&self, squared: R) -> (R, R) {
        let squared = squared.greater(squared.splat(self.core * self.core));
        let distance = squared.sqrt();
        (distance, squared.splat(self.strength) / (squared * distance))
    }

    /// Whether a step of `seconds` is short enough for its pull, from the squares of a speed and of a distance.
    #[inline(always)]
    pub fn is_gentle<R: Real>(&self, speed: R, squared: R, pull: R, seconds: f64) -> R::Mask {
        let limit = APPROACH * APPROACH / (seconds * seconds);
        speed.at_most(squared * limit) & (pull * pull).at_most(pull.splat(limit * limit))
    }

    /// The seconds that pass in each second at a point, for all that this field cares, at a `time` in the tick.
    #[inline(always)]
    pub fn pace<R: Real>(&self, position: [R; 3], time: f64) -> R {
        let (centre, like) = (self.centre_at(time).to_array(), position[0]);
        let gap = each_axis!(|axis| position[axis] - centre[axis]);
        let is_inside = dot(gap, gap).at_most(like.splat(self.field.radius * self.field.radius));
        R::select(is_inside, like.splat(self.field.time), like.splat(1.0))
    }

    /// The most that it adds to the wind on each axis.
    pub fn gust(&self) -> Vec3 {
        self.field.wind.abs() + self.field.density.map_or(Vec3::ZERO, |_| self.centre.velocity.abs())
    }

    /// A box that holds it through a tick of `dt`.
    fn swept(&self, dt: f64) -> Aabb {
        Aabb::between(self.centre.position, self.centre_at(dt)).grown(self.field.radius)
    }
}

/// It is worked out from the bodies alone.
#[derive(Default)]
pub(crate) struct Fields {
    /// The wide ones first.
    list: Vec<PlacedField>,
    wide: usize,
    /// Of the others.
    grid: ProximityGrid,
    /// The grid holds for this long into the tick.
    dt: f64,
}

impl Fields {
    /// For a tick of `dt`. Look-ups are quickest for distances up to `margin`.
    pub fn update(&mut self, bodies: &Bodies, dt: f64, margin: f64) {
        self.list.clear();
        self.list.extend(bodies.with_volumes().filter_map(PlacedField::of));
        self.list.sort_total_by_key(|it| (Reverse(it.field.radius.to_bits()), it.body));
        (self.wide, self.dt) = (self.list.len().min(WIDE), dt);
        if self.has_narrow() {
            self.grid.post(self.list[self.wide..].iter().map(|it| it.swept(dt)), margin);
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn all(&self) -> &[PlacedField] {
        &self.list
    }

    /// Those that the kernel applies.
    #[inline]
    pub fn wide(&self) -> &[PlacedField] {
        &self.list[..self.wide]
    }

    pub fn has_narrow(&self) -> bool {
        self.list.len() > self.wide
    }

    /// Whether one that the kernel does not apply may come within `distance` of a point in this tick.
    #[inline]
    pub fn is_narrow_near(&self, point: Vec3, distance: f64) -> bool {
        self.has_narrow() && self.grid.sees(point, distance)
    }

    /// Lists in order at least those that come within `distance` of a point by the time `until` in the tick.
    pub fn near(&self, point: Vec3, distance: f64, until: f64, places: &mut Vec<u32>) {
        places.clear();
        if !self.has_narrow() || until > self.dt + ALLOWANCE {
            return places.extend(0..self.list.len() as u32);
        }
        places.extend(0..self.wide as u32);
        self.grid.each_near(point, distance, |place| places.push(self.wide as u32 + place));
        places.sort_total();
        places.dedup();
    }

    /// Whether any may come within `distance` of a point in so many seconds from the start of the tick.
    pub fn reach(&self, point: Vec3, distance: f64, seconds: f64) -> bool {
        self.list.iter().any(|it| it.swept(seconds).distance(point) <= distance)
    }
}
