//! `sudoku solve`.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args, value_parser};
use serde::Serialize;
use sudoku_core::{
    Board, Decoration, Event, PencilMarkText, Puzzle, Search, SolveError, SolveReport, Solver,
    Statistics, Status, Strategy, SukakuText,
};

use crate::cores::Busy;
use crate::exit::Exit;
use crate::input::{Batch, Entry, InputOptions};
use crate::options::one_of;
use crate::output::{Format, Ink, OutputOptions, Page, Style};
use crate::pipeline;
use crate::streams::say;
use crate::work::WorkOptions;

const COLUMNS: [&str; 7] =
    ["solution", "other-solution", "count", "exact", "nodes", "guesses", "backtracks"];

/// Print the solution of each puzzle
///
/// It is proved to be the only one unless --first is given. A puzzle with several solutions gets
/// one of them and a warning.
#[derive(Args)]
#[command(group = ArgGroup::new("many").args(["count", "all"]), after_help = "\
Examples:
  sudoku solve < puzzle.txt
  sudoku solve --first puzzles.txt > solutions.txt
  sudoku solve --count ................")]
pub struct Solve {
    /// How to search
    #[arg(long, value_name = "NAME", default_value = "auto")]
    #[arg(value_parser = one_of(Strategy::ALL, Strategy::name))]
    strategy: Strategy,

    /// Stop at the first solution, without proving it unique
    #[arg(long, conflicts_with = "many")]
    first: bool,

    /// Print the number of solutions
    #[arg(long)]
    count: bool,

    /// Print every solution
    #[arg(long)]
    all: bool,

    /// Print the true candidates: the digits that each cell holds in some solution
    #[arg(long, conflicts_with_all = ["many", "first", "trace"])]
    candidates: bool,

    /// The most solutions to find [default: 1000000 for --count, 100 for --all]
    #[arg(long, value_name = "N", requires = "many", value_parser = value_parser!(u64).range(1..))]
    limit: Option<u64>,

    /// Print each move of a textbook strategy (mrv by default) before the result
    #[arg(long, conflicts_with = "all")]
    trace: bool,

    /// Report nodes, guesses and backtracks: in all on standard error, and in each JSON or CSV record
    #[arg(long)]
    stats: bool,

    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

impl Solve {
    pub fn run(self) -> Result<Exit> {
        if self.trace {
            ensure!(
                self.strategy.is_textbook() || self.strategy == Strategy::Auto,
                SolveError::NoTrace { strategy: self.strategy }
            );
            ensure!(self.output.format != Some(Format::Csv), "a trace has no CSV form; use JSON");
        }
        let batches = self.input.batches(self.output.alphabet(), &self.work)?;
        let (started, totals) = (Instant::now(), Mutex::new((0, Statistics::default())));

        let style = Style::new(&self.output, &COLUMNS[..if self.stats { 7 } else { 4 }]);
        let exit = pipeline::answer_input(batches, &style, &self.work, |batch, page| {
            let (puzzles, statistics) = self.answer(batch, page);
            if let Ok(mut totals) = totals.lock() {
                totals.0 += puzzles;
                totals.1 += statistics;
            }
        });

        if self.stats {
            let (puzzles, Statistics { nodes, guesses, backtracks, .. }) = totals.into_inner()?;
            let took = started.elapsed();
            say(format_args!(
                "puzzles {puzzles}, nodes {nodes}, guesses {guesses}, backtracks {backtracks}, \
                 time {took:.1?}"
            ));
        }
        Ok(exit)
    }

    /// How many solutions to look for before anything is printed.
    fn search_limit(&self) -> u64 {
        if self.count { self.limit.unwrap_or(1_000_000) } else { 2 - u64::from(self.first) }
    }

    fn solver(&self) -> Solver {
        self.work.sharing_solver().strategy(self.strategy)
    }

    /// Gives the number of puzzles answered, and the work that they took.
    fn answer(&self, batch: &Batch, page: &mut Page<'_>) -> (u64, Statistics) {
        let (limit, _busy) = (self.search_limit(), Busy::start());
        let together = if self.trace || self.candidates { &[] } else { &batch.records[..] };
        let searches = self.work.search_together(self.strategy, together, limit);
        let finished = |index| searches.get(index).filter(|it| !self.all || it.count() < 2);
        let (mut puzzles, mut total) = (0, Statistics::default());
        let is_to_do = |index| finished(index).is_none();
        page.for_each_paced(batch, is_to_do, |entry, page| {
            puzzles += 1;
            total += match finished(entry.place.index) {
                Some(search) => self.report(entry, search, page),
                None if self.candidates => self.show_candidates(entry, page),
                None if self.all => self.list(entry, page),
                None if self.trace => self.report(entry, &self.trace(entry, page), page),
                None => self.report(entry, &self.solver().search(entry.record, limit), page),
            };
        });
        (puzzles, total)
    }

