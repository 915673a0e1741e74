//! Keeping a command from writing to a file that it reads.

use anyhow::{Result, bail};
use same_file::Handle;

use super::source::{Source, regular_file};

/// Refuses `outputs` that are among `sources`, under any name.
pub fn refuse(sources: &[Source], outputs: impl IntoIterator<Item = Option<Handle>>) -> Result<()> {
    let outputs: Vec<_> = outputs.into_iter().flatten().collect();
    let is_output = |source: &&Source| source.file().is_some_and(|file| outputs.contains(&file));
    match sources.iter().filter(|_| !outputs.is_empty()).find(is_output) {
        Some(source) => {
            bail!("{} is both an input and the output; write to another file", source.name())
        }
        None => Ok(()),
    }
}

/// Refuses a standard output or standard error that is among `sources`.
pub fn refuse_streams(sources: &[Source]) -> Result<()> {
    refuse(sources, [Handle::stdout(), Handle::stderr()].map(regular_file))
}
