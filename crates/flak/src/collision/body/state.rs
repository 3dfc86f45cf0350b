//! One body in a world.

use std::sync::Arc;

use super::definition::{Body, Move, Role};
use super::part::PartState;
use super::parts::{PartList, Parts};
use crate::base::stored::bounds::{AMOUNT, VELOCITY};
use crate::base::{
    ALLOWANCE, Aabb, AmmoId, BodyId, Frame, Motion, PartId, Pose, ProjectileId, Vec3, digest_fields, limits,
};
use crate::model::{ForceField, Target};

/// The motion of a body that does not sweep to where it has been put.
#[cold]
fn arrival(next: &Move, dt: f64) -> Motion {
    if !next.teleport {
        return Motion::still(next.pose);
    }
    let (velocity, spin) = (next.velocity.unwrap_or_default(), next.spin.unwrap_or_default());
    let arriving = Motion { start: next.pose, velocity, spin };
    Motion { start: arriving.pose(-dt), ..arriving }
}

/// The fields that a hit test reads come first, to share cache lines.
#[derive(Clone, Debug)]
#[repr(C)]
pub(crate) struct BodyState {
    pub id: BodyId,
    pub layers: u32,
    pub team: u32,
    pub parts: Parts,
    pub user: u64,
    pub health: Option<f64>,
    /// Between ticks it starts at the present pose, and is still unless the body coasts.
    pub motion: Motion,
    /// What the host says of the next tick.
    pub next: Option<Move>,
    /// The velocity and spin that shots inherit and the host reads back.
    pub velocity: Vec3,
    pub spin: Vec3,
    /// A part has a new pose for the next tick.
    pub posed: bool,
    /// A part that recharges is not full.
    pub recharging: bool,
    /// It is among [`Bodies::active`](super::Bodies::active).
    pub listed: bool,
    pub grounded: bool,
    pub resting: bool,
    pub out_of_action: bool,
    /// The host has set its health since it went out of action, so a revival leaves that as it is.
    pub healed: bool,
    /// The most health that it has had, or 0.
    pub full_health: f64,
    pub size: f64,
    pub triggers_fuzes: Option<bool>,
    pub vital: Arc<Vec<Role>>,
    pub near_miss: Option<f64>,
    pub field: Option<ForceField>,
    pub signature: f64,
    /// The projectile that it stands for.
    pub hitbox: Option<HitboxOf>,
}
digest_fields!(BodyState: id, layers, team, parts, user, motion, next, velocity[VELOCITY], spin[VELOCITY], posed,
    recharging, grounded, resting, out_of_action, health[AMOUNT], size, triggers_fuzes, vital, healed = false,
    full_health[AMOUNT] = 0.0,
    near_miss[0.0..=limits::BURST_RANGE], field, signature[0.0..=1e12] = 1.0, hitbox | listed => |body, _| {
    body.full_health = body.full_health.max(body.health.unwrap_or(0.0));
    body.next.map_or(Ok(()), |next| next.pose.check_unit())
});

/// The projectile that a body stands for, so that it can be hit or chased.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HitboxOf {
    pub shot: ProjectileId,
    pub source: Option<BodyId>,
    pub ammo: AmmoId,
}

digest_fields!(HitboxOf: shot, source, ammo);

impl BodyState {
    pub fn new(id: BodyId, body: Body) -> Self {
        let Body {
            parts,
            pose,
            velocity,
            spin,
            team,
            layers,
            health,
            vital,
            size,
            triggers_fuzes,
            user,
            near_miss,
            field,
            signature,
        } = body;
        Self {
            id,
            layers,
            team,
            parts: Parts::new(parts),
            user,
            motion: Motion { start: pose, velocity, spin },
            next: None,
            velocity,
            spin,
            posed: false,
            recharging: false,
            listed: false,
            grounded: false,
            resting: false,
            out_of_action: false,
            healed: false,
            health,
            full_health: health.unwrap_or(0.0),
            size,
            triggers_fuzes,
            vital: Arc::new(vital),
            near_miss,
            field,
            signature,
            hitbox: None,
        }
    }

    pub fn parts_mut(&mut self) -> &mut PartList {
        self.parts.edit()
    }

