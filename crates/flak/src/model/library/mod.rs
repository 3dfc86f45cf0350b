//! A world's definitions. Snapshots share them.

mod payloads;

use crate::base::{AmmoId, Error, Hasher, MaterialId, Needs, Read, Reader, Result, digest_fields, error, flaw, limits};
use crate::model::{Ammo, Bucket, DragCurve, Fuze, Material, Travel, Trigger};

#[derive(Clone, Debug)]
struct AmmoEntry {
    id: AmmoId,
    ammo: Ammo,
    drag: DragCurve,
    /// The version that its fragments are.
    fragment: Option<u16>,
    /// The version that it is once it has expanded.
    expanded: Option<u16>,
}

impl AmmoEntry {
    /// What stands in a free slot.
    fn blank() -> Self {
        let ammo = Ammo::default();
        let drag = DragCurve::new(&ammo).expect("the default is valid");
        Self { id: AmmoId(0), ammo, drag, fragment: None, expanded: None }
    }
}

/// One definition of a kind of ammunition. An update makes a new one, and projectiles keep theirs. Once none has it,
/// [`Library::collect`] frees its number.
#[derive(Clone, Copy)]
pub(crate) struct Version<'a> {
    pub id: AmmoId,
    pub ammo: &'a Ammo,
    pub drag: &'a DragCurve,
    pub buckets: &'a [Bucket],
}

/// What a pass over many projectiles needs of their ammunition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FlightTraits {
    pub gravity: f64,
    /// Of its homing, or 0.
    pub turn_rate: f64,
    pub has_motor: bool,
    pub has_hitbox: bool,
}

impl FlightTraits {
    pub const PLAIN: Self = Self { gravity: 1.0, turn_rate: 0.0, has_motor: false, has_hitbox: false };

    #[inline]
    pub fn of(ammo: &Ammo) -> Self {
        let turn_rate = ammo.homing.map_or(0.0, |homing| homing.turn_rate);
        Self { gravity: ammo.gravity, turn_rate, has_motor: ammo.motor.is_some(), has_hitbox: ammo.has_hitbox() }
    }

    /// Whether its path differs from a plain bullet's.
    #[inline]
    pub fn bends(&self) -> bool {
        self.gravity != 1.0 || self.turn_rate > 0.0 || self.has_motor
    }
}

#[derive(Clone, Debug)]
pub(crate) struct MaterialEntry {
    pub material: Material,
    /// The version of ammunition that its spall is.
    spall: Option<u16>,
    /// The same for the spall of rounds with each other mask, in order of mask.
    masked_spall: Vec<(u32, u16)>,
    /// The kind of ammunition that its spall is or was. An update that brings spall back uses it again.
    spall_kind: Option<AmmoId>,
}

impl MaterialEntry {
    /// The version of ammunition that its spall is, behind a round of this mask.
    pub fn spall(&self, mask: u32) -> Option<u16> {
        if mask == u32::MAX {
            return self.spall;
        }
        let place = self.masked_spall.binary_search_by_key(&mask, |&(mask, _)| mask).ok()?;
        Some(self.masked_spall[place].1)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    materials: Vec<MaterialEntry>,
    /// The latest version of each kind of ammunition.
    latest: Vec<u16>,
    versions: Vec<AmmoEntry>,
    /// The blank slots among them, with the lowest last.
    free: Vec<u16>,
    /// How many updates there have been since the last collection.
    updates: u32,
    /// [`Bucket::COUNT`] for each version.
    buckets: Vec<Bucket>,
    /// The greatest `arm_at` and speed of any proximity shell.
    keenest: (f64, f64),
    can_burst: bool,
    /// Some material has holes, or some blast digs.
    pub can_carve: bool,
    /// The hit radius of each version, up to the last that has one.
    radii: Vec<f64>,
    /// The masks of its ammunition, in order, other than that of all layers.
    masks: Vec<u32>,
    /// A material may have no spall yet for one of those.
    lacks_spall: bool,
    /// How each version flies, up to the last that does not fly as a plain bullet does.
    flights: Vec<FlightTraits>,
    /// For each version, up to the last that is one, whether it is a fragment or spall.
    shards: Vec<bool>,
    /// Some ammunition has these.
    has_payloads: bool,
    pub has_hitboxes: bool,
    pub can_home: bool,
    pub can_burn: bool,
    /// What the bodies that stand for projectiles are made of.
    pub hitbox_material: Option<MaterialId>,
    /// Of every definition so far, in order.
    digest: u64,
}

impl Library {
    pub fn radii(&self) -> &[f64] {
        &self.radii
    }

    /// Whether all ammunition flies as a plain bullet does.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.flights.is_empty()
    }

