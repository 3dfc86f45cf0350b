//! A ball against shapes with edges, for ammunition that has a hit radius.
//!
//! The ball is in a part for as long as it touches it. It pays only for the material that its centre goes through,
//! or for a plate if it merely grazes.

use super::convex::Span;
use super::faces::Face;
use super::line::{Entry, Exit, LONGEST, Line, PLATE, TOUCH};
use super::{Shape, triangle};
use crate::base::{Aabb, Vec3};

/// Where the ball touches a convex shape, given the shape's nearest point to any point outside.
///
/// Distance to a convex shape is convex along a line, so Newton's method comes at each end from outside and never
/// overshoots. If the distance stops falling first, the ball misses.
pub(super) fn span(line: &Line, bounds: &Aabb, nearest: impl Fn(Vec3) -> Vec3) -> Option<Span> {
    let inverse = Aabb::inverse(line.direction);
    let (near, far) = bounds.clip(line.from, inverse, 1.01 * line.radius + TOUCH, f64::MIN, f64::MAX)?;
    let approach = |mut distance: f64, way: f64| {
        let mut normal = Vec3::ZERO;
        for _ in 0..64 {
            let point = line.at(distance);
            let away = point - nearest(point);
            normal = away.unit().unwrap_or(line.direction * -way);
            let (gap, closing) = (away.length() - line.radius, -way * normal.dot(line.direction));
            if gap < 1e-11 + 1e-15 * point.largest() {
                break;
            }
            distance += way * gap / closing;
            if closing <= 0.0 || !(near..=far).contains(&distance) {
                return None;
            }
        }
        Some((distance, normal))
    };
    let start = approach(near, 1.0)?;
    Some(Span { start, end: approach(far, -1.0).unwrap_or(start) })
}

fn triangle_span(line: &Line, corners: [Vec3; 3]) -> Option<Span> {
    span(line, &Aabb::of(corners), |point| triangle::nearest(corners, point))
}

/// Where the ball first touches a mesh or a heightfield.
pub(super) fn entry(shape: &Shape, line: &Line) -> Option<Entry> {
    let mut first = shape.entry(&Line { radius: 0.0, ..*line });
    let order = |entry: &Entry| (entry.distance, entry.normal.to_array());
    shape.triangles_near(line, &mut |corners| {
        let faces = |entry: &Entry| triangle::normal(corners).is_some_and(|normal| normal.dot(entry.normal) > 0.0);
        if let Some(entry) = triangle_span(line, corners).and_then(|span| span.entry(line))
            && (!line.from_outside || faces(&entry))
            && first.is_none_or(|first| order(&entry) < order(&first))
        {
            first = Some(entry);
        }
    });
    first
}

/// Where the ball is clear of a mesh or a heightfield again.
pub(super) fn exit(shape: &Shape, line: &Line, faces: &mut Vec<Face>) -> Exit {
    let centre = Line { radius: 0.0, from_outside: false, ..*line };
    let (mut end, mut counted, mut solid) = ((0.0, line.direction), 0.0, 0.0);
    loop {
        let reached = end.0;
        shape.triangles_near(&Line { from: line.at(reached), length: TOUCH, ..*line }, &mut |corners| {
            if let Some(span) = triangle_span(line, corners).filter(|span| span.start.0 <= reached + TOUCH)
                && (span.end.0, span.end.1.to_array()) > (end.0, end.1.to_array())
            {
                end = span.end;
            }
        });
        while counted <= end.0.min(LONGEST)
            && let Some(entry) = shape.entry(&Line { from: line.at(counted), length: end.0 - counted, ..centre })
        {
            let exit = shape.exit(&Line { from: line.at(counted + entry.distance), ..centre }, &entry, faces);
            solid += exit.distance;
            counted += entry.distance + exit.distance + 100.0 * TOUCH;
            if counted > end.0 {
                end = (counted, exit.normal);
            }
        }
        if end.0 <= reached + TOUCH || end.0 >= LONGEST {
            let exit = Exit::at(end.0, end.1);
            return Exit { solid: if solid > 0.0 { solid } else { PLATE }.min(exit.distance), ..exit };
        }
    }
}
