//! Which attachments are on which mounts, and why one will not go on.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::armoury::Armoury;
use crate::base::{AttachmentId, Error, Result, TotalSort, Vec3, WeaponId, digest_fields, error, flaw, limits};
use crate::model::{Attachment, Grip, Refit, few};

/// A mount of a gun as it is built now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MountView<'a> {
    /// Its kind.
    pub kind: &'a str,
    /// Where it is, in the weapon's frame.
    pub at: Vec3,
    /// The attachment that offers it. `None` for one of the weapon's own.
    pub owner: Option<AttachmentId>,
    /// What is on it.
    pub attachment: Option<AttachmentId>,
    seat: Seat,
}

/// A contact point of a gun as it is built now, other than the firing hand.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GripView {
    /// The attachment that offers it. `None` for one of the weapon's own.
    pub owner: Option<AttachmentId>,
    /// Its definition, with its place in the weapon's frame and whether it is held now.
    pub grip: Grip,
}

/// Which mount: the place in [`Fit::fitted`] of what offers it, and its place among the mounts of that.
type Seat = (Option<u32>, u32);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Fitted {
    attachment: AttachmentId,
    seat: Seat,
    /// Whether its grip is held, if the host has said.
    held: Option<bool>,
}
digest_fields!(Fitted: attachment, seat, held);

/// What the host has chosen for one gun.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fit {
    pub weapon: WeaponId,
    /// Each comes after the one that carries it.
    fitted: Vec<Fitted>,
    /// Whether each of the weapon's own grips is held, as far as the host has said.
    held: Vec<Option<bool>>,
    pub zero: Option<f64>,
    pub compensation: Option<f64>,
}
digest_fields!(Fit: weapon, fitted, held, zero[1e-3..=limits::SIZE], compensation[0.0..=1.0] => |fit, _| {
    let is_tree = (0..).zip(&fit.fitted).all(|(place, fitted)| fitted.seat.0.is_none_or(|owner| owner < place));
    if is_tree { Ok(few("attachments", &fit.fitted)?) } else { Err(flaw("a cycle of mounts")) }
});

impl Fit {
    /// A weapon with the attachments that it comes with and these, which may be listed before their adapters.
    pub fn new(armoury: &Armoury, weapon: WeaponId, more: &[AttachmentId]) -> Result<Self> {
        let mut fit = Self { weapon, fitted: Vec::new(), held: Vec::new(), zero: None, compensation: None };
        let mut left = [&armoury.weapon(weapon)?.attachments, more].concat();
        few("attachments", &left)?;
        while !left.is_empty() {
            match left.iter().position(|&id| fit.seat_for(armoury, id).is_ok_and(|seat| seat.is_some())) {
                Some(next) => fit.attach(armoury, left.remove(next))?,
                None => return fit.attach(armoury, left[0]).map(|()| fit),
            }
        }
        Ok(fit)
    }

