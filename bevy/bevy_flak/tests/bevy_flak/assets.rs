use crate::rig::{Rig, named, near};
use bevy::asset::AssetLoadFailedEvent;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(Resource, Default)]
struct Failures(Vec<String>);

struct Game {
    rig: Rig,
    folder: PathBuf,
}

fn bolt(speed: u32) -> String {
    format!("[ammo.bolt]\nmass = 1\ndiameter = 0.1\nspeed = {speed}\n")
}

impl Game {
    fn new(name: &str, files: &[(&str, &str)]) -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::create_dir_all(folder.join("more")).unwrap();
        files.iter().for_each(|(name, text)| std::fs::write(folder.join(name), text).unwrap());
        let file_path = folder.to_str().unwrap().to_owned();
        let assets = AssetPlugin { file_path, watch_for_changes_override: Some(true), ..default() };
        let note = |mut failed: MessageReader<AssetLoadFailedEvent<FlakDefinitions>>, mut all: ResMut<Failures>| {
            all.0.extend(failed.read().map(|failure| failure.error.to_string()));
        };
        let rig = Rig::with(|app| {
            app.add_plugins((assets, DefinitionsPlugin::default()))
                .init_resource::<Failures>()
                .add_systems(Update, note)
        });
        Self { rig, folder }
    }

    fn load(&self, name: &'static str) -> Handle<FlakDefinitions> {
        self.rig.world().resource::<AssetServer>().load(name)
    }

    fn save(&self, name: &str, text: &str) {
        std::fs::write(self.folder.join(name), text).unwrap();
    }

    fn speed(&self, name: &str) -> Option<f64> {
        let flak = self.rig.world().resource::<Flak>();
        Some(flak.ammo(flak.ammo_named(name).ok()?).unwrap().speed)
    }

    fn failure(&self) -> Option<&String> {
        self.rig.world().resource::<Failures>().0.last()
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < Duration::from_secs(60), "it never happened: {:?}", self.failure());
            self.rig.update();
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

#[test]
fn a_saved_file_takes_effect_and_a_broken_one_leaves_the_last_good_definition() {
    let mut game = Game::new("reload", &[("guns.flak.toml", &bolt(50))]);
    let _handle = game.load("guns.flak.toml");
    game.until(|game| game.speed("bolt") == Some(50.0));
    let id = game.rig.flak().ammo_named("bolt").unwrap();
    game.rig.flak().fire(Shot::new(id, [0.0; 3], [1.0, 0.0, 0.0]).lifetime(3600.0)).unwrap();

    game.save("guns.flak.toml", &bolt(60).replace("speed", "sped"));
    game.until(|game| game.failure().is_some());
    let error = game.failure().unwrap();
    assert!(error.contains("guns.flak.toml:4") && error.contains("speed"), "{error}");
    assert_eq!(game.speed("bolt"), Some(50.0));

    game.save("guns.flak.toml", &bolt(70));
    game.until(|game| game.speed("bolt") == Some(70.0));
    assert_eq!(game.rig.flak().ammo_named("bolt").unwrap(), id);
    near(game.rig.flak().projectiles().next().unwrap().velocity.x, 50.0, 0.0);
}

#[test]
fn a_saved_file_binds_a_payload_to_ammunition_that_is_new() {
    let shell = |thrown: &str| {
        format!(
            "[ammo.ark]\nbase = '9mm'\nfuze = {{ kind = 'timed', after = 0.05 }}\npayload = {{ ammo = '{thrown}' }}\n"
        )
    };
    let mut game = Game::new("payload", &[("a.flak.toml", &shell("arrow"))]);
    let _handle = game.load("a.flak.toml");
    let thrown = |rig: &mut Rig| {
        let ark = rig.flak().ammo_named("ark").unwrap();
        let shell = rig.flak().fire(Shot::new(ark, [0.0; 3], [1.0, 0.0, 0.0])).unwrap();
        rig.frames(6);
        rig.flak().projectiles().find(|it| it.parent == Some(shell)).unwrap().ammo
    };
    game.until(|game| game.speed("ark").is_some());
    assert_eq!(thrown(&mut game.rig), game.rig.flak().ammo_named("arrow").unwrap());

    game.save("a.flak.toml", &(shell("bolt") + &bolt(50)));
    game.until(|game| game.speed("bolt").is_some());
    assert_eq!(thrown(&mut game.rig), game.rig.flak().ammo_named("bolt").unwrap());
}

#[test]
fn a_saved_include_reloads_the_file_that_names_it() {
    let mut game = Game::new("include", &[("a.flak.toml", r#"include = ["more/b.toml"]"#), ("more/b.toml", &bolt(50))]);
    let _handle = game.load("a.flak.toml");
    game.until(|game| game.speed("bolt") == Some(50.0));
    game.save("more/b.toml", &bolt(80));
    game.until(|game| game.speed("bolt") == Some(80.0));
}

#[test]
fn an_include_that_is_missing_or_outside_the_assets_is_named() {
    for (folder, include, cause) in
        [("missing", "gone.toml", "gone.toml"), ("outside", "../x.toml", "outside the assets")]
    {
        let mut game = Game::new(folder, &[("a.flak.toml", &format!("include = [{include:?}]"))]);
        let _handle = game.load("a.flak.toml");
        game.until(|game| game.failure().is_some());
        assert!(game.failure().unwrap().contains(cause), "{:?}", game.failure());
    }
}

#[test]
fn a_second_file_does_not_undo_the_first_ones_change_to_the_catalogue() {
    let mut game = Game::new("two", &[("a.flak.toml", &bolt(5).replace("bolt", "9mm")), ("b.flak.toml", &bolt(50))]);
    let _first = game.load("a.flak.toml");
    game.until(|game| game.speed("9mm") == Some(5.0));
    let _second = game.load("b.flak.toml");
    game.until(|game| game.speed("bolt").is_some());
    assert_eq!(game.speed("9mm"), Some(5.0));
    assert!(game.rig.flak().ammo_named("bolts").unwrap_err().to_string().contains("`bolt`"));
}

#[test]
fn a_body_takes_its_material_when_the_file_has_loaded() {
    let mut game = Game::new("late", &[("a.flak.toml", "[material.paper]\nresponse = \"newton\"\ndensity = 1")]);
    let shape = HitShape::from(flak::Shape::sphere(1.0).unwrap());
    game.rig.spawn((Hittable::of("paper"), shape, Transform::from_xyz(3.0, 0.0, 0.0)));
    let passes = |rig: &mut Rig| {
        rig.fire([0.0; 3], [1.0, 0.0, 0.0]);
        !named(&rig.frames(10), "exit").is_empty()
    };
    assert!(!passes(&mut game.rig));
    let _handle = game.load("a.flak.toml");
    game.until(|game| game.rig.world().resource::<Flak>().material_named("paper").is_ok());
    assert!(passes(&mut game.rig));
}
