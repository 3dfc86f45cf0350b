//! What a run came to. This is the object that `--json` prints, and the source of the text.

use std::collections::BTreeMap;

use flak::{BodyId, Role, TurretStatus, Vec3};
use flak_scenario::{NamedBody, Player};
use serde::{Serialize, Serializer};

use super::losses::{self, FriendlyFire, Missiles};
use super::shooters::{self, ShooterState};
use super::tally::{Hits, Struck, Tally};
use crate::firer::{SPALL, ammo_name};
use crate::kills::Kill;

#[derive(Serialize)]
pub struct Summary<'a> {
    pub scenario: &'a str,
    pub seed: u64,
    pub duration: f64,
    pub tick_rate: f64,
    pub ticks: u64,
    pub state_hash: String,
    pub projectile_ticks: u64,
    #[serde(serialize_with = "as_object")]
    pub events: &'a [(&'static str, u64)],
    pub rollback_checked: bool,
    pub hits: Vec<HitRow<'a>>,
    pub bodies: Vec<BodyState<'a>>,
    pub kills: Vec<serde_json::Value>,
    pub shooters: Vec<ShooterState<'a>>,
    pub dynamic_bodies: Vec<super::debris::Fate<'a>>,
    pub missiles: Missiles,
    /// Projectiles, by the name of their ammunition.
    pub shot_down: BTreeMap<&'a str, u64>,
    pub friendly_fire: FriendlyFire<'a>,
    #[serde(skip)]
    pub has_sides: bool,
}

#[derive(Serialize)]
pub struct HitRow<'a> {
    pub source: Option<&'a str>,
    pub ammo: &'a str,
    pub fragments: bool,
    pub body: &'a str,
    pub part: &'a str,
    /// What was hit is projectiles, and `body` and `part` name their ammunition.
    pub in_flight: bool,
    /// The kind of missile that the body is.
    #[serde(skip)]
    pub missile: Option<&'a str>,
    #[serde(flatten)]
    pub hits: Hits,
}

#[derive(Serialize)]
pub struct BodyState<'a> {
    pub name: &'a str,
    pub position: [f64; 3],
    pub health: Option<f64>,
    pub full_health: Option<f64>,
    pub out_of_action: bool,
    pub out_of_action_at: Option<f64>,
    pub killer: Option<&'a str>,
    pub abilities: BTreeMap<&'a str, f64>,
    pub turns: BTreeMap<&'static str, f64>,
    pub turrets: Vec<TurretState<'a>>,
    pub parts: Vec<PartState<'a>>,
    /// It has a turret, and no body or missile of the scenario is its enemy.
    #[serde(skip)]
    pub lacks_enemies: bool,
}

#[derive(Serialize)]
pub struct TurretState<'a> {
    pub part: &'a str,
    pub fired: u64,
    pub silenced: bool,
    /// What it was doing at the end, or why it was not firing.
    pub status: &'static str,
    /// The status that kept it from firing, if it never did.
    pub why_silent: Option<&'static str>,
}

#[derive(Serialize)]
pub struct PartState<'a> {
    pub name: &'a str,
    pub role: Option<&'a str>,
    pub integrity: Option<f64>,
    pub full_integrity: Option<f64>,
    pub destroyed_at: Option<f64>,
}

