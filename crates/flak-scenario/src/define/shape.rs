//! `shape = { … }`

use std::path::PathBuf;

use flak::Shape;

use super::Loader;
use crate::error::Result;
use crate::grammar::SHAPE_KINDS;
use crate::read::{Table, Value};
use crate::units::Quantity::{Length, Number};

/// The shape of one part. A mesh may give several.
#[derive(Clone)]
pub(super) struct Solid {
    pub shape: Shape,
    pub mesh: Option<PathBuf>,
    /// The node that it was split from.
    pub node: Option<String>,
    /// The material that the mesh's own stands for.
    pub material: Option<String>,
}

impl Loader<'_> {
    /// The shape of a body or a part.
    pub(super) fn shape(&mut self, owner: Table) -> Result<Vec<Solid>> {
        let table = owner.need("shape")?.table()?;
        let names = SHAPE_KINDS.names();
        let mut kinds = names.iter().filter_map(|kind| table.get(kind));
        let (Some(value), None) = (kinds.next(), kinds.next()) else {
            return Err(table.whole.refuse(format_args!("must have exactly one of: {}", names.join(", "))));
        };
        if value.key == "mesh" {
            return self.mesh(value, table, owner);
        }
        [table, owner]
            .into_iter()
            .try_for_each(|table| table.forbid(&crate::grammar::MESH_OPTIONS.names(), "is only for a mesh"))?;
        let shape = primitive(value)?.map_err(|error| value.blame(error))?;
        Ok(vec![Solid { shape, mesh: None, node: None, material: None }])
    }
}

/// The outer error is the file's, and the inner one the library's.
fn primitive(value: Value) -> Result<std::result::Result<Shape, flak::Error>> {
    Ok(match value.key {
        "sphere" if value.is_table() => Shape::sphere(value.table()?.need("radius")?.number(Length)?),
        "sphere" => Shape::sphere(value.number(Length)?),
        "box" => Shape::cuboid(value.vector(Length)?),
        "capsule" | "cylinder" => {
            let table = value.table()?;
            let make = if value.key == "capsule" { Shape::capsule } else { Shape::cylinder };
            make(table.need("radius")?.number(Length)?, table.need("height")?.number(Length)?)
        }
        "hull" => Shape::hull(value.items().map(|point| point.vector(Length)).collect::<Result<Vec<_>>>()?),
        "plane" => Shape::plane(value.vector(Number)?),
        _ => return heightfield(value),
    })
}

fn heightfield(value: Value) -> Result<std::result::Result<Shape, flak::Error>> {
    let table = value.table()?;
    let rows = table.need("heights")?;
    let first_row = rows.items().next().filter(|row| row.is_array()).map(|row| row.items().len());
    let columns = table.maybe("columns", |columns| Ok(columns.count()? as usize))?.or(first_row);
    let columns = columns.ok_or_else(|| rows.refuse("must be an array of rows, unless `columns` is given"))?;
    let mut heights = Vec::new();
    for row in rows.items() {
        if first_row.is_some() && row.items().len() != columns {
            return Err(row.refuse(format_args!("has a row of {}, where each must have {columns}", row.items().len())));
        }
        for height in row.items() {
            heights.push(height.number(Length)?);
        }
    }
    let size = match table.get("spacing") {
        Some(spacing) => {
            table.forbid(&["size"], "cannot be given with `spacing`: choose one")?;
            let [x, z] = spacing.pair(Length)?;
            [x * (columns as f64 - 1.0), z * ((heights.len() / columns.max(1)) as f64 - 1.0)]
        }
        None => table.need("size")?.pair(Length)?,
    };
    Ok(Shape::heightfield(columns, heights, size))
}
