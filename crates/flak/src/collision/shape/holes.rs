//! Holes in a part. What is solid is its shape less all of its holes.

use std::f64::consts::FRAC_1_SQRT_2;
use std::sync::Arc;

use fearless_simd::Level;

use super::Shape;
use super::convex::{Convex, Span};
use super::faces::Face;
use super::line::{Entry, Exit, Line, Side, TOUCH};
use crate::base::{Aabb, Digest, Hasher, Read, Stored, Value, Vec3, Writer, digest_fields, flaw, limits, max, min};
use crate::collision::{Bvh, BvhBuilder, Segment};

/// So many new holes are tested one by one.
const LOOSE: usize = 4;
/// A hole ends this far past a face, in metres, so that rounding leaves no film over it.
const BEYOND: f64 = 0.001;

/// A hole in a part: all that is within `radius` of the line between two points in the part's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hole {
    /// Where its axis starts, a little outside the face that the round went in by.
    pub from: Vec3,
    /// Where its axis ends. For a crater it is the same point.
    pub to: Vec3,
    /// In metres.
    pub radius: f64,
}

digest_fields!(Hole: from, to, radius);

impl Hole {
    /// The one that a round leaves from where it went in to where it came out.
    pub(crate) fn through(from: Vec3, to: Vec3, radius: f64) -> Self {
        let beyond = (to - from).unit().unwrap_or_default() * (radius + BEYOND);
        Self::unpack(&Self { from: from - beyond, to: to + beyond, radius }.pack())
    }

    /// It is kept in `f32`, which halves a file.
    fn pack(&self) -> [f32; 7] {
        let ([a, b, c], [x, y, z]): ([f32; 3], [f32; 3]) = (self.from.into(), self.to.into());
        [a, b, c, x, y, z, self.radius as f32]
    }

    #[inline]
    fn unpack(&[a, b, c, x, y, z, radius]: &[f32; 7]) -> Self {
        Self { from: [a, b, c].into(), to: [x, y, z].into(), radius: radius.into() }
    }

    fn bounds(&self) -> Aabb {
        Aabb::between(self.from, self.to).grown(self.radius)
    }

    pub(crate) fn distance(&self, point: Vec3) -> f64 {
        let axis = self.to - self.from;
        (point - self.from - axis * ((point - self.from).dot(axis) / max(axis.dot(axis), 1e-30)).clamp(0.0, 1.0))
            .length()
    }

    /// Where a line is in it. A ball must fit, and is then in it until it is clear of the far end.
    fn span(&self, line: &Line) -> Option<Span> {
        let (axis, radius) = (self.to - self.from, Some(self.radius - line.radius).filter(|&radius| radius > 0.0)?);
        let up = axis.unit().unwrap_or(Vec3::Y);
        let (x, z) = up.basis();
        let local = |v: Vec3| Vec3::new(v.dot(x), v.dot(up), v.dot(z));
        let capsule = Convex::Capsule { radius, half: 0.5 * axis.length() + line.radius };
        let span = capsule.span(&Line {
            from: local(line.from - self.from - axis * 0.5),
            direction: local(line.direction),
            radius: 0.0,
            ..*line
        })?;
        let outer = |(distance, normal): (f64, Vec3)| (distance, x * normal.x + up * normal.y + z * normal.z);
        Some(Span { start: outer(span.start), end: outer(span.end) })
    }

