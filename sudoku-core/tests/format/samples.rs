//! Every sample file against the tables of what it must be read as.

use std::fs;

use sudoku_core::{Alphabet, ReadError, ReadErrorKind, Reader, Record, SukakuText};

use crate::outcomes;

pub fn bytes(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/format/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn table(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().skip(1).map(|row| row.split('\t').collect())
}

/// The feature that a sample needs, if it is off.
fn missing_feature(name: &str) -> Option<&'static str> {
    let has_header = ["kaggle", "ml-", "qqwing-csv", "bad-leading", "bad-spreadsheet"];
    match name {
        _ if name.contains(".json") => (!cfg!(feature = "json")).then_some("json"),
        _ if name.ends_with(".opensudoku") => (!cfg!(feature = "xml")).then_some("xml"),
        _ if has_header.iter().any(|start| name.starts_with(start)) => {
            (!cfg!(feature = "csv")).then_some("csv")
        }
        _ => None,
    }
}

/// The sample's items; `None` if it is rightly refused for want of a feature.
fn items(name: &str) -> Option<Vec<Result<Record, ReadError>>> {
    let items: Vec<_> = Reader::new(&bytes(name)[..]).collect();
    let Some(missing) = missing_feature(name) else { return Some(items) };
    let [Err(error)] = &items[..] else { panic!("{name}: {items:?}") };
    assert!(
        matches!(error.kind(), ReadErrorKind::FeatureOff { feature, .. } if *feature == missing)
    );
    None
}

#[test]
fn each_sample_gives_its_puzzles_or_its_error() {
    let mut count = 0;
    for row in table(include_str!("expected.tsv")) {
        let (name, expected) = (row[0], row[1]);
        count += 1;
        let Some(items) = items(name) else { continue };
        let Some(facts) = expected.strip_prefix("ERROR ") else {
            assert_eq!(outcomes(items.into_iter()).join(" "), expected, "{name}");
            continue;
        };
        let errors: Vec<_> = items.iter().filter_map(|item| item.as_ref().err()).collect();
        let [error] = errors[..] else { panic!("{name}: {errors:?}") };
        let message = error.to_string();
        let words: Vec<_> = message.split([' ', ',', ':', ';']).collect();
        for fact in facts.split([' ', ',', ':']).filter(|&word| word != "at") {
            assert!(words.contains(&fact), "{name}: {message:?} lacks {fact:?}");
        }
    }
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format/samples"));
    assert_eq!(count, files.unwrap().count());
}

/// `MAYBE` and a puzzle means that one or a refusal; `VARIANT` must never be read as classic.
#[cfg(all(feature = "csv", feature = "json", feature = "xml"))]
#[test]
fn each_reported_layout_gives_its_puzzles_or_its_refusal() {
    for row in table(include_str!("reported.tsv")) {
        let (name, expected) = (row[0], row[1]);
        let items: Vec<_> = Reader::new(&bytes(&format!("../reported/{name}"))[..]).collect();
        let refusal = if let [Err(error)] = &items[..] { Some(error.kind().clone()) } else { None };
        let read = outcomes(items.into_iter()).join(" ");
        match (expected.split_once(' ').unwrap_or((expected, "")), refusal) {
            (("VARIANT", _), refusal) => {
                let is_refused = matches!(refusal, Some(ReadErrorKind::Variant { .. }));
                assert!(
                    is_refused || (refusal.is_none() && read.contains(" rules=")),
                    "{name}: {read}"
                );
            }
            (("ERROR", facts), Some(ReadErrorKind::Unexpected { found, .. })) => {
                let is_named = |word| facts.split(' ').any(|fact| fact == word);
                assert!(found.replace('\'', "").split(' ').take(5).all(is_named), "{name}: {read}");
            }
            (("MAYBE", _), Some(ReadErrorKind::Unsupported { .. })) => {}
            (("MAYBE", puzzle), _) => assert_eq!(read, puzzle, "{name}"),
            _ => assert_eq!(read, expected, "{name}"),
        }
    }
}

#[test]
fn each_game_in_progress_gives_its_position_and_candidates() {
    for row in table(include_str!("expected-state.tsv")) {
        let Some(items) = items(row[0]) else { continue };
        let position = items[0].as_ref().unwrap().position();
        assert_eq!(position.board().to_string(), row[1], "{}", row[0]);
        let candidates = SukakuText::new(&position.candidates(), Alphabet::Standard).to_string();
        assert_eq!(candidates, row[2], "{}", row[0]);
        let hides_givens = row[0].starts_with("pencilmarks") || row[0].starts_with("sukaku");
        assert_eq!(position.givens().is_none(), hides_givens, "{}", row[0]);
    }
}

#[test]
fn the_alphabet_that_came_in_is_kept() {
    for (name, alphabet) in [
        ("size12-line-lowercase.txt", Alphabet::Standard),
        ("size16-hex-0toF.txt", Alphabet::Hex),
        ("size16-AtoP-rows.txt", Alphabet::Letters),
        ("size16-numbers.txt", Alphabet::Numbers),
        ("size25-AtoY.txt", Alphabet::Letters),
    ] {
        assert_eq!(items(name).unwrap()[0].as_ref().unwrap().alphabet(), alphabet, "{name}");
        let bytes = bytes(name);
        let preferring = Reader::new(&bytes[..]).prefer_alphabet(Alphabet::Standard);
        assert_eq!(outcomes(preferring), outcomes(Reader::new(&bytes[..])), "{name}");
    }
}

#[test]
fn an_alphabet_settles_what_zero_is() {
    let bytes = bytes("bad-size16-17-symbols.txt");
    let expected = str::from_utf8(&bytes).unwrap().trim().replace('0', ".");
    assert_eq!(outcomes(Reader::new(&bytes[..]).alphabet(Alphabet::Standard)), [&*expected]);
    assert_eq!(outcomes(Reader::new(&bytes[..]).prefer_alphabet(Alphabet::Standard)), [&*expected]);
}

/// Line ends, encodings and surroundings change nothing.
#[test]
fn samples_read_the_same_however_they_are_saved() {
    for row in table(include_str!("expected.tsv")).filter(|row| !row[1].starts_with("ERROR")) {
        let Ok(text) = String::from_utf8(bytes(row[0])) else { continue };
        if missing_feature(row[0]).is_some() {
            continue;
        }
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        let marked = format!("\u{FEFF}{text}");
        let variants = [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', "  \n").into_bytes(),
            text.replace('\n', "\n\n").into_bytes(),
            format!("\nPuzzles for the club\n\n{text}\n\nGood luck!\n").into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
        ];
        for (index, bytes) in variants.iter().enumerate() {
            let name = format!("{}, variant {index}", row[0]);
            assert_eq!(outcomes(Reader::new(&bytes[..])).join(" "), row[1], "{name}");
        }
    }
}
