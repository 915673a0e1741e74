//! Lists, in sentences and in order.

use std::cmp::Ordering;
use std::fmt::Display;

/// `a, b and c`.
pub(crate) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

/// `a, b or c`.
pub(crate) fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The items in order, each once.
pub(crate) fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.order();
    items.dedup();
    items
}

/// Adds `item` to a list that is in order, and says whether it was new. It stands in for
/// `BTreeSet`, which takes a long time to compile again for each type of item.
pub(crate) fn insert_new<T: Ord>(items: &mut Vec<T>, item: T) -> bool {
    items.binary_search(&item).map_err(|at| items.insert(at, item)).is_err()
}

/// The value of `key` in a list that is in order of keys. A new key gets the value from `make`.
pub(crate) fn entry<K: Ord, V>(
    pairs: &mut Vec<(K, V)>,
    key: K,
    make: impl FnOnce() -> V,
) -> &mut V {
    let at = pairs.binary_search_by(|pair| pair.0.cmp(&key)).unwrap_or_else(|at| {
        pairs.insert(at, (key, make()));
        at
    });
    &mut pairs[at].1
}

/// Stable sorts that share one routine. Each use of the standard ones is compiled on its own, to
/// several kilobytes, so those are kept for where the sort is much of the work.
pub(crate) trait Order<T> {
    fn order_by(&mut self, is_before: impl FnMut(&T, &T) -> bool);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::lt);
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a) < key(b));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut is_before: impl FnMut(&T, &T) -> bool) {
        if self.len() <= FEW {
            for end in 1..self.len() {
                let mut at = end;
                while at > 0 && is_before(&self[at], &self[at - 1]) {
                    self.swap(at, at - 1);
                    at -= 1;
                }
            }
        } else {
            for (a, b) in
                swaps(self.len(), &mut |a, b| is_before(&self[a], &self[b])).into_iter().enumerate()
            {
                self.swap(a, b);
            }
        }
    }
}

/// So few items are sorted by insertion.
const FEW: usize = 20;

/// For each place in turn, the place to swap it with to put the items in order.
fn swaps(count: usize, is_before: &mut dyn FnMut(usize, usize) -> bool) -> Vec<usize> {
    let mut from: Vec<usize> = (0..count).collect();
    from.sort_by(|&a, &b| {
        if is_before(a, b) {
            Ordering::Less
        } else if is_before(b, a) {
            Ordering::Greater
        } else {
            Ordering::Equal
        }
    });
    for at in 0..count {
        // An item from an earlier place has been swapped away from there.
        while from[at] < at {
            from[at] = from[from[at]];
        }
    }
    from
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::{Order, entry, insert_new};

    #[test]
    fn lists_in_order_agree_with_the_standard_set_and_map() {
        let (mut items, mut set) = (Vec::new(), BTreeSet::new());
        let (mut pairs, mut map) = (Vec::new(), BTreeMap::new());
        for at in 0..200 {
            let key = at * at * 31 % 47;
            assert_eq!(insert_new(&mut items, key), set.insert(key));
            *entry(&mut pairs, key, || at) += 1;
            *map.entry(key).or_insert(at) += 1;
        }
        assert_eq!((items, pairs), (Vec::from_iter(set), Vec::from_iter(map)));
    }

    #[test]
    fn a_sort_is_the_standard_stable_one() {
        for count in 0..200_usize {
            let mut items: Vec<_> = (0..count).map(|at| (at * at * 31 % 17, at)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.order_by_key(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
