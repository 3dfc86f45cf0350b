//! The same calls give the same bits, and what must hold of any battle.

use crate::battle::Battle;
use crate::rig::*;
use flak::*;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

fn outcome(seed: u64, prepare: impl FnOnce(&mut World)) -> (Vec<Event>, Vec<Projectile>, u64) {
    let mut battle = Battle::new(seed);
    battle.host.shots = 600;
    prepare(&mut battle.world);
    let events = battle.run(25, 60.0);
    assert!(battle.world.projectile_count() > 4096, "enough for several workers");
    (events, battle.world.projectiles().collect(), battle.world.state_hash())
}

/// Runs the jobs one at a time, last first.
struct Backwards;

impl Executor for Backwards {
    fn threads(&self) -> usize {
        5
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        (0..jobs).rev().for_each(job);
    }
}

#[test]
fn threads_and_lanes_change_no_bit() {
    for seed in rounds(1) {
        let plain = outcome(seed, |world| world.set_lanes(Lanes::Scalar).unwrap());
        for lanes in Lanes::available() {
            assert!(outcome(seed, |world| world.set_lanes(lanes).unwrap()) == plain, "{lanes}");
        }
        for threads in [2, 8] {
            assert!(outcome(seed, |world| world.set_threads(threads).unwrap()) == plain, "{threads} threads");
        }
        assert!(outcome(seed, |world| world.set_executor(Arc::new(Backwards))) == plain);
    }
}

/// Any change to a result changes this on purpose. It must then be the same on every machine again.
#[test]
fn a_battle_has_the_same_hash_on_every_machine() {
    assert_eq!(format!("{:016x}", outcome(0, |_| ()).2), "6a38a044b0e06d02");
}

#[test]
fn a_rollback_on_every_tick_replays_the_same_events_and_handles() {
    for seed in rounds(2) {
        let (mut battle, mut past) = (Battle::new(seed), Vec::new());
        for tick in 0..50 {
            let before = (battle.world.snapshot(), battle.host.clone());
            past.push((before, battle.run(1, 45.0), battle.world.state_hash()));
            let again = &past[tick - tick.min(4)..];
            battle.world.restore(&again[0].0.0);
            battle.host = again[0].0.1.clone();
            for (_, events, hash) in again {
                assert!(battle.run(1, 45.0) == *events && battle.world.state_hash() == *hash, "at tick {tick}");
            }
        }
    }
}

#[test]
fn no_cache_changes_a_result_and_bytes_lose_nothing() {
    for seed in rounds(2) {
        let mut battle = Battle::new(seed);
        for _ in 0..40 {
            battle.run(4, 60.0);
            let mut cold = Battle { world: World::new(99), host: battle.host.clone() };
            cold.world.restore(&Snapshot::from_bytes(&battle.world.snapshot().to_bytes()).unwrap());
            assert_eq!(cold.world.state_hash(), battle.world.state_hash());
            assert!(cold.run(1, 60.0) == battle.run(1, 60.0));
            assert!(cold.world.projectiles().map(|it| it.id).eq(battle.world.projectiles().map(|it| it.id)));
            assert_eq!(cold.world.state_hash(), battle.world.state_hash());
        }
    }
}

#[test]
fn the_hash_sees_the_smallest_change() {
    let hash = |seed, speed, x: f64| {
        let mut rig = Rig { world: World::new(seed) };
        rig.put(cuboid(1.0, 1.0, 1.0), pine(), [x, 9.0, 0.0]);
        rig.fire(ball(), |shot| shot.speed(speed));
        rig.run(0.1, 60.0);
        rig.world.state_hash()
    };
    let hashes = [hash(1, 300.0, 0.0), hash(2, 300.0, 0.0), hash(1, 300.0 + 1e-12, 0.0), hash(1, 300.0, 1e-300)];
    assert_eq!(BTreeSet::from(hashes).len(), 4);
    assert_eq!(hash(1, 300.0, -0.0), hashes[0]);
}

#[test]
fn every_entry_has_its_exit_or_an_end_and_events_are_in_order() {
    for seed in rounds(6) {
        let mut battle = Battle::new(seed);
        let events = battle.run(60, RATES[seed as usize % 5]);
        assert!(events.is_sorted_by_key(|event| event.time));
        assert_eq!(events.iter().map(|event| event.id).collect::<BTreeSet<_>>().len(), events.len());
        let (mut inside, mut ended) = (BTreeMap::<_, Vec<PartId>>::new(), BTreeSet::new());
        for (event, origin) in events.iter().filter_map(|event| Some((event, event.projectile?))) {
            assert!(event.position.length().is_finite(), "{event:?}");
            let parts = inside.entry(origin.id).or_default();
            match event.kind {
                EventKind::Enter { contact, .. } => {
                    assert!(!parts.contains(&contact.target.part) && !ended.contains(&origin.id), "{event:?}");
                    parts.push(contact.target.part);
                }
                EventKind::Exit { contact, .. } => {
                    parts.remove(parts.iter().position(|part| *part == contact.target.part).unwrap());
                }
                EventKind::Ricochet { .. } => assert!(parts.is_empty(), "{event:?}"),
                EventKind::Stop { .. } => parts.clear(),
                EventKind::Expire { .. } | EventKind::Detonate { .. } => {
                    parts.clear();
                    assert!(ended.insert(origin.id));
                }
                EventKind::Damage { energy, amount, .. } => assert!(energy >= 0.0 && amount.is_finite(), "{event:?}"),
                _ => {}
            }
        }
    }
}

