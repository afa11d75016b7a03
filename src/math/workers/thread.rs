//! A thread that is joined when it is dropped.
//!
//! On Unix it is started without `std::thread`, which leaves a thread-local destructor on the calling
//! thread. That pins the library in the host for good, and a host that unpacks the FMU again then crashes.

pub(super) use platform::Thread;

type Work = Box<dyn FnOnce() + Send>;

#[cfg(unix)]
#[allow(unsafe_code)]
mod platform {
    use std::{ffi::c_void, io, mem::MaybeUninit, ptr};

    use super::Work;

    /// Its `pthread_t`, which is a pointer on some systems.
    pub struct Thread(usize);

    extern "C" fn run(work: *mut c_void) -> *mut c_void {
        // SAFETY: `start` made this pointer from a box, and gave it to this thread alone.
        let work = unsafe { Box::from_raw(work.cast::<Work>()) };
        work();
        ptr::null_mut()
    }

    impl Thread {
        /// `work` must not panic.
        pub fn start(work: Work) -> io::Result<Self> {
            let (mut handle, work) = (MaybeUninit::uninit(), Box::into_raw(Box::new(work)));
            // SAFETY: on success the handle is written and the thread owns `work`; otherwise we still do.
            unsafe {
                match libc::pthread_create(handle.as_mut_ptr(), ptr::null(), run, work.cast()) {
                    0 => Ok(Self(handle.assume_init() as usize)),
                    code => {
                        drop(Box::from_raw(work));
                        Err(io::Error::from_raw_os_error(code))
                    }
                }
            }
        }
    }

    impl Drop for Thread {
        fn drop(&mut self) {
            // SAFETY: the thread is joinable, and this is its only join.
            unsafe { libc::pthread_join(self.0 as libc::pthread_t, ptr::null_mut()) };
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::{io, thread};

    use super::Work;

    pub struct Thread(Option<thread::JoinHandle<()>>);

    impl Thread {
        /// `work` must not panic.
        pub fn start(work: Work) -> io::Result<Self> {
            Ok(Self(Some(thread::Builder::new().spawn(work)?)))
        }
    }

    impl Drop for Thread {
        fn drop(&mut self) {
            drop(self.0.take().map(thread::JoinHandle::join));
        }
    }
}
