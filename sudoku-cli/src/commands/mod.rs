//! One module for each command.

mod bench;
mod convert;
mod explain;
mod generate;
mod hint;
mod logic_options;
mod manual;
#[cfg(feature = "play")]
mod play;
#[cfg(feature = "print")]
mod print;
mod rate;
mod solve;
mod techniques;
mod validate;

use anyhow::Result;
use clap::Subcommand;

use crate::exit::Exit;

// Deferred, so that only the command that is named has its arguments built.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    Solve(solve::Solve),
    Generate(generate::Generate),
    Hint(hint::Hint),
    Validate(validate::Validate),
    Rate(rate::Rate),
    Explain(explain::Explain),
    Convert(convert::Convert),
    Bench(bench::Bench),
    #[cfg(feature = "print")]
    Print(print::Print),
    #[cfg(feature = "play")]
    Play(play::Play),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    /// `definition` gives the whole command line, for the commands that describe it.
    pub fn run(self, definition: fn() -> clap::Command) -> Result<Exit> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Validate(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Bench(command) => command.run(),
            #[cfg(feature = "print")]
            Self::Print(command) => command.run(),
            #[cfg(feature = "play")]
            Self::Play(command) => command.run(),
            Self::Completions(command) => command.run(definition()),
            Self::Man(command) => command.run(definition()),
        }
    }
}
