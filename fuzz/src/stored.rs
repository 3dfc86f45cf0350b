//! Snapshots, saved weapons and replays.

use flak::{Ray, Replay, SavedWeapon, Snapshot, Vec3, World};
use flak_scenario::Player;

/// With the right length and checksum, which no mutation would find.
fn sealed(bytes: &[u8]) -> Vec<u8> {
    let (mut file, length) = (bytes.to_vec(), bytes.len());
    if length >= 26 {
        file[14..22].copy_from_slice(&(length as u64).to_le_bytes());
        let checksum = crc32fast::hash(&file[..length - 4]);
        file[length - 4..].copy_from_slice(&checksum.to_le_bytes());
    }
    file
}

/// A saved weapon is tried on the shooters of a sound snapshot.
pub fn snapshot(bytes: &[u8]) {
    const SOUND: &[u8] = include_bytes!("../../crates/flak/tests/flak/multiplayer/stored/0.1.0.flaksnapshot");
    let bytes = sealed(bytes);
    let weapon = SavedWeapon::from_bytes(&bytes).ok();
    let Ok(snapshot) = Snapshot::from_bytes(if weapon.is_some() { SOUND } else { &bytes }) else { return };
    let mut world = World::new(0);
    world.restore(&snapshot);
    let first = world.shooters().next();
    if let Some((shooter, weapon)) = first.zip(weapon) {
        _ = world.restore_weapon(shooter.id, weapon);
    }
    for dt in [1.0 / 60.0, 0.0, 0.1] {
        _ = world.cast_ray(Ray::new(Vec3::ZERO, Vec3::X, 100.0));
        _ = [world.projectiles().count(), world.turrets().count(), world.items().count(), world.clouds().count()];
        world.step(dt).expect("a world that loads can be stepped");
    }
}

pub fn replay(bytes: &[u8]) {
    let Ok(replay) = Replay::from_bytes(sealed(bytes)) else { return };
    assert_eq!(replay.compare(&replay), None);
    if let Ok(mut player) = Player::replay(&replay) {
        while !player.done() && player.step().is_ok() {}
    }
}
