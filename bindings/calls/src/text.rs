//! Puzzles from text, and to text.

use sudoku_core::{
    Alphabet, Board, Budget, Cell, CsvTable, LineText, Puzzle, ReadErrorReport, ReadReport, Record,
    Rules, Subject, TextFormat, UnknownName,
};

use crate::{Answer, Failure, Input, Options, json};

/// The JSON of a list of the records, and a list of any warnings.
pub fn read(input: &Input, text: &str, options: Options) -> Answer {
    options.finish()?;
    let mut reader = input.reader(text);
    let report = |(item, number): (Result<_, _>, _)| match item {
        Ok(record) => json(&numbered(&record, number)),
        Err(error) => json(&ReadErrorReport::new(number, "<text>", &error)),
    };
    let records: Vec<_> = reader.by_ref().zip(1..).map(report).collect();
    let warnings: Vec<_> = reader.take_warnings().iter().map(ToString::to_string).collect();
    Ok(format!("[[{}],{}]", records.join(","), json(&warnings)))
}

/// Every record of `text`, in another format.
pub fn write(input: &Input, text: &str, mut options: Options) -> Answer {
    let format = options.take::<String>("format")?.unwrap_or_else(|| "line".into());
    options.finish()?;
    let whole =
        |(item, number): (Result<_, _>, _)| item.map_err(|error| Failure::unread(number, &error));
    let records = input.reader(text).zip(1..).map(whole).collect::<Result<Vec<_>, _>>()?;
    let reports = records.iter().zip(1..).map(|(record, number)| numbered(record, number));
    if format == "csv" {
        let names = records.iter().take(1).flat_map(|first| first.meta().map(|(name, _)| name));
        let (table, mut out) = (CsvTable::for_input(&["solution"], names), Vec::new());
        table.write_header(&mut out);
        reports.for_each(|report| table.write(&report, &mut out));
        return Ok(String::from_utf8_lossy(out.trim_ascii_end()).into_owned());
    }
    let texts = reports
        .map(|report| written(&report, &format, &input.budget))
        .collect::<Result<Vec<_>, _>>()?;
    Ok(texts.join(if texts.iter().any(|text| text.contains('\n')) { "\n\n" } else { "\n" }))
}

fn numbered(record: &Record, number: u64) -> ReadReport<'_> {
    ReadReport::new(Subject::from(record).number(number))
}

fn written(report: &ReadReport<'_>, format: &str, budget: &Budget) -> Answer {
    if format == "json" {
        return Ok(json(report));
    }
    let format: TextFormat = format.parse().map_err(|mut unknown: UnknownName| {
        unknown.expected.extend(["json", "csv"]);
        Failure::bad_request(unknown)
    })?;
    report.to_text(format, budget).map_err(Failure::bad_request)
}

/// The canonical form, as a line.
pub fn canonical(record: &Record, options: Options, _: Budget) -> Answer {
    options.finish()?;
    Ok(record.clues().canonical().map_err(Failure::bad_request)?.to_string())
}

/// The JSON of a disguise of the record.
pub fn shuffle(record: &Record, mut options: Options, _: Budget) -> Answer {
    let seed = options.seed()?;
    let index = options.take("index")?.unwrap_or(0);
    options.finish()?;
    Ok(json(&ReadReport::new(record).shuffled(seed, index).map_err(Failure::bad_request)?))
}

/// The rows of digits, with 0 for a blank and for a place between overlapping grids.
pub fn rows_of(board: &Board) -> Vec<Vec<u8>> {
    let value = |row, column| board.get(Cell::new(row, column)).map_or(0, u8::from);
    let row = |row| (0..board.shape().columns()).map(|column| value(row, column)).collect();
    (0..board.shape().rows()).map(row).collect()
}

/// A line that reads back as the whole of this puzzle.
pub fn line(record: &Record) -> Answer {
    if record.position().has_marks() || record.position().has_entries() {
        return Err(Failure::bad_request(
            "a board cannot hold a game's entries or pencil marks; read() keeps them",
        ));
    }
    let line = LineText::new(record.clues(), record.alphabet()).to_string();
    // A sparse large board may fit another alphabet too.
    let is_exact = line.parse::<Board>().is_ok_and(|board| board == *record.clues());
    Ok(if is_exact { line } else { LineText::new(record.clues(), Alphabet::Numbers).to_string() })
}

/// The normal text of some rules, each with the `name` and `sentence` if there is a name.
pub(crate) fn rule(text: &str, mut options: Options) -> Answer {
    let name: Option<String> = options.take("name")?;
    let sentence: String = options.take("sentence")?.unwrap_or_default();
    options.finish()?;
    let rules = Rules::from_list(text).map_err(|it| Failure::bad_request(it.kind()))?;
    let named = rules.iter().cloned().map(|rule| match &name {
        Some(name) => rule.named(name, &sentence),
        None => rule,
    });
    Ok(Rules::from_iter(named).to_string())
}
