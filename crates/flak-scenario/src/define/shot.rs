//! `[[shot]]`

use flak::{AmmoId, Shot, Vec3, limits};

use super::places::Places;
use super::{Loader, adopt, shell};
use crate::NamedBody;
use crate::error::{Error, Result};
use crate::read::{Table, Value};
use crate::scenario::Volley;
use crate::units::Quantity::{Length, Number, Time};

impl Loader<'_> {
    pub(super) fn volleys<'v>(
        &mut self,
        values: impl Iterator<Item = Value<'v>>,
        bodies: &[NamedBody],
        duration: Option<f64>,
    ) -> Result<Vec<Volley>> {
        let sources = Places::bodies(bodies);
        let (mut volleys, mut total) = (Vec::new(), 0);
        for value in values {
            let table = value.table()?;
            let volley = self.volley(table, &sources)?;
            let duration =
                duration.ok_or_else(|| value.locate(Error::no_duration("a scenario with shots needs a `duration`")))?;
            let fired = volley.count_before(duration);
            if fired < volley.count {
                let (late, count) = (volley.count - fired, volley.count);
                self.warn(
                    value,
                    format_args!("{late} of {count} shots are not fired: the scenario ends at {duration} s"),
                );
            }
            total = fired.saturating_add(total);
            // No scenario fires more than a world holds, so a run is not refused halfway.
            table.get("count").unwrap_or(value).keeps_within(total, limits::PROJECTILES, "shots")?;
            volleys.push(volley);
        }
        Ok(volleys)
    }

    /// The ammunition that `value` names, and its handle in the trial world.
    pub(super) fn trial_ammo(&mut self, value: Value) -> Result<(String, AmmoId)> {
        let name = adopt(value, "ammunition", &mut self.definitions.ammo, &self.catalogue.ammo)?;
        if !self.tried.contains_key(&name) {
            let id = self.try_ammo(self.definitions.ammo[&name].clone()).map_err(|error| value.blame(error))?;
            self.tried.insert(name.clone(), id);
        }
        Ok((name.clone(), self.tried[&name]))
    }

    fn volley(&mut self, table: Table, sources: &Places) -> Result<Volley> {
        let (ammo, stand_in) = self.trial_ammo(table.need("ammo")?)?;
        if self.definitions.ammo[&ammo].pellets.is_some() {
            self.warn(table.whole, "a shot is one pellet: give a `[[shooter]]` a weapon to fire the whole cartridge");
        }
        let from = table.need("from")?.vector(Length)?;
        let mut shot = Shot::new(stand_in, from, direction(table, from, "from")?);
        table.fill(&mut shot)?;
        shell::settings(table, self.definitions.ammo[&ammo].fuze, &mut shot)?;
        self.trial.fire(shot).map_err(|error| table.blame(error))?;
        if let Some(why) = shell::dud(&self.definitions.ammo[&ammo], &shot) {
            self.warn(table.whole, format_args!("this shell never bursts: {why}"));
        }
        if self.definitions.ammo[&ammo].homing.is_none() {
            table.forbid(&["target"], "needs ammunition with `homing`: to fire at a point, give `toward`")?;
        }
        Ok(Volley {
            shot,
            target: table.maybe("target", |target| sources.of(target))?,
            ammo,
            source: table.maybe("source", |source| sources.of(source))?,
            time: table.maybe("time", |time| time.not_negative(Time))?.unwrap_or(0.0),
            count: table.maybe("count", |count| count.whole(u64::MAX))?.unwrap_or(1),
            interval: table.maybe("interval", |interval| interval.not_negative(Time))?.unwrap_or(0.0),
        })
    }
}

/// `start` is the key that gave `from`.
pub(super) fn direction(table: Table, from: Vec3, start: &str) -> Result<Vec3> {
    if let Some(direction) = table.get("direction") {
        table.forbid(&["toward"], "cannot be given with `direction`: choose one")?;
        return direction.vector(Number);
    }
    let toward = table.need("toward")?;
    let direction = toward.vector(Length)? - from;
    if direction == Vec3::ZERO {
        return Err(toward.refuse(format_args!("is the same point as `{start}`, so the shot has no direction")));
    }
    Ok(direction)
}
