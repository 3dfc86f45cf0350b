//! Moving a burst back along the shell's path, when a body has appeared too near it.
//!
//! No path is stored. The shell is flown backward, from corner to corner.

use super::solver::Trace;
use crate::ballistics::Approach;
use crate::base::{BodyId, Point, Vec3, limits, max, min, travel};
use crate::collision::{Geometry, Path, QueryFilter, Side};

/// The longest step back, in seconds, and the most of them.
const STEP: f64 = 1.0 / 120.0;
const STEPS: u32 = 1 << 20;

impl Trace<'_, '_> {
    /// The last point before `path` that is `distance` from the body as it stands now, or where the window opened.
    pub fn put_back(&self, path: &Path, body: BodyId, distance: f64) -> Point {
        let (medium, id, mut point) = (self.solver.medium, self.round.tag.id, path.at(path.start));
        let (Some(setting), Ok(body)) = (self.fuze, self.solver.scene.bodies.get(body)) else { return point };
        let (opened, mut time) = (setting.window[0], self.solver.slice.on_clock(path.start));
        let corners = self.solver.fuzes.corners.iter().chain(&self.solver.out.shells.corners);
        let mut corners = corners.filter(|corner| corner.shell == id).rev();
        let (mut straight, mut steps) = (path.carrier.is_some() || self.carrier.is_some(), 0..STEPS);
        loop {
            let corner = corners.next();
            if let Some(corner) = corner.filter(|corner| straight && corner.time < time) {
                point.velocity = (point.position - corner.point.position) / (time - corner.time);
            }
            let mut left = time - corner.map_or(opened, |corner| max(corner.time, opened));
            while left > 0.0 && point.velocity.largest() <= limits::SPEED && steps.next().is_some() {
                let rate = if straight { 0.0 } else { medium.first_rate(self.version, point) };
                let mut seconds = min(min(left, STEP), 0.02 / rate);
                let acceleration =
                    if straight { Vec3::ZERO } else { medium.stride(self.version, point, rate, -seconds).acceleration };
                let back = Path::free(Point::new(point.position, -point.velocity), acceleration, 0.0, seconds);
                if let Some(clear) = Approach::new(body, &back, Some(path.start)).leaves(distance) {
                    let Some(enclosed) = self.enclosed(back.at(clear), body.id, path.start) else {
                        return travel(point, acceleration, -clear);
                    };
                    seconds = min(clear + enclosed, seconds);
                }
                (point, left) = (travel(point, acceleration, -seconds), left - seconds);
            }
            let Some(corner) = corner.filter(|corner| corner.time > opened) else { return point };
            (point, time, straight) = (corner.point, corner.time, corner.solid);
        }
    }

    /// If a point is deep in a solid mesh of the body as it stands at `time`, the seconds that it takes to get out.
    fn enclosed(&self, point: Point, body: BodyId, time: f64) -> Option<f64> {
        let probe = QueryFilter::ray(u32::MAX, Some(time));
        let [ahead, behind] = [1.0, -1.0].map(|sign| {
            let ray = Path::free(
                Point::new(point.position, point.velocity.unit()? * sign),
                Vec3::ZERO,
                0.0,
                limits::BURST_RANGE,
            );
            let hit = self.solver.scene.first_hit(&ray, &probe, |part| part.body != body)?;
            let solid = matches!(hit.part().definition.shape.geometry(), Geometry::Mesh { skin: None, .. });
            (solid && hit.toi.side == Side::Back).then_some(hit.toi.time)
        });
        behind.and(ahead).map(|distance| distance / point.velocity.length())
    }
}
