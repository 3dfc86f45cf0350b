//! The line of fire of a turret that holds its fire, and what is in the way.
//!
//! The world tells only that a turret is blocked. So its round is flown again in an empty world, from its muzzle along
//! its bore, and that path is tried against each body where it would be as the round passed.

use std::collections::BTreeMap;

use flak::{Aim, Ammo, BodyView, PartId, Ray, RayHit, Shooter, Shot, Travel, TurretView, Vec3, World};
use flak_scenario::{Definitions, Player};

/// A path is about this many straight legs, and gives up after so many.
const LEGS: f64 = 12.0;
const MOST_LEGS: usize = 48;
/// Only so many of the moving bodies are tried, nearest to the path first.
const MOVERS: usize = 12;
/// A line that only grazes its obstacle is found by a ball of one of these radii, in metres.
const RADII: [f64; 3] = [0.0, 0.05, 0.5];

pub struct Line {
    /// From the muzzle to past the target, as the turret's own body sees it.
    pub path: Vec<Vec3>,
    pub obstacle: Option<Obstacle>,
}

pub struct Obstacle {
    pub part: PartId,
    /// Where the path meets it, and how many of the path's points come before that.
    pub at: Vec3,
    pub after: usize,
}

/// What each turret fires.
pub struct Rounds(BTreeMap<PartId, Ammo>);

impl Rounds {
    pub fn new(player: &Player) -> Self {
        let (mut kinds, mut rounds) = (BTreeMap::new(), BTreeMap::new());
        let ids: BTreeMap<&str, _> = player.bodies().map(|(id, named)| (named.name.as_str(), id)).collect();
        for (body, part, fires, turret) in player.scenario().turrets() {
            let is_weapon = turret.weapon.is_some();
            let round = kinds
                .entry((fires, is_weapon))
                .or_insert_with(|| round_of(player.scenario().definitions(), fires, is_weapon));
            let index = body.parts.iter().position(|other| std::ptr::eq(other, part));
            rounds.extend(index.map(|index| ids[body.name.as_str()].part(index)).zip(round.clone()));
        }
        Self(rounds)
    }

