use serde_json::json;

use crate::rate::EXPERT;
use crate::support::*;

#[test]
fn the_placements_add_up_to_the_solution() {
    let record = &sudoku("explain --format json", PUZZLE).json()[0];
    let mut board = PUZZLE.as_bytes().to_vec();
    for step in record["steps"].as_array().unwrap() {
        for placed in step["placements"].as_array().unwrap() {
            let cell = placed["cell"].as_str().unwrap().as_bytes();
            board[usize::from((cell[1] - b'1') * 9 + cell[3] - b'1')] =
                b'0' + placed["digit"].as_u64().unwrap() as u8;
        }
    }
    assert_eq!((&board[..], &record["solution"]), (SOLUTION.as_bytes(), &json!(SOLUTION)));

    let (steps, text) = (record["steps"].as_array().unwrap().len(), sudoku("explain", PUZZLE));
    assert!(text.out.contains(&format!("{steps:>3}. [1.0] Last value")));
    assert_eq!(text.lines().last().unwrap(), &format!("Solved: {SOLUTION}"));
    let csv = sudoku("explain --format csv", PUZZLE).out;
    assert_eq!(csv.matches(PUZZLE).count(), steps);
}

#[test]
fn a_chain_is_laid_out_link_by_link_in_words_and_data() {
    let record = &sudoku("explain --format json", EXPERT).json()[0];
    let step = record["steps"].as_array().unwrap().iter().find(|it| it["rating"] == 7.2).unwrap();
    let (chain, words) = (&step["chains"][0], step["explanation"].as_str().unwrap());
    let links = chain["links"].as_array().unwrap();
    assert_eq!(links[0]["from"], json!([chain["assumption"]]));
    assert!(links.windows(2).all(|pair| pair[1]["from"] == json!([pair[0]["to"]])));
    assert_eq!(words.lines().filter(|line| line.starts_with("    ")).count(), links.len());
}

#[test]
fn it_says_why_it_stopped() {
    let cases = [
        ("--max-rating 4.4", EXPERT, "beyond the techniques", 0),
        ("--techniques last-value,naked-single", EXPERT, "beyond the techniques", 0),
        ("--budget 0", EXPERT, "Gave up", 3),
        ("", EMPTY, "more than one solution", 1),
        ("", UNSOLVABLE, "!unsolvable", 1),
        ("", CONFLICT, "!conflict", 1),
    ];
    for (options, puzzle, ending, code) in cases {
        let run = sudoku(&format!("explain {options}"), puzzle);
        assert!(run.lines().last().unwrap().contains(ending) && run.code == code, "{run:?}");
    }
    assert_eq!(sudoku("explain --techniques guessing", PUZZLE).code, 2);
}
