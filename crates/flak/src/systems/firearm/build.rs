//! The combined properties of a weapon and its attachments.

use std::f64::consts::PI;

use super::armoury::Armoury;
use super::fit::Fit;
use super::recoil::Hold;
use super::zero;
use crate::ballistics::Medium;
use crate::base::stored::bounds::{AMOUNT, POSITION};
use crate::base::{AmmoId, CueId, Result, Vec3, digest_fields, flaw, limits, max, min};
use crate::model::{Action, Ammo, Attachment, Charging, FireMode, Grip, Heat, Library, Sight, Travel, Weapon};

/// The energy at the muzzle for each kg of powder, in joules, and the speed at which its gas leaves, in m/s.
/// Both are round figures for rifles.
const POWDER_YIELD: f64 = 1e6;
const GAS_SPEED: f64 = 1500.0;

/// A weapon's figures with its attachments on and its grips as they are held. Places are in the weapon's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assembly {
    /// Its mass, in kg.
    pub mass: f64,
    /// The point that it turns about.
    pub pivot: Vec3,
    /// Its moment of inertia about that in pitch and in yaw, in kg·m².
    pub inertia: f64,
    /// The sum of the proportional gains.
    pub kp: f64,
    /// The sum of the integral gains, but no more than Kp·Kd/(2·inertia), which is half of what would be unstable.
    pub ki: f64,
    /// That sum before it was capped.
    pub ki_asked: f64,
    /// The sum of the derivative gains.
    pub kd: f64,
    /// The sum of the randomness, in metres, or 0 if that is negative.
    pub randomness: f64,
    /// The share of a shot's momentum that kicks it.
    pub recoil: f64,
    /// The share of the climb that is foreseen.
    pub compensation: f64,
    /// The mean angle between a shot and the bore, in radians.
    pub accuracy: f64,
    /// The speed of the weapon's own ammunition when it was put together, in m/s.
    pub speed: f64,
    /// How many rounds its magazine holds.
    pub magazine: u32,
    /// Metres from the breech to the muzzle.
    pub barrel: f64,
    /// The sight in use, with the zero in use.
    pub sight: Option<Sight>,
    /// How far the bore points above the line of sight to make that zero, in radians.
    pub elevation: f64,
    /// Its muzzle flash.
    pub flash: Option<CueId>,
    /// Its sound.
    pub sound: Option<CueId>,
    /// How loud it is.
    pub loudness: f64,
}
digest_fields!(Assembly: mass, pivot[POSITION], inertia[1e-12..=1e100], kp[AMOUNT], ki[AMOUNT], ki_asked, kd[AMOUNT],
    randomness[POSITION], recoil[0.0..=1e6], compensation[0.0..=1.0], accuracy[0.0..=PI], speed, magazine,
    barrel[POSITION], sight, elevation[-PI..=PI], flash, sound, loudness);

/// All that the mechanism needs to know of a gun. Guns that are built alike share one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Build {
    /// None for the plain gun of a turret that names no weapon.
    pub fit: Option<Fit>,
    pub assembly: Assembly,
    pub hold: Hold,
    pub ammo: AmmoId,
    pub rate: f64,
    pub modes: Vec<FireMode>,
    pub chambers: u32,
    /// A shot ejects its case and loads the next round.
    pub self_loading: bool,
    pub needs_cocking: bool,
    pub tube: bool,
    pub cases: bool,
    pub cock_time: f64,
    pub reload_time: f64,
    pub load_time: f64,
    pub heat: Option<Heat>,
    pub charge: Option<Charging>,
    pub spin_up: f64,
    /// The weapon's impulse, and what its attachments multiply that or the ammunition's speed by.
    impulse: Option<f64>,
    boost: f64,
}
digest_fields!(Build: fit, assembly, ammo, rate[1e-6..=limits::RATE], modes, chambers[1.0..=limits::CHAMBERS.into()],
    self_loading, needs_cocking, tube, cases, cock_time[DURATION], reload_time[DURATION], load_time[DURATION],
    impulse[AMOUNT], boost[AMOUNT], heat, charge, spin_up[DURATION] = 0.0 | hold => |build, _| {
    build.hold = Hold::new(&build.assembly, build.rate);
    if build.modes.is_empty() { Err(flaw("a gun has no fire mode")) } else { Ok(()) }
});
const DURATION: std::ops::RangeInclusive<f64> = 0.0..=limits::TIME;

