//! The commands that are timed.

use std::path::{Path, PathBuf};
use std::process::Command;

pub const SOLO: &str = "/usr/games/sgt-solo";

/// A program and its arguments.
pub type Words = Vec<String>;

pub struct Programs {
    pub ours: Build,
    pub release: Build,
    peer: String,
}

/// The folder in which cargo has left a version of our programs.
pub struct Build(PathBuf);

impl Programs {
    pub fn new(ours: &str, release: &str, peer: &str) -> Self {
        Self { ours: Build(ours.into()), release: Build(release.into()), peer: peer.into() }
    }

    pub fn peer(&self, arguments: &str) -> Words {
        words(&self.peer, arguments)
    }

    /// A race of the crate, any `OTHER_PEER` and `ours`: its columns, and its commands.
    pub fn beside_peers(&self, job: &str, ours: &[(&str, Words)]) -> (Vec<String>, Vec<Words>) {
        let name = |path: &str| path.rsplit('/').next().unwrap_or(path).to_owned();
        let other = std::env::var("OTHER_PEER").map(|path| (name(&path), words(&path, job)));
        let ours = ours.iter().map(|(name, command)| (name.to_string(), command.clone()));
        [("`sudoku` crate".to_owned(), self.peer(job))].into_iter().chain(other).chain(ours).unzip()
    }
}

impl Build {
    pub fn sudoku(&self, arguments: &str) -> Words {
        self.sudoku_on(1, arguments)
    }

    pub fn sudoku_on(&self, threads: usize, arguments: &str) -> Words {
        self.words("sudoku".as_ref(), &format!("{arguments} --threads {threads}"))
    }

    /// The example that makes one library call for each puzzle.
    pub fn one_a_call(&self, arguments: &str) -> Words {
        self.words("examples/solve_lines".as_ref(), arguments)
    }

    fn words(&self, program: &Path, arguments: &str) -> Words {
        words(&self.0.join(program).display().to_string(), arguments)
    }
}

pub fn words(program: &str, arguments: &str) -> Words {
    [program].into_iter().chain(arguments.split_whitespace()).map(str::to_owned).collect()
}

/// Says so if it is not.
pub fn is_installed(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output();
    found.inspect_err(|_| println!("\nSkipped: {program} is not installed.")).is_ok()
}
