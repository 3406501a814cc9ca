//! The stages that lead from a field to its answer.
//!
//! [`reduce()`] settles the easy cells, and [`split()`] divides the rest into independent parts. A
//! [`Search`] finds a fullest filling of each and proves it so, and [`first()`] turns that into the
//! first one in reading order. Each gain goes into the [`Ledger`] at once.

use std::cmp::Reverse;
use std::time::Instant;

use super::crew::Crew;
use super::first::{first, take_greedy};
use super::ledger::{Ledger, plant};
use super::part::Part;
use super::reduce::reduce;
use super::round::fill_in_reading_order;
use super::search::Search;
use super::split::split;
use super::tally::Event;
use super::{Goal, Task, tile};
use crate::Grid;
use crate::mines::Sign;

/// Parts above this size are searched one at a time, so that their memory does not add up.
const LARGEST_SIDE_BY_SIDE: usize = 20_000;

pub struct Plan {
    pub task: Task,
    pub cols: usize,
    pub deadline: Option<Instant>,
    pub ledger: Ledger,
    pub crew: Crew,
}

impl Plan {
    /// Fails if the time ran out, or if a part is too large to prove.
    pub fn carry_out(&self) -> Option<()> {
        let field = Grid::from_cells(self.cols, self.ledger.copy()?);
        if self.is_hurried() {
            self.ledger.replace(fill_in_reading_order(&field), None);
        }
        let searches = self.divide(field);
        self.crew.tally.end_stage("time to reduce");
        let solved = self.maximise(searches)?;
        self.crew.tally.end_stage("time to prove the maximum");
        if self.task.goal == Goal::First {
            self.find_first(solved)?;
            self.crew.tally.end_stage("time to find the first");
        }
        Some(())
    }

    fn divide(&self, field: Grid<Sign>) -> Vec<Search> {
        let (mut signs, open) = reduce(field, self.task.goal);
        let mut parts = split(&open, |_| None);
        parts.iter_mut().for_each(|part| part.rebase(&open));
        drop(open);
        self.crew.tally.describe_parts(&parts);

        let searches = self.crew.map(parts, Part::cells, Search::new);
        for search in &searches {
            plant(&mut signs, search);
        }
        self.ledger
            .replace(signs, Some(searches.iter().map(Search::doubt).sum()));
        searches
    }

    /// In a hurry the parts take turns, so that the time limit finds none of them neglected.
    fn maximise(&self, mut searches: Vec<Search>) -> Option<Vec<Search>> {
        let mut rounds = if self.is_hurried() { 1 } else { usize::MAX };
        let mut solved = Vec::new();
        while !searches.is_empty() {
            let is_hopeless = |search: &Search| self.is_too_large(search) && !search.is_over();
            if self.is_late() || !self.is_hurried() && searches.iter().any(is_hopeless) {
                return None;
            }
            searches = self.each(searches, |search| self.take_turn(search, rounds));
            solved.extend(searches.extract_if(.., |search| search.is_over()));
            rounds = rounds.saturating_add(1);
        }
        Some(solved)
    }

    fn take_turn(&self, mut search: Search, rounds: usize) -> Search {
        for _ in 0..rounds {
            let doubt = search.doubt();
            if doubt == 0 || self.is_late() {
                break;
            }
            if self.is_too_large(&search) {
                tile::improve(&mut search, self.cols, self.task.largest_part, &self.crew);
            } else {
                search.round(&self.crew);
            }
            self.crew.tally.add(Event::Round, 1);
            self.ledger.record(&search, doubt - search.doubt());
        }
        search
    }

    fn find_first(&self, solved: Vec<Search>) -> Option<()> {
        let walked = self.each(solved, |mut search| {
            if self.is_late() {
                return None;
            }
            if self.is_too_large(&search) {
                take_greedy(&search.part, &mut search.best).then_some(())?;
            } else {
                first(&search.part, &mut search.best, &self.crew);
            }
            self.ledger.record(&search, 0);
            Some(())
        });
        walked.into_iter().collect()
    }

    fn is_hurried(&self) -> bool {
        self.deadline.is_some()
    }

    pub fn is_late(&self) -> bool {
        self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    fn is_too_large(&self, search: &Search) -> bool {
        search.part.cells() > self.task.largest_part
    }

    /// The largest come first, so that no thread ends up alone with one.
    fn each<R: Send>(
        &self,
        mut searches: Vec<Search>,
        work: impl Fn(Search) -> R + Sync,
    ) -> Vec<R> {
        let cells = |search: &Search| search.part.cells();
        searches.sort_by_cached_key(|search| Reverse(cells(search)));
        let large = searches.partition_point(|search| cells(search) > LARGEST_SIDE_BY_SIDE);
        let small = self.crew.map(searches.split_off(large), cells, &work);
        searches.into_iter().map(&work).chain(small).collect()
    }
}
