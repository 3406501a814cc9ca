//! What `--stats` reports.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use super::part::Part;

#[derive(Clone, Copy)]
pub enum Event {
    Round,
    Cut,
    Node,
    DeadEnd,
    Window,
}

const EVENT_NAMES: [&str; 5] = ["rounds", "cuts", "nodes", "dead ends", "windows"];

type Line = (&'static str, String);

pub struct Tally {
    events: [AtomicUsize; EVENT_NAMES.len()],
    /// The lines so far, and when the last stage ended.
    notes: Mutex<(Vec<Line>, Instant)>,
}

impl Tally {
    pub fn new() -> Self {
        Self {
            events: Default::default(),
            notes: Mutex::new((Vec::new(), Instant::now())),
        }
    }

    pub fn add(&self, event: Event, times: usize) {
        self.events[event as usize].fetch_add(times, Relaxed);
    }

    #[cfg(test)]
    pub fn times(&self, event: Event) -> usize {
        self.events[event as usize].load(Relaxed)
    }

    pub fn describe_parts(&self, parts: &[Part]) {
        let sizes = parts.iter().map(Part::cells);
        let figures = [
            ("cells left by reduction", sizes.clone().sum()),
            ("parts", parts.len()),
            ("cells in the largest part", sizes.max().unwrap_or(0)),
        ];
        let (lines, _) = &mut *self.notes.lock().expect("no writer panics");
        lines.extend(figures.map(|(name, figure)| (name, figure.to_string())));
    }

    pub fn end_stage(&self, name: &'static str) {
        let (lines, since) = &mut *self.notes.lock().expect("no writer panics");
        lines.push((name, format!("{:.4} s", since.elapsed().as_secs_f64())));
        *since = Instant::now();
    }

    pub fn lines(&self, mines: usize, bound: usize) -> Vec<Line> {
        let mut lines = self.notes.lock().expect("no writer panics").0.clone();
        let events = self.events.iter().map(|times| times.load(Relaxed));
        let figures = EVENT_NAMES.into_iter().zip(events);
        let figures = figures.chain([("mines", mines), ("upper bound", bound)]);
        lines.extend(figures.map(|(name, figure)| (name, figure.to_string())));
        lines
    }
}
