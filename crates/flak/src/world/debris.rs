//! The host's side of loose items and units.

use super::World;
use super::replay::record;
use crate::base::{BodyId, PartId, Pose, Result, Vec3, limits};
use crate::collision::Move;
use crate::model::{Debris, Felling, Item, ItemView};
use crate::systems::{DebrisContext, LimbView, Unit, UnitView};

impl World {
    /// The debris rules, between two steps.
    pub(super) fn debris_rules(&mut self) -> DebrisContext<'_> {
        let now = self.time();
        self.systems.debris.context(&mut self.sim, &mut self.scratch.debris, (now, now), false)
    }

    /// The budget of items that are awake, and what counts as solid ground.
    pub fn debris(&self) -> Debris {
        self.systems.debris.settings
    }

    /// Sets them, from the next step.
    pub fn set_debris(&mut self, debris: Debris) {
        record!(self.set_debris(debris));
        self.systems.debris.settings = debris;
    }

    /// Makes a body that the host's engine simulates a loose item, which is awake from now.
    /// Called for an item, it wakes it with this definition.
    pub fn add_item(&mut self, body: BodyId, item: Item) -> Result {
        record!(self.add_item(body, item));
        self.debris_rules().add_item(body, item)
    }

    /// Topples a body, which splits into logs when its trunk meets the ground. The host's engine may hold it as fixed:
    /// a [`Request::Wake`](crate::Request::Wake) sets it falling.
    ///
    /// The logs are items, laid along the trunk, with its material, layers, team and user number.
    ///
    /// ```
    /// use flak::{Body, Felling, Material, Request, Shape, World};
    ///
    /// let mut world = World::new(0);
    /// let pine = world.add_material(Material::newton(500.0))?;
    /// let tree = world.add_body(Body::solid(Shape::cylinder(0.25, 8.0)?, pine).pose([0.0, 4.0, 0.0]))?;
    /// world.fell(tree, Felling::toward([1.0, 0.0, 0.0]).log_length(2.0))?;
    /// world.step(1.0 / 60.0)?;
    /// assert!(matches!(world.requests(), [Request::Wake { spin, .. }] if spin.z < 0.0));
    /// # Ok::<(), flak::Error>(())
    /// ```
    pub fn fell(&mut self, body: BodyId, felling: Felling) -> Result {
        record!(self.fell(body, felling));
        self.debris_rules().fell(body, felling)
    }

    /// Has an item follow a carrier, `at` a pose in the carrier's frame. It collides with nothing, cannot be hit and
    /// never wakes. Call it again to move it in the hand. If the carrier is removed, the item is dropped.
    pub fn pick_up(&mut self, item: BodyId, carrier: BodyId, at: impl Into<Pose>) -> Result {
        record!(self.pick_up(item, carrier, at));
        self.debris_rules().pick_up(item, carrier, at.into())
    }

    /// Lets go of a carried item, with its carrier's velocity plus `throw`. Its time of physics starts afresh.
    pub fn drop_item(&mut self, item: BodyId, throw: impl Into<Vec3>) -> Result {
        record!(self.drop_item(item, throw));
        self.debris_rules().drop_item(item, throw.into())
    }

    /// An item as it is now.
    pub fn item(&self, body: BodyId) -> Result<ItemView> {
        Ok(self.systems.debris.items.get(body)?.view(self.sim.state.bodies.get(body)?))
    }

    /// Every item, in order of [`BodyId::index`].
    pub fn items(&self) -> impl Iterator<Item = ItemView> {
        self.systems.debris.items.table.iter().filter_map(|(body, _)| self.item(body).ok())
    }

    /// Makes a body a unit, which stands. Its first parts must be the limbs, as [`Unit::body`] gives them.
    ///
    /// When it is [out of action](Self::defeat) it goes limp, and is then dead. [Revived](Self::revive), it gets up.
    pub fn add_unit(&mut self, body: BodyId, unit: Unit) -> Result {
        record!(self.add_unit(body, unit));
        self.debris_rules().add_unit(body, unit)
    }

    /// Gives a unit's animation at the end of the next step: the pose of each limb's bone, in the skeleton's frame.
    /// It may be called at any time. A ragdoll takes no notice, and a unit that gets up blends into it.
    pub fn animate(&mut self, unit: BodyId, bones: impl IntoIterator<Item = impl Into<Pose>>) -> Result {
        record!(
            self.animate(
                unit,
                bones = bones.into_iter().take(limits::LIMBS + 1).map(Into::into).collect::<Vec<Pose>>()
            )
        );
        self.systems.debris.units.animate(&mut self.sim.state.bodies, unit, bones.into_iter().map(Into::into))
    }

    /// Makes a unit a ragdoll in the next step, with an impulse in N·s on one limb, at a position in the world.
    /// A ragdoll is struck again, and a dead unit is not.
    pub fn knock_back(&mut self, limb: PartId, position: impl Into<Vec3>, impulse: impl Into<Vec3>) -> Result {
        record!(self.knock_back(limb, position, impulse));
        self.debris_rules().knock_back(limb, position.into(), impulse.into())
    }

    /// Says where the host's engine has a ragdoll's limb at the end of the next step, in the world, with its velocity
    /// and spin. One that is not finite is no error: flak asks for the ragdoll again, as it last was.
    pub fn move_limb(&mut self, limb: PartId, to: impl Into<Move>) -> Result {
        record!(self.move_limb(limb, to));
        self.systems.debris.units.move_limb(limb, to.into())
    }

    /// A unit as it is now.
    pub fn unit(&self, body: BodyId) -> Result<UnitView<'_>> {
        Ok(self.systems.debris.units.get(body)?.view(self.sim.state.bodies.get(body)?, self.time()))
    }

    /// A unit's limbs as they are now: what to draw, and what a [`Request::Ragdoll`](crate::Request::Ragdoll) asks for.
    pub fn limbs(&self, unit: BodyId) -> Result<impl ExactSizeIterator<Item = LimbView<'_>>> {
        Ok(self.systems.debris.units.get(unit)?.limbs(self.sim.state.bodies.get(unit)?))
    }
}
