//! A grid of givens or totals together with a *map*, which labels each cell's region or cage. The
//! map is directly under the grid, above it, or beside it.

use std::collections::BTreeMap;

use super::found::{Context, Found, Outcome, Reading};
use super::grid::row::{is_border, sheet_fields};
use super::prose;
use super::symbols::{self, characters, is_blank, is_number, only_character};
use super::token::{IN_ROW, words};
use crate::board::{Board, Shape};
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::lines::{Line, Lines, Pending};
use crate::format::options::Options;
use crate::format::variant::import::Import;
use crate::format::variant::regions::patches;

/// A text for each cell, in reading order.
type Layer<'t> = Vec<&'t str>;

pub fn read_stacked<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    let has_size = prose::is_size(line.text);
    if !has_size {
        *lines = line.onward;
    }
    Ok(layers(lines, has_size)?.and_then(|layers| found(line, &layers, &context.options)))
}

pub fn read_beside<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    *lines = line.onward;
    Ok(side_by_side(line, lines)?.and_then(|layers| found(line, &layers, &context.options)))
}

fn found(line: Line<'_>, layers: &[Layer<'_>], options: &Options) -> Option<Found> {
    Some(Found::grid(line, record(layers, options)?, options))
}

/// The layers at the front of `lines` up to the first map, or up to the grid after a first map.
/// `None` if there is no map. Only under a size line may an empty line part a grid from its map.
fn layers<'t>(lines: &mut Lines<'t>, has_size: bool) -> Result<Option<Vec<Layer<'t>>>, Pending> {
    let Some(first) = lines.peek()?.filter(|it| it.text.len() < 256) else { return Ok(None) };
    let side = cells(first.text).len();
    if !(4..=Shape::MAX_SIDE).contains(&side) {
        return Ok(None);
    }
    let mut layers: Vec<Layer<'_>> = Vec::new();
    // A killer may have its givens, its totals and its map.
    while layers.len() < 3 {
        let follows_map = layers.first().is_some_and(|first| is_map(first));
        let mut ahead = *lines;
        if !layers.is_empty() {
            skip_heading(&mut ahead, has_size || follows_map)?;
        }
        let Some(next) = layer(&mut ahead, side)? else { return Ok(follows_map.then_some(layers)) };
        let is_last = follows_map || (!layers.is_empty() && is_map(&next));
        // Two grids of digits are two puzzles.
        if !is_last
            && !layers.is_empty()
            && totals(&next).is_none_or(|it| it.iter().all(|&it| it < 10))
        {
            break;
        }
        layers.push(next);
        *lines = ahead;
        if is_last {
            return Ok(Some(layers));
        }
    }
    Ok(None)
}

/// Moves past a frame's border and a heading such as `Regions:`.
fn skip_heading(lines: &mut Lines<'_>, allows_gap: bool) -> Result<(), Pending> {
    let is_heading = |text: &str| {
        let text = text.to_lowercase();
        ["region", "cage", "map", "total", "sum", "given"].iter().any(|word| text.contains(word))
    };
    let is_between =
        |text| is_border(text) || is_heading(text) || (allows_gap && prose::is_empty(text));
    for _ in 0..4 {
        if lines.peek()?.is_some_and(|line| is_between(line.text) && !is_empty_row(line.text)) {
            lines.next()?;
        }
    }
    Ok(())
}

/// The next `side` rows, if each has as many cells.
fn layer<'t>(lines: &mut Lines<'t>, side: usize) -> Result<Option<Layer<'t>>, Pending> {
    let mut layer = Vec::with_capacity(side * side);
    while layer.len() < side * side {
        let Some(line) = lines.next()?.filter(|it| it.text.len() < 256) else { return Ok(None) };
        if is_border(line.text) && !is_empty_row(line.text) {
            continue;
        }
        let row = cells(line.text);
        if row.len() != side {
            return Ok(None);
        }
        layer.extend(row);
    }
    Ok(Some(layer))
}

/// Two layers, whose rows are the two words of each line.
fn side_by_side<'t>(
    first: Line<'t>,
    lines: &mut Lines<'t>,
) -> Result<Option<Vec<Layer<'t>>>, Pending> {
    let halves = |line: Line<'t>| {
        let (left, right) = line.text.trim().split_once([' ', '\t'])?;
        let right = right.trim_start_matches([' ', '\t', '|']);
        (left.len() == right.len() && line.text.is_ascii()).then_some([left, right])
    };
    let side = halves(first).map_or(0, |[left, _]| left.len());
    // Two words of eight cells are a 4x4 puzzle.
    if !matches!(side, 4..=7 | 9) {
        return Ok(None);
    }
    let mut layers = vec![Vec::new(); 2];
    for _ in 0..side {
        let Some(row) = lines.next()?.and_then(halves).filter(|it| it[0].len() == side) else {
            return Ok(None);
        };
        layers.iter_mut().zip(row).for_each(|(layer, half)| layer.extend(characters(half)));
    }
    Ok(layers.iter().any(|it| is_map(it)).then_some(layers))
}

/// The cells of a row. Unlike a grid's, they may all be numbers of two digits.
fn cells(text: &str) -> Vec<&str> {
    let words: Vec<_> =
        sheet_fields(text).map_or_else(|| words(text, IN_ROW).collect(), Vec::from_iter);
    if words.len() < 4 { words.into_iter().flat_map(characters).collect() } else { words }
}

/// Whether a line of dashes is a row of blanks, and not a border.
fn is_empty_row(text: &str) -> bool {
    text.split_whitespace().all(|word| word == "-") && text.contains('-')
}

