//! What can be hit, and how it follows the host's physics.

use super::*;

#[handle(flak::BodyId)]
pub struct BodyId;

/// One part of a body.
#[view]
#[derive(PartialEq)]
pub struct PartId {
    /// The body that it belongs to.
    body: BodyId,
    /// Its place among the body's parts, in the order that they were added.
    index: Count,
}

both_ways! {
    PartId => flak::PartId,
        |part| part.body.take()?.part(part.index.take()?),
        |part| Self { body: Give::give(&part.body()), index: Give::give(&part.index()) };
}

/// Something that can be hit: a wall, a soldier, a ship. Its parts are given beside it.
#[definition(flak::Body)]
#[without(parts)]
pub struct Body;

impl Body {
    pub(super) fn with(&self, parts: &Many<Part>) -> Result<flak::Body> {
        let mut body = self.take().map_err(|error| error.under("body"))?;
        body.parts = parts.take().map_err(|error| error.under("parts"))?;
        Ok(body)
    }
}

#[definition(flak::Part = flak::Part::new(flak::Shape::sphere(1.0).expect("it is valid"), any!(MaterialId)))]
pub struct Part {
    #[unset]
    shape: Ref<Shape>,
    #[unset]
    material: MaterialId,
}

#[definition(flak::ForceField = flak::ForceField::new(1.0))]
#[literal]
pub struct ForceField;

#[choice(flak::OneWay)]
#[by_hand]
pub enum OneWayKind {}

#[view(flak::OneWay)]
#[by_hand]
pub struct OneWay {
    /// Which.
    kind: OneWayKind,
    /// The way, for `Along`.
    direction: Vec3,
}

variants! {
    OneWay, OneWayKind => flak::OneWay { Outward {} Along(direction) }
}

#[definition(flak::Recharge = flak::Recharge::new(0.0, 0.0))]
#[literal]
pub struct Recharge;

/// Where the host's engine has put a body, or a limb of a ragdoll, by the end of the tick.
#[definition(flak::Move)]
#[by_hand]
#[derive(Default)]
pub struct Move {
    /// Which.
    body: BodyId,
    pose: Pose,
    velocity: Maybe<Vec3>,
    spin: Maybe<Vec3>,
    /// Which limb. Only `move_limbs` reads it.
    limb: Count,
    teleport: Bool,
    grounded: Bool,
    resting: Bool,
}

impl Take for Move {
    type Core = flak::Move;

    #[inline]
    fn take(&self) -> Result<flak::Move> {
        let mut to = flak::Move::to(self.pose.take()?);
        (to.velocity, to.spin) = (self.velocity.take()?, self.spin.take()?);
        Ok(to.teleport(self.teleport.get()).grounded(self.grounded.get()).resting(self.resting.get()))
    }
}

/// Where a part is in its body's frame at the end of the tick.
#[definition]
#[derive(Default)]
pub struct PartPose {
    /// Which.
    part: PartId,
    /// Where.
    pose: Pose,
}

#[view(flak::BodyView)]
pub struct BodyView;

#[view(flak::PartView<'a>)]
#[without(shape)]
pub struct PartView;

#[export]
impl Move {
    /// A sweep to `pose`.
    fn new(body: BodyId, pose: Pose) -> Move {
        Self { body, pose, ..Self::default() }
    }
}

#[export]
impl Part {
    fn new(shape: Ref<Shape>, material: MaterialId) -> Part {
        Self { shape, material, ..Self::default() }
    }
}

#[export]
impl World {
    fn add_body(&mut self, body: &Body, parts: Many<Part>) -> Result<BodyId> {
        Ok(Give::give(&self.core_mut()?.add_body(body.with(&parts)?)?))
    }

    /// Adds a body of one part, with the host's own number.
    fn add_solid(&mut self, shape: Ref<Shape>, material: MaterialId, pose: Pose, user: u64) -> Result<BodyId> {
        let body = flak::Body::solid(shape.take()?, material.take()?).pose(pose.take()?).user(user);
        Ok(Give::give(&self.core_mut()?.add_body(body)?))
    }

    fn remove_body(&mut self, body: BodyId) -> Result;

    /// Says where bodies are at the end of the next step. Each sweeps there at constant velocity and spin, and then
    /// stays until it is moved again. A move that is refused does not stop the others.
    fn move_bodies(&mut self, moves: Many<Move>) -> Result {
        let world = self.core_mut()?;
        moves.each(|_, to| Ok(world.move_body(to.body.take()?, to.take()?)?))
    }

    /// Says where parts are at the end of the next step: animated limbs, turrets, doors. Each sweeps there, as a body
    /// does. A pose that is refused does not stop the others.
    fn pose_parts(&mut self, poses: Many<PartPose>) -> Result {
        let world = self.core_mut()?;
        poses.each(|_, to| Ok(world.pose_part(to.part.take()?, to.pose.take()?)?))
    }

    fn teleport(&mut self, body: BodyId, to: Pose) -> Result;
    fn set_velocity(&mut self, body: BodyId, velocity: Vec3, spin: Vec3) -> Result;
    fn set_layers(&mut self, body: BodyId, layers: u32) -> Result;
    fn set_part_enabled(&mut self, part: PartId, enabled: Bool) -> Result;
    fn body(&self, body: BodyId) -> Result<BodyView>;
    /// Every body.
    fn bodies(&self, bodies: Out<BodyView>);
    fn part(&self, part: PartId) -> Result<PartView>;

    /// A body's definition, with the pose, motion and health that it has now. A player who joins late can build
    /// entities from these.
    fn body_definition(&self, body: BodyId) -> Result<Body>;

    /// A part's definition, with its full integrity. You destroy its shape.
    fn part_definition(&self, part: PartId) -> Result<Part> {
        nth("part", &self.core().body_definition(part.body.take()?)?.parts, part.index).map(Give::give)
    }

    /// A part's shape, which you destroy.
    fn part_shape(&self, part: PartId) -> Result<Ref<Shape>> {
        Ok(Give::give(self.core().part(part.take()?)?.shape))
    }
}
