//! The midpoint step. The vector kernel and the scalar path both call these functions, so they agree to the bit.
//!
//! With u the velocity through the air, the acceleration is g − k·u, where the drag rate k = K(Mach)·ρ·|u|.
//! A step holds the acceleration at its midpoint's value, so the path over it is a parabola. The last step's k
//! predicts the midpoint, which makes it second order with one look-up.

use std::sync::LazyLock;

use super::atmosphere::Atmosphere;
use crate::base::{Point, Real, Vec3, digest_fields, each_axis, max};
use crate::collision::Scene;
use crate::model::{Air, Bucket, Drag, DragCurve, Environment, Version};

/// A longer tick is flown in substeps, in seconds. The allowance keeps 30 Hz in one when it came from an `f32`.
pub(crate) const LONGEST_STEP: f64 = 1.0001 / 30.0;
/// The greatest k·h of a step. Anything draggier takes shorter steps of its own.
pub(super) const STIFFEST: f64 = 0.05;

/// The environment, in the form that the integrator reads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Medium {
    pub environment: Environment,
    pub(super) atmosphere: Option<Atmosphere>,
    /// In a field's medium, the density that takes the air's place.
    pub(super) fluid: Option<f64>,
}
digest_fields!(Medium: environment | atmosphere, fluid => |medium, _| {
    *medium = Medium::new(medium.environment);
    Ok(())
});

/// The steady acceleration and the wind that a projectile has in one step.
#[derive(Clone, Copy)]
pub(super) struct Weather<R> {
    pub gravity: [R; 3],
    pub wind: [R; 3],
}

/// One step of one projectile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AirStep {
    pub seconds: f64,
    pub acceleration: Vec3,
    pub rate: f64,
}

impl Medium {
    pub fn new(environment: Environment) -> Self {
        let atmosphere = match environment.air {
            Air::Vacuum => None,
            Air::Dry { temperature, pressure } => Some(Atmosphere::new(temperature, pressure)),
        };
        Self { environment, atmosphere, fluid: None }
    }

    /// The same with another gravity and wind, and perhaps with a fluid of this density in place of the air.
    pub fn with(&self, gravity: Vec3, wind: Vec3, fluid: Option<f64>) -> Self {
        // Mach numbers in a fluid are those of the air, so a vacuum borrows the standard one.
        static STANDARD: LazyLock<Medium> = LazyLock::new(|| Medium::new(Environment::default()));
        let atmosphere = self.atmosphere.or_else(|| fluid.and_then(|_| STANDARD.atmosphere));
        Self { environment: Environment { gravity, wind, ..self.environment }, atmosphere, fluid }
    }

    /// Gravity and wind, in every lane.
    #[inline(always)]
    pub(super) fn weather<R: Real>(&self, like: R) -> Weather<R> {
        let (gravity, wind) = (self.environment.gravity.to_array(), self.environment.wind.to_array());
        Weather {
            gravity: each_axis!(|axis| like.splat(gravity[axis])),
            wind: each_axis!(|axis| like.splat(wind[axis])),
        }
    }

    /// The height and the velocity through the air, half a step on.
    /// The factor 1 − k·h allows for `rate` being half a step old, and for k falling with the speed.
    #[inline(always)]
    pub(super) fn midpoint<R: Real>(
        &self,
        Weather { gravity, wind }: Weather<R>,
        y: R,
        velocity: [R; 3],
        rate: R,
        seconds: f64,
    ) -> (R, [R; 3]) {
        let (half, one) = (0.5 * seconds, rate.splat(1.0));
        let lead = (one - rate * seconds) * half;
        let through = each_axis!(|axis| (velocity[axis] - wind[axis]) * (one - rate * lead) + lead * gravity[axis]);
        (y - self.environment.sea_level + velocity[1] * half, through)
    }

    #[inline(always)]
    pub(super) fn acceleration<R: Real>(gravity: [R; 3], through: [R; 3], rate: R) -> [R; 3] {
        each_axis!(|axis| gravity[axis] - through[axis] * rate)
    }

