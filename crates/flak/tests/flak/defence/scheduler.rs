use super::*;

fn due(world: &World) -> Vec<u64> {
    let user = |request: &Request| if let Request::TaskDue { user, .. } = *request { Some(user) } else { None };
    world.requests().iter().filter_map(user).collect()
}

#[test]
fn a_hundred_umbrellas_that_start_together_scan_evenly_and_on_time() {
    for rate in [10.0, 20.0, 30.0, 60.0, 144.0, 240.0] {
        let mut rig = Rig::space();
        let ships: Vec<_> =
            (0..100).map(|i| rig.ball(5.0, OURS, v(f64::from(i) * 50.0, 0.0, 0.0), Vec3::ZERO)).collect();
        ships.iter().for_each(|&ship| _ = rig.world.add_umbrella(ship, Umbrella::default()).unwrap());
        let (mut last, mut counts) = ([(1, 0.0); 100], Vec::new());
        for _ in 0..5 * rate as u32 {
            rig.world.step(1.0 / rate).unwrap();
            let (now, mut count) = (rig.world.time(), 0);
            for (umbrella, (scans, time)) in rig.world.umbrellas().zip(&mut last) {
                assert!(now - *time <= 0.33 + 1e-9, "a deadline is missed at {rate} Hz");
                if umbrella.scans > *scans {
                    assert!(*scans == 1 || now - *time >= 0.25 - 1e-9, "a scan is early at {rate} Hz");
                    (count, *scans, *time) = (count + umbrella.scans - *scans, umbrella.scans, now);
                }
            }
            counts.push(count as f64);
        }
        let (mean, most) = (counts.iter().sum::<f64>() / counts.len() as f64, counts.into_iter().fold(0.0, f64::max));
        println!("{rate} Hz: mean {mean:.2}, most {most}");
        assert!(most <= 2.0 * mean, "{most} against a mean of {mean} at {rate} Hz");
    }
}

#[test]
fn every_task_runs_once_inside_its_window_whatever_the_load() {
    for mut dice in rounds(20).map(Dice::new) {
        let (mut world, dt) = (World::new(0), dice.between(0.004, 0.05));
        let windows: Vec<[f64; 2]> = (0..200)
            .map(|_| dice.between(0.0, 2.0))
            .collect::<Vec<_>>()
            .iter()
            .map(|&t| [t, t + dice.between(0.05, 1.0)])
            .collect();
        for (user, &[earliest, latest]) in (0..).zip(&windows) {
            world.add_task(Task::once(earliest, latest).cost(dice.between(0.1, 5.0)).user(user)).unwrap();
        }
        let mut done = Vec::new();
        while world.time() < 3.1 {
            world.step_with_load(dt, if dice.chance(0.5) { 1000.0 } else { 0.0 }).unwrap();
            for user in due(&world) {
                let [earliest, latest] = windows[user as usize];
                assert!((earliest - 1e-8..=latest + 1e-8).contains(&world.time()));
                done.push(user);
            }
        }
        done.sort_unstable();
        assert_eq!(done, (0..200).collect::<Vec<_>>());
    }
}

#[test]
fn tasks_are_put_off_on_the_hosts_busy_ticks() {
    let mut world = World::new(0);
    (0..60).for_each(|_| _ = world.add_task(Task::every(0.25, 0.5)).unwrap());
    let mut ran = [0, 0];
    for tick in 0..600 {
        let busy = tick % 4 == 3;
        world.step_with_load(1.0 / 60.0, if busy { 20.0 } else { 0.0 }).unwrap();
        ran[usize::from(busy)] += due(&world).len();
    }
    assert!(ran[0] >= 1200 && ran[1] == 0, "{ran:?}");
}

#[test]
fn a_removed_task_never_runs_and_a_bad_one_is_refused() {
    let mut world = World::new(0);
    let task = world.add_task(Task::once(0.0, 0.1)).unwrap();
    world.remove_task(task).unwrap();
    world.step(1.0).unwrap();
    assert!(due(&world).is_empty() && world.remove_task(task).is_err());
    refused(world.add_task(Task::once(2.0, 1.0)), "window");
    refused(world.add_task(Task::once(1.0, 2.0).cost(-1.0)), "cost");
    refused(world.step_with_load(0.1, f64::NAN), "load");
}

#[test]
fn a_handle_from_before_a_rollback_removes_no_task_of_flaks_own() {
    let mut rig = Rig::space();
    let start = rig.world.snapshot();
    let task = rig.world.add_task(Task::once(0.0, 0.1)).unwrap();
    rig.world.restore(&start);
    let ship = rig.battery(&[Vec3::ZERO], slug(), |turret| turret);
    let before = rig.world.state_hash();
    assert!(matches!(rig.world.remove_task(task), Err(Error::Stale { .. })));
    assert_eq!(rig.world.state_hash(), before);
    rig.world.remove_turret(ship.part(0)).unwrap();
}
