//! Dancing links: the items and options that are left, in lists that are cheap to restore.
//!
//! The items are in one ring, and each item heads a ring of the options that cover it:
//!
//! ```text
//!  root ── item A ── item B ── item C ──▶ root
//!            │         │         │
//!            o ─────── o         │        an option that covers A and B
//!            │         │         │
//!            │         o ─────── o        an option that covers B and C
//!            ▼         ▼         ▼
//!          item A    item B    item C
//! ```
//!
//! A link that is taken out of its ring still points at its two neighbours. So it can be put back
//! with no search and no copy, as long as links go back in the opposite order to that in which they
//! left. That is the dance.

use std::mem;

/// How many items each option covers.
const WIDTH: usize = 4;

/// A place in the rings of options. The first ones are the items, which head those rings. After
/// them each option has [`WIDTH`] in a row, so it needs no ring of its own.
pub(super) type RingLink = usize;

/// An exact cover problem, whose options each carry a `Label`.
pub(super) struct DancingLinks<Label> {
    /// The ring of the items that are not yet covered.
    items: Rings,
    /// The place in `items` that is no item, where a walk round that ring starts and ends.
    root: usize,
    /// For each item, the ring of the options that could still cover it.
    options: Rings,
    /// For each item, how many options its ring has.
    option_counts: Vec<u32>,
    /// For each link, the item whose ring it belongs to.
    owners: Vec<RingLink>,
    labels: Vec<Label>,
    /// How many links have been looked at or moved since the last `take_work`.
    work: u64,
}

impl<Label: Copy> DancingLinks<Label> {
    /// Items numbered from 0, with no options yet.
    pub fn new(item_count: usize) -> Self {
        let (mut items, root) = (Rings::of_one(item_count + 1), item_count);
        (0..item_count).for_each(|item| items.insert_before(root, item));
        Self {
            items,
            root,
            options: Rings::of_one(item_count),
            option_counts: vec![0; item_count],
            owners: (0..item_count).collect(),
            labels: Vec::new(),
            work: 0,
        }
    }

    pub fn add_option(&mut self, label: Label, items: [RingLink; WIDTH]) {
        self.labels.push(label);
        for item in items {
            let link = self.options.push();
            self.options.insert_before(item, link);
            self.owners.push(item);
            self.option_counts[item] += 1;
        }
    }

    pub fn item_of(&self, link: RingLink) -> RingLink {
        self.owners[link]
    }

    pub fn label_of(&self, option: RingLink) -> Label {
        self.labels[(option - self.item_count()) / WIDTH]
    }

    /// The next option in the ring of `link`. That after an item is its first.
    pub fn option_after(&self, link: RingLink) -> Option<RingLink> {
        Some(self.options.next(link)).filter(|&next| next >= self.item_count())
    }

    /// The uncovered item with the fewest options, or the first that leaves no choice.
    pub fn tightest_item(&mut self) -> Option<RingLink> {
        let (mut tightest, mut fewest) = (None, u32::MAX);
        let mut item = self.items.next(self.root);
        while item != self.root && fewest > 1 {
            if self.option_counts[item] < fewest {
                (tightest, fewest) = (Some(item), self.option_counts[item]);
            }
            item = self.items.next(item);
            self.work += 1;
        }
        tightest
    }

    /// Takes `item` out, and takes its options out of every other item's ring, since a second one
    /// would cover it twice. Its own ring stays whole, for the search to choose from.
    pub fn cover(&mut self, item: RingLink) {
        self.items.take_out(item);
        let mut option = self.options.next(item);
        while option != item {
            for link in self.other_links(option) {
                self.options.take_out(link);
                self.option_counts[self.owners[link]] -= 1;
                self.work += 1;
            }
            option = self.options.next(option);
        }
    }

    /// Undoes [`cover`](Self::cover), by the same steps backwards.
    pub fn uncover(&mut self, item: RingLink) {
        let mut option = self.options.previous(item);
        while option != item {
            for link in self.other_links(option).rev() {
                self.options.put_back(link);
                self.option_counts[self.owners[link]] += 1;
                self.work += 1;
            }
            option = self.options.previous(option);
        }
        self.items.put_back(item);
    }

    /// Chooses `option`, whose own item is already covered.
    pub fn cover_other_items(&mut self, option: RingLink) {
        self.other_links(option).for_each(|link| self.cover(self.owners[link]));
    }

    /// Undoes [`cover_other_items`](Self::cover_other_items).
    pub fn uncover_other_items(&mut self, option: RingLink) {
        self.other_links(option).rev().for_each(|link| self.uncover(self.owners[link]));
    }

    /// The work done since the last call, for the budget.
    pub fn take_work(&mut self) -> u64 {
        mem::take(&mut self.work)
    }

    fn item_count(&self) -> usize {
        self.option_counts.len()
    }

    /// The rest of the option that `link` is part of.
    fn other_links(
        &self,
        link: RingLink,
    ) -> impl DoubleEndedIterator<Item = RingLink> + use<Label> {
        let place = (link - self.item_count()) % WIDTH;
        (1..WIDTH).map(move |step| link - place + (place + step) % WIDTH)
    }
}

/// Circular, doubly linked lists of the numbers from 0.
struct Rings(Vec<RingNeighbours>);

#[derive(Clone, Copy)]
struct RingNeighbours {
    previous: usize,
    next: usize,
}

impl Rings {
    /// So many members, each alone in its ring.
    fn of_one(count: usize) -> Self {
        Self((0..count).map(|member| RingNeighbours { previous: member, next: member }).collect())
    }

    /// Adds a member that is alone in its ring, and gives its number.
    fn push(&mut self) -> usize {
        let member = self.0.len();
        self.0.push(RingNeighbours { previous: member, next: member });
        member
    }

    fn next(&self, member: usize) -> usize {
        self.0[member].next
    }

    fn previous(&self, member: usize) -> usize {
        self.0[member].previous
    }

    fn insert_before(&mut self, next: usize, member: usize) {
        self.0[member] = RingNeighbours { previous: self.previous(next), next };
        self.put_back(member);
    }

    /// Joins the neighbours of `member`, which itself goes on pointing at them.
    fn take_out(&mut self, member: usize) {
        let RingNeighbours { previous, next } = self.0[member];
        self.0[previous].next = next;
        self.0[next].previous = previous;
    }

    fn put_back(&mut self, member: usize) {
        let RingNeighbours { previous, next } = self.0[member];
        self.0[previous].next = member;
        self.0[next].previous = member;
    }
}
