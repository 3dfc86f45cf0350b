//! Definitions and scenarios from TOML, on disk or in memory.

use super::*;
use flak_scenario::{FileSystem, NamedBody, Resolver};
use std::io;
use std::path::{Component, Path, PathBuf};

#[object(flak_scenario::Definitions)]
pub struct Definitions(flak_scenario::Definitions);

/// What a file's definitions are called in one world.
#[object(flak_scenario::Handles)]
pub struct Handles(flak_scenario::Handles);

/// A scenario file, read and checked: definitions, bodies with their meshes, and what is fired at them.
#[object(flak_scenario::Scenario)]
pub struct Scenario(flak_scenario::Scenario);

/// A file that the game has read itself, such as from its own archive.
#[view]
pub struct MemoryFile {
    /// What errors and other files call it, with `/` between folders.
    path: Text,
    /// What is in it.
    bytes: List<u8>,
}

/// The path of the first of these files, and a resolver that has them all.
fn archive(files: &Many<MemoryFile>) -> Result<(PathBuf, impl Resolver)> {
    let tidy = |path: String| Path::new(&path).components().filter(|step| *step != Component::CurDir).collect();
    let mut all: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    files.each(|_, file| {
        all.push((tidy(file.path.take()?.replace('\\', "/")), file.bytes.take()?));
        Ok(())
    })?;
    let first = all.first().ok_or_else(|| Error::invalid("`files` is empty"))?.0.clone();
    Ok((first, move |path: &Path| {
        let file = all.iter().find(|(known, _)| known == path);
        file.map(|(_, bytes)| bytes.clone()).ok_or_else(|| io::Error::from(io::ErrorKind::NotFound))
    }))
}

#[export]
impl Definitions {
    fn load(path: Text) -> Result<Ref<Definitions>> {
        Ok(Ref::wrap(flak_scenario::Definitions::load(path.take()?, FileSystem)?))
    }

    /// Reads the definitions of the first file. The others are for it to include.
    fn from_files(files: Many<MemoryFile>) -> Result<Ref<Definitions>> {
        let (first, archive) = archive(&files)?;
        Ok(Ref::wrap(flak_scenario::Definitions::load(first, archive)?))
    }

    /// Reads the definitions in a string of TOML, which can include nothing.
    fn parse(toml: Text) -> Result<Ref<Definitions>> {
        let nothing = |_: &Path| Err(io::Error::from(io::ErrorKind::NotFound));
        Ok(Ref::wrap(flak_scenario::Definitions::from_bytes("text", toml.take()?.as_bytes(), nothing)?))
    }

    fn catalogue() -> Ref<Definitions> {
        Give::give(flak_scenario::Definitions::catalogue())
    }

    fn material(&self, name: Text) -> Result<Material> {
        Ok(Give::give(self.0.material(&name.take()?)?))
    }

    fn ammo(&self, name: Text) -> Result<Ammo> {
        Ok(Give::give(self.0.ammo(&name.take()?)?))
    }

    fn attachment(&self, name: Text) -> Result<Attachment> {
        Ok(Give::give(self.0.attachment(&name.take()?)?))
    }

    /// The weapon of this name, with the ammunition and attachments of the world that `handles` are from. With
    /// `update_weapon` and the like, a game can take in a file again while it runs.
    fn weapon(&self, name: Text, handles: Ref<Handles>) -> Result<Weapon> {
        handles.read(|handles| Ok(Give::give(&handles.0.weapon_from(self.0.weapon(&name.take()?)?)?)))
    }

    /// The names of the materials, in order.
    fn material_names(&self, names: Out<Text>) -> Result {
        names.fill_with(self.0.all_materials(), |(name, _)| Text::give(name))
    }

    /// The names of the kinds of ammunition, in order.
    fn ammo_names(&self, names: Out<Text>) -> Result {
        names.fill_with(self.0.all_ammo(), |(name, _)| Text::give(name))
    }

    /// The names of the weapons, in order.
    fn weapon_names(&self, names: Out<Text>) -> Result {
        names.fill_with(self.0.all_weapons(), |(name, _)| Text::give(name))
    }

    /// The names of the attachments, in order.
    fn attachment_names(&self, names: Out<Text>) -> Result {
        names.fill_with(self.0.all_attachments(), |(name, _)| Text::give(name))
    }

    fn layer(&self, name: Text) -> Result<Option<u32>> {
        Ok(self.0.layer(&name.take()?))
    }

    fn team_name(&self, team: u32) -> Option<Text> {
        self.0.team_name(team).map(Text::give)
    }

    fn role_name(&self, role: Role) -> Result<Option<Text>> {
        Ok(self.0.role_name(role.take()?).map(Text::give))
    }

    fn add_to(&self, world: Ref<World>) -> Result<Ref<Handles>> {
        world.write(|world| Ok(Ref::wrap(self.0.add_to(world.core_mut()?)?)))
    }
}

#[export]
impl Handles {
    fn material(&self, name: Text) -> Result<MaterialId> {
        Ok(Give::give(&self.0.material(&name.take()?)?))
    }

