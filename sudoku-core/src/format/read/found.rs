//! What a recogniser is told, and what it answers.

use crate::board::{Alphabet, Rules};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::fault::Fault;
use crate::format::lines::{Line, Lines, Pending};
use crate::format::options::Options;
use crate::format::record::Record;
use crate::format::variant::import::Imported;

/// What the reader yields.
pub type Item = Result<Record, ReadError>;

/// A record that has no line yet, or a fault that has no line and column.
pub type Reading<'t> = Result<Record, Fault<'t>>;

/// Looks at a line and perhaps at those after it, and moves past the ones that it takes.
///
/// It keeps no state: after [`Pending`], it is asked again from the same line.
pub type Recogniser = for<'t> fn(Line<'t>, &mut Lines<'t>, &Context) -> Outcome;

/// `None` if the line is not of the recogniser's kind.
pub type Outcome = Result<Option<Found>, Pending>;

pub enum Found {
    /// A line that only frames or heads a grid.
    Decoration,
    /// A line with no puzzle, which may be a title.
    Prose,
    /// A puzzle that has a line to itself.
    Line(Item),
    Grid(Item),
    Several(Vec<Found>),
    /// The records of a document, made one at a time.
    #[cfg(any(feature = "json", feature = "xml"))]
    Stream(Box<dyn Iterator<Item = Item> + Send + Sync>),
    /// A table's row or a JSON object.
    #[cfg(any(feature = "csv", feature = "json"))]
    Fields(Item),
    /// An error that leaves nothing to go on with.
    Fatal(ReadError),
}

/// The caller's options, and what the records so far say about the next.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub options: Options,
    /// The side of the last puzzle that had a line to itself.
    pub line_side: Option<usize>,
    /// The side of the last grid.
    pub grid_side: Option<usize>,
    /// No grid has come since the last line that was a record.
    pub follows_line: bool,
    /// The last puzzle on one line had a solution beside it.
    pub expects_solution: bool,
    /// A header, as in an `.sdk` file, has given the next grid rules.
    pub follows_rules: bool,
    /// The number of the line after the last record.
    pub after_record: u64,
}

impl Found {
    /// The record, if it is a single good one.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Line(item) | Self::Grid(item) => item.as_ref().ok(),
            #[cfg(any(feature = "csv", feature = "json"))]
            Self::Fields(item) => item.as_ref().ok(),
            _ => None,
        }
    }

    /// Whether it is a good row of a table, or a good JSON value.
    pub fn has_fields(&self) -> bool {
        self.record().is_some() && !matches!(self, Self::Line(_) | Self::Grid(_))
    }

    /// The puzzle of the lines from `first` on, if it is of a size that the caller takes.
    pub fn grid(first: Line<'_>, reading: Reading<'_>, options: &Options) -> Self {
        let item = reading.and_then(|record| of_allowed_size(record, options));
        let item = item.map_err(|fault| first.onward.error(fault));
        Self::Grid(item.map(|record| record.on_line(first.number)))
    }

    /// The puzzle of `line`, if it is of a size that the caller takes.
    pub fn line(line: Line<'_>, reading: Reading<'_>, options: &Options) -> Self {
        let item = reading.and_then(|record| of_allowed_size(record, options));
        Self::Line(
            item.map(|record| record.on_line(line.number)).map_err(|fault| line.error(fault)),
        )
    }
}

/// Whether `record` is a variant, or the caller will make it one.
pub fn has_rules(record: &Record, options: &Options) -> bool {
    options.has_rules || record.position().board().is_variant()
}

pub fn with_rules(item: Item, rules: &Rules) -> Item {
    item.and_then(|mut record| record.add_rules(rules).map(|()| record))
}

/// The record of a variant in another program's format.
pub fn imported(import: Imported) -> Reading<'static> {
    Ok(import?.finish(Alphabet::Standard)?)
}

/// `record`, unless the caller asks for another size.
pub fn of_allowed_size(record: Record, options: &Options) -> Reading<'static> {
    let shape = record.position().shape();
    match options.side.filter(|&side| side != shape.side()) {
        Some(side) => {
            let (found, expected) = (shape.cell_count(), side.saturating_mul(side));
            Err(ReadErrorKind::CellCount { found, expected }.into())
        }
        None => Ok(record),
    }
}
