use crate::stage::*;
use flak::Vec3;
use flak_feel::{Explosion, GlowKind, Settings};

#[test]
fn blast_within_65_m_halves_other_sounds_and_they_come_back_over_0_45_s() {
    for (distance, size, ducks) in [(5.0, 1.0, true), (64.9, 1.0, true), (65.1, 1.0, false), (129.0, 8.0, true)] {
        for mut stage in stages(Settings::default(), &[ahead(distance).size(size)]) {
            stage.play(1.0, |t, frame| {
                near(frame.duck, if ducks { (0.5 + 0.5 * t / 0.45).min(1.0) } else { 1.0 }, 1e-9)
            });
        }
    }
}

#[test]
fn ducks_do_not_stack() {
    let explosions = [0.0, 0.0, 0.1, 0.21].map(|time| Explosion::new(time, [0.0, 0.0, -10.0]));
    for mut stage in stages(Settings::default(), &explosions) {
        near(stage.play(0.3, |_, frame| assert!(frame.duck >= 0.5)).duck, 0.5 + 0.5 * 0.09 / 0.45, 1e-9);
    }
}

#[test]
fn three_smaller_blasts_trail_round_the_first_as_seen_on_screen() {
    let mut random = fastrand::Rng::with_seed(5);
    for n in 0..30 {
        let (size, sight) = ([1.0_f64, 27.0][n % 2], if n == 0 { Vec3::Y } else { any_direction(&mut random) });
        let first = Explosion::new(0.0, sight * 50.0).size(size);
        for mut stage in stages(Settings::default(), &[first]) {
            let (mut cues, rate) = (Vec::new(), stage.rate);
            stage.play(1.0, |t, frame| {
                assert!(frame.cues.iter().all(|cue| cue.time <= t && t - cue.time < 1.001 / rate));
                assert!(
                    frame.waves.len() <= 1
                        && (t < 0.401 || frame.kick.pitch == 0.0)
                        && (t < 0.451 || frame.duck == 1.0)
                );
                cues.extend_from_slice(&frame.cues);
            });
            let heard: Vec<_> = cues.iter().map(|cue| (cue.time, cue.trailing)).collect();
            assert_eq!(heard, [(0.0, false), (0.14, true), (0.27, true), (0.41, true)]);
            assert!(cues.is_sorted_by(|a, b| a.size > b.size));
            let out = [1, 2, 3].map(|n| (cues[n].position - first.position) / size.cbrt());
            for n in 0..3 {
                assert!((4.0..=5.0).contains(&out[n].length()));
                near(out[n].dot(sight), 0.0, 1e-9);
                assert!(out[n].dot(out[(n + 1) % 3]) < 0.0, "they are over 90° apart");
            }
        }
    }
}

#[test]
fn every_blast_of_a_chain_keeps_its_ring_kick_sound_and_trailing_blasts() {
    let chain: Vec<_> =
        (0..40).map(|n| Explosion::new(0.005 * f64::from(n), [0.0, 0.0, -40.0 - f64::from(n)])).collect();
    for settings in [Settings::default(), unlimited()] {
        for mut stage in stages(settings, &chain) {
            let mut cues = 0;
            assert_eq!(stage.play(0.3, |_, frame| cues += frame.cues.len()).waves.len(), 40);
            assert!(stage.play(0.59, |_, frame| cues += frame.cues.len()).kick.pitch > 0.0);
            stage.play(1.0, |_, frame| cues += frame.cues.len());
            assert_eq!(cues, 160);
        }
    }
}

#[test]
fn reactor_is_a_blue_white_flash_then_a_ring_of_sparks_then_fire() {
    let mut settings = Settings::default();
    settings.trailing.count = 0;
    for mut stage in stages(settings, &[ahead(60.0)]) {
        let mut brightest =
            |time| *stage.at(time).glows.iter().max_by(|a, b| a.brightness.total_cmp(&b.brightness)).unwrap();
        let [flash, sparks, fire] = [0.005, 0.15, 0.5].map(&mut brightest);
        assert_eq!([flash.kind, sparks.kind, fire.kind], [GlowKind::Flash, GlowKind::Sparks, GlowKind::Fire]);
        assert!(flash.colour.is_sorted() && flash.colour[0] > 0.7 && fire.colour[0] > fire.colour[2]);
        assert!(stage.at(1.3).glows.is_empty());
    }
}
