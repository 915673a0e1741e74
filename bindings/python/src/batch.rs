//! The calls that take or make many puzzles.

use std::ops::Range;

use numpy::{PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use sudoku_calls::{Explainer, Failure, Input, Options, Order, rate, rows_of, solution};
use sudoku_core::request::check_run;
use sudoku_core::{Alphabet, Board, LineText, Puzzle, ReadError, Record, Solver, Status, Subject};

use crate::rows::Puzzles;
use crate::workers::Workers;
use crate::{Pairs, raise};

/// Enough rows to keep the vector engine busy, and few enough to stay in the cache.
const CHUNK: usize = 2048;

/// A row whose status is not the usual one: its index and status and, if it has no answer, why.
type Remark = (usize, &'static str, Option<String>);

/// The rows' lines, unless they went into an array, and the remarks.
type Outcome = (Vec<Option<String>>, Vec<Remark>);

/// Writes the solutions of an array's rows in `out`. The usual status is `unique`, or with `first`
/// `solvable`.
#[pyfunction]
pub fn solve_many(
    py: Python<'_>,
    #[pyo3(from_py_with = Puzzles::of)] puzzles: Puzzles<'_>,
    out: Option<PyReadwriteArray2<'_, u8>>,
    options: Pairs,
) -> PyResult<Outcome> {
    let mut options = Options(options);
    let limit = if options.flag("first").map_err(raise)? { 1 } else { 2 };
    let (input, workers) = input_and_workers(options).map_err(raise)?;
    let job = Solving { solver: Solver::new().budget(workers.budget.clone()), limit };
    let parts = match (&puzzles, out) {
        (Puzzles::Array(array), Some(mut out)) => {
            let ((count, read), width) = (array.rows(&input)?, out.shape()[1].max(1));
            let size = chunk_size(count, width, &workers);
            let chunks = ranges(count, size).zip(out.as_slice_mut()?.chunks_mut(size * width));
            workers.run(py, chunks, |(range, out)| {
                let keep = |at: usize, _: &Board, solution: &Board| {
                    let row = &mut out[at * width..][..width];
                    match solution.values() {
                        values if values.len() == width => row.copy_from_slice(values),
                        _ => row.copy_from_slice(&rows_of(solution).concat()),
                    }
                };
                (Vec::new(), job.solve(range, &read, keep))
            })?
        }
        (Puzzles::Texts(texts), _) => {
            let size =
                chunk_size(texts.len(), texts.first().map_or(0, |text| text.len()), &workers);
            workers.run(py, ranges(texts.len(), size), |range| {
                let mut lines = vec![None; range.len()];
                let keep = |at, record: &Record, solution: &Board| {
                    lines[at] = Some(line(solution, record.alphabet()))
                };
                let remarks = job.solve(range, |index| input.record(&texts[index]), keep);
                (lines, remarks)
            })?
        }
        (Puzzles::Array(_), None) => {
            return Err(raise(Failure::bad_request("an array needs another for its solutions")));
        }
    };
    let (lines, remarks): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
    Ok((lines.into_iter().flatten().collect(), remarks.into_iter().flatten().collect()))
}

struct Solving {
    solver: Solver,
    limit: u64,
}

impl Solving {
    /// Hands `keep` each solution, with its puzzle and its place in `range`.
    fn solve<P: Puzzle>(
        &self,
        range: Range<usize>,
        read: impl Fn(usize) -> Result<P, ReadError>,
        mut keep: impl FnMut(usize, &P, &Board),
    ) -> Vec<Remark>
    where
        for<'a> &'a P: Into<Subject<'a>>,
    {
        let (mut indices, mut puzzles) =
            (Vec::with_capacity(range.len()), Vec::with_capacity(range.len()));
        let mut remarks = Vec::new();
        for index in range.clone() {
            match read(index) {
                Ok(puzzle) => {
                    indices.push(index);
                    puzzles.push(puzzle);
                }
                Err(error) => remarks.push((
                    index,
                    Status::from(&error).name(),
                    Some(error.kind().to_string()),
                )),
            }
        }
        let searches = self.solver.search_batch(&puzzles, self.limit);
        for ((index, puzzle), search) in indices.into_iter().zip(&puzzles).zip(&searches) {
            match solution(puzzle, search) {
                Ok(solution) => {
                    keep(index - range.start, puzzle, solution);
                    remarks.extend(
                        puzzle.clues().is_full().then(|| (index, Status::Complete.name(), None)),
                    );
                }
                Err(failure) => remarks.push(remark(index, failure)),
            }
        }
        remarks
    }
}

/// The JSON of each row's rating.
#[pyfunction]
pub fn rate_many(
    py: Python<'_>,
    #[pyo3(from_py_with = Puzzles::of)] puzzles: Puzzles<'_>,
    options: Pairs,
) -> PyResult<Vec<String>> {
    let (input, workers) = input_and_workers(Options(options)).map_err(raise)?;
    reports(py, &puzzles, &input, &workers, |it, number| rate(it, number, workers.budget.clone()))
}

/// The JSON of each row's steps.
#[pyfunction]
pub fn explain_many(
    py: Python<'_>,
    #[pyo3(from_py_with = Puzzles::of)] puzzles: Puzzles<'_>,
    options: Pairs,
) -> PyResult<Vec<String>> {
    let mut options = Options(options);
    let workers = Workers::new(&mut options).map_err(raise)?;
    let input = Input::new(&mut options, workers.budget.clone()).map_err(raise)?;
    let explainer = Explainer::new(options, workers.budget.clone()).map_err(raise)?;
    reports(py, &puzzles, &input, &workers, |it, number| explainer.explain(it, number))
}

/// `answer` takes a row's puzzle and its number. A row that fails has the report of its failure.
fn reports(
    py: Python<'_>,
    puzzles: &Puzzles<'_>,
    input: &Input,
    workers: &Workers,
    answer: impl Fn(Subject<'_>, u64) -> Result<String, Failure> + Sync,
) -> PyResult<Vec<String>> {
    let report = |index: usize, subject: Result<Subject<'_>, &ReadError>| {
        let number = index as u64 + 1;
        let subject = subject.map_err(|error| Failure::unread(number, error));
        let answered = subject.and_then(|subject| answer(subject, number));
        answered.unwrap_or_else(|failure| failure.report.unwrap_or_default())
    };
    match puzzles {
        Puzzles::Texts(texts) => workers.run(py, 0..texts.len(), |index| {
            report(index, input.record(&texts[index]).as_ref().map(Subject::from))
        }),
        Puzzles::Array(array) => {
            let (count, read) = array.rows(input)?;
            workers
                .run(py, 0..count, |index| report(index, read(index).as_ref().map(Subject::from)))
        }
    }
}

/// A puzzle and its solution, as lines and as values, and how many rows and columns they have.
type Made = (String, String, Vec<u8>, Vec<u8>, (usize, usize));

/// Puzzles `start` to `start + count` of a run, or as many as there was time to begin. The usual
/// status is `unique`.
#[pyfunction]
pub fn generate_many(
    py: Python<'_>,
    count: usize,
    options: Pairs,
) -> PyResult<(Vec<Option<Made>>, Vec<Remark>)> {
    let mut options = Options(options);
    let start: u64 = options.take("start").map_err(raise)?.unwrap_or(0);
    let as_array = options.flag("array").map_err(raise)?;
    let workers = Workers::new(&mut options).map_err(raise)?.leaving_late_jobs();
    let order = Order::new(options, workers.budget.clone()).map_err(raise)?;
    if as_array && order.generator.draws_rules() {
        let why = "an array cannot hold the rules, which differ between puzzles";
        return Err(raise(Failure::bad_request(why)));
    }
    let run = order.generator.iter_from(start).map_err(|error| raise(error.into()))?;
    check_run(start, count as u64).map_err(|error| raise(error.into()))?;
    let size = (count / workers.count / 16).clamp(1, 64);
    let parts = workers.run(py, ranges(count, size), |range| {
        Vec::from_iter(run.clone().skip(range.start).take(range.len()))
    })?;
    let mut remarks = Vec::new();
    let made = parts.into_iter().flatten().enumerate().map(|(index, made)| {
        let made = made.map_err(|error| remarks.push(remark(index, error.into()))).ok()?;
        let [puzzle, solution] = [&made.puzzle, &made.solution];
        Some((
            line(puzzle, order.alphabet(&made)),
            line(solution, order.alphabet(&made)),
            rows_of(puzzle).concat(),
            rows_of(solution).concat(),
            (puzzle.shape().rows(), puzzle.shape().columns()),
        ))
    });
    Ok((made.collect(), remarks))
}

/// Takes all the `options` that are left.
fn input_and_workers(mut options: Options) -> Result<(Input, Workers), Failure> {
    let workers = Workers::new(&mut options)?;
    let input = Input::new(&mut options, workers.budget.clone())?;
    options.finish().map(|()| (input, workers))
}

/// Only a classic 9x9, whose row has a `width` of 81, gains from a large chunk. Others would leave
/// threads idle.
fn chunk_size(count: usize, width: usize, workers: &Workers) -> usize {
    let share = if width == 81 { workers.count } else { workers.count.saturating_mul(16) };
    count.div_ceil(share).clamp(1, CHUNK)
}

fn ranges(count: usize, size: usize) -> impl ExactSizeIterator<Item = Range<usize>> + Send {
    (0..count).step_by(size).map(move |start| start..count.min(start + size))
}

fn remark(index: usize, failure: Failure) -> Remark {
    (index, failure.status.name(), Some(failure.message))
}

fn line(board: &Board, alphabet: Alphabet) -> String {
    LineText::new(board, alphabet).to_string()
}
