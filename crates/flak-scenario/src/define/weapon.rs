//! `[weapon.NAME]` and `[attachment.NAME]`

use std::collections::BTreeMap;

use flak::{Action, Attachment, AttachmentId, FireMode, Grip, Mount, Vec3, Weapon, WeaponId};

use super::{Loader, adopt, named};
use crate::NamedWeapon;
use crate::error::Result;
use crate::read::{Table, Value};
use crate::units::Quantity::Length;

/// Weapons and attachments in the trial world.
#[derive(Default)]
pub(super) struct Tried {
    weapons: BTreeMap<String, WeaponId>,
    attachments: BTreeMap<String, AttachmentId>,
}

impl Loader<'_> {
    /// Reads them all. They come after the ammunition of every file, and weapons after attachments.
    pub(super) fn weapons(&mut self, files: &[Table]) -> Result<()> {
        let entries = |key| files.iter().filter_map(move |file| file.get(key)).map(Value::entries);
        for value in entries("attachment").collect::<Result<Vec<_>>>()?.concat() {
            let attachment = self.attachment(value)?;
            self.definitions.attachments.insert(value.key.to_owned(), attachment);
        }
        // A misfit is told of the catalogue's adapters too.
        for (name, attachment) in self.definitions.attachments.iter().chain(&self.catalogue.attachments) {
            if !self.guns.attachments.contains_key(name) {
                self.guns.attachments.insert(name.clone(), self.trial.add_attachment(attachment.clone())?);
            }
        }
        for value in entries("weapon").collect::<Result<Vec<_>>>()?.concat() {
            let mut weapon = self.weapon(value)?;
            let id = self.try_weapon(&mut weapon, value)?;
            self.guns.weapons.insert(value.key.to_owned(), id);
            self.definitions.weapons.insert(value.key.to_owned(), weapon);
        }
        Ok(())
    }

    /// The weapon that `value` names, and its handle in the trial world.
    pub(super) fn trial_weapon(&mut self, value: Value) -> Result<(String, WeaponId)> {
        let name = adopt(value, "weapon", &mut self.definitions.weapons, &self.catalogue.weapons)?;
        if !self.guns.weapons.contains_key(&name) {
            let id = self.try_weapon(&mut self.definitions.weapons[&name].clone(), value)?;
            self.guns.weapons.insert(name.clone(), id);
        }
        Ok((name.clone(), self.guns.weapons[&name]))
    }

    /// The same for an attachment.
    pub(super) fn trial_attachment(&mut self, value: Value) -> Result<(String, AttachmentId)> {
        let name = adopt(value, "attachment", &mut self.definitions.attachments, &self.catalogue.attachments)?;
        Ok((name.clone(), self.guns.attachments[&name]))
    }

    /// Takes from the catalogue what a weapon names and the file lacks.
    fn try_weapon(&mut self, named: &mut NamedWeapon, value: Value) -> Result<WeaponId> {
        let catalogue = self.catalogue;
        let ammo = self
            .definitions
            .ammo
            .entry(named.ammo.clone())
            .or_insert_with(|| catalogue.ammo[&named.ammo].clone())
            .clone();
        named.weapon.ammo = self.try_ammo(ammo).map_err(|error| value.blame(error))?;
        for name in &named.attachments {
            self.definitions.attachments.entry(name.clone()).or_insert_with(|| catalogue.attachments[name].clone());
        }
        named.weapon.attachments = named.attachments.iter().map(|name| self.guns.attachments[name]).collect();
        self.trial.add_weapon(named.weapon.clone()).map_err(|error| value.blame(error))
    }

    fn weapon(&mut self, value: Value) -> Result<NamedWeapon> {
        let table = value.table()?;
        let base = |base| named(base, "weapon", &self.definitions.weapons, &self.catalogue.weapons).cloned();
        let base = table.maybe("base", base)?;
        let (ammo, is_new) = (table.maybe("ammo", |ammo| self.trial_ammo(ammo))?, base.is_none());
        let NamedWeapon { mut weapon, ammo, mut attachments } = match (base, ammo) {
            (Some(base), None) => base,
            (Some(base), Some((ammo, _))) => NamedWeapon { ammo, ..base },
            (None, Some((ammo, id))) => {
                NamedWeapon { weapon: Weapon::new(id, Action::Semi, 10.0), ammo, attachments: Vec::new() }
            }
            (None, None) => return Err(table.missing("ammo")),
        };
        mechanism(table, &mut weapon)?;
        self.doubt_rate(table, weapon.rate);
        self.doubt_modes(table, &weapon);
        weapon.hand = table.maybe("hand", |hand| grip(hand, weapon.hand))?.unwrap_or(weapon.hand);
        table.set("grips", &mut weapon.grips, |list| {
            list.items().map(|one| grip(one, Grip::new(Vec3::ZERO))).collect()
        })?;

        if is_new {
            weapon.mounts = usual_mounts(weapon.barrel);
            if weapon.chambers > 1 && table.get("magazine").is_none() {
                weapon.magazine = 0;
            }
        }
        table.set("mounts", &mut weapon.mounts, mounts)?;
        let names = |list: Value| list.items().map(|name| Ok(self.trial_attachment(name)?.0)).collect();
        table.set("attachments", &mut attachments, names)?;
        Ok(NamedWeapon { weapon, ammo, attachments })
    }

    /// Guns are usually quoted by the minute, and the fastest fire under 200 rounds a second.
    pub(super) fn doubt_rate(&mut self, table: Table, rate: f64) {
        if let Some(plain) = table.get("rate").filter(|value| value.as_str().is_none() && rate >= 200.0) {
            self.warn(plain, format_args!("`rate` is in rounds a second; for rounds a minute write \"{rate} rpm\""));
        }
    }

    /// A manual action fires no more than its chambers hold.
    fn doubt_modes(&mut self, table: Table, Weapon { action, chambers, modes, .. }: &Weapon) {
        let idle = modes.iter().filter(|_| *action == Action::Manual).find_map(|mode| match mode {
            FireMode::Automatic if *chambers == 1 => Some("automatic mode".to_owned()),
            FireMode::Burst(rounds) if rounds > chambers => Some(format!("burst of {rounds}")),
            _ => None,
        });
        if let Some(mode) = idle {
            let (name, about) = (table.whole.key, table.get("modes").unwrap_or(table.whole));
            self.warn(
                about,
                format_args!("`{name}` has a manual action, so its {mode} fires only {chambers} for each `cock`"),
            );
        }
    }

    fn attachment(&mut self, value: Value) -> Result<Attachment> {
        let table = value.table()?;
        let base =
            |base| named(base, "attachment", &self.definitions.attachments, &self.catalogue.attachments).cloned();
        let mut part = match table.maybe("base", base)? {
            Some(base) => base,
            None => Attachment::new("", table.need("fits")?.string()?),
        };
        part.name = value.key.to_owned();

        table.set("mounts", &mut part.mounts, mounts)?;
        table.fill(&mut part)?;
        flak::World::new(0).add_attachment(part.clone()).map_err(|error| table.blame(error))?;
        Ok(part)
    }
}

