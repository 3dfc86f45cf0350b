use crate::rig::{Rig, near};
use bevy::prelude::*;
use bevy_flak::prelude::*;

fn listening() -> Rig {
    let mut rig = Rig::with(|app| app.add_plugins(SoundPlugin::default()));
    rig.spawn(FlakCamera::default());
    rig.frames(2);
    rig
}

fn steady(level: f32) -> Clip {
    Clip(vec![level; 96_000].into())
}

fn listen(rig: &mut Rig, frames: usize) -> Vec<[f32; 2]> {
    let mut heard = vec![[0.0; 2]; 800 * frames];
    for block in heard.chunks_mut(800) {
        rig.frames(1);
        rig.world().resource::<Mixer>().render(block);
    }
    heard
}

fn level(rig: &mut Rig, frames: usize) -> [f32; 2] {
    *listen(rig, frames).last().unwrap()
}

#[test]
fn a_blast_halves_beds_and_new_sounds_but_not_warnings_blasts_or_what_was_playing() {
    let cases = [(Bus::Ambient, false, 0.5), (Bus::Effects, true, 0.5), (Bus::Effects, false, 1.0)];
    for (bus, late, share) in cases.into_iter().chain([(Bus::Warnings, true, 1.0), (Bus::Blasts, true, 1.0)]) {
        let mut rig = listening();
        rig.world_mut().resource_mut::<Sounds>().blast = steady(0.0);
        let play = |rig: &mut Rig| _ = rig.world_mut().write_message(PlaySound::new(steady(0.4), bus));
        if !late {
            play(&mut rig);
        }
        listen(&mut rig, 3);
        rig.world_mut().write_message_batch([Explode::at(Vec3::NEG_Z * 60.0); 2]);
        if late {
            play(&mut rig);
        }
        near(level(&mut rig, 1)[0], 0.4 * share, 1e-3);
        near(level(&mut rig, 28)[0], 0.4, 1e-3);
    }
}

#[test]
fn a_sound_comes_from_its_side_fades_with_distance_and_takes_time_through_air() {
    let hear = |position: Vec3, environment| {
        let mut rig = listening();
        rig.flak().set_environment(environment).unwrap();
        rig.world_mut().write_message(PlaySound::new(steady(0.4), Bus::Effects).position(position).reach(10.0));
        listen(&mut rig, 12)
    };
    let [left, right] = hear(Vec3::X * 10.0, flak::Environment::SPACE)[5000];
    assert!(right > 2.0 * left);
    near(left.hypot(right), 0.2 * 2f64.sqrt(), 1e-3);
    let ahead = hear(Vec3::NEG_Z * 34.3, flak::Environment::default());
    near(ahead.iter().position(|frame| frame[0] > 0.0).unwrap() as f64, 4800.0, 2.0);
    near(ahead[9000][1], 0.4 * 10.0 / 44.3, 1e-3);
}

#[test]
fn a_loop_follows_its_volume_and_its_bus_and_ends_with_its_entity() {
    let mut rig = listening();
    let bed = rig.spawn(Loop::new(Clip([0.4; 100].into()), Bus::Ambient).volume(0.5));
    near(level(&mut rig, 3)[0], 0.2, 1e-4);
    rig.world_mut().resource_mut::<Volumes>().ambient = 0.5;
    near(level(&mut rig, 3)[0], 0.1, 1e-4);
    rig.entity(bed).despawn();
    assert_eq!(level(&mut rig, 4), [0.0; 2]);
}

#[test]
fn a_thousand_shots_and_nonsense_never_pass_full_scale() {
    let mut rig = listening();
    let shot = rig.slug([0.0; 3], [0.0, 0.0, -1.0]);
    (0..1000).for_each(|index| _ = rig.flak().fire(shot.delay(f64::from(index) * 1e-4)).unwrap());
    let nonsense = PlaySound::new(steady(1.0), Bus::Blasts).position(Vec3::NAN).pitch(f32::NAN).volume(f32::INFINITY);
    rig.world_mut().write_message_batch([nonsense, PlaySound::new(Clip([].into()), Bus::Effects)]);
    let heard = listen(&mut rig, 10);
    assert!(heard.as_flattened().iter().all(|sample| sample.abs() <= 1.0));
    assert!(heard.as_flattened().iter().any(|sample| sample.abs() > 0.8));
}