    #[inline]
    pub fn frame(&self, part: &PartState, frozen: Option<f64>) -> Frame<'_> {
        Frame::new(&self.motion, self.parts.motion(part), frozen)
    }

    /// A part's pose in the world between steps, and as a step begins.
    #[inline]
    pub fn pose_of(&self, part: &PartState) -> Pose {
        self.motion.start * self.parts.pose(part)
    }

    #[inline(always)]
    pub fn target(&self, index: u32) -> Target {
        let part_user = self.parts.list[index as usize].definition.user;
        Target { part: PartId { body: self.id, index }, body_user: self.user, part_user }
    }

    /// The radius of a ball about its origin that holds it.
    pub fn reach(&self) -> f64 {
        self.parts.bounds().reach()
    }

    /// Where its origin is, `time` into the tick.
    #[inline]
    pub fn origin_at(&self, time: f64) -> Vec3 {
        self.motion.start.position + self.motion.velocity * time
    }

    /// The velocity of the point of it that is at `position`, `time` into the tick.
    pub fn velocity_at(&self, position: Vec3, time: f64) -> Vec3 {
        // A jump in a short tick can imply any speed, and drag would take for ever to work that off.
        (self.velocity + self.spin.cross(position - self.motion.start.position - self.motion.velocity * time))
            .at_most(limits::SPEED)
    }

    #[inline]
    pub fn moves(&self) -> bool {
        self.posed || !self.motion.velocity.is_zero() || self.motion.turns()
    }

    /// A box in the world that holds its origin all through the tick.
    #[inline]
    pub fn track(&self, dt: f64) -> Aabb {
        Aabb::between(self.motion.start.position, self.origin_at(dt))
    }

    /// A box in the world that holds it all through the tick.
    #[inline]
    pub fn swept(&self, dt: f64) -> Aabb {
        if self.motion.moves() {
            self.parts.ball().swept(&self.motion, dt)
        } else {
            self.parts.rough_bounds().placed(self.motion.start)
        }
    }

    /// If it is one plane that does not turn: its normal, and the farthest along that it reaches in the tick.
    pub fn half_space(&self, dt: f64) -> Option<(Vec3, f64)> {
        let [part] = &self.parts.list[..] else { return None };
        let normal = part.definition.shape.plane_normal()?;
        let frame = self.frame(part, None);
        let normal = frame.pose(0.0).rotation * normal;
        let [start, end] = [0.0, dt].map(|time| normal.dot(frame.pose(time).position));
        (frame.spin() == 0.0).then_some((normal, start.max(end)))
    }

    /// Works out its motion over the tick, and says whether it has jumped.
    #[inline(always)]
    pub fn begin(&mut self, dt: f64) -> bool {
        let mut jumped = self.posed && dt < ALLOWANCE;
        if self.posed {
            self.parts.begin(dt);
        }
        let Some(next) = &self.next else {
            (self.velocity, self.spin) = (self.motion.velocity, self.motion.spin);
            return jumped;
        };
        // Each number is written once, where it stays. A vector that is copied just after that stalls the processor.
        if next.teleport || dt < ALLOWANCE {
            let start = std::mem::replace(&mut self.motion, arrival(next, dt)).start;
            jumped |= self.motion.start != start;
            (self.velocity, self.spin) = (self.motion.velocity, self.motion.spin);
        } else {
            let Motion { velocity, spin, .. } = Motion::between(self.motion.start, next.pose, dt, next.spin);
            (self.motion.velocity, self.motion.spin, self.velocity, self.spin) = (velocity, spin, velocity, spin);
        }
        next.velocity.inspect(|&velocity| self.velocity = velocity);
        next.spin.inspect(|&spin| self.spin = spin);
        (self.grounded, self.resting) = (next.grounded, next.resting);
        jumped
    }

    /// Leaves it at its new pose, and says whether the next tick has anything to do for it.
    #[inline]
    pub fn end(&mut self, dt: f64) -> bool {
        if std::mem::take(&mut self.posed) {
            self.parts.end();
        }
        if let Some(next) = &self.next {
            self.motion.start = next.pose;
            (self.motion.velocity, self.motion.spin, self.next) = (Vec3::ZERO, Vec3::ZERO, None);
        } else if self.motion.moves() {
            let Pose { position, rotation } = self.motion.pose(dt);
            self.motion.start = Pose { position, rotation: rotation.normalised() };
        }
        self.recharging || !(self.velocity.is_zero() & self.spin.is_zero())
    }

    /// Whether it takes notice of projectiles that do not touch it.
    pub fn has_volume(&self) -> bool {
        self.near_miss.is_some() || self.field.is_some()
    }

    /// As the host would describe it now. Its parts give their full integrity.
    pub fn described(&self) -> Body {
        let Self { velocity, spin, team, layers, size, triggers_fuzes, user, near_miss, field, signature, .. } = *self;
        let parts =
            self.parts.list.iter().map(|part| part.definition.clone().pose(self.parts.given_pose(part))).collect();
        let (pose, health, vital) = (self.motion.start, self.health.filter(|&left| left > 0.0), self.vital.to_vec());
        Body {
            parts,
            pose,
            velocity,
            spin,
            team,
            layers,
            health,
            vital,
            size,
            triggers_fuzes,
            user,
            near_miss,
            field,
            signature,
        }
    }
}
