//! Which turret fired a shot. Its event says so only if the turret has a named weapon.

use std::collections::BTreeMap;

use flak::{Event, EventKind, Holder, PartId, World};

/// How far in metres a shot may start from where its turret's barrel is reckoned to have been.
const SLACK: f64 = 1.0;

#[derive(Default)]
pub struct Gunners {
    /// For each turret, the rounds that it has fired, and whether any left in the last tick.
    turrets: BTreeMap<PartId, (u64, bool)>,
}

impl Gunners {
    pub fn add_tick(&mut self, world: &World) {
        for turret in world.turrets() {
            let known = self.turrets.entry(turret.part).or_default();
            *known = (turret.fired, turret.fired > known.0);
        }
    }

    /// Of the source's turrets that fired in the last tick, the one at whose barrel the shot starts.
    pub fn turret_of(&self, shot: &Event, world: &World) -> Option<PartId> {
        if let EventKind::Fire { discharge: Some(discharge), .. } = shot.kind {
            return if let Holder::Turret(part) = discharge.holder { Some(part) } else { None };
        }
        let body = world.body(shot.projectile?.source?).ok()?;
        let carried = body.velocity + body.spin.cross(shot.position - body.pose.position);
        let start = shot.position + carried * (world.time() - shot.time);
        let busy = self.turrets.range(body.id.part(0)..=body.id.part(usize::MAX)).filter(|(_, (_, fired))| *fired);
        let misses = busy.filter_map(|(&part, _)| {
            let breech = world.part(part).ok()?.pose.position;
            let (barrel, away) = ((world.turret(part).ok()?.muzzle - breech).length(), (start - breech).length());
            // It starts at the muzzle, or at the breech, and the barrel may have turned since.
            (away <= barrel + SLACK).then_some((part, away.min((away - barrel).abs())))
        });
        misses.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(part, _)| part)
    }
}
