//! The players' method: each pattern, the choice of steps, and pencil marks.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_core::{
    Advice, Alphabet, Board, Candidate, Candidates, Cell, DigitSet, Ending, Generator, Level,
    Logic, Method, Pattern, Position, Requirement, Role, Shape, Solver, Step, Technique,
};

use crate::agreement::{first_rated, rated};
use crate::argument::{claims, open_grid, survives};
use crate::referee;
use crate::sizes::{scattered, solved};

fn players() -> Logic {
    Logic::new().method(Method::Players)
}

fn name_of(step: &Step) -> &'static str {
    step.pattern.map_or(step.technique.name(), Pattern::name)
}

fn only(name: &str) -> Logic {
    match name.parse() {
        Ok(pattern) => players().patterns([pattern]),
        Err(_) => players().techniques([name.parse().unwrap()]),
    }
}

fn on_offer(logic: &Logic, position: &Position) -> Vec<Step> {
    match logic.hint_all(position).unwrap().advice {
        Advice::Choices(steps) => steps,
        _ => Vec::new(),
    }
}

/// A name, a position from our generator, and the notation of a step with that name there.
fn examples() -> impl Iterator<Item = (&'static str, Position, Step)> {
    include_str!("players.txt").lines().map(|line| {
        let [name, position, notation] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let position: Position = position.parse().unwrap();
        let mut steps = on_offer(&only(name), &position).into_iter();
        let step = steps.find(|it| it.notation(Alphabet::Standard) == notation).expect(name);
        assert_eq!(name_of(&step), name);
        (name, position, step)
    })
}

fn is_advanced(step: &Step) -> bool {
    let basic = ["last-", "hidden-", "naked-", "direct-", "pointing", "claiming"];
    !basic.iter().any(|start| step.technique.name().starts_with(start))
}

/// Checks the step against the solution, and what its groups claim against the grid.
fn check(step: &Step, before: &Candidates, solution: &Board) {
    referee::check(step, before, solution);
    assert!(!step.groups.is_empty() && step.notation(Alphabet::Standard).contains(" => "));
    if step.technique > Technique::Rectangle {
        let is_open = |it: &Candidate| {
            before.board().get(it.cell).is_none() && before.get(it.cell).contains(it.digit)
        };
        assert!(!claims(step, before.shape()).iter().flatten().any(is_open), "{step:?}");
    }
}

#[test]
fn every_name_has_an_example() {
    let names: Vec<_> = examples().map(|it| it.0).collect();
    for technique in
        Technique::ALL.iter().filter(|&&it| it >= Technique::Rectangle && !it.is_for_variants())
    {
        assert!(technique.patterns().iter().all(|it| names.contains(&it.name())), "{technique}");
        assert!(!technique.patterns().is_empty() || names.contains(&technique.name()));
    }
}

#[test]
fn each_pattern_proves_its_result_and_a_near_miss_does_not_fire() {
    for (name, position, step) in examples().filter(|it| !it.2.technique.assumes_uniqueness()) {
        check(&step, &position.candidates(), &Solver::new().solve(&position).unwrap());
        let claims = claims(&step, Shape::CLASSIC);
        let bare = open_grid(Shape::CLASSIC, claims.iter().flatten());
        assert!(!step.eliminations.iter().any(|&it| survives(it, &bare)), "{name}");

        // One more candidate, with which search finds a solution that the step would rule out.
        let victim = step.eliminations[0];
        let mut misses = claims.iter().flatten().map(|spoiler| {
            open_grid(Shape::CLASSIC, claims.iter().flatten().filter(|&it| it != spoiler))
        });
        let miss = misses.find(|miss| survives(victim, miss)).expect(name);
        let steps = players().techniques([step.technique]).all_steps(&miss).unwrap();
        assert!(!steps.iter().any(|it| it.eliminations.contains(&victim)), "{name}");
    }
}

#[test]
fn a_rectangle_does_not_fire_with_a_way_out_or_a_given_corner() {
    for (name, position, step) in examples().filter(|it| it.2.technique.assumes_uniqueness()) {
        let state = position.candidates();
        check(&step, &state, &Solver::new().solve(&position).unwrap());
        let fires = |grid: &Candidates| {
            let is_same =
                |it: &Step| it.cells == step.cells && it.eliminations == step.eliminations;
            only(name).all_steps(grid).unwrap().iter().any(is_same)
        };
        // As a puzzle of its own, the position has the player's entries as givens.
        assert_eq!(fires(&state), name != "avoidable-rectangle", "{name}");

        // The plain corners get a further candidate, which the cells that held it must give up.
        let used: DigitSet = step.candidates.iter().map(|it| it.digit).collect();
        let is_plain = |cell: &Cell| {
            step.groups[0].cells.contains(cell) && !step.groups[1].cells.contains(cell)
        };
        let mut misses = (Shape::CLASSIC.digits() - used).iter().map(|digit| {
            let widened = Shape::CLASSIC.cells().map(|cell| match state.board().get(cell) {
                Some(held) if held == digit => Shape::CLASSIC.digits(),
                None if is_plain(&cell) => state.get(cell) | digit.into(),
                _ => state.get(cell),
            });
            Candidates::from_sets(Shape::CLASSIC, &widened.collect::<Vec<_>>()).unwrap()
        });
        assert!(
            misses.any(|miss| Solver::new().solve_unique(&miss).is_ok() && !fires(&miss)),
            "{name}"
        );
    }
}

