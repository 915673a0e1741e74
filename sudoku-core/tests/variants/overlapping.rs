//! Overlapping grids, against a plain solver that knows only where the grids are.

use sudoku_core::{
    Board, Candidate, Cell, Detail, Difficulty, Ending, GenerateError, Generator, Language, Logic,
    Method, Position, Record, Rules, Shape, ShapeError, Solver, Strategy, Symmetry, Variant,
};

use crate::meaning::Square;
use crate::random::{Dice, KINDS, is_of_the_board};

/// Each named layout, with its corners counted from 1.
const LAYOUTS: [(Variant, &[(usize, usize)]); 5] = [
    (Variant::Samurai, &[(1, 1), (1, 13), (7, 7), (13, 1), (13, 13)]),
    (Variant::Butterfly, &[(1, 1), (1, 4), (4, 1), (4, 4)]),
    (Variant::Sohei, &[(1, 7), (7, 1), (7, 13), (13, 7)]),
    (Variant::Windmill, &[(1, 4), (4, 13), (7, 7), (10, 1), (13, 10)]),
    (Variant::Twin, &[(1, 1), (7, 7)]),
];

/// The houses as places on a canvas that is 32 wide, and the candidates of each place as bits.
struct Plain {
    houses: Vec<Vec<usize>>,
    masks: Vec<u32>,
}

impl Plain {
    fn new(board: &Board, corners: &[(usize, usize)]) -> Self {
        let (height, width) = (board.shape().box_rows(), board.shape().box_columns());
        let (side, mut houses) = (height * width, Vec::new());
        for (&(top, left), at) in corners.iter().flat_map(|it| (0..side).map(move |at| (it, at))) {
            let place = |row: usize, column: usize| 32 * (top - 1 + row) + left - 1 + column;
            let (down, right) = (at / height * height, at % height * width);
            houses.push(Vec::from_iter((0..side).map(|it| place(at, it))));
            houses.push((0..side).map(|it| place(it, at)).collect());
            houses.push((0..side).map(|it| place(down + it / width, right + it % width)).collect());
        }
        let mut masks = vec![0; 32 * 32];
        for &place in houses.iter().flatten() {
            let clue = board.get(Cell::new(place / 32, place % 32));
            masks[place] = clue.map_or((1 << side) - 1, |digit| 1 << (digit.get() - 1));
        }
        Self { houses, masks }
    }

    fn count(&self, limit: usize) -> usize {
        self.count_from(self.masks.clone(), limit)
    }

    fn count_from(&self, mut masks: Vec<u32>, limit: usize) -> usize {
        loop {
            let before = masks.clone();
            for house in &self.houses {
                for &place in house {
                    let others = house.iter().filter(|&&it| it != place).map(|&it| masks[it]);
                    let taken =
                        others.clone().filter(|it| it.is_power_of_two()).fold(0, |a, b| a | b);
                    let needed = !others.fold(0, |a, b| a | b) & ((1 << house.len()) - 1);
                    masks[place] &= !taken & if needed == 0 { u32::MAX } else { needed };
                    if masks[place] == 0 || needed.count_ones() > 1 {
                        return 0;
                    }
                }
            }
            if masks == before {
                break;
            }
        }
        let open = (0..masks.len()).filter(|&it| masks[it].count_ones() > 1);
        let Some(place) = open.min_by_key(|&it| masks[it].count_ones()) else { return 1 };
        let mut count = 0;
        for bit in (0..25).filter(|bit| masks[place] >> bit & 1 == 1) {
            let mut guess = masks.clone();
            guess[place] = 1 << bit;
            count += if count < limit { self.count_from(guess, limit - count) } else { 0 };
        }
        count
    }
}

/// Asserts that both methods solve `puzzle`, and that no step goes against its `solution`.
#[track_caller]
fn assert_explained(puzzle: &Board, solution: &Board) {
    for &method in Method::ALL {
        let path = Logic::new().method(method).path(puzzle).unwrap();
        assert_eq!((path.ending, &path.board), (Ending::Solved, solution), "{puzzle}");
        for step in &path.steps {
            let is_wrong =
                step.eliminations.iter().any(|it| solution.get(it.cell) == Some(it.digit));
            assert!(!is_wrong, "{puzzle}: {}", step.explain(Detail::Full));
        }
    }
}

