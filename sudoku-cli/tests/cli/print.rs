//! What can be checked without a PDF reader. The pages themselves are read in `browser-tests`.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::support::*;

fn print(folder: &TempDir, arguments: &str, input: &str) -> Run {
    run(command(&format!("print {arguments}")).current_dir(folder), input)
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

fn page_count(pdf: &[u8]) -> usize {
    pdf.windows(12).filter(|it| it == b"/Type /Page\n").count()
}

#[test]
fn the_options_set_the_number_of_pages() {
    let (folder, input) = (tempdir().unwrap(), format!("{PUZZLE}\n").repeat(13));
    for (options, pages) in
        [("", 4 + 2), ("--per-page 1", 13 + 2), ("--per-page 2", 7 + 2), ("--per-page 6", 3 + 2)]
    {
        let run = print(&folder, &format!("-o book.pdf {options}"), &input);
        assert_eq!((run.code, &*run.out, &*run.err), (0, "", ""));
        assert_eq!(page_count(&read(&folder, "book.pdf")), pages, "{options}");
    }
    print(&folder, "-o book.pdf --no-answers", &input);
    assert_eq!(page_count(&read(&folder, "book.pdf")), 4);
}

#[test]
fn a_bad_record_sets_the_exit_status_and_the_book_is_still_written() {
    let folder = tempdir().unwrap();
    let run = print(&folder, "-o book.pdf", &format!("{SOLUTION}\n{}\n{EMPTY}\n", &PUZZLE[1..]));
    assert!(run.code == 2 && run.err.contains("line 2") && run.err.contains("line 3"), "{run:?}");
    assert_eq!(page_count(&read(&folder, "book.pdf")), 2);
    assert_eq!(print(&folder, "-o book.pdf", UNSOLVABLE).code, 1);
}

#[test]
fn text_that_is_too_small_and_words_that_are_misspelt_get_warnings() {
    let folder = tempdir().unwrap();
    let run = print(&folder, "-o book.pdf --paper 4x6 --per-page 12", PUZZLE);
    assert!(run.code == 0 && run.err.contains("printers ask for 7"), "{run:?}");
    fs::write(folder.path().join("words.json"), r#"{"words": {"Answer": "Odpowiedzi"}}"#).unwrap();
    let run = print(&folder, "-o book.pdf --settings words.json", PUZZLE);
    assert!(run.code == 0 && run.err.contains("\"Answer\" is not among"), "{run:?}");
}

#[test]
fn each_png_has_ink_in_the_cells_of_its_own_digits() {
    let folder = tempdir().unwrap();
    let inked = |name: &str| {
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(read(&folder, name))).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 912);
        let across = |cell: usize| {
            (20..76).map(move |x| 3 * ((72 + cell / 9 * 96) * 912 + 24 + cell % 9 * 96 + x))
        };
        (0..81).map(|cell| across(cell).any(|at| pixels[at] < 128)).collect::<Vec<_>>()
    };
    assert_eq!(print(&folder, "-o day-{n}.png", &format!("{PUZZLE}\n{SOLUTION}\n")).code, 0);
    assert_eq!(inked("day-1.png"), PUZZLE.bytes().map(|it| it != b'.').collect::<Vec<_>>());
    assert_eq!(inked("day-2.png"), [true; 81]);

    let svg = print(&folder, "-o - --answer", PUZZLE).out;
    let counts = ["\"bold\"", "\"normal\""].map(|weight| svg.matches(weight).count());
    assert_eq!(counts, [81 - PUZZLE.matches('.').count(), PUZZLE.matches('.').count()]);
}

#[test]
fn a_bad_record_gets_no_picture_and_its_neighbours_do() {
    let folder = tempdir().unwrap();
    let records = [(CONFLICT, 1), (UNSOLVABLE, 1), (EMPTY, 1), (&PUZZLE[1..], 2), ("!gave-up", 3)];
    for (ending, options) in [("png", ""), ("svg", ""), ("svg", "--answer"), ("svg", "--title A")] {
        let [first, second] = [1, 2].map(|it| folder.path().join(format!("day-{it}.{ending}")));
        for (record, code) in records {
            fs::write(&first, "good").unwrap();
            let arguments = format!("-o day-{{n}}.{ending} {options}");
            let run = print(&folder, &arguments, &format!("{record}\n{PUZZLE}\n"));
            assert!(run.code == code && run.err.contains("line 1"), "{run:?}");
            assert_eq!(fs::read(&first).unwrap(), b"good", "{arguments} {record}");
            fs::remove_file(&second).expect("the good record has its picture");
        }
    }
    let piped = print(&folder, "-o -", EMPTY);
    assert!(
        piped.code == 1 && piped.out.is_empty() && piped.err.contains("no picture"),
        "{piped:?}"
    );
}

