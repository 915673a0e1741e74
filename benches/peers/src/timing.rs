//! Timing whole processes, in turn, so that a noisy machine slows them all alike.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Result;
use crate::programs::Words;

const ROUNDS: usize = 100;
/// No new round is started after this long.
const PATIENCE: Duration = Duration::from_secs(15);

/// The least wall-clock seconds of each command over several rounds, with `input` as a file on
/// standard input.
///
/// In the first round each writes to a file, and `check` must accept its lines. After that they
/// write to the null device, so that the figures are not those of a disk.
pub fn race(
    commands: &[Words],
    input: &[String],
    check: impl Fn(&[&str]) -> bool,
) -> Result<Vec<f64>> {
    race_checking_each(commands, input, |_, lines| check(lines))
}

/// As [`race`], where the commands must all print the same, a line for each line of `input`.
pub fn race_agreeing(commands: &[Words], input: &[String]) -> Result<Vec<f64>> {
    let first = OnceCell::new();
    race(commands, input, |lines| {
        lines.len() == input.len() && *first.get_or_init(|| lines.join("\n")) == lines.join("\n")
    })
}

/// As [`race`], with a `check` that is told whose lines it has.
pub fn race_checking_each(
    commands: &[Words],
    input: &[String],
    check: impl Fn(&Words, &[&str]) -> bool,
) -> Result<Vec<f64>> {
    let scratch = tempfile::tempdir()?;
    let (input_file, output_file) = (scratch.path().join("in"), scratch.path().join("out"));
    fs::write(&input_file, input.join("\n") + "\n")?;

    let time = |words: &Words, output: Stdio| -> Result<f64> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(File::open(&input_file)?);
        let started = Instant::now();
        command.stdout(output).stderr(Stdio::null()).status()?;
        Ok(started.elapsed().as_secs_f64())
    };
    let mut least = Vec::new();
    for words in commands {
        least.push(time(words, File::create(&output_file)?.into())?);
        if !check(words, &fs::read_to_string(&output_file)?.lines().collect::<Vec<_>>()) {
            return Err(format!("wrong answers from: {}", words.join(" ")).into());
        }
    }
    let rounds = PATIENCE.as_secs_f64() / least.iter().sum::<f64>();
    for _ in 1..ROUNDS.min(rounds.ceil() as usize) {
        for (least, words) in least.iter_mut().zip(commands) {
            *least = least.min(time(words, Stdio::null())?);
        }
    }
    Ok(least)
}
