//! `sudoku hint`.

use std::ffi::{OsStr, OsString};

use anyhow::{Context, Result, bail};
use clap::Args;
use sudoku_core::request::{HintKind, parse_detail};
use sudoku_core::{
    Advice, Board, CandidatePicture, Decoration, Detail, HintReport, Logic, Message, MistakeKind,
    Passage, PencilMarkText, Puzzle, Status,
};

use super::logic_options::LogicOptions;
use crate::exit::Exit;
use crate::input::{Batch, Entry, InputOptions};
use crate::language::LanguageOption;
use crate::output::{Format, Ink, OutputOptions, Page, Style, row_of};
use crate::pipeline;
use crate::work::WorkOptions;

/// Show the next step from a position, or the mistake in it
///
/// Mistakes come first, and exit with 1. Otherwise the hint leads to something that you can write
/// down: a digit or, if you keep pencil marks, a mark to remove.
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku hint --detail 1 game.sdk
  sudoku hint --next --language de killer.txt
  sudoku hint --method players --all game.sdk
  sudoku hint --givens puzzle.txt so-far.txt")]
pub struct Hint {
    /// How much to give away: 1 where to look, 2 which technique, 3 the full reason
    #[arg(long, short, value_name = "1|2|3", default_value = "3", value_parser = parse_detail)]
    detail: Detail,

    /// The puzzle as it was set, as a file or typed out, so that wrong entries can be found
    #[arg(long, value_name = "PUZZLE")]
    givens: Option<OsString>,

    /// Also show each cell's candidates; with --all, draw each step
    #[arg(long)]
    candidates: bool,

    /// Give only the step that matters now, with the routine before it in a line, and the pencil
    /// marks to write down
    #[arg(long)]
    next: bool,

    /// List every step that can be taken now, easiest first
    #[arg(long)]
    all: bool,

    /// Take pencil marks as notes, such as a digit's two places in a box, and not as all that a
    /// cell can hold
    #[arg(long)]
    partial_marks: bool,

    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    logic: LogicOptions,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

impl Hint {
    pub fn run(self) -> Result<Exit> {
        let kind = HintKind::new(self.all, self.next, self.partial_marks)?;
        let logic = self.logic.logic(self.next)?.partial_marks(self.partial_marks);
        let givens = self
            .givens
            .as_deref()
            .map(|it| self.read_givens(it).context("--givens"))
            .transpose()?;
        let batches = self.input.of_games().batches(self.output.alphabet(), &self.work)?;
        let style =
            Style::new(&self.output, &["technique", "explanation"]).language(self.language.read()?);
        Ok(pipeline::answer_input(batches, &style, &self.work, |batch, page| {
            page.for_each(batch, |entry, page| {
                self.answer(kind, &logic, entry, givens.as_ref(), page)
            });
        }))
    }

    /// The givens are read just as the input is.
    fn read_givens(&self, source: &OsStr) -> Result<Board> {
        let mut input = self.input.of_games();
        input.inputs = vec![source.into()];
        let mut batch = Batch::default();
        input.batches(self.output.alphabet(), &self.work)?.fill(&mut batch, 2);
        batch.opened()?;
        match batch.items().map(|(_, item)| item).collect::<Vec<_>>()[..] {
            [Ok(record)] => Ok(record.clues().clone()),
            [Err(error), ..] => bail!("{}: {error}", batch.file),
            _ => bail!("{}: expected exactly one puzzle", batch.file),
        }
    }

    fn answer(
        &self,
        kind: HintKind,
        logic: &Logic,
        entry: Entry<'_>,
        givens: Option<&Board>,
        page: &mut Page<'_>,
    ) {
        let subject = match givens.map(|it| entry.record.position().with_givens(it.clone())) {
            None => page.subject(entry),
            Some(Ok(position)) => page.subject(entry).position(position),
            Some(Err(error)) => {
                return page.refuse(entry, format_args!("this does not fit --givens: {error}"));
            }
        };
        let report = kind
            .report(&logic.clone().budget(self.work.budget()), subject)
            .detail(self.detail)
            .show_candidates(self.candidates);
        match report.status {
            Status::Multiple => {
                page.say_of(entry, "warning: the puzzle has more than one solution")
            }
            status => page.raise(status),
        }
        let position = &report.subject.position;
        match (page.format(), report.advice()) {
            (Format::Json, _) => return page.put(&report),
            (Format::Csv, _) => return write_row(&report, page),
            (Format::Grid, Some(Advice::Steps(_) | Advice::Choices(_))) => {
                self.draw_steps(&report, page);
                return report.marks_note().into_iter().for_each(|note| page.text(note));
            }
            (Format::Grid, _) => self.draw_position(&report, page),
            (Format::Line, _) if self.candidates => {
                page.text(PencilMarkText::new(&position.candidates(), page.alphabet()));
            }
            (Format::Line, _) => {}
        }
        page.text(report.sentences().join("\n") + &self.option_that_helps(&report));
    }

