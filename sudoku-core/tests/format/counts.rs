//! Variants as people save them, against the number of solutions that each must have.

use sudoku_core::{Puzzle, ReadErrorKind, Reader, Solver};

use crate::samples::{bytes, table};

/// `RULES` is any reading that keeps the rules. A refusal must have one of the words of the last
/// column.
#[test]
fn each_file_gives_its_counts_or_its_refusal() {
    let wrong = table(include_str!("counts.tsv")).filter_map(|row| {
        let (name, counts, words) = (row[0], row[1], row[2]);
        let records: Result<Vec<_>, _> =
            Reader::new(&bytes(&format!("../reported/{name}"))[..]).collect();
        let (is_right, found) = match records {
            Ok(records) => {
                let count = |it| Solver::new().search(it, 1000).count().to_string();
                let found = Vec::from_iter(records.iter().map(count)).join(" ");
                let keeps_rules = records.iter().all(|it| it.clues().is_variant());
                (found == counts || (counts == "RULES" && keeps_rules), found)
            }
            Err(error) => {
                let message = error.to_string();
                (words.split_terminator('|').any(|word| message.contains(word)), message)
            }
        };
        (!is_right).then(|| format!("{name}: {found}\n"))
    });
    assert_eq!(String::from_iter(wrong), "");
}

#[test]
fn a_killer_in_another_layout_gives_no_puzzle_and_one_cause() {
    for row in table(include_str!("counts.tsv")).filter(|row| row[2] == "cage|killer") {
        let items: Vec<_> = Reader::new(&bytes(&format!("../reported/{}", row[0]))[..]).collect();
        let is_cages = |it: &Result<_, sudoku_core::ReadError>| {
            it.as_ref().is_err_and(|error| *error.kind() == ReadErrorKind::Cages)
        };
        assert!(items.iter().all(is_cages) && items.len() < 3, "{}: {items:?}", row[0]);
    }
}

#[test]
fn a_rule_that_is_only_in_the_prose_is_quoted() {
    let text = include_str!("reported/rule-only-in-prose.json");
    crate::assert_refused(text, "has several solutions: \"Digits on the line sum to 7\"");
    let record = Reader::of_text(text).typed_rules_only().only().unwrap();
    assert_eq!(Solver::new().count_solutions(&record, 1000), Ok(288 / 4));
}
