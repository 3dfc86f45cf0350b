use crate::stage::*;
use flak::{Pose, Rotation};
use flak_feel::{Explosion, Frame, View, warp};

/// The least and greatest singular values of the warp's Jacobian, by differences. The least is negative at a fold.
fn singular_values(frame: &Frame, [x, y]: [f64; 2]) -> [f64; 2] {
    let (h, from) = (1e-8, |point| warp(&frame.view, &frame.waves, point));
    let (here, right, up) = (from([x, y]), from([x + h, y]), from([x, y + h]));
    let [a, b, c, d] = [right[0] - here[0], up[0] - here[0], right[1] - here[1], up[1] - here[1]].map(|part| part / h);
    let (turning, mirroring) = ((a + d).hypot(c - b) / 2.0, (a - d).hypot(c + b) / 2.0);
    [turning - mirroring, turning + mirroring]
}

#[test]
fn waves_together_stretch_at_most_twice_and_never_fold_or_read_outside_the_image() {
    let mut worst = 1.0_f64;
    for seed in 0..soak(150) {
        let mut random = fastrand::Rng::with_seed(seed);
        let (spread, centre) =
            (200.0 * random.f64().powi(3), any_direction(&mut random) * 300.0 * random.f64().powi(3));
        let together = random.bool();
        let explosions: Vec<_> = (0..[1, 2, 5, 30][seed as usize % 4])
            .map(|_| {
                let position = centre + any_direction(&mut random) * spread * random.f64();
                let (time, size) =
                    if together { (0.0, 1.0) } else { (0.3 * random.f64(), 1e3_f64.powf(2.0 * random.f64() - 1.0)) };
                Explosion::new(time, position).size(size)
            })
            .collect();
        let mut settings = unlimited();
        settings.wave.push = [0.025, 0.1][random.usize(..2)];
        let mut stage = Stage::new(settings, RATES[seed as usize % 3], &explosions);
        let pixels = [[1920, 1080], [1080, 1920], [5120, 1440], [100, 1000]][random.usize(..4)];
        let fov = [2.0, 20.0, 60.0, 90.0, 120.0, 175.0_f64][random.usize(..6)].to_radians();
        let facing = if random.bool() {
            Rotation::from_scaled_axis(any_direction(&mut random) * 3.0)
        } else {
            Rotation::IDENTITY
        };
        stage.view = View::new(Pose::new([0.0; 3], facing), fov, pixels);
        stage.play(0.9, |_, frame| {
            let edge = frame.view.aspect() / 2.0;
            for _ in 0..if frame.waves.is_empty() { 0 } else { 200 } {
                let point = [edge, 0.5].map(|edge| (edge * 2.1 * (random.f64() - 0.5)).clamp(-edge, edge - 1e-8));
                let [least, most] = singular_values(frame, point);
                assert!(least >= 0.5 && most <= 1.5, "seed {seed}: {least} {most} at {point:?}");
                let from = warp(&frame.view, &frame.waves, point);
                assert!(from[0].abs() <= edge && from[1].abs() <= 0.5, "seed {seed}");
                worst = worst.max(1.0 / least);
            }
        });
    }
    println!("the greatest stretch was {worst}");
    assert!(worst > 1.7, "the waves were too weak to test the bound: {worst}");
}

#[test]
fn waves_far_apart_do_not_weaken_each_other() {
    let [left, right] = [-200.0, 200.0].map(|x| Explosion::new(0.0, [x, 0.0, -400.0]));
    let push = |explosions: &[Explosion]| Stage::new(unlimited(), 60.0, explosions).at(0.2).waves[0].push;
    near(push(&[left, right]), push(&[left]), 1e-12);
    assert!(push(&[left; 4]) < 0.5 * push(&[left]));
}

#[test]
fn cover_holds_every_visible_point_of_a_sphere() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..soak(20_000) {
        let view = View::new(Pose::IDENTITY, 0.1 + 2.8 * random.f64(), [1600, 900]);
        let (centre, radius) = (any_direction(&mut random) * 30.0 * random.f64(), 10.0 * random.f64());
        let at = centre + any_direction(&mut random) * radius;
        let [x, y] = [at.x, at.y].map(|part| part * view.focal() / -at.z);
        if at.z < 0.0 && x.abs() < view.aspect() / 2.0 && y.abs() < 0.5 {
            let disc = view.cover(centre, radius).unwrap();
            assert!((x - disc.centre[0]).hypot(y - disc.centre[1]) <= disc.radius + 1e-9);
        }
    }
    assert_eq!(View::default().cover([0.0, 0.0, 5.0], 1.0), None);
    near(View::default().cover([0.0, 0.0, -10.0], 5.0).unwrap().radius, 0.5, 1e-12);
}
