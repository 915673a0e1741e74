//! Reading a table's rows.

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::fault::Fault;
use crate::format::limits::{LONG_LINE, MANY_FIELDS, MAX_FIELDS, MAX_LINE};
use crate::format::lines::{Line, Lines, Pending};
use crate::format::options::Options;
use crate::format::plain;
use crate::format::read::fields::value::is_puzzle_sized;
use crate::format::read::fields::{self, Field, Name};
use crate::format::read::found::{Found, Item, Outcome};
use crate::format::read::grid::row::{Row, is_border};
use crate::format::read::prose;
use crate::format::read::roles::Role;
use crate::format::read::template::NamedText;

/// A table whose header has been read.
pub struct Table {
    splitter: Box<Splitter>,
    names: Vec<Name<'static>>,
    /// The puzzle's column, once a row has shown which it is.
    column: Option<usize>,
}

/// The parser, and the fields of the last row end to end.
struct Splitter {
    separator: u8,
    parser: csv_core::Reader,
    bytes: Vec<u8>,
    ends: [usize; MAX_FIELDS],
}

impl Table {
    /// The table that has `header`, if that is the header of one whose first row is `row`.
    pub fn new(header: Line<'_>, row: Line<'_>) -> Option<Self> {
        let mut separators =
            b"\t;,|".iter().copied().filter(|it| header.raw.as_bytes().contains(it));
        separators.find_map(|separator| {
            let parser = ReaderBuilder::new().delimiter(separator).build();
            let (bytes, ends) = (vec![0; 1024], [0; MAX_FIELDS]);
            let mut splitter = Box::new(Splitter { separator, parser, bytes, ends });
            let names = names(&splitter.split(header.raw, true).ok()?.0);
            let fields =
                splitter.split(row.raw, true).map(|(fields, _)| fields).unwrap_or_default();
            is_header(&names, &fields, row).then_some(())?;
            Some(Self { splitter, names, column: None })
        })
    }

    /// Reads the row that starts on `line`, if it has a separator or starts with a quote.
    pub fn read<'t>(
        &mut self,
        line: Line<'t>,
        lines: &mut Lines<'t>,
        options: &Options,
    ) -> Outcome {
        let separator = self.splitter.separator;
        if !line.raw.as_bytes().contains(&separator) && !line.raw.starts_with('"') {
            return Ok(None);
        }
        // A comment's quote must not swallow the rows below.
        let is_marked = prose::is_comment(line.text, options);
        let rest = if is_marked { line.raw } else { line.onward.raw };
        let (texts, length) = match self.splitter.split(rest, is_marked) {
            Ok(row) => row,
            Err(Some(kind)) => return Ok(Some(Found::Fatal(line.error(kind)))),
            Err(None) if !lines.has_ended => return Err(Pending),
            Err(None) => {
                let message = "a quote opens here and is never closed".to_owned();
                return Ok(Some(Found::Fatal(
                    line.error(ReadErrorKind::Syntax { format: "CSV", message }),
                )));
            }
        };
        if is_marked && !is_marked_row(&texts, &self.names) {
            return Ok(None);
        }
        *lines = line.onward;
        lines.skip_bytes(length);
        if texts.iter().all(|text| text.trim().is_empty())
            || (separator == b'|' && is_border(line.text))
        {
            return Ok(Some(Found::Decoration));
        }
        let is_name = |text: &&str| {
            text.len() < 10 && matches!(Role::of(text), Role::Puzzle(_) | Role::Solution)
        };
        let is_repeat = texts.iter().copied().eq(self.names.iter().map(|name| &*name.text));
        let has_puzzle = self.column.and_then(|column| plain::field(texts.get(column)?)).is_some();
        if !has_puzzle
            && (is_repeat || texts.iter().any(is_name))
            && !texts.iter().any(|text| is_puzzle_sized(text))
        {
            (self.names, self.column) = (names(&texts), None);
            return Ok(Some(Found::Decoration));
        }
        Ok(Some(Found::Fields(record(&self.names, &mut self.column, &texts, line, options))))
    }

    /// The fields of `row`, if it has one for each name and quotes only around whole fields.
    pub fn named_texts<'t>(&'t self, row: &'t str) -> Option<Vec<NamedText<'t>>> {
        let texts = row.split(char::from(self.splitter.separator));
        let named = |(name, text): (&'t Name<'_>, &'t str)| {
            let text = text.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(text);
            let name = name.text.strip_prefix("meta.").unwrap_or(&name.text).into();
            (!text.contains('"')).then_some(NamedText { name, text, takes_words: true })
        };
        (texts.clone().count() == self.names.len()).then_some(())?;
        self.names.iter().zip(texts).map(named).collect()
    }
}

