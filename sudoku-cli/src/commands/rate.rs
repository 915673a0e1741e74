//! `sudoku rate`.

use anyhow::Result;
use clap::Args;
use sudoku_core::{Decoration, Grade, LineText, Logic, Puzzle, RateReport, Rating, Status};

use super::techniques::list_techniques;
use crate::exit::Exit;
use crate::input::InputOptions;
use crate::output::{Format, OutputOptions, Page, Style};
use crate::pipeline;
use crate::work::WorkOptions;

/// Rate each puzzle on the Sudoku Explainer scale
///
/// In line form the puzzle is followed by its rating, pearl, diamond, level, hardest technique and
/// effort. A figure that does not apply is `none`, and a lower bound starts with `>=`. Boards
/// other than 9x9 have a level but no numbers on the scale. The other forms also give the minutes that
/// a classic 9x9 puzzle takes.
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

const COLUMNS: [&str; 8] =
    ["rating", "pearl", "diamond", "difficulty", "technique", "effort", "exact", "minutes"];

impl Rate {
    pub fn run(self) -> Result<Exit> {
        if self.list_techniques {
            return Ok(list_techniques(None, &self.output));
        }
        let batches = self.input.batches(self.output.alphabet(), &self.work)?;
        let style = Style::new(&self.output, &COLUMNS);
        Ok(pipeline::answer_input(batches, &style, &self.work, |batch, page| {
            page.for_each(batch, |entry, page| {
                let logic = Logic::new().budget(self.work.budget());
                let report = RateReport::new(&logic, page.subject(entry));
                page.raise(report.status);
                let remark = report.remark().map(|it| it + &self.work.advice(report.status));
                match page.format() {
                    Format::Json | Format::Csv => page.put(&report),
                    Format::Line => write_line(&report, remark, page),
                    Format::Grid => draw(&report, remark, page),
                }
            });
        }))
    }
}

fn figures(grade: &Grade) -> [(&'static str, Option<String>); 6] {
    let bound = if grade.is_exact() { "" } else { ">=" };
    let number = |rating: Option<Rating>| rating.map(|rating| format!("{bound}{rating}"));
    [
        ("Rating", number(grade.rating)),
        ("Pearl", number(grade.pearl)),
        ("Diamond", number(grade.diamond)),
        ("Level", Some(format!("{bound}{}", grade.difficulty))),
        ("Hardest technique", grade.technique.map(|technique| technique.to_string())),
        ("Effort", grade.effort.map(|effort| effort.to_string())),
    ]
}

fn write_line(report: &RateReport<'_>, remark: Option<String>, page: &mut Page<'_>) {
    let mut words = Vec::new();
    if let Ok(grade) = &report.grade {
        words.extend(figures(grade).map(|(_, figure)| figure.unwrap_or_else(|| "none".into())));
    }
    if report.grade.is_err() || report.status == Status::GaveUp {
        words.push(report.status.to_string());
    }
    words.extend(remark.map(|remark| format!("# {remark}")));
    let puzzle = LineText::new(report.subject.clues(), page.alphabet());
    page.text(format_args!("{puzzle} {}", words.join(" ")));
}

fn draw(report: &RateReport<'_>, remark: Option<String>, page: &mut Page<'_>) {
    page.grid(report.subject.clues(), |_| Decoration::NONE);
    let Ok(grade) = &report.grade else {
        let why = remark.unwrap_or_default();
        return page.text(format_args!("Not rated ({}): {why}.", report.status));
    };
    let lines = figures(grade)
        .into_iter()
        .chain([("Minutes", grade.minutes.map(|it| it.to_string())), ("Not finished", remark)]);
    for (name, figure) in lines.filter_map(|(name, figure)| Some((name, figure?))) {
        page.text(format_args!("{name:<18} {figure}"));
    }
}
