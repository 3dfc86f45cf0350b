//! `shape = { mesh = … }`

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use flak::{Bone, Material, Shape};

use super::shape::Solid;
use super::{Loader, adopt};
use crate::error::{Error, Result};
use crate::limits;
use crate::mesh::{Model, Node, Piece, read_bones};
use crate::read::{Table, Value, near_miss};
use crate::resolver::beside;
use crate::units::Quantity::Length;

/// Each file is read once, and bodies that use it in the same way share its shapes.
#[derive(Default)]
pub(super) struct Cache {
    models: BTreeMap<PathBuf, Model>,
    solids: BTreeMap<(PathBuf, Recipe), Vec<Solid>>,
    bones: BTreeMap<PathBuf, Vec<Bone>>,
    /// In all the solids, or vertices where there are more of those.
    triangles: u64,
}

/// How a model is made into shapes. Numbers are held as bits, to be compared.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Recipe {
    scale: [u64; 3],
    skin: Option<u64>,
    nodes: Option<BTreeSet<String>>,
    split: bool,
    /// A node that has one of these for an alias becomes the part of that name.
    parts: BTreeSet<String>,
    /// From the mesh's materials to the scenario's.
    materials: BTreeMap<String, String>,
}

impl Loader<'_> {
    /// An option may stand inside `mesh`, beside it in `shape`, or beside `shape` in its `owner`.
    pub(super) fn mesh(&mut self, value: Value, shape: Table, owner: Table) -> Result<Vec<Solid>> {
        let inner = value.is_table().then(|| value.table()).transpose()?;
        let option = |key| {
            let mut given = inner.into_iter().chain([shape, owner]).filter_map(|table| table.get(key));
            let first = given.next();
            given.next().map_or(Ok(first), |again| Err(again.refuse("is given twice")))
        };
        let mut recipe = Recipe {
            scale: option("scale")?.map_or(Ok([1.0; 3]), scale)?.map(f64::to_bits),
            skin: option("skin")?.map(|skin| skin.positive(Length)).transpose()?.map(f64::to_bits),
            nodes: None,
            split: option("split")?.map_or(Ok(false), Value::boolean)?,
            parts: BTreeSet::new(),
            materials: BTreeMap::new(),
        };
        let file = match inner {
            None => value,
            Some(inner) => match inner.get("file").or(inner.get("path")) {
                Some(file) => inner.forbid(&["vertices", "triangles"], "cannot be given with a file").map(|()| file)?,
                None => {
                    let by_name = ["node", "split", "materials"];
                    [inner, shape, owner].iter().try_for_each(|table| table.forbid(&by_name, "needs a mesh file"))?;
                    let shape = recipe.shape(&[&inline(inner)?]).map_err(|error| value.blame(error))?;
                    return Ok(vec![Solid { shape, mesh: None, node: None, material: None }]);
                }
            },
        };

        let path = beside(&file.source.path, file.string()?);
        let identity = self.resolver.identity(&path);
        let model = match self.meshes.models.entry(identity.clone()) {
            Entry::Occupied(read) => read.into_mut(),
            Entry::Vacant(unread) => {
                unread.insert(Model::load(&path, self.resolver).map_err(|error| file.locate(error))?)
            }
        };
        recipe.nodes = option("node")?.map(|nodes| node_names(nodes, model)).transpose()?;
        if recipe.split {
            recipe.parts = part_names(owner, model);
        }
        if let Some(map) = option("materials")? {
            recipe.materials = material_map(map, model, &mut self.definitions.materials, &self.catalogue.materials)?;
        }
        Ok(match self.meshes.solids.entry((identity, recipe)) {
            Entry::Occupied(made) => made.get().clone(),
            Entry::Vacant(unmade) => {
                let recipe = &unmade.key().1;
                let sizes = recipe.pieces(model).map(|piece| piece.triangles.len().max(piece.vertices.len()) as u64);
                self.meshes.triangles += sizes.sum::<u64>();
                file.keeps_within(self.meshes.triangles, limits::TRIANGLES, "triangles or vertices")?;
                let solids = recipe.solids(model, &path).map_err(|error| file.locate(error))?;
                unmade.insert(solids).clone()
            }
        })
    }

    /// The bones in the file that `file` names.
    pub(super) fn bones(&mut self, file: Value) -> Result<Vec<Bone>> {
        let path = beside(&file.source.path, file.string()?);
        Ok(match self.meshes.bones.entry(self.resolver.identity(&path)) {
            Entry::Occupied(read) => read.get().clone(),
            Entry::Vacant(unread) => {
                unread.insert(read_bones(&path, self.resolver).map_err(|error| file.locate(error))?).clone()
            }
        })
    }
}

