//! The puzzles that a benchmark runs on.

use anyhow::{Result, anyhow};
use sudoku_core::{Generator, Isomorphism, Level, Position, Shape};

use crate::exit::Exit;
use crate::input::{Batch, Batches};
use crate::streams::say;

const BUILT_IN_SIZE: u64 = 4000;

pub struct Set {
    pub name: String,
    pub puzzles: Vec<Position>,
    /// Each puzzle's number as a record of the input, where bad records count too.
    pub record_numbers: Vec<u64>,
}

impl Set {
    /// Three kinds of puzzle. Only some are generated, which is slow, and the rest are disguises of those.
    pub fn built_in() -> Result<Vec<Self>> {
        let kinds = [
            ("easy", Level::Easy, 500),
            ("minimal", Level::Any, 2000),
            ("extreme", Level::Extreme, 25),
        ];
        let make = |(name, level, distinct): (&str, Level, usize)| {
            let generated = Generator::new(1).difficulty(level).iter_from(0)?.take(distinct);
            let originals = generated.collect::<Result<Vec<_>, _>>()?;
            let mut puzzles = Vec::new();
            for (index, original) in (0..BUILT_IN_SIZE).zip(originals.iter().cycle()) {
                puzzles.push(Position::from_filled(
                    Isomorphism::random(1, index).apply(&original.puzzle)?,
                ));
            }
            Ok(Self {
                name: name.to_owned(),
                puzzles,
                record_numbers: (1..=BUILT_IN_SIZE).collect(),
            })
        };
        kinds.into_iter().map(make).collect()
    }

    /// One set for each input. Bad records are reported and left out.
    pub fn read(mut batches: Batches) -> (Vec<Self>, Exit) {
        let (mut sets, mut exit, mut batch) = (Vec::<Self>::new(), Exit::Success, Batch::default());
        while batches.fill(&mut batch, 4096) {
            let errors = batch.items().filter_map(|(_, item)| item.err());
            let errors = errors.map(|error| anyhow!("{}: {error}", batch.file));
            for error in errors.chain(batch.opened().err()) {
                say(error);
                exit = Exit::Failure;
            }
            batch.warnings().for_each(say);
            let puzzles = batch.records.iter().map(|record| record.position().clone());
            let numbers =
                batch.items().filter(|(_, item)| item.is_ok()).map(|(place, _)| place.number);
            match sets.last_mut() {
                Some(set) if *set.name == *batch.file => {
                    set.puzzles.extend(puzzles);
                    set.record_numbers.extend(numbers);
                }
                _ => sets.push(Self {
                    name: batch.file.to_string(),
                    puzzles: puzzles.collect(),
                    record_numbers: numbers.collect(),
                }),
            }
        }
        sets.retain(|set| !set.puzzles.is_empty());
        (sets, exit)
    }

    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.puzzles.iter().map(Position::shape)
    }
}
