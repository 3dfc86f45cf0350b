//! The host's own thread pool.

use crate::api::{Ref, Status, World};
use crate::error::Error;
use crate::objects::Wraps;
use crate::{call, float_mode};
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

type Job = unsafe extern "C" fn(work: *mut c_void, index: u32);
type Run = unsafe extern "C" fn(context: *mut c_void, jobs: u32, job: Job, work: *mut c_void);

struct Pool {
    threads: usize,
    run: Run,
    context: usize,
}

struct Work<'a> {
    job: &'a (dyn Fn(usize) + Sync),
    started: &'a [AtomicBool],
    panic: OnceLock<std::sync::Mutex<Box<dyn std::any::Any + Send>>>,
}

impl Work<'_> {
    /// Does a job, unless it has been done.
    fn start(&self, index: usize) {
        if self.started.get(index).is_some_and(|started| !started.swap(true, Ordering::Relaxed))
            && let Err(panic) = float_mode::standard(|| catch_unwind(AssertUnwindSafe(|| (self.job)(index))))
        {
            _ = self.panic.set(panic.into());
        }
    }
}

unsafe extern "C" fn do_job(work: *mut c_void, index: u32) {
    // SAFETY: The host passes back what `run` gave it, before that returns.
    unsafe { &*work.cast::<Work>() }.start(index as usize);
}

impl flak::Executor for Pool {
    fn threads(&self) -> usize {
        self.threads
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        let started = [const { AtomicBool::new(false) }; flak::limits::THREADS];
        let work = Work { job, started: &started[..jobs], panic: OnceLock::new() };
        let context = std::ptr::with_exposed_provenance_mut(self.context);
        // SAFETY: The host promises that its function is sound, and returns only when its jobs have.
        unsafe { (self.run)(context, jobs as u32, do_job, (&raw const work).cast_mut().cast()) };
        // A pool that is shutting down, or has thrown, must not lose projectiles.
        (0..jobs).for_each(|index| work.start(index));
        if let Some(Ok(panic)) = work.panic.into_inner().map(std::sync::Mutex::into_inner) {
            resume_unwind(panic);
        }
    }
}

/// # Safety
/// `run` is null, or is as `flak.h` describes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flak_world_set_executor(
    world: Ref<World>,
    threads: u32,
    run: Option<Run>,
    context: *mut c_void,
) -> Status {
    call::run(|| {
        let (run, threads) = (run.ok_or_else(|| Error::null("run"))?, threads as usize);
        if !(1..=flak::limits::THREADS).contains(&threads) {
            return Err(Error::invalid(format_args!("`threads` must be from 1 to {}", flak::limits::THREADS)));
        }
        let pool = Arc::new(Pool { threads, run, context: context.expose_provenance() });
        world.write(|world| world.core_mut().map(|world| world.set_executor(pool)))
    })
}
