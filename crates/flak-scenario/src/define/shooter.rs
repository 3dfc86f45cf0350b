//! `[[shooter]]`

use std::collections::BTreeSet;

use flak::{Aim, Input, Pose, Refit, Shooter, ShooterId, Vec3, limits};

use super::arms::heading;
use super::places::Places;
use super::weapon::mode;
use super::{Loader, shot};
use crate::NamedBody;
use crate::error::{Error, Result};
use crate::firearms::{NamedShooter, ScriptedAction, ShooterScript, Timed};
use crate::read::{Table, Value};
use crate::units::Quantity::{Length, Number, Time};

const AIM: &[&str] = &["at", "toward", "direction", "up"];
/// What an input can do, and the further keys that each takes.
const ACTIONS: &[(&str, &[&str])] = &[
    ("pull", &[]),
    ("release", &[]),
    ("cock", &[]),
    ("reload", &[]),
    ("remove_magazine", &[]),
    ("insert_magazine", &["ammo", "rounds"]),
    ("load_round", &["ammo"]),
    ("cancel", &[]),
    ("mode", &["mode"]),
    ("set_reserve", &["ammo", "rounds"]),
    ("aim", AIM),
    ("attach", &["attachment"]),
    ("detach", &["attachment"]),
    ("grip", &["attachment", "grip"]),
    ("let_go", &["attachment", "grip"]),
    ("zero", &["range"]),
];

/// The shooter that is being read.
struct ShooterDraft {
    index: usize,
    /// In the trial world.
    id: ShooterId,
    /// Where its body starts, and where it last stood in the world.
    frame: Pose,
    at: Vec3,
}

