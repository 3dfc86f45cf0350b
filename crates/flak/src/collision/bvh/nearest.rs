//! The items of a tree that are nearest to a point.

use super::tree::{Bvh, ITEM, WIDTH};
use crate::base::{Vec3, min};

impl Bvh {
    /// Visits the items whose boxes may be `within` that distance of the point, roughly nearest first.
    /// Each visit returns the distance past which no more are wanted.
    pub fn nearest(&self, point: Vec3, within: f64, visit: &mut dyn FnMut(u32) -> f64) {
        self.nearest_beyond(point, 0.0, within, visit);
    }

    /// The same, but it may leave out boxes that lie wholly nearer than `beyond`.
    pub fn nearest_beyond(&self, point: Vec3, beyond: f64, mut within: f64, visit: &mut dyn FnMut(u32) -> f64) {
        if !self.nodes.is_empty() {
            let offset = point - self.origin;
            let slack = 1e-9 + 1e-14 * point.largest() + 1e-6 * offset.largest();
            let beyond = ((1.0 - 1e-5) * beyond - slack) as f32;
            self.nearest_under(0, offset.into(), beyond, slack, &mut within, visit);
        }
    }

    /// Each child's key is its squared distance with its slot in the lowest bits, so the least says which is next.
    fn nearest_under(
        &self,
        node: u32,
        point: [f32; 3],
        beyond: f32,
        slack: f64,
        within: &mut f64,
        visit: &mut dyn FnMut(u32) -> f64,
    ) {
        const SLOT: u32 = WIDTH as u32 - 1;
        let (lesser, greater) =
            (|a: f32, b: f32| if a < b { a } else { b }, |a: f32, b: f32| if a > b { a } else { b });
        let node = &self.nodes[node as usize];
        let mut keys: [f32; WIDTH] = std::array::from_fn(|slot| {
            let gap =
                |axis: usize| greater(node.sides[axis][slot] - point[axis], point[axis] - node.sides[axis + 3][slot]);
            // An empty slot has a box that is inside out, and so is 1e38 away. The least gap keeps keys from being subnormal.
            let [x, y, z] = [0, 1, 2].map(|axis| lesser(greater(gap(axis), 1e-12), 1e19));
            f32::from_bits((x * x + y * y + z * z).to_bits() & !SLOT | slot as u32)
        });
        if beyond > 0.0 {
            keys = std::array::from_fn(|slot| {
                let [x, y, z] = [0, 1, 2].map(|axis| {
                    greater(point[axis] - node.sides[axis][slot], node.sides[axis + 3][slot] - point[axis])
                });
                if x * x + y * y + z * z < beyond * beyond { f32::MAX } else { keys[slot] }
            });
        }
        loop {
            let [a, b, c, d] = [0, 1, 2, 3].map(|slot| lesser(keys[slot], keys[slot + 4]));
            let (key, reach) = (lesser(lesser(a, c), lesser(b, d)), (1.0 + 2e-6) * min(*within, 1e18) + slack);
            if f64::from(key) > reach * reach {
                return;
            }
            keys = keys.map(|other| if other == key { f32::MAX } else { other });
            match node.children[(key.to_bits() & SLOT) as usize] {
                item if item & ITEM != 0 => *within = min(*within, visit(item & !ITEM)),
                child => self.nearest_under(child, point, beyond, slack, within, visit),
            }
        }
    }
}
