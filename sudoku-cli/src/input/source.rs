//! Opening an input: a file, standard input or a typed puzzle.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use same_file::Handle;

use super::argument::typed_puzzle;
use super::terminal::Terminal;
use crate::streams::say;

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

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
        if argument == "-" {
            return Self::Stdin;
        }
        typed_puzzle(&argument).map_or_else(|| Self::File(argument.into()), Self::Typed)
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::File(path) => path.display().to_string(),
            Self::Typed(_) => "<argument>".into(),
        }
    }

    /// The regular file behind it, if there is one.
    pub fn file(&self) -> Option<Handle> {
        match self {
            Self::Stdin => regular_file(Handle::stdin()),
            Self::File(path) => file_at(path),
            Self::Typed(_) => None,
        }
    }

    pub fn open(self) -> io::Result<(Stream, Pace)> {
        let pace_of = |stored| if stored { Pace::Stored } else { Pace::Piped };
        Ok(match self {
            Self::Stdin if io::stdin().is_terminal() => {
                say(format_args!(
                    "waiting for a puzzle: type or paste a line or a grid, and end with {END_OF_INPUT}"
                ));
                (Box::new(Terminal::new()), Pace::Typed)
            }
            Self::Stdin => (Box::new(io::stdin()), pace_of(self.file().is_some())),
            Self::File(path) => (Box::new(File::open(&path)?), pace_of(path.is_file())),
            Self::Typed(text) => (Box::new(Cursor::new(text)), Pace::Stored),
        })
    }
}

/// The text of a file that an option names, such as a mask or some settings.
pub fn read_small_file(path: &Path) -> io::Result<String> {
    const MOST_BYTES: u64 = 1 << 20;
    let mut bytes = Vec::new();
    if File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(io::Error::other("it is over the limit of 1 MiB"));
    }
    io::read_to_string(DecodeReaderBytesBuilder::new().strip_bom(true).build(&bytes[..]))
}

pub fn regular_file(handle: io::Result<Handle>) -> Option<Handle> {
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|it| it.is_file()))
}

/// Nothing else is opened, since opening a named pipe would disturb its writer.
pub fn file_at(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
