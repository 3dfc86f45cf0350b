//! The state of each live fuze. It is kept in a side table, so that plain bullets pay nothing for it.

use super::proximity::ArmingState;
use crate::ballistics::{Round, Volumes};
use crate::base::stored::bounds::{POSITION, TIME};
use crate::base::{
    BodyId, Hashed, PartId, Point, ProjectileId, Read, Reader, Result, TotalSort, Vec3, digest_fields, error, flaw,
    limits,
};
use crate::collision::BodyState;
use crate::model::{Cause, Fuze, Hostility, Shot, Trigger};

/// One shell's fuze, as it was set. Times are on the world's clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting {
    pub trigger: Trigger,
    pub window: [f64; 2],
    /// If it is there, the shell bursts instead of expiring, for this cause and because of this body.
    pub timer: Option<(Cause, Option<BodyId>)>,
    /// Its other triggers.
    or_contact: Option<f64>,
    or_barometric: Option<f64>,
}
digest_fields!(Setting: trigger, window, timer, or_contact[0.0..=limits::TIME], or_barometric[POSITION]);

impl Setting {
    /// The fuze of a shot that leaves at `time`. A timer brings `expires` forward.
    #[inline]
    pub fn new(fuze: Option<&Fuze>, shot: &Shot, time: f64, expires: &mut f64) -> Result<Option<Self>> {
        let mut fuze = fuze.copied();
        match (&mut fuze, shot.after) {
            (Some(Fuze { trigger: Trigger::Timed { after }, .. } | Fuze { or_timed: Some(after), .. }), Some(own)) => {
                *after = own
            }
            (_, Some(_)) => return Err(error::invalid("after", "needs ammunition with a timed fuze")),
            (_, None) => {}
        }
        match (&mut fuze, shot.altitude) {
            (
                Some(
                    Fuze { trigger: Trigger::Barometric { altitude }, .. } | Fuze { or_barometric: Some(altitude), .. },
                ),
                Some(own),
            ) => *altitude = own,
            (_, Some(_)) => return Err(error::invalid("altitude", "needs ammunition with a barometric fuze")),
            (_, None) => {}
        }
        match fuze {
            Some(fuze) => Ok(Some(Self::of(&Fuze { window: shot.window.or(fuze.window), ..fuze }, time, expires))),
            None => shot.window.map_or(Ok(None), |_| Err(error::invalid("window", "needs ammunition with a fuze"))),
        }
    }

    /// The same for a fuze as it is.
    #[inline]
    pub fn of(fuze: &Fuze, time: f64, expires: &mut f64) -> Self {
        let Fuze { trigger, or_contact, or_barometric, .. } = *fuze;
        let window @ [opens, closes] = fuze.window.unwrap_or([0.0, error::HUGE]);
        let window = window.map(|seconds| time + seconds);
        let mut setting = Self { trigger, window, timer: None, or_contact, or_barometric };
        if let Some(seconds) = fuze.self_destruct {
            setting.set_timer(time + seconds, Cause::SelfDestruct, None, expires);
        }
        let after = if let Trigger::Timed { after } = trigger { Some(after) } else { fuze.or_timed };
        if let Some(after) = after.filter(|after| (opens..=closes).contains(after)) {
            setting.set_timer(time + after, Cause::Timed, None, expires);
        }
        setting
    }

    /// The delay of its contact trigger, if it has one.
    #[inline]
    pub fn contact_delay(&self) -> Option<f64> {
        if let Trigger::Contact { delay } = self.trigger { Some(delay) } else { self.or_contact }
    }

    /// The altitude of its barometric trigger, if it has one.
    #[inline]
    pub fn altitude(&self) -> Option<f64> {
        if let Trigger::Barometric { altitude } = self.trigger { Some(altitude) } else { self.or_barometric }
    }

    /// Has it burst at `time`, unless it ends before.
    pub fn set_timer(&mut self, time: f64, cause: Cause, body: Option<BodyId>, expires: &mut f64) {
        if time <= *expires {
            (*expires, self.timer) = (time, Some((cause, body)));
        }
    }

