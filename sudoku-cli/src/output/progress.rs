//! A progress bar that shows only when the work turns out to be long.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const LONG: Duration = Duration::from_secs(1);

/// A bar for `total` puzzles, on standard error if that is a terminal.
pub fn progress_bar(total: u64) -> ProgressBar {
    let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
    if ProgressDrawTarget::stderr().is_hidden() {
        return bar;
    }
    let template = "{spinner} {wide_bar} {human_pos}/{human_len} puzzles, {elapsed} so far";
    bar.set_style(ProgressStyle::with_template(template).expect("the template is well formed"));
    let later = bar.clone();
    // Without a thread to spare there is just no bar.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(LONG);
        if !later.is_finished() {
            later.set_draw_target(ProgressDrawTarget::stderr());
            later.enable_steady_tick(LONG / 10);
        }
    });
    bar
}
