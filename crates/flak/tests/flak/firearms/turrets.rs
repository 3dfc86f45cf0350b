use super::*;

fn turret(rig: &mut Rig, weapon: Weapon, change: impl FnOnce(Turret) -> Turret) -> PartId {
    let part = rig.add(cuboid(1.0, 1.0, 1.0), pine(), |body| body.team(1)).part(0);
    let turret = Turret::armed(rig.world.add_weapon(weapon).unwrap());
    rig.world.add_turret(part, change(turret)).unwrap();
    part
}

#[test]
fn turret_cocks_and_reloads_its_weapon_until_the_reserve_is_gone() {
    for rate in RATES {
        let mut rig = Rig::space();
        let weapon = with_action(rig.smg(), Action::Automatic, 10.0).magazine(3).needs_cocking(true).flash("star");
        let part = turret(&mut rig, weapon.cock_time(0.25).reload_time(1.0), |turret| turret.reserve(2));
        rig.world.order_turret(part, Orders::default().aim(Vec3::X)).unwrap();
        let mut shots = rig.run(1.0, rate).shots();
        assert_eq!(rig.world.turret(part).unwrap().status, TurretStatus::Reloading);
        shots.extend(rig.run(2.0, rate).shots());
        assert_eq!(shots.len(), 5);
        shots.iter().zip([0.25, 0.35, 0.45, 1.7, 1.8]).for_each(|(shot, time)| close(shot.time, time, 1e-9));
        assert!(
            shots.iter().all(|shot| shot.discharge.holder == Holder::Turret(part) && shot.discharge.flash.is_some())
        );
        let view = rig.world.turret(part).unwrap();
        assert_eq!((view.status, view.rounds), (TurretStatus::Empty, Some(0)));
    }
}

#[test]
fn turret_and_shooter_with_one_weapon_kick_alike() {
    let weapon = |rig: &mut Rig| rig.smg().accuracy(0.001);
    let (mut mounted, mut carried) = (Rig::space(), Rig::space());
    let (first, second) = (weapon(&mut mounted), weapon(&mut carried));
    let (part, shooter) = (turret(&mut mounted, first, |turret| turret), carried.arm(second, |shooter| shooter));
    mounted.world.order_turret(part, Orders::default().aim(Vec3::X)).unwrap();
    let shots = [mounted.run(1.0, 60.0).shots(), carried.play(shooter, &held(1.0), 1.0, 60.0).shots()];
    assert_eq!([shots[0].len(), shots[1].len()], [14, 14]);
    shots[0].iter().zip(&shots[1]).for_each(|(a, b)| near(a.velocity, b.velocity, 1e-9));
}

#[test]
fn turret_leads_its_target_at_the_speed_that_its_weapon_gives() {
    let mut rig = Rig::space();
    let weapon = Weapon::new(rig.world.add_ammo(ball()).unwrap(), Action::Semi, 2.0).impulse(8.0).recoil(0.0);
    turret(&mut rig, weapon, |turret| turret.tolerance(1e-5));
    let target =
        rig.add(cuboid(1.0, 1.0, 1.0), pine(), |body| body.team(2).pose([500.0, 0.0, 0.0]).velocity([0.0, 0.0, 80.0]));
    let log = rig.run(2.0, 60.0);
    close(log.shots()[0].velocity.length(), 1000.0, 1e-9);
    assert_eq!(log.all("enter").iter().map(body_of).collect::<Vec<_>>(), [target; 3]);
}

#[test]
fn turrets_muzzle_pushed_through_a_wall_does_not_shoot_from_behind_it() {
    for (wall, hostile) in [(0.6, true), (2.0, false), (3.95, false)] {
        let mut rig = Rig::space();
        let (wall, weapon) = (rig.plate(wall, 0.1, Material::absorb()), rig.smg().recoil(0.0));
        rig.world.set_hostile(0, 1, hostile);
        let part = turret(&mut rig, weapon, |turret| turret.barrel(4.0));
        rig.world.order_turret(part, Orders::default().aim(Vec3::X)).unwrap();
        assert_eq!(rig.run(1.0, 60.0).all("enter").iter().map(body_of).collect::<Vec<_>>(), [wall; 14]);
    }
}