impl Recipe {
    fn pieces<'m>(&self, model: &'m Model) -> impl Iterator<Item = &'m Piece> {
        let chosen = self.nodes.as_ref().map(|names| model.under(names));
        model.pieces.iter().filter(move |piece| chosen.as_ref().is_none_or(|chosen| chosen[piece.node]))
    }

    /// One solid for each material, and for each node too if it is split, in the order of the file.
    fn solids(&self, model: &Model, path: &Path) -> Result<Vec<Solid>> {
        let mut groups: Vec<(_, Vec<&Piece>)> = Vec::new();
        let mut places = BTreeMap::new();
        for piece in self.pieces(model) {
            let node = &model.nodes[piece.node];
            let listed = node.aliases.iter().find(|&alias| self.parts.contains(alias));
            let node = self.split.then(|| listed.unwrap_or(&node.name));
            let key = (node, piece.material.as_ref().and_then(|theirs| self.materials.get(theirs)));
            let place = *places.entry(key).or_insert_with(|| {
                groups.push((key, Vec::new()));
                groups.len() - 1
            });
            groups[place].1.push(piece);
        }
        let refuse = |error: Error| error.about(format_args!("mesh `{}`", path.display()));
        if groups.is_empty() {
            return Err(refuse(Error::new("the nodes that `node` names have no triangles")));
        }
        let solids = groups.into_iter().map(|((node, material), pieces)| {
            let shape = self.shape(&pieces).map_err(|error| refuse(error.into()))?;
            Ok(Solid { shape, mesh: Some(path.to_owned()), node: node.cloned(), material: material.cloned() })
        });
        solids.collect()
    }

    fn shape(&self, pieces: &[&Piece]) -> std::result::Result<Shape, flak::Error> {
        let scale = self.scale.map(f64::from_bits);
        let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
        for piece in pieces {
            let first = vertices.len() as u32;
            vertices.extend(piece.vertices.iter().map(|vertex| [0, 1, 2].map(|i| vertex[i] * scale[i])));
            triangles.extend(piece.triangles.iter().map(|triangle| triangle.map(|corner| first + corner)));
        }
        match self.skin {
            Some(skin) => Shape::hollow_mesh(vertices, triangles, f64::from_bits(skin)),
            None => Shape::mesh(vertices, triangles),
        }
    }
}

/// A factor, or the length of one of the file's units, for all axes or for each.
fn scale(value: Value) -> Result<[f64; 3]> {
    let factor = |value: Value| value.positive(Length);
    match value.items().map(factor).collect::<Result<Vec<_>>>()?[..] {
        [all] => Ok([all; 3]),
        [x, y, z] => Ok([x, y, z]),
        _ => Err(value.refuse("must be one number or three")),
    }
}

fn node_names(nodes: Value, model: &Model) -> Result<BTreeSet<String>> {
    let known = || model.nodes.iter().flat_map(Node::names).map(String::as_str);
    let names: BTreeSet<&str> = nodes.items().map(Value::string).collect::<Result<_>>()?;
    let found: BTreeSet<&str> = known().filter(|name| names.contains(name)).collect();
    let name = |node: Value| match node.string()? {
        name if found.contains(name) => Ok(name.to_owned()),
        name => Err(node.locate(near_miss::unknown("node", name, known()))),
    };
    nodes.items().map(name).collect()
}

/// The parts that add to a node of a split mesh, by a name that no part of it would otherwise have.
fn part_names(body: Table, model: &Model) -> BTreeSet<String> {
    let name = |part: Value| {
        let keys = part.entries().ok().filter(|keys| keys.iter().all(|entry| entry.key != "shape"))?;
        keys.into_iter().find(|entry| entry.key == "name")?.as_str().map(str::to_owned)
    };
    let mut names: BTreeSet<String> = body.list("part").filter_map(name).collect();
    model.pieces.iter().for_each(|piece| _ = names.remove(&model.nodes[piece.node].name));
    names
}

/// A table of names, or `true` to pair the names that are the same but for case.
fn material_map(
    map: Value,
    model: &Model,
    own: &mut BTreeMap<String, Material>,
    catalogue: &BTreeMap<String, Material>,
) -> Result<BTreeMap<String, String>> {
    let theirs: BTreeSet<&str> = model.pieces.iter().filter_map(|piece| piece.material.as_deref()).collect();
    let mut pairs = BTreeMap::new();
    match map.as_bool() {
        Some(false) => {}
        Some(true) => {
            for name in theirs {
                let same = own.iter().chain(catalogue).find(|(ours, _)| ours.eq_ignore_ascii_case(name));
                if let Some((ours, material)) = same.map(|(ours, material)| (ours.clone(), material.clone())) {
                    own.insert(ours.clone(), material);
                    pairs.insert(name.to_owned(), ours);
                }
            }
        }
        None => {
            for entry in map.entries()? {
                if !theirs.contains(entry.key) {
                    return Err(entry.locate(near_miss::unknown("mesh material", entry.key, theirs)));
                }
                pairs.insert(entry.key.to_owned(), adopt(entry, "material", own, catalogue)?);
            }
        }
    }
    Ok(pairs)
}

fn inline(table: Table) -> Result<Piece> {
    let vertices = table.get("vertices").ok_or_else(|| table.missing("file"))?;
    let vertices = vertices.items().map(|vertex| vertex.numbers(Length)).collect::<Result<Vec<_>>>()?;
    let last = vertices.len().saturating_sub(1) as u64;
    let triangle = |triangle: Value| {
        let corners = triangle.items().map(|corner| Ok(corner.whole(last)? as u32)).collect::<Result<Vec<_>>>()?;
        corners.try_into().map_err(|_| triangle.refuse("must hold arrays of 3 corners"))
    };
    let triangles = table.need("triangles")?.items().map(triangle).collect::<Result<_>>()?;
    Ok(Piece { node: 0, material: None, vertices, triangles })
}