    /// Each attachment, and where its mount is.
    pub fn parts<'a>(&self, armoury: &'a Armoury) -> Result<Vec<(&'a Attachment, Vec3)>> {
        let (own, mut parts) = (&armoury.weapon(self.weapon)?.mounts, Vec::<(&Attachment, Vec3)>::new());
        for &Fitted { attachment, seat: (owner, index), .. } in &self.fitted {
            let carrier = owner.and_then(|owner| parts.get(owner as usize));
            let (mounts, origin) = carrier.map_or((own, Vec3::ZERO), |(part, origin)| (&part.mounts, *origin));
            let mount = mounts.get(index as usize).ok_or(Error::Stale { kind: "mount" })?;
            parts.push((armoury.attachment(attachment)?, origin + mount.at));
        }
        Ok(parts)
    }

    /// The weapon's mounts, and then those of each attachment.
    pub fn mounts<'a>(&self, armoury: &'a Armoury) -> Result<Vec<MountView<'a>>> {
        let own = (None, &armoury.weapon(self.weapon)?.mounts, Vec3::ZERO);
        let offered = (0..).zip(self.parts(armoury)?).map(|(place, (part, at))| (Some(place), &part.mounts, at));
        let views = [own].into_iter().chain(offered).flat_map(|(owner, mounts, origin)| {
            (0..).zip(mounts).map(move |(index, mount)| MountView {
                kind: &mount.kind,
                at: origin + mount.at,
                owner: owner.map(|owner: u32| self.fitted[owner as usize].attachment),
                attachment: self.fitted.iter().find(|on| on.seat == (owner, index)).map(|on| on.attachment),
                seat: (owner, index),
            })
        });
        Ok(views.collect())
    }

    /// The weapon's contact points, and then those of its attachments.
    pub fn grips(&self, armoury: &Armoury) -> Result<Vec<GripView>> {
        let view =
            |owner, grip: Grip, held: Option<bool>| GripView { owner, grip: grip.held(held.unwrap_or(grip.held)) };
        let own = armoury.weapon(self.weapon)?.grips.iter().enumerate();
        let own = own.map(|(index, &grip)| view(None, grip, self.held.get(index).copied().flatten()));
        let offered = self.fitted.iter().zip(self.parts(armoury)?).filter_map(|(fitted, (part, origin))| {
            part.grip.map(|grip| view(Some(fitted.attachment), grip.at(origin + grip.at), fitted.held))
        });
        Ok(own.chain(offered).collect())
    }

    pub fn change(&mut self, armoury: &Armoury, refit: Refit) -> Result {
        let mount = |index: usize| self.mounts(armoury)?.get(index).copied().ok_or(Error::Stale { kind: "mount" });
        match refit {
            Refit::Attach(attachment) => self.attach(armoury, attachment)?,
            Refit::AttachAt { attachment, mount: index } => {
                let (mount, part) = (mount(index)?, armoury.attachment(attachment)?);
                if mount.kind != part.fits {
                    let adapters = adapters(armoury, part, [mount.kind]).map(|chain| format!(": fit {chain} first"));
                    return Err(misfit(part, format!(", not a `{}` one{}", mount.kind, adapters.unwrap_or_default())));
                } else if let Some(other) = mount.attachment {
                    return Err(misfit(part, format!(", but `{}` is on that one", armoury.attachment(other)?.name)));
                }
                self.seat(part, attachment, mount.seat)?;
            }
            Refit::Detach(attachment) => {
                let name = &armoury.attachment(attachment)?.name;
                let place = self.fitted.iter().rposition(|fitted| fitted.attachment == attachment);
                let place =
                    place.ok_or_else(|| error::invalid("attachment", format_args!("`{name}` is not fitted")))?;
                self.keep(|other, _| other != place);
            }
            Refit::Clear(index) => {
                let seat = mount(index)?.seat;
                self.keep(|_, fitted| fitted.seat != seat);
            }
            Refit::Grip { grip, held } => *self.hold(armoury, grip)? = Some(held),
            Refit::Zero(zero) => {
                zero.map_or(Ok(()), |zero| error::within("zero", zero, 1e-3, limits::SIZE))?;
                self.zero = zero;
            }
            Refit::Compensation(share) => {
                share.map_or(Ok(()), |share| error::within("compensation", share, 0.0, 1.0))?;
                self.compensation = share;
            }
        }
        Ok(())
    }

    /// Takes off what no longer fits, after a definition has changed.
    pub fn shed(&mut self, armoury: &Armoury) {
        let (weapon, all) = (self.weapon, self.fitted.clone());
        self.keep(|_, &Fitted { attachment, seat: (owner, index), .. }| {
            let mounts = match owner {
                Some(owner) => armoury.attachment(all[owner as usize].attachment).map(|part| &part.mounts),
                None => armoury.weapon(weapon).map(|weapon| &weapon.mounts),
            };
            let mount = mounts.ok().and_then(|mounts| mounts.get(index as usize));
            mount.zip(armoury.attachment(attachment).ok()).is_some_and(|(mount, part)| mount.kind == part.fits)
        });
    }

    /// Takes off those that are not wanted, and what they carry.
    fn keep(&mut self, wanted: impl Fn(usize, &Fitted) -> bool) {
        let mut places = Vec::<Option<u32>>::new();
        for (place, mut fitted) in std::mem::take(&mut self.fitted).into_iter().enumerate() {
            let carrier = fitted.seat.0.map(|owner| places[owner as usize]);
            let stays = wanted(place, &fitted) && carrier != Some(None);
            places.push(stays.then_some(self.fitted.len() as u32));
            fitted.seat.0 = carrier.flatten();
            self.fitted.extend(stays.then_some(fitted));
        }
    }

    fn hold(&mut self, armoury: &Armoury, grip: usize) -> Result<&mut Option<bool>> {
        self.held.resize(armoury.weapon(self.weapon)?.grips.len(), None);
        let has_grip = |fitted: &&mut Fitted| armoury.attachment(fitted.attachment).is_ok_and(|it| it.grip.is_some());
        let offered = self.fitted.iter_mut().filter(has_grip).map(|fitted| &mut fitted.held);
        self.held.iter_mut().chain(offered).nth(grip).ok_or(Error::Stale { kind: "grip" })
    }

    /// The first free mount that an attachment fits. One that its own kind carries comes last.
    fn seat_for(&self, armoury: &Armoury, id: AttachmentId) -> Result<Option<Seat>> {
        let (fits, mounts) = (&armoury.attachment(id)?.fits, self.mounts(armoury)?);
        let free = mounts.iter().filter(|mount| mount.kind == fits && mount.attachment.is_none());
        Ok(free.map(|mount| mount.seat).min_by_key(|&seat| self.carries(id, seat)))
    }

    fn carries(&self, id: AttachmentId, seat: Seat) -> bool {
        let carrier = |seat: Seat| seat.0.map(|owner| &self.fitted[owner as usize]);
        std::iter::successors(carrier(seat), |fitted| carrier(fitted.seat)).any(|fitted| fitted.attachment == id)
    }

    fn seat(&mut self, part: &Attachment, attachment: AttachmentId, seat: Seat) -> Result {
        if self.carries(attachment, seat) {
            return Err(misfit(part, ", but would be carried by itself: that is a cycle of mounts"));
        }
        self.fitted.push(Fitted { attachment, seat, held: None });
        few("attachments", &self.fitted)
    }

    fn attach(&mut self, armoury: &Armoury, id: AttachmentId) -> Result {
        let part = armoury.attachment(id)?;
        if let Some(seat) = self.seat_for(armoury, id)? {
            return self.seat(part, id, seat);
        }
        let mounts = self.mounts(armoury)?;
        let free = mounts.iter().filter(|mount| mount.attachment.is_none()).map(|mount| mount.kind);
        let taken = |kind: &dyn Fn(&str) -> bool| {
            let other = mounts.iter().find(|mount| kind(mount.kind))?.attachment?;
            armoury.attachment(other).ok().map(|other| &other.name)
        };
        let why = if let Some(chain) = adapters(armoury, part, free) {
            format!(", and the weapon has none free: fit {chain} first")
        } else if let Some(other) = taken(&|kind| kind == part.fits) {
            format!(", and `{other}` is on it: take that off first")
        } else if let Some(other) = taken(&|kind| adapters(armoury, part, [kind]).is_some()) {
            let chain = adapters(armoury, part, mounts.iter().map(|mount| mount.kind)).unwrap_or_default();
            format!(", and the weapon has none: take off `{other}` and fit {chain} first")
        } else if let Some(cycle) = cycle(armoury, part) {
            format!(", which it can only get by a cycle of mounts: {cycle}")
        } else {
            ", which neither the weapon nor any adapter for it has".to_owned()
        };
        Err(misfit(part, why))
    }
}