impl Loader<'_> {
    pub(super) fn shooters<'v>(
        &mut self,
        values: impl Iterator<Item = Value<'v>>,
        bodies: &[NamedBody],
        duration: Option<f64>,
    ) -> Result<ShooterScript> {
        let (mut shooter_script, mut names) = (ShooterScript::default(), BTreeSet::new());
        let places = Places::bodies(bodies);
        for (index, value) in values.enumerate() {
            let table = value.table()?;
            let duration = duration
                .ok_or_else(|| value.locate(Error::no_duration("a scenario with shooters needs a `duration`")))?;
            let source = table.maybe("source", |source| places.of(source))?;
            let (frame, mut at) = (source.map_or(Pose::IDENTITY, |body| bodies[body].body.pose), Vec3::ZERO);
            at = source.map_or(at, |_| frame.position);
            let (named, id) = self.shooter(table, index, source, aim(table, frame, &mut at)?)?;
            if !names.insert(named.name.clone()) {
                return Err(table.get("name").unwrap_or(value).refuse("is that of another shooter"));
            }
            shooter_script.shooters.push(named);
            self.inputs(table, ShooterDraft { index, id, frame, at }, duration, &mut shooter_script)?;
            self.trial.remove_shooter(id)?;
        }
        [&mut shooter_script.inputs, &mut shooter_script.refits]
            .into_iter()
            .for_each(|list| list.sort_by(|a, b| a.time.total_cmp(&b.time)));
        Ok(shooter_script)
    }

    fn shooter(
        &mut self,
        table: Table,
        index: usize,
        source: Option<usize>,
        aim: Aim,
    ) -> Result<(NamedShooter, ShooterId)> {
        let name = super::body::name(table, "shooter", index)?;
        let (weapon, stand_in) = self.trial_weapon(table.need("weapon")?)?;
        let fitted = table.list("attachments").map(|name| self.trial_attachment(name));
        let (attachments, stand_ins): (Vec<_>, Vec<_>) = fitted.collect::<Result<_>>()?;
        let mut shooter = Shooter::new(stand_in, aim).attachments(stand_ins);
        shooter.reserve = table.maybe("reserve", Value::count)?;
        shooter.key = table.maybe("key", |key| key.whole(u64::MAX))?;
        let id = self.trial.add_shooter(shooter.clone()).map_err(|error| table.blame(error))?;

        let zero = table.maybe("zero", |zero| zero.number(Length))?.map(|zero| Refit::Zero(Some(zero)));
        let share = table.maybe("compensation", |share| share.number(Number))?;
        let settings: Vec<Refit> =
            zero.into_iter().chain(share.map(|share| Refit::Compensation(Some(share)))).collect();
        settings.iter().try_for_each(|&refit| self.trial.refit(id, refit)).map_err(|error| table.blame(error))?;
        Ok((NamedShooter { name, weapon, attachments, shooter, source, settings }, id))
    }

    /// They are tried in the order of their times, since one may fit what the next needs.
    fn inputs(
        &mut self,
        shooter: Table,
        mut draft: ShooterDraft,
        duration: f64,
        shooter_script: &mut ShooterScript,
    ) -> Result<()> {
        if let Some(value) = shooter.get("mode") {
            let action = self.operate(Input::Mode(mode(value)?), None, value, draft.id)?;
            shooter_script.inputs.push(Timed { time: 0.0, shooter: draft.index, action });
        }
        let further: BTreeSet<&str> = ACTIONS.iter().flat_map(|(_, keys)| keys.iter().copied()).collect();
        let mut tables = Vec::new();
        for value in shooter.list("input") {
            let table = value.table()?;
            let word = table.need("do")?.word()?;
            let takes = |key: &&str| ACTIONS.iter().any(|(action, keys)| *action == word && keys.contains(key));
            let others: Vec<&str> = further.iter().copied().filter(|key| !takes(key)).collect();
            table.forbid(&others, format_args!("means nothing for `{word}`"))?;
            tables.push((table.maybe("time", |time| time.not_negative(Time))?.unwrap_or(0.0), word, table));
        }
        tables.sort_by(|a, b| a.0.total_cmp(&b.0));
        let first = |wanted: &str| tables.iter().find(|(_, word, _)| *word == wanted);
        if let Some((_, _, pull)) = first("pull").filter(|_| first("cock").is_none())
            && !self.trial.shooter(draft.id)?.loaded
        {
            self.warn(pull.whole, "the weapon needs cocking, and no input is a `cock`");
        }

        for (start, word, table) in tables {
            let action = self.action(word, table, &mut draft)?;
            let list = if action.splits_the_tick() { &mut shooter_script.refits } else { &mut shooter_script.inputs };
            if !matches!(action, ScriptedAction::Operate(..)) {
                table.forbid(&["count", "interval"], format_args!("means nothing for `{word}`"))?;
            }
            let interval = table.maybe("interval", |interval| interval.not_negative(Time))?.unwrap_or(0.0);
            let times =
                (0..table.maybe("count", Value::count)?.unwrap_or(1)).map(|nth| start + f64::from(nth) * interval);
            let count = table.get("count").unwrap_or(table.whole);
            for time in times.take_while(|&time| time < duration) {
                count.keeps_within(list.len() as u64 + 1, limits::INPUTS, "inputs")?;
                list.push(Timed { time, shooter: draft.index, action: action.clone() });
            }
            if start >= duration && word != "release" {
                self.warn(table.whole, format_args!("this `{word}` is not done: the scenario ends at {duration} s"));
            }
        }
        Ok(())
    }

    fn operate(
        &mut self,
        input: Input,
        ammo: Option<String>,
        value: Value,
        shooter: ShooterId,
    ) -> Result<ScriptedAction> {
        if let Input::Mode(_) = input {
            self.trial.operate(shooter, input, 0.0).map_err(|error| value.blame(error))?;
        }
        Ok(ScriptedAction::Operate(input, ammo))
    }

    fn action(&mut self, word: &str, table: Table, draft: &mut ShooterDraft) -> Result<ScriptedAction> {
        let input = match word {
            "pull" => Input::Pull,
            "release" => Input::Release,
            "cock" => Input::Cock,
            "reload" => Input::Reload,
            "remove_magazine" => Input::RemoveMagazine,
            "insert_magazine" => Input::InsertMagazine { ammo: None, rounds: table.maybe("rounds", Value::count)? },
            "load_round" => Input::LoadRound(None),
            "cancel" => Input::Cancel,
            "mode" => Input::Mode(mode(table.need("mode")?)?),
            "set_reserve" => Input::SetReserve { ammo: None, rounds: table.need("rounds")?.count()? },
            "aim" => {
                let aim = aim(table, draft.frame, &mut draft.at)?;
                self.trial.aim(draft.id, aim, 0.0).map_err(|error| table.blame(error))?;
                return Ok(ScriptedAction::Aim(aim));
            }
            _ => return self.refit(word, table, draft.id),
        };
        let ammo = table.maybe("ammo", |ammo| self.trial_ammo(ammo))?.map(|(name, _)| name);
        self.operate(input, ammo, table.whole, draft.id)
    }

    fn refit(&mut self, word: &str, table: Table, shooter: ShooterId) -> Result<ScriptedAction> {
        let named = table.maybe("attachment", |name| self.trial_attachment(name))?;
        let (refit, action) = match (word, named) {
            ("attach", Some((name, id))) => (Refit::Attach(id), Some(ScriptedAction::Attach(name))),
            ("detach", Some((name, id))) => (Refit::Detach(id), Some(ScriptedAction::Detach(name))),
            ("zero", _) => (Refit::Zero(Some(table.need("range")?.positive(Length)?)), None),
            ("grip" | "let_go", named) => {
                let grip = match named {
                    None => table.get("grip").ok_or_else(|| table.missing("attachment"))?.count()? as usize,
                    Some((name, id)) => {
                        let place = self.trial.grips(shooter)?.iter().position(|grip| grip.owner == Some(id));
                        let problem = format_args!("names `{name}`, which is not a grip on the weapon at that time");
                        place.ok_or_else(|| table.get("attachment").unwrap_or(table.whole).refuse(problem))?
                    }
                };
                (Refit::Grip { grip, held: word == "grip" }, None)
            }
            _ => return Err(table.missing("attachment")),
        };
        self.trial.refit(shooter, refit).map_err(|error| table.blame(error))?;
        Ok(action.unwrap_or(ScriptedAction::Refit(refit)))
    }
}

/// The file gives world points, with the shooter's body where it starts. This is in that body's `frame`.
fn aim(table: Table, frame: Pose, at: &mut Vec3) -> Result<Aim> {
    table.set("at", at, |at| at.vector(Length))?;
    let (direction, up) = (shot::direction(table, *at, "at")?, table.maybe("up", heading)?.unwrap_or(Vec3::Y));
    let back = frame.rotation.inverse();
    Ok(Aim::new(back * (*at - frame.position), back * direction).up(back * up))
}
