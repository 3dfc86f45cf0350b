use crate::game::*;
use flak::{Ammo, Blast, BodyId, Change, Fuze, Pose, Rotation, Unit, UnitStatus, Vec3};

/// Plays a tick, and checks what holds in every one.
fn tick(game: &mut Game, unit: BodyId) {
    game.tick();
    let (capsule, limbs) = (game.rigid(unit), game.mirror.limbs(unit));
    let pelvis = rapier(game.world.part(unit.part(0)).unwrap().pose.position);
    match game.status(unit) {
        UnitStatus::Ragdoll => {
            assert!(!capsule.is_enabled() && limbs.len() == 11);
            assert!((capsule.translation() - game.physics.bodies[limbs[0]].translation()).length() < 1e-4);
        }
        status => assert!(limbs.is_empty() && capsule.is_enabled() == (status != UnitStatus::Dead)),
    }
    let reach = if capsule.is_enabled() { 1.0 } else { 1e-4 };
    assert!((capsule.translation() - pelvis).length() < reach);
    assert!((capsule.translation() - rapier(game.world.body(unit).unwrap().pose.position)).length() < 1e-4);
    assert_eq!(game.physics.bodies.len(), 1 + limbs.len());
}

fn play(game: &mut Game, unit: BodyId, seconds: f64) {
    (0..(seconds / DT).round() as u32).for_each(|_| tick(game, unit));
}

#[test]
fn the_capsule_stays_with_the_pelvis_from_the_kick_to_standing_again() {
    let mut game = Game::new();
    let unit = game.unit(Unit::default(), [0.0; 3]);
    play(&mut game, unit, 0.5);
    game.kick(unit, 1, [1200.0, 700.0, 0.0]);
    tick(&mut game, unit);
    assert_eq!(game.status(unit), UnitStatus::Ragdoll);
    play(&mut game, unit, 9.0);
    assert_eq!((game.names(unit), game.status(unit)), (vec!["ragdoll", "get_up"], UnitStatus::Standing));
    assert!(game.rigid(unit).translation().x > 30.0 && (game.rigid(unit).translation().y - 0.9).abs() < 0.01);
    assert!(game.world.body(unit).unwrap().grounded || game.rigid(unit).is_sleeping());
}

#[test]
fn limbs_start_from_the_animated_pose_and_velocity_and_gain_the_whole_impulse() {
    let mut game = Game::empty();
    game.physics.gravity = v(0.0, 0.0, 0.0);
    let (definition, speed) = (Unit::default(), 3.0);
    let unit = game.unit(definition.clone(), [0.0; 3]);
    game.rigid_mut(unit).set_linvel(v(speed, 0.0, 0.0), true);
    // The head nods forward at 2 rad/s.
    let bones = |time: f64| {
        definition.skeleton.limbs().iter().map(move |limb| {
            let turn = Rotation::from_angles([if limb.name == "head" { 2.0 * time } else { 0.0 }, 0.0, 0.0]);
            Pose::new((limb.pose * limb.bone).position, turn)
        })
    };
    for tick in 1..=12 {
        game.world.animate(unit, bones(f64::from(tick) * DT)).unwrap();
        if tick == 12 {
            game.kick(unit, 5, [0.0, 0.0, -40.0]);
        }
        game.tick();
    }
    let limbs: Vec<_> = game.mirror.limbs(unit).iter().map(|&limb| &game.physics.bodies[limb]).collect();
    let (sin, cos) = 0.4f32.sin_cos();
    assert!((limbs[2].translation() - v(speed * 0.2, 1.52 + 0.14 * cos, 0.14 * sin)).length() < 1e-4);
    assert!((limbs[2].angvel() - v(2.0, 0.0, 0.0)).length() < 1e-3);
    assert!((limbs[2].linvel() - v(speed, -0.28 * sin, 0.28 * cos)).length() < 0.01);
    assert!((limbs[5].linvel() - v(speed, 0.0, -40.0 / limbs[5].mass())).length() < 1e-3, "the thigh was struck");
    assert!((limbs[6].linvel() - v(speed, 0.0, 0.0)).length() < 1e-3);

    let momentum = |game: &Game| -> rapier3d::math::Vector {
        game.mirror
            .limbs(unit)
            .iter()
            .map(|&limb| game.physics.bodies[limb].linvel() * game.physics.bodies[limb].mass())
            .sum()
    };
    let before = momentum(&game);
    game.kick(unit, 4, [0.0, 900.0, 0.0]);
    game.play(0.5);
    assert!((momentum(&game) - before - v(0.0, 900.0, 0.0)).length() < 1.0);
}

#[test]
fn only_a_hit_or_a_blast_above_the_threshold_knocks_a_unit_down() {
    let blast = |impulse| Ammo::new(0.4, 0.06, 1.0).fuze(Fuze::timed(0.01)).blast(Blast::new(4.0, impulse, 1.0));
    let slug = |mass| Ammo::new(mass, 0.02, 300.0);
    for (ammo, falls) in [(slug(0.32), false), (slug(0.35), true), (blast(100.0), false), (blast(400.0), true)] {
        let mut game = Game::new();
        let unit = game.unit(Unit::default(), [0.0; 3]);
        game.shoot(ammo, [0.0, 1.33, 1.0], [0.0, 1.33, 0.0]);
        play(&mut game, unit, 0.2);
        assert_eq!(game.times(unit, "ragdoll"), [DT].repeat(falls.into()));
        assert!(game.rigid(unit).translation().z < -0.02);
    }
}

