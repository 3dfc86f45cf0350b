//! The `fuze`, `fragments` and `blast` of ammunition, and what a shot sets of a fuze.

use flak::{Ammo, Blast, Fragments, Fuze, Shot, Trigger, limits};

use super::ammo::drag;
use crate::error::Result;
use crate::read::{Table, Value};
use crate::units::Quantity::{Length, Mass, Momentum, Number, Speed, Time};

/// Each kind of fuze, and the keys that only it has.
const KINDS: [(&str, &[&str]); 4] = [
    ("contact", &["delay"]),
    ("timed", &["after"]),
    ("barometric", &["altitude"]),
    ("proximity", &["detonate_at", "arm_at"]),
];

/// What a shot may set.
pub(super) const SETTINGS: &[&str] = &["after", "altitude", "window"];

/// A fuze that leaves its figure to whoever fires has one that is never reached.
const NEVER: f64 = limits::TIME;
const NOWHERE: f64 = limits::COORDINATE;

/// Reads the three keys over those of a base. `false` takes one away.
pub(super) fn warhead(table: Table, ammo: &mut Ammo) -> Result<()> {
    fn set<T>(value: Option<Value>, field: &mut Option<T>, read: fn(Value, Option<T>) -> Result<T>) -> Result<()> {
        if let Some(value) = value {
            let base = field.take();
            *field = (value.as_bool() != Some(false)).then(|| read(value, base)).transpose()?;
        }
        Ok(())
    }
    set(table.get("fuze"), &mut ammo.fuze, fuze)?;
    set(table.get("fragments"), &mut ammo.fragments, fragments)?;
    set(table.get("blast"), &mut ammo.blast, blast)
}

fn fuze(value: Value, base: Option<Fuze>) -> Result<Fuze> {
    let own = KINDS.iter().flat_map(|(_, keys)| keys.iter().copied());
    let table = value.table(&["kind", "window", "self_destruct"].into_iter().chain(own).collect::<Vec<_>>())?;
    let kind_of = |fuze: &Fuze| match fuze.trigger {
        Trigger::Contact { .. } => "contact",
        Trigger::Timed { .. } => "timed",
        Trigger::Barometric { .. } => "barometric",
        _ => "proximity",
    };
    let kind = table.maybe("kind", |kind| kind.word(&KINDS.map(|(kind, _)| kind)))?;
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
    table.set("self_destruct", &mut fuze.self_destruct, |time| time.number(Time).map(Some))?;
    Ok(fuze)
}

fn fragments(value: Value, base: Option<Fragments>) -> Result<Fragments> {
    let table = value.table(&["count", "mass", "speed", "inherit", "drag", "range"])?;
    if base.is_none() {
        ["count", "mass", "speed"].into_iter().try_for_each(|key| table.need(key).map(drop))?;
    }
    let mut fragments = base.unwrap_or_default();
    table.set("count", &mut fragments.count, |count| Ok(count.whole(limits::FRAGMENTS.into())? as u32))?;
    table.set_number("mass", &mut fragments.mass, Mass)?;
    table.set_number("speed", &mut fragments.speed, Speed)?;
    table.set_number("inherit", &mut fragments.inherit, Number)?;
    table.set("drag", &mut fragments.drag, drag)?;
    table.set_number("range", &mut fragments.range, Length)?;
    Ok(fragments)
}

fn blast(value: Value, base: Option<Blast>) -> Result<Blast> {
    let table = value.table(&["radius", "impulse", "damage"])?;
    let mut blast = base.map_or_else(|| table.need("radius").map(|_| Blast::new(0.0, 0.0, 0.0)), Ok)?;
    table.set_number("radius", &mut blast.radius, Length)?;
    table.set_number("impulse", &mut blast.impulse, Momentum)?;
    table.set_number("damage", &mut blast.damage, Momentum)?;
    Ok(blast)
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
    for table in [Some(shot_table), shot_table.maybe("fuze", |value| value.table(SETTINGS))?].into_iter().flatten() {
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
