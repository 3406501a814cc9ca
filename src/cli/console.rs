//! Stdin, stdout and stderr, and the input files that can take the place of stdin.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use super::Failure;
use crate::text::{Input, escape};
use crate::watch::{self, Watch};

const OUTPUT_BUFFER: usize = 64 << 10;

/// Where a command reads and writes. Tests make one from buffers instead of the real streams.
pub struct Console {
    program: &'static str,
    stdin: Option<Input>,
    /// The name of the file that messages are about. Stdin has no name.
    subject: Option<String>,
    /// Stdout, where the answer goes. It is flushed when the command returns.
    pub out: BufWriter<Box<dyn Write>>,
    stderr: Box<dyn Write>,
    stdin_is_terminal: bool,
    pub stderr_is_terminal: bool,
}

impl Console {
    pub fn real(program: &'static str) -> Self {
        Self {
            stdin_is_terminal: io::stdin().is_terminal(),
            stderr_is_terminal: io::stderr().is_terminal(),
            ..Self::piped(
                program,
                Box::new(io::stdin()),
                Box::new(io::stdout()),
                Box::new(io::stderr()),
            )
        }
    }

    pub fn piped(
        program: &'static str,
        stdin: Input,
        stdout: Box<dyn Write>,
        stderr: Box<dyn Write>,
    ) -> Self {
        let out = BufWriter::with_capacity(OUTPUT_BUFFER, stdout);
        Self {
            program,
            stdin: Some(stdin),
            subject: None,
            out,
            stderr,
            stdin_is_terminal: false,
            stderr_is_terminal: false,
        }
    }

    /// Opens `path`, or stdin for `-` and for no path.
    pub fn open(&mut self, path: Option<&OsStr>) -> Result<Input, Failure> {
        let Some(path) = path.filter(|path| *path != "-") else {
            return self
                .stdin
                .take()
                .ok_or_else(|| Failure::Usage("only one input can come from stdin".into()));
        };
        // Look before opening: Windows refuses to open a folder, and says only "Access denied".
        let opened = if Path::new(path).is_dir() {
            Err(io::Error::other("it is a folder, not a file"))
        } else {
            File::open(path)
        };
        match opened {
            Ok(file) => Ok(Box::new(file)),
            Err(error) => {
                self.subject = None;
                Err(Failure::Input(format!(
                    "{}: cannot open it: {error}",
                    name(path)
                )))
            }
        }
    }

    /// Like [`Self::open`]. If the input must be typed at a terminal, it first asks for `what`,
    /// because a program that waits in silence seems to hang.
    pub fn open_with_hint(&mut self, path: Option<&OsStr>, what: &str) -> Result<Input, Failure> {
        if self.stdin_is_terminal && path.is_none_or(|path| path == "-") {
            let end = if cfg!(windows) {
                "Ctrl-Z and Enter"
            } else {
                "Ctrl-D"
            };
            self.note(format!(
                "type or paste {what}, then press {end} (--help shows an example)"
            ));
        }
        self.open(path)
    }

    /// Like [`Self::open_with_hint`], and the messages that follow start with the file's name.
    pub fn open_subject(&mut self, path: Option<&OsStr>, what: &str) -> Result<Input, Failure> {
        let input = self.open_with_hint(path, what)?;
        self.turn_to(path);
        Ok(input)
    }

    /// Makes the messages that follow start with the name of the file at `path`.
    pub fn turn_to(&mut self, path: Option<&OsStr>) {
        self.subject = path.filter(|path| *path != "-").map(name);
    }

    /// Puts the name of the file that `message` is about in front of it.
    pub(super) fn about_subject(&self, message: impl Display) -> String {
        match &self.subject {
            Some(name) => format!("{name}: {message}"),
            None => message.to_string(),
        }
    }

    /// Prints one line on stderr, after the names of the program and of the file.
    pub fn note(&mut self, message: impl Display) {
        self.say(format!("{}: {}", self.program, self.about_subject(message)));
    }

    /// Prints one line on stderr. An error is ignored, because it could only be reported there.
    pub fn say(&mut self, line: impl Display) {
        let _ = self.stderr.write_all(format!("{line}\n").as_bytes());
    }

    /// Starts the clock for a time `limit`. The watch shows progress if stderr is a terminal.
    pub fn watch(&self, limit: Option<Duration>) -> Watch {
        Watch::new(
            limit,
            self.stderr_is_terminal
                .then_some(show_progress as watch::Display),
        )
    }
}

/// The path as messages show it, with its control characters escaped.
fn name(path: &OsStr) -> String {
    escape(&path.to_string_lossy())
}

/// Writes `line` over the previous progress line. `None` only erases that line.
fn show_progress(line: Option<&str>) {
    const ERASE_REST_OF_LINE: &str = "\x1b[K";
    let _ =
        io::stderr().write_all(format!("\r{}{ERASE_REST_OF_LINE}", line.unwrap_or("")).as_bytes());
}
