//! Where parallel work runs.

/// A thread pool that the host lends to a world. Results are the same with any pool, or none.
///
/// ```
/// struct Scoped;
///
/// impl flak::Executor for Scoped {
///     fn threads(&self) -> usize {
///         2
///     }
///
///     fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
///         std::thread::scope(|scope| (0..jobs).for_each(|i| drop(scope.spawn(move || job(i)))));
///     }
/// }
///
/// flak::World::new(0).set_executor(std::sync::Arc::new(Scoped));
/// ```
pub trait Executor: Send + Sync {
    /// How many jobs it can usefully run at once.
    fn threads(&self) -> usize;

    /// Calls `job` once with each number below `jobs`, in any order and on any threads, and returns when all are done.
    /// No job waits for another to start.
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync));
}

/// The caller's thread takes the first job, and a Rayon pool the others.
#[cfg(feature = "rayon")]
pub(crate) struct Helpers(pub rayon::ThreadPool);

#[cfg(feature = "rayon")]
impl Executor for Helpers {
    fn threads(&self) -> usize {
        self.0.current_num_threads() + 1
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        self.0.in_place_scope(|scope| {
            (1..jobs).for_each(|index| scope.spawn(move |_| job(index)));
            job(0);
        });
    }
}
