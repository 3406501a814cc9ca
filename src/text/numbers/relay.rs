//! Two threads on one long table, for as long as it is plain.
//!
//! Each thread reads a chunk, converts it, and hands its numbers on. Only reading and handing on must
//! happen in order, so the threads fall into step like this:
//!
//! ```text
//! one   read convert hand-on read convert hand-on
//! two        read convert    hand-on read convert hand-on
//! ```
//!
//! A chunk stays on the core that read it. That is the point: moving it to another core, as a thread
//! that only reads ahead would, costs more than reading it.
//!
//! The first chunk that is in any doubt ends the relay. It is put back, with whatever was read after
//! it, for one thread to look at closely.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::thread;

use super::cursor::{Cursor, Taken};
use super::plain::{Engine, SLOTS, WINDOW};
use crate::text::{Error, Scanner};

/// With its numbers, a chunk fits in the cache of one core. A pipe never delivers this much at once,
/// so there the relay ends at once, and leaves the other core to the writer. Unit tests use tiny
/// chunks, to meet many seams.
const CHUNK: usize = if cfg!(test) { 150 } else { 128 << 10 };
const NO_PANIC: &str = "the other thread does not panic";

/// What the threads share, in two halves that are locked separately.
struct Relay<'a, F, E> {
    engine: Engine,
    width: usize,
    supply: Mutex<Supply<'a>>,
    outlet: Mutex<Outlet<'a, F, E>>,
}

struct Supply<'a> {
    scanner: &'a mut Scanner,
    /// The chunks that were read.
    chunks: usize,
    failure: Option<Error>,
    ended: bool,
}

struct Outlet<'a, F, E> {
    /// The chunks that had their turn.
    chunks: usize,
    at: &'a mut Cursor,
    /// A number that waits for the next chunk, so that `take` gets an even count.
    odd: &'a mut Option<i32>,
    take: F,
    taken: Taken,
    put_back: Vec<u8>,
    failure: Option<E>,
}

/// Hands numbers to `take`, from just after a number to just after a later one.
pub fn run<E: From<Error> + Send>(
    engine: Engine,
    scanner: &mut Scanner,
    at: &mut Cursor,
    odd: &mut Option<i32>,
    take: impl FnMut(&[i32]) -> Result<(), E> + Send,
) -> Result<(), E> {
    let relay = Relay {
        engine,
        width: at.width,
        supply: Mutex::new(Supply {
            scanner,
            chunks: 0,
            failure: None,
            ended: false,
        }),
        outlet: Mutex::new(Outlet {
            chunks: 0,
            at,
            odd,
            take,
            taken: Taken::default(),
            put_back: Vec::new(),
            failure: None,
        }),
    };
    thread::scope(|scope| {
        // If no thread can be started, this one does it all.
        let _ = thread::Builder::new().spawn_scoped(scope, || relay.work());
        relay.work();
    });
    let supply = relay.supply.into_inner().expect(NO_PANIC);
    let outlet = relay.outlet.into_inner().expect(NO_PANIC);
    supply.scanner.source().put_back(&outlet.put_back);
    outlet.taken.move_on(supply.scanner);
    outlet
        .failure
        .or(supply.failure.map(E::from))
        .map_or(Ok(()), Err)
}

impl<'a, F: FnMut(&[i32]) -> Result<(), E>, E> Relay<'a, F, E> {
    fn work(&self) {
        let mut text = vec![0; CHUNK + WINDOW];
        // The first slot is for the odd number.
        let mut numbers = vec![0; 1 + CHUNK / 2 + SLOTS];
        loop {
            let Some((turn, length)) = self.supply.lock().expect(NO_PANIC).fill(&mut text) else {
                return;
            };
            let mut stretch = Cursor::adrift(self.width);
            let taken = self
                .engine
                .scan(&text[..length + WINDOW], &mut stretch, &mut numbers[1..]);
            if !self
                .await_turn(turn)
                .hand_on(&text[..length], stretch, taken, &mut numbers)
            {
                self.supply.lock().expect(NO_PANIC).ended = true;
            }
        }
    }

    /// The chunk before has been read already, so this wait is shorter than a sleep would be.
    fn await_turn(&self, turn: usize) -> MutexGuard<'_, Outlet<'a, F, E>> {
        loop {
            match self.outlet.try_lock() {
                Ok(outlet) if outlet.chunks == turn => return outlet,
                Err(TryLockError::Poisoned(_)) => panic!("{NO_PANIC}"),
                not_yet => drop(not_yet),
            }
            thread::yield_now();
        }
    }
}

impl Supply<'_> {
    /// Reads a chunk up to the end of its last number, and gives its turn and its length. The byte
    /// after that number stays for the scan to see, and blanks follow.
    fn fill(&mut self, text: &mut [u8]) -> Option<(usize, usize)> {
        if self.ended {
            return None;
        }
        let source = self.scanner.source();
        let arrived = source
            .read_into(&mut text[..CHUNK])
            .unwrap_or_else(|error| {
                self.failure = Some(error.into());
                0
            });
        let is_end = |&at: &usize| text[at - 1].is_ascii_digit() && !text[at].is_ascii_digit();
        let length = (1..arrived).rfind(is_end).filter(|_| arrived == CHUNK);
        source.put_back(&text[length.unwrap_or(0)..arrived]);
        self.ended = length.is_none();
        text[length? + 1..].fill(b' ');
        self.chunks += 1;
        Some((self.chunks - 1, length?))
    }
}

impl<F: FnMut(&[i32]) -> Result<(), E>, E> Outlet<'_, F, E> {
    /// Takes a chunk's turn. False if the relay must end.
    fn hand_on(&mut self, text: &[u8], stretch: Cursor, taken: Taken, numbers: &mut [i32]) -> bool {
        self.chunks += 1;
        let is_sure =
            self.put_back.is_empty() && self.failure.is_none() && taken.bytes == text.len();
        let Some(after) = self.at.join(stretch).filter(|_| is_sure) else {
            self.put_back.extend_from_slice(text);
            return false;
        };
        (*self.at, self.taken) = (after, self.taken.then(taken));
        numbers[0] = self.odd.unwrap_or(0);
        let (pairs, odd) =
            numbers[usize::from(self.odd.is_none())..=taken.numbers].as_chunks::<2>();
        *self.odd = odd.first().copied();
        self.failure = (self.take)(pairs.as_flattened()).err();
        self.failure.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hands_on_in_order_and_puts_back_the_chunk_in_doubt() {
        let rows: String = (0..3000)
            .map(|n| format!("{n}{}", [" ", " ", "\n"][n % 3]))
            .collect();
        let text = format!("{rows}?\n{rows}");
        let mut scanner = Scanner::new(Box::new(std::io::Cursor::new(text.clone())), u64::MAX);
        scanner.next_line().unwrap();
        let (mut at, mut odd, mut numbers) = (Cursor::new(3, 9999), None, Vec::new());
        let take = |piece: &[i32]| {
            numbers.extend_from_slice(piece);
            Ok::<(), Error>(())
        };
        run(Engine::detect(), &mut scanner, &mut at, &mut odd, take).unwrap();

        numbers.extend(odd);
        assert!(
            numbers.len() > 3000 - CHUNK / 4 && numbers.iter().copied().eq(0..at.numbers() as i32)
        );
        assert_eq!(scanner.place().line, at.rows as u64 + 1);
        let rest = (0..).map_while(|offset| scanner.source().peek(offset).unwrap());
        assert!(
            rest.eq(text
                .split_once(&numbers.len().saturating_sub(1).to_string())
                .unwrap()
                .1
                .bytes())
        );
    }
}
