//! `flak table`

mod flight;
mod print;

use std::path::{Path, PathBuf};

use flak::{Air, Ammo, Environment, Travel, Vec3};
use flak_scenario::units::{self, Quantity};
use flak_scenario::{Definitions, Error, FileSystem};

use crate::failure::Failure;
use crate::output;
use flight::Range;
use print::Table;

const MAX_ROWS: f64 = 100_000.0;

/// Print a range table: drop, drift, speed, energy and time
///
/// Every value may carry its unit, as in --range "600 yd" or --wind 10mph.
#[derive(clap::Args)]
#[command(after_help = format!("The catalogue has: {}", names(Definitions::catalogue())))]
pub struct Args {
    /// Ammunition from the catalogue or from --file, or a file that defines just one kind
    ammo: String,
    /// A file whose ammunition comes before the catalogue's
    #[arg(long)]
    file: Option<PathBuf>,
    /// The last row's distance along the ground [default: to suit the speed]
    #[arg(long, value_name = "LENGTH", value_parser = positive_length, allow_hyphen_values = true)]
    range: Option<f64>,
    /// The distance between rows [default: about a tenth of the range]
    #[arg(long, value_name = "LENGTH", value_parser = positive_length, allow_hyphen_values = true)]
    step: Option<f64>,
    /// Raise the bore so that the path crosses the level line of sight at this distance
    #[arg(long, value_name = "LENGTH", value_parser = positive_length, allow_hyphen_values = true)]
    zero: Option<f64>,
    /// How far the line of sight is above the muzzle
    #[arg(long, value_name = "LENGTH", value_parser = unit(Quantity::Length), default_value = "0")]
    #[arg(allow_hyphen_values = true)]
    sight_height: f64,
    /// The bore's angle above the level, in degrees [default: 0]
    #[arg(long, value_name = "ANGLE", value_parser = elevation, allow_hyphen_values = true, conflicts_with = "zero")]
    elevation: Option<f64>,
    /// The speed at the muzzle, in place of the ammunition's
    #[arg(long, value_parser = unit(Quantity::Speed), allow_hyphen_values = true)]
    speed: Option<f64>,
    /// A crosswind from the left, or X,Y,Z for one that blows downrange, up and to the right
    #[arg(long, value_name = "SPEED", value_parser = wind, allow_hyphen_values = true)]
    wind: Option<Vec3>,
    /// The air's temperature at the muzzle
    #[arg(long, value_parser = unit(Quantity::Temperature), allow_hyphen_values = true, default_value = "15 C")]
    temperature: f64,
    /// The air's pressure at the muzzle
    #[arg(long, value_parser = unit(Quantity::Pressure), allow_hyphen_values = true, default_value = "1013.25 hPa")]
    pressure: f64,
    /// No air
    #[arg(long, conflicts_with_all = ["temperature", "pressure", "wind"])]
    vacuum: bool,
    /// The pull of gravity
    #[arg(long, value_parser = unit(Quantity::Acceleration), allow_hyphen_values = true, default_value = "9.80665")]
    gravity: f64,
    /// How to print it
    #[arg(long, value_enum, ignore_case = true, default_value = "text", group = "form")]
    format: Format,
    /// The same as --format csv
    #[arg(long, group = "form")]
    csv: bool,
    /// The same as --format json
    #[arg(long, group = "form")]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    flak::Lanes::from_env()?;
    let (name, mut ammo) = find_ammo(args)?;
    if ammo.travel != Travel::Ballistic {
        return Err(Failure::Input(format!("`{name}` arrives at once, in a straight line, so it has no range table")));
    }
    ammo.speed = args.speed.unwrap_or(ammo.speed);
    (ammo.fuze, ammo.payload, ammo.homing) = (None, None, None);
    let mut environment = Environment::default();
    environment.gravity = Vec3::new(0.0, -args.gravity, 0.0);
    environment.wind = args.wind.unwrap_or_default();
    environment.air =
        if args.vacuum { Air::Vacuum } else { Air::Dry { temperature: args.temperature, pressure: args.pressure } };

