//! The options with which `hint` and `explain` choose techniques.

use anyhow::{Result, bail};
use clap::Args;
use sudoku_core::{Logic, Method, Rating, Requirement};

use crate::options::one_of;

#[derive(Args)]
pub struct LogicOptions {
    /// Take the steps of the rating scale, or the patterns that players use and the shortest way
    /// [default: scale; players if --techniques names something that only it looks for]
    #[arg(long, value_name = "METHOD", value_parser = one_of(Method::ALL, Method::name))]
    pub method: Option<Method>,

    /// Use only these techniques and patterns, separated by commas; `sudoku rate
    /// --list-techniques` names them
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    techniques: Option<Vec<Requirement>>,

    /// Use no step rated above this
    #[arg(long, value_name = "RATING")]
    max_rating: Option<Rating>,
}

impl LogicOptions {
    fn method(&self) -> Result<Method> {
        match (self.method, self.techniques.iter().flatten().find(|name| name.needs_players())) {
            (Some(Method::Scale), Some(name)) => {
                bail!("--techniques {name}: the scale does not look for it; use --method players")
            }
            (_, Some(_)) => Ok(Method::Players),
            (method, None) => Ok(method.unwrap_or_default()),
        }
    }

    pub fn logic(&self) -> Result<Logic> {
        let logic = self.techniques.as_deref().map_or_else(Logic::new, Requirement::logic);
        Ok(logic.max_rating(self.max_rating.unwrap_or(Rating::MAX)).method(self.method()?))
    }
}
