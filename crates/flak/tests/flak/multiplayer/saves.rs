use super::everything::{Everything, exercise};
use super::tree::{Node, Tree, seal};
use super::*;
use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

fn loaded(bytes: &[u8]) -> Result<World, Error> {
    let mut world = World::new(0);
    world.restore(&Snapshot::from_bytes(bytes)?);
    Ok(world)
}

#[test]
fn a_world_with_everything_goes_on_from_its_bytes_as_it_would_have() {
    let mut world = Everything::new().world;
    for _ in 0..40 {
        let bytes = world.snapshot().to_bytes();
        let mut joiner = loaded(&bytes).unwrap();
        // The joiner hashes everything afresh, and the other only what has changed.
        assert_eq!(joiner.state_hash(), world.state_hash());
        assert_eq!(joiner.snapshot().difference(&world.snapshot()), None);
        [&mut world, &mut joiner].into_iter().for_each(|world| world.step(0.03).unwrap());
        assert!(joiner.events() == world.events() && joiner.requests() == world.requests());
        assert_eq!(joiner.snapshot().difference(&world.snapshot()), None);
    }
    let mut playback = Replay::from_bytes(world.recording().unwrap()).unwrap().play();
    while playback.step() {}
    assert_eq!((playback.divergence(), playback.world().state_hash()), (None, world.state_hash()));
}

#[test]
fn static_geometry_is_written_once_or_left_to_the_level() {
    let level = |crates: u32, height: f64| {
        let mut rig = Rig::space();
        let hills = Shape::heightfield(100, (0..10_000).map(|i| height * f64::from(i).sin()), [99.0, 99.0]).unwrap();
        (0..crates).for_each(|x| _ = rig.put(hills.clone(), pine(), [100.0 * f64::from(x), -9.0, 0.0]));
        rig
    };
    let (one, mut server) = (level(1, 1.0).world.snapshot().to_bytes().len(), level(20, 1.0));
    let start = server.world.snapshot();
    assert!(one > 80_000 && start.to_bytes().len() < one + 10_000);

    server.put(Shape::heightfield(2, [0.0; 4], [1.0, 1.0]).unwrap(), pine(), Vec3::ZERO);
    let bytes = server.world.snapshot().to_bytes_sharing(&start);
    assert!(bytes.len() < 10_000);
    let mut client = level(20, 1.0).world;
    let heights = |world: &World| match world.part(world.bodies().next().unwrap().id.part(0)).unwrap().shape.geometry()
    {
        Geometry::Heightfield { heights, .. } => heights.as_ptr(),
        _ => unreachable!(),
    };
    let before = heights(&client);
    client.restore(&Snapshot::from_bytes_sharing(&bytes, &client.snapshot()).unwrap());
    assert_eq!((client.state_hash(), heights(&client)), (server.world.state_hash(), before));
    for refused in
        [Snapshot::from_bytes(&bytes), Snapshot::from_bytes_sharing(&bytes, &level(20, 2.0).world.snapshot())]
    {
        assert!(matches!(refused, Err(Error::Unreadable { fault: Fault::OtherLevel, .. })));
    }
}

type Open = fn(&[u8]) -> Result<(), Error>;

/// A file of each format, and what opens it.
fn files() -> [(Vec<u8>, Open); 3] {
    let Everything { world, shooter } = Everything::new();
    [
        (world.snapshot().to_bytes(), |bytes| Snapshot::from_bytes(bytes).map(drop)),
        (world.recording().unwrap(), |bytes| Replay::from_bytes(bytes).map(drop)),
        (world.save_weapon(shooter).unwrap().to_bytes(), |bytes| SavedWeapon::from_bytes(bytes).map(drop)),
    ]
}

#[test]
fn a_cut_off_corrupt_newer_or_foreign_file_is_refused_with_its_cause() {
    let (files, mut dice) = (files(), Dice::new(0));
    for (index, (bytes, open)) in files.iter().enumerate() {
        let refused = |bytes: &[u8], expected: Fault, words: &str| match open(bytes) {
            Err(Error::Unreadable { fault, problem, .. }) => {
                assert!(fault == expected && problem.contains(words), "{problem}")
            }
            other => panic!("{other:?}"),
        };
        open(bytes).unwrap();
        for len in (0..40).chain([bytes.len() / 2, bytes.len() - 4, bytes.len() - 1]) {
            refused(&bytes[..len], Fault::CutOff, &format!("is cut off after {len} "));
        }
        for _ in 0..200 {
            let mut flipped = bytes.clone();
            flipped[22 + dice.below(bytes.len() - 22)] ^= 1 << dice.below(8);
            refused(&flipped, Fault::Corrupt, "its checksum is wrong");
        }
        refused(&[&bytes[..], b"\n"].concat(), Fault::Corrupt, "should have");
        let mut newer = bytes.clone();
        newer[8..14].copy_from_slice(&[99, 0, 2, 0, 3, 0]);
        seal(&mut newer);
        refused(&newer, Fault::Newer, "is from flak 99.2.3, which is newer");
        refused(b"format = 1", Fault::Foreign, "this is not a flak ");
        refused(&files[(index + 1) % 3].0, Fault::Foreign, ", not a ");
    }
}

