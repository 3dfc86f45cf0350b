//! The parts that were given another shape or material in the run.

use std::collections::{BTreeMap, VecDeque};

use flak::{Geometry, MaterialId, PartId, Shape, World};
use flak_scenario::Player;

use super::limits;
use super::shapes::identity;

/// No event says that a part has changed, so a tick looks at this many.
const POLLED: usize = 1000;

/// How a part looks from a time on.
#[derive(Clone)]
pub struct Refit {
    pub time: f64,
    pub shape: Shape,
    pub material: MaterialId,
}

pub struct Refits {
    /// Every part as it was last seen, in the order in which they are next looked at.
    rota: VecDeque<(PartId, Refit)>,
    changes: BTreeMap<PartId, Vec<Refit>>,
    /// How many changes there were, kept or not.
    count: usize,
}

impl Refits {
    pub fn new(player: &Player) -> Self {
        let parts = player.bodies().flat_map(|(id, named)| (0..named.parts.len()).map(move |index| id.part(index)));
        let first = |id| {
            let part = player.world().part(id).ok()?;
            Some((id, Refit { time: 0.0, shape: part.shape.clone(), material: part.material }))
        };
        // Each crater makes a new heightfield. The page digs those itself.
        let rota =
            parts.filter_map(first).filter(|(_, it)| !matches!(it.shape.geometry(), Geometry::Heightfield { .. }));
        Self { rota: rota.collect(), changes: BTreeMap::new(), count: 0 }
    }

    pub fn add_tick(&mut self, world: &World) {
        for _ in 0..POLLED.min(self.rota.len()) {
            self.rota.rotate_left(1);
            let Some((id, last)) = self.rota.back_mut() else { break };
            let Ok(part) = world.part(*id) else { continue };
            if (identity(part.shape), part.material) != (identity(&last.shape), last.material) {
                *last = Refit { time: world.time(), shape: part.shape.clone(), material: part.material };
                self.count += 1;
                if self.count <= limits::REFITS {
                    self.changes.entry(*id).or_default().push(last.clone());
                }
            }
        }
    }

    pub fn of(&self, part: PartId) -> &[Refit] {
        self.changes.get(&part).map_or(&[], Vec::as_slice)
    }

    pub fn left_out(&self) -> Option<String> {
        let most = limits::REFITS;
        (self.count > most).then(|| format!("Only the first {most} changes of a part's shape or material are drawn."))
    }
}
