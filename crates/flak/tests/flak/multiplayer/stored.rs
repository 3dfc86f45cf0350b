//! Files that each release wrote, which every later version must open whole.
//!
//! They are never written again once released. If a change makes one fail, give the new field a default, or migrate.
//! Before a release, `FLAK_STORE=1` writes that version's, to be added to `RELEASES`.

use super::everything::{Everything, exercise};
use super::tree::{Node, Tree};
use super::*;
use std::collections::BTreeMap;

/// Each with the number of shooters and of turrets in its world.
const RELEASES: [(&str, usize, usize); 2] = [("0.1.0", 2, 2), ("0.2.0", 3, 4)];

fn path(release: &str, extension: &str) -> String {
    format!("{}/tests/flak/multiplayer/stored/{release}.{extension}", env!("CARGO_MANIFEST_DIR"))
}

/// Every number, text and truth in a file, by its path.
fn leaves(bytes: &[u8]) -> BTreeMap<String, Vec<Node>> {
    let mut leaves = BTreeMap::<_, Vec<_>>::new();
    Tree::new(bytes).root.visit("", &mut |path, node| {
        if !matches!(node, Node::List(_) | Node::Record(..)) {
            leaves.entry(path.to_owned()).or_default().push(node.clone());
        }
    });
    leaves
}

/// All that an old file holds is in what this version makes of it. A field that is dropped on purpose is listed here.
fn assert_kept(old: &[u8], new: &[u8]) {
    // A part's velocity and spin in a past step follow from its poses, which are kept.
    const DROPPED: [&str; 4] = [
        "/Store.runs",
        "/State.radius",
        "Tick.moves[]/Part.motion/Motion.velocity",
        "Tick.moves[]/Part.motion/Motion.spin",
    ];
    let new = leaves(new);
    for (path, old) in leaves(old).iter().filter(|(path, _)| !DROPPED.iter().any(|dropped| path.contains(dropped))) {
        assert!(new.get(path) == Some(old), "{path} is lost or changed");
    }
}

#[test]
fn the_files_of_every_release_open_whole() {
    if std::env::var_os("FLAK_STORE").is_some() {
        let Everything { world, shooter } = Everything::new();
        let (snapshot, weapon) = (world.snapshot(), world.save_weapon(shooter).unwrap());
        let files =
            [snapshot.to_bytes(), snapshot.to_bytes_sharing(&snapshot), weapon.to_bytes(), world.recording().unwrap()];
        for (extension, bytes) in
            ["flaksnapshot", "shared.flaksnapshot", "flakweapon", "flakreplay"].into_iter().zip(files)
        {
            std::fs::write(path(env!("CARGO_PKG_VERSION"), extension), bytes).unwrap();
        }
    }
    assert!(RELEASES.iter().any(|release| release.0 == env!("CARGO_PKG_VERSION")), "store this version's files");
    for (release, shooters, turrets) in RELEASES {
        let read = |extension| std::fs::read(path(release, extension)).unwrap();
        let (snapshot, mut world) = (Snapshot::from_bytes(&read("flaksnapshot")).unwrap(), World::new(0));
        assert_kept(&read("flaksnapshot"), &snapshot.to_bytes());
        assert!(leaves(&read("flaksnapshot")).keys().any(|path| path.ends_with("/Watch.shell")));
        let shared = Snapshot::from_bytes_sharing(&read("shared.flaksnapshot"), &snapshot).unwrap();
        assert_eq!(shared.difference(&snapshot), None);
        world.restore(&snapshot);
        close(world.time(), 24.0 * TICK, 1e-12);
        assert_eq!(
            (world.shooters().count(), world.turrets().count(), world.missiles().count()),
            (shooters, turrets, 1)
        );

        let weapon = SavedWeapon::from_bytes(&read("flakweapon")).unwrap();
        assert_kept(&read("flakweapon"), &weapon.to_bytes());
        let shooter = world.shooters().next().unwrap().id;
        world.restore_weapon(shooter, weapon).unwrap();
        exercise(&mut world);

        let (replay, mut ticks) = (Replay::from_bytes(read("flakreplay")).unwrap(), 0);
        let mut playback = replay.play();
        let mut times = Vec::new();
        while playback.step() {
            times.extend(playback.events().iter().map(|event| Node::Float(event.time)));
            ticks += 1;
        }
        assert_eq!((ticks, replay.labels().map(|(_, name)| name).collect::<Vec<_>>()), (24, vec!["cart"]));
        assert!(times.len() > 100 && leaves(&read("flakreplay"))["[][]/Tick.events[]/Event.time"] == times);
    }
}
