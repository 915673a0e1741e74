//! `sudoku validate`.

use anyhow::Result;
use clap::Args;
use sudoku_core::{
    Checks, Decoration, GridText, LineText, Message, Puzzle, Status, Strategy, ValidateReport,
    request,
};

use crate::cores::Busy;
use crate::exit::Exit;
use crate::input::{Batch, InputOptions};
use crate::language::LanguageOption;
use crate::output::{Format, Ink, OutputOptions, Page, Style, row_of};
use crate::pipeline;
use crate::work::WorkOptions;

/// Say whether each puzzle is proper, and if not, why
///
/// A proper puzzle breaks no rule and has exactly one solution. Anything else exits with 1.
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku validate puzzle.txt
  sudoku validate --check-solution --format csv dataset.csv")]
pub struct Validate {
    /// Look only for broken rules, and make no search
    #[arg(long)]
    rules_only: bool,

    /// Also require that no given, cage, line, dot or other clue can go without a second solution
    #[arg(long)]
    minimal: bool,

    /// Also check the solution stored beside each puzzle
    #[arg(long)]
    check_solution: bool,

    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

impl Validate {
    pub fn run(self) -> Result<Exit> {
        let checks = request::checks(self.rules_only, self.minimal, self.check_solution)?;
        let batches = self.input.batches(self.output.alphabet(), &self.work)?;
        let style = Style::new(&self.output, &["solution", "other-solution", "minimal"])
            .language(self.language.read()?);
        let answer = |batch: &Batch, page: &mut Page<'_>| self.answer(checks, batch, page);
        Ok(pipeline::answer_input(batches, &style, &self.work, answer))
    }

    fn answer(&self, checks: Checks, batch: &Batch, page: &mut Page<'_>) {
        let _busy = Busy::start();
        let together = if self.rules_only || self.minimal { &[] } else { &batch.records[..] };
        let searches = self.work.search_together(Strategy::Auto, together, 2);
        // A game takes more searches, for its mistakes.
        let may_be_slow = |index: usize| {
            let is_game = batch.records[index].position().givens().is_some();
            !self.rules_only && (is_game || searches.get(index).is_none())
        };
        page.for_each_paced(batch, may_be_slow, |entry, page| {
            let subject = page.subject(entry);
            let report = match searches.get(entry.place.index) {
                Some(search) => {
                    ValidateReport::of_search(&self.work.solver(), subject, checks, search)
                }
                None => ValidateReport::new(&self.work.sharing_solver(), subject, checks),
            };
            page.raise(report.status);
            page.raise(if report.passes() { Exit::Success } else { Exit::Negative });
            match page.format() {
                Format::Json => page.put(&report),
                Format::Csv => write_row(&report, page),
                Format::Line => write_line(&report, page),
                Format::Grid => self.draw(&report, page),
            }
        });
    }

    fn draw(&self, report: &ValidateReport<'_>, page: &mut Page<'_>) {
        let palette = page.palette();
        let ink = if report.status.is_good() { Ink::Found } else { Ink::Wrong };
        page.text(palette.paint(ink, report.verdict()));
        for reason in report.reasons() {
            page.text(format_args!("  {reason}"));
        }
        if report.status == Status::GaveUp {
            page.text(format_args!("  {}", report.subject.say(&self.work.higher_limit())));
        }

        let marked = |is_marked, ink, marker| match is_marked {
            true => palette.decoration(ink).marker(marker),
            false => Decoration::NONE,
        };
        let Some([first, second]) = report.two_solutions() else {
            let wrong_cells = report.wrong_cells();
            let wrong = |cell| marked(wrong_cells.contains(&cell), Ink::Wrong, '!');
            return page.grid(report.subject.position.board(), wrong);
        };
        page.grid(report.subject.clues(), |_| Decoration::NONE);
        // As comments, so that the next command of a pipeline does not take them for puzzles.
        for solution in [first, second] {
            let differs = |it| marked(first.get(it) != second.get(it), Ink::Focus, '*');
            let grid = GridText::new(solution, page.alphabet()).decorate(differs).to_string();
            for line in grid.lines() {
                page.text(format_args!("# {line}"));
            }
            page.text("");
        }
    }
}

/// CSV has no column for a list of mistakes or spare rules, so they go in `error` as words.
fn write_row(report: &ValidateReport<'_>, page: &mut Page<'_>) {
    let mut row = row_of(report);
    if report.status == Status::Mistake || !report.spare_rules.is_empty() {
        row.entry("error").or_insert_with(|| report.reasons().join("; ").into());
    }
    page.put(&row);
}

fn write_line(report: &ValidateReport<'_>, page: &mut Page<'_>) {
    let alphabet = page.alphabet();
    let mut reasons = report.reasons();
    if let Some(both) = report.two_solutions() {
        let [first, second] = both.map(|it| LineText::new(it, alphabet).without_box().to_string());
        let both = Message::new("solutions-are").with("first", first).with("second", second);
        reasons.push(report.subject.say(&both));
    }
    let (puzzle, status) = (LineText::new(report.subject.clues(), alphabet), report.status);
    let comment = if reasons.is_empty() { "" } else { " # " };
    page.text(format_args!("{puzzle} {status}{comment}{}", reasons.join("; ")));
}