    pub fn line(&self, turret: &TurretView, world: &World) -> Option<Line> {
        let (own, target) = (world.body(turret.part.body()).ok()?, world.body(turret.target?).ok()?);
        let flown = self.fly(turret, &own, &target, world);
        let mask = self.0.get(&turret.part).map_or(u32::MAX, |ammo| ammo.mask);
        let is_enemy =
            |body: &BodyView| body.id != own.id && !body.out_of_action && world.is_hostile(own.team, body.team);
        let may_block = |body: &BodyView| body.id != target.id && !is_enemy(body);
        let seen_at = |velocity: Vec3| Vec::from_iter(flown.iter().map(|&(time, at)| at - velocity * time));

        // Bodies of one velocity see one path, and all that stand still share theirs.
        let movers = world.bodies().filter(|body| body.velocity != Vec3::ZERO && may_block(body));
        let mut movers: Vec<_> = movers.map(|body| (gap(&seen_at(body.velocity), body.pose.position), body)).collect();
        movers.sort_by(|a, b| a.0.total_cmp(&b.0));
        let velocities = || movers.iter().take(MOVERS).map(|(_, body)| body.velocity).chain([own.velocity, Vec3::ZERO]);
        let first_hit = |radius: f64| {
            let hits = velocities().filter_map(|velocity| {
                let counts = |hit: &RayHit| {
                    let (part, body) = (hit.target.part, world.body(hit.target.part.body()));
                    // A round passes through its own mount and shield, and out of what its muzzle is in.
                    let is_shield = || world.part(part).is_ok_and(|part| part.one_way);
                    let passes = part.body() == own.id && (part == turret.part || hit.distance == 0.0 || is_shield());
                    !passes && body.is_ok_and(|body| body.velocity == velocity && may_block(&body))
                };
                first_along(&seen_at(velocity), world, |ray| ray.radius(radius).mask(mask), counts)
            });
            hits.min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let path = seen_at(own.velocity);
        let obstacle = RADII.into_iter().find_map(first_hit).map(|(legs, part)| {
            let leg = (legs as usize).min(path.len() - 2);
            Obstacle { part, at: path[leg] + (path[leg + 1] - path[leg]) * (legs - leg as f64), after: leg + 1 }
        });
        Some(Line { path, obstacle })
    }

    /// Times and places of the round, until it is as near to the target as it will come. There are two at least.
    fn fly(&self, turret: &TurretView, own: &BodyView, target: &BodyView, world: &World) -> Vec<(f64, Vec3)> {
        let (from, distance) = (turret.muzzle, (target.pose.position - turret.muzzle).length());
        let straight = vec![(0.0, from), (0.0, from + turret.aim * distance)];
        let Some(ammo) = self.0.get(&turret.part).filter(|ammo| ammo.travel == Travel::Ballistic) else {
            return straight;
        };
        let velocity = turret.aim * ammo.speed + own.velocity + own.spin.cross(from - own.pose.position);
        let closing = (velocity - target.velocity).dot(target.pose.position - from) / distance;
        let step = (distance / closing.max(0.05 * ammo.speed) / LEGS).clamp(1e-4, 1.0);
        let mut range = World::new(0);
        let id = range.set_environment(world.environment()).and_then(|()| range.add_ammo(ammo.clone()));
        if id.and_then(|id| range.fire(Shot::new(id, from, velocity).speed(velocity.length()))).is_err() {
            return straight;
        }
        // A lobbed round may first draw away from its target, so what counts is being past it along the ground.
        let up = world.environment().gravity.unit().unwrap_or_default();
        let level = |way: Vec3| way - up * way.dot(up);
        let toward = if level(velocity).length() > 0.05 * ammo.speed { level(velocity) } else { velocity };
        let short = |(time, at): (f64, Vec3)| (target.pose.position + target.velocity * time - at).dot(toward);
        let mut flown = vec![(0.0, from)];
        while flown.len() <= MOST_LEGS && range.step(step).is_ok() {
            let Some(round) = range.projectiles().next() else { break };
            let (last, next) = (flown[flown.len() - 1], (range.time(), round.position));
            if short(next) <= 0.0 && short(last) > 0.0 {
                let share = short(last) / (short(last) - short(next));
                flown.push((last.0 + step * share, last.1 + (next.1 - last.1) * share));
                break;
            }
            flown.push(next);
        }
        if flown.len() > 1 { flown } else { straight }
    }
}

/// What a turret fires, as one round that never bursts, at the speed at which it leaves.
fn round_of(definitions: &Definitions, fires: &str, is_weapon: bool) -> Option<Ammo> {
    let name = if is_weapon { &definitions.weapon(fires).ok()?.ammo } else { fires };
    let mut ammo = definitions.ammo(name).ok()?.clone();
    if is_weapon {
        let mut world = World::new(0);
        let weapon = definitions.add_to(&mut world).ok()?.weapon(fires).ok()?;
        let shooter = world.add_shooter(Shooter::new(weapon, Aim::default())).ok()?;
        ammo.speed = world.shooter(shooter).ok()?.assembly.speed;
    }
    (ammo.fuze, ammo.pellets) = (None, None);
    Some(ammo)
}

/// How near a path comes to a point.
fn gap(path: &[Vec3], point: Vec3) -> f64 {
    let gaps = path.windows(2).map(|leg| {
        let (along, to) = (leg[1] - leg[0], point - leg[0]);
        (to - along * (to.dot(along) / along.dot(along).max(1e-12)).clamp(0.0, 1.0)).length()
    });
    gaps.fold(f64::INFINITY, f64::min)
}

/// The first part on a path that `counts`, and how many legs along the path that is.
fn first_along(
    path: &[Vec3],
    world: &World,
    shaped: impl Fn(Ray) -> Ray,
    counts: impl Fn(&RayHit) -> bool,
) -> Option<(f64, PartId)> {
    path.windows(2).enumerate().find_map(|(n, leg)| {
        let ray = shaped(Ray::between(leg[0], leg[1]));
        let hit = world.ray_crossings(ray).ok()?.into_iter().map(|crossing| crossing.entry).find(&counts)?;
        Some((n as f64 + hit.distance / ray.range.max(1e-12), hit.target.part))
    })
}
