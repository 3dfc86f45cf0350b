use crate::stage::*;
use flak::{Action, Aim, Ammo, Body, BodyId, Fuze, Input, Material, Pellets, Shape, Shooter, Shot, Weapon, World};
use flak_feel::{GlowKind, Settings};

fn ship(world: &mut World, size: f64) -> BodyId {
    let steel = world.add_material(Material::newton(7850.0)).unwrap();
    world.add_body(Body::solid(Shape::sphere(2.0).unwrap(), steel).pose([9.0, 0.0, -50.0]).size(size)).unwrap()
}

fn tick(world: &mut World, stage: &mut Stage) {
    world.step(stage.feel.game_dt(1.0 / 60.0)).unwrap();
    stage.feel.notice(world.events());
    stage.step(1.0 / 60.0);
}

#[test]
fn a_death_explodes_at_the_bodys_size_and_slows_time_only_for_those_named() {
    for (who, size) in [("other", 8.0), ("player", 1.0), ("last", 1.0), ("last", 0.0)] {
        let (mut world, mut stage) = (World::new(0), Stage::new(Settings::default(), 60.0, &[]));
        let (dying, other) = (ship(&mut world, size), ship(&mut world, 1.0));
        stage.feel.set_player(Some(if who == "player" { dying } else { other }));
        stage.feel.set_last_enemy((who == "last").then_some(dying));
        world.defeat(dying).unwrap();
        tick(&mut world, &mut stage);
        let frame = stage.feel.frame();
        let cues: Vec<_> = frame.cues.iter().map(|cue| (cue.size, cue.position.to_array())).collect();
        assert_eq!(cues, Vec::from_iter((size > 0.0).then_some((size, [9.0, 0.0, -50.0]))));
        assert_eq!((frame.time_scale == 0.0, frame.last_kill.is_some()), (who != "other", who == "last"));
    }
}

#[test]
fn shots_and_bursts_glow_once_even_when_their_ticks_are_run_again() {
    let (mut world, mut stage) = (World::new(0), Stage::new(Settings::default(), 60.0, &[]));
    let shell = world.add_ammo(Ammo::default().fuze(Fuze::timed(0.03))).unwrap();
    world.fire(Shot::new(shell, [0.0, 0.0, -30.0], [0.0, 0.0, -1.0]).user(7)).unwrap();
    let doomed = ship(&mut world, 1.0);
    world.defeat(doomed).unwrap();
    for _ in 0..2 {
        let saved = world.snapshot();
        world.step(1.0 / 60.0).unwrap();
        stage.feel.notice(world.events());
        world.restore(&saved);
        tick(&mut world, &mut stage);
    }
    let glows = &stage.feel.frame().glows;
    for kind in [GlowKind::Muzzle, GlowKind::Burst, GlowKind::Flash] {
        assert_eq!(glows.iter().filter(|glow| glow.kind == kind).count(), 1, "{kind:?}");
    }
    assert_eq!(glows.iter().filter_map(|glow| glow.projectile).filter(|origin| origin.user == 7).count(), 2);
}

#[test]
fn a_weapon_glows_once_for_each_cartridge_at_its_muzzle_if_it_has_a_flash() {
    for has_flash in [true, false] {
        let (mut world, mut stage) = (World::new(0), Stage::new(Settings::default(), 60.0, &[]));
        let buckshot = world.add_ammo(Ammo::default().pellets(Pellets::new(9, 0.02))).unwrap();
        let mut shotgun = Weapon::new(buckshot, Action::Automatic, 2.0).barrel(0.5);
        shotgun.flash = has_flash.then(|| "wide".into());
        let shotgun = world.add_weapon(shotgun).unwrap();
        let shooter = world.add_shooter(Shooter::new(shotgun, Aim::new([0.0; 3], [0.0, 0.0, -1.0]))).unwrap();
        world.operate(shooter, Input::Pull, 0.0).unwrap();
        tick(&mut world, &mut stage);
        assert_eq!(world.projectiles().count(), 9);
        let glows = &stage.feel.frame().glows;
        assert_eq!(glows.len(), usize::from(has_flash));
        for glow in glows {
            assert_eq!(world.cue(glow.flash.unwrap()).unwrap(), "wide");
            near(glow.position.z, -0.5, 1e-3);
        }
    }
}

#[test]
fn shifting_the_origin_changes_nothing_on_screen() {
    let mut still = Stage::new(Settings::default(), 60.0, &[ahead(50.0)]);
    still.at(0.1);
    let mut shifted = still.clone();
    shifted.feel.shift_origin([64.0, 0.0, 0.0]).unwrap();
    shifted.view.pose.position.x = -64.0;
    let (a, b) = (still.at(0.2), shifted.at(0.2));
    assert_eq!((a.waves[0].direction, a.glows.len()), (b.waves[0].direction, b.glows.len()));
    a.glows.iter().zip(&b.glows).for_each(|(a, b)| near(a.position.x - 64.0, b.position.x, 1e-9));
}
