use super::*;

/// A ball of 5 cm radius that crosses the line of fire at 10 m/s, 20 m away, after `ticks` at a rate.
fn crossing(rate: f64, ticks: u32) -> (Rig, BodyId) {
    let mut rig = Rig::space();
    rig.world.keep_history(0.5).unwrap();
    let target = rig.put(Shape::sphere(0.05).unwrap(), Material::absorb(), [20.0, 0.0, 0.0]);
    for tick in 1..=ticks {
        rig.world.move_body(target, [20.0, 0.0, 10.0 * f64::from(tick) / rate]).unwrap();
        rig.world.step(1.0 / rate).unwrap();
    }
    (rig, target)
}

#[test]
fn a_rewound_shot_meets_the_target_where_the_shooter_saw_it_not_a_tick_off() {
    for rate in RATES {
        // At the ends of ticks, between them, and as the tick of the shot begins.
        for seen in [0.5, 0.6, 0.6 + 0.25 / rate, 0.7 + 0.5 / rate, 0.9 - 0.01 / rate, 1.0] {
            for (dt, delay) in [(0.0, 0.0), (1.0 / rate, 0.0), (1.0 / rate, 0.3 / rate)] {
                let (mut rig, _) = crossing(rate, rate as u32);
                let rewind = (1.0 + delay - seen).min(0.5);
                let z = 10.0 * (1.0 + delay - rewind).min(1.0);
                let shot = rig.shot(ball().travel(Travel::Instant)).delay(delay).rewind(rewind);
                rig.world.fire(Shot::new(shot.ammo, [0.0, 0.0, z], Vec3::X).delay(delay).rewind(rewind)).unwrap();
                rig.world.step(dt).unwrap();
                let log = Log(rig.world.events().to_vec());
                near(log.only("enter").position, v(19.95, 0.0, z), 1e-6);
                near(contact(&log.only("enter")).normal, -Vec3::X, 1e-6);
                close(log.only("enter").time, 1.0 + delay, 1e-12);
                assert!(log.all("clamped").is_empty());
            }
        }
    }
}

#[test]
fn a_rewind_past_the_history_is_clamped_and_says_so() {
    // The history is as long as is kept, as long as the world has run, or not kept at all.
    for (ticks, kept, reach) in [(60, 0.5, 0.5), (12, 0.5, 0.2), (60, 0.0, 0.0)] {
        for is_late in [false, true] {
            let (mut rig, _) = crossing(60.0, ticks);
            rig.world.keep_history(kept).unwrap();
            close(rig.world.history(), reach, 1e-9);
            let z = 10.0 * (rig.world.time() - reach);
            let shot = Shot::new(rig.shot(ball().travel(Travel::Instant)).ammo, [0.0, 0.0, z], Vec3::X);
            let id = rig.world.fire(if is_late { shot.catch_up(3.0) } else { shot.rewind(3.0) }).unwrap();
            let log = rig.run(TICK, 60.0);
            let EventKind::Clamped { asked, allowed, .. } = log.only("clamped").kind else { unreachable!() };
            assert_eq!((asked, log.only("clamped").projectile.unwrap().id), (3.0, id));
            close(allowed, reach, 1e-9);
            near(log.only("enter").position, v(19.95, 0.0, z), 1e-6);
        }
    }
    let (mut rig, _) = crossing(60.0, 1);
    let shot = rig.shot(ball());
    for (shot, field) in [(shot.rewind(-0.1), "rewind"), (shot.catch_up(f64::NAN), "catch_up")] {
        assert_eq!(rig.world.fire(shot).unwrap_err().field(), Some(field));
    }
    assert_eq!(rig.world.keep_history(11.0).unwrap_err().field(), Some("seconds"));
}

/// Bodies that coast, spin, are moved, posed, teleported and added, in ticks of any length, and take no harm.
struct Yard {
    rig: Rig,
    dice: Dice,
    bodies: Vec<BodyId>,
    log: Vec<Event>,
}

