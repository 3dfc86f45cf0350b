//! `[missile.NAME]` and `[[launch]]`

use flak::{Body, Missile, limits};

use super::Loader;
use super::arms::heading;
use super::places::Places;
use crate::NamedBody;
use crate::arms::{Launch, MissileKind};
use crate::error::Result;
use crate::limits::LAUNCHES;
use crate::read::{Table, Value};
use crate::units::Quantity::{Length, Speed, Time};

impl Loader<'_> {
    /// A name that is defined again takes its later meaning.
    pub(super) fn missiles(&mut self, files: &[Table]) -> Result<Vec<MissileKind>> {
        let mut kinds = std::collections::BTreeMap::new();
        for file in files {
            for value in file.maybe("missile", Value::entries)?.unwrap_or_default() {
                kinds.insert(value.key, self.missile(value)?);
            }
        }
        Ok(kinds.into_values().collect())
    }

    fn missile(&mut self, value: Value) -> Result<MissileKind> {
        let table = value.table()?;
        let airframe = self.named_body(table, value.key.to_owned())?;
        let mut missile = Missile::new(table.need("speed")?.number(Speed)?);
        table.fill(&mut missile)?;
        let warhead;
        (warhead, missile.warhead) = table.maybe("warhead", |name| self.trial_ammo(name))?.unzip();
        self.trial.launch_missile(Body::default(), missile.clone()).map_err(|error| table.blame(error))?;
        Ok(MissileKind { airframe, missile, warhead })
    }

    /// Every missile that leaves before the end, in the order of their times.
    pub(super) fn launches<'v>(
        &mut self,
        values: impl Iterator<Item = Value<'v>>,
        bodies: &[NamedBody],
        missiles: &[MissileKind],
        duration: Option<f64>,
    ) -> Result<Vec<Launch>> {
        let names = Places::bodies(bodies);
        let kinds = Places::new("missile", missiles.iter().map(|kind| &kind.airframe.name));
        let mut launches = Vec::new();
        for value in values {
            let table = value.table()?;
            let (kind, source) = (kinds.of(table.need("missile")?)?, table.maybe("source", |name| names.of(name))?);
            let team = table.maybe("team", |team| self.definitions.labels.team(team))?;
            let speed = table.maybe("speed", |speed| speed.not_negative(Speed))?;
            let first = Launch {
                time: table.maybe("time", |time| time.not_negative(Time))?.unwrap_or(0.0),
                kind,
                source,
                target: table.maybe("target", |name| names.of(name))?,
                team: team.or(source.map(|source| bodies[source].body.team)).unwrap_or(0),
                from: table.maybe("from", |from| from.vector(Length))?,
                direction: table.maybe("direction", heading)?,
                speed: speed.unwrap_or(missiles[kind].missile.speed),
            };
            if first.from.is_none() && source.is_none() {
                return Err(table.missing("from"));
            } else if source.is_some() && first.target == source {
                return Err(table.need("target")?.refuse("is the body that launches it"));
            } else if first.speed > limits::SPEED {
                return Err(table.need("speed")?.refuse(format_args!("must be at most {:e}", limits::SPEED)));
            }
            if first.direction.is_none() && first.target.is_none() && source.is_none() {
                self.warn(value, "with no `direction`, `target` or `source`, a missile leaves along +X");
            }
            self.try_body(Body::default().pose(first.from.unwrap_or_default()), table)?;
            let count = table.maybe("count", |count| count.whole(LAUNCHES as u64))?.unwrap_or(1);
            let interval = table.maybe("interval", |interval| interval.not_negative(Time))?.unwrap_or(0.0);
            let all = (0..count).map(|nth| Launch { time: first.time + nth as f64 * interval, ..first });
            let before = launches.len();
            launches.extend(all.take_while(|launch| duration.is_none_or(|end| launch.time < end)));
            value.keeps_within(launches.len() as u64, LAUNCHES, "missiles")?;
            if let late @ 1.. = count - (launches.len() - before) as u64 {
                self.warn(value, format_args!("{late} of {count} missiles are not launched: the scenario ends first"));
            }
        }
        launches.sort_by(|a, b| a.time.total_cmp(&b.time));
        Ok(launches)
    }
}
