//! The results for one set under `--each`: a row or a record for each puzzle and solver.

use serde_json::json;

use super::Set;
use super::race::{Lap, Verdict};
use super::report::{heading, short, solver_width};
use crate::output::{Ink, Page, Row, row_of};
use crate::streams::defuse;

pub const EACH_COLUMNS: [&str; 7] =
    ["set", "solver", "record", "outcome", "seconds", "nodes", "guesses"];

/// `results` has each solver's name, and its lap for each puzzle of `set`.
pub fn report_each(
    set: &Set,
    first_only: bool,
    results: &[(String, Vec<Lap>)],
    page: &mut Page<'_>,
) {
    let rows = results.iter().flat_map(|(solver, laps)| {
        set.record_numbers.iter().zip(laps).map(move |(&record, lap)| (solver, record, lap))
    });
    if page.has_fields() {
        return rows.for_each(|(solver, record, lap)| page.put(&fields(set, solver, record, lap)));
    }
    page.text(heading(set, first_only));
    let width = solver_width(results.iter().map(|(solver, _)| solver));
    let row = |[solver, record, time, nodes, guesses, outcome]: [&str; 6]| {
        format!("  {solver:<width$} {record:>10} {time:>9} {nodes:>11} {guesses:>11}  {outcome}")
    };
    page.text(row(["solver", "record", "time", "nodes", "guesses", "outcome"]));
    for (solver, record, lap) in rows {
        let time = lap.took.map_or("-".into(), short);
        let [nodes, guesses] =
            [lap.nodes, lap.guesses].map(|count| count.map_or("-".into(), |it| it.to_string()));
        let outcome = match lap.verdict {
            Verdict::Wrong => page.palette().paint(Ink::Wrong, "WRONG").to_string(),
            verdict => verdict.name().to_owned(),
        };
        page.text(row([&defuse(solver), &record.to_string(), &time, &nodes, &guesses, &outcome]));
    }
    page.text("");
}

fn fields(set: &Set, solver: &str, record: u64, lap: &Lap) -> Row {
    let mut row = row_of(&json!({
        "set": set.name,
        "solver": solver,
        "record": record,
        "outcome": lap.verdict.name(),
        "seconds": lap.took.map(|it| it.as_secs_f64()),
        "nodes": lap.nodes,
        "guesses": lap.guesses,
    }));
    row.retain(|_, value| !value.is_null());
    row
}
