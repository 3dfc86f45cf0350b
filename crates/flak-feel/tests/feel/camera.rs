use crate::stage::*;
use flak::{Rotation, Vec3};
use flak_feel::{Explosion, Frame, Settings, Stakes};

fn sight(frame: &Frame) -> Vec3 {
    frame.view.pose.rotation * -Vec3::Z
}

fn degrees_between(a: Vec3, b: Vec3) -> f64 {
    a.cross(b).length().atan2(a.dot(b)).to_degrees()
}

#[test]
fn kick_turns_the_view_away_by_1_4_degrees_times_the_square_of_nearness() {
    let mut random = fastrand::Rng::with_seed(3);
    for (distance, size) in
        [(1.0, 1.0), (12.0, 1.0), (40.0, 1.0), (80.0, 8.0), (99.0, 1.0), (100.0, 1.0), (150.0, 1.0_f64)]
    {
        let expected = 1.4 * (1.0 - distance / (100.0 * size.cbrt())).max(0.0).powi(2);
        for way in [-Vec3::Z, any_direction(&mut random), any_direction(&mut random), Vec3::X, Vec3::Y] {
            for mut stage in stages(Settings::default(), &[Explosion::new(0.1, way * distance).size(size)]) {
                let turned = sight(stage.at(0.100_001));
                near(degrees_between(turned, -Vec3::Z), expected, 1e-6);
                near(degrees_between(turned, way) - degrees_between(-Vec3::Z, way), expected, 1e-6);
            }
        }
    }
    near(Stage::new(Settings::default(), 60.0, &[ahead(40.0)]).at(1e-6).kick.pitch.to_degrees(), 0.5, 0.005);
}

#[test]
fn kick_eases_back_in_0_4_s() {
    for mut stage in stages(Settings::default(), &[ahead(40.0)]) {
        let mut last = f64::MAX;
        stage.play(0.399, |_, frame| {
            assert!(frame.kick.pitch > 0.0 && frame.kick.pitch < last);
            last = frame.kick.pitch;
        });
        assert!(last < 1e-6);
        assert_eq!(stage.at(0.400_001).rotation, Rotation::IDENTITY);
    }
}

#[test]
fn kicks_together_never_pass_1_4_degrees_of_pitch_or_1_of_roll() {
    for position in [[0.0, -3.0, 0.0], [3.0, 0.0, 0.0]] {
        let explosions: Vec<_> = (0..20).map(|n| Explosion::new(0.02 * f64::from(n), position)).collect();
        for mut stage in stages(unlimited(), &explosions) {
            let mut most = [0.0_f64; 3];
            stage.play(1.0, |_, Frame { kick, .. }| {
                most = [most[0].max(kick.pitch.abs()), most[1].max(kick.yaw.abs()), most[2].max(kick.roll.abs())];
            });
            let expected = if position[0] == 0.0 { [1.4, 0.0, 0.0] } else { [0.0, 1.4, 1.0] };
            (0..3).for_each(|axis| near(most[axis].to_degrees(), expected[axis], 1e-9));
        }
    }
}

#[test]
fn last_kill_turns_onto_the_blast_in_0_6_s_and_is_done_3_s_later() {
    for target in [Vec3::new(150.0, 60.0, 90.0), Vec3::new(0.0, 0.0, 200.0), Vec3::new(-9.0, -120.0, -40.0)] {
        let whole = degrees_between(-Vec3::Z, target);
        for mut stage in stages(Settings::default(), &[Explosion::new(0.0, target).stakes(Stakes::LastEnemy)]) {
            let mut last = whole;
            stage.play(4.5, |t, frame| {
                let left = degrees_between(sight(frame), target);
                assert!(left <= last + 1e-9 && (left < 1e-9) == (t >= 0.6 - 1e-7), "{left} at {t}");
                assert!(t > 0.04 || left > 0.95 * whole);
                assert!((t - 3.6).abs() < 1e-9 || frame.last_kill.unwrap().done == (t > 3.6));
                near((frame.view.pose.rotation * Vec3::X).y, 0.0, 1e-12);
                last = left;
            });
            stage.feel.release_camera();
            assert_eq!(stage.at(4.6).rotation, Rotation::IDENTITY);
        }
    }
}

#[test]
fn vr_never_turns_the_camera_or_warps_and_gives_a_haptic_strength() {
    let explosion = Explosion::new(0.0, [12.0, 0.0, -16.0]).stakes(Stakes::LastEnemy);
    for mut stage in stages(Settings::default().vr(), &[explosion]) {
        near(stage.at(1e-6).haptic, 0.64, 1e-6);
        let end = stage.play(4.2, |_, frame| assert!(frame.waves.is_empty() && frame.rotation == Rotation::IDENTITY));
        assert!(end.last_kill.unwrap().done && end.haptic == 0.0);
    }
}