impl Build {
    /// How fast a round leaves it, in m/s.
    #[inline]
    pub fn speed(&self, ammo: &Ammo) -> f64 {
        let pellets = ammo.pellets.map_or(1.0, |pellets| pellets.count.into());
        min(self.impulse.map_or(ammo.speed, |impulse| impulse / (ammo.mass * pellets)) * self.boost, limits::SPEED)
    }

    /// The momentum of all that leaves it in one shot, in N·s: the round and the powder's gas.
    #[inline]
    pub fn momentum(&self, ammo: &Ammo) -> f64 {
        if let Travel::Beam(_) = ammo.travel {
            return 0.0;
        }
        let mass = ammo.mass * ammo.pellets.map_or(1.0, |pellets| pellets.count.into());
        // A longer barrel gets more speed from the same powder.
        let rated = self.impulse.map_or(ammo.speed, |impulse| impulse / mass);
        let usual = if self.cases { mass * min(0.5 * rated * rated / POWDER_YIELD, 1.0) } else { 0.0 };
        mass * self.speed(ammo) + ammo.powder.unwrap_or(usual) * GAS_SPEED
    }

    /// Where the breech is, from the start of the line of sight.
    #[inline]
    pub fn breech(&self) -> Vec3 {
        Vec3::new(0.0, self.assembly.sight.map_or(0.0, |sight| -sight.height), 0.0)
    }
}

/// What it takes to put a gun together.
#[derive(Clone, Copy)]
pub(crate) struct GunBuilder<'a> {
    pub armoury: &'a Armoury,
    pub library: &'a Library,
    pub medium: &'a Medium,
}

