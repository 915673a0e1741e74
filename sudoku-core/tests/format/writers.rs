//! The exact text of each writer.

use sudoku_core::{
    Alphabet, Board, Candidate, CandidatePicture, Cell, Decoration, Digit, GridText, LineText,
    PencilMarkText, Position, SdkText, Shape, SukakuText, write_line,
};

use crate::PUZZLE;

const STANDARD: Alphabet = Alphabet::Standard;

fn small() -> Board {
    "..4.3......2.1..".parse().unwrap()
}

#[test]
fn a_line_is_in_the_alphabet_with_a_tag_for_other_boxes() {
    let mut values = vec![0; 144];
    values[..3].copy_from_slice(&[1, 10, 12]);
    let board = Board::from_values(Shape::with_box(4, 3).unwrap(), &values).unwrap();
    for (alphabet, start) in Alphabet::ALL.iter().zip(["1AC.", "09B.", "AJL.", "1 10 12 . ."]) {
        let mut bytes = Vec::new();
        write_line(&board, *alphabet, &mut bytes);
        let line = String::from_utf8(bytes).unwrap();
        assert!(line.starts_with(start) && line.ends_with(". box=4x3"), "{line}");
        assert!(LineText::new(&board, *alphabet).without_box().to_string().ends_with('.'));
    }
    let mut bytes = b"> ".to_vec();
    write_line(&PUZZLE.parse().unwrap(), Alphabet::Letters, &mut bytes);
    assert_eq!(bytes, format!("> {PUZZLE}").as_bytes());
}

#[test]
fn a_grid_shows_its_boxes_and_markers() {
    let expected = "\
+-----+-----+
| . . | 4 . |
| 3 . | . . |
+-----+-----+
| . . | . 2 |
| . 1 | . . |
+-----+-----+";
    let board = small();
    assert_eq!(format!("{board:#}"), expected);

    let red = Decoration::NONE.marker('!').around("<r>", "</r>");
    let choose = |cell| if cell == Cell::new(1, 0) { red } else { Decoration::NONE };
    let marked = GridText::new(&board, STANDARD).decorate(choose).to_string();
    assert_eq!(marked.lines().nth(2), Some("| <r>3!</r> .  | .  .  |"));
    assert_eq!(marked.lines().next(), Some("+-------+-------+"));
}

#[test]
fn pencil_marks_line_up_in_columns() {
    let expected = "\
+-------+-------+
| 12 2  | 4  13 |
| 3  24 | 12 1  |
+-------+-------+
| 4  34 | 13 2  |
| 24 1  | 3  34 |
+-------+-------+";
    assert_eq!(PencilMarkText::new(&small().candidates(), STANDARD).to_string(), expected);
}

#[test]
fn the_picture_keeps_each_digit_in_its_spot() {
    let candidates = PUZZLE.parse::<Board>().unwrap().candidates();
    let struck = Candidate { cell: Cell::new(0, 1), digit: Digit::new(8).unwrap() };
    let mark = |is_marked, marker| {
        if is_marked { Decoration::NONE.marker(marker) } else { Decoration::NONE }
    };
    let picture = CandidatePicture::new(&candidates, STANDARD)
        .decorate(|cell| mark(cell == Cell::new(0, 6), '*'))
        .decorate_candidates(|candidate| mark(candidate == struck, '~'));
    let expected = "\
+=======================+=======================+=======================+
|       : 1     : 1     | 1     : 1     : 1     |      *:       :       |
|       : 4     :       |   5 6 :   5   : 4 5 6 |  [2] *: 4     :  [3]  |
| 7 8   : 7~8   :   8   | 7 8   : 7 8   : 7 8   |      *:   8 9 :       |
|-------+-------+-------|-------+-------+-------|-------+-------+-------|
";
    let picture = picture.to_string();
    assert_eq!(&picture[..expected.len()], expected);
    assert_eq!(picture.lines().count(), 37);
}

#[test]
fn sdk_has_sections_only_for_a_game() {
    let mut position = Position::from_givens(small());
    assert_eq!(SdkText::new(&position, STANDARD).to_string(), "..4.\n3...\n...2\n.1..");
    position.enter(Cell::new(0, 0), Digit::new(1).unwrap()).unwrap();
    let expected = "[Puzzle]\n..4.\n3...\n...2\n.1..\n[State]\n1.4.\n3...\n...2\n.1..";
    assert_eq!(SdkText::new(&position, STANDARD).to_string(), expected);
}

#[test]
fn sukaku_has_a_place_for_each_candidate() {
    let line = SukakuText::new(&small().candidates(), STANDARD).to_string();
    assert_eq!((&line[..16], line.len()), ("12...2.....41.3.", 64));
}
