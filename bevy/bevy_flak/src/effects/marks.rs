//! Entry and exit marks, which stay on their parts.

use super::sprites::{Batch, Kind, Sprite};
use super::{Effects, impacts, rng_of};
use crate::feel::{Looks, News, Surface};
use crate::{Flak, FlakEvent, ToBevy};
use bevy::prelude::*;
use flak::{EventKind, PartId, Rotation};
use std::collections::VecDeque;

/// A mark's radius, in wound diameters: the hole, and what is chipped round it.
const SPREAD: f32 = 4.5;
/// It is not drawn from more than this many radii away.
const SIGHT: f32 = 3000.0;

pub(super) struct Mark {
    born: f64,
    part: PartId,
    /// In its part's frame.
    position: flak::Vec3,
    normal: flak::Vec3,
    sprite: Sprite,
}

impl Mark {
    fn of(event: &FlakEvent, flak: &Flak, looks: &Looks) -> Option<Self> {
        let (contact, torn, cover) = match event.kind {
            EventKind::Enter { contact, .. } => (contact, 0.15, 0.95),
            EventKind::Exit { contact, .. } => (contact, 1.0, 0.95),
            EventKind::Ricochet { contact, .. } => (contact, 0.6, 0.4),
            _ => return None,
        };
        let part = contact.target.part;
        let surface = looks.of_part(flak, part).filter(|&surface| surface != Surface::Soft)?;
        if contact.velocity.length() < 60.0 || contact.wound <= 0.0 {
            return None;
        }
        // The body has moved on since the hit.
        let (body, since) = (flak.body(part.body()).ok()?, flak.time() - event.time);
        let turn = Rotation::from_scaled_axis(body.spin * since);
        let position = body.pose.position + turn * (event.position + body.velocity * since - body.pose.position);
        let pose = flak.part(part).ok()?.pose;
        let back = pose.rotation.inverse();

        let (spread, torn) = if surface == Surface::Glass { (2.0 * SPREAD, 1.0) } else { (SPREAD, torn) };
        let colour = impacts::broken(surface).extend(cover);
        let seed = rng_of(event.time, event.position).f32();
        let sprite = Sprite::new(Kind::Hole, Vec3::ZERO, spread * contact.wound as f32, colour).varied(seed, torn);
        let (position, normal) = (back * (position - pose.position), back * (turn * contact.normal));
        Some(Self { born: event.time, part, position, normal, sprite })
    }

    /// It follows its body as that is drawn, which may be between ticks. `None` once its part has gone.
    fn place(&self, flak: &Flak, drawn: &Query<&GlobalTransform>) -> Option<Sprite> {
        let part = flak.part(self.part).ok().filter(|part| part.blocks)?.pose;
        let (mut position, mut normal) = (part * self.position, part.rotation * self.normal);
        if let Some(drawn) = flak.entity(self.part.body()).and_then(|entity| drawn.get(entity).ok()) {
            let (body, drawn) =
                (flak.body(self.part.body()).ok()?.pose, crate::ToFlak::to_flak(&drawn.compute_transform()));
            let turn = drawn.rotation * body.rotation.inverse();
            (position, normal) = (drawn.position + turn * (position - body.position), turn * normal);
        }
        Some(Sprite { position: position.to_bevy(), other: normal.to_bevy().extend(0.0), ..self.sprite })
    }
}

pub(super) fn draw(
    mut marks: Local<VecDeque<Mark>>,
    (news, effects, flak, looks): (Res<News>, Res<Effects>, Res<Flak>, Res<Looks>),
    drawn: Query<&GlobalTransform>,
    mut cameras: Query<(&GlobalTransform, &mut Batch)>,
) {
    if news.reset {
        marks.clear();
    }
    marks.extend(news.events.iter().filter_map(|event| Mark::of(event, &flak, &looks)).take(effects.marks));
    for event in news.events.iter() {
        // A mark has nothing to stay on where a hole opens.
        if let EventKind::Hole { target, from, to, radius, .. } = event.kind {
            let is_clear = |at: flak::Vec3| (at - from).length() + (at - to).length() > (to - from).length() + radius;
            marks.retain(|mark| mark.part != target.part || is_clear(mark.position));
        }
    }
    let excess = marks.len().saturating_sub(effects.marks);
    marks.drain(..excess);
    marks.retain(|mark| {
        let Some(sprite) = mark.place(&flak, &drawn) else { return false };
        for (camera, mut batch) in &mut cameras {
            if mark.born <= news.now && camera.translation().distance(sprite.position) < SIGHT * sprite.radius {
                batch.sprites.push(sprite);
            }
        }
        true
    });
}