fn misfit(part: &Attachment, why: impl std::fmt::Display) -> Error {
    error::invalid("attachment", format_args!("`{}` fits a `{}` mount{why}", part.name, part.fits))
}

/// The fewest and lightest adapters that lead from one of these kinds of mount to the kind that `part` fits, in words.
fn adapters<'a>(armoury: &'a Armoury, part: &Attachment, kinds: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let mut came: BTreeMap<&str, Option<&Attachment>> = kinds.into_iter().map(|kind| (kind, None)).collect();
    let mut queue: VecDeque<&str> = came.keys().copied().collect();
    while let Some(kind) = queue.pop_front() {
        let mut fitting: Vec<_> = armoury.attachments().iter().zip(0..).filter(|(it, _)| it.fits == kind).collect();
        fitting.sort_total_by(|(a, first), (b, second)| a.mass.total_cmp(&b.mass).then(u32::cmp(first, second)));
        for (adapter, _) in fitting {
            for mount in &adapter.mounts {
                came.entry(&mount.kind).or_insert_with(|| {
                    queue.push_back(&mount.kind);
                    Some(adapter)
                });
            }
        }
    }
    let from = |kind: &str| came.get(kind).copied().flatten();
    let chain = std::iter::successors(from(&part.fits), |adapter| from(&adapter.fits));
    chain.map(|adapter| format!("`{}`", adapter.name)).reduce(|later, earlier| format!("{earlier} and then {later}"))
}

/// The adapters that `part` waits for, in words, if they end up waiting for one another.
fn cycle<'a>(armoury: &'a Armoury, mut part: &'a Attachment) -> Option<String> {
    let (mut seen, mut story) = (BTreeSet::new(), format!("`{}`", part.name));
    while seen.insert(&part.fits) {
        let offers = |adapter: &&Attachment| adapter.mounts.iter().any(|mount| mount.kind == part.fits);
        part = armoury.attachments().iter().filter(offers).min_by_key(|adapter| seen.contains(&adapter.fits))?;
        story += &format!(" on `{}`", part.name);
    }
    Some(story)
}
