//! Shapes in files. A part holds the number of its shape, and the file holds each shape once.

use std::any::Any;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::convex::Convex;
use super::hull::Hull;
use super::{Geometry, Shape, ShapeData, ShapeKind};
use crate::base::stored::bounds::UNIT;
use crate::base::{
    Asset, Read, Reader, Stored, Token, Value, Vec3, Writer, digest_fields, digest_variants, flaw, layout, limits,
};

const SIZE: RangeInclusive<f64> = 1e-31..=limits::SIZE;

// Their own numbers, since a constructor's arguments would not give the same bits again.
digest_variants!(Convex: Sphere { radius[SIZE] }, Cuboid { half[SIZE] }, Capsule { radius[SIZE], half[0.0..=limits::SIZE] },
    Cylinder { radius[SIZE], half[SIZE] }, Hull(hull), Plane { normal[UNIT] } => check_convex);
digest_fields!(Hull: vertices, triangles, planes => check_hull);

fn is_unit(normal: Vec3) -> bool {
    (normal.length() - 1.0).abs() < 1e-9
}

fn check_convex(convex: &mut Convex, _: &Reader) -> Read {
    if matches!(*convex, Convex::Plane { normal } if !is_unit(normal)) { Err(flaw("a normal is bent")) } else { Ok(()) }
}

fn check_hull(Hull { vertices, triangles, planes }: &mut Hull, _: &Reader) -> Read {
    let is_sound = (4..=limits::HULL_POINTS).contains(&vertices.len())
        && [triangles.len(), planes.len()].iter().all(|len| (4..=2 * limits::HULL_POINTS).contains(len))
        && vertices.iter().all(|vertex| vertex.largest() <= limits::SIZE)
        && triangles.iter().flatten().all(|&corner| (corner as usize) < vertices.len())
        && planes.iter().all(|&(normal, offset)| normal.length() < 1.001 && offset.abs() <= 2.0 * limits::SIZE);
    if is_sound { Ok(()) } else { Err(flaw("a hull is not one")) }
}

impl Stored for Shape {
    fn write(&self, out: &mut Writer) {
        match self.terrain().and_then(|field| Some((field.original.as_ref()?, field))) {
            Some((original, field)) => out.record(layout!(Edited: original changes), |out| {
                out.add(original).list(|out| field.changes().for_each(|change| change.write(out)));
            }),
            None => out.shape(&self.0),
        }
    }

    fn read(value: Value) -> Read<Self> {
        let Token::Shape(number) = value.item else {
            let mut record = value.record()?;
            let is_plain = matches!(record.find("original")?, Some(Value { item: Token::Shape(_), .. }));
            let original: Self = if is_plain { record.get("original")? } else { return value.is_not("a shape") };
            let changes: Vec<(usize, usize, f64)> = record.get("changes")?;
            let is_sound = changes
                .iter()
                .all(|&(column, row, height)| original.height(column, row).is_some() && height.abs() <= limits::SIZE);
            return is_sound
                .then(|| original.with_heights(changes))
                .flatten()
                .ok_or_else(|| flaw("an edit is of no terrain"));
        };
        let shape = usize::try_from(number).ok().and_then(|number| value.reader.file.shapes.get(number));
        let data = shape.and_then(|asset| (asset.clone() as Arc<dyn Any + Send + Sync>).downcast().ok());
        data.map_or_else(|| value.is_not("a shape"), |data| Ok(Self(data)))
    }
}

impl Shape {
    /// It, if it is a mesh or a heightfield: a file may leave those out.
    pub(crate) fn bulky_asset(&self) -> Option<Arc<dyn Asset>> {
        (!matches!(self.0.kind, ShapeKind::Convex(_)))
            .then(|| self.terrain().and_then(|field| field.original.as_ref()).unwrap_or(self).0.clone() as _)
    }

    pub(crate) fn read_asset(value: Value) -> Read<Arc<dyn Asset>> {
        Ok(Self::read_geometry(value)?.0)
    }

    fn read_geometry(value: Value) -> Read<Self> {
        let mut record = value.record()?;
        Ok(match record.names.name.as_str() {
            "Heightfield" => {
                Self::heightfield(record.get("columns")?, record.get::<Vec<f64>>("heights")?, record.get("size")?)?
            }
            "Mesh" => {
                let skin = record.get("skin")?;
                let (vertices, triangles): (Vec<Vec3>, Vec<_>) = (record.get("vertices")?, record.get("triangles")?);
                match skin {
                    Some(skin) => Self::hollow_mesh(vertices, triangles, skin)?,
                    None => Self::mesh(vertices, triangles)?,
                }
            }
            _ => Self::convex(value.read()?),
        })
    }
}

impl Asset for ShapeData {
    fn fingerprint(&self) -> u64 {
        self.digest
    }

    fn write_contents(&self, out: &mut Writer) {
        match (&self.kind, self.kind.geometry()) {
            (ShapeKind::Convex(convex), _) => convex.write(out),
            (_, Geometry::Heightfield { columns, heights, size }) => {
                out.record(layout!(Heightfield: columns size heights), |out| out.add(&columns).add(&size).each(heights))
            }
            (_, Geometry::Mesh { vertices, triangles, skin }) => {
                out.record(layout!(Mesh: skin vertices triangles), |out| {
                    out.add(&skin).each(vertices);
                    out.each(triangles);
                });
            }
            _ => unreachable!("every other geometry is convex"),
        }
    }
}
