//! The `fuze`, `fragments` and `blast` of ammunition, and what a shot sets of a fuze.

use flak::{Ammo, Fuze, Shot, Trigger, limits};

use super::ammo::drag;
use crate::error::Result;
use crate::read::{Table, Value};
use crate::units::Quantity::{Length, Time};

/// Each kind of fuze, and the keys that only it has.
const KINDS: [(&str, &[&str]); 4] = [
    ("contact", &["delay"]),
    ("timed", &["after"]),
    ("barometric", &["altitude"]),
    ("proximity", &["detonate_at", "arm_at"]),
];

/// A fuze that leaves its figure to whoever fires has one that is never reached.
const NEVER: f64 = limits::TIME;
const NOWHERE: f64 = limits::COORDINATE;

/// Reads the fuze and the fragments over those of a base. `false` takes one away.
pub(super) fn warhead(table: Table, ammo: &mut Ammo) -> Result<()> {
    if let Some(value) = table.get("fuze") {
        ammo.fuze = (value.as_bool() != Some(false)).then(|| fuze(value, ammo.fuze)).transpose()?;
    }
    let own = table.maybe("fragments", |value| value.fill_optional(&mut ammo.fragments))?.flatten();
    own.zip(ammo.fragments.as_mut()).map_or(Ok(()), |(own, fragments)| own.set("drag", &mut fragments.drag, drag))
}

fn fuze(value: Value, base: Option<Fuze>) -> Result<Fuze> {
    let table = value.table()?;
    let kind_of = |fuze: &Fuze| match fuze.trigger {
        Trigger::Contact { .. } => "contact",
        Trigger::Timed { .. } => "timed",
        Trigger::Barometric { .. } => "barometric",
        _ => "proximity",
    };
    let kind = table.maybe("kind", |kind| kind.word())?;
    let kind = kind.or(base.as_ref().map(kind_of)).ok_or_else(|| table.missing("kind"))?;
    for (other, keys) in KINDS.into_iter().filter(|&(other, _)| other != kind) {
        table.forbid(keys, format_args!("belongs to a {other} fuze, and this is a {kind} one"))?;
    }
    let mut fuze = match (base.filter(|base| kind_of(base) == kind), kind) {
        (Some(base), _) => base,
        (_, "contact") => Fuze::contact(0.0),
        (_, "timed") => Fuze::timed(NEVER),
        (_, "barometric") => Fuze::barometric(NOWHERE),
        _ => table.need("detonate_at")?.number(Length).map(|distance| Fuze::proximity(distance, distance))?,
    };
    match &mut fuze.trigger {
        Trigger::Contact { delay, .. } => table.set_number("delay", delay, Time)?,
        Trigger::Timed { after, .. } => table.set_number("after", after, Time)?,
        Trigger::Barometric { altitude, .. } => table.set_number("altitude", altitude, Length)?,
        Trigger::Proximity { detonate_at, arm_at, .. } => {
            table.set_number("detonate_at", detonate_at, Length)?;
            table.set_number("arm_at", arm_at, Length)?;
        }
        _ => {}
    }
    table.set("window", &mut fuze.window, |window| window.numbers(Time).map(Some))?;
    table.fill(&mut fuze)?;
    Ok(fuze)
}

/// Why a shot of a shell can never burst, if it cannot.
pub(super) fn dud(ammo: &Ammo, shot: &Shot) -> Option<String> {
    let Some(fuze) = ammo.fuze else {
        return (ammo.fragments.is_some() || ammo.blast.is_some()).then(|| "its ammunition has no `fuze`".to_owned());
    };
    let lifetime = shot.lifetime.unwrap_or(ammo.lifetime);
    let [opens, closes] = shot.window.or(fuze.window).unwrap_or([0.0, NEVER]);
    let after = if let Trigger::Timed { after, .. } = fuze.trigger { Some(shot.after.unwrap_or(after)) } else { None };
    match after {
        _ if fuze.self_destruct.is_some_and(|seconds| seconds <= lifetime) => None,
        Some(after) if !(opens..=closes).contains(&after) => {
            Some(format!("`after` is {after} s, outside the `window` of {opens} to {closes} s"))
        }
        _ => Some(after.unwrap_or(opens))
            .filter(|&soonest| soonest > lifetime)
            .map(|soonest| format!("its fuze waits {soonest} s, and its `lifetime` is {lifetime} s")),
    }
}

/// Reads what a shot sets of its fuze, from its own table or from a `fuze` in that.
pub(super) fn settings(shot_table: Table, fuze: Option<Fuze>, shot: &mut Shot) -> Result<()> {
    for table in [Some(shot_table), shot_table.maybe("fuze", |value| value.table())?].into_iter().flatten() {
        table.set("after", &mut shot.after, |after| after.number(Time).map(Some))?;
        table.set("altitude", &mut shot.altitude, |altitude| altitude.number(Length).map(Some))?;
        table.set("window", &mut shot.window, |window| window.numbers(Time).map(Some))?;
    }
    match (fuze.map(|fuze| fuze.trigger), shot.after, shot.altitude) {
        (Some(Trigger::Timed { after: NEVER, .. }), None, _) => Err(shot_table.missing("after")),
        (Some(Trigger::Barometric { altitude: NOWHERE, .. }), _, None) => Err(shot_table.missing("altitude")),
        _ => Ok(()),
    }
}
