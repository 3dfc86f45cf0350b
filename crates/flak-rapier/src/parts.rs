//! Colliders and parts that change while their body stays the same.

use crate::convert::{self, flak_pose};
use crate::link::Source;
use crate::shapes::{Cache, to_rapier};
use crate::{Error, Mirror, Sets};
use flak::{BodyId, BodyView, MaterialId, Part, PartId, World};
use rapier3d::prelude::*;
use std::sync::Arc;

/// For each part that stops shots: its shape, its pose in the body's frame and its user number.
pub(crate) fn colliders(world: &World, body: BodyView, moves: bool) -> impl Iterator<Item = (SharedShape, Pose, u64)> {
    let parts =
        (0..body.parts).filter_map(move |index| world.part(body.id.part(index)).ok()).filter(|part| part.blocks);
    parts.filter_map(move |part| {
        Some((to_rapier(part.shape, moves)?, convert::pose(body.pose.inverse() * part.pose), part.user))
    })
}

impl Mirror {
    /// Lets a collider be hit that the game has put on a marked rigid body since. Returns its first part.
    pub fn mark_part<'a>(
        &mut self,
        world: &mut World,
        sets: impl Into<Sets<'a>>,
        handle: ColliderHandle,
        material: MaterialId,
    ) -> Result<PartId, Error> {
        let (sets, stale) = (sets.into(), || Error::Stale(handle.into()));
        let collider = sets.colliders.get(handle).ok_or_else(stale)?;
        if let Some(link) = self.links.of_collider(handle) {
            return Err(Error::Taken(link.body));
        }
        let body = collider.parent().and_then(|rigid| self.body(rigid)).ok_or_else(stale)?;
        let (shape, enabled) = (collider.shared_shape().clone(), collider.is_enabled());
        let (pieces, pose) = (self.shapes.pieces(&shape)?, collider.position_wrt_parent().copied().unwrap_or_default());
        let first_part = world.body(body)?.parts;
        for (at, shape) in pieces.iter() {
            let part = Part::new(shape.clone(), material).pose(flak_pose(&pose) * *at);
            world.add_part(body, part.enabled(enabled).user(collider.user_data as u64))?;
        }
        let mut link = self.links.remove(body).ok_or_else(stale)?;
        link.sources.push(Source { handle, first_part, pieces, shape, pose, enabled });
        self.links.insert(link);
        self.expected += 1;
        Ok(body.part(first_part))
    }

    /// For a body that was [inserted](Self::insert): makes its colliders again from the parts that it has now, like the
    /// first of the old ones. Its rigid body stays the same.
    pub fn refit<'a>(&mut self, world: &World, sets: impl Into<Sets<'a>>, body: BodyId) {
        self.refit_sets(world, &mut sets.into(), body);
    }

    fn refit_sets(&mut self, world: &World, sets: &mut Sets, body: BodyId) -> Option<()> {
        let handle = self.links.get(body).filter(|link| link.sources.is_empty() && !link.is_unit)?.rigid?;
        let (view, like) = (world.body(body).ok()?, sets.first_collider(handle)?.clone());
        let (moves, before) = (sets.bodies.get(handle)?.is_dynamic(), sets.count());
        for old in sets.colliders_of(handle).to_vec() {
            sets.colliders.remove(old, sets.islands, sets.bodies, sets.soft_bodies, true);
        }
        for (shape, at, user) in colliders(world, view, moves) {
            let collider = ColliderBuilder::new(shape).position(at);
            let collider = collider.density(like.density()).friction(like.friction()).restitution(like.restitution());
            let collider = collider.collision_groups(like.collision_groups()).user_data(user.into());
            sets.colliders.insert_with_parent(collider, handle, sets.bodies);
        }
        self.expected = (self.expected + sets.count()).saturating_sub(before);
        Some(())
    }

    /// Gives Rapier a heightfield that flak has dug.
    pub(crate) fn reshape(&mut self, world: &World, sets: &mut Sets, part: PartId) -> Option<()> {
        let Some(source) = self.links.get_mut(part.body())?.sources.iter_mut().find(|it| it.first_part == part.index())
        else {
            return self.refit_sets(world, sets, part.body());
        };
        source.shape = to_rapier(world.part(part).ok()?.shape, false)?;
        sets.colliders.get_mut(source.handle)?.set_shape(source.shape.clone());
        Some(())
    }
}

impl Source {
    pub(crate) fn has(&self, shape: &SharedShape) -> bool {
        Arc::ptr_eq(&self.shape.0, &shape.0)
    }

    /// Its parts keep their handles and their damage if there are as many pieces as before.
    pub(crate) fn take_shape(
        &mut self,
        world: &mut World,
        body: BodyId,
        shape: &SharedShape,
        shapes: &mut Cache,
    ) -> Result<(), Error> {
        self.shape = shape.clone();
        let (pieces, old) = (shapes.pieces(shape)?, world.body_definition(body)?.parts);
        let is_same = pieces.len() == self.pieces.len();
        let Some(own) = old.get(self.first_part..self.first_part + self.pieces.len()).filter(|own| !own.is_empty())
        else {
            return Ok(());
        };
        for (index, (at, shape)) in pieces.iter().enumerate() {
            let mut part = own[if is_same { index } else { 0 }].clone().pose(flak_pose(&self.pose) * *at);
            part.shape = shape.clone();
            if is_same {
                world.update_part(body.part(self.first_part + index), part)?;
            } else {
                world.add_part(body, part)?;
            }
        }
        if !is_same {
            (self.first_part..).take(own.len()).for_each(|index| _ = world.remove_part(body.part(index)));
            self.first_part = old.len();
        }
        self.pieces = pieces;
        Ok(())
    }
}