    /// What to add to the report's words, which know nothing of the command line.
    fn option_that_helps(&self, report: &HintReport<'_>) -> String {
        let advice = match report.status {
            Status::Unsolvable if may_blame_entries(report) => Message::new("advice-givens"),
            Status::Mistake if has_lost_digits(report) => Message::new("advice-partial-marks"),
            Status::GaveUp if report.hint.is_err() => {
                Message::new("statement").with("clause", self.work.higher_limit())
            }
            _ => return String::new(),
        };
        format!(" {}", report.subject.say(&advice))
    }

    fn draw_steps(&self, report: &HintReport<'_>, page: &mut Page<'_>) {
        let (position, passages) = (&report.subject.position, report.passages());
        let words = |passage: &Passage<'_>| report.subject.say(&passage.message(self.detail));
        let mut candidates =
            if self.partial_marks { position.board().candidates() } else { position.candidates() };
        if self.all && !self.candidates {
            // A picture for each would bury the list.
            page.grid(position.board(), |_| Decoration::NONE);
            return passages.iter().for_each(|passage| page.text(words(passage)));
        }
        // Once a step has removed a candidate, the digits alone no longer show why the next holds.
        let with_candidates = self.candidates || position.has_marks() || passages.len() > 1;
        for (index, passage) in passages.iter().enumerate() {
            if let Passage::Step(step) = passage
                && (index == 0 || self.all || self.next || self.detail == Detail::Full)
            {
                if index > 0 {
                    page.text("");
                }
                page.figure(&candidates, step, self.detail, with_candidates);
            }
            page.text(words(passage));
            if !self.all {
                passage.steps().iter().for_each(|step| step.apply(&mut candidates));
            }
        }
    }

    fn draw_position(&self, report: &HintReport<'_>, page: &mut Page<'_>) {
        let position = &report.subject.position;
        let mut candidates = position.candidates();
        let (cells, ink, marker) = match report.advice() {
            Some(Advice::Reveal { placement, .. }) => {
                candidates
                    .place(placement.cell, placement.digit)
                    .expect("a hint fits its own board");
                (vec![placement.cell], Ink::Found, '>')
            }
            _ => (report.wrong_cells(), Ink::Wrong, '!'),
        };
        let decoration = page.palette().decoration(ink).marker(marker);
        let decorate = |cell| if cells.contains(&cell) { decoration } else { Decoration::NONE };
        if self.candidates || position.has_marks() {
            let picture = CandidatePicture::new(&candidates, page.alphabet()).decorate(decorate);
            page.text(format_args!("{picture}\n"));
        } else {
            page.grid(candidates.board(), decorate);
        }
    }
}

fn has_lost_digits(report: &HintReport<'_>) -> bool {
    matches!(report.advice(), Some(Advice::Fix(all)) if all[0].kind == MistakeKind::MissingCandidate)
}

/// CSV has no column for a list of steps: it gets the first one's technique, and all the words.
fn write_row(report: &HintReport<'_>, page: &mut Page<'_>) {
    let mut row = row_of(report);
    let first = report.passages().iter().position(|it| matches!(it, Passage::Step(_)));
    let technique = row.get("steps").map(|steps| steps[first.unwrap_or(0)]["technique"].clone());
    row.insert("technique".into(), technique.unwrap_or_default());
    row.insert("explanation".into(), report.sentences().join("\n").into());
    page.put(&row);
}

/// Whether digits are in the clash, and the input did not say which are givens.
fn may_blame_entries(report: &HintReport<'_>) -> bool {
    report.subject.position.givens().is_none()
        && report.clash.as_ref().is_none_or(|clash| !clash.cells.is_empty())
}