    #[inline]
    fn report(&self, entry: Entry<'_>, search: &Search, page: &mut Page<'_>) -> Statistics {
        let is_plain =
            search.count() == 1 && search.error().is_none() && page.format() == Format::Line;
        match search.solution() {
            // The commonest answers are written in less time than their reports take to make.
            Some(solution) if is_plain && !self.count => page.line(solution),
            Some(_) if is_plain && search.is_exact() => page.text(1),
            _ if self.count => {
                self.write(entry, SolveReport::of_count(page.subject(entry), search), page)
            }
            _ => self.write(entry, SolveReport::of_search(page.subject(entry), search), page),
        }
        search.statistics()
    }

    fn write(&self, entry: Entry<'_>, report: SolveReport<'_>, page: &mut Page<'_>) {
        self.remark_on(entry, &report, page);
        match (report.count, &report.solution) {
            _ if page.has_fields() => page.put(&report.show_statistics(self.stats)),
            (Some(count), _) if report.status != Status::GaveUp => page.text(count),
            (None, Some(solution)) => show(entry, solution, page),
            _ => page.no_board(report.status),
        }
    }

    /// Several solutions are no failure here: the user asked for one, or for their number.
    fn remark_on(&self, entry: Entry<'_>, report: &SolveReport<'_>, page: &mut Page<'_>) {
        if let Some(error) = &report.error {
            let is_unproved = report.solution.is_some() && !self.count;
            let solved = if is_unproved { "solved, but not proved unique: " } else { "" };
            let (error, advice) =
                (error.in_alphabet(page.alphabet()), self.work.advice(report.status));
            page.say_of(entry, format_args!("{solved}{error}{advice}"));
            page.raise(report.status);
        } else if report.count == Some(self.search_limit()) {
            stopped_at(self.search_limit(), entry, page);
        } else if report.other_solution.is_some() && !self.count {
            page.say_of(entry, "warning: the puzzle has several solutions; this is one of them");
        }
    }

    fn list(&self, entry: Entry<'_>, page: &mut Page<'_>) -> Statistics {
        let (limit, mut statistics) = (self.limit.unwrap_or(100), Statistics::default());
        for (printed, report) in (0..).zip(SolveReport::all(&self.solver(), page.subject(entry))) {
            statistics = report.statistics;
            if printed == limit {
                stopped_at(limit, entry, page);
                break;
            }
            self.write(entry, report, page);
        }
        statistics
    }

    fn show_candidates(&self, entry: Entry<'_>, page: &mut Page<'_>) -> Statistics {
        let report = SolveReport::with_candidates(&self.solver(), page.subject(entry));
        let (statistics, alphabet) = (report.statistics, page.alphabet());
        if report.error.is_some() {
            self.remark_on(entry, &report, page);
        }
        match (page.format(), &report.candidates) {
            (Format::Json | Format::Csv, _) => page.put(&report.show_statistics(self.stats)),
            (Format::Line, Some(all)) => page.text(SukakuText::new(all, alphabet)),
            (Format::Grid, Some(all)) => {
                page.text(format_args!("{}\n", PencilMarkText::new(all, alphabet)))
            }
            (_, None) => page.no_board(report.status),
        }
        statistics
    }

    fn trace(&self, entry: Entry<'_>, page: &mut Page<'_>) -> Search {
        self.solver().trace(entry.record, self.search_limit(), |event| {
            match page.format() {
                Format::Json => page.put(&Move { record: entry.place.number, event }),
                _ => page.text(event),
            }
            ControlFlow::Continue(())
        })
    }
}

#[derive(Serialize)]
struct Move {
    record: u64,
    #[serde(flatten)]
    event: Event,
}

fn show(entry: Entry<'_>, solution: &Board, page: &mut Page<'_>) {
    if page.format() == Format::Line {
        return page.line(solution);
    }
    let (clues, found) = (entry.record.clues(), page.palette().decoration(Ink::Found));
    page.grid(solution, |cell| if clues.get(cell).is_some() { Decoration::NONE } else { found });
}

fn stopped_at(limit: u64, entry: Entry<'_>, page: &mut Page<'_>) {
    page.say_of(entry, format_args!("stopped at the limit of {limit}; --limit raises it"));
}
