//! A global allocator that ends the program with a clear message when memory runs out.
//!
//! Judges often limit a program's memory. Rust aborts when an allocation fails, and safe code
//! cannot change that for every table at once. So the three binaries install [`Allocator`]; the
//! library does not. In those binaries a failed allocation never returns, not even from
//! `try_reserve`. Code that can make do with less memory must therefore ask for the [`cap`]
//! beforehand.
//!
//! The unsafe code is sound because each call goes unchanged to [`System`], and because a failure
//! ends the process without allocating or unwinding.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_int;
use std::io::{self, Write};
use std::panic;
use std::sync::OnceLock;

/// The line for stderr and the exit code. They are prepared while there is still memory.
static FAILURE: OnceLock<(String, u8)> = OnceLock::new();

unsafe extern "C" {
    /// Ends the process at once. Unlike `exit` it flushes nothing, so no half answer is printed.
    safe fn _exit(code: c_int) -> !;
}

/// The system's allocator, except that running out of memory ends the program with a message.
#[derive(Debug)]
pub struct Allocator;

unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

/// Passes on the system's answer to a request. A null pointer means that it was refused.
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        run_out();
    }
    block
}

#[cold]
fn run_out() {
    if let Some((line, code)) = FAILURE.get() {
        // We never release the lock, so a second thread cannot repeat the line.
        let mut stderr = io::stderr().lock();
        let _ = stderr.write_all(line.as_bytes());
        _exit(c_int::from(*code));
    }
}

/// Sets how the program ends if memory runs out. Call it before any thread starts.
pub fn prepare(line: String, code: u8) {
    let _ = FAILURE.set((line, code));
    if cap().is_some() {
        share_one_arena();
        catch_refused_signal_stack();
    }
}

/// Makes all threads allocate from one pool. By default glibc reserves a pool (an *arena*) of 64
/// MiB for each thread. If the cap does not allow that, it tries again at every allocation, which
/// is slow.
fn share_one_arena() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        const M_ARENA_MAX: c_int = -8;
        unsafe extern "C" {
            fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }
        // No other thread is allocating yet.
        unsafe { mallopt(M_ARENA_MAX, 1) };
    }
}

/// Handles the one request for memory that does not pass through the allocator. Each new thread
/// asks the system directly for a small stack for signals. If that is refused, the standard library
/// panics with the system's error, and this hook turns that panic into the usual message.
fn catch_refused_signal_stack() {
    const ENOMEM: i32 = 12;
    let refusal = io::Error::from_raw_os_error(ENOMEM).to_string();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic.to_string().ends_with(&refusal) {
            run_out();
        }
        report(panic);
    }));
}

/// The number of bytes that `ulimit -v` or `ulimit -d` allows, if there is a limit and we can read
/// it. The whole stack of each thread counts towards it.
pub fn cap() -> Option<usize> {
    #[cfg(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ))]
    {
        const RLIMIT_DATA: c_int = 2;
        const RLIMIT_AS: c_int = 9;
        unsafe extern "C" {
            safe fn getrlimit(resource: c_int, soft_and_hard: &mut [usize; 2]) -> c_int;
        }
        let soft_limit = |resource| {
            let mut limits = [usize::MAX; 2];
            getrlimit(resource, &mut limits);
            limits[0]
        };
        let lowest = soft_limit(RLIMIT_DATA).min(soft_limit(RLIMIT_AS));
        // The system writes "unlimited" as the largest number.
        (lowest != usize::MAX).then_some(lowest)
    }
    #[cfg(not(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    )))]
    None
}