    /// Whether it must be told where it flies.
    fn watches(&self) -> bool {
        matches!(self.trigger, Trigger::Proximity { .. }) || self.altitude().is_some()
    }
}

/// A body that a proximity fuze is armed for or ignores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Watch {
    pub shell: ProjectileId,
    pub body: BodyId,
    pub regard: ArmingState,
}
digest_fields!(Watch: shell, body, regard);

/// A sudden change in a proximity shell's path. It is kept so that a burst can be moved back along that path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PathCorner {
    pub shell: ProjectileId,
    /// How many contacts it had had.
    pub contacts: u16,
    /// On the world's clock.
    pub time: f64,
    /// As it arrived.
    pub point: Point,
    /// It arrived through a solid.
    pub solid: bool,
}
impl PathCorner {
    pub fn order(&self) -> (ProjectileId, u16, bool, u64) {
        (self.shell, self.contacts, !self.solid, self.time.to_bits())
    }
}

digest_fields!(PathCorner as Corner: shell, contacts, time[TIME], point, solid);

/// A fuze at the origin of a body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Warhead {
    pub round: Round,
    pub carrier: BodyId,
}
digest_fields!(Warhead: round, carrier);

/// What is about to burst: a destroyed part, or an explosion of the host's at a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Charge {
    pub round: Round,
    pub part: Option<PartId>,
    pub at: Option<Vec3>,
}
digest_fields!(Charge: round, part, at[POSITION]);

#[derive(Clone, Debug, Default)]
pub(crate) struct Fuzes {
    /// In rising order. The setting of one that has ended is `None` until there are enough such to close the gaps.
    shells: Vec<ProjectileId>,
    settings: Vec<Option<Setting>>,
    ended: usize,
    /// How many of them watch where they fly.
    watching: usize,
    /// In order of shell, then of body.
    pub watches: Vec<Watch>,
    /// Each shell's are in order of time.
    pub corners: Vec<PathCorner>,
    pub warheads: Vec<Warhead>,
    pub charges: Vec<Charge>,
    /// No body is faster in this tick.
    pub fastest: f64,
    /// The missiles of this tick in rising order, and who is on whose side.
    pub missiles: Vec<BodyId>,
    pub sides: Hashed<Hostility>,
    pub volumes: Volumes,
}
digest_fields!(Fuzes: shells, settings, watches, corners, warheads, charges | ended, watching, fastest, missiles, sides, volumes => Fuzes::check);

impl Fuzes {
    fn check(&mut self, _: &Reader) -> Read {
        self.ended = self.settings.iter().filter(|setting| setting.is_none()).count();
        self.watching = self.settings.iter().flatten().filter(|setting| setting.watches()).count();
        let is_sound = self.shells.len() == self.settings.len() && self.shells.is_sorted();
        if is_sound { Ok(()) } else { Err(flaw("shells and their settings do not match")) }
    }

