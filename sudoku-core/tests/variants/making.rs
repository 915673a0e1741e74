//! Generated variants meet their request, and look as people like them.

use std::collections::BTreeSet;

use sudoku_core::{
    Board, Cell, Checks, Difficulty, Ending, GenerateError, Generator, HouseKind, Level, Logic,
    Mask, Rule, Shape, Solver, Strategy, Symmetry, Technique, ValidateReport, Variant,
};

use crate::logic::assert_sound;
use crate::meaning::Square;

/// The first puzzles, each shown to be unique, of `level`, and solved by sound steps.
fn make(generator: Generator, level: Difficulty, count: usize) -> Vec<Board> {
    let check = |made: Result<sudoku_core::Generated, GenerateError>| {
        let (made, logic) = (made.unwrap(), Logic::new());
        let (puzzle, shape, values) = (made.puzzle, made.solution.shape(), made.solution.values());
        assert!(Square { shape, values }.keeps_all(puzzle.rules().as_slice()), "{puzzle}");
        // The plain search is too slow for a large board with few givens.
        let strategy = if shape.side() <= 6 { Strategy::Mrv } else { Strategy::Auto };
        assert_eq!(
            Solver::new().strategy(strategy).solve_unique(&puzzle).as_ref(),
            Ok(&made.solution)
        );
        let (grade, path) = (logic.rate(&puzzle).unwrap(), logic.path(&puzzle).unwrap());
        assert_eq!(
            (grade.difficulty, grade.rating, path.ending),
            (level, None, Ending::Solved),
            "{puzzle}"
        );
        assert_eq!(path.steps.iter().map(|step| step.difficulty).max(), Some(level));
        path.steps.iter().for_each(|step| assert_sound(step, shape.side(), &[values.to_vec()]));
        puzzle
    };
    generator.difficulty(level).iter_from(0).unwrap().take(count).map(check).collect()
}

