//! Builds a [`Bvh`] from the top down by the binned surface-area heuristic (Wald, 2007).

use super::tree::{Bvh, Corners, DEPTH, ITEM, NO_CORNERS, Node, WIDTH, join};
use crate::base::{Aabb, each_axis};

const BINS: usize = 12;
const SAMPLE: usize = 128;

#[derive(Clone, Copy, Debug)]
struct Primitive {
    corners: Corners,
    id: u32,
}

impl Primitive {
    /// Twice its centre on an axis.
    fn centre(&self, axis: usize) -> f32 {
        self.corners[axis] + self.corners[axis + 3]
    }
}

/// A run of items that will become one child.
#[derive(Clone, Copy)]
struct Cluster {
    start: usize,
    len: usize,
    corners: Corners,
}

/// Keeps its memory, so that building again allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct BvhBuilder {
    items: Vec<Primitive>,
    is_thorough: bool,
}

impl BvhBuilder {
    /// For a tree that is built once and walked often. It finds the cuts between a building's storeys, say.
    pub fn thorough() -> Self {
        Self { is_thorough: true, ..Self::default() }
    }

    pub fn build(&mut self, tree: &mut Bvh, items: impl Iterator<Item = (u32, Aabb)>) {
        self.items.clear();
        tree.clear();
        for (id, bounds) in items {
            if tree.bounds.is_empty() && !bounds.is_empty() {
                tree.origin = bounds.centre();
            }
            tree.bounds = tree.bounds.union(&bounds);
            self.items.push(Primitive { corners: tree.narrow(&bounds), id });
        }
        // A tree that is built again and again soon has room for the most nodes that its items could need.
        if tree.nodes.capacity() > 0 {
            tree.nodes.reserve(self.items.len() / 2);
        }
        if !self.items.is_empty() {
            build_node(&mut tree.nodes, &mut self.items, DEPTH, if self.is_thorough { 48 } else { usize::MAX });
        }
    }
}

/// Half the surface area.
fn area(corners: &Corners) -> f32 {
    let [x, y, z] = each_axis!(|axis| (corners[axis + 3] - corners[axis]).max(0.0));
    x * y + y * z + z * x
}

fn build_node(nodes: &mut Vec<Node>, items: &mut [Primitive], depth: u32, thorough: usize) -> u32 {
    let index = nodes.len();
    nodes.push(Node::empty());
    if items.len() <= WIDTH {
        items.iter().enumerate().for_each(|(slot, item)| nodes[index].set(slot, ITEM | item.id, &item.corners));
        return index as u32;
    }
    // A lopsided split is only allowed while even ones could still finish within the depth.
    let evenly = items.len() as u64 > (WIDTH as u64).pow(depth - 1);
    let mut groups = [Cluster { start: 0, len: items.len(), corners: NO_CORNERS }; WIDTH];
    for count in 1..WIDTH {
        // First the groups too many for one node, largest first; then the smallest, which may spare a node.
        let urge = |group: &Cluster| match group.len {
            _ if evenly => group.len as f64,
            1 => f64::NEG_INFINITY,
            2..=WIDTH => -(group.len as f64),
            _ => area(&group.corners).into(),
        };
        let chosen = (0..count).max_by(|&a, &b| urge(&groups[a]).total_cmp(&urge(&groups[b]))).unwrap_or(0);
        let Cluster { start, len, .. } = groups[chosen];
        let [left, right] = split(&mut items[start..start + len], evenly, thorough);
        groups[chosen] = Cluster { start, len: left.0, corners: left.1 };
        groups[count] = Cluster { start: start + left.0, len: right.0, corners: right.1 };
    }
    for (slot, Cluster { start, len, corners }) in groups.into_iter().enumerate() {
        let child = match &mut items[start..start + len] {
            [only] => ITEM | only.id,
            many => {
                let child = build_node(nodes, many, depth - 1, thorough);
                nodes[child as usize].parent = Some((index * WIDTH + slot) as u32);
                child
            }
        };
        nodes[index].set(slot, child, &corners);
    }
    index as u32
}

/// The box round some items, padded to four lanes so that joining takes two instructions.
#[derive(Clone, Copy)]
struct Bin {
    low: [f32; 4],
    high: [f32; 4],
    count: u32,
}

