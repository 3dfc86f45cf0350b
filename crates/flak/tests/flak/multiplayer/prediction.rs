use super::*;

/// Two walls that shots glance between.
fn alley() -> Rig {
    let mut rig = Rig::with(Environment::default());
    rig.world.keep_history(0.5).unwrap();
    let brick = Material::absorb().ricochet(Ricochet::new(0.3).drop_off(0.1).scatter(0.1));
    for z in [-2.0, 2.0] {
        rig.put(cuboid(400.0, 50.0, 0.2), brick.clone(), [0.0, 0.0, z]);
    }
    rig
}

#[test]
fn a_key_gives_a_shot_the_same_id_spread_and_ricochets_whatever_else_was_fired() {
    let fly = |others: u32, key| {
        let mut rig = alley();
        let shot = Shot::new(rig.shot(ball()).ammo, Vec3::ZERO, [1.0, 0.0, 0.1]).spread(0.02);
        (0..others).for_each(|_| _ = rig.world.fire(shot).unwrap());
        let id = rig.world.fire(shot.key(key)).unwrap();
        assert_eq!(rig.world.fire(shot).unwrap().to_bits(), u64::from(others) + 1);
        let mut log = rig.run(0.5, 60.0);
        log.0.retain(|event| event.projectile.unwrap().id == id);
        log.0
    };
    for key in [0, 1, 1 << 51, u64::MAX] {
        assert!(fly(0, key) == fly(5, key) && fly(0, key)[0].kind != fly(0, key ^ 2)[0].kind);
    }
    assert!(!Log(fly(0, 1)).all("ricochet").is_empty());
}

#[test]
fn a_key_is_refused_while_its_shot_is_in_the_world_and_can_then_be_used_again() {
    let mut rig = Rig::space();
    let shot = rig.shot(ball().fuze(Fuze::timed(0.05)));
    for _ in 0..3 {
        let ids = [shot.key(9), shot, shot.key(4).delay(0.01), shot.key(7), shot].map(|it| rig.world.fire(it).unwrap());
        let hash = rig.world.state_hash();
        assert_eq!(rig.world.fire(shot.key(4)).unwrap_err().field(), Some("key"));
        assert_eq!(rig.world.state_hash(), hash);
        [ids[1], ids[3]].into_iter().for_each(|id| rig.world.remove_projectile(id).unwrap());
        assert_eq!(rig.run(0.1, 60.0).all("detonate").len(), 3);
    }
}

#[test]
fn a_shot_for_show_does_all_but_harm_and_push() {
    let shell =
        ball().fuze(Fuze::contact(0.001)).fragments(Fragments::new(200, 0.002, 900.0)).blast(Blast::new(9.0, 5.0, 5.0));
    let [real, shown] = [false, true].map(|for_show| {
        let mut rig = Rig::space();
        let plate = rig.add(cuboid(0.05, 9.0, 9.0), pine().spall(Spall::new(3, 0.0002)), |it| {
            it.pose([9.0, 0.0, 0.0]).health(1e6)
        });
        rig.fire(shell.clone(), |shot| shot.for_show(for_show));
        let (mut events, mut pushes) = (Vec::new(), 0);
        for _ in 0..30 {
            events.extend(rig.run(TICK, 60.0).0);
            pushes += rig.world.requests().len();
        }
        (events, pushes, rig.world.body(plate).unwrap().health.unwrap())
    });
    assert!(real.1 > 10 && real.2 < 1e6);
    assert!(real.0.iter().filter(|event| event.kind.name() != "damage").eq(&shown.0));
    assert_eq!((shown.1, shown.2), (0, 1e6));
}

