//! Tables with a header: CSV, TSV and the like.

#[cfg(feature = "csv")]
mod rows;

#[cfg(feature = "csv")]
pub use rows::Table;
#[cfg(not(feature = "csv"))]
pub use without_parser::Table;

use super::grid::split::{is_rule, split};
use super::names::{is_puzzle_name, is_puzzle_sized};

/// The separator of a table, if `header` is the header of one whose first row is `row`.
pub fn separator(header: &str, row: &str) -> Option<u8> {
    let mut used = b"\t;,|".iter().copied().filter(|it| header.as_bytes().contains(it));
    used.find(|&separator| is_header(header, row, separator))
}

fn is_header(header: &str, row: &str, separator: u8) -> bool {
    let (names, fields) = (|| outline(header, separator), || outline(row, separator));
    let (width, count) = (names().count(), fields().count());
    if width < 2 || (count < 2 && !row.starts_with('"')) {
        return false;
    }
    let has_names = names().filter(|name| !name.is_empty()).count() >= 2;
    match (names().any(is_puzzle_name), fields().any(is_puzzle_sized)) {
        (true, true) => true,
        (false, true) => has_names && (width..=width + 1).contains(&count),
        // The first row may have lost its puzzle, or the header may be a title above a grid.
        (true, false) => {
            has_names
                && (count >= width || row.contains('"'))
                && !fields().any(is_puzzle_name)
                && !is_rule(row)
                && fields().any(|field| !field.is_empty())
                && !split(row).is_row(None)
        }
        (false, false) => false,
    }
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
