//! Drawings as the pages of a PDF, with its fonts embedded.

mod painter;
mod subset;

use anyhow::Result;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Pdf, Rect, Ref, TextStr};
use sudoku_core::draw::Drawing;

use super::font::Fonts;
use painter::Painter;
use subset::Subset;

/// The pages are so repetitive that higher levels gain little.
const COMPRESSION: u8 = 2;

pub struct Document<'a> {
    pdf: Pdf,
    next_id: Ref,
    tree: Ref,
    resources: Ref,
    fonts: &'a Fonts<'a>,
    /// The regular and the bold.
    subsets: [Subset<'a>; 2],
    pages: Vec<Ref>,
    bookmarks: Vec<(String, Ref)>,
}

impl<'a> Document<'a> {
    pub fn new(fonts: &'a Fonts<'a>) -> Self {
        let mut next_id = Ref::new(1);
        let (tree, resources) = (next_id.bump(), next_id.bump());
        let subsets = [false, true].map(|is_bold| Subset::new(fonts, is_bold));
        Self {
            pdf: Pdf::new(),
            next_id,
            tree,
            resources,
            fonts,
            subsets,
            pages: Vec::new(),
            bookmarks: Vec::new(),
        }
    }

    pub fn add(&mut self, drawing: &Drawing, bookmark: Option<&str>) -> Result<()> {
        let mut painter = Painter::new(drawing.height, self.fonts, &mut self.subsets);
        drawing.figures.iter().try_for_each(|figure| painter.paint(figure))?;
        let content = compress_to_vec_zlib(&painter.finish(), COMPRESSION);

        let (id, contents) = (self.next_id.bump(), self.next_id.bump());
        self.pdf.stream(contents, &content).filter(Filter::FlateDecode);
        let trim = Rect::new(0.0, 0.0, drawing.width, drawing.height);
        let mut page = self.pdf.page(id);
        page.parent(self.tree).media_box(trim).trim_box(trim).contents(contents);
        page.pair(pdf_writer::Name(b"Resources"), self.resources);
        self.pages.push(id);
        self.bookmarks.extend(bookmark.map(|name| (name.to_owned(), id)));
        Ok(())
    }

    pub fn finish(mut self, title: &str, author: &str) -> Result<Vec<u8>> {
        let mut fonts = Vec::new();
        for subset in self.subsets.iter().filter(|it| it.is_used()) {
            fonts.push((subset.name, subset.embed(&mut self.pdf, &mut self.next_id)?));
        }
        self.pdf
            .indirect(self.resources)
            .start::<pdf_writer::writers::Resources<'_>>()
            .fonts()
            .pairs(fonts);
        let outline = self.write_outline();
        let mut catalog = self.pdf.catalog(self.next_id.bump());
        catalog.pages(self.tree);
        if let Some(outline) = outline {
            catalog.outlines(outline);
        }
        drop(catalog);

        let mut info = self.pdf.document_info(self.next_id.bump());
        info.title(TextStr(title)).creator(TextStr("sudoku"));
        if !author.is_empty() {
            info.author(TextStr(author));
        }
        drop(info);
        self.pdf.pages(self.tree).count(self.pages.len() as i32).kids(self.pages);
        Ok(self.pdf.finish())
    }

    fn write_outline(&mut self) -> Option<Ref> {
        let ids: Vec<_> = self.bookmarks.iter().map(|_| self.next_id.bump()).collect();
        let (&first, &last, root) = (ids.first()?, ids.last()?, self.next_id.bump());
        self.pdf.outline(root).first(first).last(last).count(ids.len() as i32);
        for (at, (name, page)) in self.bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(ids[at]);
            item.title(TextStr(name)).parent(root);
            if at > 0 {
                item.prev(ids[at - 1]);
            }
            if let Some(&next) = ids.get(at + 1) {
                item.next(next);
            }
            item.dest().page(*page).fit();
        }
        Some(root)
    }
}
