//! Snapshots as bytes.

use super::state::State;
use super::{Snapshot, World};
use crate::body::BodyState;
use crate::error::Result;
use crate::stored::{File, Kind, Read, Reader, Stored, Value, Writer, flaw};
use crate::{Body, BodyId, Shape};
use std::collections::HashMap;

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

    fn bulky_shapes(&self) -> HashMap<u64, &Shape> {
        let parts = self.0.bodies.slots().iter().flatten().flat_map(|body| &body.parts.list);
        let shapes = parts.map(|part| &part.definition.shape).filter(|shape| shape.is_bulky());
        shapes.map(|shape| (shape.fingerprint(), shape)).collect()
    }

    fn encode(&self, shared: &HashMap<u64, &Shape>) -> Vec<u8> {
        let mut out = Writer::default();
        out.add(self);
        out.finish(Kind::Snapshot, |shape| shared.contains_key(&shape.fingerprint()))
    }

    fn decode(bytes: &[u8], shared: &HashMap<u64, &Shape>) -> Result<Self> {
        let file = File::open(Kind::Snapshot, bytes, |print| shared.get(&print).map(|&shape| shape.clone()))?;
        let state = Reader::new(&file).next(&mut &bytes[file.contents.clone()]).and_then(|state| state.read());
        state.map_err(|flaw| Kind::Snapshot.corrupt(&flaw))
    }
}

impl World {
    /// A body's definition, with the pose, motion and health that it has now. Its parts give their full integrity.
    /// A player who joins late can build entities from these.
    pub fn body_definition(&self, body: BodyId) -> Result<Body> {
        let state = self.state.bodies.get(body)?;
        let BodyState { velocity, spin, team, layers, size, triggers_fuzes, user, .. } = *state;
        let parts = state.parts.list.iter().map(|part| part.definition.clone()).collect();
        let (pose, health, vital) = (state.motion.start, state.health.filter(|&left| left > 0.0), state.vital.to_vec());
        Ok(Body { parts, pose, velocity, spin, team, layers, health, vital, size, triggers_fuzes, user })
    }
}

impl Stored for Snapshot {
    fn write(&self, out: &mut Writer) {
        self.0.write(out);
    }

    fn read(value: Value) -> Read<Self> {
        value.read().map(|state| Self(state, None))
    }
}

impl State {
    /// What no one of its fields can check alone.
    pub(super) fn check(&mut self, reader: &Reader) -> Read {
        let needs = reader.needs.take();
        self.library.provides(&needs)?;
        self.debris.check(&self.bodies)?;
        let lacks = |part: &crate::PartId| self.bodies.get(part.body).is_ok() && self.bodies.part(*part).is_err();
        if let Some(part) = needs.parts.iter().find(|part| lacks(part)) {
            return Err(flaw(format_args!("body {} has no part {}", part.body.slot, part.index)));
        }
        Ok(crate::error::room("projectiles", self.held(), 2 * crate::limits::PROJECTILES)?)
    }
}