fn of(variants: &[Variant], side: usize) -> Generator {
    Generator::new(1).rules(variants.iter().copied()).shape(Shape::with_any_side(side).unwrap())
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    let touch =
        |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    while let Some(&next) =
        cells.iter().find(|it| !reached.contains(it) && reached.iter().any(|at| touch(at, it)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn every_kind_comes_at_its_level() {
    // Overlapping grids have tests of their own.
    for &variant in Variant::ALL.iter().filter(|it| it.name().parse::<Shape>().is_err()) {
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            make(of(&[variant], 9), level, 1);
        }
        make(of(&[variant], 6), Difficulty::Easy, 2);
    }
    make(of(&[Variant::Killer], 6), Difficulty::Expert, 1);
    make(of(&[Variant::Diagonal], 9), Difficulty::Expert, 1);
}

#[test]
fn kinds_combine_at_other_sizes() {
    use Variant::*;
    for (variants, side) in [
        (&[Killer, Jigsaw][..], 7),
        (&[Killer], 4),
        (&[Killer, Diagonal], 12),
        (&[Jigsaw, GreaterThan], 5),
        (&[Thermo, Arrow, OddEven, AntiKing], 8),
        (&[Kropki, Xv, Sandwich], 6),
        (&[Thermo], 16),
    ] {
        make(of(variants, side), Difficulty::Easy, 1);
    }
}

#[test]
fn a_killer_is_covered_by_small_connected_cages_and_has_no_givens() {
    for level in [Difficulty::Easy, Difficulty::Hard] {
        for puzzle in make(of(&[Variant::Killer], 9), level, 8) {
            let cages: Vec<_> =
                puzzle.rules().iter().map(|cage| cage.cells(Shape::CLASSIC)).collect();
            assert_eq!((puzzle.clue_count(), cages.concat().len()), (0, 81));
            assert_eq!(BTreeSet::from_iter(cages.concat()).len(), 81);
            assert!(cages.iter().all(|cage| is_connected(cage)));
            assert!(
                5 * cages.iter().filter(|it| !(2..=5).contains(&it.len())).count() < cages.len()
            );
            for step in Logic::new()
                .path(&puzzle)
                .unwrap()
                .steps
                .iter()
                .filter(|_| level == Difficulty::Easy)
            {
                let is_one_cell_innie =
                    step.technique == Technique::Innies && step.placements.len() == 1;
                assert!(
                    step.technique == Technique::CageCombination
                        || !step.technique.is_for_variants()
                        || is_one_cell_innie
                );
            }
        }
    }
}

#[test]
fn regions_are_connected_and_compact() {
    for puzzle in make(of(&[Variant::Jigsaw], 9), Difficulty::Easy, 10) {
        let regions: Vec<_> =
            puzzle.houses().into_iter().filter(|it| it.0.kind() == HouseKind::Region).collect();
        assert_eq!(regions.len(), 9);
        for (_, cells) in regions {
            let extent = |place: fn(Cell) -> usize| {
                BTreeSet::from_iter(cells.iter().map(|&it| place(it))).len()
            };
            assert!(is_connected(&cells) && extent(Cell::row).max(extent(Cell::column)) <= 5);
        }
    }
}

#[test]
fn lines_neither_share_a_cell_nor_cross() {
    for puzzle in make(of(&[Variant::Thermo, Variant::Arrow], 9), Difficulty::Easy, 10) {
        assert_eq!(puzzle.rules().names(), ["arrow", "thermo"]);
        let lines: Vec<_> = puzzle.rules().iter().map(|line| line.cells(Shape::CLASSIC)).collect();
        // Doubled, so that the middle of each piece is whole too. Lines that cross share one.
        let middle = |it: &[Cell]| (it[0].row() + it[1].row(), it[0].column() + it[1].column());
        let mut points: Vec<_> =
            lines.iter().flat_map(|line| line.windows(2).map(middle)).collect();
        points.extend(lines.concat().iter().map(|&cell| middle(&[cell; 2])));
        assert_eq!(BTreeSet::from_iter(&points).len(), points.len(), "{puzzle}");
    }
}

/// Whether `image` takes the cells of each rule or region to those of another.
pub fn lies_symmetrically(puzzle: &Board, image: impl Fn(usize, usize) -> (usize, usize)) -> bool {
    let regions = puzzle.houses().into_iter().filter(|it| it.0.kind() == HouseKind::Region);
    let (marks, others): (Vec<_>, Vec<_>) =
        puzzle.rules().iter().partition(|it| matches!(it, Rule::Cells { .. }));
    let cells = |rule: &Rule| rule.cells(puzzle.shape());
    let lots = others.into_iter().map(cells).chain([marks.into_iter().flat_map(cells).collect()]);
    let lots = Vec::from_iter(lots.chain(regions.map(|it| it.1)));
    let moved = |image: &dyn Fn(usize, usize) -> (usize, usize)| {
        let each = |lot: &Vec<Cell>| {
            BTreeSet::from_iter(lot.iter().map(|it| image(it.row(), it.column())))
        };
        BTreeSet::from_iter(lots.iter().map(each))
    };
    moved(&image) == moved(&|row, column| (row, column))
}

#[test]
fn a_symmetry_applies_to_the_layout() {
    type Image = fn(usize, usize) -> (usize, usize);
    let symmetries: [(_, Image); 4] = [
        (Symmetry::Rotational, |row, column| (8 - row, 8 - column)),
        (Symmetry::Quarter, |row, column| (column, 8 - row)),
        (Symmetry::Vertical, |row, column| (row, 8 - column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
    ];
    for &variant in Variant::ALL.iter().filter(|it| it.name().parse::<Shape>().is_err()) {
        for (symmetry, image) in symmetries {
            let puzzle = &make(of(&[variant], 9).symmetry(symmetry), Difficulty::Easy, 1)[0];
            assert!(lies_symmetrically(puzzle, image), "{symmetry}: {puzzle}");
        }
    }
}

#[test]
fn lines_have_few_bends_and_no_given_hides_an_arrowhead() {
    for puzzle in make(of(&[Variant::Thermo, Variant::Arrow], 9), Difficulty::Easy, 10) {
        for rule in puzzle.rules() {
            let cells = rule.cells(Shape::CLASSIC);
            let is_bend = |it: &&[Cell]| {
                [Cell::row, Cell::column].iter().any(|of| of(it[0]) + of(it[2]) != 2 * of(it[1]))
            };
            assert!(cells.windows(3).filter(is_bend).count() <= cells.len() / 3, "{rule}");
            assert!(rule.name() != "arrow" || puzzle.get(cells[cells.len() - 1]).is_none());
        }
    }
}

#[test]
fn harder_levels_drop_marks_and_a_minimal_puzzle_has_none_to_spare() {
    let has_negative = |it: &Board| it.rules().iter().any(|it| matches!(it, Rule::Negative { .. }));
    assert!(has_negative(&make(of(&[Variant::Kropki], 9), Difficulty::Medium, 1)[0]));
    assert!(!has_negative(&make(of(&[Variant::Kropki], 9), Difficulty::Hard, 1)[0]));
    assert!(make(of(&[Variant::Sandwich], 9), Difficulty::Hard, 1)[0].rules().iter().len() < 18);
    use Variant::*;
    for variant in [Killer, Kropki, Thermo, GreaterThan, OddEven, LittleKiller] {
        let made = of(&[variant], 6).minimal(true).generate().unwrap();
        let report = ValidateReport::new(&Solver::new(), &made, Checks::default().minimal(true));
        assert!(report.passes() && !has_negative(&made.puzzle), "{made}: {:?}", report.reasons());
    }
}

#[test]
fn every_level_that_a_small_board_offers_is_made() {
    for &variant in Variant::ALL.iter().filter(|it| it.name().parse::<Shape>().is_err()) {
        for level in of(&[variant], 4).levels().into_iter().skip(1) {
            make(of(&[variant], 4), level, 1);
        }
    }
    assert_eq!(of(&[Variant::Killer], 4).levels(), [Difficulty::Easy, Difficulty::Medium]);
}

#[test]
fn masks_efforts_and_requirements_apply_to_variants() {
    let mask: Mask = "x...x....".repeat(9).parse::<Mask>().unwrap();
    let sparse: Mask = "x...".repeat(21)[..81].parse().unwrap();
    for (variant, mask) in
        [(Variant::Killer, mask), (Variant::Thermo, sparse.clone()), (Variant::Windoku, sparse)]
    {
        let puzzle = &make(of(&[variant], 9).mask(mask.clone()), Difficulty::Easy, 1)[0];
        assert_eq!(Mask::from(puzzle), mask);
    }
    let puzzle = &make(of(&[Variant::Jigsaw], 9).effort(300..=330), Difficulty::Easy, 1)[0];
    assert!(matches!(Logic::new().rate(puzzle).unwrap().effort, Some(300..=330)));
    for (variant, technique) in
        [(Variant::Jigsaw, Technique::Leftovers), (Variant::Killer, Technique::CageSplit)]
    {
        let puzzle = of(&[variant], 9).require(technique).generate().unwrap().puzzle;
        assert!(
            Logic::new().path(&puzzle).unwrap().steps.iter().any(|it| it.technique == technique)
        );
    }
}

#[test]
fn an_impossible_mix_is_refused_with_the_reason() {
    use Variant::*;
    for (generator, reason) in [
        (of(&[NonConsecutive], 4), "no 4x4 grid obeys non-consecutive"),
        (of(&[Jigsaw, DisjointGroups], 9), "disjoint-groups needs boxes"),
        (of(&[Killer], 7), "only a jigsaw"),
        (of(&[Killer], 25), "up to 16x16"),
        (of(&[Diagonal], 9).clues(3..=3), "8 to 80"),
        (of(&[Thermo], 9).require(Technique::Innies), "never uses innies"),
        (of(&[Thermo], 9).require(Technique::UniqueLoop), "never uses unique-loop"),
        (of(&[Diagonal], 4).difficulty(Level::Expert), "not made expert"),
        (of(&[], 8).difficulty(Level::Expert), "not made expert"),
        (of(&[Jigsaw], 6).symmetry(Symmetry::Quarter), "not made with quarter symmetry"),
    ] {
        let message = generator.generate().unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}