impl Yard {
    fn new(seed: u64) -> Self {
        let rig = Rig::with(Environment::default().air(Air::Vacuum));
        let mut yard = Self { rig, dice: Dice::new(seed), bodies: Vec::new(), log: Vec::new() };
        yard.rig.world.keep_history(0.4).unwrap();
        (0..40).for_each(|_| yard.add());
        yard
    }

    fn add(&mut self) {
        let materials = [Material::newton(40.0).spall(Spall::new(2, 0.0003)), mirror(0.8), Material::absorb()];
        let parts = (0..1 + self.dice.below(3)).map(|_| {
            let shape = Shape::cuboid(self.dice.size(0.5, 4.0)).unwrap();
            self.rig.part(shape, materials[self.dice.below(3)].clone()).pose(self.dice.pose(2.0))
        });
        let body = Body::new(parts.collect::<Vec<_>>()).pose(self.dice.pose(15.0));
        let body = if self.dice.chance(0.4) {
            body.velocity(self.dice.vector(15.0)).spin(self.dice.vector(2.0))
        } else {
            body
        };
        self.bodies.push(self.rig.world.add_body(body).unwrap());
    }

    /// Runs for 0.8 s. Each shot leaves at its time, with what `change` gives it, and is fired `late` or later.
    fn run(mut self, shots: &[(f64, Shot)], late: f64, change: impl Fn(Shot, f64) -> Shot) -> Vec<Event> {
        let mut shots = shots.iter().peekable();
        while self.rig.world.time() < 0.8 {
            let dt = if self.dice.chance(0.1) { 0.0 } else { self.dice.between(0.004, 0.03) };
            for _ in 0..8 {
                let (body, world) = (self.bodies[self.dice.below(self.bodies.len())], &mut self.rig.world);
                let pose = world.body(body).unwrap().pose;
                match self.dice.below(12) {
                    0 => world.teleport(body, self.dice.pose(15.0)).unwrap(),
                    1 => world.move_body(body, Move::to(self.dice.pose(15.0)).teleport(true)).unwrap(),
                    2 => self.add(),
                    3..7 => world.pose_part(body.part(0), self.dice.vector(0.3)).unwrap(),
                    _ => {
                        world.move_body(body, Pose::new(pose.position + self.dice.vector(0.3), pose.rotation)).unwrap()
                    }
                }
            }
            let now = self.rig.world.time();
            while let Some(&(time, shot)) = shots.next_if(|(time, _)| time + late < now + dt) {
                self.rig.world.fire(change(shot, time - now)).unwrap();
            }
            self.rig.world.step(dt).unwrap();
            self.log.extend_from_slice(self.rig.world.events());
        }
        self.log.sort_by_key(|event| event.id);
        self.log
    }
}