/// An automatic shotgun in the alley.
fn armed(netplay: Netplay) -> (Rig, ShooterId) {
    let mut rig = alley();
    let ammo = rig.shot(ball().lifetime(0.4).pellets(Pellets::new(2, 0.01))).ammo;
    let weapon = rig.world.add_weapon(Weapon::new(ammo, Action::Automatic, 13.0).accuracy(0.02).magazine(30)).unwrap();
    let shooter = rig.world.add_shooter(Shooter::new(weapon, Aim::new(Vec3::ZERO, [1.0, 0.0, 0.1])).key(5)).unwrap();
    rig.world.set_netplay(shooter, netplay).unwrap();
    (rig, shooter)
}

#[test]
fn a_burst_that_reaches_the_server_100_ms_late_has_the_clients_spread_and_ricochets() {
    let (mut client, shooter) = armed(Netplay::default().for_show(true));
    let (mut server, _) = armed(Netplay::default().rewind(0.1));
    // The release is sent with the pull, as a host that sends each shot would have it.
    for (input, time) in [(Input::Pull, 0.2), (Input::Release, 0.7)] {
        client.world.operate(shooter, input, time).unwrap();
    }
    server.run(0.3, 60.0);
    for (input, time) in [(Input::Pull, 0.2), (Input::Release, 0.7)] {
        server.world.operate(shooter, input, time - 0.3).unwrap();
    }
    let [mut predicted, mut real] = [client.run(1.3, 60.0).0, server.run(1.0, 60.0).0];
    real.retain(|event| event.kind.name() != "damage");
    [&mut predicted, &mut real].into_iter().for_each(|events| events.sort_by_key(|event| event.id));
    assert_eq!((Log(real.clone()).all("fire").len(), predicted.len()), (14, real.len()));
    assert!(Log(real.clone()).all("ricochet").len() > 10);
    for (predicted, real) in predicted.iter().zip(&real) {
        assert_eq!((predicted.id, predicted.kind.name()), (real.id, real.kind.name()));
        assert!(!matches!(real.kind, EventKind::Fire { discharge: None, .. }));
        near(predicted.position, real.position, 1e-6);
    }
}

#[test]
fn a_restored_weapon_goes_on_as_the_servers_does_and_fires_nothing_twice() {
    let [(mut client, shooter), (mut server, _)] = [(); 2].map(|()| armed(Netplay::default()));
    // The client has not heard that the server gave it a short magazine.
    server.world.operate(shooter, Input::InsertMagazine { ammo: None, rounds: Some(9) }, 0.0).unwrap();
    for world in [&mut client.world, &mut server.world] {
        world.operate(shooter, Input::Pull, 0.1).unwrap();
    }
    server.run(0.3, 60.0);
    let bytes = server.world.save_weapon(shooter).unwrap().to_bytes();
    let turned = Aim::new(Vec3::ZERO, [1.0, 0.1, 0.0]);
    server.world.aim(shooter, turned, 0.1).unwrap();
    server.run(0.2, 60.0);
    client.world.aim(shooter, turned, 0.4).unwrap();
    let before = client.run(0.5, 60.0).all("fire").len();

    client.world.restore_weapon(shooter, SavedWeapon::from_bytes(&bytes).unwrap()).unwrap();
    client.world.aim(shooter, turned, -0.1).unwrap();
    let [predicted, real] = [&mut client, &mut server].map(|rig| rig.run(1.0, 60.0).all("fire"));
    assert!(predicted == real && !real.is_empty());
    let [ours, theirs] = [client, server].map(|rig| rig.world.shooter(shooter).unwrap());
    assert_eq!((ours.fired, ours.magazine, ours.aim), (theirs.fired, Some(0), theirs.aim));
    assert_eq!(before + predicted.len(), 2 * theirs.fired as usize);
}

