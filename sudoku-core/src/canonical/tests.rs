use std::array;
use std::collections::HashSet;

use super::*;
use crate::board::{Cell, Digit};
use crate::random::Random;

fn board_of(value_at: impl Fn(usize, usize) -> usize) -> Board {
    Board::classic(array::from_fn(|at| value_at(at / 9, at % 9) as u8))
}

/// The solved grid with the most symmetries.
fn regular_grid() -> Board {
    board_of(|row, column| (row + column / 3) % 3 * 3 + (row / 3 + column) % 3 + 1)
}

fn random_grid(random: &mut Random) -> Board {
    fn fill(board: &mut Board, at: usize, random: &mut Random) -> bool {
        if at == 81 {
            return true;
        }
        let mut digits: Vec<_> = board.candidates().sets()[at].iter().collect();
        random.shuffle(&mut digits);
        let filled = digits.into_iter().any(|digit| {
            board.values_mut()[at] = digit.get();
            fill(board, at + 1, random)
        });
        if !filled {
            board.values_mut()[at] = 0;
        }
        filled
    }
    let mut board = Board::empty(Shape::CLASSIC);
    assert!(fill(&mut board, 0, random));
    board
}

fn thinned(mut board: Board, clues: usize, random: &mut Random) -> Board {
    let mut cells: Vec<usize> = (0..81).collect();
    random.shuffle(&mut cells);
    cells[clues..].iter().for_each(|&at| board.values_mut()[at] = 0);
    board
}

/// Digits up to `highest`, with no regard for the rules.
fn noise(highest: usize, random: &mut Random) -> Board {
    Board::classic(array::from_fn(|_| random.below(highest) as u8 + 1))
}

fn symmetric_boards() -> Vec<Board> {
    vec![
        Board::empty(Shape::CLASSIC),
        regular_grid(),
        board_of(|_, _| 5),
        board_of(|row, _| row + 1),
        board_of(|row, column| row / 3 * 3 + column / 3 + 1),
        board_of(|row, column| row % 3 * 3 + column % 3 + 1),
        board_of(|row, column| (row + column) % 9 + 1),
        board_of(|row, column| (row + column) % 2),
        board_of(|row, column| if row == column { row + 1 } else { 0 }),
        board_of(|row, column| usize::from(row != column)),
        board_of(|row, column| if row == 4 { column + 1 } else { 0 }),
        board_of(
            |row, column| if row / 3 == column / 3 { row % 3 * 3 + column % 3 + 1 } else { 0 },
        ),
    ]
}

/// Puzzles of every density, solved grids, and boards full of conflicts.
fn random_boards(seed: u64) -> Vec<Board> {
    let random = &mut Random::new(seed, 0);
    let grid = random_grid(random);
    let mut boards = vec![thinned(regular_grid(), 70, random)];
    for clues in [2, 5, 9, 17, 24, 36, 60, 80, 81] {
        boards.push(thinned(grid.clone(), clues, random));
    }
    for (highest, clues) in [(1, 12), (2, 30), (2, 81), (9, 20), (9, 81)] {
        boards.push(thinned(noise(highest, random), clues, random));
    }
    boards
}

/// The definition itself: every one of the 3,359,232 layouts, labelled in order of appearance.
fn brute_force(board: &Board) -> Board {
    const THREES: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let orders: Vec<[usize; 9]> = (0..1296)
        .map(|number| {
            let [chutes, lines @ ..] = [1, 6, 36, 216].map(|unit| THREES[number / unit % 6]);
            array::from_fn(|at| chutes[at / 3] * 3 + lines[at / 3][at % 3])
        })
        .collect();
    let values = board.values();
    let mut least = [u8::MAX; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            'layouts: for columns in &orders {
                let (mut labels, mut label_count, mut is_less) = ([0; 10], 0, false);
                for (row, least_row) in rows.iter().zip(least.chunks_mut(9)) {
                    for (column, least_label) in columns.iter().zip(least_row) {
                        let value = usize::from(values[row * down + column * across]);
                        if value != 0 && labels[value] == 0 {
                            label_count += 1;
                            labels[value] = label_count;
                        }
                        is_less |= labels[value] < *least_label;
                        if is_less {
                            *least_label = labels[value];
                        } else if labels[value] > *least_label {
                            continue 'layouts;
                        }
                    }
                }
            }
        }
    }
    Board::classic(least)
}

