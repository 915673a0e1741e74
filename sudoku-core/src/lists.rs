//! Lists, in sentences and in order.

use std::fmt::Display;

/// `a, b and c`.
pub(crate) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The items in order, each once.
pub(crate) fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items.dedup();
    items
}

/// The items as they come, each only the first time. For short lists.
pub(crate) fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// Every two places in a list of this `length`, the earlier one first.
pub(crate) fn place_pairs(length: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..length).flat_map(|later| (0..later).map(move |earlier| (earlier, later)))
}
