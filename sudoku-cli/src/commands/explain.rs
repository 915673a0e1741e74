//! `sudoku explain`.

use anyhow::Result;
use clap::Args;
use serde_json::Value;
use sudoku_core::{
    Decoration, Detail, ExplainReport, Language, LineText, Logic, Passage, Puzzle, SolvePath,
    Status,
};

use super::logic_options::LogicOptions;
use super::techniques::list_techniques;
use crate::exit::Exit;
use crate::input::{Entry, InputOptions};
use crate::language::LanguageOption;
use crate::output::{Format, Ink, OutputOptions, Page, Style, row_of};
use crate::pipeline;
use crate::streams::print;
use crate::work::WorkOptions;

/// Solve each puzzle step by step, with the reason for each step
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku explain puzzle.txt
  sudoku explain --brief killer.txt
  sudoku explain --method players puzzle.txt
  sudoku explain --candidates --max-rating 4.4 puzzle.txt | less")]
pub struct Explain {
    /// Write a walkthrough: the steps that matter, with the routine between them in a line each
    #[arg(long)]
    brief: bool,

    /// Draw each step that removes candidates on a grid of them
    #[arg(long)]
    candidates: bool,

    /// Leave out the words: give each step as bare data, or as text in the forums' notation
    #[arg(long)]
    no_prose: bool,

    /// List the techniques with their ratings and levels, and read no puzzle
    #[arg(long)]
    list_techniques: bool,

    /// Print the English catalogue, from which to start a file for --language, and read no puzzle
    #[arg(long)]
    list_messages: bool,

    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    logic: LogicOptions,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

const COLUMNS: [&str; 8] = [
    "step",
    "technique",
    "pattern",
    "rating",
    "explanation",
    "notation",
    "placements",
    "eliminations",
];

impl Explain {
    pub fn run(self) -> Result<Exit> {
        if self.list_techniques {
            return Ok(list_techniques(self.logic.method, &self.output));
        }
        if self.list_messages {
            print(Language::template().as_bytes(), Exit::Success);
            return Ok(Exit::Success);
        }
        let logic = self.logic.logic(self.brief)?;
        let batches = self.input.batches(self.output.alphabet(), &self.work)?;
        let style = Style::new(&self.output, &COLUMNS).language(self.language.read()?);
        Ok(pipeline::answer_input(batches, &style, &self.work, |batch, page| {
            page.for_each(batch, |entry, page| self.answer(&logic, entry, page));
        }))
    }

    fn answer(&self, logic: &Logic, entry: Entry<'_>, page: &mut Page<'_>) {
        let ask = if self.brief { ExplainReport::brief } else { ExplainReport::new };
        let report = ask(&logic.clone().budget(self.work.budget()), page.subject(entry))
            .show_prose(!self.no_prose);
        page.raise(report.status);
        let mut verdict = report.verdict();
        if report.status == Status::GaveUp {
            verdict += &format!("; {}", report.subject.say(&self.work.higher_limit()));
        }
        if report.path.is_err() {
            page.say_of(entry, &verdict);
        }
        match (page.format(), &report.path) {
            (Format::Json, _) => page.put(&report),
            (Format::Csv, _) => write_rows(&report, page),
            (_, Ok(path)) => self.write(&report, path, &verdict, page),
            (_, Err(_)) => page.no_board(report.status),
        }
    }

    fn write(
        &self,
        report: &ExplainReport<'_>,
        path: &SolvePath,
        verdict: &str,
        page: &mut Page<'_>,
    ) {
        let (puzzle, alphabet, palette) = (report.subject.clues(), page.alphabet(), page.palette());
        let is_drawn = page.format() == Format::Grid;
        if is_drawn {
            page.grid(puzzle, |_| Decoration::NONE);
        } else {
            page.line(puzzle);
        }
        let mut candidates = self.candidates.then(|| report.subject.starting_candidates());
        for (passage, number) in report.passages().into_iter().zip(1..) {
            let step = match passage {
                Passage::Step(step) | Passage::BreakIn(step) => Some(step),
                _ => None,
            };
            if let Some(candidates) = &mut candidates {
                if let Some(step) = step.filter(|it| !it.eliminations.is_empty()) {
                    page.text("");
                    page.figure(candidates, step, Detail::Full, true);
                }
                passage.steps().iter().for_each(|step| step.apply(candidates));
            }
            let rating = step.and_then(|it| it.rating);
            let rating = rating.map_or_else(String::new, |rating| format!("[{rating}] "));
            let words = match step.filter(|_| self.no_prose) {
                Some(step) => {
                    format!("{}: {}", report.subject.say(&step.heading()), step.notation(alphabet))
                }
                None => report.subject.say(&passage.message(Detail::Full)),
            };
            page.text(format_args!("{number:>3}. {rating}{}", words.replace('\n', "\n     ")));
        }
        if is_drawn {
            page.text(format_args!("\n{verdict}:"));
            let ink = |cell| {
                if puzzle.get(cell).is_none() {
                    palette.decoration(Ink::Found)
                } else {
                    Decoration::NONE
                }
            };
            page.grid(&path.board, ink);
        } else {
            page.text(format_args!("{verdict}: {}", LineText::new(&path.board, alphabet)));
        }
    }
}

/// CSV has a row for each step.
fn write_rows(report: &ExplainReport<'_>, page: &mut Page<'_>) {
    let mut shared = row_of(report);
    let steps = match shared.remove("steps") {
        Some(Value::Array(steps)) if !steps.is_empty() => steps,
        _ => return page.put(&shared),
    };
    for (step, number) in steps.iter().zip(1..) {
        let mut row = shared.clone();
        row.extend(COLUMNS.map(|name| (name.to_owned(), step[name].clone())));
        row["step"] = number.into();
        page.put(&row);
    }
}
