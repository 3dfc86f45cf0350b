//! Marking colliders, and stepping.

use crate::convert::{self, flak_pose};
use crate::groups::Groups;
use crate::link::{Link, Links, Source};
use crate::parts::colliders;
use crate::shapes::Cache;
use crate::{Error, Sets};
use flak::{Body, BodyId, MaterialId, Part, PartId, World};
use rapier3d::prelude::*;
use std::fmt;

/// What is mirrored as one body. Either handle converts to this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Marked {
    /// One collider, with or without a parent.
    Collider(ColliderHandle),
    /// The colliders that a rigid body has now, but for its sensors.
    Body(RigidBodyHandle),
}

impl From<ColliderHandle> for Marked {
    fn from(handle: ColliderHandle) -> Self {
        Self::Collider(handle)
    }
}

impl From<RigidBodyHandle> for Marked {
    fn from(handle: RigidBodyHandle) -> Self {
        Self::Body(handle)
    }
}

/// Keeps one [`World`] in step with one Rapier world. To roll back, clone it along with both.
#[derive(Clone, Default)]
pub struct Mirror {
    pub(crate) links: Links,
    pub(crate) shapes: Cache,
    pub(crate) groups: Groups,
    /// Those that were followed in the last round, and those of this one.
    pub(crate) moving: [Vec<BodyId>; 2],
    pub(crate) ragdolls: Vec<BodyId>,
    /// The limbs of units that flak no longer has.
    pub(crate) orphans: Vec<RigidBodyHandle>,
    pub(crate) settling: Vec<BodyId>,
    /// Impulses on bodies that have no mass until Rapier's next step.
    pub(crate) late: Vec<flak::Request>,
    pub(crate) removed: Vec<BodyId>,
    pub(crate) round: u64,
    /// The next slot to look at among those that lie still.
    pub(crate) cursor: usize,
    /// Rapier has at least so many bodies and colliders, unless the game has removed some.
    pub(crate) expected: usize,
}

