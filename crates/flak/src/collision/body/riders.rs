//! Parts that ride on other parts.

use super::part::PartState;
use super::parts::{PartList, Parts};
use crate::base::{Pose, Result, Rotation, TotalSort, Vec3, error, limits};

/// The parts that have a parent, each after its own. A parent that is missing, or a cycle, is refused.
pub(crate) fn riding_order(parents: impl ExactSizeIterator<Item = Option<usize>> + Clone) -> Result<Vec<u32>> {
    let mut riders: Vec<_> = (0..).zip(parents.clone()).filter_map(|(index, parent)| Some((parent?, index))).collect();
    if riders.is_empty() {
        return Ok(Vec::new());
    }
    if let Some((parent, _)) = riders.iter().find(|(parent, _)| *parent >= parents.len()) {
        return Err(error::invalid("parent", format_args!("names part {parent} of a body that has {}", parents.len())));
    }
    riders.sort_total();
    let mut order: Vec<u32> =
        (0..).zip(parents).filter(|(_, parent)| parent.is_none()).map(|(index, _)| index).collect();
    let (roots, mut next) = (order.len(), 0);
    while let Some(parent) = order.get(next).map(|&parent| parent as usize) {
        let own = &riders[riders.partition_point(|rider| rider.0 < parent)..];
        order.extend(own.iter().take_while(|rider| rider.0 == parent).map(|rider| rider.1));
        next += 1;
    }
    if order.len() - roots < riders.len() {
        return Err(error::invalid("parent", "makes a part ride on itself, by way of others or not"));
    }
    Ok(order.split_off(roots))
}

impl Parts {
    /// Works out where each rider will be in the body's frame, from where its parent will.
    pub(super) fn place_riders(&mut self) {
        let (PartList { list, riders, .. }, [_, next]) = self.place();
        for rider in riders.iter().map(|&index| &list[index as usize]) {
            if let Some((parent, seat)) = rider.definition.parent.zip(rider.seat) {
                let Pose { position, rotation } = next[parent] * list[parent].turned(seat);
                next[rider.index as usize] =
                    Pose { position: position.at_most(limits::SIZE), rotation: rotation.normalised() };
            }
        }
    }
}

impl PartList {
    /// Has each rider fall off, or come back, with its parent.
    pub fn update_riders(&mut self) {
        for &index in &self.riders {
            let parent = self.list[index as usize].definition.parent.map(|parent| &self.list[parent]);
            let has_fallen = parent.is_some_and(|parent| {
                parent.has_fallen
                    || (parent.is_destroyed() && (parent.definition.falls_off || parent.definition.burst.is_some()))
            });
            let rider = &mut self.list[index as usize];
            rider.has_fallen = has_fallen;
            rider.update_blocks();
        }
    }

    /// A part and all that rides on it, parents first.
    pub fn with_riders(&self, index: usize) -> Vec<usize> {
        let (mut all, mut is_among) = (vec![index], vec![false; self.list.len()]);
        is_among[index] = true;
        for rider in self.riders.iter().map(|&rider| rider as usize) {
            if self.list[rider].definition.parent.is_some_and(|parent| is_among[parent]) {
                is_among[rider] = true;
                all.push(rider);
            }
        }
        all
    }
}

impl PartState {
    /// A rider's pose in this part's frame, once its turret has turned it.
    pub fn turned(&self, seat: Pose) -> Pose {
        Pose::new(Vec3::ZERO, Rotation::from_scaled_axis(Vec3::Y * self.traverse)) * seat
    }
}