#[test]
fn fields_may_be_moved_added_and_left_out() {
    let world = Everything::new().world;
    let mut tree = Tree::new(&world.snapshot().to_bytes());
    tree.root.visit("", &mut |_, node| {
        if let Node::Record(_, fields) = node {
            fields.retain(|(_, field)| *field != Node::Nothing && *field != Node::List(Vec::new()));
            fields.reverse();
            fields.insert(fields.len() / 2, ("since_dropped".to_owned(), Node::List(vec![Node::Float(1.5)])));
        }
    });
    assert_eq!(loaded(&tree.to_bytes()).unwrap().state_hash(), world.state_hash());

    tree.root.visit("", &mut |path, node| {
        if path.ends_with("/BodyState.health") {
            *node = Node::Float(-1.0);
        }
    });
    let problem = loaded(&tree.to_bytes()).unwrap_err().to_string();
    assert!(
        problem.starts_with("the snapshot is corrupt: in `bodies.slots[") && problem.contains("`health`"),
        "{problem}"
    );
}

#[test]
fn a_small_file_that_would_take_great_time_or_memory_is_refused() {
    let forged = |path: &str, forge: &dyn Fn(&mut Node)| {
        let mut tree = Tree::new(&World::new(0).snapshot().to_bytes());
        tree.root.visit("", &mut |at, node| {
            if at.ends_with(path) {
                forge(node);
            }
        });
        tree.to_bytes()
    };
    let refused = |bytes: &[u8], words: &str| {
        let problem = loaded(bytes).unwrap_err().to_string();
        assert!(problem.contains(words), "{problem}");
    };
    for name in ["sum".to_owned(), "n".repeat(limits::NAME + 1)] {
        let add = |clock: &mut Node| {
            let Node::Record(_, fields) = clock else { panic!() };
            fields.push((name.clone(), Node::Nothing));
        };
        refused(&forged("/State.clock", &add), "a name is too long or stands twice");
    }

    // A text of zeros becomes a list of nothings when the kind in its head, of five bytes, goes from 3 to 4.
    let mut bytes = forged("/Bodies.slots", &|slots| *slots = Node::Text("\0".repeat(40_000_000)));
    let zeros = bytes.windows(64).position(|run| run == [0; 64]).unwrap();
    bytes[zeros - 5] += 1;
    seal(&mut bytes);
    refused(&bytes, "40000000 empty slots");
}

#[test]
fn a_replay_that_names_a_hash_twice_is_refused() {
    let mut world = World::new(0);
    world.start_recording();
    let mut tree = Tree::new(&world.recording().unwrap());
    tree.root.visit("", &mut |path, node| {
        if path.ends_with("/Start.hashed[]") {
            *node = Node::Text("bodies".to_owned());
        }
    });
    assert!(Replay::from_bytes(tree.to_bytes()).unwrap_err().to_string().contains("stands twice"));
}

#[test]
fn an_old_replay_shows_its_recorded_events_and_finds_its_way_back_when_the_simulation_has_changed() {
    let mut rig = Rig::with(Environment::default());
    let shot = rig.shot(ball().lifetime(0.1));
    rig.world.start_recording();
    let mut events = Vec::new();
    for _ in 0..400 {
        rig.world.fire(shot).unwrap();
        events.extend(rig.run(TICK, 60.0).0);
    }
    // To the replay, a world that starts with other gravity is a changed simulation.
    let mut tree = Tree::new(&rig.world.recording().unwrap());
    tree.root.visit("", &mut |path, node| {
        if path.contains("/Start.state") && path.ends_with("Environment.gravity") {
            *node = Node::List(vec![Node::Float(0.0); 3]);
        }
    });
    let (mut playback, mut shown) = (Replay::from_bytes(tree.to_bytes()).unwrap().play(), Vec::new());
    while playback.step() {
        shown.extend_from_slice(playback.events());
    }
    assert!(shown == events);
    let divergence = playback.divergence().unwrap();
    assert_eq!((divergence.tick, &divergence.what[..]), (1, "the state differs in `medium`, `flying`"));
    assert_eq!(playback.world().state_hash(), rig.world.state_hash());
}

