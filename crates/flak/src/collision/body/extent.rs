//! How large a body is, and how far its parts are from a point that stands still. Its origin may be anywhere.

use super::part::PartState;
use super::parts::main_part;
use super::state::BodyState;
use crate::base::{Point, Vec3};

impl BodyState {
    /// It has a part that is not ground. Whatever their team, planes and heightfields are nobody's enemy.
    pub fn is_craft(&self) -> bool {
        !self.parts.are_ground
    }

    /// The longest side of the box round its parts.
    pub fn length(&self) -> f64 {
        let bounds = self.parts.bounds();
        if bounds.is_empty() { 0.0 } else { bounds.size().largest() }
    }

    /// From a point to the box round its parts, at the start of the tick. Its surface is no nearer.
    pub fn box_distance(&self, point: Vec3) -> f64 {
        self.parts.bounds().distance(self.motion.start.to_local(point))
    }

    /// The part that stops shots and is nearest to a point, `time` into the tick, and its nearest point in its own frame.
    pub fn nearest_surface(&self, point: Vec3, time: f64) -> Option<(u32, Vec3)> {
        let index = match &self.parts.list[..] {
            [only] => only.blocks.then_some(0)?,
            _ => {
                self.nearest(time, Some(time), Point::new(point, Vec3::ZERO), f64::INFINITY, |part| part.blocks)?.index
            }
        };
        let part = &self.parts.list[index as usize];
        Some((index, part.definition.shape.nearest(self.frame(part, None).pose(time).to_local(point), f64::INFINITY)?))
    }

    /// From a point to its surface, `time` into the tick. For a body that stops no shots, it is to its origin.
    pub fn surface_distance(&self, point: Vec3, time: f64) -> f64 {
        let nearest = self.nearest(time, Some(time), Point::new(point, Vec3::ZERO), f64::INFINITY, |part| part.blocks);
        nearest.map_or_else(|| (self.origin_at(time) - point).length(), |nearest| nearest.distance)
    }

    /// The middle of its largest part that is neither armour nor a shield, `time` into the tick, with its velocity.
    pub fn middle(&self, time: f64) -> Point {
        let (list, blocks) = (&self.parts.list, |part: &PartState| part.blocks);
        let best =
            list.get(self.parts.main).filter(|part| blocks(part)).or_else(|| Some(&list[main_part(list, blocks)?]));
        let centre = |part: &PartState| self.frame(part, None).pose(time) * part.definition.shape.bounds().centre();
        let position = best.map_or_else(|| self.origin_at(time), centre);
        Point::new(position, self.velocity_at(position, time))
    }
}
