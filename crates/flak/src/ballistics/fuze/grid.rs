//! The broad phase of proximity fuzes: proves cheaply that a shell is far from every body that it could sense.
//!
//! For each substep, those bodies are listed in the cells of a hashed grid. It is rebuilt from the state alone.

use crate::base::{Aabb, Vec3, WHOLE, max};

/// A body that covers more cells is cheaper to test each shell against than to list.
const LARGE: f64 = 512.0;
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
    /// The first link of each cell's list. A link is a body and the next link.
    cells: Vec<u32>,
    links: Vec<(u32, u32)>,
}

impl ProximityGrid {
    /// Lists boxes, for questions about distances up to `margin`.
    pub fn post(&mut self, boxes: impl Iterator<Item = Aabb>, margin: f64) {
        self.bodies.clear();
        self.bodies.extend(boxes.filter(|bounds| !bounds.is_empty()));
        (self.margin, self.density) = (margin, 1.0 / max(2.0 * margin, 64.0));
        self.cells.clear();
        self.cells.resize((64 * self.bodies.len()).clamp(64, 1 << 20).next_power_of_two(), END);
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
                        let cell = self.cell([x, y, z]);
                        self.links.push((body, self.cells[cell]));
                        self.cells[cell] = self.links.len() as u32 - 1;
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
    fn cell(&self, [x, y, z]: [u64; 3]) -> usize {
        let key = x.wrapping_add(y << 20).wrapping_add(z << 40);
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.cells.len().trailing_zeros())) as usize
    }

    /// Whether a body may come within `distance` of the point.
    #[inline]
    pub fn sees(&self, point: Vec3, distance: f64) -> bool {
        let is_near = |bounds: &Aabb| {
            let gap = point.max(bounds.low).min(bounds.high) - point;
            gap.dot(gap) <= distance * distance
        };
        let mut link = self.cells[self.cell(self.place(point))];
        while let Some(&(body, next)) = self.links.get(link as usize) {
            if is_near(&self.bodies[body as usize]) {
                return true;
            }
            link = next;
        }
        (distance > self.margin && self.bodies.iter().any(is_near))
            || self.large.iter().any(|&body| is_near(&self.bodies[body as usize]))
    }

    /// Visits the place of each box that is within `distance` of the point. One may come twice.
    pub fn each_near(&self, point: Vec3, distance: f64, mut visit: impl FnMut(u32)) {
        let mut offer = |place: u32| (self.bodies[place as usize].distance(point) <= distance).then(|| visit(place));
        if distance > self.margin {
            return (0..self.bodies.len() as u32).for_each(|place| _ = offer(place));
        }
        let mut link = self.cells[self.cell(self.place(point))];
        while let Some(&(body, next)) = self.links.get(link as usize) {
            (_, link) = (offer(body), next);
        }
        self.large.iter().for_each(|&place| _ = offer(place));
    }
}
