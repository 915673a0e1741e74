//! Narrowing the cells of a sum, as far as a person would.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::board::Shape;
use crate::board::geometry::{Equation, Geometry};
use crate::logic::engine::is_several;
use crate::solver::{fit_total, total_bounds};

/// Cells times their weights have a total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    /// The weight and the slots of each lot of cells whose digits differ.
    pub groups: Vec<(i32, Range<usize>)>,
    pub total: i32,
}

impl Sum {
    /// Also gives the cells, in the order of the slots.
    pub fn new(equation: &Equation, geometry: &Geometry) -> (Vec<u16>, Self) {
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for (weight, mut group) in equation.groups(geometry) {
            groups.push((weight, cells.len()..cells.len() + group.len()));
            cells.append(&mut group);
        }
        (cells, Self { groups, total: equation.total })
    }

    /// Whether it is just distinct digits with a total, as in a cage.
    pub fn is_plain(&self) -> bool {
        matches!(self.groups[..], [(1, _)])
    }

    /// Whether some cells are set against others, as an arrow's shaft is against its circle.
    pub fn has_two_sides(&self) -> bool {
        self.groups.iter().any(|group| group.0 < 0)
    }

    /// The slots on one side, whose `sign` is 1 or -1.
    pub fn slots_with_sign(&self, sign: i32) -> impl Iterator<Item = usize> {
        self.groups.iter().filter(move |it| it.0.signum() == sign).flat_map(|it| it.1.clone())
    }

    pub fn weight_of(&self, slot: usize) -> i32 {
        self.groups.iter().find(|group| group.1.contains(&slot)).map_or(0, |group| group.0)
    }

    /// The totals that one side can have, each weight counting as positive. Cells that can hold
    /// nothing are left out.
    pub fn totals(&self, sign: i32, masks: &[u32]) -> BTreeSet<i32> {
        let groups = self.groups.iter().filter(|group| group.0.signum() == sign);
        groups.fold(BTreeSet::from([0]), |so_far, (weight, slots)| {
            let own = Vec::from_iter(masks[slots.clone()].iter().copied().filter(|&it| it != 0));
            let [least, most] = total_bounds(&own);
            let fits = |&total: &i32| own.is_empty() || fitted(&own, total, &mut 0).is_some();
            let totals = (least..=most).filter(fits).map(|total| total * weight.abs());
            totals.flat_map(|total| so_far.iter().map(move |it| it + total)).collect()
        })
    }

    /// The least and the most that it can come to.
    fn bounds(&self, masks: &[u32]) -> [i32; 2] {
        self.groups.iter().fold([0, 0], |[least, most], group| {
            let [low, high] = weighted_bounds(group, masks);
            [least + low, most + high]
        })
    }

    /// Each group keeps the digits of the totals that the others leave it. Those of one other
    /// unsettled group are tried exactly, and those of more only by their bounds.
    pub fn narrow(&self, masks: &mut [u32], work: &mut usize) -> Option<u32> {
        if self.is_plain() {
            return fit_total(masks, self.total, work);
        }
        let [least, most] = self.bounds(masks);
        if !(least..=most).contains(&self.total) {
            return None;
        }
        let before = masks.to_vec();
        let is_unsettled = |group: &&(_, Range<usize>)| {
            before[group.1.clone()].iter().any(|&mask| is_several(mask))
        };
        let unsettled: Vec<_> = self.groups.iter().filter(is_unsettled).collect();
        for (at, &group @ (weight, slots)) in unsettled.iter().enumerate() {
            let [low, high] = weighted_bounds(group, &before);
            let (others, own) = (least - low..=most - high, &before[slots.clone()]);
            let partner = (unsettled.len() == 2).then(|| unsettled[1 - at]);
            let [first, last] = total_bounds(own);
            masks[slots.clone()].fill(0);
            for total in first..=last {
                let rest = self.total - weight * total;
                let mut suits = |partner: &(i32, Range<usize>)| {
                    let share = rest - (others.start() - weighted_bounds(partner, &before)[0]);
                    share % partner.0 == 0
                        && fitted(&before[partner.1.clone()], share / partner.0, work).is_some()
                };
                if others.contains(&rest)
                    && partner.is_none_or(&mut suits)
                    && let Some(usable) = fitted(own, total, work)
                {
                    masks[slots.clone()].iter_mut().zip(usable).for_each(|(all, it)| *all |= it);
                }
            }
        }
        Some(0)
    }
}

fn weighted_bounds((weight, slots): &(i32, Range<usize>), masks: &[u32]) -> [i32; 2] {
    let [a, b] = total_bounds(&masks[slots.clone()]).map(|total| total * weight);
    [a.min(b), a.max(b)]
}

/// The candidates with which cells of distinct digits make `total`.
fn fitted(masks: &[u32], total: i32, work: &mut usize) -> Option<[u32; Shape::MAX_SIDE]> {
    let mut copy = [0; _];
    copy[..masks.len()].copy_from_slice(masks);
    fit_total(&mut copy[..masks.len()], total, work).map(|_| copy)
}
