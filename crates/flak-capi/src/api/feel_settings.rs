//! What a designer tunes in the feel, and what a player turns down.

use super::*;

/// A colour in linear RGB.
#[view]
pub struct Colour {
    /// From 0 to 1.
    red: f64,
    /// From 0 to 1.
    green: f64,
    /// From 0 to 1.
    blue: f64,
}

/// A figure for each of the trailing blasts.
#[view]
pub struct Three {
    /// For the first.
    first: f64,
    /// For the second.
    second: f64,
    /// For the third.
    third: f64,
}

both_ways! {
    Colour => [f64; 3], |Self { red, green, blue }| [red, green, blue], |&[red, green, blue]| Self { red, green, blue };
    Three => [f64; 3], |own| [own.first, own.second, own.third], |&[first, second, third]| Self { first, second, third };
}

#[definition(flak_feel::Settings)]
pub struct FeelSettings {
    wave: WaveSettings,
    kick: KickSettings,
    duck: DuckSettings,
    trailing: TrailingSettings,
    slow_motion: SlowMotionSettings,
    last_kill: LastKillSettings,
    flash: LightSettings,
    sparks: LightSettings,
    fire: LightSettings,
    muzzle: LightSettings,
    burst: LightSettings,
    bomblets: LightSettings,
    limiter: LimiterSettings,
    comfort: Comfort,
}

#[definition(flak_feel::WaveSettings)]
pub struct WaveSettings {
    enabled: Bool,
    radius: f64,
    duration: f64,
    exponent: f64,
    thickness: f64,
    ring_duration: f64,
    push: f64,
}

#[definition(flak_feel::KickSettings)]
pub struct KickSettings {
    enabled: Bool,
    angle: f64,
    roll: f64,
    range: f64,
    duration: f64,
}

#[definition(flak_feel::DuckSettings)]
pub struct DuckSettings {
    enabled: Bool,
    range: f64,
    gain: f64,
    duration: f64,
}

#[definition(flak_feel::TrailingSettings)]
pub struct TrailingSettings {
    count: u32,
    delays: Three,
    scales: Three,
    distance: Interval,
}

#[definition(flak_feel::SlowMotionSettings)]
pub struct SlowMotionSettings {
    enabled: Bool,
    stop: f64,
    duration: f64,
    speed: f64,
}

#[definition(flak_feel::LastKillSettings)]
pub struct LastKillSettings {
    enabled: Bool,
    turn: f64,
    hold: f64,
}

#[definition(flak_feel::LightSettings)]
pub struct LightSettings {
    enabled: Bool,
    radius: f64,
    brightness: f64,
    duration: f64,
    colour: Colour,
}

#[definition(flak_feel::LimiterSettings)]
pub struct LimiterSettings {
    enabled: Bool,
    pattern: f64,
}

#[definition(flak_feel::Comfort)]
pub struct Comfort {
    reduce_flashes: Bool,
    kick: f64,
    distortion: f64,
}

#[export]
impl FeelSettings {
    /// The defaults, less what does not suit. With `vr`, it never turns the camera or warps the screen. With
    /// `multiplayer`, it never changes the time scale.
    fn preset(vr: Bool, multiplayer: Bool) -> FeelSettings {
        let settings = if vr.get() { flak_feel::Settings::default().vr() } else { flak_feel::Settings::default() };
        Self::give(&if multiplayer.get() { settings.multiplayer() } else { settings })
    }
}
