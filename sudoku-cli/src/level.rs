//! A puzzle's level as a label, for the page of a book or of the game.

use sudoku_core::{Budget, Difficulty, Ending, Logic, Puzzle, Shape, SolveError, Technique};

/// The level that `sudoku rate` gives, such as `hard`, or `hard or above` for a lower bound.
pub fn level_label(puzzle: &impl Puzzle, budget: &Budget) -> Result<String, SolveError> {
    let is_classic = puzzle.clues().shape() == Shape::CLASSIC;
    // Nearly all the time of rating an extreme puzzle goes on finding out how extreme it is.
    let is_needed = |technique: &Technique| {
        !is_classic || technique.ratings().start().difficulty() < Difficulty::Extreme
    };
    let techniques = Technique::ALL.iter().copied().filter(is_needed);
    let grade = Logic::new().techniques(techniques).budget(budget.clone()).rate(puzzle)?;
    Ok(match grade.ending {
        Ending::Stuck if is_classic => Difficulty::Extreme.to_string(),
        Ending::Solved => grade.difficulty.to_string(),
        _ => format!("{} or above", grade.difficulty),
    })
}
