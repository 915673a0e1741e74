//! A book as PDF.

use anyhow::{Result, bail};
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::Book;
use super::canvas::{Anchor, Canvas, Point, Stroke, TextStyle};
use super::font::Weight;

/// The pages are so repetitive that higher levels gain little.
const COMPRESSION: u8 = 2;

/// A longer title would have to be set too small to read.
const LONGEST_TITLE: usize = 120;

pub fn pdf(book: &Book<'_>) -> Vec<u8> {
    let (width, height) = book.paper.size();
    let mut next_id = Ref::new(1);
    let [catalog, tree, info] = [(); 3].map(|()| next_id.bump());
    let fonts = [Weight::Regular, Weight::Bold].map(|weight| (font_name(weight), next_id.bump()));

    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(book.title)).creator(TextStr("sudoku"));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }

    let mut pages = Vec::new();
    for (sheet, number) in book.sheets().iter().zip(1..) {
        let mut canvas = PdfCanvas { content: Content::new(), height };
        canvas.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        book.draw(&mut canvas, sheet, number);
        let drawing = compress_to_vec_zlib(&canvas.content.finish(), COMPRESSION);

        let (id, contents) = (next_id.bump(), next_id.bump());
        pdf.stream(contents, &drawing).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.resources().fonts().pairs(fonts);
        pages.push(id);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.finish()
}

/// Refuses a title that would not come out as it was typed.
pub fn check_pdf_title(title: &str) -> Result<()> {
    if let Some(missing) = title.chars().find(|&character| win_ansi(character).is_none()) {
        bail!("--title: the PDF's font has no {missing:?}; it covers Western European text");
    }
    if title.chars().count() > LONGEST_TITLE {
        bail!("--title: more than {LONGEST_TITLE} characters do not fit on a line");
    }
    Ok(())
}

const fn font_name(weight: Weight) -> Name<'static> {
    match weight {
        Weight::Regular => Name(b"Helvetica"),
        Weight::Bold => Name(b"Helvetica-Bold"),
    }
}

/// The code of `character` in the fonts' encoding, which is Latin-1 and a few more.
fn win_ansi(character: char) -> Option<u8> {
    const FROM_0X80: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";
    let extra = || FROM_0X80.chars().zip(0x80..0xA0).find(|&(it, _)| it == character);
    let code = u8::try_from(character).ok().or_else(|| Some(extra()?.1));
    code.filter(|_| !character.is_control())
}

struct PdfCanvas {
    content: Content,
    height: f32,
}

impl PdfCanvas {
    /// PDF measures from the foot of the page.
    fn place(&self, point: Point) -> (f32, f32) {
        (rounded(point.x), rounded(self.height - point.y))
    }
}

/// Finer than any printer, and it keeps the file small.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

impl Canvas for PdfCanvas {
    fn lines(&mut self, lines: &[[Point; 2]], stroke: Stroke) {
        self.content.set_line_width(rounded(stroke.width)).set_stroke_gray(stroke.gray);
        for line in lines {
            let [from, to] = line.map(|point| self.place(point));
            self.content.move_to(from.0, from.1).line_to(to.0, to.1);
        }
        self.content.stroke();
    }

    fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        let width = style.weight.width(text) * style.size;
        let (x, y) = self.place(match style.anchor {
            Anchor::Start => at,
            Anchor::Middle => at.moved(-width / 2.0, 0.0),
            Anchor::End => at.moved(-width, 0.0),
        });
        let codes: Vec<u8> = text.chars().filter_map(win_ansi).collect();
        self.content.set_fill_gray(style.gray).begin_text();
        self.content.set_font(font_name(style.weight), rounded(style.size));
        self.content.next_line(x, y).show(Str(&codes)).end_text();
    }
}
