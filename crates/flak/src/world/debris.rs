//! The host's side of loose items and units, and their places in a step.

use super::World;
use super::state::State;
use crate::debris::Site;
use crate::error::Result;
use crate::limits::LIMBS;
use crate::replay::record;
use crate::{BodyId, Debris, Felling, Item, ItemView, LimbView, Move, PartId, Pose, Unit, UnitView, Vec3};

impl World {
    /// The rules' view of a step from `start` to `now`, whose own list of events is open or not.
    fn site(&mut self, (start, now): (f64, f64), is_open: bool) -> Site<'_> {
        let State { debris, bodies, library, caused, causes, medium, lag, .. } = &mut self.state;
        Site {
            debris,
            bodies,
            index: &mut self.index,
            history: &mut lag.history,
            library,
            level: self.level,
            scratch: &mut self.rubble,
            events: if is_open { &mut self.events } else { caused },
            causes,
            requests: &mut self.requests,
            gravity: medium.environment.gravity,
            start,
            now,
        }
    }

    /// The same between two steps.
    pub(super) fn site_now(&mut self) -> Site<'_> {
        self.site((self.time(), self.time()), false)
    }

    /// Runs one of the rules' stages, if there is any item or unit. `is_open` is set once the events are gathered.
    #[inline]
    pub(super) fn tend_debris(&mut self, clock: (f64, f64), is_open: bool, stage: impl FnOnce(&mut Site)) {
        if !self.state.debris.is_idle() {
            stage(&mut self.site(clock, is_open));
        }
    }

    /// The budget of items that are awake, and what counts as solid ground.
    pub fn debris(&self) -> Debris {
        self.state.debris.settings
    }

    /// Sets them, from the next step.
    pub fn set_debris(&mut self, debris: Debris) {
        record!(self.set_debris(debris));
        self.state.debris.settings = debris;
    }

    /// Makes a body that the host's engine simulates a loose item, which is awake from now.
    /// Called for an item, it wakes it with this definition.
    pub fn add_item(&mut self, body: BodyId, item: Item) -> Result {
        record!(self.add_item(body, item));
        self.site_now().add_item(body, item)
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
        self.site_now().fell(body, felling)
    }

    /// Has an item follow a carrier, `at` a pose in the carrier's frame. It collides with nothing, cannot be hit and
    /// never wakes. Call it again to move it in the hand. If the carrier is removed, the item is dropped.
    pub fn pick_up(&mut self, item: BodyId, carrier: BodyId, at: impl Into<Pose>) -> Result {
        record!(self.pick_up(item, carrier, at));
        self.site_now().pick_up(item, carrier, at.into())
    }

    /// Lets go of a carried item, with its carrier's velocity plus `throw`. Its time of physics starts afresh.
    pub fn drop_item(&mut self, item: BodyId, throw: impl Into<Vec3>) -> Result {
        record!(self.drop_item(item, throw));
        self.site_now().drop_item(item, throw.into())
    }

    /// An item as it is now.
    pub fn item(&self, body: BodyId) -> Result<ItemView> {
        Ok(self.state.debris.items.get(body)?.view(self.state.bodies.get(body)?))
    }

    /// Every item, in order of [`BodyId::index`].
    pub fn items(&self) -> impl Iterator<Item = ItemView> {
        self.state.debris.items.table.iter().filter_map(|(body, _)| self.item(body).ok())
    }

    /// Makes a body a unit, which stands. Its first parts must be the limbs, as [`Unit::body`] gives them.
    ///
    /// When it is [out of action](Self::defeat) it goes limp, and is then dead. [Revived](Self::revive), it gets up.
    pub fn add_unit(&mut self, body: BodyId, unit: Unit) -> Result {
        record!(self.add_unit(body, unit));
        self.site_now().add_unit(body, unit)
    }

    /// Gives a unit's animation at the end of the next step: the pose of each limb's bone, in the skeleton's frame.
    /// It may be called at any time. A ragdoll takes no notice, and a unit that gets up blends into it.
    pub fn animate(&mut self, unit: BodyId, bones: impl IntoIterator<Item = impl Into<Pose>>) -> Result {
        record!(self.animate(unit, bones = bones.into_iter().take(LIMBS + 1).map(Into::into).collect::<Vec<Pose>>()));
        self.state.debris.units.animate(&mut self.state.bodies, unit, bones.into_iter().map(Into::into))
    }

    /// Makes a unit a ragdoll in the next step, with an impulse in N·s on one limb, at a position in the world.
    /// A ragdoll is struck again, and a dead unit is not.
    pub fn knock_back(&mut self, limb: PartId, position: impl Into<Vec3>, impulse: impl Into<Vec3>) -> Result {
        record!(self.knock_back(limb, position, impulse));
        self.site_now().knock_back(limb, position.into(), impulse.into())
    }

    /// Says where the host's engine has a ragdoll's limb at the end of the next step, in the world, with its velocity
    /// and spin. One that is not finite is no error: flak asks for the ragdoll again, as it last was.
    pub fn move_limb(&mut self, limb: PartId, to: impl Into<Move>) -> Result {
        record!(self.move_limb(limb, to));
        self.state.debris.units.move_limb(limb, to.into())
    }

    /// A unit as it is now.
    pub fn unit(&self, body: BodyId) -> Result<UnitView<'_>> {
        Ok(self.state.debris.units.get(body)?.view(self.state.bodies.get(body)?, self.time()))
    }

    /// A unit's limbs as they are now: what to draw, and what a [`Request::Ragdoll`](crate::Request::Ragdoll) asks for.
    pub fn limbs(&self, unit: BodyId) -> Result<impl ExactSizeIterator<Item = LimbView<'_>>> {
        Ok(self.state.debris.units.get(unit)?.limbs(self.state.bodies.get(unit)?))
    }
}
