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
pub struct FeelSettings;

#[definition(flak_feel::WaveSettings)]
#[literal]
pub struct WaveSettings;

#[definition(flak_feel::KickSettings)]
#[literal]
pub struct KickSettings;

#[definition(flak_feel::DuckSettings)]
#[literal]
pub struct DuckSettings;

#[definition(flak_feel::TrailingSettings)]
#[literal]
pub struct TrailingSettings {
    delays: Three,
    scales: Three,
}

#[definition(flak_feel::SlowMotionSettings)]
#[literal]
pub struct SlowMotionSettings;

#[definition(flak_feel::LastKillSettings)]
#[literal]
pub struct LastKillSettings;

#[definition(flak_feel::LightSettings)]
#[literal]
pub struct LightSettings {
    colour: Colour,
}

#[definition(flak_feel::LimiterSettings)]
#[literal]
pub struct LimiterSettings;

#[definition(flak_feel::Comfort)]
#[literal]
pub struct Comfort;

#[export]
impl FeelSettings {
    /// The defaults, less what does not suit. With `vr`, it never turns the camera or warps the screen. With
    /// `multiplayer`, it never changes the time scale.
    fn preset(vr: Bool, multiplayer: Bool) -> FeelSettings {
        let settings = if vr.get() { flak_feel::Settings::default().vr() } else { flak_feel::Settings::default() };
        Self::give(&if multiplayer.get() { settings.multiplayer() } else { settings })
    }
}
