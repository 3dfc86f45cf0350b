use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use flak::{Ammo, AmmoId, Attachment, AttachmentId, Body, Material, MaterialId, Role, Weapon, WeaponId, World};

use crate::define::{self, labels::Labels};
use crate::error::Error;
use crate::read::near_miss;
use crate::resolver::{Resolver, fetch};
use crate::{NamedBody, NamedWeapon, built_in};

/// Materials, ammunition, weapons and attachments by name.
///
/// ```
/// use flak::{Shot, World};
/// use flak_scenario::Definitions;
///
/// let mut world = World::new(0);
/// let handles = Definitions::catalogue().add_to(&mut world)?;
/// world.fire(Shot::toward(handles.ammo("9mm")?, [0.0, 1.6, 0.0], [25.0, 1.6, 0.0]))?;
/// # Ok::<(), flak_scenario::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Definitions {
    pub(crate) materials: BTreeMap<String, Material>,
    pub(crate) ammo: BTreeMap<String, Ammo>,
    /// The ammunition that each kind with a payload throws.
    pub(crate) payloads: BTreeMap<String, String>,
    pub(crate) weapons: BTreeMap<String, NamedWeapon>,
    pub(crate) attachments: BTreeMap<String, Attachment>,
    pub(crate) labels: Labels,
}

impl Definitions {
    /// Reads the definitions of a file and its includes. Bodies and shots are skipped, with their meshes.
    pub fn load(path: impl AsRef<Path>, mut resolver: impl Resolver) -> Result<Self, Error> {
        let bytes = fetch(&mut resolver, path.as_ref())?;
        Self::from_bytes(path, &bytes, resolver)
    }

    /// As [`load`](Self::load), for a file that is already in memory. `path` names it in errors and anchors its paths.
    pub fn from_bytes(path: impl AsRef<Path>, bytes: &[u8], mut resolver: impl Resolver) -> Result<Self, Error> {
        define::definitions(path.as_ref(), bytes, &mut resolver, Self::catalogue())
    }

    /// The built-in definitions, which every file can name.
    pub fn catalogue() -> &'static Self {
        static CATALOGUE: LazyLock<Definitions> = LazyLock::new(|| {
            let (path, nothing) = (Path::new("catalogue.toml"), Definitions::default());
            define::definitions(path, built_in::CATALOGUE, &mut built_in::read, &nothing)
                .expect("the catalogue is valid")
        });
        &CATALOGUE
    }

    /// The material of this name.
    pub fn material(&self, name: &str) -> Result<&Material, Error> {
        find(&self.materials, "material", name)
    }

    /// The ammunition of this name. A payload in it names ammunition of no world: see [`bound_ammo`](Self::bound_ammo).
    pub fn ammo(&self, name: &str) -> Result<&Ammo, Error> {
        find(&self.ammo, "ammunition", name)
    }

    /// The same, with the handle that `look_up` gives for the name of its payload: ready for [`World::update_ammo`].
    pub fn bound_ammo(&self, name: &str, look_up: impl Fn(&str) -> Option<AmmoId>) -> Result<Ammo, Error> {
        let mut ammo = self.ammo(name)?.clone();
        if let Some((payload, thrown)) = ammo.payload.as_mut().zip(self.payloads.get(name)) {
            let unknown = || near_miss::unknown("ammunition", thrown, self.ammo.keys().map(String::as_str));
            payload.ammo = look_up(thrown).ok_or_else(unknown)?;
        }
        Ok(ammo)
    }

    /// Adds each kind of ammunition, so that payloads then have handles to name.
    pub(crate) fn add_ammo_without_payloads(&self, world: &mut World) -> Result<BTreeMap<String, AmmoId>, Error> {
        let add = |(name, ammo): (&String, &Ammo)| {
            let mut bare = ammo.clone();
            bare.payload = None;
            Ok((name.clone(), world.add_ammo(bare)?))
        };
        self.ammo.iter().map(add).collect()
    }

    /// Every material, in the order of the names.
    pub fn all_materials(&self) -> impl Iterator<Item = (&str, &Material)> {
        self.materials.iter().map(|(name, material)| (name.as_str(), material))
    }

    /// Every kind of ammunition, in the order of the names.
    pub fn all_ammo(&self) -> impl Iterator<Item = (&str, &Ammo)> {
        self.ammo.iter().map(|(name, ammo)| (name.as_str(), ammo))
    }

    /// The weapon of this name.
    pub fn weapon(&self, name: &str) -> Result<&NamedWeapon, Error> {
        find(&self.weapons, "weapon", name)
    }

    /// The attachment of this name.
    pub fn attachment(&self, name: &str) -> Result<&Attachment, Error> {
        find(&self.attachments, "attachment", name)
    }

    /// Every weapon, in the order of the names.
    pub fn all_weapons(&self) -> impl Iterator<Item = (&str, &NamedWeapon)> {
        self.weapons.iter().map(|(name, weapon)| (name.as_str(), weapon))
    }

    /// Every attachment, in the order of the names.
    pub fn all_attachments(&self) -> impl Iterator<Item = (&str, &Attachment)> {
        self.attachments.iter().map(|(name, attachment)| (name.as_str(), attachment))
    }

    /// What the file calls a role.
    pub fn role_name(&self, role: Role) -> Option<&str> {
        self.labels.role_name(role)
    }

    /// What the file calls a team, if it gave a name and not a number.
    pub fn team_name(&self, team: u32) -> Option<&str> {
        self.labels.team_name(team)
    }

    /// The bit of a layer that the file names, for [`Body::layers`].
    pub fn layer(&self, name: &str) -> Option<u32> {
        self.labels.layer(name)
    }

    /// Adds them all to a world.
    pub fn add_to(&self, world: &mut World) -> Result<Handles, Error> {
        let absorb = world.add_material(Material::absorb())?;
        let (materials, ammo, weapons, attachments) = Default::default();
        let mut handles = Handles { absorb, materials, ammo, weapons, attachments };
        for (name, material) in &self.materials {
            handles.materials.insert(name.clone(), world.add_material(material.clone())?);
        }
        handles.ammo = self.add_ammo_without_payloads(world)?;
        for name in self.payloads.keys() {
            world.update_ammo(handles.ammo(name)?, self.bound_ammo(name, |thrown| handles.ammo(thrown).ok())?)?;
        }
        for (name, attachment) in &self.attachments {
            handles.attachments.insert(name.clone(), world.add_attachment(attachment.clone())?);
        }
        for (name, named) in &self.weapons {
            let id = world.add_weapon(handles.weapon_from(named)?);
            handles
                .weapons
                .insert(name.clone(), id.map_err(|error| Error::from(error).about(format_args!("`{name}`")))?);
        }
        Ok(handles)
    }
}

