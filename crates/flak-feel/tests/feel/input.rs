use crate::stage::*;
use flak::Pose;
use flak_feel::{Explosion, Feel, Flash, Settings, View, limits};

#[test]
fn bad_input_is_refused_by_name_and_changes_nothing() {
    let mut stage = Stage::new(Settings::default(), 60.0, &[ahead(20.0)]);
    let (before, view) = (stage.at(0.1).clone(), View::default());
    let mut settings = Settings::default();
    settings.fire.colour[1] = f64::NAN;
    let feel = &mut stage.feel;
    let errors = [
        feel.set_settings(settings).unwrap_err(),
        feel.explode(ahead(f64::INFINITY)).unwrap_err(),
        feel.explode(ahead(1.0).size(-1.0)).unwrap_err(),
        feel.ask(Flash::on_screen([0.0; 2], 0.1).brightness(2.0)).unwrap_err(),
        feel.update(&view, f64::NAN, 1.0).unwrap_err(),
        feel.update(&View::new(Pose::IDENTITY, 60.0, [16, 9]), 0.1, 1.0).unwrap_err(),
        feel.update(&View::new(Pose::IDENTITY, 1.0, [16, 0]), 0.1, 1.0).unwrap_err(),
    ];
    let fields = ["fire.colour", "position", "size", "brightness", "real_dt", "view.fov", "view.pixels"];
    assert_eq!(errors.each_ref().map(|error| error.field), fields);
    assert_eq!(errors[3].to_string(), "`brightness` must be from 0.0 to 1.0, not 2.0");
    assert_eq!(feel.update(&view, 0.0, stage.now).unwrap(), &before);
}

#[test]
fn one_explosion_too_many_is_refused_until_there_is_room() {
    let mut stage = Stage::new(Settings::default(), 1.0, &vec![ahead(-500.0); limits::EXPLOSIONS]);
    assert_eq!(stage.feel.explode(ahead(1.0)).unwrap_err().field, "explosion");
    stage.at(1.0);
    stage.feel.explode(ahead(1.0)).unwrap();
}

#[test]
fn extreme_blasts_give_finite_numbers() {
    for distance in [0.0, 1e-300, 1e-9, 1e13] {
        for size in [1e-300, 1.0, limits::SIZE] {
            Stage::new(Settings::default(), 60.0, &[ahead(distance).size(size)]).play(1.0, |_, frame| {
                let text = format!("{frame:?} {:?}", flak_feel::warp(&frame.view, &frame.waves, [0.0; 2]));
                assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
            });
        }
    }
}

#[test]
fn every_effect_can_be_switched_off() {
    let mut settings = Settings::default().vr().multiplayer();
    (settings.duck.enabled, settings.trailing.count) = (false, 0);
    (settings.flash.enabled, settings.sparks.enabled, settings.fire.enabled) = (false, false, false);
    let mut feel = Feel::new(settings).unwrap();
    feel.explode(Explosion::new(0.0, [0.0, 0.0, -9.0]).stakes(flak_feel::Stakes::LastEnemy)).unwrap();
    let frame = feel.update(&View::default(), 0.2, 0.2).unwrap();
    assert!(frame.glows.is_empty() && frame.waves.is_empty() && frame.cues.len() == 1);
    assert_eq!((frame.duck, frame.time_scale, frame.rotation), (1.0, 1.0, flak::Rotation::IDENTITY));
}
