//! The barometric fuze.

use super::root::close_in;
use crate::collision::Path;

/// When a path first crosses the height `y`. One that is `fresh`, and starts at that height, has not crossed it.
pub(crate) fn crossing(path: &Path, y: f64, fresh: bool) -> Option<f64> {
    // Coming this near is crossing, so that rounding cannot hide a crossing between two ticks.
    let near = 1e-9 + 1e-15 * y.abs();
    let over = |time: f64| path.at(time).position.y - y;
    if !fresh && over(path.start).abs() <= near {
        return Some(path.start);
    }
    let [first, last] = [path.start, path.end].map(|time| path.at(time).velocity.y);
    let turn =
        if first * last < 0.0 { path.start + (path.end - path.start) * first / (first - last) } else { path.end };
    [(path.start, turn), (turn, path.end)].into_iter().find_map(|(start, end)| {
        let side = 1f64.copysign(over(start));
        let left = |time: f64| side * over(time) - near;
        let (before, after) = ((start, left(start)), (end, left(end)));
        (before.1 > 0.0 && after.1 <= 0.0).then(|| close_in(before, after, 1e-12, left, |&left| left)[1].0)
    })
}
