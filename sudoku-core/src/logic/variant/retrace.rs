//! Retracing a chain through the rules, from its dead end back, to keep only the links that it needs.

use super::chain::{Because, Consequence, Trial};
use super::usage::Goal;
use crate::bits::ones;
use crate::logic::engine::DeadEnd;

/// Some changes, each with the digits of it that matter: all of them, for a placement.
pub(super) type Grounds = Vec<(usize, u32)>;

/// What a chain needs of its trial.
pub(super) struct Retraced {
    /// For each change, the digits of it that are needed.
    pub needed: Vec<u32>,
    /// For each change that is needed, what it follows from.
    pub grounds: Vec<Grounds>,
    /// What the dead end follows from.
    pub end: Grounds,
}

impl Trial<'_> {
    pub fn retrace(&self, dead_end: DeadEnd) -> Retraced {
        let (mut needed, mut end) = (vec![0; self.changes.len()], Grounds::new());
        let mut grounds = vec![Grounds::new(); self.changes.len()];
        self.grounds_of_end(dead_end, |change, digits| end.push((change, digits)));
        if let DeadEnd::Constraint(at) = dead_end {
            self.drop_idle(&mut end, at, &Goal::Fail, &needed);
        }
        end.iter().for_each(|&(change, digits)| needed[change] |= digits);
        for change in (0..self.changes.len()).rev() {
            if needed[change] == 0 {
                continue;
            }
            let mut own = Grounds::new();
            self.grounds(change, |earlier, digits| own.push((earlier, digits)));
            if let Because::Constraint { at, since } = self.changes[change].cause {
                // The changes of one use share their grounds, which its last one has settled.
                match self.use_from(since).find(|&later| later > change && needed[later] != 0) {
                    Some(later) => own.clone_from(&grounds[later]),
                    None => self.drop_idle(&mut own, at, &self.goal(at, since, &needed), &needed),
                }
            }
            own.iter().for_each(|&(earlier, digits)| needed[earlier] |= digits);
            grounds[change] = own;
        }
        Retraced { needed, grounds, end }
    }

    /// The changes made by the use of a constraint that starts at `since`.
    fn use_from(&self, since: usize) -> impl Iterator<Item = usize> {
        let is_same = move |&at: &usize| self.changes[at].cause == self.changes[since].cause;
        (since..self.changes.len()).take_while(is_same)
    }

    /// What is `needed` of the use of constraint `at` whose first change is `since`.
    pub fn goal(&self, at: usize, since: usize, needed: &[u32]) -> Goal {
        let lost = |cell| {
            let changes = self.use_from(since).filter(|&change| self.changes[change].cell == cell);
            changes.fold(0, |lost, change| lost | needed[change])
        };
        Goal::Remove(self.start.constraints()[at].cells().map(lost).collect())
    }

    /// What the cells of constraint `at` can hold, given only `grounds`.
    pub fn masks(&self, at: usize, grounds: &[(usize, u32)]) -> Vec<u32> {
        let left = |cell| {
            grounds.iter().fold(self.start.held(cell), |left, &(change, digits)| {
                match self.changes[change] {
                    Consequence { cell: other, .. } if other != cell => left,
                    Consequence { placed: Some(digit), .. } => left & 1 << digit,
                    _ => left & !digits,
                }
            })
        };
        self.start.constraints()[at].cells().map(left).collect()
    }

    /// Leaves out of `grounds` whatever `goal` follows without. What is not `needed` anyway goes
    /// first, and of that the latest, which has the most behind it.
    fn drop_idle(&self, grounds: &mut Grounds, at: usize, goal: &Goal, needed: &[u32]) {
        let mut parts = Vec::new();
        for (place, &(change, digits)) in grounds.iter().enumerate().rev() {
            match self.changes[change].placed {
                Some(_) => parts.push((place, digits)),
                None => parts.extend(ones(digits).map(|digit| (place, 1 << digit))),
            }
        }
        parts.sort_by_key(|&(place, digits)| needed[grounds[place].0] & digits != 0);
        for (place, digits) in parts {
            grounds[place].1 &= !digits;
            let left = Vec::from_iter(grounds.iter().copied().filter(|it| it.1 != 0));
            if !goal.follows(&self.start.constraints()[at].demand, &self.masks(at, &left)) {
                grounds[place].1 |= digits;
            }
        }
        grounds.retain(|it| it.1 != 0);
    }
}
