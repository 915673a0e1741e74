use serde_json::json;

use crate::support::*;

/// Sudoku Explainer rates it 7.2, with a pearl and a diamond of 1.2.
pub const EXPERT: &str =
    "........4.....3..5.7..2.8.....16..9.7....5.8...3.82.16..4......26.8...3.....1....";

#[test]
fn the_line_is_the_puzzle_and_its_figures_and_reads_back() {
    let run = sudoku("rate", EXPERT);
    assert!(run.out.starts_with(&format!("{EXPERT} 7.2 1.2 1.2 expert forcing-chain ")), "{run:?}");
    assert_eq!((run.out.split(' ').count(), run.code), (7, 0));
    assert_eq!(sudoku("rate", &run.out).out, run.out);
}

#[test]
fn json_and_csv_have_the_same_figures() {
    let record = &sudoku("rate --format json", EXPERT).json()[0];
    let expected = json!({
        "record": 1, "puzzle": EXPERT, "status": "unique", "rating": 7.2, "pearl": 1.2,
        "diamond": 1.2, "difficulty": "expert", "technique": "forcing-chain",
        "effort": record["effort"].as_u64().unwrap(), "exact": true,
        "minutes": record["minutes"].as_f64().unwrap(),
    });
    assert_eq!(*record, expected);
    let row = format!("unique,7.2,1.2,1.2,expert,forcing-chain,{},true", record["effort"]);
    assert!(sudoku("rate --format csv", EXPERT).lines()[1].contains(&row));
}

#[test]
fn an_improper_puzzle_gets_its_status_and_no_number() {
    for (puzzle, status) in
        [(EMPTY, "multiple"), (UNSOLVABLE, "unsolvable"), (CONFLICT, "conflict")]
    {
        let run = sudoku("rate", puzzle);
        assert!(run.out.starts_with(&format!("{puzzle} {status} #")) && run.code == 1, "{run:?}");
        let record = &sudoku("rate --format json", puzzle).json()[0];
        assert_eq!((&record["status"], record.get("rating")), (&json!(status), None));
    }
}

#[test]
fn past_the_budget_the_rating_is_marked_as_a_lower_bound() {
    let run = sudoku("rate --budget 0.0000002", EXPERT);
    assert!(run.out.contains(" >=") && run.out.contains(" gave-up") && run.code == 3, "{run:?}");
    assert_eq!(sudoku("solve", &run.out).out, sudoku("solve", EXPERT).out);
    let record = &sudoku("rate --budget 0.0000002 --format json", EXPERT).json()[0];
    assert_eq!((&record["status"], &record["exact"]), (&json!("gave-up"), &json!(false)));
    assert!(record["rating"].as_f64().unwrap() < 7.2);
}

#[test]
fn other_sizes_get_a_level_without_numbers() {
    let run = sudoku("rate", "123434122143432.");
    assert_eq!(run.out, "123434122143432. none none none easy last-value 0\n");
    assert_eq!(sudoku("solve", &run.out).out, "1234341221434321\n");
}

#[test]
fn the_techniques_are_listed_in_order() {
    let run = sudoku("rate --list-techniques", "");
    assert_eq!(run.lines()[0], " 1.0  easy     last-value");
    assert!(run.out.contains("skyscraper"));
    assert_eq!(sudoku("explain --list-techniques", "").out, run.out);
    assert_eq!(sudoku("rate --list-techniques --format json", "").json().len(), run.lines().len());
}
