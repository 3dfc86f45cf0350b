//! The quick tests that clear most paths never clear one that hits.

use crate::rig::*;
use flak::*;

/// A step is a parabola, so its middle is (v₁ − v₀)·h/8 from the middle of its chord. A bead there, far smaller than
/// that, is hit. The beacon puts the middle of the world far away, where `f32` is coarse.
#[test]
fn a_bead_on_the_curve_is_hit_in_any_wind_however_large_the_world() {
    const STEP: f64 = 1.0 / 30.0;
    let mut off_the_chord = 0;
    for seed in rounds(150) {
        let mut dice = Dice::new(seed);
        let environment = Environment::default().gravity(dice.vector(100.0)).wind(dice.vector(400.0));
        let ammo = Ammo::new(dice.between(0.004, 0.02), 0.009, dice.between(1.0, 60.0)).drag(Drag::Constant(0.3));
        let (from, direction) = (dice.vector(100.0), dice.vector(1.0));

        let mut empty = Rig::with(environment);
        empty.fire_along(ammo.clone(), from, direction);
        empty.world.step(STEP).unwrap();
        let end = empty.world.projectiles().next().unwrap();
        let bend = (end.velocity - direction * (ammo.speed / direction.length())) * (STEP / 8.0);
        let chord = end.position - from;
        off_the_chord += u32::from(bend.cross(chord).length() / chord.length() > 0.01);

        let (mut rig, beacon) = (Rig::with(environment), dice.vector(10f64.powi(3 + seed as i32 % 9)));
        let bead = rig.put(Shape::sphere(0.002).unwrap(), Material::absorb(), from + chord * 0.5 - bend);
        rig.put(cuboid(1.0, 1.0, 1.0), Material::absorb(), beacon);
        rig.fire_along(ammo, from, direction);
        assert_eq!(body_of(&rig.run(STEP, 30.0).only("stop")), bead, "seed {seed}");
    }
    assert!(off_the_chord > 50, "only {off_the_chord} curves left their chords");
}

/// One that lives on says when the wall is met. Those that expire 5 mm to either side of that share its last step.
#[test]
fn a_life_that_ends_in_the_step_of_a_hit_decides_it() {
    for seed in rounds(100) {
        let mut dice = Dice::new(seed);
        let (speed, distance) = (dice.between(50.0, 900.0), dice.between(1.0, 40.0));
        let ammo = Ammo::new(0.008, 0.009, speed).drag(Drag::G1(dice.between(0.02, 0.5)));
        let fly = |lifetime: f64| {
            let mut rig = Rig::with(if seed % 2 == 0 { Environment::default() } else { Environment::SPACE });
            rig.plate(distance, 0.1, Material::absorb());
            rig.fire(ammo.clone(), |shot| shot.lifetime(lifetime));
            rig.run(2.0, 60.0)
        };
        let enter = fly(2.0).only("enter");
        let margin = 0.005 / contact(&enter).velocity.x;
        assert_eq!(fly(enter.time + margin).story(), "enter stop", "seed {seed}");
        close(fly(enter.time - margin).only("expire").position.x, distance - 0.005, 0.004);
    }
}

