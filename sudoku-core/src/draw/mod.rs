//! Boards as lists of lines, fills, circles and text, from which any picture format can be written.
//!
//! A [`Diagram`] says what to show, and makes a [`Drawing`]. A drawing can write itself as SVG.
//! Needs the `draw` feature.
//!
//! ```
//! use sudoku_core::Board;
//! use sudoku_core::draw::{Diagram, Figure};
//!
//! let puzzle: Board = "..4.3......2.1..".parse()?;
//! let drawing = Diagram::new(&puzzle).draw();
//! let digits = drawing.figures.iter().filter(|figure| matches!(figure, Figure::Text { .. }));
//! assert_eq!(digits.count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cages;
mod diagram;
mod drawing;
mod houses;
mod lettered;
mod lines;
mod marks;
mod outside;
mod pen;
mod step;
mod style;
mod svg;

pub use diagram::Diagram;
pub use drawing::{Drawing, Figure, Point};
pub use style::{Anchor, Color, Stroke, TextStyle};
