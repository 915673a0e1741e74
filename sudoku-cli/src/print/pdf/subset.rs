//! Embedding the part of a font that is used, or all of it if its licence says so.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, Result};
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, RawFace, Tag, name_id};

use crate::print::font::{Font, Fonts};

/// A glyph's code is its number in the subset.
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Subset<'a> {
    /// What a page calls it.
    pub name: Name<'static>,
    font: &'a Font<'a>,
    glyphs: GlyphRemapper,
    codes: BTreeMap<char, u16>,
}

impl<'a> Subset<'a> {
    pub fn new(fonts: &'a Fonts<'a>, is_bold: bool) -> Self {
        let name = Name(if is_bold { b"B" } else { b"R" });
        let (font, mut glyphs) = (fonts.get(is_bold), GlyphRemapper::new());
        if !font.may_be_subset() {
            (0..font.face.number_of_glyphs()).for_each(|glyph| _ = glyphs.remap(glyph));
        }
        Self { name, font, glyphs, codes: BTreeMap::new() }
    }

    /// The two bytes of each character of `text`, which becomes part of the subset.
    pub fn encode(&mut self, text: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        for glyph in self.font.glyphs(text) {
            let (character, GlyphId(glyph)) = glyph?;
            let code = self.codes.entry(character).or_insert_with(|| self.glyphs.remap(glyph));
            bytes.extend(code.to_be_bytes());
        }
        Ok(bytes)
    }

    pub fn is_used(&self) -> bool {
        !self.codes.is_empty()
    }

    /// Writes the font, and gives the object for pages to refer to.
    pub fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<Ref> {
        let [whole, glyphs, descriptor, file, to_unicode] = [(); 5].map(|()| next_id.bump());
        let (font, name) = (self.font, self.tagged_name());
        let (name, is_cff) = (Name(name.as_bytes()), font.face.tables().glyf.is_none());
        pdf.type0_font(whole)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);

        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 });
        cid.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if !is_cff {
            cid.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        cid.widths().consecutive(
            0,
            self.glyphs.remapped_gids().map(|it| 1000.0 * font.advance(GlyphId(it))),
        );
        drop(cid);

        let (face, mille) = (&font.face, |units: i16| 1000.0 * font.share(units));
        let bounds = face.global_bounding_box();
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).italic_angle(face.italic_angle()).stem_v(80.0);
        about.bbox(Rect::new(
            mille(bounds.x_min),
            mille(bounds.y_min),
            mille(bounds.x_max),
            mille(bounds.y_max),
        ));
        about.ascent(mille(face.ascender())).descent(mille(face.descender()));
        about.cap_height(mille(face.capital_height().unwrap_or(face.ascender())));
        if is_cff {
            about.font_file3(file)
        } else {
            about.font_file2(file)
        };
        drop(about);

        let subset =
            subsetter::subset(font.data, 0, &self.glyphs).context("the font cannot be embedded")?;
        // A PDF takes a TrueType font whole, and of the other kind only its outlines.
        let outlines = RawFace::parse(&subset, 0)?.table(Tag::from_bytes(b"CFF "));
        let packed = compress_to_vec_zlib(outlines.unwrap_or(&subset), 6);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        if is_cff {
            stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        } else {
            stream.pair(Name(b"Length1"), subset.len() as i32);
        }
        drop(stream);

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.codes.iter().for_each(|(&character, &code)| characters.pair(code, character));
        pdf.cmap(to_unicode, &characters.finish());
        Ok(whole)
    }

    /// The font's own name, after six capitals that tell a subset from others.
    fn tagged_name(&self) -> String {
        let mut hasher = DefaultHasher::new();
        (self.name.0, &self.codes).hash(&mut hasher);
        let tag = hasher.finish().to_le_bytes().map(|byte| char::from(b'A' + byte % 26));
        let mut names =
            self.font.face.names().into_iter().filter(|it| it.name_id == name_id::POST_SCRIPT_NAME);
        let name = names.find_map(|it| it.to_string()).unwrap_or_else(|| "Font".into());
        if self.font.may_be_subset() {
            format!("{}+{name}", String::from_iter(&tag[..6]))
        } else {
            name
        }
    }
}
