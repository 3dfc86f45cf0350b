//! What a designer tunes, and what a player turns down.

use crate::error::{Result, within};
use crate::limits::{DURATION, LENGTH};

/// Declares a group of settings, each with its default.
macro_rules! group {
    ($(#[$doc:meta])* pub struct $name:ident {
        $($(#[doc = $field_doc:literal])* #[default($default:expr)] pub $field:ident: $type:ty,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $field_doc])* #[doc = concat!("\n\nBy default `", stringify!($default), "`.")] pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }
    };
}

group! {
    /// Every effect's figures. Start from a preset, and change its fields.
    ///
    /// Lengths are metres for an explosion of size 1, and grow as the cube root of its size. Angles are radians. Times
    /// are seconds of game time, except in slow motion.
    ///
    /// ```
    /// use flak_feel::{Feel, Settings};
    ///
    /// let mut settings = Settings::default().vr().multiplayer();
    /// settings.duck.enabled = false;
    /// settings.fire.duration = 2.0;
    /// let feel = Feel::new(settings)?;
    /// # Ok::<(), flak_feel::Error>(())
    /// ```
    pub struct Settings {
        /// The shockwave's shell, and its ring across the screen.
        #[default(WaveSettings::default())] pub wave: WaveSettings,
        /// The camera's kick.
        #[default(KickSettings::default())] pub kick: KickSettings,
        /// The lowering of other sounds.
        #[default(DuckSettings::default())] pub duck: DuckSettings,
        /// The smaller blasts that follow.
        #[default(TrailingSettings::default())] pub trailing: TrailingSettings,
        /// The stop and the slow motion of an explosion with [`Stakes`](crate::Stakes).
        #[default(SlowMotionSettings::default())] pub slow_motion: SlowMotionSettings,
        /// The camera's turn onto the last enemy.
        #[default(LastKillSettings::default())] pub last_kill: LastKillSettings,
        /// An explosion's first flash.
        #[default(LightSettings::of(9.0, 1.0, 0.25, [0.75, 0.87, 1.0]))] pub flash: LightSettings,
        /// Its ring of sparks, with the radius at which they end.
        #[default(LightSettings::of(18.0, 0.9, 0.6, [1.0, 0.8, 0.45]))] pub sparks: LightSettings,
        /// Its fire, which comes up as the flash fades.
        #[default(LightSettings::of(6.5, 0.5, 1.2, [1.0, 0.45, 0.12]))] pub fire: LightSettings,
        /// The flash of each shot.
        #[default(LightSettings::of(0.2, 0.9, 0.05, [1.0, 0.8, 0.45]))] pub muzzle: LightSettings,
        /// The burst of a shell, a warhead or an umbrella's round.
        #[default(LightSettings::of(3.0, 0.8, 0.3, [1.0, 0.62, 0.25]))] pub burst: LightSettings,
        /// A cloud's bomblets, which take their radius from the event.
        #[default(LightSettings::of(0.0, 0.8, 0.4, [1.0, 0.8, 0.45]))] pub bomblets: LightSettings,
        /// The flash limiter.
        #[default(LimiterSettings::default())] pub limiter: LimiterSettings,
        /// The player's own choices.
        #[default(Comfort::default())] pub comfort: Comfort,
    }
}

group! {
    /// A shell of radius `radius · (t / duration)^exponent`, and the ring that it becomes when it passes the camera.
    pub struct WaveSettings {
        /// Whether the screen is warped.
        #[default(true)] pub enabled: bool,
        /// The shell's radius at its end.
        #[default(36.0)] pub radius: f64,
        /// When it has faded to nothing.
        #[default(0.55)] pub duration: f64,
        /// The power of time in its growth, from 0.1 to 1.
        #[default(0.4)] pub exponent: f64,
        /// Its least thickness. It is three tenths of its radius where that is more.
        #[default(3.0)] pub thickness: f64,
        /// How long the ring takes to cross the screen.
        #[default(0.3)] pub ring_duration: f64,
        /// The furthest that one wave moves the image, in screen heights, up to 0.1.
        #[default(0.025)] pub push: f64,
    }
}

group! {
    /// The view turns away from a blast at a distance `d` by `angle · max(0, 1 − d / range)²`.
    pub struct KickSettings {
        /// Whether the camera is kicked. [`Frame::haptic`](crate::Frame::haptic) is given either way.
        #[default(true)] pub enabled: bool,
        /// The kick at no distance, and the most that kicks together turn the line of sight.
        #[default(1.4_f64.to_radians())] pub angle: f64,
        /// The most that kicks together roll the view.
        #[default(1_f64.to_radians())] pub roll: f64,
        /// How far away it is felt.
        #[default(100.0)] pub range: f64,
        /// How long it takes to ease back.
        #[default(0.4)] pub duration: f64,
    }
}

group! {
    /// Other sounds drop under a near blast, and come back steadily.
    pub struct DuckSettings {
        /// Whether they do.
        #[default(true)] pub enabled: bool,
        /// How near the blast must be.
        #[default(65.0)] pub range: f64,
        /// The gain that they drop to.
        #[default(0.5)] pub gain: f64,
        /// How long they take to come back.
        #[default(0.45)] pub duration: f64,
    }
}

group! {
    /// Smaller blasts, spread round the first as seen on screen.
    pub struct TrailingSettings {
        /// How many, up to 3.
        #[default(3)] pub count: u32,
        /// How long after the first each comes.
        #[default([0.14, 0.27, 0.41])] pub delays: [f64; 3],
        /// The lengths of each, as a share of the first's.
        #[default([0.55, 0.45, 0.35])] pub scales: [f64; 3],
        /// The least and the most distance from the first.
        #[default([4.0, 5.0])] pub distance: [f64; 2],
    }
}

group! {
    /// A stop, and then slow motion. Its times are real time.
    pub struct SlowMotionSettings {
        /// Whether the time scale ever changes.
        #[default(true)] pub enabled: bool,
        /// How long the game stands still.
        #[default(0.06)] pub stop: f64,
        /// How long it then runs slowly.
        #[default(0.5)] pub duration: f64,
        /// How fast it runs then, up to 1.
        #[default(0.4)] pub speed: f64,
    }
}

group! {
    /// The camera turns onto the last enemy's blast, and holds.
    pub struct LastKillSettings {
        /// Whether the camera turns. [`LastKill::done`](crate::LastKill::done) comes at the same time either way.
        #[default(true)] pub enabled: bool,
        /// How long the turn takes.
        #[default(0.6)] pub turn: f64,
        /// How long it holds before it is done.
        #[default(3.0)] pub hold: f64,
    }
}

group! {
    /// One kind of [`Glow`](crate::Glow).
    pub struct LightSettings {
        /// Whether it is shown.
        #[default(true)] pub enabled: bool,
        /// Its radius.
        #[default(1.0)] pub radius: f64,
        /// The most relative luminance that it adds to a pixel, up to 1.
        #[default(1.0)] pub brightness: f64,
        /// How long it lasts.
        #[default(0.25)] pub duration: f64,
        /// Its colour in linear RGB, each from 0 to 1.
        #[default([1.0; 3])] pub colour: [f64; 3],
    }
}

group! {
    /// The flash limiter.
    pub struct LimiterSettings {
        /// Switch it off only to see what it prevents.
        #[default(true)] pub enabled: bool,
        /// The width of the finest bold stripes or squares that can fill a large part of the view, in screen heights.
        /// Waves and kicks make those flash. A game with no such scenery may raise it, up to 1000, and keep more of them.
        #[default(0.05)] pub pattern: f64,
    }
}

group! {
    /// What belongs in a game's options menu.
    pub struct Comfort {
        /// Goes further than the limiter: no waves or kicks, no light above 0.3, one large flash in a second, and half
        /// the area for small ones. It works even when the limiter is off.
        #[default(false)] pub reduce_flashes: bool,
        /// The strength of kicks, from 0 to 1.
        #[default(1.0)] pub kick: f64,
        /// The strength of waves, from 0 to 1.
        #[default(1.0)] pub distortion: f64,
    }
}

impl LightSettings {
    fn of(radius: f64, brightness: f64, duration: f64, colour: [f64; 3]) -> Self {
        Self { enabled: true, radius, brightness, duration, colour }
    }
}

/// Checks fields of the settings against one range, and names the one at fault.
macro_rules! each_within {
    ($settings:ident, $low:expr, $high:expr; $($group:ident.$field:ident $([$index:literal])?),*) => {$(
        let name = concat!(stringify!($group), ".", stringify!($field));
        within(name, $settings.$group.$field $([$index])?, $low, $high)?;
    )*};
}

macro_rules! check_lights {
    ($settings:ident; $($light:ident),*) => {$(
        each_within!($settings, 0.0, LENGTH; $light.radius);
        each_within!($settings, 1e-3, DURATION; $light.duration);
        each_within!($settings, 0.0, 1.0; $light.brightness, $light.colour[0], $light.colour[1], $light.colour[2]);
    )*};
}

impl Settings {
    /// For a headset: never turns the camera or warps the screen. Use [`Frame::haptic`](crate::Frame::haptic) instead.
    #[must_use]
    pub fn vr(mut self) -> Self {
        (self.wave.enabled, self.kick.enabled, self.last_kill.enabled) = (false, false, false);
        self
    }

    /// For a shared world: never changes the time scale.
    #[must_use]
    pub fn multiplayer(mut self) -> Self {
        self.slow_motion.enabled = false;
        self
    }

    pub(crate) fn check(&self) -> Result {
        each_within!(self, 1e-3, LENGTH; wave.radius, wave.thickness, kick.range);
        each_within!(self, 0.0, LENGTH; duck.range, trailing.distance[0]);
        each_within!(self, self.trailing.distance[0], LENGTH; trailing.distance[1]);
        each_within!(self, 1e-3, DURATION; wave.duration, wave.ring_duration, kick.duration, duck.duration, last_kill.turn);
        each_within!(self, 0.0, DURATION; slow_motion.stop, slow_motion.duration, last_kill.hold);
        each_within!(self, 0.0, DURATION; trailing.delays[0], trailing.delays[1], trailing.delays[2]);
        each_within!(self, 0.0, 1.0; trailing.scales[0], trailing.scales[1], trailing.scales[2]);
        each_within!(self, 0.0, 1.0; duck.gain, slow_motion.speed, comfort.kick, comfort.distortion);
        each_within!(self, 0.0, 0.5; kick.angle, kick.roll);
        each_within!(self, 0.1, 1.0; wave.exponent);
        each_within!(self, 0.0, 0.1; wave.push);
        each_within!(self, 1e-3, 1e3; limiter.pattern);
        check_lights!(self; flash, sparks, fire, muzzle, burst, bomblets);
        within("trailing.count", self.trailing.count.into(), 0.0, 3.0)
    }
}
