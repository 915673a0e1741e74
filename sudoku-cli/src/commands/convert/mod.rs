//! `sudoku convert`.

mod dedupe;
mod tally;
mod target;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args, value_parser};
use sudoku_core::{
    Board, Decoration, EditError, Editor, Position, Puzzle, ReadReport, SolveError, Symmetry,
    TextFormat,
};

use crate::exit::Exit;
use crate::input::{Entry, InputOptions};
use crate::options::one_of;
use crate::output::{Format, LookOptions, OutputOptions, Page, Style};
use crate::pipeline;
use crate::seed::random_seed;
use crate::streams::say;
use crate::work::WorkOptions;
use dedupe::{Dedupe, Sameness};
use tally::Tally;
use target::Target;

/// Rewrite puzzles in another format, disguise them, or edit their clues
///
/// The input's kind is recognised by itself. Only JSON and CSV hold everything: a warning says
/// when another format drops columns, a stored solution, a player's entries or pencil marks, or
/// makes a blank look filled.
#[derive(Args)]
#[command(group = ArgGroup::new("edit").args(["minimize", "minimize_rules", "make_unique"]).multiple(true), after_help = "\
Examples:
  sudoku convert --format line forum-post.txt
  sudoku convert --format json saved-game.sdk
  sudoku convert --alphabet standard hexadoku.txt
  sudoku convert --dedupe-by solution --format csv dataset.csv
  sudoku convert --make-unique --minimize --symmetry rotational draft.txt")]
pub struct Convert {
    /// Write each 9x9 puzzle in its canonical form, which all of its disguises share
    #[arg(long)]
    canonical: bool,

    /// Keep only the first of puzzles that are the same but for relabelling and shuffling
    #[arg(long)]
    dedupe: bool,

    /// The same, with a choice of what makes two puzzles repeats
    #[arg(long, value_name = "WHAT")]
    dedupe_by: Option<Sameness>,

    /// Write N random disguises of each puzzle, with its solution and marks moved along
    #[arg(long, value_name = "N", conflicts_with = "canonical", value_parser = value_parser!(u64).range(1..))]
    shuffle: Option<u64>,

    /// Remove givens for as long as the solution stays unique
    #[arg(long)]
    minimize: bool,

    /// The same for cages, lines, dots, marks and outside clues
    #[arg(long)]
    minimize_rules: bool,

    /// Add a few clues, so that there is only one solution: the stored one, if there is one
    #[arg(long)]
    make_unique: bool,

    /// The symmetry that --minimize, --minimize-rules and --make-unique keep
    #[arg(long, value_name = "NAME", default_value = "none", requires = "edit")]
    #[arg(value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,

    /// The seed of the disguises, and of the order in which clues are tried [default: for --shuffle
    /// a random one, reported on standard error; otherwise 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    input: InputOptions,

    /// How to write the puzzles [default: grid for a lone puzzle on a terminal, otherwise line]
    #[arg(long, short, help_heading = "Output", value_parser = Target::parser())]
    format: Option<Target>,

    #[command(flatten, next_help_heading = "Output")]
    look: LookOptions,
    #[command(flatten)]
    work: WorkOptions,
}

impl Convert {
    pub fn run(self) -> Result<Exit> {
        let batches = self.input.batches(self.look.symbols.alphabet(), &self.work)?;
        let format = self.format.map(Target::page_format);
        let style = Style::new(&OutputOptions { format, look: self.look.clone() }, &["solution"]);
        let seed = match (self.seed, self.shuffle) {
            (None, Some(_)) => random_seed().inspect(|seed| say(format_args!("seed {seed}")))?,
            (seed, _) => seed.unwrap_or(0),
        };
        let dedupe = self.dedupe_by.or(self.dedupe.then_some(Sameness::Puzzle)).map(Dedupe::new);
        // A slow batch may be cut short and answered in parts, but `Dedupe` must see each just once.
        let may_be_slow =
            dedupe.is_none() && (self.canonical || self.edits() || self.writes_links());
        let tally = Tally::default();
        let exit = pipeline::answer_input(batches, &style, &self.work, |batch, page| {
            let firsts = dedupe.iter().flat_map(|it| it.firsts(batch, || self.work.solver()));
            let mut firsts = Vec::from_iter(firsts).into_iter();
            page.for_each_paced(
                batch,
                |_| may_be_slow,
                |entry, page| {
                    let converted = firsts.next().unwrap_or(Ok(true)).and_then(|is_first| {
                        if !is_first {
                            tally.count_repeat();
                            return Ok(());
                        }
                        self.convert(entry, seed, &tally, page)?;
                        if !page.has_fields() {
                            tally.count_dropped_columns(entry.record, self.writes_links());
                        }
                        Ok(())
                    });
                    match converted.map_err(|error| error.downcast::<SolveError>()) {
                        Ok(()) => {}
                        Err(Ok(error)) => {
                            page.fail(entry, &ReadReport::unsolved(page.subject(entry), &error))
                        }
                        Err(Err(why)) => page.refuse(entry, why),
                    }
                },
            );
        });
        tally.report();
        Ok(exit)
    }

