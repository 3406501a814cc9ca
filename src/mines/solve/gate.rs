//! Admission control for the memory of wide diagrams.
//!
//! Any component may build a narrow diagram. For a wide one it waits until no other has one, and
//! then has all the memory. So what fits never depends on the other components, or on the threads.

use std::sync::{Condvar, Mutex, Once};

use super::pool::Pool;

/// A narrow diagram takes one part in so many, which is little even on every thread.
const NARROW_PARTS: usize = 128;

#[derive(Default)]
pub struct Gate {
    is_taken: Mutex<bool>,
    freed: Condvar,
}

/// One component's right to so many bytes, until it is dropped.
pub struct Pass<'a> {
    pub gate: &'a Gate,
    pub bytes: usize,
    pub entered: Once,
}

impl Pass<'_> {
    /// Whether a diagram may take so many bytes. Its thread is lent to the pool while it waits.
    pub fn allows(&self, bytes: usize, pool: &Pool) -> bool {
        if bytes > self.bytes / NARROW_PARTS {
            self.entered.call_once(|| {
                let is_taken = self.gate.is_taken.lock().expect("no holder panics");
                let wait = || self.gate.freed.wait_while(is_taken, |is_taken| *is_taken);
                *pool.idle_during(wait).expect("no holder panics") = true;
            });
        }
        bytes <= self.bytes
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        if self.entered.is_completed() {
            *self.gate.is_taken.lock().expect("no holder panics") = false;
            self.gate.freed.notify_one();
        }
    }
}