    #[inline(always)]
    fn rate(&self, atmosphere: &Atmosphere, version: Version, height: f64, through: [f64; 3]) -> f64 {
        let mut air = atmosphere.anywhere(height);
        air.density = self.fluid.unwrap_or(air.density);
        let (mach, flux) = air.flow(through);
        if self.fluid.is_some() && version.ammo.drag == Drag::None {
            return flux * DragCurve::blunt(version.ammo);
        }
        let quick = version.buckets[Bucket::index(Bucket::place(mach))].at(mach);
        flux * if quick.is_nan() { version.drag.piece(mach).at(mach) } else { quick }
    }

    /// How far a step of `seconds` that is not stiff may be from the straight line between its ends, on any axis.
    ///
    /// Drag along that line takes it nowhere off it. What is left of the acceleration is at most
    /// (|g| + k·|wind|)/(1 − k·h/2), and a parabola is a·h²/8 from its chord.
    pub fn sag(&self, seconds: f64) -> f64 {
        let Environment { gravity, wind, .. } = self.environment;
        sag(gravity.largest(), wind.largest(), seconds)
    }

    /// The air's density at a height in the world, in kg/m³.
    pub fn density(&self, y: f64) -> f64 {
        self.atmosphere.as_ref().map_or(0.0, |atmosphere| atmosphere.anywhere(y - self.environment.sea_level).density)
    }

    /// The drag rate with which a flight starts.
    #[inline(always)]
    pub fn first_rate(&self, version: Version, point: Point) -> f64 {
        let Environment { wind, sea_level, .. } = self.environment;
        let Some(atmosphere) = &self.atmosphere else { return 0.0 };
        self.rate(atmosphere, version, point.position.y - sea_level, (point.velocity - wind).to_array())
    }

    /// The next step: all of `seconds`, or an even share of it if the drag is stiff.
    pub fn stride(&self, version: Version, point: Point, last_rate: f64, seconds: f64) -> AirStep {
        let Some(atmosphere) = &self.atmosphere else {
            return AirStep { seconds, acceleration: self.environment.gravity, rate: last_rate };
        };
        let (mut shares, weather) = (1.0, self.weather(0.0));
        loop {
            let share = seconds / shares;
            let mut stiffness = last_rate * share;
            if stiffness <= STIFFEST {
                let (height, through) =
                    self.midpoint(weather, point.position.y, point.velocity.to_array(), last_rate, share);
                let rate = self.rate(atmosphere, version, height, through);
                stiffness = rate * share;
                if stiffness <= STIFFEST {
                    return AirStep {
                        seconds: share,
                        acceleration: Self::acceleration(weather.gravity, through, rate).into(),
                        rate,
                    };
                }
                // The air ahead may be far thicker than here. A step that suited it would never get there.
                stiffness = if stiffness.is_finite() { stiffness.min(16.0 * STIFFEST) } else { stiffness };
            }
            // Only a forged file leads here, and no share would do.
            if !stiffness.is_finite() {
                return AirStep { seconds, acceleration: self.environment.gravity, rate: 0.0 };
            }
            shares = max((shares * stiffness / STIFFEST).ceil(), shares + 1.0);
        }
    }

    /// For each speed, the farthest that a projectile can go in so many seconds. Drag only brings it nearer to the wind's velocity.
    pub fn longest_flight(&self, seconds: f64) -> impl Fn(f64) -> f64 + use<> {
        let gain = 2.0 * self.environment.wind.length() + self.environment.gravity.length() * seconds;
        move |speed| (speed + gain) * seconds + Scene::MARGIN
    }

    /// The unit vector along gravity, or zero.
    #[inline]
    pub fn down(&self) -> [f64; 3] {
        self.environment.gravity.unit().unwrap_or_default().to_array()
    }
}

/// [`Medium::sag`], for this gravity and this wind on any axis.
#[inline]
pub(super) fn sag(gravity: f64, wind: f64, seconds: f64) -> f64 {
    0.125 * seconds * (gravity * seconds + STIFFEST * wind) / (1.0 - 0.5 * STIFFEST)
}
