//! Results to standard output, and messages to standard error.

mod fields;
mod figure;
mod page;
mod palette;
mod progress;
mod sink;
mod steps;
mod table;

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::process;

use clap::ValueEnum;

use crate::status::Exit;
pub use fields::{Fields, conflicts_json};
pub use page::Page;
pub use palette::{Ink, Palette};
pub use progress::progress_bar;
pub use sink::Sink;
pub use steps::{advice_json, mistakes_json, reveal_text, step_json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// One record a line
    Line,
    /// Drawn grids
    Grid,
    /// JSON Lines
    Json,
    /// CSV with a header
    Csv,
}

/// Writes a message to standard error at once.
pub fn say(message: impl Display) {
    let mut line = String::new();
    push_message(&mut line, message);
    // With standard error gone there is nowhere left to complain.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Writes to standard output at once. If that fails the process ends: quietly for a closed pipe.
pub fn print(bytes: &[u8]) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => {
            say(format_args!("cannot write the output: {error}"));
            process::exit(Exit::Failure.code().into());
        }
    }
}

fn push_message(messages: &mut String, message: impl Display) {
    let start = messages.len();
    write!(messages, "sudoku: {message}").expect("writing to memory cannot fail");
    // A million warnings should not cost more than the solving, so plain text is not copied again.
    let is_plain = messages[start..].bytes().fold(true, |all, it| all & matches!(it, b' '..=b'~'));
    if !is_plain {
        let raw = messages.split_off(start);
        messages.push_str(&defuse(&raw));
    }
    messages.push('\n');
}

/// Spells out control characters, so that text from a file cannot drive the terminal.
pub fn defuse(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}
