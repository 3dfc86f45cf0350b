//! What fragments and blast do.

use crate::fuzes::{burst, shell};
use crate::rig::*;
use flak::*;

/// It bursts as it leaves.
fn bomb(fragments: Fragments) -> Ammo {
    shell(Fuze::timed(0.0)).fragments(fragments)
}

fn ball_at(rig: &mut Rig, radius: f64, at: Vec3, velocity: Vec3) -> BodyId {
    rig.add(Shape::sphere(radius).unwrap(), Material::absorb(), |body| body.pose(at).velocity(velocity))
}

fn fire_many(rig: &mut Rig, ammo: Ammo, count: usize) {
    let shot = rig.shot(ammo);
    (0..count).for_each(|_| _ = rig.world.fire(shot).unwrap());
}

#[test]
fn hits_on_a_ball_follow_the_formula_from_close_by_to_thirty_radii() {
    for distance in [1.2, 2.0, 4.6, 10.0, 30.0f64] {
        let mut rig = Rig::space();
        ball_at(&mut rig, 1.0, v(0.6, 0.0, 0.8) * distance, Vec3::ZERO);
        let each = 3000.0 * (1.0 - (1.0 - 1.0 / (distance * distance)).sqrt()) / 2.0;
        let bursts = (20_000.0 / each).ceil();
        fire_many(&mut rig, bomb(Fragments::new(3000, 0.003, 1200.0)), bursts as usize);
        let log = rig.run(0.2, 30.0);
        let (hits, misses) = (log.all("enter").len() as f64, log.all("expire").len() as f64);
        println!("{distance} radii: {:.4} of the formula", hits / (each * bursts));
        close(hits / (each * bursts), 1.0, 0.03);
        assert!(misses < 0.2 * hits, "only those near the cone are made");
    }
}

#[test]
fn the_number_that_hit_is_binomial() {
    let (mut rig, share) = (Rig::space(), 0.2 / 300.0f64);
    ball_at(&mut rig, 1.0, Vec3::X / (1.0 - (1.0 - 2.0 * share).powi(2)).sqrt(), Vec3::ZERO);
    fire_many(&mut rig, bomb(Fragments::default()), 20_000);
    let mut hits = vec![0; 20_000];
    for event in rig.run(0.1, 30.0).all("enter") {
        hits[event.projectile.unwrap().parent.unwrap().to_bits() as usize - 1] += 1;
    }
    let bursts_with = |count: i32| hits.iter().filter(|&&hits| hits == count).count() as f64 / 20_000.0;
    close(1.0 - bursts_with(0), 0.181, 0.01);
    close(bursts_with(2), 300.0 * 299.0 / 2.0 * share * share * (1.0 - share).powi(298), 0.004);
}

/// Hits on each body by bursts, against those of as many plain shots thrown every way.
#[track_caller]
fn agrees_with_brute_force(environment: Environment, fragments: Fragments, build: impl Fn(&mut Rig) -> Vec<BodyId>) {
    let (thrown, seconds) = (60_000 * rounds(1).end as usize, 0.6);
    let [short_cut, brute] = [false, true].map(|brute| {
        let (mut rig, mut dice) = (Rig::with(environment), Dice::new(1));
        let bodies = build(&mut rig);
        let diameter = (6.0 * fragments.mass / (std::f64::consts::PI * 7850.0)).cbrt();
        let shot = rig.shot(Ammo::new(fragments.mass, diameter, 1.0).drag(fragments.drag.clone()));
        let ways = std::iter::repeat_with(|| dice.vector(1.0)).filter(|way| way.length() < 1.0);
        for way in ways.take(if brute { thrown } else { 0 }) {
            let velocity = way.unit().unwrap() * fragments.speed + Vec3::X * 800.0 * fragments.inherit;
            rig.world.fire(Shot::new(shot.ammo, Vec3::ZERO, velocity).speed(velocity.length())).unwrap();
        }
        fire_many(&mut rig, bomb(fragments.clone()), if brute { 0 } else { thrown / fragments.count as usize });
        // Only hits well within the range are compared, since plain shots have none.
        let mut hits = rig.run(seconds, 30.0).all("enter");
        hits.retain(|hit| hit.position.length() < 0.8 * fragments.range);
        bodies.iter().map(|&body| hits.iter().filter(|hit| body_of(hit) == body).count() as f64).collect::<Vec<_>>()
    });
    println!("{short_cut:?} against {brute:?}");
    for (ours, theirs) in short_cut.into_iter().zip(brute) {
        assert!(theirs > 50.0, "too few to tell");
        close(ours, theirs, 4.0 * (ours + theirs).sqrt());
    }
}

