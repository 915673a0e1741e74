//! `sudoku play`.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::{Value, json};
use sudoku_core::{Budget, GameReply, Status, Symbols};

use crate::exit::Exit;
use crate::input::{Batch, InputOptions};
use crate::language::LanguageOption;
use crate::play::serve;
use crate::seed::random_seed;
use crate::streams::{print, say};
use crate::work::WorkOptions;

/// A browser keeps a saved game for each address, so the port should not change between runs.
const USUAL_PORT: u16 = 7836;
/// For the same reason, those just after it are tried before any other.
const SPARE_PORTS: u16 = 9;

/// Play in the browser, with hints, and watch the solver at work
///
/// Serves the game on 127.0.0.1 until Ctrl-C. The browser saves the game after every move.
#[derive(Args)]
#[command(
    mut_arg("inputs", |arg| arg
        .value_name("PUZZLE")
        .help_heading(None)
        .num_args(1)
        .action(clap::ArgAction::Set)
        .help("A file, - for standard input, or a puzzle typed out [default: choose on the page]")),
    mut_arg("language", |arg| arg
        .help("The language: en, de, es, or a Fluent file of your own [default: the browser's]")),
    after_help = "\
Examples:
  sudoku play
  sudoku play game.sdk
  sudoku generate --size 6 | sudoku play -"
)]
pub struct Play {
    /// The port to listen on, or 0 for any free one [default: 7836, if it is free]
    #[arg(long, short, value_name = "N")]
    port: Option<u16>,

    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,

    /// The characters in which the puzzle has its digits, in order, such as BLUMENTOP
    #[arg(long, value_name = "CHARACTERS", requires = "inputs")]
    symbols: Option<Symbols>,

    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    input: InputOptions,
}

impl Play {
    pub fn run(self) -> Result<Exit> {
        let language = self.language.read()?;
        let launch = match self.first_game()? {
            // By the id the page tells a new run from a reload.
            Some(Ok(game)) => json!({ "id": random_seed()?.to_string(), "game": game }),
            Some(Err(status)) => return Ok(status.into()),
            None => Value::Null,
        };
        let listener = self.listen()?;
        let address = format!("http://{}/", listener.local_addr()?);
        print(format!("{address}\n").as_bytes(), Exit::Success);
        say("serving the game; Ctrl-C stops it");
        if !self.no_open {
            // Some openers return only when the browser closes.
            thread::spawn(move || {
                if open::that(&address).is_err() {
                    say(format_args!("cannot open a browser; go to {address} yourself"));
                }
            });
        }
        match serve(listener, launch, language).context("cannot serve the game")? {}
    }

    /// The game that the command line names, if it names one. A fault in it is reported.
    fn first_game(&self) -> Result<Option<Result<GameReply, Status>>> {
        if self.input.inputs.is_empty() {
            return self.input.refuse_if_set().map(|()| None);
        }
        let mut batch = Batch::default();
        let alphabet = self.symbols.map(Into::into);
        self.input.of_games().batches(alphabet, &WorkOptions::default())?.fill(&mut batch, 2);
        batch.opened()?;
        let mut items = batch.items().map(|(_, item)| item);
        let refuse = |status, why: &dyn Display| {
            say(format_args!("{}: {why}", batch.file));
            status
        };
        Ok(Some(match items.next().with_context(|| format!("{}: no puzzle", batch.file))? {
            Ok(record) => GameReply::opening(record, items.next().is_some(), &Budget::default())
                .map_err(|refusal| refuse(refusal.status, &refusal)),
            Err(error) => Err(refuse(error.into(), error)),
        }))
    }

    fn listen(&self) -> Result<TcpListener> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let port = self.port.unwrap_or(USUAL_PORT);
        let listener = bind(port).or_else(|error: io::Error| {
            if self.port.is_some() || error.kind() != ErrorKind::AddrInUse {
                return Err(error);
            }
            say(format_args!("port {port} is in use; games saved there do not show on another"));
            (1..=SPARE_PORTS).find_map(|after| bind(port + after).ok()).map_or_else(|| bind(0), Ok)
        });
        listener.with_context(|| format!("cannot listen on port {port}"))
    }
}
