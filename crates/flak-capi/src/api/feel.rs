//! Shockwaves, camera kick, slow motion, ducking and limited flashes.

use super::*;

/// The effects of one view. Have it `notice` each step, `update` it for each frame, and draw and play what it gives.
#[object(flak_feel::Feel)]
pub struct Feel(flak_feel::Feel);

#[definition(flak_feel::View)]
pub struct View {
    pixels: Pixels,
}

#[choice(flak_feel::Stakes)]
pub enum Stakes {}

#[definition(flak_feel::Explosion = flak_feel::Explosion::new(0.0, flak::Vec3::ZERO))]
pub struct Explosion;

#[definition(flak_feel::Flash = flak_feel::Flash::whole_screen())]
pub struct Flash;

#[choice(flak_feel::Place)]
#[by_hand]
pub enum PlaceKind {}

/// Where a flash falls. By default, everywhere.
#[view]
pub struct Place {
    /// Which.
    kind: PlaceKind,
    /// Its centre, in the world. On the screen, X and Y are in screen heights from the middle, with Y up.
    position: Vec3,
    /// Its radius, in metres or screen heights.
    radius: f64,
}

both_ways! {
    Place => flak_feel::Place,
        |Self { kind, position, radius }| match kind {
            PlaceKind::Everywhere => flak_feel::Flash::whole_screen().place,
            PlaceKind::World => flak_feel::Flash::at(position.core(), radius).place,
            PlaceKind::Screen => flak_feel::Flash::on_screen([position.x, position.y], radius).place,
            _ => return Err(kind.unknown().under("kind")),
        },
        |place| match *place {
            flak_feel::Place::World { position, radius, .. } => {
                Self { kind: PlaceKind::World, position: Give::give(&position), radius }
            }
            flak_feel::Place::Screen(flak_feel::Disc { centre: [x, y], radius, .. }) => {
                Self { kind: PlaceKind::Screen, position: Vec3 { x, y, z: 0.0 }, radius }
            }
            _ => Self::default(),
        };
}

#[view(flak_feel::Grant)]
pub struct Grant;

/// What to show and play on one frame, besides the `cues`, `waves` and `glows`.
#[view(flak_feel::Frame)]
#[by_hand]
pub struct FeelFrame {
    /// The camera to draw from: the one that you gave, turned by `rotation`.
    pose: Pose,
    rotation: Rotation,
    kick: Kick,
    last_kill: Maybe<LastKill>,
    haptic: f64,
    time_scale: f64,
    duck: f64,
}

impl Give for FeelFrame {
    type Core<'a> = flak_feel::Frame;
    fn give(core: &flak_feel::Frame) -> Self {
        fields!(core: rotation, kick, last_kill, haptic, time_scale, duck; pose: Give::give(&core.view.pose))
    }
}

#[view(flak_feel::Kick)]
pub struct Kick;

#[view(flak_feel::LastKill)]
pub struct LastKill;

#[view(flak_feel::Cue)]
pub struct BlastCue;

#[view(flak_feel::Wave)]
pub struct Wave;

#[choice(flak_feel::GlowKind)]
pub enum GlowKind {}

#[view(flak_feel::Glow)]
pub struct Glow {
    colour: Colour,
}

#[export]
impl Feel {
    fn new(settings: &FeelSettings) -> Result<Ref<Feel>>;
    fn settings(&self) -> FeelSettings;
    fn set_settings(&mut self, settings: &FeelSettings) -> Result;
    fn set_player(&mut self, body: OrNone<BodyId>);
    fn set_last_enemy(&mut self, body: OrNone<BodyId>);

    fn notice(&mut self, world: Ref<World>) -> Result {
        world.read(|world| {
            self.0.notice(world.core_events());
            Ok(())
        })
    }

    fn explode(&mut self, explosion: &Explosion) -> Result;
    fn ask(&mut self, flash: &Flash) -> Result<Grant>;
    fn game_dt(&self, real_dt: f64) -> f64;

    fn update(&mut self, view: &View, real_dt: f64, now: f64) -> Result<FeelFrame> {
        Ok(Give::give(self.0.update(&view.take()?, real_dt, now)?))
    }

    /// The blasts whose sounds start on this frame.
    fn cues(&self, cues: Out<BlastCue>) -> Result {
        cues.fill(&self.0.frame().cues)
    }

    /// The waves in sight, strongest first. A shader may take only the first few.
    fn waves(&self, waves: Out<Wave>) -> Result {
        waves.fill(&self.0.frame().waves)
    }

    /// The lights to draw, oldest first.
    fn glows(&self, glows: Out<Glow>) -> Result {
        glows.fill(&self.0.frame().glows)
    }

    /// The point of the unwarped image that this frame's waves show at `point`, to check a shader against. Both are in
    /// screen heights from the middle, with Y up.
    fn warp(&self, point: Vec2) -> Vec2 {
        let frame = self.0.frame();
        Give::give(&flak_feel::warp(&frame.view, &frame.waves, [point.x, point.y]))
    }

    fn release_camera(&mut self);
    fn clear(&mut self);
    fn shift_origin(&mut self, origin: Vec3) -> Result;
}