    fn edits(&self) -> bool {
        self.minimize || self.minimize_rules || self.make_unique
    }

    fn writes_links(&self) -> bool {
        self.format == Some(Target::Text(TextFormat::FPuzzles))
    }

    fn convert(
        &self,
        entry: Entry<'_>,
        seed: u64,
        tally: &Tally,
        page: &mut Page<'_>,
    ) -> Result<()> {
        let mut report = ReadReport::new(page.subject(entry));
        if self.edits() {
            let edited = self.edited(&report, seed)?;
            report.subject = report.subject.position(Position::from_filled(edited));
        }
        if self.canonical {
            report = report.disguised(&report.subject.clues().canonical_with_isomorphism()?.1)?;
        }
        let is_first = entry.place.number == 1;
        let Some(copies) = self.shuffle else { return self.write(&report, is_first, tally, page) };
        (0..copies).try_for_each(|copy| {
            let index = (entry.place.number - 1).wrapping_mul(copies).wrapping_add(copy);
            let disguised = report.shuffled(seed, index)?;
            self.write(&disguised, is_first && copy == 0, tally, page)
        })
    }

    fn edited(&self, report: &ReadReport<'_>, seed: u64) -> Result<Board> {
        let position = &report.subject.position;
        ensure!(
            !position.has_entries() && !position.has_marks(),
            "only plain clues can be edited, and this has a player's entries or pencil marks"
        );
        let editor = Editor::new().seed(seed).symmetry(self.symmetry).budget(self.work.budget());
        let clues = position.clues();
        let unique = match report.solution.as_ref().filter(|it| it.solves(clues)) {
            _ if !self.make_unique => Ok(clues.clone()),
            Some(solution) => editor.make_unique_with(clues, solution),
            None => editor.make_unique(clues),
        };
        unique
            .and_then(|it| if self.minimize { editor.minimize(&it) } else { Ok(it) })
            .and_then(|it| if self.minimize_rules { editor.minimize_rules(&it) } else { Ok(it) })
            .map_err(|error| match error {
                EditError::Solve(error) => error.into(),
                error => error.into(),
            })
    }

    fn write(
        &self,
        report: &ReadReport<'_>,
        is_first: bool,
        tally: &Tally,
        page: &mut Page<'_>,
    ) -> Result<()> {
        let position = &report.subject.position;
        let format = match self.format {
            Some(Target::Text(format)) => format,
            Some(Target::Json | Target::Csv) => {
                page.put(report);
                return Ok(());
            }
            None if page.format() == Format::Grid => TextFormat::Grid,
            None => TextFormat::Line,
        };
        match format {
            // The page writes these two faster, and in colour.
            TextFormat::Line => page.line(position.clues()),
            TextFormat::Grid => page.grid(position.clues(), |_| Decoration::NONE),
            _ => {
                let text = report.to_text(format, &self.work.budget())?;
                let (before, after) = match format {
                    // An .sdk ends with its last row.
                    TextFormat::Sdk if !is_first => ("\n", ""),
                    _ if format == TextFormat::Sdk || format.is_one_line() => ("", ""),
                    _ => ("", "\n"),
                };
                page.text(format_args!("{before}{text}{after}"));
            }
        }
        format.losses(position).for_each(|loss| tally.count_loss(loss));
        Ok(())
    }
}
