//! Running the binary, and a few puzzles with known answers.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use serde_json::Value;

pub const PUZZLE: &str =
    "......2.3..9...5..6.5.9..1...4....7.1.....9..95634....4....3.6...7.6...2...42....";
pub const SOLUTION: &str =
    "748156293219734586635298417384912675172685934956347128421573869597861342863429751";
/// No rule is broken, but no digit fits r1c9.
pub const UNSOLVABLE: &str =
    "12345678.........9...............................................................";
pub const CONFLICT: &str =
    "11...............................................................................";
pub const EMPTY: &str =
    ".................................................................................";

#[derive(Debug)]
pub struct Run {
    pub out: String,
    pub err: String,
    /// -1 if a signal ended it.
    pub code: i32,
}

impl Run {
    pub fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    /// The records of JSON Lines output.
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// The binary with all three streams piped. `arguments` are split at spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    command.args(arguments.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn sudoku(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(&mut command(arguments), input)
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // The command may rightly end without reading it all.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        out: text(output.stdout),
        err: text(output.stderr),
        code: output.status.code().unwrap_or(-1),
    }
}
