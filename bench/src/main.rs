//! flak beside one ray per projectile. Run it with `scripts/bench`.

mod army;
mod arsenal;
mod capi;
mod churn;
mod cliffs;
mod debris;
mod firearms;
mod methods;
mod multiplayer;
mod race;
mod report;
mod scenes;
mod shells;
mod shooter_match;
mod trial;
mod umbrella;
mod web;

use clap::Parser;
use std::process::ExitCode;

/// Measures flak and its peers on the same scene, in the same run.
#[derive(Parser)]
#[command(name = "scripts/bench")]
struct Options {
    /// What to measure.
    #[arg(value_enum, default_values = ["match", "ground", "space"])]
    scenes: Vec<Subject>,
    /// Print one JSON object for each scene.
    #[arg(long)]
    json: bool,
    /// How many projectiles are in flight.
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    projectiles: u32,
    /// How many ticks to measure. By default 240, or 600 with few projectiles.
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    ticks: Option<u32>,
    /// How many threads flak has. The peers always have one.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// Measure flak alone.
    #[arg(long)]
    no_peers: bool,
    /// Rewind every shot by 0.1 s, in the ground, space, town and room scenes.
    #[arg(long)]
    rewind: bool,
    /// Fire proximity shells in those scenes.
    #[arg(long, requires = "no_peers")]
    shells: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    /// Players of 15 posed capsules in a building of 200,000 triangles, with and without lag compensation.
    Match,
    /// Uses whose cost could run away, a grenade, and reading projectiles for drawing.
    Cliffs,
    /// Terrain, 2,000 boxes and 1,000 walkers.
    Ground,
    /// 200 moving ships of 40 boxes each.
    Space,
    /// A million triangles of buildings, at street level.
    Town,
    /// A furnished room, where every bullet hits within a few ticks.
    Room,
    /// Projectiles that home, burn a motor or fly in a field, beside plain ones.
    Arsenal,
    /// The ground scene with shells bursting and meshes coming and going: how even the ticks are.
    Churn,
    /// A burst of 300 fragments 30 m from a fighter, beside 300 rays.
    Burst,
    /// The space scene with 20,000 proximity shells aimed at the ships.
    Barrage,
    /// 100 umbrellas among those ships, beside a Rapier overlap query for each cloud.
    Umbrella,
    /// Turrets, umbrellas, pilots and missiles in armies of 400 to 40,000 units.
    Army,
    /// The ground and space scenes through the C API, beside the same from Rust.
    Capi,
    /// The ground and space scenes from the npm package under Node, beside the native build and Rapier's package.
    Web,
    /// 10,000 shooters, firing and idle, beside the flight of their bullets alone.
    Firearms,
    /// Snapshots, recording and lag compensation, with 10,000 projectiles among the space scene's ships.
    Multiplayer,
    /// 5,000 logs dropped over time and walked through by 200 units, beside plain Rapier.
    Logs,
    /// 200 units as capsules, as ragdolls and dead.
    Ragdolls,
    /// What following Rapier costs among 100 to 100,000 colliders that do not move.
    Mirror,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let mut status = ExitCode::SUCCESS;
    for subject in &options.scenes {
        let report = match subject {
            Subject::Match => shooter_match::run(options.ticks.unwrap_or(240), !options.no_peers),
            Subject::Arsenal => arsenal::run(&options),
            Subject::Cliffs => cliffs::run(),
            Subject::Ground => race::run(&scenes::ground(), &options),
            Subject::Space => race::run(&scenes::space(), &options),
            Subject::Town => race::run(&scenes::town(), &options),
            Subject::Room => race::run(&scenes::room(), &options),
            Subject::Capi => capi::run(&options),
            Subject::Web => web::run(&options),
            Subject::Churn => churn::run(&options),
            Subject::Burst => shells::burst(&options),
            Subject::Barrage => shells::barrage(&options),
            Subject::Firearms => firearms::run(options.ticks.unwrap_or(240)),
            Subject::Multiplayer => multiplayer::run(options.ticks.unwrap_or(240)),
            Subject::Umbrella => umbrella::run(options.ticks.unwrap_or(240)),
            Subject::Army => army::run(options.ticks.unwrap_or(240)),
            Subject::Logs => debris::logs(options.ticks.unwrap_or(240)),
            Subject::Ragdolls => debris::ragdolls(options.ticks.unwrap_or(240)),
            Subject::Mirror => debris::mirror(options.ticks.unwrap_or(240)),
        };
        println!("{}", if options.json { report.fields.to_string() } else { report.to_string() });
        for fault in &report.faults {
            eprintln!("error: {fault}");
            status = ExitCode::FAILURE;
        }
    }
    status
}
