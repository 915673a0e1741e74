//! Telling a variant whose rules cannot be read, so that it is never taken for a classic puzzle.

use super::token::{AROUND, words};
use crate::format::error::ReadErrorKind;
use crate::format::fault::{Fault, quote};

/// Names that can only be a rule's, in lower case and without gaps.
#[rustfmt::skip]
const RULES: &[&str] = &[
    "killer", "cage", "jigsaw", "irregular", "nonomino", "squiggl", "diagonal", "sudokux",
    "xsudoku", "isx", "windoku", "windowsudoku", "hyper", "extraregion", "disjoint", "coloursudoku",
    "colorsudoku", "asterisk", "girandola", "argyle", "centerdot", "centredot", "antiknight",
    "antiking", "antiqueen", "knightsmove", "kingsmove", "consecutive", "thermo", "arrow", "kropki",
    "sandwich", "palindrome", "renban", "whisper", "betweenline", "regionsum", "entropic", "zipper",
    "modularline", "nabner", "lockout", "quadruple", "xsum", "skyscraper", "indexer", "oddeven",
    "evenodd", "greaterthan", "inequalit", "comparison", "givenpencilmark", "samurai", "kenken",
    "kendoku", "calcudoku", "futoshiki", "str8ts", "latinsquare",
];

/// Names that are a rule's when they hold a list, and otherwise may be a statistic's.
#[rustfmt::skip]
const LIST_RULES: &[&str] = &[
    "region", "regions", "regionmap", "areas", "sums", "dots", "difference", "ratio", "xv",
    "negative", "odd", "even", "minimum", "maximum", "clone", "windows",
];

/// Fields that state the rules, unless they have only the words of [`CLASSIC`].
const STATEMENTS: &[&str] = &["rules", "ruleset", "constraints", "variant", "variants"];

/// Fields whose text may name a variant.
const KINDS: &[&str] = &["kind", "type", "mode", "puzzletype", "gametype", "sudokutype"];

#[rustfmt::skip]
const CLASSIC: &[&str] = &[
    "classic", "normal", "standard", "regular", "plain", "vanilla", "default", "none", "null",
    "false", "no", "0", "sudoku", "9x9", "rules", "apply", "row", "rows", "column", "columns",
    "box", "boxes",
];

/// The refusal of the rule `name`, which `culprit` shows.
pub fn refuse<'t>(culprit: &'t str, name: &str) -> Fault<'t> {
    Fault::at(culprit, ReadErrorKind::Variant { name: name.to_owned() })
}

/// Refuses a page, a kind or the like whose name is a variant's.
pub fn check_name(name: &str) -> Result<(), Fault<'_>> {
    let bare = squeezed(name);
    let is_rule = name == "X" || RULES.iter().any(|rule| bare.contains(rule));
    if is_rule { Err(refuse(name, &quote(name))) } else { Ok(()) }
}

/// What a field's name says of the rules. Its text then has to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearing {
    Rule,
    RuleIfList,
    Statement,
    Kind,
}

impl Bearing {
    pub fn of(name: &str) -> Option<Self> {
        const PREFIXES: [&str; 12] = [
            "", "is", "has", "use", "non", "anti", "main", "little", "slow", "double", "row",
            "column",
        ];
        let name = squeezed(name);
        let mut stems = PREFIXES.iter().filter_map(|prefix| name.strip_prefix(prefix));
        match &*name {
            name if STATEMENTS.contains(&name) => Some(Self::Statement),
            name if KINDS.contains(&name) => Some(Self::Kind),
            name if LIST_RULES.contains(&name) => Some(Self::RuleIfList),
            name if name.contains("symmetr") || name.starts_with("hyperl") => None,
            _ => {
                stems.any(|it| RULES.iter().any(|rule| it.starts_with(rule))).then_some(Self::Rule)
            }
        }
    }

    /// Refuses the field if its `text` changes the rules.
    pub fn check<'t>(self, name: &str, text: &'t str) -> Result<(), Fault<'t>> {
        match self {
            Self::Kind => match text.split_once("ipuz.org/") {
                Some((_, kind)) if !kind.starts_with("sudoku") => Err(refuse(text, &quote(kind))),
                Some((_, kind)) => words(kind, AROUND).try_for_each(check_name),
                None => check_name(text),
            },
            Self::RuleIfList if !text.starts_with(['[', '{']) && text.len() < 16 => Ok(()),
            Self::RuleIfList if text.parse::<f64>().is_ok_and(|it| it.fract() != 0.0) => Ok(()),
            _ if is_classic(text) => Ok(()),
            Self::Statement => Err(refuse(text, &format!("{} in {}", quote(text), quote(name)))),
            Self::Rule | Self::RuleIfList => Err(refuse(text, &quote(name))),
        }
    }
}

/// Refuses a field whose name and text change the rules.
pub fn check_field<'t>(name: &str, text: &'t str) -> Result<(), Fault<'t>> {
    Bearing::of(name).map_or(Ok(()), |bearing| bearing.check(name, text))
}

/// Refuses the text beside a puzzle if it has a tag such as `rules=diagonal`.
pub fn check_note(text: &str) -> Result<(), Fault<'_>> {
    for word in text.split([' ', '\t', '&', '?']) {
        if let Some((before, value)) = word.split_once('=')
            && let Some(name) = words(before, AROUND).last()
        {
            check_field(name, value)?;
        }
    }
    Ok(())
}

/// Refuses a line of a program or of YAML that sets a rule: `cages = [`, or `variant: killer`.
pub fn check_setting(text: &str) -> Result<(), Fault<'_>> {
    let Some((name, value)) = text.split_once([':', '=']) else { return Ok(()) };
    let (name, value) = (name.split_whitespace().last().unwrap_or_default(), value.trim());
    let is_data = value.starts_with(['[', '{', '(']) || value.eq_ignore_ascii_case("true");
    match Bearing::of(name) {
        Some(Bearing::Rule) if is_data => Bearing::Rule.check(name, value),
        Some(Bearing::Statement) if name == "variant" => check_name(value),
        _ => Ok(()),
    }
}

/// Refuses a second grid that is a map of regions.
pub fn check_second_grid(text: &str) -> Result<(), Fault<'_>> {
    if is_region_map(text.as_bytes()) { Err(refuse(text, "a jigsaw's regions")) } else { Ok(()) }
}

/// Whether each of `labels` comes as often as a row is long, and mostly beside itself.
#[inline]
pub fn is_region_map(labels: &[u8]) -> bool {
    let side = || labels.len().isqrt();
    let beside_itself =
        || labels.iter().zip(&labels[1..]).map(|(a, b)| u32::from(a == b)).sum::<u32>();
    let is_even = |label| labels.iter().filter(|&other| other == label).count() == side();
    (4 * 4..26 * 26).contains(&labels.len())
        && 4 * beside_itself() > labels.len() as u32
        && labels.iter().all(is_even)
}

/// Whether `text` says no more than that the rules are the classic ones.
pub fn is_classic(text: &str) -> bool {
    let mut all = words(text, AROUND).map(|word| word.trim_end_matches('.'));
    all.all(|word| CLASSIC.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

fn squeezed(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}
