//! Reading the file of `--rules-file`.

use std::path::Path;

use anyhow::{Context, Result};
use sudoku_core::{Rules, Variant};

use super::source::read_small_file;

/// The rules that the file lists.
pub fn read_rules(path: &Path) -> Result<Rules> {
    read(path, |text| Ok(Rules::from_list(text)?))
}

/// The kinds of rule that the file lists, for the generator to place.
pub fn read_variants(path: &Path) -> Result<Vec<Variant>> {
    let variant = |(line, name): (u64, String)| name.parse().context(format!("line {line}"));
    read(path, |text| Rules::list_entries(text).into_iter().map(variant).collect())
}

fn read<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
    let parsed = || parse(&read_small_file(path)?);
    parsed().with_context(|| format!("--rules-file {}", path.display()))
}
