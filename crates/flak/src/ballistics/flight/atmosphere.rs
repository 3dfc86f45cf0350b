//! The standard atmosphere: the air's density and speed of sound at each height.

use crate::base::{Real, polynomial};
use crate::model::STANDARD_GRAVITY;

/// The gas constant of dry air, in J/(kg·K).
const GAS: f64 = 287.052_87;
/// The layers of the 1976 standard atmosphere: the top of each in metres, and its warming in K/m.
const LAYERS: [(f64, f64); 8] = [
    (TROPOPAUSE, -LAPSE),
    (20_000.0, 0.0),
    (32_000.0, 0.001),
    (47_000.0, 0.0028),
    (51_000.0, 0.0),
    (71_000.0, -0.0028),
    (84_852.0, -0.002),
    (f64::INFINITY, 0.0),
];
const TROPOPAUSE: f64 = 11_000.0;
const LAPSE: f64 = 0.0065;
/// The standard goes no lower. Below this the air stays as it is there.
const FLOOR: f64 = -5000.0;

/// The air at one height.
#[derive(Clone, Copy, Debug)]
pub(super) struct Local<R = f64> {
    /// In kg/m³.
    pub density: R,
    /// One over the speed of sound, in s/m.
    slowness: R,
}

impl<R: Real> Local<R> {
    /// The Mach number of a velocity u through it, and ρ·|u|.
    #[inline(always)]
    pub fn flow(self, [x, y, z]: [R; 3]) -> (R, R) {
        let speed = (x * x + y * y + z * z).sqrt();
        (speed * self.slowness, speed * self.density)
    }
}

impl Local {
    /// ρ = p/(R·T) and c = √(1.4·R·T).
    fn new(temperature: f64, pressure: f64) -> Self {
        Self { density: pressure / (GAS * temperature), slowness: 1.0 / (1.4 * GAS * temperature).sqrt() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Atmosphere {
    temperature: f64,
    pressure: f64,
    /// Powers of height, lowest first.
    density: [f64; 6],
    slowness: [f64; 6],
}

impl Atmosphere {
    /// With x = 1 − L·h/T₀, density goes as x^(g/(R·L) − 1) and slowness as x^−½. The binomial series of each is
    /// within 1e-4 up to the tropopause on a standard day, and vector lanes can sum it.
    pub fn new(temperature: f64, pressure: f64) -> Self {
        let series = |mut term: f64, power: f64| {
            std::array::from_fn(|n| {
                let next = term * (power - n as f64) / (n as f64 + 1.0) * (-LAPSE / temperature);
                std::mem::replace(&mut term, next)
            })
        };
        let base = Local::new(temperature, pressure);
        let density = series(base.density, STANDARD_GRAVITY / (GAS * LAPSE) - 1.0);
        Self { temperature, pressure, density, slowness: series(base.slowness, -0.5) }
    }

    /// The air in the troposphere. Elsewhere the density is NaN, and [`Self::anywhere`] has the answer.
    #[inline(always)]
    pub fn low<R: Real>(&self, height: R) -> Local<R> {
        let height = height.greater(height.splat(FLOOR));
        let low = height.at_most(height.splat(TROPOPAUSE));
        let density = R::select(low, polynomial(self.density, height), height.splat(f64::NAN));
        Local { density, slowness: polynomial(self.slowness, height) }
    }

    #[inline]
    pub fn anywhere(&self, height: f64) -> Local {
        if height <= TROPOPAUSE { self.low(height) } else { self.high(height) }
    }

    /// The hydrostatic equation, dp/dh = −p·g/(R·T), solved layer by layer.
    fn high(&self, height: f64) -> Local {
        let (mut temperature, mut pressure, mut base) = (self.temperature, self.pressure, 0.0);
        for (top, warming) in LAYERS {
            let rise = height.min(top) - base;
            let next = temperature + warming * rise;
            let column = if warming == 0.0 { rise / temperature } else { libm::log(next / temperature) / warming };
            pressure *= libm::exp(-STANDARD_GRAVITY / GAS * column);
            (temperature, base) = (next, top);
            if height <= top {
                break;
            }
        }
        Local::new(temperature, pressure)
    }
}
