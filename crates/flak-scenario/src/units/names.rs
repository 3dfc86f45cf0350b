//! The spellings of units, and their sizes, which are exact by definition unless a comment says otherwise.

use std::f64::consts::{PI, TAU};

use super::{Quantity, ZERO_CELSIUS};

/// In SI, a reading x is (x·10^`power` + `zero`)·`factor`.
#[derive(Clone, Copy)]
pub(super) struct Unit {
    pub factor: f64,
    pub power: i32,
    pub zero: f64,
}

const fn metric(power: i32) -> Unit {
    Unit { factor: 1.0, power, zero: 0.0 }
}

const fn times(factor: f64) -> Unit {
    Unit { factor, power: 0, zero: 0.0 }
}

const INCH: f64 = 0.0254;
const FOOT: f64 = 0.3048;
const MILE: f64 = 1609.344;
const POUND: f64 = 0.453_592_37;
const GRAVITY: f64 = 9.806_65;
const PSI: f64 = POUND * GRAVITY / (INCH * INCH);
/// The conventional millimetre of mercury, in pascals.
const MM_HG: f64 = 133.322_387_415;

/// Each row's spellings are in the form that `plain` gives, with spaces between them.
type Units = &'static [(&'static str, Unit)];

const LENGTH: Units = &[
    ("m metre meter", metric(0)),
    ("km kilometre kilometer", metric(3)),
    ("dm decimetre decimeter", metric(-1)),
    ("cm centimetre centimeter", metric(-2)),
    ("mm millimetre millimeter", metric(-3)),
    ("um micron micrometre micrometer", metric(-6)),
    ("in inch inches \" ″", times(INCH)),
    ("ft foot feet ' ′", times(FOOT)),
    ("yd yds yard", times(0.9144)),
    ("mi mile", times(MILE)),
    ("nmi nauticalmile", times(1852.0)),
];
const MASS: Units = &[
    ("kg kgs kilo kilogram kilogramme", metric(0)),
    ("g gm gram gramme", metric(-3)),
    ("mg milligram milligramme", metric(-6)),
    ("t tonne", metric(3)),
    ("gr grs gn grn grain", times(POUND / 7000.0)),
    ("oz ounce", times(POUND / 16.0)),
    ("lb lbs lbm pound", times(POUND)),
];
const TIME: Units = &[
    ("s sec second", metric(0)),
    ("ms msec millisecond", metric(-3)),
    ("us usec microsecond", metric(-6)),
    ("ns nanosecond", metric(-9)),
    ("min minute", times(60.0)),
    ("h hr hrs hour", times(3600.0)),
];
const SPEED: Units = &[
    ("mps", metric(0)),
    ("fps", times(FOOT)),
    ("kph kmh kmph", times(1.0 / 3.6)),
    ("mph", times(MILE / 3600.0)),
    ("kn kt kts knot", times(1852.0 / 3600.0)),
];
const ANGLE: Units = &[
    ("deg degree °", times(PI / 180.0)),
    ("rad radian", metric(0)),
    ("mrad mil milliradian", metric(-3)),
    ("natomil", times(TAU / 6400.0)),
    ("moa arcmin arcminute minuteofangle minutesofangle ' ′", times(PI / 10_800.0)),
    ("arcsec arcsecond", times(PI / 648_000.0)),
    ("turn rev revolution", times(TAU)),
];
const SPIN: Units = &[("rpm", times(TAU / 60.0)), ("rps", times(TAU)), ("dps", times(PI / 180.0))];
const FREQUENCY: Units = &[("hz hertz fps rps", metric(0)), ("khz kilohertz", metric(3)), ("rpm", times(1.0 / 60.0))];
const DENSITY: Units = &[("pcf", times(POUND / (FOOT * FOOT * FOOT)))];
const VOLUME: Units = &[("l litre liter", metric(-3)), ("ml cc", metric(-6))];
const PRESSURE: Units = &[
    ("pa pascal", metric(0)),
    ("hpa hectopascal mbar mb millibar", metric(2)),
    ("kpa kilopascal", metric(3)),
    ("bar", metric(5)),
    ("mpa megapascal", metric(6)),
    ("gpa gigapascal", metric(9)),
    ("atm atmosphere", times(101_325.0)),
    ("psi", times(PSI)),
    ("ksi", times(1000.0 * PSI)),
    ("mmhg", times(MM_HG)),
    ("inhg", times(25.4 * MM_HG)),
    ("torr", times(101_325.0 / 760.0)),
];
const TEMPERATURE: Units = &[
    ("c celsius centigrade ℃", Unit { factor: 1.0, power: 0, zero: ZERO_CELSIUS }),
    ("f fahrenheit ℉", Unit { factor: 5.0 / 9.0, power: 0, zero: 459.67 }),
    ("k kelvin", metric(0)),
];
const FORCE: Units = &[("n newton", metric(0)), ("kn kilonewton", metric(3)), ("lbf", times(POUND * GRAVITY))];
const MOMENTUM: Units = &[("ns kgm/s newtonsecond", metric(0)), ("kns", metric(3)), ("lbfs", times(POUND * GRAVITY))];

