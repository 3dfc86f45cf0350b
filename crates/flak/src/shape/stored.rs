//! Shapes in files. A part holds the number of its shape, and the file holds each shape once.

use super::convex::Convex;
use super::hull::Hull;
use super::{Geometry, Kind, Shape};
use crate::digest::{digest_fields, digest_variants};
use crate::stored::bounds::UNIT;
use crate::stored::{Item, Read, Reader, Stored, Value, Writer, flaw, layout};
use crate::{Vec3, limits};
use std::ops::RangeInclusive;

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
        out.shape(self);
    }

    fn read(value: Value) -> Read<Self> {
        let Item::Shape(number) = value.item else { return value.is_not("a shape") };
        let shape = usize::try_from(number).ok().and_then(|number| value.reader.file.shapes.get(number));
        shape.cloned().map_or_else(|| value.is_not("a shape"), Ok)
    }
}

impl Shape {
    /// A hash of its geometry. Files name a level's meshes and heightfields by it, so for those it must never change.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.0.digest
    }

    /// Whether it is of a kind that a file may leave out.
    pub(crate) fn is_bulky(&self) -> bool {
        !matches!(self.0.kind, Kind::Convex(_))
    }

    pub(crate) fn write_geometry(&self, out: &mut Writer) {
        match (&self.0.kind, self.geometry()) {
            (Kind::Convex(convex), _) => convex.write(out),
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

    pub(crate) fn read_geometry(value: Value) -> Read<Self> {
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
