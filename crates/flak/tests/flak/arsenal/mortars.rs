//! How a turret sets the fuze of a shell that has a payload.

use super::*;

/// The ground is well above sea level, so that an altitude is not a height over the target.
const GROUND: f64 = 300.0;
const TARGET: Vec3 = Vec3::new(120.0, GROUND + 1.0, 0.0);

/// A shell's burst.
struct Opening {
    /// From firing.
    seconds: f64,
    /// From the target.
    at: Vec3,
    climb: f64,
}

/// Has a mortar fire cluster shells for 10 s. Returns where each opened, and where the bomblets burst, from the target.
fn bombard(fuze: Fuze, rate: f64, change: impl Fn(Turret) -> Turret) -> (Vec<Opening>, Vec<Vec3>) {
    let mut rig = Rig::with(Environment::default());
    rig.add(cuboid(2000.0, 2.0, 2000.0), Material::absorb(), |body| body.pose([0.0, GROUND - 1.0, 0.0]));
    let gun = rig.add(cuboid(0.1, 0.1, 0.1), Material::absorb(), |body| body.team(1).pose([0.0, GROUND + 1.0, 0.0]));
    rig.enemy(1.0, TARGET, 1e9);
    let bomblet = rig.world.add_ammo(Ammo::new(0.3, 0.04, 8.0).fuze(Fuze::contact(0.0))).unwrap();
    let shell = Ammo::new(4.0, 0.081, 45.0).fuze(fuze).payload(Payload::new(bomblet, 12).cone(PI).inherit(1.0));
    let shell = rig.world.add_ammo(shell).unwrap();
    let mortar = Turret::new(shell, 4.0).high_arc(true).spread(1f64.to_radians());
    rig.world.add_turret(gun.part(0), change(mortar)).unwrap();
    let mut log = rig.run(10.0, rate);
    rig.world.remove_turret(gun.part(0)).unwrap();
    log.0.extend(rig.run(12.0, rate).0);

    let (shots, bursts) = (log.all("fire"), log.all("detonate"));
    assert!(shots.len() > 30);
    let opening = |shot: &Event| {
        let id = |event: &Event| event.projectile.unwrap().id;
        let burst = bursts.iter().find(|burst| id(burst) == id(shot)).expect("no shell is a dud");
        let EventKind::Detonate { velocity, .. } = burst.kind else { unreachable!() };
        Opening { seconds: burst.time - shot.time, at: burst.position - TARGET, climb: velocity.y }
    };
    let bomblets = bursts.iter().filter(|burst| burst.projectile.unwrap().ammo == bomblet);
    (shots.iter().map(opening).collect(), bomblets.map(|burst| burst.position - TARGET).collect())
}

#[track_caller]
fn assert_round_the_target(bomblets: &[Vec3]) {
    let middle = bomblets.iter().fold(Vec3::ZERO, |sum, &at| sum + at) / bomblets.len() as f64;
    assert!(middle.length() < 3.0 && bomblets.iter().all(|at| at.length() < 25.0), "{middle:?}");
}

#[test]
fn a_barometric_cluster_shell_opens_on_the_way_down_at_its_height_over_the_target() {
    let fuzes = [Fuze::barometric(20.0), Fuze::contact(0.0).or_barometric(20.0), Fuze::timed(9.5).or_barometric(20.0)];
    for (rate, fuze) in RATES.into_iter().flat_map(|rate| fuzes.map(|fuze| (rate, fuze))) {
        let (shells, bomblets) = bombard(fuze, rate, |mortar| mortar);
        for shell in &shells {
            close(shell.at.y, 20.0, 1e-6);
            assert!(shell.climb < 0.0);
        }
        assert_eq!(bomblets.len(), 12 * shells.len());
        assert_round_the_target(&bomblets);
    }
}

#[test]
fn one_that_never_gets_so_high_opens_past_the_top_of_its_arc() {
    // The high arc rises by 94 m, and the low one by 10 m.
    for (height, high_arc, least) in [(500.0, true, 80.0), (20.0, false, 3.0)] {
        let (shells, _) = bombard(Fuze::barometric(height), 60.0, |mortar| mortar.high_arc(high_arc));
        assert!(shells.iter().all(|shell| shell.climb < 0.0 && shell.at.y > least && shell.at.x > -60.0), "{height}");
    }
}

#[test]
fn a_timed_cluster_shell_opens_at_its_time_or_else_in_the_air_short_of_the_target() {
    for fuze in [Fuze::timed(1.0), Fuze::barometric(20.0).or_timed(1.0)] {
        bombard(fuze, 60.0, |mortar| mortar).0.iter().for_each(|shell| close(shell.seconds, 1.0, 1e-9));
    }
    for range_error in [0.0, 0.02] {
        let (shells, bomblets) = bombard(Fuze::timed(20.0), 60.0, |mortar| mortar.range_error(range_error));
        assert!(shells.iter().all(|shell| shell.climb < 0.0 && shell.at.y > 1.0 && shell.at.y < 50.0));
        assert_round_the_target(&bomblets);
    }
}
