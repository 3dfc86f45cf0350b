//! `flak run`

mod battle;
mod debris;
mod events;
mod losses;
mod progress;
mod shooters;
mod summary;
mod tally;
mod text;

use std::io::Write;
use std::path::PathBuf;

use flak::Lanes;
use flak_scenario::units::{self, Quantity};
use flak_scenario::{Player, RollbackCheck};

use crate::failure::Failure;
use crate::input;
use crate::output::{self, Output};
use crate::report::Recorder;
pub use losses::FriendlyFire;
pub use progress::Progress;
use summary::Summary;
pub use tally::{DEBRIS_KINDS, Tally};

/// How many ticks `--rollback-check` goes back.
const ROLLBACK_DEPTH: usize = 8;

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
    /// Write the events as JSON lines; with -, to standard output, and the summary to standard error
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Write one HTML page that works offline, with a 3D replay, plots and the damage
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Give the summary as one JSON object
    #[arg(long)]
    json: bool,
    /// After every tick, roll back 8 ticks and play them again; exit with 1 on any difference
    #[arg(long)]
    rollback_check: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    Lanes::from_env()?;
    let mut scenario = input::Source::open(&args.scenario)?.load_aloud(&args.set)?;
    scenario.seed = args.seed.unwrap_or(scenario.seed);
    scenario.tick_rate = args.tick_rate.unwrap_or(scenario.tick_rate);
    scenario.threads = args.threads.map_or(scenario.threads, usize::from);
    let title = args.scenario.display().to_string();

    let mut player = crate::engine::player(&scenario)?;
    let mut event_file = args.events.as_deref().map(Output::create).transpose()?;
    let mut report = start_report(args, &player)?;
    let mut tally = Tally::default();
    play(&mut player, args.rollback_check, |player| {
        tally.add(player);
        report.iter_mut().for_each(|(recorder, _)| recorder.record(player));
        event_file.as_mut().map_or(Ok(()), |file| file.write(|writer| events::write(writer, player)))
    })?;
    event_file.map(Output::finish).transpose()?;
    if let Some((recorder, mut file)) = report {
        file.write(|writer| writer.write_all(recorder.page(&player).as_bytes()))?;
        file.finish()?;
    }

    let summary = Summary::new(&title, &player, &tally, args.rollback_check)?;
    let summary = if args.json { output::json_line(&summary) } else { text::describe(&summary) };
    if args.events.iter().chain(&args.report).any(|path| Output::is_stdout(path)) {
        output::remark(&summary);
        return Ok(());
    }
    output::print(&summary)
}

/// Opens the report's file before the run, so that a bad path costs no wait.
fn start_report(args: &Args, player: &Player) -> Result<Option<(Recorder, Output)>, Failure> {
    let Some(path) = &args.report else { return Ok(None) };
    if args.events.as_deref().is_some_and(|events| output::place(events) == output::place(path)) {
        return Err(Failure::Input(format!("`--events` and `--report` cannot both go to `{}`", path.display())));
    }
    Ok(Some((Recorder::new(&input::title(&args.scenario), player), Output::create(path)?)))
}

/// Plays to the end, and calls `after_tick` once for each tick however often a rollback plays it.
fn play(
    player: &mut Player,
    rollback_check: bool,
    mut after_tick: impl FnMut(&mut Player) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut check = rollback_check.then(|| RollbackCheck::new(ROLLBACK_DEPTH));
    let mut progress = Progress::new(player.tick_count(), "tick");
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
        assert_eq!(crate::failure::status(outcome), ExitCode::from(1));
    }
}
