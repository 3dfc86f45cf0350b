//! What moves the body of a pilot or a missile.

use flak_derive::Definition;

use crate::base::HUGE;

/// The mass of a body that steers itself, and who moves it.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[non_exhaustive]
pub struct Helm {
    /// In kg.
    #[flak(Mass, 1e-6..=HUGE)]
    pub mass: f64,
    /// Its moment of inertia about any axis, in kg·m². By default, that of a solid ball as long as the body.
    #[flak(1e-12..=HUGE)]
    pub inertia: Option<f64>,
    /// The host's engine moves the body, and each step gives a [`Request::Steer`](crate::Request::Steer) for it. By default flak moves it,
    /// with no gravity or drag.
    #[flak(default = false)]
    pub hosted: bool,
}

impl Helm {
    /// For a body of `mass` kg that flak moves.
    pub fn new(mass: f64) -> Self {
        Self::from_required(mass)
    }
}
