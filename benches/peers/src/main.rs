//! Times our command line beside its peers. `benches/peers/run` builds everything and starts this.

mod checks;
mod classic;
mod iss;
mod large;
mod programs;
mod release;
mod sets;
mod table;
mod timing;
mod variants;

use std::error::Error;

use programs::Programs;
use sets::{Set, SetKind};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Section = fn(&Programs, &[Set]) -> Result<()>;

const SECTIONS: [(&str, Section); 16] = [
    ("solve", classic::solve),
    ("backends", classic::backends),
    ("qqwing", classic::qqwing),
    ("count", classic::count),
    ("generate", classic::generate),
    ("canonical", classic::canonical),
    ("large-solve", large::solve),
    ("large-generate", large::generate),
    ("variant-generate", variants::generate),
    ("iss", iss::solve),
    ("release-solve", release::solve),
    ("release-formats", release::formats),
    ("release-count", release::count),
    ("release-rate", release::rate),
    ("release-generate", release::generate),
    ("release-large", release::large),
];

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let mut path = || arguments.next().ok_or("start this with benches/peers/run");
    let programs = Programs::new(&path()?, &path()?, &path()?);

    let is_section = |word: &String| SECTIONS.iter().any(|(name, _)| name == word);
    let (chosen, files): (Vec<_>, Vec<_>) = arguments.partition(is_section);
    let sets = match files[..] {
        [] => Set::generated()?,
        _ => files.iter().map(|file| Set::read(file.as_ref())).collect::<Result<_>>()?,
    };
    let (classic, others): (Vec<_>, Vec<_>) =
        sets.into_iter().partition(|set| set.kind == SetKind::Classic);
    let (large, variants): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|set| set.kind == SetKind::Large);
    for (name, section) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            let sets = match name {
                "iss" => &variants,
                _ if name.contains("large") => &large,
                _ => &classic,
            };
            section(&programs, sets)?;
        }
    }
    Ok(())
}
