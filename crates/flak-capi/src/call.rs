//! What surrounds every call: the floating-point mode, the end of any panic, and the message of an error.

use crate::api::Status;
use crate::error::{Error, Result};
use crate::{float_mode, kept};
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

pub fn run(call: impl FnOnce() -> Result) -> Status {
    run_for(kept::LIBRARY, call)
}

/// `keeper` is the object that keeps any text and lists that the call gives.
pub fn run_for(keeper: usize, call: impl FnOnce() -> Result) -> Status {
    let mut call = Some(call);
    surround(keeper, &mut || call.take().map_or(Ok(()), |call| call()))
}

/// It is not generic, so that hundreds of functions share one copy.
fn surround(keeper: usize, call: &mut dyn FnMut() -> Result) -> Status {
    let outcome = kept::by(keeper, || float_mode::standard(|| catch(call)));
    kept::hand_over();
    outcome.map_or_else(report, |()| Status::Ok)
}

pub fn catch(call: impl FnOnce() -> Result) -> Result {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let words = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Error::new(Status::Panic, format_args!("this is a bug in flak: {}", words.unwrap_or("it panicked"))))
    })
}

/// In WebAssembly a panic is a trap, which nothing catches. After this, `flak_last_error` says what it was.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
pub extern "C" fn flak_report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        _ = report(Error::new(Status::Panic, format_args!("this is a bug in flak: {panic}")))
    }));
}

#[cold]
fn report(error: Error) -> Status {
    // A thread that is ending may have lost its locals, and gets the code alone.
    _ = MESSAGE.try_with(|message| message.replace(kept::c_string(&error.message())));
    error.status()
}

/// The message of this thread's last call that failed.
#[unsafe(no_mangle)]
pub extern "C" fn flak_last_error() -> *const c_char {
    MESSAGE.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::{Ref, World, flak_world_step, flak_world_time};
    use std::ffi::CStr;

    #[test]
    fn panic_becomes_an_error_and_leaves_a_world_that_can_only_be_read() {
        let world = Ref::<World>::wrap(flak::World::new(0));
        assert_eq!(run(|| world.write(|_| panic!("on {}", "purpose"))), Status::Panic);
        // SAFETY: The message is a C string, and `time` is a place for a number.
        unsafe {
            assert_eq!(CStr::from_ptr(flak_last_error()), c"this is a bug in flak: on purpose");
            assert_eq!(flak_world_step(world, 0.1), Status::Panic);
            let mut time = 1.0;
            assert_eq!((flak_world_time(world, &mut time), time), (Status::Ok, 0.0));
        }
    }
}
