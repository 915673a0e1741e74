//! Timing whole processes, in turn, so that a noisy machine slows them all alike.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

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

/// As [`race`], where the commands must all print a line for each line of `input`, and agree on
/// the `part` of it that is compared.
pub fn race_agreeing(
    commands: &[Words],
    input: &[String],
    part: fn(&str) -> &str,
) -> Result<Vec<f64>> {
    let first = OnceCell::new();
    race(commands, input, |lines| {
        let parts = Vec::from_iter(lines.iter().map(|line| part(line).to_owned()));
        parts.len() == input.len() && *first.get_or_init(|| parts.clone()) == parts
    })
}

/// As [`race`], with a `check` that is told whose lines it has.
pub fn race_checking_each(
    commands: &[Words],
    input: &[String],
    check: impl Fn(&Words, &[&str]) -> bool,
) -> Result<Vec<f64>> {
    let (input, mut least) = (InputFile::new(input)?, Vec::new());
    for words in commands {
        let (seconds, output) = input.time_and_read(words)?;
        least.push(seconds);
        if !check(words, &output.lines().collect::<Vec<_>>()) {
            return Err(format!("wrong answers from: {}", words.join(" ")).into());
        }
    }
    for _ in 1..rounds(&least) {
        for (least, words) in least.iter_mut().zip(commands) {
            *least = least.min(input.time(words, Stdio::null())?);
        }
    }
    Ok(least)
}

/// How many rounds to run in all, given the seconds of each program in the first.
pub fn rounds(first_round: &[f64]) -> usize {
    ROUNDS.min((PATIENCE.as_secs_f64() / first_round.iter().sum::<f64>()).ceil() as usize)
}

/// Lines in a temporary file, which commands get as their standard input.
pub struct InputFile(NamedTempFile);

impl InputFile {
    pub fn new(lines: &[String]) -> Result<Self> {
        let file = NamedTempFile::new()?;
        fs::write(&file, lines.join("\n") + "\n")?;
        Ok(Self(file))
    }

    /// The wall-clock seconds of one run.
    pub fn time(&self, words: &Words, output: Stdio) -> Result<f64> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(File::open(&self.0)?);
        let started = Instant::now();
        command.stdout(output).stderr(Stdio::null()).status()?;
        Ok(started.elapsed().as_secs_f64())
    }

    /// The lines that one run prints.
    pub fn answers(&self, words: &Words) -> Result<Vec<String>> {
        Ok(self.time_and_read(words)?.1.lines().map(str::to_owned).collect())
    }

    fn time_and_read(&self, words: &Words) -> Result<(f64, String)> {
        let output = NamedTempFile::new()?;
        let seconds = self.time(words, output.reopen()?.into())?;
        Ok((seconds, fs::read_to_string(&output)?))
    }
}