fn mechanism(table: Table, weapon: &mut Weapon) -> Result<()> {
    if let Some(action) = table.get("action") {
        weapon.modes.clear();
        weapon.action = match action.word()? {
            "manual" => Action::Manual,
            "semi" => Action::Semi,
            _ => Action::Automatic,
        };
    }
    table.set("modes", &mut weapon.modes, |modes| modes.items().map(mode).collect())?;
    table.fill(weapon)
}

/// Those of a weapon that lists none, which are those that the catalogue's attachments fit.
fn usual_mounts(barrel: f64) -> Vec<Mount> {
    vec![
        Mount::new("dovetail", [0.0, 0.025, 0.0]),
        Mount::new("handguard", [0.6 * barrel, -0.025, 0.0]),
        Mount::new("muzzle", [barrel, 0.0, 0.0]),
        Mount::new("butt", [-0.15, -0.01, 0.0]),
        Mount::new("magazine_well", [0.03, -0.05, 0.0]),
    ]
}

/// A word, or the number of rounds in a burst.
pub(super) fn mode(value: Value) -> Result<FireMode> {
    if value.as_str().is_none() {
        return value.count().map(FireMode::Burst);
    }
    Ok(match value.word()? {
        "burst" => FireMode::Burst(3),
        "automatic" => FireMode::Automatic,
        _ => FireMode::Single,
    })
}

fn mounts(list: Value) -> Result<Vec<Mount>> {
    let mount = |value: Value| {
        if let Some(kind) = value.as_str() {
            return Ok(Mount::new(kind, Vec3::ZERO));
        }
        let table = value.table()?;
        Ok(Mount::new(table.need("kind")?.string()?, table.maybe("at", |at| at.vector(Length))?.unwrap_or_default()))
    };
    list.items().map(mount).collect()
}

fn grip(value: Value, mut grip: Grip) -> Result<Grip> {
    value.table()?.fill(&mut grip).map(|()| grip)
}
