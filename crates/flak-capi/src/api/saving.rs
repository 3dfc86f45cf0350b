//! Snapshots and replays.

use super::*;

#[object(flak::Snapshot)]
pub struct Snapshot(flak::Snapshot);

#[object(flak::Replay)]
pub struct Replay(flak::Replay);

#[view(flak::Divergence)]
pub struct Divergence;

#[export]
impl Snapshot {
    fn from_bytes(bytes: Many<u8>) -> Result<Ref<Snapshot>> {
        Ok(Ref::wrap(flak::Snapshot::from_bytes(bytes.bytes())?))
    }

    /// Reads bytes that may leave out shapes of `level`. The new snapshot shares them with it.
    fn from_bytes_sharing(bytes: Many<u8>, level: Ref<Snapshot>) -> Result<Ref<Snapshot>> {
        level.read(|level| Ok(Ref::wrap(flak::Snapshot::from_bytes_sharing(bytes.bytes(), &level.0)?)))
    }

    fn to_bytes(&self) -> Bytes {
        self.0.to_bytes().into()
    }

    fn to_bytes_sharing(&self, level: Ref<Snapshot>) -> Result<Bytes> {
        level.read(|level| Ok(self.0.to_bytes_sharing(&level.0).into()))
    }

    fn state_hash(&self) -> u64;
    fn seed(&self) -> u64;
    fn time(&self) -> f64;

    fn difference(&self, other: Ref<Snapshot>) -> Result<Option<Text>> {
        other.read(|other| Ok(self.0.difference(&other.0).as_deref().map(Text::give)))
    }
}

#[export]
impl Replay {
    fn from_bytes(bytes: Many<u8>) -> Result<Ref<Replay>> {
        Ok(Ref::wrap(flak::Replay::from_bytes(bytes.bytes())?))
    }

    fn ticks(&self) -> u64;
    fn end_time(&self) -> f64;

    fn compare(&self, other: Ref<Replay>) -> Result<Option<Divergence>> {
        other.read(|other| Ok(self.0.compare(&other.0).as_ref().map(Give::give)))
    }

    /// A new world in which to play it, with `play_tick`. It can be read as any other, but not changed.
    fn play(&self) -> Ref<World> {
        Ref::new(World::Playback(self.0.play().into()))
    }
}

fn recorded(bytes: Option<Vec<u8>>) -> Result<Bytes> {
    bytes.map(Bytes::from).ok_or_else(|| Error::invalid("the world is not recording"))
}

impl World {
    fn label(&mut self, subject: impl Into<flak::Subject>, name: Text) -> Result {
        self.core_mut()?.label(subject, &name.take()?);
        Ok(())
    }
}

#[export]
impl World {
    fn snapshot(&self) -> Ref<Snapshot>;

    fn restore(&mut self, snapshot: Ref<Snapshot>) -> Result {
        snapshot.read(|snapshot| self.own().map(|world| world.restore(&snapshot.0)))
    }

    fn start_recording(&mut self);

    fn recording(&self) -> Result<Bytes> {
        recorded(self.core().recording())
    }

    fn stop_recording(&mut self) -> Result<Bytes> {
        recorded(self.core_mut()?.stop_recording())
    }

    fn recording_size(&self) -> Option<u64> {
        self.core().recording_size().map(|size| size as u64)
    }

    /// Gives the recording, if there is one, a name to show for a body.
    fn label_body(&mut self, body: BodyId, name: Text) -> Result {
        self.label(body.take()?, name)
    }

    /// The same for a part.
    fn label_part(&mut self, part: PartId, name: Text) -> Result {
        self.label(part.take()?, name)
    }

    /// The same for ammunition.
    fn label_ammo(&mut self, ammo: AmmoId, name: Text) -> Result {
        self.label(ammo.take()?, name)
    }

    /// The same for a material.
    fn label_material(&mut self, material: MaterialId, name: Text) -> Result {
        self.label(material.take()?, name)
    }

    /// The same for a shooter.
    fn label_shooter(&mut self, shooter: ShooterId, name: Text) -> Result {
        self.label(shooter.take()?, name)
    }

    /// The same for a weapon.
    fn label_weapon(&mut self, weapon: WeaponId, name: Text) -> Result {
        self.label(weapon.take()?, name)
    }

    /// Plays the next tick of the scenario or the replay that made this world. It gives false if there is none left.
    fn play_tick(&mut self) -> Result<Bool> {
        match self {
            Self::Own(_) => Err(Error::invalid("this world plays no scenario or replay: `step` it")),
            Self::Playback(playback) => Ok(playback.step().into()),
            Self::Player(player) => {
                let more = !player.done();
                player.step()?;
                Ok(more.into())
            }
        }
    }

    /// The first way in which a world that plays a replay has not done what was recorded.
    fn divergence(&self) -> Option<Divergence> {
        let Self::Playback(playback) = self else { return None };
        playback.divergence().map(Give::give)
    }
}
