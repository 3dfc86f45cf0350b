//! A networked gun: a client predicts it, and the server is authoritative.

use std::fmt;

use super::shooter::ShooterState;
use super::volley::Firing;
use crate::base::stored::bounds::TIME;
use crate::base::{ALLOWANCE, File, FileKind, Reader, Result, Writer, digest_fields, limits, mix};
use crate::collision::Shape;
use crate::model::Netplay;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub netplay: Option<Netplay>,
    /// When it was last restored, on the world's clock. What it does before that time, it has done once already.
    pub restored: f64,
}
digest_fields!(Link: netplay, restored[TIME]);

impl Link {
    /// How far into the past it takes an input, in seconds.
    pub fn earliest(&self, now: f64) -> f64 {
        if self.netplay.is_some() || (self.restored == now && now > 0.0) { -limits::HISTORY } else { 0.0 }
    }

    /// Sees to what a gun did at `time`. `before` is how many shots and events the tick had until then, and `round` is
    /// the gun's key and its count of rounds fired.
    #[inline]
    pub(super) fn amend(&self, time: f64, before: (usize, usize), round: (u64, u64), firing: &mut Firing) {
        if time < self.restored - ALLOWANCE {
            firing.volley.shots.truncate(before.0);
            firing.events.truncate(before.1);
        } else if let Some(Netplay { rewind, for_show }) = self.netplay {
            let late = firing.tick.clock.0 - time;
            let catch_up = if late > 2.0 * ALLOWANCE { late } else { 0.0 };
            for (pellet, (shot, _)) in (0..).zip(&mut firing.volley.shots[before.0..]) {
                let key = [round.0, round.1, pellet].into_iter().fold(1, |key, word| mix(mix(key) ^ word));
                *shot = shot.key(key).rewind(rewind).catch_up(catch_up).for_show(for_show);
            }
        }
    }
}

/// One shooter's gun at one moment: its rounds, action, attachments, recoil and aim, and the inputs that wait for it.
/// See [`World::restore_weapon`](crate::World::restore_weapon).
#[derive(Clone)]
pub struct SavedWeapon {
    pub(crate) time: f64,
    pub(crate) shooter: ShooterState,
}
digest_fields!(SavedWeapon: time[TIME], shooter);

impl SavedWeapon {
    /// The world's time when it was saved.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// As bytes, which every later version of flak reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Writer::default();
        out.add(self);
        out.finish(FileKind::Weapon, |_| false)
    }

    /// Reads them. Any other bytes are refused with [`Error::Unreadable`](crate::Error::Unreadable).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let file = File::open(FileKind::Weapon, bytes, |_| None, Shape::read_asset)?;
        let saved = Reader::new(&file).next(&mut &bytes[file.contents.clone()]).and_then(|saved| saved.read());
        saved.map_err(|flaw| FileKind::Weapon.corrupt(&flaw))
    }
}

impl fmt::Debug for SavedWeapon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedWeapon").field("time", &self.time).finish_non_exhaustive()
    }
}
