//! What follows from a request's options taken together: its board and its rules.

use super::Generator;
use crate::board::{Placing, Rule, Shape};

impl Generator {
    pub(super) fn is_variant(&self) -> bool {
        !self.variants.is_empty()
            || !self.fixed_rules.is_empty()
            || self.board_shape().is_overlapping()
    }

    /// Whether swapping two digits all over a solution can break its rules.
    pub(super) fn tells_digits_apart(&self) -> bool {
        self.variants.iter().any(|it| it.tells_digits_apart())
            || !self.fixed_rules.iter().all(Rule::ignores_values)
    }

    /// The rules that are the same in every puzzle.
    pub(super) fn all_fixed_rules(&self) -> Vec<Rule> {
        let of_variants = self.variants.iter().flat_map(|it| it.fixed_rules());
        of_variants.chain(&self.fixed_rules).cloned().collect()
    }

    /// The shape of its puzzles. Overlapping grids that do not fit are left out here, and `checks`
    /// refuses them.
    pub(super) fn board_shape(&self) -> Shape {
        let of_side = |side| Shape::with_any_side(side).ok();
        let of_symbols = || of_side(self.symbols.first()?.characters().len());
        let Some(placing) = self.placings().next() else {
            let of_mask = || of_side(self.mask.as_ref()?.side());
            return self.shape.or_else(of_mask).or_else(of_symbols).unwrap_or_default();
        };
        let grid = self.shape.or_else(of_symbols).unwrap_or_default();
        grid.placed(placing).unwrap_or(grid)
    }

    /// Each way in which the request says that grids overlap.
    pub(super) fn placings(&self) -> impl Iterator<Item = Placing> {
        let of_board = self.shape.filter(|it| it.is_overlapping()).map(|it| it.placing);
        let of_rules = self.fixed_rules.placing().and_then(Result::ok);
        of_board
            .into_iter()
            .chain(of_rules)
            .chain(self.variants.iter().filter_map(|it| it.placing()))
    }
}
