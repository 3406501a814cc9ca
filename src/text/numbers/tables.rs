//! Tables of 32-bit numbers, a row to a line, handed on in pieces so that no row is ever held.
//!
//! Lines without a field are skipped. Separators at the end of a row are padding, but an empty field
//! before a number (`1,,3`) is an error. Tabs may be doubled, as they are to align columns.
//!
//! Two readers take turns. The general one goes field by field, and alone decides what is legal. The
//! fast path takes over wherever the text is plain.

use std::thread::available_parallelism;

use super::cursor::Cursor;
use super::plain::{Engine, SLOTS};
use super::{Field, relay, skip_gap};
use crate::text::{Error, Input, Place, Result, Scanner};

/// About this many numbers are handed on at a time: few enough to stay in the fastest cache.
const PIECE: usize = 2048;
/// Where the fast path stops, the general reader takes this many steps before it is tried again.
const STEPS_AFTER_DOUBT: usize = 16;
/// A second thread pays only in a table that has more numbers than this.
const FIRST_RELAY: usize = if cfg!(test) { 50 } else { 1 << 19 };

/// Receives the numbers of a table, piece by piece.
pub trait Take<E>: FnMut(&[i32]) -> std::result::Result<(), E> + Send {}
impl<E, F: FnMut(&[i32]) -> std::result::Result<(), E> + Send> Take<E> for F {}

/// Between calls it stands at the first field of a line, or at the end of the input.
pub struct Tables {
    scanner: Scanner,
    ended: bool,
    /// Whether a comma or a semicolon stands before the first field of this line.
    starts_empty: bool,
    field: Field,
    engine: Engine,
    second_thread: bool,
    /// Its first `held` numbers wait to be handed on.
    piece: Vec<i32>,
    held: usize,
}

/// How far [`Tables::read`] came.
#[derive(Debug)]
pub struct Table {
    /// The rows of the right width.
    pub rows: usize,
    /// What is wrong with the row after them, if that is what ended the table.
    pub misfit: Option<(Place, Misfit)>,
}

#[derive(Debug)]
pub enum Misfit {
    /// The row ended after this many numbers. They were handed on, and reading may continue.
    Short(usize),
    Long,
    /// This field is no 32-bit number.
    Field(String),
}

impl Tables {
    pub fn new(input: Input) -> Result<Self> {
        let mut tables = Self {
            // Fields, gaps and rows each have their limit, so lines need none.
            scanner: Scanner::new(input, u64::MAX),
            ended: false,
            starts_empty: false,
            field: Field::default(),
            engine: Engine::choose(),
            second_thread: false,
            piece: vec![0; PIECE + SLOTS],
            held: 0,
        };
        tables.next_line()?;
        Ok(tables)
    }

    /// Lets long tables be read by two threads.
    pub fn allow_second_thread(&mut self) {
        self.second_thread = true;
    }

    pub fn place(&self) -> Place {
        self.scanner.place()
    }

    /// The start of this line, left in place, or `None` at the end of the input.
    pub fn preview(&mut self) -> Result<Option<String>> {
        (!self.ended).then(|| self.scanner.preview()).transpose()
    }

    /// Drops this line, whatever it holds.
    pub fn skip_line(&mut self) -> Result<()> {
        super::skip_rest(&mut self.scanner)?;
        self.next_line()
    }

