//! Generated puzzles meet their request, by an independent solver and by the rater.

mod oracle;

use std::collections::HashSet;

use proptest::prelude::{ProptestConfig, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sudoku_core::*;

fn is_unique(puzzle: &Board) -> bool {
    oracle::solutions(puzzle, |_, _| true, 2).len() == 1
}

/// The first `count` puzzles, each checked to have its solution and no other.
fn make(generator: &Generator, count: usize) -> Vec<Board> {
    let check = |made: Result<Generated, GenerateError>| {
        let made = made.unwrap();
        assert_eq!(oracle::solutions(&made.puzzle, |_, _| true, 2), [made.solution.values()]);
        made.puzzle
    };
    generator.iter_from(0).unwrap().take(count).map(check).collect()
}

fn grade(puzzle: &Board) -> Grade {
    Logic::new().rate(puzzle).unwrap()
}

fn rating(text: &str) -> Rating {
    text.parse().unwrap()
}

fn side(side: usize) -> Shape {
    Shape::with_side(side).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_seed_level_and_symmetry_give_what_was_asked(
        seed: u64,
        difficulty in select(&Difficulty::ALL[..4]),
        symmetry in select(Symmetry::ALL),
    ) {
        let puzzle = &make(&Generator::new(seed).difficulty(difficulty).symmetry(symmetry), 1)[0];
        assert_eq!(grade(puzzle).difficulty, difficulty);
        let clues = match difficulty {
            Difficulty::Easy => 36..=40,
            Difficulty::Medium => 30..=35,
            _ => 17..=29,
        };
        assert!(clues.contains(&puzzle.clue_count()));

        let is_clue = |row, column| puzzle.get(Cell::new(row, column)).is_some();
        let has_image = |(r, c): (usize, usize)| match symmetry {
            Symmetry::Rotational => is_clue(8 - r, 8 - c),
            Symmetry::Quarter => is_clue(c, 8 - r),
            Symmetry::Horizontal => is_clue(8 - r, c),
            Symmetry::Vertical => is_clue(r, 8 - c),
            Symmetry::Diagonal => is_clue(c, r),
            Symmetry::AntiDiagonal => is_clue(8 - c, 8 - r),
            Symmetry::Full => is_clue(c, 8 - r) && is_clue(c, r),
            _ => true,
        };
        assert!(puzzle.filled().all(|(cell, _)| has_image((cell.row(), cell.column()))));
    }
}

#[test]
fn the_other_levels_and_the_default() {
    let first = |generator: Generator| make(&generator, 1).remove(0);
    assert_eq!(first(Generator::new(1).difficulty(Level::Debug)).clue_count(), 79);
    assert_eq!(
        grade(&first(Generator::new(1).difficulty(Level::Extreme))).difficulty,
        Difficulty::Extreme
    );
    assert_eq!(grade(&first(Generator::new(1))).difficulty, Difficulty::Medium);
    assert_eq!(grade(&first(Generator::new(1).shape(side(4)))).difficulty, Difficulty::Easy);
}

#[test]
fn ratings_and_clue_counts_are_hit() {
    for (low, high) in [("1.0", "1.0"), ("4.2", "4.2"), ("5.6", "6.2")] {
        let range = rating(low)..=rating(high);
        let puzzles = make(&Generator::new(2).rating(range.clone()), 3);
        assert!(puzzles.iter().all(|it| range.contains(&grade(it).rating.unwrap())));
    }
    for range in [21..=21, 22..=26, 60..=60] {
        let puzzles = make(&Generator::new(2).clues(range.clone()), 2);
        assert!(puzzles.iter().all(|it| range.contains(&it.clue_count())));
    }
    let roomy = &make(&Generator::new(2).difficulty(Level::Hard).clues(36..=36), 1)[0];
    assert_eq!((roomy.clue_count(), grade(roomy).difficulty), (36, Difficulty::Hard));
}

#[test]
fn minimal_puzzles_need_every_clue() {
    let minimal = Generator::new(3).minimal(true);
    let variants = [
        minimal.clone().symmetry(Symmetry::Rotational),
        minimal.clone().clues(26..=26),
        minimal.clone().difficulty(Level::Easy),
        minimal.clone().shape(side(6)),
        minimal,
    ];
    for puzzle in variants.iter().flat_map(|generator| make(generator, 2)) {
        for (cell, _) in puzzle.filled() {
            let mut without = puzzle.clone();
            without.clear(cell).unwrap();
            assert!(!is_unique(&without), "{puzzle} does not need {cell}");
        }
    }
}

#[test]
fn the_solve_path_uses_what_is_required() {
    for name in ["x-wing", "xy-wing", "unique-rectangle", "skyscraper"] {
        for puzzle in make(&Generator::new(4).require(name.parse::<Requirement>().unwrap()), 2) {
            let is_named = |step: &Step| {
                step.technique.name() == name || step.pattern.is_some_and(|it| it.name() == name)
            };
            assert!(Logic::new().path(&puzzle).unwrap().steps.iter().any(is_named), "{name}");
        }
    }
}

#[test]
fn other_shapes_get_their_levels() {
    let shapes = [side(6), Shape::with_box(3, 2).unwrap(), side(8), side(12), side(16)];
    for (shape, &difficulty) in
        shapes.into_iter().flat_map(|it| [it; 3].into_iter().zip(Difficulty::ALL))
    {
        let puzzle = &make(&Generator::new(5).shape(shape).difficulty(difficulty), 1)[0];
        assert_eq!((puzzle.shape(), grade(puzzle).difficulty), (shape, difficulty));
    }
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    let new = || Generator::new(6).budget(Budget::times(0.0));
    let mask =
        |clues, from| format!("{:.<81}", ".".repeat(from) + &"x".repeat(clues)).parse().unwrap();
    let cases = [
        (new().clues(16..=16), "17 to 80"),
        (new().clues(81..=usize::MAX), "17 to 80"),
        (new().difficulty(Level::Easy).require(Technique::XWing), "x-wing is rated at least 3.2"),
        (
            new().symmetry(Symmetry::Quarter).clues(26..=27),
            "quarter symmetry does not allow 26 to 27",
        ),
        (new().shape(side(4)).difficulty(Level::Expert), "4x4 puzzle cannot be expert"),
        (new().shape(side(4)).difficulty(Level::Medium), "4x4 puzzle cannot be medium"),
        (new().shape(side(16)).rating(rating("3.0")..=rating("4.0")), "9x9 only"),
        (new().rating(rating("6.3")..=rating("6.4")), "rated 6.3 to 6.4"),
        (
            new().difficulty(Level::Easy).rating(rating("4.2")..=rating("4.2")),
            "easy puzzle is rated 4.2",
        ),
        (new().minimal(true).clues(41..=80), "the most is 40"),
        (new().difficulty(Level::Extreme).clues(78..=78), "the most is 75"),
        (new().mask("x....".repeat(17)[1..82].parse().unwrap()), "17 to 80"),
        (new().mask(mask(60, 18)), "rows 1 and 2 have no clue"),
        (new().mask(mask(75, 0)).symmetry(Symmetry::Rotational), "does not have rotational"),
        (new().mask(mask(75, 0)).shape(side(6)), "the board is 6x6"),
        (new().techniques([Technique::XWing]), "must include a single"),
        (new().techniques([Technique::NakedSingle]).difficulty(Level::Hard), "too easy"),
        (new().techniques([Technique::NakedSingle]).require(Technique::XWing), "not among"),
        (new().require(Technique::Innies), "never uses innies"),
        (new().require(Technique::DirectClaiming), "never uses direct-claiming"),
    ];
    for (generator, reason) in cases {
        let message = generator.generate().unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_budget_or_a_cancellation_ends_a_hopeless_search() {
    let token = CancelToken::new();
    token.cancel();
    let cases = [
        (Budget::times(0.001), GaveUp::OutOfBudget),
        (Budget::unlimited().cancel_with(&token), GaveUp::Cancelled),
    ];
    for (budget, reason) in cases {
        let outcome = Generator::new(7).clues(17..=17).budget(budget).generate_at(9);
        assert_eq!(outcome, Err(GenerateError::GaveUp { index: 9, reason }));
    }
}

#[test]
fn different_requests_share_no_solution() {
    let new = || Generator::new(42);
    let requests = [
        new().difficulty(Level::Easy),
        new().difficulty(Level::Hard),
        new().difficulty(Level::Hard).symmetry(Symmetry::Rotational),
        new().clues(30..=30),
        new().effort(100..=200),
    ];
    let solutions = requests.iter().flat_map(|it| it.iter_from(0).unwrap().take(300));
    assert_eq!(solutions.map(|it| it.unwrap().solution).collect::<HashSet<_>>().len(), 1500);
    assert_eq!(new().generate(), new().difficulty(Level::Medium).generate());
}

#[test]
fn an_effort_is_hit_with_or_without_a_level() {
    for range in [38..=42, 700..=720, 4750..=5250] {
        let puzzles = make(&Generator::new(1).effort(range.clone()), 3);
        assert!(puzzles.iter().all(|it| range.contains(&grade(it).effort.unwrap())));
    }
    for puzzle in make(&Generator::new(1).difficulty(Level::Hard).effort(700..=800), 3) {
        assert!(matches!(
            grade(&puzzle),
            Grade { difficulty: Difficulty::Hard, effort: Some(700..=800), .. }
        ));
    }
}

#[test]
fn levels_take_turns() {
    let levels = [Difficulty::Hard, Difficulty::Easy, Difficulty::Medium];
    let made = make(&Generator::new(1).difficulties(levels), 6);
    assert_eq!(made.iter().map(|it| grade(it).difficulty).collect::<Vec<_>>(), levels.repeat(2));
}

#[test]
fn the_named_techniques_are_enough() {
    let singles = [Technique::HiddenSingleBox, Technique::NakedSingle];
    let with_pairs = [singles[0], singles[1], Technique::HiddenSingleLine, Technique::NakedPair];
    let requests = [(&singles[..], Level::Any), (&with_pairs[..], Level::Hard)];
    for (names, level) in requests {
        for puzzle in
            make(&Generator::new(1).techniques(names.iter().copied()).difficulty(level), 5)
        {
            assert!(
                Logic::new()
                    .techniques(names.iter().copied())
                    .path(&puzzle)
                    .unwrap()
                    .board
                    .is_full()
            );
        }
    }
}

#[test]
fn clues_stand_exactly_on_a_mask() {
    let heart =
        ".xx...xx. x..x.x..x x...x...x x.......x x...x...x .x.....x. ..x.x.x.. ...x.x... ....x....";
    for (text, level) in [
        (heart, Level::Any),
        (heart, Level::Easy),
        (heart, Level::Hard),
        ("x... ..x. .x.. ...x", Level::Any),
    ] {
        for puzzle in make(&Generator::new(1).mask(text.parse().unwrap()).difficulty(level), 2) {
            let drawn: String =
                puzzle.values().iter().map(|&it| if it == 0 { '.' } else { 'x' }).collect();
            assert_eq!(drawn, text.replace(' ', ""));
            assert!(level == Level::Any || level == grade(&puzzle).difficulty.into());
        }
    }
    assert_eq!("x".repeat(80).parse::<Mask>().unwrap_err().cells, 80);
}

#[test]
fn a_puzzle_needs_none_before_it() {
    let generator = Generator::new(8);
    let run: Vec<_> = generator.iter_from(0).unwrap().take(6).collect();
    assert_eq!(generator.generate_at(5), run[5]);
    assert_eq!(generator.iter_from(2).unwrap().nth(2), Some(run[4].clone()));
    assert_eq!(generator.iter_from(u64::MAX).unwrap().count(), 1);
}

#[test]
fn solutions_are_varied_and_spread_evenly() {
    const PUZZLES: usize = 1800;
    let (mut counts, mut seen) = ([[0.0; 9]; 81], HashSet::new());
    for made in Generator::new(9).difficulty(Level::Debug).iter_from(0).unwrap().take(PUZZLES) {
        let solution = made.unwrap().solution;
        counts
            .iter_mut()
            .zip(solution.values())
            .for_each(|(cell, &it)| cell[usize::from(it) - 1] += 1.0);
        assert!(seen.insert(solution));
    }
    let expected = PUZZLES as f64 / 9.0;
    let chi_square: f64 =
        counts.as_flattened().iter().map(|it| (it - expected).powi(2) / expected).sum();
    // An even spread gives 648, give or take 45.
    assert!(chi_square < 850.0, "{chi_square}");
}

#[test]
fn at_a_position_for_practice_the_required_step_comes_next() {
    use sudoku_core::{Advice, Requirement};
    for name in ["naked-single", "pointing", "x-wing", "xy-wing", "w-wing", "skyscraper"] {
        let wanted: Requirement = name.parse().unwrap();
        let made = Generator::new(1).require(wanted).practice(true).generate().unwrap();
        let (game, logic) = (made.practice.unwrap(), Logic::new().method(wanted.method()));
        let Advice::Steps(steps) = logic.hint(&game).unwrap().advice else { panic!("{name}") };
        assert!(
            steps[0].technique.name() == name
                || steps[0].pattern.is_some_and(|it| it.name() == name)
        );
        let after = steps[0].applied_to(&game).unwrap();
        assert!(game.givens() == Some(&made.puzzle) && logic.mistakes(&after).unwrap().is_empty());
        assert_ne!(logic.hint(&after).unwrap().advice, Advice::Steps(steps));
    }
    assert!(Generator::new(1).practice(true).generate().is_err());
}

#[test]
fn a_time_is_hit_on_a_classic_board_and_refused_on_others() {
    for minutes in [12_u8, 20, 35] {
        let range = (minutes - 1).into()..=(minutes + 1).into();
        let puzzles = make(&Generator::new(1).minutes(range.clone()), 3);
        assert!(puzzles.iter().all(|it| range.contains(&grade(it).minutes.unwrap())));
        let small = Generator::new(1).minutes(range).shape(Shape::with_side(6).unwrap());
        assert_eq!(small.generate(), Err(GenerateError::NotTimed));
    }
}
