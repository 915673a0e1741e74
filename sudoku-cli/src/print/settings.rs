//! The settings file, for what is too rare to have an option.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::font::Fonts;
use super::layout::PerPage;
use super::paper::Length;
use super::words::Words;
use crate::input::read_small_file;

/// A longer title would have to be set too small to read.
const LONGEST_TITLE: usize = 120;
const LONGEST_IMPRINT: usize = 3000;

/// The widths that a PNG may have.
const PIXELS: RangeInclusive<u16> = 64..=8000;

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

    /// Refuses a title, subtitle or author that cannot be set in `fonts`.
    pub fn check_headings(&self, fonts: &Fonts<'_>) -> Result<()> {
        let title = self.title.as_deref().unwrap_or_default();
        for (name, text) in
            [("--title", title), ("subtitle", &self.subtitle), ("author", &self.author)]
        {
            fonts.check(text).context(name)?;
            ensure!(
                text.chars().count() <= LONGEST_TITLE,
                "{name}: more than {LONGEST_TITLE} characters do not fit"
            );
        }
        Ok(())
    }

    /// Refuses an imprint that is too long, and a width that a PNG may not have.
    pub fn check_sizes(&self) -> Result<()> {
        ensure!(
            self.imprint.chars().count() <= LONGEST_IMPRINT,
            "imprint: more than {LONGEST_IMPRINT} characters do not fit"
        );
        let (least, most) = PIXELS.into_inner();
        ensure!(
            self.pixels.is_none_or(|it| PIXELS.contains(&it)),
            "pixels: a PNG is {least} to {most} wide"
        );
        Ok(())
    }
}