fn named(quantity: Quantity) -> Units {
    match quantity {
        Quantity::Length => LENGTH,
        Quantity::Mass => MASS,
        Quantity::Time => TIME,
        Quantity::Speed => SPEED,
        Quantity::Acceleration => const { &[("g", times(GRAVITY))] },
        Quantity::Angle => ANGLE,
        Quantity::Spin => SPIN,
        Quantity::Frequency => FREQUENCY,
        Quantity::Density => DENSITY,
        Quantity::Pressure => PRESSURE,
        Quantity::Temperature => TEMPERATURE,
        Quantity::Force => FORCE,
        Quantity::Momentum => MOMENTUM,
        Quantity::BallisticCoefficient => const { &[("lb/in2", metric(0)), ("kg/m2", times(INCH * INCH / POUND))] },
        _ => const { &[("% percent", metric(-2))] },
    }
}

pub(super) fn spellings<'a>(quantity: Quantity) -> impl Iterator<Item = &'a str> {
    named(quantity).iter().flat_map(|(spellings, _)| spellings.split(' '))
}

pub(super) fn find(unit: &str, quantity: Quantity) -> Option<Unit> {
    let unit = plain(unit);
    if quantity == Quantity::Temperature {
        let scale = ["degrees", "degree", "deg", "°"].iter().find_map(|degrees| unit.strip_prefix(degrees));
        return look_up(TEMPERATURE, scale.unwrap_or(&unit));
    }
    look_up(named(quantity), &unit).or_else(|| {
        let (above, below) = unit.split_once('/')?;
        let (above, below) = match quantity {
            Quantity::Speed => (look_up(LENGTH, above)?, look_up(TIME, below)?),
            Quantity::Acceleration => (look_up(LENGTH, above)?, raised(TIME, below, 2)?),
            Quantity::Spin => (look_up(ANGLE, above)?, look_up(TIME, below)?),
            Quantity::Frequency if matches!(above, "" | "ticks" | "rounds") => (metric(0), look_up(TIME, below)?),
            Quantity::Density => (look_up(MASS, above)?, raised(LENGTH, below, 3).or_else(|| look_up(VOLUME, below))?),
            Quantity::Pressure => (look_up(FORCE, above)?, raised(LENGTH, below, 2)?),
            Quantity::Force => {
                (look_up(MOMENTUM, above).or((above.is_empty()).then_some(metric(0)))?, look_up(TIME, below)?)
            }
            _ => return None,
        };
        Some(Unit { factor: above.factor / below.factor, power: above.power - below.power, zero: 0.0 })
    })
}

/// A word of three letters or more may be plural: "ms" is no plural of "m".
fn look_up(units: Units, unit: &str) -> Option<Unit> {
    let singular = unit.strip_suffix('s').filter(|singular| singular.len() >= 3).unwrap_or(unit);
    units.iter().find(|(names, _)| names.split(' ').any(|name| name == unit || name == singular)).map(|row| row.1)
}

/// A unit squared or cubed: "s2", "s/s", "secondsquared", "cubicmetre".
fn raised(units: Units, unit: &str, power: i32) -> Option<Unit> {
    let (digit, after, before) =
        if power == 2 { ("2", "squared", ["square", "sq"]) } else { ("3", "cubed", ["cubic", "cu"]) };
    let base = (unit.strip_suffix(digit).or(unit.strip_suffix(after)))
        .or(before.iter().find_map(|before| unit.strip_prefix(before)))
        .or(unit.split_once('/').filter(|(a, b)| power == 2 && a == b).map(|(a, _)| a))?;
    let base = look_up(units, base)?;
    Some(Unit { factor: (0..power).map(|_| base.factor).product(), power: base.power * power, zero: 0.0 })
}

/// Lower case with no spaces or dots, and one way to write each of division and powers: "m·s⁻²" is "m/s2".
fn plain(unit: &str) -> String {
    let letters = unit.to_lowercase().replace(['^', '(', ')'], "").replace("**", "");
    let letters = letters.chars().map(|c| match c {
        'µ' | 'μ' => 'u',
        'º' | '˚' => '°',
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        '⁻' | '−' => '-',
        '·' | '⋅' | '*' | '.' => ' ',
        other => other,
    });
    let word = |word: &str| match word.rsplit_once('-') {
        Some((base, "1")) => format!("/{base}"),
        Some((base, power @ ("2" | "3"))) => format!("/{base}{power}"),
        _ if matches!(word, "per" | "a" | "an") => "/".into(),
        _ => word.replace('-', ""),
    };
    letters.collect::<String>().split_whitespace().map(word).collect()
}