    #[inline]
    pub fn flight(&self, version: u16) -> &FlightTraits {
        self.flights.get(usize::from(version)).unwrap_or(&FlightTraits::PLAIN)
    }

    /// Whether this version is a fragment or spall.
    pub fn is_shard(&self, version: u16) -> bool {
        self.shards.get(usize::from(version)) == Some(&true)
    }

    fn note_shard(&mut self, version: u16) {
        self.shards.resize(self.shards.len().max(usize::from(version) + 1), false);
        self.shards[usize::from(version)] = true;
    }

    pub fn buckets(&self) -> &[Bucket] {
        &self.buckets
    }

    #[inline]
    pub fn version(&self, version: u16) -> Version<'_> {
        let AmmoEntry { id, ammo, drag, .. } = &self.versions[usize::from(version)];
        Version { id: *id, ammo, drag, buckets: &self.buckets[usize::from(version) * Bucket::COUNT..][..Bucket::COUNT] }
    }

    #[inline]
    pub fn latest(&self, ammo: AmmoId) -> Result<u16> {
        self.latest.get(ammo.0 as usize).copied().ok_or(Error::Stale { kind: "ammunition" })
    }

    #[inline]
    pub fn ammo_id(&self, version: u16) -> AmmoId {
        self.versions[usize::from(version)].id
    }

    /// The version that the fragments of this one are.
    pub fn fragment(&self, version: u16) -> Option<u16> {
        self.versions[usize::from(version)].fragment
    }

    /// The version that this one is once it has expanded.
    pub fn expanded(&self, version: u16) -> Option<u16> {
        self.versions[usize::from(version)].expanded
    }

    /// Whether [`Self::mask_spall`] is due.
    #[inline]
    pub fn lacks_spall(&self) -> bool {
        self.lacks_spall
    }

    /// Gives each material's spall a version for each mask, so that no projectile need carry a mask of its own.
    pub fn mask_spall(&mut self) {
        for index in 0..self.materials.len() {
            let Some(plain) = self.materials[index].spall else { continue };
            for mask in self.masks.clone() {
                if let Err(place) = self.materials[index].masked_spall.binary_search_by_key(&mask, |&(mask, _)| mask)
                    && self.live() < limits::DEFINITIONS
                {
                    let plain = self.versions[usize::from(plain)].clone();
                    let version = self.add(AmmoEntry { ammo: plain.ammo.mask(mask), ..plain });
                    self.materials[index].masked_spall.insert(place, (mask, version));
                    self.note_shard(version);
                }
            }
        }
        self.lacks_spall = false;
    }

    /// The greatest `arm_at` and speed of any proximity shell.
    pub fn keenest_fuze(&self) -> (f64, f64) {
        self.keenest
    }

    /// Whether any ammunition has fragments, a blast or a payload.
    pub fn can_burst(&self) -> bool {
        self.can_burst
    }

    pub fn check_material(&self, material: MaterialId) -> Result<&MaterialEntry> {
        self.materials.get(material.0 as usize).ok_or(Error::Stale { kind: "material" })
    }

    /// For a material that has been checked.
    #[inline]
    pub fn material(&self, material: MaterialId) -> &MaterialEntry {
        &self.materials[material.0 as usize]
    }

    /// Defines a new kind of ammunition, or the next version of `id`.
    pub fn define_ammo(&mut self, id: Option<AmmoId>, ammo: Ammo) -> Result<AmmoId> {
        id.map(|id| self.latest(id)).transpose()?;
        ammo.validate()?;
        self.check_payloads(id, &ammo)?;
        let drag = DragCurve::new(&ammo)?;
        let with_drag = |ammo: Option<Ammo>, field: &'static str| {
            ammo.map(|ammo| DragCurve::new(&ammo).map(|drag| (ammo, drag))).transpose().map_err(|error| match error {
                Error::Invalid { problem, .. } => error::invalid(field, problem),
                other => other,
            })
        };
        let thrown = with_drag(ammo.fragments.as_ref().map(|fragments| fragments.ammo(&ammo)), "fragments.drag")?;
        let opened = with_drag(ammo.expanded(), "expands.to")?;
        let more = thrown.iter().len() + opened.iter().len();
        error::room("ammunition definitions", self.live() + more, limits::DEFINITIONS)?;
        if ammo.has_hitbox() && self.hitbox_material.is_none() {
            self.hitbox_material = Some(self.define_material(None, Material::absorb())?);
        }
        self.updates = self.updates.saturating_add(id.is_some().into());
        let version = self.claim();
        let id = id.unwrap_or_else(|| {
            self.latest.push(version);
            AmmoId(self.latest.len() as u32 - 1)
        });
        self.latest[id.0 as usize] = version;
        let fragment =
            thrown.map(|(ammo, drag)| self.add(AmmoEntry { id, ammo, drag, fragment: None, expanded: None }));
        let expanded = opened.map(|(ammo, drag)| self.add(AmmoEntry { id, ammo, drag, fragment, expanded: None }));
        self.put(version, AmmoEntry { id, ammo, drag, fragment, expanded });
        Ok(id)
    }

    fn add(&mut self, entry: AmmoEntry) -> u16 {
        let version = self.claim();
        self.put(version, entry);
        version
    }

    fn live(&self) -> usize {
        self.versions.len() - self.free.len()
    }

    /// A blank slot.
    fn claim(&mut self) -> u16 {
        self.free.pop().unwrap_or_else(|| {
            self.versions.push(AmmoEntry::blank());
            (self.versions.len() - 1) as u16
        })
    }

    fn put(&mut self, version: u16, entry: AmmoEntry) {
        self.digest = Hasher::default().add(&self.digest).add(&entry).finish();
        self.versions[usize::from(version)] = entry;
        self.list(version.into());
    }

    /// Takes a version into the caches.
    fn list(&mut self, version: usize) {
        self.versions[version].fragment.into_iter().for_each(|fragment| self.note_shard(fragment));
        let AmmoEntry { ammo, drag, .. } = &self.versions[version];
        if FlightTraits::of(ammo) != FlightTraits::PLAIN && ammo.travel == Travel::Ballistic {
            self.flights.resize(self.flights.len().max(version + 1), FlightTraits::PLAIN);
            self.flights[version] = FlightTraits::of(ammo);
        }
        self.has_payloads |= ammo.payload.is_some();
        self.has_hitboxes |= ammo.has_hitbox();
        self.can_home |= ammo.homing.is_some();
        self.can_burn |= ammo.burn.is_some();
        if let Some(Fuze { trigger: Trigger::Proximity { arm_at, .. }, .. }) = ammo.fuze {
            self.keenest = (self.keenest.0.max(arm_at), self.keenest.1.max(ammo.speed));
        }
        if let Err(place) = self.masks.binary_search(&ammo.mask)
            && ammo.mask != u32::MAX
        {
            self.masks.insert(place, ammo.mask);
            self.lacks_spall = true;
        }
        if ammo.radius > 0.0 && ammo.travel == Travel::Ballistic {
            self.radii.resize(self.radii.len().max(version + 1), 0.0);
            self.radii[version] = ammo.radius;
        }
        self.can_carve |= ammo.blast.is_some_and(|blast| blast.crater.is_some());
        self.can_burst |= ammo.can_burst();
        self.buckets.resize(self.versions.len() * Bucket::COUNT, Bucket::default());
        self.buckets[version * Bucket::COUNT..].iter_mut().zip(drag.buckets()).for_each(|(old, new)| *old = new);
    }

    fn list_all(&mut self) {
        (self.keenest, self.can_burst, self.buckets) = ((0.0, 0.0), false, Vec::new());
        self.masks.clear();
        self.radii.clear();
        self.flights.clear();
        self.shards.clear();
        (self.has_payloads, self.has_hitboxes, self.can_home, self.can_burn) = Default::default();
        let spall =
            self.materials.iter().flat_map(|it| it.masked_spall.iter().map(|&(_, version)| version).chain(it.spall));
        spall.collect::<Vec<_>>().into_iter().for_each(|version| self.note_shard(version));
        self.can_carve = self.materials.iter().any(|it| it.material.hole.is_some());
        (0..self.versions.len()).for_each(|version| self.list(version));
    }

    /// Whether there have been enough updates to pay for a collection, which looks at every version and projectile.
    pub fn is_due(&self) -> bool {
        self.updates as usize >= 32 + self.live() / 8
    }

    /// Whether the next definition may find no room.
    pub fn is_full(&self) -> bool {
        self.live() + 3 > limits::DEFINITIONS
    }

    /// The versions that it needs for itself, whatever has been fired.
    fn roots(&self) -> impl Iterator<Item = u16> {
        self.latest.iter().copied().chain(self.materials.iter().filter_map(|stuff| stuff.spall))
    }

    /// Frees every version that is out of date, unless it is among those `in_use` or is what one of those throws or becomes.
    /// It decides the numbers of later versions, so it must run at the same calls on every machine.
    pub fn collect(&mut self, in_use: impl Iterator<Item = u16>) {
        let mut is_used = vec![false; self.versions.len()];
        let mut pending: Vec<u16> = self.roots().chain(in_use).collect();
        while let Some(version) = pending.pop().map(usize::from) {
            if !std::mem::replace(&mut is_used[version], true) {
                pending.extend(self.versions[version].fragment.into_iter().chain(self.versions[version].expanded));
            }
        }
        // The next step makes them again, for the masks that are left.
        self.materials.iter_mut().for_each(|stuff| stuff.masked_spall.clear());
        self.versions.truncate(is_used.iter().rposition(|&is_used| is_used).map_or(0, |last| last + 1));
        self.free = (0..self.versions.len()).rev().filter(|&slot| !is_used[slot]).map(|slot| slot as u16).collect();
        self.free.iter().for_each(|&slot| self.versions[usize::from(slot)] = AmmoEntry::blank());
        self.digest = Hasher::default().add(&(self.digest, self.versions.len())).add(&self.free).finish();
        self.updates = 0;
        self.list_all();
    }

    fn check(&mut self, reader: &Reader) -> Read {
        error::room("definitions", self.versions.len().max(self.materials.len()), limits::DEFINITIONS + 1)?;
        let masked = self.materials.iter().flat_map(|stuff| &stuff.masked_spall).map(|&(_, version)| version);
        let spall = self.materials.iter().filter_map(|stuff| stuff.spall).chain(masked);
        let thrown = spall.chain(self.versions.iter().filter_map(|entry| entry.fragment));
        let throws = |entry: &AmmoEntry| entry.ammo.fuze.is_some() || entry.ammo.travel != Travel::Ballistic;
        if thrown.clone().any(|version| self.versions.get(usize::from(version)).is_some_and(throws)) {
            return Err(flaw("a fragment is not a plain projectile"));
        }
        let expanded = self.versions.iter().filter_map(|entry| entry.expanded);
        let mut named = thrown.chain(expanded).chain(self.latest.iter().copied());
        let is_free = |version: u16| self.free.binary_search_by(|slot| version.cmp(slot)).is_ok();
        let is_beyond = self.free.first().is_some_and(|&highest| usize::from(highest) >= self.versions.len());
        if is_beyond || !self.free.is_sorted_by(|a, b| a > b) || named.clone().any(is_free) {
            return Err(flaw("a version of ammunition is free and yet in use, or is free twice"));
        }
        named.clone().try_for_each(|version| reader.needs_version(version))?;
        if named.any(|version| usize::from(version) >= self.versions.len()) {
            return Err(flaw("a version of ammunition is missing"));
        }
        self.list_all();
        if self.has_hitboxes && self.hitbox_material.is_none() {
            return Err(flaw("shots that can be hit have no material"));
        }
        Ok(self.check_stored_payloads()?)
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
            ammo if ammo.can_burst() => Ok(()),
            _ => Err(error::invalid("burst", "needs ammunition with `fragments` or a `blast`, or a `payload`")),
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
        let spall_kind = match id {
            Some(id) => {
                let old = self.check_material(id)?;
                old.spall.map(|version| self.version(version).id).or(old.spall_kind)
            }
            None => error::room("materials", self.materials.len(), limits::DEFINITIONS).map(|()| None)?,
        };
        material.validate()?;
        let spall =
            material.spall.map(|spall| self.define_ammo(spall_kind, spall.ammo(material.response))).transpose()?;
        let (spall, spall_kind) = (spall.map(|ammo| self.latest[ammo.0 as usize]), spall.or(spall_kind));
        spall.into_iter().for_each(|version| self.note_shard(version));
        let id = id.unwrap_or(MaterialId(self.materials.len() as u32));
        self.digest = Hasher::default().add(&(self.digest, id.0)).add(&material).finish();
        self.lacks_spall |= spall.is_some() && !self.masks.is_empty();
        self.can_carve |= material.hole.is_some();
        let stuff = MaterialEntry { material, spall, masked_spall: Vec::new(), spall_kind };
        match self.materials.get_mut(id.0 as usize) {
            Some(old) => *old = stuff,
            None => self.materials.push(stuff),
        }
        Ok(id)
    }
}

digest_fields!(MaterialEntry as Stuff: material, spall, masked_spall, spall_kind);
digest_fields!(AmmoEntry as Entry: id, ammo, fragment, expanded | drag => |entry, _| {
    entry.drag = DragCurve::new(&entry.ammo)?;
    Ok(())
});
// The one number stands for the definitions in the hash.
digest_fields!(Library: digest; materials, latest, versions, free, updates = 0, hitbox_material | flights, shards, has_payloads, has_hitboxes, can_home, can_burn,
    buckets, keenest, can_burst, can_carve, radii, masks, lacks_spall => Library::check);
