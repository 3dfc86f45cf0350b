//! The memory behind the text and the lists that calls return.
//!
//! The object that gave one keeps it until it is destroyed, and keeps those that are alike only once. A thread also
//! holds on to the last that it was given, so a definition may be read from a file, the file destroyed, and the
//! definition then added to a world.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// The keeper of what no object gives. It is never destroyed.
pub const LIBRARY: usize = 0;

/// A hash of a C type's fields. Its bytes would not do, since some are padding.
pub trait Content {
    fn hash(&self, hasher: &mut DefaultHasher);
}

type Thing = Arc<dyn Any + Send + Sync>;
/// A list's type, its length and the hash of its items.
type Key = (TypeId, usize, u64);

/// The library's share lasts until the program ends. In a `HashMap`, which points into the middle of its memory, a host's
/// leak checker would report that.
static KEEPERS: Mutex<BTreeMap<usize, BTreeMap<Key, Thing>>> = Mutex::new(BTreeMap::new());

#[derive(Default)]
struct Held {
    /// For the call that is under way, whose arguments may point into `given`.
    new: Vec<Thing>,
    given: Vec<Thing>,
}

thread_local! {
    static KEEPER: Cell<usize> = const { Cell::new(LIBRARY) };
    static HELD: RefCell<Held> = RefCell::default();
}

/// Has an object keep what is given during `call`.
#[inline]
pub fn by<T>(keeper: usize, call: impl FnOnce() -> T) -> T {
    let outer = KEEPER.replace(keeper);
    let result = call();
    KEEPER.set(outer);
    result
}

/// For an object that is destroyed.
pub fn release(keeper: usize) {
    let _dropped_outside_the_lock = KEEPERS.lock().unwrap_or_else(PoisonError::into_inner).remove(&keeper);
}

pub fn list<T: Content + Send + Sync + 'static>(items: Vec<T>) -> *const T {
    let mut hasher = DefaultHasher::new();
    items.iter().for_each(|item| item.hash(&mut hasher));
    let key = (TypeId::of::<T>(), items.len(), hasher.finish());
    keep(key, Arc::new(items)).downcast_ref::<Vec<T>>().expect("its type is in its key").as_ptr()
}

/// Gives the thing that is kept under this key, which is `new` unless there is one already.
fn keep(key: Key, new: Thing) -> Thing {
    let mut keepers = KEEPERS.lock().unwrap_or_else(PoisonError::into_inner);
    let thing = keepers.entry(KEEPER.get()).or_default().entry(key).or_insert(new);
    HELD.with_borrow_mut(|held| held.new.push(thing.clone()));
    thing.clone()
}

pub fn text(text: &str) -> *const c_char {
    list(c_string(text).into_bytes_with_nul()).cast()
}

pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

/// Ends a call.
#[inline]
pub fn hand_over() {
    _ = HELD.try_with(|held| {
        let Held { new, given } = &mut *held.borrow_mut();
        if !new.is_empty() {
            *given = std::mem::take(new);
        }
    });
}

/// A struct's defaults, whose lists never go.
pub struct Forever<T>(OnceLock<T>);

impl<T: Copy> Forever<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    #[inline]
    pub fn get(&self, make: impl FnOnce() -> T) -> T {
        *self.0.get_or_init(|| {
            // These must not take the place of what the thread was last given.
            let before = HELD.with_borrow(|held| held.new.len());
            let defaults = by(LIBRARY, make);
            HELD.with_borrow_mut(|held| held.new.truncate(before));
            defaults
        })
    }
}
