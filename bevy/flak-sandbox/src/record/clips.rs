//! The scripted clips.

use super::take::Take;
use crate::scene::{InScene, Scene};
use crate::space::{Destroyer, Raider};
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
    /// The destroyer goes up
    ShipDeath,
    /// The umbrella at 20 rounds a second
    Umbrella,
    /// Ten blasts in two seconds, in the dark
    Chain,
    /// A blast every quarter of a second, before a black and white wall
    Waves,
    /// The wave alone of one blast 12 m before that wall, at 0.5 s, over a bed of 300 Hz and a warning of 3,000 Hz
    OneWave,
}

impl Clip {
    pub fn scene(self) -> Scene {
        match self {
            Self::Guns | Self::ShipDeath | Self::Umbrella => Scene::Guns,
            Self::Fighter => Scene::Fighter,
            Self::Chain | Self::Waves | Self::OneWave => Scene::Wall,
        }
    }

    pub fn seconds(self) -> f64 {
        match self {
            Self::Guns | Self::Fighter => 12.0,
            Self::Umbrella => 8.0,
            Self::ShipDeath | Self::Waves => 5.0,
            Self::Chain => 3.0,
            Self::OneWave => 2.0,
        }
    }

    pub fn direct(self, take: &mut Take) {
        match self {
            Self::Guns => guns(take),
            Self::Fighter => fighter(take),
            Self::ShipDeath => ship_death(take),
            Self::Umbrella => umbrella(take),
            Self::Chain => chain(take),
            Self::Waves => (0..18).for_each(|n| take.explode(0.2 + 0.25 * n as f32, [(n % 3 - 1) as f32 * 5.0, 0.0, -14.0 - (n % 4) as f32 * 4.0])),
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
    let target = destroyer(take) + Vec3::Y * (take.time() - 6.8).max(0.0).powi(2) * 14.0;
    if take.time() < 8.2 {
        take.look_at(target, 3.0);
    }
    take.click(MouseButton::Left, 4.0..7.6);
    take.click(MouseButton::Right, 3.5..3.6);
    take.click(MouseButton::Right, 5.0..5.1);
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
        take.tune(|it| (it.kick.enabled, it.flash.enabled, it.fire.enabled, it.sparks.enabled) = (false, false, false, false));
        take.world.resource_mut::<Effects>().particles = 0;
        for (hertz, bus) in [(300.0, Bus::Ambient), (3000.0, Bus::Warnings)] {
            let phase = |sample: u32| std::f32::consts::TAU * (hertz * sample as f32 / Mixer::RATE as f32).fract();
            let tone = sound::Clip((0..Mixer::RATE / 100).map(|sample| phase(sample).sin()).collect());
            take.world.spawn((InScene, Loop::new(tone, bus).volume(0.2)));
        }
        take.world.resource_mut::<Volumes>().blasts = 0.02;
    }
    take.explode(0.5, Vec3::NEG_Z * 12.0);
}
