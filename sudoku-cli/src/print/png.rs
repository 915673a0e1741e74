//! A drawing as PNG.

use std::io::Write;

use anyhow::{Result, ensure};
use sudoku_core::GaveUp;
use sudoku_core::draw::{Color, Drawing, Figure, Point, Stroke, TextStyle};
use ttf_parser::OutlineBuilder;
use zeno::{Cap, Command, Fill, Join, Mask, PathBuilder, Style};

use super::font::Fonts;

/// A line may have thousands of segments, and the time is looked at only between strokes.
const SEGMENTS_IN_A_STROKE: usize = 16;

/// `drawing`, scaled to a width of so many `pixels`. It fails with [`GaveUp`] once it `is_late`.
pub fn png(
    drawing: Drawing,
    pixels: u16,
    fonts: &Fonts<'_>,
    is_late: impl Fn() -> bool,
) -> Result<Vec<u8>> {
    let check_time = || {
        ensure!(!is_late(), GaveUp::OutOfTime);
        Ok(())
    };
    let factor = f32::from(pixels) / drawing.width;
    let drawing = drawing.scaled(factor);
    let (width, height) = (usize::from(pixels), drawing.height.round() as usize);
    let mut canvas = Canvas { width, height, pixels: vec![[255; 3]; width * height] };
    for figure in drawing.figures.into_iter().flat_map(in_short_strokes) {
        check_time()?;
        canvas.paint(&figure, fonts)?;
    }

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for row in canvas.pixels.chunks(width) {
        check_time()?;
        rows.write_all(row.as_flattened())?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(bytes)
}

/// The same figure in pieces. Only a solid line with round ends shows no seam where it is cut.
fn in_short_strokes(figure: Figure) -> Vec<Figure> {
    match figure {
        Figure::Line { points, stroke }
            if stroke.is_round && stroke.dash.is_none() && points.len() > 1 =>
        {
            let piece = |start: usize| {
                let end = points.len().min(start + SEGMENTS_IN_A_STROKE + 1);
                Figure::Line { points: points[start..end].to_vec(), stroke }
            };
            (0..points.len() - 1).step_by(SEGMENTS_IN_A_STROKE).map(piece).collect()
        }
        figure => vec![figure],
    }
}

struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
}

impl Canvas {
    fn paint(&mut self, figure: &Figure, fonts: &Fonts<'_>) -> Result<()> {
        match *figure {
            Figure::Line { ref points, stroke } => self.stroke(&path(points), stroke),
            Figure::Fill { ref corners, color } => {
                self.cover(&path(corners), Fill::NonZero.into(), color)
            }
            Figure::Circle { center, radius, fill, stroke } => {
                let mut circle = Vec::new();
                circle.add_circle((center.x, center.y), radius);
                if let Some(color) = fill {
                    self.cover(&circle, Fill::NonZero.into(), color);
                }
                if let Some(stroke) = stroke {
                    self.stroke(&circle, stroke);
                }
            }
            Figure::Text { ref text, at, style } => {
                self.cover(&outlines(text, at, style, fonts)?, Fill::NonZero.into(), style.color);
            }
        }
        Ok(())
    }

    fn stroke(&mut self, path: &[Command], Stroke { width, color, dash, is_round, .. }: Stroke) {
        let (cap, join) =
            if is_round { (Cap::Round, Join::Round) } else { (Cap::Square, Join::Miter) };
        let dashes = dash.map_or_else(Vec::new, |length| vec![length; 2]);
        self.cover(
            path,
            zeno::Stroke::new(width).cap(cap).join(join).dash(&dashes, 0.0).into(),
            color,
        );
    }

    /// Blends `color` into each pixel, by the share of it that the shape covers.
    fn cover(&mut self, path: &[Command], style: Style<'_>, Color(color): Color) {
        let (shares, place) = Mask::new(path).style(style).render();
        for (row, y) in shares.chunks(place.width.max(1) as usize).zip(place.top..) {
            for (&share, x) in row.iter().zip(place.left..).filter(|it| *it.0 != 0) {
                if (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y) {
                    let (pixel, share) =
                        (&mut self.pixels[y as usize * self.width + x as usize], u32::from(share));
                    let blend = |at: usize| {
                        u32::from(pixel[at]) * (255 - share) + u32::from(color[at]) * share
                    };
                    *pixel = [0, 1, 2].map(|at| (blend(at) / 255) as u8);
                }
            }
        }
    }
}

fn path(points: &[Point]) -> Vec<Command> {
    let command = |(at, point): (usize, &Point)| {
        let point = (point.x, point.y).into();
        if at == 0 { Command::MoveTo(point) } else { Command::LineTo(point) }
    };
    points.iter().enumerate().map(command).collect()
}

fn outlines(text: &str, at: Point, style: TextStyle, fonts: &Fonts<'_>) -> Result<Vec<Command>> {
    let font = fonts.get(style.is_bold);
    let mut glyphs = Glyphs {
        path: Vec::new(),
        origin: fonts.start(text, at, style),
        unit: font.share(style.size),
    };
    for glyph in font.glyphs(text) {
        let (_, glyph) = glyph?;
        font.face.outline_glyph(glyph, &mut glyphs);
        glyphs.origin = glyphs.origin.moved(font.advance(glyph) * style.size, 0.0);
    }
    Ok(glyphs.path)
}

/// Collects outlines, whose own y runs upwards.
struct Glyphs {
    path: Vec<Command>,
    origin: Point,
    unit: f32,
}

impl Glyphs {
    fn place(&self, x: f32, y: f32) -> zeno::Point {
        (self.origin.x + x * self.unit, self.origin.y - y * self.unit).into()
    }
}

impl OutlineBuilder for Glyphs {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::MoveTo(self.place(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::LineTo(self.place(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.push(Command::QuadTo(self.place(x1, y1), self.place(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.push(Command::CurveTo(self.place(x1, y1), self.place(x2, y2), self.place(x, y)));
    }

    fn close(&mut self) {
        self.path.push(Command::Close);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// A picture of 64 rows, with one line across it of so many segments.
    fn draw_line(segments: u16, is_late: impl Fn() -> bool) -> Result<Vec<u8>> {
        let (mut drawing, mut stroke) =
            (Drawing::new(64.0, 64.0), Stroke::new(4.0, Color::gray(0)));
        stroke.is_round = true;
        let point = |at| Point::new(64.0 * f32::from(at) / f32::from(segments), 32.0);
        drawing.line(Vec::from_iter((0..=segments).map(point)), stroke);
        png(drawing, 64, &Fonts::new(None, None).unwrap(), is_late)
    }

    #[test]
    fn the_time_can_run_out_within_a_line_and_at_any_row() {
        let (strokes, rows) = (160 / SEGMENTS_IN_A_STROKE, 64);
        for allowed in [0, strokes - 1, strokes + rows - 1] {
            let looks = Cell::new(0);
            let error = draw_line(160, || looks.replace(looks.get() + 1) == allowed).unwrap_err();
            assert_eq!(error.downcast_ref(), Some(&GaveUp::OutOfTime));
            assert_eq!(looks.get(), allowed + 1);
        }
    }

    #[test]
    fn a_line_that_is_drawn_in_pieces_has_no_gap() {
        let bytes = draw_line(17, || false).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = [255; 64 * 64 * 3];
        reader.next_frame(&mut pixels).unwrap();
        assert!(pixels.chunks(64 * 3).nth(32).unwrap().iter().all(|&it| it < 16));
    }
}
