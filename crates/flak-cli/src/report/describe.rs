//! Describes ammunition and events.

use std::collections::BTreeMap;

use flak::{AmmoId, Change, EventKind, Origin, ProjectileId};
use flak_scenario::Player;

use super::data;
use super::scene::Scene;
use crate::firer::{Firer, ammo_name};
use crate::kills::Numbered;

pub fn ammo(id: AmmoId, player: &Player) -> data::Ammo {
    let ammo = player.world().ammo(id).cloned().unwrap_or_default();
    data::Ammo {
        name: data::name(player.ammo_name(id).unwrap_or_default()),
        trail: ammo.trail,
        radius: ammo.radius,
        diameter: ammo.diameter,
        length: ammo.length.unwrap_or(0.0),
        sticks: ammo.sticks,
    }
}

/// A payload goes by its own ammunition, and not by its parent.
pub fn untracked(origin: Origin, is_payload: bool, player: &Player) -> data::Untracked {
    data::Untracked {
        ammo: data::name(ammo_name(player, origin.ammo)),
        id: origin.id.to_bits(),
        parent: origin.parent.filter(|_| !is_payload).map(ProjectileId::to_bits),
    }
}

pub fn event(
    &Numbered { ref event, is_payload, .. }: &Numbered,
    scene: &Scene,
    tracks: &BTreeMap<ProjectileId, usize>,
    player: &Player,
) -> data::Event {
    let part = event.kind.target().map(|target| target.part);
    let mut described = data::Event {
        time: data::seconds(event.time),
        kind: event.kind.name(),
        at: data::vector(event.position),
        track: event.projectile.and_then(|origin| tracks.get(&origin.id).copied()),
        body: event.kind.body().and_then(|body| scene.body_indices.get(&body).copied()),
        part: part.and_then(|part| scene.part_indices.get(&part).copied()),
        in_flight: event.kind.body().and_then(|body| player.ammo_name(player.hitbox_ammo(body)?)).map(data::name),
        ..data::Event::default()
    };
    described.untracked =
        event.projectile.filter(|_| described.track.is_none()).map(|it| untracked(it, is_payload, player));
    if let EventKind::Fire { .. }
    | EventKind::Launch { .. }
    | EventKind::Destroy { .. }
    | EventKind::OutOfAction { .. } = event.kind
    {
        described.by = Firer::of(event, player).and_then(|firer| firer.name(player)).map(data::name);
    }
    let speed = |velocity: flak::Vec3| Some(data::rounded(velocity.length(), 1e3));
    match event.kind {
        EventKind::Fire { velocity, .. } | EventKind::Launch { velocity, .. } => described.speed = speed(velocity),
        EventKind::Enter { contact, .. } | EventKind::Exit { contact, .. } => described.speed = speed(contact.velocity),
        EventKind::Ricochet { contact, velocity_out, .. } => {
            (described.speed, described.speed_out) = (speed(contact.velocity), speed(velocity_out));
        }
        EventKind::Damage { amount, .. } => described.amount = Some(data::rounded(amount, 1e6)),
        EventKind::Ignite { amount, seconds, .. } => {
            (described.amount, described.lifetime) = (Some(data::rounded(amount, 1e6)), Some(seconds));
        }
        EventKind::ShotDown { killer, .. } => {
            described.by = killer.and_then(|body| player.body_name(body)).map(data::name)
        }
        EventKind::Detonate { cause, .. } => described.cause = Some(cause.name()),
        EventKind::Cloud { velocity, radius, lifetime, .. } => {
            (described.radius, described.lifetime) = (Some(radius), Some(lifetime));
            described.drift = Some(data::vector(velocity));
        }
        EventKind::Change { change: Change::Split { logs, .. }, .. } => described.count = Some(logs),
        EventKind::Change { change: Change::GetUp { face_up, .. }, .. } => {
            described.cause = Some(if face_up { "face_up" } else { "face_down" });
        }
        EventKind::Hole { from, to, radius, .. } => {
            (described.axis, described.radius) = (Some([from, to].map(data::vector)), Some(radius))
        }
        EventKind::Crater { radius, .. } => described.radius = Some(radius),
        EventKind::NearMiss { distance, .. } => described.distance = Some(distance),
        EventKind::Bomblets { count, radius, .. } => (described.count, described.radius) = (Some(count), Some(radius)),
        _ => {}
    }
    described
}