    fn ammo(&self, name: Text) -> Result<AmmoId> {
        Ok(Give::give(&self.0.ammo(&name.take()?)?))
    }

    fn weapon(&self, name: Text) -> Result<WeaponId> {
        Ok(Give::give(&self.0.weapon(&name.take()?)?))
    }

    fn attachment(&self, name: Text) -> Result<AttachmentId> {
        Ok(Give::give(&self.0.attachment(&name.take()?)?))
    }
}

impl Scenario {
    fn named(&self, name: Text) -> Result<&NamedBody> {
        let name = name.take()?;
        let named = self.0.bodies().iter().find(|body| body.name == name);
        named.ok_or_else(|| Error::invalid(format_args!("the scenario has no body `{name}`")))
    }

    /// Gives `body` the turrets, umbrellas and pilot that the file gives `named`.
    fn arm(&self, named: &NamedBody, handles: &Handles, world: &mut flak::World, body: flak::BodyId) -> Result {
        for (_, part, fires, turret) in self.0.turrets().filter(|(owner, ..)| owner.name == named.name) {
            let mut turret = turret.clone();
            match &mut turret.weapon {
                Some(weapon) => *weapon = handles.0.weapon(fires)?,
                None => turret.ammo = handles.0.ammo(fires)?,
            }
            world.add_turret(
                body.part(named.parts.iter().take_while(|other| other.name != part.name).count()),
                turret,
            )?;
        }
        for (_, umbrella) in self.0.umbrellas().filter(|(owner, _)| owner.name == named.name) {
            world.add_umbrella(body, umbrella.clone())?;
        }
        let mut pilots = self.0.pilots().filter(|(owner, _)| owner.name == named.name);
        Ok(pilots.try_for_each(|(_, pilot)| world.add_pilot(body, pilot.clone()))?)
    }
}

#[export]
impl Scenario {
    fn load(path: Text) -> Result<Ref<Scenario>> {
        Ok(Ref::wrap(flak_scenario::Scenario::load(path.take()?, FileSystem)?))
    }

    /// Reads the first file. The others are its includes and meshes.
    fn from_files(files: Many<MemoryFile>) -> Result<Ref<Scenario>> {
        let (first, archive) = archive(&files)?;
        Ok(Ref::wrap(flak_scenario::Scenario::load(first, archive)?))
    }

    fn built_in(name: Text) -> Result<Ref<Scenario>> {
        Ok(Ref::wrap(flak_scenario::Scenario::built_in(&name.take()?)?))
    }

    fn definitions(&self) -> Ref<Definitions> {
        Give::give(self.0.definitions())
    }

    fn warnings(&self, warnings: Out<Text>) -> Result {
        warnings.fill_with(self.0.warnings(), |warning| Text::give(warning))
    }

    /// The names of its bodies, in the order of the file.
    fn body_names(&self, names: Out<Text>) -> Result {
        names.fill_with(self.0.bodies(), |body| Text::give(&body.name))
    }

    /// One of its bodies, to change and give to its `add_body`.
    fn body(&self, name: Text) -> Result<Body> {
        Ok(Give::give(&self.named(name)?.body))
    }

    /// Adds the parts, turrets, umbrellas and pilot of one of its bodies to a world, as `body`. This is how a game takes
    /// a model from TOML or glTF. `handles` are those of its definitions in that world.
    fn add_body(&self, name: Text, handles: Ref<Handles>, world: Ref<World>, body: &Body) -> Result<BodyId> {
        let (named, mut body) = (self.named(name)?, body.take()?);
        handles.read(|handles| {
            body.parts = handles.0.body(named)?.parts;
            world.write(|world| {
                let world = world.core_mut()?;
                let id = world.add_body(body)?;
                self.arm(named, handles, world, id).inspect_err(|_| _ = world.remove_body(id))?;
                Ok(Give::give(&id))
            })
        })
    }

    /// A new world that plays it, with `play_tick`. One that needs a rigid-body engine is refused.
    fn play(&self) -> Result<Ref<World>> {
        Ok(Ref::new(World::Player(flak_scenario::Player::new(&self.0)?.into())))
    }
}

impl World {
    fn named<'a>(&'a self, name: impl FnOnce(&'a flak_scenario::Player) -> Option<&'a str>) -> Option<Text> {
        let Self::Player(player) = self else { return None };
        name(player).map(Text::give)
    }
}

#[export]
impl World {
    /// What the scenario that this world plays calls a body.
    fn body_name(&self, body: BodyId) -> Result<Option<Text>> {
        body.take().map(|body| self.named(|player| player.body_name(body)))
    }

    /// The same for a part.
    fn part_name(&self, part: PartId) -> Result<Option<Text>> {
        part.take().map(|part| self.named(|player| player.part_name(part)))
    }

    /// The same for ammunition.
    fn ammo_name(&self, ammo: AmmoId) -> Result<Option<Text>> {
        ammo.take().map(|ammo| self.named(|player| player.ammo_name(ammo)))
    }
}
