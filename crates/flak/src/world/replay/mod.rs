//! Recordings of all that a host tells a world.

mod calls;
mod compare;
mod entry;
mod playback;
mod recorder;
mod subject;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::snapshot::Snapshot;
use crate::base::stored::bounds::TIME;
use crate::base::{File, FileKind, RELEASE, Read, Reader, Result, check_names, flaw};
use crate::collision::Shape;
use entry::ReplayEntry;

pub(crate) use calls::{Call, CallResult, record};
pub use compare::Divergence;
pub use playback::Playback;
pub(crate) use recorder::{Bookmark, Recorder, Recording};
pub use subject::Subject;

/// A world's state at one moment, every call that its host made from then on, and the events of every step.
/// It is all that a bug report needs: `flak replay` plays the file and shows it. A clone shares it.
///
/// ```
/// use flak::{Ammo, Replay, Shot, World};
///
/// let mut world = World::new(7);
/// world.start_recording();
/// let ammo = world.add_ammo(Ammo::default())?;
/// world.fire(Shot::new(ammo, [0.0, 0.0, 0.0], [1.0, 0.0, 0.0]).spread(0.01))?;
/// world.step(1.0 / 60.0)?;
/// let bytes = world.stop_recording().expect("it was recording");
///
/// let mut playback = Replay::from_bytes(bytes)?.play();
/// while playback.step() {
///     assert_eq!(playback.events(), world.events());
/// }
/// assert_eq!(playback.world().state_hash(), world.state_hash());
/// assert_eq!(playback.divergence(), None);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone)]
pub struct Replay(Arc<ReplayData>);

struct ReplayData {
    bytes: Vec<u8>,
    file: File,
    contents: Contents,
}

/// What one pass over the entries finds.
struct Contents {
    start: Snapshot,
    /// The parts of the state that each tick has a hash of.
    hashed: Vec<String>,
    /// When each tick ended.
    times: Vec<f64>,
    labels: BTreeMap<Subject, String>,
}

impl Contents {
    /// Reads every entry, so that none can fail later.
    fn read(file: &File, bytes: &[u8]) -> Read<Self> {
        let reader = Reader::new(file);
        let mut entries = reader.values(&bytes[file.contents.clone()]).map(|entry| ReplayEntry::read(entry?));
        let Some(ReplayEntry::Start(state, hashed)) = entries.next().transpose()? else {
            return Err(flaw("it has no start"));
        };
        check_names(&hashed)?;
        let mut contents = Self { start: state, hashed, times: Vec::new(), labels: BTreeMap::new() };
        for entry in entries {
            let tick = contents.times.len() + 1;
            match entry.map_err(|flaw| flaw.under(format_args!("tick[{tick}]")))? {
                ReplayEntry::Tick(tick) if (0.0..=*TIME.end()).contains(&tick.time) => contents.times.push(tick.time),
                ReplayEntry::Tick(_) | ReplayEntry::Start(..) => {
                    return Err(flaw(format_args!("tick {tick} is out of place")));
                }
                ReplayEntry::Label(subject, name) => _ = contents.labels.insert(subject, name),
                ReplayEntry::Restore(_) | ReplayEntry::Keyframe(_) | ReplayEntry::Call(_) => {}
            }
        }
        Ok(contents)
    }
}

impl Replay {
    /// Reads a replay of this version of flak or an earlier one. Any other bytes are refused with
    /// [`Error::Unreadable`](crate::Error::Unreadable).
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Self> {
        let bytes = bytes.into();
        let file = File::open(FileKind::Replay, &bytes, |_| None, Shape::read_asset)?;
        let contents = Contents::read(&file, &bytes).map_err(|flaw| FileKind::Replay.corrupt(&flaw))?;
        Ok(Self(Arc::new(ReplayData { bytes, file, contents })))
    }

    /// The version of flak that recorded it: major, minor and patch.
    pub fn version(&self) -> [u16; 3] {
        self.0.file.release
    }

    /// How many steps it holds.
    pub fn ticks(&self) -> u64 {
        self.0.contents.times.len() as u64
    }

    /// The world as the recording began.
    pub fn start(&self) -> &Snapshot {
        &self.0.contents.start
    }

    /// The world's time after the last step.
    pub fn end_time(&self) -> f64 {
        self.0.contents.times.last().copied().unwrap_or(self.start().time())
    }

    /// The name that the host last [gave](crate::World::label) something.
    pub fn label(&self, subject: impl Into<Subject>) -> Option<&str> {
        self.0.contents.labels.get(&subject.into()).map(String::as_str)
    }

    /// Every such name.
    pub fn labels(&self) -> impl Iterator<Item = (Subject, &str)> {
        self.0.contents.labels.iter().map(|(&subject, name)| (subject, name.as_str()))
    }

    fn entries(&self) -> &[u8] {
        &self.0.bytes[self.0.file.contents.clone()]
    }

    /// Hashes can be compared only within one version.
    fn is_current(&self) -> bool {
        self.version() == RELEASE
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").field("ticks", &self.ticks()).finish_non_exhaustive()
    }
}