impl<'a> Summary<'a> {
    pub fn new(
        title: &'a str,
        player: &'a Player,
        tally: &'a Tally,
        kills: &[Kill],
        rollback_checked: bool,
    ) -> Result<Self, flak::Error> {
        let (scenario, world) = (player.scenario(), player.world());
        let hits = tally.hits.iter().map(|(&(struck, source, ammo), &hits)| {
            let (body, part, missile) = match struck {
                Struck::Part(id) => (player.body_name(id.body()), player.part_name(id), player.missile_kind(id.body())),
                Struck::Shots(ammo) => (player.ammo_name(ammo), player.ammo_name(ammo), None),
            };
            HitRow {
                source: source.and_then(|source| source.name(player)),
                ammo: ammo.map_or(SPALL, |round| ammo_name(player, round.ammo)),
                fragments: ammo.is_some_and(|round| round.fragments),
                body: body.unwrap_or_default(),
                part: part.unwrap_or_default(),
                in_flight: matches!(struck, Struck::Shots(_)),
                missile,
                hits,
            }
        });
        Ok(Self {
            scenario: title,
            seed: scenario.seed,
            duration: scenario.duration.unwrap_or_default(),
            tick_rate: scenario.tick_rate,
            ticks: player.tick(),
            state_hash: format!("{:016x}", world.state_hash()),
            projectile_ticks: world.projectile_ticks(),
            events: &tally.kinds,
            rollback_checked,
            hits: hits.collect(),
            kills: kills.iter().map(|kill| super::kills::describe(kill, player)).collect(),
            shooters: shooters::states(player, &tally.groups)?,
            dynamic_bodies: super::debris::fates(player, &tally.stories),
            missiles: Missiles::new(player, tally),
            shot_down: tally.shot_down.iter().map(|(&ammo, &count)| (ammo_name(player, ammo), count)).collect(),
            friendly_fire: FriendlyFire::new(player, tally),
            has_sides: losses::has_sides(player),
            bodies: player
                .bodies()
                .filter(|&(id, _)| world.body(id).is_ok())
                .map(|(id, named)| BodyState::new(player, tally, id, named))
                .collect::<Result<_, _>>()?,
        })
    }
}

impl<'a> BodyState<'a> {
    fn new(player: &'a Player, tally: &Tally, id: BodyId, named: &'a NamedBody) -> Result<Self, flak::Error> {
        let world = player.world();
        let (mut abilities, mut parts) = (BTreeMap::new(), Vec::new());
        for (index, (part, names)) in named.body.parts.iter().zip(&named.parts).enumerate() {
            let role = part.role.and_then(|role| player.scenario().definitions().role_name(role));
            if let Some((role, name)) = part.role.zip(role).filter(|(_, name)| !abilities.contains_key(name)) {
                abilities.extend(world.ability(id, role)?.map(|ability| (name, ability)));
            }
            parts.push(PartState {
                name: &names.name,
                role,
                integrity: world.part(id.part(index)).map_or(Some(0.0), |part| part.integrity),
                full_integrity: part.integrity,
                destroyed_at: tally.destroyed.get(&id.part(index)).copied(),
            });
        }
        let (body, out) = (world.body(id)?, tally.out_of_action.get(&id));
        let mut turns = BTreeMap::new();
        // With the nose along +X and +Y up.
        for (way, axis) in [("port", Vec3::Y), ("starboard", -Vec3::Y), ("up", Vec3::Z), ("down", -Vec3::Z)] {
            turns.extend(world.turn_ability(id, axis)?.map(|ability| (way, ability)));
        }
        let dead = body.out_of_action || world.ability(id, Role::Power)? == Some(0.0);
        let turrets = parts.iter().enumerate().filter_map(|(index, part)| {
            let silenced = dead || part.integrity == Some(0.0) || !named.body.parts[index].enabled;
            let turret = world.turret(id.part(index)).ok()?;
            let (status, why_silent) = (turret.status.name(), tally.silence.reason(&turret).map(TurretStatus::name));
            Some(TurretState { part: part.name, fired: turret.fired, silenced, status, why_silent })
        });
        let turrets: Vec<_> = turrets.collect();
        let is_idle = turrets.iter().any(|turret| turret.why_silent == Some(TurretStatus::Idle.name()));
        let mut others = player.bodies().chain(player.missiles()).filter(|&(other, _)| other != id);
        Ok(Self {
            name: &named.name,
            lacks_enemies: is_idle && !others.any(|(_, other)| world.is_hostile(named.body.team, other.body.team)),
            turns,
            turrets,
            position: body.pose.position.to_array(),
            health: body.health,
            full_health: named.body.health,
            out_of_action: out.is_some(),
            out_of_action_at: out.map(|&(time, _)| time),
            killer: out.and_then(|&(_, killer)| killer?.name(player)),
            abilities,
            parts,
        })
    }
}

fn as_object<S: Serializer>(counts: &[(&str, u64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().copied())
}
