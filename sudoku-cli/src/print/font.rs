//! The fonts, and measuring text in them. Each character is one glyph, so text that needs shaping is
//! refused.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sudoku_core::draw::{Anchor, Point, TextStyle};
use ttf_parser::{Face, GlyphId, Permissions};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

/// Smaller type does not print well, and print-on-demand services refuse it.
pub const SMALLEST_TEXT: f32 = 7.0;

/// In bytes. The largest East Asian collections have about half of this.
const LARGEST_FONT: u64 = 256 << 20;

pub struct Font<'a> {
    pub data: &'a [u8],
    pub face: Face<'a>,
}

pub struct Fonts<'a>([Font<'a>; 2]);

/// The bytes of a font that may be embedded.
pub fn read_font(path: &Path) -> Result<Vec<u8>> {
    let file = fs::metadata(path)?;
    ensure!(file.is_file() && file.len() <= LARGEST_FONT, "it is no font file");
    let data = fs::read(path)?;
    let face = Font::new(&data)?.face;
    ensure!(
        face.tables().glyf.is_some() || face.tables().cff.is_some(),
        "it has no TrueType or CFF outlines"
    );
    let licence = face.tables().os2;
    ensure!(
        licence.is_none_or(|it| it.is_outline_embedding_allowed()),
        "its licence forbids embedding its outlines"
    );
    ensure!(
        face.permissions() != Some(Permissions::Restricted),
        "its licence forbids embedding it"
    );
    Ok(data)
}

/// Refuses a character that comes out wrong when glyphs are just set side by side, from the left.
fn refuse_shaping(character: char) -> Result<()> {
    use Script::*;
    #[rustfmt::skip]
    const UNSHAPED: [Script; 16] = [
        Common, Latin, Greek, Cyrillic, Armenian, Georgian, Han, Hiragana, Katakana, Bopomofo,
        Hangul, Yi, Ethiopic, Cherokee, Canadian_Aboriginal, Unknown,
    ];
    if character.is_ascii() {
        return Ok(());
    }
    // What is left of Hangul's letters, once they have been composed, makes no modern syllable.
    let is_jamo = matches!(character, '\u{1100}'..='\u{11FF}');
    let what = match character.script() {
        Inherited => "a combining mark".to_owned(),
        script if !UNSHAPED.contains(&script) || is_jamo => {
            format!("{} script", script.full_name())
        }
        _ if is_combining_mark(character) => "a combining mark".to_owned(),
        _ => return Ok(()),
    };
    bail!(
        "{character:?} (U+{:04X}) is {what}, which needs shaping that a PDF or PNG does not get; \
         an SVG is shaped by its viewer",
        u32::from(character)
    )
}

impl<'a> Font<'a> {
    fn new(data: &'a [u8]) -> Result<Self> {
        Ok(Self { data, face: Face::parse(data, 0).context("it is no TrueType or OpenType font")? })
    }

    pub fn may_be_subset(&self) -> bool {
        self.face.tables().os2.is_none_or(|licence| licence.is_subsetting_allowed())
    }

    /// Each character of `text` with its glyph. A letter and its accent count as one.
    pub fn glyphs(&self, text: &str) -> impl Iterator<Item = Result<(char, GlyphId)>> {
        text.nfc().map(|character| Ok((character, self.glyph(character)?)))
    }

    fn glyph(&self, character: char) -> Result<GlyphId> {
        refuse_shaping(character)?;
        let glyph =
            self.face.glyph_index(character).filter(|it| it.0 != 0 && !character.is_control());
        glyph.with_context(|| {
            format!(
                "the font has no {character:?} (U+{:04X}); --font takes another",
                u32::from(character)
            )
        })
    }

    /// A length in the font's own units, as a share of its size.
    pub fn share(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    pub fn advance(&self, glyph: GlyphId) -> f32 {
        self.share(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }
}

impl<'a> Fonts<'a> {
    /// Noto Sans, unless other fonts are given. A regular font alone stands in for its bold too.
    pub fn new(regular: Option<&'a [u8]>, bold: Option<&'a [u8]>) -> Result<Self> {
        let bold = bold.or(regular).unwrap_or(notosans::BOLD_TTF);
        Ok(Self([Font::new(regular.unwrap_or(notosans::REGULAR_TTF))?, Font::new(bold)?]))
    }

    pub fn get(&self, is_bold: bool) -> &Font<'a> {
        &self.0[usize::from(is_bold)]
    }

    /// Refuses a heading that would not come out as it was typed.
    pub fn check(&self, text: &str) -> Result<()> {
        self.get(true).glyphs(text).try_for_each(|glyph| glyph.map(drop))
    }

    /// A character that the font lacks, as an SVG may have, counts as wide.
    pub fn width(&self, text: &str, style: TextStyle) -> f32 {
        let font = self.get(style.is_bold);
        let advance =
            |character| font.face.glyph_index(character).map_or(1.0, |it| font.advance(it));
        text.nfc().map(advance).sum::<f32>() * style.size
    }

    /// Where the first glyph of `text` stands.
    pub fn start(&self, text: &str, at: Point, style: TextStyle) -> Point {
        match style.anchor {
            Anchor::Start => at,
            Anchor::Middle => at.moved(-self.width(text, style) / 2.0, 0.0),
            Anchor::End => at.moved(-self.width(text, style), 0.0),
        }
    }

    /// `style`, made smaller if `text` would be wider than `room`.
    pub fn shrunk(&self, text: &str, mut style: TextStyle, room: f32) -> TextStyle {
        let width = self.width(text, style);
        style.size *= if width > room { room / width } else { 1.0 };
        style
    }

    /// `text` in no more than `room`: smaller if need be, and cut short rather than too small.
    pub fn fitted(&self, text: &str, style: TextStyle, room: f32) -> (String, TextStyle) {
        let mut style = self.shrunk(text, style, room);
        if style.size >= SMALLEST_TEXT {
            return (text.into(), style);
        }
        style.size = SMALLEST_TEXT;
        let mut left = room - self.width("...", style);
        let fits = |character: &char| {
            left -= self.width(character.encode_utf8(&mut [0; 4]), style);
            left >= 0.0
        };
        (text.nfc().take_while(fits).chain("...".chars()).collect(), style)
    }

    /// `text` in lines no wider than `room`, but for a word that is.
    pub fn wrapped(&self, text: &str, style: TextStyle, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            match lines.last_mut().map(|line| (format!("{line} {word}"), line)) {
                Some((longer, line)) if self.width(&longer, style) <= room => *line = longer,
                _ => lines.push(word.into()),
            }
        }
        lines
    }
}
