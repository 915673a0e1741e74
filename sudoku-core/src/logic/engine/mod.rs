//! Finding the next deduction, on any board: the grid of candidates, the climb up a ladder of
//! techniques, and the choice among harder patterns. Start reading at `climb`, and then `stepper`.

mod candidate_grid;
mod choice;
mod climb;
mod deduction;
mod finding;
mod masks;
mod prune;
mod reason;
#[cfg(test)]
mod samples;
mod sketch;
mod stepper;

pub(crate) use candidate_grid::{CandidateGrid, Scope};
pub(crate) use choice::Chooser;
pub(crate) use climb::Engine;
pub(crate) use deduction::{Deduction, Marks, Part};
pub(crate) use finding::{Findings, Flow, GO_ON, Scan, each_candidate};
pub(crate) use masks::{
    Cover, at_most, count, first, is_pair, is_several, is_single, select, slots_in, subsets,
};
pub(crate) use prune::needed_steps;
pub(crate) use reason::{
    Argument, Basis, DeadEnd, ParallelLines, Reason, Subset, UniquenessType, Wording,
};
#[cfg(test)]
pub(crate) use samples::{before_hard_steps, rated_puzzles};
pub(crate) use sketch::{ChainKind, Form, LENGTHS, Links, Node, Sketch};
pub(crate) use stepper::Stepper;
