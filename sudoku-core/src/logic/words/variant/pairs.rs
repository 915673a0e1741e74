//! The witnesses of rules between two cells: the missing partner, or the bound that one cell sets
//! for the next. Along a line, one narrowing leads to another.

use super::facts::{highest, lowest, options};
use super::whisper;
use crate::bits::ones;
use crate::board::Digit;
use crate::language::{Join, Message, and, message};
use crate::logic::engine::count;
use crate::logic::variant::{Goal, Halves, Pair, RuleUse};
use crate::logic::words::phrases::gathered;

/// What one cell of a pair takes from the other.
#[derive(Clone, Copy)]
struct Narrowing<'a> {
    pair: &'a Pair,
    /// The end of the pair, 0 or 1, that loses digits.
    end: usize,
    kind: Kind,
    lost: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// No digit at all goes with the lost ones.
    Lone,
    /// On a whisper line, the other cell is in this half, so the cell is not.
    Half(usize),
    /// The cell is above the other, or below it.
    Above,
    Below,
    /// The other cell lacks the partners of the lost digits.
    Partner,
}

impl Narrowing<'_> {
    fn cell(&self) -> usize {
        self.pair.slots[self.end]
    }

    fn other(&self) -> usize {
        self.pair.slots[1 - self.end]
    }
}

impl RuleUse {
    pub(super) fn pairs_witness(&self, pairs: &[Pair]) -> Vec<Message> {
        let (narrowings, emptied) = self.needed_narrowings(pairs);
        let (lone, others): (Vec<&Narrowing<'_>>, Vec<_>) =
            narrowings.iter().partition(|it| it.kind == Kind::Lone);
        let (mut masks, mut said) = (self.given.clone(), Vec::new());
        for (lost, slots) in gathered(lone.iter().map(|it| (it.lost, it.cell()))) {
            slots.iter().for_each(|&slot| masks[slot] &= !lost);
            said.push(message!(
                "pair-lone",
                digits = options(lost),
                cells = and(self.cells_at(slots))
            ));
        }
        let goes_on = |a: &&Narrowing<'_>, b: &&Narrowing<'_>| match (a.kind, b.kind) {
            (Kind::Half(_), Kind::Half(_)) => true,
            (Kind::Above, Kind::Above) | (Kind::Below, Kind::Below) => a.cell() == b.other(),
            _ => false,
        };
        for run in others.chunk_by(goes_on) {
            match (run[0].kind, self.halves()) {
                (Kind::Half(half), Some(halves)) => {
                    said.extend(self.by_turns(run, halves, half, &mut masks))
                }
                (Kind::Above | Kind::Below, _) => said.extend(self.bounds(run, &mut masks)),
                _ => said.push(self.partners(run[0], &mut masks)),
            }
        }
        said.extend(emptied.map(|slot| {
            message!("nothing-left", cell = self.cells[slot], digits = options(self.given[slot]))
        }));
        said
    }

    fn halves(&self) -> Option<Halves> {
        Halves::of(self.rule.as_ref()?, self.all)
    }

    /// The narrowings that the goal needs, and the slot that they leave empty if it is a failure.
    fn needed_narrowings<'a>(&self, pairs: &'a [Pair]) -> (Vec<Narrowing<'a>>, Option<usize>) {
        let (mut narrowings, emptied) = self.narrowings(pairs);
        let (mut wanted, emptied) = (self.victims(), emptied.filter(|_| self.goal == Goal::Fail));
        emptied.into_iter().for_each(|slot| wanted[slot] = self.all);
        for it in narrowings.iter_mut().rev() {
            it.lost &= wanted[it.cell()];
            wanted[it.other()] |= match (it.kind, self.halves()) {
                _ if it.lost == 0 => 0,
                (Kind::Half(half), Some(Halves(halves))) => !halves[half],
                _ => it.pair.partners(it.end, it.lost, self.all),
            };
        }
        narrowings.retain(|it| it.lost != 0);
        (narrowings, emptied)
    }

