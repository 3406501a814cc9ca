//! Text to crossings, and routes to text.
//!
//! [`read`] tells the three forms apart by their first lines (`shape`), and then streams the
//! crossings to a visitor (`crossings`, `two_tables`).

mod backlog;
mod crossings;
mod draw;
mod explain;
mod faults;
mod header;
mod preamble;
mod reader;
mod shape;
mod two_tables;
mod write;
mod zipper;

pub use draw::Map;
pub use explain::Explanation;
pub use write::{NumberWriter, write_moves, write_positions};

use super::city::{Form, Pair, Size};
use crate::cli::Failure;
use crate::text::{Input, Place};
use crate::watch::Watch;
use reader::Reader;
use shape::Shape;

type Result<T> = std::result::Result<T, Failure>;

/// Gets the width of the city and its next row.
pub type Visitor<'a> = &'a mut (dyn FnMut(usize, &[Pair]) + Send);

/// What is known of a city once it has been read.
pub struct City {
    pub size: Size,
    pub warning: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Options {
    /// Without it, the shape of the text decides.
    pub form: Option<Form>,
    pub second_thread: bool,
}

/// Streams a city to `visit`.
pub fn read(input: Input, options: Options, watch: &Watch, visit: Visitor) -> Result<City> {
    let mut reader = Reader::new(input, watch)?;
    if options.second_thread {
        reader.tables.allow_second_thread();
    }
    let mut row = Vec::new();
    let by_rows: Visitor = &mut |cols, mut pairs| {
        while !pairs.is_empty() {
            let run;
            (run, pairs) = pairs.split_at(pairs.len().min(cols - row.len()));
            row.extend_from_slice(run);
            if row.len() == cols {
                visit(cols, &row);
                row.clear();
            }
        }
    };
    read_city(&mut reader, options.form, by_rows).map_err(|failure| {
        match (failure, reader.doubtful_title) {
            (Failure::Input(cause), Some(Place { line, .. })) => Failure::Input(format!(
                "{cause}; line {line} has a word, so it was skipped as a title"
            )),
            (failure, _) => failure,
        }
    })
}

fn read_city(reader: &mut Reader, form: Option<Form>, visit: Visitor) -> Result<City> {
    match shape::recognise(reader, form)? {
        Shape::Crossings { cols, rows } => crossings::read(reader, cols, rows, visit),
        Shape::Rosalind(size) => two_tables::read_rosalind(reader, size, visit),
        Shape::Matrices { cols, held_east } => {
            two_tables::read_matrices(reader, cols, held_east, visit)
        }
    }
}
