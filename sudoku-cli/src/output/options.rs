//! The options that say how results look.

use clap::{Args, ColorChoice, ValueEnum};
use sudoku_core::Alphabet;

use crate::options::SymbolOptions;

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

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// How to write the results [default: grid for a lone puzzle on a terminal, otherwise line]
    #[arg(long, short)]
    pub format: Option<Format>,

    #[command(flatten)]
    pub look: LookOptions,
}

impl OutputOptions {
    pub fn alphabet(&self) -> Option<Alphabet> {
        self.look.symbols.alphabet()
    }
}

#[derive(Args, Clone, Default)]
pub struct LookOptions {
    #[command(flatten)]
    pub symbols: SymbolOptions,

    /// When to use colour; auto respects NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
}
