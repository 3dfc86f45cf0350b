use super::*;

#[test]
fn friendly_fire_hurts_is_blocked_or_passes_for_shots_fragments_and_blast() {
    let kinds = [
        ball(),
        ball().fuze(Fuze::timed(0.02)).fragments(Fragments::new(500, 0.002, 900.0)),
        ball().fuze(Fuze::timed(0.02)).blast(Blast::new(30.0, 0.0, 100.0)),
    ];
    let rules = [
        (FriendlyFire::Hurt, [true, false]),
        (FriendlyFire::Block, [false, false]),
        (FriendlyFire::Pass, [false, true]),
    ];
    for (ammo, rate) in kinds.into_iter().flat_map(|ammo| RATES.map(|rate| (ammo.clone(), rate))) {
        for (rule, expected) in rules {
            let mut rig = Rig::space();
            rig.world.set_friendly_fire(rule);
            let [source, friend, enemy] = [(-900.0, 1), (10.0, 1), (12.0, 2)].map(|(x, team)| {
                rig.add(cuboid(0.5, 400.0, 400.0), Material::absorb(), |body| {
                    body.pose([x, 0.0, 0.0]).team(team).health(1e9)
                })
            });
            rig.fire(ammo.clone(), |shot| shot.source(source));
            let log = rig.run(0.5, rate);
            assert_eq!(
                [friend, enemy].map(|body| log.damage_to(body) > 0.0),
                expected,
                "{rule:?} at {rate} Hz: {ammo:?}"
            );
        }
    }
}

#[test]
fn a_turret_stops_firing_at_a_body_that_has_joined_its_side() {
    let mut rig = Rig::space();
    let [gun, other] = [(0.0, 1), (40.0, 2)].map(|(x, team)| {
        rig.add(Shape::sphere(0.5).unwrap(), Material::absorb(), |body| body.team(team).health(1e6).pose([x, 0.0, 0.0]))
    });
    let ammo = rig.world.add_ammo(ball()).unwrap();
    rig.world.add_turret(gun.part(0), Turret::new(ammo, 5.0)).unwrap();
    for (team, fires) in [(2, true), (1, false), (3, true)] {
        rig.world.set_team(other, team).unwrap();
        assert_eq!(!rig.run(2.0, 60.0).all("fire").is_empty(), fires, "team {team}");
        survives_a_save(&mut rig.world);
    }
}

#[test]
fn a_ray_passes_the_bodies_and_teams_that_it_ignores() {
    let mut rig = Rig::space();
    let [first, ..] = [1, 2, 3].map(|team| {
        rig.add(cuboid(1.0, 1.0, 1.0), Material::absorb(), |body| {
            body.team(team).pose([2.0 * f64::from(team), 0.0, 0.0])
        })
    });
    let hit = rig.world.cast_ray_ignoring(Ray::new(Vec3::ZERO, Vec3::X, 9.0), &[first], &[2]).unwrap();
    assert_eq!(hit.unwrap().distance, 5.5);
}
