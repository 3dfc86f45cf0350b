//! 10,000 shooters hold their triggers, beside a twin world in which the host fires the very same bullets by hand.
//!
//! The twin's time is the cost of flying the bullets. The difference is all that the guns add: actions, reloading,
//! recoil, spread and events.

use crate::report::Report;
use crate::scenes::{self, BC, DT, LIFE_TICKS, Scene};
use flak::{
    Action, Aim, Ammo, AmmoId, Body, Drag, EventKind, Grip, Input, Material, Part, Shooter, Shot, Weapon, World,
};
use serde_json::{Value, json};
use std::time::Instant;

const SHOOTERS: u32 = 10_000;
const WARM_TICKS: u32 = 480;

type Result<T> = std::result::Result<T, flak::Error>;

/// The scene with everything in it standing still, so that flight is as cheap as it can be.
fn world(scene: &Scene) -> Result<(World, AmmoId)> {
    let mut world = World::new(0);
    world.set_environment(scene.environment)?;
    let steel = world.add_material(Material::absorb())?;
    for thing in &scene.things {
        let parts = thing.parts.iter().map(|(shape, pose)| Part::new(shape.clone(), steel).pose(*pose));
        world.add_body(Body::new(parts).pose(thing.start))?;
    }
    let ammo = Ammo::new(0.004, 0.0057, 650.0).drag(Drag::G7(BC)).lifetime(f64::from(LIFE_TICKS) * DT);
    let ammo = world.add_ammo(ammo)?;
    Ok((world, ammo))
}

/// The first `firing` of the shooters pull their triggers within a second, and reload every three.
fn armed(scene: &Scene, shooters: u32, firing: u32, seconds: f64) -> Result<World> {
    let (mut world, ammo) = world(scene)?;
    let carbine = Weapon::new(ammo, Action::Automatic, 10.0).accuracy(0.001).reload_time(0.05).flash("rifle");
    let carbine = world.add_weapon(carbine.grips([Grip::new([-0.4, -0.02, 0.0])]))?;
    for slot in 0..shooters {
        let (shot, start) = (scene.shot(slot, 0), f64::from(slot * 7919 % SHOOTERS) / f64::from(SHOOTERS));
        let shooter = world.add_shooter(Shooter::new(carbine, Aim::new(shot.from, shot.direction)))?;
        if slot < firing {
            world.operate(shooter, Input::Pull, start)?;
            (1..=(seconds / 3.0) as u32)
                .try_for_each(|nth| world.operate(shooter, Input::Reload, start + f64::from(nth) * 3.0))?;
        }
    }
    Ok(world)
}

fn nanoseconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    work().map(|()| start.elapsed().as_secs_f64() * 1e9)
}

fn firing(scene: &Scene, ticks: u32, faults: &mut Vec<String>) -> Result<Value> {
    let mut guns = armed(scene, SHOOTERS, SHOOTERS, f64::from(WARM_TICKS + ticks) * DT)?;
    let (mut twin, ammo) = world(scene)?;
    let (mut with, mut without, mut shots, mut fired, mut allocations) = (0.0, 0.0, Vec::new(), 0.0, 0);
    for tick in 0..WARM_TICKS + ticks {
        let (start, mut own) = (guns.time(), Ok(0.0));
        let counted = allocation_counter::measure(|| own = nanoseconds(|| guns.step(DT)));
        shots.clear();
        shots.extend(guns.events().iter().filter_map(|event| match event.kind {
            EventKind::Fire { velocity, .. } => {
                Some(Shot::new(ammo, event.position, velocity).delay(event.time - start))
            }
            _ => None,
        }));
        let theirs = nanoseconds(|| shots.iter().try_for_each(|&shot| twin.fire(shot).map(drop)).and(twin.step(DT)))?;
        if tick >= WARM_TICKS {
            (with, without) = (with + own?, without + theirs);
            (fired, allocations) = (fired + shots.len() as f64, allocations + counted.count_total);
        }
    }
    let flying = guns.projectile_count();
    if flying.abs_diff(twin.projectile_count()) > flying / 1000 {
        faults.push(format!("{flying} bullets fly in {}, but {} in its twin", scene.name, twin.projectile_count()));
    }
    Ok(json!({
        "shots_per_tick": fired / f64::from(ticks),
        "bullets": flying,
        "guns_ns_per_shot": (with - without) / fired,
        "flight_ns_per_shot": without / fired,
        "guns_over_flight": (with - without) / without,
        "allocations_in_warm_ticks": allocations,
    }))
}

/// What each idle shooter adds to the mean tick of a world in which so many others fire.
fn idle(others: u32, ticks: u32) -> Result<f64> {
    let (scene, ticks) = (scenes::space(), 10 * ticks);
    let seconds = f64::from(ticks) * DT;
    let mut worlds = [armed(&scene, SHOOTERS + others, others, seconds)?, armed(&scene, others, others, seconds)?];
    let mut extra = 0.0;
    for tick in 0..ticks {
        let [with, without] = worlds.each_mut().map(|world| nanoseconds(|| world.step(DT)));
        extra += if tick > 0 { with? - without? } else { 0.0 };
    }
    Ok(extra / f64::from(ticks) / f64::from(SHOOTERS))
}

pub fn run(ticks: u32) -> Report {
    let mut faults = Vec::new();
    let mut measure = || -> Result<Value> {
        Ok(json!({
            "scene": "firearms",
            "shooters": SHOOTERS,
            "ground": firing(&scenes::ground(), ticks, &mut faults)?,
            "space": firing(&scenes::space(), ticks, &mut faults)?,
            "idle_ns_per_shooter_tick": { "all_idle": idle(0, ticks)?, "while_20_fire": idle(20, ticks)? },
        }))
    };
    Report { fields: measure().expect("the scenes are valid"), faults }
}
