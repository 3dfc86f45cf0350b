//! The broad phase of proximity fuzes, near misses and fields: proves cheaply that a projectile is far from every such body.
//!
//! Those bodies are listed in the cells of a hashed grid. It is rebuilt from the state alone, at least once a step.

use crate::base::{Aabb, Vec3, WHOLE, max, min};

/// A body that covers more cells is cheaper to test each shell against than to list.
const LARGE: f64 = 512.0;
/// No cell is narrower, in metres.
const FINEST: f64 = 32.0;
/// How many bits of `occupied` there are for each list.
const BITS: usize = 16;
const END: u32 = u32::MAX;

#[derive(Default)]
pub(crate) struct ProximityGrid {
    /// Each is listed in every cell within this distance of it.
    margin: f64,
    /// Cells to the metre.
    density: f64,
    /// What each body sweeps in the tick.
    bodies: Vec<Aabb>,
    large: Vec<u32>,
    /// A bit for each cell that has any body. Cells share these too, but far more seldom than they share a list.
    occupied: Vec<u64>,
    /// The first link of each cell's list. A link is a body and the next link.
    cells: Vec<u32>,
    links: Vec<(u32, u32)>,
}

impl ProximityGrid {
    /// Lists boxes, for questions about distances up to `margin`.
    pub fn post(&mut self, boxes: impl Iterator<Item = Aabb>, margin: f64) {
        self.bodies.clear();
        self.bodies.extend(boxes.filter(|bounds| !bounds.is_empty()));
        let sizes = self.bodies.iter().map(|bounds| min(bounds.size().largest(), 4.0 * FINEST));
        let usual = sizes.sum::<f64>() / self.bodies.len().max(1) as f64;
        (self.margin, self.density) = (margin, 1.0 / max(2.0 * margin, max(usual, FINEST)));
        let lists = (16 * self.bodies.len()).clamp(64, 1 << 20).next_power_of_two();
        self.cells.clear();
        self.cells.resize(lists, END);
        self.occupied.clear();
        self.occupied.resize(lists * BITS / 64, 0);
        self.large.clear();
        self.links.clear();
        self.links.reserve(27 * self.bodies.len());
        for (body, bounds) in (0..).zip(&self.bodies) {
            let roomy = bounds.grown(margin);
            let across = roomy.size() * self.density + Vec3::splat(1.0);
            if across.x * across.y * across.z > LARGE {
                self.large.push(body);
                continue;
            }
            let [low, high] = [roomy.low, roomy.high].map(|corner| self.place(corner));
            for x in low[0]..=high[0] {
                for y in low[1]..=high[1] {
                    for z in low[2]..=high[2] {
                        let bit = self.bit([x, y, z]);
                        self.occupied[bit / 64] |= 1 << (bit % 64);
                        self.links.push((body, self.cells[bit / BITS]));
                        self.cells[bit / BITS] = self.links.len() as u32 - 1;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn place(&self, point: Vec3) -> [u64; 3] {
        point.to_array().map(|at| (at * self.density + WHOLE).to_bits())
    }

    #[inline(always)]
    fn bit(&self, [x, y, z]: [u64; 3]) -> usize {
        let key = x.wrapping_add(y << 20).wrapping_add(z << 40);
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - (self.cells.len() * BITS).trailing_zeros())) as usize
    }

    #[inline(always)]
    fn is_occupied(&self, bit: usize) -> bool {
        self.occupied[bit / 64] >> (bit % 64) & 1 != 0
    }

    /// The first link of the list at a point.
    #[inline(always)]
    fn first_link(&self, point: Vec3) -> u32 {
        let bit = self.bit(self.place(point));
        if self.is_occupied(bit) { self.cells[bit / BITS] } else { END }
    }

    /// Whether a body may come within `distance` of the point.
    #[inline]
    pub fn sees(&self, point: Vec3, distance: f64) -> bool {
        self.any_near(point, distance, |bounds| {
            let gap = point.max(bounds.low).min(bounds.high) - point;
            gap.dot(gap) <= distance * distance
        })
    }

    /// Whether one may come within `pad`, on each axis, of the line from `middle − half` to `middle + half`.
    #[inline]
    pub fn meets(&self, middle: Vec3, half: Vec3, pad: f64) -> bool {
        self.any_near(middle, half.largest() + pad, |bounds| bounds.is_near(middle, half, pad))
    }

    /// Whether one look shows that none is within `distance` of the point, on each axis.
    #[inline(always)]
    pub fn is_vacant(&self, point: Vec3, distance: f64) -> bool {
        !self.is_occupied(self.bit(self.place(point))) & (distance <= self.margin) & self.large.is_empty()
    }

    /// Whether any box `is_near`, if none does that is farther than `distance` from the point on some axis.
    #[inline(always)]
    fn any_near(&self, point: Vec3, distance: f64, is_near: impl Fn(&Aabb) -> bool) -> bool {
        let mut link = self.first_link(point);
        while let Some(&(body, next)) = self.links.get(link as usize) {
            if is_near(&self.bodies[body as usize]) {
                return true;
            }
            link = next;
        }
        (distance > self.margin && self.bodies.iter().any(&is_near))
            || self.large.iter().any(|&body| is_near(&self.bodies[body as usize]))
    }

    /// Visits the place of each box that is within `distance` of the point. One may come twice.
    pub fn each_near(&self, point: Vec3, distance: f64, mut visit: impl FnMut(u32)) {
        let mut offer = |place: u32| (self.bodies[place as usize].distance(point) <= distance).then(|| visit(place));
        if distance > self.margin {
            return (0..self.bodies.len() as u32).for_each(|place| _ = offer(place));
        }
        let mut link = self.first_link(point);
        while let Some(&(body, next)) = self.links.get(link as usize) {
            (_, link) = (offer(body), next);
        }
        self.large.iter().for_each(|&place| _ = offer(place));
    }
}