fn check_generated(count: usize, levels: &[Difficulty]) {
    for ((variant, corners), &level) in
        LAYOUTS.into_iter().flat_map(|it| levels.iter().map(move |l| (it, l)))
    {
        let generator = Generator::new(31).rules([variant]).difficulty(level);
        for made in generator.iter_from(0).unwrap().take(count).map(Result::unwrap) {
            let puzzle = &made.puzzle;
            assert_eq!(Plain::new(puzzle, corners).count(2), 1, "{puzzle}");
            assert_eq!(Plain::new(&made.solution, corners).count(2), 1, "{puzzle}");
            assert_eq!(Logic::new().rate(puzzle).unwrap().difficulty, level, "{puzzle}");
            assert_explained(puzzle, &made.solution);
            for &corner in corners.iter().filter(|_| level != Difficulty::Easy) {
                assert_eq!(Plain::new(puzzle, &[corner]).count(2), 2, "{corner:?} of {puzzle}");
            }
        }
    }
}

#[test]
fn generated_puzzles_are_unique_in_their_level_and_need_their_overlaps() {
    check_generated(2, &[Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]);
}

#[test]
#[ignore = "takes a minute"]
fn so_are_fifty_of_each() {
    check_generated(50, &[Difficulty::Easy, Difficulty::Hard]);
    check_generated(5, &[Difficulty::Expert]);
}

#[test]
fn a_samurai_has_its_cells_and_houses() {
    let shape = Shape::SAMURAI;
    assert_eq!((shape.rows(), shape.side(), shape.cell_count()), (21, 9, 369));
    assert_eq!((shape.cells().count(), shape.houses().count()), (369, 131));
    assert!(shape.contains(Cell::new(9, 9)) && !shape.contains(Cell::new(0, 9)));
    let houses = shape.houses_of(Cell::new(8, 8)).map(|house| house.to_string());
    assert_eq!(
        Vec::from_iter(houses),
        [
            "row 9 of the top left grid",
            "column 9 of the top left grid",
            "box 9 of the top left grid",
            "row 3 of the centre grid",
            "column 3 of the centre grid"
        ]
    );
    // The two top grids are side by side, and share nothing.
    assert!(!shape.are_peers(Cell::new(0, 0), Cell::new(0, 12)));
    assert!(shape.are_peers(Cell::new(8, 8), Cell::new(8, 14)));
}

#[test]
fn classic_boards_stay_small() {
    assert!(size_of::<Board>() <= 96 && size_of::<Position>() <= 112 && size_of::<Record>() <= 128);
}

#[test]
fn any_placing_is_solved_and_counted_as_the_plain_solver_does() {
    // Boxes that line up, boxes that cut across each other, and grids with lines in common.
    let placings: [(usize, &[(usize, usize)]); 6] = [
        (4, &[(1, 1), (3, 3)]),
        (4, &[(1, 1), (4, 4), (7, 2)]),
        (6, &[(1, 1), (5, 4)]),
        (6, &[(1, 2), (6, 1), (6, 6)]),
        (6, &[(1, 1), (3, 1)]),
        (9, &[(1, 1), (8, 8)]),
    ];
    for (side, corners) in placings {
        let cells = corners.iter().map(|&(row, column)| Cell::new(row - 1, column - 1));
        let shape = Shape::with_side(side).unwrap().with_grids(cells).unwrap();
        assert_eq!(shape.to_string().parse(), Ok(shape));
        for seed in 0..4 {
            let made = Generator::new(seed).shape(shape).minimal(true).generate().unwrap();
            assert_eq!(Plain::new(&made.puzzle, corners).count(2), 1, "{}", made.puzzle);
            if side < 9 {
                assert_explained(&made.puzzle, &made.solution);
            }
            let mut looser = made.puzzle.clone();
            made.puzzle.filled().take(2).for_each(|(cell, _)| looser.clear(cell).unwrap());
            let expected = Plain::new(&looser, corners).count(200) as u64;
            for strategy in
                [Strategy::Auto, Strategy::Mrv].into_iter().take(if side < 9 { 2 } else { 1 })
            {
                let count = Solver::new().strategy(strategy).count_solutions(&looser, 200);
                assert_eq!(count, Ok(expected), "{looser}");
            }
        }
    }
}

