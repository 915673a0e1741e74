//! How the records of one run are written.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use sudoku_core::{Alphabet, CsvTable, Language};

use super::options::{Format, OutputOptions};
use super::palette::Palette;
use crate::input::Batch;

pub struct Style {
    format: Option<Format>,
    is_terminal: bool,
    pub(super) alphabet: Option<Alphabet>,
    pub(super) language: Language,
    pub(super) palette: Palette,
    columns: &'static [&'static str],
    table: OnceLock<CsvTable>,
}

impl Style {
    /// `columns` are the command's own fields that CSV has.
    pub fn new(options: &OutputOptions, columns: &'static [&'static str]) -> Self {
        Self {
            format: options.format,
            is_terminal: io::stdout().is_terminal(),
            alphabet: options.alphabet(),
            language: Language::ENGLISH,
            palette: Palette::new(options.look.color),
            columns,
            table: OnceLock::new(),
        }
    }

    /// Has the reports speak `language`, if there is one.
    pub fn language(self, language: Option<Language>) -> Self {
        Self { language: language.unwrap_or_default(), ..self }
    }

    /// The first record of the input fixes the `meta.` columns.
    pub fn note_first_record(&self, batch: &Batch) {
        if let Some((_, first)) = batch.items().next() {
            let names = first.into_iter().flat_map(|record| record.meta().map(|(name, _)| name));
            self.table.get_or_init(|| CsvTable::for_input(self.columns, names));
        }
    }

    pub(super) fn format(&self, is_lone: bool) -> Format {
        self.format.unwrap_or(if is_lone && self.is_terminal { Format::Grid } else { Format::Line })
    }

    pub(super) fn table(&self) -> &CsvTable {
        self.table.get_or_init(|| CsvTable::new(self.columns))
    }
}
