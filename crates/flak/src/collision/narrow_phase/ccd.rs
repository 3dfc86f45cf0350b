//! Continuous collision detection (CCD): the time of impact of a path with one moving part.
//!
//! In the part's frame, the path is a curve. It is cut into chords that stay close to it and join end to end, so
//! nothing tunnels between them. The first chord's hit is then refined onto the curve itself.

use super::path::{Path, Piece, Turning};
use crate::base::{Frame, Point, Vec3, max, min};
use crate::collision::{Entry, Line, OneWay, PartState, SAG, Side, TOUCH};

/// How far a chord may be from the curve, in metres, in a part that turns.
const TURNING_SAG: f64 = 0.000_02;
/// Nearer than this, a chord is the curve.
const EXACT: f64 = 1e-9;
/// How often a piece may be halved, and how many halvings a sweep may make in all. Only a part that turns many times
/// in a tick runs out, and is then met by coarser chords.
const DEEPEST: u32 = 18;
pub(super) const HALVINGS: u32 = 2048;

/// When and where a path hits a part, in the part's frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeOfImpact {
    pub time: f64,
    pub point: Point,
    pub normal: Vec3,
    pub side: Side,
}

pub(super) struct Sweep<'a> {
    pub path: &'a Path<'a>,
    pub frame: Frame<'a>,
    pub part: &'a PartState,
    pub turning: Turning,
    /// Its settings, for every chord.
    pub line: Line,
    /// Each chord looks this far past its end, so that rounding cannot hide a face between two of them.
    pub overlap: f64,
    /// Impacts later than this are of no use.
    pub latest: f64,
    /// How many halvings it has left.
    pub halvings: u32,
}

impl Sweep<'_> {
    #[inline]
    fn at(&self, time: f64) -> Point {
        self.frame.to_local(time, self.path.at(time))
    }

    /// The first impact on a piece of the path, which is given in the part's frame.
    pub fn first(&mut self, piece: &Piece, depth: u32) -> Option<TimeOfImpact> {
        let (chord, stray) = (piece.chord(), piece.stray(self.turning));
        let pad = stray + self.line.radius + 2.0 * self.overlap;
        if !self.part.definition.shape.is_near(piece.from.position, chord, pad) {
            return None;
        }
        let finest = depth == DEEPEST || self.halvings == 0;

        let length = chord.length();
        let direction = if length > 1e-12 { chord / length } else { piece.from.velocity.unit().unwrap_or(Vec3::Y) };
        let bend = if stray <= EXACT { stray } else { self.bend(piece, direction, length).unwrap_or(stray) };
        if bend <= if self.turning.spin > 0.0 { TURNING_SAG } else { SAG } || finest {
            if matches!(self.part.definition.one_way, Some(OneWay::Along(way)) if way.dot(direction) > 0.0) {
                return None;
            }
            let line = Line { from: piece.from.position, direction, length: length + self.overlap, ..self.line };
            let entry = self.part.entry(&line)?;
            let share = if entry.distance > 0.0 { min(entry.distance / length, 1.0) } else { 0.0 };
            let on_chord = TimeOfImpact {
                time: piece.start + (piece.end - piece.start) * share,
                point: Point::new(line.at(entry.distance), piece.from.velocity),
                normal: entry.normal,
                side: entry.side,
            };
            if stray <= EXACT || entry.side == Side::Inside {
                return Some(on_chord);
            }
            let on_curve = self.refine(piece, on_chord, &entry, bend);
            if on_curve.is_some() || finest {
                return on_curve.or(Some(on_chord));
            }
        }
        self.halvings -= 1;
        let time = 0.5 * (piece.start + piece.end);
        let middle = self.at(time);
        self.first(&Piece { end: time, to: middle, ..*piece }, depth + 1).or_else(|| {
            (time <= self.latest).then(|| self.first(&Piece { start: time, from: middle, ..*piece }, depth + 1))?
        })
    }

    /// How far the curve is from the chord, whatever its pace along it, provided that it never turns back.
    #[inline]
    fn bend(&self, piece: &Piece, direction: Vec3, length: f64) -> Option<f64> {
        let mut bend = piece.wobble(self.turning);
        for drift in piece.drifts() {
            let along = drift.dot(direction);
            if along < -1.001 * length || along > 2.0 * length {
                return None;
            }
            bend += 0.15 * (drift - direction * along).largest();
        }
        Some(bend)
    }

    /// Moves an impact from the chord onto the curve. Fails if the curve does not meet the part just there.
    fn refine(&self, piece: &Piece, rough: TimeOfImpact, entry: &Entry, bend: f64) -> Option<TimeOfImpact> {
        let (surface, mut normal) = (rough.point.position, rough.normal);
        let seconds = piece.end - piece.start;
        let clamp = |time: f64| min(max(time, piece.start), piece.end);

        // Its height over the surface's plane is a + b·u + c·u², for u from 0 to 1. Take the root on the way in.
        let (a, b) = (max(normal.dot(piece.from.position - surface), 0.0), normal.dot(piece.from.velocity) * seconds);
        let c = normal.dot(piece.to.position - surface) - a - b;
        let root = max(b * b - 4.0 * a * c, 0.0).sqrt();
        let mut time =
            clamp(piece.start + seconds * if b < 0.0 { 2.0 * a / (root - b) } else { (b + root) / (2.0 * c).abs() });
        let mut point = self.at(time);
        if bend <= EXACT {
            return Some(TimeOfImpact { time, point: Point { position: surface, ..point }, ..rough });
        }

        let flat = self.turning.spin == 0.0 && self.line.radius == 0.0 && time < piece.end && self.part.holes.is_none();
        if flat && self.part.definition.shape.holds(entry, point.position) {
            return Some(TimeOfImpact { time, point, ..rough });
        }

        // Newton's method: meet the part along the tangent, and go there.
        let mut doubt = (point.position - surface).length();
        for _ in 0..6 {
            let speed = point.velocity.length();
            let direction = point.velocity.unit()?;
            let ahead = 2.0 * doubt + self.overlap;
            let back = min(ahead, (point.position - piece.from.position).length());
            let line = Line { from: point.position - direction * back, direction, length: back + ahead, ..self.line };
            let Entry { distance, side, .. } = self.part.entry(&line).inspect(|entry| normal = entry.normal)?;
            if side == Side::Inside {
                return None;
            }
            let (next, error) = (time + (distance - back) / speed, (distance - back).abs());
            let settled = error <= 0.01 * TOUCH;
            if settled || (next != clamp(next) && error <= self.overlap) {
                return Some(TimeOfImpact {
                    time: clamp(next),
                    point: Point { position: line.at(distance), ..point },
                    normal,
                    side,
                });
            }
            (time, doubt) = (clamp(next), error);
            point = self.at(time);
        }
        None
    }
}
