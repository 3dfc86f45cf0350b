//! One view's effects, from frame to frame.

use crate::camera::ease;
use crate::error::{Error, Result, within};
use crate::explosion::Aftermath;
use crate::glow::Light;
use crate::limiter::Limiter;
use crate::notice::{Due, Witness};
use crate::slow_motion::SlowMotion;
use crate::warp::restrain;
use crate::wave::Shock;
use crate::{Cue, Explosion, Flash, Frame, GlowKind, Grant, Kick, LastKill, Settings, Stakes, View, limits};
use flak::{BodyId, Event, Rotation, Vec3};
use std::collections::VecDeque;

/// The effects of one view. [The crate's page](crate) has a game's loop.
#[derive(Clone, Debug, Default)]
pub struct Feel {
    settings: Settings,
    frame: Frame,
    /// The game time of the last frame.
    now: Option<f64>,
    witness: Witness,
    /// In order of time.
    waiting: VecDeque<Due>,
    waiting_explosions: usize,
    aftermaths: Vec<Aftermath>,
    lights: Vec<Light>,
    /// When and where.
    last_kill: Option<(f64, Vec3)>,
    slow_motion: SlowMotion,
    limiter: Limiter,
    slopes: Vec<[f64; 2]>,
}

impl Feel {
    /// A view in which nothing has happened yet.
    pub fn new(settings: Settings) -> Result<Self> {
        settings.check()?;
        Ok(Self { settings, ..Self::default() })
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings. Lights that are already burning keep theirs.
    pub fn set_settings(&mut self, settings: Settings) -> Result {
        settings.check()?;
        self.settings = settings;
        Ok(())
    }

    /// Names the player's own ship, whose death has [`Stakes::Player`].
    pub fn set_player(&mut self, body: Option<BodyId>) {
        self.witness.player = body;
    }

    /// Names the level's last enemy, whose death has [`Stakes::LastEnemy`]. Call it before that event is noticed.
    pub fn set_last_enemy(&mut self, body: Option<BodyId>) {
        self.witness.last_enemy = body;
    }

    /// Takes a step's events. Deaths become explosions, and shots, bursts and bomblets become glows, each when the
    /// view's clock reaches it. An event that comes again after a rollback of up to 2 s is not felt twice.
    pub fn notice<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        for event in events {
            let Some(due) = self.witness.read(event, &self.settings) else { continue };
            let wanted = match due {
                Due::Light(_) => self.waiting.len() + self.lights.len() < limits::GLOWS,
                _ => self.has_room(),
            };
            if wanted && self.witness.is_news(event) {
                self.wait(due);
            }
        }
    }

    /// Sets off an explosion of your own, when the view's clock reaches its time.
    pub fn explode(&mut self, explosion: Explosion) -> Result {
        explosion.check()?;
        if !self.has_room() {
            let problem = format!("is one too many: a view holds {} at once", limits::EXPLOSIONS);
            return Err(Error { field: "explosion", problem });
        }
        self.wait(Due::Explosion(explosion));
        Ok(())
    }

    /// Asks the limiter how strong an effect of your own may be. It starts now, in the view of the last frame.
    /// Ask once, and keep to the answer all its life.
    pub fn ask(&mut self, flash: Flash) -> Result<Grant> {
        flash.check()?;
        Ok(self.limiter.ask(&flash, &self.frame.view, &self.settings))
    }

    /// How much game time passes in the next `real_dt` seconds. Step the world by this.
    pub fn game_dt(&self, real_dt: f64) -> f64 {
        self.slow_motion.game_dt(real_dt, &self.settings.slow_motion)
    }

