//! The camera that feels.

use super::News;
use crate::simulation::{Flak, FlakBody, Poses, report};
use crate::{ToBevy, ToFlak};
use bevy::prelude::*;
use flak::{BodyId, EventKind};
use flak_feel::{Explosion, Feel, Settings, View};

/// Makes a camera see flak's effects, hear its sounds, and be kicked by its blasts. It dereferences to its [`Feel`],
/// which has the settings, this frame's numbers and the flash limiter.
///
/// It is turned only while a frame is drawn, so your own systems find its `Transform` as they left it.
#[derive(Component, Clone, Debug, Deref, DerefMut)]
#[require(Transform)]
pub struct FlakCamera {
    #[deref]
    feel: Feel,
    lens: View,
    /// Its rotation before it was turned.
    rest: Option<Quat>,
    velocity: Vec3,
    last: Option<(f64, Vec3)>,
    done: bool,
}

/// Marks the player's own body, whose death slows time.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct PlayerBody;

/// Marks the level's last enemy, whose death slows time and turns the camera onto it.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct LastEnemy;

/// A camera has held on the last kill for long enough. It stays there until you call
/// [`release_camera`](Feel::release_camera) or [`Flak::reset`].
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LastKillDone {
    /// Which.
    pub camera: Entity,
}

impl Default for FlakCamera {
    fn default() -> Self {
        let mut settings = Settings::default();
        // The fire that is drawn has a yellow heart.
        settings.fire.brightness = 0.9;
        Self::new(settings).expect("the settings are valid")
    }
}

impl FlakCamera {
    /// With a preset such as `Settings::default().vr()`, or settings of your own.
    pub fn new(settings: Settings) -> Result<Self, flak_feel::Error> {
        let feel = Feel::new(settings)?;
        Ok(Self { feel, lens: View::default(), rest: None, velocity: Vec3::ZERO, last: None, done: false })
    }

    /// How fast it moved over the last frame, in metres for each second of game time.
    pub fn velocity(&self) -> Vec3 {
        self.velocity
    }
}

#[cfg(feature = "render")]
pub(super) fn read_lens(mut cameras: Query<(&mut FlakCamera, &Camera, &Projection)>) {
    for (mut flak, camera, projection) in &mut cameras {
        if let Projection::Perspective(lens) = projection {
            flak.lens.fov = lens.fov.into();
        }
        if let Some(size) = camera.physical_viewport_size().filter(|size| size.min_element() > 0) {
            flak.lens.pixels = size.to_array();
        }
    }
}

/// Notes the marked bodies before each tick, since a game may despawn one as soon as it hears of its death.
pub(super) fn watch_stakes(
    mut cameras: Query<&mut FlakCamera>,
    player: Query<&FlakBody, With<PlayerBody>>,
    enemy: Query<&FlakBody, With<LastEnemy>>,
    flak: Res<Flak>,
    mut last: Local<[Option<BodyId>; 2]>,
) {
    let marked = [player.iter().next(), enemy.iter().next()];
    for (last, marked) in last.iter_mut().zip(marked) {
        *last = marked.map(|body| body.0).or(last.filter(|&body| flak.body(body).is_err()));
    }
    for mut camera in &mut cameras {
        camera.set_player(last[0]);
        camera.set_last_enemy(last[1]);
    }
}

pub(super) fn feel(
    mut cameras: Query<(Entity, &mut FlakCamera)>,
    poses: Poses,
    news: Res<News>,
    (real, game): (Res<Time<Real>>, Res<Time<Virtual>>),
    mut done: MessageWriter<LastKillDone>,
) {
    let real_dt = if game.is_paused() { 0.0 } else { real.delta().min(game.max_delta()).as_secs_f64() };
    for (entity, mut camera) in &mut cameras {
        if news.reset {
            camera.clear();
            camera.last = None;
        }
        let pose = poses.global(entity);
        if let Some((then, there)) = camera.last.filter(|&(then, _)| then < news.now) {
            let velocity = (pose.translation - there) / (news.now - then) as f32;
            // Any faster is a cut.
            camera.velocity = if velocity.length() < 2000.0 { velocity } else { Vec3::ZERO };
        }
        camera.last = Some((news.now, pose.translation));

        // The effects ask for muzzle flashes themselves, since they know each gun's size.
        let events = news.events.iter().filter(|event| !news.payloads.is_opening(event)).map(|event| &event.event);
        camera.notice(events.filter(|event| !matches!(event.kind, EventKind::Fire { .. })));
        for explosion in &news.explosions {
            let blast = Explosion::new(news.now, explosion.position.to_flak());
            report("an explosion", camera.explode(blast.size(explosion.size).stakes(explosion.stakes)));
        }
        let mut view = camera.lens;
        view.pose = pose.to_flak();
        report(format_args!("the view of {entity}"), camera.update(&view, real_dt, news.now));

        let held = camera.frame().last_kill.is_some_and(|kill| kill.done);
        if held && !camera.done {
            done.write(LastKillDone { camera: entity });
        }
        camera.done = held;
    }
}

pub(super) fn turn(mut cameras: Query<(&mut FlakCamera, &mut Transform)>) {
    for (mut camera, mut transform) in &mut cameras {
        let turn = camera.frame().rotation;
        if turn != flak::Rotation::IDENTITY {
            camera.rest = Some(transform.rotation);
            transform.rotation *= turn.to_bevy();
        }
    }
}

pub(super) fn turn_back(mut cameras: Query<(&mut FlakCamera, &mut Transform)>) {
    for (mut camera, mut transform) in &mut cameras {
        if let Some(rest) = camera.rest.take() {
            transform.rotation = rest;
        }
    }
}

/// The game's own speed, and what it has been slowed to.
#[derive(Default)]
pub(super) struct Slowed(Option<[f64; 2]>);

/// Sets the speed of the next frame, taking that to be as long as the last.
pub(super) fn slow(
    cameras: Query<&FlakCamera>,
    real: Res<Time<Real>>,
    mut game: ResMut<Time<Virtual>>,
    mut slowed: Local<Slowed>,
) {
    let dt = real.delta_secs_f64().clamp(1e-4, 0.25);
    let scale = cameras.iter().map(|camera| camera.game_dt(dt) / dt).fold(1.0, f64::min).max(0.0);
    let speed = game.relative_speed_f64();
    // If the game has set another speed meanwhile, that is its own from now on.
    let own = slowed.0.filter(|&[_, set]| set == speed).map_or(speed, |[own, _]| own);
    slowed.0 = (scale < 1.0 - 1e-9).then_some([own, own * scale]);
    let wanted = slowed.0.map_or(own, |[_, set]| set);
    if wanted != speed {
        game.set_relative_speed_f64(wanted);
    }
}
