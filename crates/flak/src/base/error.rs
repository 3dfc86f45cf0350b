//! Why a call was refused, and the checks that refuse.

use std::fmt;

use crate::base::{Vec3, limits};

/// Why a call was refused. A refused call leaves the world as it was.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// A value makes no sense, or is past one of the [`limits`].
    #[non_exhaustive]
    Invalid {
        /// The field or argument, such as `"mass"` or `"ricochet.keep"`.
        field: &'static str,
        /// What it must be, and what it was.
        problem: String,
    },
    /// A handle names nothing in this world.
    #[non_exhaustive]
    Stale {
        /// What kind of thing it stood for, such as `"body"`.
        kind: &'static str,
    },
    /// The world holds as many of something as it can.
    #[non_exhaustive]
    Full {
        /// Of what, such as `"projectiles"`.
        kind: &'static str,
        /// How many that is.
        limit: usize,
    },
    /// Bytes cannot be read as a snapshot, a replay or whatever else they were given as.
    #[non_exhaustive]
    Unreadable {
        /// Why not.
        fault: Fault,
        /// The same in words, with the details.
        problem: String,
    },
}

/// Why bytes are [unreadable](Error::Unreadable).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// They are some other kind of file.
    Foreign,
    /// They end too soon.
    CutOff,
    /// They have been changed, or hold what no world could.
    Corrupt,
    /// A later version of flak wrote them.
    Newer,
    /// They leave out shapes that the level they were read with does not have.
    OtherLevel,
}

impl Error {
    /// The field or argument at fault, if there is one.
    pub fn field(&self) -> Option<&'static str> {
        match self {
            Self::Invalid { field, .. } => Some(field),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid { field, problem } => write!(f, "`{field}` {problem}"),
            Self::Stale { kind } => write!(f, "no such {kind} in this world: the handle is stale"),
            Self::Full { kind, limit } => write!(f, "a world holds at most {limit} {kind}"),
            Self::Unreadable { problem, .. } => f.write_str(problem),
        }
    }
}

impl std::error::Error for Error {}

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

/// The bound on masses, densities, damage and the like: products of a few of them stay finite.
pub(crate) const HUGE: f64 = 1e30;

/// The least value of a field that must be positive.
pub(crate) const TINY: f64 = 1.0 / HUGE;

#[cold]
pub(crate) fn invalid(field: &'static str, problem: impl fmt::Display) -> Error {
    Error::Invalid { field, problem: problem.to_string() }
}

#[cold]
fn out_of_range(field: &'static str, value: f64, low: f64, high: f64) -> Error {
    let problem = match value {
        _ if !value.is_finite() => "must be a finite number".to_owned(),
        _ if value > high => format!("must be at most {}", Short(high)),
        _ if value <= 0.0 && low > 0.0 => "must be positive".to_owned(),
        _ if low == 0.0 => "must not be negative".to_owned(),
        _ => format!("must be at least {}", Short(low)),
    };
    invalid(field, format_args!("{problem}, not {}", Short(value)))
}

/// A number in a message: `0.5` and `1e30`, never thirty zeros.
struct Short(f64);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0.0 || (1e-4..1e7).contains(&self.0.abs()) {
            write!(f, "{}", self.0)
        } else {
            write!(f, "{:e}", self.0)
        }
    }
}

#[inline]
pub(crate) fn within(field: &'static str, value: f64, low: f64, high: f64) -> Result {
    if value >= low && value <= high { Ok(()) } else { Err(out_of_range(field, value, low, high)) }
}

#[inline]
pub(crate) fn positive(field: &'static str, value: f64, high: f64) -> Result {
    within(field, value, TINY, high)
}

/// A least and a most, both from `low` to `high`.
pub(crate) fn span(field: &'static str, [least, most]: [f64; 2], low: f64, high: f64) -> Result {
    [least, most].into_iter().try_for_each(|value| within(field, value, low, high))?;
    if most < least {
        return Err(invalid(field, format_args!("ends at {}, before it starts at {}", Short(most), Short(least))));
    }
    Ok(())
}

#[inline]
pub(crate) fn angle(field: &'static str, radians: f64, most_degrees: f64) -> Result {
    if radians >= 0.0 && radians <= most_degrees.to_radians() {
        return Ok(());
    }
    Err(no_such_angle(field, radians, most_degrees))
}

#[cold]
fn no_such_angle(field: &'static str, radians: f64, most_degrees: f64) -> Error {
    let degrees = Short((radians.to_degrees() * 1e6).round() / 1e6);
    invalid(field, format_args!("must be an angle from 0° to {most_degrees}°, not {degrees}°"))
}

#[inline(always)]
pub(crate) fn vector(field: &'static str, v: Vec3, high: f64) -> Result {
    // The sum is quick to test, and is no number if any of the three is none.
    if v.x.abs() + v.y.abs() + v.z.abs() <= high {
        return Ok(());
    }
    each_within(field, v.x, v.y, v.z, high)
}

#[cold]
fn each_within(field: &'static str, x: f64, y: f64, z: f64, high: f64) -> Result {
    [x, y, z].into_iter().try_for_each(|value| within(field, value, -high, high))
}

/// A list of `len` things.
pub(crate) fn count(field: &'static str, len: usize, most: usize) -> Result {
    if len <= most { Ok(()) } else { Err(invalid(field, format_args!("must number at most {most}, not {len}"))) }
}

/// The unit vector along `v`.
#[inline(always)]
pub(crate) fn direction(field: &'static str, v: Vec3) -> Result<Vec3> {
    vector(field, v, 2.0 * limits::COORDINATE)?;
    v.unit().ok_or_else(|| invalid(field, "must have a direction, not be zero"))
}

#[inline]
pub(crate) fn room(kind: &'static str, held: usize, limit: usize) -> Result {
    if held < limit { Ok(()) } else { Err(Error::Full { kind, limit }) }
}
