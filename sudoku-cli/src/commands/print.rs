//! `sudoku print`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use sudoku_core::GaveUp;

use crate::exit::Exit;
use crate::input::InputOptions;
use crate::language::LanguageOption;
use crate::options::SymbolOptions;
use crate::print::{
    Book, Destination, Fonts, Item, Paper, PerPage, Proofreader, Sections, Settings, picture, png,
    read_font,
};
use crate::streams::{print, say};
use crate::work::WorkOptions;

/// What stands for a puzzle's number in the name of its picture.
const NUMBER: &str = "{n}";

/// The same, for the help. There clap turns `{n}` into a line break, unless a code that resets the
/// style splits it. Such codes are left out wherever there is no colour.
const NUMBER_IN_HELP: &str = "{\x1b[0mn}";

/// The column that gives a book's sections too, if it gives the captions.
const LEVEL_COLUMN: &str = "difficulty";

/// A longer title would have to be set too small to read.
const LONGEST_TITLE: usize = 120;
const LONGEST_IMPRINT: usize = 3000;

/// The widths that a PNG may have.
const PIXELS: std::ops::RangeInclusive<u16> = 64..=8000;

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
    format: Option<Kind>,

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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Pdf,
    Svg,
    Png,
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
        check(&settings, kind, &fonts)?;
        self.destination(1)?;

        let of_caption = self.caption.clone().filter(|it| it.eq_ignore_ascii_case(LEVEL_COLUMN));
        let sections = self.sections.clone().or(of_caption.map(Sections::Column));
        let proofreader = Proofreader {
            sections: &sections.unwrap_or(Sections::Level),
            caption: self.caption.as_deref(),
            alphabet: self.symbols.alphabet(),
            consequence: match kind {
                // A bound book numbers its puzzles anew, once they have all been read.
                Kind::Pdf if self.is_bound() => |_| "the book gives it no answer".into(),
                Kind::Pdf => |number| format!("puzzle {number} has no answer"),
                Kind::Svg | Kind::Png => |number| format!("puzzle {number} has no picture"),
            },
            shows_level: kind == Kind::Pdf || settings.title.is_some() || self.caption.is_some(),
            work: &self.work,
        };
        let name = self.output.display();
        let (mut items, exit) =
            proofreader.read(&self.input).with_context(|| format!("{name} was not written"))?;
        for english in settings.words.unknown(&items) {
            say(format_args!("warning: --settings: {english:?} is not among the printed words"));
        }
        if kind == Kind::Pdf {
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
            self.save(1, &book.pdf(&mut items)?, exit)?;
            Ok(exit)
        } else {
            self.draw_pictures(&items, kind, &settings, &fonts, exit)
        }
    }

    /// Which kind of file is asked for, once the other options are known to suit it.
    fn kind(&self) -> Result<Kind> {
        let ending = self.output.extension().and_then(|it| Kind::from_str(it.to_str()?, true).ok());
        let (name, default) = (self.output.display(), self.is_piped().then_some(Kind::Svg));
        let kind = self
            .format
            .or(ending)
            .or(default)
            .with_context(|| format!("{name} must end in .pdf, .svg or .png"))?;
        ensure!(ending.is_none_or(|it| it == kind), "{name} does not end as --format says");
        let has_pages =
            self.paper.is_some() || self.per_page.is_some() || self.is_bound() || self.large_print;
        ensure!(
            kind == Kind::Pdf || !has_pages,
            "a picture has no pages, so --paper, --per-page, --book, --sections and --large-print do \
             not apply"
        );
        ensure!(
            kind != Kind::Pdf || !self.answer,
            "--answer is for pictures; a book has an answer key"
        );
        ensure!(
            kind != Kind::Svg || self.font.is_none(),
            "an SVG is shown in its viewer's fonts, so --font does not apply"
        );
        let is_shown = self.is_piped() && io::stdout().is_terminal();
        ensure!(
            kind == Kind::Svg || !is_shown,
            "a terminal cannot show this; send it to a file or a pipe"
        );
        Ok(kind)
    }

    /// Gives the status of the run, which was `exit` before the drawing.
    fn draw_pictures(
        &self,
        items: &[Item],
        kind: Kind,
        settings: &Settings,
        fonts: &Fonts<'_>,
        mut exit: Exit,
    ) -> Result<Exit> {
        let count = items.len();
        ensure!(
            count == 1 || self.output.to_string_lossy().contains(NUMBER),
            "a picture holds one puzzle, and the input has {count}; put {NUMBER} in its name, or write a PDF"
        );
        items.iter().try_for_each(|item| self.destination(item.number).map(drop))?;
        // A picture cannot show a fault, and must not replace a good one. Each fault has been said.
        for item in items.iter().filter(|item| item.solution.is_some()) {
            let started = Instant::now();
            let is_late =
                || self.work.timeout.is_some_and(|it| item.time_spent + started.elapsed() >= it);
            let Some(diagram) = (if self.answer { item.answer() } else { item.question() }) else {
                continue;
            };
            let title =
                settings.title.as_ref().map(|it| it.replace(NUMBER, &item.number.to_string()));
            let (caption, statement) =
                (settings.words.label(&item.caption), settings.words.statement(item));
            let heading =
                title.as_deref().or(self.caption.as_ref().map(|_| "")).map(|it| (it, &*caption));
            let drawing = picture(diagram.draw(), heading, &statement, fonts);
            let bytes = match (kind, settings.pixels.unwrap_or(2 * drawing.width as u16)) {
                (Kind::Png, pixels) => png(drawing, pixels, fonts, is_late),
                _ => Ok(drawing.svg(title.as_deref().unwrap_or("Sudoku")).into_bytes()),
            };
            match bytes {
                Err(error) if error.is::<GaveUp>() => {
                    let (number, advice) = (item.number, "a higher --timeout allows more");
                    say(format_args!("{error}; puzzle {number} has no picture; {advice}"));
                    exit = exit.max(Exit::OutOfBudget);
                }
                bytes => self.save(item.number, &bytes?, exit)?,
            }
        }
        Ok(exit)
    }

    fn is_bound(&self) -> bool {
        self.book || self.sections.is_some()
    }

    fn is_piped(&self) -> bool {
        self.output.as_os_str() == "-"
    }

    /// The file for the puzzle with this number; none for standard output.
    fn destination(&self, number: u64) -> Result<Option<Destination>> {
        if self.is_piped() {
            return Ok(None);
        }
        let numbered =
            self.output.to_str().map(|name| name.replace(NUMBER, &number.to_string()).into());
        let path = numbered
            .filter(|_| self.kind().is_ok_and(|it| it != Kind::Pdf))
            .unwrap_or_else(|| self.output.clone());
        self.input.refuse_overwriting(&path)?;
        Destination::new(&path).map(Some)
    }

    fn save(&self, number: u64, bytes: &[u8], earned: Exit) -> Result<()> {
        match self.destination(number)? {
            Some(destination) => destination.replace(bytes)?,
            None => print(bytes, earned),
        }
        Ok(())
    }
}

/// Reads the file that `option` names, if it names one.
fn read<T>(option: &str, path: Option<&Path>, read: fn(&Path) -> Result<T>) -> Result<Option<T>> {
    path.map(|path| read(path).with_context(|| format!("{option} {}", path.display()))).transpose()
}

/// Finds the faults of the settings before any work is done.
fn check(settings: &Settings, kind: Kind, fonts: &Fonts<'_>) -> Result<()> {
    let title = settings.title.as_deref().unwrap_or_default();
    for (name, text) in
        [("--title", title), ("subtitle", &settings.subtitle), ("author", &settings.author)]
    {
        if kind != Kind::Svg {
            fonts.check(text).context(name)?;
            ensure!(
                text.chars().count() <= LONGEST_TITLE,
                "{name}: more than {LONGEST_TITLE} characters do not fit"
            );
        }
    }
    ensure!(
        settings.imprint.chars().count() <= LONGEST_IMPRINT,
        "imprint: more than {LONGEST_IMPRINT} characters do not fit"
    );
    let (least, most) = PIXELS.into_inner();
    ensure!(
        settings.pixels.is_none_or(|it| PIXELS.contains(&it)),
        "pixels: a PNG is {least} to {most} wide"
    );
    Ok(())
}
