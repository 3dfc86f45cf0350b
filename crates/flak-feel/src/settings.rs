//! What a designer tunes, and what a player turns down.

use crate::error::{Result, within};
use crate::limits::{DURATION, LENGTH};

/// Declares a group of settings, each with its default.
macro_rules! group {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty = $default:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$field_doc])* #[doc = concat!("\n\nBy default `", stringify!($default), "`.")] pub $field: $type,)*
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
    Settings {
        /// The shockwave's shell, and its ring across the screen.
        wave: WaveSettings = WaveSettings::default(),
        /// The camera's kick.
        kick: KickSettings = KickSettings::default(),
        /// The lowering of other sounds.
        duck: DuckSettings = DuckSettings::default(),
        /// The smaller blasts that follow.
        trailing: TrailingSettings = TrailingSettings::default(),
        /// The stop and the slow motion of an explosion with [`Stakes`](crate::Stakes).
        slow_motion: SlowMotionSettings = SlowMotionSettings::default(),
        /// The camera's turn onto the last enemy.
        last_kill: LastKillSettings = LastKillSettings::default(),
        /// An explosion's first flash.
        flash: LightSettings = LightSettings::of(9.0, 1.0, 0.25, [0.75, 0.87, 1.0]),
        /// Its ring of sparks, with the radius at which they end.
        sparks: LightSettings = LightSettings::of(18.0, 0.9, 0.6, [1.0, 0.8, 0.45]),
        /// Its fire, which comes up as the flash fades.
        fire: LightSettings = LightSettings::of(6.5, 0.5, 1.2, [1.0, 0.45, 0.12]),
        /// The flash of each shot.
        muzzle: LightSettings = LightSettings::of(0.2, 0.9, 0.05, [1.0, 0.8, 0.45]),
        /// The burst of a shell, a warhead or an umbrella's round.
        burst: LightSettings = LightSettings::of(3.0, 0.8, 0.3, [1.0, 0.62, 0.25]),
        /// A cloud's bomblets, which take their radius from the event.
        bomblets: LightSettings = LightSettings::of(0.0, 0.8, 0.4, [1.0, 0.8, 0.45]),
        /// The flash limiter.
        limiter: LimiterSettings = LimiterSettings::default(),
        /// The player's own choices.
        comfort: Comfort = Comfort::default(),
    }
}

group! {
    /// A shell of radius `radius · (t / duration)^exponent`, and the ring that it becomes when it passes the camera.
    WaveSettings {
        /// Whether the screen is warped.
        enabled: bool = true,
        /// The shell's radius at its end.
        radius: f64 = 36.0,
        /// When it has faded to nothing.
        duration: f64 = 0.55,
        /// The power of time in its growth, from 0.1 to 1.
        exponent: f64 = 0.4,
        /// Its least thickness. It is three tenths of its radius where that is more.
        thickness: f64 = 3.0,
        /// How long the ring takes to cross the screen.
        ring_duration: f64 = 0.3,
        /// The furthest that one wave moves the image, in screen heights, up to 0.1.
        push: f64 = 0.025,
    }
}

group! {
    /// The view turns away from a blast at a distance `d` by `angle · max(0, 1 − d / range)²`.
    KickSettings {
        /// Whether the camera is kicked. [`Frame::haptic`](crate::Frame::haptic) is given either way.
        enabled: bool = true,
        /// The kick at no distance, and the most that kicks together turn the line of sight.
        angle: f64 = 1.4_f64.to_radians(),
        /// The most that kicks together roll the view.
        roll: f64 = 1_f64.to_radians(),
        /// How far away it is felt.
        range: f64 = 100.0,
        /// How long it takes to ease back.
        duration: f64 = 0.4,
    }
}

group! {
    /// Other sounds drop under a near blast, and come back steadily.
    DuckSettings {
        /// Whether they do.
        enabled: bool = true,
        /// How near the blast must be.
        range: f64 = 65.0,
        /// The gain that they drop to.
        gain: f64 = 0.5,
        /// How long they take to come back.
        duration: f64 = 0.45,
    }
}

group! {
    /// Smaller blasts, spread round the first as seen on screen.
    TrailingSettings {
        /// How many, up to 3.
        count: u32 = 3,
        /// How long after the first each comes.
        delays: [f64; 3] = [0.14, 0.27, 0.41],
        /// The lengths of each, as a share of the first's.
        scales: [f64; 3] = [0.55, 0.45, 0.35],
        /// The least and the most distance from the first.
        distance: [f64; 2] = [4.0, 5.0],
    }
}

group! {
    /// A stop, and then slow motion. Its times are real time.
    SlowMotionSettings {
        /// Whether the time scale ever changes.
        enabled: bool = true,
        /// How long the game stands still.
        stop: f64 = 0.06,
        /// How long it then runs slowly.
        duration: f64 = 0.5,
        /// How fast it runs then, up to 1.
        speed: f64 = 0.4,
    }
}

group! {
    /// The camera turns onto the last enemy's blast, and holds.
    LastKillSettings {
        /// Whether the camera turns. [`LastKill::done`](crate::LastKill::done) comes at the same time either way.
        enabled: bool = true,
        /// How long the turn takes.
        turn: f64 = 0.6,
        /// How long it holds before it is done.
        hold: f64 = 3.0,
    }
}

group! {
    /// One kind of [`Glow`](crate::Glow).
    LightSettings {
        /// Whether it is shown.
        enabled: bool = true,
        /// Its radius.
        radius: f64 = 1.0,
        /// The most relative luminance that it adds to a pixel, up to 1.
        brightness: f64 = 1.0,
        /// How long it lasts.
        duration: f64 = 0.25,
        /// Its colour in linear RGB, each from 0 to 1.
        colour: [f64; 3] = [1.0; 3],
    }
}

group! {
    /// The flash limiter.
    LimiterSettings {
        /// Switch it off only to see what it prevents.
        enabled: bool = true,
        /// The width of the finest bold stripes or squares that can fill a large part of the view, in screen heights.
        /// Waves and kicks make those flash. A game with no such scenery may raise it, up to 1000, and keep more of them.
        pattern: f64 = 0.05,
    }
}

group! {
    /// What belongs in a game's options menu.
    Comfort {
        /// Goes further than the limiter: no waves or kicks, no light above 0.3, one large flash in a second, and half
        /// the area for small ones. It works even when the limiter is off.
        reduce_flashes: bool = false,
        /// The strength of kicks, from 0 to 1.
        kick: f64 = 1.0,
        /// The strength of waves, from 0 to 1.
        distortion: f64 = 1.0,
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