    /// Reads rows of `width` numbers, until there are `most_rows`, one does not fit, or a line does
    /// not start with a number. Only the last piece that `take` gets may be of odd length.
    pub fn read<E: From<Error> + Send>(
        &mut self,
        width: usize,
        most_rows: usize,
        mut take: impl Take<E>,
    ) -> std::result::Result<Table, E> {
        let mut at = Cursor::new(width, most_rows);
        let (mut steps_before_scan, mut next_relay) = (0, FIRST_RELAY);
        let misfit = loop {
            if self.held >= PIECE {
                self.hand_on(&mut take)?;
            }
            if at.filled == 0 && (at.rows == most_rows || !self.starts_row()?) {
                break None;
            }
            if steps_before_scan > 0 {
                steps_before_scan -= 1;
                if let Some(misfit) = self.step(&mut at)? {
                    break Some(misfit);
                }
            } else if !self.scan(&mut at) {
                steps_before_scan = STEPS_AFTER_DOUBT;
            } else if self.second_thread && at.numbers() >= next_relay {
                self.relay(&mut at, &mut take)?;
                // Where relays keep ending early, few are started.
                next_relay = at.numbers().saturating_mul(2);
            }
        };
        take(&self.piece[..std::mem::take(&mut self.held)])?;
        Ok(Table {
            rows: at.rows,
            misfit,
        })
    }

    /// Hands on the numbers that are held, but for an odd one.
    fn hand_on<E>(&mut self, take: &mut impl Take<E>) -> std::result::Result<(), E> {
        let even = self.held & !1;
        take(&self.piece[..even])?;
        self.piece.copy_within(even..self.held, 0);
        self.held -= even;
        Ok(())
    }

    /// The fast path. False if it took nothing.
    fn scan(&mut self, at: &mut Cursor) -> bool {
        let source = self.scanner.source();
        let taken = self
            .engine
            .scan(source.buffered(), at, &mut self.piece[self.held..]);
        source.consume(taken.bytes);
        taken.move_on(&mut self.scanner);
        self.held += taken.numbers;
        taken.numbers > 0
    }

    /// The fast path on two threads, if there is a core for each.
    fn relay<E: From<Error> + Send>(
        &mut self,
        at: &mut Cursor,
        take: &mut impl Take<E>,
    ) -> std::result::Result<(), E> {
        self.second_thread =
            cfg!(test) || available_parallelism().is_ok_and(|cores| cores.get() > 1);
        if self.second_thread {
            self.hand_on(take)?;
            let mut odd = self.piece[..self.held].first().copied();
            relay::run(self.engine, &mut self.scanner, at, &mut odd, take)?;
            (self.piece[0], self.held) = odd.map_or((0, 0), |number| (number, 1));
        }
        Ok(())
    }

    /// The general reader: takes one number, or the end of a row.
    fn step(&mut self, at: &mut Cursor) -> Result<Option<(Place, Misfit)>> {
        if !self.field.read(&mut self.scanner)? {
            let place = self.place();
            self.next_line()?;
            if at.filled < at.width {
                return Ok(Some((place, Misfit::Short(at.filled))));
            }
            (at.rows, at.filled) = (at.rows + 1, 0);
            return Ok(None);
        }
        let place = self.field.place(&self.scanner);
        match self.field.text.parse() {
            _ if self.field.commas_before > 1 => Err(empty_field(place)),
            Err(_) => Ok(Some((place, Misfit::Field(self.field.text.clone())))),
            Ok(_) if at.filled == at.width => Ok(Some((place, Misfit::Long))),
            Ok(number) => {
                self.piece[self.held] = number;
                (self.held, at.filled) = (self.held + 1, at.filled + 1);
                Ok(None)
            }
        }
    }

    fn starts_row(&mut self) -> Result<bool> {
        let signed = matches!(self.scanner.source().peek(0)?, Some(b'-' | b'+'));
        let first = self.scanner.source().peek(usize::from(signed))?;
        match first.is_some_and(|byte| byte.is_ascii_digit()) {
            true if self.starts_empty => Err(empty_field(self.place())),
            is_row => Ok(is_row),
        }
    }

    fn next_line(&mut self) -> Result<()> {
        while self.scanner.next_line()? {
            self.starts_empty = skip_gap(&mut self.scanner)? > 0;
            if self.scanner.peek_char()?.is_some() {
                return Ok(());
            }
        }
        self.ended = true;
        Ok(())
    }
}

fn empty_field(place: Place) -> Error {
    Error::at(place, "the field before this number is empty")
        .with_advice("fill it in, or remove a separator")
}
