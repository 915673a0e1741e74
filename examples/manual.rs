//! Runs the Rust snippets of the README and the manual as doctests.
#![cfg(doctest)]

macro_rules! pages {
    ($($name:ident: $path:literal,)+) => {$(
        #[doc = include_str!($path)]
        mod $name {}
    )+};
}

pages! {
    readme: "../README.md",
    crate_readme: "../sudoku-core/README.md",
    difficulty: "../docs/difficulty.md",
    formats: "../docs/formats.md",
    generating: "../docs/generating.md",
    languages: "../docs/languages.md",
    library: "../docs/library.md",
    overlapping: "../docs/overlapping.md",
    own_rules: "../docs/own-rules.md",
    players: "../docs/players.md",
    solvers: "../docs/solvers.md",
    techniques: "../docs/techniques.md",
    variants: "../docs/variants.md",
}
