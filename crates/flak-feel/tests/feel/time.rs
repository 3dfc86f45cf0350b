use crate::stage::*;
use flak_feel::{Explosion, Settings, Stakes};

#[test]
fn slow_motion_is_a_60_ms_stop_then_half_a_second_at_0_4() {
    for stakes in [Stakes::Player, Stakes::LastEnemy] {
        for mut stage in stages(Settings::default(), &[ahead(30.0).stakes(stakes)]) {
            stage.step(1.0 / stage.rate);
            let began = stage.now;
            while stage.real < 1.0 {
                let real = stage.real - began;
                near(stage.now - began, 0.4 * (real - 0.06).clamp(0.0, 0.5) + (real - 0.56).max(0.0), 1e-9);
                assert_eq!(
                    stage.feel.frame().time_scale,
                    [0.0, 0.4, 1.0][usize::from(real > 0.06) + usize::from(real > 0.56)]
                );
                stage.step(1.0 / stage.rate);
            }
            assert_eq!(stage.feel.frame().last_kill.is_some(), stakes == Stakes::LastEnemy);
        }
    }
}

#[test]
fn time_keeps_its_pace_for_an_ordinary_blast_and_in_multiplayer() {
    for (settings, stakes) in
        [(Settings::default(), Stakes::Ordinary), (Settings::default().multiplayer(), Stakes::LastEnemy)]
    {
        for mut stage in stages(settings, &[ahead(30.0).stakes(stakes)]) {
            stage.play(1.0, |_, frame| assert_eq!(frame.time_scale, 1.0));
            assert_eq!(stage.now, stage.real);
        }
    }
}

#[test]
fn a_battle_is_the_same_at_any_frame_rate() {
    let mut compared = 0;
    for seed in 0..soak(10) {
        let mut random = fastrand::Rng::with_seed(seed);
        let battle: Vec<_> = (0..40)
            .map(|_| Explosion::new(4.0 * random.f64(), any_direction(&mut random) * 150.0 * random.f64()))
            .collect();
        let mut stages = stages(Settings::default(), &battle);
        for sixth in 1..30 {
            let [a, b, c] = stages.each_mut().map(|stage| {
                let frame = stage.at(f64::from(sixth) / 6.0);
                let mut figures = vec![frame.kick.pitch, frame.kick.yaw, frame.kick.roll, frame.duck, frame.haptic];
                figures.extend(frame.waves.iter().flat_map(|wave| [wave.angle, wave.width, wave.push]));
                figures.extend(frame.glows.iter().flat_map(|glow| [glow.position.x, glow.radius, glow.brightness]));
                figures
            });
            for other in [b, c] {
                assert_eq!(a.len(), other.len(), "seed {seed}");
                a.iter().zip(other).for_each(|(a, b)| near(*a, b, 1e-9));
            }
            compared += a.len();
        }
    }
    assert!(compared > 10_000);
}

#[test]
fn effects_wait_while_the_game_is_paused_or_its_clock_goes_back() {
    let mut stage = Stage::new(Settings::default(), 60.0, &[ahead(30.0)]);
    let before = stage.at(0.1).clone();
    assert_eq!(stage.feel.update(&stage.view, 5.0, stage.now).unwrap(), &before);
    assert_eq!(stage.feel.update(&stage.view, 0.01, 0.05).unwrap(), &before);
    stage.feel.clear();
    stage.feel.explode(ahead(30.0)).unwrap();
    assert_eq!(stage.feel.update(&stage.view, 0.01, 0.01).unwrap().cues.len(), 1);
}

#[test]
fn a_warm_frame_allocates_nothing() {
    let mut stage = Stage::new(Settings::default(), 60.0, &[]);
    let mut volley = || {
        (0..20).for_each(|n| {
            stage.feel.explode(Explosion::new(stage.now + 0.05 * f64::from(n), [f64::from(n), 0.0, -60.0])).unwrap()
        });
        stage.at(stage.real + 5.0);
    };
    volley();
    assert_eq!(allocation_counter::measure(volley).count_total, 0);
}
