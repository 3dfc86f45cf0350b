//! The line of fire of a turret that holds its fire, and what is in the way.
//!
//! The world names the part that blocks a turret, but gives no path. So its round is flown again from its muzzle along
//! its bore, in a world that has only the fields. That path is tried against the part, where it would be as the round passed.

use std::collections::BTreeMap;

use flak::{Aim, Ammo, Body, BodyView, Motor, PartId, Ray, Shooter, Shot, Travel, TurretView, Vec3, World};
use flak_scenario::{Definitions, Player};

/// A path is about this many straight legs, and gives up after so many.
const LEGS: f64 = 12.0;
const MOST_LEGS: usize = 48;
/// A line that only grazes its obstacle meets it as a ball of one of these radii, in metres, or else where it is nearest.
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
        let seen_at = |velocity: Vec3| Vec::from_iter(flown.iter().map(|&(time, at)| at - velocity * time));
        let path = seen_at(own.velocity);
        let obstacle = turret.obstacle.and_then(|part| {
            let (seen, middle) =
                (seen_at(world.body(part.body()).ok()?.velocity), world.part(part).ok()?.pose.position);
            let met = RADII.into_iter().find_map(|radius| first_along(&seen, radius, part, world));
            let legs = met.unwrap_or_else(|| nearest_along(&seen, middle));
            let leg = (legs as usize).min(path.len() - 2);
            Some(Obstacle { part, at: path[leg] + (path[leg + 1] - path[leg]) * (legs - leg as f64), after: leg + 1 })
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
        let step = (flight_time(distance, closing.max(0.05 * ammo.speed), ammo.motor) / LEGS).clamp(1e-4, 1.0);
        let heading = velocity.unit().unwrap_or(turret.aim);
        let fired = fields_of(world).and_then(|mut range| {
            let id = range.add_ammo(ammo.clone())?;
            range.fire(Shot::new(id, from, heading).speed(velocity.length())).map(|_| range)
        });
        let Ok(mut range) = fired else { return straight };
        // A lobbed round may first draw away from its target, so what counts is being past it along the ground.
        let up = world.environment().gravity.unit().unwrap_or_default();
        let level = |way: Vec3| way - up * way.dot(up);
        let toward = if level(heading).length() > 0.05 { level(heading) } else { heading };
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

/// A world with the same gravity, air and fields, and nothing to hit.
fn fields_of(world: &World) -> Result<World, flak::Error> {
    let mut range = World::new(0);
    range.set_environment(world.environment())?;
    for body in world.bodies().filter(|body| !body.out_of_action) {
        if let Some(field) = body.field {
            range.add_body(Body::default().pose(body.pose).velocity(body.velocity).field(field))?;
        }
    }
    Ok(range)
}

/// The seconds that a round takes over a distance, with no drag.
fn flight_time(distance: f64, speed: f64, motor: Option<Motor>) -> f64 {
    let Some(Motor { acceleration, duration, delay, .. }) = motor.filter(|motor| speed * motor.delay < distance) else {
        return distance / speed;
    };
    let left = distance - speed * delay;
    let burn = (2.0 * left / (speed + (speed * speed + 2.0 * acceleration * left).sqrt())).min(duration);
    let top = speed + acceleration * burn;
    delay + burn + (left - 0.5 * (speed + top) * burn) / top
}

/// What a turret fires, as one round that never bursts or steers, at the speed at which it leaves.
fn round_of(definitions: &Definitions, fires: &str, is_weapon: bool) -> Option<Ammo> {
    let name = if is_weapon { &definitions.weapon(fires).ok()?.ammo } else { fires };
    let mut ammo = definitions.ammo(name).ok()?.clone();
    if is_weapon {
        let mut world = World::new(0);
        let weapon = definitions.add_to(&mut world).ok()?.weapon(fires).ok()?;
        let shooter = world.add_shooter(Shooter::new(weapon, Aim::default())).ok()?;
        // A turret waits for a full charge.
        let charge = definitions.weapon(fires).ok()?.weapon.charge.map_or(1.0, |charge| charge.speed);
        ammo.speed = (world.shooter(shooter).ok()?.assembly.speed * charge).min(flak::limits::SPEED);
    }
    (ammo.fuze, ammo.payload, ammo.pellets, ammo.homing) = (None, None, None, None);
    Some(ammo)
}

/// How many legs along a path it comes nearest to a point.
fn nearest_along(path: &[Vec3], point: Vec3) -> f64 {
    let gaps = path.windows(2).enumerate().map(|(n, leg)| {
        let (along, to) = (leg[1] - leg[0], point - leg[0]);
        let share = (to.dot(along) / along.dot(along).max(1e-12)).clamp(0.0, 1.0);
        ((to - along * share).length(), n as f64 + share)
    });
    gaps.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, legs)| legs)
}

/// How many legs along a path a ball first meets a part.
fn first_along(path: &[Vec3], radius: f64, part: PartId, world: &World) -> Option<f64> {
    path.windows(2).enumerate().find_map(|(n, leg)| {
        let ray = Ray::between(leg[0], leg[1]).radius(radius);
        let crossing = world.ray_crossings(ray).ok()?.into_iter().find(|it| it.entry.target.part == part)?;
        Some(n as f64 + crossing.entry.distance / ray.range.max(1e-12))
    })
}
