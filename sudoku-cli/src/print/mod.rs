//! Puzzles on paper and in pictures.
//!
//! The library draws each board. `contents` orders a book's pages, `layout` sizes their boards, and
//! `book` and `picture` add the words. `pdf` and `png` then write the drawings.

mod book;
mod contents;
mod destination;
mod font;
mod item;
mod layout;
mod paper;
mod pdf;
mod picture;
mod png;
mod proofreader;
mod settings;
mod words;

pub use book::Book;
pub use contents::Sections;
pub use destination::Destination;
pub use font::{Fonts, read_font};
pub use item::Item;
pub use layout::PerPage;
pub use paper::Paper;
pub use picture::picture;
pub use png::png;
pub use proofreader::Proofreader;
pub use settings::Settings;