/// No machine paints 64 million pixels in this time, and one too slow to solve in it says the same.
#[test]
fn a_png_that_runs_out_of_time_is_not_written() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("large.json"), r#"{"pixels": 8000}"#).unwrap();
    fs::write(folder.path().join("old.png"), "good").unwrap();
    let run = print(&folder, "-o old.png --settings large.json --timeout 0.01", SOLUTION);
    assert!(run.code == 3 && run.err.contains("time ran out; puzzle 1 has no picture"), "{run:?}");
    assert_eq!(read(&folder, "old.png"), b"good");
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let folder = tempdir().unwrap();
    for name in ["old.pdf", "old.svg", "old.png"] {
        fs::write(folder.path().join(name), "good").unwrap();
    }
    let two = format!("{PUZZLE}\n{PUZZLE}\n");
    let too_many = two.repeat(10_001);
    let cases = [
        ("-o old.pdf", "", "not written"),
        ("-o old.pdf", &PUZZLE[1..], "not written"),
        ("-o old.pdf - missing.txt", PUZZLE, "missing.txt"),
        ("-o old.pdf --title 数独", PUZZLE, "has no '数'"),
        ("-o old.svg", &two, "one puzzle"),
        ("-o old.svg --paper a4", PUZZLE, "no pages"),
        ("-o old.gif", PUZZLE, ".pdf, .svg or .png"),
        ("-o old.png --title 数独", PUZZLE, "has no '数'"),
        ("-o old.pdf --caption title", &format!("title,puzzle\n数,{PUZZLE}"), "has no '数'"),
        ("-o old.pdf --caption title", PUZZLE, "no record has"),
        ("-o old.pdf --font old.svg", PUZZLE, "no TrueType or OpenType font"),
        ("-o old.pdf --settings old.svg", PUZZLE, "--settings old.svg"),
        ("-o old.pdf --paper 148x210", PUZZLE, "end with mm"),
        ("-o old.pdf", &too_many, "limit of 20000"),
        ("-o missing/new.pdf", PUZZLE, "no such folder"),
    ];
    for (arguments, input, reason) in cases {
        let run = print(&folder, arguments, input);
        assert!(run.code == 2 && run.err.contains(reason), "{arguments}: {run:?}");
        let files = fs::read_dir(&folder).unwrap().map(|it| fs::read(it.unwrap().path()).unwrap());
        assert_eq!(files.collect::<Vec<_>>(), [b"good"; 3], "{arguments}");
    }
}

#[test]
fn an_input_is_never_overwritten_under_any_name() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("mine.svg");
    fs::write(&path, PUZZLE).unwrap();
    fs::hard_link(&path, folder.path().join("link.txt")).unwrap();
    for input in ["mine.svg", "./mine.svg", "link.txt", "-", ""] {
        let mut print = command(&format!("print -o mine.svg {input}"));
        let output = print.current_dir(&folder).stdin(fs::File::open(&path).unwrap()).output();
        let output = output.unwrap();
        let is_explained = String::from_utf8_lossy(&output.stderr).contains("both an input");
        assert!(output.status.code() == Some(2) && is_explained, "{input}: {output:?}");
        assert_eq!(read(&folder, "mine.svg"), PUZZLE.as_bytes());
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old.pdf"), "good").unwrap();
    // No file may grow past one block.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" print -o old.pdf "$1""#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_sudoku"), PUZZLE]).current_dir(&folder);
    let output = shell.output().unwrap();
    assert!(output.stderr.starts_with(b"sudoku: cannot write old.pdf"), "{output:?}");
    assert_eq!((output.status.code(), read(&folder, "old.pdf")), (Some(2), b"good".to_vec()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_link_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let real = folder.path().join("real.pdf");
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&real, folder.path().join("link.pdf")).unwrap();
    assert_eq!(print(&folder, "-o link.pdf", PUZZLE).code, 0);
    assert!(read(&folder, "real.pdf").starts_with(b"%PDF-"));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn an_svg_has_each_digit_in_its_cell_and_its_title_as_text() {
    let folder = tempdir().unwrap();
    assert_eq!(print(&folder, "-o one.svg", PUZZLE).code, 0);
    let mut drawn = [b'.'; 81];
    let svg = String::from_utf8(read(&folder, "one.svg")).unwrap();
    for element in svg.lines().filter_map(|line| line.strip_suffix("</text>")) {
        let parts: Vec<_> = element.split('"').collect();
        let [column, row] = [1, 3].map(|at| (parts[at].parse::<f32>().unwrap() - 12.0) / 48.0);
        drawn[row as usize * 9 + column as usize] = element.bytes().last().unwrap();
    }
    assert_eq!(str::from_utf8(&drawn).unwrap(), PUZZLE);

    print(&folder, "-o one.svg --title <b>&数独", PUZZLE);
    let svg = String::from_utf8(read(&folder, "one.svg")).unwrap();
    assert!(svg.contains(">&lt;b&gt;&amp;数独</text>") && !svg.contains("<b>"), "{svg}");
}
