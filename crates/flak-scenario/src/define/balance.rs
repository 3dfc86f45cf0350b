//! `[sweep]` and `[[expect]]`

use std::collections::{BTreeMap, BTreeSet};

use super::Loader;
use super::places::Places;
use crate::error::Result;
use crate::read::{Table, Value, near_miss};
use crate::units::Quantity;
use crate::{Balance, Definitions, Expectation, Measure, NamedBody, limits};

impl Loader<'_> {
    pub(super) fn balance(&self, files: &[Table], bodies: &[NamedBody]) -> Result<Balance> {
        let mut balance = Balance { side: side(files, bodies), ..Balance::default() };
        let named = Targets::new(bodies, &self.definitions);
        for file in files {
            if let Some(sweep) = file.maybe("sweep", |sweep| sweep.table())? {
                sweep.set("seeds", &mut balance.seeds, |seeds| match seeds.whole(u64::MAX)? {
                    0 => Err(seeds.refuse("must be at least 1")),
                    seeds => Ok(Some(seeds)),
                })?;
                sweep.set("target", &mut balance.targets, |target| named.of(target))?;
            }
            for value in file.list("expect") {
                let (table, before) = (value.table()?, balance.expectations.len());
                let targets = table.maybe("target", |target| named.of(target))?.unwrap_or_default();
                for &measure in Measure::ALL {
                    if let Some([min, max]) = table.maybe(measure.name(), |value| bounds(value, measure))? {
                        balance.expectations.push(Expectation { measure, min, max, targets: targets.clone() });
                    }
                }
                value.keeps_within(balance.expectations.len() as u64, limits::EXPECTATIONS, "expectations")?;
                if balance.expectations.len() == before {
                    return Err(value.refuse("must bound a measure, as in `kill_probability = [0.6, 0.8]`"));
                }
            }
        }
        Ok(balance)
    }
}

/// What a `target` may name. A name is a body's, or else a team's. A number is a team.
struct Targets<'a> {
    bodies: &'a [NamedBody],
    places: Places<'a>,
    teams: BTreeMap<String, Vec<usize>>,
}

impl<'a> Targets<'a> {
    fn new(bodies: &'a [NamedBody], definitions: &Definitions) -> Self {
        let mut teams = BTreeMap::<_, Vec<_>>::new();
        for (place, team) in bodies.iter().map(|named| named.body.team).enumerate() {
            teams.entry(definitions.team_name(team).map_or(team.to_string(), str::to_owned)).or_default().push(place);
        }
        Self { bodies, places: Places::bodies(bodies), teams }
    }

    fn of(&self, value: Value) -> Result<Vec<usize>> {
        let (mut targets, mut teams) = (BTreeSet::new(), BTreeSet::new());
        for item in value.items() {
            let name =
                item.as_str().map_or_else(|| item.count().map(|team| team.to_string()), |name| Ok(name.into()))?;
            if let Some(body) = self.places.get(&name) {
                targets.insert(body);
            } else if self.teams.contains_key(&name) {
                teams.insert(name);
            } else {
                let known = self.teams.keys().chain(self.bodies.iter().map(|body| &body.name));
                return Err(item.locate(near_miss::unknown("body or team", &name, known.map(String::as_str))));
            }
        }
        targets.extend(teams.iter().flat_map(|team| &self.teams[team]));
        if targets.is_empty() { Err(value.refuse("must name a body or a team")) } else { Ok(Vec::from_iter(targets)) }
    }
}

/// The team of the first body that has arms, or is the source of a shot, a shooter or a missile.
fn side(files: &[Table], bodies: &[NamedBody]) -> Option<u32> {
    let all = |key| files.iter().flat_map(move |file| file.list(key)).map(|value| value.entries().unwrap_or_default());
    let fired = ["shot", "shooter", "launch"].into_iter().flat_map(all).flatten();
    let sources: BTreeSet<_> = fired.filter(|entry| entry.key == "source").filter_map(Value::as_str).collect();
    let is_armed = |entries: &[Value]| entries.iter().any(|entry| ["turret", "umbrella"].contains(&entry.key));
    let mut bodies = bodies.iter().zip(all("body"));
    bodies
        .find(|(named, entries)| is_armed(entries) || sources.contains(named.name.as_str()))
        .map(|(named, _)| named.body.team)
}

/// `[least, most]`, or a table of `min`, `max` or both.
fn bounds(value: Value, measure: Measure) -> Result<[Option<f64>; 2]> {
    let quantity = match measure {
        Measure::TimeToKill => Quantity::Time,
        Measure::Damage | Measure::FriendlyFire => Quantity::Momentum,
        _ => Quantity::Number,
    };
    let bounds = if value.is_array() {
        value.numbers(quantity)?.map(Some)
    } else if value.is_table() {
        let table = value.table()?;
        [table.maybe("min", |min| min.number(quantity))?, table.maybe("max", |max| max.number(quantity))?]
    } else {
        return Err(value.expected("[least, most], { min = … } or { max = … }"));
    };
    match bounds {
        [None, None] => Err(value.refuse("must have a `min` or a `max`")),
        [Some(min), Some(max)] if min > max => Err(value.refuse("has its least above its most")),
        _ if bounds.iter().flatten().any(|&bound| bound < 0.0) => Err(value.refuse("must not be negative")),
        _ if measure.is_share() && bounds.iter().flatten().any(|&bound| bound > 1.0) => {
            Err(value.refuse("runs from 0 to 1: write a percentage as \"80%\""))
        }
        _ => Ok(bounds),
    }
}
