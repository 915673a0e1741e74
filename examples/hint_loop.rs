//! A game's hint loop: `cargo run --example hint_loop`.
//!
//! The player here makes one wrong entry, and then does whatever each hint says.

use std::error::Error;

use sudoku_core::{Advice, Detail, Difficulty, Digit, Generator, Logic, Position};

fn main() -> Result<(), Box<dyn Error>> {
    let made = Generator::new(2027).difficulty(Difficulty::Hard).generate()?;
    let mut game = Position::from_givens(made.puzzle.clone());
    println!("{made:#}");

    let (cell, _) = made.puzzle.iter().find(|(_, digit)| digit.is_none()).ok_or("no blank")?;
    let is_wrong = |&digit: &Digit| made.solution.get(cell) != Some(digit);
    game.enter(cell, game.candidates().get(cell).iter().find(is_wrong).ok_or("no wrong digit")?)?;

    loop {
        match Logic::new().hint(&game)?.advice {
            Advice::Conflicts(conflicts) => {
                println!("{}", conflicts[0]);
                let is_entry = |cell: &&_| made.puzzle.get(**cell).is_none();
                game.erase(
                    *conflicts[0].cells.iter().find(is_entry).ok_or("the givens conflict")?,
                )?;
            }
            Advice::Fix(mistakes) => {
                for mistake in mistakes {
                    println!("{mistake}");
                    game.erase(mistake.cell)?;
                }
            }
            Advice::Steps(steps) => {
                for step in steps {
                    println!("{}", step.explain(Detail::Full));
                    step.play(&mut game)?;
                }
            }
            Advice::Reveal { placement, .. } => game.enter(placement.cell, placement.digit)?,
            _ => break,
        }
    }
    println!("{:#}", game.board());
    Ok(())
}
