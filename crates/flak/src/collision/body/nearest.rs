//! How far a moving point is from a body.

use super::part::PartState;
use super::state::BodyState;
use crate::base::{Frame, Motion, Point, Vec3};

/// The part of a body that is nearest to a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    pub index: u32,
    /// To its surface, or 0 inside it.
    pub distance: f64,
    /// How fast that distance grows, in m/s.
    pub rate: f64,
}

impl BodyState {
    /// The nearest of the `wanted` parts that is `within` that distance of a point in the world, at `time` in the
    /// tick, or as it stands at the time `frozen`. Ties go to the first part.
    pub fn nearest(
        &self,
        time: f64,
        frozen: Option<f64>,
        point: Point,
        within: f64,
        wanted: impl Fn(&PartState) -> bool,
    ) -> Option<Nearest> {
        let in_body = Frame::new(&self.motion, Motion::STILL, frozen).to_local(time, point);
        let mut best = Nearest { index: u32::MAX, distance: within, rate: 0.0 };
        let mut try_part = |index: u32| {
            let part = &self.parts.list[index as usize];
            if wanted(part) {
                let local = Frame::new(&Motion::STILL, self.parts.motion(part), frozen).to_local(time, in_body);
                if let Some(surface) = part.definition.shape.nearest(local.position, best.distance) {
                    let away = local.position - surface;
                    let distance = away.length();
                    if (distance, index) < (best.distance, best.index) {
                        let rate = away.unit().unwrap_or(Vec3::ZERO).dot(local.velocity);
                        best = Nearest { index, distance, rate };
                    }
                }
            }
            best.distance
        };
        self.parts.nearest(in_body.position, within, &mut try_part);
        (best.index != u32::MAX).then_some(best)
    }
}
