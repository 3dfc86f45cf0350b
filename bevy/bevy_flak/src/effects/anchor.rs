//! A point on a part, for an effect that stays on it.

use crate::{Flak, FlakEvent, ToBevy, ToFlak};
use bevy::prelude::*;
use flak::{PartId, Rotation};

#[derive(Clone, Copy)]
pub(super) struct Anchor {
    pub part: PartId,
    /// In its part's frame.
    pub position: flak::Vec3,
    normal: flak::Vec3,
}

impl Anchor {
    /// Where an event of the last tick happened. A projectile's hitbox is not drawn, so nothing stays on one.
    pub fn at(event: &FlakEvent, part: PartId, normal: flak::Vec3, flak: &Flak) -> Option<Self> {
        let body = flak.body(part.body()).ok().filter(|body| body.projectile.is_none())?;
        // The body has moved on since the hit.
        let since = flak.time() - event.time;
        let turn = Rotation::from_scaled_axis(body.spin * since);
        let position = body.pose.position + turn * (event.position + body.velocity * since - body.pose.position);
        let pose = flak.part(part).ok()?.pose;
        let back = pose.rotation.inverse();
        Some(Self { part, position: back * (position - pose.position), normal: back * (turn * normal) })
    }

    /// Its position and normal on its body as that is drawn, which may be between ticks. `None` once its part has gone.
    pub fn place(&self, flak: &Flak, drawn: &Query<&GlobalTransform>) -> Option<(Vec3, Vec3)> {
        let part = flak.part(self.part).ok().filter(|part| part.blocks)?.pose;
        let (mut position, mut normal) = (part * self.position, part.rotation * self.normal);
        if let Some(drawn) = flak.entity(self.part.body()).and_then(|entity| drawn.get(entity).ok()) {
            let (body, drawn) = (flak.body(self.part.body()).ok()?.pose, drawn.compute_transform().to_flak());
            let turn = drawn.rotation * body.rotation.inverse();
            (position, normal) = (drawn.position + turn * (position - body.position), turn * normal);
        }
        Some((position.to_bevy(), normal.to_bevy()))
    }
}
