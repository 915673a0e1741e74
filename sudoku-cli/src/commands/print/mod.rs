//! `sudoku print`.

mod files;
mod pictures;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;

use crate::exit::Exit;
use crate::input::InputOptions;
use crate::language::LanguageOption;
use crate::options::SymbolOptions;
use crate::print::{Book, Fonts, Paper, PerPage, Proofreader, Sections, Settings, read_font};
use crate::streams::say;
use crate::work::WorkOptions;
use files::FileKind;

/// What stands for a puzzle's number in the name of its picture.
const NUMBER: &str = "{n}";

/// The same, for the help. There clap turns `{n}` into a line break, unless a code that resets the
/// style splits it. Such codes are left out wherever there is no colour.
const NUMBER_IN_HELP: &str = "{\x1b[0mn}";

/// The column that gives a book's sections too, if it gives the captions.
const LEVEL_COLUMN: &str = "difficulty";

/// Make a PDF book of puzzles with an answer key, or draw each puzzle as SVG or PNG
///
/// Each puzzle has the number of its record, unless --book sorts them. A record that is no proper
/// puzzle sets the exit status. A PDF labels it with what is wrong, and it gets no picture.
#[derive(Args)]
#[command(after_help = format!("\
Examples:
  sudoku generate -n 100 | sudoku print -o book.pdf
  sudoku generate -d easy,hard -n 100 | sudoku print --book --paper 6x9 -o interior.pdf
  sudoku print --sections kind --language de -o magazine.pdf mixed.txt
  sudoku print -o club.pdf --title 'Club night' --paper letter --per-page 2 puzzles.txt
  sudoku generate -n 7 | sudoku print -o 'day-{NUMBER_IN_HELP}.png'"))]
pub struct Print {
    #[arg(long, short, value_name = "FILE", help = format!(
        "The file to write, or - for standard output. Pictures take one each, with \
        {NUMBER_IN_HELP} for the number"
    ))]
    output: PathBuf,

    /// The kind of file [default: by its name's ending; svg for standard output]
    #[arg(long, short)]
    format: Option<FileKind>,

    /// The heading [default: Sudoku, and none for a picture]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Make a finished interior: a title page, contents, how to play, sections, mirrored margins with
    /// a gutter, and the page of each puzzle's answer
    #[arg(long)]
    book: bool,

    /// Make a book with a section for each level, each kind of puzzle, or each value of a column
    /// [default: level]
    #[arg(long, value_name = "level|kind|COLUMN")]
    sections: Option<Sections>,

    /// The size of the pages: a4, a5, letter, legal, or WxH such as 6x9 or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,

    /// How many puzzles go on a page: 1, 2, 4, 6 or 12 [default: 4, or fewer in a section where they
    /// would be small]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,

    /// Set digits and words in black and in at least 16 pt, in the answers too
    #[arg(long)]
    large_print: bool,

    /// Leave out the answer key
    #[arg(long)]
    no_answers: bool,

    /// Draw a picture's solution, with its givens in bold
    #[arg(long, conflicts_with = "no_answers")]
    answer: bool,

    /// Caption each puzzle with this column or field of its record, such as title or difficulty
    #[arg(long, value_name = "COLUMN")]
    caption: Option<String>,

    /// A TrueType or OpenType font [default: Noto Sans, for Latin, Greek and Cyrillic]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// A JSON file with the title page, margins, and words of your own
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,

    #[command(flatten)]
    symbols: SymbolOptions,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

impl Print {
    pub fn run(self) -> Result<Exit> {
        let kind = self.kind()?;
        let mut settings =
            read("--settings", self.settings.as_deref(), Settings::read)?.unwrap_or_default();
        settings.title = self.title.clone().or(settings.title);
        settings.words.language = self.language.read()?.unwrap_or_default();
        let regular = read("--font", self.font.as_deref(), read_font)?;
        let bold = read("bold-font", settings.bold_font.as_deref(), read_font)?;
        let fonts = Fonts::new(regular.as_deref(), bold.as_deref())?;
        if kind != FileKind::Svg {
            settings.check_headings(&fonts)?;
        }
        settings.check_sizes()?;
        // A file that cannot be written is refused before the slow work.
        self.destination(kind, 1)?;

        let of_caption = self.caption.clone().filter(|it| it.eq_ignore_ascii_case(LEVEL_COLUMN));
        let sections = self.sections.clone().or(of_caption.map(Sections::Column));
        let proofreader = Proofreader {
            sections: &sections.unwrap_or(Sections::Level),
            caption: self.caption.as_deref(),
            alphabet: self.symbols.alphabet(),
            consequence: match kind {
                // A bound book numbers its puzzles anew, once they have all been read.
                FileKind::Pdf if self.is_bound() => |_| "the book gives it no answer".into(),
                FileKind::Pdf => |number| format!("puzzle {number} has no answer"),
                FileKind::Svg | FileKind::Png => |number| format!("puzzle {number} has no picture"),
            },
            shows_level: kind == FileKind::Pdf
                || settings.title.is_some()
                || self.caption.is_some(),
            work: &self.work,
        };
        let name = self.output.display();
        let (mut items, exit) =
            proofreader.read(&self.input).with_context(|| format!("{name} was not written"))?;
        for english in settings.words.unknown(&items) {
            say(format_args!("warning: --settings: {english:?} is not among the printed words"));
        }
        if kind == FileKind::Pdf {
            let book = Book {
                title: settings.title.as_deref().unwrap_or("Sudoku"),
                paper: self.paper.unwrap_or(Paper::A4),
                per_page: self.per_page,
                has_answers: !self.no_answers,
                is_bound: self.is_bound(),
                is_large_print: self.large_print,
                settings: &settings,
                fonts: &fonts,
            };
            self.save(kind, 1, &book.pdf(&mut items)?, exit)?;
            Ok(exit)
        } else {
            self.draw_pictures(&items, kind, &settings, &fonts, exit)
        }
    }

    fn is_bound(&self) -> bool {
        self.book || self.sections.is_some()
    }
}

/// Reads the file that `option` names, if it names one.
fn read<T>(option: &str, path: Option<&Path>, read: fn(&Path) -> Result<T>) -> Result<Option<T>> {
    path.map(|path| read(path).with_context(|| format!("{option} {}", path.display()))).transpose()
}
