//! The puzzles to time, as bare lines.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, Instant};

use sudoku_core::{
    Board, Cell, Digit, Generator, Isomorphism, Level, Puzzle, Reader, Shape, Solver, Variant,
};

use crate::Result;

/// A set is repeated, or thinned evenly, until `bands` alone would take about this long over it.
/// Short runs allow many rounds, so that each program meets a quiet moment.
const RUN_TIME: Duration = Duration::from_millis(250);

pub struct Set {
    pub name: String,
    /// Random isomorphs of the originals. Variants have none, and stay as they are.
    pub lines: Vec<String>,
    /// How many those were.
    pub originals: usize,
    pub kind: SetKind,
}

/// Which sections take a set.
#[derive(Clone, Copy, PartialEq)]
pub enum SetKind {
    Classic,
    Large,
    Variant,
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

    pub fn generated_variants() -> Result<Vec<Self>> {
        let make = |variant: Variant| {
            let run =
                Generator::new(1).rules([variant]).difficulty(Level::Any).iter_from(0)?.take(20);
            Self::new(
                variant.name(),
                &run.map(|made| Ok(made?.puzzle)).collect::<Result<Vec<_>>>()?,
            )
        };
        [Variant::Killer, Variant::Thermo, Variant::Arrow, Variant::Jigsaw]
            .into_iter()
            .map(make)
            .collect()
    }

    pub fn read(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let originals = Reader::new(file).map(|record| Ok(record?.clues().clone()));
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::new(&name, &originals.collect::<Result<Vec<_>>>()?)
    }

    fn new(name: &str, originals: &[Board]) -> Result<Self> {
        if originals.iter().any(Board::is_variant) {
            return Ok(Self {
                name: name.to_owned(),
                lines: originals.iter().map(Board::to_string).collect(),
                originals: originals.len(),
                kind: SetKind::Variant,
            });
        }
        if originals.iter().any(|puzzle| puzzle.shape() != Shape::CLASSIC) {
            let lines = (0..)
                .zip(originals)
                .map(|(index, it)| shuffled(it, index))
                .collect::<Result<_>>()?;
            return Ok(Self {
                name: name.to_owned(),
                lines,
                originals: originals.len(),
                kind: SetKind::Large,
            });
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
            originals: originals.len(),
            kind: SetKind::Classic,
        })
    }

    /// The first `count` puzzles, each with only its first `clues`.
    pub fn with_few_clues(&self, clues: usize, count: usize) -> Vec<String> {
        let thin = |line: &String| {
            let end = line.match_indices(|c| c != '.').nth(clues).map_or(line.len(), |it| it.0);
            format!("{:.<81}", &line[..end])
        };
        self.lines.iter().take(count).map(thin).collect()
    }
}

/// A board of any size, with its digits, its rows and its columns in another order.
fn shuffled(board: &Board, seed: u64) -> Result<String> {
    let (shape, mut random) = (board.shape(), fastrand::Rng::with_seed(seed));
    let mut order = |group: usize| {
        let mut lines: Vec<_> = (0..shape.side()).collect();
        let mut groups: Vec<_> = lines.chunks_mut(group).collect();
        groups.iter_mut().for_each(|group| random.shuffle(group));
        random.shuffle(&mut groups);
        groups.concat()
    };
    let [rows, columns, digits] = [shape.box_rows(), shape.box_columns(), 1].map(&mut order);
    let mut copy = Board::empty(shape);
    for (cell, digit) in board.filled() {
        let digit = Digit::new(digits[usize::from(digit.get()) - 1] as u8 + 1).ok_or("no digit")?;
        copy.set(Cell::new(rows[cell.row()], columns[cell.column()]), digit)?;
    }
    Ok(copy.to_string())
}
