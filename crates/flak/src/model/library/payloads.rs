//! The check that no shot throws payloads without end, or too many of them.

use super::Library;
use crate::base::{AmmoId, Result, error, limits};
use crate::model::{Ammo, Travel};

impl Library {
    /// Whether all payloads stay within their limits once `ammo` is defined: anew, or in place of `id`.
    pub(super) fn check_payloads(&self, id: Option<AmmoId>, ammo: &Ammo) -> Result {
        let definition = |kind: AmmoId| match self.latest(kind) {
            _ if Some(kind) == id => Ok(ammo),
            version => version.map(|version| self.version(version).ammo),
        };
        check_chain(id, ammo, definition)?;
        // What is changed may be the payload of others.
        let mut others = (0..self.latest.len() as u32).map(AmmoId).filter(|_| id.is_some() && self.has_payloads);
        others.try_for_each(|other| check_chain(Some(other), definition(other)?, definition))
    }

    /// The same for a library from a file.
    pub(super) fn check_stored_payloads(&self) -> Result {
        let definition = |kind: AmmoId| self.latest(kind).map(|version| self.version(version).ammo);
        (0..self.latest.len() as u32).map(AmmoId).try_for_each(|id| check_chain(Some(id), definition(id)?, definition))
    }
}

fn check_chain<'a>(id: Option<AmmoId>, mut shell: &'a Ammo, definition: impl Fn(AmmoId) -> Result<&'a Ammo>) -> Result {
    let refuse = |problem: String| Err(error::invalid("payload", problem));
    let (mut generation, mut thrown, mut fragments) = (1.0, 0.0, 0.0);
    for _ in 0..=limits::PAYLOAD_DEPTH {
        fragments += generation * f64::from(shell.fragments.as_ref().map_or(0, |fragments| fragments.count));
        let Some(payload) = shell.payload else {
            return if thrown > f64::from(limits::PAYLOAD) {
                refuse(format!("would throw {thrown} projectiles in all, and the limit is {}", limits::PAYLOAD))
            } else if fragments > f64::from(limits::FRAGMENTS) {
                refuse(format!("would throw {fragments} fragments in all, and the limit is {}", limits::FRAGMENTS))
            } else {
                Ok(())
            };
        };
        if Some(payload.ammo) == id {
            return refuse("must not contain itself".into());
        }
        (shell, generation) = (definition(payload.ammo)?, generation * f64::from(payload.count));
        thrown += generation;
        if let Travel::Beam(_) = shell.travel {
            return refuse("cannot be a beam".into());
        }
    }
    refuse(format!("must be at most {} deep, one inside another", limits::PAYLOAD_DEPTH))
}
