//! Making the puzzles of a run on all cores, and writing them.

use sudoku_core::{
    Budget, Decoration, GenerateError, GenerateReport, Generated, Generator, Level, Logic,
    PencilMarkText, Position, Shape, SukakuText, Symmetry,
};

use super::Generate;
use super::repeats::Repeats;
use crate::exit::Exit;
use crate::output::{Format, Page, Sink, Style};
use crate::pipeline::{self, Records};

const COLUMNS: [&str; 20] = [
    "record",
    "puzzle",
    "box",
    "status",
    "solution",
    "rating",
    "pearl",
    "diamond",
    "difficulty",
    "technique",
    "effort",
    "clues",
    "seed",
    "index",
    "rules",
    "symbols",
    "word",
    "minutes",
    "position",
    "candidates",
];

impl Generate {
    pub(super) fn make_all(&self, generator: &Generator, seed: u64) -> Exit {
        let mut made = 0;
        let next_slice = |slice: &mut Slice, most: usize| {
            let count = (self.count - made).min(most as u64);
            *slice = Slice { start: self.start.wrapping_add(made), count: count as usize };
            made += count;
            count > 0
        };
        let (sink, style) = (Sink::new(Some(self.count)), Style::new(&self.output, &COLUMNS));
        let budget = || self.work.budget().cancel_with(sink.ended());
        let repeats = Repeats::default();
        let exit = pipeline::run(&sink, &style, &self.work, next_slice, |slice, page| {
            let write = |made: Generated, budget: &Budget, page: &mut Page<'_>| {
                repeats.note(&made.puzzle);
                self.write(made, seed, budget, page);
            };
            match self.make(generator, slice, budget, write, page) {
                Ok(()) => {}
                Err(error @ GenerateError::GaveUp { .. }) => {
                    page.say(format_args!("{error}; {}", self.what_to_relax()));
                    page.end_run(Exit::OutOfBudget);
                }
                Err(error) => {
                    page.say(error);
                    page.end_run(Exit::Failure);
                }
            }
        });
        repeats.report();
        exit
    }

    /// Makes and writes the puzzles of `slice`. Each call of `budget` starts a new `--timeout`.
    fn make(
        &self,
        generator: &Generator,
        slice: &Slice,
        budget: impl Fn() -> Budget,
        write: impl Fn(Generated, &Budget, &mut Page<'_>),
        page: &mut Page<'_>,
    ) -> Result<(), GenerateError> {
        page.set_lone(self.count == 1);
        // Puzzles can share a generator's set-up, unless each needs a deadline of its own.
        let sharing = if self.work.timeout.is_some() { 1 } else { slice.count };
        for offset in (0..slice.count).step_by(sharing) {
            let budget = budget();
            let run = generator.clone().budget(budget.clone());
            let mut puzzles = run.iter_from(slice.start + offset as u64)?.take(sharing);
            for _ in 0..sharing {
                let Some(made) = page.begin_record(true).then(|| puzzles.next()).flatten() else {
                    return Ok(());
                };
                write(made?, &budget, page);
            }
        }
        Ok(())
    }

    fn write(&self, made: Generated, seed: u64, budget: &Budget, page: &mut Page<'_>) {
        if made.index == self.start {
            page.header();
        }
        if made.alphabet.symbols().is_some() {
            page.set_alphabet(made.alphabet);
        }
        let marks = made.practice.as_ref().map(Position::candidates);
        match (page.format(), marks) {
            (Format::Line, None) => page.line(&made.puzzle),
            (Format::Grid, None) => page.grid(&made.puzzle, |_| Decoration::NONE),
            (Format::Line, Some(marks)) if marks.shape() == Shape::CLASSIC => {
                page.text(SukakuText::new(&marks, page.alphabet()));
            }
            (Format::Line | Format::Grid, Some(marks)) => {
                page.text(format_args!("{}\n", PencilMarkText::new(&marks, page.alphabet())));
            }
            (Format::Json | Format::Csv, _) => {
                let report = GenerateReport::new(&Logic::new().budget(budget.clone()), made, seed);
                page.put(&report.alphabet(page.alphabet()));
            }
        }
    }

    fn what_to_relax(&self) -> String {
        let raise = format!("raise {}", self.work.limits().join(" or "));
        let kinds: usize = self.rules.iter().map(|it| it.variants.len()).sum();
        let advice = [
            (self.clues.is_some(), "widen --clues"),
            (self.rating.is_some(), "widen --rating"),
            (self.effort.is_some(), "widen --effort"),
            (self.minutes.is_some(), "widen --minutes"),
            (self.mask.is_some(), "add cells to --mask"),
            (self.techniques.is_some(), "allow more --techniques"),
            (kinds > 1 || self.rules.iter().any(|it| !it.fixed.is_empty()), "drop one of --rules"),
            (!self.require.is_empty(), "drop --require"),
            (self.minimal, "drop --minimal"),
            (self.symmetry != Symmetry::None, "drop --symmetry"),
            (self.difficulty.iter().any(|&it| it != Level::Any), "change --difficulty"),
            (true, &raise),
        ];
        let advice: Vec<_> = advice.iter().filter(|(applies, _)| *applies).map(|it| it.1).collect();
        advice.join(", or ")
    }
}

/// Consecutive puzzles of a run.
#[derive(Default)]
struct Slice {
    start: u64,
    count: usize,
}

impl Records for Slice {
    fn count(&self) -> usize {
        self.count
    }

    fn is_lone(&self) -> bool {
        self.count == 1
    }

    fn split_off(&mut self, at: usize) -> Self {
        let count = std::mem::replace(&mut self.count, at) - at;
        Self { start: self.start + at as u64, count }
    }
}
