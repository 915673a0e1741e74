//! The reading depends on the bytes alone, however they are cut into reads.

use std::fs;
use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::select;
use sudoku_core::{Board, Reader};

use crate::properties::config;
use crate::{OTHER, PUZZLE, outcomes, rows};

/// A pipe whose writer pauses after each of `lengths` in turn. A length of 0 is a whole line.
struct Pipe<'a> {
    rest: &'a [u8],
    lengths: std::iter::Cycle<std::slice::Iter<'a, usize>>,
}

impl<'a> Pipe<'a> {
    fn new(rest: &'a [u8], lengths: &'a [usize]) -> Self {
        Self { rest, lengths: lengths.iter().cycle() }
    }
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let line =
            || self.rest.split_inclusive(|&byte| byte == b'\n').next().map_or(0, <[u8]>::len);
        let length = self.lengths.next().copied().filter(|&it| it > 0).unwrap_or_else(line);
        let length = length.min(buffer.len());
        self.rest.read(&mut buffer[..length])
    }
}

/// Every sample file, and texts whose later lines change the meaning of the earlier.
fn samples() -> Vec<Vec<u8>> {
    let folders = ["samples", "reported"].map(|folder| {
        fs::read_dir(format!("{}/tests/format/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    });
    let mut paths = Vec::from_iter(folders.into_iter().flatten().map(|it| it.unwrap().path()));
    paths.sort();
    let grid = |puzzle| rows(puzzle, |_, row| row.to_owned());
    let texts = [
        (grid(PUZZLE) + &grid(OTHER)).repeat(6),
        grid(PUZZLE) + "rules=diagonal\n",
        grid(PUZZLE) + &OTHER[..9],
        format!("{:#}\nrules=anti-king\n\n", PUZZLE.parse::<Board>().unwrap()).repeat(5),
        "..1.............\n".to_owned() + &"..G...9.........\n".repeat(15),
        "..4.3......2.1..\n".repeat(20),
    ];
    let files = paths.iter().map(|path| fs::read(path).unwrap());
    let image = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec();
    files.chain(texts.map(String::into_bytes)).chain([image]).collect()
}

fn everything(source: impl Read) -> String {
    let mut reader = Reader::new(source);
    let items = Vec::from_iter(reader.by_ref());
    format!("{items:#?} {:?}", reader.take_warnings())
}

#[test]
fn each_sample_reads_the_same_by_lines_and_by_bytes() {
    for bytes in samples() {
        for lengths in [[0], [1]] {
            assert_eq!(everything(Pipe::new(&bytes, &lengths)), everything(&bytes[..]));
        }
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn any_samples_read_the_same_with_any_pauses(
        samples in prop::collection::vec(select(samples()), 1..3),
        lengths in prop::collection::vec(prop_oneof![Just(0), 1..8usize, 1..400usize], 1..12),
    ) {
        let bytes = samples.concat();
        prop_assert_eq!(everything(Pipe::new(&bytes, &lengths)), everything(&bytes[..]));
    }
}

#[test]
fn grids_that_touch_are_never_mixed() {
    let text = [PUZZLE, OTHER].map(|it| rows(it, |_, row| row.to_owned())).concat().repeat(40);
    for lines in 1..20 {
        let read = outcomes(Reader::new(Pipe::new(text.as_bytes(), &[10 * lines])));
        assert_eq!(read, [PUZZLE, OTHER].repeat(40));
    }
}
