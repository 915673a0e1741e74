//! `sudoku solve`.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args, value_parser};
use sudoku_core::{
    Board, Decoration, Event, Puzzle, Search, SolveError, Solver, Statistics, Strategy,
};

use crate::input::{Batch, Entry, InputOptions};
use crate::options::{OutputOptions, WorkOptions, one_of};
use crate::output::{Fields, Format, Ink, Page, Sink, conflicts_json, say};
use crate::pipeline;
use crate::status::{Exit, Status};

const COLUMNS: [&str; 7] =
    ["solution", "other-solution", "count", "exact", "nodes", "guesses", "backtracks"];

const MORE_BUDGET: &str = "; a higher --budget allows more";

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
                "the {} strategy has no trace; naive, tables, bitmask and mrv have one",
                self.strategy
            );
            ensure!(self.output.format != Some(Format::Csv), "a trace has no CSV form; use JSON");
        }
        let batches = self.input.batches(self.output.look.alphabet)?;
        let solver = self.work.solver().strategy(self.strategy);
        let (started, totals) = (Instant::now(), Mutex::new((0, Statistics::default())));

        let sink = Sink::new(&self.output, &COLUMNS[..if self.stats { 7 } else { 4 }]);
        let exit = pipeline::answer_input(batches, &sink, self.work.threads(), |batch, page| {
            let statistics = self.answer(&solver, batch, page);
            if let Ok(mut totals) = totals.lock() {
                totals.0 += batch.records.len();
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

    fn answer(&self, solver: &Solver, batch: &Batch, page: &mut Page<'_>) -> Statistics {
        let limit = self.search_limit();
        let ahead =
            if self.trace { Vec::new() } else { solver.search_batch(&batch.records, limit) };
        let (mut ahead, mut total) = (ahead.iter(), Statistics::default());
        page.for_each(batch, |entry, page| {
            total += match ahead.next() {
                Some(search) if self.all && search.count() > 1 => self.list(solver, entry, page),
                Some(search) => self.report(entry, search, page),
                None => self.report(entry, &trace(solver, entry, limit, page), page),
            };
        });
        total
    }

    #[inline]
    fn report(&self, entry: Entry<'_>, search: &Search, page: &mut Page<'_>) -> Statistics {
        let limit = self.search_limit();
        let status = Status::of_search(search);
        match (search.error(), search.count()) {
            (Some(error), 1) if !self.count => {
                page.say_of(
                    entry,
                    format_args!("solved, but not proved unique: {error}{MORE_BUDGET}"),
                );
                page.raise(status.exit());
            }
            (Some(error), _) => refuse(entry, error, page),
            (None, 0) => refuse(entry, &SolveError::NoSolution, page),
            (None, count) if self.count && count == limit => stopped_at(limit, entry, page),
            (None, 2..) if !self.count => {
                page.say_of(
                    entry,
                    "warning: the puzzle has several solutions; this is one of them",
                );
            }
            _ => {}
        }

        match (page.format(), search.solution()) {
            (Format::Json | Format::Csv, _) => page.put(self.fields(entry, search, page)),
            _ if self.count && search.error().is_some() => page.no_board(status),
            _ if self.count => page.text(search.count()),
            (_, None) => page.no_board(status),
            (_, Some(solution)) => show(entry, solution, page),
        }
        search.statistics()
    }

    fn fields(&self, entry: Entry<'_>, search: &Search, page: &Page<'_>) -> Fields {
        let status = match Status::of_search(search) {
            Status::Unique | Status::Solvable if entry.record.clues().is_full() => Status::Complete,
            status => status,
        };
        let counted = self.count && !matches!(status, Status::Conflict | Status::Unreadable);
        let no_solution = (status == Status::Unsolvable).then_some(&SolveError::NoSolution);
        let statistics = self.stats.then(|| search.statistics());
        page.fields(entry, status)
            .with_board("solution", search.solution())
            .with_board("other-solution", search.other_solution())
            .with_some("count", counted.then(|| search.count()))
            .with_some("exact", counted.then(|| search.is_exact()))
            .with_some("conflicts", conflicts_json(&entry.record.clues().conflicts()))
            .with_some("error", search.error().or(no_solution).map(ToString::to_string))
            .with_some("nodes", statistics.map(|it| it.nodes))
            .with_some("guesses", statistics.map(|it| it.guesses))
            .with_some("backtracks", statistics.map(|it| it.backtracks))
    }

    /// Prints the solutions of a puzzle that is known to have several.
    fn list(&self, solver: &Solver, entry: Entry<'_>, page: &mut Page<'_>) -> Statistics {
        let limit = self.limit.unwrap_or(100);
        let Ok(mut solutions) = solver.solutions(entry.record) else { return Default::default() };
        let as_fields = matches!(page.format(), Format::Json | Format::Csv);
        for (printed, solution) in (0..).zip(&mut solutions) {
            match solution {
                _ if printed == limit => {
                    stopped_at(limit, entry, page);
                    break;
                }
                Ok(solution) if as_fields => {
                    page.put(
                        page.fields(entry, Status::Multiple).with_board("solution", &solution),
                    );
                }
                Ok(solution) => show(entry, &solution, page),
                Err(reason) => {
                    refuse(entry, &reason.into(), page);
                    page.no_answer(entry, Status::GaveUp);
                }
            }
        }
        solutions.statistics()
    }
}

fn trace(solver: &Solver, entry: Entry<'_>, limit: u64, page: &mut Page<'_>) -> Search {
    solver.trace(entry.record, limit, |event: Event| {
        if page.format() == Format::Json {
            let fields = Fields::new(page.alphabet())
                .with("record", entry.place.number)
                .with("event", event.name())
                .with("cell", event.candidate().cell.to_string())
                .with("digit", event.candidate().digit.get());
            page.put(fields);
        } else {
            page.text(event);
        }
        ControlFlow::Continue(())
    })
}

#[inline]
fn show(entry: Entry<'_>, solution: &Board, page: &mut Page<'_>) {
    if page.format() == Format::Line {
        return page.line(solution);
    }
    let (clues, found) = (entry.record.clues(), page.palette().decoration(Ink::Found));
    page.grid(solution, |cell| if clues.get(cell).is_some() { Decoration::NONE } else { found });
}

fn refuse(entry: Entry<'_>, error: &SolveError, page: &mut Page<'_>) {
    let status = Status::from(error);
    let advice = if status == Status::GaveUp { MORE_BUDGET } else { "" };
    page.say_of(entry, format_args!("{error}{advice}"));
    page.raise(status.exit());
}

fn stopped_at(limit: u64, entry: Entry<'_>, page: &mut Page<'_>) {
    page.say_of(entry, format_args!("stopped at the limit of {limit}; --limit raises it"));
}
