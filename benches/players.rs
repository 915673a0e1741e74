//! Measures the players' method on files that are named on the command line.
//!
//! ```text
//! cargo bench --bench players -- paths FILE [COUNT]   lines of `puzzle rating`
//! cargo bench --bench players -- hints FILE [COUNT]   the same
//! cargo bench --bench players -- library FILE         HoDoKu's library lines
//! ```
//!
//! Every step is checked against the solution.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use sudoku_core::{
    Advice, Board, Candidate, Detail, Ending, Logic, Method, Position, Rating, Solver, Step,
    Technique,
};

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let [job, file, count @ ..] = &arguments[..] else {
        return println!("players: give `paths`, `hints` or `library`, and a file");
    };
    let text = std::fs::read_to_string(file).expect("a readable file");
    let count = count.first().map_or(usize::MAX, |it| it.parse().expect("a count"));
    let rated = |least: u8, most: u8| {
        let fields = text.lines().filter_map(|line| line.split_once(' '));
        let rating = |rest: &str| rest.split(' ').next().unwrap().parse::<Rating>().unwrap();
        let chosen = fields.filter(|it| (least..=most).contains(&rating(it.1).tenths()));
        chosen.take(count).map(|it| it.0.parse().unwrap()).collect::<Vec<Board>>()
    };
    match job.as_str() {
        "paths" => Method::ALL.iter().for_each(|&method| paths(&rated(45, 83), method)),
        "hints" => hints(&rated(45, 89)),
        _ => library(&text),
    }
}

/// Anything but a single, an intersection or a subset.
fn is_advanced(step: &Step) -> bool {
    let basic = ["last-", "hidden-", "naked-", "direct-", "pointing", "claiming"];
    !basic.iter().any(|start| step.technique.name().starts_with(start))
}

fn is_forcing(step: &Step) -> bool {
    (Technique::Nishio..=Technique::NestedDynamicChains).contains(&step.technique)
}

fn check(steps: &[Step], solution: &Board) {
    let is_right = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    for step in steps {
        let is_sound =
            step.placements.iter().all(is_right) && !step.eliminations.iter().any(is_right);
        assert!(is_sound, "{}", step.explain(Detail::Full));
    }
}

fn paths(puzzles: &[Board], method: Method) {
    let (mut time, mut all, mut forced) = (Duration::ZERO, 0, 0);
    let mut advanced = Vec::new();
    for puzzle in puzzles {
        let started = Instant::now();
        let path = Logic::new().method(method).path(puzzle).unwrap();
        time += started.elapsed();
        assert_eq!(path.ending, Ending::Solved);
        check(&path.steps, &Solver::new().solve(puzzle).unwrap());
        all += path.steps.len();
        forced += usize::from(path.steps.iter().any(is_forcing));
        advanced.extend(path.steps.into_iter().filter(is_advanced));
    }
    let words: Vec<_> = advanced.iter().map(|it| it.explain(Detail::Full).to_string()).collect();
    let each = |total: usize| total as f64 / puzzles.len() as f64;
    println!(
        "{method}: {} puzzles, {forced} with a forcing step; each {:.2} ms, {:.1} steps, {:.2} \
         advanced, in {:.1} lines and {:.0} characters",
        puzzles.len(),
        each(time.as_micros() as usize) / 1000.0,
        each(all),
        each(advanced.len()),
        each(words.iter().map(|it| it.lines().count()).sum()),
        each(words.iter().map(String::len).sum()),
    );
    let mut ratings = BTreeMap::new();
    advanced.iter().for_each(|it| *ratings.entry(it.rating.unwrap()).or_insert(0) += 1);
    println!("  advanced steps by rating: {ratings:?}");
}

/// Plays each puzzle by its hints, without pencil marks, so that each has to reach a digit.
fn hints(puzzles: &[Board]) {
    let (mut times, mut longest) = (Vec::new(), 0);
    for puzzle in puzzles {
        let solution = Solver::new().solve(puzzle).unwrap();
        let mut game = Position::from_givens(puzzle.clone());
        while !game.board().is_full() {
            let timed = || {
                let started = Instant::now();
                (Logic::new().method(Method::Players).hint(&game).unwrap(), started.elapsed())
            };
            // A slow one may only have been interrupted, so it gets the least of three runs.
            let (hint, time) = timed();
            times.push(if time.as_millis() < 20 {
                time
            } else {
                time.min(timed().1).min(timed().1)
            });
            let Advice::Steps(steps) = hint.advice else { panic!("{hint:?}") };
            check(&steps, &solution);
            longest = longest.max(steps.len());
            steps.iter().for_each(|step| step.play(&mut game).unwrap());
        }
    }
    times.sort_unstable();
    println!(
        "{} hints for {} puzzles: 999 in 1,000 within {:.1?}, the slowest {:.1?}, {} over 50 ms; \
         the longest has {longest} steps",
        times.len(),
        puzzles.len(),
        times[times.len() * 999 / 1000],
        times[times.len() - 1],
        times.iter().filter(|it| it.as_millis() >= 50).count(),
    );
}

/// How many cases of each code have their eliminations among those of the steps on offer.
fn library(text: &str) {
    let mut tally = BTreeMap::new();
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<&str> = line.split(':').collect();
        let code = fields[1];
        // Below 0310 are the basics; 035 and 036 are mutant fish, and 12 templates.
        if code < "0310" || ["035", "036", "12"].iter().any(|it| code.starts_with(it)) {
            continue;
        }
        let position: Position = line.parse().unwrap();
        let hint = Logic::new().method(Method::Players).hint_all(&position).unwrap();
        let Advice::Choices(mut steps) = hint.advice else {
            println!("{code}: {:?}", hint.advice);
            tally.entry(code).or_insert((0, 0)).1 += 1;
            continue;
        };
        check(&steps, &Solver::new().solve(&position.candidates()).unwrap());
        steps.retain(|step| !is_forcing(step));
        let is_met = if code.ends_with("-x") {
            let name =
                if code == "0610-x" { "bivalue universal grave (BUG)" } else { "hidden rectangle" };
            !steps.iter().any(|step| step.title() == name)
        } else {
            let removed = removed(&steps);
            fields[5].split_whitespace().all(|it| removed.contains(it))
        };
        let (met, cases) = tally.entry(code).or_insert((0, 0));
        (*met, *cases) = (*met + usize::from(is_met), *cases + 1);
    }
    for (code, (met, cases)) in tally.iter().filter(|(_, (met, cases))| met < cases) {
        println!("{code}: {met} of {cases}");
    }
    let (met, cases) = tally.values().fold((0, 0), |all, it| (all.0 + it.0, all.1 + it.1));
    println!("{met} of {cases} cases");
}

/// The eliminations as the library writes them: digit, row, column.
fn removed<'a>(steps: impl IntoIterator<Item = &'a Step>) -> BTreeSet<String> {
    let candidates = steps.into_iter().flat_map(|step| &step.eliminations);
    candidates
        .map(|it| format!("{}{}{}", it.digit, it.cell.row() + 1, it.cell.column() + 1))
        .collect()
}
