//! A gun's mechanism: trigger, action and loading. Its times are on the world's clock, so the tick rate has no effect.

mod handling;
mod shot;
mod throttle;

use std::sync::Arc;

use super::build::Build;
use super::load::Load;
use super::recoil::Recoil;
use super::volley::{Firing, GunFrame};
use crate::base::stored::bounds::{COUNT, TIME};
use crate::base::{ALLOWANCE, Read, Reader, digest_fields, flaw, max};
use crate::model::{Event, EventId, EventKind, FireMode, Firearm, Holder, Input};
use throttle::Throttle;

#[derive(Clone, Debug)]
pub(crate) struct Gun {
    pub build: Arc<Build>,
    pub(super) load: Load,
    pub(super) recoil: Recoil,
    pub(super) mode: FireMode,
    /// How many more shots the trigger asks for, and since when.
    pub(super) owed: u32,
    pub(super) pulled: f64,
    /// When the present string of shots began, and how many it has had. A sum of cycles would drift.
    string: (f64, u64),
    /// What the hands are doing and until when, and what they do next.
    pub(super) busy: Option<(Input, f64)>,
    waiting: Vec<Input>,
    /// When it last fired.
    pub(super) last: Option<f64>,
    /// When it last reported anything. Inputs within the allowance of that do not come before it.
    told: f64,
    pub(super) holder: Holder,
    pub user: u64,
    /// With the world's seed and the count of its shots, this decides its random numbers.
    pub key: u64,
    /// With the count of its events, this gives them their ids.
    serial: u64,
    events: u64,
    throttle: Throttle,
}
digest_fields!(Gun: build, load, recoil, mode, owed, pulled[TIME], string, busy, waiting, last[TIME], told[TIME], holder, user, key,
    serial, events[COUNT], throttle = { Throttle::default() } => Gun::check);

impl Gun {
    pub fn new(build: Arc<Build>, holder: Holder, serial: u64, reserve: Option<u32>, user: u64) -> Self {
        Self {
            load: Load::new(&build, reserve),
            recoil: Recoil::default(),
            mode: build.modes[0],
            owed: 0,
            pulled: 0.0,
            string: (0.0, 0),
            busy: None,
            waiting: Vec::new(),
            last: None,
            told: 0.0,
            holder,
            user,
            key: serial,
            serial,
            events: 0,
            throttle: Throttle::default(),
            build,
        }
    }

    fn check(&mut self, _: &Reader) -> Read {
        let is_sound = self.load.chambered.count.saturating_add(self.load.spent.count) <= self.build.chambers
            && self.busy.is_none_or(|(_, until)| TIME.contains(&until))
            && TIME.contains(&self.string.0)
            && COUNT.contains(&(self.string.1 as f64));
        if is_sound { Ok(()) } else { Err(flaw("a gun's chambers or times make no sense")) }
    }

    /// Becomes a saved gun, in its own holder's hands. Its events go on counting, so that no id comes twice.
    pub fn restore(&mut self, saved: Self) {
        *self = Self { holder: self.holder, user: self.user, serial: self.serial, events: self.events, ..saved };
    }

    /// Goes on as another build of the same gun.
    pub fn rebuild(&mut self, build: Arc<Build>, now: f64) {
        let old = std::mem::replace(&mut self.build, build);
        self.load.refit(&old, &self.build);
        if old.hold != self.build.hold {
            self.recoil.hand_over(&old.hold, now, &old.assembly, &self.build.assembly);
        }
        if old.rate != self.build.rate {
            (self.string, self.pulled) = (self.last.map_or((0.0, 0), |last| (last, 1)), max(self.pulled, now));
        }
        if self.build.charge != old.charge {
            self.throttle.charging = None;
        }
        if !self.build.modes.contains(&self.mode) {
            (self.mode, self.owed) = (self.build.modes[0], 0);
        }
    }

    /// When its rate next lets it fire.
    #[inline]
    pub(super) fn cycled(&self) -> f64 {
        self.string.0 + self.string.1 as f64 / self.build.rate
    }

    /// When it next does something by itself, if ever.
    #[inline]
    pub(super) fn due(&self) -> f64 {
        match self.busy {
            Some((_, until)) => until,
            None if self.owed > 0 => max(max(self.pulled, self.throttle.cooled), self.cycled()),
            None => f64::INFINITY,
        }
    }

