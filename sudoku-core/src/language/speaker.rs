//! Saying a message: its arguments become text, and Fluent does the rest.

use std::borrow::Cow;
use std::fmt::Write;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Join, Language, Message, Value};
use crate::board::{Alphabet, House, Shape};

impl Language {
    /// The words of `message`, with digits in the standard alphabet. A message that this language
    /// lacks is said in English, and one that English lacks too is just its key.
    pub fn say(&self, message: &Message) -> String {
        self.say_on(message, Shape::CLASSIC, Alphabet::Standard)
    }

    /// The same, with digits as a board of `shape` has them in `alphabet`.
    pub fn say_on(&self, message: &Message, shape: Shape, alphabet: Alphabet) -> String {
        let mut words = Speaker { language: self, alphabet: alphabet.on(shape) }.say(message).words;
        if !self.is_built_in() {
            // A terminal would act on them.
            words.retain(|character| character == '\n' || !character.is_control());
        }
        words
    }
}

struct Speaker<'a> {
    language: &'a Language,
    alphabet: Alphabet,
}

struct Phrase {
    words: String,
    /// Its attributes in the catalogue, such as a plural or a gender.
    forms: Vec<(String, String)>,
}

impl Speaker<'_> {
    /// Where the message falls back to English, what stands within it is still translated, unless
    /// English needs a form of it that the translation lacks.
    fn say(&self, message: &Message) -> Phrase {
        let (key, english) = (message.key(), Speaker { language: &Language::ENGLISH, ..*self });
        self.format_or_english(key, &self.arguments(message))
            .or_else(|| english.format(key, &english.arguments(message)))
            .unwrap_or_else(|| Phrase { words: key.to_owned(), forms: Vec::new() })
    }

    fn format_or_english(&self, key: &str, arguments: &FluentArgs<'_>) -> Option<Phrase> {
        let english = Speaker { language: &Language::ENGLISH, ..*self };
        self.format(key, arguments).or_else(|| english.format(key, arguments))
    }

    /// A list `$cells` comes with `$cells-count`, and a phrase `$rule` with each of its forms, such
    /// as `$rule-plural`.
    fn arguments<'m>(&self, message: &'m Message) -> FluentArgs<'m> {
        let mut arguments = FluentArgs::new();
        for (name, value) in message.arguments() {
            match value {
                Value::Number(number) => arguments.set(name, *number),
                Value::Text(text) => arguments.set(name, &**text),
                Value::Message(inner) => {
                    let Phrase { words, forms } = self.say(inner);
                    arguments.set(name, words);
                    forms.into_iter().for_each(|it| arguments.set([name, &it.0].join("-"), it.1));
                }
                _ => arguments.set(name, self.text(value)),
            }
            if let Value::List(_, items) = value {
                arguments.set([name, "-count"].concat(), items.len());
            }
        }
        arguments
    }

    /// None if the catalogue lacks the message, or the message asks for what it is not given.
    fn format(&self, key: &str, arguments: &FluentArgs<'_>) -> Option<Phrase> {
        let (bundle, mut errors) = (&self.language.catalogue().bundle, Vec::new());
        let message = bundle.get_message(key)?;
        let mut format = |pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors);
        let words = format(message.value()?).into_owned();
        let forms = message.attributes().map(|it| (it.id().into(), format(it.value()).into()));
        let forms = forms.collect();
        errors.is_empty().then_some(Phrase { words, forms })
    }

    fn text(&self, value: &Value) -> String {
        let mut text = String::new();
        self.write(value, &mut text);
        text
    }

    fn write(&self, value: &Value, out: &mut String) {
        match value {
            Value::Number(number) => _ = write!(out, "{number}"),
            Value::Digit(digit) => _ = write!(out, "{}", self.alphabet.cell(digit.get())),
            Value::Cell(cell) => _ = write!(out, "r{}c{}", cell.row() + 1, cell.column() + 1),
            Value::House(house) => {
                let message = Message::new(format!("house-{}", house.kind()))
                    .with("number", house.index() + 1);
                out.push_str(&self.say(&in_grid(message, *house)).words);
            }
            Value::Text(text) => out.push_str(text),
            Value::Message(message) => out.push_str(&self.say(message).words),
            Value::List(join, items) => self.write_list(*join, items, out),
        }
    }

    fn write_list(&self, join: Join, items: &[Value], out: &mut String) {
        if let (Join::And | Join::Or, [others @ .., last]) = (join, items)
            && !others.is_empty()
        {
            return self.write_with_conjunction(join, others, last, out);
        }
        let between = match join {
            Join::And | Join::Or | Join::Commas => ", ",
            Join::Clauses => "; ",
            Join::Plus => "+",
            Join::Slashes => "/",
            Join::Dashes => "-",
            Join::Sentences => " ",
            Join::Lines | Join::Indented => "\n",
        };
        let is_prose = matches!(join, Join::Sentences | Join::Lines | Join::Indented);
        let start = out.len();
        for (at, item) in items.iter().enumerate() {
            out.push_str(if at == 0 { "" } else { between });
            let start = out.len();
            self.write(item, out);
            if is_prose && at > 0 || join == Join::Indented {
                capitalise(out, start);
            }
        }
        if join == Join::Indented {
            let lines = out.split_off(start);
            out.extend(["  ", &lines.replace('\n', "\n  ")]);
        }
    }

    fn write_with_conjunction(&self, join: Join, others: &[Value], last: &Value, out: &mut String) {
        let (mut items, last) = (String::new(), self.text(last));
        self.write_list(Join::Commas, others, &mut items);
        // As a number, the last item can choose the conjunction: Spanish has "7 u 8".
        let last = last.parse::<u8>().map_or(FluentValue::from(&*last), FluentValue::from);
        let arguments = FluentArgs::from_iter([("items", Cow::from(items).into()), ("last", last)]);
        let key = if join == Join::And { "list-and" } else { "list-or" };
        out.extend(self.format_or_english(key, &arguments).map(|phrase| phrase.words));
    }
}

/// `name` is that of `house`, or of several like it. Where grids overlap, this says in which.
pub(crate) fn in_grid(name: Message, house: House) -> Message {
    let Some(grid) = house.grid else { return name };
    let in_grid = match grid.place() {
        Some(place) => Message::new(format!("house-in-{place}")),
        None => Message::new("house-in-grid").with("number", usize::from(grid.index) + 1),
    };
    in_grid.with("house", name)
}

/// Gives a capital to the word at `start`, unless it is a cell such as `r1c2`.
pub(super) fn capitalise(text: &mut String, start: usize) {
    let mut characters = text[start..].chars();
    match (characters.next(), characters.next()) {
        (Some('r'), Some('0'..='9')) | (None, _) => {}
        (Some(first), _) if first.is_ascii() => text[start..=start].make_ascii_uppercase(),
        (Some(first), _) => {
            text.replace_range(start..start + first.len_utf8(), &first.to_uppercase().to_string());
        }
    }
}