impl Splitter {
    /// The fields of the first row of `text` and its length, or `Err(None)` if a quote is still
    /// open. If `text` `is_alone`, its end closes any quote.
    fn split(
        &mut self,
        text: &str,
        is_alone: bool,
    ) -> Result<(Vec<&str>, usize), Option<ReadErrorKind>> {
        self.parser.reset();
        let (mut read, mut written, mut count) = (0, 0, 0);
        // The last line may lack its end, and an empty input ends the row whatever is open.
        let mut endings = [&b"\n"[..], b""].into_iter().skip(usize::from(is_alone)).take(1);
        let mut input = text.as_bytes();
        loop {
            let (result, taken, more, ended) =
                self.parser.read_record(input, &mut self.bytes[written..], &mut self.ends[count..]);
            (input, read, written, count) =
                (&input[taken..], read + taken, written + more, count + ended);
            match result {
                ReadRecordResult::Record | ReadRecordResult::End => break,
                _ if written > MAX_LINE => return Err(Some(LONG_LINE)),
                ReadRecordResult::OutputEndsFull => return Err(Some(MANY_FIELDS)),
                ReadRecordResult::OutputFull => self.bytes.resize(2 * self.bytes.len(), 0),
                ReadRecordResult::InputEmpty => input = endings.next().ok_or(None)?,
            }
        }
        let all = str::from_utf8(&self.bytes[..written]).unwrap_or_default();
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        let fields = starts
            .zip(&self.ends[..count])
            .map(|(start, &end)| all.get(start..end).unwrap_or_default());
        Ok((fields.collect(), read.min(text.len())))
    }
}

fn names(texts: &[&str]) -> Vec<Name<'static>> {
    texts
        .iter()
        .map(|text| Name::new(text.trim_matches([' ', '"', '\u{FEFF}']).to_owned().into()))
        .collect()
}

fn is_header(names: &[Name<'_>], fields: &[&str], row: Line<'_>) -> bool {
    let (width, count) = (names.len(), fields.len());
    let is_puzzle = |role| matches!(role, Role::Puzzle(_));
    let has_names = names.iter().filter(|name| !name.text.is_empty()).count() >= 2;
    let is_cut_in_quotes = row.raw.matches('"').count() % 2 == 1;
    match (names.iter().any(|it| is_puzzle(it.role)), fields.iter().any(|it| is_puzzle_sized(it))) {
        _ if width < 2 || (count < 2 && !row.raw.starts_with('"')) => false,
        (true, true) => true,
        (false, true) => has_names && (width..=width + 1).contains(&count),
        // The first row may have lost its puzzle, or the header may be a title above a grid.
        (true, false) => {
            has_names
                && (count >= width || row.raw.contains('"'))
                && !fields.iter().any(|field| is_puzzle(Role::of(field)))
                && (is_cut_in_quotes
                    || !row.text.contains(char::is_numeric)
                    || Row::of(row, row.text, None).is_none())
        }
        (false, false) => false,
    }
}

/// Whether a line that starts like a comment is a row whose id starts so.
fn is_marked_row(texts: &[&str], names: &[Name<'_>]) -> bool {
    let is_sentence = texts[0].trim_start_matches(['#', '%', '/']).starts_with(' ');
    !matches!(names[0].role, Role::Puzzle(_))
        && (texts[1..].iter().any(|it| is_puzzle_sized(it))
            || (texts.len() == names.len() && !is_sentence))
}

fn record(
    names: &[Name<'_>],
    known_column: &mut Option<usize>,
    texts: &[&str],
    line: Line<'_>,
    options: &Options,
) -> Item {
    let locate = |fault: Fault<'_>| -> ReadError {
        // A field is a copy, whose place has to be found again.
        let place = texts.iter().enumerate().find_map(|(index, text)| {
            let within = fault.offset_in(text).filter(|&at| at < text.len() || text.is_empty())?;
            let earliest = text.as_ptr().addr() - texts[0].as_ptr().addr() + index;
            let start =
                memchr::memmem::find(line.raw.as_bytes().get(earliest..)?, text.as_bytes())?;
            line.raw.get(earliest + start + within..)
        });
        line.error(Fault { culprit: place, kind: fault.kind })
    };
    let unnamed: Vec<_> = (names.len()..texts.len())
        .map(|at| Name::new(format!("column {}", at + 1).into()))
        .collect();
    let field = |(name, &text)| Field { name, text, is_compound: false, is_column: true };
    let mut fields: Vec<_> = names.iter().chain(&unnamed).zip(texts).map(field).collect();
    let column = known_column.or_else(|| fields::puzzle_among(&fields, options));
    let is_shifted =
        |column| texts.len() < names.len() && texts[..column].iter().any(|it| is_puzzle_sized(it));
    let Some(column) = column.filter(|&column| column < texts.len() && !is_shifted(column)) else {
        let found = format!("{} fields with no puzzle in its place", texts.len());
        return Err(line.error(Fault::described(
            "",
            found,
            format!("the header's {}", names.len()),
        )));
    };
    // Separators at the end of a row make fields with no name and no text.
    while fields.len() > column + 1
        && fields.last().is_some_and(|it| {
            it.text.is_empty() && (it.name.text.is_empty() || fields.len() > names.len())
        })
    {
        fields.pop();
    }
    let item = fields::record(&fields, column, options, locate);
    if item.is_ok() || is_puzzle_sized(texts[column]) {
        *known_column = Some(column);
    }
    item.map(|record| record.on_line(line.number))
}
