//! Which kind of file `print` writes, and where.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use super::{NUMBER, Print};
use crate::exit::Exit;
use crate::print::Destination;
use crate::streams::print;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum FileKind {
    Pdf,
    Svg,
    Png,
}

impl Print {
    /// Which kind of file is asked for, once the other options are known to suit it.
    pub(super) fn kind(&self) -> Result<FileKind> {
        let ending =
            self.output.extension().and_then(|it| FileKind::from_str(it.to_str()?, true).ok());
        let (name, default) = (self.output.display(), self.is_piped().then_some(FileKind::Svg));
        let kind = self
            .format
            .or(ending)
            .or(default)
            .with_context(|| format!("{name} must end in .pdf, .svg or .png"))?;
        ensure!(ending.is_none_or(|it| it == kind), "{name} does not end as --format says");
        let has_pages =
            self.paper.is_some() || self.per_page.is_some() || self.is_bound() || self.large_print;
        ensure!(
            kind == FileKind::Pdf || !has_pages,
            "a picture has no pages, so --paper, --per-page, --book, --sections and --large-print do \
             not apply"
        );
        ensure!(
            kind != FileKind::Pdf || !self.answer,
            "--answer is for pictures; a book has an answer key"
        );
        ensure!(
            kind != FileKind::Svg || self.font.is_none(),
            "an SVG is shown in its viewer's fonts, so --font does not apply"
        );
        let is_shown = self.is_piped() && io::stdout().is_terminal();
        ensure!(
            kind == FileKind::Svg || !is_shown,
            "a terminal cannot show this; send it to a file or a pipe"
        );
        Ok(kind)
    }

    fn is_piped(&self) -> bool {
        self.output.as_os_str() == "-"
    }

    /// The file for the puzzle with this number; none for standard output.
    pub(super) fn destination(&self, kind: FileKind, number: u64) -> Result<Option<Destination>> {
        if self.is_piped() {
            return Ok(None);
        }
        let numbered =
            self.output.to_str().map(|name| name.replace(NUMBER, &number.to_string()).into());
        let path =
            numbered.filter(|_| kind != FileKind::Pdf).unwrap_or_else(|| self.output.clone());
        self.input.refuse_overwriting(&path)?;
        Destination::new(&path).map(Some)
    }

    /// `earned` is the status with which the process ends if its pipe has been closed.
    pub(super) fn save(
        &self,
        kind: FileKind,
        number: u64,
        bytes: &[u8],
        earned: Exit,
    ) -> Result<()> {
        match self.destination(kind, number)? {
            Some(destination) => destination.replace(bytes)?,
            None => print(bytes, earned),
        }
        Ok(())
    }
}
