//! Renban and region-sum lines, which may branch: those of one constraint that share a cell are one.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::{Cell, LineKind, Rule};
use crate::format::variant::import::{Import, Imported};
use crate::format::variant::lines::{equal_pieces, is_loop, without_repeats};
use crate::format::variant::regions::Regions;

type DrawnLine = Vec<Cell>;

pub fn add_renbans(lines: Vec<DrawnLine>, import: &mut Import) -> Imported<()> {
    let (plain, branches) = split(lines);
    add_lines(LineKind::Renban, plain.into_iter().chain(branches.walks()), import)
}

pub fn add_region_totals(
    lines: Vec<DrawnLine>,
    regions: &Regions,
    import: &mut Import,
) -> Imported<()> {
    regions.check_line(&lines.concat())?;
    let (plain, branches) = split(lines);
    let joined = branches.walks().into_iter().map(|walk| without_repeats(&walk));
    add_lines(LineKind::RegionTotal, plain.into_iter().chain(joined), import)
}

/// A line that branches becomes a short line across each border that it crosses.
pub fn add_region_sums(
    lines: Vec<DrawnLine>,
    regions: &Regions,
    import: &mut Import,
) -> Imported<()> {
    regions.check_line(&lines.concat())?;
    let (plain, branches) = split(lines);
    let piece = |from| without_repeats(&branches.walk(from, &|to| regions.are_together(from, to)));
    for (&a, neighbours) in &branches.neighbours {
        for &b in neighbours.range(a..).filter(|&&b| !regions.are_together(a, b)) {
            let mut towards_border = piece(a);
            towards_border.reverse();
            import.add(equal_pieces(&towards_border, &piece(b)))?;
        }
    }
    add_lines(LineKind::RegionSum, plain, import)
}

fn add_lines(
    kind: LineKind,
    lines: impl IntoIterator<Item = DrawnLine>,
    import: &mut Import,
) -> Imported<()> {
    lines.into_iter().try_for_each(|cells| import.add(Rule::Line { kind: kind.clone(), cells }))
}

/// The lines that touch neither another nor themselves, and the rest. A loop is of the first kind.
fn split(mut lines: Vec<DrawnLine>) -> (Vec<DrawnLine>, LineGraph) {
    lines.retain(|line| line.len() > 1);
    let mut visits = BTreeMap::<Cell, usize>::new();
    for &cell in lines.iter().flat_map(|line| &line[usize::from(is_loop(line))..]) {
        *visits.entry(cell).or_default() += 1;
    }
    let (plain, rest): (_, Vec<_>) =
        lines.into_iter().partition(|line| line.iter().all(|cell| visits[cell] == 1));
    let mut neighbours = BTreeMap::<_, BTreeSet<_>>::new();
    for pair in rest.iter().flat_map(|line| line.windows(2)) {
        neighbours.entry(pair[0]).or_default().insert(pair[1]);
        neighbours.entry(pair[1]).or_default().insert(pair[0]);
    }
    (plain, LineGraph { neighbours })
}

struct LineGraph {
    /// For each cell, those next to it along any line.
    neighbours: BTreeMap<Cell, BTreeSet<Cell>>,
}

impl LineGraph {
    /// A walk over each set of joined lines.
    fn walks(&self) -> Vec<DrawnLine> {
        let (mut walks, mut seen) = (Vec::new(), BTreeSet::new());
        for &from in self.neighbours.keys() {
            if !seen.contains(&from) {
                let walk = self.walk(from, &|_| true);
                seen.extend(walk.iter().copied());
                walks.push(walk);
            }
        }
        walks
    }

    /// Visits every cell that `from` is joined to through cells that it `may_enter`. It retraces
    /// its steps between branches, so that a drawing of it follows the setter's lines.
    fn walk(&self, from: Cell, may_enter: &dyn Fn(Cell) -> bool) -> DrawnLine {
        let (mut walk, mut way_back, mut seen) = (vec![from], vec![from], BTreeSet::from([from]));
        let mut length_at_last_new_cell = 1;
        while let Some(here) = way_back.last() {
            match self.neighbours[here].iter().find(|&&it| may_enter(it) && !seen.contains(&it)) {
                Some(&next) => {
                    seen.insert(next);
                    way_back.push(next);
                    length_at_last_new_cell = walk.len() + 1;
                }
                None => _ = way_back.pop(),
            }
            walk.extend(way_back.last());
        }
        walk.truncate(length_at_last_new_cell);
        walk
    }
}
