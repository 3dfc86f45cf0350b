//! What a burst carves out of the parts round it.

use super::solver::Trace;
use crate::base::{PartId, TotalSort, Vec3};
use crate::collision::{Hole, Part, Scene, Segment};
use crate::model::EventKind;

impl Trace<'_, '_> {
    /// Reports a crater in each heightfield within `radius`, and a hole in each other part whose material has them.
    #[cold]
    pub fn dig(&mut self, centre: Vec3, radius: f64) {
        let (scene, time) = (self.solver.scene, self.time());
        let mut parts = std::mem::take(&mut self.solver.out.parts);
        scene.near(&Segment { from: centre, along: Vec3::ZERO, end: 1.0, pad: radius + Scene::MARGIN }, |slot| {
            if let Some(body) = scene.bodies.at(slot).filter(|body| body.layers & self.version.ammo.mask != 0) {
                body.parts.nearest(body.motion.pose(time).to_local(centre), radius + Scene::MARGIN, &mut |index| {
                    parts.push(PartId { body: body.id, index });
                    f64::INFINITY
                });
            }
            1.0
        });
        parts.sort_total();
        for id in parts.drain(..) {
            let Ok((body, part)) = scene.bodies.part(id) else { continue };
            let (local, Part { shape, material, .. }) =
                (body.frame(part, None).pose(time).to_local(centre), &part.definition);
            let target = body.target(id.index);
            if !part.blocks || shape.nearest(local, radius).is_none() {
                continue;
            }
            if shape.terrain().is_some() {
                self.emit(centre, EventKind::Crater { target, radius });
            } else if scene.library.material(*material).material.hole.is_some() {
                let Hole { from, to, radius } = Hole::through(local, local, radius);
                self.emit(centre, EventKind::Hole { target, from, to, radius });
            }
        }
        self.solver.out.parts = parts;
    }
}
