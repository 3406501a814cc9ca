//! Time slicing between enumeration and a rival method, which calls [`Race::after`] as it works.
//!
//! The clock decides only which of the two finishes first. Their counts are the same.

use std::time::Duration;

use crate::takuzu::solve::progress::Progress;
use crate::takuzu::solve::solutions::Solutions;
use crate::watch::Watch;

/// Most puzzles have fewer solutions, and are counted before a rival is set up.
const HEAD_START: usize = 2000;
/// The work between two looks at the clock: a fraction of a millisecond.
const SOLUTIONS_PER_SLICE: usize = 64;
const STEPS_PER_SLICE: usize = 1 << 14;
/// The likely winner runs this many times as long as the other.
const ODDS: u32 = 16;

/// Why the race ends before the rival does.
#[derive(Debug)]
pub enum Stop {
    /// With the number of solutions, or the limit.
    Counted(u64),
    /// With the solutions so far.
    OutOfTime(u64),
}

pub struct Race<'a> {
    solutions: Solutions<'a>,
    limit: Option<u64>,
    watch: &'a Watch,
    start: Duration,
    enumerated: u64,
    enumeration_time: Duration,
    rival_steps: usize,
    /// The solutions that the rival has counted, or its row if it has no count before the last.
    pub rival: Progress,
}

impl<'a> Race<'a> {
    /// Enumeration takes its head start.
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
            rival_steps: 0,
            rival: Progress::Solutions(0),
        };
        race.enumerate(HEAD_START)?;
        race.enumeration_time = watch.elapsed() - race.start;
        Ok(race)
    }

    /// Enumeration goes on alone.
    pub fn finish(mut self) -> Stop {
        loop {
            self.watch.report(|| Progress::Solutions(self.enumerated));
            if let Err(stop) = self.enumerate(1) {
                return stop;
            }
        }
    }

    /// Notes the rival's `steps`, of a few nanoseconds each, and gives enumeration its share.
    pub fn after(&mut self, steps: usize) -> Result<(), Stop> {
        self.rival_steps += steps;
        if self.rival_steps < STEPS_PER_SLICE {
            return Ok(());
        }
        self.rival_steps = 0;
        let so_far = self.so_far()?;
        self.watch.check().or(Err(Stop::OutOfTime(so_far)))?;
        self.watch.report(|| match self.rival {
            Progress::Solutions(_) => Progress::Solutions(so_far),
            row => row,
        });
        let rival_time = self.watch.elapsed() - self.start - self.enumeration_time;
        let share = self.enumeration_share(rival_time);
        while self.enumeration_time < share {
            self.enumerate(SOLUTIONS_PER_SLICE)?;
            self.enumeration_time = self.watch.elapsed() - self.start - rival_time;
        }
        Ok(())
    }

    /// Of two methods that count as they go, the one with the higher rate is the likely winner.
    fn enumeration_share(&self, rival_time: Duration) -> Duration {
        let own_rate = self.enumerated as f64 / self.enumeration_time.as_secs_f64();
        match self.rival {
            Progress::Solutions(count) if count as f64 >= own_rate * rival_time.as_secs_f64() => {
                Duration::ZERO
            }
            Progress::Solutions(_) => rival_time * ODDS,
            _ => rival_time / ODDS,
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

    /// The solutions so far, unless they reach the limit.
    fn so_far(&self) -> Result<u64, Stop> {
        let so_far = match self.rival {
            Progress::Solutions(count) => count.max(self.enumerated),
            _ => self.enumerated,
        };
        let reached = self.limit.filter(|&limit| so_far >= limit);
        reached.map_or(Ok(so_far), |limit| Err(Stop::Counted(limit)))
    }
}