    let range = Range { ammo: &ammo, environment, sight_height: args.sight_height };
    let elevation = match args.zero {
        Some(zero) => range
            .zero(zero)?
            .ok_or_else(|| Failure::Input(format!("`{name}` cannot be zeroed at {zero} m: it falls short")))?,
        None => args.elevation.unwrap_or(0.0),
    };
    let distances = distances(args, top_speed(&ammo))?;
    let rows = range.rows(elevation, &distances)?;
    if let Some(unreached) = distances.get(rows.len()) {
        output::warn(&format!("the table ends early, since `{name}` expires short of {unreached} m"));
    }
    let table = Table { name: &name, range, elevation, rows };
    output::print(&match (args.csv, args.json, args.format) {
        (true, ..) | (.., Format::Csv) => table.csv(),
        (_, true, _) | (.., Format::Json) => table.json(),
        _ => table.text(),
    })
}

fn find_ammo(args: &Args) -> Result<(String, Ammo), Failure> {
    let (name, catalogue) = (args.ammo.as_str(), Definitions::catalogue());
    let is_file = name.ends_with(".toml") || (catalogue.ammo(name).is_err() && Path::new(name).is_file());
    if args.file.is_none() && is_file {
        let file = Definitions::load(name, FileSystem)?;
        let problem = match file.all_ammo().collect::<Vec<_>>()[..] {
            [(name, ammo)] => return Ok((name.to_owned(), ammo.clone())),
            [] => "no ammunition".to_owned(),
            [(first, _), ..] => {
                format!("{}\n help: choose one, as in `flak table {first} --file {name}`", names(&file))
            }
        };
        return Err(Failure::Input(format!("`{name}` defines {problem}")));
    }
    let file = args.file.as_ref().map(|file| Definitions::load(file, FileSystem)).transpose()?;
    let own = file.as_ref().unwrap_or(catalogue);
    let ammo = own.ammo(name).or_else(|error| catalogue.ammo(name).map_err(|_| error))?;
    Ok((name.to_owned(), ammo.clone()))
}

fn names(definitions: &Definitions) -> String {
    definitions.all_ammo().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
}

/// With all that its motor adds, and no drag.
fn top_speed(ammo: &Ammo) -> f64 {
    let boost = ammo.motor.map_or(0.0, |motor| motor.acceleration * motor.duration.min(ammo.lifetime));
    (ammo.speed + boost).min(flak::limits::SPEED)
}

/// From 0 to the range, which by default is about a second's flight.
fn distances(args: &Args, speed: f64) -> Result<Vec<f64>, Failure> {
    let range =
        args.range.unwrap_or_else(|| round(speed.max(1.0)).max(args.zero.unwrap_or(0.0)).max(args.step.unwrap_or(0.0)));
    let step = args.step.unwrap_or_else(|| round(range / 10.0));
    // A range that is a whole number of steps stays one, whatever the rounding of their units.
    let steps = (range / step * (1.0 - 1e-12)).ceil();
    if steps > MAX_ROWS {
        return Err(Failure::Input(format!("--range and --step give more than the limit of {MAX_ROWS} rows")));
    }
    Ok((0..steps as u32).map(|row| f64::from(row) * step).chain([range]).collect())
}

/// The nearest number that is 1, 2 or 5 times a power of ten.
fn round(number: f64) -> f64 {
    let power = 10f64.powf(number.log10().floor());
    let steps = [(1.5, 1.0), (3.5, 2.0), (7.0, 5.0)];
    power * steps.into_iter().find(|(below, _)| number / power < *below).map_or(10.0, |(_, step)| step)
}

fn unit(quantity: Quantity) -> impl Fn(&str) -> Result<f64, Error> + Clone {
    move |text| units::parse(text, quantity)
}

fn positive_length(text: &str) -> Result<f64, String> {
    let length = units::parse(text, Quantity::Length).map_err(|error| error.to_string())?;
    let usable = (1e-6..=flak::limits::SIZE).contains(&length);
    if usable { Ok(length) } else { Err(format!("it must be from 1 µm to {:e} m", flak::limits::SIZE)) }
}

fn elevation(text: &str) -> Result<f64, String> {
    let angle = units::parse(text, Quantity::Angle).map_err(|error| error.to_string())?;
    if angle.abs() < 90f64.to_radians() { Ok(angle) } else { Err("it must lie between -90° and 90°".to_owned()) }
}

fn wind(text: &str) -> Result<Vec3, Error> {
    let speed = unit(Quantity::Speed);
    match text.trim_matches(['[', ']']).split(',').collect::<Vec<_>>()[..] {
        [x, y, z] => Ok(Vec3::new(speed(x)?, speed(y)?, speed(z)?)),
        _ => Ok(Vec3::new(0.0, 0.0, speed(text)?)),
    }
}
