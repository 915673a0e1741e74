//! The questions about one puzzle.

use std::thread;

use sudoku_core::request::{self, HintKind, LogicRequest, parse_detail};
use sudoku_core::{
    Board, Budget, Cell, DigitSet, ExplainReport, Language, Logic, Puzzle, RateReport, Record,
    Search, SolveError, SolveReport, Solver, Status, Subject, ValidateReport, write_line,
};

use crate::{Answer, Failure, Input, Options, json};

/// A solver whose long searches use every core, where there are threads.
fn solver(budget: Budget) -> Solver {
    let solver = Solver::new().budget(budget);
    if cfg!(target_family = "wasm") {
        return solver;
    }
    solver.threads(|job| {
        thread::scope(|scope| {
            for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
                // If the system has no more threads, those that did start do all the work.
                let _ = thread::Builder::new().spawn_scoped(scope, job);
            }
            job();
        });
    })
}

pub(crate) fn solve(record: &Record, mut options: Options, budget: Budget) -> Answer {
    let limit = if options.flag("first")? { 1 } else { 2 };
    options.finish()?;
    solved_line(record, limit, budget)
}

pub(crate) fn solved_line(record: &Record, limit: u64, budget: Budget) -> Answer {
    let (search, mut line) = (solver(budget).search(record, limit), Vec::new());
    write_line(solution(record, &search)?, record.alphabet(), &mut line);
    Ok(String::from_utf8(line).expect("a line is text"))
}

/// The one solution that `search` found.
///
/// # Errors
/// If it found none or two, or did not finish.
pub fn solution<'a, 's>(
    subject: impl Into<Subject<'a>>,
    search: &'s Search,
) -> Result<&'s Board, Failure> {
    match search.solution() {
        Some(solution) if search.count() == 1 && search.error().is_none() => Ok(solution),
        _ => Err(unsolved(&SolveReport::of_search(subject, search))),
    }
}

fn unsolved(report: &SolveReport<'_>) -> Failure {
    let cause = report.error.as_ref().map(|error| error.in_alphabet(report.subject.alphabet));
    let cause = cause.unwrap_or_else(|| "the puzzle has more than one solution".into());
    Failure::of(report, report.status, cause)
}

pub(crate) fn count(record: &Record, mut options: Options, budget: Budget) -> Answer {
    let limit = options.take::<std::num::NonZeroU64>("limit")?.map_or(1_000_000, u64::from);
    options.finish()?;
    let search = solver(budget).search(record, limit);
    match search.error() {
        None | Some(SolveError::NoSolution) => Ok(search.count().min(limit).to_string()),
        Some(_) => Err(unsolved(&SolveReport::of_count(record, &search))),
    }
}

pub(crate) fn validate(record: &Record, mut options: Options, budget: Budget) -> Answer {
    let (rules_only, minimal) = (options.flag("rules_only")?, options.flag("minimal")?);
    let checks = request::checks(rules_only, minimal, options.flag("check_solution")?)?;
    let subject = Subject::from(record).language(options.language()?);
    options.finish()?;
    let report = ValidateReport::new(&solver(budget), subject, checks);
    match report.status {
        Status::GaveUp | Status::Unreadable => {
            let words = [vec![report.verdict().to_owned()], report.reasons()].concat();
            Err(Failure::of(&report, report.status, words.join(" ")))
        }
        _ => Ok(json(&report)),
    }
}

pub(crate) fn hint(input: &Input, text: &str, mut options: Options, budget: Budget) -> Answer {
    let record = input.one(text)?;
    let mut subject = Subject::from(&record).language(options.language()?);
    if let Some(givens) = options.take::<String>("givens")? {
        let position = record.position().with_givens(input.one(&givens)?.clues().clone());
        let unfit = |why| Failure::bad_request(format_args!("this does not fit the givens: {why}"));
        subject = subject.position(position.map_err(unfit)?);
    }
    let detail = options.take_with("detail", parse_detail)?.unwrap_or_default();
    let (is_partial, is_next) = (options.flag("partial_marks")?, options.flag("next")?);
    let kind = HintKind::new(options.flag("all")?, is_next, is_partial)?;
    let shows_candidates = options.flag("candidates")?;
    let logic = logic(options, is_next, budget)?.partial_marks(is_partial);
    let report = kind.report(&logic, subject).detail(detail).show_candidates(shows_candidates);
    match report.hint {
        Ok(_) => Ok(json(&report)),
        Err(_) => Err(Failure::of(&report, report.status, report.sentences().join(" "))),
    }
}

/// Rows of cells, each with the digits that it holds in some solution.
pub(crate) fn candidates(record: &Record, options: Options, budget: Budget) -> Answer {
    options.finish()?;
    let report = SolveReport::with_candidates(&solver(budget), record);
    let Some(candidates) = &report.candidates else { return Err(unsolved(&report)) };
    let shape = candidates.shape();
    let digits = |cell| if shape.contains(cell) { candidates.get(cell) } else { DigitSet::EMPTY };
    let row =
        |row| Vec::from_iter((0..shape.columns()).map(|column| digits(Cell::new(row, column))));
    Ok(json(&Vec::from_iter((0..shape.rows()).map(row))))
}

pub(crate) fn explain(record: &Record, options: Options, budget: Budget) -> Answer {
    Explainer::new(options, budget)?.explain(record, 1)
}

/// The options of `explain`, for one puzzle or many.
#[derive(Debug)]
pub struct Explainer {
    logic: Logic,
    language: Language,
    is_brief: bool,
}

impl Explainer {
    /// Takes all the `options` that are left.
    ///
    /// # Errors
    /// If one of them makes no sense.
    pub fn new(mut options: Options, budget: Budget) -> Result<Self, Failure> {
        let (language, is_brief) = (options.language()?, options.flag("brief")?);
        Ok(Self { logic: logic(options, is_brief, budget)?, language, is_brief })
    }

    /// The JSON of the steps of record `number`.
    ///
    /// # Errors
    /// If it has no solution, or the solve gave up.
    pub fn explain<'a>(&self, subject: impl Into<Subject<'a>>, number: u64) -> Answer {
        let subject = subject.into().number(number).language(self.language.clone());
        let ask = if self.is_brief { ExplainReport::brief } else { ExplainReport::new };
        let report = ask(&self.logic, subject);
        match report.path.is_ok() && report.status != Status::GaveUp {
            true => Ok(json(&report)),
            false => Err(Failure::of(&report, report.status, report.verdict())),
        }
    }
}

pub(crate) fn rate_one(record: &Record, options: Options, budget: Budget) -> Answer {
    options.finish()?;
    rate(record, 1, budget)
}

/// The JSON of the rating of record `number`.
///
/// # Errors
/// If it cannot be rated, or the rating gave up.
pub fn rate<'a>(subject: impl Into<Subject<'a>>, number: u64, budget: Budget) -> Answer {
    let report = RateReport::new(&Logic::new().budget(budget), subject.into().number(number));
    match report.status.is_good() {
        true => Ok(json(&report)),
        false => Err(Failure::of(&report, report.status, report.remark().unwrap_or_default())),
    }
}

/// Takes all the `options` that are left.
fn logic(mut options: Options, is_brief: bool, budget: Budget) -> Result<Logic, Failure> {
    let request = LogicRequest {
        method: options.take("method")?,
        techniques: options.list("techniques")?,
        max_rating: options.take("max_rating")?,
        is_brief,
    };
    options.finish()?;
    Ok(request.logic()?.budget(budget))
}