/// Runs a yard as it is, and again with its shots fired `late` and changed. Gives the events in pairs.
fn twins(seed: u64, late: f64, change: impl Fn(Shot, f64) -> Shot) -> Vec<(Event, Event)> {
    let kinds = [
        ball(),
        ball().travel(Travel::Instant).range(60.0),
        Ammo::new(0.05, 0.02, 120.0)
            .fuze(Fuze::proximity(1.0, 1.0).window([0.001, 1.0]))
            .blast(Blast::new(3.0, 1.0, 1.0)),
        Ammo::new(0.05, 0.02, 150.0).fuze(Fuze::timed(0.05)).fragments(Fragments::new(8, 0.002, 500.0).range(9.0)),
    ];
    let ([mut plain, mut lagged], mut dice) = ([seed; 2].map(Yard::new), Dice::new(!seed));
    let ammo =
        kinds.map(|ammo| [&mut plain, &mut lagged].map(|yard| yard.rig.shot(ammo.clone().lifetime(0.15)))[0].ammo);
    let shots: Vec<_> = (0..100u32)
        .map(|key| {
            let shot = Shot::toward(ammo[dice.below(4)], dice.vector(20.0), dice.vector(8.0));
            (0.05 + 0.001 * f64::from(key), shot.spread(0.02).key(key.into()))
        })
        .collect();
    // Left out are spall, which outlives the run, and shells that come to rest, which are then in the present.
    let wanted = |mut events: Vec<Event>| {
        let is_spall = |event: &Event| event.projectile.is_some_and(|it| !ammo.contains(&it.ammo));
        let stops = events.iter().filter(|event| event.kind.name() == "stop").filter_map(|event| event.projectile);
        let resting: Vec<_> = stops.filter(|it| it.ammo == ammo[3] && it.parent.is_none()).map(|it| it.id).collect();
        let rests = |event: &Event| event.projectile.is_some_and(|it| resting.contains(&it.parent.unwrap_or(it.id)));
        events.retain(|event| !is_spall(event) && !rests(event));
        events
    };
    let expected = wanted(plain.run(&shots, 0.0, |shot, delay| shot.delay(delay)));
    let events = wanted(lagged.run(&shots, late, change));
    let story =
        |events: &[Event]| events.iter().map(|it| (it.id, it.kind.name(), it.kind.target())).collect::<Vec<_>>();
    let first = story(&events).into_iter().zip(story(&expected)).find(|(a, b)| a != b);
    assert!(first.is_none() && events.len() == expected.len(), "seed {seed}: {first:?}");
    assert!(["enter", "exit", "arm", "detonate"].iter().all(|&kind| events.iter().any(|it| it.kind.name() == kind)));
    for (event, expected) in events.iter().zip(&expected) {
        assert!((event.position - expected.position).length() < 0.002, "seed {seed}:\n{event:?}\n{expected:?}");
    }
    events.into_iter().zip(expected).collect()
}

#[test]
fn a_rewound_shot_does_all_that_it_would_have_done_had_it_been_fired_that_much_earlier() {
    for seed in rounds(4) {
        let lag = Dice::new(seed).between(0.005, 0.3);
        for (event, expected) in twins(seed, lag, |shot, delay| shot.delay(delay + lag).rewind(lag)) {
            close(event.time, expected.time + lag, 1e-4);
        }
    }
}

#[test]
fn a_shot_fired_in_the_past_catches_up_among_the_bodies_as_they_moved() {
    for seed in rounds(4) {
        let pairs = twins(seed, Dice::new(seed).between(0.04, 0.1), |shot, delay| shot.catch_up(-delay));
        assert!(pairs.iter().all(|(event, expected)| event.time > expected.time - 1e-4));
        assert!(
            pairs.iter().any(|(event, expected)| expected.kind.name() == "expire" && event.time < expected.time + 1e-6)
        );
    }
}

#[test]
fn a_shot_can_both_catch_up_and_rewind() {
    for seed in rounds(2) {
        twins(seed, 0.2, |shot, delay| shot.catch_up(-delay - 0.11).rewind(0.11));
    }
}

#[test]
fn a_late_shot_inherits_the_velocity_that_its_source_then_had() {
    let mut rig = Rig::space();
    rig.world.keep_history(1.0).unwrap();
    let runner = rig.add(cuboid(1.0, 1.0, 1.0), pine(), |body| body.velocity([0.0, 0.0, 5.0]));
    rig.run(0.2, 60.0);
    rig.world.set_velocity(runner, [0.0, 9.0, 0.0], Vec3::ZERO).unwrap();
    rig.run(0.1, 60.0);
    rig.fire(ball(), |shot| shot.source(runner).catch_up(0.15));
    rig.run(0.05, 60.0);
    near(rig.world.projectiles().next().unwrap().position, v(360.0, 0.0, 5.0) * 0.2, 1e-9);
}

