//! The threads of one instance.
//!
//! They are joined when the instance ends: a thread that outlives the library's unloading crashes its host.
//! Each thread starts on the same part of the work at every call, so that it stays in one core's cache,
//! and then takes what the others have not begun.

mod crew;
mod thread;

use std::{
    io,
    sync::{Mutex, PoisonError},
};

use crew::Crew;
pub use crew::is_helper;

/// The most parts into which work is cut, and the most for each thread.
const MOST_PARTS: usize = 64;
const PARTS_PER_THREAD: usize = 8;

/// The caller's thread, and as many more as were asked for.
pub struct Workers {
    crew: Crew,
}

/// Keeps neighbours out of each other's cache lines.
#[repr(align(128))]
struct Part<I>(Mutex<Option<(usize, I)>>);

impl Workers {
    /// `count` includes the caller's thread.
    pub fn new(count: usize) -> io::Result<Self> {
        Ok(Self { crew: Crew::new(count.saturating_sub(1))? })
    }

    /// Calls `work` on contiguous parts that make up `items`, each with its first index.
    pub fn share<I: Divisible>(&self, items: I, work: impl Fn(usize, I) + Sync) {
        let (threads, count) = (self.crew.size(), items.count());
        let part_count = (threads * PARTS_PER_THREAD).min(MOST_PARTS).min(count);
        if threads == 1 || part_count <= 1 {
            return work(0, items);
        }
        let mut rest = Some(items);
        let parts: [_; MOST_PARTS] = std::array::from_fn(|index| {
            let (first, end) = (count * index / part_count, count * (index + 1) / part_count);
            let cut = rest.take().filter(|_| index < part_count).map(|rest| rest.divide_at(end - first));
            Part(Mutex::new(cut.map(|(part, after)| {
                rest = Some(after);
                (first, part)
            })))
        });
        self.crew.run(&|thread| {
            let [first, end] = [thread, thread + 1].map(|thread| part_count * thread / threads);
            for index in (first..end).chain((0..first).rev()).chain((end..part_count).rev()) {
                let part = parts[index].0.lock().unwrap_or_else(PoisonError::into_inner).take();
                if let Some((first, items)) = part {
                    work(first, items);
                }
            }
        });
    }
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
        for (threads, count) in [(1, 7), (2, 7), (3, 100), (5, 2), (2, 0), (64, 1000)] {
            let mut items = vec![0; count];
            Workers::new(threads).unwrap().share(&mut items[..], |first, part| {
                for (index, item) in (first..).zip(part) {
                    *item += index + 1;
                }
            });
            assert_eq!(items, (1..=count).collect::<Vec<_>>());
        }
    }

    #[test]
    fn no_job_is_lost_or_repeated_whether_the_helpers_spin_or_sleep() {
        let (workers, mut items) = (Workers::new(4).unwrap(), [0; 37]);
        for round in 0..20_000 {
            if round % 2000 == 0 {
                std::thread::sleep(std::time::Duration::from_millis(2));
            }
            workers.share(&mut items[..], |_, part| part.iter_mut().for_each(|item| *item += 1));
        }
        assert_eq!(items, [20_000; 37]);
    }
}
