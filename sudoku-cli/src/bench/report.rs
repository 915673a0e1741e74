//! The results for one set: a table with bars, or a record for each solver.

use std::time::Duration;

use indicatif::HumanCount;
use serde_json::json;

use super::Set;
use super::race::{Measurement, Verdict};
use crate::output::{Ink, Page, Row, row_of};
use crate::streams::defuse;

pub const COLUMNS: [&str; 12] = [
    "set",
    "solver",
    "outcome",
    "puzzles",
    "answered",
    "seconds",
    "puzzles-per-second",
    "median-seconds",
    "worst-seconds",
    "guesses-per-puzzle",
    "nodes-per-puzzle",
    "process-seconds",
];

/// The bars are logarithmic, since the strategies differ a thousandfold.
const BAR_FOR_TENFOLD: f64 = 6.0;
const LONGEST_BAR: f64 = 30.0;

pub fn report(set: &Set, first_only: bool, results: &[Measurement], page: &mut Page<'_>) {
    if page.has_fields() {
        return results.iter().for_each(|result| page.put(&fields(set, result)));
    }
    page.text(heading(set, first_only));

    let width = solver_width(results.iter().map(|it| &it.solver));
    let row = |[solver, rate, median, worst, nodes, guesses, bar]: [&str; 7]| {
        format!(
            "  {solver:<width$} {rate:>10} {median:>9} {worst:>9} {nodes:>11} {guesses:>11}  {bar}"
        )
    };
    page.text(row([
        "solver",
        "puzzles/s",
        "median",
        "worst",
        "nodes",
        "guesses",
        "speed (log scale)",
    ]));
    let fastest = results.iter().map(Measurement::rate).fold(0.0, f64::max);
    for result in results {
        let length = LONGEST_BAR + BAR_FOR_TENFOLD * (result.rate() / fastest).log10();
        let bar = "█".repeat(length.round().max(1.0) as usize);
        let bar = match result.verdict {
            Verdict::Right => bar,
            Verdict::Unfinished => format!("{bar} unfinished: {} answered", result.answered),
            Verdict::Wrong => page.palette().paint(Ink::Wrong, "WRONG ANSWERS").to_string(),
        };
        let [median, worst] =
            result.median_and_worst.map_or(["-", "-"].map(Into::into), |it| it.map(short));
        let [nodes, guesses] = [result.nodes, result.guesses]
            .map(|mean| mean.map_or("-".into(), |mean| format!("{mean:.1}")));
        let rate = HumanCount(result.rate().round() as u64).to_string();
        page.text(row([&defuse(&result.solver), &rate, &median, &worst, &nodes, &guesses, &bar]));
        if let Some(whole) = result.process_took {
            page.text(format_args!("    by its own clock; the process took {}", short(whole)));
        }
    }
    page.text("");
}

pub(super) fn heading(set: &Set, first_only: bool) -> String {
    let job = if first_only { "first solution" } else { "uniqueness proved" };
    let (name, size) = (defuse(&set.name), HumanCount(set.puzzles.len() as u64));
    format!("{name}: {size} puzzles, {job}")
}

/// The width of the column of these names.
pub(super) fn solver_width<'a>(solvers: impl Iterator<Item = &'a String>) -> usize {
    solvers.map(|it| it.chars().count()).fold(8, usize::max)
}

fn fields(set: &Set, result: &Measurement) -> Row {
    let time = |which: usize| result.median_and_worst.map(|times| times[which].as_secs_f64());
    let mut row = row_of(&json!({
        "set": set.name,
        "solver": result.solver,
        "outcome": result.verdict.name(),
        "puzzles": set.puzzles.len(),
        "answered": result.answered,
        "seconds": result.took.as_secs_f64(),
        "puzzles-per-second": result.rate(),
        "median-seconds": time(0),
        "worst-seconds": time(1),
        "guesses-per-puzzle": result.guesses,
        "nodes-per-puzzle": result.nodes,
        "process-seconds": result.process_took.map(|it| it.as_secs_f64()),
    }));
    row.retain(|_, value| !value.is_null());
    row
}

pub(super) fn short(time: Duration) -> String {
    format!("{time:.1?}")
}

impl Measurement {
    fn rate(&self) -> f64 {
        self.answered as f64 / self.took.max(Duration::from_nanos(1)).as_secs_f64()
    }
}