#[test]
fn a_placing_that_makes_no_board_is_refused() {
    let place = |corners: &[(usize, usize)]| {
        Shape::CLASSIC.with_grids(corners.iter().map(|&(row, column)| Cell::new(row, column)))
    };
    assert_eq!(
        place(&[(0, 0), (8, 8), (16, 16), (17, 17)]),
        Err(ShapeError::TooLarge { side: 26 })
    );
    assert_eq!(place(&[(0, 0), (0, 9)]), Err(ShapeError::StrayGrid { corner: Cell::new(0, 9) }));
    assert_eq!(place(&[(1, 0), (2, 2)]), Err(ShapeError::EmptyMargin));
    assert_eq!(place(&[]), Err(ShapeError::EmptyMargin));
    let many = Vec::from_iter((0..17).map(|at| (at, at)));
    assert_eq!(place(&many), Err(ShapeError::TooManyGrids { found: 17 }));
    assert_eq!(place(&[(0, 0), (6, 6)]), Ok(Shape::TWIN));
}

#[test]
fn rules_of_the_whole_board_hold_in_each_grid() {
    let made = Generator::new(1).rules([Variant::Twin, Variant::Diagonal]).generate().unwrap();
    for (top, falls) in [(0, true), (0, false), (6, true), (6, false)] {
        let column = |at: usize| top + if falls { at } else { 8 - at };
        let mut digits =
            Vec::from_iter((0..9).map(|at| made.solution.get(Cell::new(top + at, column(at)))));
        digits.sort();
        digits.dedup();
        assert_eq!(digits.len(), 9);
    }

    // These two are a knight's move apart, but no grid has them both.
    let knights = Board::empty(Shape::TWIN).with_rules("anti-knight".parse::<Rules>().unwrap());
    let peers = knights.unwrap().peers(Cell::new(5, 8));
    assert!(peers.contains(&Cell::new(7, 7)) && !peers.contains(&Cell::new(6, 10)));

    for rules in ["sandwich:5:top:1", "no-boxes", "samurai", "cage:3:r1c9r1c10"] {
        assert!(Board::empty(Shape::TWIN).with_rules(rules.parse::<Rules>().unwrap()).is_err());
    }
}

#[test]
fn cages_and_lines_go_on_overlapping_grids_too() {
    for variant in [Variant::Killer, Variant::Thermo, Variant::Kropki] {
        let generator = Generator::new(1).rules([Variant::Twin, variant]);
        let made = generator.difficulty(Difficulty::Easy).generate().unwrap();
        assert_eq!(Solver::new().solve_unique(&made.puzzle).as_ref(), Ok(&made.solution));
        assert_explained(&made.puzzle, &made.solution);
    }
}

#[test]
fn every_kind_of_rule_means_the_same_where_grids_overlap() {
    let (small, corners) = (Shape::with_side(4).unwrap(), [0, 2].map(|at| Cell::new(at, at)));
    let empty = Board::empty(small.with_grids(corners).unwrap());
    let (shape, solver) = (empty.shape(), Solver::new());
    let all = Vec::from_iter(solver.solutions(&empty).unwrap().map(Result::unwrap));
    let (mut dice, mut tried) = (Dice::new(1, shape), 0);
    // The first two kinds replace the boxes, which overlapping grids must have.
    for kind in (2..KINDS).flat_map(|kind| [kind; 8]) {
        let rule = dice.rule(kind);
        let Ok(ruled) = empty.with_rules([rule.clone()]) else { continue };
        let rules = std::slice::from_ref(&rule);
        let keeps_in_grid = |full: &Board, corner: Cell| {
            let at = |it: Cell| Cell::new(corner.row() + it.row(), corner.column() + it.column());
            let values = Vec::from_iter(small.cells().map(|it| full.get(at(it)).unwrap().get()));
            Square { shape: small, values: &values }.keeps(&rule, rules)
        };
        let kept = Vec::from_iter(all.iter().filter(|full| match is_of_the_board(kind) {
            true => corners.iter().all(|&corner| keeps_in_grid(full, corner)),
            false => Square { shape, values: full.values() }.keeps(&rule, rules),
        }));
        assert_eq!(solver.search(&ruled, u64::MAX).count(), kept.len() as u64, "{ruled}");
        tried += 1;

        if !kept.is_empty() {
            let solution = dice.pick(&kept);
            let puzzle = dice.blanked(solution, 23).with_rules([rule.clone()]).unwrap();
            for step in Logic::new().path(&puzzle).unwrap().steps {
                let is_right = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
                let is_sound =
                    step.placements.iter().all(is_right) && !step.eliminations.iter().any(is_right);
                assert!(is_sound, "{puzzle}: {}", step.explain(Detail::Full));
            }
        }
    }
    assert!(tried > 300, "only {tried} rules fitted the board");
}

