//! Reads a submitted answer: an optional total, then a route as crossings or as moves.
//!
//! Line breaks mean nothing, so only the count of the numbers tells whether the first is a total.
//! Both readings are followed at once, each up to its first fault, and no number is kept. Without a
//! bare total, the last labelled one above the route counts.

use super::walk::Walk;
use crate::judge::labelled_score;
use crate::manhattan::city::LONGEST_SIDE;
use crate::manhattan::route::Step;
use crate::text::decimals::whole_part;
use crate::text::fields::{sheet_error, split_comment, words};
use crate::text::header::{Titles, is_title};
use crate::text::{Error, Input, Line, Lines, Result, quote};

/// More numbers and moves than the longest route has, so that an endless answer is refused.
const MOST_TOKENS: usize = 4 * LONGEST_SIDE + 1;
/// Room for the longest route on one line.
const LONGEST_LINE: u64 = 16 * MOST_TOKENS as u64;

pub struct Claim {
    pub total: Option<i64>,
    /// Absent where a total stands alone.
    pub walk: Option<Walk>,
}

#[derive(Default)]
struct Tokens {
    first: Option<i64>,
    latest: i64,
    numbers: usize,
    moves: usize,
    /// The crossings if there is no total, and if there is one.
    readings: [Walk; 2],
    by_moves: Walk,
}

pub fn read(input: Input) -> Result<Claim> {
    let (mut lines, mut titles) = (Lines::new(input), Titles::default());
    let (mut tokens, mut labelled) = (Tokens::default(), None);
    // A line can be too long to hold, so it comes in pieces.
    let mut is_skipped = false;
    while let Some(line) = lines.next_piece()? {
        if line.start.column > LONGEST_LINE {
            let cause = format!("the line is longer than the limit of {LONGEST_LINE} characters");
            return Err(Error::at(line.start, cause));
        } else if tokens.count() == 0 && line.start.column == 1 {
            let total = labelled_score(&line.text, line.start);
            is_skipped = total.is_some()
                || titles.is_underline(&line)
                || (is_heading(&line.text) && titles.take(&line));
            labelled = total.or(labelled);
        }
        if !is_skipped {
            tokens.read(&line)?;
        }
        is_skipped = !line.ends && (is_skipped || line.text.contains('#'));
    }
    let mut claim = tokens.into_claim();
    claim.total = claim.total.map(Ok).or(labelled).transpose()?;
    if claim.total.is_none() && claim.walk.is_none() {
        return Err(lines.ended("a total or a route"));
    }
    Ok(claim)
}

fn step_of(letter: char) -> Option<Step> {
    match letter {
        'E' | 'e' => Some(Step::East),
        'S' | 's' => Some(Step::South),
        _ => None,
    }
}

/// A word of moves is no title, not even with a typing mistake: `EESXS`.
fn is_heading(line: &str) -> bool {
    let letters = words(line)
        .flat_map(str::chars)
        .filter(|c| c.is_alphabetic());
    is_title(line) && letters.filter(|&c| step_of(c).is_none()).count() > 1
}

impl Tokens {
    fn count(&self) -> usize {
        self.numbers + self.moves
    }

    fn read(&mut self, line: &Line) -> Result<()> {
        for mut word in words(&line.text) {
            while let Some(c) = word.chars().next() {
                let place = || line.place_of(word);
                if self.count() == MOST_TOKENS {
                    return Err(Error::at(place(), "the answer is longer than any route"));
                } else if let Some(step) = step_of(c).filter(|_| self.numbers <= 1) {
                    self.add_move(step);
                    word = &word[1..];
                } else if self.moves > 0 {
                    return Err(Error::expected(place(), "'E' or 'S'", quote(c)));
                } else if let Ok(number) = whole_part(word).unwrap_or(word).parse() {
                    self.add_number(number);
                    break;
                } else {
                    let or_move = if self.numbers <= 1 {
                        ", 'E' or 'S'"
                    } else {
                        ""
                    };
                    return Err(Error::expected(
                        place(),
                        format!("a whole number{or_move}"),
                        quote(word),
                    ));
                }
            }
        }
        let comment = split_comment(&line.text).1;
        sheet_error(comment).map_or(Ok(()), |found| {
            Err(Error::expected(line.place_of(comment), "a number", found))
        })
    }

    fn add_move(&mut self, step: Step) {
        self.by_moves.take(step);
        self.moves += 1;
    }

    fn add_number(&mut self, number: i64) {
        self.first.get_or_insert(number);
        if self.numbers > 0 {
            self.readings[(self.numbers - 1) % 2].visit(self.latest, number);
        }
        self.latest = number;
        self.numbers += 1;
    }

    fn into_claim(self) -> Claim {
        let [without_total, with_total] = self.readings;
        let (total, walk) = match (self.numbers, self.moves) {
            (_, 1..) => (self.first, Some(self.by_moves)),
            (0 | 1, _) => (self.first, None),
            (numbers, _) if numbers % 2 == 1 => (self.first, Some(with_total)),
            _ => (None, Some(without_total)),
        };
        Claim { total, walk }
    }
}
