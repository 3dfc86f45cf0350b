//! The player's settings, and their file.

use bevy::prelude::*;
use bevy_flak::prelude::*;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub reduce_flashes: bool,
    /// These go from 0 to 1.
    pub kick: f32,
    pub distortion: f32,
    pub volume: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { reduce_flashes: false, kick: 1.0, distortion: 1.0, volume: 0.8 }
    }
}

impl Settings {
    /// A file that cannot be read may have asked for fewer flashes, so it is taken to.
    fn read(path: &Path) -> Self {
        let parse = |text: String| Ok(serde_json::from_str::<Self>(text.trim_start_matches('\u{feff}'))?);
        match fs::read_to_string(path).and_then(parse) {
            Ok(read) => {
                let [kick, distortion, volume] = [read.kick, read.distortion, read.volume].map(|it| it.clamp(0.0, 1.0));
                Self { kick, distortion, volume, ..read }
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::default(),
            Err(error) => {
                error!("cannot read {}, so Reduce flashes is on: {error}", path.display());
                Self { reduce_flashes: true, ..default() }
            }
        }
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let draft = path.with_extension("draft");
        fs::write(&draft, serde_json::to_string_pretty(self)? + "\n")?;
        fs::rename(draft, path)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Settings>().add_systems(Update, apply.run_if(resource_changed::<Settings>));
}

pub fn keep_on_disk(app: &mut App) {
    let Some(path): Option<PathBuf> = dirs::config_dir().map(|folder| folder.join("flak-sandbox/settings.json")) else {
        return warn!("there is no folder for settings, so they will not be saved");
    };
    let mut saved = Settings::read(&path);
    app.insert_resource(saved).add_systems(Last, move |settings: Res<Settings>| {
        if *settings != saved {
            saved = *settings;
            saved.write(&path).unwrap_or_else(|error| error!("cannot save {}: {error}", path.display()));
        }
    });
}

fn apply(settings: Res<Settings>, mut camera: Single<&mut FlakCamera>, mut volumes: ResMut<Volumes>) -> Result {
    let mut feel = *camera.settings();
    feel.comfort.reduce_flashes = settings.reduce_flashes;
    (feel.comfort.kick, feel.comfort.distortion) = (settings.kick.into(), settings.distortion.into());
    volumes.master = settings.volume;
    Ok(camera.set_settings(feel)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_come_back_and_a_broken_file_reduces_flashes() {
        let folder = std::env::temp_dir().join(format!("flak-sandbox-{}", std::process::id()));
        let path = folder.join("settings.json");
        assert_eq!(Settings::read(&path), Settings::default());
        let own = Settings { reduce_flashes: true, kick: 0.25, ..default() };
        own.write(&path).unwrap();
        assert_eq!(Settings::read(&path), own);
        fs::write(&path, "\u{feff}{\"kick\": 7, \"later\": 1}").unwrap();
        assert_eq!(Settings::read(&path), Settings::default());
        fs::write(&path, "{\"reduce_fla").unwrap();
        assert!(Settings::read(&path).reduce_flashes);
        fs::remove_dir_all(folder).unwrap();
    }
}
