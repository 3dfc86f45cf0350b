//! Tracers, beams and the trails of missiles, as ribbons through every point of the path: each tick and each contact.

use super::sprites::{Batch, Kind, Sprite};
use super::{Effects, flames, rng_of};
use crate::feel::{AmmoLook, FlakCamera, Looks, News};
use crate::{Flak, ToBevy};
use bevy::prelude::*;
use flak::{AmmoId, BodyId, EventKind, ProjectileId};
use std::collections::{BTreeMap, VecDeque};

/// A shot that takes no time is drawn as if it went this fast, in m/s.
const INSTANT: f32 = 2500.0;
/// A longer ribbon skips points.
const PIECES: usize = 24;
const EXHAUST: AmmoLook =
    AmmoLook { colour: Vec3::new(0.55, 0.75, 1.0), radius: 0.7, length: 0.4, muzzle: 0.0, flame: 0.0 };
/// A ball of flame takes this many seconds to reach its size, so that it does not fill the view of whoever fired it.
const SWELL: f32 = 0.3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flier {
    Shot(ProjectileId),
    Missile(BodyId),
}

pub(super) struct Path {
    look: AmmoLook,
    born: f64,
    /// In order of time.
    points: VecDeque<(f64, Vec3)>,
}

impl Path {
    fn new(look: AmmoLook, time: f64, position: Vec3) -> Self {
        Self { look, born: time, points: VecDeque::from([(time, position)]) }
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
                if self.look.radius > 0.0 {
                    sprites.push(Sprite::ribbon(ends, along, self.look.radius, self.look.colour));
                }
                head = (t1 >= now).then_some(ends[1]);
            }
        }
        head
    }

    fn flame(&self, now: f64, head: Vec3, strength: f32) -> Sprite {
        let age = (now - self.born) as f32;
        let (grown, seed) = ((age / SWELL).min(1.0), rng_of(self.born, flak::Vec3::ZERO).f32());
        let colour = self.look.colour.extend(strength * grown.sqrt());
        Sprite::new(Kind::Fire, head, self.look.flame * grown, colour).varied(seed, (0.5 * age).min(0.4))
    }
}

/// The path of a shot that has just started, if that is drawn as one.
fn start(ammo: AmmoId, time: f64, position: flak::Vec3, flak: &Flak, looks: &Looks) -> Option<Path> {
    let look = looks.of_ammo(flak, ammo);
    let is_beam = flak.ammo(ammo).is_ok_and(|ammo| matches!(ammo.travel, flak::Travel::Beam(_)));
    ((look.radius > 0.0 || look.flame > 0.0) && !is_beam).then(|| Path::new(look, time, position.to_bevy()))
}

/// A payload has no `Fire` event, so it is found in the frame of its shell's burst: in flight, or by its events if it
/// has ended already.
fn start_payloads(paths: &mut BTreeMap<Flier, Path>, news: &News, flak: &Flak, looks: &Looks, most: usize) {
    let ended = news.events.iter().filter_map(|event| event.projectile).map(|it| (it.id, it.parent, it.ammo));
    for (id, parent, ammo) in flak.projectiles().map(|it| (it.id, it.parent, it.ammo)).chain(ended) {
        if let Some(burst) = news.payloads.burst_of(parent, ammo).filter(|burst| burst.is_new && paths.len() < most) {
            paths.extend(start(ammo, burst.time, burst.position, flak, looks).map(|path| (Flier::Shot(id), path)));
        }
    }
}

fn follow(paths: &mut BTreeMap<Flier, Path>, news: &News, flak: &Flak, looks: &Looks, most: usize) {
    if news.payloads.any_is_new() {
        start_payloads(paths, news, flak, looks, most);
    }
    for event in &news.events {
        let (position, room) = (event.position.to_bevy(), paths.len() < most);
        match (event.kind, event.projectile) {
            (EventKind::Launch { body, .. }, _) if room => {
                paths.insert(Flier::Missile(body), Path::new(EXHAUST, event.time, position));
            }
            (EventKind::Fire { discharge, .. }, Some(origin)) if room => {
                let muzzle = discharge.map_or(event.position, |it| it.muzzle);
                paths.extend(
                    start(origin.ammo, event.time, muzzle, flak, looks).map(|path| (Flier::Shot(origin.id), path)),
                );
            }
            (
                EventKind::Ricochet { .. }
                | EventKind::Exit { .. }
                | EventKind::Stop { .. }
                | EventKind::Expire { .. }
                | EventKind::ShotDown { .. }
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
            let Some(head) = path.draw(news.now, carried, &mut batch.sprites) else { continue };
            if missile {
                batch.sprites.push(Sprite::new(Kind::Glow, head, 3.0, EXHAUST.colour.extend(1.0)));
            } else if path.look.flame > 0.0 {
                batch.sprites.push(path.flame(news.now, head, flames::strength(camera)));
            }
        }
        // A reflected beam comes as one straight stretch after another.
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
