//! What PDF and SVG have in common. Lengths are in points, from the top left corner.

use super::font::Weight;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    #[must_use]
    pub const fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub width: f32,
    /// From 0 for black to 1 for white.
    pub gray: f32,
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub weight: Weight,
    /// From 0 for black to 1 for white.
    pub gray: f32,
    pub anchor: Anchor,
}

impl TextStyle {
    pub const fn bold(size: f32, anchor: Anchor) -> Self {
        Self { size, weight: Weight::Bold, gray: 0.0, anchor }
    }

    pub const fn quiet(size: f32, anchor: Anchor) -> Self {
        Self { size, weight: Weight::Regular, gray: 0.3, anchor }
    }

    /// The same style, made smaller if `text` would be wider than `room`.
    #[must_use]
    pub fn fitting(self, text: &str, room: f32) -> Self {
        Self { size: self.size.min(room / self.weight.width(text)), ..self }
    }
}

pub trait Canvas {
    /// Straight lines with square ends, so that they meet in clean corners.
    fn lines(&mut self, lines: &[[Point; 2]], stroke: Stroke);

    /// One line of text, whose baseline goes through `at`.
    fn text(&mut self, text: &str, at: Point, style: TextStyle);
}
