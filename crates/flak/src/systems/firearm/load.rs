//! Where every round is: in the reserve, the magazine or a chamber, fired, or ejected.

use super::build::Build;
use crate::base::stored::bounds::COUNT;
use crate::base::{AmmoId, digest_fields, flaw};

/// Rounds, of which the last in is the first out. One kind alone needs no memory of its own.
#[derive(Clone, Debug)]
pub(super) struct Stack {
    top: (AmmoId, u32),
    under: Vec<(AmmoId, u32)>,
    pub count: u32,
}
digest_fields!(Stack: top, under, count => |stack, _| {
    let runs = stack.under.iter().chain([&stack.top]).map(|run| u64::from(run.1));
    let is_sound = runs.clone().sum::<u64>() == stack.count.into() && (stack.under.is_empty() || runs.min() > Some(0));
    if is_sound { Ok(()) } else { Err(flaw("a gun's rounds do not add up")) }
});

impl Stack {
    fn new(ammo: AmmoId, count: u32) -> Self {
        Self { top: (ammo, count), under: Vec::new(), count }
    }

    #[inline]
    pub fn push(&mut self, ammo: AmmoId, count: u32) {
        if count > 0 && self.top.0 != ammo {
            self.under.extend(Some(std::mem::replace(&mut self.top, (ammo, 0))).filter(|old| old.1 > 0));
        }
        (self.top.1, self.count) = (self.top.1 + count, self.count + count);
    }

    /// Takes up to `most` of the top kind.
    #[inline]
    pub fn take(&mut self, most: u32) -> Option<(AmmoId, u32)> {
        let (ammo, count) = (self.top.0, self.top.1.min(most));
        (self.top.1, self.count) = (self.top.1 - count, self.count - count);
        if self.top.1 == 0 {
            self.top = self.under.pop().unwrap_or(self.top);
        }
        (count > 0).then_some((ammo, count))
    }

    pub fn next(&self) -> Option<AmmoId> {
        (self.count > 0).then_some(self.top.0)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Load {
    pub magazine: Stack,
    /// The live rounds in the chambers, and the empty cases.
    pub chambered: Stack,
    pub spent: Stack,
    pub has_magazine: bool,
    pub cocked: bool,
    /// The kind that was last loaded.
    pub kind: AmmoId,
    /// The kinds that are counted. Of any other there is no end if `endless`, and otherwise none.
    reserve: Vec<(AmmoId, u64)>,
    endless: bool,
    pub fired: u64,
    pub ejected: u64,
}
digest_fields!(Load: magazine, chambered, spent, has_magazine, cocked, kind, reserve, endless, fired[COUNT], ejected[COUNT]);

impl Load {
    pub fn new(build: &Build, reserve: Option<u32>) -> Self {
        // A gun with no magazine has nowhere else for its first rounds.
        let starts_empty = build.needs_cocking && build.assembly.magazine > 0;
        Self {
            magazine: Stack::new(build.ammo, build.assembly.magazine),
            chambered: Stack::new(build.ammo, if starts_empty { 0 } else { build.chambers }),
            spent: Stack::new(build.ammo, 0),
            has_magazine: true,
            cocked: !build.needs_cocking,
            kind: build.ammo,
            reserve: reserve.map(|rounds| (build.ammo, rounds.into())).into_iter().collect(),
            endless: reserve.is_none(),
            fired: 0,
            ejected: 0,
        }
    }

    #[inline]
    pub fn can_fire(&self) -> bool {
        self.cocked && self.chambered.count > 0
    }

    /// `None` if there is no end of them.
    pub fn reserve(&self, ammo: AmmoId) -> Option<u64> {
        let counted = self.reserve.iter().find(|(kind, _)| *kind == ammo);
        counted.map(|&(_, rounds)| rounds).or((!self.endless).then_some(0))
    }

    pub fn set_reserve(&mut self, ammo: AmmoId, rounds: u64) {
        match self.reserve.iter_mut().find(|(kind, _)| *kind == ammo) {
            Some(counted) => counted.1 = rounds,
            None => self.reserve.push((ammo, rounds)),
        }
    }

    fn put_back(&mut self, (ammo, rounds): (AmmoId, u32)) {
        if let Some(held) = self.reserve(ammo) {
            self.set_reserve(ammo, held.saturating_add(rounds.into()));
        }
    }

    /// How many more rounds of a kind could be loaded.
    pub fn wanted(&self, build: &Build, ammo: AmmoId) -> u32 {
        let room = match build.assembly.magazine {
            0 => build.chambers.saturating_sub(self.chambered.count),
            capacity => capacity.saturating_sub(self.magazine.count),
        };
        self.reserve(ammo).map_or(room, |held| held.min(room.into()) as u32)
    }

    /// Loads up to `most` from the reserve, and says how many. A gun with no magazine must be clear of cases first.
    pub fn fill(&mut self, build: &Build, ammo: AmmoId, most: u32) -> u32 {
        let rounds = self.wanted(build, ammo).min(most);
        if let Some(held) = self.reserve(ammo) {
            self.set_reserve(ammo, held - u64::from(rounds));
        }
        if build.assembly.magazine == 0 { &mut self.chambered } else { &mut self.magazine }.push(ammo, rounds);
        self.kind = ammo;
        if !build.needs_cocking && self.spent.count == 0 {
            self.feed(build);
        }
        rounds
    }

    /// Fills the empty chambers from the magazine.
    #[inline]
    pub fn feed(&mut self, build: &Build) {
        while let Some((ammo, rounds)) = self.magazine.take(self.empty_chambers(build)) {
            self.chambered.push(ammo, rounds);
        }
    }

    #[inline]
    pub fn empty_chambers(&self, build: &Build) -> u32 {
        build.chambers.saturating_sub(self.chambered.count + self.spent.count)
    }

    /// Puts back in the reserve all but `left` of the magazine's rounds, and says how many that was.
    pub fn unload(&mut self, left: u32) -> u32 {
        let before = self.magazine.count;
        while let Some(rounds) = self.magazine.take(self.magazine.count.saturating_sub(left)) {
            self.put_back(rounds);
        }
        before - self.magazine.count
    }

    /// Suits it to a gun that has been rebuilt. What no longer fits goes back to the reserve.
    pub fn refit(&mut self, old: &Build, new: &Build) {
        self.unload(new.assembly.magazine);
        while let Some(rounds) = self.chambered.take(self.chambered.count.saturating_sub(new.chambers)) {
            self.put_back(rounds);
        }
        while self.spent.take((self.chambered.count + self.spent.count).saturating_sub(new.chambers)).is_some() {}
        self.cocked |= !new.needs_cocking;
        if self.kind == old.ammo {
            self.kind = new.ammo;
        }
    }
}
