//! Answering as input arrives, and refusing input without end.

use std::io::{self, Read};

use sudoku_core::{ReadErrorKind, ReadWarning, Reader, Record};

use crate::{OTHER, PUZZLE, SOLUTION, join, outcomes, rows};

/// A source that fails where a pipe would block.
struct Blocked;

impl Read for Blocked {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::new(io::ErrorKind::WouldBlock, "blocked"))
    }
}

/// A source that fails the test if it is read.
struct Untouched;

impl Read for Untouched {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input")
    }
}

fn records_of_several_lines() -> impl Iterator<Item = String> {
    let framed = format!("{:#}\n", PUZZLE.parse::<sudoku_core::Board>().unwrap());
    let texts = [
        rows(PUZZLE, |_, row| row.to_owned()),
        rows(PUZZLE, |_, row| join(row, "", ",")),
        rows(PUZZLE, |_, row| join(row, "0", " ")),
        format!("Grid 01\n{}", rows(PUZZLE, |_, row| join(row, "0", ""))),
        "..4.\n3...\n...2\n.1..\n".to_owned(),
        ".Shape~4x4\n.Thermo~R1C1~R1C2\n".to_owned(),
        framed,
    ];
    texts.into_iter()
}

#[test]
fn a_person_need_not_end_a_record_that_is_whole() {
    for text in records_of_several_lines().chain(["................\n".to_owned()]) {
        let mut reader = Reader::new(text.as_bytes().chain(Untouched)).interactive();
        assert_eq!(reader.next(), Reader::of_text(&text).next(), "{text}");
    }
    let grid = rows(PUZZLE, |_, row| row.to_owned());
    let (top, bottom) = grid.as_bytes().split_at(50);
    assert_eq!(outcomes(Reader::new(top.chain(bottom)).interactive()), [PUZZLE]);
}

#[test]
fn a_record_comes_as_soon_as_the_line_that_ends_it_has() {
    let mut texts = vec![
        format!("{PUZZLE}\n"),
        format!("{PUZZLE}\r"),
        format!("1\n{PUZZLE},{SOLUTION}\r\n"),
        format!("{}\n", join(PUZZLE, "0", " ")),
        "..4.3......2.1..\n".to_owned(),
        "Puzzle 1\n..4.3......2.1..\n".to_owned(),
        "1............... rules=diagonal\n".to_owned(),
        format!("g = [{}]\n", join(PUZZLE, "0", ",")),
    ];
    texts.extend(records_of_several_lines().map(|text| text + "\n"));
    if cfg!(feature = "csv") {
        texts.push(format!("id,puzzle\n\"a\",{PUZZLE}\n"));
    }
    if cfg!(feature = "json") {
        texts.push(format!("{{\"puzzle\": \"{PUZZLE}\"}}\n"));
    }
    for text in texts {
        let mut reader = Reader::new(text.as_bytes().chain(Untouched));
        assert!(reader.next().unwrap().is_ok(), "{text}");
        assert!(!reader.is_ready(), "{text}");
    }
}

#[test]
fn a_row_with_only_low_digits_is_a_small_puzzle_if_it_has_enough_of_them() {
    let below = "..G...9.........\n".repeat(15);
    let large = format!("..1...2.....3...\n{below}");
    assert_eq!(crate::read(&large), [large.replace('\n', "")]);
    let items = crate::read(&format!("..4.3......2.1..\n{below}").repeat(2));
    assert!(items.iter().all(|it| it.len() == 16 || it.contains("--size 16")), "{items:?}");
}

#[test]
fn bytes_that_are_not_utf8_get_one_warning() {
    let bytes = [PUZZLE.as_bytes(), b"\n", OTHER.as_bytes(), b" Ren\xe9\n# \xfc\n"].concat();
    let mut reader = Reader::new(&bytes[..]);
    assert_eq!(outcomes(reader.by_ref()), [PUZZLE, OTHER]);
    assert_eq!(reader.take_warnings(), [ReadWarning::NotUtf8 { line: 2 }]);
    assert_eq!(reader.take_warnings(), []);
}

