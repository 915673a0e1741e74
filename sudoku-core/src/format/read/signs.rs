//! Signs of rules that cannot be read, so that a variant is never taken for a classic puzzle.

use super::maps::is_packed_region_map;
use super::rule_names::{Naming, name_words, naming};
use super::token::{AROUND, words};
use crate::format::error::ReadErrorKind;
use crate::format::fault::{Fault, quote};

/// Fields that state the rules, unless they have only the words of [`CLASSIC`].
const STATEMENTS: &[&str] =
    &["rule", "rules", "ruleset", "constraint", "constraints", "variant", "variants"];

/// The last word of the fields whose text may name a variant.
const KINDS: &[&str] = &["kind", "type", "mode", "puzzletype", "gametype", "sudokutype"];

#[rustfmt::skip]
const CLASSIC: &[&str] = &[
    "classic", "normal", "standard", "regular", "plain", "vanilla", "default", "none", "null",
    "false", "no", "0", "sudoku", "9x9", "rules", "apply", "row", "rows", "column", "columns",
    "box", "boxes",
];

/// Something beside a puzzle that shows it to be a variant.
pub struct Sign<'t> {
    pub fault: Fault<'t>,
    /// It only names or describes rules, and has no data of its own.
    pub is_label: bool,
}

/// Refuses the first of `signs`. If the puzzle `has_rules`, labels pass: they only name those.
pub fn check<'t>(
    signs: impl IntoIterator<Item = Sign<'t>>,
    has_rules: bool,
) -> Result<(), Fault<'t>> {
    let mut signs = signs.into_iter();
    signs.find(|sign| !(sign.is_label && has_rules)).map_or(Ok(()), |sign| Err(sign.fault))
}

/// The refusal of the rule `name`, which `culprit` shows.
pub fn refuse<'t>(culprit: &'t str, name: &str) -> Fault<'t> {
    Fault::at(culprit, ReadErrorKind::Variant { name: name.to_owned() })
}

/// The sign in the name of a page, of a kind or the like, if that is a variant's.
pub fn in_name(name: &str) -> Option<Sign<'_>> {
    let bare = name.trim_matches([' ', '"', '[', ']']);
    let is_variant = match naming(bare) {
        // A "minimum" puzzle is one with the fewest clues.
        Some(Naming::Everyday) => !bare.to_ascii_lowercase().starts_with("min"),
        Some(Naming::Whole | Naming::Part) => true,
        None => bare.eq_ignore_ascii_case("x"),
    };
    is_variant.then(|| Sign { fault: refuse(name, &quote(name)), is_label: true })
}

/// How a field's name bears on the rules. Whether it does change them depends on its text too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearing {
    /// It names a rule, as `cages` does.
    Rule(Naming),
    /// It is one of the [`STATEMENTS`].
    Statement,
    /// It ends in one of the [`KINDS`].
    Kind,
}

impl Bearing {
    pub fn of(name: &str) -> Option<Self> {
        let words = name_words(name);
        match words.last()? {
            // A symmetry may well be diagonal.
            _ if words.iter().any(|word| word.contains("symmetr")) => None,
            _ if STATEMENTS.contains(&&*words.concat()) => Some(Self::Statement),
            last if KINDS.contains(&&**last) => Some(Self::Kind),
            _ => naming(name).map(Self::Rule),
        }
    }

    /// The sign in the field `name`, if its `text` changes the rules.
    pub fn sign<'t>(self, name: &str, text: &'t str) -> Option<Sign<'t>> {
        let is_data = is_data(text.trim());
        let called = match self {
            Self::Kind => return in_kind(text),
            _ if is_classic(text) => return None,
            Self::Rule(Naming::Everyday) if !is_data => return None,
            Self::Rule(Naming::Part) | Self::Statement if is_statistic(text.trim()) => return None,
            Self::Rule(_) => quote(name),
            Self::Statement => format!("{} in {}", quote(text), quote(name)),
        };
        let is_prose = self == Self::Statement && !text.starts_with(['[', '{']);
        Some(Sign { fault: refuse(text, &called), is_label: is_prose || !is_data })
    }
}

fn in_kind(text: &str) -> Option<Sign<'_>> {
    match text.split_once("ipuz.org/") {
        Some((_, kind)) if !kind.starts_with("sudoku") => {
            Some(Sign { fault: refuse(text, &quote(kind)), is_label: false })
        }
        Some((_, kind)) => words(kind, AROUND).find_map(in_name),
        None => in_name(text),
    }
}

/// Whether `text` is a number, and not the 1 that turns a rule on.
fn is_statistic(text: &str) -> bool {
    let is_number = |it: f64| it != 1.0 && (text.len() < 16 || it.fract() != 0.0);
    text.replace(',', ".").parse().is_ok_and(is_number)
}

/// Whether `text` may be a list of cells or totals.
fn is_data(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    match text.strip_prefix(['[', '{', '(']) {
        Some(inside) => digits > 0 || inside.is_empty() || inside.len() > 40,
        None => (digits >= 6 && !is_statistic(text)) || is_packed_region_map(text.as_bytes()),
    }
}

/// The sign in a field, if its name and text change the rules.
pub fn in_field<'t>(name: &str, text: &'t str) -> Option<Sign<'t>> {
    Bearing::of(name)?.sign(name, text)
}

/// The signs among the tags beside a puzzle, such as `variant=diagonal`.
pub fn in_note(text: &str) -> impl Iterator<Item = Sign<'_>> {
    text.split([' ', '\t', '&', '?']).filter_map(|word| {
        let (before, value) = word.split_once('=')?;
        in_field(words(before, AROUND).last()?, value)
    })
}

/// The sign in a line that sets a rule or heads its data: `cages = [`, `variant: killer`, `Cages:`.
pub fn in_setting(text: &str) -> Option<Sign<'_>> {
    let (name, value) = text.split_once([':', '='])?;
    let (word, value) = (name.split_whitespace().last()?, value.trim());
    let is_heading = value.is_empty() && word == name.trim() && word.ends_with(['s', 'S']);
    let is_list = value.starts_with(['[', '{', '(']);
    let is_list = is_list && (!is_classic(value) || !value.contains([']', '}', ')']));
    match Bearing::of(word)? {
        Bearing::Rule(Naming::Whole) if is_heading || is_list => {
            Some(Sign { fault: refuse(text, &quote(word)), is_label: false })
        }
        Bearing::Rule(Naming::Everyday) => None,
        bearing @ Bearing::Rule(_) if is_list || value.eq_ignore_ascii_case("true") => {
            bearing.sign(word, value)
        }
        Bearing::Statement if word.eq_ignore_ascii_case("variant") => in_name(value),
        _ => None,
    }
}

/// Refuses a second grid that is a map of regions.
pub fn check_second_grid(text: &str) -> Result<(), Fault<'_>> {
    match is_packed_region_map(text.as_bytes()) {
        true => Err(refuse(text, "a jigsaw's regions")),
        false => Ok(()),
    }
}

/// Whether `text` says no more than that the rules are the classic ones.
pub fn is_classic(text: &str) -> bool {
    let mut all = words(text, AROUND).map(|word| word.trim_end_matches('.'));
    all.all(|word| CLASSIC.iter().any(|it| it.eq_ignore_ascii_case(word)))
}
