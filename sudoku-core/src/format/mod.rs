//! Text to positions and back.
//!
//! [`Reader`] turns bytes into lines (`source`), takes the commonest line itself (`plain`), and
//! hands the rest to `read`, which has a recogniser for each kind of text. The writers in `write`
//! are `Display` adapters. `variant` reads and writes other programs' formats for variants.

mod clean;
mod error;
mod fault;
mod from_str;
mod limits;
mod lines;
mod meta;
mod options;
mod plain;
mod read;
mod reader;
mod record;
mod rule_list;
mod source;
mod unread;
mod variant;
mod write;

pub use error::{ReadError, ReadErrorKind, ReadWarning};
#[cfg(feature = "serde")]
pub(crate) use from_str::bare_line;
pub use from_str::{ParseCellError, ParseShapeError};
pub use options::InputFormat;
pub use reader::Reader;
pub use record::Record;
pub use variant::ExportError;
#[cfg(feature = "links")]
pub use write::TextFormat;
pub use write::{
    CandidatePicture, Decoration, GridText, LineText, PencilMarkText, SdkText, SukakuText,
    write_line,
};
