//! Which of flak's bodies is which of Rapier's.

use crate::shapes::Pieces;
use flak::BodyId;
use rapier3d::prelude::*;
use std::sync::Arc;

/// A collider that is mirrored as a run of parts.
#[derive(Clone)]
pub struct Source {
    pub handle: ColliderHandle,
    pub first_part: usize,
    pub pieces: Arc<Pieces>,
    /// What those were made from.
    pub shape: SharedShape,
    /// As flak last heard: its pose in the body's frame, and whether it is there and enabled.
    pub pose: Pose,
    pub enabled: bool,
}

#[derive(Clone)]
pub struct Link {
    pub body: BodyId,
    /// With none, it is one collider that has no parent.
    pub rigid: Option<RigidBodyHandle>,
    /// With none, flak's parts are its own, and only the rigid body is followed.
    pub sources: Vec<Source>,
    /// As flak last heard.
    pub pose: Pose,
    pub resting: bool,
    /// The last round in which it was followed.
    pub seen: u64,
    pub is_unit: bool,
    /// flak moves it, and Rapier's body is disabled.
    pub out: bool,
    /// It has just been frozen, and is out for one of Rapier's steps.
    pub settling: bool,
    /// While it is frozen and walked through: the groups that its colliders were in.
    pub memberships: Vec<Group>,
    pub limbs: Vec<RigidBodyHandle>,
}

impl Link {
    pub fn new(body: BodyId, rigid: Option<RigidBodyHandle>, pose: Pose) -> Self {
        let (sources, memberships, limbs) = Default::default();
        Self {
            body,
            rigid,
            sources,
            pose,
            resting: false,
            seen: 0,
            is_unit: false,
            out: false,
            settling: false,
            memberships,
            limbs,
        }
    }
}

#[derive(Clone, Default)]
pub struct Links {
    /// By [`BodyId::index`].
    pub slots: Vec<Option<Link>>,
    /// By the indices of Rapier's handles, and right only if the link agrees.
    of_rigid: Vec<Vec<BodyId>>,
    of_collider: Vec<Option<BodyId>>,
}

fn entry<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    list.resize_with(list.len().max(index + 1), T::default);
    &mut list[index]
}

impl Links {
    pub fn get(&self, body: BodyId) -> Option<&Link> {
        self.slots.get(body.index())?.as_ref().filter(|link| link.body == body)
    }

    pub fn get_mut(&mut self, body: BodyId) -> Option<&mut Link> {
        self.slots.get_mut(body.index())?.as_mut().filter(|link| link.body == body)
    }

    /// Returns the link of a body that flak no longer has, if that had the same slot.
    pub fn insert(&mut self, link: Link) -> Option<Link> {
        let old = self.slots.get(link.body.index()).and_then(Option::as_ref).map(|old| old.body);
        let old = old.and_then(|old| self.remove(old));
        if let Some(rigid) = link.rigid {
            entry(&mut self.of_rigid, rigid.into_raw_parts().0 as usize).push(link.body);
        }
        for source in &link.sources {
            *entry(&mut self.of_collider, source.handle.into_raw_parts().0 as usize) = Some(link.body);
        }
        let slot = link.body.index();
        *entry(&mut self.slots, slot) = Some(link);
        old
    }

    pub fn remove(&mut self, body: BodyId) -> Option<Link> {
        let link = self.slots.get_mut(body.index())?.take_if(|link| link.body == body)?;
        if let Some(rigid) = link.rigid {
            self.of_rigid[rigid.into_raw_parts().0 as usize].retain(|&other| other != body);
        }
        Some(link)
    }

    /// The bodies that follow a rigid body, or one that had its index.
    pub fn near_rigid(&self, rigid: RigidBodyHandle) -> &[BodyId] {
        self.of_rigid.get(rigid.into_raw_parts().0 as usize).map_or(&[], Vec::as_slice)
    }

    pub fn of_rigid(&self, rigid: RigidBodyHandle) -> impl Iterator<Item = &Link> {
        self.near_rigid(rigid).iter().filter_map(|&body| self.get(body)).filter(move |link| link.rigid == Some(rigid))
    }

    pub fn of_collider(&self, collider: ColliderHandle) -> Option<&Link> {
        let link = self.get((*self.of_collider.get(collider.into_raw_parts().0 as usize)?)?)?;
        link.sources.iter().any(|source| source.handle == collider).then_some(link)
    }
}
