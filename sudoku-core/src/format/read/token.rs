//! The one tokenizer. Each recogniser names the classes of character that break its words.

/// A set of classes of character.
pub type CharacterClasses = u16;

/// A stretch with no break in it.
pub const WORD: CharacterClasses = 0;
pub const SPACE: CharacterClasses = 1;
/// What a spreadsheet puts between fields: a comma, a semicolon or a tab.
pub const SEPARATOR: CharacterClasses = 1 << 1;
pub const BAR: CharacterClasses = 1 << 2;
pub const BANG: CharacterClasses = 1 << 3;
pub const COLON: CharacterClasses = 1 << 4;
pub const SLASH: CharacterClasses = 1 << 5;
pub const QUOTE: CharacterClasses = 1 << 6;
/// Square and curly brackets.
pub const BRACKET: CharacterClasses = 1 << 7;
pub const PARENTHESIS: CharacterClasses = 1 << 8;
pub const SIGN: CharacterClasses = 1 << 9;

/// What can stand between the cells of a row.
pub const IN_ROW: CharacterClasses = SPACE | SEPARATOR | BAR | QUOTE | BRACKET;
/// What can stand between the cells of a whole puzzle on one line.
pub const IN_LINE: CharacterClasses = IN_ROW | SLASH;
/// What can part a puzzle from the text beside it.
pub const AROUND: CharacterClasses = IN_LINE | COLON | PARENTHESIS | SIGN;

const CLASSES: [CharacterClasses; 256] = {
    let mut classes = [WORD; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte] = match byte as u8 {
            b' ' | b'\n' => SPACE,
            b',' | b';' | b'\t' => SEPARATOR,
            b'|' => BAR,
            b'!' => BANG,
            b':' => COLON,
            b'/' => SLASH,
            b'"' | b'\'' => QUOTE,
            b'[' | b']' | b'{' | b'}' => BRACKET,
            b'(' | b')' => PARENTHESIS,
            b'#' | b'=' | b'&' | b'`' | b'<' | b'>' => SIGN,
            _ => WORD,
        };
        byte += 1;
    }
    classes
};

/// Whether `text` has a character of one of `classes`.
pub fn has(text: &str, classes: CharacterClasses) -> bool {
    text.bytes().any(|byte| CLASSES[usize::from(byte)] & classes != 0)
}

/// The words and the breaks of a text, in order. Nothing is left out but the spaces.
#[derive(Clone)]
pub struct Tokens<'t> {
    pub rest: &'t str,
    breaks: CharacterClasses,
}

pub fn tokens(text: &str, breaks: CharacterClasses) -> Tokens<'_> {
    Tokens { rest: text, breaks }
}

/// The words alone.
pub fn words(text: &str, breaks: CharacterClasses) -> impl Iterator<Item = &str> + Clone {
    tokens(text, breaks).filter(|&(class, _)| class == WORD).map(|(_, word)| word)
}

impl<'t> Iterator for Tokens<'t> {
    type Item = (CharacterClasses, &'t str);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let class_of = |byte: u8| CLASSES[usize::from(byte)] & self.breaks;
        let start = self.rest.bytes().position(|byte| class_of(byte) != SPACE)?;
        let rest = &self.rest[start..];
        let class = class_of(rest.as_bytes()[0]);
        let length = match class {
            WORD => rest.bytes().position(|byte| class_of(byte) != WORD).unwrap_or(rest.len()),
            _ => 1,
        };
        let token;
        (token, self.rest) = rest.split_at(length);
        Some((class, token))
    }
}
