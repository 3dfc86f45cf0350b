//! The scripted clips.

use super::take::Take;
use crate::arsenal::Choice;
use crate::camp::Guard;
use crate::scene::{InScene, Scene};
use crate::space::{Destroyer, Raider};
use crate::walker::Walker;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use bevy_flak::sound;

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum Clip {
    /// The battle, from the destroyer's guns
    #[default]
    Guns,
    /// An attack run in a fighter
    Fighter,
    /// Attachments, sights and a fuel drum, on the range
    Range,
    /// A tree, a kick and a bomb, in the camp
    Camp,
    /// Eight of the arsenal's weapons, each at its own targets
    Arsenal,
    /// A carbine with a muzzle brake, emptied on automatic 4 m from a steel plate
    AutomaticFire,
    /// The destroyer goes up
    ShipDeath,
    /// The umbrella at 20 rounds a second
    Umbrella,
    /// Ten blasts in two seconds, in the dark
    Chain,
    /// A blast every quarter of a second, before a black and white wall
    Waves,
    /// Only the wave and the duck of one blast 12 m away, at 0.5 s, with that wall, a bed and a warning
    OneWave,
}

impl Clip {
    pub fn scene(self) -> Scene {
        match self {
            Self::Guns | Self::ShipDeath | Self::Umbrella => Scene::Guns,
            Self::Fighter => Scene::Fighter,
            Self::Range | Self::AutomaticFire => Scene::Range,
            Self::Camp => Scene::Camp,
            Self::Arsenal => Scene::Arsenal,
            Self::Chain | Self::Waves | Self::OneWave => Scene::Wall,
        }
    }

    pub fn seconds(self) -> f64 {
        match self {
            Self::Arsenal => 20.0,
            Self::Camp => 16.0,
            Self::Guns | Self::Fighter | Self::Range => 12.0,
            Self::Umbrella => 7.0,
            Self::ShipDeath | Self::Waves | Self::AutomaticFire => 4.0,
            Self::Chain => 3.0,
            Self::OneWave => 2.0,
        }
    }

    pub fn direct(self, take: &mut Take) {
        match self {
            Self::Guns => guns(take),
            Self::Fighter => fighter(take),
            Self::Range => range(take),
            Self::Camp => camp(take),
            Self::Arsenal => arsenal(take),
            Self::AutomaticFire => automatic_fire(take),
            Self::ShipDeath => ship_death(take),
            Self::Umbrella => umbrella(take),
            Self::Chain => chain(take),
            Self::Waves => (0..18).for_each(|n| {
                take.explode(0.2 + 0.25 * n as f32, [(n % 3 - 1) as f32 * 5.0, 0.0, -14.0 - (n % 4) as f32 * 4.0])
            }),
            Self::OneWave => one_wave(take),
        }
    }
}

/// The destroyer cruises along +X.
fn destroyer(take: &mut Take) -> Vec3 {
    Vec3::X * 15.0 * take.world.resource::<Time<Virtual>>().elapsed_secs()
}

fn guns(take: &mut Take) {
    let eye = take.eye();
    let ahead = take.world.resource::<crate::controls::Controls>().forward();
    let cost = |at: &Vec3| at.distance(eye) * (1.0 + 3.0 * ahead.angle_between(*at - eye));
    if let Some(raider) = take.positions::<Raider>().into_iter().min_by(|a, b| cost(a).total_cmp(&cost(b))) {
        take.look_at(raider, 5.0);
    }
    take.click(MouseButton::Left, 2.5..60.0);
}

fn fighter(take: &mut Take) {
    let target = destroyer(take) + Vec3::Y * ((take.time() - 6.6) * 45.0).max(0.0);
    if take.time() < 7.9 {
        take.look_at(target, 3.0);
    }
    take.click(MouseButton::Left, 4.0..7.6);
    take.click(MouseButton::Right, 3.5..3.6);
    take.click(MouseButton::Right, 5.0..5.1);
}

/// Looks at the last of some points whose time has come.
fn look_along(take: &mut Take, marks: &[(f32, [f32; 3])]) {
    if let Some(&(_, point)) = marks.iter().rfind(|(time, _)| *time <= take.time()) {
        take.look_at(point.into(), 7.0);
    }
}

fn range(take: &mut Take) {
    let plates = [
        (4.6, [-1.6, 1.2, -22.0]),
        (5.6, [-0.5, 1.2, -22.0]),
        (6.4, [0.6, 1.2, -22.0]),
        (8.0, [0.1, 0.5, -24.5]),
        (9.6, (crate::range::PARTITION + Vec3::Y * 0.2).to_array()),
    ];
    look_along(
        take,
        &[&[(0.0, [-1.8, 1.2, -8.0]), (2.0, [1.8, 1.2, -8.0]), (3.2, [5.0, 1.2, -8.0])], &plates[..]].concat(),
    );
    take.hold(KeyCode::KeyW, 0.0..0.7);
    for (key, at) in [(KeyCode::KeyZ, 0.1), (KeyCode::KeyC, 0.3), (KeyCode::KeyX, 4.4), (KeyCode::KeyZ, 7.3)] {
        take.tap(key, at);
    }
    for burst in [1.2..1.7, 2.6..3.0, 3.8..4.2, 5.4..5.45, 6.2..6.25, 7.0..7.05, 8.8..8.85, 10.4..11.6] {
        take.click(MouseButton::Left, burst);
    }
    take.click(MouseButton::Right, 4.7..7.2);
    take.click(MouseButton::Right, 7.9..8.9);
}