#[test]
fn random_boards_match_brute_force() {
    for board in random_boards(1) {
        assert_eq!(board.canonical(), Ok(brute_force(&board)), "{board:?}");
    }
}

#[test]
fn symmetric_boards_match_brute_force() {
    // Brute force is slowest on the boards that every layout leaves alone, and those are plain.
    let [empty, grid, fives, others @ ..] = &symmetric_boards()[..] else { unreachable!() };
    assert_eq!(empty.canonical().as_ref(), Ok(empty));
    assert_eq!(fives.canonical(), Ok(board_of(|_, _| 1)));
    assert!(grid.is_solved());
    for board in others.iter().chain([grid]) {
        assert_eq!(board.canonical(), Ok(brute_force(board)), "{board:?}");
    }
}

#[test]
fn isomorphs_share_a_form_and_the_isomorphism_leads_to_it() {
    let boards = (0..40).flat_map(random_boards).chain(symmetric_boards());
    for (seed, board) in (0..).zip(boards) {
        let canonical = board.canonical().unwrap();
        assert!(canonical.values() <= board.values());
        for index in 0..3 {
            let isomorph = Isomorphism::random(seed, index).apply(&board).unwrap();
            let (form, isomorphism) = isomorph.canonical_with_isomorphism().unwrap();
            assert_eq!(form, canonical, "{board:?}");
            assert_eq!(isomorphism.inverse().apply(&form), Ok(isomorph));
        }
    }
}

#[test]
fn the_short_cuts_agree_with_the_full_search() {
    let random = &mut Random::new(2, 0);
    for round in 0..50 {
        let grid = if round % 10 == 0 { regular_grid() } else { random_grid(random) };
        for clues in (round % 4..81).step_by(4).chain([81]) {
            let board = thinned(grid.clone(), clues, random);
            let in_full = search::least(&Orientation::both(board.as_classic().unwrap()));
            assert_eq!(board.canonical(), in_full.apply(&board), "{board:?}");
        }
    }
}

#[test]
fn isomorphisms_keep_the_rules_and_map_cells_and_digits_as_they_map_boards() {
    let grid = random_grid(&mut Random::new(3, 0));
    for index in 0..100 {
        let (first, second) = (Isomorphism::random(3, index), Isomorphism::random(4, index));
        let isomorph = first.apply(&grid).unwrap();
        assert!(isomorph.is_solved());
        for (cell, digit) in grid.filled() {
            assert_eq!(isomorph.get(first.map_cell(cell).unwrap()), first.map_digit(digit));
        }
        assert_eq!(first.then(&second).apply(&grid), second.apply(&isomorph));
        assert_eq!(first.then(&first.inverse()), Isomorphism::IDENTITY);
    }
}

#[test]
fn random_isomorphisms_differ_and_reach_every_cell_and_digit() {
    let drawn: HashSet<_> = (0..2000).map(|index| Isomorphism::random(5, index)).collect();
    assert_eq!(drawn.len(), 2000);
    let cells: HashSet<_> = drawn.iter().map(|each| each.map_cell(Cell::new(0, 0))).collect();
    let digits: HashSet<_> =
        drawn.iter().map(|each| each.map_digit(Digit::from_index(0))).collect();
    assert_eq!((cells.len(), digits.len()), (81, 9));
    let transposing = drawn.iter().filter(|each| {
        let [a, b] = [0, 1].map(|column| each.map_cell(Cell::new(0, column)).unwrap());
        a.column() == b.column()
    });
    assert!((900..1100).contains(&transposing.count()));
}

#[test]
fn other_sizes_are_refused_by_name() {
    for side in [4, 6, 16] {
        let board = Board::empty(Shape::with_side(side).unwrap());
        let error = board.canonical().unwrap_err();
        assert!(error.to_string().ends_with(&format!("not for {side}x{side}")));
        assert_eq!(Isomorphism::IDENTITY.apply(&board), Err(error));
    }
    assert_eq!(Isomorphism::IDENTITY.map_cell(Cell::new(0, 9)), None);
    assert_eq!(Isomorphism::IDENTITY.map_digit(Digit::from_index(9)), None);
}
