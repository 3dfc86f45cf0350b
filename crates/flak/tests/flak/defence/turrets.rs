use super::*;
use std::collections::BTreeSet;

const ONE: &[Vec3] = &[Vec3::ZERO];

fn status(rig: &Rig, ship: BodyId) -> TurretStatus {
    rig.world.turret(ship.part(0)).unwrap().status
}

fn ahead(rig: &mut Rig) -> BodyId {
    rig.ball(1.0, THEIRS, v(500.0, 0.0, 0.0), Vec3::ZERO)
}

#[test]
fn a_turret_on_a_moving_turning_ship_hits_a_crossing_target_through_air() {
    let mut rig = Rig::with(Environment::default().wind([0.0, 0.0, 10.0]));
    let ship =
        rig.battery(&[v(3.0, 1.0, 0.0)], slug().drag(Drag::G1(0.9)), |turret| turret.barrel(4.0).tolerance(1e-4));
    rig.world.set_velocity(ship, [20.0, 0.0, -60.0], [0.0, 0.4, 0.1]).unwrap();
    rig.ball(0.3, THEIRS, v(700.0, 300.0, -400.0), v(-40.0, 0.0, 150.0));
    let fired = rig.run(2.0, 60.0).all("fire").len();
    rig.world.order_turret(ship.part(0), Orders::default().hold_fire(true)).unwrap();
    let flying = rig.world.projectile_count();
    assert!(fired >= 19 && flying > 5);
    assert_eq!(rig.run(2.0, 60.0).all("enter").len(), flying);
}

#[test]
fn a_turret_leads_a_target_that_accelerates() {
    let mut rig = Rig::space();
    rig.battery(ONE, slug(), |turret| turret);
    let (target, mut hits) = (ahead(&mut rig), 0);
    for tick in 1..=240 {
        let time = f64::from(tick) / 60.0;
        rig.world.move_body(target, [500.0, 20.0 * time * time, 0.0]).unwrap();
        hits += rig.run(1.0 / 60.0, 60.0).all("enter").len();
    }
    // Led for its velocity alone, it would be missed by ½·40·0.5² = 5 m.
    assert!(hits >= 30, "{hits}");
}

/// ValveSoftware/halflife#802
#[test]
fn the_rate_of_fire_does_not_depend_on_the_tick_rate() {
    for rate in RATES {
        let mut rig = Rig::space();
        rig.battery(ONE, slug(), |turret| Turret::new(turret.ammo, 37.0));
        ahead(&mut rig);
        let fires = rig.run(2.0, rate).all("fire");
        assert_eq!(fires.len(), 74);
        fires.iter().zip(0..).for_each(|(fire, nth)| close(fire.time, f64::from(nth) / 37.0, 1e-8));
    }
}

/// sstixrud/WeaponCore#345
#[test]
fn turrets_spread_over_several_threats_and_close_ranks_when_one_falls() {
    let mut rig = Rig::space();
    rig.battery(&[0.0, 3.0, 6.0, 9.0, 12.0, 15.0].map(|y| v(0.0, y, 0.0)), slug(), |turret| turret);
    let threats = [300.0, 600.0, 1200.0].map(|x| rig.ball(2.0, THEIRS, v(x, 0.0, 0.2 * x - 100.0), v(-50.0, 0.0, 0.0)));
    let shares = |rig: &Rig| threats.map(|id| rig.world.turrets().filter(|turret| turret.target == Some(id)).count());
    for _ in 0..10 {
        rig.run(0.2, 60.0);
        assert_eq!(shares(&rig), [2, 2, 2]);
    }
    assert_eq!(rig.run(0.5, 60.0).all("enter").iter().map(body_of).collect::<BTreeSet<_>>().len(), 3);
    rig.world.defeat(threats[0]).unwrap();
    rig.run(0.3, 60.0);
    assert_eq!(shares(&rig), [0, 3, 3]);
}

#[test]
fn a_turret_slews_at_its_rate_the_long_way_round_its_dead_arc() {
    for rate in RATES {
        let mut rig = Rig::space();
        let ship = rig.battery(ONE, slug(), |turret| turret.slew(2.0).traverse([-3.0, 3.0]).elevation([0.0, 1.0]));
        let at = |angle: f64| v(angle.cos(), 0.0, -angle.sin()) * 500.0;
        let threat = rig.ball(1.0, THEIRS, at(2.8), Vec3::ZERO);
        close(rig.run(2.0, rate).all("fire")[0].time, 1.4, 0.005);
        rig.world.teleport(threat, at(-2.8)).unwrap();
        close(rig.run(3.0, rate).all("fire")[0].time, 2.0 + 2.8, 0.005);
        for (place, expected) in [
            (at(3.1), TurretStatus::OutOfArc),
            (v(500.0, -50.0, 0.0), TurretStatus::OutOfArc),
            (v(2500.0, 0.0, 0.0), TurretStatus::OutOfRange),
        ] {
            rig.world.teleport(threat, place).unwrap();
            assert!(rig.run(1.0, rate).all("fire").is_empty() && status(&rig, ship) == expected);
        }
        rig.world.teleport(threat, at(0.0)).unwrap();
        rig.world.set_velocity(threat, [1100.0, 0.0, 0.0], Vec3::ZERO).unwrap();
        assert!(rig.run(1.0, rate).all("fire").is_empty() && status(&rig, ship) == TurretStatus::NoSolution);
    }
}

