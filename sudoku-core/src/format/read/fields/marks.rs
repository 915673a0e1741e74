//! A field of pencil marks, in the forms that programs give them.

use crate::board::{DigitSet, Position, Shape};
use crate::format::fault::Fault;
use crate::format::options::Options;
use crate::format::read::line::{search, sukaku};
use crate::format::read::spelling;

/// Sets the marks that `text` gives, and says whether it gives any. If the field `is_sure` to be
/// marks, a list or a long text that does not read as such is an error.
pub fn add<'t>(
    position: &mut Position,
    text: &'t str,
    is_sure: bool,
    options: &Options,
) -> Result<bool, Fault<'t>> {
    let shape = position.shape();
    let marks = match text.as_bytes() {
        #[cfg(feature = "json")]
        [b'[' | b'{', ..] => super::json::marks(text, shape),
        _ if search::is_long_run(text)
            || text.len() >= shape.cell_count()
            || text.starts_with(['[', '{']) =>
        {
            sets(text, shape, options).map(|sets| shape.cells().zip(sets).collect())
        }
        _ => return Ok(false),
    };
    if marks.is_err() && !is_sure {
        return Ok(false);
    }
    let marks: Vec<_> = marks?;
    marks.into_iter().try_for_each(|(cell, set)| position.set_marks(cell, Some(set)))?;
    Ok(true)
}

fn sets<'t>(text: &'t str, shape: Shape, options: &Options) -> Result<Vec<DigitSet>, Fault<'t>> {
    let Some(symbols) = options.symbols() else { return Ok(sukaku::sets(text, shape, options)?.0) };
    let in_digits = spelling::in_digits(text, symbols);
    Ok(sukaku::sets(&in_digits, shape, options).map_err(|fault| Fault::at(text, fault.kind))?.0)
}
