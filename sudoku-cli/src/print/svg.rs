//! One puzzle as SVG.

use super::Item;
use super::canvas::{Anchor, Canvas, Point, Stroke, TextStyle};
use super::font::Weight;
use super::grid::{Square, draw_puzzle};
use crate::output::defuse;

const CELL: f32 = 48.0;
const MARGIN: f32 = 12.0;
const HEADING: f32 = 36.0;

/// The bare board, or with a title, the title and the level above it.
pub fn svg(item: &Item, title: Option<&str>) -> Vec<u8> {
    let size = CELL * item.puzzle.as_ref().map_or(9, |puzzle| puzzle.shape().side()) as f32;
    let corner = Point::new(MARGIN, MARGIN + title.map_or(0.0, |_| HEADING));
    let (width, height) = (size + 2.0 * MARGIN, corner.y + size + MARGIN);

    let mut canvas = SvgCanvas(Vec::new());
    if let Some(title) = title {
        let (baseline, style) = (corner.moved(0.0, -12.0), TextStyle::quiet(14.0, Anchor::End));
        let room = size - style.weight.width(&item.label) * style.size - MARGIN;
        canvas.text(title, baseline, TextStyle::bold(22.0, Anchor::Start).fitting(title, room));
        canvas.text(&item.label, baseline.moved(size, 0.0), style);
    }
    draw_puzzle(&mut canvas, item, Square { corner, size });

    let (name, elements) = (escape(title.unwrap_or("Sudoku")), canvas.0.join("\n"));
    let document = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" stroke-linecap="square">
<title>{name}</title>
<rect width="{width}" height="{height}" fill="white"/>
{elements}
</svg>
"#
    );
    document.into_bytes()
}

/// The elements so far.
struct SvgCanvas(Vec<String>);

impl Canvas for SvgCanvas {
    fn lines(&mut self, lines: &[[Point; 2]], Stroke { width, gray }: Stroke) {
        let segment = |[from, to]: &[Point; 2]| format!("M{} {}L{} {}", from.x, from.y, to.x, to.y);
        let (path, colour) = (lines.iter().map(segment).collect::<String>(), colour(gray));
        self.0.push(format!(r#"<path d="{path}" stroke="{colour}" stroke-width="{width:.2}"/>"#));
    }

    fn text(&mut self, text: &str, Point { x, y }: Point, style: TextStyle) {
        let anchor = match style.anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let weight = if style.weight == Weight::Bold { "bold" } else { "normal" };
        let (size, colour, text) = (style.size, colour(style.gray), escape(text));
        self.0.push(format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" font-weight="{weight}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
        ));
    }
}

fn colour(gray: f32) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", (gray * 255.0).round() as u8)
}

/// XML has no way to write most control characters, so they are spelled out.
fn escape(text: &str) -> String {
    defuse(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
