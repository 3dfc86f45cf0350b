//! What a few shots have that the rest do not. It is kept beside them, so that a plain bullet carries none of it.

use crate::base::{ProjectileId, digest_fields, flaw, limits};
use crate::model::{Event, EventKind};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub id: ProjectileId,
    /// How far behind it sees the bodies, in seconds.
    pub rewind: f64,
    /// It was fired in the past.
    pub is_late: bool,
    pub for_show: bool,
}
digest_fields!(Mark: id, rewind[0.0..=limits::HISTORY], is_late, for_show);

#[derive(Clone, Debug, Default)]
pub(crate) struct Marks {
    /// In order of id. Those of shots that have ended stay until the next weeding.
    list: Vec<Mark>,
    /// How many the last weeding left.
    kept: usize,
}
digest_fields!(Marks: list, kept[0.0..=1e9] => |marks, _| {
    if marks.list.is_sorted_by(|a, b| a.id < b.id) { Ok(()) } else { Err(flaw("shots are out of order")) }
});

impl Marks {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    fn place(&self, id: ProjectileId) -> Result<usize, usize> {
        // Most that are asked for are new or recent, and those have ids that follow on.
        let Some(last) = self.list.last().filter(|last| id <= last.id) else { return Err(self.list.len()) };
        let guess = usize::try_from(last.id.to_bits() - id.to_bits())
            .ok()
            .and_then(|back| (self.list.len() - 1).checked_sub(back));
        guess
            .filter(|&place| self.list[place].id == id)
            .map_or_else(|| self.list.binary_search_by_key(&id, |mark| mark.id), Ok)
    }

    pub fn get(&self, id: ProjectileId) -> Option<Mark> {
        self.place(id).ok().map(|place| self.list[place])
    }

    pub fn set(&mut self, mark: Mark) {
        match self.place(mark.id) {
            Ok(place) => self.list[place] = mark,
            Err(place) => self.list.insert(place, mark),
        }
    }

    /// Whether it is worth going through all of the `held` projectiles for.
    pub fn needs_weeding(&self, held: usize) -> bool {
        self.list.len() > 2 * self.kept + 64 + held / 8 || (held == 0 && !self.is_empty())
    }

    /// Keeps the marks of these shots. `alive` is scratch.
    pub fn weed(&mut self, shots: impl Iterator<Item = ProjectileId>, alive: &mut Vec<bool>) {
        alive.clear();
        alive.resize(self.list.len(), false);
        shots.filter_map(|id| self.place(id).ok()).for_each(|place| alive[place] = true);
        let mut alive = alive.iter();
        self.list.retain(|_| alive.next() == Some(&true));
        self.kept = self.list.len();
    }

    pub fn is_for_show(&self, shot: ProjectileId) -> bool {
        self.get(shot).is_some_and(|mark| mark.for_show)
    }

    pub fn any_for_show(&self) -> bool {
        self.list.iter().any(|mark| mark.for_show)
    }

    /// Drops the damage of shots that are only for show, and of their fragments, before any of it is done.
    pub fn disarm(&self, events: &mut Vec<Event>) {
        events.retain(|event| {
            let origin = event.projectile.filter(|_| {
                matches!(
                    event.kind,
                    EventKind::Damage { .. }
                        | EventKind::Ignite { .. }
                        | EventKind::Hole { .. }
                        | EventKind::Crater { .. }
                )
            });
            !origin.is_some_and(|origin| self.is_for_show(origin.parent.unwrap_or(origin.id)))
        });
    }
}
