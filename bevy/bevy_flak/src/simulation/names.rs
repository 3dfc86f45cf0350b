//! The names of a world's definitions, from the catalogue and from files.

use flak::{AmmoId, Material, MaterialId, World};
use flak_scenario::{Definitions, Error};
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Names {
    /// In the order in which they first came.
    files: Vec<(String, Definitions)>,
    absorb: Option<MaterialId>,
    materials: BTreeMap<String, MaterialId>,
    ammo: BTreeMap<String, AmmoId>,
}

impl Names {
    pub fn absorb(&self) -> MaterialId {
        self.absorb.expect("the names have been applied")
    }

    pub fn ammo(&self, name: &str) -> Result<AmmoId, Error> {
        self.ammo.get(name).copied().ok_or_else(|| self.unknown(|file| file.ammo(name).err()))
    }

    pub fn material(&self, name: &str) -> Result<MaterialId, Error> {
        self.materials.get(name).copied().ok_or_else(|| self.unknown(|file| file.material(name).err()))
    }

    pub fn material_name(&self, material: MaterialId) -> Option<&str> {
        self.materials.iter().find(|&(_, &id)| id == material).map(|(name, _)| name.as_str())
    }

    /// The latest file's word on a name that is missing, which has the near miss.
    fn unknown(&self, ask: impl Fn(&Definitions) -> Option<Error>) -> Error {
        let nothing = Definitions::default();
        let files = self.files.iter().rev().map(|(_, file)| file);
        files.chain([Definitions::catalogue(), &nothing]).find_map(ask).expect("an empty file knows no name")
    }

    pub fn set_file(&mut self, name: &str, definitions: Definitions) {
        match self.files.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) => *old = definitions,
            None => self.files.push((name.to_owned(), definitions)),
        }
    }

    pub fn forget_ids(&mut self) {
        *self = Self { files: std::mem::take(&mut self.files), ..Self::default() };
    }

    /// The definition of each name that holds. Every file carries the whole catalogue, and that copy overrides nothing.
    fn latest<'a, T: PartialEq + 'a, I: Iterator<Item = (&'a str, &'a T)>>(
        files: &'a [(String, Definitions)],
        all: impl Fn(&'a Definitions) -> I,
    ) -> BTreeMap<&'a str, &'a T> {
        let catalogue: BTreeMap<_, _> = all(Definitions::catalogue()).collect();
        let own = files.iter().flat_map(|(_, file)| all(file)).filter(|(name, it)| catalogue.get(name) != Some(it));
        catalogue.clone().into_iter().chain(own).collect()
    }

    /// Brings a world's definitions up to date. A name that has left its file keeps its last one.
    pub fn apply(&mut self, world: &mut World) -> Result<(), Error> {
        if self.absorb.is_none() {
            self.absorb = Some(world.add_material(Material::absorb())?);
        }
        for (name, material) in Self::latest(&self.files, Definitions::all_materials) {
            match self.materials.get(name) {
                Some(&id) if world.material(id)? == material => {}
                Some(&id) => world.update_material(id, material.clone())?,
                None => _ = self.materials.insert(name.to_owned(), world.add_material(material.clone())?),
            }
        }
        for (name, ammo) in Self::latest(&self.files, Definitions::all_ammo) {
            match self.ammo.get(name) {
                Some(&id) if world.ammo(id)? == ammo => {}
                Some(&id) => world.update_ammo(id, ammo.clone())?,
                None => _ = self.ammo.insert(name.to_owned(), world.add_ammo(ammo.clone())?),
            }
        }
        Ok(())
    }
}
