//! The dialogue's framed board.

use super::{EXPECTED, SIGNS, Signs};
use crate::takuzu::puzzle::Puzzle;
use crate::text::{Error, Result, Scanner, is_blank, is_separator, quote};

/// Reads from the top edge, which the scanner is about to show, to the bottom edge.
pub fn read(scanner: &mut Scanner) -> Result<Puzzle> {
    let start = scanner.place();
    expect(scanner, '╔')?;
    let mut cols = 0;
    while cols == 0 || scanner.peek_char()? == Some('═') {
        expect(scanner, '═')?;
        cols += 1;
    }
    super::within_limit(cols, start)?;
    close(scanner, '╗')?;

    let (mut signs, mut rows) = (Signs::default(), 0);
    while scanner.next_line()? {
        match scanner.skip_while(is_separator)? {
            None | Some('#') => continue,
            Some('╚') if rows > 0 => {
                scanner.next_char()?;
                scanner.skip_while(|c| c == '═')?;
                close(scanner, '╝')?;
                return signs.into_puzzle(cols);
            }
            Some(_) => expect(scanner, '║')?,
        }
        let place = scanner.place();
        rows += 1;
        super::within_limit(rows, place)?;
        for _ in 0..cols {
            match scanner.skip_while(is_blank)? {
                Some(sign) if SIGNS.contains(sign) => signs.extend(&[sign as u8], place),
                other => return Err(unexpected(scanner, EXPECTED, other)),
            }
            scanner.next_char()?;
        }
        close(scanner, '║')?;
    }
    Err(Error::expected(
        scanner.place(),
        "the bottom of the frame",
        "the end of the input",
    ))
}

fn expect(scanner: &mut Scanner, wanted: char) -> Result<()> {
    match scanner.skip_while(is_separator)? {
        Some(c) if c == wanted => scanner.next_char().map(drop),
        other => Err(unexpected(scanner, &quote(wanted), other)),
    }
}

/// Takes the `last` character of a line.
fn close(scanner: &mut Scanner, last: char) -> Result<()> {
    expect(scanner, last)?;
    match scanner.skip_while(is_separator)? {
        None | Some('#') => Ok(()),
        other => Err(unexpected(scanner, "the end of the line", other)),
    }
}

fn unexpected(scanner: &Scanner, expected: &str, found: Option<char>) -> Error {
    Error::expected(
        scanner.place(),
        expected,
        found.map_or("the end of the line".into(), quote),
    )
}
