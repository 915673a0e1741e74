//! Options that several commands share.

use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice};
use sudoku_core::{Alphabet, Backend, Budget, Shape, Solver};

use crate::output::{Format, Palette};

/// A parser for one of the library's named enums, whose names then show in help and completions.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |text| {
        all.iter().copied().find(|&it| name(it).eq_ignore_ascii_case(&text)).ok_or("unknown name")
    })
}

#[derive(Args, Clone, Default)]
pub struct ShapeOptions {
    /// The board's size, such as 16 or 16x16
    #[arg(long, value_name = "N")]
    pub size: Option<Shape>,

    /// The boxes' rows and columns, such as 3x2, where they are not the default
    #[arg(long = "box", value_name = "RxC", value_parser = Shape::parse_box)]
    pub boxes: Option<Shape>,
}

impl ShapeOptions {
    /// The shape that the options name, if they name one.
    pub fn shape(&self) -> Result<Option<Shape>> {
        if let (Some(size), Some(boxes)) = (self.size, self.boxes) {
            let (rows, columns, side) = (boxes.box_rows(), boxes.box_columns(), boxes.side());
            ensure!(
                side == size.side(),
                "--box {rows}x{columns} makes a {side}x{side} board, but --size is {size}"
            );
        }
        Ok(self.boxes.or(self.size))
    }
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// How to write the results [default: grid for a lone puzzle on a terminal, otherwise line]
    #[arg(long, short)]
    pub format: Option<Format>,

    #[command(flatten)]
    pub look: LookOptions,
}

#[derive(Args, Clone, Default)]
pub struct LookOptions {
    /// The symbols of boards over 9x9 [default: those of the input]
    #[arg(long, value_name = "NAME", value_parser = one_of(Alphabet::ALL, Alphabet::name))]
    pub alphabet: Option<Alphabet>,

    /// When to use colour; auto respects NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
}

impl LookOptions {
    pub fn palette(&self) -> Palette {
        Palette::new(self.color)
    }
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Work")]
pub struct WorkOptions {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,

    /// The work allowed for each puzzle: a multiple of the default, or none for no limit
    #[arg(long, value_name = "MULTIPLE", default_value = "1", value_parser = parse_budget)]
    pub budget: Budget,

    /// The vector instructions to use, such as avx2 or sse2 [default: the best]
    #[arg(long, value_name = "NAME")]
    pub backend: Option<Backend>,
}

impl WorkOptions {
    pub fn threads(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }

    pub fn solver(&self) -> Solver {
        Solver::new().backend(self.backend.unwrap_or_default()).budget(self.budget.clone())
    }
}

fn parse_budget(text: &str) -> Result<Budget, &'static str> {
    match text.parse::<f64>() {
        _ if text == "none" => Ok(Budget::unlimited()),
        Ok(multiple) if multiple >= 0.0 => Ok(Budget::times(multiple)),
        _ => Err("expected a multiple of the default, such as 0.1 or 10, or none"),
    }
}
