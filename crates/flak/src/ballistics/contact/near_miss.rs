//! Projectiles that pass close to a body.
//!
//! Nothing is remembered from step to step. A pass is the moment at which the distance to a part stops falling, provided
//! that no other part of the body comes nearer to the projectile's line, before or after.

use super::solver::Trace;
use crate::ballistics::close_in;
use crate::base::{Point, TotalSort};
use crate::collision::{BodyState, PartState, Path, Scene, Segment, Shape, TOUCH};
use crate::model::EventKind;

/// The least distance from a point's straight line to a convex part, both in the part's frame. Each step goes to the
/// point of the line that is nearest to the part's nearest point.
fn line_distance(shape: &Shape, Point { mut position, velocity }: Point) -> f64 {
    let (way, mut distance) = (velocity.unit().unwrap_or_default(), f64::INFINITY);
    for _ in 0..32 {
        let Some(gap) = shape.nearest(position, f64::INFINITY).map(|surface| surface - position) else { break };
        (distance, position) = (gap.length(), position + way * gap.dot(way));
        if gap.dot(way).abs() < 1e-7 {
            break;
        }
    }
    distance
}

impl Trace<'_, '_> {
    /// Reports the passes along a path, up to the time `end`.
    #[inline]
    pub fn pass_by(&mut self, path: &Path, end: f64) {
        let reach = self.solver.fuzes.volumes.near_miss;
        if reach > 0.0 && end > path.start {
            self.find_passes(&Path { end, ..*path }, reach);
        }
    }

    #[inline(never)]
    fn find_passes(&mut self, path: &Path, reach: f64) {
        let (scene, piece, mut misses) = (self.solver.scene, path.piece(), std::mem::take(&mut self.solver.out.misses));
        let pad = reach + piece.stray(path.turning()) + Scene::MARGIN;
        scene.near(&Segment { from: piece.from.position, along: piece.chord(), end: 1.0, pad }, |slot| {
            let body = scene
                .bodies
                .at(slot)
                .filter(|body| body.layers & self.version.ammo.mask != 0 && Some(body.id) != self.round.tag.immune());
            misses.extend(
                body.and_then(|body| self.closest(path, body).map(|(time, distance)| (time, body.id, distance))),
            );
            1.0
        });
        misses.sort_total_by_key(|&(time, body, _)| (time.to_bits(), body));
        let now = self.now;
        for (time, body, distance) in misses.drain(..) {
            let (Point { position, velocity }, body_user) =
                (path.at(time), scene.bodies.get(body).map_or(0, |body| body.user));
            self.now = time;
            self.emit(position, EventKind::NearMiss { body, body_user, distance, velocity });
        }
        (self.now, self.solver.out.misses) = (now, misses);
    }

    /// When the path passes a body, and how closely.
    fn closest(&self, path: &Path, body: &BodyState) -> Option<(f64, f64)> {
        let within = body.near_miss?;
        let parts = || body.parts.list.iter().filter(|part| part.blocks);
        let seen = |part: &PartState, time: f64| body.frame(part, self.frozen).to_local(time, path.at(time));
        parts().enumerate().find_map(|(place, part)| {
            let gap = |time: f64| {
                let point = seen(part, time);
                let gap = part.definition.shape.nearest(point.position, f64::INFINITY).unwrap_or(point.position)
                    - point.position;
                // A path along a flat face has come as near as it will where it draws level with that face.
                (gap.length(), gap.dot(point.velocity) - 1e-9 * point.velocity.length())
            };
            let (first, last) = ((path.start, gap(path.start)), (path.end, gap(path.end)));
            if first.1.1 <= 0.0 || last.1.1 > 0.0 {
                return None;
            }
            let (time, (distance, _)) = close_in(first, last, 1e-9, gap, |gap| gap.1)[1];
            let is_nearer = |(other, it): (usize, &PartState)| {
                let theirs = line_distance(&it.definition.shape, seen(it, time));
                other != place && (theirs < distance - 1e-6 || (theirs < distance + 1e-6 && other < place))
            };
            let is_miss = distance > self.version.ammo.radius + 100.0 * TOUCH && distance <= within;
            (is_miss && !parts().enumerate().any(is_nearer)).then_some((time, distance))
        })
    }
}
