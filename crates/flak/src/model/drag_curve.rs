//! Drag against Mach number.

use std::f64::consts::PI;

use crate::base::{Real, Result, WHOLE, error, limits};
use crate::model::{Ammo, Drag, G1, G7};

/// One lb/in² in kg/m².
const POUND_PER_SQUARE_INCH: f64 = 703.0696;
/// The greatest K, in m²/kg. Thistledown has about 50.
const DRAGGIEST: f64 = 1000.0;

/// K against Mach, where the deceleration is K·ρ·u² at the speed u through air of density ρ.
#[derive(Clone, Debug, Default)]
pub(crate) struct DragCurve {
    rows: Vec<[f64; 2]>,
}

/// K = `base` + `slope`·Mach over one fortieth of a Mach. Every row of G1 and G7 falls on such a step, so for them
/// this is the table itself, with no search. It is NaN where a custom table bends inside the step.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(16))]
pub(crate) struct Bucket {
    base: f64,
    slope: f64,
}

impl Bucket {
    pub const COUNT: usize = 256;
    const PER_MACH: f64 = 40.0;

    /// A number whose low bits say which bucket holds `mach`.
    #[inline(always)]
    pub fn place<R: Real>(mach: R) -> R {
        (mach * Self::PER_MACH - 0.5).lesser(mach.splat((Self::COUNT - 1) as f64)) + WHOLE
    }

    #[inline(always)]
    pub fn index(place: f64) -> usize {
        place.to_bits() as usize % Self::COUNT
    }

    #[inline(always)]
    pub fn at(&self, mach: f64) -> f64 {
        self.base + self.slope * mach
    }
}

impl DragCurve {
    pub fn new(ammo: &Ammo) -> Result<Self> {
        // The standard bullet weighs 1 lb and is 1 in across, so its area over twice its mass is π/8 in²/lb.
        let standard = |bc: f64| error::positive("drag.bc", bc, 1e6).map(|()| PI / 8.0 / (POUND_PER_SQUARE_INCH * bc));
        let own = ammo.cross_section() / (2.0 * ammo.mass);
        let (table, scale) = match &ammo.drag {
            Drag::None => (&[[0.0, 0.0]][..], 0.0),
            Drag::G1(bc) => (G1, standard(*bc)?),
            Drag::G7(bc) => (G7, standard(*bc)?),
            Drag::Constant(cd) => (&[[0.0, *cd]][..], own),
            Drag::Table(rows) => (&rows[..], own),
        };
        if !(1..=limits::DRAG_ROWS).contains(&table.len()) {
            let problem = format_args!("must have 1 to {} rows, not {}", limits::DRAG_ROWS, table.len());
            return Err(error::invalid("drag.table", problem));
        }
        for &[mach, cd] in table {
            error::within("drag.mach", mach, 0.0, 1e6)?;
            error::within("drag.cd", cd, 0.0, 1e6)?;
        }
        if let Some(pair) = table.windows(2).find(|pair| pair[1][0] < pair[0][0] + 1e-9) {
            let problem = format_args!("must rise in Mach, but {} follows {}", pair[1][0], pair[0][0]);
            return Err(error::invalid("drag.table", problem));
        }
        let rows: Vec<_> = table.iter().map(|&[mach, cd]| [mach, cd * scale]).collect();
        if rows.iter().any(|row| row[1] > DRAGGIEST) {
            return Err(error::invalid("drag", "would stop it within a millimetre of air: check the units"));
        }
        Ok(Self { rows })
    }

    pub fn rows(&self) -> &[[f64; 2]] {
        &self.rows
    }

    /// The straight piece of the curve that holds `mach`.
    pub fn piece(&self, mach: f64) -> Bucket {
        let above = self.rows.partition_point(|row| row[0] <= mach);
        let [low, high] = [above.saturating_sub(1), above.min(self.rows.len() - 1)].map(|row| self.rows[row]);
        let slope = if high[0] > low[0] { (high[1] - low[1]) / (high[0] - low[0]) } else { 0.0 };
        Bucket { base: low[1] - slope * low[0], slope }
    }

    pub fn buckets(&self) -> impl Iterator<Item = Bucket> {
        (0..Bucket::COUNT).map(|index| {
            let start = index as f64;
            let end = if index + 1 == Bucket::COUNT { f64::INFINITY } else { start + 1.0 };
            let inside = |row: &[f64; 2]| (start + 1e-9..end - 1e-9).contains(&(row[0] * Bucket::PER_MACH));
            if self.rows.iter().any(inside) {
                Bucket { base: f64::NAN, slope: 0.0 }
            } else {
                self.piece((start + 0.5) / Bucket::PER_MACH)
            }
        })
    }

    /// K for a drag coefficient of 0.5, which ammunition with no drag of its own has in a field's medium.
    pub fn blunt(ammo: &Ammo) -> f64 {
        (0.25 * ammo.cross_section() / ammo.mass).min(DRAGGIEST)
    }
}
