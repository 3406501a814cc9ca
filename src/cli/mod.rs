//! From a command line to an exit code.
//!
//! Each program is one [`Program`] table, which drives both parsing and `--help`. A verb gets its
//! [`Args`] and the [`Console`], and returns an [`Exit`] or a [`Failure`]. [`run`] is the only way
//! out, unless [`memory`] runs out: it flushes the answer, words the failure and picks the code.

mod args;
mod console;
mod exit;
mod help;
mod parse;
mod table;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

pub use args::{Args, Opt, SEED, TIME_LIMIT};
pub use console::Console;
pub use exit::{Exit, Failure};
use parse::Request;
pub use table::{Program, Role, Verb};

use crate::memory;

/// Runs `program` on the real command line and streams.
pub fn main(program: &Program) -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let (line, exit) = failure(program, parse::verb(program, &words).0, &out_of_memory());
    memory::prepare(line + "\n", exit.0);
    ExitCode::from(run(program, &words, &mut Console::real(program.name)).0)
}

fn out_of_memory() -> String {
    let limit = memory::cap().map(|cap| format!(" in the limit of {} MiB", cap >> 20));
    format!(
        "out of memory: the work does not fit{}",
        limit.unwrap_or_default()
    )
}

pub fn run(program: &Program, words: &[OsString], console: &mut Console) -> Exit {
    let (verb, words) = parse::verb(program, words);
    let outcome = perform(program, verb, words, console);
    let flushed = console.out.flush();
    let message = match outcome.and_then(|exit| Ok(flushed.map(|()| exit)?)) {
        Ok(exit) => return exit,
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return Exit::ANSWERED;
        }
        Err(Failure::Write(error)) => format!("cannot write the answer: {error}"),
        Err(Failure::Usage(cause)) => format!("{cause}; see '{} --help'", program.command(verb)),
        Err(Failure::Input(cause)) => console.about_subject(cause),
        // Only a checker fails this way: a tool has something to say about what it did prove.
        Err(Failure::OutOfTime(cause)) => cause,
    };
    let (line, exit) = failure(program, verb, &message);
    console.say(line);
    exit
}

/// The line for stderr and the exit code with which `verb` fails.
fn failure(program: &Program, verb: &Verb, message: &str) -> (String, Exit) {
    match verb.role {
        Role::Tool => (format!("{}: {message}", program.name), Exit::BAD_INPUT),
        Role::Checker | Role::Validator => (ascii(&format!("fail {message}")), Exit::JUDGES_FAULT),
    }
}

fn perform(
    program: &Program,
    verb: &Verb,
    words: &[OsString],
    console: &mut Console,
) -> Result<Exit, Failure> {
    match parse::request(program, verb, words)? {
        Request::Run(args) => return (verb.run)(&args, console),
        Request::Help => console
            .out
            .write_all(help::page(program, verb).as_bytes())?,
        Request::Version => writeln!(
            console.out,
            "{} {}",
            program.name,
            env!("CARGO_PKG_VERSION")
        )?,
    }
    Ok(Exit::ANSWERED)
}

/// Spells out all but printable ASCII: graders cut messages anywhere, and some crash on half a
/// character.
pub fn ascii(message: &str) -> String {
    let spell = |c: char| {
        if matches!(c, ' '..='~') {
            c.to_string()
        } else {
            c.escape_default().to_string()
        }
    };
    message.chars().map(spell).collect()
}
