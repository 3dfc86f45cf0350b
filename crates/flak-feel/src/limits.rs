//! The most that one [`Feel`](crate::Feel) takes. A later version may raise any of them.

/// Explosions that are waiting for their time or still felt. One more is refused.
pub const EXPLOSIONS: usize = 4096;
/// Muzzle flashes and bursts that are waiting or alight on screen. More are not shown.
pub const GLOWS: usize = 16_384;
/// An explosion's size. Its lengths are then a million times a fighter's.
pub const SIZE: f64 = 1e18;
/// Any length in the settings, in metres.
pub const LENGTH: f64 = 1e9;
/// Any duration, and one frame, in seconds.
pub const DURATION: f64 = 3600.0;
