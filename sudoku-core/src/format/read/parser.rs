//! The state of a reading: the records that are ready, and what the lines so far say of the next.

use std::collections::VecDeque;
use std::mem::{self, discriminant};

use super::found::{Context, Found, Item, has_rules, with_rules};
use super::headers::Headers;
use super::table::{self, Table};
use super::template::{Fit, Frame, RowTemplate, Template, Templates};
use super::{document, line, prose, text};
use crate::format::error::{ReadError, ReadErrorKind, ReadWarning};
use crate::format::limits::{LONG_LINE, MAX_LINE};
use crate::format::lines::{Line, Lines, Pending};
use crate::format::options::{InputFormat, Options};

/// Turns lines into items, each as soon as its lines have arrived.
#[derive(Default)]
pub struct Parser {
    pub context: Context,
    /// How many items there have been, good and bad.
    pub count: u64,
    pub warnings: Vec<ReadWarning>,
    /// A person is typing, who should not have to end a record that is whole.
    pub is_interactive: bool,
    /// Those that have been given, of the warnings that come only once.
    warned: Vec<ReadWarning>,
    /// The items that are ready to be yielded.
    due: VecDeque<Item>,
    /// The rest of a JSON or XML document.
    stream: Option<Box<dyn Iterator<Item = Item> + Send + Sync>>,
    table: Option<Table>,
    headers: Headers,
    templates: Templates,
    /// The line and value of a lone number before any record, which may count the puzzles.
    stated_count: Option<(u64, u64)>,
    /// What to say if the input has no puzzle.
    no_puzzle: Option<ReadErrorKind>,
    is_closed: bool,
}

impl Parser {
    /// Takes at least one line.
    pub fn step(&mut self, lines: &mut Lines<'_>) -> Result<(), Pending> {
        let line = lines.next()?.ok_or(Pending)?;
        let found = match document::read(line, lines, &mut self.context.options)? {
            Some(found) => found,
            None => self.recognise(line, lines)?,
        };
        if self.no_puzzle.is_none() && !line.text.trim().is_empty() {
            self.no_puzzle = Some(prose::no_puzzle(line.text));
        }
        if let Found::Fatal(_) = found {
            *lines = line.onward;
        }
        let (table, options) = (self.table.as_ref(), &self.context.options);
        let make = || template_of(&found, line, *lines, table, options);
        self.templates.note(&found, self.count, *lines, make);
        let count = self.count;
        self.accept(found, line);
        if self.count > count {
            self.context.after_record = lines.number;
        }
        Ok(())
    }

    /// Takes the record at the front of `text` if it is like those before, and says how many bytes
    /// and lines that is.
    #[inline]
    pub fn read_by_template(&mut self, text: &[u8], number: u64) -> Option<(usize, u64)> {
        let Fit { record, bytes, lines } = self.templates.trusted.as_mut()?.read(text, number)?;
        self.count += 1;
        self.due.push_back(Ok(record));
        Some((bytes, lines))
    }

    /// Ends the reading, once the input has ended or failed.
    pub fn finish(&mut self, failure: Option<ReadError>) {
        let stated = self.stated_count.filter(|&(_, stated)| stated != self.count);
        let unread_rule = self.headers.rules.take().and_then(Result::err);
        let unread_rule = unread_rule.or(self.headers.label.take());
        match (failure.or(unread_rule), stated) {
            (Some(error), _) => self.push(Err(error)),
            _ if self.count == 0 => {
                let kind = self.no_puzzle.take().unwrap_or(ReadErrorKind::Empty);
                self.push(Err(ReadError::new(kind)));
            }
            (None, Some((line, stated))) => {
                self.warnings.push(ReadWarning::WrongCount { line, stated, found: self.count });
            }
            (None, None) => {}
        }
        self.is_closed = true;
    }

    /// Whether [`pop`](Self::pop) has its answer: an item, or the end.
    pub fn is_due(&mut self) -> bool {
        if let Some(stream) = self.stream.as_mut().filter(|_| self.due.is_empty()) {
            match stream.next() {
                Some(item) => self.push(item),
                None => self.stream = None,
            }
        }
        self.is_closed || !self.due.is_empty()
    }

    pub fn pop(&mut self) -> Option<Item> {
        self.due.pop_front()
    }

    /// Whether a plain 9x9 line would be the next item, and change nothing here but the count.
    pub fn takes_plain_lines(&self) -> bool {
        let Context { options, line_side, follows_line, expects_solution, .. } = &self.context;
        (*line_side, *follows_line, *expects_solution) == (Some(9), true, false)
            && !matches!(options.format, InputFormat::Json | InputFormat::Sukaku)
            && !options.has_rules
            && options.symbols().is_none()
            && self.due.is_empty()
            && self.stream.is_none()
            && self.table.is_none()
            && self.headers.is_empty()
            && !self.is_closed
    }

