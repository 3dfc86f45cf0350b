//! What fights by itself: turrets, umbrellas, missiles and pilots, and the intercept solver that aims for them.

mod aim_point;
mod helm;
mod intercept;
mod line_of_fire;
mod missile;
mod pilot;
mod sorted_map;
mod step;
mod targets;
mod tracks;
mod traffic;
mod turret;
mod umbrella;

use fearless_simd::Level;

use crate::ballistics::{Forces, Medium};
use crate::base::stored::bounds::COUNT;
use crate::base::{AmmoId, BodyId, PartId, ProjectileId, Random, UmbrellaId, Vec3, digest_fields};
use crate::collision::{Bodies, BodyState, BroadPhase, PartState, Scene};
use crate::model::{Hostility, Library, Response};
use tracks::Estimate;
use turret::Inbound;

pub(crate) use missile::{MissileState, make_mortal};
pub(crate) use pilot::PilotState;
pub use pilot::PilotView;
pub(crate) use sorted_map::SortedMap;
pub(crate) use step::DefenceScratch;
pub(crate) use tracks::Tracks;
pub(crate) use traffic::Traffic;
pub(crate) use turret::TurretState;
pub(crate) use umbrella::UmbrellaState;
pub use umbrella::{CloudView, UmbrellaView};

#[derive(Clone, Debug, Default)]
pub(crate) struct Defence {
    pub tracks: Tracks,
    pub turrets: SortedMap<PartId, TurretState>,
    pub umbrellas: SortedMap<UmbrellaId, UmbrellaState>,
    pub missiles: SortedMap<BodyId, MissileState>,
    pub pilots: SortedMap<BodyId, PilotState>,
    /// The turrets' rounds that are in flight and can be counted on.
    pub inbound: Vec<Inbound>,
    /// The beams that turrets have lit, in rising order.
    pub beams: Vec<(ProjectileId, PartId)>,
    /// How many umbrellas there have been, and the ammunition that all their rounds are.
    pub umbrella_count: u64,
    pub umbrella_ammo: Option<AmmoId>,
    /// Bodies that have appeared or jumped since the last tick, which no scan could have foreseen.
    pub arrivals: Vec<BodyId>,
    /// The length of the last step, for drawing.
    pub last_step: f64,
}
digest_fields!(Defence: tracks = { Tracks::default() }, turrets,
    umbrellas, missiles, pilots, inbound, beams, umbrella_count[COUNT], arrivals,
    umbrella_ammo; last_step);

impl Defence {
    /// Whether nothing in the world fights by itself.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.turrets.is_empty() && self.umbrellas.is_empty() && self.missiles.is_empty() && self.pilots.is_empty()
    }

    #[inline]
    pub fn notice(&mut self, body: BodyId) {
        if !self.umbrellas.is_empty() {
            self.arrivals.push(body);
        }
    }

    /// Has everyone look again at who is hostile.
    pub fn reconsider(&mut self) {
        self.umbrellas.iter_mut().for_each(|umbrella| umbrella.listed_until = f64::NEG_INFINITY);
        self.turrets.iter_mut().for_each(|turret| turret.undecided = true);
        self.pilots.iter_mut().for_each(|pilot| pilot.undecided = true);
    }
}

/// The read-only inputs that turrets, umbrellas, missiles and pilots share.
#[derive(Clone, Copy)]
pub(crate) struct DefenceContext<'a> {
    pub bodies: &'a Bodies,
    pub library: &'a Library,
    pub medium: &'a Medium,
    pub forces: Forces<'a>,
    pub hostility: &'a Hostility,
    pub broad_phase: &'a BroadPhase,
    pub tracks: &'a Tracks,
    /// Only good once the bodies' motion in the tick is known.
    pub traffic: &'a Traffic,
    /// The world's clock at the bodies' present poses.
    pub now: f64,
    pub seed: u64,
    /// Some projectile can be shot down.
    pub has_hitboxes: bool,
    pub level: Level,
}

impl<'a> DefenceContext<'a> {
    fn scene(&self) -> Scene<'a> {
        Scene::new(self.bodies, self.library, self.hostility, self.broad_phase, self.level)
    }

    /// How a body is taken to move, `time` into the tick.
    #[inline]
    fn estimate(&self, body: &BodyState, time: f64) -> Estimate {
        self.tracks.estimate(body, self.now, time)
    }

    /// Whether a part is of a material like foliage.
    fn is_thin(&self, part: &PartState) -> bool {
        matches!(self.library.material(part.definition.material).material.response, Response::Thin { .. })
    }

    /// The unit vector against gravity, or +Y without any.
    fn up(&self) -> Vec3 {
        (-self.medium.environment.gravity).unit().unwrap_or(Vec3::Y)
    }
}

/// When a point at `gap` from a ball's centre, moving at `velocity`, enters and leaves it: the roots of
/// |gap + velocity·t|² = radius². One that stands inside is there for ever.
#[inline]
fn inside_ball(gap: Vec3, velocity: Vec3, radius: f64) -> Option<[f64; 2]> {
    let squared = velocity.dot(velocity);
    if squared < 1e-18 {
        return (gap.dot(gap) <= radius * radius).then_some([f64::NEG_INFINITY, f64::INFINITY]);
    }
    let nearest = -gap.dot(velocity) / squared;
    let miss = gap + velocity * nearest;
    let room = radius * radius - miss.dot(miss);
    (room >= 0.0).then(|| (room / squared).sqrt()).map(|half| [nearest - half, nearest + half])
}

/// A random unit vector at right angles to a unit vector. A small change in that changes it little, which no fixed
/// basis can promise.
fn across(axis: Vec3, random: &mut Random) -> Vec3 {
    let any = random.in_cap(Vec3::Y, 2.0);
    (any - axis * any.dot(axis)).unit().unwrap_or_else(|| axis.basis().0)
}
