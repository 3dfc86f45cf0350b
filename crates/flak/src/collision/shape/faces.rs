//! What is solid along a line through a mesh that may not be closed.
//!
//! Fronts and backs pair up as brackets do, and all between a pair is solid. A face with no match is a plate.

use super::line::{Exit, Line, PLATE, TOUCH, touch_along};
use crate::base::{Vec3, max, min};

/// Where the line crosses a face, or several that coincide.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    distance: f64,
    /// The face's unit normal on the side that the line leaves by.
    onward: Vec3,
    /// The sine of the angle between the line and the face.
    sine: f64,
    front: bool,
    back: bool,
}

impl Face {
    pub(super) fn new(distance: f64, outward: Vec3, line: &Line) -> Self {
        let rise = outward.dot(line.direction);
        let back = rise > 0.0;
        Self { distance, onward: if back { outward } else { -outward }, sine: rise.abs(), front: !back, back }
    }

    fn order(&self) -> [f64; 4] {
        [self.distance, self.onward.x, self.onward.y, self.onward.z]
    }
}

/// The back that matches a front, among the faces after it. A front and a back together are where two solids touch,
/// or a two-sided sheet: the first such is given as well, to end the solid if no back does.
fn matching(after: &[Face]) -> (Option<usize>, Option<usize>) {
    let (mut depth, mut sheet) = (1, None);
    for (index, face) in after.iter().enumerate() {
        depth += i32::from(face.front) - i32::from(face.back);
        if depth == 0 {
            return (Some(index), sheet);
        } else if depth == 1 && face.front && face.back {
            sheet = sheet.or(Some(index));
        }
    }
    (None, sheet)
}

/// Puts faces in order, and makes one of those that coincide.
pub(super) fn merge(faces: &mut Vec<Face>) {
    faces.sort_unstable_by(|a, b| a.order().partial_cmp(&b.order()).unwrap_or(std::cmp::Ordering::Equal));
    faces.dedup_by(|next, kept| {
        let coincide = next.distance - kept.distance <= touch_along(min(kept.sine, next.sine));
        if coincide {
            (kept.front, kept.back) = (kept.front | next.front, kept.back | next.back);
            kept.distance = next.distance;
        }
        coincide
    });
}

/// Whether a line is in a closed mesh between its first two faces. It may only graze it, or run along a face.
pub(super) fn starts_inside(faces: &[Face], known: f64, is_inside: impl Fn(f64) -> bool) -> bool {
    let next = faces.get(1).map_or(known, |next| next.distance);
    next.is_finite() && is_inside(0.5 * (faces[0].distance + next))
}

/// Where such a line leaves that mesh, if that is within the distance `known`. Brackets would not do: where two shells
/// are flush, two fronts or two backs count as one. So it asks whether the line `is_inside` after each back.
pub(super) fn exit_of_solid(faces: &[Face], known: f64, is_inside: impl Fn(f64) -> bool) -> Option<Exit> {
    let last = (1..faces.len())
        .take_while(|&index| faces[index].distance + 0.001 < known)
        .find(|&index| faces[index].back && !starts_inside(&faces[index..], known, &is_inside));
    last.map(|index| Exit::at(faces[index].distance, faces[index].onward))
}

/// Where the solid that starts at distance 0 ends. `faces` holds every face up to the distance `known`, merged;
/// if those beyond could change the answer, there is none.
pub(super) fn exit(faces: &[Face], skin: Option<f64>, known: f64) -> Option<Exit> {
    let (mut end, mut normal) = (faces[0].distance, faces[0].onward);
    let mut index = 0;
    while let Some(face) = faces.get(index).filter(|face| face.distance <= end + TOUCH) {
        index += 1;
        let mut reach = (face.distance + skin.unwrap_or(PLATE) / max(face.sine, 0.1), face.onward);
        if face.front && skin.is_none() {
            let back = match matching(&faces[index..]) {
                (Some(back), _) => Some((back, 1)),
                _ if known.is_finite() => return None,
                (None, sheet) => sheet.filter(|_| !face.back).map(|sheet| (sheet, 0)),
            };
            if let Some((back, used)) = back {
                reach = (faces[index + back].distance, faces[index + back].onward);
                index += back + used;
            }
        }
        if reach.0 > end {
            (end, normal) = reach;
        }
    }
    (end + 0.001 < known).then(|| Exit::at(end, normal))
}