/// The index keeps a copy of each still box and a ball round each moving one. A ray reads neither.
#[test]
fn a_shot_meets_a_body_as_it_now_is_whatever_was_done_to_it() {
    let mut hits = 0;
    for seed in rounds(20) {
        let (mut dice, mut rig) = (Dice::new(seed), Rig::space());
        let add = |rig: &mut Rig, dice: &mut Dice| {
            let shape = box_three_ways(dice.size(1.0, 4.0))[dice.below(3)].clone();
            rig.put(shape, Material::absorb(), dice.pose(8.0))
        };
        let mut bodies: Vec<_> = (0..8).map(|_| add(&mut rig, &mut dice)).collect();
        let ammo = rig.world.add_ammo(Ammo::new(0.008, 0.009, 600.0).lifetime(0.1)).unwrap();
        let mut saved = (rig.world.snapshot(), bodies.clone());
        for _ in 0..40 {
            let which = dice.below(bodies.len());
            let body = bodies[which];
            match dice.below(9) {
                0 => rig.world.teleport(body, dice.pose(8.0)).unwrap(),
                1 => rig.world.move_body(body, rig.world.body(body).unwrap().pose * dice.pose(0.1)).unwrap(),
                2 => rig.world.pose_part(body.part(0), dice.pose(3.0)).unwrap(),
                3 => rig.world.set_layers(body, dice.below(2) as u32).unwrap(),
                4 => rig.world.set_part_enabled(body.part(0), dice.chance(0.5)).unwrap(),
                5 => saved = (rig.world.snapshot(), bodies.clone()),
                6 => {
                    rig.world.restore(&saved.0);
                    bodies.clone_from(&saved.1);
                }
                _ => {
                    rig.world.remove_body(body).unwrap();
                    bodies[which] = add(&mut rig, &mut dice);
                }
            }
            rig.run(2.0 / 60.0, 60.0);
            let mut expected = Vec::new();
            for _ in 0..10 {
                let from = dice.vector(1.0).unit().unwrap() * 25.0;
                let way = (dice.vector(6.0) - from).unit().unwrap();
                let id = rig.world.fire(Shot::new(ammo, from, way)).unwrap();
                let hit = rig.world.cast_ray(Ray::new(from, way, 60.0)).unwrap();
                expected.extend(hit.map(|hit| (id, hit.target.part.body(), hit.position)));
            }
            let mut stops = rig.run(0.1, 60.0).all("stop");
            stops.sort_by_key(|stop| stop.id);
            assert_eq!(stops.len(), expected.len(), "seed {seed}");
            for (stop, &(id, body, position)) in stops.iter().zip(&expected) {
                assert_eq!((stop.projectile.unwrap().id, body_of(stop)), (id, body), "seed {seed}");
                near(stop.position, position, 1e-6);
            }
            hits += stops.len();
        }
    }
    assert!(hits > 1000, "only {hits} shots hit");
}

/// A body on no layer that takes note of all near misses makes no event, and has the solver follow every path.
#[test]
fn fuzes_and_near_misses_are_the_same_when_the_solver_follows_every_path() {
    let play = |seed: u64, follows_all: bool| {
        let mut dice = Dice::new(seed);
        let mut rig = Rig::with(Environment::default().gravity(dice.vector(300.0)).wind(dice.vector(100.0)));
        for _ in 0..40 {
            let (shape, near_miss) = (Shape::cuboid(dice.size(0.2, 6.0)).unwrap(), dice.between(0.1, 4.0));
            let (pose, velocity, spin) = (dice.pose(80.0), dice.vector(40.0), dice.vector(3.0));
            rig.add(shape, Material::absorb(), |body| {
                body.pose(pose).velocity(velocity).spin(spin).near_miss(near_miss)
            });
        }
        rig.add(cuboid(1.0, 1.0, 1.0), pine(), |body| body.layers(0).near_miss(if follows_all { 1000.0 } else { 0.1 }));
        let fuzes = [Fuze::proximity(0.5, 2.0), Fuze::proximity(1.0, 9.0).or_barometric(-30.0), Fuze::barometric(5.0)];
        let round = Ammo::new(0.05, 0.02, 300.0).drag(Drag::G1(0.2)).lifetime(0.5);
        let kinds = fuzes.map(|fuze| round.clone().fuze(fuze)).into_iter().chain([round.clone()]);
        let kinds = Vec::from_iter(kinds.map(|ammo| rig.shot(ammo).ammo));
        for _ in 0..400 {
            let shot = Shot::toward(kinds[dice.below(4)], dice.vector(80.0), dice.vector(40.0));
            rig.world.fire(shot.speed([15.0, 300.0, 3000.0][dice.below(3)])).unwrap();
        }
        rig.run(0.6, RATES[seed as usize % RATES.len()])
    };
    for seed in rounds(10) {
        let (culled, followed) = (play(seed, false), play(seed, true));
        assert!(["arm", "detonate", "near_miss"].iter().all(|kind| !followed.all(kind).is_empty()), "seed {seed}");
        assert_eq!(culled.0.iter().zip(&followed.0).find(|(culled, followed)| culled != followed), None, "seed {seed}");
        assert_eq!(culled.0.len(), followed.0.len(), "seed {seed}");
    }
}
