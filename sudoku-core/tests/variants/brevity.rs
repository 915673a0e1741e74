//! Brief hints and walkthroughs, and hints that place no digit.

use sudoku_core::{
    Advice, Board, Detail, Difficulty, Generator, HintReport, Logic, Method, Passage, Position,
    Step, Technique, Variant,
};

use crate::board;
use crate::logic::assert_sound;

fn players() -> Logic {
    Logic::new().method(Method::Players)
}

fn made(kind: Variant) -> (Board, Board) {
    let made = Generator::new(2).rules([kind]).difficulty(Difficulty::Expert).generate().unwrap();
    (made.puzzle, made.solution)
}

const KINDS: [Variant; 4] = [Variant::Killer, Variant::Thermo, Variant::Sandwich, Variant::Jigsaw];

#[test]
fn writing_down_only_what_each_brief_hint_says_finishes_the_puzzle() {
    let mut lengths = Vec::new();
    for (puzzle, solution) in KINDS.map(made) {
        let mut game = Position::from_givens(puzzle);
        while !game.board().is_full() {
            let report = HintReport::next(&players(), &game);
            let Some(Advice::Steps(steps)) = report.advice().cloned() else { panic!("{report:?}") };
            let (step, routine) = steps.split_last().unwrap();
            assert!(routine.iter().all(|it| it.is_routine() && it.placements.is_empty()));
            assert!(
                step.placements.is_empty() != step.marks.is_empty()
                    && report.sentences().len() <= 2
            );
            lengths.push(report.sentences().join(" ").split_whitespace().count());
            let before = game.clone();
            step.play(&mut game).unwrap();
            assert_ne!(game, before);
        }
        assert_eq!(game.board(), &solution);
    }
    assert!(
        20 * lengths.iter().filter(|&&words| words > 120).count() <= lengths.len(),
        "{lengths:?}"
    );
}

#[test]
fn a_walkthrough_is_whole_and_has_one_break_in() {
    for (puzzle, solution) in KINDS.map(made) {
        let path = players().walkthrough(&puzzle).unwrap();
        let passages = path.passages();
        assert!(
            passages.iter().flat_map(|it| it.steps()).eq(&path.steps) && path.board == solution
        );
        let hardest = path.steps.iter().map(|it| it.difficulty).max();
        let break_ins = passages.iter().filter(|it| matches!(it, Passage::BreakIn(_)));
        assert!(break_ins.map(|it| it.steps()[0].difficulty).eq(hardest));

        // Each step's premises are on the board by the time that it is told.
        let mut candidates = puzzle.candidates();
        for step in &path.steps {
            assert!(step.premises().iter().all(|it| !candidates.get(it.cell).contains(it.digit)));
            assert_sound(step, 9, &[solution.values().to_vec()]);
            step.apply(&mut candidates);
        }
        let matter = |steps: &[Step]| steps.iter().filter(|it| !it.is_routine()).count();
        assert!(matter(&path.steps) <= matter(&players().path(&puzzle).unwrap().steps));
    }
}

#[test]
fn a_hint_reveals_only_once_no_step_is_left() {
    let (logic, mut game) = (Logic::new(), Position::from_givens(board(4, "", "cage:3:r1c1r1c2")));
    let mut hints = 0;
    while let Advice::Steps(steps) = logic.hint(&game).unwrap().advice {
        steps.iter().for_each(|step| step.play(&mut game).unwrap());
        hints += 1;
    }
    assert!(hints > 0 && game.board().clue_count() == 0);
    assert!(matches!(
        logic.hint_all(&game).unwrap().advice,
        Advice::Reveal { has_steps: false, .. }
    ));

    // Notes cannot hold what the steps find, and the reveal says so.
    let fresh = board(4, "", "cage:3:r1c1r1c2");
    let words = HintReport::new(&logic.partial_marks(true), &fresh).sentences().concat();
    assert!(words.starts_with("Reveal: the steps that are left place no digit"), "{words}");
}

#[test]
fn players_take_a_single_when_there_is_one() {
    let singles = [
        Technique::LastValue,
        Technique::HiddenSingleBox,
        Technique::HiddenSingleLine,
        Technique::NakedSingle,
    ];
    let classic = (0..10).map(|it| Generator::new(it).generate().unwrap().puzzle);
    for puzzle in classic.chain([made(Variant::Jigsaw).0]) {
        let mut candidates = puzzle.candidates();
        for step in players().path(&puzzle).unwrap().steps {
            let has_one = puzzle
                .shape()
                .cells()
                .any(|it| candidates.board().get(it).is_none() && candidates.get(it).len() == 1);
            assert!(
                !has_one || singles.contains(&step.technique),
                "{}",
                step.explain(Detail::Full)
            );
            step.apply(&mut candidates);
        }
    }
}
