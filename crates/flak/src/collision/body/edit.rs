//! Adding, changing and taking away the parts of a body that is in a world.

use std::collections::BTreeMap;

use super::ball::Ball;
use super::definition::Part;
use super::layout::Placement;
use super::part::PartState;
use super::parts::{Parts, PlacedPart};
use super::riders::riding_order;
use super::state::BodyState;
use crate::base::{Error, Pose, Result, Vec3, error, limits};
use crate::collision::{Shape, TOUCH};

impl BodyState {
    /// Changes the list of parts, and works out again all that follows from it. Other parts keep their state.
    fn edit_parts(&mut self, edit: impl FnOnce(&mut Vec<PlacedPart>)) {
        let mut list = self.parts.placed().collect();
        edit(&mut list);
        self.parts = Parts::of(list);
        self.parts_mut().update_riders();
    }

    /// Where a new part stands, on a parent that stands where it does now.
    fn placement(&self, part: &Part) -> Placement {
        let Some(parent) = part.parent.map(|parent| &self.parts.list[parent]) else {
            return Placement::still(part.pose);
        };
        let pose = self.parts.pose(parent) * parent.turned(part.pose);
        Placement::still(Pose { rotation: pose.rotation.normalised(), ..pose })
    }

    /// Puts a part at `index`, which may be one past the last. One that was there hands on its share of its integrity,
    /// and its holes if the shape is the same.
    pub fn put_part(&mut self, index: usize, mut part: Part) -> Result {
        part.validate()?;
        part.pose = part.pose.validated(limits::SIZE)?;
        let list = &self.parts.list;
        error::count("parts", index + 1, limits::PARTS)?;
        let parents = (0..list.len().max(index + 1))
            .map(|other| if other == index { part.parent } else { list[other].definition.parent });
        riding_order(parents)?;
        if part.parent.is_some_and(|parent| list[parent].is_removed) {
            return Err(Error::Stale { kind: "part" });
        }
        let (placement, mut new) = (self.placement(&part), PartState::new(part));
        if let Some(old) = list.get(index) {
            let share = old.integrity.zip(old.definition.integrity).map_or(1.0, |(left, full)| left / full);
            new.integrity = new.definition.integrity.map(|full| {
                if old.definition.integrity == Some(full) { old.integrity.unwrap_or(full) } else { share * full }
            });
            (new.recharges_at, new.spent, new.traverse) = (old.recharges_at, old.spent, old.traverse);
            new.holes = old.holes.clone().filter(|_| new.definition.shape.is(&old.definition.shape));
            new.update_blocks();
        }
        self.recharging |= new.definition.is_shield();
        let has_riders = !self.parts.riders.is_empty();
        self.edit_parts(
            |list| if index < list.len() { list[index] = (new, placement) } else { list.push((new, placement)) },
        );
        self.posed |= has_riders;
        Ok(())
    }

    /// Takes out these parts. One that is `lost` counts as destroyed toward what the body can still do.
    pub fn take_parts(&mut self, indices: &[usize], lost: bool) -> Result<Vec<PlacedPart>> {
        let (mut taken, point) = (Vec::new(), Shape::sphere(TOUCH)?);
        self.edit_parts(|list| {
            for &index in indices {
                let (old, placement) = (&list[index].0.definition, Placement::still(list[index].1.now));
                let mut gone = Part::new(point.clone(), old.material).enabled(false).user(old.user);
                (gone.role, gone.integrity, gone.thrust) =
                    if lost { (old.role, Some(1.0), old.thrust) } else { (None, None, Vec3::ZERO) };
                let gone = PartState { is_removed: true, integrity: lost.then_some(0.0), ..PartState::new(gone) };
                taken.push(std::mem::replace(&mut list[index], (gone, placement)));
            }
        });
        Ok(taken)
    }

    /// Takes up parts that have come off another body, parents first, whose numbers there were `indices`. The first was
    /// at `origin` in that body.
    pub fn adopt_parts(&mut self, mut parts: Vec<PlacedPart>, indices: &[usize], origin: Pose) {
        let numbers: BTreeMap<usize, usize> = indices.iter().copied().zip(0..).collect();
        for (part, placement) in &mut parts {
            let pose = origin.inverse() * placement.now;
            *placement = Placement::still(Pose { rotation: pose.rotation.normalised(), ..pose });
            part.definition.parent = part.definition.parent.and_then(|parent| numbers.get(&parent).copied());
            part.seat = part.seat.filter(|_| part.definition.parent.is_some());
            // Whatever made it fall off, it is there again as a piece.
            (part.has_fallen, part.definition.falls_off) = (false, part.definition.falls_off && !part.is_destroyed());
            part.breakable = part.definition.is_breakable();
            part.update_blocks();
            self.recharging |= part.definition.is_shield();
        }
        self.edit_parts(|list| *list = parts);
    }

    /// Gives a heightfield its edited shape.
    pub fn set_shape(&mut self, index: usize, shape: Shape) {
        let parts = self.parts_mut();
        let is_resized = parts.list[index].definition.shape.bounds() != shape.bounds();
        (parts.list[index].ball, parts.list[index].definition.shape) = (Ball::of(&shape), shape);
        if is_resized {
            self.parts.resize();
        }
    }
}
