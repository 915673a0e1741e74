//! Filling a grid that has more houses or peers than a classic one, or other ones.

use super::{regions, ruled};
use crate::board::{Board, Referee, Rule, Shape};
use crate::budget::{GaveUp, Meter};
use crate::generator::Symmetry;
use crate::generator::error::Stop;
use crate::random::Random;
use crate::solver::repeatable_search;

/// A random solution of the empty board `rules`: seed some cells and solve, with fewer seeds each
/// time that this fails.
pub(super) fn obeying(
    rules: &Board,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Board, Stop> {
    let (shape, mut patience) = (rules.shape(), patience(rules.shape()));
    let referee = Referee::new(rules.rules(), shape);
    loop {
        for seeds in (0..=shape.side()).rev().map(|each| each * shape.grids().len()) {
            let mut board = rules.clone();
            for _ in 0..seeds {
                let (values, cell) = (board.values_mut(), random.below(shape.cell_count()));
                values[cell] = 0;
                let fitting = referee.fitting(values, cell, shape.digits());
                values[cell] = fitting.iter().nth(random.below(fitting.len())).map_or(0, u8::from);
            }
            match solve(&board, patience, meter)? {
                Some(Some(solution)) => return Ok(relabelled(solution, random)),
                Some(None) if seeds == 0 => return Err(Stop::NoGrid),
                _ => {}
            }
        }
        patience = patience.saturating_mul(2);
    }
}

/// A solved grid on random regions. Many layouts have none, and new ones are cheap.
pub(super) fn jigsaw(
    shape: Shape,
    symmetry: Symmetry,
    fixed: &[Rule],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Board, GaveUp> {
    loop {
        meter.spend(400 * shape.cell_count() as u64)?;
        let Some(regions) = regions::draw(shape, symmetry, random) else { continue };
        let mut board = ruled(&Board::empty(shape), [fixed, &[Rule::Jigsaw { regions }]].concat());
        if ignores_values(&board) {
            // Any solution can be relabelled to have its first row in order, so fixing that row
            // loses none.
            board.values_mut()[..shape.side()].iter_mut().zip(1..).for_each(|(at, it)| *at = it);
        }
        if let Some(solution) = solve_soon(&board, meter)? {
            return Ok(relabelled(solution, random));
        }
    }
}

/// A solution, if one is quick to find.
pub(super) fn solve_soon(board: &Board, meter: &mut Meter) -> Result<Option<Board>, GaveUp> {
    Ok(solve(board, patience(board.shape()), meter)?.flatten())
}

/// About two milliseconds on 9x9.
fn patience(shape: Shape) -> u64 {
    ((shape.side() as u64).pow(6) / 3 + 20_000) * shape.grids().len() as u64
}

/// `None` if `patience` is not enough to tell.
fn solve(board: &Board, patience: u64, meter: &mut Meter) -> Result<Option<Option<Board>>, GaveUp> {
    meter.within(patience, |meter| Ok(repeatable_search(board, 1, meter)?.solution().cloned()))
}

fn ignores_values(board: &Board) -> bool {
    board.rules().iter().all(Rule::ignores_values)
}

/// Renames the digits at random, as far as the rules allow. The solver tries low digits first,
/// which would show in the grid.
fn relabelled(mut solution: Board, random: &mut Random) -> Board {
    let mut labels: Vec<u8> = (1..=solution.shape().side() as u8).collect();
    if ignores_values(&solution) {
        random.shuffle(&mut labels);
    } else if solution.rules().iter().all(Rule::is_reversible) && random.below(2) == 0 {
        labels.reverse();
    }
    solution.values_mut().iter_mut().for_each(|value| *value = labels[usize::from(*value) - 1]);
    solution
}
