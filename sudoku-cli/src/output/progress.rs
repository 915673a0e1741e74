//! A progress bar that shows only while the work is long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

const LONG: Duration = Duration::from_secs(1);

pub(super) struct Progress {
    /// How many puzzles there will be, if that is known.
    total: Option<u64>,
    done: u64,
    done_at_last_tick: u64,
    /// Waiting for input is not work, and a bar would get in the way of someone who is typing it.
    busy_since: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: Option<u64>) -> Self {
        Self { total, done: 0, done_at_last_tick: 0, busy_since: Instant::now(), bar: None }
    }

    pub fn can_show() -> bool {
        io::stderr().is_terminal()
    }

    pub fn add(&mut self, puzzles: u64) {
        self.done += puzzles;
    }

    /// Shows, moves or hides the bar, which is on standard error if that is a terminal.
    pub fn tick(&mut self, is_at_work: bool) {
        let has_moved = std::mem::replace(&mut self.done_at_last_tick, self.done) < self.done;
        if !is_at_work && !has_moved {
            self.busy_since = Instant::now();
            self.hide();
        } else if let Some(bar) = &self.bar {
            bar.set_position(self.done);
            if self.done > 0 {
                bar.set_message(format!("{} answered, ", HumanCount(self.done)));
            }
        } else if self.busy_since.elapsed() >= LONG && Self::can_show() {
            self.bar = Some(self.new_bar());
        }
    }

    pub fn hide(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    /// Takes the bar off the screen while `write` runs.
    pub fn suspend(&self, write: impl FnOnce()) {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn new_bar(&self) -> ProgressBar {
        let template = match self.total {
            Some(_) => "{spinner} {wide_bar} {human_pos}/{human_len} puzzles, {elapsed} so far",
            None => "{spinner} {msg}{elapsed} so far",
        };
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar = self.total.map_or_else(ProgressBar::no_length, ProgressBar::new);
        bar.with_style(style).with_position(self.done).with_elapsed(self.busy_since.elapsed())
    }
}
