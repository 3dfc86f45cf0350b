//! Worlds, shapes and the like. What the host holds as a pointer is a number that is looked up here, so a destroyed
//! object, or one that another thread is using, is an error and not a crash.

use crate::api::Status;
use crate::cross::{Give, Take};
use crate::error::{Error, Result};
use crate::kept::Content;
use std::any::Any;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::marker::PhantomData;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError};

pub trait Object: Send + Sync + 'static {
    const KIND: &str;
}

/// An object that stands for a Rust type, whose methods it forwards to.
pub trait Wraps: Object {
    type Core;
    fn wrap(core: Self::Core) -> Self;
    fn core(&self) -> &Self::Core;
    fn core_mut(&mut self) -> Result<&mut Self::Core>;
}

struct Table {
    last: usize,
    objects: BTreeMap<usize, Arc<dyn Any + Send + Sync>>,
}

static TABLE: RwLock<Table> = RwLock::new(Table { last: 0, objects: BTreeMap::new() });

/// Numbers go up by this, so that they pass for aligned pointers.
const STRIDE: usize = 8;

#[repr(transparent)]
pub struct Ref<T>(pub usize, pub PhantomData<T>);

impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ref<T> {}

impl<T> Content for Ref<T> {
    fn hash(&self, hasher: &mut DefaultHasher) {
        hasher.write_usize(self.0);
    }
}

impl<T> Default for Ref<T> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<T: Object> Ref<T> {
    pub fn new(object: T) -> Self {
        let object = Arc::new(RwLock::new(object));
        let Table { last, objects } = &mut *TABLE.write().unwrap_or_else(PoisonError::into_inner);
        *last = last.wrapping_add(STRIDE);
        // Only 32 bits ever wrap round.
        while *last == 0 || objects.contains_key(last) {
            *last = last.wrapping_add(STRIDE);
        }
        objects.insert(*last, object);
        Self(*last, PhantomData)
    }

    fn find(self) -> Result<Arc<RwLock<T>>> {
        if self.0 == 0 {
            return Err(Error::new(Status::Null, format_args!("the {} is null", T::KIND)));
        }
        let object = TABLE.read().unwrap_or_else(PoisonError::into_inner).objects.get(&self.0).cloned();
        let stale =
            || Error::new(Status::Stale, format_args!("no such {}: it has been destroyed, or never was one", T::KIND));
        object.and_then(|object| object.downcast().ok()).ok_or_else(stale)
    }

    fn busy() -> Error {
        Error::new(Status::Busy, format_args!("another call is using this {}", T::KIND))
    }

    /// One that has panicked can still be read, for its recording.
    pub fn read<R>(self, read: impl FnOnce(&T) -> Result<R>) -> Result<R> {
        read(&*Self::lock_to_read(&*self.find()?)?)
    }

    pub fn write<R>(self, write: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
        write(&mut *Self::lock_to_write(&*self.find()?)?)
    }

    fn lock_to_read(object: &RwLock<T>) -> Result<RwLockReadGuard<'_, T>> {
        match object.try_read() {
            Ok(object) => Ok(object),
            Err(TryLockError::Poisoned(object)) => Ok(object.into_inner()),
            Err(TryLockError::WouldBlock) => Err(Self::busy()),
        }
    }

    fn lock_to_write(object: &RwLock<T>) -> Result<RwLockWriteGuard<'_, T>> {
        match object.try_write() {
            Ok(object) => Ok(object),
            Err(TryLockError::Poisoned(_)) => {
                Err(Error::new(Status::Panic, format_args!("this {} has panicked, and can only be read", T::KIND)))
            }
            Err(TryLockError::WouldBlock) => Err(Self::busy()),
        }
    }

    /// As with `free`, null is no error. A call that is under way keeps the object until it ends.
    pub fn destroy(self) -> Result {
        if self.0 != 0 {
            let _dropped_outside_the_lock = self.find()?;
            TABLE.write().unwrap_or_else(PoisonError::into_inner).objects.remove(&self.0);
            crate::kept::release(self.0);
        }
        Ok(())
    }
}

impl<T: Wraps> Ref<T> {
    pub fn wrap(core: T::Core) -> Self {
        Self::new(T::wrap(core))
    }
}

impl<T: Wraps<Core: Clone>> Take for Ref<T> {
    type Core = T::Core;

    fn take(&self) -> Result<T::Core> {
        self.read(|object| Ok(object.core().clone()))
    }
}

/// A new object, which the host destroys.
impl<T: Wraps<Core: Clone>> Give for Ref<T> {
    type Core<'a> = T::Core;

    fn give(core: &T::Core) -> Self {
        Self::wrap(core.clone())
    }
}
