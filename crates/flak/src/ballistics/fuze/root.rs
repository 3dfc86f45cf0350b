//! Root finding: the time at which a positive function reaches zero.

/// Closes in on a time at which `value` falls to 0, between a sample `before` where it is positive and one `after`
/// where it is not. Returns such a pair, within `tolerance` seconds of each other.
///
/// It follows the secant through the last two positive values, since past the root a distance may lie flat.
/// Whenever two steps have not halved the gap, the next does.
pub(crate) fn close_in<T: Copy>(
    mut before: (f64, T),
    mut after: (f64, T),
    tolerance: f64,
    sample: impl Fn(f64) -> T,
    value: impl Fn(&T) -> f64,
) -> [(f64, T); 2] {
    let (mut other, mut gaps) = (after, [f64::INFINITY; 2]);
    for _ in 0..200 {
        let gap = after.0 - before.0;
        if gap <= tolerance {
            break;
        }
        let secant = before.0 + (other.0 - before.0) * value(&before.1) / (value(&before.1) - value(&other.1));
        let trusted = gap <= 0.5 * gaps[0] && secant >= before.0 && secant <= after.0 + tolerance;
        let guess = if trusted { secant } else { before.0 + 0.5 * gap };
        let time = guess.max(before.0 + 0.5 * tolerance).min(after.0 - 0.5 * tolerance);
        if time <= before.0 || time >= after.0 {
            break;
        }
        gaps = [gaps[1], gap];
        let next = (time, sample(time));
        if value(&next.1) > 0.0 {
            other = std::mem::replace(&mut before, next);
        } else {
            other = if other.0 == after.0 { next } else { other };
            after = next;
        }
    }
    [before, after]
}
