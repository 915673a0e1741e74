//! Our own `rules=TEXT`: after the cells of a line, under a grid, in a header or as a field.

use crate::board::{Rules, Shape};
use crate::format::error::ReadErrorKind;
use crate::format::fault::{Fault, around};
use crate::format::options::Options;
use crate::format::read::found::Reading;
use crate::format::read::line::{box_tag, whole};
use crate::format::read::maps::is_packed_region_map;
use crate::format::read::signs::{self, is_classic};
use crate::format::read::symbols::{characters, prime_shape_of};
use crate::format::record::Record;
use crate::format::variant::import::Import;

/// The sides that have no boxes. Cells of such a count are a board only where rules come too.
pub const PRIME_SIDES: [usize; 7] = [5, 7, 11, 13, 17, 19, 23];

/// Reads `CELLS rules=TEXT`, with any `box=` tag before the rules and any note after them.
pub fn read<'t>(text: &'t str, options: &Options) -> Option<Reading<'t>> {
    let at =
        memchr::memchr_iter(b'=', text.as_bytes()).find(|&at| text[..at].ends_with("rules"))?;
    let (head, tail) = (&text[..at - "rules".len()], &text[at + 1..]);
    let (value, note) = tail.split_once([' ', '\t']).unwrap_or((tail, ""));
    let rules = parse(value).filter(|_| head.is_empty() || head.ends_with([' ', '\t']))?;
    let reading = || {
        if head.is_empty() {
            return Err(Fault::described(text, "rules with no puzzle", "its cells before them"));
        }
        let (cells, boxes) = head.split_at(head.find(" box=").unwrap_or(head.len()));
        let (shape, rest) = box_tag(boxes)?;
        if !rest.trim().is_empty() {
            return Err(Fault::unexpected(rest.trim(), "the rules right after the box= tag"));
        }
        let tagged = Options { has_rules: true, ..options.or_shape(shape) };
        let tagged = rules.iter().fold(tagged, Options::under);
        let tagged = tagged.or_shape(prime_shape(cells).filter(|_| tagged.placing.is_none()));
        let mut record = whole::read(cells.trim(), &tagged)?;
        record.add_rules(&rules?).map_err(|error| Fault::at(value, error.kind().clone()))?;
        check_note(note, &record, value, options)?;
        signs::check(signs::in_note(note.split('#').next().unwrap_or_default()), true)?;
        let note = note.trim_matches([' ', '\t', '#']);
        if !note.is_empty() {
            record.add_meta("note", note);
        }
        Ok(record)
    };
    Some(reading())
}

/// The rules of a line that is nothing but `rules=TEXT`.
pub fn alone(text: &str) -> Option<Result<Rules, Fault<'_>>> {
    parse(text.trim().strip_prefix("rules=")?)
}

/// The rules in `text`; `None` if it only says that they are the classic ones.
pub fn parse(text: &str) -> Option<Result<Rules, Fault<'_>>> {
    (!is_classic(text))
        .then(|| text.parse().map_err(|error| Fault::at(text, ReadErrorKind::Rules(error))))
}

/// The shape with no boxes that has as many cells as `cells`, side by side or apart.
pub fn prime_shape(cells: &str) -> Option<Shape> {
    prime_shape_of(cells.trim().len()).or_else(|| prime_shape_of(cells.split_whitespace().count()))
}

/// Reads a jigsaw as a label for each cell's region, alone or after the givens. Digits alone are
/// a grid, however like a map they look.
pub fn read_jigsaw<'t>(text: &'t str, options: &Options) -> Option<Reading<'t>> {
    let is_square = |count: usize| count >= 16 && count.isqrt().pow(2) == count;
    let length = [text.len(), text.len() / 2].into_iter().find(|&it| is_square(it))?;
    let labels =
        text.get(text.len() - length..).filter(|it| is_packed_region_map(it.as_bytes()))?;
    let givens = around(text, labels).0.trim_end_matches([' ', '\t', ',', ';', ':']);
    let is_alone = givens.is_empty() && length <= 81 && labels.contains(char::is_alphabetic);
    if !is_alone && givens.len() != length {
        return None;
    }
    let reading = || {
        let mut import = Import::with_side(length.isqrt())?;
        let mut alphabet = Default::default();
        if !is_alone {
            let record = whole::read(givens, &options.or_shape(Some(import.shape())))?;
            import.give_all(record.position().board().values())?;
            alphabet = record.alphabet();
        }
        import.set_regions(characters(labels).map(Some))?;
        Ok(import.finish(alphabet)?)
    };
    Some(reading())
}

/// Refuses a tag in the `note` beside `record` that was not read but would change the puzzle: a
/// `rules=` other than the `read` one, or a `box=` for other boxes. A `#` comment may say anything.
pub fn check_note<'t>(
    note: &'t str,
    record: &Record,
    read: &str,
    options: &Options,
) -> Result<(), Fault<'t>> {
    if memchr::memchr(b'=', note.as_bytes()).is_none() {
        return Ok(());
    }
    let shape = record.position().shape().one_grid();
    // The caller's boxes overrule any tag.
    let are_other_boxes =
        |boxes: Shape| options.shape.is_none() && boxes.side() == shape.side() && boxes != shape;
    for word in note.split([' ', '\t']).take_while(|word| !word.starts_with('#')) {
        let expected = match word.split_once('=') {
            Some(("rules", rules)) if rules != read && !is_classic(rules) => {
                "only one rules= tag, and only after plain cells"
            }
            Some(("box", boxes)) if Shape::parse_box(boxes).is_ok_and(are_other_boxes) => {
                "the box= tag right after the cells"
            }
            _ => continue,
        };
        return Err(Fault::unexpected(word, expected));
    }
    Ok(())
}
