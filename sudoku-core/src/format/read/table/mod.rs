//! Tables with a header: CSV, TSV and the like.

#[cfg(feature = "csv")]
mod rows;

#[cfg(feature = "csv")]
pub use rows::Table;
#[cfg(not(feature = "csv"))]
pub use without_parser::Table;

use super::names::{is_puzzle_name, is_puzzle_sized};

/// The separator of a table, if `header` is the header of one whose first row is `row`.
pub fn separator(header: &str, row: &str) -> Option<u8> {
    [b'\t', b';', b',', b'|'].into_iter().filter(|it| header.as_bytes().contains(it)).find(
        |&separator| {
            let names = || outline(header, separator);
            let (width, fields) = (names().count(), outline(row, separator).count());
            let has_puzzle = outline(row, separator).any(is_puzzle_sized);
            let is_wide_enough = fields >= width || row.contains('"');
            let has_names = names().filter(|name| !name.is_empty()).count() >= 2;
            let fits = if names().any(is_puzzle_name) {
                let is_header_too = outline(row, separator).any(is_puzzle_name);
                has_puzzle || (has_names && is_wide_enough && !is_header_too)
            } else {
                has_names && has_puzzle && (width..=width + 1).contains(&fields)
            };
            fits && width >= 2 && (fields >= 2 || row.starts_with('"'))
        },
    )
}

/// The fields of a line, roughly: enough to recognise a table, not to read one.
fn outline(line: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |character| {
        is_quoted ^= character == '"';
        character == char::from(separator) && !is_quoted
    };
    line.split(ends_field).map(|field| field.trim_matches([' ', '"', '\u{FEFF}']))
}

#[cfg(not(feature = "csv"))]
mod without_parser {
    use crate::format::options::Options;
    use crate::format::read::clean::Line;
    use crate::format::read::output::Output;
    use crate::{ReadError, ReadErrorKind};

    /// There can be no table.
    pub enum Table {}

    impl Table {
        pub fn new(header: &Line<'_>, _: u8) -> Result<Self, ReadError> {
            Err(header.error(ReadErrorKind::FeatureOff { format: "CSV", feature: "csv" }))
        }

        pub fn is_within_row(&self) -> bool {
            match *self {}
        }

        pub fn push(&mut self, _: &Line<'_>, _: &Options, _: &mut Output) -> bool {
            match *self {}
        }

        pub fn end(self) -> Option<ReadError> {
            match self {}
        }
    }
}
