//! A world's definitions. Snapshots share them.

use crate::digest::{Hasher, digest_fields};
use crate::error::{self, Error, Result};
use crate::flight::{Bucket, DragCurve, Round};
use crate::stored::{Needs, Read, Reader, flaw};
use crate::{Ammo, AmmoId, Fuze, Material, MaterialId, Origin, Travel, Trigger, limits};

#[derive(Clone, Debug)]
struct Entry {
    id: AmmoId,
    ammo: Ammo,
    drag: DragCurve,
    /// The version that its fragments are.
    fragment: Option<u16>,
}

/// One definition of a kind of ammunition. An update makes a new one, and projectiles keep theirs.
#[derive(Clone, Copy)]
pub(crate) struct Version<'a> {
    pub id: AmmoId,
    pub ammo: &'a Ammo,
    pub drag: &'a DragCurve,
    pub buckets: &'a [Bucket],
}

#[derive(Clone, Debug)]
pub(crate) struct Stuff {
    pub material: Material,
    /// The version of ammunition that its spall is.
    pub spall: Option<u16>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    materials: Vec<Stuff>,
    /// The latest version of each kind of ammunition.
    latest: Vec<u16>,
    versions: Vec<Entry>,
    /// [`Bucket::COUNT`] for each version.
    buckets: Vec<Bucket>,
    /// The greatest `arm_at` and speed of any proximity shell.
    keenest: (f64, f64),
    can_burst: bool,
    /// Of every definition so far, in order.
    digest: u64,
}

impl Library {
    pub fn buckets(&self) -> &[Bucket] {
        &self.buckets
    }

