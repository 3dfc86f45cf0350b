//! Plays the scene with the mouse and the keys, and no renderer.

use super::recipes::{Choice, RECIPES};
use super::{Arsenal, targets::Target};
use crate::art::{Painted, Paints};
use crate::controls::Controls;
use crate::hud::Hud;
use crate::scene::{Scene, Stage};
use avian3d::prelude::*;
use bevy::input::mouse::AccumulatedMouseScroll;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_flak::prelude::*;

#[derive(Resource, Default)]
struct Heard(Vec<FlakEvent>);

struct Game(App);

impl Game {
    fn new() -> Self {
        let mut app = App::new();
        let listen = |mut events: MessageReader<FlakEvent>, mut heard: ResMut<Heard>| heard.0.extend(events.read());
        app.add_plugins((MinimalPlugins, TransformPlugin, PhysicsPlugins::default(), AvianPlugin::default()))
            .add_plugins((crate::walker::plugin, super::plugin))
            .configure_sets(Update, (Stage::Play, Stage::Camera, Stage::Show).chain())
            .add_systems(Update, listen)
            .insert_resource(Scene::Arsenal)
            .insert_resource(Time::<Fixed>::from_hz(60.0))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Time::<Fixed>::from_hz(60.0).timestep()));
        app.init_resource::<Assets<Mesh>>().init_resource::<Assets<Painted>>().init_resource::<Paints>();
        app.init_resource::<ButtonInput<KeyCode>>().init_resource::<ButtonInput<MouseButton>>();
        app.init_resource::<AccumulatedMouseScroll>().init_resource::<Controls>();
        app.init_resource::<Hud>().init_resource::<Looks>().init_resource::<Heard>();
        app.finish();
        app.cleanup();
        app.world_mut().spawn((FlakCamera::default(), Projection::default()));
        let built: Result = app.world_mut().run_system_cached(super::build).unwrap();
        built.unwrap();
        let mut game = Self(app);
        game.wait(0.1);
        game
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * 60.0).ceil() as u32 {
            self.0.update();
            self.0.world_mut().resource_mut::<ButtonInput<KeyCode>>().reset_all();
            self.0.world_mut().resource_mut::<ButtonInput<MouseButton>>().clear();
            self.0.world_mut().insert_resource(AccumulatedMouseScroll::default());
        }
    }

    fn tap(&mut self, key: KeyCode) {
        self.0.world_mut().resource_mut::<ButtonInput<KeyCode>>().press(key);
        self.wait(0.05);
    }

    fn choose(&mut self, title: &str) {
        self.0.insert_resource(Choice::titled(title).unwrap());
        self.wait(0.1);
        self.0.insert_resource(Heard::default());
    }

    fn target(&mut self, name: &str) -> Option<(Entity, Vec3)> {
        let world = self.0.world_mut();
        let mut targets = world.query::<(Entity, &Target, &Transform)>();
        let is_it = |target: &Target| world.resource::<Arsenal>().bodies()[target.place].name == name;
        targets.iter(world).find(|it| is_it(it.1)).map(|(entity, _, pose)| (entity, pose.translation))
    }

    /// At a target, or so many metres above it.
    fn aim(&mut self, name: &str, above: f32) {
        let mark = self.target(name).unwrap().1 + Vec3::Y * above;
        let world = self.0.world_mut();
        let eye = world.query_filtered::<&Transform, With<FlakCamera>>().single(world).unwrap().translation;
        world.resource_mut::<Controls>().look_along(mark - eye);
    }

    fn pull(&mut self, seconds: f64) {
        self.0.world_mut().resource_mut::<ButtonInput<MouseButton>>().press(MouseButton::Left);
        self.wait(seconds);
        self.0.world_mut().resource_mut::<ButtonInput<MouseButton>>().release(MouseButton::Left);
    }

    /// Whether there has been an event of this name, on this target or on no entity.
    fn heard(&mut self, kind: &str, on: Option<&str>) -> bool {
        let entity = on.map(|name| self.target(name).unwrap().0);
        self.0.world().resource::<Heard>().0.iter().any(|event| event.kind.name() == kind && event.entity == entity)
    }

    fn status(&self) -> &str {
        &self.0.world().resource::<Hud>().status
    }
}

