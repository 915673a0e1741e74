//! Holds each step of a variant to its reasons. The `prover` takes only a step's premises, denies its
//! result, and must find a contradiction. It shares none of the engine's narrowing.

mod law;
mod prover;

use prover::Prover;

use crate::{
    Board, Budget, Detail, Difficulty, Generator, Language, Logic, Method, Shape, Solver, Step,
    Technique, Variant,
};

/// What a step must never say: phrases that give no reason, and the marks of a broken message.
const BARRED: [&str; 10] = [
    "rules some candidates out",
    "cannot be met",
    "the total of column",
    "the first less",
    "not at most",
    "cages that cover",
    "{",
    " .",
    " ,",
    "( ",
];

/// The words of each of `steps` that is not proved, or not well worded.
fn faults(puzzle: &Board, steps: &[Step]) -> Vec<String> {
    let prover = Prover::new(puzzle);
    let fault = |step: &Step| {
        let [english, others @ ..] = [Language::ENGLISH, Language::GERMAN, Language::SPANISH]
            .map(|language| step.explain(Detail::Full).language(&language).to_string());
        let is_barred = |words: &String| BARRED.iter().any(|phrase| words.contains(phrase));
        let is_good = !is_barred(&english) && !others.iter().any(is_barred) && prover.proves(step);
        (!is_good).then(|| format!("{english}\n  in {puzzle}"))
    };
    steps.iter().filter_map(fault).collect()
}

/// The steps of both methods, and of a walkthrough.
fn steps_of(puzzle: &Board) -> Vec<Step> {
    let (scale, players) = (Logic::new(), Logic::new().method(Method::Players));
    let paths = [scale.path(puzzle), players.path(puzzle), players.walkthrough(puzzle)];
    paths.into_iter().flat_map(|path| path.unwrap().steps).collect()
}

#[test]
fn each_step_of_a_generated_variant_follows_from_its_premises() {
    for (&kind, level) in
        Variant::ALL.iter().flat_map(|it| [(it, Difficulty::Hard), (it, Difficulty::Expert)])
    {
        let puzzle = Generator::new(3).rules([kind]).difficulty(level).generate().unwrap().puzzle;
        let steps = steps_of(&puzzle);
        assert!(steps.len() > 100, "{kind}");
        assert_eq!(faults(&puzzle, &steps), [""; 0]);
    }
}

#[test]
fn each_step_through_a_rule_that_is_not_generated_follows_from_its_premises() {
    let rules = [
        "whisper:5:r1c1r1c2r1c3r2c3r3c3r3c4,whisper:5:r7c1r7c2r7c3r7c4r7c5r7c6r7c7",
        "renban:r1c1r1c2r2c2r2c3r3c3,renban:r1c4r1c5r1c6,nabner:r5c1r5c2r5c3r5c4",
        "between:r1c1r1c2r1c3r1c4,lockout:4:r3c1r3c2r3c3r3c4,palindrome:r6c2r6c3r7c4r8c4",
        "x-sum:20:left:1,x-sum:31:top:5,skyscraper:4:left:5,numbered-room:3:left:8",
        "little-killer:12:r3c1:up-right,arrow:r5c1r5c2:r5c3r5c4r6c4,zipper:r8c1r8c2r8c3r8c4r8c5",
        "quadruple:127:r1c1,region-sum:r4c2r4c3r4c4r4c5,entropic:r9c1r9c2r9c3r9c4,slow-thermo:r7c7r6c6r5c5",
        "table:123/345/567/789/951:r1c1r2c2r3c4,pattern:([1-4][6-9])*5?:r5c1r5c2r5c3r5c4r5c5,sum-line:10:r8c1r8c2r8c3r8c4r7c4",
        "any-of:(cage:7:r1c1r1c2):(arrow:r1c1:r1c2r1c3,even:r1c1),own:up:They_rise.:(thermo:r4c4r4c5r4c6),lunchbox:5:r7c1r7c2r7c3r7c4",
        "contains:112:r1c1r2c4r3c7r4c2,same-digits:r5c1r5c2r6c3:r7c4r8c5r9c6,counting-circles:r1c9r2c6r4c8r6c6r9c9r7c1",
        "rellik-cage:7:r1c1r1c2r2c2r2c3,equality-cage:r4c4r4c5r5c5r5c6,count-distinct:r9c9r8c1r7c4r6c7,value-index:r3c4r3c5r4c7r5c8",
        "global-entropy,hidden-skyscraper:4:left:2,equal-sums:r9c1r9c2:r8c5r8c6r8c7",
    ];
    let mut used = Vec::new();
    for rules in rules {
        let empty = Board::empty(Shape::CLASSIC)
            .with_rules(rules.parse::<crate::Rules>().unwrap())
            .unwrap();
        let solution = Solver::new().solve(&empty).unwrap();
        for sparseness in [81, 7, 5, 4] {
            let mut puzzle = empty.clone();
            for (cell, digit) in solution.filled().skip(sparseness - 1).step_by(sparseness) {
                puzzle.set(cell, digit).unwrap();
            }
            let logic = Logic::new().budget(Budget::times(0.01));
            let mut steps = logic.path(&puzzle).unwrap().steps;
            steps.extend(logic.techniques([Technique::RuleChain]).all_steps(&puzzle).unwrap());
            used.extend(steps.iter().map(|step| step.technique));
            assert_eq!(faults(&puzzle, &steps), [""; 0]);
        }
    }
    assert!(used.contains(&Technique::HighAndLow) && used.contains(&Technique::CageDigit));
}

#[test]
fn a_step_that_has_lost_its_premises_or_a_cage_is_not_proved() {
    let made = Generator::new(3).rules([Variant::Killer]).difficulty(Difficulty::Hard);
    let puzzle = made.generate().unwrap().puzzle;
    let (prover, steps) = (Prover::new(&puzzle), Logic::new().path(&puzzle).unwrap().steps);
    for step in steps.iter().filter(|step| !step.premises().is_empty()) {
        let bare = Step { premises: Vec::new(), ..step.clone() };
        assert!(!prover.proves(&bare), "{}", step.explain(Detail::Full));
    }
    let mut sum = steps.into_iter().find(|step| step.cages.len() > 1).unwrap();
    sum.cages.pop();
    assert!(!prover.proves(&sum));
}

#[test]
#[ignore = "checks the puzzles of the file that SUDOKU_PUZZLES names, one a line"]
fn each_step_of_a_collection_follows_from_its_premises() {
    let text = std::fs::read_to_string(std::env::var("SUDOKU_PUZZLES").unwrap()).unwrap();
    let (mut count, mut all) = (0, Vec::new());
    for puzzle in text.lines().map(|line| line.parse().unwrap()) {
        let steps = steps_of(&puzzle);
        count += steps.len();
        all.extend(faults(&puzzle, &steps));
    }
    println!("{count} steps, {} faults", all.len());
    assert!(count > 0 && all.is_empty(), "{}", all.join("\n"));
}
