//! Tests each technique against the first fullest filling, which it must never lose.
//!
//! Most tests also count how often the technique had an effect, so that none passes by being idle.

mod blocks;
mod bounds;
mod cases;
mod diagrams;
mod heuristics;
mod oracle;
mod paths;
mod savings;
mod schedule;
mod searches;
mod simplex;
mod threads;
