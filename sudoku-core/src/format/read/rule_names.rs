//! Finding the name of a rule among the words of a field's name or of a label.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::board::Rule;

/// What others call our rules, and rules that we lack. Ours come from their own table.
#[rustfmt::skip]
const OTHER_NAMES: &[&str] = &[
    "killer", "irregular", "nonomino", "squiggly", "sudokux", "xsudoku", "isx", "windowsudoku",
    "hyper", "disjoint", "coloursudoku", "colorsudoku", "asterisk", "girandola", "argyle",
    "centerdot", "centredot", "antiqueen", "knightsmove", "kingsmove", "consecutive", "thermometer",
    "kropki", "oddeven", "evenodd", "inequality", "inequalities", "givenpencilmark",
    "miracle", "kenken", "kendoku", "calcudoku", "futoshiki", "str8ts", "latinsquare", "region",
    "area", "dot", "negative", "window", "comparison", "indexing",
];

/// The names of rules that are ordinary words too, and so may head a column of statistics.
#[rustfmt::skip]
const EVERYDAY: &[&str] = &[
    "sum", "difference", "ratio", "odd", "even", "minimum", "maximum", "clone", "between", "groups",
    "modular", "oneof", "rowindex", "columnindex", "boxindex", "region", "area", "dot", "negative",
    "window", "comparison", "indexing", "hyper", "contains", "countdistinct", "valueindex",
    "twin", "butterfly", "windmill",
];

const PREFIXES: &[&str] =
    &["is", "has", "use", "num", "non", "anti", "main", "killer", "german", "dutch"];

#[rustfmt::skip]
const SUFFIXES: &[&str] = &[
    "s", "er", "line", "sum", "dot", "cell", "clue", "count", "map", "id", "sudoku", "constraint",
];

/// No name is longer, even with its prefixes and suffixes.
const LONGEST: usize = 40;

static NAMES: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    Rule::all_names()
        .chain(OTHER_NAMES.iter().copied())
        .map(|name| name_words(name).concat())
        .collect()
});

/// How a text names a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// It is a rule's name, such as `antiKnight` or `killer_cages`.
    Whole,
    /// It has one among other words.
    Part,
    /// It is a rule's name and an ordinary word too, such as `sums`.
    Everyday,
}

/// How `text` names a rule, if it does. Only whole words count, in any case.
pub fn naming(text: &str) -> Option<Naming> {
    let words = name_words(text);
    let is_distinct = |name: &str| !EVERYDAY.contains(&name);
    let mut phrases = (1..=3).flat_map(|length| words.windows(length)).map(<[_]>::concat);
    match rule_named(&words.concat()) {
        Some(name) if is_distinct(name) => Some(Naming::Whole),
        Some(_) => Some(Naming::Everyday),
        None => phrases.any(|it| rule_named(&it).is_some_and(is_distinct)).then_some(Naming::Part),
    }
}

/// The words of a text in any style, such as `camelCase` or `snake_case`, in lower case.
pub fn name_words(text: &str) -> Vec<String> {
    let parts = text.as_bytes().chunk_by(|a, b| {
        a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric()
            && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    });
    let words = parts.filter(|part| part[0].is_ascii_alphanumeric()).take(LONGEST);
    words.map(|word| String::from_utf8_lossy(word).to_ascii_lowercase()).collect()
}

/// The name that `phrase` is, perhaps with prefixes and suffixes.
fn rule_named(phrase: &str) -> Option<&'static str> {
    let fronts = std::iter::successors(Some(phrase).filter(|it| it.len() <= LONGEST), |rest| {
        PREFIXES.iter().find_map(|prefix| rest.strip_prefix(prefix))
    });
    let mut stems = fronts.flat_map(|front| {
        std::iter::successors(Some(front), |rest| {
            SUFFIXES.iter().find_map(|suffix| rest.strip_suffix(suffix))
        })
    });
    stems.find_map(|stem| NAMES.get(stem)).map(String::as_str)
}
