//! Writing to standard output and standard error.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::process;

use crate::exit::Exit;

/// Writes a message to standard error at once.
pub fn say(message: impl Display) {
    let mut line = String::new();
    push_message(&mut line, message);
    say_all(&line);
}

/// Writes what [`push_message`] has gathered.
fn say_all(messages: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = io::stderr().write_all(messages.as_bytes());
}

/// Writes to standard output at once. If that fails the process ends: for a closed pipe quietly,
/// with the status that it has `earned` so far.
pub fn print(bytes: &[u8], earned: Exit) {
    print_and_say(bytes, "", earned);
}

/// The same, and then `messages`. They are written even after a failure, as they explain the status.
pub fn print_and_say(bytes: &[u8], messages: &str, earned: Exit) {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
    say_all(messages);
    let exit = match written {
        Ok(()) => return,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => earned,
        Err(error) => {
            say(format_args!("cannot write the output: {error}"));
            Exit::Failure
        }
    };
    process::exit(exit.code().into());
}

/// Adds a line for standard error to `messages`.
pub fn push_message(messages: &mut String, message: impl Display) {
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
