//! Kills for each 100 rounds, with solid shot, timed shells and proximity shells, against steady and evading fighters.
//!
//! One turret that cannot be hurt fights one of the `destroyer` scenario's fighters, unarmed, until the fighter is out
//! of action or 30 s are up. The first argument is the number of seeds, 200 by default.

use flak::{Ammo, Body, Environment, EventKind, Fuze, Helm, Material, Pilot, Rotation, Shape, Turret, Vec3, World};
use flak_scenario::{Error, Scenario};

#[derive(Default)]
struct Score {
    rounds: u64,
    kills: u64,
    /// Rounds that struck the fighter, whole or with a fragment.
    hits: u64,
}

fn duel(scenario: &Scenario, ammo: &Ammo, evade: f64, seed: u64, score: &mut Score) -> Result<(), Error> {
    let mut world = World::new(seed);
    world.set_environment(Environment::SPACE)?;
    let handles = scenario.definitions().add_to(&mut world)?;
    let (ammo, steel) = (world.add_ammo(ammo.clone())?, world.add_material(Material::absorb())?);
    let mount = world.add_body(Body::solid(Shape::sphere(2.0)?, steel).team(1))?;
    let turret = Turret::new(ammo, 2.0).spread(0.35f64.to_radians()).range(1300.0).slew(70f64.to_radians());
    world.add_turret(mount.part(0), turret)?;

    // It starts up to 60° off its run, so that the turret sees it from more than one side.
    let heading = Rotation::from_angles([0.0, (seed % 61) as f64 * 1f64.to_radians(), 0.0]);
    let fighter = scenario.bodies().iter().find(|body| body.name == "red 1").expect("the scenario has fighters");
    let fighter = handles.body(fighter)?.pose(([-1600.0, 0.0, 0.0], heading)).velocity(heading * Vec3::X * 220.0);
    let fighter = world.add_body(fighter)?;
    let pilot = Pilot::new(Helm::new(8000.0), 220.0).turn_rate(70f64.to_radians()).break_off(250.0).turn_back(800.0);
    world.add_pilot(fighter, pilot.evade(evade))?;

    let mut hits = std::collections::BTreeSet::new();
    while world.time() < 30.0 && !world.body(fighter)?.out_of_action {
        world.step(1.0 / 60.0)?;
        for event in world.events() {
            if let (EventKind::Damage { target, .. }, Some(round)) = (event.kind, event.projectile) {
                hits.extend((target.part.body() == fighter).then_some(round.parent.unwrap_or(round.id)));
            }
        }
    }
    score.rounds += world.turret(mount.part(0))?.fired;
    score.kills += u64::from(world.body(fighter)?.out_of_action);
    score.hits += hits.len() as u64;
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seeds =
        std::env::args().nth(1).map_or(Ok(200), |seeds| seeds.parse::<std::num::NonZeroU64>().map(u64::from))?;
    let scenario = Scenario::built_in("destroyer")?;
    let proximity = scenario.definitions().ammo("flak")?.clone();
    let (timed, mut solid) = (proximity.clone().fuze(Fuze::timed(2.0)), proximity.clone());
    (solid.fuze, solid.fragments) = (None, None);

    println!(
        "| round | fighter | rounds | kills | hits per 100 rounds | kills per 100 rounds |\n|---|---|--:|--:|--:|--:|"
    );
    let near = |metres: f64| {
        let mut ammo = proximity.clone();
        if let Some(Fuze { trigger: flak::Trigger::Proximity { detonate_at, .. }, .. }) = &mut ammo.fuze {
            *detonate_at = metres;
        }
        ammo
    };
    for (round, ammo) in
        [("solid shot", solid), ("timed", timed), ("proximity at 5 m", near(5.0)), ("proximity at 1 m", near(1.0))]
    {
        for (fighter, evade) in [("steady", 0.0), ("evading", 1.0)] {
            let mut score = Score::default();
            (0..seeds).try_for_each(|seed| duel(&scenario, &ammo, evade, seed, &mut score))?;
            let Score { rounds, kills, hits } = score;
            let [hit_rate, kill_rate] = [hits, kills].map(|count| 100.0 * count as f64 / rounds as f64);
            println!("| {round} | {fighter} | {rounds} | {kills} | {hit_rate:.1} | {kill_rate:.1} |");
        }
    }
    Ok(())
}