    #[inline]
    pub fn version(&self, version: u16) -> Version<'_> {
        let Entry { id, ammo, drag, .. } = &self.versions[usize::from(version)];
        Version { id: *id, ammo, drag, buckets: &self.buckets[usize::from(version) * Bucket::COUNT..][..Bucket::COUNT] }
    }

    #[inline]
    pub fn latest(&self, ammo: AmmoId) -> Result<u16> {
        self.latest.get(ammo.0 as usize).copied().ok_or(Error::Stale { kind: "ammunition" })
    }

    #[inline]
    pub fn origin(&self, round: &Round) -> Origin {
        let tag = &round.tag;
        let ammo = self.versions[usize::from(round.version)].id;
        Origin { id: tag.id, parent: tag.parent, ammo, source: tag.source, user: tag.user }
    }

    /// The version that the fragments of this one are.
    pub fn fragment(&self, version: u16) -> Option<u16> {
        self.versions[usize::from(version)].fragment
    }

    /// The greatest `arm_at` and speed of any proximity shell.
    pub fn keenest_fuze(&self) -> (f64, f64) {
        self.keenest
    }

    /// Whether any ammunition has fragments or a blast.
    pub fn can_burst(&self) -> bool {
        self.can_burst
    }

    pub fn check_material(&self, material: MaterialId) -> Result<&Stuff> {
        self.materials.get(material.0 as usize).ok_or(Error::Stale { kind: "material" })
    }

    /// For a material that has been checked.
    #[inline]
    pub fn material(&self, material: MaterialId) -> &Stuff {
        &self.materials[material.0 as usize]
    }

    /// Defines a new kind of ammunition, or the next version of `id`.
    pub fn define_ammo(&mut self, id: Option<AmmoId>, ammo: Ammo) -> Result<AmmoId> {
        id.map(|id| self.latest(id)).transpose()?;
        ammo.validate()?;
        let drag = DragCurve::new(&ammo)?;
        let fragment = ammo.fragments.as_ref().map(|fragments| fragments.ammo(&ammo));
        let fragment_drag = fragment.as_ref().map(DragCurve::new).transpose().map_err(|error| match error {
            Error::Invalid { problem, .. } => error::invalid("fragments.drag", problem),
            other => other,
        })?;
        error::room("ammunition definitions", self.versions.len() + fragment.iter().len(), limits::DEFINITIONS)?;
        let version = self.versions.len() as u16;
        let id = id.unwrap_or_else(|| {
            self.latest.push(version);
            AmmoId(self.latest.len() as u32 - 1)
        });
        self.latest[id.0 as usize] = version;
        self.push(Entry { id, ammo, drag, fragment: fragment.is_some().then(|| version + 1) });
        if let Some((ammo, drag)) = fragment.zip(fragment_drag) {
            self.push(Entry { id, ammo, drag, fragment: None });
        }
        Ok(id)
    }

    fn push(&mut self, entry: Entry) {
        self.digest = Hasher::default().add(&self.digest).add(&entry).finish();
        self.list(entry);
    }

    fn list(&mut self, entry: Entry) {
        let ammo = &entry.ammo;
        if let Some(Fuze { trigger: Trigger::Proximity { arm_at, .. }, .. }) = ammo.fuze {
            self.keenest = (self.keenest.0.max(arm_at), self.keenest.1.max(ammo.speed));
        }
        self.can_burst |= ammo.fragments.is_some() || ammo.blast.is_some();
        self.buckets.extend(entry.drag.buckets());
        self.versions.push(entry);
    }

    fn check(&mut self, reader: &Reader) -> Read {
        error::room("definitions", self.versions.len().max(self.materials.len()), limits::DEFINITIONS + 1)?;
        let spall = self.materials.iter().filter_map(|stuff| stuff.spall);
        let thrown = spall.chain(self.versions.iter().filter_map(|entry| entry.fragment));
        let throws = |entry: &Entry| entry.ammo.fuze.is_some() || entry.ammo.travel != Travel::Ballistic;
        if thrown.clone().any(|version| self.versions.get(usize::from(version)).is_some_and(throws)) {
            return Err(flaw("a fragment is not a plain projectile"));
        }
        thrown.chain(self.latest.iter().copied()).try_for_each(|version| reader.needs_version(version))?;
        std::mem::take(&mut self.versions).into_iter().for_each(|entry| self.list(entry));
        Ok(())
    }

    /// Whether it has all that a file's handles name.
    pub fn provides(&self, needs: &Needs) -> Result {
        match needs {
            _ if needs.materials > self.materials.len() => Err(Error::Stale { kind: "material" }),
            _ if needs.ammo > self.latest.len() => Err(Error::Stale { kind: "ammunition" }),
            _ if needs.versions > self.versions.len() => Err(Error::Stale { kind: "version of ammunition" }),
            _ => Ok(()),
        }
    }

    /// Whether a part can burst as this ammunition.
    pub fn check_burst(&self, ammo: AmmoId) -> Result {
        match self.version(self.latest(ammo)?).ammo {
            Ammo { fragments: None, blast: None, .. } => {
                Err(error::invalid("burst", "needs ammunition with `fragments` or a `blast`"))
            }
            _ => Ok(()),
        }
    }

    /// The latest version of this ammunition, if a body can carry it as a warhead.
    pub fn warhead(&self, ammo: AmmoId) -> Result<u16> {
        let version = self.latest(ammo)?;
        match self.version(version).ammo {
            Ammo { fuze: Some(_), travel: Travel::Ballistic, .. } => Ok(version),
            _ => Err(error::invalid("warhead", "must be ballistic ammunition with a fuze")),
        }
    }

    /// Defines a new material, or replaces `id`.
    pub fn define_material(&mut self, id: Option<MaterialId>, material: Material) -> Result<MaterialId> {
        let old_spall = match id {
            Some(id) => self.check_material(id)?.spall.map(|version| self.version(version).id),
            None => error::room("materials", self.materials.len(), limits::DEFINITIONS).map(|()| None)?,
        };
        material.validate()?;
        let spall =
            material.spall.map(|spall| self.define_ammo(old_spall, spall.ammo(material.response))).transpose()?;
        let spall = spall.map(|ammo| self.latest[ammo.0 as usize]);
        let id = id.unwrap_or(MaterialId(self.materials.len() as u32));
        self.digest = Hasher::default().add(&(self.digest, id.0)).add(&material).finish();
        match self.materials.get_mut(id.0 as usize) {
            Some(stuff) => *stuff = Stuff { material, spall },
            None => self.materials.push(Stuff { material, spall }),
        }
        Ok(id)
    }
}

digest_fields!(Stuff: material, spall);
digest_fields!(Entry: id, ammo, fragment | drag => |entry, _| {
    entry.drag = DragCurve::new(&entry.ammo)?;
    Ok(())
});
// The one number stands for the definitions in the hash.
digest_fields!(Library: digest; materials, latest, versions | buckets, keenest, can_burst => Library::check);