#[test]
fn each_recipe_does_what_its_hint_says() {
    // The seconds of the pull and of the wait after it, the event that should follow, and whose it is.
    let trials: [_; RECIPES.len()] = [
        (1.6, 0.3, "out_of_action", Some("shielded drone")),
        (1.0, 0.1, "out_of_action", Some("dummy")),
        (0.3, 3.3, "out_of_action", Some("haystack")),
        (1.6, 0.2, "out_of_action", Some("sniper")),
        (2.8, 0.1, "overheat", None),
        (0.1, 1.2, "out_of_action", Some("lorry")),
        (0.1, 2.5, "damage", Some("scout")),
        (0.1, 2.0, "out_of_action", Some("bunker")),
        (0.1, 2.4, "detonate", None),
        (0.1, 3.6, "damage", Some("tent")),
        (0.1, 0.2, "damage", Some("infantryman")),
        (0.1, 0.8, "out_of_action", Some("plain tank")),
        (0.1, 0.1, "detonate", Some("gel block")),
        (0.1, 0.4, "detonate", Some("bandit")),
        (0.1, 1.0, "shot_down", None),
        (0.1, 0.6, "ricochet", Some("knight")),
        (1.6, 0.1, "out_of_action", Some("lurker")),
        (0.1, 0.6, "enter", Some("singularity")),
        (0.1, 0.1, "fire", None),
        (0.1, 0.1, "fire", None),
    ];
    let (mut game, mut failed) = (Game::new(), Vec::new());
    for (recipe, (pull, wait, kind, on)) in RECIPES.iter().zip(trials) {
        game.choose(recipe.title);
        game.aim(recipe.target, 0.0);
        game.pull(pull);
        game.wait(wait);
        if !game.heard(kind, on) {
            failed.push(format!("no {kind} on {on:?}: {}", game.status()));
        }
        if recipe.target == "knight" {
            let heard = &game.0.world().resource::<Heard>().0;
            let player = heard.iter().find_map(|event| event.source);
            assert!(heard.iter().any(|event| event.kind.name() == "enter" && event.entity == player), "{heard:?}");
        }
        if matches!(recipe.target, "water globe" | "stasis bubble") {
            let centre = game.target(recipe.target).unwrap().1;
            let bullet = game.0.world().resource::<Flak>().projectiles().next().unwrap();
            assert!(bullet.position.to_bevy().distance(centre) < 3.0, "{bullet:?}");
        }
    }
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn the_wire_guided_missile_follows_the_crosshair() {
    for steers in [false, true] {
        let mut game = Game::new();
        game.choose("Wire-guided missile");
        game.aim("bunker", 30.0);
        game.pull(0.3);
        game.aim("bunker", if steers { 0.0 } else { 30.0 });
        game.wait(2.2);
        assert_eq!(game.heard("out_of_action", Some("bunker")), steers);
    }
}

#[test]
fn flares_save_the_helicopter_until_they_have_burnt_out() {
    let mut game = Game::new();
    game.choose("Heat seeker");
    game.aim("helicopter", 0.0);
    for (wait, is_down) in [(4.6, false), (2.0, true)] {
        game.pull(0.1);
        game.wait(wait);
        assert_eq!(game.heard("out_of_action", Some("helicopter")), is_down);
    }
}

#[test]
fn the_wheel_and_the_keys_change_the_weapon_with_its_targets_or_alone() {
    let mut game = Game::new();
    game.tap(KeyCode::KeyQ);
    assert!(game.status().starts_with("20/20") && game.target("stasis bubble").is_some());
    game.0.world_mut().resource_mut::<AccumulatedMouseScroll>().delta.y = -4.0;
    game.wait(0.05);
    assert!(game.status().contains("Railgun") && game.status().contains("charge"), "{}", game.status());
    assert!(game.target("stasis bubble").is_none());
    let plate = game.target("steel plate").unwrap();
    game.tap(KeyCode::KeyX);
    assert!(["Minigun", "spin", "heat"].iter().all(|word| game.status().contains(word)), "{}", game.status());
    assert_eq!(game.target("steel plate"), Some(plate));
    game.tap(KeyCode::KeyR);
    assert_ne!(game.target("steel plate").unwrap().0, plate.0);
}
