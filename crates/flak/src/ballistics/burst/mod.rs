//! What a burst does: fragments and blast.

mod blast;
mod cone;
mod exposure;
mod fragments;
mod silhouette;
mod spray;

use crate::ballistics::{Fuzes, Medium, Tag};
use crate::base::{BodyId, Point, TotalSort, Vec3};
use crate::collision::{BodyState, PartState, Scene, Segment};
use crate::model::Version;

/// One explosion, with the scene that it acts on.
pub(crate) struct Burst<'a> {
    pub scene: &'a Scene<'a>,
    pub medium: &'a Medium,
    /// In the tick.
    pub time: f64,
    pub point: Point,
    /// The layers that it hurts.
    pub mask: u32,
    /// The body that carried it, which is gone.
    pub carrier: Option<BodyId>,
    pub fuzes: &'a Fuzes,
    /// Of the shell.
    pub version: Version<'a>,
    pub tag: Tag,
}

/// Scratch buffers, reused to avoid allocation.
#[derive(Default)]
pub(crate) struct BurstScratch {
    slots: Vec<u32>,
    cones: Vec<cone::Cone>,
    exposure: exposure::Exposure,
}

impl Burst<'_> {
    /// Whether its blast takes no notice of a body. The missiles of a salvo end at one point, and would hide their
    /// target from each other.
    fn spares(&self, body: &BodyState) -> bool {
        let carrier = self.carrier.and_then(|carrier| self.scene.bodies.get(carrier).ok());
        carrier.is_some_and(|carrier| self.fuzes.spares(carrier, None, body))
    }

    /// Lists in order the slots of at least the bodies that it can hurt within `distance`.
    pub fn find_bodies(&self, distance: f64, slots: &mut Vec<u32>) {
        let bodies = self.scene.bodies;
        let around = Segment { from: self.point.position, along: Vec3::ZERO, end: 1.0, pad: distance + Scene::MARGIN };
        slots.clear();
        self.scene.near(&around, |slot| {
            let hurt = bodies.at(slot).filter(|body| body.layers & self.mask != 0 && Some(body.id) != self.carrier);
            let hurt = hurt.filter(|body| {
                !self
                    .scene
                    .teams
                    .passed_by(self.tag.team)
                    .is_some_and(|(team, teams)| teams.are_friends(team, body.team))
            });
            let hurt = hurt.filter(|body| !self.scene.passes_hitbox(Some(&self.tag.firer(self.version.id)), body));
            slots.extend(hurt.filter(|body| !body.parts.bounds().is_empty()).map(|_| slot));
            1.0
        });
        slots.sort_total();
    }

    fn damage_factor(&self, body: &BodyState, part: &PartState) -> f64 {
        self.scene.damage_factor(&self.tag, &self.version.ammo.kind, body, part)
    }
}