impl Bin {
    const EMPTY: Self = Self { low: [1e38; 4], high: [-1e38; 4], count: 0 };

    #[inline(always)]
    fn of(&[a, b, c, x, y, z]: &Corners) -> Self {
        Self { low: [a, b, c, x], high: [c, x, y, z], count: 1 }
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for lane in 0..4 {
            self.low[lane] = if other.low[lane] < self.low[lane] { other.low[lane] } else { self.low[lane] };
            self.high[lane] = if other.high[lane] > self.high[lane] { other.high[lane] } else { self.high[lane] };
        }
        self.count += other.count;
    }

    fn corners(&self) -> Corners {
        [self.low[0], self.low[1], self.low[2], self.high[1], self.high[2], self.high[3]]
    }

    fn cost(&self) -> f64 {
        f64::from(self.count) * f64::from(area(&self.corners()))
    }
}

/// A place to cut a row of bins: its cost, the first bin after it, and what lies on each side.
type Cut = (f64, usize, [Bin; 2]);

fn best_cut(bins: &[Bin; BINS]) -> Cut {
    let mut above = *bins;
    (1..BINS - 1).rev().for_each(|bin| {
        let next = above[bin + 1];
        above[bin].add(&next);
    });
    let (mut below, mut best) = (bins[0], (f64::INFINITY, 1, [bins[0], above[1]]));
    for cut in 1..BINS {
        let cost = below.cost() + above[cut].cost();
        if cost < best.0 {
            best = (cost, cut, [below, above[cut]]);
        }
        below.add(&bins[cut]);
    }
    best
}

/// Reorders two or more items into two runs. A run of more than `thorough` items tries all three axes.
fn split(items: &mut [Primitive], evenly: bool, thorough: usize) -> [(usize, Corners); 2] {
    let mut spread = Bin::EMPTY;
    items.iter().for_each(|item| spread.add(&Bin::of(&std::array::from_fn(|i| item.centre(i % 3)))));
    let spread = spread.corners();
    let width = |axis: usize| spread[axis + 3] - spread[axis];
    let widest = (0..3).max_by(|&a, &b| width(a).total_cmp(&width(b))).unwrap_or(0);
    if evenly || items.len() <= 4 || width(widest) < 1e-20 {
        let half = items.len() / 2;
        items.select_nth_unstable_by(half, |a, b| a.centre(widest).total_cmp(&b.centre(widest)));
        let bounds = |run: &[Primitive]| run.iter().fold(NO_CORNERS, |all, item| join(&all, &item.corners));
        return [&items[..half], &items[half..]].map(|run| (run.len(), bounds(run)));
    }
    let scales = [0, 1, 2].map(|axis| BINS as f32 / width(axis));
    let bin = |item: &Primitive, axis: usize| {
        (((item.centre(axis) - spread[axis]) * scales[axis]) as u32 as usize).min(BINS - 1)
    };
    let cut_along = |axis: usize, stride: usize| {
        let mut bins = [Bin::EMPTY; BINS];
        items.iter().step_by(stride).for_each(|item| bins[bin(item, axis)].add(&Bin::of(&item.corners)));
        (axis, best_cut(&bins))
    };
    // A sample is enough to choose the axis by.
    let stride = if items.len() > thorough { (items.len() / SAMPLE) | 1 } else { 1 };
    let others = (0..3).filter(|&axis| items.len() > thorough && axis != widest && width(axis) >= 1e-20);
    let cheaper = |best: (usize, Cut), other: (usize, Cut)| if other.1.0 < best.1.0 { other } else { best };
    let best = others.map(|axis| cut_along(axis, stride)).fold(cut_along(widest, stride), cheaper);
    // The first and last bins both hold an item, so any cut leaves two runs.
    let (axis, (_, cut, sides)) = if stride > 1 { cut_along(best.0, 1) } else { best };
    let mut left = 0;
    for i in 0..items.len() {
        let goes_left = bin(&items[i], axis) < cut;
        items.swap(left, i);
        left += usize::from(goes_left);
    }
    sides.map(|side| (side.count as usize, side.corners()))
}
