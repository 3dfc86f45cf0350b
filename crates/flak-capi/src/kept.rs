//! The memory behind the text and the lists that calls return. It lasts until the thread's next call that returns any.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::sync::OnceLock;

type Things = Vec<Box<dyn Any + Send + Sync>>;

#[derive(Default)]
struct Kept {
    /// For the call that is under way, whose arguments may point into `given`.
    new: Things,
    given: Things,
}

thread_local! {
    static KEPT: RefCell<Kept> = RefCell::default();
}

pub fn list<T: Send + Sync + 'static>(items: Vec<T>) -> *const T {
    let first = items.as_ptr();
    KEPT.with_borrow_mut(|kept| kept.new.push(Box::new(items)));
    first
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
    _ = KEPT.try_with(|kept| {
        let Kept { new, given } = &mut *kept.borrow_mut();
        if !new.is_empty() {
            *given = std::mem::take(new);
        }
    });
}

/// A struct's defaults, whose lists never go.
pub struct Forever<T>(OnceLock<(T, Things)>);

impl<T: Copy> Forever<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    #[inline]
    pub fn get(&self, make: impl FnOnce() -> T) -> T {
        let with_lists = || {
            let before = KEPT.with_borrow(|kept| kept.new.len());
            (make(), KEPT.with_borrow_mut(|kept| kept.new.split_off(before)))
        };
        self.0.get_or_init(with_lists).0
    }
}
