//! The symbols that stand for digits.

use std::fmt;
use std::str::FromStr;

use super::{Digit, Shape, Symbols};
use crate::names::UnknownName;

/// How digits are written. The named alphabets are for boards larger than 9x9, and smaller ones
/// use `1` to `9` in any of them.
///
/// Their letters are read in either case and written in upper case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alphabet {
    /// `1` to `9`, then `A` to `P`.
    #[default]
    Standard,
    /// `0` to `9`, then `A` to `O`. Here `0` is a symbol, not a blank.
    Hex,
    /// `A` to `Y`.
    Letters,
    /// The numbers `1` to `25`, with spaces between cells.
    Numbers,
    /// Characters of your own, on a board that has as many digits. Any other has the standard ones.
    Symbols(Symbols),
}

impl Alphabet {
    /// Every named alphabet, in order.
    pub const ALL: &'static [Self] = &[Self::Standard, Self::Hex, Self::Letters, Self::Numbers];

    /// One character a value, the blank first.
    pub(crate) const STANDARD_SYMBOLS: &'static [u8; 26] = b".123456789ABCDEFGHIJKLMNOP";

    /// The kebab-case name, which `Display` writes and `FromStr` reads. Symbols of your own are
    /// written and read as their tags instead: `symbols=WORD word=r2c1-r2c4`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Hex => "hex",
            Self::Letters => "letters",
            Self::Numbers => "numbers",
            Self::Symbols(_) => "symbols",
        }
    }

    /// How `digit` is written on a board of `shape`.
    pub fn symbol(self, shape: Shape, digit: Digit) -> impl fmt::Display + use<> {
        self.on(shape).cell(digit.get())
    }

    /// The symbols, if they are your own.
    #[inline]
    pub const fn symbols(&self) -> Option<&Symbols> {
        if let Self::Symbols(symbols) = self { Some(symbols) } else { None }
    }

    /// The alphabet that is really used on a board of `shape`.
    #[inline]
    pub(crate) const fn on(self, shape: Shape) -> Self {
        match &self {
            Self::Symbols(symbols) if symbols.characters().len() == shape.side() => self,
            Self::Symbols(_) => Self::Standard,
            _ if shape.side() <= 9 => Self::Standard,
            _ => self,
        }
    }

    /// The one character of `value`, or a dot for 0. Numbers borrow the standard ones.
    pub(crate) fn character(&self, value: u8) -> char {
        let (value, of) = (usize::from(value), |all: &[u8; 26], at: usize| char::from(all[at]));
        match self {
            Self::Symbols(own) if (1..=own.characters().len()).contains(&value) => {
                own.characters()[value - 1]
            }
            Self::Hex => of(b".0123456789ABCDEFGHIJKLMNO", value),
            Self::Letters => of(b".ABCDEFGHIJKLMNOPQRSTUVWXY", value),
            _ => of(Self::STANDARD_SYMBOLS, value),
        }
    }

    /// The width of the widest symbol.
    pub(crate) const fn width(&self) -> usize {
        if matches!(self, Self::Numbers) { 2 } else { 1 }
    }

    /// The text of a cell that holds `value`, or a dot for 0. It obeys width and alignment.
    pub(crate) fn cell(&self, value: u8) -> impl fmt::Display + use<> {
        let (is_number, character) = (matches!(self, Self::Numbers), self.character(value));
        fmt::from_fn(move |f| match is_number && value != 0 {
            true => fmt::Display::fmt(&value, f),
            false => fmt::Display::fmt(&character, f),
        })
    }
}

impl From<Symbols> for Alphabet {
    fn from(symbols: Symbols) -> Self {
        Self::Symbols(symbols)
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Symbols(symbols) = self else { return f.pad(self.name()) };
        write!(f, "symbols={symbols}")?;
        symbols.word_ends().map_or(Ok(()), |ends| write!(f, " word={ends}"))
    }
}

impl FromStr for Alphabet {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let tags = || {
            let tags = text.strip_prefix("symbols=")?;
            let (symbols, word) = tags.split_once(" word=").unzip();
            Symbols::of_tags(symbols.unwrap_or(tags), word).ok().map(Self::Symbols)
        };
        let all = Self::ALL.iter().copied();
        all.clone().find(|it| it.name().eq_ignore_ascii_case(text)).or_else(tags).ok_or_else(|| {
            let expected = all.map(Self::name).collect();
            UnknownName { kind: "alphabet", found: text.to_owned(), expected }
        })
    }
}