/// The puzzle of `layers`, of which the first or the last is a map; `None` if it only looks like one.
fn record<'t>(layers: &[Layer<'t>], options: &Options) -> Option<Reading<'t>> {
    let (map, grids) = match layers.split_last()? {
        (last, grids) if is_map(last) => (last, grids),
        _ => layers.split_first()?,
    };
    let shape = Shape::with_any_side(map.len().isqrt()).ok()?;
    let import = |givens: Option<&Layer<'t>>| {
        let mut import = Import::new(shape);
        let givens = givens.map(|it| symbols::board(it, shape, options)).transpose()?;
        givens.iter().try_for_each(|it| import.give_all(Board::values(it.position().board())))?;
        Ok::<_, Fault<'t>>((import, givens.map(|it| it.alphabet()).unwrap_or_default()))
    };
    let jigsaw = |givens| {
        let (mut import, alphabet) = import(Some(givens))?;
        import.set_regions(map.iter().map(Some))?;
        Ok(import.finish(alphabet)?)
    };
    let killer = |cages: Vec<_>| {
        let (mut import, alphabet) = import(grids.first().filter(|_| grids.len() > 1))?;
        import.add_cages(cages)?;
        Ok(import.finish(alphabet)?)
    };
    Some(match (grids, grids.last().and_then(|totals| cages(map, totals, shape))) {
        (_, Some(cages)) => killer(cages),
        ([givens], _) if is_of_regions(map) => jigsaw(givens),
        ([], _) if is_of_regions(map) => {
            let expected = "it directly under its givens, with no empty line between them";
            Err(Fault::described(map[0], "a map of a jigsaw's regions", expected))
        }
        _ if is_of_cages(map) => Err(ReadErrorKind::Cages.into()),
        _ => return None,
    })
}

/// Each cell's cage and the total that it carries, if they are a killer's: every patch of one label
/// has one total, and all add up to the board's.
fn cages(map: &[&str], totals: &[&str], shape: Shape) -> Option<Vec<(Option<usize>, u16)>> {
    let (patches, totals) = (patches(shape, |a, b| map[a] == map[b]), self::totals(totals)?);
    let carried = patches.iter().zip(&totals).filter(|(_, total)| **total > 0);
    let by_patch: BTreeMap<_, _> = carried.map(|(patch, &total)| (patch, total)).collect();
    let grand_total = shape.cell_count() * (shape.side() + 1) / 2;
    let is_whole = patches.iter().all(|patch| by_patch.contains_key(patch))
        && by_patch.values().map(|&total| usize::from(total)).sum::<usize>() == grand_total;
    is_whole.then(|| patches.iter().copied().map(Some).zip(totals).collect())
}

/// The numbers of a layer, with 0 for a blank.
fn totals(layer: &[&str]) -> Option<Vec<u16>> {
    let total = |cell: &&str| match is_number(cell) {
        true => cell.parse().ok(),
        false => (cell.is_empty() || only_character(cell).is_some_and(is_blank)).then_some(0),
    };
    layer.iter().map(total).collect()
}

/// Whether every cell has a label, and many are beside their like. The digits of a puzzle never are.
fn is_map(layer: &[&str]) -> bool {
    let side = layer.len().isqrt();
    let is_label = |cell: &&str| {
        (1..=3).contains(&cell.len()) && cell.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let joins = |step: usize| {
        let is_joined =
            |&at: &usize| layer[at] == layer[at - step] && !matches!(layer[at], "0" | "x" | "X");
        (step..layer.len()).filter(|at| step > 1 || at % side > 0).filter(is_joined).count()
    };
    // Labels that fill whole rows or columns are a grid that breaks the rules.
    let is_joined = || {
        let [across, down] = [1, side].map(joins);
        across > 0 && down > 0 && 3 * (across + down) >= layer.len()
    };
    layer.iter().all(is_label) && is_joined()
}

fn sizes<'t>(map: &[&'t str]) -> BTreeMap<&'t str, usize> {
    let mut sizes = BTreeMap::new();
    map.iter().for_each(|&label| *sizes.entry(label).or_default() += 1);
    sizes
}

/// Whether a map has a region for each digit, allowing for a slip that the rules will then name.
pub fn is_of_regions(map: &[&str]) -> bool {
    let (side, sizes) = (map.len().isqrt(), sizes(map));
    sizes.len() == side && sizes.values().all(|size| size.abs_diff(side) <= 1) && is_map(map)
}

/// Whether a map has more labels than regions would, each on one patch of cells.
fn is_of_cages(map: &[&str]) -> bool {
    let (side, count) = (map.len().isqrt(), sizes(map).len());
    let is_patchwork = |shape| {
        let patches = patches(shape, |a, b| map[a] == map[b]);
        patches.iter().enumerate().filter(|(at, first)| at == *first).count() == count
    };
    count > side && Shape::with_any_side(side).is_ok_and(is_patchwork)
}

/// Whether `labels`, one byte a cell, are a map of regions: each comes as often as a row is long, and
/// many follow an equal one. It is quick enough to ask of every stored solution.
#[inline]
pub fn is_packed_region_map(labels: &[u8]) -> bool {
    let side = || labels.len().isqrt();
    let beside_itself =
        || labels.iter().zip(&labels[1..]).map(|(a, b)| u32::from(a == b)).sum::<u32>();
    let is_even = |label| labels.iter().filter(|&other| other == label).count() == side();
    (4 * 4..26 * 26).contains(&labels.len())
        && 4 * beside_itself() > labels.len() as u32
        && labels.iter().all(is_even)
}
