//! What the packages for Python, JavaScript and C share. A call takes text and [`Options`], asks the
//! library, and gives text or a [`Failure`]. The options have the names of the command line's flags.

mod answers;
mod failure;
mod input;
mod options;
mod order;
mod play;
mod text;

pub use answers::{Explainer, rate, solution};
pub use failure::Failure;
pub use input::Input;
pub use options::Options;
pub use order::Order;
pub use text::rows_of;

use sudoku_core::{Budget, Puzzle, Technique, TechniqueReport};

/// What a call gives: JSON, or plain text where [`gives_text`] says so.
pub type Answer = Result<String, Failure>;

/// Makes the call that is `name`d. `timed` adds the caller's ways of stopping it to a budget.
///
/// # Errors
/// If the call has no answer, or is given an option that it does not take.
pub fn call(
    name: &str,
    text: &str,
    mut options: Options,
    timed: impl FnOnce(Budget, Option<f64>) -> Budget,
) -> Answer {
    let budget = timed(options.budget()?, options.timeout()?);
    if name == "generate" {
        let index = options.take("index")?.unwrap_or(0);
        let order = Order::new(options, budget)?;
        return Ok(order.report(order.generator.generate_at(index)?));
    }
    if name == "techniques" {
        options.finish()?;
        return Ok(json(&Vec::from_iter(
            Technique::ALL.iter().map(|&it| TechniqueReport::from(it)),
        )));
    }
    if name == "rule" {
        return text::rule(text, options);
    }
    let input = Input::new(&mut options, budget.clone())?;
    let answer = match name {
        "read" => return text::read(&input, text, options),
        "write" => return text::write(&input, text, options),
        "line" => return text::line(&input.one(text)?),
        "rows" => return Ok(json(&rows_of(input.one(text)?.clues()))),
        "draw" => play::draw,
        "apply" => play::apply,
        "statement" => play::statement,
        "rules" => play::rules,
        "candidates" => answers::candidates,
        "canonical" => text::canonical,
        "shuffle" => text::shuffle,
        "solve" => answers::solve,
        "count" => answers::count,
        "validate" => answers::validate,
        "explain" => answers::explain,
        "rate" => answers::rate_one,
        "hint" => return answers::hint(&input, text, options, budget),
        _ => return Err(Failure::bad_request(format_args!("there is no call {name:?}"))),
    };
    answer(&input.one(text)?, options, budget)
}

/// Whether the answer of a call is plain text. Any other is JSON.
pub fn gives_text(name: &str) -> bool {
    matches!(name, "solve" | "canonical" | "write" | "line" | "draw" | "rule")
}

/// The call `solve` with no options, without the time that looking for them takes.
///
/// # Errors
/// If the puzzle has not exactly one solution.
pub fn solve_plainly(text: &str, budget: Budget) -> Answer {
    answers::solved_line(&Input::within(budget.clone()).one(text)?, 2, budget)
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a report is valid JSON")
}
