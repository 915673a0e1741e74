//! `sudoku hint`.

use std::ffi::{OsStr, OsString};

use anyhow::{Context, Result, bail};
use clap::Args;
use sudoku_core::{
    Advice, Board, CandidatePicture, Cell, Decoration, Detail, Ending, PencilMarkText, Position,
    Puzzle, SolveError, Step, SukakuText,
};

use super::explain::LogicOptions;
use crate::input::{Batch, Entry, InputOptions};
use crate::options::{OutputOptions, WorkOptions};
use crate::output::{
    Format, Ink, Page, Sink, advice_json, conflicts_json, mistakes_json, reveal_text,
};
use crate::pipeline;
use crate::status::{Exit, Status};

/// Show the next step from a position, or the mistake in it
///
/// Mistakes come first, and exit with 1. Otherwise the hint leads to something that you can write
/// down: a digit or, if you keep pencil marks, a mark to remove.
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku hint --detail 1 game.sdk
  sudoku hint --givens puzzle.txt so-far.txt")]
pub struct Hint {
    /// How much to give away: 1 where to look, 2 which technique, 3 the full reason
    #[arg(long, short, value_name = "1|2|3", default_value = "3", value_parser = parse_detail)]
    detail: Detail,

    /// The puzzle as it was set, as a file or typed out, so that wrong entries can be found
    #[arg(long, value_name = "PUZZLE")]
    givens: Option<OsString>,

    /// Also show each cell's candidates
    #[arg(long)]
    candidates: bool,

    #[command(flatten)]
    logic: LogicOptions,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

type Answer = Result<sudoku_core::Hint, SolveError>;

fn parse_detail(text: &str) -> Result<Detail, &'static str> {
    match text {
        "1" => Ok(Detail::Location),
        "2" => Ok(Detail::Technique),
        "3" => Ok(Detail::Full),
        _ => Err("expected 1 (where to look), 2 (which technique) or 3 (the full reason)"),
    }
}

impl Hint {
    pub fn run(self) -> Result<Exit> {
        let givens = self
            .givens
            .as_deref()
            .map(|it| self.read_givens(it).context("--givens"))
            .transpose()?;
        let batches = self.input.batches(self.output.look.alphabet)?;
        let logic = self.logic.logic(&self.work);
        let sink = Sink::new(&self.output, &["technique", "explanation"]);
        Ok(pipeline::answer_input(batches, &sink, self.work.threads(), |batch, page| {
            page.for_each(batch, |entry, page| {
                let read = entry.record.position();
                match givens.clone().map_or_else(|| Ok(read.clone()), |it| read.with_givens(it)) {
                    Ok(position) => self.report(entry, &position, &logic.hint(&position), page),
                    Err(error) => {
                        page.refuse(entry, format_args!("this does not fit --givens: {error}"))
                    }
                }
            });
        }))
    }

    /// The givens are read just as the input is.
    fn read_givens(&self, source: &OsStr) -> Result<Board> {
        let mut input = self.input.clone();
        input.inputs = vec![source.into()];
        let mut batch = Batch::default();
        input.batches(self.output.look.alphabet)?.fill(&mut batch, 2);
        if let Some(error) = &batch.cannot_open {
            bail!("{}: {error}", batch.file);
        }
        match batch.items().map(|(_, item)| item).collect::<Vec<_>>()[..] {
            [Ok(record)] => Ok(record.clues().clone()),
            [Err(error), ..] => bail!("{}: {error}", batch.file),
            _ => bail!("{}: expected exactly one puzzle", batch.file),
        }
    }

    fn report(&self, entry: Entry<'_>, position: &Position, answer: &Answer, page: &mut Page<'_>) {
        let status = status_of(answer);
        match status {
            Status::Multiple => {
                page.say_of(entry, "warning: the puzzle has more than one solution")
            }
            _ => page.raise(status.exit()),
        }
        let lines = self.sentences(position, answer, page);
        match (page.format(), answer) {
            (Format::Json | Format::Csv, _) => self.put(entry, position, answer, &lines, page),
            (Format::Grid, Ok(sudoku_core::Hint { advice: Advice::Steps(steps), .. })) => {
                self.draw_steps(position, steps, page);
            }
            (Format::Grid, _) => {
                self.draw_position(position, answer, page);
                lines.iter().for_each(|line| page.text(line));
            }
            (Format::Line, _) => {
                if self.candidates {
                    page.text(PencilMarkText::new(&position.candidates(), page.alphabet()));
                }
                lines.iter().for_each(|line| page.text(line));
            }
        }
    }

