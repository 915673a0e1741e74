//! Rules as people write them in a file: one a line, with spaces and `#` comments.
//!
//! Each rule is respelt in the strict text of `rules=`, so this knows almost nothing of their fields.

use super::error::{ReadError, ReadErrorKind};
use crate::board::{Load, Rules, check_depth, escaped, split_outside_brackets};

/// The rules whose field before any cells is a row of symbols, which may be spaced out.
const SPACED_SYMBOLS: [&str; 3] = ["quadruple", "one-of", "contains"];

impl Rules {
    /// Reads a list of rules, one a line. A `#` starts a comment.
    ///
    /// A rule is written as in `rules=`, but spaces may stand between its cells, and in place of a
    /// colon wherever that leaves one meaning. A name or a sentence may be in quotation marks.
    ///
    /// ```
    /// use sudoku_core::Rules;
    ///
    /// let list = "# Monday's puzzle
    ///     diagonal
    ///     cage 15 r1c1 r1c2
    ///     arrow: r5c5: r5c6 r5c7  # the bulb, then the shaft";
    /// assert_eq!(Rules::from_list(list)?, "diagonal,cage:15:r1c1r1c2,arrow:r5c5:r5c6r5c7".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a line is no rule, or could mean several. The error has the number of the line.
    pub fn from_list(text: &str) -> Result<Self, ReadError> {
        let (mut all, mut load) = (Vec::new(), Load::default());
        for (line, entry) in Self::list_entries(text) {
            let rules = read_rule(&entry, 0, &mut load);
            all.extend(rules.map_err(|kind| ReadError::new(kind).on_line(line))?.iter().cloned());
        }
        Ok(all.into())
    }

    /// The text of each rule in a list, with the number of its line.
    pub(crate) fn list_entries(text: &str) -> Vec<(u64, String)> {
        let mut entries: Vec<(u64, String)> = Vec::new();
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let line = without_comment(line);
            let line = line.trim().strip_prefix("rules=").unwrap_or(&line);
            for part in
                split_outside_brackets(line, b',').map(str::trim).filter(|it| !it.is_empty())
            {
                match entries.last_mut() {
                    // A comma before a cell is within a list of cells, and not between two rules.
                    Some((last, entry)) if *last == number && starts_with_cell(part) => {
                        entry.extend([" ", part]);
                    }
                    _ => entries.push((number, part.to_owned())),
                }
            }
        }
        entries
    }
}

/// The line up to any `#`, with what is in quotation marks as one field, and all white space as spaces.
fn without_comment(line: &str) -> String {
    let (mut text, mut pieces) = (String::new(), line.split(['"', '“', '”', '„']).peekable());
    while let Some(plain) = pieces.next() {
        let (plain, comment) = plain.split_once('#').map_or((plain, None), |it| (it.0, Some(it.1)));
        text.push_str(&plain.replace(char::is_whitespace, " "));
        match (comment, pieces.next(), pieces.peek()) {
            (None, Some(quoted), Some(_)) => text.push_str(&escaped(quoted)),
            (None, Some(_), None) => text.push('"'),
            _ => break,
        }
    }
    text
}

/// A word of a rule, and what parts it from the word before.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    follows_colon: bool,
}

/// `depth` is the number of rules that stand around this one.
fn read_rule(entry: &str, depth: usize, load: &mut Load) -> Result<Rules, ReadErrorKind> {
    check_depth(depth)?;
    if entry.contains('"') {
        return Err(ambiguous("close its quotation marks"));
    }
    let words = words(entry);
    let name = words[0].text.to_ascii_lowercase();
    if name == "any-of" || name == "own" {
        let fields = words.iter().map(|word| with_strict_rules(word.text, depth, load));
        return Ok(fields.collect::<Result<Vec<_>, _>>()?.join(":").parse()?);
    }
    let rules = read_plain_rule(&name, &words)?;
    rules.iter().try_for_each(|rule| load.add(rule))?;
    Ok(rules)
}

