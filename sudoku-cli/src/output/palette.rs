//! The terminal's colours.

use std::fmt::{self, Display};
use std::io;

use anstream::AutoStream;
use clap::ColorChoice;
use sudoku_core::Decoration;

/// What a colour means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// A digit that was found, or a good answer.
    Found,
    /// A conflict, a mistake, or a candidate that goes.
    Wrong,
    /// What to look at.
    Focus,
}

/// Colours, or nothing where they are turned off.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    enabled: bool,
}

impl Palette {
    pub fn new(choice: ColorChoice) -> Self {
        let enabled = match choice {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                AutoStream::auto(io::stdout()).current_choice() == anstream::ColorChoice::AlwaysAnsi
            }
        };
        Self { enabled }
    }

    /// For a cell or candidate of a drawn grid. Add a marker where the meaning must not be lost.
    pub fn decoration(self, ink: Ink) -> Decoration<'static> {
        let (on, off) = self.escapes(ink);
        Decoration::NONE.around(on, off)
    }

    pub fn paint(self, ink: Ink, text: impl Display) -> impl Display {
        let (on, off) = self.escapes(ink);
        fmt::from_fn(move |f| write!(f, "{on}{text}{off}"))
    }

    const fn escapes(self, ink: Ink) -> (&'static str, &'static str) {
        let on = match ink {
            Ink::Found => "\x1b[1;32m",
            Ink::Wrong => "\x1b[1;31m",
            Ink::Focus => "\x1b[1;33m",
        };
        if self.enabled { (on, "\x1b[0m") } else { ("", "") }
    }
}