#[test]
fn a_rewound_beam_starts_where_its_source_is_and_burns_the_target_where_that_was() {
    let mut rig = Rig::space();
    rig.world.keep_history(1.0).unwrap();
    let shooter = rig.add(cuboid(1.0, 1.0, 1.0), pine(), |body| body.pose([0.0, 0.0, -1.0]).velocity([0.0, 0.0, 2.0]));
    let target = rig.add(cuboid(1.0, 1.0, 1.0), pine(), |body| body.pose([20.0, 0.0, -6.0]).velocity([0.0, 0.0, 12.0]));
    rig.run(0.5, 60.0);
    rig.fire(ball().travel(Travel::Beam(100.0)).lifetime(0.5), |shot| shot.source(shooter).rewind(0.205));
    let log = rig.run(0.4, 60.0);
    // It is 2.46 m behind, gains 10 m/s, and is 1 m wide.
    close(log.only("enter").time, 0.5 + 0.196, 1.0 / 240.0);
    close(log.damage_to(target), 100.0 * 0.1, 100.0 / 240.0);
    close(rig.world.beams().next().unwrap().from.z, 0.8, 2.0 / 240.0 + 1e-9);
}

#[test]
fn a_shield_stops_the_rewound_and_late_shots_that_reach_it_first() {
    for (seed, is_late) in rounds(20).flat_map(|seed| [(seed, false), (seed, true)]) {
        let (mut rig, mut dice) = (Rig::space(), Dice::new(seed));
        rig.world.keep_history(0.5).unwrap();
        let breakable = |rig: &mut Rig, shape, integrity, at: Vec3| {
            let part = rig.part(shape, Material::absorb()).integrity(integrity).falls_off(true);
            rig.world.add_body(Body::new([part]).pose(at)).unwrap()
        };
        let shield = breakable(&mut rig, cuboid(0.01, 40.0, 1.0), 45.0, Vec3::ZERO);
        let starts: Vec<_> = (0..12).map(|row| v(-dice.between(20.0, 60.0), f64::from(row), 0.0)).collect();
        // Half go through a flimsy pane first, and so have had one turn already.
        starts.iter().step_by(2).for_each(|&at| _ = breakable(&mut rig, cuboid(0.01, 0.5, 1.0), 1e-9, at + Vec3::X));
        rig.run(0.5, 60.0);
        let ammo = rig.world.add_ammo(ball().hit_damage(10.0)).unwrap();
        for (user, &start) in (0..).zip(&starts) {
            let shot = Shot::new(ammo, start, Vec3::X).user(user).rewind(dice.between(0.01, 0.2));
            rig.world.fire(shot.catch_up(if is_late { 0.2 } else { 0.0 })).unwrap();
        }
        let mut taken = [0.0; 12];
        for event in rig.run(0.3, 60.0).all("damage").iter().filter(|event| body_of(event) == shield) {
            let EventKind::Damage { amount, .. } = event.kind else { unreachable!() };
            taken[event.projectile.unwrap().user as usize] += amount;
        }
        for (start, taken) in starts.iter().zip(taken) {
            let earlier = starts.iter().filter(|other| other.x > start.x).count() as f64;
            close(taken, (45.0 - 10.0 * earlier).clamp(0.0, 10.0), 1e-6);
        }
    }
}

#[test]
fn a_rewound_projectile_can_be_drawn_turned_shifted_and_removed_and_outlives_its_history() {
    let (mut rig, _) = crossing(60.0, 30);
    let [first, second] = [(); 2].map(|()| rig.fire(ball().trail(1.0), |shot| shot.rewind(0.11)));
    rig.run(2.0 * TICK, 60.0);
    let drawn = rig.world.projectiles().next().unwrap();
    near(drawn.position, v(12.0, 0.0, 0.0), 1e-9);
    near(drawn.last_position, v(6.0, 0.0, 0.0), 1e-9);
    near(rig.world.trails()[0].points().last().unwrap().position, drawn.position, 1e-9);
    rig.world.redirect_projectile(first, [0.0, 60.0, 0.0]).unwrap();
    rig.world.remove_projectile(second).unwrap();
    rig.world.shift_origin([2.0, 0.0, 0.0]).unwrap();
    rig.run(TICK, 60.0);
    rig.world.keep_history(0.0).unwrap();
    rig.run(1.0, 60.0);
    let left: Vec<_> = rig.world.projectiles().collect();
    assert_eq!((left.len(), rig.world.projectile_count(), left[0].id), (1, 1, first));
    near(left[0].position, v(10.0, 61.0, 0.0), 1e-6);
}

