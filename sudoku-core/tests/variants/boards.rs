//! Rules travel with a board: checks, words, games, writers, and what refuses them.

use sudoku_core::{
    Alphabet, Board, BoardError, CandidatePicture, Cell, Digit, GenerateError, Generator, GridText,
    HouseKind, IsomorphismError, LineText, Logic, PencilMarkText, Position, Rules, SdkText, Shape,
    SolveError, Solver, Strategy, SukakuText,
};

use crate::board;

#[test]
fn a_broken_rule_is_told_in_words_with_its_cells() {
    for (digits, rules, cells, words) in [
        ("98", "cage:15:r1c1r1c2", 2, "the cage at r1c1 adds up to 17, not 15"),
        ("98", "cage:15:r1c1r1c2r1c3", 3, "the cage at r1c1 adds up to at least 18, not 15"),
        ("1", "cage:15:r1c1r1c2", 2, "the cage at r1c1 adds up to at most 10, not 15"),
        (
            "..5.........5",
            "cage:r1c3r1c4r2c4",
            2,
            "5 repeats in the cage at r1c3, at r1c3 and r2c4",
        ),
        ("745", "arrow:r1c1:r1c2r1c3", 3, "the arrow at r1c1 adds up to 9, not 7"),
        (
            ".95",
            "arrow:r1c1:r1c2r1c3",
            3,
            "the arrow at r1c1 adds up to 14, but must not go over 9",
        ),
        (
            "1259",
            "sandwich:8:left:1",
            9,
            "the digits for the sandwich clue left of row 1 add up to 7, not 8",
        ),
        ("129", "skyscraper:2:left:1", 9, "the skyscraper clue left of row 1 sees 3, not 2"),
        ("12.......3", "quadruple:45:r1c1", 4, "the quadruple at r1c1 has no room left for 5"),
        ("2", "odd:r1c1", 1, "2 at r1c1 breaks the odd mark: a grey circle holds an odd digit"),
        (
            "13",
            "difference:1:r1c1r1c2",
            2,
            "1 at r1c1 and 3 at r1c2 break the white dot at r1c1: digits joined by a white dot differ by 1",
        ),
        (
            "3.4",
            "thermo:r1c1r1c2r1c3",
            2,
            "3 at r1c1 and 4 at r1c3 break the thermometer at r1c1: digits on a thermometer rise from its bulb",
        ),
        (
            "..5.........5",
            "anti-king",
            2,
            "5 at r1c3 and 5 at r2c4 break the anti-king rule: cells a king's move apart differ",
        ),
    ] {
        let board = board(9, digits, rules);
        let violations = board.violations();
        let told: Vec<_> = violations.iter().map(|it| (it.to_string(), it.cells.len())).collect();
        assert_eq!(told, [(words.to_owned(), cells)]);
        assert_eq!(violations[0].rule.to_string(), rules);
        assert!(board.breaks_a_rule() && !board.has_conflict());
        assert_eq!(Solver::new().solve(&board), Err(SolveError::Violation { violations }));
    }
    assert_eq!(board(9, "12.45", "non-consecutive").violations().len(), 2);
    assert_eq!(board(9, "4321", "thermo:r1c1r1c2r1c3r1c4").violations().len(), 1);
}

#[test]
fn digits_are_named_in_the_alphabet_asked_for() {
    let error = Solver::new().solve(&board(16, "G", "odd:r1c1")).unwrap_err();
    assert!(error.to_string().starts_with("G at r1c1"));
    assert!(error.in_alphabet(Alphabet::Hex).starts_with("F at r1c1"));
}

#[test]
fn rules_add_houses_and_take_them_away() {
    let words = |board: Board| Vec::from_iter(board.conflicts().iter().map(ToString::to_string));
    assert_eq!(
        words(board(4, "1.........1", "diagonal")),
        ["1 repeats in diagonal 1, at r1c1 and r3c3"]
    );
    assert_eq!(words(board(4, "1....1", "no-boxes")), [""; 0]);
    assert_eq!(
        words(board(4, "1.....1", "jigsaw:1112221233344434")),
        ["1 repeats in region 1, at r1c1 and r2c3"]
    );
    let houses = board(9, "", "windoku").houses();
    let windows = houses.iter().filter(|(house, _)| house.kind() == HouseKind::Window);
    let corners: Vec<_> = windows.map(|(_, cells)| cells[0].to_string()).collect();
    assert_eq!(corners, ["r2c2", "r2c6", "r6c2", "r6c6"]);
    assert_eq!(Shape::CLASSIC.houses().count(), 27);
}

#[test]
fn a_prime_side_never_has_boxes() {
    let shape = Shape::with_any_side(5).unwrap();
    assert_eq!(shape.to_string().parse(), Ok(shape));
    let empty = Board::empty(shape).with_rules(Rules::NONE).unwrap();
    assert_eq!(empty.rules().to_string(), "no-boxes");
    // There are 161,280 Latin squares of order 5, and 120 first rows.
    assert_eq!(Solver::new().count_solutions(&board(5, "12345", ""), 10_000), Ok(1344));
    assert_eq!(
        Generator::new(1).shape(shape).generate().err(),
        Some(GenerateError::NoBoxes { shape })
    );
}

