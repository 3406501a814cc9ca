//! Living under a judge's cap on memory: a global allocator that exits with a message, not an abort.
//!
//! Rust aborts when an allocation fails, and safe code cannot change that for every table at once.
//! Only the three binaries install [`Allocator`]. There, no allocation is ever seen to fail, not
//! even by `try_reserve`: work that can do with less asks for the [`cap`] beforehand.
//!
//! It is sound because each call goes unchanged to [`System`], and a failure ends the process
//! without allocating or unwinding.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_int;
use std::io::{self, Write};
use std::panic;
use std::sync::OnceLock;

/// The line for stderr and the exit code, made while there is still memory.
static FAILURE: OnceLock<(String, u8)> = OnceLock::new();

unsafe extern "C" {
    /// Unlike `exit`, it runs no destructor and flushes no part of an answer.
    safe fn _exit(code: c_int) -> !;
}

/// The system's allocator, but for what happens when memory runs out.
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

fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        run_out();
    }
    block
}

#[cold]
fn run_out() {
    if let Some((line, code)) = FAILURE.get() {
        // The lock is kept, so that a second thread cannot repeat the line.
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

/// glibc reserves an arena of 64 MiB for each thread. Where the cap refuses that, it asks again at
/// every allocation.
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

/// A new thread maps a small stack for signals past the allocator. If that is refused, the standard
/// library panics with the system's error, and aborts.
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

/// The bytes that `ulimit -v` or `ulimit -d` allows, if known. Threads' whole stacks count too.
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
        Some(soft_limit(RLIMIT_DATA).min(soft_limit(RLIMIT_AS))).filter(|&cap| cap != usize::MAX)
    }
    #[cfg(not(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    )))]
    None
}
