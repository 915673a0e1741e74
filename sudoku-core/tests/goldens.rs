//! Seeds give the same puzzles on every CPU, word size and back end.
//!
//! The table pins this version's puzzles, so it changes when the generator does. The Python and
//! JavaScript packages are checked against it too.

use sudoku_core::{Backend, Generator, Level, Shape, Variant};

#[test]
fn seeds_give_the_pinned_puzzles() {
    let rows: Vec<_> =
        include_str!("goldens.txt").lines().filter(|it| !it.starts_with('#')).collect();
    assert!(rows.len() >= 10);
    for row in rows {
        let fields: Vec<_> = row.splitn(6, ' ').collect();
        let [seed, index, size, level, variant, line] = fields[..] else {
            panic!("six fields in {row}");
        };
        let generator = Generator::new(seed.parse().unwrap())
            .shape(size.parse::<Shape>().unwrap())
            .rules((variant != "classic").then(|| variant.parse::<Variant>().unwrap()))
            .difficulty(level.parse::<Level>().unwrap());
        for backend in Backend::available() {
            let made = generator.clone().backend(backend).generate_at(index.parse().unwrap());
            assert_eq!(made.unwrap().to_string(), line, "{backend}: {row}");
        }
    }
}