#[test]
fn a_weapon_that_makes_no_sense_in_a_world_is_refused_and_an_old_one_lets_go_of_its_trigger() {
    let (mut rig, shooter) = armed(Netplay::default());
    rig.world.operate(shooter, Input::Pull, 0.0).unwrap();
    rig.run(0.1, 60.0);
    let old = rig.world.save_weapon(shooter).unwrap();
    rig.world.step(60.0).unwrap();
    let (mut fresh, _) = armed(Netplay::default());
    let later = rig.world.save_weapon(shooter).unwrap();
    assert_eq!(fresh.world.restore_weapon(shooter, later).unwrap_err().field(), Some("saved"));
    let ammo = Some(fresh.shot(ball()).ammo);
    fresh.world.operate(shooter, Input::SetReserve { ammo, rounds: 1 }, 1.0).unwrap();
    let foreign = fresh.world.save_weapon(shooter).unwrap();
    assert!(matches!(rig.world.restore_weapon(shooter, foreign), Err(Error::Stale { .. })));

    rig.world.restore_weapon(shooter, old).unwrap();
    assert!(rig.run(1.0, 60.0).all("fire").is_empty());
    assert_eq!(rig.world.shooter(shooter).unwrap().fired, 2);
}

#[test]
fn a_rollback_across_a_spawn_or_a_despawn_keeps_every_handle_right() {
    for mut dice in rounds(30).map(Dice::new) {
        let (mut rig, _) = armed(Netplay::default());
        let (part, weapon) = (rig.part(cuboid(1.0, 1.0, 1.0), pine()), rig.world.shooters().next().unwrap().weapon);
        // What the host knows: each live thing by its own number, and the handles of the dead.
        type Known = (Vec<(u64, BodyId, ShooterId, TaskId)>, Vec<(BodyId, ShooterId, TaskId)>);
        let act = |world: &mut World, (live, dead): &mut Known, user: u64| {
            if live.is_empty() || !user.is_multiple_of(3) {
                let body =
                    world.add_body(Body::new([part.clone()]).pose([9.0 * user as f64, 90.0, 0.0]).user(user)).unwrap();
                let shooter = Shooter::new(weapon, Aim::new(Vec3::ZERO, Vec3::X)).source(body).user(user);
                live.push((
                    user,
                    body,
                    world.add_shooter(shooter).unwrap(),
                    world.add_task(Task::every(9.0, 99.0)).unwrap(),
                ));
            } else {
                let (_, body, shooter, task) = live.swap_remove(user as usize % live.len());
                world.remove_body(body).and(world.remove_shooter(shooter)).and(world.remove_task(task)).unwrap();
                dead.push((body, shooter, task));
            }
            world.step(TICK).unwrap();
        };
        let (mut known, mut past) = (Known::default(), Vec::new());
        for user in 1..40 {
            past.push((rig.world.snapshot(), known.clone(), user));
            act(&mut rig.world, &mut known, user);
            // Another future is played in between, as after a wrong guess.
            let from = dice.below(past.len());
            let saved = if dice.chance(0.5) {
                past[from].0.clone()
            } else {
                Snapshot::from_bytes(&past[from].0.to_bytes()).unwrap()
            };
            rig.world.restore(&saved);
            act(&mut rig.world, &mut past[from].1.clone(), 1000 + user);
            rig.world.restore(&saved);
            let mut again = past[from].1.clone();
            past[from..].iter().for_each(|&(_, _, user)| act(&mut rig.world, &mut again, user));
            assert_eq!(again, known);
            for &(user, body, shooter, _) in &known.0 {
                let hit =
                    rig.world.cast_ray(Ray::new([9.0 * user as f64, 99.0, 0.0], -Vec3::Y, 20.0)).unwrap().unwrap();
                assert_eq!((hit.target.part.body(), hit.target.body_user), (body, user));
                assert_eq!(rig.world.shooter(shooter).map(|it| (it.user, it.source)), Ok((user, Some(body))));
            }
            for &(body, shooter, task) in &known.1 {
                assert!(
                    rig.world.body(body).is_err()
                        && rig.world.shooter(shooter).is_err()
                        && rig.world.remove_task(task).is_err()
                );
            }
            assert_eq!(rig.world.bodies().count(), 2 + known.0.len());
        }
    }
}
