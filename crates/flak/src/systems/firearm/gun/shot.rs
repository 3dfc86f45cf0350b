//! One round leaving: which way, how fast, and what it does to the gun.

use super::Gun;
use crate::base::{Pose, ProjectileId, Purpose, Random, Rotation, Vec3, limits, min, mix};
use crate::model::{Discharge, EventKind, Shot};
use crate::systems::firearm::volley::{Firing, GunFrame};

/// A Gaussian of σ on each of two axes has a mean angle of σ·√(π/2). This is σ for a mean of 1.
const SIGMA: f64 = 0.797_884_560_802_865_4;

/// Two standard normal numbers (Marsaglia and Bray, 1964).
#[inline]
fn normals(random: &mut Random) -> [f64; 2] {
    loop {
        let [a, b] = [(); 2].map(|()| 2.0 * random.uniform() - 1.0);
        let squared = a * a + b * b;
        if squared < 1.0 && squared > 0.0 {
            let scale = (-2.0 * libm::log(squared) / squared).sqrt();
            return [a * scale, b * scale];
        }
    }
}

#[inline]
fn turn([pitch, yaw]: [f64; 2]) -> Rotation {
    Rotation::from_scaled_axis([0.0, yaw, pitch])
}

#[inline]
fn stray(rotation: Rotation, mean: f64, random: &mut Random) -> Rotation {
    if mean > 0.0 { rotation * turn(normals(random).map(|chance| chance * mean * SIGMA)) } else { rotation }
}

impl Gun {
    /// The weapon's frame, when its line of sight is `aim` and it is thrown off that by these angles.
    #[inline]
    pub(in crate::systems::firearm) fn pose(&self, aim: Pose, thrown: [f64; 2]) -> Pose {
        let (assembly, thrown) = (&self.build.assembly, turn(thrown));
        let at_rest = aim * Pose::new(self.build.breech(), turn([assembly.elevation, 0.0]));
        at_rest * Pose::new(assembly.pivot - thrown * assembly.pivot, thrown)
    }

    /// Fires a chambered round.
    pub(in crate::systems::firearm) fn shoot(&mut self, time: f64, frame: &GunFrame, firing: &mut Firing) {
        let Some((kind, _)) = self.load.chambered.take(1) else { return };
        let (build, assembly) = (&*self.build, &self.build.assembly);
        let ammo = firing.library.version(firing.library.latest(kind).unwrap_or_default()).ammo;
        let (count, spread) = ammo.pellets.map_or((1, 0.0), |pellets| (pellets.count, pellets.spread));
        let [boost, scale] = self.charged();
        let (speed, momentum) = (min(build.speed(ammo) * boost, limits::SPEED), build.momentum(ammo) * boost);

        let on_time = time == self.cycled() && self.string.1 > 0;
        self.string = if on_time { (self.string.0, self.string.1 + 1) } else { (time, 1) };
        let key = ProjectileId::fragment(mix(self.key));
        let mut random = Random::new(firing.seed, key, self.load.fired, Purpose::Firearm);
        // Drawn first, so that grips do not change how a gun's shots stray.
        let strayed = stray(Rotation::IDENTITY, assembly.accuracy, &mut random);
        let kick = momentum * assembly.recoil;
        let chance = if kick * assembly.randomness > 0.0 { normals(&mut random) } else { [0.0; 2] };
        let [pitch, yaw] = self.recoil.kick(&build.hold, assembly, (time, on_time), kick, chance);

        let delay = firing.delay(time);
        let pose = self.pose(frame.at(delay), [pitch, yaw]);
        let mut discharge = build.fit.as_ref().map(|fit| Discharge {
            holder: self.holder,
            weapon: fit.weapon,
            pellet: 0,
            muzzle: pose * (Vec3::X * assembly.barrel),
            flash: assembly.flash,
            sound: assembly.sound,
            loudness: assembly.loudness,
            kick,
            pitch,
            yaw,
        });
        for pellet in 1..=count {
            let direction = stray(pose.rotation * strayed, spread, &mut random) * Vec3::X;
            let shot = Shot::new(kind, pose.position, direction).delay(delay).speed(speed).scale(scale).user(self.user);
            firing.volley.shots.push((Shot { source: frame.source, ..shot }, discharge));
            discharge =
                discharge.map(|it| Discharge { pellet, flash: None, sound: None, loudness: 0.0, kick: 0.0, ..it });
        }

        let cools_for = self.heat_up(time);
        (self.last, self.load.fired) = (Some(time), self.load.fired + 1);
        if let Some(seconds) = cools_for {
            self.tell(time, frame, firing, |firearm| EventKind::Overheat { firearm, seconds });
        }
        self.load.spent.push(kind, 1);
        if self.build.self_loading {
            self.eject_cases(time, frame, firing);
            self.load.feed(&self.build);
        }
        self.load.cocked = !self.build.needs_cocking || self.load.chambered.count > 0;
    }
}
