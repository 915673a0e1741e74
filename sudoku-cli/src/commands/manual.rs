//! `sudoku completions` and `sudoku man`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Command};
use clap_complete::Shell;

use crate::exit::Exit;
use crate::streams::print;

/// Print a script that makes your shell complete commands and options
#[derive(Args)]
#[command(after_help = "\
Example:
  sudoku completions bash > ~/.local/share/bash-completion/completions/sudoku")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut definition: Command) -> Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "sudoku", &mut script);
        print(&script, Exit::Success);
        Ok(Exit::Success)
    }
}

/// Print the man page, or write one for each command
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku man | man -l -
  sudoku man --directory ~/.local/share/man/man1")]
pub struct Man {
    /// Write sudoku.1, sudoku-solve.1 and the rest to this directory
    #[arg(long, value_name = "PATH")]
    directory: Option<PathBuf>,
}

impl Man {
    pub fn run(self, definition: Command) -> Result<Exit> {
        if let Some(directory) = self.directory {
            std::fs::create_dir_all(&directory)
                .and_then(|()| clap_mangen::generate_to(definition, &directory))
                .with_context(|| format!("cannot write to {}", directory.display()))?;
        } else {
            let mut page = Vec::new();
            clap_mangen::Man::new(definition).render(&mut page)?;
            print(&page, Exit::Success);
        }
        Ok(Exit::Success)
    }
}
