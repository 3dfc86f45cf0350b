use crate::stage::*;
use flak_feel::{Explosion, Frame, Settings, warp};

/// The furthest that a point is moved, of so many rows either side of the middle one, and which point that is.
fn most_bent(frame: &Frame, rows: i32) -> (f64, [f64; 2]) {
    let points = (-80..=80).flat_map(|x| (-rows..=rows).map(move |y| [f64::from(x) / 90.0, f64::from(y) / 90.0]));
    let bend = |point: [f64; 2]| {
        let from = warp(&frame.view, &frame.waves, point);
        ((from[0] - point[0]).hypot(from[1] - point[1]), point)
    };
    points.map(bend).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[test]
fn shell_grows_as_time_to_the_0_4_and_fades_to_nothing_at_0_55_s() {
    for size in [1.0_f64, 8.0, 0.001] {
        for mut stage in stages(Settings::default(), &[ahead(120.0 * size.cbrt()).size(size)]) {
            stage.play(1.0, |t, frame| {
                assert_eq!(frame.waves.len(), usize::from(t < 0.55), "at {t}");
                for wave in &frame.waves {
                    near(wave.radius, 36.0 * size.cbrt() * (t / 0.55).powf(0.4), 1e-9);
                    near(wave.angle.sin(), wave.radius / (120.0 * size.cbrt()), 1e-9);
                    assert!(wave.thickness >= 3.0 * size.cbrt() - 1e-9 && !wave.ring);
                }
            });
        }
    }
    for mut stage in stages(Settings::default(), &[ahead(120.0)]) {
        let (early, late) = (stage.at(0.2).waves[0].push, stage.at(0.5499).waves[0].push);
        assert!(early * 1080.0 > 4.0 && late < early / 1000.0, "{early} {late}");
    }
}

#[test]
fn what_lies_behind_the_edge_is_pushed_outward() {
    for mut stage in stages(Settings::default(), &[ahead(110.0)]) {
        let frame = stage.at(0.2);
        let edge = frame.view.focal() * (36.0 * (0.2_f64 / 0.55).powf(0.4) / 110.0).asin().tan();
        for [x, y] in [[1.0, 0.0], [0.0, 1.0], [-0.6, -0.8]] {
            let from = warp(&frame.view, &frame.waves, [x * edge, y * edge]);
            near(from[0] * x + from[1] * y, edge - frame.waves[0].push, 1e-9);
            near(from[0] * y - from[1] * x, 0.0, 1e-12);
        }
        for still in [[0.0, 0.0], [0.8, 0.0]] {
            assert_eq!(warp(&frame.view, &frame.waves, still), still);
        }
    }
}

#[test]
fn blast_12_m_away_bends_the_view_at_0_05_s_from_any_side() {
    for position in [[0.0, 0.0, -12.0], [12.0, 0.0, 0.0], [0.0, 12.0, 0.0], [0.0, 0.0, 12.0], [-7.2, 0.0, -9.6]] {
        for mut stage in stages(Settings::default(), &[Explosion::new(0.0, position)]) {
            let pixels = most_bent(stage.at(0.05), 45).0 * 1080.0;
            assert!(pixels > 5.0, "{position:?}: {pixels}");
        }
    }
}

#[test]
fn wave_that_passes_the_camera_runs_across_the_screen_from_the_blast_for_0_3_s() {
    let passes = 0.55 * (20.0_f64 / 36.0).powf(2.5);
    for mut stage in stages(Settings::default(), &[Explosion::new(0.0, [20.0, 0.0, 0.0])]) {
        let mut places = Vec::new();
        stage.play(1.0, |t, frame| {
            let ring = frame.waves.iter().any(|wave| wave.ring);
            assert_eq!(ring, (passes..passes + 0.3).contains(&t), "at {t}");
            places.extend(ring.then(|| most_bent(frame, 0).1[0]));
        });
        assert!(places.is_sorted_by(|a, b| *a >= b - 0.02), "{places:?}");
        assert!(places[0] > 0.25 && places[places.len() - 1] < -0.6, "{places:?}");
    }
}

#[test]
fn all_is_still_by_0_85_s_at_any_distance() {
    for distance in [0.0, 1.0, 12.0, 35.99, 36.0, 50.0] {
        for mut stage in stages(Settings::default(), &[ahead(distance)]) {
            let frame = stage.at(0.850_001);
            assert!(frame.waves.is_empty() && frame.rotation == flak::Rotation::IDENTITY);
        }
    }
}

#[test]
fn camera_that_flies_into_a_wave_gets_its_ring() {
    for mut stage in stages(Settings::default(), &[ahead(80.0)]) {
        stage.at(0.3);
        stage.view.pose.position.z = -70.0;
        assert!(stage.at(0.59).waves[0].ring);
        assert!(stage.at(0.61).waves.is_empty());
    }
}

#[test]
fn sliders_scale_kick_and_distortion() {
    let mut turned_down = Settings::default();
    (turned_down.comfort.kick, turned_down.comfort.distortion) = (0.25, 0.5);
    let [mut full, mut less] =
        [Settings::default(), turned_down].map(|settings| Stage::new(settings, 60.0, &[ahead(12.0)]));
    near(less.at(0.1).kick.pitch, full.at(0.1).kick.pitch * 0.25, 1e-12);
    near(less.at(0.1).waves[0].push / full.at(0.1).waves[0].push, 0.5, 0.01);
}
