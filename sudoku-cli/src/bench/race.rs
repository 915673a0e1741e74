//! Timing one solver on one set.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use sudoku_core::{Board, CancelToken, Puzzle, Search, SolveError, Solver, Statistics, Strategy};

use super::Set;
use super::external::{self, Answer};
use crate::work::WorkOptions;

/// A quick strategy goes through the set again until this much time has passed, and its best pass
/// counts.
const ENOUGH: Duration = Duration::from_millis(200);
const BATCH: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// It ran out of time or budget. What it did answer was right.
    Unfinished,
    Wrong,
}

impl Verdict {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Unfinished => "unfinished",
            Self::Wrong => "wrong",
        }
    }
}

/// How one solver did on one puzzle.
#[derive(Clone, Copy)]
pub struct Lap {
    pub verdict: Verdict,
    pub took: Option<Duration>,
    pub nodes: Option<u64>,
    pub guesses: Option<u64>,
}

impl Lap {
    /// The lap of a puzzle that the solver did not get to.
    const NOT_RUN: Self =
        Self { verdict: Verdict::Unfinished, took: None, nodes: None, guesses: None };

    /// Whether to report this and not `other`, which is of the same puzzle. A wrong answer must
    /// never be hidden, and a search that was cut short must not pass for a quick one.
    fn replaces(&self, other: &Self) -> bool {
        let rank = |lap: &Self| {
            let verdict = lap.verdict;
            (
                verdict != Verdict::Wrong,
                verdict != Verdict::Right,
                lap.took.unwrap_or(Duration::MAX),
            )
        };
        rank(self) < rank(other)
    }
}

/// How one solver did on a whole set.
pub struct Measurement {
    pub solver: String,
    pub verdict: Verdict,
    pub answered: usize,
    pub took: Duration,
    /// The time of the whole process, where `took` is what an external program says of itself.
    pub process_took: Option<Duration>,
    /// For a solver that takes one puzzle at a time.
    pub median_and_worst: Option<[Duration; 2]>,
    /// For each answered puzzle, on average.
    pub nodes: Option<f64>,
    pub guesses: Option<f64>,
}

pub struct Race<'a> {
    set: &'a Set,
    work: &'a WorkOptions,
    limit: u64,
    time_limit: Duration,
    /// How many solutions each puzzle has, up to the limit, where that could be found out.
    counts: Vec<Option<u64>>,
}

/// One pass through a set, as far as it got.
struct Pass {
    searches: Vec<Search>,
    /// The time of each call to the solver.
    times: Vec<Duration>,
}

impl<'a> Race<'a> {
    pub fn new(set: &'a Set, work: &'a WorkOptions, limit: u64, time_limit: Duration) -> Self {
        let counts = set.puzzles.chunks(BATCH).flat_map(|it| Solver::new().search_batch(it, limit));
        let counts = counts.map(|search| is_answer(&search).then(|| search.count())).collect();
        Self { set, work, limit, time_limit, counts }
    }

    pub fn run(&self, strategy: Strategy) -> Measurement {
        let in_batches = matches!(strategy, Strategy::Auto | Strategy::Lanes);
        let started = Instant::now();
        let mut best = self.pass(strategy, in_batches);
        while started.elapsed() < ENOUGH.min(self.time_limit) {
            let next = self.pass(strategy, in_batches);
            if next.searches.len() >= best.searches.len() && next.took() < best.took() {
                best = next;
            }
        }

        let answers = || best.searches.iter().enumerate().filter(|(_, search)| is_answer(search));
        let is_right = |(at, search)| self.is_right_search(at, search);
        let (answered, took) = (answers().count(), best.took());
        let statistics = || answers().map(|(_, search)| search.statistics());
        Measurement {
            solver: strategy.to_string(),
            verdict: self.verdict(answers().all(is_right), answered),
            answered,
            took,
            process_took: None,
            median_and_worst: median_and_worst(&mut best.times).filter(|_| !in_batches),
            nodes: mean(statistics().map(|it| it.nodes)),
            guesses: mean(statistics().map(|it| it.guesses)),
        }
    }

    /// The time is that of the whole process, unless the program gives one for every puzzle.
    pub fn run_external(&self, command: &str) -> Result<Measurement> {
        let reply = external::run(command, self.set, self.time_limit)?;
        let answered = reply.answers.len();
        let is_whole =
            answered == self.counts.len() || (reply.was_stopped && answered < self.counts.len());
        let answers = || reply.answers.iter();
        let all_right = is_whole
            && answers().enumerate().all(|(at, it)| self.is_right(at, it.solution.as_ref()));
        let mut times: Vec<_> =
            answers().map(|it| it.took).collect::<Option<_>>().unwrap_or_default();
        let own_time = times.iter().copied().reduce(Duration::saturating_add);
        Ok(Measurement {
            solver: command.to_owned(),
            verdict: self.verdict(all_right, answered),
            answered,
            took: own_time.unwrap_or(reply.took),
            process_took: own_time.and(Some(reply.took)),
            median_and_worst: median_and_worst(&mut times),
            nodes: mean(answers().filter_map(|it| it.nodes)),
            guesses: mean(answers().filter_map(|it| it.guesses)),
        })
    }