#[test]
fn a_line_that_regions_cut_is_refused_where_there_are_none() {
    for (side, rules) in [
        (4, "no-boxes,region-sum:r1c2r1c3"),
        (4, "no-boxes,region-total:r1c2r1c3"),
        (5, "region-sum:r1c2r1c3"),
    ] {
        let empty = Board::empty(Shape::with_any_side(side).unwrap());
        let error = empty.with_rules(rules.parse::<Rules>().unwrap()).unwrap_err();
        assert!(error.to_string().contains("no boxes or regions"), "{error}");
    }
    // The two cells share a row, so they cannot have one sum.
    let jigsaw = board(4, "", "no-boxes,jigsaw:1122112233443344,region-sum:r1c2r1c3");
    assert_eq!(Solver::new().search(&jigsaw, 1).count(), 0);
}

#[test]
fn a_game_keeps_its_rules() {
    let puzzle = board(4, "1", "cage:5:r1c1r1c2");
    let mut game = Position::from_givens(puzzle.clone());
    assert_eq!(game.candidates().get(Cell::new(0, 1)).single(), Digit::new(4));
    game.enter(Cell::new(0, 1), Digit::new(2).unwrap()).unwrap();
    assert_eq!(game.board().violations().len(), 1);
    assert!(matches!(Logic::new().mistakes(&game), Err(SolveError::Violation { .. })));
    assert_eq!(Solver::new().solve(&game).unwrap().rules(), puzzle.rules());
    assert_eq!(game.with_givens(board(4, "1", "")), Err(BoardError::WrongRules));

    let classic = game.with_rules(Rules::NONE).unwrap();
    assert_eq!(
        (classic.givens(), classic.board()),
        (Some(&board(4, "1", "")), &board(4, "12", ""))
    );

    let mut candidates = board(4, "", "xv:5:r1c1r1c2,no-boxes").candidates();
    candidates.place(Cell::new(0, 0), Digit::new(2).unwrap()).unwrap();
    assert_eq!(candidates.get(Cell::new(0, 1)).single(), Digit::new(3));
    assert_eq!(candidates.get(Cell::new(1, 1)).len(), 4);
}

#[test]
fn every_writer_carries_the_rules() {
    let (board, alphabet) = (board(9, "1", "windoku"), Alphabet::Standard);
    let (candidates, position) = (board.candidates(), Position::from_givens(board.clone()));
    assert_eq!(board.to_string(), format!("1{} rules=windoku", ".".repeat(80)));
    assert_eq!(LineText::new(&board, alphabet).without_box().to_string().len(), 81);
    for text in [
        GridText::new(&board, alphabet).to_string(),
        SdkText::new(&position, alphabet).to_string(),
        SukakuText::new(&candidates, alphabet).to_string(),
        PencilMarkText::new(&candidates, alphabet).to_string(),
        CandidatePicture::new(&candidates, alphabet).to_string(),
    ] {
        assert!(text.contains("rules=windoku"), "{text}");
    }
}

#[test]
fn a_frame_of_regions_and_cages_shows_them_and_reads_back() {
    let killer = board(4, "1", "cage:3:r1c1r2c1,cage:5:r1c2r1c3");
    let text = GridText::new(&killer, Alphabet::Standard).to_string();
    let top = ["    ┏3━━━5━━┳━━━━━━━┓", "  1 ┃ 1 │ . ╏ . │ . ┃", "    ┃   ├───┃───┘   ┃"];
    assert_eq!(text.lines().skip(1).take(3).collect::<Vec<_>>(), top);

    let tall = Board::empty(Shape::with_box(3, 2).unwrap()).with_rules(killer.rules()).unwrap();
    let others = [
        board(5, "1.2", "jigsaw:1112211222333444334455555"),
        board(16, ".G", "cage:r1c1r1c2"),
        tall,
    ];
    for puzzle in others.iter().chain([&killer]) {
        for alphabet in [Alphabet::Standard, Alphabet::Numbers] {
            let marked = |_| sudoku_core::Decoration::NONE.marker('!');
            assert_eq!(
                &crate::read(&GridText::new(puzzle, alphabet).decorate(marked).to_string()),
                puzzle
            );
            let picture = CandidatePicture::new(&puzzle.candidates(), alphabet).to_string();
            assert_eq!(crate::record(&picture).position().candidates(), puzzle.candidates());
        }
    }
    crate::assert_refused(text.split("rules=").next().unwrap(), crate::is_unexpected, "no rules");
    crate::assert_refused(&text.replacen("1 │", "1 4", 1), crate::is_unexpected, "a wall");
}

