//! The core's layers import only from those below them.

use std::path::{Path, PathBuf};

const LAYERS: [&str; 6] = ["base", "model", "collision", "ballistics", "systems", "world"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The paths in a file that leave its layer other than downward. It is `depth` modules below the crate's root.
fn faults(text: &str, layer: usize, depth: usize) -> Vec<String> {
    let lines = text.lines().map(|line| line.split("//").next().unwrap_or_default());
    let goes_down = |rest: &str| LAYERS[..=layer].iter().any(|below| rest.starts_with(below));
    // A name at the root could be of any layer, so only paths through a layer are allowed.
    let is_sound =
        |line: &&str| line.split("crate::").skip(1).all(goes_down) && !line.contains(&"super::".repeat(depth));
    lines.filter(|line| !is_sound(line)).map(str::to_owned).collect()
}

#[test]
fn no_import_runs_upward() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(std::fs::read_dir(&root).unwrap().count(), LAYERS.len() + 1, "there is `lib.rs`, and the layers");
    for (layer, name) in LAYERS.into_iter().enumerate() {
        for path in sources(&root.join(name)) {
            let depth = path.strip_prefix(&root).unwrap().iter().count() - usize::from(path.ends_with("mod.rs"));
            let faults = faults(&std::fs::read_to_string(&path).unwrap(), layer, depth);
            assert!(faults.is_empty(), "{}: {faults:#?}", path.display());
        }
    }
}

#[test]
fn each_way_up_is_found() {
    for line in ["use crate::world::World;", "let ammo = crate::Ammo::default();", "use super::super::systems::Gun;"] {
        assert_eq!(faults(line, 2, 2), [line]);
    }
    assert!(faults("use crate::base::Vec3; // see crate::World", 2, 2).is_empty());
}
