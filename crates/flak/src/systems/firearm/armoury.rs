//! A world's weapons and attachments. Snapshots share them.

use std::num::NonZeroU32;

use crate::base::{AttachmentId, CueId, Error, Result, WeaponId, digest_fields, error, limits};
use crate::model::{Attachment, Weapon};

#[derive(Clone, Debug, Default)]
pub(crate) struct Armoury {
    weapons: Vec<Weapon>,
    attachments: Vec<Attachment>,
    /// Every name of a flash or a sound so far.
    cues: Vec<String>,
}
digest_fields!(Armoury: weapons, attachments, cues);

/// Puts a definition at `place`, or at the end, and says where.
fn put<T>(list: &mut Vec<T>, place: Option<u32>, item: T) -> u32 {
    match place {
        Some(place) => list[place as usize] = item,
        None => list.push(item),
    }
    place.unwrap_or(list.len() as u32 - 1)
}

impl Armoury {
    pub fn weapon(&self, id: WeaponId) -> Result<&Weapon> {
        self.weapons.get(id.0 as usize).ok_or(Error::Stale { kind: "weapon" })
    }

    pub fn attachment(&self, id: AttachmentId) -> Result<&Attachment> {
        self.attachments.get(id.0 as usize).ok_or(Error::Stale { kind: "attachment" })
    }

    pub fn attachments(&self) -> &[Attachment] {
        &self.attachments
    }

    pub fn cue(&self, id: CueId) -> Result<&str> {
        self.cues.get(id.0.get() as usize - 1).map(String::as_str).ok_or(Error::Stale { kind: "cue" })
    }

    pub fn cue_named(&self, name: &str) -> Option<CueId> {
        NonZeroU32::new(self.cues.iter().position(|cue| cue == name)? as u32 + 1).map(CueId)
    }

    fn learn(&mut self, names: [&Option<String>; 2]) {
        for name in names.into_iter().flatten() {
            if self.cue_named(name).is_none() {
                self.cues.push(name.clone());
            }
        }
    }

    /// How many weapons and cues it has, to [go back](Self::go_back) to.
    pub fn mark(&self) -> (usize, usize) {
        (self.weapons.len(), self.cues.len())
    }

    pub fn go_back(&mut self, (weapons, cues): (usize, usize)) {
        self.weapons.truncate(weapons);
        self.cues.truncate(cues);
    }

    /// Defines a new weapon, or replaces `id`.
    pub fn define_weapon(&mut self, id: Option<WeaponId>, weapon: Weapon) -> Result<WeaponId> {
        match id {
            Some(id) => self.weapon(id).map(drop)?,
            None => error::room("weapons", self.weapons.len(), limits::DEFINITIONS)?,
        }
        weapon.validate()?;
        self.learn([&weapon.flash, &weapon.sound]);
        Ok(WeaponId(put(&mut self.weapons, id.map(|id| id.0), weapon)))
    }

    /// Defines a new attachment, or replaces `id`.
    pub fn define_attachment(&mut self, id: Option<AttachmentId>, attachment: Attachment) -> Result<AttachmentId> {
        match id {
            Some(id) => self.attachment(id).map(drop)?,
            None => error::room("attachments", self.attachments.len(), limits::DEFINITIONS)?,
        }
        attachment.validate()?;
        self.learn([&attachment.flash, &attachment.sound]);
        Ok(AttachmentId(put(&mut self.attachments, id.map(|id| id.0), attachment)))
    }
}
