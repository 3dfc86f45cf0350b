//! `[[body.turret]]`, `[[body.umbrella]]`, `[body.pilot]` and `[teams]`

use flak::{BodyId, Helm, Pilot, Rack, Turret, Umbrella, Vec3, limits};

use super::Loader;
use super::places::Places;
use crate::NamedBody;
use crate::arms::{Arms, MissileKind, Mounted, NamedOrders, Teams};
use crate::error::Result;
use crate::read::{Table, Value};
use crate::units::Quantity::{Angle, Frequency, Length, Mass, Number, Speed};

/// The body whose arms are being read.
struct ArmedBody<'a> {
    index: usize,
    /// In the trial world.
    id: BodyId,
    parts: Places<'a>,
    bodies: &'a Places<'a>,
    missiles: &'a Places<'a>,
}

impl Loader<'_> {
    /// The arms of each body. They are read after all the bodies, since they may name a later one.
    pub(super) fn arms<'v>(
        &mut self,
        values: impl Iterator<Item = Value<'v>>,
        bodies: &[NamedBody],
        missiles: &[MissileKind],
    ) -> Result<Vec<Arms>> {
        let names = Places::bodies(bodies);
        let missiles = Places::new("missile", missiles.iter().map(|kind| &kind.airframe.name));
        let (mut all, mut total) = (Vec::<Arms>::new(), 0);
        for (index, (value, named)) in values.zip(bodies).enumerate() {
            let table = value.table()?;
            let mut arms = table.maybe("base", |base| Ok(all[names.of(base)?].clone()))?.unwrap_or_default();
            if ["turret", "umbrella", "pilot"].iter().any(|key| table.get(key).is_some()) {
                let parts = Places::parts(named);
                let id = self.trial.add_body(named.body.clone())?;
                self.arm(&mut arms, table, &ArmedBody { index, id, parts, bodies: &names, missiles: &missiles })?;
                self.trial.remove_body(id)?;
            }
            if let Some(base) = table.get("base").filter(|_| arms.targets().any(|target| target == index)) {
                return Err(base.refuse("has orders to attack this very body"));
            }
            let umbrellas: usize = arms.umbrellas.iter().map(|(umbrella, _)| umbrella.parts.len().max(1)).sum();
            total += (arms.turrets.len() + umbrellas + usize::from(arms.pilot.is_some())) as u64;
            value.keeps_within(total, limits::TASKS, "turrets, umbrellas and pilots")?;
            all.push(arms);
        }
        Ok(all)
    }

    /// What a body gives takes the place of what its `base` has of that kind.
    fn arm(&mut self, arms: &mut Arms, body: Table, armed: &ArmedBody) -> Result<()> {
        if let Some(turrets) = body.get("turret") {
            arms.turrets.clear();
            turrets.items().try_for_each(|value| self.turrets(value, armed, &mut arms.turrets))?;
        }
        body.set("umbrella", &mut arms.umbrellas, |list| list.items().map(|one| self.umbrella(one, armed)).collect())?;
        body.maybe("pilot", |value| self.pilot(value, armed, arms)).map(drop)
    }

    fn named_orders(&mut self, table: Table, armed: &ArmedBody) -> Result<NamedOrders> {
        let mut named_orders = NamedOrders::default();
        table.set("target", &mut named_orders.target, |target| match armed.bodies.of(target)? {
            own if own == armed.index => Err(target.refuse("must be another body than its own")),
            other => Ok(Some(other)),
        })?;
        table.set("mask", &mut named_orders.orders.mask, |mask| self.definitions.labels.layers(mask))?;
        table.set("aim", &mut named_orders.orders.aim, |aim| heading(aim).map(Some))?;
        table.fill(&mut named_orders.orders)?;
        Ok(named_orders)
    }

    fn turrets(&mut self, value: Value, armed: &ArmedBody, mounted: &mut Vec<Mounted>) -> Result<()> {
        let table = value.table()?;
        let (fires, mut turret) = if let Some(weapon) = table.get("weapon") {
            table.forbid(&["ammo", "rate", "spread"], "cannot be given with `weapon`, which has its own")?;
            let (name, stand_in) = self.trial_weapon(weapon)?;
            (name, Turret::armed(stand_in))
        } else {
            table.forbid(&["reserve"], "needs a `weapon`: a turret with none never runs dry")?;
            let (name, stand_in) = self.trial_ammo(table.need("ammo")?)?;
            let rate = table.need("rate")?.number(Frequency)?;
            self.doubt_rate(table, rate);
            (name, Turret::new(stand_in, rate))
        };
        table.fill(&mut turret)?;
        table.set("traverse", &mut turret.traverse, arc)?;
        table.set("elevation", &mut turret.elevation, arc)?;
        let named_orders = self.named_orders(table, armed)?;

        let named: Vec<Value> = table.list("part").chain(table.list("parts")).collect();
        let mut parts = named.iter().map(|&name| Ok((name, armed.parts.of(name)?))).collect::<Result<Vec<_>>>()?;
        match armed.parts.len() {
            _ if !parts.is_empty() => {}
            0 => return Err(value.refuse("needs a body that has a part to stand on")),
            1 => parts.push((value, 0)),
            _ => return Err(table.missing("parts")),
        }
        for (name, part) in parts {
            if self.trial.turret(armed.id.part(part)).is_ok() {
                return Err(name.refuse("puts a second turret on one part"));
            }
            self.trial.add_turret(armed.id.part(part), turret.clone()).map_err(|error| table.blame(error))?;
            mounted.push(Mounted { part, turret: turret.clone(), fires: fires.clone(), named_orders });
        }
        Ok(())
    }

    fn umbrella(&mut self, value: Value, armed: &ArmedBody) -> Result<(Umbrella, NamedOrders)> {
        let (table, mut umbrella) = (value.table()?, Umbrella::default());
        umbrella.parts = table.list("parts").map(|part| armed.parts.of(part)).collect::<Result<_>>()?;
        table.fill(&mut umbrella)?;
        self.trial.add_umbrella(armed.id, umbrella.clone()).map_err(|error| table.blame(error))?;
        if umbrella.scan.radius < umbrella.perimeter {
            self.warn(value, "`scan.radius` is under `perimeter`, so it fires only at what is already inside");
        }
        Ok((umbrella, self.named_orders(table, armed)?))
    }

    fn pilot(&mut self, value: Value, armed: &ArmedBody, arms: &mut Arms) -> Result<()> {
        (arms.pilot, arms.rack) = (None, None);
        if value.as_bool() == Some(false) {
            return Ok(());
        }
        let table = value.table()?;
        let mut pilot = Pilot::new(Helm::new(table.need("mass")?.number(Mass)?), table.need("speed")?.number(Speed)?);
        table.fill(&mut pilot.helm)?;
        table.fill(&mut pilot)?;
        table
            .set("evade", &mut pilot.evade, |evade| evade.as_bool().map_or(evade.number(Number), |on| Ok(on.into())))?;

        if let Some(missiles) = table.maybe("missiles", |missiles| missiles.table())? {
            let mut rack = Rack::new(missiles.maybe("count", |count| count.whole(1000))?.unwrap_or(1) as u32);
            missiles.fill(&mut rack)?;
            let from = missiles.maybe("from", |from| from.vector(Length))?.unwrap_or_default();
            self.try_body(flak::Body::default().pose(from), missiles)?;
            (pilot.missiles, arms.rack) = (Some(rack), Some((armed.missiles.of(missiles.need("missile")?)?, from)));
        }
        self.trial.add_pilot(armed.id, pilot.clone()).map_err(|error| table.blame(error))?;
        let mut parts = (0..).map_while(|index| self.trial.part(armed.id.part(index)).ok());
        if !parts.any(|part| part.role == Some(flak::Role::Steering)) {
            self.warn(value, "it cannot turn: no part of its body has the role `steering` and a `thrust`");
        }
        arms.pilot = Some((pilot, self.named_orders(table, armed)?));
        Ok(())
    }

    pub(super) fn teams(&mut self, value: Value, teams: &mut Teams) -> Result<()> {
        let table = value.table()?;
        table.set("friendly_fire", &mut teams.friendly_fire, |rule| {
            Ok(match rule.word()? {
                "block" => flak::FriendlyFire::Block,
                "pass" => flak::FriendlyFire::Pass,
                _ => flak::FriendlyFire::Hurt,
            })
        })?;
        let labels = &mut self.definitions.labels;
        for (key, hostile) in [("allied", false), ("hostile", true)] {
            for pair in table.list(key) {
                let [a, b] = pair.items().collect::<Vec<_>>()[..] else {
                    return Err(pair.refuse("must list pairs of teams, such as [[\"blue\", \"green\"]]"));
                };
                teams.pairs.push(([labels.team(a)?, labels.team(b)?], hostile));
            }
        }
        table.list("neutral").try_for_each(|team| labels.team(team).map(|team| teams.neutral.push(team)))
    }
}

impl Arms {
    fn targets(&self) -> impl Iterator<Item = usize> {
        let others =
            self.umbrellas.iter().map(|(_, named_orders)| named_orders).chain(self.pilot.iter().map(|pilot| &pilot.1));
        self.turrets
            .iter()
            .map(|turret| &turret.named_orders)
            .chain(others)
            .filter_map(|named_orders| named_orders.target)
    }
}

/// Two angles, or one that it goes each way.
fn arc(value: Value) -> Result<[f64; 2]> {
    if value.is_array() { value.numbers(Angle) } else { value.not_negative(Angle).map(|half| [-half, half]) }
}

pub(super) fn heading(value: Value) -> Result<Vec3> {
    value.vector(Number)?.unit().ok_or_else(|| value.refuse("must have a direction, not be zero"))
}
