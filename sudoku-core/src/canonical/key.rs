//! Telling a repeat from a new puzzle.

use super::Disguise;
use crate::board::{DigitSet, Position, Puzzle, Rules, Shape};

/// What a puzzle shares with its disguises. That of a classic 9x9 is small enough to keep for
/// millions of them.
///
/// There a disguise is any [`Isomorphism`](crate::Isomorphism). On other boards it is a turn, a
/// reflection or a relabelling that keeps the rules.
///
/// It is for sets and maps in memory. To store a key, use [`Board::canonical`](crate::Board::canonical).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CanonicalKey {
    /// The canonical clues of a classic 9x9, two to a byte.
    clues: [u8; 41],
    /// The whole of any other puzzle, and of one whose candidates say more than its clues.
    rest: Option<Box<(Shape, Contents)>>,
}

/// The rules, the clues, and any candidates that they do not imply.
type Contents = (Rules, Vec<u8>, Vec<u32>);

impl CanonicalKey {
    /// The key of `position`. Equal keys mean the same puzzle; but two disguises of a Sukaku with
    /// few filled cells can have different ones.
    pub fn new(position: &Position) -> Self {
        let (mut clues, shape) = ([0; 41], position.shape());
        let Ok((canonical, isomorphism)) = position.clues().canonical_with_isomorphism() else {
            let each = Disguise::all(position.clues()).into_iter().map(|disguise| {
                contents(&disguise.in_order_for(position.clues()).apply_to_position(position))
            });
            return Self { clues, rest: each.min().map(|least| (shape, least).into()) };
        };
        for (byte, pair) in clues.iter_mut().zip(canonical.values().chunks(2)) {
            *byte = pair.iter().fold(0, |byte, value| byte << 4 | value);
        }
        let moved = position.has_marks().then(|| isomorphism.apply_to_position(position).ok());
        let rest = moved.flatten().map(|it| contents(&it)).filter(|it| !it.2.is_empty());
        Self { clues, rest: rest.map(|it| (shape, it).into()) }
    }
}

fn contents(position: &Position) -> Contents {
    let clues = position.clues();
    let start = position.has_marks().then(|| position.starting_candidates());
    let limits = start.filter(|start| *start != clues.candidates());
    let limits = limits.iter().flat_map(|it| it.sets()).copied().map(DigitSet::bits).collect();
    (clues.rules().clone(), clues.values().to_vec(), limits)
}
