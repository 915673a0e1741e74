//! The rules of puzzles that are to be made.

use std::str::FromStr;

use super::{RequestError, refusal};
use crate::board::{Load, Rule, Rules, split_outside_brackets};
use crate::generator::Variant;

/// What the option `rules` asks of the generator: kinds of rule for it to place, and fixed ones.
#[derive(Clone, Debug, Default)]
pub struct RulesToMake {
    pub variants: Vec<Variant>,
    pub fixed: Vec<Rule>,
}

impl RulesToMake {
    /// Reads one name or rule a line, as [`Rules::from_list`] does.
    pub fn from_list(text: &str) -> Result<Self, RequestError> {
        let entries = Rules::list_entries(text).into_iter().map(|(line, entry)| {
            let read = |text: &str| Rules::from_list(text).map_err(|error| refusal(error.kind()));
            Self::entry(&entry, read).map_err(|cause| refusal(format!("line {line}: {cause}")))
        });
        Self::together(entries)
    }

    /// All that `parts` ask. It stops at the first that is wrong, or that passes a limit.
    pub fn together(
        parts: impl IntoIterator<Item = Result<Self, RequestError>>,
    ) -> Result<Self, RequestError> {
        let (mut all, mut load) = (Self::default(), Load::default());
        for part in parts {
            let Self { variants, fixed } = part?;
            fixed.iter().try_for_each(|rule| load.add(rule)).map_err(refusal)?;
            all.variants.extend(variants);
            all.fixed.extend(fixed);
        }
        Ok(all)
    }

    fn entry(
        text: &str,
        read: impl Fn(&str) -> Result<Rules, RequestError>,
    ) -> Result<Self, RequestError> {
        let unknown = match text.parse() {
            Ok(variant) => return Ok(Self { variants: vec![variant], fixed: Vec::new() }),
            Err(unknown) => unknown,
        };
        match read(text) {
            Ok(rules) => Ok(Self { variants: Vec::new(), fixed: rules.as_slice().to_vec() }),
            Err(cause) if text.contains([':', ' ']) => Err(cause),
            Err(_) => Err(refusal(format!("{unknown}, or a rule with its cells"))),
        }
    }
}

impl FromStr for RulesToMake {
    type Err = RequestError;

    /// Reads names and rules with commas between them.
    fn from_str(text: &str) -> Result<Self, RequestError> {
        let entries = split_outside_brackets(text, b',').map(str::trim).filter(|it| !it.is_empty());
        Self::together(
            entries.map(|entry| Self::entry(entry, |text| text.parse().map_err(refusal))),
        )
    }
}
