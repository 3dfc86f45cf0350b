//! Tracers, beams and the trails of missiles, as ribbons through every point of the path: each tick and each contact.

use super::Effects;
use super::sprites::{Batch, Kind, Sprite};
use crate::feel::{AmmoLook, FlakCamera, Looks, News};
use crate::{Flak, ToBevy};
use bevy::prelude::*;
use flak::{BodyId, EventKind, ProjectileId};
use std::collections::{BTreeMap, VecDeque};

/// A shot that takes no time is drawn as if it went this fast, in m/s.
const INSTANT: f32 = 2500.0;
/// A longer ribbon skips points.
const PIECES: usize = 24;
const EXHAUST: AmmoLook = AmmoLook { colour: Vec3::new(0.55, 0.75, 1.0), radius: 0.7, length: 0.4, muzzle: 0.0 };

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flier {
    Shot(ProjectileId),
    Missile(BodyId),
}

pub(super) struct Path {
    look: AmmoLook,
    /// In order of time.
    points: VecDeque<(f64, Vec3)>,
}

impl Path {
    fn new(look: AmmoLook, time: f64, position: Vec3) -> Self {
        Self { look, points: VecDeque::from([(time, position)]) }
    }

    fn pass(&mut self, time: f64, position: Vec3) {
        let (then, there) = self.points[self.points.len() - 1];
        if there != position {
            let time = if time > then { time } else { then + f64::from(there.distance(position) / INSTANT) };
            self.points.push_back((time, position));
        }
    }

    /// Drops what has gone dark, and says whether anything is left.
    fn trim(&mut self, now: f64) -> bool {
        let oldest = now - f64::from(self.look.length);
        while self.points.get(1).is_some_and(|&(time, _)| time <= oldest) {
            self.points.pop_front();
        }
        self.points.len() > 1 || self.points[0].0 > oldest
    }

    /// A streak is the eye's memory of a point, so it moves with the eye by `carried`.
    fn draw(&self, now: f64, carried: Vec3, sprites: &mut Vec<Sprite>) -> Option<Vec3> {
        let length = f64::from(self.look.length).max(1e-4);
        let last = self.points.len() - 1;
        let stride = 1 + last / PIECES;
        let mut head = None;
        for index in (0..last).step_by(stride) {
            let ((t0, p0), (t1, p1)) = (self.points[index], self.points[(index + stride).min(last)]);
            let times = [t0.max(now - length), t1.min(now)];
            if times[0] < times[1] {
                let ends = times.map(|t| p0.lerp(p1, ((t - t0) / (t1 - t0)) as f32) + carried * (now - t) as f32);
                let along = times.map(|t| 1.0 - ((now - t) / length) as f32);
                sprites.push(Sprite::ribbon(ends, along, self.look.radius, self.look.colour));
                head = (t1 >= now).then_some(ends[1]);
            }
        }
        head
    }
}

fn follow(paths: &mut BTreeMap<Flier, Path>, news: &News, flak: &Flak, looks: &Looks, most: usize) {
    for event in &news.events {
        let (position, room) = (event.position.to_bevy(), paths.len() < most);
        match (event.kind, event.projectile) {
            (EventKind::Launch { body, .. }, _) if room => {
                paths.insert(Flier::Missile(body), Path::new(EXHAUST, event.time, position));
            }
            (EventKind::Fire { discharge, .. }, Some(origin)) if room => {
                let position = discharge.map_or(position, |it| it.muzzle.to_bevy());
                let look = looks.of_ammo(flak, origin.ammo);
                let beam = flak.ammo(origin.ammo).is_ok_and(|ammo| matches!(ammo.travel, flak::Travel::Beam(_)));
                if look.radius > 0.0 && !beam {
                    paths.insert(Flier::Shot(origin.id), Path::new(look, event.time, position));
                }
            }
            (
                EventKind::Ricochet { .. }
                | EventKind::Exit { .. }
                | EventKind::Stop { .. }
                | EventKind::Expire { .. }
                | EventKind::Detonate { .. }
                | EventKind::Cloud { .. },
                Some(origin),
            ) => _ = paths.get_mut(&Flier::Shot(origin.id)).map(|path| path.pass(event.time, position)),
            _ => {}
        }
    }
    let Some((&first, _)) = paths.first_key_value() else { return };
    let shots = flak.projectiles().chain(flak.umbrella_rounds()).filter(|shot| shot.lodged.is_none());
    let shots = shots.map(|shot| (Flier::Shot(shot.id), shot.position));
    let missiles = flak.missiles().map(|missile| (Flier::Missile(missile.body), missile.position));
    for (flier, position) in shots.chain(missiles).filter(|&(flier, _)| flier >= first) {
        if let Some(path) = paths.get_mut(&flier) {
            path.pass(flak.time(), position.to_bevy());
        }
    }
}

pub(super) fn draw(
    mut paths: Local<BTreeMap<Flier, Path>>,
    (news, effects, flak, looks): (Res<News>, Res<Effects>, Res<Flak>, Res<Looks>),
    mut cameras: Query<(&FlakCamera, &mut Batch)>,
) {
    if news.reset {
        paths.clear();
    }
    follow(&mut paths, &news, &flak, &looks, effects.tracers);
    paths.retain(|_, path| path.trim(news.now));
    for (camera, mut batch) in &mut cameras {
        for (flier, path) in paths.iter() {
            let missile = matches!(flier, Flier::Missile(_));
            let carried = if missile { Vec3::ZERO } else { camera.velocity() };
            if let Some(head) = path.draw(news.now, carried, &mut batch.sprites).filter(|_| missile) {
                batch.sprites.push(Sprite::new(Kind::Glow, head, 3.0, EXHAUST.colour.extend(1.0)));
            }
        }
        for beam in flak.beams().take(effects.tracers) {
            let look = looks.of_ammo(&flak, beam.origin.ammo);
            batch.sprites.push(Sprite::ribbon(
                [beam.from.to_bevy(), beam.to.to_bevy()],
                [0.95, 1.0],
                look.radius,
                look.colour,
            ));
        }
    }
}
