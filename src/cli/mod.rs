//! Runs a program: from its command line to its exit code.
//!
//! A program has *verbs*, which are subcommands such as `gen` in `mines gen 4 5`. One [`Program`]
//! table lists the verbs and their options, and both the parser and `--help` read that table.
//!
//! A verb gets its [`Args`] and the [`Console`], and returns an [`Exit`] or a [`Failure`]. It never
//! ends the process itself. So [`run`] is the one place that flushes the answer, prints the message
//! of a failure and picks its exit code. The only exception is running out of [`memory`].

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
    // Once memory has run out, no message can be built any more. So it is built now.
    let (verb, _) = parse::verb(program, &words);
    let (line, exit) = failure(program, verb, &out_of_memory());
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

/// Runs `program` on the command line `words`, and reports a failure on stderr.
pub fn run(program: &Program, words: &[OsString], console: &mut Console) -> Exit {
    let (verb, words) = parse::verb(program, words);
    let outcome = perform(program, verb, words, console);
    let flushed = console.out.flush();
    let message = match outcome.and_then(|exit| Ok(flushed.map(|()| exit)?)) {
        Ok(exit) => return exit,
        // The reader has all that it wants, as in `mines | head -1`. That is no error.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return Exit::ANSWERED;
        }
        Err(Failure::Write(error)) => format!("cannot write the answer: {error}"),
        Err(Failure::Usage(cause)) => format!("{cause}; see '{} --help'", program.command(verb)),
        Err(Failure::Input(cause)) => console.about_subject(cause),
        // Only `check` fails this way. The solvers report what they did prove, and return an exit.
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

/// Does what the command line asks: it runs the verb, or prints the help or the version.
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

/// Escapes each character that is not printable ASCII, so `é` becomes `\u{e9}`. Judges may cut a
/// message off at any byte, and some then crash on half a character.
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
