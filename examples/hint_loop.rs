//! A game's hint loop: `cargo run --example hint_loop`.
//!
//! The player here makes one wrong entry, and then does whatever each hint says.

use std::error::Error;

use sudoku_core::{Advice, Detail, Difficulty, Digit, Generator, Logic, Position};

fn main() -> Result<(), Box<dyn Error>> {
    let made = Generator::new(2027).difficulty(Difficulty::Hard).generate()?;
    let mut game = Position::new(made.puzzle.clone());
    println!("{made:#}");

    let (cell, _) = made.puzzle.iter().find(|(_, digit)| digit.is_none()).ok_or("no blank")?;
    let is_wrong = |&digit: &Digit| made.solution.get(cell) != Some(digit);
    game.enter(cell, game.candidates().get(cell).iter().find(is_wrong))?;

    loop {
        match Logic::new().hint(&game)?.advice {
            Advice::Fix(mistakes) => {
                for mistake in mistakes {
                    println!("{mistake}");
                    game.enter(mistake.cell, None)?;
                }
            }
            Advice::Steps(steps) => {
                for step in steps {
                    println!("{}", step.explain(Detail::Full));
                    for placed in &step.placements {
                        game.enter(placed.cell, Some(placed.digit))?;
                    }
                }
            }
            Advice::Reveal { placement, .. } => {
                game.enter(placement.cell, Some(placement.digit))?
            }
            _ => break,
        }
    }
    println!("{:#}", game.board());
    Ok(())
}
