use crate::rig::{Rig, near};
use bevy::prelude::*;
use bevy_flak::flak_feel::Settings;
use bevy_flak::prelude::*;

fn watching(settings: Settings) -> (Rig, Entity) {
    let mut rig = Rig::with(|app| app.add_plugins(FeelPlugin::default()));
    let camera = rig.spawn(FlakCamera::new(settings).unwrap());
    rig.frames(2);
    (rig, camera)
}

fn kill(rig: &mut Rig, marker: impl Bundle, at: Vec3) {
    let ship = rig.spawn((Hittable::default().size(1.0), marker, Transform::from_translation(at)));
    while !rig.entity(ship).contains::<FlakBody>() {
        rig.frames(1);
    }
    let body = rig.body(ship).id;
    rig.flak().defeat(body).unwrap();
}

#[test]
fn a_blast_at_40_m_turns_the_drawn_view_away_by_half_a_degree_and_leaves_the_transform() {
    let (mut rig, camera) = watching(Settings::default());
    rig.world_mut().write_message(Explode::at(Vec3::X * 40.0));
    rig.frames(1);
    let forward = rig.get::<GlobalTransform>(camera).forward();
    near(forward.x.asin().to_degrees(), -1.4 * 0.6 * 0.6, 0.01);
    assert_eq!(*rig.get::<Transform>(camera), Transform::IDENTITY);
    rig.frames(25);
    assert_eq!(*rig.get::<GlobalTransform>(camera), GlobalTransform::IDENTITY);
}

#[test]
fn the_players_death_costs_the_game_a_stop_and_half_a_second_of_slow_motion() {
    let lost = 0.06 + 0.5 * (1.0 - 0.4);
    for (settings, lost) in [(Settings::default(), lost), (Settings::default().multiplayer(), 0.0)] {
        for (hertz, speed) in [(30.0, 1.0), (60.0, 0.5), (144.0, 1.0)] {
            let (mut rig, _) = watching(settings);
            rig.frame_rate(hertz);
            rig.world_mut().resource_mut::<Time<Virtual>>().set_relative_speed_f64(speed);
            kill(&mut rig, PlayerBody, Vec3::NEG_Z * 20.0);
            let start = rig.world().resource::<Time<Virtual>>().elapsed_secs_f64();
            rig.frames(hertz as usize);
            let time = rig.world().resource::<Time<Virtual>>();
            near(time.elapsed_secs_f64() - start, speed * (1.0 - lost), 1e-4);
            assert_eq!(time.relative_speed_f64(), speed);
        }
    }
}

#[test]
fn the_camera_turns_onto_the_last_enemy_even_if_it_is_despawned_at_once_and_says_when_it_is_done() {
    #[derive(Resource, Default)]
    struct Done(Vec<f64>);
    let (mut rig, camera) = watching(Settings::default());
    let clear_away = |mut commands: Commands, mut events: MessageReader<FlakEvent>| {
        events.read().filter_map(|event| event.entity).for_each(|entity| commands.entity(entity).despawn());
    };
    let note = |mut messages: MessageReader<LastKillDone>, mut done: ResMut<Done>, flak: Res<Flak>| {
        done.0.extend(messages.read().map(|_| flak.time()));
    };
    rig.init_resource::<Done>().add_systems(Update, (clear_away, note));
    let at = Vec3::new(200.0, 50.0, 30.0);
    kill(&mut rig, LastEnemy, at);
    let start = rig.flak().time();
    rig.frames(300);
    near(rig.get::<GlobalTransform>(camera).forward().dot(at.normalize()), 1.0, 1e-5);
    let done = &rig.world().resource::<Done>().0;
    assert_eq!(done.len(), 1);
    near(done[0] - start, 3.6, 0.06);
}

#[test]
fn a_tick_that_is_run_again_is_felt_once() {
    let (mut rig, camera) = watching(Settings::default());
    kill(&mut rig, (), Vec3::NEG_Z * 200.0);
    let saved = rig.flak().snapshot();
    let mut blasts = 0;
    for frame in 0..20 {
        if frame == 3 {
            rig.flak().restore(&saved);
        }
        rig.frames(1);
        blasts += rig.get::<FlakCamera>(camera).frame().cues.iter().filter(|cue| !cue.trailing).count();
    }
    assert_eq!(blasts, 1);
}
