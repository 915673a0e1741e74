//! Reading from a terminal, which hands over one line at a time even when many were pasted.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Lines that come closer together than this were pasted, and not typed.
const PASTE_GAP: Duration = Duration::from_millis(100);

/// Gives all the lines of a paste in one read, so that a grid is not answered without its rules.
pub struct Terminal {
    lines: Receiver<io::Result<Vec<u8>>>,
    unread: VecDeque<u8>,
}

impl Terminal {
    pub fn new() -> Self {
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            loop {
                let mut line = Vec::new();
                let read = io::stdin().lock().read_until(b'\n', &mut line);
                // Only the end of the input cuts a line short.
                let is_last = !line.ends_with(b"\n");
                if sender.send(read.map(|_| line)).is_err() || is_last {
                    return;
                }
            }
        });
        Self { lines, unread: VecDeque::new() }
    }
}

impl Read for Terminal {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut next = self.unread.is_empty().then(|| self.lines.recv().ok()).flatten();
        while let Some(line) = next {
            self.unread.extend(line?);
            next = self.lines.recv_timeout(PASTE_GAP).ok();
        }
        self.unread.make_contiguous();
        self.unread.read(buffer)
    }
}
