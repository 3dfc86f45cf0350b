//! The changes that a scenario makes to its bodies' teams and parts.

use std::sync::Arc;

use flak::{Body, BodyId, Part, PartId, Vec3};

use super::Player;
use crate::scenario::{Edit, EditKind};
use crate::{Error, NamedBody};

/// A body as it starts. A part that comes later, and all that rides on it, holds its number with a blank.
pub(super) fn at_start(mut body: Body, place: usize, edits: &[Edit]) -> Body {
    let is_added =
        |part: usize| edits.iter().any(|it| it.body == place && matches!(it.kind, EditKind::Add(own) if own == part));
    if edits.iter().any(|edit| edit.body == place) {
        let later: Vec<_> = (0..body.parts.len()).filter(|&part| lineage(&body, part).any(is_added)).collect();
        for part in later {
            let part = &mut body.parts[part];
            (part.enabled, part.role, part.thrust) = (false, None, Vec3::ZERO);
        }
    }
    body
}

/// A part, its parent, and so on.
fn lineage(body: &Body, part: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(part), |&part| body.parts[part].parent)
}

impl Player {
    /// The parts that have become bodies so far. Each is named after its old body and itself, as `fighter wing`.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = (BodyId, &NamedBody)> {
        self.progress.pieces.iter().map(|(&id, named)| (id, &**named))
    }

    pub(super) fn edit(&mut self, Edit { body: place, kind, .. }: Edit) -> Result<(), Error> {
        let body = self.bodies[place];
        // A tree that has split changes no more.
        let Ok(now) = self.world.body_definition(body) else { return Ok(()) };
        match kind {
            EditKind::Team(team) => return Ok(self.world.set_team(body, team)?),
            EditKind::Add(added) => {
                let (whole, later) =
                    (&self.scenario.bodies[place].body, &self.scenario.edits[self.progress.edits + 1..]);
                let due = at_start(whole.clone(), place, later).parts.into_iter().enumerate();
                for (index, part) in due.filter(|&(index, _)| lineage(whole, index).any(|own| own == added)) {
                    self.world.update_part(body.part(index), part)?;
                }
            }
            EditKind::Update(index, new) => {
                let (mut part, named) = *new;
                self.handles.bind(&mut part, &named)?;
                self.world.update_part(body.part(index), part.pose(now.parts[index].pose))?;
            }
            EditKind::Remove(index) => self.world.remove_part(body.part(index))?,
            EditKind::Detach(index) => self.detach(place, body.part(index), &now.parts)?,
        }
        self.progress.stage.refit(&self.world, body);
        Ok(())
    }

    fn detach(&mut self, place: usize, part: PartId, parts: &[Part]) -> Result<(), Error> {
        let (piece, old) = (self.world.detach_part(part)?, &self.scenario.bodies[place]);
        // The piece has them parents first, and otherwise in their old order.
        let (mut taken, mut next) = (vec![part.index()], 0);
        while let Some(&parent) = taken.get(next) {
            taken.extend((0..parts.len()).filter(|&rider| parts[rider].parent == Some(parent)));
            next += 1;
        }
        let named = NamedBody {
            name: format!("{} {}", old.name, old.parts[part.index()].name),
            body: self.world.body_definition(piece)?,
            parts: taken.into_iter().map(|index| old.parts[index].clone()).collect(),
        };
        Arc::make_mut(&mut self.progress.pieces).insert(piece, Arc::new(named));
        let rigid = self.scenario.physics.body_physics[place].rigid;
        self.progress.stage.add_piece(&mut self.world, piece, rigid)
    }
}