    /// A lap for each puzzle: its best of several passes. Every strategy takes one puzzle at a
    /// time here, since the time of a batch belongs to none of its puzzles.
    pub fn run_each(&self, strategy: Strategy) -> Vec<Lap> {
        let (started, mut laps) = (Instant::now(), vec![Lap::NOT_RUN; self.counts.len()]);
        loop {
            let pass = self.pass(strategy, false);
            for (at, (search, took)) in pass.searches.iter().zip(pass.times).enumerate() {
                let verdict = match is_answer(search) {
                    false => Verdict::Unfinished,
                    true if self.is_right_search(at, search) => Verdict::Right,
                    true => Verdict::Wrong,
                };
                let Statistics { nodes, guesses, .. } = search.statistics();
                let lap =
                    Lap { verdict, took: Some(took), nodes: Some(nodes), guesses: Some(guesses) };
                if lap.replaces(&laps[at]) {
                    laps[at] = lap;
                }
            }
            if started.elapsed() >= ENOUGH.min(self.time_limit) {
                return laps;
            }
        }
    }

    /// A lap for each puzzle, with the figures that the program gives on its line.
    pub fn run_external_each(&self, command: &str) -> Result<Vec<Lap>> {
        let reply = external::run(command, self.set, self.time_limit)?;
        // With a line too many, there is no telling which line answers which puzzle.
        let is_aligned = reply.answers.len() <= self.counts.len();
        let lap = |at| match reply.answers.get(at) {
            Some(&Answer { ref solution, took, nodes, guesses }) => {
                let is_right = is_aligned && self.is_right(at, solution.as_ref());
                let verdict = if is_right { Verdict::Right } else { Verdict::Wrong };
                Lap { verdict, took, nodes, guesses }
            }
            None if reply.was_stopped => Lap::NOT_RUN,
            None => Lap { verdict: Verdict::Wrong, ..Lap::NOT_RUN },
        };
        Ok((0..self.counts.len()).map(lap).collect())
    }

    fn pass(&self, strategy: Strategy, in_batches: bool) -> Pass {
        let out_of_time = CancelToken::new();
        let (done, waiting) = mpsc::channel::<()>();
        let (alarm, time_limit) = (out_of_time.clone(), self.time_limit);
        thread::spawn(move || {
            if waiting.recv_timeout(time_limit) == Err(RecvTimeoutError::Timeout) {
                alarm.cancel();
            }
        });

        let puzzles = &self.set.puzzles;
        let mut pass = Pass { searches: Vec::with_capacity(puzzles.len()), times: Vec::new() };
        for chunk in puzzles.chunks(if in_batches { BATCH } else { 1 }) {
            // Puzzles that are searched together have their time together.
            let time = self.work.timeout.map(|each| each.saturating_mul(chunk.len() as u32));
            let budget = self.work.budget_within(time).cancel_with(&out_of_time);
            let solver = self.work.solver().strategy(strategy).budget(budget);
            let started = Instant::now();
            if in_batches {
                let searches = solver.search_batch(chunk, self.limit);
                pass.times.push(started.elapsed());
                pass.searches.extend(searches);
            } else {
                let search = solver.search(&chunk[0], self.limit);
                pass.times.push(started.elapsed());
                pass.searches.push(search);
            }
            if out_of_time.is_cancelled() {
                break;
            }
        }
        drop(done);
        pass
    }

    fn is_right_search(&self, at: usize, search: &Search) -> bool {
        self.is_right(at, search.solution())
            && self.counts[at].is_none_or(|it| it == search.count())
    }

    /// A solution is checked against the rules, and the lack of one against `auto`.
    fn is_right(&self, at: usize, solution: Option<&Board>) -> bool {
        let start = self.set.puzzles[at].starting_candidates();
        solution.map_or(self.counts[at].is_none_or(|count| count == 0), |solution| {
            let is_allowed = |(cell, digit)| start.get(cell).contains(digit);
            solution.solves(start.board()) && solution.filled().all(is_allowed)
        })
    }

    fn verdict(&self, all_right: bool, answered: usize) -> Verdict {
        match all_right {
            false => Verdict::Wrong,
            true if answered < self.counts.len() => Verdict::Unfinished,
            true => Verdict::Right,
        }
    }
}

impl Pass {
    fn took(&self) -> Duration {
        self.times.iter().sum()
    }
}

fn median_and_worst(times: &mut [Duration]) -> Option<[Duration; 2]> {
    times.sort_unstable();
    times.last().map(|&worst| [times[times.len() / 2], worst])
}

fn mean(counts: impl Iterator<Item = u64>) -> Option<f64> {
    let (sum, count) = counts.fold((0.0, 0.0), |(sum, count), it| (sum + it as f64, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn is_answer(search: &Search) -> bool {
    matches!(search.error(), None | Some(SolveError::Conflict { .. }))
}
