//! Why a call has no answer.

use std::fmt::Display;

use serde::Serialize;
use sudoku_core::request::RequestError;
use sudoku_core::{GenerateError, ReadError, ReadErrorReport, Status};

use crate::json;

/// What a package raises or throws.
#[derive(Clone, Debug)]
pub struct Failure {
    /// Which outcome it is. A request that cannot be met is [`Status::Unreadable`].
    pub status: Status,
    /// The cause, in words.
    pub message: String,
    /// The JSON of all that was found, if a puzzle was looked at.
    pub report: Option<String>,
}

impl Failure {
    /// A request that makes no sense.
    pub fn bad_request(why: impl Display) -> Self {
        Self { status: Status::Unreadable, message: why.to_string(), report: None }
    }

    pub(crate) fn of(report: &impl Serialize, status: Status, why: impl Display) -> Self {
        Self { status, message: why.to_string(), report: Some(json(report)) }
    }

    /// An object with the same three names.
    pub fn to_json(&self) -> String {
        let (message, report) = (json(&self.message), self.report.as_deref().unwrap_or("null"));
        format!(r#"{{"status":"{}","message":{message},"report":{report}}}"#, self.status)
    }

    /// Record `number` of an input could not be read.
    pub fn unread(number: u64, error: &ReadError) -> Self {
        let report = ReadErrorReport::new(number, "<text>", error);
        Self::of(&report, report.status, error)
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        Self { status: Status::from(&error), ..Self::bad_request(error) }
    }
}

impl From<RequestError> for Failure {
    fn from(error: RequestError) -> Self {
        Self::bad_request(error)
    }
}
