//! A random fight with all of it at once, under the checks of determinism.

use super::*;

/// With no `losses`, nothing is worn down and no missile flies, so it can go on for ever.
struct Skirmish {
    world: World,
    missile: Option<(Body, Missile)>,
}

impl Skirmish {
    fn new(seed: u64, losses: bool) -> Self {
        let (mut rig, mut dice) = (Rig::with(Environment::default().air(Air::Vacuum)), Dice::new(seed));
        let shell = slug().lifetime(1.5).damage(f64::from(losses)).fuze(Fuze::proximity(4.0, 20.0).window([0.1, 3.0]));
        let shell = shell.fragments(Fragments::new(100, 0.003, 1200.0).range(40.0));
        let ship =
            rig.battery(&[-6.0, -2.0, 2.0, 6.0].map(|x| v(x, 0.0, 0.0)), shell.clone(), |turret| turret.spread(0.01));
        let cloud = Cloud::default().damage([0.0, 80.0 * f64::from(losses)]);
        rig.world.add_umbrella(ship, Umbrella::default().cloud(cloud).parts([0, 1])).unwrap();
        rig.world.add_task(Task::every(0.1, 0.3)).unwrap();
        let (gun, warhead) =
            (rig.world.add_ammo(slug().damage(0.0).lifetime(1.0)).unwrap(), rig.world.add_ammo(shell).unwrap());
        for _ in 0..6 {
            let fighter = rig.fighter(dice.pose(500.0));
            let pilot =
                Pilot::new(Helm::new(3000.0), 200.0).evade(dice.between(0.0, 1.0)).break_off(60.0).turn_back(300.0);
            rig.world.add_pilot(fighter, pilot.turn_rate(3.0).missiles(Rack::new(2).interval(0.5))).unwrap();
            rig.world.add_turret(fighter.part(0), Turret::new(gun, 4.0).barrel(4.0)).unwrap();
        }
        let airframe = Body::new([rig.piece(Vec3::ZERO, Role::Armour).integrity(10.0)]).team(THEIRS);
        Self { world: rig.world, missile: losses.then_some((airframe, Missile::new(400.0).warhead(warhead))) }
    }

    fn run(&mut self, ticks: u32) -> (Vec<Event>, Vec<Request>, u64) {
        let (mut events, mut requests) = (Vec::new(), Vec::new());
        for _ in 0..ticks {
            self.world.step(1.0 / 30.0).unwrap();
            events.extend_from_slice(self.world.events());
            for request in self.world.requests().to_vec() {
                if let (Request::Launch { body, target, .. }, Some((airframe, missile))) = (request, &self.missile) {
                    let pose = self.world.body(body).unwrap().pose;
                    self.world
                        .launch_missile(airframe.clone().pose(pose), missile.clone().source(body).target(target))
                        .unwrap();
                }
                requests.push(request);
            }
        }
        (events, requests, self.world.state_hash())
    }
}

#[test]
fn a_skirmish_replays_from_any_snapshot_in_a_cold_world_on_other_threads_and_lanes() {
    for seed in rounds(2) {
        let (mut fight, mut events) = (Skirmish::new(seed, true), Vec::new());
        for _ in 0..50 {
            let mut cold = Skirmish { world: World::new(99), missile: fight.missile.clone() };
            cold.world.set_threads(2).unwrap();
            cold.world.set_lanes(Lanes::Scalar).unwrap();
            let saved = fight.world.snapshot();
            cold.world.restore(&Snapshot::from_bytes(&saved.to_bytes()).unwrap());
            let first = fight.run(5);
            fight.world.restore(&saved);
            assert!(fight.run(5) == first && cold.run(5) == first);
            events.extend(first.0);
        }
        assert!(events.is_sorted_by_key(|event| event.time));
        assert_eq!(events.iter().map(|event| event.id).collect::<std::collections::BTreeSet<_>>().len(), events.len());
        let log = Log(events);
        assert!(["launch", "cloud", "detonate", "out_of_action"].iter().all(|kind| !log.all(kind).is_empty()));
    }
}

#[test]
fn shifting_the_origin_moves_a_skirmish_and_changes_nothing_else() {
    let ([mut plain, mut shifted], origin) = ([(); 2].map(|()| Skirmish::new(1, true)), v(4096.0, -512.0, 8192.0));
    assert!(plain.run(45) == shifted.run(45));
    shifted.world.shift_origin(origin).unwrap();
    // Rounding may reorder events that fall at the same time.
    let [expected, events] = [plain, shifted].map(|mut fight| {
        let mut events = fight.run(15).0;
        events.sort_by_key(|event| event.id);
        events
    });
    assert!(events.len() == expected.len() && events.len() > 50);
    events.iter().zip(&expected).for_each(|(event, expected)| near(event.position + origin, expected.position, 1e-4));
}

#[test]
fn a_warm_step_of_a_skirmish_allocates_nothing() {
    let mut fight = Skirmish::new(3, false);
    fight.run(3000);
    let mut events = 0;
    for _ in 0..150 {
        assert_eq!(allocation_counter::measure(|| fight.world.step(1.0 / 30.0).unwrap()).count_total, 0);
        events += fight.world.events().len();
    }
    assert!(events > 500);
}
