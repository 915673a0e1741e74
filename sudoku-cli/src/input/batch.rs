//! Gathering records into batches, without ever waiting to fill one.

use std::sync::Arc;
use std::{io, vec};

use anyhow::{Result, bail};
use sudoku_core::{ReadError, Reader, Record};

use super::source::{Pace, Source, Stream};

/// A batch ends once it holds this many bytes of ids and notes, however few its records.
const MOST_META: usize = 1 << 20;

/// Which record of which input.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// Counted from 1, across all inputs.
    pub number: u64,
    /// How many good records of its batch come before it.
    pub index: usize,
    pub file: &'a str,
}

/// A record that was read.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub place: Place<'a>,
    pub record: &'a Record,
}

/// Consecutive records of one input.
#[derive(Default)]
pub struct Batch {
    /// The good ones, side by side, as the solver takes them.
    pub records: Vec<Record>,
    /// The bad ones, each with the number of good ones before it.
    errors: Vec<(usize, ReadError)>,
    pub file: Arc<str>,
    first_number: u64,
    cannot_open: Option<io::Error>,
    warnings: Vec<String>,
    /// Whether it is a puzzle on its own, which a terminal shows as a grid.
    pub is_lone: bool,
}

impl Batch {
    /// Every record, good or bad, in order.
    #[inline]
    pub fn items(&self) -> impl Iterator<Item = (Place<'_>, Result<&Record, &ReadError>)> {
        let (mut good, mut errors) = (0, self.errors.iter().peekable());
        (self.first_number..).map_while(move |number| {
            let item = match errors.next_if(|(before, _)| *before == good) {
                Some((_, error)) => Err(error),
                None => Ok(self.records.get(good)?),
            };
            let place = Place { number, index: good, file: &self.file };
            good += usize::from(item.is_ok());
            Some((place, item))
        })
    }

    pub fn len(&self) -> usize {
        self.records.len() + self.errors.len()
    }

    /// Fails if its input could not be opened.
    pub fn opened(&self) -> Result<()> {
        self.cannot_open.as_ref().map_or(Ok(()), |error| bail!("{}: {error}", self.file))
    }

    /// The reader's warnings, as messages.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().map(|warning| format!("{}: warning: {warning}", self.file))
    }

    /// Keeps the first `at` records, good or bad, and gives the rest with the warnings.
    pub fn split_off(&mut self, at: usize) -> Self {
        let good = self.items().take(at).filter(|(_, item)| item.is_ok()).count();
        let errors = self.errors.drain(at - good..);
        Self {
            records: self.records.split_off(good),
            errors: errors.map(|(before, error)| (before - good, error)).collect(),
            file: self.file.clone(),
            first_number: self.first_number + at as u64,
            warnings: std::mem::take(&mut self.warnings),
            ..Self::default()
        }
    }
}

type MakeReader = Box<dyn Fn(Stream) -> Reader<Stream> + Send>;

pub struct Batches {
    sources: vec::IntoIter<Source>,
    make_reader: MakeReader,
    current: Option<(Reader<Stream>, Pace)>,
    file: Arc<str>,
    next_number: u64,
}

impl Batches {
    pub(super) fn new(sources: Vec<Source>, make_reader: MakeReader) -> Self {
        let sources = sources.into_iter();
        Self { sources, make_reader, current: None, file: Arc::default(), next_number: 1 }
    }

    /// Replaces `batch` with up to `most` records: as many as have arrived. False after the last.
    pub fn fill(&mut self, batch: &mut Batch, most: usize) -> bool {
        *batch = Batch { records: std::mem::take(&mut batch.records), ..Batch::default() };
        if self.current.is_none() {
            let Some(source) = self.sources.next() else {
                batch.records.clear();
                return false;
            };
            self.file = source.name().into();
            match source.open() {
                Ok((stream, pace)) => {
                    let reader = (self.make_reader)(stream);
                    let reader = if pace == Pace::Typed { reader.interactive() } else { reader };
                    self.current = Some((reader, pace));
                }
                Err(error) => batch.cannot_open = Some(error),
            }
        }
        (batch.file, batch.first_number) = (self.file.clone(), self.next_number);
        let good = self.read_into(batch, most);
        batch.records.truncate(good);
        self.next_number += batch.len() as u64;
        true
    }

    /// Writes over the batch's old records, and says how many are new. If those were all freed
    /// first, the allocator could give their memory back to the system, and fault it in again.
    fn read_into(&mut self, batch: &mut Batch, most: usize) -> usize {
        let Some((reader, pace)) = &mut self.current else { return 0 };
        let (mut ended, mut good, mut meta) = (false, 0, 0);
        while !ended && good + batch.errors.len() < most && meta < MOST_META {
            if *pace != Pace::Stored && good + batch.errors.len() > 0 && !reader.is_ready() {
                break;
            }
            match reader.next() {
                Some(Ok(record)) => {
                    meta +=
                        record.meta().map(|(name, text)| name.len() + text.len()).sum::<usize>();
                    match batch.records.get_mut(good) {
                        Some(old) => *old = record,
                        None => batch.records.push(record),
                    }
                    good += 1;
                }
                Some(Err(error)) => batch.errors.push((good, error)),
                None => ended = true,
            }
        }
        let may_be_all = batch.first_number == 1 && self.sources.len() == 0;
        batch.is_lone = good + batch.errors.len() == 1 && (may_be_all || *pace == Pace::Typed);
        batch.warnings.extend(reader.take_warnings().iter().map(ToString::to_string));
        if ended {
            self.current = None;
        }
        good
    }
}
