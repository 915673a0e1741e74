//! The formats that `convert` writes.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use sudoku_core::TextFormat;

use crate::output::Format;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Text(TextFormat),
    Json,
    Csv,
}

impl Target {
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let texts = TextFormat::ALL.iter().map(|it| (it.name(), it.summary()));
        let records = [
            ("json", "JSON Lines, with everything that was read"),
            ("csv", "CSV with a header, with everything that was read"),
        ];
        let values = texts.chain(records).map(|(name, help)| PossibleValue::new(name).help(help));
        PossibleValuesParser::new(values).try_map(|name| match &*name {
            "json" => Ok(Self::Json),
            "csv" => Ok(Self::Csv),
            _ => name.parse().map(Self::Text),
        })
    }

    /// The format in which bad records are written.
    pub fn page_format(self) -> Format {
        match self {
            Self::Text(text) if text.is_one_line() => Format::Line,
            Self::Text(_) => Format::Grid,
            Self::Json => Format::Json,
            Self::Csv => Format::Csv,
        }
    }
}
