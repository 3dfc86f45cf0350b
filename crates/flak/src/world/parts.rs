//! Changing a body's parts, and the shape of terrain.

use super::World;
use super::replay::record;
use crate::base::{BodyId, PartId, Result, error, limits};
use crate::collision::{Body, Hole, Part, PlacedPart};
use crate::model::EventKind;
use crate::systems::TaskKind;

impl World {
    pub(super) fn check_part(&self, part: &Part) -> Result {
        self.sim.state.library.check_material(part.material)?;
        part.burst.map_or(Ok(()), |ammo| self.sim.state.library.check_burst(ammo))
    }

    /// Tells every cache that a body's parts are not what they were.
    fn note_edit(&mut self, body: BodyId) -> Result {
        self.sim.state.bodies.wake(body)?;
        self.sim.state.bodies.note(body);
        self.sim.broad_phase.touch(body.slot);
        self.sim.broad_phase.retired.forget();
        self.systems.defence.notice(body);
        self.debris_rules().disturb(body);
        Ok(())
    }

    /// A unit's limbs are its skeleton's, so they can be switched off but not taken away.
    fn check_no_limb(&self, part: PartId) -> Result {
        let limbs = self.unit(part.body).map_or(0, |view| view.unit.skeleton.limbs().len());
        if part.index() < limbs {
            Err(error::invalid("part", "is a limb of a unit: switch it off instead"))
        } else {
            Ok(())
        }
    }

    /// Gives a body another part, such as a helmet. It can be hit at once.
    ///
    /// ```
    /// use flak::{Body, Material, Part, Shape, World};
    ///
    /// let mut world = World::new(0);
    /// let steel = world.add_material(Material::absorb())?;
    /// let soldier = world.add_body(Body::solid(Shape::sphere(0.1)?, steel))?;
    /// let helmet = world.add_part(soldier, Part::new(Shape::sphere(0.12)?, steel).parent(0))?;
    /// let piece = world.detach_part(helmet)?;
    /// assert!(world.part(helmet).is_err() && world.part(piece.part(0)).is_ok());
    /// # Ok::<(), flak::Error>(())
    /// ```
    pub fn add_part(&mut self, body: BodyId, part: Part) -> Result<PartId> {
        record!(self.add_part(body, part));
        let id = body.part(self.sim.state.bodies.get(body)?.parts.list.len());
        self.put_part(id, part).map(|()| id)
    }

    /// Rewound shots go on meeting the parts where they were, and not one that is new.
    fn put_part(&mut self, id: PartId, part: Part) -> Result {
        self.check_part(&part)?;
        let state = &mut self.sim.state;
        let body = state.bodies.get_mut(id.body)?;
        let before = state.lag.history.parts_to_note(body);
        body.put_part(id.index(), part)?;
        state.lag.history.note_parts(before);
        self.note_edit(id.body)
    }

    /// Gives a part another definition, at once. It keeps its handle, its turret and its riders, the share of its
    /// integrity that it has left, and its holes if the shape is the same.
    pub fn update_part(&mut self, id: PartId, part: Part) -> Result {
        record!(self.update_part(id, part));
        let is_reshaped = !self.sim.state.bodies.part(id)?.1.definition.shape.is(&part.shape);
        if part.parent.is_some() {
            self.check_no_limb(id)?;
        }
        self.put_part(id, part)?;
        self.sim.state.lodged.iter_mut().for_each(|lodged| lodged.loosen(id, |_| is_reshaped));
        Ok(())
    }

    /// Removes a part and all that rides on it, with their turrets. Their handles go stale, and the other parts keep theirs.
    pub fn remove_part(&mut self, part: PartId) -> Result {
        record!(self.remove_part(part));
        self.take_parts(part, false).map(drop)
    }

    fn take_parts(&mut self, part: PartId, lost: bool) -> Result<(Vec<usize>, Vec<PlacedPart>)> {
        let indices = self.sim.state.bodies.part(part)?.0.parts.with_riders(part.index());
        indices.iter().try_for_each(|&index| self.check_no_limb(part.body.part(index)))?;
        let taken = self.sim.state.bodies.get_mut(part.body)?.take_parts(&indices, lost)?;
        for part in indices.iter().map(|&index| part.body.part(index)) {
            self.systems
                .defence
                .turrets
                .remove(part)
                .into_iter()
                .for_each(|turret| _ = self.systems.tasks.remove(turret.task, TaskKind::Turret(part)));
        }
        self.note_edit(part.body).map(|()| (indices, taken))
    }

