//! From TOML tables to flak's definitions. Each file here reads one kind of table.

mod ammo;
mod arms;
mod balance;
mod body;
mod change;
mod edit;
mod environment;
mod files;
mod kinds;
pub(crate) mod labels;
mod material;
mod mesh;
mod missile;
mod part;
mod payload;
mod physics;
mod places;
mod shape;
mod shell;
mod shooter;
mod shot;
mod unit;
mod weapon;

use std::collections::BTreeMap;
use std::path::Path;

use flak::{Environment, Material, MaterialId, World, limits};

use crate::error::{Error, Result};
use crate::player::clock::{self, Clock};
use crate::read::{Table, Value, near_miss};
use crate::resolver::Resolver;
use crate::units::Quantity;
use crate::{Definitions, Scenario};

/// The most warnings that are kept.
const MAX_WARNINGS: usize = 100;

struct Loader<'a> {
    resolver: &'a mut dyn Resolver,
    catalogue: &'a Definitions,
    definitions: Definitions,
    /// Everything is tried on this world as it is read, so that what the library refuses is traced to its line.
    trial: World,
    /// What every part is made of until it is put in another world.
    stand_in: MaterialId,
    /// In all the bodies so far.
    part_count: u64,
    /// The ammunition that shots and parts have named, in that world.
    tried: BTreeMap<String, flak::AmmoId>,
    guns: weapon::Tried,
    meshes: mesh::Cache,
    warnings: Vec<String>,
}

pub(crate) fn definitions(
    path: &Path,
    bytes: &[u8],
    resolver: &mut dyn Resolver,
    catalogue: &Definitions,
) -> Result<Definitions> {
    let store = files::Store::default();
    let files = files::gather(path, bytes, resolver, &store)?;
    let files = files.tables()?;
    Ok(Loader::new(&files, resolver, catalogue)?.definitions)
}

pub(crate) fn scenario(
    path: &Path,
    bytes: &[u8],
    resolver: &mut dyn Resolver,
    changes: &[(&str, &str)],
) -> Result<Scenario> {
    let store = files::Store::default();
    let mut files = files::gather(path, bytes, resolver, &store)?;
    changes.iter().try_for_each(|(key, value)| files.change(key, value))?;
    let files = files.tables()?;
    let mut loader = Loader::new(&files, resolver, Definitions::catalogue())?;

    let (mut seed, mut duration, mut tick_rate, mut threads) = (0, None, 60.0, 1);
    let (mut environment, mut teams) = (Environment::default(), crate::arms::Teams::default());
    for &file in &files {
        file.set("seed", &mut seed, |seed| seed.whole(u64::MAX))?;
        file.set("duration", &mut duration, |value| Ok(Some((value.positive(Quantity::Time)?, value))))?;
        file.set("tick_rate", &mut tick_rate, |value| {
            clock::checked_rate(value.number(Quantity::Frequency)?).map_err(|error| value.locate(error))
        })?;
        file.set("threads", &mut threads, |threads| Ok(threads.whole(limits::THREADS as u64)? as usize))?;
        file.maybe("environment", |value| loader.environment(value, &mut environment))?;
        file.maybe("teams", |value| loader.teams(value, &mut teams))?;
    }
    if let Some((duration, value)) = duration {
        Clock::new(duration, tick_rate).map_err(|error| value.locate(error))?;
    }
    let duration = duration.map(|(duration, _)| duration);

    let all = |key| files.iter().flat_map(move |file| file.list(key));
    let (bodies, jumps) = loader.bodies(all("body"))?;
    let edits = loader.edits(all("body"), &bodies)?;
    let volleys = loader.volleys(all("shot"), &bodies, duration)?;
    let missiles = loader.missiles(&files)?;
    let arms = loader.arms(all("body"), &bodies, &missiles)?;
    let launches = loader.launches(all("launch"), &bodies, &missiles, duration)?;
    loader.trial.set_environment(environment)?;
    let shooter_script = loader.shooters(all("shooter"), &bodies, duration)?;
    let balance = loader.balance(&files, &bodies)?;
    let physics = loader.physics(&files, all("body"), &bodies, duration)?;
    let Loader { definitions, warnings, .. } = loader;
    let path = path.to_owned();
    Ok(Scenario {
        seed,
        duration,
        tick_rate,
        balance,
        threads,
        environment,
        path,
        definitions,
        bodies,
        jumps,
        edits,
        volleys,
        teams,
        arms,
        missiles,
        launches,
        shooter_script,
        physics,
        warnings,
    })
}

impl<'a> Loader<'a> {
    /// Reads the definitions. A name that is defined again takes its later meaning.
    fn new(files: &[Table], resolver: &'a mut dyn Resolver, catalogue: &'a Definitions) -> Result<Self> {
        let mut trial = World::new(0);
        let mut loader = Self {
            resolver,
            catalogue,
            definitions: Definitions::default(),
            stand_in: trial.add_material(Material::absorb())?,
            trial,
            part_count: 0,
            tried: BTreeMap::new(),
            guns: weapon::Tried::default(),
            meshes: mesh::Cache::default(),
            warnings: Vec::new(),
        };
        let mut all_ammo = Vec::new();
        for file in files {
            for value in file.maybe("material", Value::entries)?.unwrap_or_default() {
                let material = loader.material(value)?;
                loader.definitions.materials.insert(value.key.to_owned(), material);
            }
            for value in file.maybe("ammo", Value::entries)?.unwrap_or_default() {
                let ammo = loader.ammo(value)?;
                loader.definitions.ammo.insert(value.key.to_owned(), ammo);
                all_ammo.push(value);
            }
        }
        loader.bind_payloads(&all_ammo)?;
        for file in files {
            let materials = file.maybe("material", Value::entries)?.unwrap_or_default();
            materials.into_iter().try_for_each(|value| loader.doubt_kinds(value.table()?))?;
        }
        loader.weapons(files)?;
        Ok(loader)
    }

    fn warn(&mut self, about: Value, warning: impl std::fmt::Display) {
        if self.warnings.len() < MAX_WARNINGS {
            let line = about.locate(Error::new("")).line().unwrap_or(1);
            self.warnings.push(format!("{}:{line}: {warning}", about.source.path.display()));
        }
    }
}

/// The definition that `value` names: the file's own, or else the catalogue's.
fn named<'d, T>(
    value: Value,
    what: &str,
    own: &'d BTreeMap<String, T>,
    catalogue: &'d BTreeMap<String, T>,
) -> Result<&'d T> {
    let name = value.string()?;
    own.get(name).or_else(|| catalogue.get(name)).ok_or_else(|| {
        let known = own.keys().chain(catalogue.keys().filter(|name| !own.contains_key(*name)));
        value.locate(near_miss::unknown(what, name, known.map(String::as_str)))
    })
}

/// The name in `value`, whose definition is copied from the catalogue if the file has none.
fn adopt<T: Clone>(
    value: Value,
    what: &str,
    own: &mut BTreeMap<String, T>,
    catalogue: &BTreeMap<String, T>,
) -> Result<String> {
    let name = value.string()?;
    if !own.contains_key(name) {
        own.insert(name.to_owned(), named(value, what, own, catalogue)?.clone());
    }
    Ok(name.to_owned())
}
