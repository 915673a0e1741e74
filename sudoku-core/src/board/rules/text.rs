//! The text of rules: `anti-knight,cage:15:r1c1r1c2`. docs/variants.md has the grammar.

use std::fmt::{self, Display, Write};

use super::definition::Definition;
use super::kinds::lines::LineKind;
use super::relation::Lifting;
use super::rule::Rule;
use super::set::Rules;
use crate::board::{Alphabet, Digit, Shape};

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.as_slice();
        while let Some(rule) = rest.first() {
            let both = rest.starts_with(&[Rule::FallingDiagonal, Rule::RisingDiagonal]);
            rest = &rest[1 + usize::from(both)..];
            if both { f.write_str("diagonal") } else { rule.fmt(f) }?;
            f.write_str(if rest.is_empty() { "" } else { "," })?;
        }
        Ok(())
    }
}

impl Display for Rule {
    /// The name, then numbers and digits, then cells, then words.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Definition { name, number, .. } = self.definition(Shape::CLASSIC);
        f.write_str(name)?;
        number.iter().try_for_each(|number| write!(f, ":{number}"))?;
        match self {
            Self::Jigsaw { regions } => write_symbols(f, regions.iter().copied())?,
            Self::Line { kind: LineKind::Groups(groups), .. } => {
                groups.iter().try_for_each(|it| write_symbols(f, it.iter().map(Digit::get)))?;
            }
            Self::Quadruple { digits, .. } => write_symbols(f, digits.iter().map(|it| it.get()))?,
            Self::OneOf { digits, .. } => write_symbols(f, digits.iter().map(Digit::get))?,
            _ => {}
        }
        for cells in self.listed().into_iter().filter(|cells| !cells.is_empty()) {
            f.write_char(':')?;
            cells.iter().try_for_each(|cell| write!(f, "{cell}"))?;
        }
        match self {
            Self::Negative { lifted_by: Lifting::SameKind, .. } => f.write_str(":unless-marked"),
            Self::Negative { lifted_by: Lifting::Kropki, .. } => f.write_str(":unless-dotted"),
            Self::LittleKiller { direction, .. } => write!(f, ":{direction}"),
            Self::Outside { edge, index, .. } => write!(f, ":{edge}:{}", usize::from(*index) + 1),
            _ => Ok(()),
        }
    }
}

fn write_symbols(f: &mut fmt::Formatter<'_>, mut values: impl Iterator<Item = u8>) -> fmt::Result {
    let symbols = Alphabet::Standard.characters();
    f.write_char(':')?;
    values
        .try_for_each(|it| f.write_char(symbols.get(usize::from(it)).map_or('?', |&it| it.into())))
}
