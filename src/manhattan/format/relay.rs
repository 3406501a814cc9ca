//! Takes the blocks of the input through the fast parser, on two threads if the file is large.
//!
//! Each thread reads a block, parses it, and hands it on. Blocks must be read in order and handed on in
//! order, but one thread can parse while the other does either:
//!
//! ```text
//! one   read parse hand-on read parse hand-on
//! two        read parse    hand-on read parse hand-on
//! ```
//!
//! So a block stays in the cache of the core that read it. With one thread that only reads ahead, each
//! block would move to another core, and that costs more than reading it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use super::plain::{Engine, Plain};
use crate::cli::Failure;
use crate::text::{Block, Blocks, Error};

/// A second thread pays only after this many blocks.
const FEWEST_BLOCKS: usize = 4;
/// A thread waits this long for its turn before it sleeps. Most waits are shorter than waking up takes.
const SPIN: Duration = Duration::from_micros(100);
/// Stands for the number of turns once no more blocks are wanted. It ends every wait.
const ENDED: usize = usize::MAX;

struct Relay<F> {
    engine: Option<Engine>,
    supply: Mutex<Supply>,
    outlet: Mutex<Outlet<F>>,
    /// How many blocks were handed on, or [`ENDED`]. It changes only while the outlet is locked.
    turns: AtomicUsize,
    turn_has_passed: Condvar,
}

struct Supply {
    blocks: Blocks,
    /// How many blocks were read, which is the turn of the next one.
    count: usize,
}

struct Outlet<F> {
    take: F,
    outcome: Result<(), Failure>,
}

/// Hands each block to `take` in order, until `take` says false. The block's numbers come with it,
/// unless `engine` declined to parse it.
pub fn run(
    blocks: Blocks,
    engine: Option<Engine>,
    mut second_thread: bool,
    take: impl FnMut(&[u8], Option<&Plain>) -> Result<bool, Failure> + Send,
) -> Result<(), Failure> {
    let relay = Relay::new(blocks, engine, take);
    let help = || {
        let (mut block, mut plain) = Default::default();
        while relay.step(&mut block, &mut plain) {}
    };
    thread::scope(|scope| {
        let (mut block, mut plain, mut count) = (Block::default(), Plain::default(), 0);
        while relay.step(&mut block, &mut plain) {
            // Blocks from a pipe do not count: the other core is left to the program that writes them.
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
    let outlet = relay.outlet.into_inner();
    outlet.expect("the scope has passed on any panic").outcome
}

impl<F: FnMut(&[u8], Option<&Plain>) -> Result<bool, Failure>> Relay<F> {
    fn new(blocks: Blocks, engine: Option<Engine>, take: F) -> Self {
        Self {
            engine,
            supply: Mutex::new(Supply { blocks, count: 0 }),
            outlet: Mutex::new(Outlet {
                take,
                outcome: Ok(()),
            }),
            turns: AtomicUsize::new(0),
            turn_has_passed: Condvar::new(),
        }
    }

    /// Reads one block, parses it and hands it on. False if no more are wanted.
    fn step(&self, block: &mut Block, plain: &mut Plain) -> bool {
        let _guard = EndOnPanic(self);
        let Some((turn, arrived)) = self.read(block) else {
            return false;
        };
        let parsed = (self.engine).and_then(|engine| engine.parse(block.bytes(), plain));
        let Some(mut outlet) = self.wait_for(turn) else {
            return false;
        };
        let taken = match arrived {
            Ok(true) => (outlet.take)(block.bytes(), parsed),
            Ok(false) => Ok(false),
            Err(error) => Err(Error::from(error).into()),
        };
        let goes_on = matches!(taken, Ok(true));
        outlet.outcome = taken.map(drop);
        self.pass_turn(if goes_on { turn + 1 } else { ENDED });
        goes_on
    }

    /// Reads the next block. Gives its turn and whether there was one, or `None` if the relay has ended.
    fn read(&self, block: &mut Block) -> Option<(usize, io::Result<bool>)> {
        if self.turns() == ENDED {
            return None;
        }
        // A lock is poisoned if the other thread has panicked.
        let mut supply = self.supply.lock().ok()?;
        let turn = supply.count;
        supply.count += 1;
        Some((turn, supply.blocks.read(block)))
    }

    /// Waits until the blocks before `turn` are handed on. `None` if the relay has ended meanwhile.
    fn wait_for(&self, turn: usize) -> Option<MutexGuard<'_, Outlet<F>>> {
        let start = Instant::now();
        while self.turns() < turn && start.elapsed() < SPIN {
            std::hint::spin_loop();
        }
        let outlet = self.outlet.lock().ok()?;
        let outlet = self
            .turn_has_passed
            .wait_while(outlet, |_| self.turns() < turn);
        outlet.ok().filter(|_| self.turns() != ENDED)
    }
}

impl<F> Relay<F> {
    fn turns(&self) -> usize {
        self.turns.load(Ordering::Relaxed)
    }

    /// The caller must hold the lock of the outlet, or the other thread could miss the signal.
    fn pass_turn(&self, next: usize) {
        self.turns.store(next, Ordering::Relaxed);
        self.turn_has_passed.notify_one();
    }
}

/// Ends the relay if its thread panics. Otherwise the other thread would wait for its turn for ever.
struct EndOnPanic<'a, F>(&'a Relay<F>);

impl<F> Drop for EndOnPanic<'_, F> {
    fn drop(&mut self) {
        if thread::panicking() {
            let _outlet = self.0.outlet.lock();
            self.0.pass_turn(ENDED);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};

    use super::*;

    #[test]
    fn a_panic_in_one_thread_ends_the_wait_of_the_other() {
        let blocks = Blocks::new(Box::new(io::Cursor::new("1 1\n")));
        let take = |_: &[u8], _: Option<&Plain>| panic!("on purpose");
        let relay = Arc::new(Relay::new(blocks, None, take));

        // This thread holds the lock until it sleeps, so it sleeps before the other can panic.
        let (waiting, (sender, news)) = (Arc::clone(&relay), mpsc::channel());
        thread::spawn(move || {
            let outlet = waiting.outlet.lock().unwrap();
            sender.send("about to sleep").unwrap();
            drop(
                waiting
                    .turn_has_passed
                    .wait_while(outlet, |_| waiting.turns() < 1),
            );
            let has_turn = waiting.wait_for(1).is_some();
            sender
                .send(if has_turn { "goes on" } else { "ends" })
                .unwrap();
        });
        assert_eq!(news.recv(), Ok("about to sleep"));

        let failing =
            thread::spawn(move || relay.step(&mut Block::default(), &mut Plain::default()));
        assert!(failing.join().is_err());
        assert_eq!(news.recv_timeout(Duration::from_secs(60)), Ok("ends"));
    }
}
