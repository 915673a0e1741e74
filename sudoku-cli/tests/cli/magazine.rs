//! What `print` refuses or warns of on a printer's behalf. The pages themselves are checked through
//! poppler, in `browser-tests`.

use std::fs;

use tempfile::tempdir;

use crate::support::{EMPTY, PUZZLE, Run, command, run};

/// Prints `input` in a folder that has `font.ttf`: Noto Sans with these bits of its licence set.
fn print(options: &[&str], licence: u16, input: &str) -> (Run, Vec<u8>) {
    let (folder, mut font) = (tempdir().unwrap(), notosans::REGULAR_TTF.to_vec());
    // The directory's entry has the table's offset 8 bytes in, and the table has fsType 8 bytes in.
    let entry = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[entry + 8..][..4].try_into().unwrap()) as usize;
    font[table + 8..][..2].copy_from_slice(&licence.to_be_bytes());
    fs::write(folder.path().join("font.ttf"), font).unwrap();
    let run = run(command("print -o book.pdf").args(options).current_dir(&folder), input);
    (run, fs::read(folder.path().join("book.pdf")).unwrap_or_default())
}

#[test]
fn a_font_is_embedded_only_as_its_licence_allows() {
    let with = |licence| print(&["--font", "font.ttf"], licence, PUZZLE);
    let has_subset_tag = |pdf: &[u8]| pdf.windows(9).any(|it| it == b"+NotoSans");
    let (subset, whole) = (with(0).1, with(0x100).1);
    assert!(has_subset_tag(&subset) && !has_subset_tag(&whole) && whole.len() > 10 * subset.len());
    for licence in [0x2, 0x200] {
        let (run, pdf) = with(licence);
        assert!(
            run.code == 2 && run.err.contains("forbids embedding") && pdf.is_empty(),
            "{run:?}"
        );
    }
}

#[test]
fn text_that_needs_shaping_is_refused_by_name() {
    for (title, cause) in [
        ("سودوكو", "Arabic"),
        ("सुडोकू", "Devanagari"),
        ("סודוקו", "Hebrew"),
        ("q\u{308}", "combining"),
    ] {
        let (run, pdf) = print(&["--title", title], 0, PUZZLE);
        assert!(run.code == 2 && run.err.contains(cause) && pdf.is_empty(), "{run:?}");
    }
    // Some systems type an umlaut as two characters.
    assert_eq!(print(&["--title", "Ra\u{308}tsel"], 0, PUZZLE).0.code, 0);
}

#[test]
fn a_book_that_kdp_would_not_bind_is_reported() {
    let warning = |count: usize, per_page| {
        print(&["--book", "--per-page", per_page], 0, &format!("{PUZZLE}\n").repeat(count)).0.err
    };
    assert!(warning(1, "4").contains("pages, and Amazon KDP takes 24 to 828"));
    assert_eq!(warning(30, "1"), "");
    assert!(warning(800, "1").contains("Amazon KDP"));
}

#[test]
fn sections_need_their_column() {
    let (run, _) = print(&["--sections", "week"], 0, PUZZLE);
    assert!(run.code == 2 && run.err.contains("--sections: no record has a \"week\""), "{run:?}");
}

#[test]
fn a_faulty_puzzle_is_named_by_number_only_where_it_keeps_its_number() {
    let message = |options: &[&str]| print(options, 0, &format!("{EMPTY}\n{PUZZLE}\n")).0.err;
    assert!(message(&[]).contains("puzzle 1 has no answer"));
    let of_book = message(&["--book"]);
    assert!(of_book.contains("line 1: ") && !of_book.contains("puzzle 1"), "{of_book}");
}
