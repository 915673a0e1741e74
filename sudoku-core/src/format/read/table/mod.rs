//! Tables with a header: CSV, TSV and the like.

#[cfg(feature = "csv")]
mod rows;

use super::codes;
use super::found::{Found, Outcome};
use super::grid::row::{self, Row};
use super::line::search;
use super::prose;
use super::roles::Role;
use super::token::{AROUND, words};
use crate::format::lines::{Line, Lines};
use crate::format::options::{InputFormat, Options};
#[cfg(feature = "csv")]
pub use rows::Table;

/// Without a parser there can be no table.
#[cfg(not(feature = "csv"))]
pub enum Table {}

/// Reads `line` if it is a row of `table`, or the header of a new one.
#[cfg_attr(not(feature = "csv"), expect(unused_variables))]
pub fn read<'t>(
    table: &mut Option<Table>,
    line: Line<'t>,
    lines: &mut Lines<'t>,
    options: &Options,
) -> Outcome {
    #[cfg(feature = "csv")]
    if let Some(table) = table
        && let Some(found) = table.read(line, lines, options)?
    {
        return Ok(Some(found));
    }
    let is_allowed = matches!(options.format, InputFormat::Auto | InputFormat::Csv);
    if !is_allowed || !may_be_header(line, options) {
        return Ok(None);
    }
    let is_row = |text: &str| {
        let is_remark = prose::is_comment(text, options) && !has_run(text);
        !is_remark
            && !text.trim_matches([' ', '\t', ',', ';', '|', '"']).is_empty()
            && !row::is_border(text)
    };
    let Some(row) = lines.clone().find(is_row)? else { return Ok(None) };
    let is_named = words(line.text, AROUND).any(|name| matches!(Role::of(name), Role::Puzzle(_)));
    if !is_named
        && !has_run(row.text)
        && search::spread(row.text).is_none()
        && !row.text.contains(['?', ':'])
    {
        return Ok(None);
    }
    #[cfg(feature = "csv")]
    return Ok(Table::new(line, row).map(|new| {
        *table = Some(new);
        Found::Decoration
    }));
    #[cfg(not(feature = "csv"))]
    {
        let kind =
            crate::format::error::ReadErrorKind::FeatureOff { format: "CSV", feature: "csv" };
        let shares = |separator| line.raw.contains(separator) && row.raw.contains(separator);
        let is_table = has_run(row.text) && ['\t', ';', ',', '|'].into_iter().any(shares);
        Ok(is_table.then(|| Found::Fatal(line.error(kind))))
    }
}

/// Whether `line` has several fields and no cells.
fn may_be_header(line: Line<'_>, options: &Options) -> bool {
    let text = line.text;
    let is_remark =
        prose::is_comment(text, options) && !text.starts_with("#,") && !text.starts_with("#\t");
    text.contains(['\t', ';', ',', '|'])
        && text.contains(char::is_alphanumeric)
        && !is_remark
        && !has_run(text)
        && Row::of(line, text, None)
            .is_none_or(|row| row.counts_up() || text.contains(char::is_lowercase))
        && search::spread(text).is_none()
        && !codes::is_code(text)
}

fn has_run(text: &str) -> bool {
    words(text, AROUND).any(|word| search::is_long_run(word) || search::is_short_run(word))
}
