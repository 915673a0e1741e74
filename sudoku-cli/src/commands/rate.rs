//! `sudoku rate`.

use anyhow::Result;
use clap::Args;
use serde_json::json;
use sudoku_core::{
    Decoration, Ending, Grade, LineText, Logic, Pattern, Puzzle, Rating, SolveError, Technique,
};

use crate::input::{Entry, InputOptions};
use crate::options::{OutputOptions, WorkOptions};
use crate::output::{self, Fields, Format, Page, Sink};
use crate::pipeline;
use crate::status::{Exit, Status};

/// Rate each puzzle on the Sudoku Explainer scale
///
/// In line form the puzzle is followed by its rating, pearl, diamond, level, hardest technique and
/// effort. A figure that does not apply is `none`, and a lower bound starts with `>=`. Boards
/// other than 9x9 have a level but no numbers on the scale.
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku rate puzzles.txt | sort -k2,2n
  sudoku rate --format csv puzzles.txt > rated.csv")]
pub struct Rate {
    /// List the techniques with their ratings and levels, and read no puzzle
    #[arg(long)]
    list_techniques: bool,

    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

const COLUMNS: [&str; 7] =
    ["rating", "pearl", "diamond", "difficulty", "technique", "effort", "exact"];

impl Rate {
    pub fn run(self) -> Result<Exit> {
        if self.list_techniques {
            return Ok(list_techniques(&self.output));
        }
        let batches = self.input.batches(self.output.look.alphabet)?;
        let logic = Logic::new().budget(self.work.budget.clone());
        let sink = Sink::new(&self.output, &COLUMNS);
        Ok(pipeline::answer_input(batches, &sink, self.work.threads(), |batch, page| {
            page.for_each(batch, |entry, page| match logic.rate(entry.record) {
                Ok(grade) => report(entry, &grade, page),
                Err(error) => refuse(entry, &error, page),
            });
        }))
    }
}

fn report(entry: Entry<'_>, grade: &Grade, page: &mut Page<'_>) {
    let (status, remark) = match grade.ending {
        Ending::Solved => (Status::of_proper(entry.record.clues()), None),
        Ending::GaveUp(_) => {
            (Status::GaveUp, Some("the budget ran out; a higher --budget allows more"))
        }
        _ => (Status::Unique, Some("beyond the techniques for this size")),
    };
    page.raise(status.exit());
    let bound = if grade.is_exact() { "" } else { ">=" };
    let number = |rating: Option<Rating>| rating.map(|rating| format!("{bound}{rating}"));
    let figures = || {
        [
            ("Rating", number(grade.rating)),
            ("Pearl", number(grade.pearl)),
            ("Diamond", number(grade.diamond)),
            ("Level", Some(format!("{bound}{}", grade.difficulty))),
            ("Hardest technique", grade.technique.map(|technique| technique.to_string())),
            ("Effort", grade.effort.map(|effort| effort.to_string())),
        ]
    };
    match page.format() {
        Format::Json | Format::Csv => {
            let fields = with_grade(page.fields(entry, status), grade);
            let error = remark.filter(|_| status == Status::GaveUp);
            page.put(fields.with("exact", grade.is_exact()).with_some("error", error));
        }
        Format::Line => {
            let figures =
                figures().map(|(_, figure)| figure.unwrap_or_else(|| "none".into())).join(" ");
            let status = if status == Status::GaveUp { " gave-up" } else { "" };
            let comment = remark.map_or_else(String::new, |remark| format!(" # {remark}"));
            let puzzle = LineText::new(entry.record.clues(), page.alphabet());
            page.text(format_args!("{puzzle} {figures}{status}{comment}"));
        }
        Format::Grid => {
            page.grid(entry.record.clues(), |_| Decoration::NONE);
            let lines = figures().into_iter().chain([("Not finished", remark.map(str::to_owned))]);
            for (name, figure) in lines.filter_map(|(name, figure)| Some((name, figure?))) {
                page.text(format_args!("{name:<18} {figure}"));
            }
        }
    }
}

/// Adds the fields of a rated puzzle.
pub fn with_grade(fields: Fields, grade: &Grade) -> Fields {
    fields
        .with_some("rating", grade.rating.map(f64::from))
        .with_some("pearl", grade.pearl.map(f64::from))
        .with_some("diamond", grade.diamond.map(f64::from))
        .with("difficulty", grade.difficulty.name())
        .with_some("technique", grade.technique.map(Technique::name))
        .with_some("effort", grade.effort)
}

fn refuse(entry: Entry<'_>, error: &SolveError, page: &mut Page<'_>) {
    let status = Status::from(error);
    page.raise(status.exit());
    match page.format() {
        Format::Json | Format::Csv => {
            page.put(page.fields(entry, status).with("error", error.to_string()))
        }
        Format::Line => {
            let puzzle = LineText::new(entry.record.clues(), page.alphabet());
            page.text(format_args!("{puzzle} {} # {error}", status.name()));
        }
        Format::Grid => {
            page.grid(entry.record.clues(), |_| Decoration::NONE);
            page.text(format_args!("Not rated ({}): {error}.", status.name()));
        }
    }
}

/// Prints the techniques in the order in which they are tried, each with its lowest rating.
pub fn list_techniques(options: &OutputOptions) -> Exit {
    let mut text = match options.format {
        Some(Format::Csv) => "technique,rating,difficulty,patterns\n".to_owned(),
        _ => String::new(),
    };
    for &technique in Technique::ALL {
        let (least, greatest) = technique.ratings().into_inner();
        let level = least.difficulty().name();
        let patterns = Pattern::ALL.iter().filter(|pattern| pattern.technique() == technique);
        let patterns: Vec<_> = patterns.map(|pattern| pattern.name()).collect();
        let line = match options.format {
            Some(Format::Json) => {
                let (name, rating) = (technique.name(), f64::from(least));
                json!({ "technique": name, "rating": rating, "difficulty": level, "patterns": patterns }).to_string()
            }
            Some(Format::Csv) => format!("{technique},{least},{level},{}", patterns.join(" ")),
            _ => {
                let and_up = if least == greatest { ' ' } else { '+' };
                format!("{least:>4}{and_up} {level:<8} {technique:<26} {}", patterns.join(", "))
            }
        };
        text.extend([line.trim_end(), "\n"]);
    }
    output::print(text.as_bytes());
    Exit::Success
}
