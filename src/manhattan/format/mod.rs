//! Text to crossings, and routes to text.
//!
//! [`read`] tells the three forms apart by their first lines (`shape`), and then streams the
//! crossings to a visitor (`crossings`, `two_tables`).

mod backlog;
mod crossings;
mod faults;
mod reader;
mod shape;
mod two_tables;
mod write;

pub use write::{write_moves, write_number, write_positions};

use super::city::{Form, Pair, Size};
use crate::cli::Failure;
use crate::text::Input;
use crate::watch::Watch;
use reader::Reader;
use shape::Shape;

type Result<T> = std::result::Result<T, Failure>;

/// Gets the width of the city and its next crossings, in reading order.
pub type Visitor<'a> = &'a mut dyn FnMut(usize, &[Pair]) -> Result<()>;

/// What is known of a city once it has been read.
pub struct City {
    pub size: Size,
    pub warning: Option<String>,
}

/// Streams a city to `visit`. Without a `form`, the shape of the text decides.
pub fn read(input: Input, form: Option<Form>, watch: &Watch, visit: Visitor) -> Result<City> {
    let mut reader = Reader::new(input, watch)?;
    match shape::recognise(&mut reader, form)? {
        Shape::Crossings { cols, rows } => crossings::read(reader, cols, rows, visit),
        Shape::Rosalind(size) => two_tables::read_rosalind(reader, size, visit),
        Shape::Matrices { cols, held_east } => {
            two_tables::read_matrices(reader, cols, held_east, visit)
        }
    }
}
