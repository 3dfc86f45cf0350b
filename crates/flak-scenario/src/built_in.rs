//! The files that are compiled in: the catalogue and the built-in scenarios.

use std::io;
use std::path::Path;

pub(crate) const CATALOGUE: &[u8] = include_bytes!("../built-in/catalogue.toml");

pub(crate) const SCENARIOS: &[&str] =
    &["arsenal", "destroyer", "duel", "gunsmith", "knockback", "lumber", "range", "skirmish", "umbrella"];

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    match path.to_str() {
        Some("range.toml") => Ok(include_bytes!("../built-in/range.toml").into()),
        Some("destroyer.toml") => Ok(include_bytes!("../built-in/destroyer.toml").into()),
        Some("duel.toml") => Ok(include_bytes!("../built-in/duel.toml").into()),
        Some("umbrella.toml") => Ok(include_bytes!("../built-in/umbrella.toml").into()),
        Some("gunsmith.toml") => Ok(include_bytes!("../built-in/gunsmith.toml").into()),
        Some("knockback.toml") => Ok(include_bytes!("../built-in/knockback.toml").into()),
        Some("lumber.toml") => Ok(include_bytes!("../built-in/lumber.toml").into()),
        Some("skirmish.toml") => Ok(include_bytes!("../built-in/skirmish.toml").into()),
        Some("arsenal.toml") => Ok(include_bytes!("../built-in/arsenal.toml").into()),
        Some("hut.obj") => Ok(include_bytes!("../built-in/hut.obj").into()),
        _ => Err(io::ErrorKind::NotFound.into()),
    }
}
