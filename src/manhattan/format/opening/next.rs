//! The kinds of line that can show a city's form.

use crate::manhattan::format::row::Entry;

/// What follows the lines that the opening has had.
#[derive(Clone, Copy)]
pub enum Next<'a> {
    Row(&'a Entry<'a>),
    Rule,
    Heading,
    End,
}