fn automatic_fire(take: &mut Take) {
    if take.at(0.0) {
        let mut walkers = take.world.query_filtered::<&mut Transform, With<Walker>>();
        walkers.single_mut(take.world).expect("it is there").translation = Vec3::new(5.0, 0.92, -4.0);
        take.world.resource_mut::<crate::controls::Controls>().look_along(Vec3::new(0.0, -0.4, -4.0));
    }
    for (key, at) in [(KeyCode::KeyX, 0.2), (KeyCode::KeyX, 0.3)] {
        take.tap(key, at);
    }
    take.click(MouseButton::Left, 0.7..4.0);
    take.click(MouseButton::Right, 1.9..4.0);
}

fn camp(take: &mut Take) {
    let (eye, time) = (take.eye(), take.time());
    let nearest = |all: Vec<Vec3>| all.into_iter().min_by(|a, b| a.distance(eye).total_cmp(&b.distance(eye)));
    let mark = match time {
        ..2.6 => Some(Vec3::new(-3.0, 1.3, -1.0)),
        ..5.0 => Some(Vec3::new(-5.0, 1.5, -3.5)),
        ..7.4 => nearest(take.positions::<Log>()),
        ..12.0 => nearest(take.positions::<Guard>()).map(|guard| guard + Vec3::Y * 0.4),
        _ => Some(Vec3::new(3.6, 0.3, -7.0)),
    };
    if let Some(mark) = mark {
        take.look_at(mark, 6.0);
        let approaching = [0.3..1.2, 5.4..7.0, 7.8..11.0].iter().any(|during| during.contains(&time));
        take.set(KeyCode::KeyW, approaching && mark.xz().distance(eye.xz()) > 2.0);
    }
    take.click(MouseButton::Left, 1.2..2.3);
    take.tap(KeyCode::KeyE, 7.1);
    take.tap(KeyCode::KeyE, 8.6);
    take.click(MouseButton::Right, 11.0..11.1);
    take.tap(KeyCode::KeyG, 12.8);
}

fn arsenal(take: &mut Take) {
    // Each has 2.5 s: where the player looks, and for how long the trigger is held.
    // The aim climbs through the stasis bubble, so that its bullets do not hide each other.
    let turns = [
        ("Flamethrower", [10.0, 1.2, 0.0], 1.2),
        ("Minigun", [25.0, 1.5, 0.0], 2.0),
        ("Laser", [18.0, 1.3, 0.0], 2.0),
        ("Rocket grenade", [40.0, 1.8, 0.0], 1.2),
        ("Pistol, into stasis", [14.0, 1.8 + (take.time() - 10.0), 0.0], 1.6),
        ("Plasma, bent", [45.0, 8.0, 3.0], 1.6),
        ("Swarm rockets", [55.0, 22.0, 0.0], 0.1),
        ("Heat seeker", [95.0, 40.0, 0.0], 0.1),
    ];
    for (nth, (title, mark, held)) in turns.into_iter().enumerate() {
        let start = 2.5 * nth as f32;
        if take.at(start) {
            take.world.insert_resource(Choice::titled(title).expect("it is a recipe"));
        }
        if (start..start + 2.5).contains(&take.time()) {
            take.look_at(mark.into(), 12.0);
        }
        take.click(MouseButton::Left, start + 0.4..start + 0.4 + held);
    }
}

fn ship_death(take: &mut Take) {
    let ship = destroyer(take);
    take.film(ship + Vec3::new(62.0, 38.0, 112.0), ship + Vec3::X * 4.0);
    if take.at(0.5) {
        let body = take.world.query_filtered::<&FlakBody, With<Destroyer>>().single(take.world).expect("it is there").0;
        take.world.resource_mut::<Flak>().defeat(body).expect("it is there");
    }
}

fn umbrella(take: &mut Take) {
    let ship = destroyer(take);
    take.film(ship + Vec3::new(-62.0, 34.0, 92.0), ship + Vec3::new(55.0, 12.0, -45.0));
    if take.at(0.0) {
        let mut flak = take.world.resource_mut::<Flak>();
        let old = flak.umbrellas().next().expect("the destroyer has one");
        flak.remove_umbrella(old.id).expect("it is there");
        flak.add_umbrella(old.body, flak::Umbrella::default().scatter(1.5)).expect("it is valid");
    }
}

fn chain(take: &mut Take) {
    take.film(Vec3::ZERO, Vec3::Z);
    (0..10).for_each(|n| take.explode(0.2 + 0.2 * n as f32, [(n % 3 - 1) as f32 * 2.0, 0.0, 30.0 - n as f32]));
}

fn one_wave(take: &mut Take) {
    if take.at(0.0) {
        take.tune(|it| {
            (it.kick.enabled, it.flash.enabled, it.fire.enabled, it.sparks.enabled) = (false, false, false, false)
        });
        take.world.resource_mut::<Effects>().particles = 0;
        take.world.query::<&mut Loop>().iter_mut(take.world).for_each(|mut hum| hum.volume = 0.0);
        for (hertz, bus) in [(300.0, Bus::Ambient), (3000.0, Bus::Warnings)] {
            let phase = |sample: u32| std::f32::consts::TAU * (hertz * sample as f32 / Mixer::RATE as f32).fract();
            let tone = sound::Clip((0..Mixer::RATE / 100).map(|sample| phase(sample).sin()).collect());
            take.world.spawn((InScene, Loop::new(tone, bus).volume(0.2)));
        }
        take.world.resource_mut::<Volumes>().blasts = 0.0;
    }
    take.explode(0.5, Vec3::NEG_Z * 12.0);
}
