//! The JSON form of steps, hints and mistakes.

use serde_json::{Map, Value, json};
use sudoku_core::{
    Advice, Alphabet, Candidate, Chain, Claim, Detail, Ending, Link, LinkKind, Mistake, Shape, Step,
};

/// A step, with no more in it than `detail` gives away.
pub fn step_json(step: &Step, detail: Detail, alphabet: Alphabet) -> Value {
    let explanation = step.explain(detail).alphabet(alphabet).to_string();
    Value::Object(step_fields(step, detail, Some(explanation)))
}

/// The value of a hint's `steps` field; none if the advice is not to make a move.
pub fn advice_json(
    advice: &Advice,
    detail: Detail,
    shape: Shape,
    alphabet: Alphabet,
) -> Option<Value> {
    match *advice {
        Advice::Steps(ref steps) => {
            Some(steps.iter().map(|step| step_json(step, detail, alphabet)).collect())
        }
        Advice::Reveal { placement, ending, .. } => Some(json!([{
            "technique": "reveal",
            "explanation": reveal_text(placement, ending, shape, alphabet),
            "cells": [placement.cell.to_string()],
            "placements": [candidate_json(&placement)],
            "eliminations": [],
        }])),
        _ => None,
    }
}

pub fn reveal_text(
    Candidate { cell, digit }: Candidate,
    ending: Ending,
    shape: Shape,
    alphabet: Alphabet,
) -> String {
    let why = match ending {
        Ending::GaveUp(_) => "the budget ran out before a deduction was found",
        _ => "no technique in use gets any further",
    };
    format!("Reveal: {why}. In a solution, {cell} is {}.", alphabet.symbol(shape, digit))
}

/// The value of the `mistakes` field; none if there are none.
pub fn mistakes_json(mistakes: &[Mistake]) -> Option<Value> {
    let one = |mistake: &Mistake| json!({ "cell": mistake.cell.to_string(), "kind": mistake.kind.name() });
    (!mistakes.is_empty()).then(|| mistakes.iter().map(one).collect())
}

fn step_fields(step: &Step, detail: Detail, explanation: Option<String>) -> Map<String, Value> {
    let (named, full) = (detail >= Detail::Technique, detail == Detail::Full);
    let candidates = |list: &[Candidate]| list.iter().map(candidate_json).collect();
    let fields = [
        ("technique", named.then(|| step.technique.name().into())),
        ("pattern", step.pattern.filter(|_| named).map(|pattern| pattern.name().into())),
        ("rating", step.rating.filter(|_| named).map(|rating| f64::from(rating).into())),
        ("explanation", explanation.map(Value::from)),
        ("houses", (!step.houses.is_empty()).then(|| names(&step.houses))),
        ("cells", (full || step.houses.is_empty()).then(|| names(&step.cells))),
        ("candidates", full.then(|| candidates(&step.candidates))),
        (
            "chains",
            (full && !step.chains.is_empty()).then(|| step.chains.iter().map(chain_json).collect()),
        ),
        ("placements", full.then(|| candidates(&step.placements))),
        ("eliminations", full.then(|| candidates(&step.eliminations))),
    ];
    fields.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}

fn names(items: &[impl ToString]) -> Value {
    items.iter().map(ToString::to_string).collect()
}

fn candidate_json(candidate: &Candidate) -> Value {
    json!({ "cell": candidate.cell.to_string(), "digit": candidate.digit.get() })
}

fn claim_json(claim: &Claim) -> Value {
    let mut value = candidate_json(&claim.candidate);
    value["holds"] = claim.holds.into();
    value
}

fn chain_json(chain: &Chain) -> Value {
    let links: Value = chain.links.iter().map(link_json).collect();
    json!({ "assumption": claim_json(&chain.assumption), "links": links })
}

fn link_json(link: &Link) -> Value {
    let from: Value = link.from.iter().map(claim_json).collect();
    let mut value = json!({ "from": from, "to": claim_json(&link.to) });
    match &link.kind {
        LinkKind::House(house) => value["house"] = house.to_string().into(),
        // The outer step's explanation has this one's in it.
        LinkKind::Step(step) => value["step"] = step_fields(step, Detail::Full, None).into(),
        _ => {}
    }
    value
}
