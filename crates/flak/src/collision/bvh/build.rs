//! Builds a [`Bvh`] from the top down by the binned surface-area heuristic (Wald, 2007).

use super::tree::{Bvh, Corners, DEPTH, ITEM, NO_CORNERS, Node, WIDTH, join};
use crate::base::Aabb;

const BINS: usize = 12;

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
}

impl BvhBuilder {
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
            build_node(&mut tree.nodes, &mut self.items, DEPTH);
        }
    }
}

/// Half the surface area.
fn area(corners: &Corners) -> f32 {
    let [x, y, z] = [0, 1, 2].map(|axis| (corners[axis + 3] - corners[axis]).max(0.0));
    x * y + y * z + z * x
}

fn group(items: &[Primitive], start: usize, len: usize) -> Cluster {
    let corners = items[start..start + len].iter().fold(NO_CORNERS, |all, item| join(&all, &item.corners));
    Cluster { start, len, corners }
}

fn build_node(nodes: &mut Vec<Node>, items: &mut [Primitive], depth: u32) -> u32 {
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
        let left = split(&mut items[start..start + len], evenly);
        groups[chosen] = group(items, start, left);
        groups[count] = group(items, start + left, len - left);
    }
    for (slot, Cluster { start, len, corners }) in groups.into_iter().enumerate() {
        let child = match &mut items[start..start + len] {
            [only] => ITEM | only.id,
            many => {
                let child = build_node(nodes, many, depth - 1);
                nodes[child as usize].parent = Some((index * WIDTH + slot) as u32);
                child
            }
        };
        nodes[index].set(slot, child, &corners);
    }
    index as u32
}

/// Reorders two or more items into two runs, and returns the length of the first.
fn split(items: &mut [Primitive], evenly: bool) -> usize {
    let spread = items.iter().fold(NO_CORNERS, |all, item| join(&all, &std::array::from_fn(|i| item.centre(i % 3))));
    let width = |axis: usize| spread[axis + 3] - spread[axis];
    let axis = (0..3).max_by(|&a, &b| width(a).total_cmp(&width(b))).unwrap_or(0);
    if evenly || items.len() <= 4 || width(axis) < 1e-20 {
        let half = items.len() / 2;
        items.select_nth_unstable_by(half, |a, b| a.centre(axis).total_cmp(&b.centre(axis)));
        return half;
    }
    let scale = BINS as f32 / width(axis);
    let bin = |item: &Primitive| (((item.centre(axis) - spread[axis]) * scale) as usize).min(BINS - 1);
    let mut bins = [(0usize, NO_CORNERS); BINS];
    for item in items.iter() {
        let (count, corners) = &mut bins[bin(item)];
        (*count, *corners) = (*count + 1, join(corners, &item.corners));
    }
    let running_cost = |(count, corners): &mut (usize, Corners), bin: &(usize, Corners)| {
        (*count, *corners) = (*count + bin.0, join(corners, &bin.1));
        *count as f64 * f64::from(area(corners))
    };
    let mut costs = [0.0; BINS];
    let (mut below, mut above) = ((0, NO_CORNERS), (0, NO_CORNERS));
    for cut in 1..BINS {
        costs[cut] += running_cost(&mut below, &bins[cut - 1]);
        costs[BINS - cut] += running_cost(&mut above, &bins[BINS - cut]);
    }
    // The first and last bins both hold an item, so any cut leaves two runs.
    let cut = (1..BINS).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(1);
    let mut left = 0;
    for i in 0..items.len() {
        let goes_left = bin(&items[i]) < cut;
        items.swap(left, i);
        left += usize::from(goes_left);
    }
    left
}