    /// Makes a body of a part and all that rides on it, with their damage and their holes. It is scenery, with the old
    /// body's layers and user number, and coasts on from where the part was. Its origin is the part's.
    ///
    /// The old body has lost those parts, as if they were destroyed, and their turrets are gone.
    pub fn detach_part(&mut self, part: PartId) -> Result<BodyId> {
        record!(self.detach_part(part));
        let (body, state) = self.sim.state.bodies.part(part)?;
        let (origin, pose, target) = (body.parts.pose(state), body.pose_of(state), body.target(part.index));
        let piece = Body::default()
            .pose(pose)
            .velocity(body.velocity_at(pose.position, 0.0))
            .spin(body.spin.at_most(limits::SPIN));
        let piece = piece.layers(body.layers).user(body.user).vital([]).validated()?;
        self.sim.state.bodies.check_room()?;
        let (indices, taken) = self.take_parts(part, true)?;
        let piece = self.add_body(piece)?;
        self.sim.state.bodies.get_mut(piece)?.adopt_parts(taken, &indices, origin);
        self.note_edit(piece)?;
        self.sim.state.report(pose.position, EventKind::Detach { target, piece });
        if self.sim.state.bodies.get(part.body)?.has_lost_a_vital_role() {
            self.defeat(part.body)?;
        }
        Ok(piece)
    }

    /// A part's holes, in its own frame.
    pub fn holes(&self, part: PartId) -> Result<impl Iterator<Item = Hole>> {
        Ok(self.sim.state.bodies.part(part)?.1.holes.iter().flat_map(|holes| holes.iter()))
    }

    /// Sets a patch of a heightfield's samples: rows of `columns` heights, from the sample at `corner`, which is a column
    /// and a row. Other parts that share the shape stay as they are, and a save holds only what has changed.
    pub fn edit_terrain(
        &mut self,
        part: PartId,
        corner: [usize; 2],
        columns: usize,
        heights: impl AsRef<[f64]>,
    ) -> Result {
        record!(self.edit_terrain(part, corner, columns, heights = heights.as_ref().to_vec()));
        let (heights, shape) = (heights.as_ref(), &self.sim.state.bodies.part(part)?.1.definition.shape);
        let size = shape.terrain().ok_or_else(|| error::invalid("part", "is not a heightfield"))?.samples();
        heights.iter().try_for_each(|&height| error::within("heights", height, -limits::SIZE, limits::SIZE))?;
        let fits = |axis: usize, count: usize| corner[axis].saturating_add(count) <= size[axis];
        if columns == 0
            || !heights.len().is_multiple_of(columns)
            || !fits(0, columns)
            || !fits(1, heights.len() / columns)
        {
            return Err(error::invalid(
                "heights",
                format_args!("must be whole rows within the {} × {} samples", size[0], size[1]),
            ));
        }
        let changes = heights
            .iter()
            .enumerate()
            .map(|(place, &height)| (corner[0] + place % columns, corner[1] + place / columns, height));
        let is_raised = changes.clone().any(|(column, row, height)| shape.height(column, row) < Some(height));
        let edited = shape.with_heights(changes).unwrap_or_else(|| shape.clone());
        let size = [columns, heights.len() / columns];
        self.sim
            .state
            .lodged
            .iter_mut()
            .for_each(|lodged| lodged.loosen(part, |at| edited.is_on_patch(at, corner, size)));
        let body = self.sim.state.bodies.get_mut(part.body)?;
        body.set_shape(part.index(), edited);
        if is_raised {
            return self.note_edit(part.body);
        }
        self.sim.broad_phase.shrink(body);
        Ok(())
    }

    /// Gives a body the team, layers, health, vital roles, size, `triggers_fuzes`, `near_miss` and user number of this
    /// definition. Its parts, pose and motion stay as they are. Start from [`body_definition`](Self::body_definition).
    pub fn update_body(&mut self, id: BodyId, body: Body) -> Result {
        record!(self.update_body(id, body));
        let Body { team, layers, health, vital, size, triggers_fuzes, user, near_miss, field, signature, .. } =
            Body { parts: Vec::new(), ..body }.validated()?;
        let state = self.sim.state.bodies.get_mut(id)?;
        if health != state.health.filter(|&left| left > 0.0) {
            (state.health, state.full_health) = (health, health.map_or(0.0, |new| state.full_health.max(new)));
            state.healed = state.out_of_action && health.is_some();
        }
        (state.layers, state.vital, state.size, state.user) = (layers, vital.into(), size, user);
        (state.triggers_fuzes, state.near_miss, state.field, state.signature) =
            (triggers_fuzes, near_miss, field, signature);
        self.note_edit(id).and_then(|()| self.set_team(id, team))
    }
}
