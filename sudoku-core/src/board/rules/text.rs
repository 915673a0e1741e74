//! The text of rules: `anti-knight,cage:15:r1c1r1c2`. docs/variants.md has the grammar.

use std::fmt::{self, Display, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::definition::Definition;
use super::kinds::lines::LineKind;
use super::kinds::sets::SetKind;
use super::own::Span;
use super::relation::Lifting;
use super::rule::Rule;
use super::set::Rules;
use crate::board::{Alphabet, Digit, Shape};

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, &Vec::from_iter(self))
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_together(f, &[self])
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, rules: &[&Rule]) -> fmt::Result {
    let go_together = |&a: &&Rule, &b: &&Rule| match (a, b) {
        (Rule::FallingDiagonal, Rule::RisingDiagonal) => true,
        (Rule::Own { .. }, _) => a.words() == b.words(),
        _ => a.asks_the_same_as(b),
    };
    for (at, together) in rules.chunk_by(go_together).enumerate() {
        f.write_str(if at == 0 { "" } else { "," })?;
        write_together(f, together)?;
    }
    Ok(())
}

/// Rules that share one text: the name, then numbers and digits, then cells, then words.
fn write_together(f: &mut fmt::Formatter<'_>, rules: &[&Rule]) -> fmt::Result {
    if let [Rule::FallingDiagonal, _] = rules {
        return f.write_str("diagonal");
    }
    let Definition { name, number, .. } = rules[0].definition(Shape::CLASSIC);
    f.write_str(name)?;
    number.iter().try_for_each(|number| write!(f, ":{number}"))?;
    match rules[0] {
        Rule::Jigsaw { regions } => write!(f, ":{}", symbols(regions.iter().copied()))?,
        Rule::Grids { corners } if name == "grids" => {
            write!(f, ":{}", String::from_iter(corners.iter().map(|it| it.to_string())))?;
        }
        Rule::Line { kind: LineKind::Groups(groups), .. } => {
            groups.iter().try_for_each(|&digits| write_digits(f, digits))?;
        }
        Rule::Quadruple { digits, .. }
        | Rule::Set {
            kind: SetKind::Contains(digits) | SetKind::ContainsExactly(digits), ..
        } => {
            write_digits(f, digits.iter().copied())?;
        }
        Rule::OneOf { digits, .. } => write_digits(f, *digits)?,
        Rule::Table { table, .. } => write!(f, ":{table}")?,
        Rule::Pattern { automaton, .. } => write!(f, ":{automaton}")?,
        Rule::AnyOf { alternatives } => {
            alternatives.iter().try_for_each(|it| write!(f, ":({it})"))?
        }
        Rule::Own { name, sentence, .. } => {
            let words = [name, sentence].into_iter().filter(|it| !it.is_empty());
            words.into_iter().try_for_each(|it| write!(f, ":{}", escaped(it)))?;
            f.write_str(":(")?;
            write_list(f, &Vec::from_iter(rules.iter().flat_map(|rule| rule.inner())))?;
            f.write_char(')')?;
        }
        _ => {}
    }
    for cells in rules.iter().flat_map(|rule| rule.listed()) {
        f.write_char(':')?;
        cells.iter().try_for_each(|cell| write!(f, "{cell}"))?;
    }
    match rules[0] {
        Rule::Negative { lifted_by: Lifting::SameKind, .. } => f.write_str(":unless-marked"),
        Rule::Negative { lifted_by: Lifting::Kropki, .. } => f.write_str(":unless-dotted"),
        Rule::LittleKiller { direction, .. } => write!(f, ":{direction}"),
        Rule::Outside { edge, index, .. } => write!(f, ":{edge}:{}", usize::from(*index) + 1),
        Rule::Set { kind: SetKind::ContainsExactly(_), .. } => f.write_str(":exactly"),
        Rule::Table { span, .. } if *span != Span::All => write!(f, ":{span}"),
        _ => Ok(()),
    }
}

fn write_digits(
    f: &mut fmt::Formatter<'_>,
    digits: impl IntoIterator<Item = Digit>,
) -> fmt::Result {
    write!(f, ":{}", symbols(digits.into_iter().map(Digit::get)))
}

pub(super) fn symbols(values: impl Iterator<Item = u8>) -> String {
    values
        .map(|it| Alphabet::STANDARD_SYMBOLS.get(usize::from(it)).map_or('?', |&it| it.into()))
        .collect()
}

/// A name or a sentence as one field: `_` for a space, and `%` escapes as in a web address.
pub(crate) fn escaped(words: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ').remove(b'.').remove(b'-');
    utf8_percent_encode(words, ESCAPED).to_string().replace(' ', "_")
}
