//! The option `--language`.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::Args;
use sudoku_core::Language;

use crate::input::read_small_file;
use crate::streams::say;

#[derive(Args, Clone, Default)]
pub struct LanguageOption {
    /// The language of the words: en, de, es, or a Fluent file of your own [default: en]
    #[arg(long, value_name = "NAME|FILE")]
    language: Option<OsString>,
}

impl LanguageOption {
    /// The language, if one is named. It warns of each message in a file that cannot be used.
    pub fn read(&self) -> Result<Option<Language>> {
        let Some(name) = &self.language else { return Ok(None) };
        let path = Path::new(name);
        match name.to_string_lossy().parse() {
            Ok(language) if !path.is_file() => return Ok(Some(language)),
            Err(unknown) if !path.exists() => bail!("{unknown}, or the name of a file"),
            _ => {}
        }
        let place = || format!("--language {}", path.display());
        let text = read_small_file(path).with_context(place)?;
        let language = Language::from_fluent(&text).with_context(place)?;
        for doubt in language.doubts() {
            say(format_args!("{}: warning: {doubt}", place()));
        }
        Ok(Some(language))
    }
}