#[test]
fn a_turret_holds_fire_for_its_own_hull() {
    let mut rig = Rig::space();
    let ship = rig.battery(ONE, slug(), |turret| turret);
    let below = rig.ball(1.0, THEIRS, v(0.0, -500.0, 0.0), Vec3::ZERO);
    assert!(rig.run(1.0, 60.0).0.is_empty() && status(&rig, ship) == TurretStatus::Blocked);
    let farther = rig.ball(1.0, THEIRS, v(900.0, 0.0, 0.0), Vec3::ZERO);
    let log = rig.run(2.0, 60.0);
    assert!(log.damage_to(farther) > 0.0 && log.damage_to(below) == 0.0);
}

#[test]
fn a_turret_holds_just_the_rounds_that_a_crossing_friend_would_meet() {
    let mut rig = Rig::space();
    rig.battery(ONE, slug(), |turret| turret);
    ahead(&mut rig);
    // It is on the line of fire from 1 s to 1.5 s, which rounds fired 0.4 s earlier would find.
    let friend = rig.ball(25.0, OURS, v(400.0, 0.0, -125.0), v(0.0, 0.0, 100.0));
    let log = rig.run(3.0, 60.0);
    assert!(log.damage_to(friend) == 0.0 && (24..=26).contains(&log.all("fire").len()));
}

#[test]
fn a_mortar_fires_over_the_hill_that_stops_a_gun() {
    for high in [false, true] {
        let mut rig = Rig::with(Environment::default());
        rig.battery(ONE, Ammo::new(1.0, 0.06, 90.0), |turret| turret.high_arc(high).tolerance(1e-4));
        rig.put(Shape::heightfield(2, [150.0; 4], [50.0, 50.0]).unwrap(), Material::absorb(), [250.0, 0.0, 0.0]);
        let target = ahead(&mut rig);
        let log = rig.run(19.0, 10.0);
        assert_eq!([log.damage_to(target) > 0.0, !log.all("fire").is_empty()], [high; 2]);
    }
}

#[test]
fn damage_slows_a_turret_and_a_ship_that_loses_a_gun_stops_firing_it() {
    let mut rig = Rig::space();
    let ship = rig.battery(&[Vec3::ZERO, v(0.0, 5.0, 0.0)], slug(), |turret| turret);
    ahead(&mut rig);
    rig.run(1.0, 60.0);
    for (part, integrity, expected) in
        [(0, 100.0, [40, 40]), (0, 50.0, [20, 40]), (0, 0.0, [0, 40]), (2, 25.0, [0, 10])]
    {
        rig.world.set_integrity(ship.part(part), integrity).unwrap();
        let fires = rig.run(4.0, 60.0).all("fire");
        for (y, expected) in [0.0, 5.0].into_iter().zip(expected) {
            let fired = fires.iter().filter(|fire| fire.position.y == y).count();
            assert!(fired.abs_diff(expected) <= expected.min(1), "{fired} for {expected}");
        }
    }
    rig.world.set_integrity(ship.part(2), 0.0).unwrap();
    assert!(rig.run(2.0, 60.0).all("fire").is_empty() && status(&rig, ship) == TurretStatus::Silenced);
}

#[test]
fn a_turret_follows_orders_and_the_hosts_word_on_who_is_hostile() {
    let mut rig = Rig::space();
    let ship = rig.battery(ONE, slug(), |turret| turret);
    let [near_by, far, friend] = [(THEIRS, 200.0, 0.0), (THEIRS, 600.0, 200.0), (OURS, 300.0, -200.0)]
        .map(|(team, x, z)| rig.ball(1.0, team, v(x, 0.0, z), Vec3::ZERO));
    rig.world.set_layers(far, 2).unwrap();
    let (free, mut hit) = (Orders::default(), |orders, peace: bool| {
        rig.world.set_hostile(OURS, THEIRS, !peace);
        rig.world.order_turret(ship.part(0), orders).unwrap();
        rig.run(1.0, 60.0);
        rig.run(0.3, 60.0).all("enter").first().map(body_of)
    });
    assert_eq!(hit(free, false), Some(near_by));
    assert_eq!(hit(free.mask(2), false), Some(far));
    assert_eq!(hit(free.target(friend), false), Some(friend));
    assert_eq!(hit(free.aim([3.0, 0.0, 1.0]), false), Some(far));
    assert_eq!(hit(free.aim([3.0, 0.0, -2.0]), false), None);
    assert_eq!(hit(free.hold_fire(true), false), None);
    assert_eq!(hit(free, true), None);
}

