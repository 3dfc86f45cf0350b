//! Roles, teams and layers, which are names in a file and numbers in a world.

use flak::Role;

use crate::error::Result;
use crate::limits::LABELS;
use crate::read::{Value, near_miss};

/// The first spelling of each role is the one that is printed.
const ROLES: [(&str, Role); 7] = [
    ("power", Role::Power),
    ("weapon", Role::Weapon),
    ("propulsion", Role::Propulsion),
    ("steering", Role::Steering),
    ("sensor", Role::Sensor),
    ("armour", Role::Armour),
    ("armor", Role::Armour),
];
/// Named teams are numbered from here up, and numbered ones stay below.
const FIRST_NAMED_TEAM: u32 = 1 << 31;

/// The names of each kind, in the order in which they were first used.
#[derive(Clone, Debug, Default)]
pub(crate) struct Labels {
    roles: Vec<String>,
    teams: Vec<String>,
    layers: Vec<String>,
}

impl Labels {
    pub fn role(&mut self, value: Value) -> Result<Role> {
        let name = value.string()?;
        match ROLES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(&(_, role)) => Ok(role),
            None => number(&mut self.roles, value, LABELS).map(Role::Custom),
        }
    }

    pub fn role_name(&self, role: Role) -> Option<&str> {
        match role {
            Role::Custom(number) => self.roles.get(number as usize).map(String::as_str),
            _ => ROLES.iter().find(|(_, known)| *known == role).map(|(name, _)| *name),
        }
    }

    /// The built-in role that a game's own looks like a slip for.
    pub fn role_like(name: &str) -> Option<&'static str> {
        near_miss::nearest(name, &ROLES.map(|(name, _)| name))
    }

    pub fn team(&mut self, value: Value) -> Result<u32> {
        match value.as_str() {
            Some(name) => match name.trim().parse() {
                Ok(team) if team < FIRST_NAMED_TEAM => Ok(team),
                _ => Ok(FIRST_NAMED_TEAM + number(&mut self.teams, value, LABELS)?),
            },
            None => Ok(value.whole((FIRST_NAMED_TEAM - 1).into())? as u32),
        }
    }

    pub fn team_name(&self, team: u32) -> Option<&str> {
        self.teams.get(team.checked_sub(FIRST_NAMED_TEAM)? as usize).map(String::as_str)
    }

    /// A number is the bits themselves. A list holds names, and the numbers of layers from 1 to 32.
    pub fn layers(&mut self, value: Value) -> Result<u32> {
        if !value.is_array() && value.as_str().is_none() {
            return value.count();
        }
        let mut bits = 0;
        for layer in value.items() {
            bits |= match layer.as_str() {
                Some(name) => match self.layer(name) {
                    Some(bit) => bit,
                    None => 1 << (31 - number(&mut self.layers, layer, 31)?),
                },
                None => match layer.whole(32) {
                    Ok(number @ 1..) => 1 << (number - 1),
                    _ => return Err(layer.refuse("must list names, or numbers from 1 to 32")),
                },
            };
        }
        Ok(bits)
    }

    /// Named layers take bits from the top down, out of the way of the low numbers.
    pub fn layer(&self, name: &str) -> Option<u32> {
        match name {
            "default" => Some(1),
            "all" => Some(u32::MAX),
            _ => self.layers.iter().position(|layer| layer == name).map(|index| 1 << (31 - index)),
        }
    }
}

fn number(names: &mut Vec<String>, value: Value, limit: usize) -> Result<u32> {
    let name = value.string()?;
    let index = names.iter().position(|known| known == name).unwrap_or(names.len());
    if index == limit {
        return Err(value.refuse(format_args!("is one name too many: a scenario may have {limit} of its kind")));
    }
    if index == names.len() {
        names.push(name.to_owned());
    }
    Ok(index as u32)
}
