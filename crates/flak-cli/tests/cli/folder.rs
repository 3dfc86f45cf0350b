//! A scratch folder to run `flak` in.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A pistol ball and a pine fence.
pub const FENCE: &str = r#"format = 1
seed = 7
duration = 2
tick_rate = 60

[environment]
gravity = 9.80665
air = "standard"
wind = [0, 0, 0]

[material.pine]
response = "newton"
density = 500
ricochet = { half_angle = 8, drop_off = 2, scatter = 3 }

[ammo.ball]
mass = "8 g"
diameter = "9 mm"
length = "15 mm"
density = 11340
speed = 360
drag = { model = "G1", bc = 0.15 }

[[body]]
name = "fence"
at = [20, 0, 0]
shape = { box = [0.05, 2, 4] }
material = "pine"

[[shot]]
ammo = "ball"
from = [0, 0, 0]
toward = [20, 0, 0]
"#;

pub struct Folder(TempDir);

impl Folder {
    /// A folder that holds `a.toml`.
    pub fn with(scenario: &str) -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("a.toml", scenario);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    /// `flak` with these arguments, which hold no spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flak"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    pub fn stdout(&self, arguments: &str) -> String {
        succeeded(self.command(arguments).output().unwrap())
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.stdout(arguments)).unwrap()
    }

    pub fn events(&self, flags: &str) -> Vec<Value> {
        let lines = self.stdout(format!("run a.toml --events - {flags}").trim_end());
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// What it says when it refuses its input.
    pub fn refusal(&self, arguments: &str) -> String {
        refused(self.command(arguments).output().unwrap())
    }
}

pub fn succeeded(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn refused(output: Output) -> String {
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[track_caller]
pub fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_near(value: &Value, expected: f64, tolerance: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}

/// A file or a folder among the data that is not part of the project.
pub fn test_data(path: &str) -> std::path::PathBuf {
    let folder = std::env::var_os("FLAK_TEST_DATA").expect("set FLAK_TEST_DATA to the folder of test data");
    let path = std::path::Path::new(&folder).join(path);
    path.canonicalize().unwrap_or_else(|error| panic!("FLAK_TEST_DATA lacks {}: {error}", path.display()))
}
