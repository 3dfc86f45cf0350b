//! Scenarios, units and meshes. No file on disk can be reached from them.

use std::path::Path;

use flak::{BodyId, Vec3, World};
use flak_scenario::units::{self, Quantity::*};
use flak_scenario::{BuiltIn, Engine, Error, Player, Rigid, Scenario};

/// An engine in which nothing moves.
struct Still;

impl Engine for Still {
    fn add(&mut self, _: &World, _: BodyId, _: Option<&Rigid>) -> Result<(), Error> {
        Ok(())
    }

    fn advance(&mut self, _: &mut World, _: f64) {}

    fn carry_out(&mut self, _: &World) {}

    fn jump(&mut self, _: &World, _: BodyId) {}

    fn walk(&mut self, _: BodyId, _: Vec3, _: Option<Vec3>) {}

    fn duplicate(&self) -> Box<dyn Engine> {
        Box::new(Self)
    }
}

/// Plays the first ticks, unless the file asks for a battle that is rightly slow.
fn play(scenario: Result<Scenario, Error>) {
    let played = scenario.and_then(|mut scenario| {
        (scenario.threads, scenario.tick_rate) = (1, 10.0);
        let mut player = Player::with_engine(&scenario, Still)?;
        while !player.done() && player.tick() < 8 && scenario.shot_count() + (player.events().len() as u64) < 5000 {
            player.step()?;
        }
        Ok(())
    });
    assert!(played.err().is_none_or(|error| !error.to_string().is_empty()));
}

/// A first line of `# key=value` is also a change, as `flak sweep --vary` makes.
pub fn scenario(bytes: &[u8]) {
    let first = bytes.split(|&byte| byte == b'\n').next().and_then(|line| str::from_utf8(line).ok());
    let change = first.and_then(|line| line.strip_prefix("# ")?.split_once('='));
    play(Scenario::with_changes("fuzz.toml", bytes, BuiltIn, change.as_slice()));
}

pub fn units(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let simple = [Length, Mass, Time, Angle, Temperature, BallisticCoefficient, Number];
    for quantity in simple.into_iter().chain([Speed, Acceleration, Spin, Frequency, Density, Pressure, Force, Momentum])
    {
        assert!(units::parse(&text, quantity).ok().is_none_or(f64::is_finite));
    }
}

/// Shoots at a mesh, whole and split, and makes a unit of its bones.
fn mesh(name: &str, bytes: &[u8]) {
    let only_it = |path: &Path| match path == Path::new(name) {
        true => Ok(bytes.to_vec()),
        false => Err(std::io::ErrorKind::NotFound.into()),
    };
    let shapes = format!(
        "duration = 0.1
        body = [{{ shape.mesh = '{name}', material = 'pine' }}, {{ shape.mesh = '{name}', split = true, skin = 0.01 }}]
        shot = [{{ ammo = '7.62x51', from = [-3, 0.2, 0.2], direction = [1, 0, 0], count = 4, spread = 3 }}]"
    );
    for text in [shapes, format!("duration = 0.1\nbody = [{{ unit.skeleton = '{name}' }}]")] {
        play(Scenario::from_bytes("fuzz.toml", text.as_bytes(), only_it));
    }
}

/// A GLB gives the lengths of its parts, so they are set again here for one whose JSON has grown or shrunk.
pub fn gltf(bytes: &[u8]) {
    let mut bytes = bytes.to_vec();
    if let Some(kind @ 24..) = bytes.windows(4).position(|word| word == b"BIN\0").filter(|_| bytes.starts_with(b"glTF"))
    {
        for (at, length) in [(8, bytes.len()), (12, kind - 24)] {
            bytes[at..at + 4].copy_from_slice(&(length as u32).to_le_bytes());
        }
    }
    mesh("fuzz.gltf", &bytes);
}

pub fn obj(bytes: &[u8]) {
    mesh("fuzz.obj", bytes);
}
