//! The reader takes a short cut through records that look alike. It must change no reading.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sudoku_core::Reader;

use crate::properties::config;
use crate::{OTHER, PUZZLE, SOLUTION, join, rows};

/// A header, and the text of one record.
fn layouts() -> Vec<(&'static str, String)> {
    let framed = format!("{:#}\n\n", PUZZLE.parse::<sudoku_core::Board>().unwrap());
    let mut layouts = vec![
        ("", format!("{PUZZLE},{SOLUTION}\n")),
        ("", format!("{PUZZLE} 7.2\r\n")),
        ("", rows(PUZZLE, |_, row| row.to_owned()) + "\n"),
        ("", rows(PUZZLE, |_, row| row.replace('.', "0"))),
        ("", rows(PUZZLE, |_, row| join(row, "0", ",")) + "\n"),
        ("", framed),
    ];
    if cfg!(feature = "csv") {
        layouts.extend([
            ("quizzes,solutions\r\n", format!("{},{SOLUTION}\r\n", PUZZLE.replace('.', "0"))),
            ("id;puzzle;rating;source\n", format!("17;{PUZZLE};2.5;\"The Daily 3\"\n")),
            ("record,status,puzzle,solution\n", format!("12,unique,{PUZZLE},{SOLUTION}\n")),
        ]);
    }
    if cfg!(feature = "json") {
        layouts.extend([
            ("", format!("{{\"id\": 17, \"puzzle\": \"{PUZZLE}\", \"by\": \"A setter\"}}\n")),
            ("", format!("{{\"record\":1,\"puzzle\":\"{PUZZLE}\",\"solution\":\"{SOLUTION}\"}}\n")),
        ]);
    }
    layouts
}

/// All that is read from `tail` after `copies` of a record, with lines counted from the tail.
fn read_after(header: &str, record: &str, copies: usize, tail: &[u8]) -> Vec<String> {
    let head = header.to_owned() + &record.repeat(copies);
    let (start, text) = (head.lines().count() as u64, [head.as_bytes(), tail].concat());
    let items = Reader::new(&text[..]).skip(copies - 1).map(|item| match item {
        Ok(record) => {
            let solution = record.solution().map(|it| it.map_err(|it| it.kind().to_string()));
            let meta: Vec<_> = record.meta().collect();
            let line = record.line().wrapping_sub(start);
            format!("{line} {solution:?} {meta:?} {:?}", record.clone().into_position())
        }
        Err(error) => {
            format!("{:?} {:?}", error.line().map(|it| it.wrapping_sub(start)), error.column())
        }
    });
    items.collect()
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn an_odd_record_reads_the_same_after_many_as_after_one(
        (header, record) in select(layouts()),
        cells in select(vec![OTHER, PUZZLE, SOLUTION, "123456789", "012345678"]),
        edits in prop::collection::vec(
            (any::<Index>(), 0..3usize, select(b"\0\xff0129.,;:+-| \t\r\n\"\\#{}aE".to_vec()), any::<bool>()),
            0..3,
        ),
    ) {
        let mut odd = record.replacen(&PUZZLE[..cells.len()], cells, 1).into_bytes();
        for (at, removed, byte, inserts) in edits {
            let at = at.index(odd.len());
            odd.splice(at..odd.len().min(at + removed), inserts.then_some(byte));
        }
        let tail = [odd, record.repeat(3).into_bytes()].concat();
        let [after_one, after_many] = [1, 9].map(|copies| read_after(header, &record, copies, &tail));
        prop_assert_eq!(after_one, after_many, "{}", String::from_utf8_lossy(&tail));
    }
}
