//! Sukaku: a character for each candidate of each cell.

use crate::board::{Alphabet, Digit, DigitSet, Shape};
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::options::Options;
use crate::format::read::cells::{self, Content};
use crate::format::read::symbols::{self, characters};
use crate::format::record::Record;

/// The side of a Sukaku of `count` characters.
pub fn side_of(count: usize, options: &Options) -> Option<usize> {
    let fits = |&side: &usize| side.pow(3) == count && Shape::with_side(side).is_ok();
    (4..=Shape::MAX_SIDE).find(fits).filter(|&side| options.allows(side))
}

/// Reads a Sukaku, in which a lone candidate is a filled cell.
pub fn read<'t>(text: &'t str, shape: Shape, options: &Options) -> Result<Record, Fault<'t>> {
    let (sets, alphabet) = sets(text, shape, options)?;
    let content = |set: DigitSet| set.single().map_or(Content::Marks(set), Content::Clue);
    let contents: Vec<_> = sets.into_iter().map(content).collect();
    Ok(Record::written_in(alphabet, cells::position(shape, &contents, false)?))
}

/// The candidates of each cell.
pub fn sets<'t>(
    text: &'t str,
    shape: Shape,
    options: &Options,
) -> Result<(Vec<DigitSet>, Alphabet), Fault<'t>> {
    let (found, expected) = (text.chars().count(), shape.cell_count() * shape.side());
    if found != expected {
        let found = format!("{found} candidate characters");
        let kind = ReadErrorKind::Unexpected { found, expected: expected.to_string() };
        return Err(kind.into());
    }
    let spots: Vec<_> = characters(text).collect();
    let alphabet = symbols::choose_alphabet(&spots, shape, false, options)?;
    let set = |spots: &[&'t str]| {
        spots.iter().zip(shape.digits()).try_fold(DigitSet::EMPTY, |set, (&spot, digit)| {
            match Digit::new(symbols::value(spot, shape, &alphabet)?) {
                None => Ok(set),
                Some(found) if found == digit => Ok(set | digit.into()),
                Some(_) => {
                    let symbol = alphabet.cell(digit.get());
                    Err(Fault::unexpected(spot, format!("{symbol} or a blank in this place")))
                }
            }
        })
    };
    Ok((spots.chunks(shape.side()).map(set).collect::<Result<_, _>>()?, alphabet))
}
