//! Blocks from the input through the fast parser, on two threads for as long as they are plain.
//!
//! Each thread reads a block, parses it, and hands it on. Only reading and handing on must happen in
//! order, so the threads fall into step like this:
//!
//! ```text
//! one   read parse hand-on read parse hand-on
//! two        read parse    hand-on read parse hand-on
//! ```
//!
//! A block stays on the core that read it. That is the point: moving it to another core, as a thread
//! that only reads ahead would, costs more than reading it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex};
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use super::plain::{Engine, Plain};
use crate::cli::Failure;
use crate::text::{Block, Blocks, Error};

/// A second thread pays only after this many quick blocks in a row.
const STREAK: usize = 4;
/// A turn mostly comes sooner than a sleeping thread would wake, unless the machine is busy.
const SPIN: Duration = Duration::from_micros(100);
const ENDED: usize = usize::MAX;
const NO_PANIC: &str = "the other thread does not panic";

/// What became of a block.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Taken {
    AsParsed,
    ByLines,
    /// Nothing after it is wanted.
    AsLast,
}

struct Relay<F> {
    engine: Option<Engine>,
    /// The blocks, and how many were read.
    supply: Mutex<(Blocks, usize)>,
    /// What takes the blocks, and how that ended.
    outlet: Mutex<(F, Result<(), Failure>)>,
    /// How many blocks had their turn, or [`ENDED`]. It changes only while the outlet is locked.
    turns: AtomicUsize,
    turn_has_passed: Condvar,
}

/// Hands each block to `take` in order, with its numbers unless `engine` declined it.
pub fn run(
    blocks: Blocks,
    engine: Option<Engine>,
    second_thread: bool,
    take: impl FnMut(&[u8], Option<&Plain>) -> Result<Taken, Failure> + Send,
) -> Result<(), Failure> {
    let relay = Relay {
        engine,
        supply: Mutex::new((blocks, 0)),
        turns: AtomicUsize::new(0),
        outlet: Mutex::new((take, Ok(()))),
        turn_has_passed: Condvar::new(),
    };
    let help = || {
        let (mut block, mut plain) = Default::default();
        while relay.step(&mut block, &mut plain) == Taken::AsParsed {}
    };
    thread::scope(|scope| {
        let (mut block, mut plain, mut streak) = (Block::default(), Plain::default(), 0);
        let mut helper = None;
        while let taken @ (Taken::AsParsed | Taken::ByLines) = relay.step(&mut block, &mut plain) {
            // Behind a pipe, the other core is left to the writer.
            streak = if taken == Taken::AsParsed && block.came_at_once {
                streak + 1
            } else {
                0
            };
            if second_thread
                && streak % (16 * STREAK) == STREAK
                && helper.as_ref().is_none_or(ScopedJoinHandle::is_finished)
                && thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
            {
                // If no thread can be started, this one does it all.
                helper = thread::Builder::new().spawn_scoped(scope, help).ok();
            }
        }
    });
    relay.outlet.into_inner().expect(NO_PANIC).1
}

impl<F: FnMut(&[u8], Option<&Plain>) -> Result<Taken, Failure>> Relay<F> {
    fn step(&self, block: &mut Block, plain: &mut Plain) -> Taken {
        let turns = || self.turns.load(Ordering::Relaxed);
        if turns() == ENDED {
            return Taken::AsLast;
        }
        let mut supply = self.supply.lock().expect(NO_PANIC);
        let (arrived, turn) = (supply.0.read(block), supply.1);
        supply.1 += 1;
        drop(supply);
        let parsed = self
            .engine
            .and_then(|engine| engine.parse(block.bytes(), plain));

        let start = Instant::now();
        while turns() < turn && start.elapsed() < SPIN {
            std::hint::spin_loop();
        }
        let outlet = self.outlet.lock().expect(NO_PANIC);
        let outlet = self.turn_has_passed.wait_while(outlet, |_| turns() < turn);
        let (take, outcome) = &mut *outlet.expect(NO_PANIC);
        let taken = match arrived {
            _ if turns() == ENDED => Ok(Taken::AsLast),
            Ok(true) => take(block.bytes(), parsed),
            Ok(false) => Ok(Taken::AsLast),
            Err(error) => Err(Error::from(error).into()),
        };
        let taken = taken.map_err(|failure| *outcome = Err(failure));
        let taken = taken.unwrap_or(Taken::AsLast);
        let next = if taken == Taken::AsLast {
            ENDED
        } else {
            turn + 1
        };
        self.turns.store(next, Ordering::Relaxed);
        self.turn_has_passed.notify_one();
        taken
    }
}
