//! Loose items and felled trees.

use super::*;

#[definition(flak::Debris)]
pub struct Debris {
    budget: Count,
    solid: u32,
}

#[definition(flak::Item)]
pub struct Item {
    awake: f64,
    limit: f64,
    rest: f64,
    blocks: Bool,
}

#[definition(flak::Felling)]
pub struct Felling {
    toward: Vec3,
    push: f64,
    trunk: Count,
    log_length: f64,
    pop: f64,
    density: Maybe<f64>,
    damping: f64,
}

#[choice(flak::ItemStatus)]
pub enum ItemStatus {
    Awake,
    Frozen,
    Carried,
    Falling,
}

#[view(flak::ItemView)]
pub struct ItemView {
    body: BodyId,
    pose: Pose,
    status: ItemStatus,
    since: f64,
    carrier: OrNone<BodyId>,
}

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