/// What a forger might put in a value's place.
fn forgeries(node: &Node) -> Vec<Node> {
    match node {
        Node::Bool(is) => vec![Node::Bool(!is)],
        Node::Whole(number) => {
            [0, number.wrapping_add(1), 40, 65_535, u32::MAX.into(), u64::MAX].map(Node::Whole).into()
        }
        Node::Float(_) => {
            [0.0, -1.0, 1e-300, 9e9, -9e9, 1e90, f64::MAX, f64::INFINITY, -f64::INFINITY].map(Node::Float).into()
        }
        Node::List(items) if !items.is_empty() => {
            let lists =
                [Vec::new(), items[1..].to_vec(), [&items[..], items].concat(), items.iter().rev().cloned().collect()];
            lists.map(Node::List).into()
        }
        Node::Record(..) => vec![Node::Nothing],
        Node::Shape(number) => vec![Node::Shape(0), Node::Shape(number + 1)],
        _ => Vec::new(),
    }
}

/// Forges one value of each path, or with `FLAK_SOAK` more, and has `play` use each file. A hang names its file too.
fn forge(bytes: Vec<u8>, one_in: usize, play: fn(&[u8])) {
    let (sender, receiver) = mpsc::channel();
    let forger = std::thread::spawn(move || {
        let (mut tree, mut places, mut count) = (Tree::new(&bytes), BTreeMap::<String, Vec<usize>>::new(), 0);
        tree.root.visit("", &mut |path, _| {
            places.entry(path.to_owned()).or_default().push(count);
            count += 1;
        });
        let mut failures = Vec::new();
        for mut dice in rounds(1).map(Dice::new) {
            for (path, places) in places.iter().filter(|(path, _)| path.contains('/')) {
                let place = places[dice.below(places.len())];
                let real = tree.root.nth(&mut { place }).unwrap().clone();
                for forged in forgeries(&real).into_iter().filter(|_| dice.below(one_in) == 0) {
                    let case = format!("{path} = {:.40}", format!("{forged:?}"));
                    sender.send(case.clone()).unwrap();
                    *tree.root.nth(&mut { place }).unwrap() = forged;
                    let bytes = tree.to_bytes();
                    failures.extend(std::panic::catch_unwind(|| play(&bytes)).is_err().then_some(case));
                }
                *tree.root.nth(&mut { place }).unwrap() = real;
            }
        }
        failures
    });
    let mut last = String::new();
    loop {
        match receiver.recv_timeout(Duration::from_secs(60)) {
            Ok(case) => last = case,
            Err(RecvTimeoutError::Timeout) => panic!("{last} hangs"),
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    let failures = forger.join().unwrap();
    assert!(!last.is_empty() && failures.is_empty(), "{failures:#?}");
}

fn play_snapshot(bytes: &[u8]) {
    loaded(bytes).iter_mut().for_each(exercise);
}

#[test]
fn no_forged_snapshot_makes_a_step_panic_or_hang() {
    forge(Everything::new().world.snapshot().to_bytes(), 12, play_snapshot);
}

#[test]
#[ignore = "slow"]
fn no_forged_snapshot_makes_a_step_panic_or_hang_whichever_value_is_forged() {
    forge(Everything::new().world.snapshot().to_bytes(), 1, play_snapshot);
}

#[test]
#[ignore = "slow"]
fn no_forged_replay_makes_playing_or_comparing_it_panic_or_hang() {
    forge(Everything::new().world.recording().unwrap(), 3, |bytes| {
        if let Ok(replay) = Replay::from_bytes(bytes) {
            let mut playback = replay.play();
            while playback.step() {}
            assert_eq!(replay.compare(&replay), None);
        }
    });
}

#[test]
fn bytes_changed_at_random_under_a_right_checksum_cause_no_panic() {
    for (bytes, open) in files() {
        for mut dice in rounds(150).map(Dice::new) {
            let mut bytes = bytes.clone();
            let place = 22 + dice.below(bytes.len() - 22);
            bytes[place] = dice.below(256) as u8;
            seal(&mut bytes);
            if let Err(error) = open(&bytes) {
                assert!(
                    matches!(error, Error::Unreadable { fault: Fault::Corrupt | Fault::OtherLevel, .. }),
                    "{error}"
                );
            }
        }
    }
}