    /// One hole of the same area as two.
    fn merged(&self, other: &Self) -> Self {
        let is_reversed = (self.to - self.from).dot(other.to - other.from) < 0.0;
        let ([from, to], [own, theirs]) = (
            if is_reversed { [other.to, other.from] } else { [other.from, other.to] },
            [self.radius, other.radius].map(|it| it * it),
        );
        let between = |a: Vec3, b: Vec3| a + (b - a) * (theirs / (own + theirs));
        Self { from: between(self.from, from), to: between(self.to, to), radius: (own + theirs).sqrt() }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Holes {
    list: Vec<[f32; 7]>,
    /// Over the older holes and the newer ones, each with the end of its run of the list. The rest are loose.
    trees: [(Arc<Bvh>, usize); 2],
}

impl Holes {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Hole> {
        self.list.iter().map(Hole::unpack)
    }

    /// Visits at least the holes that a line may touch.
    fn near(&self, line: &Line, mut visit: impl FnMut(Hole)) {
        let segment = Segment { from: line.from, along: line.direction, end: line.length, pad: 2.0 * TOUCH };
        for (tree, _) in &self.trees {
            tree.walk(line.level, &segment, &mut |place| {
                visit(Hole::unpack(&self.list[place as usize]));
                line.length
            });
        }
        self.list[self.trees[1].1..].iter().map(Hole::unpack).for_each(visit);
    }

    /// Adds a hole, unless another holds all of it.
    pub fn add(&mut self, hole: Hole, level: Level) {
        let (mut is_new, line) = (
            true,
            Line {
                from: hole.from,
                direction: Vec3::X,
                length: 0.0,
                radius: 0.0,
                from_outside: false,
                touching: false,
                level,
            },
        );
        self.near(&line, |old| {
            is_new &= max(old.distance(hole.from), old.distance(hole.to)) + hole.radius > old.radius + TOUCH
        });
        self.list.extend(is_new.then(|| hole.pack()));
        if self.list.len() > limits::HOLES {
            self.merge();
        }
        self.index();
    }

    fn index(&mut self) {
        let (older, newer, len) = (self.trees[0].1, self.trees[1].1, self.list.len());
        // The newer run is built again for every few holes, so it is kept short.
        if len > newer + LOOSE {
            let (which, first) = if len - older > 32 + len.isqrt() { (0, 0) } else { (1, older) };
            let mut tree = Bvh::default();
            BvhBuilder::default()
                .build(&mut tree, (first..len).map(|place| (place as u32, Hole::unpack(&self.list[place]).bounds())));
            self.trees[1] = (Arc::default(), len);
            self.trees[which] = (Arc::new(tree), len);
        }
    }

    /// Makes one hole of each of the closest pairs, until a quarter of the holes are gone.
    fn merge(&mut self) {
        let middle = |hole: &Hole| (hole.from + hole.to) * 0.5;
        let mut holes = Vec::from_iter(self.iter());
        let bounds = Aabb::of(holes.iter().map(middle));
        // Neighbours in Morton's order are mostly neighbours in space.
        holes.sort_by_cached_key(|hole| {
            let cell = ((middle(hole) - bounds.low) * (65_535.0 / max(bounds.size().largest(), TOUCH)))
                .to_array()
                .map(|it| it as u64);
            (0..48).fold(0, |code, bit| code | (cell[bit % 3] >> (bit / 3) & 1) << bit)
        });
        let (pairs, odd) = holes.as_chunks::<2>();
        let mut pairs = pairs.to_vec();
        pairs.sort_by_key(|[a, b]| (middle(a) - middle(b)).length().to_bits());
        let (close, apart) = pairs.split_at(pairs.len() / 2);
        let kept = close.iter().map(|[a, b]| a.merged(b)).chain(apart.as_flattened().iter().chain(odd).copied());
        *self = Self { list: kept.map(|hole| hole.pack()).collect(), ..Self::default() };
    }

    /// If a line is in a hole just after `start`: where it next is in none, and the normal of the wall there.
    fn way_out(&self, line: &Line, start: f64) -> Option<(f64, Vec3)> {
        let mut out: Option<(f64, Vec3)> = None;
        loop {
            let (at, mut farther) = (out.map_or(start, |out| out.0), None::<(f64, Vec3)>);
            self.near(&Line { from: line.at(at), length: 2.0 * TOUCH, ..*line }, |hole| {
                if let Some(Span { start, end: (end, normal) }) = hole.span(line)
                    && start.0 <= at + TOUCH
                    && end > at + TOUCH
                    && farther.is_none_or(|(best, other)| (end, (-normal).to_array()) > (best, other.to_array()))
                {
                    farther = Some((end, -normal));
                }
            });
            if farther.is_none() {
                return out;
            }
            out = farther;
        }
    }

    /// Where a line first meets what is left of a shape.
    pub fn entry(&self, shape: &Shape, line: &Line) -> Option<Entry> {
        self.entry_by_single_holes(shape, line).filter(|_| line.radius == 0.0 || !self.lets_through(shape, line))
    }

    /// Whether a ball that fits no one hole fits an opening of many: its middle and eight lines on its rim all pass.
    fn lets_through(&self, shape: &Shape, ball: &Line) -> bool {
        let (reach, (x, y)) = (4.0 * ball.radius, ball.direction.basis());
        let middle = Line { from: ball.at(-reach), length: ball.length + 2.0 * reach, radius: 0.0, ..*ball };
        let rim = [x, y, (x + y) * FRAC_1_SQRT_2, (x - y) * FRAC_1_SQRT_2].into_iter().flat_map(|way| [way, -way]);
        let passes = |aside: Vec3| {
            self.entry_by_single_holes(shape, &Line { from: middle.from + aside * ball.radius, ..middle }).is_none()
        };
        shape.entry(&middle).is_some() && [Vec3::ZERO].into_iter().chain(rim).all(passes)
    }

    fn entry_by_single_holes(&self, shape: &Shape, line: &Line) -> Option<Entry> {
        let mut entry = shape.entry(line)?;
        for _ in 0..limits::CONTACTS {
            let Some((wall, normal)) = self.way_out(line, entry.distance) else { break };
            // At the hole's wall it is in the shape, unless it has come out of the shape by then.
            let inside = Line { from: line.at(entry.distance), from_outside: false, ..*line };
            let exit = entry.distance + FACES.with_borrow_mut(|faces| shape.exit(&inside, &entry, faces)).distance;
            if wall < exit {
                return (wall <= line.length).then_some(Entry::new(wall, normal, Side::Front));
            }
            let gone = exit + 100.0 * TOUCH;
            if gone >= line.length || shape.is_convex() {
                return None;
            }
            entry = shape.entry(&Line { from: line.at(gone), length: line.length - gone, ..*line })?;
            entry.distance += gone;
        }
        Some(entry)
    }

    /// A line's way out of a shape, cut short where it first comes into a hole.
    pub fn exit(&self, line: &Line, mut exit: Exit) -> Exit {
        self.near(&Line { length: exit.distance, ..*line }, |hole| {
            if let Some(Span { start: (start, normal), end }) = hole.span(line)
                && end.0 > 100.0 * TOUCH
                && (max(start, 0.0), (-normal).to_array()) < (exit.distance, exit.normal.to_array())
            {
                exit = Exit { distance: max(start, 0.0), normal: -normal, ..exit };
            }
        });
        Exit { solid: min(exit.solid, exit.distance), ..exit }
    }
}

thread_local! {
/// Scratch for a mesh's exit, which no caller of an entry has.
static FACES: std::cell::RefCell<Vec<Face>> = const { std::cell::RefCell::new(Vec::new()) };
}

impl Digest for Holes {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.list.len());
        self.iter().for_each(|hole| hole.digest(hasher));
    }
}

/// One flat list of numbers.
impl Stored for Holes {
    fn write(&self, out: &mut Writer) {
        out.list(|out| self.list.as_flattened().iter().for_each(|&number| f64::from(number).write(out)));
    }

    fn read(value: Value) -> Read<Self> {
        let numbers: Vec<f64> = value.read()?;
        let (holes, rest) = numbers.as_chunks::<7>();
        if !rest.is_empty()
            || holes.len() > limits::HOLES
            || holes.iter().any(|hole| hole[6] <= 0.0 || hole.iter().any(|it| it.abs() > 100.0 * limits::COORDINATE))
        {
            return Err(flaw("holes are not sound"));
        }
        let mut all = Self { list: holes.iter().map(|hole| hole.map(|it| it as f32)).collect(), ..Self::default() };
        all.index();
        Ok(all)
    }
}
