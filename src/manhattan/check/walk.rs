//! A submitted route, judged by the rules alone and scored while the city streams past.

use crate::manhattan::city::Size;
use crate::manhattan::format::Row;
use crate::manhattan::route::{Step, positions};

#[derive(Default)]
pub struct Walk {
    /// The steps before the first fault, a bit each: 1 for south.
    bits: Vec<u8>,
    steps: usize,
    /// Where they lead, once the walk has started.
    end: Option<(usize, usize)>,
    /// The first crossing that no step leads to.
    stray: Option<(i64, i64)>,
    /// The steps that were scored, where they lead, and their attractions.
    scored: usize,
    scored_end: (usize, usize),
    score: i64,
}

impl Walk {
    pub fn take(&mut self, step: Step) {
        self.end = Some(step.after(self.end.unwrap_or_default()));
        self.bits.resize(self.steps / 8 + 1, 0);
        self.bits[self.steps / 8] |= u8::from(step == Step::South) << (self.steps % 8);
        self.steps += 1;
    }

    fn step(&self, nth: usize) -> Option<Step> {
        let is_south = self.bits.get(nth / 8)? >> (nth % 8) & 1 == 1;
        (nth < self.steps).then_some(if is_south { Step::South } else { Step::East })
    }

    /// Goes on to the crossing at `row`, `col`.
    pub fn visit(&mut self, row: i64, col: i64) {
        if self.stray.is_some() {
            return;
        }
        let target = usize::try_from(row).ok().zip(usize::try_from(col).ok());
        let step = self.end.and_then(|end| {
            [Step::East, Step::South]
                .into_iter()
                .find(|step| Some(step.after(end)) == target)
        });
        match step {
            Some(step) => self.take(step),
            None if self.end.is_none() && target == Some((0, 0)) => self.end = target,
            None => self.stray = Some((row, col)),
        }
    }

    /// Scores the steps that end in `row`, which is row `nth` of the city.
    pub fn score_in(&mut self, nth: usize, row: Row) {
        while let Some(step) = self.step(self.scored)
            && let end @ (end_row, col) = step.after(self.scored_end)
            && end_row == nth
            && let Some(crossing) = row.get(col)
        {
            self.score += i64::from(if step == Step::East {
                crossing.west
            } else {
                crossing.north
            });
            (self.scored, self.scored_end) = (self.scored + 1, end);
        }
    }

    /// The attractions along the walk, or its first fault in a city of `size`.
    pub fn score(&self, size: Size) -> Result<i64, String> {
        let corner = (size.rows - 1, size.cols - 1);
        let outside = positions((0..).map_while(|nth| self.step(nth)))
            .enumerate()
            .find(|(_, at)| at.0 > corner.0 || at.1 > corner.1);
        if let Some((step, (row, col))) = outside {
            return Err(format!("illegal {row} {col}: step {step} leaves the city"));
        }
        match (self.stray, self.end, self.end.unwrap_or_default()) {
            (Some((row, col)), None, _) => {
                Err(format!("illegal {row} {col}: the route must start at 0 0"))
            }
            (Some((row, col)), _, from) => Err(format!(
                "illegal {row} {col}: step {}, from {} {}, is not one street east or south",
                self.steps + 1,
                from.0,
                from.1
            )),
            (None, _, end) if end != corner => Err(format!(
                "incomplete {} {}: the route stops there, not at {} {}",
                end.0, end.1, corner.0, corner.1
            )),
            (None, ..) => Ok(self.score),
        }
    }
}
