//! A puzzle of the day: `cargo run --example daily -- archive 2027-01-01`.
//!
//! The first request for a date makes its puzzle and stores it. The archive holds the puzzle and
//! not its seed, because a later version of the library may make another puzzle from the same seed.

use std::error::Error;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::path::Path;

use sudoku_core::{Board, Difficulty, Generator, Logic, Symmetry};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, archive, date] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: daily DIRECTORY DATE".into());
    };
    fs::create_dir_all(archive)?;
    let file = Path::new(archive).join(format!("{date}.txt"));

    let puzzle: Board = match fs::read_to_string(&file) {
        Ok(stored) => stored.parse()?,
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let generator = Generator::new(RandomState::new().hash_one(date))
                .difficulty(Difficulty::Hard)
                .symmetry(Symmetry::Rotational);
            let puzzle = generator.generate()?.puzzle;
            fs::write(&file, format!("{puzzle}\n"))?;
            puzzle
        }
        Err(error) => return Err(error.into()),
    };
    println!("{date}: {}\n{puzzle:#}", Logic::new().rate(&puzzle)?.difficulty);
    Ok(())
}
