//! Finding the next deduction, on any board: the grid of candidates, the climb up a ladder of
//! techniques, and the choice among harder patterns. Start reading at `stepper`.

pub(super) mod candidate_grid;
pub(super) mod choice;
pub(super) mod climb;
pub(super) mod deduction;
pub(super) mod finding;
pub(super) mod masks;
pub(super) mod prune;
pub(super) mod reason;
pub(super) mod sketch;
pub(super) mod stepper;