#[test]
fn the_few_givens_of_a_large_variant_are_not_taken_for_the_letters_alphabet() {
    let puzzle = board(12, "A.C", "thermo:r1c1r1c2");
    let position = Position::from_givens(puzzle.clone());
    for text in [
        puzzle.to_string(),
        GridText::new(&puzzle, Alphabet::Standard).to_string(),
        SdkText::new(&position, Alphabet::Standard).to_string(),
        LineText::new(&puzzle, Alphabet::Letters).to_string(),
    ] {
        assert_eq!(crate::read(&text), puzzle, "{text}");
    }
}

#[test]
fn what_knows_only_classic_rules_refuses_by_name() {
    let board = board(9, "1", "windoku");
    let is_refusal = |error: Option<SolveError>| matches!(error, Some(SolveError::UnsupportedRules { rules, .. }) if rules == ["windoku"]);
    for &strategy in Strategy::ALL {
        let solver = Solver::new().strategy(strategy);
        let batch = solver.search_batch(&vec![board.clone(); 256], 1).remove(255);
        for answer in [solver.solve(&board), batch.into_solution()] {
            match strategy.supports_variants() {
                true => assert!(answer.unwrap().solves(&board)),
                false => assert!(is_refusal(answer.err()), "{strategy}"),
            }
        }
    }
    let naive = Solver::new().strategy(Strategy::Naive);
    assert!(is_refusal(
        naive.trace(&board, 1, |_| std::ops::ControlFlow::Continue(())).error().cloned()
    ));
    assert!(matches!(board.canonical(), Err(IsomorphismError::UnsupportedRules { .. })));
}

#[test]
fn rules_do_not_make_a_board_larger() {
    assert!(size_of::<Board>() <= 96);
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_the_rules() {
    let tall = Board::empty(Shape::with_box(3, 2).unwrap());
    let tall = tall.with_rules("anti-king".parse::<Rules>().unwrap()).unwrap();
    for board in
        [board(9, "12", "cage:3:r1c1r1c2"), board(16, ".G", "diagonal"), board(7, "7", ""), tall]
    {
        let mut game = Position::from_givens(board.clone());
        game.enter(Cell::new(3, 3), Digit::new(4).unwrap()).unwrap();
        let stored = serde_json::to_string(&(&board, &game, board.rules())).unwrap();
        let read: (Board, Position, Rules) = serde_json::from_str(&stored).unwrap();
        assert_eq!((&read.0, &read.1, &read.2), (&board, &game, board.rules()));
    }
    let error = serde_json::from_str::<Board>(r#""................ rules=shogun""#).unwrap_err();
    assert!(error.to_string().contains("unknown rule \"shogun\""));
    let violation = serde_json::to_value(&board(4, "2", "odd:r1c1").violations()[0]).unwrap();
    assert_eq!((&violation["rule"], &violation["cells"][0]), (&"odd:r1c1".into(), &"r1c1".into()));
}

#[test]
fn a_cell_has_the_houses_and_peers_that_the_rules_give_it() {
    let houses = |board: &Board, row, column| {
        Vec::from_iter(board.houses_of(Cell::new(row, column)).iter().map(|it| it.to_string()))
    };
    let (classic, both) = (board(9, "", ""), board(9, "", "falling-diagonal,rising-diagonal"));
    assert_eq!(houses(&classic, 0, 4), ["row 1", "column 5", "box 2"]);
    assert_eq!(houses(&both, 4, 4), ["row 5", "column 5", "box 5", "diagonal 1", "diagonal 2"]);
    assert_eq!(houses(&board(5, "", "no-boxes"), 1, 2), ["row 2", "column 3"]);
    assert!(houses(&both, 9, 0).is_empty() && both.peers(Cell::new(9, 0)).is_empty());

    let variant = board(9, "", "anti-knight,cage:r1c1r1c2r2c2r3c2r4c2r5c2,thermo:r9c6r8c7");
    let in_cage = |it: Cell| it == Cell::new(0, 0) || it.column() == 1 && it.row() < 5;
    for cell in Shape::CLASSIC.cells() {
        let shares_a_house = |it: &Cell| {
            let (rows, columns) = ([cell.row(), it.row()], [cell.column(), it.column()]);
            let same = |[a, b]: [usize; 2], size| a / size == b / size;
            same(rows, 1) || same(columns, 1) || same(rows, 3) && same(columns, 3)
        };
        let others = || Shape::CLASSIC.cells().filter(|&it| it != cell);
        assert_eq!(classic.peers(cell), Vec::from_iter(others().filter(shares_a_house)));
        let seen = others().filter(|&it| {
            shares_a_house(&it)
                || cell.row().abs_diff(it.row()) * cell.column().abs_diff(it.column()) == 2
                || in_cage(cell) && in_cage(it)
        });
        assert_eq!(variant.peers(cell), Vec::from_iter(seen), "{cell}");
    }
}
