//! What friendly fire cost, and what became of the missiles.

use std::collections::BTreeMap;

use flak::BodyId;
use flak_scenario::Player;
use serde::Serialize;

use super::tally::{Struck, Tally};
use crate::firer::Firer;

/// The harm done by shots to bodies that were not hostile to the one that fired them, itself included.
/// Scenery is nobody's friend, and hits on wrecks are left out.
#[derive(Default, Serialize)]
pub struct FriendlyFire<'a> {
    pub damage: f64,
    /// Of all the damage that bodies did to each other.
    pub share: f64,
    /// That damage.
    #[serde(skip)]
    pub all: f64,
    pub parts_destroyed: u64,
    pub out_of_action: Vec<&'a str>,
    /// The damage to each body, under its name.
    pub victims: BTreeMap<&'a str, f64>,
}

#[derive(Default, Serialize)]
pub struct Missiles {
    pub launched: u64,
    pub burst: u64,
    pub shot_down: u64,
    pub spent: u64,
    pub flying: u64,
}

/// Whether any two of the scenario's bodies and missiles are enemies.
pub fn has_sides(player: &Player) -> bool {
    let teams = player.bodies().chain(player.missiles()).map(|(_, named)| named.body.team);
    let teams: std::collections::BTreeSet<u32> = teams.collect();
    teams.iter().any(|&team| teams.iter().any(|&other| player.world().is_hostile(team, other)))
}

impl<'a> FriendlyFire<'a> {
    pub fn new(player: &'a Player, tally: &Tally) -> Self {
        let teams = player.bodies().chain(player.missiles()).map(|(id, named)| (id, named.body.team));
        let teams: BTreeMap<BodyId, u32> = teams.collect();
        let is_friendly = |source: Option<Firer>, body: BodyId| {
            let teams = source.and_then(|source| teams.get(&source.body()?)).zip(teams.get(&body));
            let is_own = source.and_then(Firer::body) == Some(body);
            teams.is_some_and(|(&own, &other)| (other != 0 || is_own) && !player.world().is_hostile(own, other))
        };
        let (mut cost, mut all) = (Self::default(), 0.0);
        let from_bodies = tally.hits.iter().filter(|((_, source, ..), _)| source.and_then(Firer::body).is_some());
        for (&(struck, source, ..), hits) in from_bodies {
            let Struck::Part(part) = struck else { continue };
            let (damage, destroyed) = hits.in_action;
            all += damage;
            if is_friendly(source, part.body()) && damage > 0.0 {
                cost.damage += damage;
                cost.parts_destroyed += destroyed;
                let name = player.missile_kind(part.body()).or(player.body_name(part.body()));
                *cost.victims.entry(name.unwrap_or_default()).or_default() += damage;
            }
        }
        let lost = tally.out_of_action.iter().filter(|(body, _)| !tally.burst.contains(body));
        let lost = lost.filter(|&(&body, &(_, killer))| is_friendly(killer, body));
        cost.out_of_action = lost.filter_map(|(&body, _)| player.body_name(body)).collect();
        cost.all = all;
        cost.share = if all > 0.0 { cost.damage / all } else { 0.0 };
        cost
    }
}

impl Missiles {
    pub fn new(player: &Player, tally: &Tally) -> Self {
        let mut fates = Self { launched: player.missiles().len() as u64, ..Self::default() };
        for (id, _) in player.missiles() {
            *match tally.out_of_action.get(&id) {
                None => &mut fates.flying,
                Some(_) if tally.burst.contains(&id) => &mut fates.burst,
                Some(_) if tally.spent.contains(&id) => &mut fates.spent,
                Some(_) => &mut fates.shot_down,
            } += 1;
        }
        fates
    }
}
