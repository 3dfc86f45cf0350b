//! Picking up, carrying and dropping.

use super::super::DebrisContext;
use crate::base::{BodyId, Pose, Result, Vec3, digest_fields, enlist, error, limits};
use crate::collision::Move;
use crate::model::Change;

#[derive(Clone, Copy, Debug)]
pub(super) struct Carried {
    pub carrier: BodyId,
    /// In the carrier's frame.
    at: Pose,
}
digest_fields!(Carried: carrier, at);

impl DebrisContext<'_> {
    fn carried(&self, body: BodyId) -> Option<Carried> {
        self.debris.items.table.get(body)?.carried
    }

    pub fn pick_up(&mut self, body: BodyId, carrier: BodyId, at: Pose) -> Result {
        let at = at.validated(limits::SIZE)?;
        let pose = self.bodies.get(carrier)?.motion.start * at;
        if self.debris.items.get(body)?.felling.is_some() {
            return Err(error::invalid("item", "is a falling tree, and cannot be picked up"));
        }
        if std::iter::successors(Some(carrier), |&inner| Some(self.carried(inner)?.carrier)).any(|outer| outer == body)
        {
            return Err(error::invalid("carrier", "must not be the item, or something that the item carries"));
        }
        if self.carried(body).is_none_or(|carried| carried.carrier != carrier) {
            self.report(body, Change::PickUp { carrier }, self.now);
            self.put(body, pose);
            let layers = std::mem::take(&mut self.bodies.get_mut(body)?.layers);
            self.restart(body, None).map(|item| item.layers.get_or_insert(layers));
            enlist(&mut self.debris.items.awake, body, false);
            enlist(&mut self.debris.items.carried, body, true);
        }
        self.debris.items.table.get_mut(body).into_iter().for_each(|item| item.carried = Some(Carried { carrier, at }));
        Ok(())
    }

    pub fn drop_item(&mut self, body: BodyId, throw: Vec3) -> Result {
        error::vector("throw", throw, limits::SPEED)?;
        let carried = self.debris.items.get(body)?.carried.ok_or_else(|| error::invalid("item", "is not carried"))?;
        let velocity = self.bodies.get(carried.carrier).map_or(Vec3::ZERO, |carrier| carrier.velocity);
        self.report(body, Change::Drop, self.start);
        self.restart(body, Some((velocity + throw, Vec3::ZERO)));
        Ok(())
    }

    /// Moves each carried item with its carrier. One whose carrier has gone is dropped.
    pub(in crate::systems::debris) fn carry_items(&mut self, dt: f64) {
        for place in (0..self.debris.items.carried.len()).rev() {
            let body = self.debris.items.carried[place];
            let Some(Carried { mut carrier, mut at }) = self.carried(body) else { continue };
            if self.bodies.get(carrier).is_err() {
                _ = self.drop_item(body, Vec3::ZERO);
                continue;
            }
            while let Some(outer) = self.carried(carrier).filter(|outer| self.bodies.get(outer.carrier).is_ok()) {
                (carrier, at) = (outer.carrier, outer.at * at);
            }
            let (Ok(carrier), Ok(item)) = (self.bodies.get(carrier), self.bodies.get(body)) else { continue };
            let pose = carrier.next.map_or_else(|| carrier.motion.pose(dt), |next| next.pose) * at;
            if (pose != item.motion.start || item.next.is_some() || item.motion.moves())
                && let Ok(item) = self.bodies.wake(body)
            {
                item.next = Some(Move::to(pose));
                self.debris.items.changed.push(body);
            }
        }
    }
}
