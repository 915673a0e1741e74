//! One module for each command.

mod solve;
mod validate;

use anyhow::Result;
use clap::Subcommand;

use crate::status::Exit;

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Validate(validate::Validate),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Validate(command) => command.run(),
        }
    }
}