#[test]
fn a_defeated_unit_is_dead_and_frozen_at_five_seconds_whenever_it_is_defeated() {
    // Standing, in the air, lying, and getting up.
    for wait in [None, Some("air"), Some("lying"), Some("rising")] {
        let mut game = Game::new();
        let unit = game.unit(Unit::default(), [0.0; 3]);
        wait.into_iter().for_each(|_| game.kick(unit, 1, [0.0, 300.0, -300.0]));
        play(&mut game, unit, if wait == Some("lying") { 1.4 } else { 0.3 });
        if wait == Some("rising") {
            game.until(unit, "get_up", 6.0);
            play(&mut game, unit, 0.2);
        }
        let time = game.world.time();
        game.world.defeat(unit).unwrap();
        play(&mut game, unit, 2.0);
        game.kick(unit, 0, [100.0, 0.0, 0.0]);
        play(&mut game, unit, 3.0 - DT);
        assert_eq!(game.status(unit), UnitStatus::Ragdoll);
        tick(&mut game, unit);
        assert!(game.status(unit) == UnitStatus::Dead && (game.times(unit, "dead")[0] - time - 5.0).abs() < 1e-9);

        let poses = |game: &Game| game.world.limbs(unit).unwrap().map(|limb| limb.pose).collect::<Vec<_>>();
        let dead = poses(&game);
        assert!(dead.iter().all(|pose| (0.0..0.6).contains(&pose.position.y)), "{wait:?}: {dead:?}");
        game.kick(unit, 0, [1000.0, 0.0, 0.0]);
        play(&mut game, unit, 2.0);
        assert_eq!(poses(&game), dead);
    }
}

#[test]
fn a_unit_that_dies_in_a_fall_is_put_on_the_ground_and_one_revived_gets_up() {
    let mut game = Game::new();
    let unit = game.unit(Unit::default(), [0.0, 400.0, 0.0]);
    game.world.defeat(unit).unwrap();
    play(&mut game, unit, 5.0);
    assert!(game.status(unit) == UnitStatus::Dead && game.rigid(unit).translation().y < 1.1);
    game.world.revive(unit).unwrap();
    play(&mut game, unit, 6.0);
    assert_eq!(game.names(unit), ["ragdoll", "dead", "ragdoll", "get_up"]);
}

#[test]
fn getting_up_says_which_way_it_lay_and_blends_with_no_jump() {
    let mut seen = [false; 2];
    for push in [-250.0, 250.0] {
        let mut game = Game::new();
        let unit = game.unit(Unit::default(), [0.0; 3]);
        game.kick(unit, 2, [0.0, 0.0, push]);
        let places = |game: &Game| game.world.limbs(unit).unwrap().map(|limb| limb.pose.position).collect::<Vec<_>>();
        game.play(1.0);
        let mut last = places(&game);
        while game.status(unit) != UnitStatus::Standing {
            let faces = game.world.limbs(unit).unwrap().next().unwrap().bone.rotation * Vec3::Z;
            let told = game.story.len();
            tick(&mut game, unit);
            if let Some((_, _, Change::GetUp { face_up, .. })) = game.story.get(told) {
                assert_eq!(*face_up, faces.y > 0.0);
                seen[usize::from(*face_up)] = true;
            }
            assert!(
                places(&game).iter().zip(&last).all(|(now, last)| (*now - *last).length() < 0.15)
                    && game.world.time() < 8.0
            );
            last = places(&game);
        }
        let (frame, rest) = (game.world.body(unit).unwrap().pose, Unit::default().body(game.solid));
        assert!(rest.parts.iter().zip(last).all(|(part, now)| (frame * part.pose.position - now).length() < 1e-9));
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn a_ragdoll_that_the_engine_breaks_is_mended_and_one_removed_leaves_nothing() {
    let mut game = Game::new();
    let unit = game.unit(Unit::default(), [0.0; 3]);
    game.kick(unit, 1, [200.0, 0.0, 0.0]);
    game.play(0.3);
    let arm = game.mirror.limbs(unit)[4];
    game.physics.bodies[arm].set_linvel(v(f32::NAN, 0.0, 0.0), true);
    play(&mut game, unit, 0.1);
    game.physics.remove_body(game.mirror.limbs(unit)[0]);
    play(&mut game, unit, 0.1);
    for &limb in game.mirror.limbs(unit) {
        let under = game.physics.bodies[limb].translation() - v(0.0, 4.0, 0.0);
        game.physics.bodies[limb].set_translation(under, true);
    }
    play(&mut game, unit, 6.0);
    assert_eq!(game.names(unit), ["ragdoll", "get_up"]);

    game.kick(unit, 1, [200.0, 0.0, 0.0]);
    game.play(0.3);
    game.world.remove_body(unit).unwrap();
    game.tick();
    assert_eq!((game.physics.bodies.len(), game.physics.impulse_joints.len()), (1, 0));
}
