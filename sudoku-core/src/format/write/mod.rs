//! Positions to text. No writer ends its text with a line end.

mod decoration;
mod frame;
mod grid;
mod line;
mod pencil_marks;
mod picture;
mod sdk;
mod sukaku;
mod tags;
#[cfg(feature = "links")]
mod text_format;
mod walls;

pub use decoration::Decoration;
pub use grid::GridText;
pub use line::{LineText, write_line};
pub use pencil_marks::PencilMarkText;
pub use picture::CandidatePicture;
pub use sdk::SdkText;
pub use sukaku::SukakuText;
#[cfg(feature = "links")]
pub use text_format::TextFormat;
