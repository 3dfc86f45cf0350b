//! Snapshots as bytes.

use std::collections::HashMap;
use std::sync::Arc;

use super::World;
use super::snapshot::Snapshot;
use crate::ballistics::State;
use crate::base::{Asset, BodyId, File, FileKind, Read, Reader, Result, Stored, Value, Writer};
use crate::collision::{Body, BodyState, Shape};
use crate::systems::Systems;

impl Snapshot {
    /// The snapshot as bytes, for a saved game or a player who joins late. Every later version of flak reads them.
    /// Each shape is in them once, however many parts have it.
    ///
    /// ```
    /// use flak::{Ammo, Shot, Snapshot, World};
    ///
    /// let mut world = World::new(7);
    /// let ammo = world.add_ammo(Ammo::default())?;
    /// world.fire(Shot::new(ammo, [0.0, 0.0, 0.0], [1.0, 0.0, 0.0]))?;
    /// world.step(0.5)?;
    /// let bytes = world.snapshot().to_bytes();
    ///
    /// let mut joiner = World::new(0);
    /// joiner.restore(&Snapshot::from_bytes(&bytes)?);
    /// assert_eq!(joiner.state_hash(), world.state_hash());
    /// assert!(Snapshot::from_bytes(&bytes[..100]).is_err());
    /// # Ok::<(), flak::Error>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        self.encode(&HashMap::new())
    }

    /// The same without the meshes and heightfields that `level` has: a snapshot that the reader can also take, once
    /// it has loaded the level. Read them with [`from_bytes_sharing`](Self::from_bytes_sharing).
    pub fn to_bytes_sharing(&self, level: &Self) -> Vec<u8> {
        self.encode(&level.bulky_shapes())
    }

    /// Reads [`to_bytes`](Self::to_bytes) of this version of flak or an earlier one. Any other bytes are refused with
    /// [`Error::Unreadable`](crate::Error::Unreadable). No world changes until you [`restore`](crate::World::restore).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::decode(bytes, &HashMap::new())
    }

    /// The same for bytes that may leave out shapes of `level`. The new snapshot shares them with it.
    pub fn from_bytes_sharing(bytes: &[u8], level: &Self) -> Result<Self> {
        Self::decode(bytes, &level.bulky_shapes())
    }

    fn bulky_shapes(&self) -> HashMap<u64, Arc<dyn Asset>> {
        let parts = self.state.bodies.slots().iter().flatten().flat_map(|body| &body.parts.list);
        let shapes = parts.filter_map(|part| part.definition.shape.bulky_asset());
        shapes.map(|shape| (shape.fingerprint(), shape)).collect()
    }

    fn encode(&self, shared: &HashMap<u64, Arc<dyn Asset>>) -> Vec<u8> {
        let mut out = Writer::default();
        out.add(self);
        out.finish(FileKind::Snapshot, |print| shared.contains_key(&print))
    }

    fn decode(bytes: &[u8], shared: &HashMap<u64, Arc<dyn Asset>>) -> Result<Self> {
        let file = File::open(FileKind::Snapshot, bytes, |print| shared.get(&print).cloned(), Shape::read_asset)?;
        let state = Reader::new(&file).next(&mut &bytes[file.contents.clone()]).and_then(|state| state.read());
        state.map_err(|flaw| FileKind::Snapshot.corrupt(&flaw))
    }
}

impl World {
    /// A body's definition, with the pose, motion and health that it has now. Its parts give their full integrity.
    /// A player who joins late can build entities from these.
    pub fn body_definition(&self, body: BodyId) -> Result<Body> {
        self.sim.state.bodies.get(body).map(BodyState::described)
    }
}

impl Stored for Snapshot {
    fn write(&self, out: &mut Writer) {
        self.whole().write(out);
    }

    fn read(value: Value) -> Read<Self> {
        // Each half takes its own fields from the one record. The state is checked against all that both name.
        let state: State = value.read()?;
        let systems: Systems = value.read()?;
        systems.debris.check(&state.bodies)?;
        state.provides(value.reader)?;
        Ok(Self { state, systems, bookmark: None })
    }
}
