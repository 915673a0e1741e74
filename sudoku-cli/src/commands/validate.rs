//! `sudoku validate`.

use anyhow::Result;
use clap::Args;
use sudoku_core::{
    Board, Cell, Conflict, Decoration, GridText, LineText, Logic, Mistake, Puzzle, Record, Search,
    SolveError, Solver,
};

use crate::input::{Entry, InputOptions};
use crate::options::{OutputOptions, WorkOptions};
use crate::output::{Fields, Format, Ink, Page, Sink, conflicts_json, mistakes_json};
use crate::pipeline;
use crate::status::{Exit, Status};

/// Say whether each puzzle is proper, and if not, why
///
/// A proper puzzle breaks no rule and has exactly one solution. Anything else exits with 1.
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku validate puzzle.txt
  sudoku validate --check-solution --format csv dataset.csv")]
pub struct Validate {
    /// Look only for digits that repeat in a row, column or box
    #[arg(long, conflicts_with = "minimal")]
    rules_only: bool,

    /// Also require that no clue can be removed without allowing a second solution
    #[arg(long)]
    minimal: bool,

    /// Also check the solution stored beside each puzzle
    #[arg(long)]
    check_solution: bool,

    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

/// All that was found out about one record.
struct Findings {
    status: Status,
    conflicts: Vec<Conflict>,
    mistakes: Vec<Mistake>,
    search: Search,
    /// Under --minimal, the clues that could each be removed.
    redundant: Option<Vec<Cell>>,
    /// Why the stored solution fails, or why the checks could not finish.
    error: Option<String>,
}

impl Validate {
    pub fn run(self) -> Result<Exit> {
        let batches = self.input.batches(self.output.look.alphabet)?;
        let solver = self.work.solver();
        let sink = Sink::new(&self.output, &["solution", "other-solution", "minimal"]);
        Ok(pipeline::answer_input(batches, &sink, self.work.threads(), |batch, page| {
            let records = if self.rules_only { &[] } else { &batch.records[..] };
            let mut searches = solver.search_batch(records, 2).into_iter();
            page.for_each(batch, |entry, page| {
                self.examine(&solver, entry.record, searches.next()).report(entry, page);
            });
        }))
    }

    fn examine(&self, solver: &Solver, record: &Record, search: Option<Search>) -> Findings {
        let board = record.position().board();
        let conflicts = board.conflicts();
        let status = match &search {
            _ if !conflicts.is_empty() => Status::Conflict,
            _ if board.is_full() => Status::Complete,
            Some(search) => Status::of_search(search),
            None => Status::Valid,
        };
        let search = search.unwrap_or_default();
        let mut findings =
            Findings { status, conflicts, mistakes: vec![], search, redundant: None, error: None };

        let position = record.position();
        let is_game =
            position.givens().is_some() && (position.has_entries() || position.has_marks());
        if is_game && matches!(status, Status::Unique | Status::Multiple) {
            match Logic::new().budget(self.work.budget.clone()).mistakes(position) {
                Ok(mistakes) if mistakes.is_empty() => {}
                Ok(mistakes) => (findings.status, findings.mistakes) = (Status::Mistake, mistakes),
                Err(error) => findings.fail(Status::from(&error), error.to_string()),
            }
        }

        if self.minimal && matches!(status, Status::Unique | Status::Complete) {
            match solver.redundant_clues(record) {
                Ok(cells) => findings.redundant = Some(cells),
                Err(error) => findings.fail(Status::from(&error), error.to_string()),
            }
        }
        if self.check_solution
            && let Err((status, why)) = check_stored_solution(record)
        {
            findings.fail(status, why);
        }
        findings
    }
}

fn check_stored_solution(record: &Record) -> Result<(), (Status, String)> {
    let stored = match record.solution() {
        Some(Ok(stored)) => stored,
        Some(Err(error)) => {
            return Err((Status::Unreadable, format!("the stored solution is damaged: {error}")));
        }
        None => return Err((Status::Unreadable, "no solution is stored beside it".into())),
    };
    let is_allowed = |start: sudoku_core::Candidates| {
        stored.iter().find(|&(cell, digit)| !digit.is_some_and(|it| start.get(cell).contains(it)))
    };
    let why = match (stored.conflicts().first(), is_allowed(record.starting_candidates())) {
        _ if stored.shape() != record.clues().shape() => format!("it is {}", stored.shape()),
        (Some(conflict), _) => conflict.to_string(),
        (None, Some((cell, None))) => format!("{cell} is blank"),
        (None, Some((cell, Some(digit)))) => format!("the puzzle does not allow {digit} at {cell}"),
        (None, None) => return Ok(()),
    };
    Err((Status::Mistake, format!("the stored solution is wrong: {why}")))
}

impl Findings {
    /// Notes a failed check. The status changes only if this is graver than what is known.
    fn fail(&mut self, status: Status, why: String) {
        if status.exit() > self.status.exit() {
            self.status = status;
        }
        self.error = Some(why);
    }

