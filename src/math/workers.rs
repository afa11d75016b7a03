//! The threads of one instance.
//!
//! They are joined when the instance ends: a thread that outlives the library's unloading crashes a
//! Windows host. Work is cut into the same contiguous parts at every call, so that each part tends to
//! stay in one core's cache.

use std::{io, thread::JoinHandle};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A private pool, or the caller's own thread when one is asked for.
pub struct Workers {
    pool: Option<ThreadPool>,
    threads: Vec<JoinHandle<()>>,
}

impl Workers {
    /// Starts `count` threads; one needs none.
    pub fn new(count: usize) -> io::Result<Self> {
        let mut workers = Self { pool: None, threads: Vec::new() };
        if count > 1 {
            let pool = ThreadPoolBuilder::new()
                .num_threads(count)
                .spawn_handler(|thread| {
                    workers
                        .threads
                        .push(std::thread::Builder::new().name("terrafmu".into()).spawn(|| thread.run())?);
                    Ok(())
                })
                .build();
            workers.pool = Some(pool.map_err(io::Error::other)?);
        }
        Ok(workers)
    }

    /// Runs `work` inside the pool, where sharing out a loop costs far less than from outside.
    pub fn enter<R: Send>(&self, work: impl FnOnce() -> R + Send) -> R {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Calls `work` on one contiguous part of `items` per thread, with the part's first index.
    pub fn share<I: Divisible>(&self, items: I, work: impl Fn(usize, I) + Sync) {
        self.enter(|| divide(items, 0, self.threads.len(), &work));
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        drop(self.pool.take());
        for thread in self.threads.drain(..) {
            // A panic in a job has already reached the caller of that job.
            let _ = thread.join();
        }
    }
}

fn divide<I: Divisible>(items: I, first: usize, parts: usize, work: &(impl Fn(usize, I) + Sync)) {
    if parts <= 1 || items.count() <= 1 {
        return work(first, items);
    }
    let left_parts = parts / 2;
    let middle = items.count() * left_parts / parts;
    let (left, right) = items.divide_at(middle);
    rayon::join(
        || divide(left, first, left_parts, work),
        || divide(right, first + middle, parts - left_parts, work),
    );
}

/// A slice, or slices of one length that are worked on together.
pub trait Divisible: Send + Sized {
    /// The number of items.
    fn count(&self) -> usize;
    /// The items before `index`, and the rest.
    fn divide_at(self, index: usize) -> (Self, Self);
}

impl<T: Send> Divisible for &mut [T] {
    fn count(&self) -> usize {
        self.len()
    }

    fn divide_at(self, index: usize) -> (Self, Self) {
        self.split_at_mut(index)
    }
}

impl<A: Divisible, B: Divisible> Divisible for (A, B) {
    fn count(&self) -> usize {
        self.0.count()
    }

    fn divide_at(self, index: usize) -> (Self, Self) {
        let ((a_left, a_right), (b_left, b_right)) = (self.0.divide_at(index), self.1.divide_at(index));
        ((a_left, b_left), (a_right, b_right))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_is_visited_once_with_its_own_index() {
        for (threads, count) in [(1, 7), (2, 7), (3, 100), (5, 2), (2, 0)] {
            let mut items = vec![0; count];
            Workers::new(threads).unwrap().share(&mut items[..], |first, part| {
                for (index, item) in (first..).zip(part) {
                    *item += index + 1;
                }
            });
            assert_eq!(items, (1..=count).collect::<Vec<_>>());
        }
    }
}
