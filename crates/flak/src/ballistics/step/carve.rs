//! Holes and craters. Their events are made in flight, and take effect at the end of the step, as damage does.

use super::Simulation;
use crate::base::Vec3;
use crate::collision::{Hole, Shape};
use crate::model::{EventKind, Request};

impl Simulation {
    /// Opens the holes and digs the craters of this step's events.
    pub(super) fn carve(&mut self, start: f64) {
        for event in if self.state.library.can_carve { &self.events[..] } else { &[] } {
            let (EventKind::Hole { target, radius, .. } | EventKind::Crater { target, radius }) = event.kind else {
                continue;
            };
            let Ok((body, part)) = self.state.bodies.part(target.part) else { continue };
            let centre = body.frame(part, None).pose(event.time - start).to_local(event.position);
            let Ok(body) = self.state.bodies.get_mut(target.part.body) else { continue };
            let part = &mut body.parts_mut().list[target.part.index()];
            if let EventKind::Hole { from, to, .. } = event.kind {
                part.holes.get_or_insert_default().edit().add(Hole { from, to, radius }, self.level);
                for lodged in &mut self.state.lodged {
                    let own = self.state.library.version(lodged.round.version).ammo.radius;
                    lodged.loosen(target.part, |at| Hole { from, to, radius }.distance(at) < radius + own);
                }
            } else if let Some((shape, [[column, row], [columns, rows]])) = dig(&part.definition.shape, centre, radius)
            {
                let [corner, size] = [[column, row], [columns, rows]].map(|pair| pair.map(|it| it as usize));
                self.state
                    .lodged
                    .iter_mut()
                    .for_each(|lodged| lodged.loosen(target.part, |at| shape.is_on_patch(at, corner, size)));
                body.set_shape(target.part.index(), shape);
                self.requests.push(Request::Reshape { target, column, row, columns, rows });
            }
            self.broad_phase.shrink(body);
        }
    }
}

/// Lowers a heightfield to the underside of a ball. Also returns the corner and the size of the patch.
fn dig(shape: &Shape, centre: Vec3, radius: f64) -> Option<(Shape, [[u32; 2]; 2])> {
    let terrain = shape.terrain()?;
    let [[left, front], [right, back]] =
        [-radius, radius].map(|way| terrain.square(terrain.on_grid(centre + Vec3::splat(way))));
    let patch = (front..=back + 1).flat_map(|row| (left..=right + 1).map(move |column| (column, row)));
    let dug = shape.with_heights(patch.filter_map(|(column, row)| {
        let offset = terrain.vertex(column, row) - centre;
        let depth = (radius * radius - offset.x * offset.x - offset.z * offset.z).sqrt();
        (offset.y > -depth).then_some((column, row, centre.y - depth))
    }))?;
    Some((dug, [[left, front], [right + 2 - left, back + 2 - front]].map(|pair| pair.map(|it| it as u32))))
}
