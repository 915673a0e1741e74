//! What stands above a grid: a title, and the headers of an `.sdk` file.

use super::codes::tag;
use super::signs::Sign;
use super::symbols::box_shape;
use super::{prose, signs, spelling};
use crate::board::{Alphabet, Rules, Shape, Symbols};
use crate::format::error::ReadError;
use crate::format::lines::Line;
use crate::format::options::Options;
use crate::format::record::Record;

/// More headers than this before one grid are only comments.
const MOST_HEADERS: usize = 32;

/// What the lines since the last record say about the next.
#[derive(Default)]
pub struct Headers {
    pub shape: Option<Shape>,
    pub symbols: Option<Symbols>,
    /// The next record's rules, or why it cannot be read.
    pub rules: Option<Result<Rules, ReadError>>,
    /// Why it cannot be read unless it has rules: a label such as `variant: killer`.
    pub label: Option<ReadError>,
    title: Option<String>,
    named: Vec<(&'static str, String)>,
}

impl Headers {
    pub fn is_empty(&self) -> bool {
        self.shape.is_none()
            && self.symbols.is_none()
            && self.rules.is_none()
            && self.label.is_none()
            && self.title.is_none()
            && self.named.is_empty()
    }

    /// `options`, with what these say.
    pub fn apply(&self, options: Options) -> Options {
        let alphabet = self.symbols.map(Alphabet::from).or(options.alphabet);
        let options = Options { alphabet, ..options.or_shape(self.shape) };
        match &self.rules {
            Some(Ok(rules)) => Options { has_rules: true, ..options.under(rules) },
            Some(Err(_)) => Options { has_rules: true, ..options },
            None => options,
        }
    }

    /// Notes the tags of symbols, if that is all that `text` is, and says whether it is.
    pub fn note_symbols(&mut self, line: Line<'_>, text: &str) -> bool {
        match spelling::tagged_alone(text) {
            Some(Ok(symbols)) => self.symbols = Some(symbols),
            Some(Err(fault)) => self.rules = Some(Err(line.error(fault))),
            None => return false,
        }
        true
    }

    /// Notes a comment, which may be a header such as `#AAuthor`.
    pub fn note(&mut self, line: Line<'_>) {
        let Some((name, text)) = prose::header(line.text) else { return };
        if self.note_symbols(line, text) {
            return;
        }
        if let Some(rules) = tag::alone(text) {
            let earlier = self.rules.take().unwrap_or(Ok(Rules::NONE));
            self.rules = Some(earlier.and_then(|earlier| {
                let more = rules.map_err(|fault| line.error(fault))?;
                Ok(earlier.iter().chain(&more).cloned().collect())
            }));
            return;
        }
        signs::in_note(text).take(1).for_each(|sign| self.note_sign(sign, line));
        match text.strip_prefix("box=").map(box_shape) {
            Some(Ok(shape)) => self.shape = Some(shape),
            Some(Err(fault)) => self.rules = Some(Err(line.error(fault))),
            None if self.named.len() < MOST_HEADERS => {
                self.named.push((name, line.original(text.trim()).to_owned()));
            }
            None => {}
        }
    }

    /// Notes prose, which is the grid's title if it is short enough to be a name, and may set a rule.
    pub fn note_title(&mut self, line: Line<'_>) {
        if let Some(sign) = signs::in_setting(line.text) {
            self.note_sign(sign, line);
        }
        let title = line.raw.trim_matches([' ', '\t', ',', ';', '"']);
        let is_name = title.len() <= 40 && !title.contains([':', ',', ';', '\t', '`', '[', '?']);
        self.title = is_name.then(|| title.to_owned());
    }

    fn note_sign(&mut self, sign: Sign<'_>, line: Line<'_>) {
        let error = line.error(sign.fault);
        if sign.is_label { self.label = Some(error) } else { self.rules = Some(Err(error)) }
    }

    pub fn add_to(&mut self, record: &mut Record) {
        let title = self.title.take().map(|title| ("title", title));
        for (name, text) in title.into_iter().chain(self.named.drain(..)) {
            record.add_meta(name, &text);
        }
    }
}
