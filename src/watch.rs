//! The handle through which long work learns of its deadline and reports its progress.

use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Shorter work shows no progress.
const FIRST_REPORT: Duration = Duration::from_secs(1);
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);

/// Work stopped because the time limit ran out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OutOfTime;

/// Receives each progress line, and `None` when the last one must be taken down.
pub type Display = fn(Option<&str>);

pub struct Watch {
    start: Instant,
    limit: Option<Duration>,
    display: Option<Display>,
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

    /// No deadline and no audience.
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

    /// Fails once the deadline has passed. Costs one reading of the clock.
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
        let Ok(mut last) = self.last_report.try_lock() else {
            return;
        };
        let now = self.elapsed();
        if now >= last.map_or(FIRST_REPORT, |last| last + BETWEEN_REPORTS) {
            *last = Some(now);
            display(Some(&format!("{}, {} s", describe(), now.as_secs())));
        }
    }

    /// Takes the progress line down, so that other output starts on a clean line.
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
