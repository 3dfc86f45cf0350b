//! Bodies that change: their parts, holes and terrain.

use super::*;

#[definition(flak::Blocks)]
pub struct Blocks;

#[view(flak::Hole)]
pub struct Hole;

#[export]
impl World {
    fn update_body(&mut self, id: BodyId, body: &Body) -> Result;
    fn set_team(&mut self, body: BodyId, team: u32) -> Result;
    fn add_part(&mut self, body: BodyId, part: &Part) -> Result<PartId>;
    fn update_part(&mut self, id: PartId, part: &Part) -> Result;
    fn remove_part(&mut self, part: PartId) -> Result;
    fn detach_part(&mut self, part: PartId) -> Result<BodyId>;

    fn holes(&self, part: PartId, holes: Out<Hole>) -> Result {
        holes.fill(self.core().holes(part.take()?)?)
    }

    /// Sets a patch of a heightfield's samples: rows of `columns` heights, from the sample at `column` and `row`. Rows
    /// and heights are flak's own, along +Z and in metres.
    fn edit_terrain(&mut self, part: PartId, column: Count, row: Count, columns: Count, heights: Many<f64>) -> Result {
        let corner = [column.take()?, row.take()?];
        Ok(self.core_mut()?.edit_terrain(part.take()?, corner, columns.take()?, heights.take()?)?)
    }

    /// The heights of such a patch, row by row, as after a `Reshape` request.
    fn terrain_heights(
        &self,
        part: PartId,
        column: Count,
        row: Count,
        columns: Count,
        rows: Count,
        heights: Out<f64>,
    ) -> Result {
        let shape = self.core().part(part.take()?)?.shape;
        let [column, row, columns, rows] = [column, row, columns, rows].map(|count| count.0 as usize);
        let last = |first: usize, count: usize| first.saturating_add(count.max(1) - 1);
        shape
            .height(last(column, columns), last(row, rows))
            .ok_or_else(|| Error::invalid("that patch is not in a heightfield"))?;
        let samples = (row..row + rows).flat_map(|row| (column..column + columns).map(move |column| (column, row)));
        heights.fill_with(samples, |(column, row)| shape.height(column, row).unwrap_or_default())
    }
}
