//! Reading a data set quickly, by expecting each record to look like the one before.
//!
//! A *template* is the text of a 9x9 record with holes for what varies. It is made from a record
//! that a recogniser has read, and is trusted once it has foretold the next. From then on, text that
//! fits it needs no recogniser. A hole takes only what could not change a recogniser's reading.

mod frame;
mod row;

pub use frame::Frame;
pub use row::{NamedText, RowTemplate};

use super::found::Found;
use crate::format::lines::Lines;
use crate::format::record::Record;

pub enum Template {
    Row(RowTemplate),
    Frame(Box<Frame>),
}

/// A record that fits a template, and how much text it takes.
pub struct Fit {
    pub record: Record,
    pub bytes: usize,
    pub lines: u64,
}

impl Template {
    /// The record at the front of `text`, which starts with line `number`.
    #[inline]
    pub fn read(&mut self, text: &[u8], number: u64) -> Option<Fit> {
        match self {
            Self::Row(row) => row.read(text, number),
            Self::Frame(frame) => frame.read(text, number),
        }
    }
}

#[derive(Default)]
pub struct Templates {
    pub trusted: Option<Template>,
    /// One that is on trial, and the record that it has foretold.
    trial: Option<(Template, Record)>,
    /// How many good records in a row the recognisers have read.
    streak: u64,
    /// How many items there had been once the last of those was read.
    streak_end: u64,
}

impl Templates {
    /// Learns from what a recogniser has `found` after `count` items, with `rest` still to read.
    /// `make` gives its template.
    pub fn note(
        &mut self,
        found: &Found,
        count: u64,
        rest: Lines<'_>,
        make: impl FnOnce() -> Option<Template>,
    ) {
        // A table's row or a JSON object leaves the next lines' meaning alone. Anything else
        // may change it.
        if !(found.has_fields() && matches!(self.trusted, Some(Template::Row(_)))) {
            self.trusted = None;
        }
        let Some(record) = found.record() else { return };
        self.streak = if self.streak_end == count { self.streak + 1 } else { 1 };
        self.streak_end = count + 1;
        if let Some((template, _)) = self.trial.take().filter(|(_, foretold)| foretold == record) {
            self.trusted = Some(template);
        } else if self.streak > 1 && self.streak.is_power_of_two() {
            // Trials come ever more seldom, so that a file with no regular form is not slowed.
            self.trial = make().and_then(|mut template| {
                let foretold = template.read(rest.raw.as_bytes(), rest.number)?.record;
                Some((template, foretold))
            });
        }
    }
}
