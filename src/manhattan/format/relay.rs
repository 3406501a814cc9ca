//! Blocks from the input through the fast parser, on two threads if they come from a large file.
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

use std::mem;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::plain::{Engine, Plain};
use crate::cli::Failure;
use crate::text::{Block, Blocks, Error};

/// A second thread pays only after this many blocks.
const FEWEST_BLOCKS: usize = 4;
/// A turn mostly comes sooner than a sleeping thread would wake, unless the machine is busy.
const SPIN: Duration = Duration::from_micros(100);
const ENDED: usize = usize::MAX;
const NO_PANIC: &str = "the other thread does not panic";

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

/// Hands each block to `take` in order, with its numbers unless `engine` declined it, until `take` says
/// false.
pub fn run(
    blocks: Blocks,
    engine: Option<Engine>,
    mut second_thread: bool,
    take: impl FnMut(&[u8], Option<&Plain>) -> Result<bool, Failure> + Send,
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
        while relay.step(&mut block, &mut plain) {}
    };
    thread::scope(|scope| {
        let (mut block, mut plain, mut count) = (Block::default(), Plain::default(), 0);
        while relay.step(&mut block, &mut plain) {
            // Behind a pipe, the other core is left to the writer.
            count += usize::from(block.came_at_once);
            if count == FEWEST_BLOCKS
                && mem::take(&mut second_thread)
                && thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
            {
                // If no thread can be started, this one does it all.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
        }
    });
    relay.outlet.into_inner().expect(NO_PANIC).1
}

impl<F: FnMut(&[u8], Option<&Plain>) -> Result<bool, Failure>> Relay<F> {
    /// Sees one block through. False if no more are wanted.
    fn step(&self, block: &mut Block, plain: &mut Plain) -> bool {
        let turns = || self.turns.load(Ordering::Relaxed);
        if turns() == ENDED {
            return false;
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
            _ if turns() == ENDED => Ok(false),
            Ok(true) => take(block.bytes(), parsed),
            Ok(false) => Ok(false),
            Err(error) => Err(Error::from(error).into()),
        };
        let goes_on = taken.map_err(|failure| *outcome = Err(failure)) == Ok(true);
        let next = if goes_on { turn + 1 } else { ENDED };
        self.turns.store(next, Ordering::Relaxed);
        self.turn_has_passed.notify_one();
        goes_on
    }
}
