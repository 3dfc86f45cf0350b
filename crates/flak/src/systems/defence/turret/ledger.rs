//! Prevents overkill: counts the turrets on each target, and the damage that is already in flight to it.

use crate::base::stored::bounds::{AMOUNT, TIME};
use crate::base::{BodyId, PartId, digest_fields, max};
use crate::collision::{Bodies, BodyState};

/// A turret waits for rounds that land up to this many seconds after its own would.
const PATIENCE: f64 = 1.0;

/// A round in flight, and the damage that it can be counted on to do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inbound {
    /// If it hurts a part whose loss would end the body, this is that part.
    pub(super) part: PartId,
    pub(super) to_health: f64,
    pub(super) to_part: f64,
    /// By this time on the world's clock it has hit or missed.
    pub(super) arrives: f64,
}
digest_fields!(Inbound: part, to_health[AMOUNT], to_part[AMOUNT], arrives[TIME]);

/// The shares of a body's health, and of its vital parts, that some rounds will take.
#[derive(Clone, Copy, Default, PartialEq)]
struct Toll {
    health: f64,
    vital: f64,
}

impl Toll {
    fn plus(self, other: Self) -> Self {
        Self { health: self.health + other.health, vital: self.vital + other.vital }
    }

    fn is_fatal(self) -> bool {
        self.health >= 1.0 || self.vital >= 1.0
    }
}

#[derive(Clone, Copy, Default)]
struct Account {
    turrets: u32,
    /// Of all the rounds in flight, and of those that land within [`PATIENCE`].
    all: Toll,
    soon: Toll,
    /// When the last of them lands, on the world's clock.
    last: f64,
}

/// What is committed to each target. It is rebuilt in each tick.
#[derive(Default)]
pub(crate) struct TargetLedger {
    now: f64,
    /// By slot.
    accounts: Vec<Account>,
    /// The slots whose accounts are not empty.
    open: Vec<u32>,
    /// The rounds that have been fired in this tick.
    pub(super) fired: Vec<Inbound>,
}

impl TargetLedger {
    pub(super) fn clear(&mut self, bodies: &Bodies, now: f64) {
        self.now = now;
        self.open.drain(..).for_each(|slot| self.accounts[slot as usize] = Account::default());
        self.accounts.resize(self.accounts.len().max(bodies.slots().len()), Account::default());
    }

    fn account(&mut self, body: BodyId) -> Option<&mut Account> {
        let account = self.accounts.get_mut(body.index())?;
        if account.turrets == 0 && account.all == Toll::default() {
            self.open.push(body.slot);
        }
        Some(account)
    }

    /// Moves one turret from a target to another.
    pub(super) fn switch(&mut self, from: Option<BodyId>, to: Option<BodyId>) {
        if let Some(account) = from.and_then(|body| self.accounts.get_mut(body.index())) {
            account.turrets = account.turrets.saturating_sub(1);
        }
        if let Some(account) = to.and_then(|body| self.account(body)) {
            account.turrets += 1;
        }
    }

    /// Counts a round, unless its body is gone.
    pub(super) fn count(&mut self, bodies: &Bodies, round: &Inbound) -> bool {
        let Ok((body, part)) = bodies.part(round.part) else { return false };
        let share = |damage: f64, left: Option<f64>| left.filter(|&left| left > 0.0).map_or(0.0, |left| damage / left);
        let vital = if round.to_part > 0.0 { share(round.to_part, part.integrity) } else { 0.0 };
        let toll = Toll { health: share(round.to_health, body.health), vital };
        let is_soon = round.arrives <= self.now + PATIENCE;
        if let Some(account) = self.account(body.id) {
            (account.all, account.last) = (account.all.plus(toll), max(account.last, round.arrives));
            account.soon = if is_soon { account.soon.plus(toll) } else { account.soon };
        }
        true
    }

    pub(super) fn add(&mut self, bodies: &Bodies, round: Inbound) {
        self.count(bodies, &round);
        self.fired.push(round);
    }

    pub(super) fn turrets_on(&self, body: &BodyState) -> u32 {
        self.accounts.get(body.id.index()).map_or(0, |account| account.turrets)
    }

    /// Whether the rounds in flight will put it out of action, about as soon as a round with this `flight` could.
    pub(super) fn is_doomed(&self, body: &BodyState, flight: impl FnOnce() -> f64) -> bool {
        self.accounts.get(body.id.index()).is_some_and(|account| {
            account.all.is_fatal() && (account.soon.is_fatal() || account.last <= self.now + PATIENCE + flight())
        })
    }
}
