//! `sudoku explain`.

use anyhow::Result;
use clap::Args;
use sudoku_core::{
    Decoration, Detail, Ending, LineText, Logic, Puzzle, Rating, SolveError, SolvePath, Technique,
    Uniqueness,
};

use super::rate::list_techniques;
use crate::input::{Entry, InputOptions};
use crate::options::{OutputOptions, WorkOptions, one_of};
use crate::output::{Format, Ink, Page, Sink, conflicts_json, step_json};
use crate::pipeline;
use crate::status::{Exit, Status};

/// Solve each puzzle step by step, with the reason for each step
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku explain puzzle.txt
  sudoku explain --candidates --max-rating 4.4 puzzle.txt | less")]
pub struct Explain {
    /// Draw each step that removes candidates on a grid of them
    #[arg(long)]
    candidates: bool,

    /// List the techniques with their ratings and levels, and read no puzzle
    #[arg(long)]
    list_techniques: bool,

    #[command(flatten)]
    logic: LogicOptions,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

/// The options that `hint` and `explain` share.
#[derive(Args)]
pub struct LogicOptions {
    /// Use only these techniques, separated by commas; `sudoku rate --list-techniques` names them
    #[arg(long, value_name = "NAMES", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = one_of(Technique::ALL, Technique::name))]
    techniques: Option<Vec<Technique>>,

    /// Use no step rated above this
    #[arg(long, value_name = "RATING")]
    max_rating: Option<Rating>,
}

impl LogicOptions {
    pub fn logic(&self, work: &WorkOptions) -> Logic {
        Logic::new()
            .techniques(self.techniques.as_deref().unwrap_or(Technique::ALL).iter().copied())
            .max_rating(self.max_rating.unwrap_or(Rating::MAX))
            .budget(work.budget.clone())
    }
}

impl From<Uniqueness> for Status {
    fn from(uniqueness: Uniqueness) -> Self {
        match uniqueness {
            Uniqueness::Unique => Self::Unique,
            Uniqueness::Multiple => Self::Multiple,
            _ => Self::Solvable,
        }
    }
}

impl Explain {
    pub fn run(self) -> Result<Exit> {
        if self.list_techniques {
            return Ok(list_techniques(&self.output));
        }
        let batches = self.input.batches(self.output.look.alphabet)?;
        let logic = self.logic.logic(&self.work);
        let sink =
            Sink::new(&self.output, &["step", "technique", "pattern", "rating", "explanation"]);
        Ok(pipeline::answer_input(batches, &sink, self.work.threads(), |batch, page| {
            page.for_each(batch, |entry, page| match logic.path(entry.record) {
                Ok(path) => self.report(entry, &path, page),
                Err(error) => refuse(entry, &error, page),
            });
        }))
    }

    fn report(&self, entry: Entry<'_>, path: &SolvePath, page: &mut Page<'_>) {
        let status = match path.ending {
            Ending::GaveUp(_) => Status::GaveUp,
            // Sound steps that fill the board prove what the solver could not.
            Ending::Solved => Status::of_proper(entry.record.clues()),
            _ => path.uniqueness.into(),
        };
        page.raise(status.exit());
        let alphabet = page.alphabet();
        let steps = path.steps.iter().map(|step| step_json(step, Detail::Full, alphabet));
        let error = (path.ending != Ending::Solved).then(|| verdict(path));
        let fields = |page: &Page<'_>| page.fields(entry, status).with_some("error", error);
        match page.format() {
            Format::Json => {
                let board = if path.ending == Ending::Solved { "solution" } else { "reached" };
                let fields = fields(page).with_board(board, &path.board);
                page.put(fields.with("steps", steps.collect::<Vec<_>>()));
            }
            Format::Csv if path.steps.is_empty() => page.put(fields(page)),
            Format::Csv => {
                for (step, number) in steps.zip(1..) {
                    let flat = ["technique", "pattern", "rating", "explanation"].into_iter();
                    let fields = fields(page).with("step", number);
                    page.put(flat.fold(fields, |fields, name| {
                        fields.with_some(name, step.get(name).cloned())
                    }));
                }
            }
            Format::Line | Format::Grid => self.write(entry, path, page),
        }
    }

    fn write(&self, entry: Entry<'_>, path: &SolvePath, page: &mut Page<'_>) {
        let (puzzle, alphabet, palette) = (entry.record.clues(), page.alphabet(), page.palette());
        let is_drawn = page.format() == Format::Grid;
        if is_drawn {
            page.grid(puzzle, |_| Decoration::NONE);
        } else {
            page.line(puzzle);
        }
        let mut candidates = entry.record.starting_candidates();
        for (step, number) in path.steps.iter().zip(1..) {
            if self.candidates && !step.eliminations.is_empty() {
                page.text("");
                page.figure(&candidates, step, Detail::Full, true);
            }
            step.apply(&mut candidates);
            let rating = step.rating.map_or_else(String::new, |rating| format!("[{rating}] "));
            let words = step.explain(Detail::Full).alphabet(alphabet).to_string();
            page.text(format_args!("{number:>3}. {rating}{}", words.replace('\n', "\n     ")));
        }
        let verdict = verdict(path);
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

fn verdict(path: &SolvePath) -> &'static str {
    match (path.ending, path.uniqueness) {
        (Ending::Solved, _) => "Solved",
        (Ending::GaveUp(_), _) => {
            "Gave up, because the budget ran out (a higher --budget allows more)"
        }
        (_, Uniqueness::Multiple) => "Stuck, because the puzzle has more than one solution",
        _ => "Stuck, because the puzzle is beyond the techniques in use",
    }
}

fn refuse(entry: Entry<'_>, error: &SolveError, page: &mut Page<'_>) {
    let status = Status::from(error);
    page.raise(status.exit());
    page.say_of(entry, error);
    let fields = page.fields(entry, status).with("error", error.to_string());
    match (page.format(), error) {
        (Format::Line | Format::Grid, _) => page.no_board(status),
        (Format::Json, SolveError::Conflict { conflicts }) => {
            page.put(fields.with_some("conflicts", conflicts_json(conflicts)));
        }
        _ => page.put(fields),
    }
}