    /// Moves on by `real_dt` seconds of real time, to the game time `now` that is about to be drawn.
    ///
    /// `now` is on the world's clock, and may lie between ticks. If it goes back, effects wait for it. After a seek or
    /// on a new level, call [`clear`](Self::clear).
    pub fn update(&mut self, view: &View, real_dt: f64, now: f64) -> Result<&Frame> {
        let view = view.checked()?;
        within("real_dt", real_dt, 0.0, limits::DURATION)?;
        within("now", now, -1e12, 1e12)?;
        let before = self.now.unwrap_or(now - real_dt);
        let now = now.max(before);
        self.now = Some(now);
        self.slow_motion.advance(real_dt, &self.settings.slow_motion);

        // The limiter's clock is the slower of the two, so neither a second nor an effect is over too soon on it.
        let (clock, passed) = (self.limiter.clock(), real_dt.min(now - before));
        self.frame.cues.clear();
        while let Some(due) = self.waiting.pop_front_if(|due| due.time() <= now) {
            let time = due.time();
            if time > before {
                self.limiter.advance_to(clock + passed * (time - before) / (now - before));
            }
            let seen = turned(view, self.last_kill_at(time).map(|kill| kill.rotation(&view)).unwrap_or_default());
            match due {
                Due::Explosion(explosion) => self.set_off(explosion, &seen),
                Due::Trailing(blast) => self.burn(blast, true, &seen),
                Due::Light(light) => self.light(&[light], false, &seen),
            }
        }
        self.limiter.advance_to(clock + passed);
        self.compose(view, now);
        Ok(&self.frame)
    }

    /// What the last [`update`](Self::update) gave.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Gives the camera back after the last kill.
    pub fn release_camera(&mut self) {
        self.last_kill = None;
    }

    /// Ends every effect, and forgets the clock, the player and the last enemy. The limiter remembers its last second.
    pub fn clear(&mut self) {
        let frame = Frame { view: self.frame.view, ..Frame::default() };
        *self = Self { settings: self.settings, limiter: std::mem::take(&mut self.limiter), frame, ..Self::default() };
    }

    /// Follows [`World::shift_origin`](flak::World::shift_origin): `origin` is the point that becomes zero.
    pub fn shift_origin(&mut self, origin: impl Into<Vec3>) -> Result {
        let origin = origin.into();
        crate::error::point("origin", origin)?;
        let waiting = self.waiting.iter_mut().map(|due| match due {
            Due::Explosion(blast) | Due::Trailing(blast) => &mut blast.position,
            Due::Light(light) => &mut light.peak.position,
        });
        waiting
            .chain(self.lights.iter_mut().map(|light| &mut light.peak.position))
            .chain(self.aftermaths.iter_mut().map(|aftermath| &mut aftermath.shock.position))
            .chain(self.last_kill.iter_mut().map(|(_, target)| target))
            .chain([&mut self.frame.view.pose.position])
            .for_each(|position| *position -= origin);
        Ok(())
    }

    fn has_room(&self) -> bool {
        self.waiting_explosions + self.aftermaths.len() < limits::EXPLOSIONS
    }

    fn wait(&mut self, due: Due) {
        self.waiting_explosions += usize::from(matches!(due, Due::Explosion(_)));
        self.waiting.insert(self.waiting.partition_point(|other| other.time() <= due.time()), due);
    }

    fn last_kill_at(&self, now: f64) -> Option<LastKill> {
        self.last_kill.map(|(time, target)| LastKill::new(target, now - time, &self.settings.last_kill))
    }

    /// How strong waves and kicks are, by the settings and the player's choices.
    fn motion(&self) -> [f64; 2] {
        let Settings { wave, kick, comfort, .. } = &self.settings;
        [(wave.enabled, comfort.distortion), (kick.enabled, comfort.kick)]
            .map(|(enabled, gain)| if enabled && !comfort.reduce_flashes { gain } else { 0.0 })
    }

