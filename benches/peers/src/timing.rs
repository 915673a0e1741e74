//! Timing whole processes, in turn, so that a noisy machine slows them all alike.

use std::fs::{self, File};
use std::process::{self, Command, Stdio};
use std::time::Instant;

use crate::Result;

const ROUNDS: usize = 5;

/// A program and its arguments.
pub type Words = Vec<String>;

/// The least wall-clock seconds of each command over several rounds, with `input` as a file on
/// standard input.
///
/// A first run of each goes to a file, and `check` must accept its lines. The timed runs write to
/// the null device, so that the figures are not those of a disk.
pub fn race(
    commands: &[Words],
    input: &[String],
    check: impl Fn(&[&str]) -> bool,
) -> Result<Vec<f64>> {
    let scratch = std::env::temp_dir().join(format!("sudoku-peers-{}", process::id()));
    fs::create_dir_all(&scratch)?;
    let (input_file, output_file) = (scratch.join("in"), scratch.join("out"));
    fs::write(&input_file, input.join("\n") + "\n")?;

    let time = |words: &Words, output: Stdio| -> Result<f64> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(File::open(&input_file)?)
            .stdout(output)
            .stderr(Stdio::null());
        let started = Instant::now();
        command.status()?;
        Ok(started.elapsed().as_secs_f64())
    };
    for words in commands {
        time(words, File::create(&output_file)?.into())?;
        if !check(&fs::read_to_string(&output_file)?.lines().collect::<Vec<_>>()) {
            return Err(format!("wrong answers from: {}", words.join(" ")).into());
        }
    }
    let mut least = vec![f64::INFINITY; commands.len()];
    for _ in 0..ROUNDS {
        for (least, words) in least.iter_mut().zip(commands) {
            *least = least.min(time(words, Stdio::null())?);
        }
    }
    fs::remove_dir_all(&scratch)?;
    Ok(least)
}
