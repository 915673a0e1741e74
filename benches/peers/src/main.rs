//! Times our command line beside its peers. `benches/peers/run` builds everything and starts this.

mod checks;
mod sections;
mod sets;
mod timing;

use std::error::Error;
use std::path::PathBuf;

use sections::{Programs, SECTIONS};
use sets::Set;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let (ours, peer) =
        arguments.next().zip(arguments.next()).ok_or("start this with benches/peers/run")?;
    let programs = Programs::new(&PathBuf::from(ours), &PathBuf::from(peer));

    let is_section = |word: &String| SECTIONS.iter().any(|(name, _)| name == word);
    let (chosen, files): (Vec<_>, Vec<_>) = arguments.partition(is_section);
    let sets = match files[..] {
        [] => Set::generated()?,
        _ => files.iter().map(|file| Set::read(file.as_ref())).collect::<Result<_>>()?,
    };
    for (name, section) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            section(&programs, &sets)?;
        }
    }
    Ok(())
}
