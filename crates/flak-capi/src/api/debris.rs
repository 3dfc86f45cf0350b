//! Loose items and felled trees.

use super::*;

#[definition(flak::Debris)]
pub struct Debris;

#[definition(flak::Item)]
pub struct Item;

#[definition(flak::Felling)]
#[without(logs)]
pub struct Felling;

#[choice(flak::ItemStatus)]
pub enum ItemStatus {}

#[view(flak::ItemView)]
pub struct ItemView;

#[export]
impl World {
    fn debris(&self) -> Debris;
    /// Sets the budget of items that are awake, and what counts as solid ground, from the next step.
    fn set_debris(&mut self, debris: &Debris);
    fn add_item(&mut self, body: BodyId, item: &Item) -> Result;
    /// Topples a body, which splits into logs when its trunk meets the ground. The host's engine may hold it as fixed:
    /// a `Wake` request sets it falling. The logs are items like `logs`, laid along the trunk, with its material,
    /// layers, team and user number. A tree that is caught on something splits when such an item would freeze.
    fn fell(&mut self, body: BodyId, felling: &Felling, logs: &Item) -> Result {
        Ok(self.core_mut()?.fell(body.take()?, felling.take()?.logs(logs.take()?))?)
    }
    fn pick_up(&mut self, item: BodyId, carrier: BodyId, at: Pose) -> Result;
    /// Lets go of a carried item, with its carrier's velocity plus `toss`. Its time of physics starts afresh.
    fn drop_item(&mut self, item: BodyId, toss: Vec3) -> Result;
    fn item(&self, body: BodyId) -> Result<ItemView>;
    /// Every item.
    fn items(&self, items: Out<ItemView>);
}
