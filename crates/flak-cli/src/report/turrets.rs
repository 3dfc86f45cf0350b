//! What each turret did over time, and at whom.

use std::collections::{BTreeMap, BTreeSet};

use flak::{PartId, TurretStatus};
use flak_scenario::Player;

use super::line_of_fire::{Line, Rounds};
use super::quarry::Quarry;
use super::scene::Scene;
use super::timelines::{Timed, Timelines};
use super::{data, limits};

/// The line of a turret that stays blocked is traced again after this many seconds.
const RETRACE: f64 = 0.25;

/// A stretch of time in which a turret keeps one status and one target.
struct Spell {
    start: f64,
    status: TurretStatus,
    target: Option<Quarry>,
    /// With the time that it was traced at.
    line: Option<(f64, Line)>,
}

impl Timed for Spell {
    fn time(&self) -> f64 {
        self.start
    }
}

#[derive(Default)]
struct Totals {
    fired: u64,
    seconds: BTreeMap<&'static str, f64>,
    /// When its line was last traced.
    traced: f64,
    /// What blocked it at the end of the last tick.
    obstacle: Option<PartId>,
}

pub struct Turrets {
    spells: Timelines<PartId, Spell>,
    totals: BTreeMap<PartId, Totals>,
    /// Those past the limit.
    others: BTreeSet<PartId>,
    rounds: Rounds,
    /// When the run starts, and how long it lasts.
    span: (f64, f64),
    lines: usize,
    lines_dropped: bool,
}

impl Turrets {
    pub fn new(player: &Player) -> Self {
        Self {
            spells: Timelines::new(limits::CHANGES),
            totals: BTreeMap::new(),
            others: BTreeSet::new(),
            rounds: Rounds::new(player),
            span: (player.world().time(), player.scenario().duration.unwrap_or(1.0)),
            lines: 0,
            lines_dropped: false,
        }
    }

    /// Takes in a tick that began at `start`. The status at its end stands for all of it, unless a round left.
    pub fn add_tick(&mut self, start: f64, player: &Player) {
        let (world, now) = (player.world(), player.world().time());
        // Lines are let out as the run goes on, so that its end has its share.
        let allowed = limits::LINES as f64 * (0.25 + 0.75 * ((now - self.span.0) / self.span.1).min(1.0));
        for turret in world.turrets() {
            if self.totals.len() >= limits::TURRETS && !self.totals.contains_key(&turret.part) {
                self.others.insert(turret.part);
                continue;
            }
            // In a recording, it may have fired before the start.
            let before = if self.span.0 > 0.0 { turret.fired } else { 0 };
            let totals =
                self.totals.entry(turret.part).or_insert_with(|| Totals { fired: before, ..Totals::default() });
            let has_fired = turret.fired > std::mem::replace(&mut totals.fired, turret.fired);
            let status = if has_fired { TurretStatus::Firing } else { turret.status };
            let target = turret.target.map(|body| Quarry::of(body, world));
            *totals.seconds.entry(status.name()).or_default() += now - start;

            let last = self.spells.get(&turret.part).last();
            let obstacle = turret.obstacle.filter(|_| status == TurretStatus::Blocked);
            let changed = std::mem::replace(&mut totals.obstacle, obstacle) != obstacle
                || last.is_none_or(|last| (last.status, last.target) != (status, target));
            let is_held = matches!(status, TurretStatus::Blocked | TurretStatus::NoClearance);
            // Tracing a line again gives way to the first tracing of another.
            let is_due = is_held && (changed || now >= totals.traced + RETRACE);
            let has_room = (self.lines as f64) < if changed { allowed } else { 0.5 * allowed };
            self.lines_dropped |= is_due && !has_room;
            let mut line = None;
            if is_due && has_room {
                (self.lines, totals.traced) = (self.lines + 1, now);
                line = self.rounds.line(&turret, world);
            }
            let last = last.and_then(|last| last.line.as_ref());
            if changed || line.as_ref().is_some_and(|line| last.is_none_or(|(_, last)| has_moved(last, line))) {
                self.spells.push(turret.part, Spell { start, status, target, line: line.map(|line| (now, line)) });
            }
        }
    }

    /// The turrets' own parts, and those that were in their way.
    pub fn parts(&self) -> impl Iterator<Item = PartId> {
        let spells = self.totals.keys().flat_map(|part| self.spells.get(part));
        let obstacles = spells.filter_map(|spell| Some(spell.line.as_ref()?.1.obstacle.as_ref()?.part));
        self.totals.keys().copied().chain(obstacles)
    }

    pub fn to_data(&self, scene: &Scene, player: &Player) -> Vec<data::Turret> {
        let place = |part: PartId| Some((*scene.body_indices.get(&part.body())?, *scene.part_indices.get(&part)?));
        let centimetres = |at: flak::Vec3| at.to_array().map(|x| data::rounded(x, 1e2));
        let line = |(time, line): &(f64, Line)| data::Line {
            time: data::seconds(*time),
            path: line.path.iter().copied().map(centimetres).collect(),
            obstacle: line.obstacle.as_ref().and_then(|obstacle| {
                let (body, part) = place(obstacle.part)?;
                Some(data::Obstacle { body, part, at: centimetres(obstacle.at), after: obstacle.after })
            }),
        };
        let spell = |spell: &Spell| data::Spell {
            start: data::seconds(spell.start),
            status: spell.status.name(),
            target: spell.target.and_then(|target| target.to_data(scene, player)),
            line: spell.line.as_ref().map(line),
        };
        let turrets = self.totals.iter().filter_map(|(&id, totals)| {
            let (body, part) = place(id)?;
            let seconds = totals.seconds.iter().map(|(&status, &sum)| (status, data::rounded(sum, 1e6))).collect();
            let spells = self.spells.get(&id).iter().map(spell).collect();
            Some(data::Turret { body, part, fired: totals.fired, seconds, spells })
        });
        turrets.collect()
    }

    pub fn left_out(&self) -> impl Iterator<Item = String> {
        let (shown, all) = (self.totals.len(), self.totals.len() + self.others.len());
        let notes = [
            (shown < all).then(|| format!("The first {shown} of {all} turrets have a strip.")),
            self.spells.thinned().then(|| "Turrets changed status too often for every change to be shown.".to_owned()),
            self.lines_dropped
                .then(|| "Turrets were blocked too often for every line of fire to be traced.".to_owned()),
        ];
        notes.into_iter().flatten()
    }
}

/// Whether a line would look any different.
fn has_moved(before: &Line, now: &Line) -> bool {
    let obstacle = |line: &Line| line.obstacle.as_ref().map(|obstacle| obstacle.part);
    obstacle(before) != obstacle(now)
        || before.path.len() != now.path.len()
        || before.path.iter().zip(&now.path).any(|(&a, &b)| (a - b).length() > 0.05)
}
