//! Running another program as a solver: puzzle lines in, and a line out for each.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sudoku_core::{Alphabet, Board, Puzzle, Reader, Shape, write_line};

use super::Set;
use super::shell::Shell;

pub struct Reply {
    pub answers: Vec<Answer>,
    pub took: Duration,
    pub was_stopped: bool,
}

/// One line of a reply, with what it says of its search.
#[derive(Default)]
pub struct Answer {
    /// Any text but a board stands for "no solution".
    pub solution: Option<Board>,
    pub nodes: Option<u64>,
    pub guesses: Option<u64>,
    pub took: Option<Duration>,
}

pub fn run(command: &str, set: &Set, time_limit: Duration) -> Result<Reply> {
    let mut input = Vec::new();
    for puzzle in &set.puzzles {
        write_line(puzzle.clues(), Alphabet::Standard, &mut input);
        input.push(b'\n');
    }
    // No honest answer is this long, and a runaway one must not fill the memory.
    let most_output = (8 * input.len() + 128 * set.puzzles.len() + 4096) as u64;

    let (mut shell, started) =
        Shell::start(command).with_context(|| format!("cannot run {command:?}"))?;
    let pipes = shell.child.stdin.take().zip(shell.child.stdout.take());
    let (mut stdin, stdout) = pipes.context("no pipes")?;

    // Neither thread is joined: a process that has left the group could hold its pipe for ever.
    thread::spawn(move || stdin.write_all(&input));
    let (send, pieces) = mpsc::channel();
    thread::spawn(move || {
        let mut stdout = BufReader::with_capacity(1 << 16, stdout.take(most_output));
        while let Ok(piece @ [_, ..]) = stdout.fill_buf() {
            let length = piece.len();
            send.send(piece.to_vec()).ok()?;
            stdout.consume(length);
        }
        Some(())
    });

    let mut output = Vec::new();
    let was_stopped = loop {
        match pieces.recv_timeout(time_limit.saturating_sub(started.elapsed())) {
            Ok(piece) => output.extend(piece),
            Err(end) => break end == RecvTimeoutError::Timeout,
        }
    };
    let took = started.elapsed();
    shell.end().with_context(|| format!("cannot stop {command:?}"))?;
    ensure!(was_stopped || !output.is_empty(), "{command:?} printed nothing");

    let output = String::from_utf8_lossy(&output);
    let whole_lines = output.split_inclusive('\n').filter(|it| it.ends_with('\n') || !was_stopped);
    let shapes = set.shapes().chain(std::iter::repeat(Shape::CLASSIC));
    let answers = (1..).zip(whole_lines.zip(shapes)).map(|(number, (line, shape))| {
        Answer::read(line, shape).with_context(|| format!("line {number} from {command:?}"))
    });
    Ok(Reply { answers: answers.collect::<Result<_>>()?, took, was_stopped })
}

impl Answer {
    /// The line has the solution, perhaps after the puzzle, and then any figures.
    fn read(line: &str, shape: Shape) -> Result<Self> {
        let (mut answer, mut rest) = (Self::default(), line.trim_end());
        while let Some((before, word)) = rest.rsplit_once(char::is_whitespace) {
            let not = |what| move || format!("{word:?} does not give {what}");
            let count = |text: &str| text.parse().ok().with_context(not("a whole number"));
            match word.split_once('=') {
                Some(("nodes", text)) => answer.nodes = Some(count(text)?),
                Some(("guesses", text)) => answer.guesses = Some(count(text)?),
                Some(("seconds", text)) => {
                    let time =
                        text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
                    answer.took = Some(time.with_context(not("a time in seconds"))?);
                }
                _ => break,
            }
            rest = before.trim_end();
        }
        let record = Reader::new(rest.as_bytes()).shape(shape).next().and_then(Result::ok);
        answer.solution =
            record.map(|it| it.solution().and_then(Result::ok).unwrap_or(it.clues()).clone());
        Ok(answer)
    }
}
