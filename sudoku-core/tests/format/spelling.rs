//! Symbols of one's own.

use sudoku_core::{
    Alphabet, Board, CandidatePicture, Difficulty, GenerateError, Generator, GridText, LineText,
    Logic, PencilMarkText, Position, Puzzle, Reader, SdkText, Shape, SukakuText, Symbols,
    SymbolsError, Variant,
};

use super::{PUZZLE, SOLUTION, join, outcomes, record, rows};

fn alphabet(symbols: &str) -> Alphabet {
    Alphabet::Symbols(symbols.parse().unwrap())
}

fn spelt(digits: &str, symbols: &str) -> String {
    let symbol = |it: char| symbols.chars().nth(it.to_digit(10)? as usize - 1);
    digits.chars().map(|it| symbol(it).unwrap_or(it)).collect()
}

fn read_in(symbols: &str, text: &str) -> Vec<String> {
    outcomes(Reader::of_text(text).alphabet(alphabet(symbols)))
}

#[test]
fn lines_and_grids_are_read_in_any_symbols() {
    for symbols in
        ["BLUMENTOP", "xylophase", "ΑΒΓΔΕΖΗΘΙ", "012345678", "987654321", "🍎🍐🍊🍋🍌🍉🍇🍓🍒"]
    {
        let line = spelt(PUZZLE, symbols);
        let packed = rows(PUZZLE, |_, row| spelt(row, symbols));
        let spaced = rows(PUZZLE, |_, row| join(&spelt(row, symbols), ".", " "));
        let sheet = rows(PUZZLE, |_, row| join(&spelt(row, symbols), "", ","));
        let titled = format!("Puzzle of the day\n{packed}");
        for text in
            [&line, &line.to_lowercase(), &join(&line, "_", " "), &packed, &spaced, &sheet, &titled]
        {
            assert_eq!(read_in(symbols, text), [PUZZLE], "{text}");
        }
        assert_eq!(read_in(symbols, &format!("{line}\n").repeat(50)), [PUZZLE; 50]);
        let board: Board = PUZZLE.parse().unwrap();
        assert_eq!(LineText::new(&board, alphabet(symbols)).to_string(), line);
    }
}

#[test]
fn what_stands_beside_the_cells_is_left_as_it_is() {
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(|it| spelt(it, "BLUMENTOP"));
    let text = format!("TOP {puzzle} {solution} not one NOTE");
    let record = Reader::of_text(&text).alphabet(alphabet("BLUMENTOP")).only().unwrap();
    assert_eq!(Vec::from_iter(record.meta()), [("id", "TOP"), ("note", "not one NOTE")]);
    assert_eq!(record.solution().unwrap().unwrap().to_string(), SOLUTION);
}

#[test]
fn digits_are_still_read_and_a_stray_is_named() {
    assert_eq!(read_in("BLUMENTOP", PUZZLE), [PUZZLE]);
    let stray = spelt(PUZZLE, "BLUMENTOP").replacen('L', "Q", 1);
    let error = &read_in("BLUMENTOP", &stray)[0];
    assert!(error.contains("column 7") && error.contains("one of BLUMENTOP"), "{error}");
    let from_zero = spelt(PUZZLE, "012345678").replacen('1', "9", 1);
    assert!(read_in("012345678", &from_zero)[0].contains("one of 012345678"));
    assert!(read_in("ABCDEF", PUZZLE)[0].contains("the 6 symbols ABCDEF"));
}

#[test]
fn all_that_is_written_with_tags_reads_back_unaided() {
    let cases = [
        ("WORD", None),
        ("PLANET", Some(Variant::Jigsaw)),
        ("BLUMENTOP", None),
        ("BLUMENTOP", Some(Variant::Twin)),
        ("ÄMTERXYZß", Some(Variant::Diagonal)),
        ("UNCOPYRIGHTABLES", None),
    ];
    for (word, variant) in cases {
        let generator = Generator::new(1).words([word.parse().unwrap()]).rules(variant);
        let made = generator.difficulty(Difficulty::Easy).generate().unwrap();
        let (board, alphabet, candidates) = (&made.puzzle, made.alphabet, made.puzzle.candidates());
        let cells = alphabet.symbols().and_then(Symbols::word).unwrap();
        let letter =
            |&cell| alphabet.symbol(board.shape(), made.solution.get(cell).unwrap()).to_string();
        assert_eq!(String::from_iter(cells.iter().map(letter)), word);

        let game = Position::from_givens(board.clone());
        for text in [
            LineText::new(board, alphabet).to_string(),
            GridText::new(board, alphabet).to_string(),
            SdkText::new(&game, alphabet).to_string(),
            CandidatePicture::new(&candidates, alphabet).to_string(),
        ] {
            let record = record(&text);
            assert_eq!((record.clues(), record.alphabet()), (board, alphabet), "{text}");
            assert_eq!(record.meta().len(), 0, "{text}");
        }
        let texts = [
            PencilMarkText::new(&candidates, alphabet).to_string(),
            SukakuText::new(&candidates, alphabet).to_string(),
        ];
        // A 4x4 Sukaku has the length of an 8x8 puzzle.
        for text in texts.into_iter().take(if word.len() == 4 { 1 } else { 2 }) {
            let record = record(&text);
            assert_eq!(record.alphabet(), alphabet, "{text}");
            assert!(
                board.filled().all(|(cell, it)| record.clues().get(cell) == Some(it)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_word_puzzle_is_in_its_level_and_hinted_in_its_letters() {
    let words = ["BLUMENTOP", "DORFPLATZ"].map(|it| it.parse().unwrap());
    let generator = Generator::new(2).words(words).difficulty(Difficulty::Hard);
    for (made, word) in generator.iter_from(0).unwrap().map(Result::unwrap).zip(words) {
        assert_eq!(made.alphabet.symbols().unwrap().characters(), word.characters());
        assert_eq!(Logic::new().rate(&made).unwrap().difficulty, Difficulty::Hard);
        let step = Logic::new().next_step(&made).unwrap().unwrap();
        let letter = word.characters()[usize::from(step.placements[0].digit.get()) - 1];
        let words = step.explain(sudoku_core::Detail::Full).alphabet(made.alphabet).to_string();
        assert!(words.contains(&format!(" {letter}")), "{words}");
    }
}

#[test]
fn what_cannot_be_symbols_is_refused() {
    assert_eq!("SUDOKU".parse::<Symbols>(), Err(SymbolsError::Repeated('U')));
    assert_eq!("Erdbau".replace('u', "e").parse::<Symbols>(), Err(SymbolsError::Repeated('e')));
    assert_eq!("ABC".parse::<Symbols>(), Err(SymbolsError::Count(3)));
    for unfit in ['.', ' ', '\x1b', '<', '\u{308}', '\u{202e}', 'Ａ'] {
        assert_eq!(format!("abc{unfit}").parse::<Symbols>(), Err(SymbolsError::Unfit(unfit)));
    }
    let generator = Generator::new(1).words(["PLANET".parse().unwrap()]);
    let made = generator.clone().shape(Shape::CLASSIC).generate();
    assert!(matches!(made, Err(GenerateError::WrongSymbols { .. })));
    assert_eq!(generator.rules([Variant::Killer]).generate(), Err(GenerateError::NoWord));
}
