//! The items of a tree that are nearest to a point.

use super::tree::{Bvh, ITEM, WIDTH};
use crate::base::{Vec3, min};

/// What a search may leave out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scope {
    /// Boxes that lie wholly nearer than this.
    pub beyond: f64,
    /// Boxes that lie wholly outside the cone about this unit vector, whose half-angle has this cosine.
    pub cone: Option<(Vec3, f64)>,
}

/// The same in `f32`, with the cone as its axis, its cosine and its sine.
#[derive(Clone, Copy)]
struct RoundedScope {
    beyond: f32,
    cone: Option<([f32; 3], f32, f32)>,
}

impl Bvh {
    /// Visits the items whose boxes may be `within` that distance of the point, roughly nearest first.
    /// Each visit returns the distance past which no more are wanted.
    pub fn nearest(&self, point: Vec3, within: f64, visit: &mut dyn FnMut(u32) -> f64) {
        self.nearest_in(point, Scope::default(), within, visit);
    }

    /// The same, but it may leave out boxes that are outside a scope.
    pub fn nearest_in(
        &self,
        point: Vec3,
        Scope { beyond, cone }: Scope,
        mut within: f64,
        visit: &mut dyn FnMut(u32) -> f64,
    ) {
        if !self.nodes.is_empty() {
            let offset = point - self.origin;
            let slack = 1e-9 + 1e-14 * point.largest() + 1e-6 * offset.largest();
            let beyond = ((1.0 - 1e-5) * beyond - slack) as f32;
            let cone = cone
                .filter(|&(_, cos)| cos > 0.0)
                .map(|(axis, cos)| (axis.into(), cos as f32, (1.0 - cos * cos).sqrt() as f32));
            self.nearest_under(0, offset.into(), &RoundedScope { beyond, cone }, slack, &mut within, visit);
        }
    }

    /// Each child's key is its squared distance with its slot in the lowest bits, so the least says which is next.
    fn nearest_under(
        &self,
        node: u32,
        point: [f32; 3],
        scope @ &RoundedScope { beyond, cone }: &RoundedScope,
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
        if let Some((axis, cos, sin)) = cone {
            // The ball round a box is outside the cone if its centre is farther than its radius from the cone's side.
            keys = std::array::from_fn(|slot| {
                let [x, y, z] =
                    [0, 1, 2].map(|axis| 0.5 * (node.sides[axis][slot] + node.sides[axis + 3][slot]) - point[axis]);
                let [a, b, c] = [0, 1, 2].map(|axis| node.sides[axis + 3][slot] - node.sides[axis][slot]);
                let (along, squared) = (x * axis[0] + y * axis[1] + z * axis[2], x * x + y * y + z * z);
                let across = greater(0.999_99 * squared - along * along, 0.0).sqrt();
                let radius = 0.501 * (a * a + b * b + c * c).sqrt() + 1e-5 * along.abs() + 2.0 * slack as f32;
                if across * cos - along * sin > radius { f32::MAX } else { keys[slot] }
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
                child => self.nearest_under(child, point, scope, slack, within, visit),
            }
        }
    }
}
