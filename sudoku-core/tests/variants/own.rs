//! Rules of one's own: their text, limits, words and closures, and making puzzles for them.

use sudoku_core::*;

use crate::meaning::{Square, matches_regex};
use crate::random::Dice;
use crate::{board, read};

fn row(length: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..length).map(|at| Cell::new(at / 9, at % 9))
}

fn refusal(text: &str) -> String {
    let fit = |rules: Rules| Board::empty(Shape::CLASSIC).with_rules(rules);
    text.parse().and_then(fit).expect_err(text).to_string()
}

#[test]
fn the_text_has_a_normal_form() {
    for (text, normal) in [
        ("table:21/12/21:r1c1r1c2:all", "table:12/21:r1c1r1c2"),
        (
            "table:12:r2c1r2c2r2c3:neighbours,TABLE:12:r1c1r1c2:Neighbours",
            "table:12:r1c1r1c2:r2c1r2c2r2c3:neighbours",
        ),
        ("pattern:[1-4]{1,2}a?:r1c1r1c2,odd:r1c1", "odd:r1c1,pattern:[1-4]{1,2}A?:r1c1r1c2"),
        ("automaton:2-1+1-1+*/.:r1c1", "automaton:*+12-1/.:r1c1"),
        ("any-of:(odd:r1c2,odd:r1c1):(even:r1c1):(even:r1c1)", "any-of:(odd:r1c1r1c2):(even:r1c1)"),
        (
            "own:Up hill:Sch%C3%B6n%2C_ja.:(thermo:r2c1r2c2,thermo:r1c1r1c2)",
            "own:Up_hill:Sch%C3%B6n%2C_ja.:(thermo:r1c1r1c2,thermo:r2c1r2c2)",
        ),
        ("own:a:(own:b:(odd:r1c1))", "own:a:(odd:r1c1)"),
        ("same-digits:r2c2r2c1:r1c2r1c1", "same-digits:r1c1r1c2:r2c1r2c2"),
        (
            "contains:31:r1c3r1c2:exactly,count-distinct:r5c5r2c1r1c1",
            "contains:13:r1c2r1c3:exactly,count-distinct:r5c5r1c1r2c1",
        ),
    ] {
        let rules: Rules = text.parse().unwrap();
        assert_eq!(rules.to_string(), normal);
        assert_eq!(normal.parse(), Ok(rules));
    }
}

#[test]
fn a_list_takes_spaces_and_quotation_marks() {
    let list = r#"own "Up, up" “No #1: it rises (a lot).” (table 13/24 r1c1 r1c2, pattern (1 | 2){1,2} r2c1 r2c2) # "
        any-of (cage 3 r5c5 r5c6) (arrow r5c5: r5c6 r5c7, odd r5c5)
        equal-sums r7c1 r7c2: r8c1 r8c2"#;
    let text = "own:Up%2C_up:No_%231%3A_it_rises_%28a_lot%29.:(table:13/24:r1c1r1c2,pattern:(1|2){1,2}:r2c1r2c2),\
        any-of:(cage:3:r5c5r5c6):(arrow:r5c5:r5c6r5c7,odd:r5c5),equal-sums:r7c1r7c2:r8c1r8c2";
    assert_eq!(Rules::from_list(list).unwrap(), text.parse().unwrap());
    let unclosed = Rules::from_list("own \"up (odd r1c1)").unwrap_err();
    assert!(unclosed.to_string().contains("quotation marks"), "{unclosed}");
}