/// A rule that has no others within it. The first of its `words` is its name.
fn read_plain_rule(name: &str, words: &[Word<'_>]) -> Result<Rules, ReadErrorKind> {
    if words.len() > 1 && name == "diagonal" {
        // The strict text would only say that `diagonal:...` is an unknown rule.
        let (found, expected) = ("more after \"diagonal\"".into(), "one rule a line".into());
        return Err(ReadErrorKind::Unexpected { found, expected });
    }
    if name == "groups" && mixes_separators(&words[1..]) {
        return Err(ambiguous("write each group of digits without spaces, as in 123: 456: 789"));
    }
    let error = match strict_text(name, &words[1..]).parse() {
        Ok(rules) => return Ok(rules),
        Err(error) => error,
    };

    // It may have two lists of cells, as an arrow does, with no colon between them.
    let mut fields = words[1..].to_vec();
    let cells: Vec<_> = (0..fields.len()).filter(|&at| starts_with_cell(fields[at].text)).collect();
    if let Some(&second) = cells.get(1) {
        fields[second].follows_colon = true;
    }
    match strict_text(name, &fields).parse() {
        Ok(rules) if cells.len() == 2 => Ok(rules),
        Ok(_) => Err(ambiguous("put a colon between its two lists of cells")),
        Err(_) => Err(error.into()),
    }
}

/// A field as it is, or with the rules in its brackets respelt.
fn with_strict_rules(field: &str, depth: usize, load: &mut Load) -> Result<String, ReadErrorKind> {
    let Some(list) = field.strip_prefix('(').and_then(|it| it.strip_suffix(')')) else {
        return Ok(field.to_owned());
    };
    let entries = Rules::list_entries(list).into_iter();
    let texts =
        entries.map(|(_, entry)| read_rule(&entry, depth + 1, load).map(|it| it.to_string()));
    Ok(format!("({})", texts.collect::<Result<Vec<_>, _>>()?.join(",")))
}

/// There is at least one. An empty field gives an empty word, for the strict text to refuse.
fn words(entry: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for field in split_outside_brackets(entry, b':') {
        let mut texts = split_outside_brackets(field, b' ').filter(|it| !it.is_empty());
        words.push(Word { text: texts.next().unwrap_or_default(), follows_colon: true });
        words.extend(texts.map(|text| Word { text, follows_colon: false }));
    }
    words
}

/// A space starts a new field, except within a list. So `cage 1 5` never becomes a cage of 15.
fn strict_text(name: &str, fields: &[Word<'_>]) -> String {
    let is_symbol = |word: &str| SPACED_SYMBOLS.contains(&name) && word.len() == 1;
    let are_one_list = |before: &str, word: &str| {
        name == "jigsaw"
            || starts_with_cell(before) && starts_with_cell(word)
            || is_symbol(before) && is_symbol(word)
    };
    let (mut text, mut before) = (name.to_owned(), None);
    for word in fields {
        let goes_on = !word.follows_colon && before.is_some_and(|it| are_one_list(it, word.text));
        text.extend([if goes_on { "" } else { ":" }, word.text]);
        before = Some(word.text);
    }
    // Any spaces that are left are within the brackets of a regular expression.
    text.replace(' ', "")
}

/// Whether both colons and spaces part the words that come before the cells.
fn mixes_separators(fields: &[Word<'_>]) -> bool {
    let later = || fields.iter().take_while(|word| !starts_with_cell(word.text)).skip(1);
    later().any(|word| word.follows_colon) && later().any(|word| !word.follows_colon)
}

fn starts_with_cell(text: &str) -> bool {
    matches!(text.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..])
}

fn ambiguous(remedy: &str) -> ReadErrorKind {
    ReadErrorKind::Ambiguous { what: "rule", reason: remedy.to_owned() }
}
