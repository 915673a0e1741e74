//! Telling a file from a typed puzzle, and opening either.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use sudoku_core::Position;

use crate::output::say;

pub type Stream = Box<dyn Read + Send>;

pub enum Source {
    Stdin,
    File(PathBuf),
    Typed(String),
}

/// How soon a source's next bytes come.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// At once: a file or an argument.
    Stored,
    /// When another program writes them.
    Piped,
    /// When someone types them.
    Typed,
}

impl Source {
    pub fn named(argument: OsString) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if !Path::new(text).exists() && is_meant_as_puzzle(text) => {
                Self::Typed(text.strip_prefix(" -").map_or(text.into(), |rest| format!("-{rest}")))
            }
            _ => Self::File(argument.into()),
        }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::File(path) => path.display().to_string(),
            Self::Typed(_) => "<argument>".into(),
        }
    }

    pub fn open(self) -> io::Result<(Stream, Pace)> {
        let pace_of = |stored| if stored { Pace::Stored } else { Pace::Piped };
        Ok(match self {
            Self::Stdin if io::stdin().is_terminal() => {
                say("waiting for a puzzle: type or paste a line or a grid, and end with Ctrl-D");
                (Box::new(io::stdin()), Pace::Typed)
            }
            Self::Stdin => (Box::new(io::stdin()), pace_of(Path::new("/dev/stdin").is_file())),
            Self::File(path) => (Box::new(File::open(&path)?), pace_of(path.is_file())),
            Self::Typed(text) => (Box::new(Cursor::new(text)), Pace::Stored),
        })
    }
}

/// A damaged puzzle should be reported as one, and not as a missing file.
fn is_meant_as_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|c| c.is_ascii_digit() || "._-*".contains(*c)).count();
    let has_extension = Path::new(text).extension().is_some_and(|extension| {
        extension.len() > 1 && extension.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
    });
    text.contains('\n')
        || text.contains("://")
        || text.parse::<Position>().is_ok()
        || (cells >= 15 && 2 * cells > text.len() && !has_extension && !text.contains('/'))
}

/// Keeps a typed puzzle that starts with a `-` blank from being taken for an option.
pub fn shield_dashes(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if text.starts_with('-') && text.len() >= 16 && is_dashed_line(text) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}

fn is_dashed_line(text: &str) -> bool {
    text.chars().all(|c| c == '-' || c.is_ascii_digit() || c.is_ascii_uppercase())
}