#[test]
fn a_rule_that_makes_no_sense_is_refused_with_its_cause() {
    for (text, cause) in [
        ("table:12/3:r1c1r1c2", "of the same length"),
        ("table:12:r1c1r1c2r1c3", "3 cells for tuples of 2"),
        ("table:1A:r1c1r1c2", "too high"),
        ("table:123:r1c1r1c2r1c3:every-pair", "must be pairs"),
        ("pattern:ABBA:r1c1r1c2r1c3r1c4", "too high"),
        ("pattern:1+?:r1c1", "a regular expression over digits"),
        ("pattern:^1$:r1c1", "a regular expression over digits"),
        ("pattern:\\d:r1c1", "a regular expression over digits"),
        ("pattern:10:r1c1", "a regular expression over digits"),
        ("automaton:1-1:r1c1", "states with moves"),
        ("any-of", "no alternative"),
        ("any-of:odd", "rules in brackets"),
        ("any-of:(anti-king):(odd:r1c1)", "of the whole board"),
        ("any-of:(odd:r10c1):(odd:r1c1)", "off the board"),
        ("own:a%1B:(odd:r1c1)", "plain text"),
        ("own:(odd:r1c1)", "a name"),
        ("same-digits:r1c1:r2c2r2c3", "differ in size"),
        ("counting-circles:r1c1r1c1", "twice"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let line = String::from_iter(row(81).map(|cell| cell.to_string()));
    let nested = |depth| "any-of:(".repeat(depth) + "odd:r1c1" + &")".repeat(depth);
    let sentences = (0..2000).map(|at| format!("own:{at}:{}:(odd:r1c1)", "a".repeat(500)));
    assert!(nested(Rules::MAX_DEPTH).parse::<Rules>().is_ok());
    for (text, limit) in [
        (nested(Rules::MAX_DEPTH + 1), "8 levels"),
        (nested(50_000), "8 levels"),
        ("pattern:((.{1000}){1000}){1000}:r1c1".into(), "16384 states"),
        ("pattern:(1?){9000}:r1c1".into(), "moves in one regular expression"),
        (format!("pattern:{}:r1c1", "1".repeat(9000)), "characters in one regular"),
        (format!("automaton:{}.:r1c1", "./".repeat(Rules::MAX_STATES)), "16384 states"),
        (format!("table:{}1:r1c1", "1/".repeat(Rules::MAX_TUPLES)), "65536 tuples"),
        (format!("pattern:(1?){{600}}:{line}:{line}"), "moves in its tables and patterns"),
        (format!("table:12:{}:every-pair", line.repeat(10)), "moves in its tables and patterns"),
        (Vec::from_iter(sentences).join(","), "characters in the text"),
    ] {
        assert!(refusal(&text).contains(limit), "{text:.60}: {}", refusal(&text));
    }
    let history = |digits: &Vec<i32>, digit| Some([&digits[..], &[digit]].concat());
    let endless = Rule::stepping(Shape::CLASSIC, row(40), Vec::new(), history, |_| true);
    assert!(matches!(endless, Err(RuleError::TooMany { .. })));
    assert!(matches!(
        Rule::predicate(Shape::CLASSIC, row(40), |_| true),
        Err(RuleError::TooMany { .. })
    ));
}

/// The cells of a diagonal under `no-boxes` do not see each other, so only the pattern narrows them.
#[test]
fn a_pattern_leaves_just_the_digits_of_its_matches() {
    let mut dice = Dice::new(3, Shape::with_side(4).unwrap());
    let lines = Vec::from_iter((0..256).map(|it| {
        String::from_iter([0, 2, 4, 6].map(|at| char::from(b'1' + (it >> at & 3) as u8)))
    }));
    let mut matched = 0;
    for _ in 0..300 {
        let regex = dice.regex(4);
        let matches = Vec::from_iter(lines.iter().filter(|line| matches_regex(&regex, line)));
        let puzzle = board(4, "", &format!("no-boxes,pattern:{regex}:r1c1r2c2r3c3r4c4"));
        assert_eq!(puzzle.breaks_a_rule(), matches.is_empty(), "{regex}");
        for at in (0..4).filter(|_| !matches.is_empty()) {
            let digits = matches.iter().map(|line| Digit::new(line.as_bytes()[at] - b'0').unwrap());
            assert_eq!(puzzle.candidates().get(Cell::new(at, at)), digits.collect(), "{regex}");
        }
        matched += usize::from(!matches.is_empty());
    }
    assert!(matched > 50, "{matched}");
}

#[test]
fn closures_say_what_named_rules_do() {
    let (shape, cells) =
        (Shape::with_side(4).unwrap(), [(0, 0), (1, 1), (1, 2)].map(|it| Cell::new(it.0, it.1)));
    let solutions = |rule: Rule| {
        let puzzle = Board::empty(shape).with_rules([rule]).unwrap();
        let mut all = Vec::from_iter(
            Solver::new().solutions(&puzzle).unwrap().map(|it| it.unwrap().values().to_vec()),
        );
        all.sort();
        all
    };
    for (own, named) in [
        (Rule::predicate(shape, cells, |it| it[0] == it[1] + it[2]), "arrow:r1c1:r2c2r2c3"),
        (Rule::neighbours(shape, cells, |a, b| a < b), "thermo:r1c1r2c2r2c3"),
        (
            Rule::every_pair(shape, cells, |a, b| (1..3).contains(&(a - b).abs())),
            "renban:r1c1r2c2r2c3",
        ),
        (
            Rule::stepping(shape, cells, 0, |sum, it| Some(sum + it), |&sum| sum == 8),
            "sum:8:r1c1r2c2r2c3",
        ),
    ] {
        let expected = solutions(named.parse().unwrap());
        assert!(!expected.is_empty() && solutions(own.unwrap()) == expected, "{named}");
    }
}

#[test]
fn a_name_and_a_sentence_are_in_the_statement_the_fault_and_the_hint() {
    let rules = "own:ladder:Digits_rise_by_1.:(table:12/23/34:r1c1r1c2r1c3:r3c1r3c2:neighbours),contains:44:r2c1r4c4";
    let puzzle = board(4, "", rules);
    assert_eq!(
        puzzle.rules().statement(puzzle.shape()),
        [
            "Marked a: the cells hold 4 and 4, each at least as often as it is listed.",
            "Ladder, marked b: Digits rise by 1.",
            "Cells with a letter are read from the dot of their line, or by their numbers.",
        ]
    );
    let fault = board(4, "13", rules).violations()[0].to_string();
    assert_eq!(fault, "1 at r1c1 and 3 at r1c2 break the rule “ladder” at r1c1: Digits rise by 1");
    let never = board(4, "", "pattern:1:r1c1r1c2").violations()[0].to_string();
    assert_eq!(never, "no digits at all can keep the pattern at r1c1");

    let made = Generator::new(1).shape(puzzle.shape()).fixed_rules(puzzle.rules()).minimal(true);
    let path = Logic::new().path(&made.generate().unwrap()).unwrap();
    let words = String::from_iter(path.steps.iter().map(|it| it.explain(Detail::Full).to_string()));
    assert!(words.contains("“ladder” at r1c1 says: Digits rise by 1."), "{words}");
}

#[test]
fn puzzles_are_made_for_fixed_rules_alone_and_beside_variants() {
    let rules: Rules =
        "pattern:[1-3]*[4-6]*:r1c1r2c2r3c3r4c4,any-of:(odd:r6c1r6c2):(sum:7:r6c1r6c2)"
            .parse()
            .unwrap();
    let shape = Shape::with_side(6).unwrap();
    for (seed, variant) in
        (0..).zip([None, None, Some(Variant::Killer), Some(Variant::Jigsaw), Some(Variant::Kropki)])
    {
        let generator = Generator::new(seed).shape(shape).rules(variant).fixed_rules(&rules);
        let made = generator.difficulty(Level::Any).generate().unwrap();
        let all = made.puzzle.rules().as_slice();
        assert!(rules.iter().all(|rule| all.contains(rule)));
        assert!(Square { shape, values: made.solution.values() }.keeps_all(all), "{made}");
        assert_eq!(
            Solver::new().strategy(Strategy::Mrv).search(&read(&made.to_string()), 2).count(),
            1
        );
    }
    let refused = |text: &str, variant: Option<Variant>| {
        let generator = Generator::new(1).shape(shape).rules(variant);
        generator.fixed_rules(text.parse::<Rules>().unwrap()).generate().unwrap_err().to_string()
    };
    assert!(refused("odd:r7c7", None).contains("off the board"));
    assert!(refused("box-index:r1c1", Some(Variant::Jigsaw)).contains("no boxes"));
    let rows = "jigsaw:111111222222333333444444555555666666";
    assert!(refused(rows, Some(Variant::Jigsaw)).contains("another jigsaw"));
    assert_eq!(refused("table:11:r1c1r1c2", None), "no 6x6 grid obeys these rules");
}
