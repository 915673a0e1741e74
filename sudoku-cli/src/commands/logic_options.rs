//! The options with which `hint` and `explain` choose techniques.

use clap::Args;
use sudoku_core::request::{self, LogicRequest, RequestError};
use sudoku_core::{Logic, Method, Rating, Requirement};

use crate::options::one_of;

#[derive(Args, Clone)]
pub struct LogicOptions {
    /// Take the steps of the rating scale, or the patterns that players use and the shortest way
    /// [default: scale; players with --next or --brief, or if --techniques names something that only
    /// it looks for]
    #[arg(long, value_name = "METHOD", value_parser = one_of(Method::ALL, Method::name))]
    pub method: Option<Method>,

    /// Use only these techniques and patterns, separated by commas; `sudoku rate
    /// --list-techniques` names them
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = request::parse::<Requirement>)]
    techniques: Option<Vec<Requirement>>,

    /// Use no step rated above this
    #[arg(long, value_name = "RATING")]
    max_rating: Option<Rating>,
}

impl LogicOptions {
    /// `is_brief` says that it is for `--next` or `--brief`.
    pub fn logic(&self, is_brief: bool) -> Result<Logic, RequestError> {
        let Self { method, techniques, max_rating } = self.clone();
        LogicRequest { method, techniques, max_rating, is_brief }.logic()
    }
}
