//! A stopwatch for long computations: it tells them when their time is up, and shows their
//! progress.
//!
//! A solver sees only a [`Watch`], so it needs to know nothing about options or terminals.

use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Work that ends sooner than this shows no progress.
const FIRST_REPORT: Duration = Duration::from_secs(1);
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);

/// Work stopped because the time limit ran out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OutOfTime;

/// Shows a progress line. It is called with `None` to erase the last one.
pub type Display = fn(Option<&str>);

pub struct Watch {
    start: Instant,
    limit: Option<Duration>,
    display: Option<Display>,
    /// The elapsed time at the last report, as long as that line is on the screen.
    last_report: Mutex<Option<Duration>>,
}

impl Watch {
    pub fn new(limit: Option<Duration>, display: Option<Display>) -> Self {
        Self {
            start: Instant::now(),
            limit,
            display,
            last_report: Mutex::new(None),
        }
    }

    /// A watch that has no deadline and shows no progress.
    pub fn unlimited() -> Self {
        Self::new(None, None)
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Does `work`, such as waiting for input, with the clock stopped.
    pub fn paused<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.start += start.elapsed();
        result
    }

    /// The time until the deadline, if there is one.
    pub fn remaining(&self) -> Option<Duration> {
        self.limit.map(|limit| limit.saturating_sub(self.elapsed()))
    }

    /// Whether there is a deadline to keep, or somebody to report to.
    pub fn is_attended(&self) -> bool {
        self.limit.is_some() || self.display.is_some()
    }

    /// Fails once the deadline has passed. Each call reads the clock, so keep it out of inner
    /// loops.
    pub fn check(&self) -> Result<(), OutOfTime> {
        if self.remaining() == Some(Duration::ZERO) {
            Err(OutOfTime)
        } else {
            Ok(())
        }
    }

    /// Shows `describe()` and the seconds spent, if somebody is watching and a report is due.
    pub fn report<T: std::fmt::Display>(&self, describe: impl FnOnce() -> T) {
        let Some(display) = self.display else { return };
        // If another thread is reporting right now, this report is not needed.
        let Ok(mut last) = self.last_report.try_lock() else {
            return;
        };
        let now = self.elapsed();
        let due = last.map_or(FIRST_REPORT, |last| last + BETWEEN_REPORTS);
        if now >= due {
            *last = Some(now);
            display(Some(&format!("{}, {} s", describe(), now.as_secs())));
        }
    }

    /// Erases the progress line, so that other output starts on a clean line.
    pub fn clear(&self) {
        if let (Some(display), Ok(mut last)) = (self.display, self.last_report.lock())
            && last.take().is_some()
        {
            display(None);
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.clear();
    }
}
