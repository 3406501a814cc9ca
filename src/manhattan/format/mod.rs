//! Text to crossings, and routes to text.
//!
//! ```text
//! blocks -> relay (the fast parser) -> lines (rows of numbers) -> parser (opening, tables) -> visitor
//! ```

mod draw;
mod faults;
mod lines;
mod numbering;
mod opening;
mod parser;
mod plain;
mod relay;
mod row;
mod sheet;
mod tables;
#[cfg(test)]
mod tests;
mod write;

pub use draw::Sketch;
use lines::Rows;
use parser::Parser;
use plain::Engine;
pub use row::Row;
use tables::{City, Tables, Visitor};
pub use write::{write_moves, write_number, write_positions};

use super::city::Form;
use crate::cli::Failure;
use crate::text::{Blocks, Input};
use crate::watch::Watch;

#[derive(Clone, Copy)]
pub struct Options {
    /// The form that `--format` asks for. Without one, the shape of the text decides.
    pub form: Option<Form>,
    pub second_thread: bool,
}

/// Streams a city to `visit`, row by row.
pub fn read(
    input: Input,
    options: Options,
    watch: &Watch,
    mut visit: impl FnMut(Row) + Send,
) -> Result<City, Failure> {
    let (blocks, engine) = (Blocks::new(input), Some(Engine::detect()));
    read_with(blocks, engine, options, watch, &mut visit)
}

/// Without an `engine`, every line is read field by field.
fn read_with(
    blocks: Blocks,
    engine: Option<Engine>,
    options: Options,
    watch: &Watch,
    visit: Visitor,
) -> Result<City, Failure> {
    let mut rows = Rows::new(Parser::new(options.form, visit));
    relay::run(blocks, engine, options.second_thread, |block, plain| {
        watch.check()?;
        watch.report(|| {
            let progress = rows.parser.tables.as_ref().and_then(Tables::progress);
            progress.unwrap_or_else(|| format!("at line {}", rows.place.line))
        });
        let taken = rows.take(block, plain);
        Ok(taken.map_err(|error| rows.parser.opening.explain(error))?)
    })?;
    let city = rows.parser.finish(rows.place);
    Ok(city.map_err(|error| rows.parser.opening.explain(error))?)
}
