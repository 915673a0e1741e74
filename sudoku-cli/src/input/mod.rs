//! Where puzzles come from: files, standard input and arguments, read in batches.

mod argument;
mod batch;
mod overwrite;
mod rules_file;
mod source;
mod terminal;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use sudoku_core::request::ReadRequest;
use sudoku_core::{Alphabet, InputFormat, Rules};

use crate::options::{ShapeOptions, one_of};
use crate::work::WorkOptions;
pub use argument::shield_dashes;
pub use batch::{Batch, Batches, Entry, Place};
pub use overwrite::refuse_streams;
pub use rules_file::read_rules_to_make;
pub use source::{Source, read_small_file};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Input")]
pub struct InputOptions {
    /// Files, - for standard input, or puzzles typed out [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,

    #[command(flatten)]
    shape: ShapeOptions,

    /// Read the input as this kind, instead of recognising it
    #[arg(long, value_name = "KIND", value_parser = one_of(InputFormat::ALL, InputFormat::name))]
    input_format: Option<InputFormat>,

    /// Read boards over 9x9 in these symbols and no others
    #[arg(long, value_name = "NAME", value_parser = one_of(Alphabet::ALL, Alphabet::name))]
    input_alphabet: Option<Alphabet>,

    /// Add variant rules to every puzzle, separated by commas: diagonal, windoku, disjoint-groups,
    /// anti-knight, anti-king, non-consecutive, samurai, or any others in the text of rules=
    #[arg(long, value_name = "RULES")]
    rules: Option<Rules>,

    /// Also add the rules in this file: one a line, as in "cage 15 r1c1 r1c2", with # for comments
    #[arg(long, value_name = "FILE")]
    rules_file: Option<PathBuf>,

    /// Answer a link by its typed rules, even if another must be in its prose or drawings
    #[arg(long)]
    typed_rules_only: bool,

    #[arg(skip)]
    joins_clipboard: bool,
}

impl InputOptions {
    /// The records of every input in turn. `alphabet` is that of the output. The input is read in it
    /// if it is from `--symbols`, and otherwise where the input fits several alphabets.
    pub fn batches(&self, alphabet: Option<Alphabet>, work: &WorkOptions) -> Result<Batches> {
        argument::refuse_split_puzzle(&self.inputs)?;
        // Appended to its own input, a command would read what it wrote, without end.
        refuse_streams(&self.all_that_is_read())?;
        let request = ReadRequest {
            size: self.shape.size()?,
            format: self.input_format,
            alphabet: self.input_alphabet.or(alphabet.filter(|it| it.symbols().is_some())),
            rules: self.added_rules()?,
            typed_rules_only: self.typed_rules_only,
        };
        let (joins_clipboard, work) = (self.joins_clipboard, work.clone());
        let make_reader = move |stream| {
            let work = work.clone();
            let reader = request.reader(stream).budget(move || work.budget());
            let reader = if joins_clipboard { reader.join_clipboard_grids() } else { reader };
            match alphabet {
                Some(alphabet) if request.alphabet.is_none() => reader.prefer_alphabet(alphabet),
                _ => reader,
            }
        };
        Ok(Batches::new(self.sources(), Box::new(make_reader)))
    }

    /// The same input for a command that wants games, which reads the grids that Simple Sudoku
    /// copies one under another as a single game.
    pub fn of_games(&self) -> Self {
        Self { joins_clipboard: true, ..self.clone() }
    }

    /// Refuses to let `path` be written if it is one of the inputs.
    #[cfg(feature = "print")]
    pub fn refuse_overwriting(&self, path: &std::path::Path) -> Result<()> {
        overwrite::refuse(&self.all_that_is_read(), [source::file_at(path)])
    }

    /// For a command that was given no input and reads none, so that these options would have no effect.
    pub fn refuse_if_set(&self) -> Result<()> {
        let has_rules = self.rules.is_some() || self.rules_file.is_some();
        ensure!(!has_rules, "--rules and --rules-file add to a puzzle; name one, or a file");
        let says_how_to_read = self.shape.is_set()
            || self.input_format.is_some()
            || self.input_alphabet.is_some()
            || self.typed_rules_only;
        ensure!(
            !says_how_to_read,
            "--size, --box and the other input options say how to read a puzzle; name one, or a file"
        );
        Ok(())
    }

    fn added_rules(&self) -> Result<Rules> {
        let listed = self.rules_file.as_deref().map(rules_file::read_rules).transpose()?;
        Ok(self.rules.iter().chain(&listed).flatten().cloned().collect())
    }

    fn all_that_is_read(&self) -> Vec<Source> {
        self.sources().into_iter().chain(self.rules_file.clone().map(Source::File)).collect()
    }

    fn sources(&self) -> Vec<Source> {
        match self.inputs[..] {
            [] => vec![Source::Stdin],
            _ => self.inputs.iter().cloned().map(Source::named).collect(),
        }
    }
}