/// What [`Definitions`] are called in one world.
#[derive(Clone, Debug)]
pub struct Handles {
    absorb: MaterialId,
    materials: BTreeMap<String, MaterialId>,
    pub(crate) ammo: BTreeMap<String, AmmoId>,
    pub(crate) weapons: BTreeMap<String, WeaponId>,
    attachments: BTreeMap<String, AttachmentId>,
}

impl Handles {
    /// The material of this name.
    pub fn material(&self, name: &str) -> Result<MaterialId, Error> {
        find(&self.materials, "material", name).copied()
    }

    /// The ammunition of this name.
    pub fn ammo(&self, name: &str) -> Result<AmmoId, Error> {
        find(&self.ammo, "ammunition", name).copied()
    }

    /// The weapon of this name.
    pub fn weapon(&self, name: &str) -> Result<WeaponId, Error> {
        find(&self.weapons, "weapon", name).copied()
    }

    /// The attachment of this name.
    pub fn attachment(&self, name: &str) -> Result<AttachmentId, Error> {
        find(&self.attachments, "attachment", name).copied()
    }

    /// A weapon with this world's ammunition and attachments, ready for [`World::update_weapon`].
    pub fn weapon_from(&self, named: &NamedWeapon) -> Result<Weapon, Error> {
        let mut weapon = named.weapon.clone();
        weapon.ammo = self.ammo(&named.ammo)?;
        weapon.attachments = named.attachments.iter().map(|name| self.attachment(name)).collect::<Result<_, _>>()?;
        Ok(weapon)
    }

    /// One of a scenario's bodies, made of this world's materials and ready for [`World::add_body`].
    pub fn body(&self, named: &NamedBody) -> Result<Body, Error> {
        let mut body = named.body.clone();
        body.parts.iter_mut().zip(&named.parts).try_for_each(|(part, named)| self.bind(part, named))?;
        Ok(body)
    }

    /// Gives a part the material and the burst that it names.
    pub(crate) fn bind(&self, part: &mut flak::Part, named: &crate::NamedPart) -> Result<(), Error> {
        part.material = named.material.as_deref().map_or(Ok(self.absorb), |name| self.material(name))?;
        part.burst = named.burst.as_deref().map(|name| self.ammo(name)).transpose()?;
        Ok(())
    }
}

fn find<'a, T>(named: &'a BTreeMap<String, T>, what: &str, name: &str) -> Result<&'a T, Error> {
    named.get(name).ok_or_else(|| near_miss::unknown(what, name, named.keys().map(String::as_str)))
}