#[test]
fn no_contact_adds_energy_in_the_surfaces_frame() {
    let mut entered = 0;
    for mut dice in rounds(40).map(Dice::new) {
        let (mut rig, drift) = (Rig::space(), dice.vector(100.0));
        let glancing = Ricochet::new(0.6).scatter(0.3).keep(1.0);
        let materials =
            [Material::newton(30.0).ricochet(glancing), Material::poncelet(50.0, 1e5), Material::thin(1.0, 1.0)];
        for _ in 0..30 {
            let (shape, pose) = (box_three_ways(dice.size(0.1, 4.0))[dice.below(3)].clone(), dice.pose(6.0));
            rig.add(shape, materials[dice.below(3)].clone(), |body| body.pose(pose).velocity(drift));
        }
        for ammo in [ball(), ball().bounce(Bounce::new(1.0, 0.0))].iter().cycle().take(20) {
            rig.fire_along(ammo.clone(), dice.vector(8.0), dice.vector(1.0));
        }
        let log = rig.run(0.5, 60.0);
        let mut speeds = BTreeMap::new();
        for event in &log.0 {
            let velocity = match event.kind {
                EventKind::Fire { velocity, .. } | EventKind::Ricochet { velocity_out: velocity, .. } => velocity,
                EventKind::Enter { contact, .. } | EventKind::Exit { contact, .. } => contact.velocity,
                _ => continue,
            };
            entered += u64::from(event.kind.name() == "enter");
            let speed = (velocity - drift).length();
            assert!(speeds.insert(event.projectile.unwrap().id, speed).is_none_or(|before| speed <= before + 1e-9));
        }
    }
    assert!(entered > 3 * rounds(40).end);
}

#[test]
fn a_warm_step_allocates_nothing() {
    let mut battle = Battle::calm(5, Vec3::ZERO);
    battle.host.shots = 150;
    battle.run(200, 60.0);
    battle.host.shots = 100;
    let mut events = 0;
    for _ in 0..100 {
        battle.host.act(&mut battle.world);
        assert_eq!(allocation_counter::measure(|| battle.world.step(1.0 / 60.0).unwrap()).count_total, 0);
        events += battle.world.events().len();
    }
    assert!(events > 30_000);
}

#[test]
fn a_volley_that_destroys_and_pushes_is_told_alike_on_any_number_of_threads() {
    let told = |threads: usize| {
        let (mut rig, mut dice) = (Rig::space(), Dice::new(1));
        rig.world.set_threads(threads).unwrap();
        let tiles: Vec<Part> = (0..100)
            .map(|y| rig.part(cuboid(1.0, 1.0, 4.0), Material::absorb()).pose([0.0, y.into(), 0.0]).integrity(150.0))
            .collect();
        let wall = rig.world.add_body(Body::new(tiles).pose([20.0, 0.0, 0.0])).unwrap();
        let kinds = [1.0, 0.0].map(|damage| rig.world.add_ammo(ball().damage(damage)).unwrap());
        let ticks = [9000, 9000, 10, 0, 9000, 10, 9000].map(|shots| {
            for shot in 0..shots {
                let from = v(dice.between(10.0, 18.0), dice.between(0.0, 99.0), 0.0);
                rig.world.fire(Shot::new(kinds[shot % 2], from, Vec3::X)).unwrap();
            }
            rig.world.damage_part(wall.part(7), 1.0).unwrap();
            rig.world.step(1.0 / 60.0).unwrap();
            (rig.world.events().to_vec(), rig.world.requests().to_vec())
        });
        (ticks, rig.world.state_hash())
    };
    let alone = told(1);
    for (events, _) in &alone.0 {
        assert!(events[0].projectile.is_none(), "the host's own come first");
        assert!(events.is_sorted_by_key(|event| (event.time, event.id)));
    }
    let count = |kind: &str| alone.0.iter().flat_map(|tick| &tick.0).filter(|event| event.kind.name() == kind).count();
    assert_eq!(alone.0.iter().map(|tick| tick.1.len()).sum::<usize>(), count("stop"), "each pushes, hurting or not");
    assert!(count("destroy") == 100 && count("damage") < count("stop") * 3 / 5);
    assert!([2, 3, 8].into_iter().all(|threads| told(threads) == alone));
}

#[test]
fn great_volleys_that_leave_and_expire_together_are_told_whole_and_in_order() {
    const VOLLEYS: [u64; 8] = [70_000, 3000, 0, 3000, 40, 33_000, 0, 0];
    for threads in [1, 3] {
        let (mut rig, mut dice) = (Rig::space(), Dice::new(2));
        rig.world.set_threads(threads).unwrap();
        rig.plate(10.0, 1.0, Material::absorb());
        let ammo = rig.world.add_ammo(ball().lifetime(2.5 / 64.0)).unwrap();
        let (mut fired, mut ended) = (BTreeSet::new(), BTreeSet::new());
        for (tick, shots) in (0..).zip(VOLLEYS) {
            for shot in 0..shots {
                // Some start in the plate, some meet it, and the rest expire. A key's id is far from the others.
                let from = v(dice.between(-100.0, 20.0), 0.0, 0.0);
                let mut next = Shot::new(ammo, from, Vec3::X);
                next.key = (tick % 2 == 1 && dice.chance(0.1)).then_some(tick << 32 | shot);
                fired.insert(rig.world.fire(next).unwrap());
            }
            let events = rig.run(1.0 / 64.0, 64.0).0;
            assert!(events.is_sorted_by(|a, b| (a.time, a.id) < (b.time, b.id)), "at tick {tick}");
            assert_eq!(events.iter().filter(|event| event.kind.name() == "fire").count() as u64, shots);
            for end in events.iter().filter(|event| ["stop", "expire"].contains(&event.kind.name())) {
                assert!(ended.insert(end.projectile.unwrap().id));
            }
            assert!(rig.world.projectiles().map(|flying| flying.id).collect::<BTreeSet<_>>() == &fired - &ended);
        }
        assert!(ended == fired);
    }
}
