//! Simple and multi-colouring: wherever a digit has two places in a house, they take opposite
//! colours. In each cluster so joined, one colour is all true and the other all false.

use super::places::Places;
use super::search::{PatternSearch, Searched};
use crate::bits::members;
use crate::logic::engine::Argument;
use crate::logic::steps::Role;
use crate::logic::table::Pattern;

/// The places of each colour.
type Cluster = [u128; 2];

pub fn find(search: &mut PatternSearch<'_, '_>) -> Searched {
    for places in search.places()?.iter() {
        let clusters = clusters(places);
        search.meter.spend((places.cells.len() * (1 + clusters.len())) as u64)?;
        let seen = |colour| places.seen_by_any(colour);
        let both_ways = || clusters.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        for [a, b] in both_ways() {
            if a & seen(a) != 0 {
                report(search, places, Argument::ColourWrap, &[a, b], a);
                continue;
            }
            report(search, places, Argument::ColourTrap, &[a, b], seen(a) & seen(b) & !(a | b));
            for [c, d] in both_ways().filter(|&[c, _]| c != a && c != b && c & seen(a) != 0) {
                if d & seen(a) != 0 {
                    report(search, places, Argument::ColourWrap, &[a, b, c, d], a);
                } else {
                    let victims = seen(b) & seen(d) & !(a | b | c | d);
                    report(search, places, Argument::ColourTrap, &[a, b, c, d], victims);
                }
            }
        }
    }
    Ok(())
}

/// The houses with two places, and those places.
fn pairs(places: &Places) -> impl Iterator<Item = (usize, u128)> {
    places.houses.iter().copied().enumerate().filter(|(_, pair)| pair.count_ones() == 2)
}

fn clusters(places: &Places) -> Vec<Cluster> {
    let mut uncoloured = pairs(places).fold(0, |all, (_, pair)| all | pair);
    let mut clusters = Vec::new();
    while let Some(place) = members(uncoloured).next() {
        let mut cluster = [1 << place, 0];
        let is_half_in = |pair: u128, [a, b]: Cluster| (pair & (a | b)).is_power_of_two();
        while let Some((_, pair)) = pairs(places).find(|it| is_half_in(it.1, cluster)) {
            let opposite = usize::from(pair & cluster[0] != 0);
            cluster[opposite] |= pair & !cluster[1 - opposite];
        }
        uncoloured &= !(cluster[0] | cluster[1]);
        clusters.push(cluster);
    }
    clusters
}

fn report(
    search: &mut PatternSearch<'_, '_>,
    places: &Places,
    argument: Argument,
    colours: &[u128],
    victims: u128,
) {
    let coloured: u128 = colours.iter().sum();
    // One pair alone is an intersection.
    if coloured.count_ones() == 2 {
        return;
    }
    let name = if colours.len() == 2 { Pattern::SimpleColouring } else { Pattern::MultiColouring };
    let tenths = 63 + colours.len() + coloured.count_ones() as usize / 2;
    search.report((Some(name), tenths), argument, places.marks(victims), || {
        let links = pairs(places).filter(|(_, pair)| pair & coloured != 0);
        let links = links.map(|(house, pair)| places.part(Role::Base, Some(house), pair));
        colours.iter().map(|&colour| places.part(Role::Colour, None, colour)).chain(links).collect()
    });
}
