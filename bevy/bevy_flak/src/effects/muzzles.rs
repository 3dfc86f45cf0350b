//! Muzzle flashes, sized to their guns and carried along with them.

use super::rng_of;
use super::sprites::{Batch, Kind, Sprite};
use crate::feel::{FlakCamera, Looks, News};
use crate::{Flak, FlakEvent, ToBevy, ToFlak};
use bevy::prelude::*;
use flak::EventKind;
use flak_feel::{Flash, Grant};

/// The most that are alight in one view.
const FLASHES: usize = 256;

#[derive(Component, Default)]
pub(super) struct Muzzles(Vec<Muzzle>);

struct Muzzle {
    born: f64,
    position: Vec3,
    drift: Vec3,
    bore: Vec3,
    radius: f32,
    seed: f32,
    grant: Option<Grant>,
}

impl Muzzle {
    fn of(event: &FlakEvent, flak: &Flak, looks: &Looks) -> Option<Self> {
        let (EventKind::Fire { velocity, discharge, .. }, Some(origin)) = (event.kind, event.projectile) else {
            return None;
        };
        let radius = looks.of_ammo(flak, origin.ammo).muzzle * discharge.map_or(1.0, |it| looks.of_flash(flak, &it));
        let drift = origin.source.and_then(|body| flak.body(body).ok()).map_or(Vec3::ZERO, |it| it.velocity.to_bevy());
        let (bore, seed) = ((velocity.to_bevy() - drift).normalize_or_zero(), rng_of(event.time, event.position).f32());
        let position = discharge.map_or(event.position, |it| it.muzzle).to_bevy();
        (radius > 0.0).then_some(Self { born: event.time, position, drift, bore, radius, seed, grant: None })
    }
}

pub(super) fn draw(
    (news, flak, looks): (Res<News>, Res<Flak>, Res<Looks>),
    mut cameras: Query<(&mut FlakCamera, &mut Muzzles, &mut Batch)>,
) {
    for (mut camera, mut muzzles, mut batch) in &mut cameras {
        let settings = camera.settings().muzzle;
        muzzles.0.retain(|muzzle| !news.reset && news.now - muzzle.born < settings.duration);
        for muzzle in news.events.iter().filter(|_| settings.enabled).filter_map(|it| Muzzle::of(it, &flak, &looks)) {
            // Shots that leave together make one flash.
            let twin =
                muzzles.0.last().is_some_and(|last| last.born == muzzle.born && last.position == muzzle.position);
            if !twin && muzzles.0.len() < FLASHES {
                muzzles.0.push(muzzle);
            }
        }
        for muzzle in muzzles.0.iter_mut().filter(|muzzle| muzzle.born <= news.now) {
            let age = news.now - muzzle.born;
            let origin = muzzle.position + muzzle.drift * age as f32;
            let grant = *match &mut muzzle.grant {
                Some(grant) => grant,
                none => {
                    let flash = Flash::at(origin.to_flak(), muzzle.radius.into());
                    let Ok(grant) = camera.ask(flash.brightness(settings.brightness).duration(settings.duration))
                    else {
                        continue;
                    };
                    none.insert(grant)
                }
            };
            let left = (1.0 - age / settings.duration).max(0.0);
            let level = (settings.brightness * grant.strength * left) as f32;
            let (radius, colour) = (muzzle.radius * grant.scale as f32, Vec3::from(settings.colour.map(|x| x as f32)));
            let star = Sprite::new(Kind::Star, origin + muzzle.bore * 0.2 * radius, 0.8 * radius, colour.extend(level));
            batch.sprites.push(star.varied(muzzle.seed, 0.0));
            if level > 0.3 {
                let tongue = Sprite::new(
                    Kind::Glow,
                    origin + muzzle.bore * 0.6 * radius,
                    0.4 * radius,
                    colour.extend(level - 0.3),
                );
                batch.sprites.push(tongue);
            }
        }
    }
}