impl Mirror {
    /// A mirror of nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets a collider, or all of a rigid body's, be hit. From now it is followed, and pushed by what hits it.
    ///
    /// A compound gives a part for each of its shapes. The low 64 bits of Rapier's `user_data` are the `user` numbers.
    pub fn mark<'a>(
        &mut self,
        world: &mut World,
        sets: impl Into<Sets<'a>>,
        marked: impl Into<Marked>,
        material: MaterialId,
    ) -> Result<BodyId, Error> {
        self.mark_with(world, sets, marked, material, |_| ())
    }

    /// As [`mark`](Self::mark), and `change` gives the body health, a team, or its parts other materials and roles.
    /// It must keep those parts in their order, and may add others after them.
    pub fn mark_with<'a>(
        &mut self,
        world: &mut World,
        sets: impl Into<Sets<'a>>,
        marked: impl Into<Marked>,
        material: MaterialId,
        change: impl FnOnce(&mut Body),
    ) -> Result<BodyId, Error> {
        let (sets, marked) = (sets.into(), marked.into());
        let (rigid, handles) = match &marked {
            Marked::Collider(handle) => {
                (sets.colliders.get(*handle).ok_or(Error::Stale(marked))?.parent(), std::slice::from_ref(handle))
            }
            Marked::Body(handle) => (Some(*handle), sets.bodies.get(*handle).ok_or(Error::Stale(marked))?.colliders()),
        };
        let mut links = handles.iter().filter_map(|&handle| self.links.of_collider(handle));
        if let Some(link) = links.find(|link| world.body(link.body).is_ok()) {
            return Err(Error::Taken(link.body));
        }
        let parent = rigid.and_then(|rigid| sets.bodies.get(rigid));
        let (mut body, mut sources, mut frame) = (Body::default(), Vec::new(), Pose::IDENTITY);
        for (&handle, collider) in handles.iter().filter_map(|handle| Some((handle, sets.colliders.get(*handle)?))) {
            if collider.is_sensor() && matches!(marked, Marked::Body(_)) {
                continue;
            }
            let (pieces, enabled) = (self.shapes.pieces(collider.shared_shape())?, collider.is_enabled());
            let (pose, first_part) = (collider.position_wrt_parent().copied().unwrap_or_default(), body.parts.len());
            (body.user, frame) = (collider.user_data as u64, *collider.position());
            let part = |(at, shape): &(flak::Pose, flak::Shape)| {
                Part::new(shape.clone(), material).pose(flak_pose(&pose) * *at)
            };
            body.parts.extend(pieces.iter().map(|piece| part(piece).enabled(enabled).user(body.user)));
            sources.push(Source { handle, first_part, pieces, shape: collider.shared_shape().clone(), pose, enabled });
        }
        if let Some(parent) = parent {
            (body.user, frame) = (parent.user_data as u64, *parent.position());
        }
        body.pose = flak_pose(&frame);
        change(&mut body);
        let id = world.add_body(body)?;
        self.expected += sources.len() + usize::from(rigid.is_some());
        self.add(Link { sources, ..Link::new(id, rigid, frame) });
        Ok(id)
    }

    /// Has a body that you made yourself follow a rigid body, whose colliders may differ from its parts.
    ///
    /// This is how a capsule becomes a unit. Make the body a unit first.
    ///
    /// ```
    /// use flak::{Material, Unit, UnitStatus, World};
    /// use rapier3d::prelude::*;
    ///
    /// let (mut physics, mut world, mut mirror) = (PhysicsWorld::new(), World::new(0), flak_rapier::Mirror::new());
    /// let (earth, flesh) = (world.add_material(Material::absorb())?, world.add_material(Material::newton(1000.0))?);
    /// let ground = physics.insert_collider(ColliderBuilder::new(SharedShape::halfspace(Vector::Y)), None);
    /// mirror.mark(&mut world, &mut physics, ground, earth)?;
    ///
    /// let upright = RigidBodyBuilder::dynamic().lock_rotations().translation(Vector::Y * 0.9);
    /// let (capsule, _) = physics.insert(upright, ColliderBuilder::capsule_y(0.6, 0.3).mass(75.0));
    /// let guard = world.add_body(Unit::default().body(flesh))?;
    /// world.add_unit(guard, Unit::default())?;
    /// mirror.link(&mut world, &mut physics, guard, capsule)?;
    ///
    /// world.knock_back(guard.part(1), [0.0, 1.3, 0.1], [0.0, 150.0, -500.0])?;
    /// for _ in 0..360 {
    ///     physics.step();
    ///     mirror.step(&mut world, &mut physics)?;
    /// }
    /// assert_eq!(world.unit(guard)?.status, UnitStatus::Standing);
    /// assert!(physics.bodies[capsule].translation().z < -3.0);
    /// # Ok::<(), flak_rapier::Error>(())
    /// ```
    pub fn link<'a>(
        &mut self,
        world: &mut World,
        sets: impl Into<Sets<'a>>,
        body: BodyId,
        rigid: RigidBodyHandle,
    ) -> Result<(), Error> {
        let mut sets = sets.into();
        let pose = *sets.bodies.get(rigid).ok_or(Error::Stale(rigid.into()))?.position();
        if self.links.get(body).is_some() {
            return Err(Error::Taken(body));
        }
        world.teleport(body, flak_pose(&pose))?;
        let is_unit = world.unit(body).is_ok();
        if is_unit {
            sets.regroup(rigid, |groups| groups.with_filter(groups.filter - self.groups.frozen));
        }
        self.expected += 1 + sets.colliders_of(rigid).len();
        self.add(Link { is_unit, ..Link::new(body, Some(rigid), pose) });
        Ok(())
    }

    /// The other way round: gives one of flak's bodies a rigid body, where it is and as it moves, and links the two.
    /// Each part gets a collider like `collider` in its shape, and a unit gets one capsule. A mesh on a dynamic body
    /// becomes its hull.
    pub fn insert<'a>(
        &mut self,
        world: &World,
        sets: impl Into<Sets<'a>>,
        body: BodyId,
        rigid: RigidBodyBuilder,
        collider: ColliderBuilder,
    ) -> Result<RigidBodyHandle, Error> {
        let mut sets = sets.into();
        let before = sets.count();
        let handle = self.build(world, &mut sets, body, rigid, collider)?;
        self.expected += sets.count() - before;
        Ok(handle)
    }

    pub(crate) fn build(
        &mut self,
        world: &World,
        sets: &mut Sets,
        body: BodyId,
        rigid: RigidBodyBuilder,
        collider: ColliderBuilder,
    ) -> Result<RigidBodyHandle, Error> {
        let (view, unit) = (world.body(body)?, world.unit(body).ok());
        if self.links.get(body).is_some() {
            return Err(Error::Taken(body));
        }
        let (moves, pose) = (rigid.body_type.is_dynamic(), convert::pose(view.pose));
        let handle = sets.bodies.insert(rigid.pose(pose).user_data(view.user.into()));
        let mut attach = |shape, at, user: u64| {
            let mut collider = collider.clone().position(at).user_data(user.into());
            collider.shape = shape;
            sets.colliders.insert_with_parent(collider, handle, sets.bodies);
        };
        if let Some(&flak::Unit { radius, height, .. }) = unit.map(|view| view.unit) {
            attach(SharedShape::capsule_y((0.5 * height - radius) as Real, radius as Real), Pose::IDENTITY, view.user);
            sets.regroup(handle, |groups| groups.with_filter(groups.filter - self.groups.frozen));
        } else {
            colliders(world, view, moves).for_each(|(shape, at, user)| attach(shape, at, user));
        }
        convert::launch(&mut sets.bodies[handle], view.pose, view.velocity, view.spin);
        self.add(Link { is_unit: unit.is_some(), ..Link::new(body, Some(handle), pose) });
        Ok(handle)
    }

    fn add(&mut self, link: Link) {
        self.orphans.extend(self.links.insert(link).into_iter().flat_map(|old| old.limbs));
    }

    /// Takes a body out of flak's world, and leaves Rapier's where it is.
    pub fn unmark<'a>(&mut self, world: &mut World, sets: impl Into<Sets<'a>>, body: BodyId) -> Result<(), Error> {
        world.remove_body(body)?;
        self.release(&mut sets.into(), body);
        Ok(())
    }

    /// Call it after each of Rapier's steps: [`follow`](Self::follow), a step of flak's of the same length, and
    /// [`carry_out`](Self::carry_out).
    pub fn step<'a>(&mut self, world: &mut World, sets: impl Into<Sets<'a>>) -> Result<(), Error> {
        let mut sets = sets.into();
        self.follow_sets(world, &mut sets);
        // 1/60 as an `f32` is 1e-9 s too long, which would put ten seconds in the wrong tick.
        let dt = sets.integration_parameters.dt;
        let whole = 1.0 / (1.0 / f64::from(dt)).round();
        world.step(if whole as Real == dt { whole } else { dt.into() })?;
        self.carry_out(world, sets);
        Ok(())
    }

    /// The bodies that the last [`follow`](Self::follow) took out of flak's world, because their rigid bodies or all
    /// their colliders had been removed.
    pub fn removed(&self) -> &[BodyId] {
        &self.removed
    }

    /// The body that mirrors a collider or a rigid body.
    pub fn body(&self, marked: impl Into<Marked>) -> Option<BodyId> {
        match marked.into() {
            Marked::Collider(handle) => self.links.of_collider(handle),
            Marked::Body(handle) => self.links.of_rigid(handle).next(),
        }
        .map(|link| link.body)
    }

    /// The rigid body of one of flak's bodies, such as a log.
    pub fn rigid_body(&self, body: BodyId) -> Option<RigidBodyHandle> {
        self.links.get(body)?.rigid
    }

    /// The marked collider that a part came from.
    pub fn collider(&self, part: PartId) -> Option<ColliderHandle> {
        let has_it =
            |source: &&Source| (source.first_part..source.first_part + source.pieces.len()).contains(&part.index());
        self.links.get(part.body())?.sources.iter().find(has_it).map(|source| source.handle)
    }

    /// The rigid bodies of a unit's limbs. It has them only while it is a ragdoll.
    pub fn limbs(&self, unit: BodyId) -> &[RigidBodyHandle] {
        self.links.get(unit).map_or(&[], |link| &link.limbs)
    }
}

impl fmt::Debug for Mirror {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mirror").field("bodies", &self.links.slots.iter().flatten().count()).finish_non_exhaustive()
    }
}
