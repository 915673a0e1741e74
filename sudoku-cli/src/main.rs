//! The `sudoku` command line. Every rule of Sudoku lives in `sudoku-core`; this crate has the
//! arguments, streams, threads and terminal.

mod bench;
mod commands;
mod cores;
mod exit;
mod input;
mod language;
mod options;
mod output;
mod pipeline;
#[cfg(feature = "play")]
mod play;
#[cfg(feature = "print")]
mod print;
mod seed;
mod streams;
mod work;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use sudoku_core::Backend;

use commands::Command;
use exit::Exit;

/// Solve, generate, hint, validate and rate Sudoku puzzles, from 4x4 to 25x25.
#[derive(Parser)]
#[command(
    name = "sudoku",
    max_term_width = 100,
    after_help = "\
Exit status:
  0  success
  1  a negative answer: a conflict, no solution, not unique, a mistake
  2  bad usage, a request that cannot be met, unreadable input or an I/O error
  3  out of budget or time

Example:
  sudoku generate --difficulty hard | sudoku solve"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// The whole command line, for parsing and for making completions and the man page.
fn definition() -> clap::Command {
    let version = format!("{} ({})", env!("CARGO_PKG_VERSION"), Backend::default());
    Cli::command().version(&*version.leak())
}

/// Ends the process if the arguments are wrong or ask for help.
fn parse_arguments() -> Cli {
    // Windows shells leave `*.txt` for the program to expand.
    let arguments = || wild::args_os().map(input::shield_dashes);
    let matches = definition().try_get_matches_from(arguments()).unwrap_or_else(|_| {
        // Help lists every command with its summary, which a command has only once it is built.
        let mut whole = definition();
        whole.build();
        whole.get_matches_from(arguments())
    });
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

fn main() -> ExitCode {
    let cli = parse_arguments();
    let exit = cli.command.run(definition).unwrap_or_else(|error| {
        streams::say(format_args!("{error:#}"));
        Exit::Failure
    });
    exit.code().into()
}
