//! What an app needs to show a puzzle, and to take a step in it.

use serde_json::Value;
use sudoku_core::draw::Diagram;
use sudoku_core::{Budget, Puzzle, ReadReport, Record, Solver, Step, Subject};

use crate::{Answer, Failure, Options, json, solution};

pub fn statement(record: &Record, mut options: Options, _: Budget) -> Answer {
    let subject = Subject::from(record).language(options.language()?);
    options.finish()?;
    Ok(json(&Vec::from_iter(record.clues().statement().iter().map(|it| subject.say(it)))))
}

pub fn rules(record: &Record, options: Options, _: Budget) -> Answer {
    options.finish().map(|()| json(&record.clues().rule_rows()))
}

/// The report of the game after a step.
pub fn apply(record: &Record, mut options: Options, _: Budget) -> Answer {
    let step = take_step(record, &mut options)?
        .ok_or_else(|| Failure::bad_request("the option \"step\" is missing"))?;
    options.finish()?;
    let mut game = record.position().clone();
    // The step's digits must not be taken for givens. A Sukaku has none to tell them from.
    if game.givens().is_none() && !game.has_marks() {
        game = game.with_givens(game.board().clone()).map_err(Failure::bad_request)?;
    }
    let after = step.applied_to(&game).map_err(Failure::bad_request)?;
    Ok(json(&ReadReport::new(Subject::from(record).position(after))))
}

pub fn draw(record: &Record, mut options: Options, budget: Budget) -> Answer {
    let title = options.take::<String>("title")?.unwrap_or_else(|| "Sudoku".into());
    let search = options.flag("answer")?.then(|| Solver::new().budget(budget).search(record, 2));
    let step = take_step(record, &mut options)?.map(|step| (step, record.position().candidates()));
    options.finish()?;
    let answer = search.as_ref().map(|search| solution(record, search)).transpose()?;
    let diagram = Diagram::new(record).alphabet(record.alphabet());
    let diagram = match (&step, answer) {
        (Some(_), Some(_)) => {
            return Err(Failure::bad_request("an answer leaves no room for a step"));
        }
        (Some((step, candidates)), _) => diagram.step(step, candidates),
        (None, _) => diagram.entries(answer.unwrap_or(record.position().board())),
    };
    Ok(diagram.draw().svg(&title))
}

/// One of the steps of a hint or of an explanation, in full detail.
fn take_step(record: &Record, options: &mut Options) -> Result<Option<Step>, Failure> {
    options.take_with("step", |text| {
        let mut fields: Value = serde_json::from_str(text).map_err(|why| why.to_string())?;
        // These two are no `Technique`. Only their results matter here, so any other will do.
        if fields["technique"] == "routine" || fields["technique"] == "reveal" {
            fields["technique"] = "last-value".into();
        }
        let step: Step = serde_json::from_value(fields).map_err(|why| why.to_string())?;
        let shape = record.clues().shape();
        let mut named = step.candidates.iter().chain(&step.placements).chain(&step.eliminations);
        let fits = named.all(|it| shape.contains(it.cell) && shape.digits().contains(it.digit));
        if fits { Ok(step) } else { Err(format!("it is not of a {shape} board")) }
    })
}
