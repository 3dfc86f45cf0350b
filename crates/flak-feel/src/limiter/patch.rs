//! The grid of cells over the screen, and how much of each a disc covers.

use crate::{Disc, View};
use std::ops::Range;

pub(super) const COLUMNS: usize = 48;
pub(super) const ROWS: usize = 27;

/// A disc on the grid, which makes it an ellipse. Its units are cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    centre: [f64; 2],
    radii: [f64; 2],
}

impl Patch {
    /// It is half a pixel wider than the disc, for the pixels that the edge cuts.
    pub fn new(disc: Disc, view: &View) -> Self {
        let (across, up) = (COLUMNS as f64 / view.aspect(), ROWS as f64);
        let radius = disc.radius + 0.5 / f64::from(view.pixels[1]);
        let centre = [disc.centre[0] * across + COLUMNS as f64 / 2.0, disc.centre[1] * up + ROWS as f64 / 2.0];
        Self { centre, radii: [radius * across, radius * up] }
    }

    /// The columns and the rows of its box.
    pub fn spans(&self) -> [Range<usize>; 2] {
        [(0, COLUMNS), (1, ROWS)].map(|(axis, cells)| {
            let (centre, radius) = (self.centre[axis], self.radii[axis]);
            ((centre - radius) as usize).min(cells)..((centre + radius).ceil() as usize).min(cells)
        })
    }

    /// Each cell of its box, row by row, with at least the share of that cell that it covers.
    pub fn cells(self) -> impl Iterator<Item = (usize, f64)> {
        let [columns, rows] = self.spans();
        rows.flat_map(move |row| columns.clone().map(move |column| (row * COLUMNS + column, self.cover([column, row]))))
    }

    /// The area of the box round the part of the ellipse that lies in a cell.
    fn cover(&self, cell: [usize; 2]) -> f64 {
        let side = |axis: usize| {
            let other = 1 - axis;
            let gap = ((cell[other] as f64 + 0.5 - self.centre[other]).abs() - 0.5).max(0.0) / self.radii[other];
            let (reach, from) = (self.radii[axis] * (1.0 - gap * gap).max(0.0).sqrt(), cell[axis] as f64);
            ((self.centre[axis] + reach).min(from + 1.0) - (self.centre[axis] - reach).max(from)).max(0.0)
        };
        side(0) * side(1)
    }
}