    fn report(&self, entry: Entry<'_>, page: &mut Page<'_>) {
        let has_spare_clues = self.redundant.as_ref().is_some_and(|cells| !cells.is_empty());
        page.raise(self.status.exit().max(if has_spare_clues {
            Exit::Negative
        } else {
            Exit::Success
        }));
        match page.format() {
            Format::Json | Format::Csv => page.put(self.fields(entry, page)),
            Format::Line => self.write_line(entry, page),
            Format::Grid => self.draw(entry, page),
        }
    }

    fn fields(&self, entry: Entry<'_>, page: &Page<'_>) -> Fields {
        page.fields(entry, self.status)
            .with_board("solution", self.search.solution())
            .with_board("other-solution", self.search.other_solution())
            .with_some("minimal", self.redundant.as_ref().map(Vec::is_empty))
            .with_some("conflicts", conflicts_json(&self.conflicts))
            .with_some("mistakes", mistakes_json(&self.mistakes))
            .with_some("error", self.error.clone().or_else(|| self.why_unanswered(page.format())))
    }

    fn why_unanswered(&self, format: Format) -> Option<String> {
        match self.status {
            // JSON has fields of their own for these.
            Status::Conflict | Status::Mistake if format == Format::Csv => {
                Some(self.reasons().join("; "))
            }
            Status::Unsolvable => Some(SolveError::NoSolution.to_string()),
            Status::GaveUp | Status::Unreadable => self.search.error().map(ToString::to_string),
            _ => None,
        }
    }

    fn write_line(&self, entry: Entry<'_>, page: &mut Page<'_>) {
        let alphabet = page.alphabet();
        let mut reasons = self.reasons();
        if let Some(both) = self.two_solutions() {
            let [first, second] = both.map(|it| LineText::new(it, alphabet).without_box());
            reasons.push(format!("they are {first} and {second}"));
        }
        let (puzzle, status) = (LineText::new(entry.record.clues(), alphabet), self.status.name());
        let comment = if reasons.is_empty() { "" } else { " # " };
        page.text(format_args!("{puzzle} {status}{comment}{}", reasons.join("; ")));
    }

    fn draw(&self, entry: Entry<'_>, page: &mut Page<'_>) {
        let palette = page.palette();
        let ink = if self.status.exit() == Exit::Success { Ink::Found } else { Ink::Wrong };
        page.text(palette.paint(ink, self.verdict()));
        for reason in self.reasons() {
            page.text(format_args!("  {reason}"));
        }

        let marked = |is_marked, ink, marker| match is_marked {
            true => palette.decoration(ink).marker(marker),
            false => Decoration::NONE,
        };
        if let Some([first, second]) = self.two_solutions() {
            page.grid(entry.record.clues(), |_| Decoration::NONE);
            // As comments, so that the next command of a pipeline does not take them for puzzles.
            for solution in [first, second] {
                let differs = |it| marked(first.get(it) != second.get(it), Ink::Focus, '*');
                let grid = GridText::new(solution, page.alphabet()).decorate(differs).to_string();
                for line in grid.lines() {
                    page.text(format_args!("# {line}"));
                }
                page.text("");
            }
        } else {
            let is_wrong = |cell| {
                self.conflicts.iter().any(|it| it.cells.contains(&cell))
                    || self.mistakes.iter().any(|it| it.cell == cell)
            };
            page.grid(entry.record.position().board(), |it| marked(is_wrong(it), Ink::Wrong, '!'));
        }
    }

    fn verdict(&self) -> &'static str {
        match self.status {
            Status::Complete => "Complete: the grid is full and breaks no rule.",
            Status::Unique => "Unique: the puzzle has exactly one solution.",
            Status::Valid | Status::Solvable => "Valid: no digit repeats in a row, column or box.",
            Status::Multiple => "Multiple: the puzzle has more than one solution.",
            Status::Unsolvable => "Unsolvable: no rule is broken yet, but there is no solution.",
            Status::Conflict => "Conflict: a digit repeats in a row, column or box.",
            Status::Mistake => "Mistake: an entry, a pencil mark or the stored solution is wrong.",
            Status::Unreadable => "Unreadable: the check could not be made.",
            Status::GaveUp => "Gave up: the budget ran out; a higher --budget allows more.",
        }
    }

    fn reasons(&self) -> Vec<String> {
        let mut reasons: Vec<_> = self.conflicts.iter().map(Conflict::to_string).collect();
        reasons.extend(self.mistakes.iter().map(Mistake::to_string));
        if let Some([first, second]) = self.two_solutions() {
            let differing = first.shape().cells().filter(|&it| first.get(it) != second.get(it));
            reasons.push(format!("two solutions differ at {}", list(differing)));
        }
        reasons.extend(self.redundant.as_ref().map(|cells| match cells[..] {
            [] => "minimal: every clue is needed".to_owned(),
            _ => format!("not minimal: any one of {} can go", list(cells.iter().copied())),
        }));
        reasons.extend(self.error.clone());
        reasons
    }

    fn two_solutions(&self) -> Option<[&Board; 2]> {
        let both = [self.search.solution()?, self.search.other_solution()?];
        (self.status == Status::Multiple).then_some(both)
    }
}

fn list(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ")
}
