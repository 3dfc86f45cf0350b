//! `flak run`

mod battle;
mod debris;
mod events;
mod kills;
mod losses;
mod rows;
mod shooters;
mod silence;
mod summary;
mod tally;
mod text;

use std::path::{Path, PathBuf};

use flak::Lanes;
use flak_scenario::units::{self, Quantity};
use flak_scenario::{Player, RollbackCheck};

use crate::failure::Failure;
use crate::input;
use crate::kills::Kills;
use crate::output::{self, Output};
use crate::progress::Progress;
use crate::report::Recorder;
pub use losses::FriendlyFire;
use summary::Summary;
pub use tally::Tally;

/// How many ticks `--rollback-check` goes back.
const ROLLBACK_DEPTH: usize = 8;
/// A recording is kept in memory until the run ends.
const MAX_RECORDING: usize = 1 << 31;

/// Play a scenario and say what happened
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// A scenario file, a built-in scenario (such as destroyer, duel or range), or - for standard input
    scenario: PathBuf,
    /// The seed of the random numbers, in place of the file's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Ticks a second, in place of the file's
    #[arg(long, value_name = "HZ", value_parser = |text: &str| units::parse(text, Quantity::Frequency))]
    tick_rate: Option<f64>,
    /// How many threads to use, in place of the file's, or 0 for one to each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=flak::limits::THREADS as i64))]
    threads: Option<u16>,
    /// Give any key another value, as in ammo.aa.speed=900
    #[arg(long, value_name = "KEY=VALUE", value_parser = input::assignment)]
    set: Vec<(String, String)>,
    #[command(flatten)]
    results: Results,
    /// Write a recording of the run, for `flak replay` and `flak diff`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// After every tick, roll back 8 ticks and play them again; exit with 1 on any difference
    #[arg(long)]
    rollback_check: bool,
}

/// What to make of a run or a replay.
#[derive(clap::Args)]
pub struct Results {
    /// Write the events as JSON lines; with -, to standard output, and the summary to standard error
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Write one HTML page that works offline, with a 3D replay, plots and the damage
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Give the summary as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    Lanes::from_env()?;
    let source = input::Source::open(&args.scenario)?;
    let mut scenario = source.load_aloud(&args.set)?;
    scenario.seed = args.seed.unwrap_or(scenario.seed);
    scenario.tick_rate = args.tick_rate.unwrap_or(scenario.tick_rate);
    scenario.threads = args.threads.map_or(scenario.threads, usize::from);
    let mut player = crate::engine::player(&scenario)?;
    watch(&mut player, &args.scenario, &source.paths(), &args.results, args.record.as_deref(), args.rollback_check)
}

/// Plays to the end what was named `source` and read from `inputs`, and writes the results. Files are opened first, so a
/// bad path costs no wait.
pub fn watch(
    player: &mut Player,
    source: &Path,
    inputs: &[PathBuf],
    args: &Results,
    record: Option<&Path>,
    rollback_check: bool,
) -> Result<(), Failure> {
    let files = [("--events", args.events.as_deref()), ("--report", args.report.as_deref()), ("--record", record)];
    output::keep_apart(&files, inputs)?;
    let title = source.display().to_string();
    let mut event_file = args.events.as_deref().map(Output::create).transpose()?;
    let report = args.report.as_deref().map(Output::create).transpose()?;
    let mut report = report.map(|file| (Recorder::new(&input::title(source), player), file));
    let recording = record.map(Output::create).transpose()?.inspect(|_| player.world_mut().start_recording());
    let (mut tally, mut kills) = (Tally::default(), Kills::default());
    play(player, rollback_check, |player| {
        if player.world().recording_size() > Some(MAX_RECORDING) {
            return Err(Failure::Input("the recording is over the limit of 2 GiB: record a shorter run".to_owned()));
        }
        tally.add(player);
        tally.silence.add(player.world());
        if args.json || report.is_some() {
            kills.add(player);
        }
        report.iter_mut().for_each(|(recorder, _)| recorder.record(player, &kills));
        event_file.as_mut().map_or(Ok(()), |file| file.write(|writer| events::write(writer, player)))
    })?;
    event_file.map(Output::finish).transpose()?;
    report.map(|(recorder, file)| file.fill(recorder.page(player, kills.all()).as_bytes())).transpose()?;
    recording.zip(player.stop_recording()).map(|(file, bytes)| file.fill(&bytes)).transpose()?;

    let summary = Summary::new(&title, player, &tally, kills.all(), rollback_check)?;
    output::summarise(&files, &if args.json { output::json_line(&summary) } else { text::describe(&summary) })
}

/// Plays to the end, and calls `after_tick` once for each tick however often a rollback plays it.
fn play(
    player: &mut Player,
    rollback_check: bool,
    mut after_tick: impl FnMut(&mut Player) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut check = rollback_check.then(|| RollbackCheck::new(ROLLBACK_DEPTH));
    let mut progress = Progress::new(Some(player.tick_count()), "tick");
    while !player.done() {
        match &mut check {
            None => player.step()?,
            Some(check) => {
                if let Some(difference) = check.step(player)? {
                    return Err(Failure::Check(format!("the rollback check failed: {difference}")));
                }
            }
        }
        after_tick(player)?;
        progress.reach(player.tick());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::process::ExitCode;

    use flak_scenario::Scenario;

    use super::*;

    #[test]
    fn rollback_check_exits_with_1_and_names_the_tick_when_a_change_is_not_played_again() {
        let mut player = Player::new(&Scenario::built_in("range").unwrap()).unwrap();
        let outcome = play(&mut player, true, |player| {
            if player.tick() == 20 {
                let (body, _) = player.bodies().last().unwrap();
                player.world_mut().teleport(body, [0.0, 50.0, 0.0])?;
            }
            Ok(())
        });
        let Err(Failure::Check(message)) = &outcome else { panic!("{outcome:?}") };
        assert!(message.contains("tick 21 differs after a rollback to the end of tick 13"), "{message}");
        assert_eq!(crate::output::exit_status(outcome), ExitCode::from(1));
    }
}