#[test]
fn a_bad_line_comes_as_soon_as_it_has() {
    for text in [&PUZZLE[1..], "!unsolvable", "..4.3......2.1."] {
        let text = format!("{text}\n");
        assert!(Reader::new(text.as_bytes().chain(Untouched)).next().unwrap().is_err());
    }
}

#[test]
fn comments_and_half_lines_in_the_buffer_are_not_a_record() {
    let text = format!("{PUZZLE}\n{OTHER}\n# a comment\n\n{OTHER} 7.2\n# more\n\n{PUZZLE}");
    let mut reader = Reader::new(text.as_bytes().chain(Untouched));
    assert!(!reader.is_ready());
    let mut lines = vec![reader.next().unwrap().unwrap().line()];
    while reader.is_ready() {
        lines.push(reader.next().unwrap().unwrap().line());
    }
    assert_eq!(lines, [1, 2, 5]);
}

#[test]
fn lines_are_counted_across_blocks() {
    let text = format!("{PUZZLE}\r\n{OTHER}\n").repeat(4000) + &PUZZLE[1..];
    let items: Vec<_> = Reader::new(text.as_bytes()).collect();
    let (last, records) = items.split_last().unwrap();
    assert!(records.iter().map(|item| item.as_ref().unwrap().line()).eq(1..=8000));
    assert_eq!(last.as_ref().unwrap_err().line(), Some(8001));
}

#[test]
fn a_failed_read_ends_the_input() {
    let text = format!("{PUZZLE}\n{OTHER}");
    assert_eq!(outcomes(Reader::new(text.as_bytes().chain(Blocked))), [PUZZLE, "blocked"]);
}

#[test]
fn input_without_end_is_refused() {
    let refusal = |start: &'static str, byte| {
        let items: Vec<_> = Reader::new(start.as_bytes().chain(io::repeat(byte))).collect();
        let [Err(error)] = &items[..] else { panic!("{items:?}") };
        error.kind().to_string()
    };
    assert_eq!(refusal("", b'.'), "the line is over the limit of 1 MiB");
    assert_eq!(refusal("", 0), "not text: binary data");
    if cfg!(feature = "json") {
        let deep = "[".repeat(100) + &"]".repeat(100);
        crate::assert_refused(&deep, "the nesting is over the limit of 32 levels");
        assert_eq!(refusal("[\"", b'.'), "the document is over the limit of 32 MiB");
    }
    if cfg!(feature = "xml") {
        assert_eq!(refusal("<opensudoku>", b' '), "the document is over the limit of 32 MiB");
    }
    if cfg!(feature = "csv") {
        assert_eq!(refusal("id,puzzle\n1,\"", b'\n'), "the line is over the limit of 1 MiB");
    }
}

#[test]
fn binary_data_among_records_is_one_bad_record() {
    let text = format!("{PUZZLE}\nab\0cd\n{OTHER}\n");
    assert_eq!(crate::read(&text), [PUZZLE, "line 2: not text: binary data", OTHER]);
    let workbook = Reader::new(&b"PK\x03\x04\x14\n"[..]).next().unwrap().unwrap_err();
    assert!(matches!(workbook.kind(), ReadErrorKind::NotText { found } if found.contains("zip")));
}

#[test]
fn items_are_small_and_the_reader_can_change_threads() {
    assert!(size_of::<Result<Record, sudoku_core::ReadError>>() <= 128);
    let reader = Reader::new(PUZZLE.as_bytes());
    assert_eq!(std::thread::spawn(|| outcomes(reader)).join().unwrap(), [PUZZLE]);
}

#[test]
fn an_image_is_named_with_what_to_do() {
    for bytes in [&b"\x89PNG\r\n\x1a\n\0"[..], b"\xff\xd8\xff\xe0\0\x10JFIF", b"<svg></svg>"] {
        let message = &outcomes(Reader::new(bytes))[0];
        assert!(message.contains("an image") && message.contains("type them"), "{message}");
    }
}
