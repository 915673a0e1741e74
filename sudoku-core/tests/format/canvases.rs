//! Overlapping grids as text.

use sudoku_core::{
    Alphabet, Board, CandidatePicture, Cell, Difficulty, Generator, GridText, PencilMarkText,
    Position, Puzzle, Reader, SdkText, Shape, SukakuText, Variant,
};

use super::{PUZZLE, assert_refused, outcomes, read, record};

const NAMED: [Shape; 5] =
    [Shape::SAMURAI, Shape::BUTTERFLY, Shape::SOHEI, Shape::WINDMILL, Shape::TWIN];

fn puzzle(shape: Shape) -> Board {
    Generator::new(7).shape(shape).difficulty(Difficulty::Easy).generate().unwrap().puzzle
}

/// The canvas of `board`, with these for a blank, for a place with no cell, and between two places.
fn canvas(board: &Board, [blank, absent, between]: [&str; 3]) -> String {
    let shape = board.shape();
    let place = |cell| match board.get(cell) {
        Some(digit) => digit.to_string(),
        None => if shape.contains(cell) { blank } else { absent }.to_owned(),
    };
    let row = |row| Vec::from_iter((0..shape.columns()).map(|it| place(Cell::new(row, it))));
    (0..shape.rows())
        .map(|at| row(at).join(between).trim_end_matches(' ').to_owned() + "\n")
        .collect()
}

fn under(rules: &str, text: &str) -> Vec<String> {
    outcomes(Reader::of_text(text).rules(rules.parse().unwrap()))
}

#[test]
fn a_canvas_is_read_under_its_rule_and_by_its_outline() {
    for shape in NAMED {
        let (board, name) = (puzzle(shape), shape.to_string());
        let looks = [
            [".", " ", ""],
            [".", " ", " "],
            ["-", "-", " "],
            ["0", "0", ""],
            [".", ".", " "],
            ["0", "", ","],
        ];
        for look in looks {
            let (text, line) = (canvas(&board, look), [board.to_string()]);
            assert_eq!(under(&name, &text), line, "{text}");
            assert_eq!(read(&format!("{text}rules={name}\n")), line, "{text}");
            assert_eq!(under(&name, &format!("{text}\n{text}")).len(), 2, "{text}");
            match shape {
                Shape::BUTTERFLY => assert_refused(&text, "--rules butterfly"),
                _ => assert_eq!(read(&text), line, "{text}"),
            }
        }
        let whole = canvas(&board, [".", ".", ""]).replace('\n', "");
        assert_eq!(under(&name, &whole), [board.to_string()]);
    }
}

#[test]
fn all_that_is_written_reads_back() {
    let corners =
        |all: &[(usize, usize)]| Vec::from_iter(all.iter().map(|it| Cell::new(it.0, it.1)));
    let odd = [
        Shape::with_box(3, 2).unwrap().with_grids(corners(&[(0, 4), (3, 0)])),
        Shape::with_side(4).unwrap().with_grids(corners(&[(0, 0), (3, 3)])),
        Shape::CLASSIC.with_grids(corners(&[(0, 0), (6, 0)])),
    ];
    let killer =
        Generator::new(1).rules([Variant::Twin, Variant::Killer]).difficulty(Difficulty::Easy);
    let boards = NAMED.into_iter().chain(odd.map(Result::unwrap)).map(puzzle);
    for board in boards.chain([killer.generate().unwrap().puzzle]) {
        let (alphabet, candidates) = (Alphabet::Standard, board.candidates());
        let mut game = Position::from_givens(board.clone());
        let blank = board.iter().find(|it| it.1.is_none()).unwrap().0;
        game.enter(blank, candidates.get(blank).first().unwrap()).unwrap();
        for text in [board.to_string(), GridText::new(&board, alphabet).to_string()] {
            assert_eq!(record(&text).clues(), &board, "{text}");
        }
        assert_eq!(record(&SdkText::new(&game, alphabet).to_string()).position(), &game);
        let picture = CandidatePicture::new(&candidates, alphabet).to_string();
        assert_eq!(record(&picture).position().candidates(), candidates, "{picture}");
        for text in [
            PencilMarkText::new(&candidates, alphabet).to_string(),
            SukakuText::new(&candidates, alphabet).to_string(),
        ] {
            // A lone candidate reads as a filled cell.
            let read = record(&text).into_position();
            let shown = |cell| read.marks(cell).or(read.board().get(cell).map(Into::into));
            assert!(
                board.shape().cells().all(|it| shown(it) == Some(candidates.get(it))),
                "{text}"
            );
            assert_eq!(read.board().rules(), board.rules());
        }
    }
}

#[test]
fn damage_is_named() {
    let board = puzzle(Shape::SAMURAI);
    let (spaced, filled) = (canvas(&board, [".", " ", ""]), canvas(&board, [".", ".", ""]));
    let mut short = Vec::from_iter(spaced.lines());
    short[7] = &short[7][1..];
    assert_refused(&short.join("\n"), "line 8");
    let stray = format!("{}5{}", &filled[..10], &filled[11..]);
    assert!(under("samurai", &stray)[0].contains("a samurai board has no r1c11"));
    assert_eq!(under("samurai", PUZZLE), ["line 1: 81 cells, expected 369"]);
    assert!(under("sohei", &board.to_string())[0].contains("has other grids"));
    assert!(Reader::of_text(&filled).side(21).only().is_ok_and(|it| !it.clues().is_variant()));
}

#[test]
fn a_mirror_image_is_not_taken_for_its_layout() {
    let mirrored = Shape::CLASSIC.with_grids([Cell::new(0, 6), Cell::new(6, 0)]).unwrap();
    let board = puzzle(mirrored);
    let text = canvas(&board, [".", " ", ""]);
    assert!(Reader::of_text(&text).all(|item| item.is_err()));
    assert!(under("twin", &text)[0].contains("outline"));
    assert_eq!(under("grids:r1c7r7c1", &text), [board.to_string()]);
}

#[test]
#[cfg(feature = "json")]
fn a_data_set_may_have_a_canvas_beside_a_line() {
    for shape in NAMED {
        let made = Generator::new(7).shape(shape).generate().unwrap();
        let text = canvas(&made.puzzle, ["-", "-", " "]).replace('\n', "\\n");
        let solution = made.solution.to_string();
        let solution = solution.split(' ').next().unwrap();
        let record = record(&format!(
            r#"{{"rules": ["{shape}"], "text": "{text}", "solution": "{solution}"}}"#
        ));
        assert_eq!((record.clues(), record.solution()), (&made.puzzle, Some(Ok(&made.solution))));
    }
}
