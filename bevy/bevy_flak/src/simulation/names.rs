//! The names of a world's definitions, from the catalogue and from files.

use flak::{Ammo, AmmoId, AttachmentId, Material, MaterialId, WeaponId, World};
use flak_scenario::{Definitions, Error};
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Names {
    /// In the order in which they first came.
    files: Vec<(String, Definitions)>,
    absorb: Option<MaterialId>,
    materials: BTreeMap<String, MaterialId>,
    ammo: BTreeMap<String, AmmoId>,
    attachments: BTreeMap<String, AttachmentId>,
    weapons: BTreeMap<String, WeaponId>,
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

    pub fn attachment(&self, name: &str) -> Result<AttachmentId, Error> {
        self.attachments.get(name).copied().ok_or_else(|| self.unknown(|file| file.attachment(name).err()))
    }

    pub fn weapon(&self, name: &str) -> Result<WeaponId, Error> {
        self.weapons.get(name).copied().ok_or_else(|| self.unknown(|file| file.weapon(name).err()))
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

    pub fn define(&mut self, name: &str, definitions: Definitions, world: &mut World) -> Result<(), Error> {
        let before = self.files.clone();
        match self.files.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) => *old = definitions,
            None => self.files.push((name.to_owned(), definitions)),
        }
        self.apply(world).inspect_err(|_| {
            self.files = before;
            _ = self.apply(world);
        })
    }

    pub fn forget_ids(&mut self) {
        *self = Self { files: std::mem::take(&mut self.files), ..Self::default() };
    }

    /// The definition of each name that holds, with its file. Every file carries the whole catalogue, and that copy
    /// overrides nothing.
    fn latest<'a, T: PartialEq + 'a, I: Iterator<Item = (&'a str, &'a T)>>(
        files: &'a [(String, Definitions)],
        all: impl Fn(&'a Definitions) -> I,
    ) -> BTreeMap<&'a str, (&'a Definitions, &'a T)> {
        let entries = |file: &'a Definitions| all(file).map(move |(name, it)| (name, (file, it)));
        let catalogue: BTreeMap<_, _> = entries(Definitions::catalogue()).collect();
        let is_copy = |name: &str, it: &T| catalogue.get(name).is_some_and(|&(_, original)| original == it);
        let own = files.iter().flat_map(|(_, file)| entries(file)).filter(|&(name, (_, it))| !is_copy(name, it));
        catalogue.clone().into_iter().chain(own).collect()
    }

    /// Brings a world's definitions up to date. A name that has left its file keeps its last one.
    pub fn apply(&mut self, world: &mut World) -> Result<(), Error> {
        if self.absorb.is_none() {
            self.absorb = Some(world.add_material(Material::absorb())?);
        }
        macro_rules! keep {
            ($ids:ident, $name:ident, $new:expr; $get:ident, $update:ident, $add:ident) => {
                match self.$ids.get($name) {
                    Some(&id) if world.$get(id)? == $new => {}
                    Some(&id) => world.$update(id, $new.clone())?,
                    None => _ = self.$ids.insert($name.to_owned(), world.$add($new.clone())?),
                }
            };
        }
        for (name, (_, material)) in Self::latest(&self.files, Definitions::all_materials) {
            keep!(materials, name, material; material, update_material, add_material);
        }
        self.apply_ammo(world)?;
        for (name, (_, attachment)) in Self::latest(&self.files, Definitions::all_attachments) {
            keep!(attachments, name, attachment; attachment, update_attachment, add_attachment);
        }
        for (name, (_, named)) in Self::latest(&self.files, Definitions::all_weapons) {
            let mut weapon = named.weapon.clone();
            weapon.ammo = self.ammo(&named.ammo)?;
            weapon.attachments =
                named.attachments.iter().map(|name| self.attachment(name)).collect::<Result<_, _>>()?;
            keep!(weapons, name, &weapon; weapon, update_weapon, add_weapon);
        }
        Ok(())
    }

    /// Every name gets its id first, since a payload may name ammunition that comes after it.
    fn apply_ammo(&mut self, world: &mut World) -> Result<(), Error> {
        let latest = Self::latest(&self.files, Definitions::all_ammo);
        for (&name, &(_, ammo)) in &latest {
            if !self.ammo.contains_key(name) {
                self.ammo.insert(name.to_owned(), world.add_ammo(without_payload(ammo))?);
            }
        }
        let mut changed = Vec::new();
        for (name, (file, _)) in latest {
            let (id, new) = (self.ammo[name], file.bound_ammo(name, |thrown| self.ammo.get(thrown).copied())?);
            if *world.ammo(id)? != new {
                changed.push((id, new));
            }
        }

        // The world checks every chain of payloads at each update, and a mix of old and new may loop or be over a limit.
        // So the old payloads come off first, and the new ones go on last.
        let stages: [fn(&Ammo, &Ammo) -> Ammo; 3] =
            [|old, _| without_payload(old), |_, new| without_payload(new), |_, new| new.clone()];
        for stage in stages {
            for (id, new) in &changed {
                let old = world.ammo(*id)?;
                let next = stage(old, new);
                if next != *old {
                    world.update_ammo(*id, next)?;
                }
            }
        }
        Ok(())
    }
}

fn without_payload(ammo: &Ammo) -> Ammo {
    let mut bare = ammo.clone();
    bare.payload = None;
    bare
}
