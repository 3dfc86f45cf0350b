//! A game's loop, with nothing in it but explosions.

use flak::Vec3;
use flak_feel::{Explosion, Feel, Frame, Settings, View};

pub const RATES: [f64; 3] = [30.0, 60.0, 144.0];

#[derive(Clone)]
pub struct Stage {
    pub feel: Feel,
    pub view: View,
    pub rate: f64,
    pub real: f64,
    pub now: f64,
}

impl Stage {
    pub fn new(settings: Settings, rate: f64, explosions: &[Explosion]) -> Self {
        let mut feel = Feel::new(settings).unwrap();
        explosions.iter().for_each(|&explosion| feel.explode(explosion).unwrap());
        Self { feel, view: View::default(), rate, real: 0.0, now: 0.0 }
    }

    pub fn step(&mut self, real_dt: f64) -> &Frame {
        self.real += real_dt;
        self.now += self.feel.game_dt(real_dt);
        self.feel.update(&self.view, real_dt, self.now).unwrap()
    }

    /// Plays until a real time, with a short last frame if need be, and shows each frame with its game time.
    pub fn play(&mut self, until: f64, mut each: impl FnMut(f64, &Frame)) -> &Frame {
        while self.real < until - 1e-12 {
            self.step((1.0 / self.rate).min(until - self.real));
            each(self.now, self.feel.frame());
        }
        self.feel.frame()
    }

    pub fn at(&mut self, real: f64) -> &Frame {
        self.play(real, |_, _| {})
    }
}

/// A stage at each frame rate.
pub fn stages(settings: Settings, explosions: &[Explosion]) -> [Stage; 3] {
    RATES.map(|rate| Stage::new(settings, rate, explosions))
}

pub fn unlimited() -> Settings {
    let mut settings = Settings::default();
    settings.limiter.enabled = false;
    settings
}

pub fn ahead(distance: f64) -> Explosion {
    Explosion::new(0.0, [0.0, 0.0, -distance])
}

pub fn any_direction(random: &mut fastrand::Rng) -> Vec3 {
    Vec3::new(random.f64() - 0.5, random.f64() - 0.5, random.f64() - 0.5).unit().unwrap()
}

pub fn soak(cases: u64) -> u64 {
    cases * std::env::var("FLAK_SOAK").map_or(1, |times| times.parse().unwrap())
}

#[track_caller]
pub fn near(got: f64, expected: f64, within: f64) {
    assert!((got - expected).abs() <= within, "{got} is not within {within} of {expected}");
}
