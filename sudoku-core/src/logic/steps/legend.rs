//! The parts of a step, as a picture of it tells them apart.

use super::group::Role;
use super::step::Step;
use crate::board::Candidate;
use crate::language::{Message, message};

impl Step {
    /// The candidates by what they do, each lot with its name for a picture's key, such as `fin`
    /// or `colour A`. No candidate is in two lots.
    #[doc(hidden)]
    pub fn legend(&self) -> Vec<(Message, Vec<Candidate>)> {
        let is_set = |role| role == Role::Set;
        let has = |role| self.groups.iter().any(|group| group.role == role);
        // Sets side by side are told apart, unless they are links of a chain.
        let sets_differ =
            !has(Role::On) && self.groups.iter().filter(|it| is_set(it.role)).count() > 1;
        let mut groups: Vec<_> = self.groups.iter().collect();
        groups.sort_by_key(|group| is_set(group.role));
        let mut lots: Vec<(Message, Vec<Candidate>)> = Vec::new();
        for group in groups {
            let name = match group.role {
                Role::Colour => {
                    message!(
                        "part-colour",
                        letter = char::from(b'A' + lots.len() as u8).to_string()
                    )
                }
                Role::Set if sets_differ => match group.house {
                    Some(house) => message!("part-set-in", house),
                    None => message!("part-set-in-all"),
                },
                role => Message::new(format!("role-{role}")),
            };
            let is_new = |candidate: &Candidate| !lots.iter().any(|lot| lot.1.contains(candidate));
            let new: Vec<_> = group.candidates.iter().copied().filter(is_new).collect();
            match lots.iter_mut().find(|lot| lot.0 == name) {
                Some(lot) => lot.1.extend(new),
                None if new.is_empty() => {}
                None => lots.push((name, new)),
            }
        }
        if let [(name, _)] = &mut lots[..] {
            *name = message!("part-pattern");
        }
        lots
    }
}