#[test]
fn overlapping_and_sheltered_targets_are_hit_as_by_a_whole_burst() {
    agrees_with_brute_force(Environment::SPACE, Fragments::default(), |rig| {
        let balls =
            [(2.0, v(6.0, 0.0, 0.0)), (4.0, v(12.0, 3.0, 0.0)), (8.0, v(25.0, 0.0, 5.0)), (3.0, v(-9.0, 0.0, 0.0))];
        let mut bodies = balls.map(|(radius, at)| ball_at(rig, radius, at, Vec3::ZERO)).to_vec();
        bodies.push(rig.put(cuboid(0.1, 2.0, 2.0), Material::absorb(), [-4.0, 1.0, 0.0]));
        bodies
    });
}

#[test]
fn moving_targets_are_hit_as_by_a_whole_burst_with_or_without_inherited_velocity() {
    for inherit in [0.0, 0.5] {
        agrees_with_brute_force(Environment::SPACE, Fragments::default().inherit(inherit), |rig| {
            let arm = rig.part(cuboid(3.0, 3.0, 3.0), Material::absorb()).pose([8.0, 0.0, 0.0]);
            vec![
                ball_at(rig, 3.0, v(20.0, 0.0, 0.0), v(0.0, 400.0, 0.0)),
                ball_at(rig, 3.0, v(0.0, 0.0, 15.0), v(100.0, 0.0, 300.0)),
                rig.world.add_body(Body::new([arm]).pose([0.0, -12.0, 0.0]).spin([0.0, 90.0, 0.0])).unwrap(),
            ]
        });
    }
    // Scattered parts, round the burst and beside it.
    agrees_with_brute_force(Environment::SPACE, Fragments::default().inherit(0.3), |rig| {
        let mut dice = Dice::new(5);
        let mut cloud = |at: Vec3, velocity: Vec3, spin: Vec3| {
            let parts: Vec<_> =
                (0..20).map(|_| rig.part(cuboid(2.0, 1.0, 3.0), Material::absorb()).pose(dice.pose(12.0))).collect();
            let pose = Pose::new(at, dice.pose(1.0).rotation);
            rig.world.add_body(Body::new(parts).pose(pose).velocity(velocity).spin(spin)).unwrap()
        };
        vec![cloud(Vec3::Y * 5.0, Vec3::Z * 300.0, Vec3::ZERO), cloud(Vec3::X * 30.0, Vec3::Y * -200.0, Vec3::Z * 8.0)]
    });
    // It starts out of the fragments' range, and outruns them.
    agrees_with_brute_force(Environment::SPACE, Fragments::default(), |rig| {
        vec![ball_at(rig, 15.0, v(-300.0, 0.0, 0.0), v(3000.0, 0.0, 0.0))]
    });
}

#[test]
fn falling_and_slowing_fragments_hit_bodies_planes_and_terrain_as_a_whole_burst_does() {
    let earth = Environment::default().gravity([0.0, -60.0, 0.0]).wind([0.0, 0.0, 20.0]);
    for fragments in
        [Fragments::new(300, 0.003, 120.0).range(40.0), Fragments::default().drag(Drag::Constant(1.0)).range(40.0)]
    {
        agrees_with_brute_force(earth, fragments.clone(), |rig| {
            vec![ball_at(rig, 3.0, v(25.0, 0.0, 0.0), Vec3::Z * 30.0)]
        });
        for ground in [Shape::plane(Vec3::Y), Shape::heightfield(2, [0.0, 1.0, 0.0, 1.0], [200.0, 200.0])] {
            let ground = ground.unwrap();
            agrees_with_brute_force(earth, fragments.clone(), |rig| {
                vec![rig.put(ground.clone(), Material::absorb(), -Vec3::Y)]
            });
        }
    }
}

/// Four walls of a room with no floor or roof.
fn yard(rig: &mut Rig) -> BodyId {
    let walls = [(Vec3::X, 1.0), (Vec3::X, -1.0), (Vec3::Z, 1.0), (Vec3::Z, -1.0)].map(|(axis, side)| {
        let size = v(10.0, 10.0, 10.0) - axis * 9.9;
        rig.part(Shape::cuboid(size).unwrap(), Material::absorb()).pose(axis * 5.05 * side)
    });
    rig.world.add_body(Body::new(walls)).unwrap()
}

