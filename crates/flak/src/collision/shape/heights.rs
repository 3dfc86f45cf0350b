//! The samples of a heightfield: those that it was made with, and the tiles in which they have since been changed.
//!
//! An edit copies only the tiles that it touches, and a file holds only the samples that differ.

use std::sync::Arc;

use crate::base::{Hasher, max, prefetch};

/// A tile has so many samples along each side.
const TILE: usize = 16;
/// Tiles are grouped, so many to a side, so that an edit does not copy a pointer for each.
const GROUP: usize = 8;

#[derive(Clone)]
struct Tile {
    heights: [f64; TILE * TILE],
    top: f64,
}

#[derive(Clone)]
struct TileGroup([Option<Arc<Tile>>; GROUP * GROUP]);

#[derive(Clone)]
pub(super) struct Samples {
    pub columns: usize,
    base: Arc<[f64]>,
    /// Empty until the first edit.
    groups: Vec<Option<Arc<TileGroup>>>,
    /// The sum of a hash of each changed sample, less that of what it replaced. So it does not depend on the order of edits.
    pub change: u64,
}

impl Samples {
    pub fn new(columns: usize, heights: Vec<f64>) -> Self {
        Self { columns, base: heights.into(), groups: Vec::new(), change: 0 }
    }

    pub fn rows(&self) -> usize {
        self.base.len() / self.columns
    }

    /// All of them, unless there has been an edit.
    pub fn unedited(&self) -> Option<&[f64]> {
        self.groups.is_empty().then_some(&self.base)
    }

    /// Its group, its tile in that, and its place in the tile.
    #[inline]
    fn place(&self, column: usize, row: usize) -> [usize; 3] {
        let (x, z) = (column / TILE, row / TILE);
        [
            z / GROUP * self.columns.div_ceil(TILE * GROUP) + x / GROUP,
            z % GROUP * GROUP + x % GROUP,
            row % TILE * TILE + column % TILE,
        ]
    }

    #[inline(always)]
    pub fn get(&self, column: usize, row: usize) -> f64 {
        let edited = || {
            let [group, tile, place] = self.place(column, row);
            Some(self.groups[group].as_ref()?.0[tile].as_ref()?.heights[place])
        };
        (!self.groups.is_empty()).then(edited).flatten().unwrap_or_else(|| self.base[row * self.columns + column])
    }

    #[inline]
    pub fn prefetch(&self, column: usize, row: usize) {
        prefetch(&self.base[0], (row * self.columns + column) * size_of::<f64>());
    }

    pub fn set(&mut self, column: usize, row: usize, height: f64) {
        let old = self.get(column, row);
        if old == height {
            return;
        }
        let hash = |height: f64| Hasher::default().add(&(column, row, height)).finish();
        self.change = self.change.wrapping_add(hash(height)).wrapping_sub(hash(old));
        let ([group, tile, place], Self { columns, base, .. }) = (self.place(column, row), &*self);
        let fresh = || {
            let at = |place: usize| {
                (row / TILE * TILE + place / TILE) * columns + (column / TILE * TILE + place % TILE).min(columns - 1)
            };
            Arc::new(Tile {
                heights: std::array::from_fn(|place| base.get(at(place)).copied().unwrap_or(f64::MIN)),
                top: f64::MIN,
            })
        };
        let fresh = self.groups.get(group).and_then(|group| group.as_ref()?.0[tile].as_ref()).is_none().then(fresh);
        self.groups.resize(self.columns.div_ceil(TILE * GROUP) * self.rows().div_ceil(TILE * GROUP), None);
        let group = Arc::make_mut(
            self.groups[group].get_or_insert_with(|| Arc::new(TileGroup([const { None }; GROUP * GROUP]))),
        );
        group.0[tile] = group.0[tile].take().or(fresh);
        if let Some(tile) = group.0[tile].as_mut().map(Arc::make_mut) {
            tile.heights[place] = height;
            tile.top =
                if old == tile.top { tile.heights.into_iter().fold(f64::MIN, max) } else { max(tile.top, height) };
        }
    }

    fn tiles(&self) -> impl Iterator<Item = ([usize; 2], &Tile)> {
        let across = self.columns.div_ceil(TILE * GROUP);
        let groups = self.groups.iter().enumerate().filter_map(|(place, group)| Some((place, group.as_ref()?)));
        groups.flat_map(move |(group, tiles)| {
            let corner = move |tile: usize| {
                [group % across * GROUP + tile % GROUP, group / across * GROUP + tile / GROUP].map(|it| it * TILE)
            };
            tiles.0.iter().enumerate().filter_map(move |(tile, it)| Some((corner(tile), &**it.as_ref()?)))
        })
    }

    /// No sample that has been changed is higher.
    pub fn top(&self) -> f64 {
        self.tiles().map(|(_, tile)| tile.top).fold(f64::MIN, max)
    }

    /// The column, the row and the height of each sample that is not as it was made.
    pub fn changes(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let all = self.tiles().flat_map(|([x, z], tile)| {
            (0..TILE * TILE).map(move |place| (x + place % TILE, z + place / TILE, tile.heights[place]))
        });
        all.filter(|&(column, row, height)| {
            column < self.columns && self.base.get(row * self.columns + column).is_some_and(|&old| old != height)
        })
    }
}