#[test]
fn rewinding_leaves_the_present_as_it_was_and_survives_bytes_and_threads() {
    for seed in rounds(2) {
        let [mut plain, mut lagged] = [seed; 2].map(Battle::new);
        lagged.world.keep_history(0.2).unwrap();
        let kinds: Vec<_> = lagged.run(8, 60.0).iter().filter_map(|event| Some(event.projectile?.ammo)).collect();
        plain.run(8, 60.0);
        let mut dice = Dice::new(seed);
        let mut keys = 0..;
        for _ in 0..12 {
            for key in keys.by_ref().take(20) {
                let shot = Shot::toward(kinds[dice.below(kinds.len())], dice.vector(50.0), dice.vector(20.0));
                let shot = shot.rewind(dice.between(0.0, 0.1)).catch_up(dice.between(0.0, 0.1));
                lagged.world.fire(shot.key(key).for_show(true)).unwrap();
            }
            let mut cold = World::new(0);
            cold.set_threads(2).unwrap();
            cold.restore(&Snapshot::from_bytes(&lagged.world.snapshot().to_bytes()).unwrap());
            [&mut plain.world, &mut lagged.world, &mut cold].into_iter().for_each(|world| world.step(TICK).unwrap());
            assert!(cold.events() == lagged.world.events() && cold.state_hash() == lagged.world.state_hash());
            assert!(
                plain.world.bodies().eq(lagged.world.bodies()) && plain.world.requests() == lagged.world.requests()
            );
            let mut events = lagged.world.events().iter();
            assert!(plain.world.events().iter().all(|event| events.any(|other| other == event)));
        }
    }
}

#[test]
fn a_history_is_bounded_and_a_warm_step_with_rewound_shots_allocates_nothing() {
    let (mut rig, target) = crossing(60.0, 0);
    let (shot, mut sizes) = (rig.shot(ball().lifetime(0.3)).rewind(0.2), Vec::new());
    for tick in 0..600 {
        rig.world.move_body(target, [20.0, 0.0, 0.01 * f64::from(tick % 20)]).unwrap();
        rig.world.fire(shot).unwrap();
        let allocations = allocation_counter::measure(|| rig.world.step(TICK).unwrap()).count_total;
        assert!(tick < 400 || allocations == 0, "at tick {tick}");
        sizes.extend((tick % 100 == 99).then(|| rig.world.snapshot().to_bytes().len()));
    }
    assert!(sizes.iter().all(|&size| size < sizes[0] * 3 / 2), "{sizes:?}");
}

#[test]
fn a_rewound_shot_misses_a_log_that_was_not_yet_there() {
    let mut rig = Rig::with(Environment::default());
    rig.world.keep_history(1.0).unwrap();
    rig.put(cuboid(50.0, 1.0, 50.0), Material::absorb(), [0.0, -0.5, 0.0]);
    let tree = rig.put(cuboid(0.5, 0.5, 2.0), Material::absorb(), [10.0, 0.25, 0.0]);
    rig.run(0.2, 60.0);
    rig.world.fell(tree, Felling::toward(Vec3::X).log_length(2.0)).unwrap();
    rig.world.move_body(tree, Move::to([10.0, 0.25, 0.0]).grounded(true)).unwrap();
    rig.run(0.2, 60.0).only("split");
    for (rewind, hits) in [(0.3, 0), (0.05, 1)] {
        let ammo = rig.shot(ball().travel(Travel::Instant)).ammo;
        rig.world.fire(Shot::new(ammo, [0.0, 0.25, 0.0], Vec3::X).rewind(rewind)).unwrap();
        assert_eq!(rig.run(TICK, 60.0).all("stop").len(), hits, "{rewind} s back");
    }
}

