//! Reading the file of `--rules-file`.

use std::path::Path;

use anyhow::{Context, Result};
use sudoku_core::Rules;
use sudoku_core::request::RulesToMake;

use super::source::read_small_file;

/// The rules that the file lists.
pub fn read_rules(path: &Path) -> Result<Rules> {
    read(path, |text| Ok(Rules::from_list(text)?))
}

/// The rules that the file lists, and the kinds of rule for the generator to place.
pub fn read_rules_to_make(path: &Path) -> Result<RulesToMake> {
    read(path, |text| Ok(RulesToMake::from_list(text)?))
}

fn read<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
    let parsed = || parse(&read_small_file(path)?);
    parsed().with_context(|| format!("--rules-file {}", path.display()))
}