#[test]
fn paths_are_sound_short_and_free_of_idle_steps() {
    let (mut ours, mut scales) = (0, 0);
    for (puzzle, _) in rated().filter(|(_, ratings)| ratings[0].tenths() < 86) {
        let (path, solution) =
            (players().path(&puzzle).unwrap(), Solver::new().solve(&puzzle).unwrap());
        assert_eq!((path.ending, &path.board), (Ending::Solved, &solution));
        for (step, state) in path.steps.iter().zip(referee::replay(&puzzle, &path.steps)) {
            check(step, &state, &solution);
            // A basic step has to be there to be found, though earlier ones were left out.
            if !is_advanced(step) && step.placements.is_empty()
                || step.technique == Technique::NakedSingle
            {
                let offered = Logic::new().techniques([step.technique]).all_steps(&state).unwrap();
                let does_it = |it: &Step| {
                    it.placements == step.placements
                        && step.eliminations.iter().all(|gone| it.eliminations.contains(gone))
                };
                assert!(offered.iter().any(does_it), "{puzzle}");
            }
        }
        let scale = Logic::new().path(&puzzle).unwrap().steps;
        let hardest =
            |steps: &[Step]| steps.iter().filter_map(|it| it.rating).max().unwrap().tenths();
        assert!(hardest(&scale) > 56 || hardest(&path.steps) <= 68, "{puzzle} needs no chain");
        assert_eq!(players().rate(&puzzle), Logic::new().rate(&puzzle));
        ours += path.steps.iter().filter(|it| is_advanced(it)).count();
        scales += scale.iter().filter(|it| is_advanced(it)).count();
    }
    assert!(3 * ours < 2 * scales, "{ours} against {scales}");
}

#[test]
fn hints_alone_solve_a_puzzle_and_choices_come_easiest_first() {
    for puzzle in ["4.2", "7.2", "8.3", "8.8"].map(first_rated) {
        let (mut game, solution) =
            (Position::from_givens(puzzle.clone()), Solver::new().solve(&puzzle).unwrap());
        while let Advice::Steps(steps) = players().hint(&game).unwrap().advice {
            let mut state = game.candidates();
            if steps.len() > 1 {
                let choices = on_offer(&players(), &game);
                assert!(choices.is_sorted_by_key(|it| it.rating) && !choices.is_empty());
                choices.iter().for_each(|step| check(step, &state, &solution));
            }
            for step in &steps {
                check(step, &state, &solution);
                step.apply(&mut state);
                step.play(&mut game).unwrap();
            }
        }
        assert_eq!(game.board(), &solution);
    }
}

#[test]
fn partial_marks_are_no_mistake_and_no_premise() {
    let puzzle = first_rated("2.6");
    let (solution, open) = (Solver::new().solve(&puzzle).unwrap(), puzzle.candidates());
    let (cell, right) = solution.filled().find(|it| open.get(it.0).len() > 1).unwrap();
    let mut game = Position::from_givens(puzzle.clone());
    game.set_marks(cell, Some(open.get(cell) - right.into())).unwrap();
    assert!(matches!(players().hint(&game).unwrap().advice, Advice::Fix(_)));
    let lenient = players().partial_marks(true);
    assert_eq!(lenient.mistakes(&game), Ok(Vec::new()));
    let unmarked = Position::from_givens(puzzle);
    assert_eq!(lenient.hint_all(&game), players().hint_all(&unmarked));
}

#[test]
fn a_hint_names_the_marks_that_it_relies_on() {
    let (_, position, step) = examples().find(|it| it.0 == "skyscraper").unwrap();
    let mut game = position.clone();
    game.fill_marks();
    assert_eq!(only("skyscraper").hint(&game).unwrap().marks_used, []);

    let cell = step.groups.iter().find(|it| it.role == Role::On).unwrap().cells[0];
    let right = Solver::new().solve(&position).unwrap().get(cell).unwrap();
    game.set_marks(cell, Some(right.into())).unwrap();
    assert_eq!(only("naked-single").hint(&game).unwrap().marks_used, [cell]);
}

#[test]
fn a_new_name_is_required_of_the_players_path() {
    for (name, side) in [("finned-x-wing", 9), ("hidden-rectangle", 9), ("als-xz", 9), ("aic", 8)] {
        let requirement: Requirement = name.parse().unwrap();
        let generator =
            Generator::new(1).shape(Shape::with_side(side).unwrap()).require(requirement);
        let steps = players().path(&generator.generate().unwrap()).unwrap().steps;
        assert!(
            steps.iter().any(|it| name_of(it) == name || it.technique.name() == name),
            "{name}"
        );
    }
}

#[test]
fn other_sizes_get_further_than_on_the_scale() {
    let mut rescued = 0;
    for (side, count) in [(6, 150), (8, 40), (12, 4)] {
        let generator =
            Generator::new(2).shape(Shape::with_side(side).unwrap()).difficulty(Level::Any);
        for made in (0..count).map(|index| generator.generate_at(index).unwrap()) {
            let path = players().path(&made.puzzle).unwrap();
            for (step, state) in path.steps.iter().zip(referee::replay(&made.puzzle, &path.steps)) {
                check(step, &state, &made.solution);
            }
            let on_scale = Logic::new().path(&made.puzzle).unwrap().ending;
            assert!(on_scale != Ending::Solved || path.ending == Ending::Solved);
            rescued += usize::from(path.ending != on_scale);
        }
    }
    assert!(rescued >= 5, "{rescued}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_pattern_contradicts_a_solution(
        (rows, columns) in prop::sample::select(vec![(2, 2), (2, 3), (3, 2), (4, 2), (3, 3), (3, 3), (2, 5)]),
        extra in 2..9usize,
        noise in prop::collection::vec(any::<u8>(), 16 * 100),
    ) {
        let solution = solved(Shape::with_box(rows, columns).unwrap());
        let state = scattered(&solution, extra, &noise);
        for step in players().max_rating("7.8".parse().unwrap()).all_steps(&state).unwrap() {
            check(&step, &state, &solution);
        }
    }
}
