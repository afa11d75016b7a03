//! Stops a panic at the edge of the library, and keeps its message off the host's terminal.
//!
//! Only a panic hook can keep the message from being printed, and a hook belongs to a copy of `std`:
//!
//! - The FMU's binary has a copy of its own, so its hook is not the host's even if that is written in Rust.
//! - A Rust program that links this crate and uses [`crate::fmu`] never comes here, and no hook is set.
//! - One that links it and calls the C exports shares our `std`. So the hook is quiet only about our own
//!   panics, and passes every other to the hook that was there before.
//!
//! Nothing here has a thread-local destructor, which would pin the library or outlive its unloading.

use std::{
    any::Any,
    cell::Cell,
    panic::{self, AssertUnwindSafe, PanicHookInfo},
    sync::{Mutex, Once, PoisonError},
    thread,
};

use super::arguments::Refusal;
use crate::math::is_helper;

thread_local! {
    static INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// The message and source line of our last panic. Only the hook learns the line, perhaps on a worker.
static LAST_PANIC: Mutex<Option<(String, String)>> = Mutex::new(None);

/// Runs `work`, and gives the message if it panics. The caller must then distrust all that it touched.
pub fn catch<R>(work: impl FnOnce() -> R) -> Result<R, String> {
    install_hook();
    let was_inside = INSIDE.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    INSIDE.set(was_inside);
    outcome.map_err(|payload| describe(&*payload))
}

/// Runs `work`, with a panic as one more reason for refusal.
pub fn attempt<R>(work: impl FnOnce() -> Result<R, Refusal>) -> Result<R, Refusal> {
    catch(work).map_err(Refusal::Panic)?
}

fn install_hook() {
    static INSTALLED: Once = Once::new();
    // A thread that is unwinding may not touch the hook.
    if !INSTALLED.is_completed() && !thread::panicking() {
        INSTALLED.call_once(|| {
            let earlier = panic::take_hook();
            panic::set_hook(Box::new(move |info| if is_ours() { remember(info) } else { earlier(info) }));
        });
    }
}

fn is_ours() -> bool {
    INSIDE.get() || is_helper()
}

fn remember(info: &PanicHookInfo) {
    let record = info.location().map(|line| (message(info.payload()).to_owned(), line.to_string()));
    *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) = record;
}

fn describe(payload: &(dyn Any + Send)) -> String {
    let message = message(payload);
    // Another instance may have panicked since.
    match LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).take_if(|(last, _)| last == message) {
        Some((_, line)) => format!("{message}, at {line}"),
        None => message.to_owned(),
    }
}

fn message(payload: &(dyn Any + Send)) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic without a message")
}

#[cfg(test)]
mod tests {
    use std::{env, process::Command};

    use super::*;
    use crate::math::Workers;

    /// The hook and the terminal belong to a process, so the test runs itself in a new one.
    #[test]
    fn our_panics_are_caught_in_silence_and_the_hosts_reach_its_own_hook() {
        const CHILD: &str = "TERRAFMU_TEST_CHILD";
        if env::var_os(CHILD).is_some() {
            return act_as_a_rust_host();
        }
        let this_test = thread::current().name().unwrap().to_owned();
        let mut command = Command::new(env::current_exe().unwrap());
        let child = command.args(["--exact", &this_test, "--nocapture"]).env(CHILD, "1").output().unwrap();
        assert_eq!(String::from_utf8_lossy(&child.stderr), "the host's hook saw: the host's own\n");
        assert!(child.status.success());
    }

    fn act_as_a_rust_host() {
        panic::set_hook(Box::new(|info| eprintln!("the host's hook saw: {}", message(info.payload()))));
        let here = catch(|| panic!("on the calling thread")).unwrap_err();
        assert!(here.starts_with(&format!("on the calling thread, at {}:", file!())), "{here}");
        let workers = Workers::new(2).unwrap();
        let both = std::sync::Barrier::new(2);
        let fail_on_the_helper = |_, _: &mut [()]| {
            both.wait();
            assert!(!is_helper(), "on worker {}", INSIDE.get());
        };
        let there = catch(|| workers.share(&mut [(); 2][..], fail_on_the_helper)).unwrap_err();
        assert!(there.starts_with("on worker false, at "), "{there}");
        assert!(panic::catch_unwind(|| panic!("the host's own")).is_err());
    }
}