    fn set_off(&mut self, explosion: Explosion, view: &View) {
        self.waiting_explosions -= 1;
        let Explosion { time, position, size, stakes } = explosion;
        if stakes != Stakes::Ordinary {
            self.slow_motion.begin();
        }
        if stakes == Stakes::LastEnemy {
            self.last_kill = Some((time, position));
        }
        if size == 0.0 {
            return;
        }
        self.burn(explosion, false, view);

        let (settings, scale, at) = (self.settings, size.cbrt(), view.local(position));
        let [wave_gain, kick_gain] = self.motion();
        let mut shock = Shock::new(position, scale, settings.wave);
        let request = shock.flash(view);
        shock.strength = self.limiter.ask(&request.shift(request.shift * wave_gain), view, &settings).strength;

        let haptic = (1.0 - at.length() / (settings.kick.range * scale)).max(0.0).powi(2);
        let (mut kick, full) = (Kick::default(), Kick::away_from(at, &settings.kick));
        let request = Flash::whole_screen().brightness(0.0).duration(settings.kick.duration).major(true);
        let request = request.shift(full.shift(view) * haptic * kick_gain);
        kick.add(full, haptic * self.limiter.ask(&request, view, &settings).strength);

        let ducks = at.length() <= settings.duck.range * scale;
        self.aftermaths.push(Aftermath { time, shock, kick, haptic, ducks });
        self.light(&[Light::new(GlowKind::Sparks, time, position, scale, &settings.sparks)], true, view);
        explosion.trailing(view, settings.trailing).for_each(|blast| self.wait(Due::Trailing(blast)));
    }

    /// A blast's sound, flash and fire.
    fn burn(&mut self, Explosion { time, position, size, .. }: Explosion, trailing: bool, view: &View) {
        self.frame.cues.push(Cue { time, position, size, trailing });
        let flash = Light::new(GlowKind::Flash, time, position, size.cbrt(), &self.settings.flash);
        let mut fire = Light::new(GlowKind::Fire, time, position, size.cbrt(), &self.settings.fire);
        fire.kindling = self.settings.flash.duration;
        self.light(&[flash, fire], !trailing, view);
    }

    fn light(&mut self, lights: &[Light], major: bool, view: &View) {
        let grant = self.limiter.ask(&Light::flash(lights).major(major), view, &self.settings);
        self.lights.extend(lights.iter().filter_map(|light| light.granted(grant)));
    }

    fn compose(&mut self, view: View, now: f64) {
        let ([wave_gain, kick_gain], last_kill) = (self.motion(), self.last_kill_at(now));
        let Self { settings, frame, .. } = self;
        let Settings { wave, kick, duck, .. } = settings;
        let longest = (wave.duration + wave.ring_duration).max(kick.duration).max(duck.duration);
        self.aftermaths.retain(|aftermath| now - aftermath.time < longest);

        let (mut kicks, mut haptic, mut ducked) = (Kick::default(), 0.0, 0.0_f64);
        for aftermath in &self.aftermaths {
            let age = now - aftermath.time;
            let left = 1.0 - ease(age / kick.duration);
            kicks.add(aftermath.kick, left);
            haptic += aftermath.haptic * left;
            if aftermath.ducks && duck.enabled {
                ducked = ducked.max(1.0 - age / duck.duration);
            }
        }
        frame.kick = kicks.capped(kick, kick_gain);
        frame.haptic = haptic.min(1.0);
        frame.duck = 1.0 - ducked * (1.0 - duck.gain);
        frame.time_scale = self.slow_motion.scale(&settings.slow_motion);
        frame.last_kill = last_kill;
        frame.rotation = last_kill.map(|kill| kill.rotation(&view)).unwrap_or_default() * frame.kick.rotation();
        frame.view = turned(view, frame.rotation);

        frame.waves.clear();
        for Aftermath { time, shock, .. } in &mut self.aftermaths {
            let Some(mut wave) = shock.wave(&frame.view, now - *time) else { continue };
            wave.push *= shock.strength;
            frame.waves.extend((wave.push * wave_gain > 0.0).then_some(wave));
        }
        restrain(&mut frame.waves, view.focal(), &mut self.slopes);
        frame.waves.iter_mut().for_each(|wave| wave.push *= wave_gain);

        frame.glows.clear();
        self.lights.retain(|light| light.at(now).inspect(|glow| frame.glows.push(*glow)).is_some());
    }
}

fn turned(mut view: View, by: Rotation) -> View {
    view.pose.rotation = view.pose.rotation * by;
    view
}
