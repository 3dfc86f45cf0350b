//! Casting many lines at large meshes.
//!
//! Such a mesh does not fit in the cache, so one line spends most of its time waiting for the next node or triangle.
//! Here the lines take turns: each asks for what it needs next, and goes on when the others have had a step.

use fearless_simd::{Level, Simd, dispatch};

use super::line::{Entry, Line};
use super::mesh::{FirstFace, Leaf, Mesh};
use super::{Shape, ShapeKind};
use crate::base::prefetch;
use crate::collision::{Found, Stack, Walk};

/// A mesh with fewer triangles stays in the cache if it is shot at often.
const LARGE: usize = 4096;

/// A line in the frame of a large mesh.
#[derive(Clone, Copy)]
pub(crate) struct MeshCast<'a> {
    pub shape: &'a Shape,
    mesh: &'a Mesh,
    pub line: Line,
    first: FirstFace,
}

/// A cast's walk, and what that waits for.
struct Turn<'a, S: Simd> {
    walk: Walk<'a, S>,
    awaits: Awaited,
}

#[derive(Clone, Copy)]
enum Awaited {
    Node,
    Triangles(Leaf),
    Vertices(Leaf),
}

impl Shape {
    /// Whether lines are best cast at it together.
    #[inline]
    pub(crate) fn is_large_mesh(&self) -> bool {
        matches!(&self.0.kind, ShapeKind::Mesh(mesh) if mesh.triangles.len() >= LARGE)
    }
}

impl<'a> MeshCast<'a> {
    /// How many take turns.
    pub const BATCH: usize = 64;

    /// There is none unless the shape is a mesh.
    #[inline]
    pub fn new(shape: &'a Shape, line: Line) -> Option<Self> {
        let ShapeKind::Mesh(mesh) = &shape.0.kind else { return None };
        mesh.prefetch_interior(line.from);
        Some(Self { shape, mesh, line, first: FirstFace::new(&line) })
    }

    /// What [`Shape::entry`] gives, once it has been [run](Self::run).
    #[inline]
    pub fn entry(&self) -> Option<Entry> {
        self.first.entry(self.mesh, &self.line)
    }

    /// Of no more than a batch. `stacks` is scratch.
    pub fn run(casts: &mut [Option<Self>], stacks: &mut Vec<Stack>, level: Level) {
        stacks.resize_with(Self::BATCH, Stack::default);
        dispatch!(level, simd => Self::take_turns(simd, casts, stacks));
    }

    #[inline(always)]
    fn take_turns<S: Simd>(simd: S, casts: &mut [Option<Self>], stacks: &mut [Stack]) {
        let (mut turns, mut left) = ([const { None }; MeshCast::BATCH], 0u64);
        for (place, cast) in casts.iter().enumerate() {
            if let Some(cast) = cast
                && let Some(walk) = Walk::new(simd, &cast.mesh.tree, &Mesh::segment(&cast.line))
            {
                turns[place] = Some(Turn { walk, awaits: Awaited::Node });
                left |= 1 << place;
            }
        }
        while left != 0 {
            let mut due = left;
            while due != 0 {
                let place = due.trailing_zeros() as usize;
                due &= due - 1;
                if let (Some(cast), Some(turn)) = (&mut casts[place], &mut turns[place]) {
                    left &= !(u64::from(!cast.step(simd, turn, &mut stacks[place])) << place);
                }
            }
        }
    }

    /// Says whether it has more to do.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, Turn { walk, awaits }: &mut Turn<'a, S>, stack: &mut Stack) -> bool {
        let Mesh { triangles, vertices, .. } = self.mesh;
        match *awaits {
            Awaited::Node => {}
            Awaited::Triangles(leaf) => {
                for &corner in leaf.triangles().flat_map(|index| &triangles[index as usize]) {
                    [0, 23].into_iter().for_each(|offset| prefetch(&vertices[corner as usize], offset));
                }
                *awaits = Awaited::Vertices(leaf);
                return true;
            }
            Awaited::Vertices(leaf) => walk.shorten(self.first.test(self.mesh, leaf, &self.line)),
        }
        *awaits = match walk.step(simd, stack) {
            Found::Node => {
                walk.prefetch();
                Awaited::Node
            }
            Found::Item(leaf) => {
                let first = &triangles[Leaf(leaf).triangles().start as usize];
                [0, 23].into_iter().for_each(|offset| prefetch(first, offset));
                Awaited::Triangles(Leaf(leaf))
            }
            Found::End => return false,
        };
        true
    }
}
