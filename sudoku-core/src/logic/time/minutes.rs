//! A playing time, and the effort that stands for it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

/// The effort is the time in this unit, to this power. That keeps it on the scale of other boards'.
const UNIT: f64 = 3.13;
const POWER: f64 = 3.4;

/// A playing time, in whole tenths of a minute. Its text has one decimal, as in `17.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Minutes(u16);

/// Text that is not [`Minutes`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{found:?} is not a number of minutes, such as 15 or 17.5")]
#[non_exhaustive]
pub struct ParseMinutesError {
    /// The text that was given.
    pub found: String,
}

impl Minutes {
    pub(super) fn effort_of_log(log_of_minutes: f64) -> u32 {
        libm::exp(POWER * (log_of_minutes - libm::log(UNIT))).round().max(1.0) as u32
    }

    pub(crate) fn of_effort(effort: u32) -> Self {
        Self((10.0 * UNIT * libm::pow(effort.into(), 1.0 / POWER)).round() as u16)
    }

    /// The efforts whose times are in `range`.
    pub(crate) fn efforts(range: &RangeInclusive<Self>) -> RangeInclusive<u32> {
        let effort = |tenths: f64| libm::pow(tenths.max(0.0) / (10.0 * UNIT), POWER).ceil() as u32;
        let (low, high) = (f64::from(range.start().0), f64::from(range.end().0));
        effort(low - 0.5)..=effort(high + 0.5).saturating_sub(1)
    }
}

impl From<u8> for Minutes {
    fn from(whole: u8) -> Self {
        Self(10 * u16::from(whole))
    }
}

impl From<Minutes> for f64 {
    fn from(minutes: Minutes) -> Self {
        Self::from(minutes.0) / 10.0
    }
}

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl FromStr for Minutes {
    type Err = ParseMinutesError;

    fn from_str(text: &str) -> Result<Self, ParseMinutesError> {
        match text.parse::<f64>() {
            Ok(minutes) if (0.0..=6000.0).contains(&minutes) => {
                Ok(Self((10.0 * minutes).round() as u16))
            }
            _ => Err(ParseMinutesError { found: text.to_owned() }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_has_just_the_efforts_that_stand_for_it() {
        for effort in 0..20_000 {
            let own = Minutes::of_effort(effort);
            for other in [own.0.saturating_sub(1), own.0, own.0 + 1].map(Minutes) {
                assert_eq!(Minutes::efforts(&(other..=other)).contains(&effort), other == own);
            }
        }
    }
}
