//! Shares one thread between enumeration and a bulk counting method (time slicing).
//!
//! The bulk method is in control, and calls [`Race::after`] as it works. Now and then that call
//! lets enumeration run for a while. The clock decides only which of the two finishes first: their
//! counts are the same.

use std::time::Duration;

use crate::takuzu::solve::progress::Progress;
use crate::takuzu::solve::solutions::Solutions;
use crate::watch::Watch;

/// Enumeration first visits this many solutions alone. Most puzzles have fewer, and need nothing
/// else.
const HEAD_START: usize = 2000;
/// How much each method does between two looks at the clock. Both take a fraction of a millisecond.
const SOLUTIONS_PER_SLICE: usize = 64;
const STEPS_PER_SLICE: usize = 1 << 14;
/// The likely winner runs this many times as long as the other.
const ODDS: u32 = 16;

/// Why the race ends before the bulk method has finished.
#[derive(Debug)]
pub enum Stop {
    /// The answer is known: this is the number of solutions, or the limit if that was reached.
    Counted(u64),
    /// Time ran out when this many solutions had been counted.
    OutOfTime(u64),
}

pub struct Race<'a> {
    solutions: Solutions<'a>,
    limit: Option<u64>,
    watch: &'a Watch,
    start: Duration,
    enumerated: u64,
    enumeration_time: Duration,
    bulk_steps: usize,
    /// How far the bulk method is. Meeting in the middle gives its count so far. The transfer
    /// matrix method has no count until the end, so it gives its row.
    pub bulk_progress: Progress,
}

impl<'a> Race<'a> {
    /// Starts the race with enumeration's head start.
    pub fn start(
        solutions: Solutions<'a>,
        limit: Option<u64>,
        watch: &'a Watch,
    ) -> Result<Self, Stop> {
        let mut race = Self {
            solutions,
            limit,
            watch,
            start: watch.elapsed(),
            enumerated: 0,
            enumeration_time: Duration::ZERO,
            bulk_steps: 0,
            bulk_progress: Progress::Solutions(0),
        };
        race.enumerate(HEAD_START)?;
        race.enumeration_time = watch.elapsed() - race.start;
        Ok(race)
    }

    /// Lets enumeration go on alone, until it stops.
    pub fn finish(mut self) -> Stop {
        loop {
            self.watch.report(|| Progress::Solutions(self.enumerated));
            if let Err(stop) = self.enumerate(1) {
                return stop;
            }
        }
    }

    /// Notes that the bulk method has done `steps` more steps, of a few nanoseconds each. If a
    /// slice is over, enumeration now gets its share of the time.
    pub fn after(&mut self, steps: usize) -> Result<(), Stop> {
        self.bulk_steps += steps;
        if self.bulk_steps < STEPS_PER_SLICE {
            return Ok(());
        }
        self.bulk_steps = 0;
        let so_far = self.so_far()?;
        self.watch.check().or(Err(Stop::OutOfTime(so_far)))?;
        self.watch.report(|| match self.bulk_progress {
            Progress::Solutions(_) => Progress::Solutions(so_far),
            row => row,
        });
        let bulk_time = self.watch.elapsed() - self.start - self.enumeration_time;
        let share = self.enumeration_share(bulk_time);
        while self.enumeration_time < share {
            self.enumerate(SOLUTIONS_PER_SLICE)?;
            self.enumeration_time = self.watch.elapsed() - self.start - bulk_time;
        }
        Ok(())
    }

    /// How long enumeration may have run by now. If both methods count as they go, the one that
    /// finds more solutions per second is the likely winner.
    fn enumeration_share(&self, bulk_time: Duration) -> Duration {
        let own_rate = self.enumerated as f64 / self.enumeration_time.as_secs_f64();
        match self.bulk_progress {
            // The bulk method is faster, and it will reach the end without help.
            Progress::Solutions(count) if count as f64 >= own_rate * bulk_time.as_secs_f64() => {
                Duration::ZERO
            }
            Progress::Solutions(_) => bulk_time * ODDS,
            // The transfer matrix method has no rate to compare, but it usually wins.
            _ => bulk_time / ODDS,
        }
    }

    fn enumerate(&mut self, solutions: usize) -> Result<(), Stop> {
        for _ in 0..solutions {
            let so_far = self.so_far()?;
            if !self.solutions.advance().or(Err(Stop::OutOfTime(so_far)))? {
                return Err(Stop::Counted(self.enumerated));
            }
            self.enumerated += 1;
        }
        Ok(())
    }

    /// The higher of the two methods' counts so far. It fails with the answer if that reaches the
    /// limit.
    fn so_far(&self) -> Result<u64, Stop> {
        let so_far = match self.bulk_progress {
            Progress::Solutions(count) => count.max(self.enumerated),
            _ => self.enumerated,
        };
        match self.limit {
            Some(limit) if so_far >= limit => Err(Stop::Counted(limit)),
            _ => Ok(so_far),
        }
    }
}
