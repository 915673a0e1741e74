//! Reading the puzzles to print, and finding each one's level and answer.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use sudoku_core::{
    Alphabet, Board, KindLabel, LevelLabel, Puzzle, ReadError, Record, SolveError, Status,
};

use super::contents::Sections;
use super::item::{Item, Label};
use crate::exit::Exit;
use crate::input::{Batch, Entry, InputOptions, Place};
use crate::options::alphabet_for;
use crate::output::{OutputOptions, Page, Sink, Style};
use crate::pipeline;
use crate::work::WorkOptions;

/// A book is made in memory, and no binding holds so many.
const MOST_PUZZLES: usize = 20_000;
const BATCH: usize = 32;

pub struct Proofreader<'a> {
    /// The column with each record's own caption.
    pub caption: Option<&'a str>,
    pub sections: &'a Sections,
    pub alphabet: Option<Alphabet>,
    /// Says what becomes of the puzzle with this number, if it has no single solution.
    pub consequence: fn(u64) -> String,
    /// Rating takes most of the time, and a picture with no heading does not show the level.
    pub shows_level: bool,
    pub work: &'a WorkOptions,
}

impl Proofreader<'_> {
    /// Every record in order, and the exit status that they call for.
    pub fn read(&self, input: &InputOptions) -> Result<(Vec<Item>, Exit)> {
        let (mut batches, items) = (self.batches(input)?.into_iter(), Mutex::new(Vec::new()));
        // Only messages and the exit status go through the pages.
        let (sink, style) = (Sink::new(None), Style::new(&OutputOptions::default(), &[]));
        let fill = |batch: &mut Batch, _| batches.next().map(|next| *batch = next).is_some();
        let exit = pipeline::run(&sink, &style, self.work, fill, |batch, page| {
            let part = self.examine_batch(batch, page);
            items.lock().unwrap_or_else(PoisonError::into_inner).extend(part);
        });
        let mut items = items.into_inner().unwrap_or_else(PoisonError::into_inner);
        ensure!(items.iter().any(|it| it.puzzle.is_some()), "no puzzle");
        items.sort_by_key(|item| item.number);
        Ok((items, exit))
    }

    /// The whole input, before any slow work. A file that cannot be read ends the run, as there is
    /// no telling how many puzzles it held.
    fn batches(&self, input: &InputOptions) -> Result<Vec<Batch>> {
        let (mut source, mut batches, mut count) =
            (input.batches(self.alphabet, self.work)?, Vec::new(), 0);
        let mut batch = Batch::default();
        while source.fill(&mut batch, BATCH) {
            batch.opened()?;
            if let Some(error) =
                batch.items().find_map(|it| it.1.err().filter(|it| it.line().is_none()))
            {
                bail!("{}: {error}", batch.file);
            }
            count += batch.len();
            ensure!(count <= MOST_PUZZLES, "the input is over the limit of {MOST_PUZZLES} puzzles");
            batches.push(std::mem::take(&mut batch));
        }
        for (option, column) in
            [("--caption", self.caption), ("--sections", self.sections.column())]
        {
            let mut records = batches.iter().flat_map(|batch| &batch.records);
            if let Some(name) = column {
                ensure!(
                    records.any(|it| field(it, name).is_some()),
                    "{option}: no record has a {name:?}"
                );
            }
        }
        Ok(batches)
    }

    fn examine_batch(&self, batch: &Batch, page: &mut Page<'_>) -> Vec<Item> {
        let mut items = Vec::new();
        for (place, item) in batch.items() {
            if !page.begin_record(true) {
                return items;
            }
            items.push(match item {
                Ok(record) => self.examine(Entry { place, record }, page),
                Err(error) => bad_record(place, error, page),
            });
        }
        batch.warnings().for_each(|warning| page.say(warning));
        items
    }

    fn examine(&self, entry: Entry<'_>, page: &mut Page<'_>) -> Item {
        let Entry { place: Place { number, .. }, record } = entry;
        let alphabet = alphabet_for(record, self.alphabet.as_ref());
        let started = Instant::now();
        let (label, solution) = match self.solve(record) {
            Ok((label, solution)) => (label, Some(solution)),
            Err(error) => {
                let (status, error) = (Status::from(&error), error.in_alphabet(alphabet));
                page.say_of(entry, format_args!("{error}; {}", (self.consequence)(number)));
                page.raise(status);
                (status.into(), None)
            }
        };
        let own = |column: Option<&str>| field(record, column?).filter(|_| solution.is_some());
        let section = match self.sections {
            Sections::Kind if solution.is_some() => {
                Some(Label::Kind(KindLabel::new(record.clues(), alphabet)))
            }
            sections => own(sections.column()),
        };
        Item {
            number,
            level: if let Label::Level(level) = label { Some(level) } else { None },
            caption: own(self.caption).unwrap_or_else(|| label.clone()),
            section: section.unwrap_or(label),
            puzzle: Some(record.position().clone()),
            solution,
            alphabet,
            time_spent: started.elapsed(),
        }
    }

    fn solve(&self, record: &Record) -> Result<(Label, Board), SolveError> {
        let solver = self.work.solver();
        if !self.shows_level {
            return Ok((Label::Own(String::new()), solver.solve_unique(record)?));
        }
        let (level, solution) = LevelLabel::with_solution(record, solver, &self.work.budget())?;
        Ok((Label::Level(level), solution))
    }
}

/// The text of a record's `column`, on one line, if it has any.
fn field(record: &Record, column: &str) -> Option<Label> {
    let (_, text) = record.meta().find(|it| column.eq_ignore_ascii_case(it.0))?;
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    (!line.is_empty()).then_some(Label::Own(line))
}

fn bad_record(
    Place { number, file, .. }: Place<'_>,
    error: &ReadError,
    page: &mut Page<'_>,
) -> Item {
    let status = Status::from(error);
    page.say(format_args!("{file}: {error}"));
    page.raise(status);
    let (caption, section) = (status.into(), status.into());
    Item {
        number,
        caption,
        section,
        level: None,
        puzzle: None,
        solution: None,
        alphabet: Alphabet::Standard,
        time_spent: Duration::ZERO,
    }
}