#[test]
fn a_rewound_shot_meets_a_limb_where_it_was_in_its_sweep_even_after_a_save() {
    let mut rig = Rig::space();
    rig.world.keep_history(0.5).unwrap();
    let limbs = [(); 2].map(|()| rig.part(Shape::sphere(0.05).unwrap(), Material::absorb()));
    let body = rig.world.add_body(Body::new(limbs).pose([20.0, 0.0, 0.0])).unwrap();
    // It swings for ten ticks, rests for ten, and swings again.
    let z = |tick: f64| 0.2 * (tick.min(10.0) + (tick - 20.0).max(0.0));
    for tick in (1..=25).map(f64::from) {
        rig.world.pose_part(body.part(1), [0.0, 0.0, z(tick)]).unwrap();
        rig.world.step(TICK).unwrap();
    }
    let ammo = rig.shot(ball().travel(Travel::Instant)).ammo;
    let (saved, load) = (rig.world.snapshot().to_bytes(), |bytes: &[u8]| {
        let mut world = World::new(0);
        world.restore(&Snapshot::from_bytes(bytes).unwrap());
        world
    });
    for (mut world, tick) in
        [3.5, 9.75, 15.0, 20.5, 24.25].map(|tick| (load(&saved), tick)).into_iter().chain([(rig.world, 9.75)])
    {
        world.fire(Shot::new(ammo, [0.0, 0.0, z(tick)], Vec3::X).rewind((25.0 - tick) * TICK)).unwrap();
        world.step(TICK).unwrap();
        near(Log(world.events().to_vec()).only("enter").position, v(19.95, 0.0, z(tick)), 1e-6);
    }
}

#[test]
fn a_rewound_shot_meets_a_unit_where_it_stood_before_it_fell() {
    let mut rig = Rig::space();
    rig.world.keep_history(1.0).unwrap();
    let (skeleton, flesh) =
        (Skeleton::humanoid(1.8, 80.0).unwrap(), rig.world.add_material(Material::absorb()).unwrap());
    let person = Unit::new(skeleton);
    let unit = rig.world.add_body(person.body(flesh).pose([10.0, 0.0, 0.0])).unwrap();
    rig.world.add_unit(unit, person).unwrap();
    rig.run(0.2, 60.0);
    let from = Vec3::Y * rig.world.limbs(unit).unwrap().nth(1).unwrap().pose.position.y;
    let chest = rig.world.cast_ray(Ray::new(from, Vec3::X, 20.0)).unwrap().unwrap();
    rig.world.knock_back(chest.target.part, chest.position, [0.0, 0.0, 900.0]).unwrap();
    for _ in 0..12 {
        let limbs: Vec<Pose> = rig.world.limbs(unit).unwrap().map(|limb| limb.pose).collect();
        for (index, pose) in limbs.into_iter().enumerate() {
            let position = pose.position + Vec3::Z * 0.2;
            rig.world.move_limb(unit.part(index), Pose { position, ..pose }).unwrap();
        }
        rig.world.step(TICK).unwrap();
    }
    let ammo = rig.shot(ball().travel(Travel::Instant)).ammo;
    for (rewind, hits) in [(0.3, vec![chest.position]), (0.0, vec![])] {
        rig.world.fire(Shot::new(ammo, from, Vec3::X).rewind(rewind)).unwrap();
        let found = rig.run(TICK, 60.0).all("enter");
        assert_eq!(found.len(), hits.len(), "{rewind} s back");
        found.iter().zip(hits).for_each(|(hit, expected)| near(hit.position, expected, 1e-6));
    }
}