#[test]
fn a_burst_inside_a_bounding_sphere_throws_every_way_as_far_as_its_range() {
    let drag = Fragments::new(6000, 0.003, 1200.0).drag(Drag::Constant(0.5));
    for (environment, fragments) in [(Environment::SPACE, drag.clone()), (Environment::default(), drag)] {
        let mut rig = Rig::with(environment);
        yard(&mut rig);
        let log = rig.shoot(bomb(fragments), 60.0);
        assert!(!log.all("expire").is_empty());
        log.all("expire").iter().for_each(|end| close(end.position.length(), 150.0, 0.2));
        close(log.all("enter").len() as f64, 4000.0, 150.0);
    }
}

#[test]
fn a_burst_to_port_damages_port_parts_even_of_the_ship_that_fired() {
    let mut rig = Rig::space();
    let mut parts = vec![rig.part(cuboid(30.0, 6.0, 4.0), Material::absorb())];
    parts.extend(
        [-2.5, 2.5].map(|z| rig.part(cuboid(4.0, 2.0, 1.0), Material::absorb()).pose([0.0, 0.0, z]).integrity(5.0)),
    );
    let ship = rig.world.add_body(Body::new(parts).pose([0.0, 0.0, 8.0])).unwrap();
    rig.fire(bomb(Fragments::default()), |shot| shot.source(ship));
    let log = rig.run(0.5, 60.0);
    assert_eq!([1, 2].map(|part| rig.world.part(ship.part(part)).unwrap().condition), [0.0, 1.0]);
    assert_eq!(log.only("destroy").projectile.unwrap().source, Some(ship));
}

#[test]
fn the_same_fragments_hit_at_any_tick_rate() {
    let hits = RATES.map(|rate| {
        let mut rig = Rig::space();
        ball_at(&mut rig, 2.0, v(400.0, 6.0, 0.0), v(-50.0, 0.0, 0.0));
        let log = rig.shoot(shell(Fuze::proximity(3.0, 50.0)).fragments(Fragments::default()), rate);
        log.all("enter").iter().map(|hit| hit.projectile.unwrap().id).collect::<Vec<_>>()
    });
    assert!(!hits[0].is_empty() && hits.iter().all(|other| *other == hits[0]));
}

#[test]
fn blast_falls_off_with_distance_and_cover_blocks_it() {
    let mut rig = Rig::space();
    let [close_by, far, beyond, hidden, screened] =
        [v(3.0, 0.0, 0.0), v(0.0, 7.0, 0.0), v(0.0, -11.5, 0.0), v(-5.0, 0.0, 0.0), v(0.0, 0.0, 6.0)]
            .map(|at| ball_at(&mut rig, 1.0, at, Vec3::ZERO));
    rig.put(cuboid(0.1, 3.0, 3.0), pine(), [-2.0, 0.0, 0.0]);
    rig.put(cuboid(3.0, 3.0, 0.1), Material::thin(0.9, 0.9), [0.0, 0.0, 2.0]);
    rig.fire(shell(Fuze::timed(0.0)).blast(Blast::new(10.0, 200.0, 100.0)), |shot| shot);
    let log = rig.run(0.1, 10.0);
    for (body, damage) in [(close_by, 64.0), (far, 16.0), (beyond, 0.0), (hidden, 0.0), (screened, 25.0)] {
        close(log.damage_to(body), damage, 1e-9);
    }
    let Request::Impulse { target, impulse, .. } = rig.world.requests()[0] else { panic!("not an impulse") };
    assert_eq!(target.part.body(), close_by);
    near(impulse, Vec3::X * 128.0, 1e-9);
}

#[test]
fn a_destroyed_part_bursts_and_sets_off_the_next() {
    let mut rig = Rig::space();
    let charge = rig.world.add_ammo(ball().fragments(Fragments::default())).unwrap();
    let barrel = rig.part(cuboid(1.0, 1.0, 1.0), Material::absorb()).integrity(1.0).burst(charge);
    let barrels = [50.0, 52.0].map(|x| rig.world.add_body(Body::new([barrel.clone()]).pose([x, 0.0, 0.0])).unwrap());
    let shooter = rig.world.add_body(Body::default()).unwrap();
    rig.fire(ball(), |shot| shot.source(shooter));
    let first = rig.run(10.0 / 60.0, 60.0);
    near(burst(&first, Cause::Destroyed).position, v(50.0, 0.0, 0.0), 1e-9);
    let second = burst(&rig.run(1.0, 60.0), Cause::Destroyed);
    assert!(matches!(second.kind, EventKind::Detonate { body, .. } if body == Some(barrels[1])));
    assert_eq!(second.projectile.unwrap().source, Some(shooter));

    let inert = rig.world.add_ammo(ball()).unwrap();
    assert_eq!(rig.world.add_body(Body::new([barrel.burst(inert)])).unwrap_err().field(), Some("burst"));
}

