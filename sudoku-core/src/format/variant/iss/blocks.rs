//! ISS's blocks, which run to an `End`: `Or`, `And` and `Replicate`.

use std::borrow::Cow;

use super::write::name;
use super::{IssPuzzle, OUTSIDE, cell, codes};
use crate::board::{Cell, Load, Rule, Rules, Shape, check_depth};
use crate::format::variant::import::{Import, Imported, described, unexpected, unknown};
use crate::format::variant::names::find;

const BLOCKS: [&str; 3] = ["Or", "And", "Replicate"];

/// They change the board, and so mean nothing within a block.
const OF_THE_BOARD: [&str; 3] = ["Shape", "NoBoxes", "Jigsaw"];

pub struct Item<'t> {
    name: &'t str,
    arguments: Vec<Cow<'t, str>>,
    pub inner: Vec<Item<'t>>,
}

/// The items, each a name and its arguments, with those of a block put within it.
pub fn nested<'t>(items: impl Iterator<Item = (&'t str, &'t str)>) -> Imported<Vec<Item<'t>>> {
    let (mut whole, mut open) = (Vec::new(), Vec::<Item>::new());
    for (name, arguments) in items {
        let arguments =
            arguments.split('~').filter(|_| !arguments.is_empty()).map(Into::into).collect();
        let mut item = Item { name, arguments, inner: Vec::new() };
        if BLOCKS.contains(&name) {
            open.push(item);
            // An `And` within each `Or` is one level of ours.
            check_depth(open.len() / 2)?;
            continue;
        } else if name == "End" {
            item = open
                .pop()
                .ok_or_else(|| unexpected(".End", "an Or, And or Replicate before it"))?;
        } else if !open.is_empty() && OF_THE_BOARD.contains(&name) {
            return Err(unexpected(name, "it to stand outside any block"));
        }
        open.last_mut().map_or(&mut whole, |block| &mut block.inner).push(item);
    }
    match open.last() {
        Some(block) => Err(described(format!("a block {:?} that goes on", block.name), "an End")),
        None => Ok(whole),
    }
}

impl IssPuzzle {
    pub(super) fn add_item(&mut self, item: &Item) -> Imported<()> {
        let arguments = Vec::from_iter(item.arguments.iter().map(|it| &**it));
        match (item.name, &arguments[..]) {
            ("Or", []) => self.any_of(&item.inner),
            ("And", []) => self.all_of(&item.inner),
            ("Replicate", []) => Ok(()),
            ("Replicate", [targets]) => self.replicate(&item.inner, targets, Cell::new(0, 0)),
            ("Replicate", [targets, origin]) => self.replicate(&item.inner, targets, cell(origin)?),
            (name, _) => self.add(name, &arguments),
        }
    }

    /// The rules of `items`, among which a clue replaces an earlier one in its place.
    fn rules_of(&self, items: &[Item]) -> Imported<Vec<Rule>> {
        let mut block =
            Self::new(Import::new(self.import.shape()), self.has_boxes, self.regions.clone());
        items.iter().try_for_each(|item| block.add_item(item))?;
        Ok(block.finish()?.into_rules())
    }

    fn all_of(&mut self, items: &[Item]) -> Imported<()> {
        self.rules_of(items)?.into_iter().try_for_each(|rule| match rule {
            Rule::OneOf { cell, digits } => self.import.allow(cell, digits),
            _ => self.import.add(rule),
        })
    }

    fn any_of(&mut self, items: &[Item]) -> Imported<()> {
        let (mut alternatives, mut load) = (Vec::new(), Load::default());
        for item in items.chunks(1) {
            let rules = self.rules_of(item)?;
            rules.iter().try_for_each(|rule| load.add(rule))?;
            alternatives.push(Rules::from(rules));
        }
        match alternatives.iter().any(Rules::is_empty) || alternatives.is_empty() {
            true => Err(unknown("an \"Or\" with no alternative, or with one that says nothing")),
            false => self.import.add(Rule::AnyOf { alternatives }),
        }
    }

    /// `targets` has a bit for each cell from `origin` on, to which the items are moved from there.
    fn replicate(&mut self, items: &[Item], targets: &str, origin: Cell) -> Imported<()> {
        let shape = self.import.shape();
        let off_the_board = || described("a Replicate that leaves the board".into(), "cells on it");
        let start = shape.index_of(origin).ok_or_else(off_the_board)?;
        for (offset, _) in codes::flags(targets)?.into_iter().enumerate().filter(|it| it.1) {
            let target = shape.cells().nth(start + offset).ok_or_else(off_the_board)?;
            let step = (
                target.row() as isize - origin.row() as isize,
                target.column() as isize - origin.column() as isize,
            );
            let moved = items.iter().map(|item| item.moved(shape, step));
            self.all_of(&moved.collect::<Imported<Vec<_>>>()?)?;
        }
        Ok(())
    }
}

impl Item<'_> {
    fn moved(&self, shape: Shape, step: (isize, isize)) -> Imported<Item<'_>> {
        let is_outside = find(&OUTSIDE, self.name).is_some();
        if is_outside || ["Replicate", "Sandwich", "LittleKiller"].contains(&self.name) {
            return Err(unknown(format!("{:?} within a \"Replicate\"", self.name)));
        }
        let mut arguments = Vec::from_iter(self.arguments.iter().map(|it| Cow::from(&**it)));
        // A code may happen to look like a cell. A given has its digits after the cell.
        for argument in arguments.iter_mut().skip(usize::from(codes::CODED.contains(&self.name))) {
            let (place, digits) = argument.split_at(argument.find('_').unwrap_or(argument.len()));
            if let Ok(cell) = cell(place) {
                let cell = shape.step(cell, step).ok_or_else(|| {
                    described(format!("a Replicate that moves {cell} off the board"), "cells on it")
                })?;
                *argument = [&name(cell), digits].concat().into();
            }
        }
        let inner =
            self.inner.iter().map(|item| item.moved(shape, step)).collect::<Imported<_>>()?;
        Ok(Item { name: self.name, arguments, inner })
    }
}