    /// Whether no shell has a fuze, and no part is about to burst.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.shells.is_empty() && self.charges.is_empty()
    }

    pub fn watching(&self) -> usize {
        self.watching
    }

    /// A shot with a key may come anywhere in the order, and may have the id of one that has ended.
    pub fn add(&mut self, shell: ProjectileId, setting: Setting) {
        self.watching += usize::from(setting.watches());
        let is_last = self.shells.last() < Some(&shell);
        match if is_last { Err(self.shells.len()) } else { self.shells.binary_search(&shell) } {
            Err(place) => {
                self.shells.insert(place, shell);
                self.settings.insert(place, Some(setting));
            }
            Ok(place) => {
                self.set(shell, None);
                (self.settings[place], self.ended) = (Some(setting), self.ended - 1);
                self.corners.retain(|corner| corner.shell != shell);
            }
        }
    }

    /// Adds many in any order, for less than the cost of each by itself.
    pub fn add_all(&mut self, new: impl Iterator<Item = (ProjectileId, Setting)>) {
        let mut all: Vec<_> = Vec::new();
        for (shell, setting) in new {
            if self.shells.binary_search(&shell).is_ok() {
                self.add(shell, setting)
            } else {
                all.push((shell, setting))
            }
        }
        all.sort_total_by_key(|&(shell, _)| shell);
        // They are merged from the back, so that each old one moves once.
        let mut old = self.shells.len();
        self.shells.extend(all.iter().map(|&(shell, _)| shell));
        self.settings.resize(self.shells.len(), None);
        for (before, &(shell, setting)) in all.iter().enumerate().rev() {
            let place = self.shells[..old].partition_point(|&other| other < shell);
            self.shells.copy_within(place..old, place + before + 1);
            self.settings.copy_within(place..old, place + before + 1);
            (self.shells[place + before], self.settings[place + before], old) = (shell, Some(setting), place);
            self.watching += usize::from(setting.watches());
        }
    }

    pub fn get(&self, shell: ProjectileId) -> Option<Setting> {
        self.settings[self.shells.binary_search(&shell).ok()?]
    }

    /// Changes the setting of a live fuze, or ends it.
    pub fn set(&mut self, shell: ProjectileId, setting: Option<Setting>) {
        if let Ok(index) = self.shells.binary_search(&shell)
            && let Some(old) = self.settings[index]
        {
            self.settings[index] = setting;
            self.ended += usize::from(setting.is_none());
            self.watching -= usize::from(setting.is_none() && old.watches());
        }
    }

    /// A warhead that is still carried, with its setting.
    pub fn warhead(&self, id: ProjectileId) -> Option<(Round, Setting)> {
        let place = self.warheads.binary_search_by_key(&id, |warhead| warhead.round.tag.id).ok()?;
        Some((self.warheads[place].round, self.get(id)?))
    }

    /// Has a warhead end at `time`, unless it ends before: with a burst if it is given a `timer`, or else as a dud.
    pub fn end_warhead(&mut self, id: ProjectileId, time: f64, timer: Option<(Cause, Option<BodyId>)>) {
        if let Ok(place) = self.warheads.binary_search_by_key(&id, |warhead| warhead.round.tag.id)
            && time <= self.warheads[place].round.expires
        {
            self.warheads[place].round.expires = time;
            self.set(id, self.get(id).map(|setting| Setting { timer, ..setting }));
        }
    }

    /// Whether the warhead of `carrier` takes no notice of another body. A missile's ignores the body that launched
    /// it, and its own side's missiles.
    pub fn spares(&self, carrier: &BodyState, source: Option<BodyId>, other: &BodyState) -> bool {
        let is_missile = |body: &BodyState| self.missiles.binary_search(&body.id).is_ok();
        let is_foe = || self.sides.attacks(carrier.team, other.team) || self.sides.attacks(other.team, carrier.team);
        (Some(other.id) == source || (is_missile(other) && !is_foe())) && is_missile(carrier)
    }

    /// Has a round expire at a time on the world's clock, without a burst, unless it ends before that.
    pub fn end_early(&mut self, round: &mut Round, time: f64) {
        if time < round.expires {
            round.expires = time;
            self.set(round.tag.id, self.get(round.tag.id).map(|setting| Setting { timer: None, ..setting }));
        }
    }

    /// Notes that the host has turned a shell, which was at `point`.
    pub fn redirected(&mut self, round: &Round, time: f64, point: Point) {
        if self.get(round.tag.id).is_some_and(|setting| matches!(setting.trigger, Trigger::Proximity { .. })) {
            self.corners.push(PathCorner {
                shell: round.tag.id,
                contacts: round.tag.contacts,
                time,
                point,
                solid: false,
            });
        }
    }

    /// Drops what is kept of ended fuzes, once they are a quarter of all.
    pub fn tidy(&mut self) {
        if 4 * self.ended > self.shells.len() {
            let mut settings = self.settings.iter();
            self.shells.retain(|_| settings.next().is_some_and(Option::is_some));
            self.settings.retain(Option::is_some);
            self.corners.retain(|corner| self.shells.binary_search(&corner.shell).is_ok());
            self.watches.retain(|watch| self.shells.binary_search(&watch.shell).is_ok());
            self.ended = 0;
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.corners.iter_mut().for_each(|corner| corner.point.position += by);
        self.charges.iter_mut().flat_map(|charge| &mut charge.at).for_each(|at| *at += by);
    }
}