#[test]
fn counting_circles_may_lie_in_any_grids() {
    let shape = Shape::with_side(4).unwrap().with_grids([Cell::new(0, 0), Cell::new(2, 2)]);
    let (empty, solver) = (Board::empty(shape.unwrap()), Solver::new());
    let all = Vec::from_iter(solver.solutions(&empty).unwrap().map(Result::unwrap));
    for cells in ["r3c1r3c6", "r1c3r6c3", "r1c1r3c2r3c5", "r3c3r4c5r6c6", "r1c1r2c3r4c1r4c6r6c4"] {
        let rules: Rules = format!("counting-circles:{cells}").parse().unwrap();
        let keeps_rules = |full: &&Board| {
            Square { shape: full.shape(), values: full.values() }.keeps(&rules.as_slice()[0], &[])
        };
        let expected = all.iter().filter(keeps_rules).count() as u64;
        let count = solver.count_solutions(&empty.with_rules(rules).unwrap(), 100_000);
        assert_eq!(count, Ok(expected), "{cells}");
    }
    // A samurai has more boxes than any single grid.
    let rules: Rules = "counting-circles:r14c14r17c17r21c21".parse().unwrap();
    let samurai = Board::empty(Shape::SAMURAI).with_rules(rules).unwrap();
    assert!(solver.solve(&samurai).unwrap().solves(&samurai));
}

#[test]
fn clues_have_any_symmetry_that_the_outline_has() {
    let made = |variant, symmetry| Generator::new(1).rules([variant]).symmetry(symmetry).generate();
    let puzzle = made(Variant::Windmill, Symmetry::Quarter).unwrap().puzzle;
    assert!(
        puzzle.filled().all(|(it, _)| puzzle.get(Cell::new(it.column(), 20 - it.row())).is_some())
    );
    for (variant, symmetry) in
        [(Variant::Windmill, Symmetry::Vertical), (Variant::Twin, Symmetry::Quarter)]
    {
        assert!(matches!(made(variant, symmetry), Err(GenerateError::NotSymmetric { .. })));
    }
}

#[test]
fn a_conflict_names_its_grid_in_each_language_and_once() {
    let repeat = |shape, cells: [(usize, usize); 2]| {
        let mut board = Board::empty(shape);
        cells
            .iter()
            .for_each(|it| board.set(Cell::new(it.0, it.1), 5.try_into().unwrap()).unwrap());
        board.conflicts()
    };
    let [conflict] = &repeat(Shape::SAMURAI, [(8, 9), (8, 14)])[..] else { panic!() };
    assert!(conflict.to_string().contains("row 3 of the centre grid"), "{conflict}");
    let german: Language = "de".parse().unwrap();
    assert!(german.say(&conflict.message()).contains("Zeile 3 des mittleren Gitters"));
    // Two grids of a butterfly have this very row.
    assert_eq!(repeat(Shape::BUTTERFLY, [(4, 0), (4, 8)]).len(), 1);
}

#[test]
#[cfg(feature = "serde")]
fn they_are_stored_as_their_lines() {
    let odd =
        Shape::with_box(3, 2).unwrap().with_grids([Cell::new(0, 0), Cell::new(3, 4)]).unwrap();
    for shape in [Shape::BUTTERFLY, Shape::SOHEI, odd] {
        let puzzle =
            Generator::new(1).shape(shape).difficulty(Difficulty::Easy).generate().unwrap().puzzle;
        let stored = serde_json::to_string(&puzzle).unwrap();
        assert_eq!(serde_json::from_str::<Board>(&stored).unwrap(), puzzle);
    }
}
