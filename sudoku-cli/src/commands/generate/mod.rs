//! `sudoku generate`: its options, and the request that they make.

mod repeats;
mod run;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use sudoku_core::request::{self, GenerateRequest, RulesToMake, parse_range};
use sudoku_core::{
    Generator, Level, Mask, Minutes, Rating, Requirement, Symbols, Symmetry, Variant,
};

use crate::exit::Exit;
use crate::input::{Source, read_rules_to_make, read_small_file, refuse_streams};
use crate::options::{ShapeOptions, one_of};
use crate::output::OutputOptions;
use crate::seed::random_seed;
use crate::streams::say;
use crate::work::WorkOptions;

/// Make puzzles that have exactly one solution
///
/// A seed names an endless run of puzzles. The same version, seed and options give the same run on
/// every machine, and --start makes any slice of it alone.
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku generate --difficulty hard
  sudoku generate --rules killer,diagonal --difficulty easy
  sudoku generate --rules samurai --symmetry rotational
  sudoku generate --word BLUMENTOP
  sudoku generate -n 20 --require x-wing --symmetry rotational
  sudoku generate -n 1000 --seed 7 --start 1000 --format csv")]
pub struct Generate {
    /// The level, or several that take turns [default: medium; any once an option asks something
    /// else of the solve or the clues]
    #[arg(long, short, value_name = "LEVEL", value_delimiter = ',', value_parser = one_of(Level::ALL, Level::name))]
    difficulty: Vec<Level>,

    /// Kinds of variant to make, or rules that every puzzle has, such as thermo:r1c1r1c2, separated by
    /// commas
    #[arg(long, value_name = "RULES", value_parser = one_of(Variant::ALL, Variant::name).or_other::<RulesToMake>())]
    rules: Vec<RulesToMake>,

    /// Also take the names and rules in this file: one a line, with # for comments
    #[arg(long, value_name = "FILE")]
    rules_file: Option<PathBuf>,

    /// Use the letters of this word, and spell it in a marked row of the solution, or on a diagonal
    /// if those are houses. Several words take turns
    #[arg(long, value_name = "WORD", value_delimiter = ',', conflicts_with_all = ["symbols", "alphabet"])]
    word: Vec<Symbols>,

    /// How many puzzles to make
    #[arg(long, short = 'n', value_name = "N", default_value = "1")]
    count: u64,

    /// The seed of the run [default: a random one, reported on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The index of the first puzzle in the run
    #[arg(long, value_name = "N", default_value = "0")]
    start: u64,

    /// The symmetry of the clues' places
    #[arg(long, value_name = "NAME", default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,

    /// The number of clues, such as 24 or 22-26
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<usize>)]
    clues: Option<RangeInclusive<usize>>,

    /// The rating, such as 4.2 or 4.2-5.0
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<Rating>)]
    rating: Option<RangeInclusive<Rating>>,

    /// The effort, which follows playing time, such as 700-800
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<u32>)]
    effort: Option<RangeInclusive<u32>>,

    /// The minutes that a typical player takes, such as 15-20; for classic 9x9 only
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<Minutes>)]
    minutes: Option<RangeInclusive<Minutes>>,

    /// Give the position, with its pencil marks, at which the first step of --require comes next
    #[arg(long)]
    practice: bool,

    /// Allow only these techniques and patterns, separated by commas
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = request::parse::<Requirement>)]
    techniques: Option<Vec<Requirement>>,

    /// Put the clues exactly on this pattern: a file or a line, with . or 0 for a blank
    #[arg(long, value_name = "PATTERN")]
    mask: Option<PathBuf>,

    /// A technique or pattern that the solve path must use (see rate --list-techniques). A name
    /// that only --method players has means the players' path
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = request::parse::<Requirement>)]
    require: Vec<Requirement>,

    /// Leave no clue that could be removed
    #[arg(long)]
    minimal: bool,

    #[command(flatten)]
    shape: ShapeOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

impl Generate {
    pub fn run(mut self) -> Result<Exit> {
        let files = self.rules_file.iter().chain(&self.mask).cloned();
        refuse_streams(&Vec::from_iter(files.map(Source::File)))?;
        if let Some(path) = &self.rules_file {
            self.rules.push(read_rules_to_make(path)?);
        }
        let seed = self.seed.map_or_else(random_seed, Ok)?;
        let generator = self.generator(seed)?;
        // A request that cannot be met is refused here, before anything is written.
        generator.iter_from(self.start)?;
        request::check_run(self.start, self.count).context("--start")?;
        if self.seed.is_none() {
            say(format_args!("seed {seed}"));
        }
        Ok(self.make_all(&generator, seed))
    }

    fn generator(&self, seed: u64) -> Result<Generator> {
        let mask = |source: &PathBuf| {
            read_mask(source).with_context(|| format!("--mask {}", source.display()))
        };
        let request = GenerateRequest {
            size: self.shape.size()?,
            difficulty: self.difficulty.clone(),
            rules: RulesToMake::together(self.rules.iter().cloned().map(Ok))?,
            symmetry: self.symmetry,
            clues: self.clues.clone(),
            rating: self.rating.clone(),
            effort: self.effort.clone(),
            minutes: self.minutes.clone(),
            mask: self.mask.as_ref().map(mask).transpose()?,
            techniques: self.techniques.clone(),
            require: self.require.clone(),
            minimal: self.minimal,
            practice: self.practice,
            symbols: self.output.look.symbols.symbols,
            word: self.word.clone(),
        };
        Ok(request.generator(seed)?.backend(self.work.backend.unwrap_or_default()))
    }
}

/// The mask in the file that `source` names, or else in `source` itself.
fn read_mask(source: &Path) -> Result<Mask> {
    if source.exists() && !source.is_dir() {
        return Ok(read_small_file(source)?.parse()?);
    }
    source.to_string_lossy().parse().context("no file has this name, and it is no pattern")
}
