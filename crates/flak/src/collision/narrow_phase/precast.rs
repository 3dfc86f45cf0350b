//! Casts at large static meshes, made for a batch of paths before any of them is flown.
//!
//! Together they are [several times quicker](MeshCast). An answer is used only for the very cast that it is of, so
//! results do not depend on which casts were made ahead.

use super::path::{LocalPath, overlap};
use super::scene::Scene;
use crate::base::{Point, Vec3};
use crate::collision::{CandidateMask, CastResult, MeshCast, Parabola, Segment, Stack, TOUCH};

/// A free path that is about to be flown.
#[derive(Clone, Copy)]
pub(crate) struct Upcoming {
    pub start: Point,
    pub acceleration: Vec3,
    pub seconds: f64,
    /// What the kernel's culling left of its column of the grid.
    pub shortlist: Option<(usize, CandidateMask)>,
}

/// What [`Shape::meet`](crate::collision::Shape::meet) gives for a parabola and the only part of the body in a slot.
#[derive(Clone, Copy)]
pub(crate) struct Precast {
    slot: u32,
    curve: Parabola,
    overlap: f64,
    result: CastResult,
}

/// The casts made for a batch of paths. It is kept for its memory.
#[derive(Default)]
pub(crate) struct Precasts {
    casts: Vec<Option<Precast>>,
    stacks: Vec<Stack>,
}

impl Precasts {
    #[inline(always)]
    pub fn get(&self, path: usize) -> Option<&Precast> {
        self.casts.get(path)?.as_ref()
    }
}

impl Precast {
    #[inline(always)]
    pub fn answer(&self, slot: u32, curve: &Parabola, overlap: f64) -> Option<CastResult> {
        (self.slot == slot && self.curve == *curve && self.overlap == overlap).then_some(self.result)
    }
}

impl Upcoming {
    /// A segment that holds it. A parabola is a quarter of its bend from a point that runs evenly along its chord.
    #[inline(always)]
    pub fn segment(&self) -> Segment {
        let (from, bend) = (self.start.position, self.acceleration * (0.5 * self.seconds * self.seconds));
        let pad = 0.25 * bend.largest() + Scene::MARGIN + overlap(from, TOUCH);
        Segment { from, along: self.start.velocity * self.seconds + bend, end: 1.0, pad }
    }
}

impl Scene<'_> {
    /// Casts each of `count` paths at a large mesh that it is near.
    #[inline]
    pub fn precast(&self, count: usize, path: impl Fn(usize) -> Option<Upcoming>, into: &mut Precasts) {
        into.casts.clear();
        if self.broad_phase.has_large_mesh() {
            self.precast_all(count, &path, into);
        }
    }

    fn precast_all(&self, count: usize, path: &dyn Fn(usize) -> Option<Upcoming>, into: &mut Precasts) {
        into.casts.resize_with(count, || None);
        let mut casts = [const { None }; MeshCast::BATCH];
        for (first, precasts) in (0..).step_by(MeshCast::BATCH).zip(into.casts.chunks_mut(MeshCast::BATCH)) {
            let casts = &mut casts[..precasts.len()];
            for ((place, cast), precast) in (first..).zip(&mut *casts).zip(&mut *precasts) {
                *cast = path(place).and_then(|path| self.aim(&path, precast));
            }
            MeshCast::run(casts, &mut into.stacks, self.level);
            for (cast, precast) in casts.iter().zip(precasts) {
                if let (Some(cast), Some(precast)) = (cast, precast) {
                    precast.result = cast.shape.land(&precast.curve, &cast.line, cast.entry());
                }
            }
        }
    }

    /// The cast for a path, if it is near such a mesh. `precast` then gets all but its result.
    #[inline(always)]
    fn aim(&self, path: &Upcoming, precast: &mut Option<Precast>) -> Option<MeshCast<'_>> {
        let mesh_in = |slot: u32| Some((slot, self.broad_phase.static_proxy(slot).shape.as_ref()?.large_mesh()?));
        let (slot, shape) = match path.shortlist.and_then(|(cell, marks)| self.broad_phase.shortlisted(cell, marks)) {
            Some(mut slots) => slots.find_map(mesh_in)?,
            None => self.broad_phase.find_large_mesh(self.level, &path.segment()).and_then(mesh_in)?,
        };
        let pose = &self.broad_phase.static_proxy(slot).pose;
        let curve = LocalPath::new(&path.start, &path.acceleration, path.seconds, pose, Vec3::ZERO).curve;
        let overlap = overlap(path.start.position, TOUCH);
        let chord = curve.chord(overlap, self.level)?;
        *precast = Some(Precast { slot, curve, overlap, result: CastResult::Unsure });
        MeshCast::new(shape, chord)
    }
}
