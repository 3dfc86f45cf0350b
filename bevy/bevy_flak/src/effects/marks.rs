//! Entry and exit marks, which stay on their parts.

use super::anchor::Anchor;
use super::sprites::{Batch, Kind, Sprite};
use super::{Effects, impacts, rng_of};
use crate::feel::{Looks, News, Surface};
use crate::{Flak, FlakEvent};
use bevy::prelude::*;
use flak::EventKind;
use std::collections::VecDeque;

/// A mark's radius, in wound diameters: the hole, and what is chipped round it.
const SPREAD: f32 = 4.5;
/// It is not drawn from more than this many radii away.
const SIGHT: f32 = 3000.0;

pub(super) struct Mark {
    born: f64,
    anchor: Anchor,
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
        let anchor = Anchor::at(event, part, contact.normal, flak)?;
        let (spread, torn) = if surface == Surface::Glass { (2.0 * SPREAD, 1.0) } else { (SPREAD, torn) };
        let colour = impacts::broken(surface).extend(cover);
        let seed = rng_of(event.time, event.position).f32();
        let sprite = Sprite::new(Kind::Hole, Vec3::ZERO, spread * contact.wound as f32, colour).varied(seed, torn);
        Some(Self { born: event.time, anchor, sprite })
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
            marks.retain(|mark| mark.anchor.part != target.part || is_clear(mark.anchor.position));
        }
    }
    let excess = marks.len().saturating_sub(effects.marks);
    marks.drain(..excess);
    marks.retain(|mark| {
        let Some((position, normal)) = mark.anchor.place(&flak, &drawn) else { return false };
        let sprite = Sprite { position, other: normal.extend(0.0), ..mark.sprite };
        for (camera, mut batch) in &mut cameras {
            if mark.born <= news.now && camera.translation().distance(sprite.position) < SIGHT * sprite.radius {
                batch.sprites.push(sprite);
            }
        }
        true
    });
}
