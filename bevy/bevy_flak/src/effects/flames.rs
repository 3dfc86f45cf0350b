//! The flames on burning parts.
//!
//! A fire does not flicker. It fades in and out over [`FADE`], and each of its tongues swells and dies over [`RISE`]
//! while the others keep the sum level. So it has no flash to ask the limiter about.

use super::anchor::Anchor;
use super::sprites::{Batch, Kind, Sprite};
use super::{Effects, rng_of};
use crate::feel::{FlakCamera, Looks, News};
use crate::{Flak, FlakEvent, ToBevy};
use bevy::prelude::*;
use flak::{EventKind, PartId};
use std::collections::BTreeMap;
use std::f32::consts::PI;

/// In seconds.
const FADE: f32 = 0.5;
const RISE: f64 = 1.6;
const TONGUES: u32 = 10;
const PUFFS: u32 = 4;

pub(super) struct Fire {
    anchor: Anchor,
    /// When it was first lit, and when it is due to go out.
    lit: f64,
    until: f64,
    radius: f32,
    colour: Vec3,
    seed: u64,
    /// From 0 to 1, as it fades in.
    level: f32,
}

#[derive(Default)]
pub(super) struct Fires {
    burning: BTreeMap<PartId, Fire>,
    drawn_at: f64,
}

/// How opaque flames are in a view.
pub(super) fn strength(camera: &FlakCamera) -> f32 {
    if camera.settings().comfort.reduce_flashes { 0.35 } else { 0.9 }
}

impl Fire {
    fn of(event: &FlakEvent, part: PartId, flak: &Flak, looks: &Looks) -> Option<Self> {
        let anchor = Anchor::at(event, part, flak::Vec3::Y, flak)?;
        // The hit is on the surface, so its distance from the part's origin is about the part's size.
        let radius = (anchor.position.length() as f32).clamp(0.3, 1.2);
        let colour = looks.of_ammo(flak, event.projectile?.ammo).colour;
        let seed = rng_of(event.time, event.position).u64(..);
        Some(Self { anchor, lit: event.time, until: event.time, radius, colour, seed, level: 0.0 })
    }

    fn draw(&self, now: f64, foot: Vec3, up: Vec3, strength: f32, sprites: &mut Vec<Sprite>) {
        let rng = &mut fastrand::Rng::with_seed(self.seed);
        let age = |period: f64, nth: u32, of: u32| ((now - self.lit) / period + f64::from(nth) / f64::from(of)).fract();
        for nth in 0..TONGUES {
            let (age, side) = (age(RISE, nth, TONGUES) as f32, super::any_way(rng).reject_from(up));
            let at = foot + (side * 0.7 * (1.0 - 0.8 * age) + up * (2.4 * age - 0.6)) * self.radius;
            let colour = self.colour.extend(strength * self.level * (PI * age).sin());
            sprites.push(
                Sprite::new(Kind::Fire, at, self.radius * (0.95 - 0.5 * age), colour).varied(rng.f32(), 0.45 * age),
            );
        }
        for nth in 0..PUFFS {
            let (age, side) = (age(2.0 * RISE, nth, PUFFS) as f32, super::any_way(rng));
            let at = foot + (side * 0.6 * age + up * (1.5 + 3.0 * age)) * self.radius;
            let soot = Vec3::splat(0.05).extend(0.6 * self.level * (PI * age).sin());
            sprites.push(Sprite::new(Kind::Smoke, at, self.radius * (0.6 + 0.8 * age), soot).varied(rng.f32(), age));
        }
    }
}

pub(super) fn draw(
    mut fires: Local<Fires>,
    (news, effects, flak, looks): (Res<News>, Res<Effects>, Res<Flak>, Res<Looks>),
    drawn: Query<&GlobalTransform>,
    mut cameras: Query<(&FlakCamera, &mut Batch)>,
) {
    let Fires { burning, drawn_at } = &mut *fires;
    if news.reset {
        burning.clear();
    }
    for event in &news.events {
        let EventKind::Ignite { target, seconds, .. } = event.kind else { continue };
        // A part that is lit again keeps its flames where they are, or a stream of hits would make them jump.
        if !burning.contains_key(&target.part) && burning.len() < effects.fires {
            burning.extend(Fire::of(event, target.part, &flak, &looks).map(|fire| (target.part, fire)));
        }
        if let Some(fire) = burning.get_mut(&target.part) {
            fire.until = fire.until.max(event.time + seconds);
        }
    }
    let last_frame = std::mem::replace(drawn_at, news.now);
    let up = (-flak.environment().gravity.to_bevy()).normalize_or(Vec3::Y);
    burning.retain(|part, fire| {
        let Some((foot, _)) = fire.anchor.place(&flak, &drawn) else { return false };
        let is_alight = news.now < fire.until && flak.burning(part.body()).is_ok_and(|rate| rate > 0.0);
        let fade = (news.now - last_frame.max(fire.lit)).max(0.0) as f32 / FADE;
        fire.level = (fire.level + if is_alight { fade } else { -fade }).clamp(0.0, 1.0);
        for (camera, mut batch) in cameras.iter_mut().filter(|_| fire.lit <= news.now) {
            fire.draw(news.now, foot, up, strength(camera), &mut batch.sprites);
        }
        is_alight || fire.level > 0.0
    });
}
