//! Grenades and arrows that a liquid has stopped, and that sink to its bottom.

use super::passage::Leg;
use super::solver::Trace;
use crate::base::{Point, limits};
use crate::collision::{Line, Scene};
use crate::model::{Ammo, Material};

/// A projectile that would sink more slowly than this, in m/s, stays where it is.
const SLOWEST: f64 = 0.001;

/// The speed at which drag bears what buoyancy leaves of a projectile's weight: ½·C·ρ·S·v² = m·g·(1 − ρ/ρₚ).
/// `None` if the material is no liquid, or the projectile floats in it.
fn terminal_speed(material: &Material, ammo: &Ammo, gravity: f64) -> Option<f64> {
    let density = material.response.density().filter(|_| material.liquid)?;
    let weight = ammo.mass * gravity * (1.0 - density / ammo.density);
    let speed = (2.0 * weight / (ammo.nose * material.drag * density * ammo.cross_section())).sqrt();
    (speed > SLOWEST).then_some(speed.min(limits::SPEED))
}

impl Trace<'_, '_> {
    /// It has stopped at the start of `leg`, which is `point` in the world. Returns its way down, if it is of a kind
    /// that is kept and is in nothing but liquid.
    pub fn sink(&mut self, leg: Leg, point: Point) -> Option<Leg> {
        if !self.stays() || self.frozen.is_some() {
            return None;
        }
        let (scene, ammo, gravity) = (self.solver.scene, self.version.ammo, self.gravity());
        let speed = self.solver.out.inside.iter().try_fold(f64::INFINITY, |slowest, inside| {
            let material = &scene.library.material(inside.material).material;
            Some(terminal_speed(material, ammo, gravity.length())?.min(slowest))
        })?;
        let (down, carrier) = (gravity.unit()?, self.frame(leg.carrier())?);
        for index in 0..self.solver.out.inside.len() {
            let id = self.solver.out.inside[index].target.part;
            let (pose, (_, part)) = (self.frame(id)?.pose(self.now), scene.bodies.part(id).ok()?);
            let (from, direction) = (pose.to_local(point.position), pose.rotation.inverse() * down);
            let line = Line { from, direction, ..scene.line(part, ammo.radius, false) };
            let exit = Scene::exit_from(part, &line, &mut self.solver.out.faces);
            let inside = &mut self.solver.out.inside[index];
            inside.head_for(from, direction, exit.distance, exit.normal);
            inside.keep_pace(None);
        }
        let point = Point { velocity: point.velocity + down * speed, ..point };
        self.corner(|| point, true);
        Some(leg.sinking(carrier.to_local(self.now, point), point.velocity))
    }

    /// Whether the end of its way down is the bottom of the last liquid that it is in. A mere surface has none.
    pub fn has_bottomed(&self) -> bool {
        self.solver.out.inside.iter().all(|inside| {
            let part = self.solver.scene.bodies.part(inside.target.part);
            inside.left <= inside.slack && part.is_ok_and(|(_, part)| !part.definition.shape.is_open())
        })
    }
}