    /// Whether what is `due` comes before an input at `time`. In a tie it does, except that a held trigger's next shot
    /// needs more than the allowance.
    #[inline]
    pub(super) fn precedes(&self, due: f64, time: f64) -> bool {
        if self.busy.is_none() && self.mode == FireMode::Automatic {
            due < time - ALLOWANCE
        } else {
            due <= time + ALLOWANCE
        }
    }

    /// Does what is [`due`](Self::due).
    #[inline]
    pub(super) fn proceed(&mut self, time: f64, frame: &GunFrame, firing: &mut Firing) {
        self.mark_spin(time);
        if self.busy.is_some() {
            self.finish(time, frame, firing);
        } else if firing.is_full() {
            self.owed = 0;
        } else if self.load.can_fire() {
            self.owed -= u32::from(self.mode != FireMode::Automatic || self.build.charge.is_some());
            self.shoot(time, frame, firing);
        } else {
            self.owed = 0;
            self.tell(time, frame, firing, |firearm| EventKind::DryFire { firearm });
        }
    }

    pub(super) fn take(&mut self, input: Input, time: f64, frame: &GunFrame, firing: &mut Firing) {
        let time = max(time, self.told);
        let in_burst = matches!(self.mode, FireMode::Burst(rounds) if self.owed > 0 && self.owed < rounds);
        let (spins_for, rounds) =
            (self.mark_spin(time), if let FireMode::Burst(rounds) = self.mode { rounds } else { 1 });
        match input {
            Input::Pull | Input::Release if in_burst => self.drop_charge(),
            Input::Pull if self.build.charge.is_some() => {
                self.throttle.charging.get_or_insert(max(time, self.throttle.cooled));
            }
            Input::Pull if self.owed > 0 => {}
            Input::Release if self.build.charge.is_some() => {
                let (charge, least) = (self.charge(time), self.build.charge.map_or(0.0, |charge| charge.least));
                if self.throttle.charging.take().is_some_and(|since| since <= time + ALLOWANCE && charge >= least) {
                    // A tap does not weaken a shot that has yet to leave.
                    let charge = if self.owed > 0 { max(charge, self.throttle.charge) } else { charge };
                    (self.owed, self.pulled, self.throttle.charge) = (rounds, time, charge);
                }
            }
            Input::Pull => {
                if self.build.tube && self.load.can_fire() && matches!(self.busy, Some((Input::Reload, _))) {
                    self.cancel(time);
                }
                (self.owed, self.pulled) = (rounds, time + spins_for);
            }
            Input::Release => self.owed = 0,
            Input::Mode(mode) if self.build.modes.contains(&mode) => (self.mode, self.owed) = (mode, 0),
            Input::Mode(_) => {}
            Input::Cancel => {
                self.throttle.charging = None;
                self.cancel(time);
            }
            Input::SetReserve { ammo, rounds } => self.load.set_reserve(ammo.unwrap_or(self.load.kind), rounds.into()),
            Input::Cock
            | Input::Reload
            | Input::RemoveMagazine
            | Input::InsertMagazine { .. }
            | Input::LoadRound(_) => {
                if in_burst {
                    self.owed = 0;
                }
                self.handle(input, time, frame, firing);
            }
        }
    }

    /// Reports an event at the breech. Of those at one time, its id sorts it on the right side of the gun's shot.
    #[inline]
    fn tell(&mut self, time: f64, frame: &GunFrame, firing: &mut Firing, kind: impl FnOnce(Firearm) -> EventKind) {
        let Some(fit) = &self.build.fit else { return };
        let after_shot = self.last.is_some_and(|last| time <= last + ALLOWANCE);
        let time = max(max(time, self.told), self.last.unwrap_or(time));
        self.told = time;
        let count = 1 << 61 | (self.serial % (1 << 29)) << 32 | (self.events % (1 << 32));
        let (id, delay) = (EventId::new(if after_shot { u64::MAX } else { 0 }, count), firing.delay(time));
        self.events += 1;
        firing.events.push(Event {
            // Rounded as a shot's time is.
            time: firing.tick.on_clock(firing.delay(firing.tick.clock.0 + delay)),
            id,
            position: frame.at(delay) * self.build.breech(),
            projectile: None,
            kind: kind(Firearm { holder: self.holder, weapon: fit.weapon, user: self.user }),
        });
    }
}
