//! Arrows that stick and grenades that lie still: projectiles kept in a part's frame.

use crate::ballistics::Round;
use crate::base::{PartId, Point, Vec3, digest_fields};
use crate::collision::{Bodies, BodiesAt, Path};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lodged {
    pub round: Round,
    pub part: PartId,
    /// In the part's frame.
    offset: Vec3,
    local_heading: Vec3,
    /// In the world, at the end of the last tick.
    pub point: Point,
    pub heading: Vec3,
    pub last: Vec3,
    /// What held it has been dug or shot away.
    is_loose: bool,
}
digest_fields!(Lodged: round, part, offset, local_heading, point, is_loose = false; heading, last);

impl Lodged {
    /// [`Self::follow`] must place it in the world.
    pub(super) fn new(round: Round, part: PartId, offset: Vec3, heading: Vec3, last: Vec3) -> Self {
        Self {
            round,
            part,
            offset,
            local_heading: heading,
            point: Point::new(last, Vec3::ZERO),
            heading,
            last,
            is_loose: false,
        }
    }

    /// Whether its part is still there to hold it.
    pub fn is_held(&self, bodies: &Bodies) -> bool {
        !self.is_loose && bodies.part(self.part).is_ok_and(|(_, part)| part.blocks)
    }

    /// The path along which its part carries it, between two times in the tick.
    pub(super) fn path<'a>(&self, bodies: BodiesAt<'a>, start: f64, end: f64) -> Option<Path<'a>> {
        let (body, part) = bodies.part(self.part).ok()?;
        let still = Path::free(Point::new(self.offset, Vec3::ZERO), Vec3::ZERO, start, end);
        Some(Path { carrier: Some(body.frame(part, None)), ..still })
    }

    /// Moves it with its part, to `time` in the tick.
    pub fn follow(&mut self, bodies: &Bodies, time: f64) {
        if let Ok((body, part)) = bodies.part(self.part) {
            let frame = body.frame(part, None);
            self.point = frame.to_world(time, Point::new(self.offset, Vec3::ZERO));
            self.heading = frame.pose(time).rotation * self.local_heading;
        }
    }

    /// Has it fall as the next step begins, if it is in this part at a place that `is_gone`.
    pub fn loosen(&mut self, part: PartId, is_gone: impl Fn(Vec3) -> bool) {
        self.is_loose |= self.part == part && is_gone(self.offset);
    }
}