#[test]
fn a_turret_sets_each_fuze_for_the_meeting() {
    let (start, velocity) = (v(800.0, 300.0, -200.0), v(0.0, 0.0, 100.0));
    for fuze in [Fuze::timed(3.0), Fuze::barometric(0.0), Fuze::proximity(3.0, 30.0)] {
        let mut rig = Rig::space();
        rig.battery(ONE, slug().fuze(fuze).mask(1), |turret| turret.range_error(0.0));
        let target = rig.ball(1.0, THEIRS, start, velocity);
        rig.world.set_layers(target, if matches!(fuze.trigger, Trigger::Proximity { .. }) { 1 } else { 2 }).unwrap();
        // A fuze that was live all the way would burst beside this.
        rig.ball(1.0, OURS, v(80.0, 33.0, -10.0), Vec3::ZERO);
        let bursts = rig.run(2.0, 60.0).all("detonate");
        assert!(bursts.len() >= 10, "{fuze:?}");
        bursts.iter().for_each(|burst| near(burst.position, start + velocity * burst.time, 4.001));
    }
}

#[test]
fn impossible_turrets_are_refused() {
    let mut rig = Rig::space();
    let ship = rig.battery(ONE, slug(), |turret| turret);
    let turret = Turret::new(rig.world.add_ammo(slug()).unwrap(), 5.0);
    for (turret, field) in [
        (Turret::new(turret.ammo, 0.0), "rate"),
        (Turret::new(turret.ammo, 1e9), "rate"),
        (turret.clone().traverse([1.0, -1.0]), "traverse"),
        (turret.clone().traverse([-4.0, 4.0]), "traverse"),
        (turret.clone().elevation([0.0, 2.0]), "elevation"),
        (turret.clone().slew(f64::NAN), "slew"),
        (turret.clone().range(0.0), "range"),
        (turret.clone().range_error(-0.1), "range_error"),
    ] {
        refused(rig.world.add_turret(ship.part(0), turret), field);
    }
    refused(rig.world.order_turret(ship.part(0), Orders::default().aim(Vec3::ZERO)), "aim");
    refused(rig.world.order_turret(ship.part(0), Orders::default().target(ship)), "target");
    assert!(rig.world.add_turret(ship.part(9), turret).is_err() && rig.world.remove_turret(ship.part(1)).is_err());
}

#[test]
fn a_turret_with_no_solution_says_so_and_fires_by_its_next_choice_once_there_is_one() {
    let mut rig = Rig::space();
    let ship = rig.battery(ONE, slug(), |turret| turret);
    let target = rig.ball(1.0, THEIRS, v(100.0, 0.0, 0.0), Vec3::X * 2000.0);
    for _ in 0..20 {
        assert!(rig.run(1.0 / 60.0, 60.0).0.is_empty());
        assert_eq!(status(&rig, ship), TurretStatus::NoSolution);
    }
    rig.world.set_velocity(target, Vec3::ZERO, Vec3::ZERO).unwrap();
    assert!(!rig.run(14.0 / 60.0, 60.0).all("fire").is_empty());
}

/// A world that took it would write snapshots that no world reads.
#[test]
fn stale_ammunition_is_refused_even_where_a_weapon_takes_its_place() {
    let mut rig = Rig::space();
    let (ship, ammo) = (rig.ball(1.0, OURS, Vec3::ZERO, Vec3::ZERO), rig.world.add_ammo(slug()).unwrap());
    let weapon = rig.world.add_weapon(Weapon::new(ammo, Action::Automatic, 5.0)).unwrap();
    let added = rig.world.add_turret(ship.part(0), Turret::new(AmmoId::from_bits(9).unwrap(), 5.0).weapon(weapon));
    Snapshot::from_bytes(&rig.world.snapshot().to_bytes()).unwrap();
    assert!(matches!(added, Err(Error::Stale { .. })));
}

#[test]
fn an_order_to_hold_fire_puts_out_a_beam_while_the_turret_turns() {
    let mut rig = Rig::space();
    let ship = rig.battery(&[Vec3::ZERO], slug().travel(Travel::Beam(10.0)), |turret| turret.slew(0.5));
    rig.world.order_turret(ship.part(0), Orders::default().aim(Vec3::X)).unwrap();
    rig.run(0.5, 60.0);
    assert!(rig.world.beams().count() > 0);
    rig.world.order_turret(ship.part(0), Orders::default().aim(Vec3::Z).hold_fire(true)).unwrap();
    rig.run(0.1, 60.0);
    assert_eq!((rig.world.turret(ship.part(0)).unwrap().status, rig.world.beams().count()), (TurretStatus::Slewing, 0));
}
