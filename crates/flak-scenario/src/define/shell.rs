//! The `fuze`, `fragments` and `blast` of ammunition, and what a shot sets of a fuze.

use flak::{Ammo, Fuze, Shot, Trigger, limits};

use super::ammo::drag;
use crate::error::Result;
use crate::read::{Table, Value};
use crate::units::Quantity::{Length, Time};

/// Each kind of fuze, and the keys that only it has. Of several, the last here is the fuze's own trigger.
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

/// The figures of each trigger that a fuze has, in the order of [`KINDS`].
fn triggers(fuze: &Fuze) -> [Option<[f64; 2]>; 4] {
    let mut all = [fuze.or_contact, fuze.or_timed, fuze.or_barometric, None].map(|figure| figure.map(|it| [it, 0.0]));
    match fuze.trigger {
        Trigger::Contact { delay, .. } => all[0] = Some([delay, 0.0]),
        Trigger::Timed { after, .. } => all[1] = Some([after, 0.0]),
        Trigger::Barometric { altitude, .. } => all[2] = Some([altitude, 0.0]),
        Trigger::Proximity { detonate_at, arm_at, .. } => all[3] = Some([detonate_at, arm_at]),
        _ => {}
    }
    all
}

fn fuze(value: Value, base: Option<Fuze>) -> Result<Fuze> {
    let table = value.table()?;
    let old = base.as_ref().map(triggers).unwrap_or_default();
    let kinds: Vec<&str> = match table.get("kind") {
        Some(kinds) => kinds.items().map(Value::word).collect::<Result<_>>()?,
        None => KINDS.iter().zip(old).filter(|(_, old)| old.is_some()).map(|((kind, _), _)| *kind).collect(),
    };
    if kinds.is_empty() {
        return Err(table.missing("kind"));
    }

    let mut new = [None; 4];
    for (place, (kind, keys)) in KINDS.into_iter().enumerate() {
        if !kinds.contains(&kind) {
            table.forbid(keys, format_args!("belongs to a {kind} fuze, and this is a {} one", kinds.join(" and ")))?;
            continue;
        }
        let mut figures = match (old[place], kind) {
            (Some(old), _) => old,
            (_, "contact") => [0.0; 2],
            (_, "timed") => [NEVER; 2],
            (_, "barometric") => [NOWHERE; 2],
            _ => [table.need("detonate_at")?.number(Length)?; 2],
        };
        let unit = if ["contact", "timed"].contains(&kind) { Time } else { Length };
        keys.iter().zip(&mut figures).try_for_each(|(key, figure)| table.set_number(key, figure, unit))?;
        new[place] = Some(figures);
    }

    // One that keeps none of its base's triggers keeps nothing else of it.
    let base = base.filter(|_| old.iter().zip(new).any(|(old, new)| old.is_some() && new.is_some()));
    let (mut fuze, [mut contact, mut timed, mut barometric, _]) =
        (base.unwrap_or(Fuze::contact(0.0)), new.map(|it| it.map(|[first, _]| first)));
    let proximity = new[3].map(|[detonate_at, arm_at]| Fuze::proximity(detonate_at, arm_at));
    let main = proximity.or_else(|| barometric.take().map(Fuze::barometric)).or_else(|| timed.take().map(Fuze::timed));
    fuze.trigger = main.unwrap_or_else(|| Fuze::contact(contact.take().unwrap_or(0.0))).trigger;
    (fuze.or_contact, fuze.or_timed, fuze.or_barometric) = (contact, timed, barometric);
    table.set("window", &mut fuze.window, |window| window.numbers(Time).map(Some))?;
    table.fill(&mut fuze)?;
    Ok(fuze)
}

/// Why a shot of a shell can never burst, if it cannot.
pub(super) fn dud(ammo: &Ammo, shot: &Shot) -> Option<String> {
    let Some(fuze) = ammo.fuze else {
        return (ammo.fragments.is_some() || ammo.blast.is_some() || ammo.payload.is_some())
            .then(|| "its ammunition has no `fuze`".to_owned());
    };
    let lifetime = shot.lifetime.unwrap_or(ammo.lifetime);
    let [opens, closes] = shot.window.or(fuze.window).unwrap_or([0.0, NEVER]);
    let after = match fuze.trigger {
        Trigger::Timed { after, .. } if fuze.or_contact.is_none() => Some(shot.after.unwrap_or(after)),
        _ => None,
    };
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
    match (
        fuze.filter(|fuze| triggers(fuze).iter().flatten().count() == 1).map(|fuze| fuze.trigger),
        shot.after,
        shot.altitude,
    ) {
        (Some(Trigger::Timed { after: NEVER, .. }), None, _) => Err(shot_table.missing("after")),
        (Some(Trigger::Barometric { altitude: NOWHERE, .. }), _, None) => Err(shot_table.missing("altitude")),
        _ => Ok(()),
    }
}