impl GunBuilder<'_> {
    /// A shooter's gun, zeroed in the air at the height `y`.
    pub fn build(&self, fit: Fit, y: f64) -> Result<Build> {
        let mut build = self.unsighted(fit)?;
        if let Some(Sight { height, zero: Some(range), .. }) = build.assembly.sight {
            let (version, mark) =
                (self.library.version(self.library.latest(build.ammo)?), Vec3::new(range, height, 0.0));
            build.assembly.elevation = zero::elevation(self.medium, version, build.assembly.speed, Vec3::Y * y, mark)?;
        }
        Ok(build)
    }

    /// A turret's gun. The turret lays the bore itself, and says where the muzzle is.
    pub fn mounted(&self, fit: Fit) -> Result<Build> {
        let mut build = self.unsighted(fit)?;
        (build.assembly.sight, build.assembly.barrel) = (None, 0.0);
        Ok(build)
    }

    /// The gun of a turret that names no weapon: it never runs dry, and does not kick.
    pub fn plain(&self, ammo: AmmoId, rate: f64, accuracy: f64) -> Result<Build> {
        let weapon = Weapon::new(ammo, Action::Automatic, rate).accuracy(accuracy).magazine(u32::MAX);
        self.add_up(None, &weapon.recoil(0.0).cases(false), &[], &[])
    }

    fn unsighted(&self, fit: Fit) -> Result<Build> {
        let (weapon, parts) = (self.armoury.weapon(fit.weapon)?, fit.parts(self.armoury)?);
        let grips: Vec<Grip> = fit.grips(self.armoury)?.iter().map(|view| view.grip).collect();
        self.add_up(Some(fit), weapon, &parts, &grips)
    }

    fn add_up(
        &self,
        fit: Option<Fit>,
        weapon: &Weapon,
        parts: &[(&Attachment, Vec3)],
        grips: &[Grip],
    ) -> Result<Build> {
        let each = || parts.iter().map(|&(part, _)| part);
        let product = |own: f64, factor: fn(&Attachment) -> f64| each().map(factor).fold(own, |all, one| all * one);
        let cue = |own: &Option<String>, name: fn(&Attachment) -> &Option<String>| {
            self.armoury.cue_named(each().rev().find_map(|part| name(part).as_ref()).or(own.as_ref())?)
        };
        let mass = each().fold(weapon.mass, |mass, part| mass + part.mass);

        let automatic = weapon.modes_or_default().contains(&FireMode::Automatic);
        let (mut moment, mut weight, mut gains, mut randomness) = (Vec3::ZERO, 0.0, Vec3::ZERO, 0.0);
        for grip in [&weapon.hand].into_iter().chain(grips).filter(|grip| grip.held) {
            (moment, weight) = (moment + grip.at * grip.weight, weight + grip.weight);
            (gains, randomness) = (gains + grip.gains(mass, automatic).into(), randomness + grip.randomness);
        }
        let (pivot, [kp, ki_asked, kd]) = (moment / weight, gains.to_array());
        // A rod, m·L²/12, and the parallel axes of it and each part, as the mean of pitch and yaw.
        let about_pivot = |mass: f64, at: Vec3| {
            let Vec3 { x, y, z } = at - pivot;
            mass * (x * x + 0.5 * (y * y + z * z))
        };
        let own = weapon.mass * weapon.length * weapon.length / 12.0 + about_pivot(weapon.mass, weapon.centre);
        let inertia = parts.iter().fold(own, |sum, (part, mount)| sum + about_pivot(part.mass, *mount + part.at));

        let sight = each().rev().find_map(|part| part.sight).or(weapon.sight);
        let zero = fit.as_ref().and_then(|fit| fit.zero);
        let assembly = Assembly {
            mass,
            pivot,
            inertia,
            kp,
            ki: min(ki_asked, 0.5 * kp * kd / inertia),
            ki_asked,
            kd,
            randomness: max(randomness, 0.0),
            recoil: min(product(weapon.recoil, |part| part.recoil), 1e6),
            compensation: fit.as_ref().and_then(|fit| fit.compensation).unwrap_or(weapon.compensation),
            accuracy: min(product(weapon.accuracy, |part| part.accuracy), PI),
            speed: 0.0,
            magazine: each().rev().find_map(|part| part.magazine).unwrap_or(weapon.magazine),
            barrel: each().fold(weapon.barrel, |barrel, part| barrel + part.barrel),
            sight: zero.map(|zero| sight.unwrap_or(Sight::new(0.0)).zero(zero)).or(sight),
            elevation: 0.0,
            flash: cue(&weapon.flash, |part| &part.flash),
            sound: cue(&weapon.sound, |part| &part.sound),
            loudness: product(weapon.loudness, |part| part.loudness),
        };
        let mut build = Build {
            fit,
            assembly,
            hold: Hold::new(&assembly, weapon.rate),
            ammo: weapon.ammo,
            rate: weapon.rate,
            modes: weapon.modes_or_default().to_vec(),
            chambers: weapon.chambers,
            self_loading: weapon.action != Action::Manual && assembly.magazine > 0,
            needs_cocking: weapon.needs_cocking,
            tube: weapon.tube,
            cases: weapon.cases,
            cock_time: weapon.cock_time,
            reload_time: weapon.reload_time,
            load_time: weapon.load_time,
            heat: weapon.heat,
            charge: weapon.charge,
            spin_up: weapon.spin_up,
            impulse: weapon.impulse,
            boost: product(1.0, |part| part.impulse),
        };
        build.assembly.speed = build.speed(self.library.version(self.library.latest(weapon.ammo)?).ammo);
        Ok(build)
    }
}
