//! The settings file, for what is too rare to have an option.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;

use super::layout::PerPage;
use super::paper::Length;
use super::words::Words;
use crate::input::read_small_file;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub title: Option<String>,
    pub subtitle: String,
    pub author: String,
    /// The back of the title page. Each line is a paragraph.
    pub imprint: String,
    pub bold_font: Option<PathBuf>,
    /// At the top, the foot and the outer edge.
    pub margin: Option<Length>,
    pub gutter: Option<Length>,
    /// By the name of a section.
    pub per_page: BTreeMap<String, PerPage>,
    pub answers_per_page: Option<PerPage>,
    /// The width of a PNG.
    pub pixels: Option<u16>,
    pub words: Words,
}

impl Settings {
    pub fn read(path: &Path) -> Result<Self> {
        let mut settings: Self = serde_json::from_str(&read_small_file(path)?)?;
        let folder = path.parent().unwrap_or(path);
        settings.bold_font = settings.bold_font.map(|font| folder.join(font));
        Ok(settings)
    }
}
