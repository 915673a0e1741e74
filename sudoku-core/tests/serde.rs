//! The stored forms of the `serde` feature.
#![cfg(feature = "serde")]

use serde_json::{from_str, to_string};
use sudoku_core::*;

#[test]
fn values_keep_their_command_line_form() {
    let mut board = Board::empty(Shape::with_box(3, 2).unwrap());
    board.set(Cell::new(0, 1), Digit::new(6).unwrap()).unwrap();
    let values =
        (board, Cell::new(0, 1), Digit::new(6).unwrap(), Rating::from_tenths(66), Technique::XWing);
    let json = format!(r#"[".6{} box=3x2","r1c2",6,6.6,"x-wing"]"#, ".".repeat(34));
    assert_eq!(to_string(&values).unwrap(), json);
    assert_eq!(from_str(&json).ok(), Some(values));
}

#[test]
fn bad_values_are_refused() {
    for (error, reason) in [
        (from_str::<Digit>("0").unwrap_err(), "0 is not a digit"),
        (from_str::<Rating>("6.66").unwrap_err(), "6.66"),
        (from_str::<Board>(r#""..4.3......2.1.""#).unwrap_err(), "15 cells"),
        (from_str::<Board>(r#""hello ..4.3......2.1..""#).unwrap_err(), "22 cells"),
        (from_str::<Level>(r#""evil""#).unwrap_err(), "unknown level"),
    ] {
        assert!(error.is_data() && error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn a_saved_game_opens_whole() {
    let stored =
        r#"{"givens":"..4.3......2.1..","board":"2.4.3......2.1..","marks":{"r1c2":[1,2]}}"#;
    let mut game = Position::from_givens("..4.3......2.1..".parse().unwrap());
    let digit = |value| Digit::new(value).unwrap();
    game.enter(Cell::new(0, 0), digit(2)).unwrap();
    game.set_marks(Cell::new(0, 1), Some([1, 2].map(digit).into_iter().collect())).unwrap();
    assert_eq!(to_string(&game).unwrap(), stored);
    assert_eq!(from_str(stored).ok(), Some(game));
}

#[test]
fn the_answers_serialise_alone() {
    use serde_json::json;
    use sudoku_core::*;

    let conflict = &"11..............".parse::<Board>().unwrap().conflicts()[0];
    assert_eq!(json!(conflict), json!({ "digit": 1, "house": "row 1", "cells": ["r1c1", "r1c2"] }));

    let (puzzle, solution) = ("1243342143122.34", "1243342143122134");
    let board: Board = puzzle.parse().unwrap();
    let step = json!(Logic::new().next_step(&board).unwrap().unwrap());
    assert_eq!(step["technique"], "last-value");
    assert_eq!(step["placements"], json!([{ "cell": "r4c2", "digit": 1 }]));
    let hint = Logic::new().hint(&Position::from_givens(board.clone())).unwrap();
    assert_eq!(json!(hint), json!({ "status": "unique", "steps": [step] }));
    let path = Logic::new().path(&board).unwrap();
    assert_eq!(json!(path), json!({ "solution": solution, "steps": [step] }));

    let grade = json!(Logic::new().rate(&board).unwrap());
    assert_eq!([&grade["difficulty"], &grade["exact"]], [&json!("easy"), &json!(true)]);

    let mut game = Position::from_givens("..4.3......2.1..".parse().unwrap());
    game.enter(Cell::new(0, 0), Digit::new(2).unwrap()).unwrap();
    let mistakes = Logic::new().mistakes(&game).unwrap();
    assert_eq!(json!(mistakes), json!([{ "cell": "r1c1", "kind": "wrong-entry" }]));

    let made = Generator::new(1).shape(Shape::with_box(3, 2).unwrap()).generate_at(5).unwrap();
    let stored = json!(made);
    assert_eq!(stored["index"], 5);
    assert_eq!(serde_json::from_value::<Board>(stored["puzzle"].clone()).unwrap(), made.puzzle);
    assert_eq!(serde_json::from_value::<Board>(stored["solution"].clone()).unwrap(), made.solution);
}

#[test]
fn steps_and_grades_are_read_back_with_their_words() {
    use sudoku_core::{Detail, Difficulty, Generator, Grade, Logic, Method, Step, Variant};
    for (variants, method) in [
        (&[][..], Method::Scale),
        (&[], Method::Players),
        (&[Variant::Killer], Method::Scale),
        (&[Variant::Twin], Method::Players),
    ] {
        let generator = Generator::new(1).rules(variants.to_vec()).difficulty(Difficulty::Expert);
        let (made, logic) = (generator.generate().unwrap(), Logic::new().method(method));
        let grade = logic.rate(&made).unwrap();
        assert_eq!(
            serde_json::from_str::<Grade>(&serde_json::to_string(&grade).unwrap()).unwrap(),
            grade
        );
        for step in logic.path(&made).unwrap().steps {
            let text = serde_json::to_string(&step).unwrap();
            let read: Step = serde_json::from_str(&text).unwrap();
            assert_eq!(serde_json::to_string(&read).unwrap(), text);
            assert_eq!(
                read.explain(Detail::Full).to_string(),
                step.explain(Detail::Full).to_string()
            );
            assert!(read == step || variants == [Variant::Twin], "{text}");
        }
    }
}
