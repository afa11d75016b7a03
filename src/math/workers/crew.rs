//! Threads that join in a job of the caller's, if they are quick enough.
//!
//! A job lasts tens of microseconds, less than it takes to wake a thread. So helpers spin for a while before
//! they sleep, and the caller never waits for one that has not begun.

#![allow(unsafe_code)]

use std::{
    any::Any,
    cell::Cell,
    hint, io,
    panic::{self, AssertUnwindSafe},
    ptr,
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicPtr, AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::{Duration, Instant},
};

use super::thread::Thread;

/// How long a helper looks for the next job before it sleeps. It spans a quick host's own work between steps.
const PATIENCE: Duration = Duration::from_micros(300);
/// How often a waiting thread looks before it offers its core to others.
const SPINS: u32 = 200;

thread_local! {
    static IS_HELPER: Cell<bool> = const { Cell::new(false) };
}

/// Whether this thread belongs to some crew.
pub fn is_helper() -> bool {
    IS_HELPER.get()
}

/// Takes the thread's number; the caller's is 0.
type Job<'a> = &'a (dyn Fn(usize) + Sync);

#[derive(Default)]
struct Board {
    /// Counts the jobs that have been posted.
    posted: AtomicUsize,
    /// The open job, or null.
    job: AtomicPtr<Job<'static>>,
    /// The helpers that may be reading the job.
    inside: AtomicUsize,
    asleep: AtomicUsize,
    dismissed: AtomicBool,
    /// A helper's panic. Helpers also sleep on this lock.
    failure: Mutex<Option<Box<dyn Any + Send>>>,
    bell: Condvar,
}

impl Board {
    fn lock(&self) -> MutexGuard<'_, Option<Box<dyn Any + Send>>> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn post(&self) {
        self.posted.fetch_add(1, SeqCst);
        if self.asleep.load(SeqCst) > 0 {
            drop(self.lock());
            self.bell.notify_all();
        }
    }

    fn serve(&self, number: usize) {
        IS_HELPER.set(true);
        loop {
            let seen = self.posted.load(SeqCst);
            if self.dismissed.load(SeqCst) {
                return;
            }
            self.inside.fetch_add(1, SeqCst);
            // SAFETY: `Crew::run` keeps the job alive until it has withdrawn it and seen nobody inside.
            if let Some(job) = unsafe { self.job.load(SeqCst).as_ref() }
                && let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| job(number)))
            {
                *self.lock() = Some(payload);
            }
            self.inside.fetch_sub(1, SeqCst);
            self.await_post(seen);
        }
    }

    fn await_post(&self, seen: usize) {
        let (is_posted, start) = (|| self.posted.load(SeqCst) != seen, Instant::now());
        while start.elapsed() < PATIENCE {
            if spin_until(is_posted) {
                return;
            }
        }
        self.asleep.fetch_add(1, SeqCst);
        drop(self.bell.wait_while(self.lock(), |_| !is_posted()));
        self.asleep.fetch_sub(1, SeqCst);
    }
}

/// Whether `is_done` came true in a short while. If not, other threads have been offered the core.
fn spin_until(is_done: impl Fn() -> bool) -> bool {
    for _ in 0..SPINS {
        if is_done() {
            return true;
        }
        hint::spin_loop();
    }
    thread::yield_now();
    false
}

/// Helper threads, which are joined when it is dropped. `Cell` keeps it to one caller at a time.
pub(super) struct Crew {
    board: Arc<Board>,
    helpers: Vec<Thread>,
    not_shared: std::marker::PhantomData<Cell<()>>,
}

impl Crew {
    pub fn new(helpers: usize) -> io::Result<Self> {
        let mut crew = Self { board: Arc::default(), helpers: Vec::new(), not_shared: Default::default() };
        for number in 1..=helpers {
            let board = Arc::clone(&crew.board);
            crew.helpers.push(Thread::start(Box::new(move || board.serve(number)))?);
        }
        Ok(crew)
    }

    /// With the caller.
    pub fn size(&self) -> usize {
        self.helpers.len() + 1
    }

    /// Runs `job` here, and on each helper that comes before it ends, perhaps twice. A panic reaches the caller.
    pub fn run(&self, job: Job) {
        let board = &*self.board;
        board.job.store(ptr::from_ref(&job).cast_mut().cast(), SeqCst);
        board.post();
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| job(0)));
        board.job.store(ptr::null_mut(), SeqCst);
        while !spin_until(|| board.inside.load(SeqCst) == 0) {}
        let failure = board.lock().take();
        if let Some(payload) = outcome.err().or(failure) {
            panic::resume_unwind(payload);
        }
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.board.dismissed.store(true, SeqCst);
        self.board.post();
    }
}