#[test]
fn a_part_that_the_host_destroys_bursts_too() {
    let mut rig = Rig::space();
    let charge = rig.world.add_ammo(ball().fragments(Fragments::default())).unwrap();
    let barrel = rig.part(cuboid(1.0, 1.0, 1.0), Material::absorb()).integrity(1.0).burst(charge);
    let barrel = rig.world.add_body(Body::new([barrel]).pose([50.0, 0.0, 0.0])).unwrap();
    rig.world.damage_part(barrel.part(0), 1.0).unwrap();
    near(burst(&rig.run(0.1, 60.0), Cause::Destroyed).position, v(50.0, 0.0, 0.0), 1e-9);
}

#[test]
fn a_warm_step_of_a_barrage_allocates_nothing() {
    let (mut rig, mut dice) = (Rig::with(Environment::default()), Dice::new(2));
    (0..20).for_each(|_| _ = ball_at(&mut rig, 4.0, dice.vector(200.0), dice.vector(5.0)));
    let ammo = shell(Fuze::proximity(3.0, 30.0).self_destruct(0.5)).fragments(Fragments::default());
    let ammo = rig.world.add_ammo(ammo.blast(Blast::new(10.0, 1.0, 1.0))).unwrap();
    let mut bursts = 0;
    for tick in 0..200 {
        for _ in 0..if tick < 100 { 60 } else { 25 } {
            rig.world.fire(Shot::toward(ammo, dice.vector(200.0), dice.vector(200.0))).unwrap();
        }
        let allocations = allocation_counter::measure(|| rig.world.step(1.0 / 60.0).unwrap()).count_total;
        assert!(tick < 100 || allocations == 0, "at tick {tick}");
        bursts += rig.world.events().iter().filter(|event| event.kind.name() == "detonate").count();
    }
    assert!(bursts > 5000);
}

#[test]
fn on_terrain_only_fragments_that_would_miss_it_are_left_out() {
    for (seed, height) in rounds(2).flat_map(|seed| [(seed, 0.03), (seed, 1.5)]) {
        let mut dice = Dice::new(seed);
        let field = Shape::heightfield(21, (0..21 * 21).map(|_| dice.between(0.0, 1.5)), [100.0, 100.0]).unwrap();
        let ground = field.height(10, 10).unwrap();
        // A body of two parts is not taken for terrain, so all fragments are thrown at it.
        let [culled, whole] = [1, 2].map(|parts| {
            let mut rig = Rig::with(Environment::default().gravity([0.0, -200.0, 0.0]));
            let part = rig.part(field.clone(), Material::absorb());
            let parts = [part.clone(), part.pose([0.0, -10.0, 0.0])].into_iter().take(parts);
            rig.world.add_body(Body::new(parts).pose([0.0, -ground - height, 0.0])).unwrap();
            fire_many(&mut rig, bomb(Fragments::new(4000, 0.0002, 1200.0).drag(Drag::Constant(1.0)).range(40.0)), 1);
            rig.run(0.2, 60.0)
        });
        let stops = |log: &Log| Vec::from_iter(log.all("stop").iter().map(|stop| stop.projectile.unwrap().id));
        assert!(stops(&culled) == stops(&whole) && stops(&whole).len() > 1500);
        assert!(culled.all("expire").len() * 10 < whole.all("expire").len());
    }
}

#[test]
fn slowing_fragments_fly_their_range_at_every_elevation() {
    let mut rig = Rig::with(Environment::default());
    rig.world
        .add_body(Body::default().field(ForceField::new(1.0).wind([1e-9, 0.0, 0.0])).pose([30.0, 0.0, 0.0]))
        .unwrap();
    fire_many(&mut rig, bomb(Fragments::new(300, 0.0002, 1200.0).drag(Drag::Constant(1.0)).range(40.0)), 1);
    let ends = rig.run(0.2, 60.0).all("expire");
    assert_eq!(ends.len(), 300);
    ends.iter().for_each(|end| close(end.position.length(), 40.0, 0.1));
}