    fn recognise<'t>(&mut self, line: Line<'t>, lines: &mut Lines<'t>) -> Result<Found, Pending> {
        if self.table.is_none()
            && self.headers.shape.is_none()
            && self.headers.symbols.is_none()
            && let Some(record) = line::read_common(line, &self.context.options)
        {
            return Ok(Found::Line(Ok(record)));
        }
        if prose::is_binary(line.raw) {
            let error = line.error(ReadErrorKind::NotText { found: "binary data" });
            // Among records, it is one bad record.
            return Ok(if self.count == 0 { Found::Fatal(error) } else { Found::Line(Err(error)) });
        }
        if line.raw.len() > MAX_LINE {
            return Ok(Found::Fatal(line.error(LONG_LINE)));
        }
        let options = self.context.options;
        if let Some(found) = table::read(&mut self.table, line, lines, &options)? {
            return Ok(found);
        }
        if prose::is_comment(line.text, &options) {
            if prose::is_commented_row(line.text) {
                self.warn_once(ReadWarning::CommentedRow { line: line.number });
            }
            self.headers.note(line);
            return Ok(Found::Decoration);
        }
        if self.headers.note_symbols(line, line.text) {
            return Ok(Found::Decoration);
        }
        let (options, follows_rules) = (self.headers.apply(options), self.headers.rules.is_some());
        let (context, after) = (Context { options, follows_rules, ..self.context }, *lines);
        match text::read(line, lines, &context) {
            Err(Pending) if self.is_interactive => text::read_so_far(line, after, &context)
                .map(|(found, rest)| {
                    *lines = rest;
                    found
                })
                .ok_or(Pending),
            outcome => outcome,
        }
    }

    fn accept(&mut self, found: Found, line: Line<'_>) {
        match found {
            Found::Decoration => {}
            Found::Prose => {
                if self.count == 0 {
                    self.stated_count = line.text.trim().parse().ok().map(|it| (line.number, it));
                }
                self.headers.note_title(line);
            }
            Found::Line(item) => {
                if let Ok(record) = &item {
                    let (shape, line) = (record.position().shape(), record.line());
                    if self.context.line_side.replace(shape.side()) == Some(9) && shape.side() < 9 {
                        self.warn_once(ReadWarning::SmallerPuzzle { line, shape });
                    }
                    self.context.expects_solution = record.solution().is_some();
                }
                self.context.follows_line = true;
                self.push(item);
            }
            Found::Grid(mut item) => {
                if let Ok(record) = &mut item {
                    self.context.grid_side = Some(record.position().shape().side());
                    self.context.follows_line = false;
                    self.headers.add_to(record);
                }
                self.stated_count.take_if(|_| self.count == 0);
                self.push(item);
            }
            Found::Several(all) => all.into_iter().for_each(|found| self.accept(found, line)),
            #[cfg(any(feature = "json", feature = "xml"))]
            Found::Stream(stream) => self.stream = Some(stream),
            #[cfg(any(feature = "csv", feature = "json"))]
            Found::Fields(item) => self.push(item),
            Found::Fatal(error) => {
                self.push(Err(error));
                self.is_closed = true;
            }
        }
    }

    fn push(&mut self, item: Item) {
        self.count += 1;
        let Headers { rules, label, .. } = mem::take(&mut self.headers);
        let item = match rules {
            Some(rules) => rules.and_then(|rules| with_rules(item, &rules)),
            None => item,
        };
        let is_explained = item.as_ref().is_ok_and(|it| has_rules(it, &self.context.options));
        self.due.push_back(label.filter(|_| !is_explained).map_or(item, Err));
    }

    fn warn_once(&mut self, warning: ReadWarning) {
        if !self.warned.iter().any(|known| discriminant(known) == discriminant(&warning)) {
            self.warned.push(warning.clone());
            self.warnings.push(warning);
        }
    }
}

/// The template of the record that was `found` from `line` up to `rest`.
fn template_of(
    found: &Found,
    line: Line<'_>,
    rest: Lines<'_>,
    table: Option<&Table>,
    options: &Options,
) -> Option<Template> {
    let fields = match (found, table) {
        _ if options.symbols().is_some() || options.placing.is_some() => return None,
        _ if found.record().is_some_and(|it| it.alphabet().symbols().is_some()) => return None,
        (Found::Grid(_), None) if !options.joins_clipboard => {
            return Frame::of(line, rest).map(Box::new).map(Template::Frame);
        }
        _ if line.raw != line.text || rest.number != line.number + 1 => return None,
        (Found::Line(_), None) => {
            line::read_common(line, options).map(|_| line::common_fields(line.raw))?
        }
        #[cfg(feature = "json")]
        (Found::Fields(_), _) if line.raw.starts_with('{') => super::json::named_texts(line.raw)?,
        #[cfg(feature = "csv")]
        (Found::Fields(_), Some(table)) => table.named_texts(line.raw)?,
        _ => return None,
    };
    RowTemplate::of(line.raw, &fields, found.record()?).map(Template::Row)
}