    /// Narrows to the end or to an empty slot, with the plainest kinds of narrowing first.
    fn narrowings<'a>(&self, pairs: &'a [Pair]) -> (Vec<Narrowing<'a>>, Option<usize>) {
        let (mut masks, mut narrowings) = (self.given.clone(), Vec::new());
        // Forwards along the line, and then back.
        let turns =
            pairs.iter().map(|pair| (pair, 1)).chain(pairs.iter().rev().map(|pair| (pair, 0)));
        let mut stage = 0;
        while stage < 3 {
            let before = narrowings.len();
            for (pair, end) in turns.clone() {
                let [cell, other] = [pair.slots[end], pair.slots[1 - end]];
                let half = self.halves().and_then(|it| Some((it, it.half_with(masks[other])?)));
                let (kind, kept) = match (stage, self.order(pair, end), half) {
                    (0, Kind::Partner, _) => {
                        (Kind::Lone, pair.partners(1 - end, self.all, self.all))
                    }
                    (1, _, Some((Halves(halves), half))) => (Kind::Half(half), !halves[half]),
                    (2, kind, _) => (kind, pair.partners(1 - end, masks[other], self.all)),
                    _ => continue,
                };
                let lost = masks[cell] & !kept;
                masks[cell] &= kept;
                narrowings.extend((lost != 0).then_some(Narrowing { pair, end, kind, lost }));
                if masks[cell] == 0 {
                    return (narrowings, Some(cell));
                }
            }
            stage += usize::from(narrowings.len() == before);
        }
        (narrowings, None)
    }

    /// How the cell at `end` stands to the other, if the pair just puts them in order.
    fn order(&self, pair: &Pair, end: usize) -> Kind {
        let others = |digit: usize| pair.partners(end, 1 << digit, self.all) & !(1 << digit);
        let lower = |digit: usize| (1 << digit) - 1;
        if pair.slots[0] == pair.slots[1] {
            Kind::Partner
        } else if ones(self.all).all(|it| others(it) == lower(it)) {
            Kind::Above
        } else if ones(self.all).all(|it| others(it) == self.all & !lower(it + 1)) {
            Kind::Below
        } else {
            Kind::Partner
        }
    }

    fn partners(&self, it: &Narrowing<'_>, masks: &mut [u32]) -> Message {
        let (cell, other) = (self.cells[it.cell()], self.cells[it.other()]);
        let missing = it.pair.partners(it.end, it.lost, self.all);
        let possible = it.pair.partners(1 - it.end, masks[it.other()], self.all);
        if count(masks[it.other()]) > 1 && count(missing) <= count(masks[it.other()]) {
            masks[it.cell()] &= !it.lost;
            return message!(
                "pair-missing",
                digits = options(it.lost),
                cell,
                partners = options(missing),
                other
            );
        }
        let cause = self.fact(&[other], masks[it.other()]);
        let kept = if 2 * count(possible) > count(self.all) { !it.lost } else { possible };
        masks[it.cell()] &= kept;
        let effect = match kept == possible {
            true => message!("each-is", cells = and([cell]), digits = options(possible)),
            false => message!("is-not", cells = and([cell]), digits = options(it.lost)),
        };
        message!("pair-follows", cause, effect)
    }

    /// Each cell of `run` bounds the next. A new sentence starts where candidates raise a bound further.
    fn bounds(&self, run: &[&Narrowing<'_>], masks: &mut [u32]) -> Vec<Message> {
        let is_up = run[0].kind == Kind::Above;
        let extreme = |mask| if is_up { lowest(mask) } else { highest(mask) };
        let digit = |value: i32| Digit::from_index(value as usize - 1);
        let (mut starts, mut last_bound) = (Vec::new(), None);
        for it in run {
            let from = extreme(masks[it.other()]);
            let possible = it.pair.partners(1 - it.end, masks[it.other()], self.all);
            masks[it.cell()] &= possible;
            if last_bound != Some(from) || possible == 0 {
                starts.push((self.cells[it.other()], digit(from), Vec::new(), Vec::new()));
            }
            last_bound = (possible != 0).then(|| extreme(possible));
            if let Some((_, _, cells, bounds)) = starts.last_mut() {
                cells.push(self.cells[it.cell()]);
                bounds.extend(last_bound.map(digit));
            }
        }
        let sentence = |(cell, bound, cells, bounds): (_, Digit, Vec<_>, Vec<Digit>)| {
            let message = match (is_up, bounds.is_empty()) {
                (true, false) => message!("pair-rising", bounds = Join::Commas.of(bounds)),
                (false, false) => message!("pair-falling", bounds = Join::Commas.of(bounds)),
                (true, true) => message!("pair-nothing-above"),
                (false, true) => message!("pair-nothing-below"),
            };
            message.with("cell", cell).with("bound", bound).with("cells", Join::Commas.of(cells))
        };
        starts.into_iter().map(sentence).collect()
    }

    /// High and low take turns from the first cell of `run`, which is in `half`.
    fn by_turns(
        &self,
        run: &[&Narrowing<'_>],
        halves: Halves,
        half: usize,
        masks: &mut [u32],
    ) -> [Message; 2] {
        let mut lots = [Vec::new(), Vec::new()];
        for it in run {
            let Kind::Half(other) = it.kind else { continue };
            masks[it.cell()] &= !halves.0[other];
            lots[1 - other].push(it.cell());
        }
        let lots = lots.into_iter().enumerate().filter(|lot| !lot.1.is_empty());
        let effect = and(lots.map(|(half, slots)| whisper::are_in(half, &self.cells_at(slots))));
        let cause = whisper::are_in(half, &[self.cells[run[0].other()]]);
        [whisper::take_turns(halves), message!("pair-follows", cause, effect)]
    }
}
