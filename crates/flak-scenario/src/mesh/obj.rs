//! Wavefront OBJ: vertices, faces, and the names of objects, groups and materials. The .mtl file is never read.

use std::collections::BTreeMap;

use super::{Model, Node, Piece, at_most, checked_name, within_limit};
use crate::error::{Error, Result};
use crate::limits;
use crate::read::text;

#[derive(Default)]
struct Reader<'a> {
    vertices: Vec<[f64; 3]>,
    nodes: Vec<Node>,
    object: Option<usize>,
    node: Option<usize>,
    material: Option<&'a str>,
    faces: BTreeMap<(usize, Option<&'a str>), Vec<[u32; 3]>>,
    triangles: usize,
    cutting: usize,
}

pub(super) fn read(bytes: &[u8]) -> Result<Model> {
    let text = text::decode(bytes)?;
    // A backslash continues a line. Its line break becomes a blank that can still be counted.
    let text = text.replace("\\\n", "\r");
    let mut reader = Reader::default();
    let mut number = 1;
    for line in text.split('\n') {
        reader.line(line).map_err(|error| error.about(format_args!("line {number}")))?;
        number += 1 + line.matches('\r').count();
    }
    let pieces = reader.faces.into_iter().map(|((node, material), mut triangles)| {
        let mut used = triangles.as_flattened().to_vec();
        used.sort_unstable();
        used.dedup();
        for index in triangles.as_flattened_mut() {
            *index = used.partition_point(|used| used < index) as u32;
        }
        let vertices = used.iter().map(|&index| reader.vertices[index as usize]).collect();
        Piece { node, material: material.map(str::to_owned), vertices, triangles }
    });
    Ok(Model { pieces: pieces.collect(), nodes: reader.nodes, bones: Vec::new() })
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str) -> Result<()> {
        let line = line.trim();
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let mut words = rest.split('#').next().unwrap_or("").split_whitespace();
        match keyword {
            "v" => {
                let mut vertex = [0.0; 3];
                for x in &mut vertex {
                    let word = words.next().ok_or_else(|| cut_off("a vertex has fewer than 3 numbers"))?;
                    let number = word.replace(',', ".").parse().ok().filter(|x: &f64| x.is_finite());
                    *x = number.ok_or_else(|| Error::new(format!("`{word}` is not a finite number")))?;
                }
                self.vertices.push(vertex);
                within_limit(self.vertices.len())?;
            }
            "f" => {
                let corners =
                    words.take(limits::CORNERS + 1).map(|word| self.corner(word)).collect::<Result<Vec<_>>>()?;
                self.face(&corners)?;
            }
            "o" => self.object = Some(self.open(checked_name(rest.trim())?, None)),
            "g" if rest.trim().is_empty() => self.node = self.object,
            "g" => _ = self.open(checked_name(rest.trim())?, self.object),
            "usemtl" => self.material = Some(checked_name(rest.trim())?),
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, parent: Option<usize>) -> usize {
        self.nodes.push(Node { name: name.to_owned(), parent });
        *self.node.insert(self.nodes.len() - 1)
    }

    /// The vertex of `v`, `v/vt` or `v/vt/vn`, which counts from 1, or back from the latest if it is negative.
    fn corner(&self, word: &str) -> Result<u32> {
        let count = self.vertices.len() as i64;
        let number = word.split('/').next().and_then(|number| number.parse::<i64>().ok());
        let number = number.ok_or_else(|| Error::new(format!("`{word}` is not a vertex's number")))?;
        let index = if number < 0 { count + number } else { number - 1 };
        if !(0..count).contains(&index) {
            return Err(Error::new(format!("a face uses vertex {number}, but {count} come before it")));
        }
        Ok(index as u32)
    }

    fn face(&mut self, corners: &[u32]) -> Result<()> {
        if corners.len() < 3 {
            return Err(cut_off("a face has fewer than 3 corners"));
        }
        if corners.len() > limits::CORNERS {
            return Err(Error::new(format!("a face has more than {} corners", limits::CORNERS)));
        }
        self.triangles += corners.len() - 2;
        within_limit(self.triangles)?;
        let node = self.node.unwrap_or_else(|| self.open("default", None));
        let triangles = self.faces.entry((node, self.material)).or_default();
        match concave(corners, &self.vertices) {
            Some(flat) => {
                self.cutting += corners.len() * corners.len();
                if self.cutting > limits::CUTTING {
                    let hint = "triangulate it when you export it".to_owned();
                    return Err(Error::new("it has too many concave faces with so many corners").with_hint(hint));
                }
                triangles.extend(cut(&flat).map(|triangle| triangle.map(|place| corners[place])));
            }
            None => triangles.extend(corners[1..].windows(2).map(|edge| [corners[0], edge[0], edge[1]])),
        }
        at_most(self.faces.len(), limits::MESH_PIECES, "groups")
    }
}

/// The outline in its own plane of a face that a fan from its first corner would overrun.
fn concave(corners: &[u32], vertices: &[[f64; 3]]) -> Option<Vec<[f64; 2]>> {
    if corners.len() == 3 {
        return None;
    }
    let points: Vec<_> = corners.iter().map(|&corner| vertices[corner as usize]).collect();
    // In this projection the face runs anticlockwise.
    let mut flat = Vec::new();
    earcut::utils3d::project3d_to_2d(&points, points.len(), &mut flat).then_some(())?;
    (2..flat.len()).any(|i| is_clockwise(&flat, [0, i - 1, i])).then_some(flat)
}

/// The triangles that fill an outline.
fn cut(flat: &[[f64; 2]]) -> impl Iterator<Item = [usize; 3]> {
    let mut corners: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(flat.iter().copied(), &[], &mut corners);
    let triangles = corners.as_chunks().0.to_vec();
    triangles.into_iter().map(|[a, b, c]| if is_clockwise(flat, [a, b, c]) { [a, c, b] } else { [a, b, c] })
}

fn is_clockwise(flat: &[[f64; 2]], triangle: [usize; 3]) -> bool {
    let [a, b, c] = triangle.map(|corner| flat[corner]);
    (b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0])
}

fn cut_off(cause: &str) -> Error {
    Error::new(cause).with_hint("the file may be cut off".to_owned())
}