    fn sentences(&self, position: &Position, answer: &Answer, page: &Page<'_>) -> Vec<String> {
        let sentence = match answer.as_ref().map(|hint| &hint.advice) {
            Ok(Advice::Steps(steps)) => {
                let words = |step: &Step| step.explain(self.detail).alphabet(page.alphabet()).to_string();
                return steps.iter().map(words).collect();
            }
            Ok(Advice::Fix(mistakes)) => return mistakes.iter().map(|it| format!("Mistake: {it}.")).collect(),
            Ok(Advice::Conflicts(conflicts)) => {
                return conflicts.iter().map(|it| format!("Conflict: {it}.")).collect();
            }
            Ok(&Advice::Reveal { placement, ending, .. }) => {
                reveal_text(placement, ending, position.shape(), page.alphabet())
            }
            Ok(_) => "Solved: the grid is full and breaks no rule.".into(),
            Err(SolveError::NoSolution) if position.givens().is_some() => {
                "No solution: the givens themselves cannot be completed. Check that they were copied correctly.".into()
            }
            Err(SolveError::NoSolution) => "No solution: no rule is broken yet, but this position cannot be completed. \
                 To find out what is wrong, pass the puzzle as it was set with --givens."
                .into(),
            Err(error) => format!("No hint: {error}. A higher --budget allows more."),
        };
        vec![sentence]
    }

    fn put(
        &self,
        entry: Entry<'_>,
        position: &Position,
        answer: &Answer,
        lines: &[String],
        page: &mut Page<'_>,
    ) {
        let mut fields = page.fields(entry, status_of(answer)).with_position(position);
        if self.candidates {
            let candidates = position.candidates();
            fields = fields.with(
                "candidates",
                SukakuText::new(&candidates, page.alphabet()).without_box().to_string(),
            );
        }
        let advice = answer.as_ref().ok().map(|hint| &hint.advice);
        let steps =
            advice.and_then(|it| advice_json(it, self.detail, position.shape(), page.alphabet()));
        if page.format() == Format::Csv {
            let technique = steps.as_ref().and_then(|steps| steps[0].get("technique").cloned());
            fields = fields.with_some("technique", technique).with("explanation", lines.join("\n"));
        }
        page.put(match (answer, advice) {
            (_, Some(Advice::Conflicts(conflicts))) => {
                fields.with_some("conflicts", conflicts_json(conflicts))
            }
            (Err(_), _) => fields.with("error", lines.join(" ")),
            (_, Some(Advice::Fix(mistakes))) => {
                fields.with_some("mistakes", mistakes_json(mistakes))
            }
            _ => fields.with_some("steps", steps),
        });
    }

    fn draw_steps(&self, position: &Position, steps: &[Step], page: &mut Page<'_>) {
        let mut candidates = position.candidates();
        // Once a step has removed a candidate, the digits alone no longer show why the next holds.
        let with_candidates = self.candidates || position.has_marks() || steps.len() > 1;
        for (index, step) in steps.iter().enumerate() {
            if index == 0 || self.detail == Detail::Full {
                if index > 0 {
                    page.text("");
                }
                page.figure(&candidates, step, self.detail, with_candidates);
            }
            page.text(step.explain(self.detail).alphabet(page.alphabet()));
            step.apply(&mut candidates);
        }
    }

    fn draw_position(&self, position: &Position, answer: &Answer, page: &mut Page<'_>) {
        let mut candidates = position.candidates();
        let (cells, ink, marker): (Vec<Cell>, _, _) = match answer.as_ref().map(|hint| &hint.advice)
        {
            Ok(Advice::Conflicts(conflicts)) => {
                (conflicts.iter().flat_map(|it| it.cells.clone()).collect(), Ink::Wrong, '!')
            }
            Ok(Advice::Fix(mistakes)) => {
                (mistakes.iter().map(|it| it.cell).collect(), Ink::Wrong, '!')
            }
            Ok(Advice::Reveal { placement, .. }) => {
                candidates
                    .place(placement.cell, placement.digit)
                    .expect("a hint fits its own board");
                (vec![placement.cell], Ink::Found, '>')
            }
            _ => (Vec::new(), Ink::Focus, '*'),
        };
        let decoration = page.palette().decoration(ink).marker(marker);
        let decorate = |cell| if cells.contains(&cell) { decoration } else { Decoration::NONE };
        if self.candidates || position.has_marks() {
            let picture = CandidatePicture::new(&candidates, page.alphabet()).decorate(decorate);
            page.text(format_args!("{picture}\n"));
        } else {
            page.grid(candidates.board(), decorate);
        }
    }
}

fn status_of(answer: &Answer) -> Status {
    match answer.as_ref().map(|hint| (&hint.advice, hint.uniqueness)) {
        Err(error) => error.into(),
        Ok((Advice::Solved, _)) => Status::Complete,
        Ok((Advice::Conflicts(_), _)) => Status::Conflict,
        Ok((Advice::Fix(_), _)) => Status::Mistake,
        Ok((Advice::Reveal { ending: Ending::GaveUp(_), .. }, _)) => Status::GaveUp,
        Ok((_, uniqueness)) => uniqueness.into(),
    }
}
