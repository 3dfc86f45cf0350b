//! The stop and the slow motion, on the real clock.

use crate::SlowMotionSettings;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SlowMotion {
    /// The real time since it last began.
    age: Option<f64>,
}

impl SlowMotion {
    pub fn begin(&mut self) {
        self.age = Some(0.0);
    }

    pub fn advance(&mut self, real_dt: f64, settings: &SlowMotionSettings) {
        self.age = self.age.map(|age| age + real_dt).filter(|&age| age < settings.stop + settings.duration);
    }

    pub fn scale(&self, settings: &SlowMotionSettings) -> f64 {
        match self.age {
            Some(age) if settings.enabled && age < settings.stop => 0.0,
            Some(_) if settings.enabled => settings.speed,
            _ => 1.0,
        }
    }

    /// The integral of the time scale over the next `real_dt`.
    pub fn game_dt(&self, real_dt: f64, settings: &SlowMotionSettings) -> f64 {
        let Some(age) = self.age.filter(|_| settings.enabled) else { return real_dt };
        let before = |end: f64| (end - age).min(real_dt).max(0.0);
        let (stopped, not_yet_over) = (before(settings.stop), before(settings.stop + settings.duration));
        (not_yet_over - stopped) * settings.speed + (real_dt - not_yet_over)
    }
}
