//! The puzzles to time, as bare lines.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, Instant};

use sudoku_core::{Board, Generator, Isomorphism, Level, Puzzle, Reader, Shape, Solver};

use crate::Result;

/// A set is repeated, or thinned evenly, until `bands` alone would take about this long over it.
/// Short runs allow many rounds, so that each program meets a quiet moment.
const RUN_TIME: Duration = Duration::from_millis(250);

pub struct Set {
    pub name: String,
    /// For 9x9, random isomorphs of the originals.
    pub lines: Vec<String>,
    pub is_classic: bool,
}

impl Set {
    pub fn generated() -> Result<Vec<Self>> {
        let make = |(name, level, count): (&str, Level, usize)| {
            let run = Generator::new(1).difficulty(level).iter_from(0)?.take(count);
            Self::new(name, &run.map(|made| Ok(made?.puzzle)).collect::<Result<Vec<_>>>()?)
        };
        let kinds = [
            ("easy", Level::Easy, 10_000),
            ("minimal", Level::Any, 10_000),
            ("extreme", Level::Extreme, 200),
        ];
        kinds.into_iter().map(make).collect()
    }

    pub fn read(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let originals = Reader::new(file).map(|record| Ok(record?.clues().clone()));
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::new(&name, &originals.collect::<Result<Vec<_>>>()?)
    }

    fn new(name: &str, originals: &[Board]) -> Result<Self> {
        if originals.iter().any(|puzzle| puzzle.shape() != Shape::CLASSIC) {
            let lines = originals.iter().map(Board::to_string).collect();
            return Ok(Self { name: name.to_owned(), lines, is_classic: false });
        }
        let started = Instant::now();
        originals.iter().for_each(|puzzle| drop(Solver::new().solve(puzzle)));
        let count =
            (RUN_TIME.div_duration_f64(started.elapsed()) * originals.len() as f64) as usize;

        let spread = count.min(originals.len());
        let chosen = (0..count).map(|at| &originals[at % spread * originals.len() / spread]);
        let disguise =
            |(index, puzzle)| Ok(Isomorphism::random(1, index).apply(puzzle)?.to_string());
        Ok(Self {
            name: name.to_owned(),
            lines: (0..).zip(chosen).map(disguise).collect::<Result<_>>()?,
            is_classic: true,
        })
    }
}
